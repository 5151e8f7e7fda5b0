//! Counts and lists in English.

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
