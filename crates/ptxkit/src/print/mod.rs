//! `Display` for the tree: PTX printed from the nodes alone, without the source's comments or layout.

mod data;
mod declaration;
mod instruction;
mod module;

pub(crate) use instruction::{write_operands, write_unguarded};

use std::fmt::{self, Display};

/// Items parted by `, `.
fn commas<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        items
            .clone()
            .into_iter()
            .enumerate()
            .try_for_each(|(index, item)| write!(f, "{}{item}", if index > 0 { ", " } else { "" }))
    })
}

/// `value` between `before` and `after`, or nothing.
fn optional(
    before: &'static str,
    value: Option<impl Display>,
    after: &'static str,
) -> impl Display {
    fmt::from_fn(move |f| {
        value.as_ref().map_or(Ok(()), |value| write!(f, "{before}{value}{after}"))
    })
}
