//! Lays new code out like the code around it: on lines of its own if its neighbour has one, with the
//! same indentation and line ending.

use crate::build::require_name;
use crate::lex::scan;
use crate::lex::token::{TokenKind, tokens};
use crate::source::BOM;
use crate::syntax::{Function, Statement, StatementKind};
use crate::{Source, Span};

/// No more blanks than this are looked at, so that an edit costs the same wherever it is.
const MAX_BLANKS: usize = 256;
/// How many statements are looked at to find an indented one.
const MAX_NEIGHBOURS: usize = 8;

/// Text, and the span that it replaces.
pub(super) struct Placed {
    pub span: Span,
    pub text: String,
}

impl Placed {
    pub fn at(offset: usize, text: String) -> Self {
        Self { span: Span::new(offset, offset), text }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    /// Without trailing NULs.
    text: &'a str,
    /// Past any BOM.
    start: usize,
    ending: &'static str,
}

fn is_line_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r')
}

fn is_label(line: &str) -> bool {
    line.strip_suffix(':').is_some_and(|name| require_name(name).is_ok())
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a Source) -> Self {
        let text = source.text().trim_end_matches('\0');
        let is_crlf = text.find('\n').is_some_and(|feed| text[..feed].ends_with('\r'));
        let start = if text.starts_with(BOM) { BOM.len() } else { 0 };
        Self { text, start, ending: if is_crlf { "\r\n" } else { "\n" } }
    }

    pub fn before(self, statement: Statement<'_>, code: &str) -> Placed {
        let start = statement.span().start().max(self.start);
        let is_close = matches!(statement.kind(), StatementKind::Close);
        match self.indent_at(start) {
            Some(own) => {
                let like = statement.sibling(statement.index().wrapping_sub(usize::from(is_close)));
                Placed::at(
                    start - own.len(),
                    self.whole_lines(code, self.indent_near(like.unwrap_or(statement))),
                )
            }
            None => Placed::at(start, self.inline(code, "") + " "),
        }
    }

    pub fn after(self, statement: Statement<'_>, code: &str) -> Placed {
        let is_open = matches!(statement.kind(), StatementKind::Open);
        let like = statement.sibling(statement.index() + usize::from(is_open));
        self.after_offset(statement.span().end(), self.indent_near(like.unwrap_or(statement)), code)
    }

    pub fn instead_of(self, statement: Statement<'_>, code: &str) -> Placed {
        let span = statement.span();
        let span = Span::new(span.start().max(self.start), span.end().min(self.text.len()));
        Placed { span, text: self.inline(code, self.indent_near(statement)) }
    }

    /// Before all statements of a body.
    pub fn first_in(self, function: Function<'_>, code: &str) -> Placed {
        let indent = function.statements().next().map_or("    ", |first| self.indent_near(first));
        match function.body_span().filter(|_| !function.module().is_fragment) {
            Some(body) => self.after_offset(body.start() + 1, indent, code),
            None => self.first(code),
        }
    }

    /// After all statements of a body.
    pub fn last_in(self, function: Function<'_>, code: &str) -> Placed {
        let last = function.statements().next_back();
        let indent = last.map_or("    ", |last| self.indent_near(last));
        let body = function.body_span().filter(|_| !function.module().is_fragment);
        let Some(brace) = body
            .map(|body| body.end() - 1)
            .filter(|&at| self.text.as_bytes().get(at) == Some(&b'}'))
        else {
            return self.last(code);
        };
        match self.indent_at(brace) {
            Some(own) => Placed::at(brace - own.len(), self.whole_lines(code, indent)),
            None => Placed::at(brace, self.inline(code, indent) + " "),
        }
    }

    pub fn first(self, code: &str) -> Placed {
        Placed::at(self.start, self.whole_lines(code, ""))
    }

    /// At the end of the text, after a blank line.
    pub fn last(self, code: &str) -> Placed {
        let feeds = if self.text.ends_with('\n') { 1 } else { 2 };
        Placed::at(self.text.len(), self.ending.repeat(feeds) + &self.whole_lines(code, ""))
    }

    /// What separates a new item of a list from the item that starts at `offset`.
    pub fn separator_like(self, offset: usize) -> String {
        self.indent_at(offset)
            .map_or_else(|| ", ".to_owned(), |indent| format!(",{}{indent}", self.ending))
    }

    /// The whole lines of `span` if nothing else stands on them, or else `span`.
    pub fn with_its_line(self, span: Span) -> Span {
        let span = Span::new(span.start().max(self.start), span.end().min(self.text.len()));
        let end = self.blanks_end(span.end());
        match self.indent_at(span.start()) {
            Some(indent) if self.text[end..].starts_with('\n') => {
                Span::new(span.start() - indent.len(), end + 1)
            }
            _ => span,
        }
    }

    fn after_offset(self, offset: usize, indent: &str, code: &str) -> Placed {
        let offset = offset.min(self.text.len());
        let mut end = self.blanks_end(offset);
        if self.text[end..].starts_with("//") {
            end = scan::line_end(self.text.as_bytes(), end);
        }
        match self.text.as_bytes().get(end) {
            Some(b'\n') => Placed::at(end + 1, self.whole_lines(code, indent)),
            None => {
                Placed::at(end, format!("{}{indent}{}", self.ending, self.inline(code, indent)))
            }
            Some(_) => Placed::at(offset, format!(" {}", self.inline(code, indent))),
        }
    }

    fn blanks_end(self, offset: usize) -> usize {
        offset
            + self.text.as_bytes()[offset..]
                .iter()
                .take(MAX_BLANKS)
                .take_while(|byte| is_line_blank(byte))
                .count()
    }

    /// The blanks before `offset`, if nothing else precedes it on its line.
    fn indent_at(self, offset: usize) -> Option<&'a str> {
        let before = self.text.as_bytes().get(self.start..offset)?;
        let blanks =
            before.iter().rev().take(MAX_BLANKS).take_while(|byte| is_line_blank(byte)).count();
        matches!(before[..before.len() - blanks], [] | [.., b'\n'])
            .then(|| &self.text[offset - blanks..offset])
    }

    /// The indentation of a statement, or of one nearby if it is a label or does not start its line.
    fn indent_near(self, statement: Statement<'_>) -> &'a str {
        let index = statement.index();
        let indices = (index..index + MAX_NEIGHBOURS).chain((0..index).rev().take(MAX_NEIGHBOURS));
        indices
            .filter_map(|index| statement.sibling(index))
            .filter(|near| !matches!(near.kind(), StatementKind::Label(_)))
            .find_map(|near| self.indent_at(near.span().start()))
            .unwrap_or_default()
    }

    fn whole_lines(self, code: &str, indent: &str) -> String {
        let mut text = String::new();
        for line in split_lines(code) {
            let indent = if line.is_empty() || is_label(line) { "" } else { indent };
            text.extend([indent, line, self.ending]);
        }
        text
    }

    /// Code that starts in the middle of a line, and that other code may follow on its last.
    fn inline(self, code: &str, indent: &str) -> String {
        let lines = self.whole_lines(code, indent);
        let text = lines.trim_ascii();
        let last = text.contains(['/', '#', '@']).then(|| tokens(text).last()).flatten();
        let takes_its_line = last.is_some_and(|last| {
            last.kind == TokenKind::Line || text[last.span.range()].starts_with("//")
        });
        if takes_its_line { format!("{text}{}", self.ending) } else { text.to_owned() }
    }
}

/// A string may span lines, and must stay as it is.
fn split_lines(code: &str) -> Vec<&str> {
    let spans_lines = |token: crate::lex::token::Token| {
        token.kind == TokenKind::String && code[token.span.range()].contains('\n')
    };
    if code.contains('"') && tokens(code).any(spans_lines) {
        vec![code]
    } else {
        code.lines().collect()
    }
}
