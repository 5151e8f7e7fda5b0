//! The objects of `diff`.

use ptxkit::transform::{Change, DiffLine};
use ptxkit_driver::input::Origin;
use serde::Serialize;

use super::head::FORMAT_VERSION;
use super::info::{memory, registers};
use super::object::{List, Table, object};
use crate::analysis::function_stats::Facts;

/// One changed item. Each array has the old side and then the new.
pub fn change(
    change: &Change,
    origins: [&Origin; 2],
    facts: &[Option<Facts<'_, '_>>; 2],
) -> impl Serialize {
    let side = |index: usize, name: &Option<String>| {
        let (origin, facts) = (origins[index], facts[index].as_ref());
        let exists = name.is_some() || (change.old_name.is_none() && change.new_name.is_none());
        exists.then(|| {
            object! {
                "file": &origin.file,
                "inner_file"?: origin.inner_file.as_ref(),
                "entry"?: origin.entry,
                "name": name.clone(),
                "instructions"?: facts.map(|it| it.instructions),
                "mix"?: facts.map(|it| Table(it.mix().into_iter())),
                "registers"?: facts.map(|it| {
                    object! { "declared": registers(it.declared), "peak": registers(it.peak) }
                }),
                "memory"?: facts.map(|it| memory(it.memory)),
            }
        })
    };
    object! {
        "format_version": FORMAT_VERSION,
        "kind": change.kind.as_str(),
        "old": side(0, &change.old_name),
        "new": side(1, &change.new_name),
        "hunks": List(change.hunks.iter().map(|hunk| List(hunk.iter().map(line)))),
    }
}

fn line(line: &DiffLine) -> impl Serialize {
    object! { "old_line": line.old_line, "new_line": line.new_line, "text": &line.text }
}
