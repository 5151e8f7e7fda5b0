//! Text for people.

use std::io;
use std::time::Duration;

/// The search for the shortest diff is quadratic. After this long it settles for a longer one.
const DIFF_TIME: Duration = Duration::from_millis(200);

/// Text from the input or from a file name, with control characters escaped.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character.is_control() {
            true => shown.extend(character.escape_debug()),
            false => shown.push(character),
        }
    }
    shown
}

/// "1 file", "2 files".
pub fn plural(count: usize, noun: &str) -> String {
    match (count, noun.strip_suffix('y'), noun.ends_with('x')) {
        (1, ..) => format!("1 {noun}"),
        (_, Some(stem), _) => format!("{count} {stem}ies"),
        (_, _, true) => format!("{count} {noun}es"),
        _ => format!("{count} {noun}s"),
    }
}

/// The items with commas between them.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Writes a change to the file `name` as a unified diff.
pub fn write_diff(out: impl io::Write, name: &str, old: &[u8], new: &[u8]) -> io::Result<()> {
    let diff = similar::TextDiff::configure().timeout(DIFF_TIME).diff_lines(old, new);
    diff.unified_diff().header(&printable(name), &printable(name)).to_writer(out)
}
