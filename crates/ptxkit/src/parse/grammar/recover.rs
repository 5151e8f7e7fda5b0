//! Finding the next statement after a syntax error.

use super::top::TOP_LEVEL_WORDS;
use crate::lex::token::{Token, TokenKind, tokens_from};
use crate::parse::builder::TreeBuilder;
use crate::syntax::store::Tag;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::parse) enum Level {
    Top,
    Body,
}

const FUNCTION_WORDS: [&str; 5] = [".entry", ".func", ".visible", ".weak", ".extern"];

/// Directives that end with their line, and not with a `;`.
const LINE_DIRECTIVES: [&str; 5] = [".loc", ".file", ".version", ".target", ".address_size"];

/// Whether a statement can start with this dotted word.
pub(in crate::parse) fn is_statement_word(word: &str) -> bool {
    TOP_LEVEL_WORDS.contains(&word)
        || super::body::BODY_WORDS.contains(&word)
        || matches!(word, ".loc_intermediate" | ".sreg" | ".tex")
}

/// Whether the `}` at `at` ends a scope, and not a vector whose `{` is missing.
pub(in crate::parse) fn closes_scope(text: &str, at: usize) -> bool {
    let rest = text[at + 1..].trim_start_matches([' ', '\t']);
    let ends_operand =
        text[..at].ends_with(|last: char| last == '_' || last.is_ascii_alphanumeric());
    !(rest.starts_with([',', ']']) || (ends_operand && rest.starts_with(';')))
}

/// What can only be in a body stands at the top level when a brace is missing or extra. The rest of that
/// body is then skipped, up to a function or to a directive that starts its line.
fn stray_body_end(text: &str, start: usize, failed_at: usize) -> Option<usize> {
    let mut tokens = tokens_from(text, start).filter(|token| token.kind != TokenKind::Comment);
    let first = tokens.next()?;
    let word = &text[first.span.range()];
    let lacks_dot = TOP_LEVEL_WORDS.iter().any(|known| known[1..] == *word);
    if lacks_dot || !(first.kind == TokenKind::Name || matches!(word, "@" | "{" | ".loc")) {
        return None;
    }
    let is_in_body = |token: &Token| {
        let word = &text[token.span.range()];
        let starts_line = text[..token.span.start()].ends_with('\n');
        token.span.start() < failed_at
            || !(FUNCTION_WORDS.contains(&word) || (starts_line && TOP_LEVEL_WORDS.contains(&word)))
    };
    Some(tokens.take_while(is_in_body).last().unwrap_or(first).span.end())
}

impl TreeBuilder<'_, '_> {
    /// Skips the rest of the statement that began at `start`, and stores it as invalid. It always moves on.
    #[cold]
    pub fn recover(&mut self, start: usize, first_node: usize, level: Level) {
        let failed_at = self.cursor.last_end();
        let stray_end = if level == Level::Top {
            stray_body_end(self.cursor.text, start, failed_at)
        } else {
            None
        };
        self.cursor.at = stray_end.unwrap_or_else(|| self.statement_end(start, failed_at, level));
        self.push_invalid(start, first_node);
    }

    pub fn push_invalid(&mut self, start: usize, first_node: usize) {
        // The nodes stay, since a chain of uses that await a label may run through them.
        self.push_statement(start, first_node, Tag::Invalid, 0);
        let span = self.cursor.span_from(start);
        self.cursor.faults.damaged.push(span);
    }

    /// It ends no earlier than `failed_at`, so that no text is parsed twice.
    fn statement_end(&self, start: usize, failed_at: usize, level: Level) -> usize {
        let text = self.cursor.text;
        let (mut end, mut depth, mut ends_with_line) = (start, 0_usize, false);
        for token in tokens_from(text, start).filter(|token| token.kind != TokenKind::Comment) {
            let found = &text[token.span.range()];
            if end == start {
                ends_with_line = token.kind == TokenKind::Line || LINE_DIRECTIVES.contains(&found);
            } else if token.span.start() >= failed_at {
                let is_new_line = text[end..token.span.start()].contains('\n');
                let starts_statement = ends_with_line
                    || (level == Level::Top && depth == 0 && TOP_LEVEL_WORDS.contains(&found));
                if (is_new_line && starts_statement)
                    || (found == "}"
                        && depth == 0
                        && level == Level::Body
                        && closes_scope(text, token.span.start()))
                {
                    break;
                }
            }
            end = token.span.end();
            match found {
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                ";" if end >= failed_at && (depth == 0 || level == Level::Body) => break,
                _ => {}
            }
        }
        end.max(failed_at)
    }

    /// Skips what is left of a bad signature, up to its body or past its `;`. Returns whether a body follows.
    pub fn skip_signature(&mut self) -> bool {
        let text = self.cursor.text;
        for token in tokens_from(text, self.cursor.at) {
            match &text[token.span.range()] {
                found if found == "{" || FUNCTION_WORDS.contains(&found) => {
                    self.cursor.peek();
                    return found == "{";
                }
                ";" => {
                    self.cursor.at = token.span.end();
                    // A `;` between parameters is a slip for `,`.
                    if !matches!(self.cursor.word(), ".param" | ".reg")
                        && self.cursor.peek() != b')'
                    {
                        return false;
                    }
                }
                _ => self.cursor.at = token.span.end(),
            }
        }
        false
    }
}
