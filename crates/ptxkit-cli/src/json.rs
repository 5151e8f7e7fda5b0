//! The JSON object of a whole module.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::input::Origin;
use crate::output::FORMAT_VERSION;

/// Each item is made as it is written, so that memory does not follow the size of the output.
pub struct List<'a>(RefCell<Box<dyn Iterator<Item = Value> + 'a>>);

impl<'a> List<'a> {
    pub fn new(items: impl Iterator<Item = Value> + 'a) -> Self {
        Self(RefCell::new(Box::new(items)))
    }
}

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

/// Writes one line: the version of the format, the origin, the `values` and the `lists`.
pub fn write_module(
    out: &mut impl Write,
    origin: &Origin,
    values: &[(&str, Value)],
    lists: &[(&str, List<'_>)],
) -> io::Result<()> {
    let mut head = json!({ "format_version": FORMAT_VERSION });
    origin.add_to(&mut head);
    let mut serializer = serde_json::Serializer::new(&mut *out);
    let mut object = serializer.serialize_map(None)?;
    let mut head = head.as_object().into_iter().flatten();
    head.try_for_each(|(key, value)| object.serialize_entry(key, value))?;
    values.iter().try_for_each(|(key, value)| object.serialize_entry(key, value))?;
    lists.iter().try_for_each(|(key, list)| object.serialize_entry(key, list))?;
    object.end()?;
    writeln!(out)
}
