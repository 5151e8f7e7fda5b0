//! Writes the containers of the tests into a folder, for the fuzzer to start from.

use std::error::Error;
use std::path::PathBuf;

#[path = "../tests/containers/build.rs"]
mod build;

const MODULE: &str = ".version 8.0\n.target sm_75\n";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    let listing = format!(
        "\nFatbin ptx code:\n================\narch = sm_75\ncode version = [8,0]\n\n{MODULE}"
    );
    let seeds = build::samples(MODULE, &MODULE.repeat(4)).into_iter().chain([listing.into_bytes()]);
    for (number, seed) in seeds.enumerate() {
        std::fs::write(folder.join(format!("seed{number}")), seed)?;
    }
    Ok(())
}
