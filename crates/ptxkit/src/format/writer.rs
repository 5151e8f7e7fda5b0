//! Copies tokens to the output, with the comments between them.
//!
//! Formatting twice changes nothing, because the output depends only on the tokens, on which comments
//! start a line and on where blank lines are, and it keeps all three.

use super::spacing::{Piece, Shape, has_blank};
use super::tidy::is_tidy;
use crate::lex::scan;
use crate::lex::token::{Token, TokenKind, token_from, tokens_from};
use crate::source::BOM;
use crate::{Source, Span};

const WIDTH: usize = 100;
/// Where a `//` comment after code starts.
const COMMENT_COLUMN: usize = 56;

/// What the layout wants before a token. Each number is a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    None,
    Blank,
    /// Blanks up to the column; at least one.
    PadTo(usize),
    /// A blank, or a new line if what follows does not fit.
    Fill(usize),
    /// A new line inside a statement.
    Line(usize),
    /// A new line that starts a statement.
    Statement(usize, BlankLines),
}

/// Which blank lines stand before a statement and among the comments above it. Several become one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlankLines {
    Kept,
    AtLeastOne,
    /// Kept, but not right after a `{`.
    NotFirst,
    /// Kept, but not right before a `}`.
    NotLast,
    Dropped,
}

/// All that must be put back to undo some output.
#[derive(Clone, Copy)]
struct Position {
    /// The end of the last token written, and the start and end of the next, in the source.
    last_end: usize,
    next_start: usize,
    next_end: usize,
    last: Shape,
    next: Shape,
    has_comments: bool,
    /// Where the current line starts in the output.
    line_start: usize,
}

pub(super) struct Writer<'s> {
    text: &'s str,
    bytes: &'s [u8],
    out: Vec<u8>,
    position: Position,
    /// The parts of the source that must each stay on one line, in order.
    unbroken: Vec<Span>,
    /// The blank of the last `Fill` in the output, and its column.
    fill: Option<(usize, usize)>,
    /// The column of comments on their own line, and of a token that a comment pushes to a new line.
    pub margin: usize,
}

fn is_comment(token: Token, bytes: &[u8]) -> bool {
    token.kind == TokenKind::Comment
        || (token.kind == TokenKind::Line && bytes[token.span.start()] == b'#')
}

fn count_line_feeds(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

impl<'s> Writer<'s> {
    pub fn new(source: &'s Source, unbroken: Vec<Span>) -> Self {
        let text = source.text().trim_end_matches('\0');
        let start = if text.starts_with(BOM) { BOM.len() } else { 0 };
        let nothing = Shape { piece: Piece::End, byte: 0 };
        let position = Position {
            last_end: start,
            next_start: start,
            next_end: start,
            last: nothing,
            next: nothing,
            has_comments: false,
            line_start: 0,
        };
        let out = Vec::with_capacity(text.len() + text.len() / 2);
        let mut writer =
            Self { text, bytes: source.bytes(), out, position, unbroken, fill: None, margin: 0 };
        writer.advance();
        writer
    }

    /// Writes the comments that are left.
    pub fn finish(mut self) -> Vec<u8> {
        self.margin = 0;
        self.put(Gap::Statement(0, BlankLines::NotLast));
        self.out
    }

    #[inline(always)]
    pub fn last(&self) -> Shape {
        self.position.last
    }

    #[inline(always)]
    pub fn next(&self) -> Shape {
        self.position.next
    }

    pub fn next_text(&self) -> &'s str {
        &self.text[self.position.next_start..self.position.next_end]
    }

    /// Whether the next token starts before this offset of the source.
    #[inline(always)]
    pub fn is_before(&self, offset: usize) -> bool {
        self.position.next_start < offset.min(self.text.len())
    }

    /// Whether the source has nothing between the last token and the next.
    pub fn next_touches_last(&self) -> bool {
        self.position.last_end == self.position.next_start
    }

    /// Makes one token of the next and the words that touch it, which is quicker than one by one.
    #[inline]
    pub fn take_in_modifiers(&mut self) {
        self.position.next_end = scan::mnemonic_end(self.text.as_bytes(), self.position.next_start);
    }

    /// Reads the next token as the start of an operand: a `-` after a mnemonic is a sign.
    #[inline]
    pub fn start_operands(&mut self) {
        if matches!(self.next().piece, Piece::Link) {
            self.position.next.piece = Piece::Prefix;
        }
    }

    pub fn column(&self) -> usize {
        self.out.len() - self.position.line_start
    }

    /// The gap that the next token has when it stays on the line.
    #[inline(always)]
    pub fn usual_gap(&self, among_operands: bool) -> Gap {
        if has_blank(self.last(), self.next(), among_operands) { Gap::Blank } else { Gap::None }
    }

    /// Writes all operands through the `;` that ends at `end`, if they need no change and fit from `column` on.
    #[inline(always)]
    pub fn try_copy_operands(&mut self, end: usize, column: usize) -> bool {
        let operands = &self.bytes[self.position.next_start..end];
        let fits = column.max(self.column() + 1) + operands.len() <= WIDTH;
        if !fits || self.position.has_comments || !is_tidy(operands) {
            return false;
        }
        self.pad_to(column);
        (self.position.next, self.position.next_end) =
            (Shape { piece: Piece::End, byte: b';' }, end);
        self.put(Gap::None);
        true
    }

    /// Writes the tokens before `end` if they fit on the current line. Otherwise it writes nothing.
    pub fn try_on_line(&mut self, end: usize, first: Gap, among_operands: bool) -> bool {
        self.break_if_long();
        let (position, len) = (self.position, self.out.len());
        let limit = position.line_start + WIDTH;
        let mut gap = first;
        while self.is_before(end) {
            self.put(gap);
            if self.out.len() > limit || self.position.line_start != position.line_start {
                self.position = position;
                self.out.truncate(len);
                return false;
            }
            gap = self.usual_gap(among_operands);
        }
        true
    }

    /// Writes the comments before the next token, the gap, and the token.
    pub fn put(&mut self, gap: Gap) {
        let gap = if !self.unbroken.is_empty() && gap != Gap::None && self.is_in_unbroken() {
            Gap::Blank
        } else {
            gap
        };
        match gap {
            _ if self.position.has_comments => self.put_comments(gap),
            Gap::None => {}
            Gap::Blank => self.out.push(b' '),
            _ => self.put_gap(gap),
        }
        match self.bytes[self.position.next_start..self.position.next_end] {
            [byte] => self.out.push(byte),
            ref token => self.out.extend_from_slice(token),
        }
        self.advance();
    }

    #[cold]
    fn is_in_unbroken(&self) -> bool {
        let at = self.position.next_start;
        self.unbroken
            .get(self.unbroken.partition_point(|it| it.end() <= at))
            .is_some_and(|it| it.start() < at)
    }

    #[inline(always)]
    fn advance(&mut self) {
        let position = &mut self.position;
        (position.last, position.last_end) = (position.next, position.next_end);
        position.has_comments = false;
        let mut at = position.last_end;
        while let Some(token) = token_from(self.text, at) {
            at = token.span.end();
            if is_comment(token, self.bytes) {
                position.has_comments = true;
                continue;
            }
            let mut text = &self.bytes[token.span.range()];
            if token.kind == TokenKind::Line {
                text = text.trim_ascii_end();
            }
            position.next =
                Shape { piece: position.last.piece.then(token.kind, text), byte: text[0] };
            position.next_start = token.span.start();
            position.next_end = position.next_start + text.len();
            return;
        }
        (position.next_start, position.next_end) = (self.text.len(), self.text.len());
        position.next = Shape { piece: Piece::End, byte: 0 };
    }

    #[inline]
    fn put_gap(&mut self, gap: Gap) {
        match gap {
            Gap::None => {}
            Gap::Blank => self.out.push(b' '),
            Gap::PadTo(column) => self.pad_to(column),
            Gap::Fill(column) => {
                self.break_if_long();
                self.fill = Some((self.out.len(), column));
                self.out.push(b' ');
            }
            Gap::Line(column) => self.new_line(column, false),
            Gap::Statement(column, blank_lines) => {
                let blanks = &self.bytes[self.position.last_end..self.position.next_start];
                let is_blank = blank_lines == BlankLines::AtLeastOne
                    || (blank_lines == BlankLines::Kept && count_line_feeds(blanks) > 1);
                self.new_line(column, is_blank);
            }
        }
    }

    #[inline(never)]
    fn put_comments(&mut self, gap: Gap) {
        use BlankLines::*;
        let blank_lines =
            if let Gap::Statement(_, blank_lines) = gap { blank_lines } else { Dropped };
        let (mut at, end, bytes) = (self.position.last_end, self.position.next_start, self.bytes);
        let mut owes_blank = blank_lines == AtLeastOne && !self.has_blank_line();
        let mut keeps_blank = !matches!(blank_lines, NotFirst | Dropped);
        let mut ends_line = false;
        self.break_if_long();
        for token in tokens_from(self.text, at).take_while(|token| token.span.start() < end) {
            let comment = &bytes[token.span.range()];
            let line_feeds = count_line_feeds(&bytes[at..token.span.start()]);
            let is_marker = token.kind == TokenKind::Line;
            ends_line = !comment.starts_with(b"/*");
            if line_feeds > 0 || is_marker || self.out.is_empty() {
                let is_blank = std::mem::take(&mut owes_blank) || (keeps_blank && line_feeds > 1);
                self.new_line(if is_marker { 0 } else { self.margin }, is_blank);
                keeps_blank = blank_lines != Dropped;
            } else {
                self.pad_to(if ends_line { COMMENT_COLUMN } else { 0 });
            }
            self.put_comment(comment);
            at = token.span.end();
        }
        let had_blank = count_line_feeds(&bytes[at..end]) > 1;
        match gap {
            Gap::Statement(column, _) | Gap::Line(column) => self.new_line(
                column,
                owes_blank || (keeps_blank && had_blank && blank_lines != NotLast),
            ),
            _ if ends_line => self.new_line(self.margin, false),
            _ if matches!(self.next().piece, Piece::Comma | Piece::End) => {}
            _ => self.out.push(b' '),
        }
    }

    /// Whether the source has a blank line among the comments before the next token.
    fn has_blank_line(&self) -> bool {
        let mut at = self.position.last_end;
        tokens_from(self.text, at)
            .take_while(|token| token.span.start() <= self.position.next_start)
            .any(|token| {
                let blanks = std::mem::replace(&mut at, token.span.end())..token.span.start();
                count_line_feeds(&self.bytes[blanks]) > 1
            })
    }

    fn put_comment(&mut self, comment: &[u8]) {
        for (index, line) in comment.split(|&byte| byte == b'\n').enumerate() {
            if index > 0 {
                self.out.push(b'\n');
                self.position.line_start = self.out.len();
            }
            self.out.extend_from_slice(line.trim_ascii_end());
        }
    }

    #[inline]
    fn pad_to(&mut self, column: usize) {
        self.out.resize((self.position.line_start + column).max(self.out.len() + 1), b' ');
    }

    #[inline]
    fn new_line(&mut self, column: usize, after_blank_line: bool) {
        self.break_if_long();
        if !self.out.is_empty() {
            self.out.push(b'\n');
            if after_blank_line {
                self.out.push(b'\n');
            }
        }
        self.position.line_start = self.out.len();
        self.out.resize(self.out.len() + column, b' ');
    }

    /// Turns the last `Fill` into a line break if what followed it has passed the width.
    #[inline]
    fn break_if_long(&mut self) {
        if let Some((blank, column)) = self.fill.take()
            && self.out.len() > self.position.line_start + WIDTH
        {
            self.out[blank] = b'\n';
            self.out.splice(blank + 1..blank + 1, std::iter::repeat_n(b' ', column));
            self.position.line_start = blank + 1;
        }
    }
}
