//! Merges modules into one.

mod error;
mod header;
mod resolve;

use foldhash::HashSet;

pub use self::error::{Conflict, LinkError, Place};
use self::resolve::{Id, Resolution};
use super::items::{Declaration, Item, Items, item_names, with_inner_declarations};
use super::writer::{Origin, Writer, has_dwarf};
use crate::syntax::{Directive, Linkage, NameRef, Signature, Statement, StatementKind, Variable};
use crate::{Diagnostic, Module, Span};

/// The result of [`link`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Linked {
    /// The new module.
    pub module: Module,
    /// The private names that had to change.
    pub renamed: Vec<Renamed>,
    /// Whether DWARF was left out, because that of several modules cannot be merged.
    pub dropped_dwarf: bool,
}

/// A private function or variable whose name another module uses too.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Renamed {
    /// The index of its module among the inputs.
    pub module: usize,
    /// Its name there.
    pub old: String,
    /// Its name in the result.
    pub new: String,
}

/// Merges modules.
///
/// An `.extern` declaration meets its definition, or stays if there is none. A `.visible` definition
/// beats a `.weak` one, and identical definitions merge. Private names that clash are renamed, so each
/// module keeps its own private variables, unless definitions that merge use them. The result has the
/// newest `.version` and `.target`.
///
/// # Errors
///
/// If two modules define or declare one name differently, or no header suits them all.
pub fn link(modules: &[&Module]) -> Result<Linked, LinkError> {
    let header = header::common(modules)?;
    let items: Vec<_> = modules.iter().map(|module| Items::new(module)).collect();
    let resolution = Resolution::new(&items)?;
    let has_dwarf = modules.iter().any(|module| has_dwarf(module));
    let keeps_dwarf = has_dwarf && modules.len() == 1;
    let taken = items.iter().flat_map(|items| &items.all).map(|item| item.name).collect();
    let mut output = Output {
        writer: Writer::new(keeps_dwarf, taken),
        resolution: &resolution,
        declared: HashSet::default(),
        defined: HashSet::default(),
        pragmas: HashSet::default(),
    };
    output.writer.line(header.text(keeps_dwarf));
    for (index, module) in modules.iter().enumerate() {
        let origin = Origin::new(module);
        module.statements().for_each(|statement| output.add(index, &origin, statement));
    }
    let module = output.writer.finish();
    let first_error = |module: &Module| module.check().into_iter().find(Diagnostic::is_error);
    if let Some(error) = first_error(&module)
        && modules.iter().all(|module| first_error(module).is_none())
    {
        let message = format!("the modules are valid apart, but not together: {error}");
        return Err(Conflict { message, places: Vec::new() }.into());
    }
    Ok(Linked { module, renamed: resolution.renamed(), dropped_dwarf: has_dwarf && !keeps_dwarf })
}

/// Writes the modules one after another. PTX declares a name before its use, so the first statement
/// that declares an item is replaced by a declaration that agrees with the chosen definition.
struct Output<'r, 'a> {
    writer: Writer<'a>,
    resolution: &'r Resolution<'r, 'a>,
    declared: HashSet<Id>,
    defined: HashSet<Id>,
    pragmas: HashSet<&'a [String]>,
}

impl<'a> Output<'_, 'a> {
    fn add(&mut self, module: usize, origin: &Origin<'_>, statement: Statement<'a>) {
        let declarations = Declaration::all_in(statement);
        let is_kept = match statement.kind() {
            StatementKind::Directive(directive) => match directive {
                Directive::Version(_) | Directive::Target(_) | Directive::AddressSize(_) => false,
                Directive::Pragma(strings) => self.pragmas.insert(strings),
                Directive::Alias(alias) => {
                    let chosen = self.resolution.chosen(module, alias.name.as_str());
                    chosen.is_some_and(|chosen| chosen.module == module)
                }
                _ => true,
            },
            _ => declarations.iter().all(|&it| self.is_needed(module, it)),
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
                _ if self.declared.insert(chosen) => self.declare(chosen),
                _ => {}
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

    fn note(&mut self, module: usize, declaration: Declaration<'_>) {
        let chosen = self.resolution.chosen(module, declaration.name().as_str());
        self.declared.extend(chosen);
        self.defined.extend(chosen.filter(|_| declaration.is_definition()));
    }

    /// Declares an item of a later module.
    fn declare(&mut self, id: Id) {
        let item = self.resolution.item(id);
        match item.main {
            Declaration::Function(function) => {
                self.writer.line(prototype(item, function.signature()));
            }
            Declaration::Variable(_, variable) if item.main.uses().is_empty() => {
                self.defined.insert(id);
                self.writer.line(format_args!("{variable};"));
            }
            // What its initialiser names may not be declared yet.
            Declaration::Variable(_, variable) => {
                let linkage = Some(Linkage::Extern);
                let mut forward = Variable { linkage, initializer: None, ..variable.clone() };
                if let Some(length) = forward.dimensions.first_mut() {
                    length.get_or_insert(variable.initializer_length());
                }
                self.writer.line(format_args!("{forward};"));
            }
        }
    }

    /// The new names in a statement. A prototype in its body that another module overrules is removed,
    /// and the function declared at the top level.
    fn changes(&mut self, module: usize, statement: Statement<'a>) -> Vec<(Span, String)> {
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
                if self.declared.insert(chosen) {
                    self.declare(chosen);
                }
                changes.push((function.span(), String::new()));
            }
        }
        let renaming =
            |name: NameRef<'_>| self.renaming(module, name.symbol()?.name(), name.span());
        changes.extend(names.into_iter().filter_map(renaming));
        changes
    }

    /// The name of a member of a range goes on with its number, which stays.
    fn renaming(&self, module: usize, name: &str, span: Span) -> Option<(Span, String)> {
        let new = self.resolution.new_name(self.resolution.chosen(module, name)?)?;
        Some((Span::new(span.start(), span.start() + name.len()), new.to_owned()))
    }

    /// One of several variables of a statement, as a statement of its own.
    fn printed(&self, id: Id, variable: &Variable, uses: Vec<NameRef<'_>>) -> String {
        let name = self.resolution.new_name(id).unwrap_or(variable.name.as_str()).into();
        let mut line = Variable { name, initializer: None, ..variable.clone() }.to_string();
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

fn prototype(item: &Item<'_>, signature: &Signature) -> String {
    let mut signature = Signature { linkage: item.linkage, ..signature.clone() };
    signature.properties.retain(|it| !signature.is_kernel && it.strings.is_empty());
    format!("{signature};")
}
