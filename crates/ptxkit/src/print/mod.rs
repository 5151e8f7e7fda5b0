//! `Display` for the tree: PTX printed from the nodes alone, without the source's comments or layout.

mod data;
mod declaration;
mod instruction;
mod module;

pub(crate) use instruction::{write_operands, write_unguarded};

use std::fmt::{self, Display};

/// Items separated by `, `.
fn commas<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        let mut before = "";
        for item in items.clone() {
            write_between(f, std::mem::replace(&mut before, ", "), &item, "")?;
        }
        Ok(())
    })
}

/// `value` between `before` and `after`, or nothing.
fn optional(
    before: &'static str,
    value: Option<impl Display>,
    after: &'static str,
) -> impl Display {
    fmt::from_fn(move |f| {
        value.as_ref().map_or(Ok(()), |value| write_between(f, before, value, after))
    })
}

fn write_between(
    f: &mut fmt::Formatter<'_>,
    before: &str,
    value: &dyn Display,
    after: &str,
) -> fmt::Result {
    f.write_str(before)?;
    write!(f, "{value}")?;
    f.write_str(after)
}
