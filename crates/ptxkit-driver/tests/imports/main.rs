//! The files of `ptxkit-driver` and `ptxkit-inline` import each other in one direction only.

mod graph;
mod modules;

use std::path::Path;

use self::graph::{circles, imports};
use self::modules::Modules;

const NONE: [[&str; 0]; 0] = [];

fn of_crate(name: &str) -> Modules {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
    Modules::read(&|file| std::fs::read_to_string(src.join(file)).ok())
}

fn of_files(files: &[(&str, &str)]) -> Modules {
    Modules::read(&|file| files.iter().find(|it| it.0 == file).map(|it| it.1.to_owned()))
}

fn file_circles(modules: &Modules) -> Vec<Vec<&str>> {
    circles(imports(modules))
}

fn folder_circles(modules: &Modules) -> Vec<Vec<&str>> {
    let folder = |file| str::split_once(file, '/').map_or(file, |(folder, _)| folder);
    circles(imports(modules).map(|(from, to)| (folder(from), folder(to))))
}

#[test]
fn no_files_or_folders_import_each_other() {
    for name in ["ptxkit-driver", "ptxkit-inline"] {
        let modules = of_crate(name);
        assert!(imports(&modules).next().is_some(), "{name} was not read");
        assert_eq!(file_circles(&modules), NONE, "in {name}");
        assert_eq!(folder_circles(&modules), NONE, "in {name}");
    }
}

/// `a.rs` imports `b/inner.rs`, which holds `source`.
fn with_inner(source: &str) -> Modules {
    of_files(&[
        ("lib.rs", "mod a; mod b; pub use a::{A as Exported, make};"),
        ("a.rs", "use crate::b::Inner; pub struct A; pub fn make() {} pub fn globbed() {}"),
        ("b/mod.rs", "mod inner; pub use self::inner::Inner; use crate::a::*;"),
        ("b/inner.rs", &format!("pub struct Inner; {source}")),
    ])
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for source in [
        "use crate::a::A;",
        "use super::super::a::A;",
        "use crate::{a::{self, A}};",
        "use crate::a::*;",
        "use crate::a as other; fn f() { other::make() }",
        "fn f(_: Vec<crate::a::A>) {}",
        "fn f() { use crate::a::A; }",
        "fn f() { vec![(crate::a::make(), 1); 2]; }",
        "use crate::Exported;",
        "fn f() { crate::make() }",
        "use super::globbed;",
        "mod nested { use super::super::super::a::A; }",
    ] {
        assert_eq!(file_circles(&with_inner(source)), [["a.rs", "b/inner.rs"]], "{source}");
    }
}

#[test]
fn what_only_looks_like_an_import_is_no_circle() {
    for source in [
        "/// [`crate::a::A`]\nconst TEXT: &str = \"crate::a::A\";",
        "use other::a::A;",
        "pub(in crate::b) fn f(a: u8) -> u8 { a }",
        "mod tests { use super::*; }",
    ] {
        assert_eq!(file_circles(&with_inner(source)), NONE, "{source}");
    }
}

#[test]
fn a_parent_may_not_call_a_child_that_uses_its_types() {
    let modules = of_files(&[
        ("lib.rs", "mod a;"),
        ("a/mod.rs", "mod child; struct Shared; fn run() { child::run(Shared) }"),
        ("a/child.rs", "pub fn run(_: super::Shared) {}"),
    ]);
    assert_eq!(file_circles(&modules), [["a/child.rs", "a/mod.rs"]]);
}

#[test]
fn folders_can_form_a_circle_where_files_do_not() {
    let modules = of_files(&[
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "mod high; pub mod low;"),
        ("a/high.rs", "use crate::b::B;"),
        ("a/low.rs", "pub struct Low;"),
        ("b/mod.rs", "use crate::a::low::Low; pub struct B;"),
    ]);
    assert_eq!(file_circles(&modules), NONE);
    assert_eq!(folder_circles(&modules), [["a", "b"]]);
}
