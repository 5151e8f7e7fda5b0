//! The analyses, on small cases, against naive versions, and on very large functions.

mod access;
mod calls;
mod control_flow;
mod dataflow;
mod large;
mod layout;
mod liveness;
mod memory;
mod random;
mod source_map;

use std::fmt::Display;

use ptxkit::Module;
use ptxkit::analysis::Cfg;

fn module(text: &str) -> Module {
    ptxkit::parse(format!(".version 9.0\n.target sm_90a\n.address_size 64\n{text}")).unwrap()
}

/// A module whose last definition is a kernel `k` with this body and some registers.
fn kernel(body: &str) -> Module {
    module(&format!(
        ".extern .func stop() .noreturn;
         .extern .func go();
         .entry k() {{ .reg .pred %p<4>; .reg .b32 %r<8>; .reg .b64 %rd<4>; .reg .v2 .b32 %v; {body} }}"
    ))
}

fn cfg(module: &Module) -> Cfg<'_> {
    Cfg::new(module.definitions().next_back().unwrap())
}

fn joined(items: impl Iterator<Item: Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn sorted(items: impl Iterator<Item: Display>) -> String {
    let mut names: Vec<String> = items.map(|item| item.to_string()).collect();
    names.sort();
    names.join(" ")
}
