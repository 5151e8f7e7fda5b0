//! Python: finds the calls that take a template, and works out their strings.

mod call;
mod encoding;
mod lexer;

use std::cell::Cell;

use foldhash::HashMap;
use ptxkit::Span;

use self::call::{Call, Callee};
pub(super) use self::encoding::mask_trail_bytes;
use self::lexer::{Kind, Token};
use super::{Scan, quoted};
use crate::limits::{MAX_DEPTH, MAX_TEMPLATE_BYTES, STEPS_PER_BYTE};
use crate::statement::{HOLE, Sink, Statement};
use crate::text::MappedText;

struct File<'t> {
    text: &'t str,
    /// The value of each name that is bound just once, and that by an assignment.
    constants: HashMap<&'t str, Option<&'t [Token]>>,
    steps: Cell<usize>,
}

pub(super) fn scan(text: &str, sink: Sink<'_>) -> Scan {
    let mut scan = Scan::default();
    let tokens = lexer::tokens(text, &mut scan.comments);
    let steps = Cell::new(text.len() * STEPS_PER_BYTE + MAX_TEMPLATE_BYTES);
    let file = File { text, constants: constants(text, &tokens), steps };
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

/// Splits at a mark that no bracket encloses.
fn split(mut tokens: &[Token], mark: u8) -> impl Iterator<Item = &[Token]> + Clone {
    std::iter::from_fn(move || {
        let mut end = tokens.first().map(|_| 0)?;
        while let Some(token) = tokens.get(end).filter(|token| token.kind != Kind::Mark(mark)) {
            end += 1 + token.reach;
        }
        let part = &tokens[..end.min(tokens.len())];
        tokens = tokens.get(end + 1..).unwrap_or_default();
        Some(part)
    })
}

fn constants<'t>(text: &'t str, tokens: &'t [Token]) -> HashMap<&'t str, Option<&'t [Token]>> {
    let (mut constants, word) = (HashMap::default(), |token: &Token| &text[token.span.range()]);
    for line in tokens.split(|token| token.kind == Kind::Newline) {
        let target = split(line, b'=').next().unwrap_or_default();
        let (bound, value) = match target {
            [first, ..]
                if matches!(word(first), "def" | "for" | "with" | "import" | "from" | "global") =>
            {
                (line, None)
            }
            _ if target.len() == line.len() => continue,
            [_] => (target, line.get(2..)),
            [_, colon, ..] if colon.kind == Kind::Mark(b':') => {
                (&target[..1], line.get(target.len() + 1..))
            }
            _ => (target, None),
        };
        for name in bound.iter().filter(|token| token.kind == Kind::Word) {
            constants.entry(word(name)).and_modify(|known| *known = None).or_insert(value);
        }
    }
    constants
}

impl<'t> File<'t> {
    fn word(&self, token: &Token) -> &'t str {
        &self.text[token.span.range()]
    }

    fn has_outside_brackets(&self, tokens: &[Token], word: &str) -> bool {
        std::iter::successors(Some(0), |&at| Some(at + 1 + tokens.get(at)?.reach))
            .any(|at| tokens.get(at).is_some_and(|it| self.word(it) == word))
    }

    /// Whether a name between these tokens is a function used as a value. A bare one may be a variable.
    fn is_handed_on(&self, before: &[Token], has_module: bool, next: &Token) -> bool {
        let mut words = before.iter().rev().map(|it| self.word(it));
        let is_value = match [words.next(), words.next()] {
            [Some("("), Some("partial")] => true,
            [Some("import"), _] => false,
            _ => has_module,
        };
        is_value
            && (next.kind == Kind::Newline
                || matches!(self.word(next), "," | ")" | "]" | "}" | "if" | "else" | "or"))
    }

    /// Adds the value of an expression, with a hole for each term of a sum that is not made of literals.
    fn string(
        &self,
        expression: &[Token],
        value: &mut MappedText,
        joints: &mut Vec<usize>,
        depth: usize,
    ) {
        let is_choice = split(expression, b'+').any(|term| self.has_outside_brackets(term, "if"));
        for term in split(expression, b'+').filter(|term| !term.is_empty()) {
            let length = term[term.len() - 1].span.end() - term[0].span.start();
            self.steps.set(self.steps.get().saturating_sub(length));
            match term {
                _ if is_choice || depth >= MAX_DEPTH || self.steps.get() == 0 => {
                    value.substitute(&HOLE.to_string(), term[0].span)
                }
                _ if term.iter().all(|token| token.kind == Kind::String) => {
                    for literal in term {
                        joints.extend((!value.text.is_empty()).then_some(value.text.len()));
                        lexer::add_value(self.text, literal.span, value);
                    }
                }
                [open, inner @ .., _]
                    if open.kind == Kind::Mark(b'(') && open.reach == inner.len() + 1 =>
                {
                    self.string(inner, value, joints, depth + 1)
                }
                [name] if let Some(Some(bound)) = self.constants.get(self.word(name)) => {
                    self.string(bound, value, joints, depth + 1)
                }
                _ => value.substitute(&HOLE.to_string(), term[0].span),
            }
        }
    }
}
