//! The version of the formats, and the file that an object is about.

use ptxkit_driver::input::Origin;

use super::object::{Keys, Object, object};

/// The `format_version` of every object that a command prints.
pub const FORMAT_VERSION: u32 = 1;

/// The keys that every object of a command starts with.
pub fn head(origin: &Origin) -> Object<impl Keys> {
    object! { "format_version": FORMAT_VERSION, "file": &origin.file, "inner_file"?: origin.inner_file.as_ref(), "entry"?: origin.entry }
}
