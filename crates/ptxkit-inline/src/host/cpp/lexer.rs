//! The preprocessing tokens of C++.

use std::rc::Rc;

use ptxkit::Span;

use crate::host::escapes;
use crate::host::language::Language;
use crate::host::lexing::{end_of, is_name_byte, literal_end, run_end, splice_end, text_start};
use crate::text::MappedText;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Number,
    String,
    Comment,
    /// A whole line that starts with `#`, with its continuations.
    Directive,
    /// `##`.
    Paste,
    /// Any other byte. A character literal counts as its quote.
    Mark(u8),
    /// What cannot be known: a parameter of a macro that is never used.
    Unknown,
    /// The end of a macro's expansion, after which the macro can be expanded again.
    MacroEnd,
}

#[derive(Debug, Clone)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
    pub follows_blank: bool,
    /// Whether it is a name that another file may define as a macro, which would have been expanded by now.
    pub is_doubtful: bool,
    /// The text of a pasted or spliced token, or the value of a string that `#` made.
    pub made: Option<Rc<MappedText>>,
}

impl Token {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span, follows_blank: false, is_doubtful: false, made: None }
    }

    #[inline]
    pub fn text<'t>(&'t self, text: &'t str) -> &'t str {
        self.made
            .as_ref()
            .map_or_else(|| text.get(self.span.range()).unwrap_or_default(), |made| &made.text)
    }

    pub fn is(&self, mark: u8) -> bool {
        self.kind == Kind::Mark(mark)
    }

    /// Adds the value of a string literal.
    pub fn add_value(&self, text: &str, value: &mut MappedText) {
        if let Some(made) = &self.made {
            return value.append(made);
        }
        let (prefix, quoted) = self.text(text).split_once('"').unwrap_or_default();
        let (start, content) =
            (self.span.start() + prefix.len() + 1, quoted.strip_suffix('"').unwrap_or(quoted));
        match content.split_once('(').filter(|_| prefix.ends_with('R')) {
            Some((delimiter, rest)) => {
                let raw = rest
                    .strip_suffix(delimiter)
                    .and_then(|it| it.strip_suffix(')'))
                    .unwrap_or(rest);
                value.copy(raw, start + delimiter.len() + 1);
            }
            None => escapes::unescape(
                text,
                Span::new(start, start + content.len()),
                Language::Cuda,
                value,
            ),
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Lexer<'t> {
    bytes: &'t [u8],
    at: usize,
    is_at_line_start: bool,
}

/// The longest delimiter of a raw string that C++ allows.
const MAX_DELIMITER: usize = 16;

impl<'t> Lexer<'t> {
    pub fn new(text: &'t str) -> Self {
        let at = text_start(text);
        Self { bytes: text.as_bytes(), at, is_at_line_start: true }
    }

    /// The tokens of some whole lines.
    pub fn in_lines(text: &'t str, lines: Span) -> Self {
        Self { bytes: &text.as_bytes()[..lines.end()], at: lines.start(), is_at_line_start: true }
    }

    /// The tokens of a directive, after its `#`.
    pub fn in_directive(text: &'t str, directive: Span) -> Self {
        Self {
            bytes: &text.as_bytes()[..directive.end()],
            at: directive.start() + 1,
            is_at_line_start: false,
        }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    /// Returns whether there were any. A backslash that joins two lines is none.
    #[inline]
    fn skip_blanks(&mut self) -> bool {
        let mut has_blank = false;
        loop {
            match self.bytes[self.at..] {
                [b' ' | b'\t' | b'\r' | 0x0B | 0x0C | 0, ..] => self.at += 1,
                [b'\n', ..] => (self.at, self.is_at_line_start) = (self.at + 1, true),
                [b'\\', ..] if let Some(end) = splice_end(self.bytes, self.at) => {
                    self.at = end;
                    continue;
                }
                _ => return has_blank,
            }
            has_blank = true;
        }
    }

    /// The end of the line, with those that a backslash joins to it.
    fn line_end(&self, mut at: usize) -> usize {
        while let Some(length) = memchr::memchr(b'\n', &self.bytes[at..]) {
            if !self.bytes[at..at + length].trim_ascii_end().ends_with(b"\\") {
                return at + length;
            }
            at += length + 1;
        }
        self.bytes.len()
    }

    /// Adds to a name or a number the rest of it that stands on the next lines.
    #[cold]
    fn join_lines(&mut self, token: &mut Token) {
        let (mut whole, mut part) = (MappedText::default(), token.span);
        loop {
            whole.copy(&String::from_utf8_lossy(&self.bytes[part.range()]), part.start());
            let Some(start) = splice_end(self.bytes, part.end())
                .filter(|&it| self.bytes.get(it).copied().is_some_and(is_name_byte))
            else {
                break;
            };
            part = Span::new(start, run_end(self.bytes, start, is_name_byte));
        }
        if part != token.span {
            (self.at, token.span, token.made) =
                (part.end(), token.span.to(part), Some(whole.into()));
        }
    }

    /// A comment or a raw string can carry a directive on past its line.
    fn directive_end(&self, start: usize) -> usize {
        let mut inner = Self { at: start + 1, is_at_line_start: false, ..*self };
        loop {
            let end = inner.at;
            inner.skip_blanks();
            if inner.is_at_line_start || inner.next().is_none() {
                return end;
            }
        }
    }

    fn name_or_string(&self, start: usize) -> (Kind, usize) {
        let (bytes, end) = (self.bytes, run_end(self.bytes, start, is_name_byte));
        if bytes.get(end) != Some(&b'"') {
            return (Kind::Name, end);
        }
        let opening = bytes[end..].iter().take(MAX_DELIMITER + 2).position(|&byte| byte == b'(');
        match (&bytes[start..end], opening) {
            (b"R" | b"u8R" | b"LR" | b"uR" | b"UR", Some(length)) => {
                let closing = [b")", &bytes[end + 1..end + length], b"\""].concat();
                (Kind::String, end_of(bytes, end + length, &closing))
            }
            (b"u8", _) => (Kind::String, literal_end(bytes, end + 1, b"\"", false)),
            _ => (Kind::Name, end),
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        let follows_blank = self.skip_blanks();
        let (bytes, start) = (self.bytes, self.at);
        let (kind, end) = match bytes[start..] {
            [] => return None,
            [b'0'..=b'9', ..] => (
                Kind::Number,
                run_end(bytes, start, |it| is_name_byte(it) || it == b'.' || it == b'\''),
            ),
            [first, ..] if is_name_byte(first) => self.name_or_string(start),
            [b'/', b'/', ..] => (Kind::Comment, self.line_end(start)),
            [b'/', b'*', ..] => (Kind::Comment, end_of(bytes, start + 2, b"*/")),
            [b'"', ..] => (Kind::String, literal_end(bytes, start + 1, b"\"", false)),
            [b'\'', ..] => (Kind::Mark(b'\''), literal_end(bytes, start + 1, b"'", false)),
            [b'#', ..] if self.is_at_line_start => (Kind::Directive, self.directive_end(start)),
            [b'#', b'#', ..] => (Kind::Paste, start + 2),
            [mark, ..] => (Kind::Mark(mark), start + 1),
        };
        self.at = end;
        self.is_at_line_start &= kind == Kind::Comment;
        let mut token = Token { follows_blank, ..Token::new(kind, Span::new(start, end)) };
        if matches!(kind, Kind::Name | Kind::Number) && bytes.get(end) == Some(&b'\\') {
            self.join_lines(&mut token);
        }
        Some(token)
    }
}
