//! Diagnostics in the terms of the source that a module was compiled from.

mod comments;
#[cfg(unix)]
mod compile;
mod files;
#[path = "../files/folder.rs"]
#[cfg_attr(not(unix), expect(dead_code))]
mod folder;
mod formats;
mod runs;

use self::folder::Folder;

const SOURCE: &str = include_str!("reverse.cu");
/// It has one race, between lines 2 and 8 of the source.
const PTX: &str = include_str!("reverse.ptx");
/// The array is too short, so a thread reads past its end.
const FAILING_RUN: &str = "run k.ptx zeros:s32:3";

fn folder(ptx: &str, source: &str) -> Folder {
    Folder::with(&[("k.ptx", ptx), ("reverse.cu", source)])
}

/// What `check` says of `k.ptx`, one line each.
fn concise(folder: &Folder) -> String {
    folder.run("check --format concise k.ptx").1
}
