//! The pieces that the lexers of all the languages share.

use std::borrow::Cow;

/// Where the text starts, after any byte order mark.
pub(super) fn text_start(text: &str) -> usize {
    text.len() - text.trim_start_matches('\u{feff}').len()
}

#[inline]
pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// The end of the run of bytes from `start` on that `is_part` accepts.
#[inline]
pub(super) fn run_end(bytes: &[u8], start: usize, is_part: impl Fn(u8) -> bool) -> usize {
    start + bytes[start..].iter().take_while(|&&byte| is_part(byte)).count()
}

/// The end of the first `needle` from `start` on, or of the text.
pub(super) fn end_of(bytes: &[u8], start: usize, needle: &[u8]) -> usize {
    let found = memchr::memmem::find(&bytes[start.min(bytes.len())..], needle);
    found.map_or(bytes.len(), |at| start + at + needle.len())
}

/// If a backslash at `at` joins two lines, the start of the second. Compilers let blanks follow it.
pub(super) fn splice_end(bytes: &[u8], at: usize) -> Option<usize> {
    let is_blank = |byte| matches!(byte, b' ' | b'\t' | b'\r' | 0x0B | 0x0C);
    let end = (bytes.get(at) == Some(&b'\\')).then(|| run_end(bytes, at + 1, is_blank))?;
    (bytes.get(end) == Some(&b'\n')).then_some(end + 1)
}

/// The end of a literal whose content starts at `start`. One that may not span lines ends with its line.
pub(super) fn literal_end(
    bytes: &[u8],
    mut start: usize,
    quote: &[u8],
    spans_lines: bool,
) -> usize {
    while let Some(skipped) =
        bytes.get(start..).and_then(|rest| memchr::memchr3(quote[0], b'\\', b'\n', rest))
    {
        start += skipped;
        start += match &bytes[start..] {
            [b'\\', ..] => splice_end(bytes, start).map_or(2, |end| end - start),
            [b'\n', ..] if !spans_lines => return start,
            rest if rest.starts_with(quote) => return start + quote.len(),
            _ => 1,
        };
    }
    bytes.len()
}

/// The value of an integer literal of any of the languages, and its suffix.
pub(super) fn integer(text: &str) -> Option<(u64, String)> {
    let text = text.replace(['_', '\''], "").to_ascii_lowercase();
    let (digits, radix) = match text.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        Some(("0o", digits)) => (digits, 8),
        _ => (text.as_str(), if text.starts_with('0') { 8 } else { 10 }),
    };
    let (digits, suffix) =
        digits.split_at(digits.find(|c: char| !c.is_digit(radix)).unwrap_or(digits.len()));
    let value = u64::from_str_radix(digits, radix).ok()?;
    (suffix.is_empty() || suffix.starts_with(['u', 'l', 'i', 'z']))
        .then(|| (value, suffix.to_owned()))
}

/// Compilers take a CR alone for the end of a line. Every offset stays as it is.
pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let mut changed = Cow::Borrowed(text);
    for at in
        memchr::memchr_iter(b'\r', text.as_bytes()).filter(|at| !text[at + 1..].starts_with('\n'))
    {
        changed.to_mut().replace_range(at..=at, "\n");
    }
    changed
}
