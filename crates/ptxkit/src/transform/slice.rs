//! Cuts some functions out of a module, with all that they need.

use foldhash::HashSet;

use super::items::{Declaration, Items};
use super::writer::{Origin, Writer, directives, has_dwarf};
use crate::Module;
use crate::syntax::{Directive, StatementKind};

/// The result of [`slice()`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Sliced {
    /// The new module.
    pub module: Module,
    /// Whether DWARF was left out because it describes something that was cut.
    pub dropped_dwarf: bool,
}

/// A module with only the kernels, functions or variables of these names, and what they reach through
/// calls, addresses, initialisers and aliases. A name that the module lacks selects nothing.
///
/// What is kept has its text and comments. Source lines are kept too, with only the `.file`s that they
/// name. If it has variables, a comment at its end tells [`link`](super::link) which module they are from.
pub fn slice(module: &Module, names: &[&str]) -> Sliced {
    let items = Items::new(module);
    let kept = items.reached_from(names);
    let has_dwarf = has_dwarf(module);
    let keeps_dwarf = has_dwarf && dwarf_fits(&items, &kept);
    let (origin, mut writer) = (Origin::new(module), Writer::new(keeps_dwarf, kept.clone()));
    for statement in module.statements() {
        if let StatementKind::Directive(Directive::Alias(alias)) = statement.kind()
            && !kept.contains(alias.name.as_str())
        {
            continue;
        }
        let declared = Declaration::all_in(statement);
        let is_kept = |declaration: &Declaration<'_>| kept.contains(declaration.name().as_str());
        if declared.iter().all(is_kept) {
            writer.copy(&origin, statement, Vec::new());
            continue;
        }
        for declaration in declared.into_iter().filter(is_kept) {
            if let Declaration::Variable(_, variable) = declaration {
                writer.line(format_args!("{variable};"));
            }
        }
    }
    let has_variables =
        items.all.iter().any(|it| it.variable().is_some() && kept.contains(it.name));
    let mark = has_variables
        .then(|| format!("{MARK}{:016x}\n", whole(module).unwrap_or_else(|| fingerprint(module))));
    drop((items, origin));
    Sliced {
        module: writer.finish(&mark.unwrap_or_default()),
        dropped_dwarf: has_dwarf && !keeps_dwarf,
    }
}

const MARK: &str = "// sliced from module ";

/// The fingerprint of the module that a slice was cut from.
pub(super) fn whole(module: &Module) -> Option<u64> {
    let last_line = module.source().text().trim_end_matches('\0').trim_end().lines().next_back()?;
    u64::from_str_radix(last_line.strip_prefix(MARK)?, 16).ok()
}

/// FNV-1a, which is the same in every release and on every machine.
fn fingerprint(module: &Module) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    module.source().bytes().iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// DWARF is full of offsets into itself, so it is kept whole or not at all.
fn dwarf_fits(items: &Items<'_>, kept: &HashSet<&str>) -> bool {
    let is_cut = |name: &str| items.get(name).is_some() && !kept.contains(name);
    let names_a_cut_item = |directive: &Directive| match directive {
        Directive::Section(section) => (section.data.addresses().iter())
            .flat_map(|address| std::iter::once(&address.name).chain(&address.minus))
            .any(|name| is_cut(name.as_str())),
        Directive::Dwarf(line) => crate::token::tokens(line.trim_start_matches('@'))
            .any(|it| is_cut(&line.trim_start_matches('@')[it.span.range()])),
        _ => false,
    };
    !items.module.definitions().any(|function| is_cut(function.name()))
        && !directives(items.module).any(names_a_cut_item)
}
