//! A new parameter that is handed down through calls.

use foldhash::HashSet;
use ptxkit_isa::OperandName;

use super::lines::Placed;
use super::splice::Rank;
use super::{Edit, EditErrorKind};
use crate::Module;
use crate::analysis::CallGraph;
use crate::diagnostic::wording::quote;
use crate::modifier::Space;
use crate::syntax::{Directive, Function, Instruction, Operand, SymbolKind, Variable};

impl<'a> Edit<'a> {
    /// Adds a last parameter to `roots` and to every function with a body that they call, and passes it
    /// at each of those calls. Returns the name of a register that holds its value in all of them.
    ///
    /// The parameter must be a scalar in `.param`. The edit is refused if some call could not be
    /// changed: one from a function outside the tree, or one through a pointer or an alias.
    /// Callers in other modules are yours to change.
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
                let callee = call.field(OperandName::Callee);
                if let Some(callee) =
                    callee.filter(|&it| name_of(it).is_some_and(|it| names.contains(it)))
                {
                    self.append_argument(call, callee, &register);
                }
            }
        }
        register
    }

    fn append_argument(&mut self, call: Instruction<'a>, callee: Operand<'a>, argument: &str) {
        let list = call.field(OperandName::Arguments);
        let last = list.and_then(|list| list.elements().last());
        let is_first = self.extended_calls.insert(call.span()) && last.is_none();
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
    let (mut pending, mut reached) = (roots, HashSet::default());
    while let Some(function) = pending.pop() {
        if reached.insert(function.name()) {
            pending.extend(calls.callees(function));
        }
    }
    for directive in module.directives() {
        if let Directive::Alias(alias) = directive
            && [&alias.name, &alias.target].iter().any(|name| reached.contains(name.as_str()))
        {
            return Err(format!("{} has an alias", quote(alias.target.as_str())));
        }
    }
    let tree: Vec<_> = module.definitions().filter(|it| reached.contains(it.name())).collect();
    for &function in &tree {
        let name = quote(function.name());
        let mut callees = function.instructions().filter_map(|it| it.field(OperandName::Callee));
        if callees.any(|callee| name_of(callee).is_none()) {
            return Err(format!("{name} calls through a pointer"));
        }
        if calls.is_address_taken(function) {
            return Err(format!(
                "the address of {name} is taken, so not all its callers are known"
            ));
        }
        if let Some(other) = calls.callers(function).find(|it| !reached.contains(it.name())) {
            let other = quote(other.name());
            return Err(format!("{other} calls {name} too, so it must be among the roots"));
        }
    }
    Ok(tree)
}
