//! What is being written at the cursor. The statement is usually broken, so this reads its tokens.

use ptxkit::syntax::{Function, StatementKind};
use ptxkit::token::{Token, TokenKind, tokens};

use crate::document::is_in_word;

/// Each has the offset where the word at the cursor starts.
pub enum Context {
    Mnemonic(usize),
    Guard(usize),
    Operand(usize),
}

impl Context {
    /// `None` in a comment, a string, a number, a declaration or a directive.
    pub fn at(text: &str, function: Function<'_>, cursor: usize) -> Option<Self> {
        let from = statement_start(function, cursor)?;
        let written = &text[from..cursor];
        let is_open = |token: Token| {
            let start = &written[token.span.range()];
            token.span.end() == written.len()
                && (start.starts_with("//")
                    || start.starts_with('#')
                    || is_unterminated(token, start))
        };
        if tokens(written).last().is_some_and(is_open) {
            return None;
        }
        let before = written.trim_end_matches(is_in_word);
        let start = from + before.len();
        if text[start..cursor].starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            return None;
        }
        match last_statement(before)[..] {
            [] | ["@", "!", _] => Some(Self::Mnemonic(start)),
            ["@"] | ["@", "!"] => Some(Self::Guard(start)),
            ["@", _] => Some(Self::Mnemonic(start)),
            [first, ..] if first.starts_with('.') => None,
            _ => Some(Self::Operand(start)),
        }
    }
}

fn is_unterminated(token: Token, text: &str) -> bool {
    token.kind == TokenKind::Invalid && text.starts_with(['/', '"'])
}

/// Where the last statement before the cursor starts, or ends if it has no need of a `;`.
fn statement_start(function: Function<'_>, cursor: usize) -> Option<usize> {
    let before = function.statements().take_while(|statement| statement.span().start() < cursor);
    let Some(last) = before.last() else { return Some(function.body_span()?.start() + 1) };
    match last.kind() {
        StatementKind::Instruction(_) | StatementKind::Variables(_) | StatementKind::Invalid(_) => {
            Some(last.span().start())
        }
        _ => Some(last.span().end()).filter(|&end| end <= cursor),
    }
}

/// The tokens after the last `;`. A line that could be a whole statement is taken to lack only that.
fn last_statement(text: &str) -> Vec<&str> {
    let (mut words, mut end) = (Vec::<&str>::new(), 0);
    let is_over = |words: &[&str], gap: &str| {
        let awaits_more = |last: &&str| last.ends_with([',', '(', '{', '[', '|', '+']);
        gap.contains('\n') && !words.last().is_some_and(awaits_more)
    };
    for token in tokens(text).filter(|token| token.kind != TokenKind::Comment) {
        let word = &text[token.span.range()];
        if word == ";" || is_over(&words, &text[end..token.span.start()]) {
            words.clear();
        }
        words.extend((word != ";").then_some(word));
        end = token.span.end();
    }
    if is_over(&words, &text[end..]) { Vec::new() } else { words }
}
