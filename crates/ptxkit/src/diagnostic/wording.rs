//! Small pieces of messages.

use std::fmt::Display;

const MAX_QUOTED_CHARACTERS: usize = 120;
const MAX_LISTED: usize = 16;

/// Text from the input in backticks: shortened if long, and with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    let mut quoted = String::from("`");
    let mut characters = text.chars();
    for character in characters.by_ref().take(MAX_QUOTED_CHARACTERS) {
        match character {
            ' '..='~' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    quoted + if characters.next().is_some() { "…`" } else { "`" }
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
        .map(|candidate| {
            (strsim::osa_distance(&lower, &candidate.as_ref().to_ascii_lowercase()), candidate)
        })
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
