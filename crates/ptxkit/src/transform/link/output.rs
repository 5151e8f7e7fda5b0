//! Writes the statements of the inputs, with the names and declarations that the result has.

use foldhash::HashSet;

use super::pragmas::Pragmas;
use super::resolve::{Id, Resolution};
use super::{Conflict, Place};
use crate::Span;
use crate::diagnostic::wording::quote;
use crate::isa::Operation;
use crate::syntax::{
    Directive, Function, Linkage, NameRef, OperandKind, Signature, Statement, StatementKind,
    Symbol, SymbolKind, Variable,
};
use crate::transform::items::{Declaration, Item, item_names, with_inner_declarations};
use crate::transform::writer::{Origin, Writer};

type Changes = Vec<(Span, String)>;

/// Writes the modules one after another. PTX declares a name before its use, so the first statement
/// that declares an item is replaced by a declaration that agrees with the chosen definition.
pub(super) struct Output<'r, 'a> {
    pub writer: Writer<'a>,
    resolution: &'r Resolution<'r, 'a>,
    pragmas: &'r Pragmas,
    declared: HashSet<Id>,
    defined: HashSet<Id>,
    /// What cannot be written so that it means the same.
    pub conflicts: Vec<Conflict>,
}

impl<'r, 'a> Output<'r, 'a> {
    pub fn new(
        writer: Writer<'a>,
        resolution: &'r Resolution<'r, 'a>,
        pragmas: &'r Pragmas,
    ) -> Self {
        let (declared, defined, conflicts) = Default::default();
        Self { writer, resolution, pragmas, declared, defined, conflicts }
    }

    pub fn add(&mut self, module: usize, origin: &Origin<'_>, statement: Statement<'a>) {
        let declarations = Declaration::all_in(statement);
        let is_kept = match statement.kind() {
            StatementKind::Directive(directive) => match directive {
                Directive::Version(_) | Directive::Target(_) | Directive::AddressSize(_) => false,
                Directive::Pragma(_) => self.pragmas.keeps(module),
                Directive::Alias(alias) => {
                    let chosen = self.resolution.chosen(module, alias.name.as_str());
                    chosen.is_some_and(|chosen| chosen.module == module)
                }
                _ => true,
            },
            _ => declarations
                .iter()
                .all(|&it| self.is_needed(module, it) && !self.is_realigned(module, it)),
        };
        if is_kept {
            declarations.iter().for_each(|&it| self.note(module, it));
            let changes = self.changes(module, statement);
            return self.writer.copy(origin, statement, changes);
        }
        for declaration in declarations {
            let Some(chosen) = self.resolution.chosen(module, declaration.name().as_str()) else {
                continue;
            };
            match declaration {
                Declaration::Variable(_, variable) if self.is_needed(module, declaration) => {
                    self.note(module, declaration);
                    self.writer.line(self.printed(chosen, variable, declaration.uses()));
                }
                _ => self.declare(chosen),
            }
        }
    }

    /// Whether a declaration is of the chosen item, and tells something new.
    fn is_needed(&self, module: usize, declaration: Declaration<'_>) -> bool {
        self.resolution.chosen(module, declaration.name().as_str()).is_some_and(|chosen| {
            let known = if declaration.is_definition() { &self.defined } else { &self.declared };
            chosen.module == module && !known.contains(&chosen)
        })
    }

    fn is_realigned(&self, module: usize, declaration: Declaration<'_>) -> bool {
        let chosen = self.resolution.chosen(module, declaration.name().as_str());
        chosen.is_some_and(|it| self.resolution.raised_alignment(it).is_some())
    }

    fn note(&mut self, module: usize, declaration: Declaration<'_>) {
        let chosen = self.resolution.chosen(module, declaration.name().as_str());
        self.declared.extend(chosen);
        self.defined.extend(chosen.filter(|_| declaration.is_definition()));
    }

    /// Declares an item of a later module, unless that is done. A variable is defined right here, after what
    /// its initialiser names, since `ptxas` warns of an `.extern` even if a definition follows.
    fn declare(&mut self, id: Id) {
        // Each with whether what it names has been dealt with.
        let (mut stack, mut open) = (vec![(id, false)], HashSet::default());
        while let Some((id, is_ready)) = stack.pop() {
            let item = self.resolution.item(id);
            match item.main {
                Declaration::Variable(_, variable) if is_ready => {
                    self.declared.insert(id);
                    self.defined.insert(id);
                    self.writer.line(self.printed(id, variable, item.main.uses()));
                }
                _ if self.declared.contains(&id) => {}
                Declaration::Function(function) => {
                    self.declared.insert(id);
                    self.writer.line(prototype(item, self.name(id), function.signature()));
                }
                Declaration::Variable(..) if open.insert(id) => {
                    let needs =
                        item.needs().filter_map(|name| self.resolution.chosen(id.module, name));
                    stack.push((id, true));
                    stack.extend(needs.filter(|&it| it != id).map(|it| (it, false)));
                }
                // Variables that name each other leave no choice.
                Declaration::Variable(_, variable) => {
                    let mut forward =
                        Variable { linkage: Some(Linkage::Extern), ..self.head(id, variable) };
                    if let Some(length) = forward.dimensions.first_mut() {
                        length.get_or_insert(variable.initializer_length());
                    }
                    self.declared.insert(id);
                    self.writer.line(format_args!("{forward};"));
                }
            }
        }
    }

    fn name(&self, id: Id) -> &'r str {
        self.resolution.new_name(id).unwrap_or(self.resolution.item(id).name)
    }

    /// The new names in a statement. A prototype in its body that another module overrules is removed,
    /// and the function declared at the top level.
    fn changes(&mut self, module: usize, statement: Statement<'a>) -> Changes {
        let mut changes = Vec::new();
        let mut names: Vec<_> = item_names(statement).collect();
        for declaration in with_inner_declarations(statement).flat_map(Declaration::all_in) {
            let name = declaration.name();
            changes.extend(self.renaming(module, name.as_str(), name.span()));
            let Declaration::Function(function) = declaration else { continue };
            names.extend(declaration.uses());
            if let Some(chosen) = self.resolution.chosen(module, name.as_str())
                && chosen.module != module
            {
                self.declare(chosen);
                changes.push((function.span(), String::new()));
            }
        }
        if let StatementKind::Function(function) = statement.kind() {
            changes.extend(self.labels(function));
            changes.extend(self.pragmas.insertions(module, function));
        }
        changes.extend(names.iter().filter_map(|&name| self.element(module, name)));
        let renaming =
            |name: NameRef<'_>| self.renaming(module, name.symbol()?.name(), name.span());
        changes.extend(names.into_iter().filter_map(renaming));
        changes
    }

    /// A branch forwards would go to a function or a variable of that name, so such a label gets another.
    fn labels(&self, function: Function<'a>) -> Changes {
        let clashes = |it: &Symbol<'a>| {
            matches!(it.kind(), SymbolKind::Label(_) | SymbolKind::List(_))
                && self.writer.is_taken(it.name())
        };
        let clashing: HashSet<_> = function.symbols().filter(clashes).collect();
        if clashing.is_empty() {
            return Changes::new();
        }
        let own: HashSet<_> = function.symbols().map(Symbol::name).collect();
        let is_free = |name: &String| !own.contains(name.as_str()) && !self.writer.is_taken(name);
        let new_name = |label: Symbol<'a>| {
            (2..)
                .map(|it| format!("$L{it}_{}_", label.name().trim_start_matches('%')))
                .find(is_free)
        };
        let uses = function
            .statements()
            .flat_map(Statement::names)
            .filter_map(|it| Some((it.span(), it.symbol()?)));
        let places = uses
            .chain(clashing.iter().map(|&it| (it.span(), it)))
            .filter(|(_, it)| clashing.contains(it));
        places.filter_map(|(span, label)| Some((span, new_name(label)?))).collect()
    }

    /// In `table[4]` the index counts in the type that the module gave the array. If the result gives it
    /// another, the operand is written with its offset in bytes.
    fn element(&mut self, module: usize, name: NameRef<'a>) -> Option<(Span, String)> {
        let (symbol, instruction) = (name.symbol()?, name.statement().instruction()?);
        let (own, id) = (symbol.variable()?, self.resolution.chosen(module, symbol.name())?);
        let chosen = self.resolution.item(id).variable()?;
        if own.ty.bits() == chosen.ty.bits()
            && own.dimensions.is_empty() == chosen.dimensions.is_empty()
        {
            return None;
        }
        let operand = instruction.operands().find(|it| it.span().start() == name.span().start())?;
        let OperandKind::Element(element) = operand.kind() else { return None };
        if element.index.is_some() {
            let label = format!("this counts in `{}`", own.ty);
            let places = vec![
                Place { module, span: operand.span(), label },
                self.resolution.place(id, format!("this has `{}`", chosen.ty)),
            ];
            let message = format!(
                "{} is indexed by a register, but is defined with other elements",
                quote(symbol.name())
            );
            self.conflicts.push(Conflict { message, places });
            return None;
        }
        let address = format!(
            "{}+{}",
            element.array,
            element.offset.wrapping_mul(i64::from(own.ty.bits() / 8))
        );
        let is_value = instruction.does(Operation::Move) || instruction.does(Operation::ToGeneric);
        Some((operand.span(), if is_value { address } else { format!("[{address}]") }))
    }

    /// The name of a member of a range goes on with its number, which stays.
    fn renaming(&self, module: usize, name: &str, span: Span) -> Option<(Span, String)> {
        let new = self.resolution.new_name(self.resolution.chosen(module, name)?)?;
        Some((Span::new(span.start(), span.start() + name.len()), new.to_owned()))
    }

    /// A declaration as the result has it, without its initialiser.
    fn head(&self, id: Id, variable: &Variable) -> Variable {
        let align = self.resolution.raised_alignment(id).or(variable.align);
        Variable { name: self.name(id).into(), align, initializer: None, ..variable.clone() }
    }

    /// A variable as a statement of its own.
    fn printed(&self, id: Id, variable: &Variable, uses: Vec<NameRef<'_>>) -> String {
        let mut line = self.head(id, variable).to_string();
        if let Some(data) = &variable.initializer {
            let (text, mut copied) = (self.resolution.text(id), data.span().start());
            line += " = ";
            for name in uses {
                let old = name.symbol().map_or("", |symbol| symbol.name());
                if let Some((span, new)) = self.renaming(id.module, old, name.span()) {
                    line.extend([&text[copied..span.start()], &new]);
                    copied = span.end();
                }
            }
            line += &text[copied..data.span().end()];
        }
        line + ";"
    }
}

fn prototype(item: &Item<'_>, name: &str, signature: &Signature) -> String {
    let mut signature = Signature { name: name.into(), linkage: item.linkage, ..signature.clone() };
    signature.properties.retain(|it| !signature.is_kernel && it.strings.is_empty());
    format!("{signature};")
}
