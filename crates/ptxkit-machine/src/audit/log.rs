//! Counts what was checked, and appends that to the file that `PTXKIT_AUDIT_LOG` names.
//!
//! False claims go there too, since a program may ignore the failure of a launch, or expect one.

use std::cell::Cell;
use std::fs::OpenOptions;
use std::io::Write;

/// What one comparison tests. Each covers the active lanes of a warp.
#[derive(Clone, Copy)]
pub enum Kind {
    Constant,
    Range,
    Affine,
    WithinWarp,
    AcrossWarps,
    AcrossGrid,
}

const NAMES: [&str; 6] =
    ["constant", "range", "affine", "within-warp", "across-warps", "across-grid"];

/// A host thread writes its own when it ends.
#[derive(Default)]
struct Counts([Cell<u64>; NAMES.len()]);

thread_local! {
    static COUNTS: Counts = Counts::default();
}

impl Drop for Counts {
    fn drop(&mut self) {
        let lines = NAMES.iter().zip(&self.0).map(|(name, it)| format!("{name} {}\n", it.get()));
        append(&lines.collect::<String>());
    }
}

pub fn count(kind: Kind) {
    COUNTS.with(|counts| counts.0[kind as usize].update(|count| count + 1));
}

#[cfg(test)]
pub fn counts() -> [u64; NAMES.len()] {
    COUNTS.with(|counts| counts.0.each_ref().map(Cell::get))
}

/// With one write, since many processes share the file. One that cannot be written shows as no counts.
pub fn append(text: &str) {
    if let Some(path) = std::env::var_os("PTXKIT_AUDIT_LOG") {
        let file = OpenOptions::new().create(true).append(true).open(path);
        _ = file.and_then(|mut file| file.write_all(text.as_bytes()));
    }
}
