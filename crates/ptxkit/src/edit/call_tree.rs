//! A new parameter that is handed down through calls.

use foldhash::HashSet;
use ptxkit_isa::OperandName;

use super::lines::Placed;
use super::splice::Rank;
use super::{Edit, EditErrorKind};
use crate::Module;
use crate::analysis::CallGraph;
use crate::diagnostic::wording::quote;
use crate::lex::token::tokens_from;
use crate::modifier::Space;
use crate::syntax::{
    Directive, Function, Instruction, Operand, Statement, StatementKind, SymbolKind, Variable,
};

impl<'a> Edit<'a> {
    /// Adds a last parameter to `roots` and to every function with a body that they call, and passes it
    /// at each of those calls. Returns the name of a register that holds its value in all of them.
    ///
    /// The parameter must be a scalar in `.param`. A call through a pointer is taken to reach every
    /// function of the module whose address is taken, so those get it too, as does the call's prototype.
    ///
    /// The edit is refused if some call could not be changed, such as one from a function outside the
    /// tree or through an alias. Other modules are yours to change.
    ///
    /// ```
    /// use ptxkit::modifier::{Space, Type};
    /// use ptxkit::syntax::Variable;
    ///
    /// let module = ptxkit::parse(".version 8.0 .target sm_80 .func f() {} .entry k() { call f; }")?;
    /// let mut edit = module.edit();
    /// let log = Variable::new(Space::Param, Type::U64, "log");
    /// let register = edit.add_param_to_call_tree(module.kernels(), &log);
    /// assert!(edit.finish()?.source().text().contains(&format!("call f, ({register});")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn add_param_to_call_tree(
        &mut self,
        roots: impl IntoIterator<Item = Function<'a>>,
        parameter: &Variable,
    ) -> String {
        self.calls.push("add_param_to_call_tree", None);
        let (register, ty) = (self.fresh_name('%'), parameter.ty);
        let is_scalar = parameter.dimensions.is_empty() && parameter.vec.is_none();
        let tree = if is_scalar && parameter.space == Space::Param {
            call_tree(self.module, roots.into_iter().collect())
        } else {
            Err("the parameter must be a scalar in `.param`".to_owned())
        };
        let tree = tree.unwrap_or_else(|reason| {
            self.refuse(EditErrorKind::InvalidArgument, reason);
            Vec::new()
        });
        let names: HashSet<&str> = tree.iter().map(|function| function.name()).collect();
        let load = format!(".reg {ty} {register};\nld.param{ty} {register}, [{}];", parameter.name);
        // Only a kernel's parameter can say what it points to.
        let plain = Variable { pointer: None, ..parameter.clone() };
        for function in tree {
            self.extend_signatures(function, if function.is_kernel() { parameter } else { &plain });
            self.add(Rank::Declaration, self.lines.first_in(function, &load));
            for call in function.instructions() {
                let Some(callee) = call.field(OperandName::Callee) else { continue };
                if name_of(callee).is_none_or(|name| names.contains(name)) {
                    self.append_argument(call, callee, &register);
                }
            }
            for statement in function.declarations() {
                self.extend_call_prototype(statement, &plain);
            }
        }
        register
    }

    fn extend_call_prototype(&mut self, statement: Statement<'a>, parameter: &Variable) {
        let StatementKind::Directive(Directive::CallPrototype(signature)) = statement.kind() else {
            return;
        };
        // A `_` stands in place of the function's name, after any results.
        let (text, span) = (self.module.source().text(), statement.span());
        let start = signature.results.last().map_or(signature.name.span(), Variable::span).end();
        let mut rest = tokens_from(text, start).take_while(|it| it.span.end() <= span.end());
        if let Some(name) = rest.find(|token| &text[token.span.range()] == "_") {
            let unnamed = Variable { name: "_".into(), ..parameter.clone() };
            let is_first = self.extended.insert(span);
            self.append_parameter(&signature.params, name.span.end(), &unnamed, is_first);
        }
    }

    fn append_argument(&mut self, call: Instruction<'a>, callee: Operand<'a>, argument: &str) {
        let list = call.field(OperandName::Arguments);
        let last = list.and_then(|list| list.elements().last());
        let is_first = self.extended.insert(call.span()) && last.is_none();
        let offset = match (last, list) {
            (Some(last), _) => last.span().end(),
            (None, Some(empty)) => empty.span().start() + 1,
            (None, None) => callee.span().end(),
        };
        if is_first && list.is_none() {
            self.add(Rank::Declaration, Placed::at(offset, ", (".to_owned()));
            self.add(Rank::Before, Placed::at(offset, ")".to_owned()));
        }
        let separator = if is_first { "" } else { ", " };
        self.add(Rank::After, Placed::at(offset, format!("{separator}{argument}")));
    }
}

fn name_of(callee: Operand<'_>) -> Option<&str> {
    match callee.symbol()?.kind() {
        SymbolKind::Function(function) => Some(function.name()),
        _ => None,
    }
}

/// The definitions that `roots` reach, or why their signatures cannot change.
fn call_tree<'a>(
    module: &'a Module,
    roots: Vec<Function<'a>>,
) -> Result<Vec<Function<'a>>, String> {
    if !roots.iter().all(|root| std::ptr::eq(root.module(), module) && root.has_body()) {
        return Err("each root must be a kernel or function that this module defines".to_owned());
    }
    let calls = CallGraph::new(module);
    let is_pointed_to = |it: &Function<'_>| !it.is_kernel() && calls.is_address_taken(*it);
    let (mut pending, mut reached, mut has_pointers) = (roots, HashSet::default(), false);
    while let Some(function) = pending.pop() {
        if !reached.insert(function.name()) {
            continue;
        }
        pending.extend(calls.callees(function));
        if !has_pointers && calls_through_pointer(function) {
            has_pointers = true;
            pending.extend(calls.reachable().filter(is_pointed_to));
        }
    }
    let is_in_tree = |function: &Function<'_>| reached.contains(function.name());
    for directive in module.directives() {
        if let Directive::Alias(alias) = directive
            && [&alias.name, &alias.target].iter().any(|name| reached.contains(name.as_str()))
        {
            return Err(format!("{} has an alias", quote(alias.target.as_str())));
        }
    }
    for function in calls.reachable().chain(module.definitions()).filter(|_| has_pointers) {
        let name = quote(function.name());
        if is_pointed_to(&function) && !function.has_body() {
            return Err(format!("a pointer may lead to {name}, which is defined elsewhere"));
        }
        if !is_in_tree(&function) && calls_through_pointer(function) {
            return Err(format!(
                "{name} calls through a pointer too, so it must be among the roots"
            ));
        }
    }
    let tree: Vec<_> = module.definitions().filter(is_in_tree).collect();
    for &function in &tree {
        let name = quote(function.name());
        if calls.is_address_taken(function) && (function.is_kernel() || !has_pointers) {
            return Err(format!(
                "the address of {name} is taken, so not all its callers are known"
            ));
        }
        if let Some(other) = calls.callers(function).find(|caller| !is_in_tree(caller)) {
            let other = quote(other.name());
            return Err(format!("{other} calls {name} too, so it must be among the roots"));
        }
    }
    Ok(tree)
}

fn calls_through_pointer(function: Function<'_>) -> bool {
    let mut callees = function.instructions().filter_map(|it| it.field(OperandName::Callee));
    callees.any(|callee| name_of(callee).is_none())
}
