//! Where each kind of token ends. The parser and [`crate::token`] share these rules.

const BLANK: u8 = 1;
const LETTER: u8 = 2;
const DIGIT: u8 = 4;
/// A character that can continue a name.
const FOLLOW: u8 = 8;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b' ' | b'\t' | b'\r' | b'\n' | 0x0C | 0x1A => BLANK,
            b'a'..=b'z' | b'A'..=b'Z' => LETTER | FOLLOW,
            b'0'..=b'9' => DIGIT | FOLLOW,
            b'_' | b'$' => FOLLOW,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// 0 past the end.
#[inline(always)]
pub(crate) fn byte_at(bytes: &[u8], at: usize) -> u8 {
    bytes.get(at).copied().unwrap_or(0)
}

#[inline(always)]
fn is(class: u8, byte: u8) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

#[inline(always)]
fn run_end(class: u8, bytes: &[u8], mut at: usize) -> usize {
    while is(class, byte_at(bytes, at)) {
        at += 1;
    }
    at
}

#[inline(always)]
pub(crate) fn is_blank(byte: u8) -> bool {
    is(BLANK, byte)
}

#[inline(always)]
pub(crate) fn continues_name(byte: u8) -> bool {
    is(FOLLOW, byte)
}

#[inline(always)]
pub(crate) fn blanks_end(bytes: &[u8], at: usize) -> usize {
    run_end(BLANK, bytes, at)
}

#[inline(always)]
pub(crate) fn starts_name(bytes: &[u8], at: usize) -> bool {
    match byte_at(bytes, at) {
        b'%' | b'_' | b'$' => is(FOLLOW, byte_at(bytes, at + 1)),
        byte => is(LETTER, byte),
    }
}

/// Mangled names run to hundreds of bytes, so it tests whole chunks, in a way that compiles to vector code.
#[inline]
pub(crate) fn name_end(bytes: &[u8], start: usize) -> usize {
    let follows = |byte: u8| {
        ((byte | 0x20).wrapping_sub(b'a') < 26)
            | (byte.wrapping_sub(b'0') < 10)
            | (byte == b'_')
            | (byte == b'$')
    };
    let mut at = start + 1;
    while let Some(chunk) = bytes.get(at..).and_then(<[u8]>::first_chunk::<16>) {
        let stops = u128::from_le_bytes(chunk.map(|byte| if follows(byte) { 0 } else { u8::MAX }));
        if stops != 0 {
            return at + stops.trailing_zeros() as usize / 8;
        }
        at += chunk.len();
    }
    run_end(FOLLOW, bytes, at)
}

#[inline]
pub(crate) fn starts_word(bytes: &[u8], at: usize) -> bool {
    byte_at(bytes, at) == b'.' && is(FOLLOW, byte_at(bytes, at + 1)) && !starts_number(bytes, at)
}

/// A word may have `::` parts, and after one a `:` before a digit, as in `.sp::2:4`.
#[inline]
pub(crate) fn word_end(bytes: &[u8], start: usize) -> usize {
    let mut end = run_end(FOLLOW, bytes, start + 1);
    let mut has_parts = false;
    while byte_at(bytes, end) == b':' {
        let next = byte_at(bytes, end + 1);
        if next == b':' && is(FOLLOW, byte_at(bytes, end + 2)) {
            has_parts = true;
            end = run_end(FOLLOW, bytes, end + 2);
        } else if has_parts && is(DIGIT, next) {
            end = run_end(FOLLOW, bytes, end + 1);
        } else {
            break;
        }
    }
    end
}

/// The end of a name and of the words that follow it without a gap.
#[inline]
pub(crate) fn mnemonic_end(bytes: &[u8], start: usize) -> usize {
    let mut end = name_end(bytes, start);
    while byte_at(bytes, end) == b'.' && is(FOLLOW, byte_at(bytes, end + 1)) {
        end = word_end(bytes, end);
    }
    end
}

/// `.5` and `.5e3` are numbers, but `.1d` is a word.
#[inline]
pub(crate) fn starts_number(bytes: &[u8], at: usize) -> bool {
    match byte_at(bytes, at) {
        b'.' if is(DIGIT, byte_at(bytes, at + 1)) => {
            !is(FOLLOW, byte_at(bytes, decimal_end(bytes, at)))
        }
        byte => is(DIGIT, byte),
    }
}

fn decimal_end(bytes: &[u8], start: usize) -> usize {
    let mut end = run_end(DIGIT, bytes, start);
    if byte_at(bytes, end) == b'.' {
        end = run_end(DIGIT, bytes, end + 1);
    }
    if byte_at(bytes, end) | 0x20 == b'e' {
        let digits = end + 1 + usize::from(matches!(byte_at(bytes, end + 1), b'+' | b'-'));
        if is(DIGIT, byte_at(bytes, digits)) {
            end = run_end(DIGIT, bytes, digits);
        }
    }
    end
}

/// Takes in any letters that follow, so that `1.0f` is one bad literal and not two tokens.
#[inline]
pub(crate) fn number_end(bytes: &[u8], start: usize) -> usize {
    run_end(FOLLOW, bytes, decimal_end(bytes, start))
}

/// Strings have no escapes, and may span lines.
pub(crate) fn string_end(bytes: &[u8], start: usize) -> Option<usize> {
    memchr::memchr(b'"', &bytes[start + 1..]).map(|len| start + len + 2)
}

/// Before the line feed.
#[inline]
pub(crate) fn line_end(bytes: &[u8], start: usize) -> usize {
    memchr::memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |len| start + len)
}

pub(crate) fn block_comment_end(bytes: &[u8], start: usize) -> Option<usize> {
    let body = &bytes[start + 2..];
    memchr::memchr_iter(b'*', body)
        .find(|&star| byte_at(body, star + 1) == b'/')
        .map(|star| start + star + 4)
}

/// The end of `#line N "file"` or `# N "file"`, with any numbers after it; `None` for any other `#` line.
pub(crate) fn line_marker_end(bytes: &[u8], start: usize) -> Option<usize> {
    let end = line_end(bytes, start);
    let line = bytes[start + 1..end].trim_ascii_start();
    let line = line.strip_prefix(b"line").unwrap_or(line).trim_ascii_start();
    let digits = run_end(DIGIT, line, 0);
    let name = line[digits..].split_first().filter(|(byte, _)| is_blank(**byte))?.1;
    let name = name.trim_ascii_start().strip_prefix(b"\"")?;
    let after_name = &name[memchr::memchr(b'"', name)? + 1..];
    (digits > 0 && end < bytes.len() && after_name.iter().all(|&byte| is(DIGIT | BLANK, byte)))
        .then_some(end)
}

/// Splits `%r12` into `%r` and 12, before all its trailing digits. `None` if it has none, or too many.
#[inline]
pub(crate) fn split_index(name: &[u8]) -> Option<(&[u8], u32)> {
    let stem = name.iter().rposition(|byte| !byte.is_ascii_digit())? + 1;
    let (stem, digits) = name.split_at(stem);
    let index = digits
        .iter()
        .try_fold(0_u32, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))?;
    (!digits.is_empty()).then_some((stem, index))
}

/// The offset just past the `}` that matches the `{` at `start`, found without parsing.
pub(crate) fn scope_end(bytes: &[u8], start: usize) -> Option<usize> {
    let find_quote =
        |from: usize| memchr::memchr(b'"', &bytes[from..]).map_or(bytes.len(), |len| from + len);
    let (mut at, mut depth) = (start, 0_usize);
    loop {
        let found = at + memchr::memchr3(b'{', b'}', b'/', bytes.get(at..)?)?;
        if memchr::memchr(b'"', &bytes[at..found]).is_some() {
            let mut quote = find_quote(at);
            while quote < found {
                at = string_end(bytes, quote)?;
                quote =
                    memchr::memchr(b'"', &bytes[at..found.max(at)]).map_or(found, |len| at + len);
            }
            if at > found {
                continue;
            }
        }
        at = match (bytes[found], byte_at(bytes, found + 1)) {
            (b'/', b'/') => line_end(bytes, found),
            (b'/', b'*') => block_comment_end(bytes, found)?,
            (b'}', _) if depth <= 1 => return Some(found + 1),
            (byte, _) => {
                depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
                found + 1
            }
        };
    }
}
