//! On Linux, links the command at a fixed address. The instruction tables hold 14,000 pointers, and
//! relocating them takes a third of the time to check a small file.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let config = |name: &str| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    if config("OS") == "linux"
        && config("ENV") == "gnu"
        && !config("FEATURE").contains("crt-static")
    {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
