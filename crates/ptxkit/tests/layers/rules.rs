//! The rules of `docs/architecture.md` on what each folder of the library may know.

use std::collections::BTreeSet;

use crate::sources::{Member, Reference, Sources, Target};

/// A module refers only to its own row and those above it. The longest path that matches gives its row.
const LAYERS: &[&[&str]] = &[
    &["limits", "jobs", "modifier", "source", "lex"],
    &["diagnostic"],
    &["isa", "syntax", "bind", "resolve"],
    &["parse"],
    &["print", "format", "inst", "serialize"],
    &["analysis"],
    &["check"],
    &["lint::codegen", "lint::suspicious", "lint::verdict"],
    &["lint"],
    &["edit", "build"],
    &["transform"],
    &["explain"],
];

/// The folders that may know how the tree is stored.
const SEALED: &[&str] = &["syntax", "bind", "resolve", "parse"];

const STORE: [&str; 2] = ["syntax", "store"];
/// How an operand is joined to the one before is syntax, not layout.
const OPEN_TYPE: &str = "Link";
/// The types of the store that are defined outside its file.
const OTHER_TYPES: [&str; 3] = ["ArenaRef", "Links", "Mnemonics"];
/// The members that tell the layout in plain numbers or bytes.
const OTHER_MEMBERS: [(&str, Option<usize>); 3] =
    [("node", None), ("operand_nodes", Some(0)), ("encoded", None)];

/// Members are told by name, with no types. These files have a namesake that is no part of the store.
const NAMESAKES: &[(&str, &str)] = &[
    ("explain/forms.rs", "tables"),
    ("explain/spelling.rs", "tables"),
    ("analysis/module/source_map.rs", "place"),
];

fn row(path: &[String]) -> Option<usize> {
    let rows = LAYERS.iter().enumerate();
    let entries = rows.flat_map(|(row, entries)| entries.iter().map(move |entry| (row, entry)));
    let whole = path.join("::") + "::";
    let matching = entries.filter(|(_, entry)| whole.starts_with(&format!("{entry}::")));
    matching.max_by_key(|(_, entry)| entry.len()).map(|(row, _)| row)
}

pub fn modules_without_a_layer(sources: &Sources) -> Vec<String> {
    let top = sources.modules.iter().filter(|module| module.len() == 1);
    top.filter(|module| row(module).is_none()).map(|module| module.join("::")).collect()
}

/// The root of the crate knows every layer, so to depend on the root itself is one of these.
pub fn references_to_later_layers(sources: &Sources) -> Vec<String> {
    let offence = |reference: &Reference| {
        let Target::Path(path) = &reference.target else { return None };
        let (own, found) = (row(&reference.module)?, sources.resolve(&reference.module, path)?);
        let is_later = row(&found).is_none_or(|other| other > own);
        is_later.then(|| format!("{}: crate::{}", reference.place, found.join("::")))
    };
    sources.references.iter().filter_map(offence).collect()
}

/// A use is a path to a type of the store, or a field or method of a view that gives or takes one.
pub fn uses_of_the_store(sources: &Sources) -> Vec<String> {
    let is_sealed = |module: &[String]| module.first().is_some_and(|it| SEALED.contains(&&**it));
    let in_store =
        sources.types.iter().filter(|(module, name)| *module == STORE && name != OPEN_TYPE);
    let types: BTreeSet<&str> = in_store.map(|(_, name)| &**name).chain(OTHER_TYPES).collect();
    let members: BTreeSet<Member> = (sources.declarations.iter())
        .filter(|it| is_sealed(&it.module) && it.mentions.iter().any(|it| types.contains(&**it)))
        .map(|it| it.member.clone())
        .chain(OTHER_MEMBERS.map(|(name, arguments)| Member { name: name.into(), arguments }))
        .collect();
    let offence = |Reference { module, place, target }: &Reference| match target {
        Target::Path(path) => {
            let found = sources.resolve(module, path).filter(|it| is_sealed(it))?;
            let (name, last) = (&**found.last()?, path.last()?);
            let is_store = found.iter().take(STORE.len()).eq(STORE) && name != OPEN_TYPE;
            let is_method = !sources.modules.contains(&found)
                && name != last
                && members.iter().any(|it| it.name == *last && it.arguments.is_some());
            (is_store || is_method || types.contains(name))
                .then(|| format!("{place}: {}", path.join("::")))
        }
        Target::Member(member) => {
            let is_namesake = NAMESAKES
                .iter()
                .any(|&(file, name)| place.starts_with(file) && name == member.name);
            (members.contains(member) && !is_namesake).then(|| format!("{place}: .{}", member.name))
        }
    };
    sources.references.iter().filter(|it| !is_sealed(&it.module)).filter_map(offence).collect()
}
