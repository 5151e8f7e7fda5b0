//! Small pieces of messages.

use std::fmt::Display;

const MAX_QUOTED_CHARACTERS: usize = 120;
const MAX_LISTED: usize = 16;

/// Text from the input, shortened if long, and with control characters escaped.
pub(crate) fn printable(text: &str) -> String {
    let mut printable = String::new();
    let mut characters = text.chars();
    for character in characters.by_ref().take(MAX_QUOTED_CHARACTERS) {
        match character {
            ' '..='~' => printable.push(character),
            _ => printable.extend(character.escape_debug()),
        }
    }
    printable + if characters.next().is_some() { "…" } else { "" }
}

/// The same in backticks.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", printable(text))
}

/// The name of a variable or a function in backticks. A long one loses its middle, since mangled names
/// that belong together differ only at the end.
pub(crate) fn quote_name(name: &str) -> String {
    const HALF: usize = MAX_QUOTED_CHARACTERS / 2;
    if name.len() <= MAX_QUOTED_CHARACTERS {
        return quote(name);
    }
    let head = &name[..name.floor_char_boundary(HALF)];
    let tail = &name[name.ceil_char_boundary(name.len() - HALF)..];
    format!("`{}…{}`", printable(head), printable(tail))
}

/// "a", "a or b", "a, b or c".
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut texts = Vec::new();
    for item in items {
        texts.push(item.to_string());
    }
    join_with_or(texts)
}

fn join_with_or(mut items: Vec<String>) -> String {
    if items.len() > MAX_LISTED {
        let others = items.split_off(MAX_LISTED - 1).len();
        items.push(format!("{others} others"));
    }
    match items.split_last() {
        None => "nothing".to_owned(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} or {last}", rest.join(", ")),
    }
}

/// "1 operand", "2 operands".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The candidate that `typed` is most likely a misspelling of.
pub(crate) fn closest<T: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
) -> Option<T> {
    let mut closest: Option<(usize, T)> = None;
    for candidate in candidates {
        if let Some(distance) = slip_distance(typed, candidate.as_ref())
            && closest.as_ref().is_none_or(|(least, _)| distance < *least)
        {
            closest = Some((distance, candidate));
        }
    }
    closest.map(|(_, candidate)| candidate)
}

/// How many slips turn `meant` into `typed`, if they are few enough to be likely.
fn slip_distance(typed: &str, meant: &str) -> Option<usize> {
    let allowed = (typed.len() / 3).clamp(1, 3);
    if typed.len() > MAX_QUOTED_CHARACTERS
        || meant.len().abs_diff(typed.len()) > allowed
        || meant == typed
    {
        return None;
    }
    distance(&typed.to_ascii_lowercase(), &meant.to_ascii_lowercase())
        .filter(|&slips| slips <= allowed)
}

/// `None` if the two differ over a long stretch: the cost is quadratic, and mangled names are long.
fn distance(a: &str, b: &str) -> Option<usize> {
    const MAX_STRETCH: usize = 24;
    let start = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let (a, b) = (a.get(start..)?, b.get(start..)?);
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(|(a, b)| a == b).count();
    let (a, b) = (a.get(..a.len() - end)?, b.get(..b.len() - end)?);
    (a.len() <= MAX_STRETCH).then(|| strsim::osa_distance(a, b))
}
