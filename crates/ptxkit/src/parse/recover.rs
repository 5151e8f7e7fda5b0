//! Finding the next statement after a syntax error.

use super::top::TOP_LEVEL_WORDS;
use super::unit::UnitParser;
use crate::syntax::store::Tag;
use crate::token::{TokenKind, tokens_from};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Level {
    Top,
    Body,
}

/// Directives that end with their line, and not with a `;`.
const LINE_DIRECTIVES: [&str; 5] = [".loc", ".file", ".version", ".target", ".address_size"];

impl UnitParser<'_, '_> {
    /// Skips the rest of the statement that began at `start`, and stores it as invalid. It always moves on.
    #[cold]
    pub fn recover(&mut self, start: usize, first_node: usize, level: Level) {
        self.cursor.at = self.statement_end(start, self.cursor.last_end(), level);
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
                    || (found == "}" && depth == 0 && level == Level::Body)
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
                found @ ("{" | ".entry" | ".func" | ".visible" | ".weak" | ".extern") => {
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
