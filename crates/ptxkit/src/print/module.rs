//! Directives, statements, functions and modules.

use std::fmt::{self, Display, Formatter};

use super::declaration::{after_keyword, declarator, quoted};
use super::{commas, optional};
use crate::Module;
use crate::syntax::{BranchTarget, Directive, Function, Loc, Statement, StatementKind};

/// Scopes deeper than this are not indented further, so that the output stays linear.
const MAX_INDENT: usize = 16;

impl Display for Directive {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, ".version {version}"),
            Self::Target(names) => write!(f, ".target {}", commas(names)),
            Self::AddressSize(size) => write!(f, ".address_size {size}"),
            Self::File(file) => {
                let (timestamp, size) =
                    (optional(", ", file.timestamp, ""), optional(", ", file.size, ""));
                write!(f, ".file {} {}{timestamp}{size}", file.index, quoted(&file.name))
            }
            Self::Loc(loc) => loc.fmt(f),
            Self::Section(section) => section.fmt(f),
            Self::Pragma(strings) => write!(f, ".pragma {};", commas(strings.iter().map(quoted))),
            Self::Alias(alias) => write!(f, ".alias {}, {};", alias.name, alias.target),
            Self::BranchTargets(list) => {
                write!(f, "{}: .branchtargets {};", list.label, commas(&list.targets))
            }
            Self::CallTargets(list) => {
                write!(f, "{}: .calltargets {};", list.label, commas(&list.targets))
            }
            Self::CallPrototype(signature) => {
                write!(f, "{}: .callprototype{};", signature.name, after_keyword(signature, "_ "))
            }
            Self::Dwarf(line) => f.write_str(line),
        }
    }
}

impl Display for BranchTarget {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.label, optional("<", self.count, ">"))
    }
}

impl Display for Loc {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let word = if self.is_intermediate { ".loc_intermediate" } else { ".loc" };
        write!(f, "{word} {} {} {}", self.file, self.line, self.column)?;
        let Some(call) = &self.inlined_at else { return Ok(()) };
        write!(f, ", function_name {}{}", call.function_name, optional("+", call.name_offset, ""))?;
        write!(f, ", inlined_at {} {} {}", call.file, call.line, call.column)
    }
}

impl Display for Statement<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.kind() {
            StatementKind::Instruction(instruction) => instruction.fmt(f),
            StatementKind::Label(name) => write!(f, "{name}:"),
            StatementKind::Variables(variables) => {
                variables.iter().take(1).try_for_each(|first| first.fmt(f))?;
                variables
                    .iter()
                    .skip(1)
                    .try_for_each(|other| write!(f, ", {}", declarator(other)))?;
                f.write_str(";")
            }
            StatementKind::Function(function) => function.fmt(f),
            StatementKind::Directive(directive) => directive.fmt(f),
            StatementKind::Open => f.write_str("{"),
            StatementKind::Close => f.write_str("}"),
            StatementKind::Invalid(text) => f.write_str(text),
        }
    }
}

fn write_body(f: &mut Formatter<'_>, function: Function<'_>, mut depth: usize) -> fmt::Result {
    for statement in function.statements() {
        let kind = statement.kind();
        depth -= usize::from(matches!(kind, StatementKind::Close));
        let indent =
            if matches!(kind, StatementKind::Label(_)) { 0 } else { 4 * depth.min(MAX_INDENT) };
        writeln!(f, "{:indent$}{statement}", "")?;
        depth += usize::from(matches!(kind, StatementKind::Open));
    }
    Ok(())
}

/// With `{:#}`, the `.file`s that its `.loc`s name come first.
impl Display for Function<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.has_body() {
            return write!(f, "{};", self.signature());
        }
        if f.alternate() {
            let files = self.directives().iter().filter_map(|directive| match directive {
                Directive::Loc(loc) => Some(loc.file),
                _ => None,
            });
            let files: foldhash::HashSet<u32> = files.collect();
            let all = self.module().directives().iter().take_while(|_| !files.is_empty());
            all.filter(|it| matches!(it, Directive::File(file) if files.contains(&file.index)))
                .try_for_each(|file| writeln!(f, "{file}"))?;
        }
        writeln!(f, "{}\n{{", self.signature())?;
        write_body(f, *self, 1)?;
        f.write_str("}")
    }
}

impl Display for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_fragment {
            return self.definitions().try_for_each(|function| write_body(f, function, 0));
        }
        self.statements().try_for_each(|statement| {
            let is_definition = matches!(statement.kind(), StatementKind::Function(function) if function.has_body());
            writeln!(f, "{}{statement}", if is_definition { "\n" } else { "" })
        })
    }
}
