//! The tree that the parser builds, and the typed structs.

mod calls;
mod defaults;
mod names;
mod operand_types;
mod resolved;
mod short_cuts;
mod surface;
mod tree;
mod typed;

const EVERYTHING: &str = include_str!("everything.ptx");

fn kernel(body: &str) -> ptxkit::Module {
    ptxkit::parse(format!(".version 9.0 .target sm_90 .address_size 64\n.entry k() {{\n{body}\n}}"))
        .unwrap()
}
