//! `slice`, `link` and `diff`, through the public API.

mod diff;
mod link;
mod random;
mod slice;

use ptxkit::Module;

const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";

/// A valid module that has `text` after its header.
fn module(text: &str) -> Module {
    let module = ptxkit::parse(format!("{HEADER}{text}")).unwrap();
    assert_valid(&module);
    module
}

#[track_caller]
fn assert_valid(module: &Module) {
    let mut errors = module.check();
    errors.retain(|it| it.is_error());
    assert!(errors.is_empty(), "{errors:?}\n{}", module.source().text());
}

/// The names of the top level, sorted.
fn names(module: &Module) -> Vec<&str> {
    let mut names: Vec<_> = module.symbols().map(|symbol| symbol.name()).collect();
    names.sort_unstable();
    names.dedup();
    names
}
