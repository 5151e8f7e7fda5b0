//! Writes the generated folders from the spec.

mod expressions;
mod families;
mod platform;
mod promised;
mod python;
mod structs;
mod tables;
mod text;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::files::{self, Tree};
use crate::spec::model::{Family, Spec};
use crate::spec::names::identifier;

const TABLES: &str = "crates/ptxkit-isa/src/generated";
const STRUCTS: &str = "crates/ptxkit/src/inst/generated";
const HEADER: &str = "// Written by `cargo xtask codegen` from `isa/`. Do not edit.\n\n";

/// The families of each spec file, by the name of its Rust module.
type Modules<'a> = BTreeMap<String, Vec<&'a Family>>;

pub fn write(root: &Path, spec: &Spec) -> Result<()> {
    for (path, text) in changes(root, spec)? {
        match text {
            Some(text) => files::write(&root.join(path), &text)?,
            None => fs::remove_file(root.join(path))?,
        }
    }
    Ok(())
}

pub fn check(root: &Path, spec: &Spec) -> Result<()> {
    let stale: Vec<_> = changes(root, spec)?.into_keys().collect();
    ensure!(
        stale.is_empty(),
        "run `cargo xtask codegen`; stale or left over: {}",
        stale.join(", ")
    );
    Ok(())
}

/// The new text of each file that must change; `None` for one that must go.
fn changes(root: &Path, spec: &Spec) -> Result<BTreeMap<String, Option<String>>> {
    let mut old = files::read_tree(root, TABLES)?;
    old.extend(files::read_tree(root, STRUCTS)?);
    for path in [python::PATH, python::SREG_PATH] {
        old.extend(fs::read_to_string(root.join(path)).map(|text| (path.into(), text)));
    }
    let mut changes = BTreeMap::new();
    let new = generate(spec);
    promised::keep(old.get(promised::PATH).map_or("", String::as_str), &new[promised::PATH])?;
    for (path, text) in new {
        if old.remove(&path).as_ref() != Some(&text) {
            changes.insert(path, Some(text));
        }
    }
    changes.extend(old.into_keys().map(|path| (path, None)));
    Ok(changes)
}

fn generate(spec: &Spec) -> Tree {
    let mut modules = Modules::new();
    for family in &spec.families {
        let stem = Path::new(&*family.place.file).file_stem().unwrap_or_default();
        modules.entry(identifier(&stem.to_string_lossy())).or_default().push(family);
    }
    let mut tree = Tree::new();
    let mut add = |folder: &str, name: &str, text: String| {
        tree.insert(format!("{folder}/{name}.rs"), format!("{HEADER}{}\n", text.trim_end()));
    };
    add(TABLES, "mod", tables::ROOT.to_owned());
    add(TABLES, "words", tables::words(spec));
    add(TABLES, "opcodes", tables::opcodes(spec));
    add(TABLES, "modifiers", tables::modifiers(spec));
    add(TABLES, "machine", tables::machine(spec));
    add(TABLES, "targets", platform::targets(spec));
    add(TABLES, "keywords", platform::keywords(spec));
    add(TABLES, "fields", tables::fields(spec));
    add(TABLES, "families/mod", families::index(spec, &modules));
    add(STRUCTS, "mod", structs::index(&modules));
    for (name, members) in &modules {
        add(TABLES, &format!("families/{name}"), families::module(spec, members));
        add(STRUCTS, name, structs::module(spec, members));
    }
    tree.insert(promised::PATH.to_owned(), promised::list(spec));
    tree.insert(python::PATH.to_owned(), python::stubs(spec));
    tree.insert(python::SREG_PATH.to_owned(), python::special_registers(spec));
    tree
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_files_are_up_to_date() -> Result<()> {
        check(files::root(), &crate::spec::load(files::root())?)
    }

    #[test]
    fn stale_and_left_over_files_are_named_and_then_repaired() -> Result<()> {
        let (spec, root) = (crate::spec::load(files::root())?, tempfile::tempdir()?);
        let root = root.path();
        write(root, &spec)?;
        files::write(&root.join(TABLES).join("words.rs"), "")?;
        files::write(&root.join(STRUCTS).join("removed.rs"), "")?;
        assert_eq!(
            check(root, &spec).unwrap_err().to_string(),
            format!(
                "run `cargo xtask codegen`; stale or left over: {TABLES}/words.rs, {STRUCTS}/removed.rs"
            )
        );
        write(root, &spec)?;
        check(root, &spec)
    }
}
