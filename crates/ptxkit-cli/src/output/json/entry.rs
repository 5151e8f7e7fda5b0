//! The object of an entry in a binary.

use std::path::Path;

use ptxkit_driver::input::{self, Found};
use serde::Serialize;

use super::head::FORMAT_VERSION;
use super::object::object;

/// `output` is where it was written.
pub fn entry(found: &Found, output: Option<&Path>) -> impl Serialize {
    let entry = &found.entry;
    object! {
        "format_version": FORMAT_VERSION,
        "file": found.origin().file,
        "inner_file"?: found.origin().inner_file,
        "entry": found.number,
        "kind": entry.kind.to_string(),
        "target": &entry.target,
        "version": found.version(),
        "compression": entry.compression.to_string(),
        "size": entry.size,
        "stored_size": entry.stored_size,
        "offset": entry.offset,
        "member": &entry.member,
        "source": &entry.source,
        "in_data": entry.in_data,
        "output": output.map(input::name),
    }
}
