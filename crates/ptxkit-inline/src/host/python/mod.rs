//! Python: finds the calls that take a template, and works out their strings.

mod call;
mod encoding;
mod file;
mod lexer;

use foldhash::HashMap;
use ptxkit::Span;

use self::call::{Call, Callee};
pub(super) use self::encoding::mask_trail_bytes;
use self::file::File;
use self::lexer::{Kind, Token};
use super::quoted;
use super::scan::{Outline, Scan};
use crate::statement::{Sink, Statement};

pub(super) fn scan(text: &str, sink: Sink<'_>) -> Scan {
    let mut scan = Scan::default();
    let tokens = lexer::tokens(text, &mut scan.comments);
    let file = File::new(text, &tokens);
    let mut aliases = HashMap::default();
    for (index, name) in tokens.iter().enumerate() {
        if name.kind == Kind::String {
            scan.unread.extend(
                quoted::statements(text, name.span).chain(calls_in_string(text, name.span)),
            );
        }
        let word = file.word(name);
        let Some(callee) = Callee::named(word).or_else(|| aliases.get(word).copied()) else {
            continue;
        };
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        match (without_module(before), after) {
            ([.., def], _) if matches!(file.word(def), "def" | "class") => {}
            (before, [open, rest @ ..]) if open.kind == Kind::Mark(b'(') => {
                let Some((arguments, [close, after @ ..])) =
                    open.reach.checked_sub(1).map(|length| rest.split_at(length))
                else {
                    scan.unread.push((name.span, "its `(` is never closed"));
                    continue;
                };
                let is_alone = before
                    .last()
                    .into_iter()
                    .chain(after.first())
                    .all(|it| it.kind == Kind::Newline);
                let reading = Call::new(&file, arguments).read(callee, name.span, is_alone);
                sink(Statement::new(name.span.to(close.span), reading));
            }
            (_, [keyword, alias, ..]) if file.word(keyword) == "as" => {
                aliases.insert(file.word(alias), callee);
            }
            ([.., alias, equals], [] | [Token { kind: Kind::Newline, .. }, ..])
                if equals.kind == Kind::Mark(b'=') =>
            {
                aliases.insert(file.word(alias), callee);
            }
            (outer, [next, ..]) if file.is_handed_on(outer, outer.len() < before.len(), next) => {
                scan.unread.push((name.span, "its function is handed on, and called elsewhere"))
            }
            _ => {}
        }
    }
    scan
}

pub(super) fn outline(text: &str) -> Outline {
    let mut comments = Vec::new();
    let tokens = lexer::tokens(text, &mut comments);
    let lines = tokens.split(|token| token.kind == Kind::Newline);
    let statements = lines.filter_map(|line| Some(line.first()?.span.to(line.last()?.span)));
    Outline { statements: statements.collect(), comments }
}

/// A generator may hold its kernel in a string, and so does a file whose encoding is not known.
fn calls_in_string(text: &str, literal: Span) -> impl Iterator<Item = (Span, &'static str)> {
    let written = &text[literal.range()];
    written.match_indices('(').filter_map(move |(at, _)| {
        let start =
            written[..at].trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_').len();
        let name = Span::new(literal.start() + start, literal.start() + at);
        Callee::named(&written[start..at]).map(|_| (name, quoted::REASON))
    })
}

/// The tokens before a name, less the `tl.` or the like that leads to it.
fn without_module(mut before: &[Token]) -> &[Token] {
    const MAX_PARTS: usize = 8;
    for _ in 0..MAX_PARTS {
        match before {
            [rest @ .., module, dot]
                if (module.kind, dot.kind) == (Kind::Word, Kind::Mark(b'.')) =>
            {
                before = rest
            }
            _ => break,
        }
    }
    before
}
