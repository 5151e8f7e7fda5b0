//! Holds the library to its layers, and the rules to small sources that break them.

mod rules;
mod sources;

use std::path::Path;

use rules::{modules_without_a_layer, references_to_later_layers, uses_of_the_store};
use sources::Sources;

const NONE: [&str; 0] = [];

#[test]
fn the_library_keeps_to_its_layers_and_its_store_is_sealed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> = (paths.filter(|path| path.extension().is_some_and(|it| it == "rs")))
        .map(|path| {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            (name, std::fs::read_to_string(&path).unwrap())
        })
        .collect();
    let sources = Sources::read(files.iter().map(|(name, text)| (&**name, &**text)));
    assert_eq!(modules_without_a_layer(&sources), NONE, "these need a row in `LAYERS`");
    assert_eq!(references_to_later_layers(&sources), NONE, "these are of a later layer");
    assert_eq!(uses_of_the_store(&sources), NONE, "these need a view in `syntax/lookup.rs`");
}

/// A small library that breaks no rule, and one more file.
fn library_with(file: &str, text: &str) -> Sources {
    Sources::read([
        ("lib.rs", "pub use lint::Late; pub use lint::Late as Renamed; pub use lex::Early;"),
        ("lex/mod.rs", "pub struct Early;"),
        ("syntax/mod.rs", "pub(crate) use store::{Link, Node}; pub use module::Module;"),
        ("syntax/store.rs", "pub(crate) struct Node; pub(crate) enum Link {}"),
        (
            "syntax/module.rs",
            "pub(crate) struct ArenaRef;
            pub struct Module { pub(crate) nodes: Vec<Node>, pub(crate) jobs: usize }
            impl Module { pub(crate) fn place(&self) -> ArenaRef {} }",
        ),
        ("analysis/mod.rs", "pub struct Cfg;"),
        ("lint/mod.rs", "use crate::analysis::Cfg; pub(crate) mod performance; pub struct Late;"),
        (file, text),
    ])
}

#[test]
fn a_module_with_no_layer_is_found() {
    for (file, text) in [("new.rs", ""), ("new/deep/a.rs", ""), ("lib.rs", "mod new {}")] {
        assert_eq!(modules_without_a_layer(&library_with(file, text)), ["new"], "{file}");
    }
    assert_eq!(modules_without_a_layer(&library_with("resolve/mod.rs", "")), NONE);
}

#[test]
fn each_way_to_name_a_later_layer_is_found() {
    let found = |text| references_to_later_layers(&library_with("check/a.rs", text));
    assert_eq!(found("\nuse crate::Late;"), ["check/a.rs:2: crate::lint::Late"]);
    for text in [
        "use crate::lint::Late;",
        "use crate::{Early, Late};",
        "use crate::{Early, lint::{self}};",
        "use crate::Renamed as Other;",
        "use crate::lint::*;",
        "use crate::*;",
        "use super::super::lint::Late;",
        "mod inner { use super::super::super::Late; }",
        "fn f() { use crate::Late; }",
        "fn f(_: Vec<crate::Late>) {}",
        "fn f() { println!(\"{}\", crate::Late::NAME); }",
        "macro_rules! m { () => { $crate::Late }; }",
        "use crate::{lint as later}; fn f() {}",
    ] {
        assert_eq!(found(text).len(), 1, "{text}");
    }
    for text in [
        "use crate::{Early, analysis::Cfg, check::Own};",
        "use other::lint::Late;",
        "/// [`crate::Late`]\nconst NAME: &str = \"crate::lint\";",
        "#[cfg(test)] mod tests { use crate::Late; }",
    ] {
        assert_eq!(found(text), NONE, "{text}");
    }
}

#[test]
fn the_verdict_cannot_need_the_other_lints() {
    for text in ["use crate::lint::performance::Lint;", "use super::performance::Lint;"] {
        assert_eq!(references_to_later_layers(&library_with("lint/verdict.rs", text)).len(), 1);
    }
}

#[test]
fn each_way_into_the_store_is_found() {
    for text in [
        "use crate::syntax::store;",
        "use crate::syntax::store::*;",
        "use crate::syntax::Node;",
        "use crate::syntax::{Module, module::ArenaRef as Place};",
        "fn f(module: &Module) { module.place(); }",
        "fn f(module: &Module) { module.nodes.len(); }",
        "fn f(Module { nodes, .. }: &Module) {}",
        "fn f(name: NameRef) -> usize { name.node }",
        "fn f(module: &Module) { assert!(module.place().is_top()); }",
        "use crate::syntax::Module; fn f() { all().map(Module::place); }",
    ] {
        assert_eq!(uses_of_the_store(&library_with("check/a.rs", text)).len(), 1, "{text}");
        assert_eq!(uses_of_the_store(&library_with("bind/a.rs", text)), NONE, "{text}");
    }
    for text in
        ["use crate::syntax::Link;", "fn f() { module.jobs; graph.place(1); graph.nodes(); }"]
    {
        assert_eq!(uses_of_the_store(&library_with("check/a.rs", text)), NONE, "{text}");
    }
}
