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

/// "a", "a or b", "a, b or c".
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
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
    if typed.len() > MAX_QUOTED_CHARACTERS {
        return None;
    }
    let allowed = (typed.len() / 3).clamp(1, 3);
    let lower = typed.to_ascii_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| candidate.as_ref() != typed)
        .filter(|candidate| candidate.as_ref().len().abs_diff(typed.len()) <= allowed)
        .filter_map(|candidate| {
            Some((distance(&lower, &candidate.as_ref().to_ascii_lowercase())?, candidate))
        })
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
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
