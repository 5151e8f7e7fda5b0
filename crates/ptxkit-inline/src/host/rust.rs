//! Rust: `asm!` for nvptx64.

use foldhash::HashSet;
use ptxkit::Span;

use super::language::Language;
use super::lexing::{end_of, integer, is_name_byte, literal_end, run_end, text_start};
use super::scan::{Outline, Scan, note_comment, statements};
use super::{escapes, quoted};
use crate::limits::MAX_TEMPLATE_BYTES;
use crate::statement::{Asm, Dialect, HOLE, Operand, Reading, Sink, Statement};
use crate::text::MappedText;

/// A word, a literal or one mark.
#[derive(Clone, Copy)]
struct Token<'t> {
    text: &'t str,
    span: Span,
}

pub(super) fn scan(text: &str, sink: Sink<'_>) -> Scan {
    let (mut comments, mut unread, aliases) = (Vec::new(), Vec::new(), aliases(text));
    let (mut tokens, mut last) = (tokens(text, &mut comments), [None::<Token<'_>>; 2]);
    while let Some(token) = tokens.next() {
        if token.text.ends_with(['"', '#']) {
            unread.extend(quoted::statements(text, token.span));
        } else if let [Some(keyword), Some(Token { text: "!", .. })] = last
            && (matches!(keyword.text, "asm" | "global_asm" | "naked_asm")
                || aliases.contains(keyword.text))
            && "([{".contains(token.text)
        {
            if matches!(keyword.text, "global_asm" | "naked_asm") {
                unread.push((keyword.span, "it stands outside any function's body"));
                last = [None; 2];
                continue;
            }
            let (arguments, end) = arguments(&mut tokens);
            sink(Statement::new(
                keyword.span.to(end.unwrap_or(token.span)),
                end.ok_or("its bracket is never closed")
                    .and_then(|_| read(text, keyword.span, &arguments)),
            ));
        }
        last = [last[1], Some(token)];
    }
    drop(tokens);
    Scan { comments, unread }
}

pub(super) fn outline(text: &str) -> Outline {
    let mut comments = Vec::new();
    let tokens =
        tokens(text, &mut comments).map(|it| (it.span, matches!(it.text, ";" | "{" | "}")));
    Outline { statements: statements(tokens), comments }
}

/// The names that `use core::arch::asm as name` gives, wherever in the file that stands.
fn aliases(text: &str) -> HashSet<&str> {
    let (mut found, mut last) = (HashSet::default(), [""; 2]);
    for token in tokens(text, &mut Vec::new()) {
        found.extend((last == ["asm", "as"]).then_some(token.text));
        last = [last[1], token.text];
    }
    found
}

fn tokens<'t>(text: &'t str, comments: &mut Vec<Span>) -> impl Iterator<Item = Token<'t>> {
    let (bytes, mut at) = (text.as_bytes(), text_start(text));
    std::iter::from_fn(move || {
        loop {
            let start = run_end(bytes, at, |it| it.is_ascii_whitespace());
            let word_end = run_end(bytes, start, is_name_byte);
            let is_raw = matches!(&bytes[start..word_end], b"r" | b"br" | b"cr");
            let quote = if is_raw { run_end(bytes, word_end, |it| it == b'#') } else { start };
            at = match bytes[start..] {
                [] => return None,
                _ if is_raw && bytes.get(quote) == Some(&b'"') => {
                    end_of(bytes, quote + 1, &[b"\"", &bytes[word_end..quote]].concat())
                }
                _ if word_end > start => word_end,
                [b'"', ..] => literal_end(bytes, start + 1, b"\"", true),
                // Any other quote starts a lifetime.
                [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] => {
                    literal_end(bytes, start + 1, b"'", false)
                }
                [b'/', b'/', ..] => run_end(bytes, start, |it| it != b'\n'),
                [b'/', b'*', ..] => block_comment_end(bytes, start),
                _ => start + 1,
            };
            let span = Span::new(start, at);
            match bytes[start..at] {
                [b'/', _, ..] => note_comment(comments, text, span),
                _ => return Some(Token { text: &text[span.range()], span }),
            }
        }
    })
}

fn block_comment_end(bytes: &[u8], mut at: usize) -> usize {
    let mut depth = 0_usize;
    loop {
        (depth, at) = match bytes[at..] {
            [] => return at,
            [b'*', b'/', ..] if depth == 1 => return at + 2,
            [b'*', b'/', ..] => (depth - 1, at + 2),
            [b'/', b'*', ..] => (depth + 1, at + 2),
            _ => (depth, at + 1),
        };
    }
}

/// The tokens of each argument, and the closing bracket.
fn arguments<'t>(
    tokens: &mut impl Iterator<Item = Token<'t>>,
) -> (Vec<Vec<Token<'t>>>, Option<Span>) {
    let (mut all, mut current, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    for token in tokens {
        let closes = ")]}".contains(token.text);
        if depth == 0 && (closes || token.text == ",") {
            all.extend((!current.is_empty()).then(|| std::mem::take(&mut current)));
            if closes {
                return (all, Some(token.span));
            }
        } else {
            depth = depth + usize::from("([{".contains(token.text)) - usize::from(closes);
            current.push(token);
        }
    }
    (all, None)
}

fn read(text: &str, keyword: Span, arguments: &[Vec<Token<'_>>]) -> Result<Reading, &'static str> {
    let mut asm = Asm { is_volatile: true, has_memory_clobber: true, ..Asm::new(Dialect::Rust) };
    let (mut template, mut parts) = (MappedText::default(), vec![keyword]);
    for argument in arguments {
        let words: Vec<&str> = argument.iter().map(|token| token.text).collect();
        let (name, rest) = match words[..] {
            [name, "=", ref rest @ ..] | ["r", "#", name, "=", ref rest @ ..] => {
                (Some(name.to_owned()), rest)
            }
            _ => (None, &words[..]),
        };
        let (constraint, value) = match rest {
            [direction @ ("in" | "out" | "lateout" | "inout" | "inlateout"), "(", class, ..] => {
                let (_, letter) = [("reg16", "h"), ("reg32", "r"), ("reg64", "l")]
                    .into_iter()
                    .find(|(known, _)| known == class)
                    .unwrap_or(("", class));
                asm.is_device_code |= letter != *class;
                let sign = if *direction == "in" {
                    ""
                } else if direction.starts_with("in") {
                    "+"
                } else {
                    "="
                };
                (format!("{sign}{letter}"), None)
            }
            ["const", number] => ("n".to_owned(), integer(number).map(|(value, _)| value as i64)),
            ["const" | "sym", ..] => ("n".to_owned(), None),
            ["options" | "clobber_abi", ..] => {
                asm.is_volatile &= !rest.contains(&"pure");
                asm.has_memory_clobber &= !rest.contains(&"nomem") && !rest.contains(&"readonly");
                if rest.contains(&"raw") {
                    return Err("it is `raw`");
                }
                continue;
            }
            _ => {
                asm.has_unknown_operands |= !add_line(text, argument, &mut template);
                continue;
            }
        };
        if !asm.has_unknown_operands {
            asm.operands.push(Operand {
                is_output: constraint.starts_with(['=', '+']),
                constraint,
                value,
                name,
            });
            parts.push(argument[0].span.to(argument[argument.len() - 1].span));
        }
    }
    if template.text.len() > MAX_TEMPLATE_BYTES {
        return Err("its template is longer than the limit");
    }
    Ok(Reading::new(asm, template, parts))
}

/// Adds a literal, or a `concat!` of them, as one line. Returns whether the argument was that.
fn add_line(text: &str, argument: &[Token<'_>], template: &mut MappedText) -> bool {
    let (pieces, is_line) = match argument {
        [Token { text: "concat", .. }, _, _, inner @ .., _] => {
            (inner.split(|token| token.text == ",").collect(), true)
        }
        _ => (vec![argument], matches!(argument, [only] if only.text.ends_with(['"', '#']))),
    };
    for piece in pieces {
        match piece {
            [] => {}
            [literal]
                if let Some((start, end)) = literal
                    .text
                    .find('"')
                    .zip(literal.text.rfind('"'))
                    .filter(|(start, end)| start < end) =>
            {
                let content =
                    Span::new(literal.span.start() + start + 1, literal.span.start() + end);
                match start {
                    0 => escapes::unescape(text, content, Language::Rust, template),
                    _ => template.copy(&text[content.range()], content.start()),
                }
            }
            [first, ..] => template.substitute(&HOLE.to_string(), first.span),
        }
    }
    template.substitute("\n", argument[argument.len() - 1].span);
    is_line
}
