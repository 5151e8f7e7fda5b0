//! The text and the constants of a file, and the strings that its expressions stand for.

use std::cell::Cell;

use foldhash::HashMap;

use super::lexer::{self, Kind, Token, split};
use crate::limits::{MAX_DEPTH, MAX_TEMPLATE_BYTES, STEPS_PER_BYTE};
use crate::statement::HOLE;
use crate::text::MappedText;

pub(super) struct File<'t> {
    text: &'t str,
    /// The value of each name that is bound just once, and that by an assignment.
    constants: HashMap<&'t str, Option<&'t [Token]>>,
    pub steps: Cell<usize>,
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
    pub fn new(text: &'t str, tokens: &'t [Token]) -> Self {
        let steps = Cell::new(text.len() * STEPS_PER_BYTE + MAX_TEMPLATE_BYTES);
        Self { text, constants: constants(text, tokens), steps }
    }

    pub fn word(&self, token: &Token) -> &'t str {
        &self.text[token.span.range()]
    }

    pub fn has_outside_brackets(&self, tokens: &[Token], word: &str) -> bool {
        std::iter::successors(Some(0), |&at| Some(at + 1 + tokens.get(at)?.reach))
            .any(|at| tokens.get(at).is_some_and(|it| self.word(it) == word))
    }

    /// Whether a name between these tokens is a function used as a value. A bare one may be a variable.
    pub fn is_handed_on(&self, before: &[Token], has_module: bool, next: &Token) -> bool {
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
    pub fn string(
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
