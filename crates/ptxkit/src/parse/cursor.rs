//! A position in the source, the tokens that can be taken there, and the faults found so far.

use ptxkit_isa::Opcode;

use super::fast::swar::Swar;
use super::grammar::recover::{closes_scope, is_statement_word};
use crate::diagnostic::Report;
use crate::diagnostic::wording::quote;
use crate::lex::scan;
use crate::lex::token::{Token, TokenKind, tokens_from};
use crate::source::BOM;
use crate::syntax::Ident;
use crate::{Code, Diagnostic, Span};

/// A syntax error has been reported, and the caller must recover.
pub(super) struct Failed;

pub(super) type Parse<T = ()> = Result<T, Failed>;

#[derive(Default)]
pub(super) struct Errors {
    pub errors: Report,
    /// Errors that leave the tree whole, such as a division by zero.
    pub findings: Report,
    pub damaged: Vec<Span>,
}

pub(super) struct Cursor<'s> {
    pub text: &'s str,
    pub at: usize,
    /// The last run of blanks and comments that was skipped.
    gap: (usize, usize),
    /// The last dotted word that was shown, and its start. Several rules often look at the same one.
    shown: (usize, &'s str),
    pub faults: Errors,
}

impl<'s> Cursor<'s> {
    pub fn new(text: &'s str) -> Self {
        let text = text.trim_end_matches('\0');
        let at = if text.starts_with(BOM) { BOM.len() } else { 0 };
        Self { text, at, gap: (0, 0), shown: (usize::MAX, ""), faults: Errors::default() }
    }

    /// Another cursor on the same text.
    pub fn fork(&self, at: usize) -> Self {
        Self {
            text: self.text,
            at,
            gap: (0, 0),
            shown: (usize::MAX, ""),
            faults: Errors::default(),
        }
    }

    #[inline(always)]
    pub fn bytes(&self) -> &'s [u8] {
        self.text.as_bytes()
    }

    /// The byte this far past the position, blank or not.
    #[inline(always)]
    pub fn byte(&self, ahead: usize) -> u8 {
        scan::byte_at(self.bytes(), self.at + ahead)
    }

    #[inline(always)]
    pub fn swar(&self, ahead: usize) -> Swar {
        Swar::at(self.bytes(), self.at + ahead)
    }

    /// Moves to the next token and returns its first byte; 0 at the end.
    #[inline(always)]
    pub fn peek(&mut self) -> u8 {
        let start = self.at;
        let mut byte = self.byte(0);
        if scan::is_blank(byte) {
            self.at = scan::blanks_end(self.bytes(), start + 1);
            self.gap = (start, self.at);
            byte = self.byte(0);
        }
        if byte == b'/' || byte == b'#' { self.skip_comments() } else { byte }
    }

    #[inline(never)]
    fn skip_comments(&mut self) -> u8 {
        let (bytes, start) = (self.bytes(), self.last_end());
        loop {
            let end = match (self.byte(0), self.byte(1)) {
                (b'/', b'/') => Some(scan::line_end(bytes, self.at)),
                (b'/', b'*') => scan::block_comment_end(bytes, self.at),
                (b'#', _) => scan::line_marker_end(bytes, self.at),
                _ => None,
            };
            let Some(end) = end else { break };
            self.at = scan::blanks_end(bytes, end);
        }
        self.gap = (start, self.at);
        self.byte(0)
    }

    /// The offset of the next token.
    #[inline(always)]
    pub fn start(&mut self) -> usize {
        self.peek();
        self.at
    }

    pub fn is_done(&mut self) -> bool {
        self.start() >= self.text.len()
    }

    /// The end of the last token taken.
    #[inline(always)]
    pub fn last_end(&self) -> usize {
        if self.at == self.gap.1 { self.gap.0 } else { self.at }
    }

    #[inline(always)]
    pub fn span_from(&self, start: usize) -> Span {
        Span::new(start, self.last_end().max(start))
    }

    /// Whether a line break parts the next token from the last.
    pub fn is_on_new_line(&mut self) -> bool {
        let start = self.start();
        self.bytes()[self.last_end()..start].contains(&b'\n')
    }

    #[inline(always)]
    pub fn eat(&mut self, byte: u8) -> bool {
        // Not `at += usize::from(found)`, which rustc 1.95 miscompiles when the caller branches on `found`.
        if self.peek() != byte {
            return false;
        }
        self.at += 1;
        true
    }

    #[inline]
    pub fn expect(&mut self, byte: u8, expected: &str) -> Parse {
        if self.eat(byte) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Takes a `;`. One that is missing at the end of a line is reported there, and parsing goes on as if it stood there.
    #[inline]
    pub fn semicolon(&mut self, expected: &str) -> Parse {
        if self.eat(b';') { Ok(()) } else { self.missing_semicolon(expected) }
    }

    #[cold]
    fn missing_semicolon(&mut self, expected: &str) -> Parse {
        let is_stray = self
            .token()
            .is_some_and(|token| matches!(token.kind, TokenKind::Invalid | TokenKind::Line));
        if is_stray
            || !(self.is_on_new_line() || (self.peek() == b'}' && closes_scope(self.text, self.at)))
        {
            return Err(self.unexpected(expected));
        }
        let span = Span::new(self.last_end(), self.last_end());
        let error = Diagnostic::new(
            Code::MissingSemicolon,
            span,
            "missing `;` at the end of this statement",
        );
        let is_certain = self.starts_statement();
        self.fail(error.suggest(span, ";", "add a `;`").certain(is_certain));
        Ok(())
    }

    /// Whether what follows cannot be the rest of a statement that lacks a comma.
    pub fn starts_statement(&mut self) -> bool {
        let mut tokens =
            tokens_from(self.text, self.start()).filter(|it| it.kind != TokenKind::Comment);
        let mut next = || tokens.next().map_or("", |token| &self.text[token.span.range()]);
        let starts_one = |first: &str, second: &str| {
            first.is_empty()
                || first.starts_with(['@', '}'])
                || is_statement_word(first)
                || second == ":"
                || Opcode::all().any(|opcode| opcode.text().split('.').next() == Some(first))
        };
        match (next(), next(), next()) {
            ("{", first, second) | (first, second, _) => starts_one(first, second),
        }
    }

    /// The next token if it is a dotted word, or else the empty string.
    #[inline]
    pub fn word(&mut self) -> &'s str {
        if self.shown.0 != self.at {
            self.show_word();
        }
        self.shown.1
    }

    fn show_word(&mut self) {
        let start = self.start();
        let is_word = scan::starts_word(self.bytes(), start);
        self.shown = (
            start,
            if is_word { &self.text[start..scan::word_end(self.bytes(), start)] } else { "" },
        );
    }

    /// Takes the token that [`Self::word`] or [`Self::name`] has just shown.
    #[inline]
    pub fn take(&mut self, token: &str) -> Span {
        self.at += token.len();
        Span::new(self.at - token.len(), self.at)
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.word() == word;
        if found {
            self.take(word);
        }
        found
    }

    /// The next token if it is a name, or else the empty string.
    #[inline]
    pub fn name(&mut self) -> &'s str {
        let start = self.start();
        if scan::starts_name(self.bytes(), start) {
            &self.text[start..scan::name_end(self.bytes(), start)]
        } else {
            ""
        }
    }

    pub fn expect_name(&mut self, expected: &str) -> Parse<(&'s str, Span)> {
        match self.name() {
            "" => Err(self.unexpected(expected)),
            name => Ok((name, self.take_name(name)?)),
        }
    }

    /// Takes the name that stands here, unless it is reserved.
    #[inline(always)]
    pub fn take_name(&mut self, name: &str) -> Parse<Span> {
        let span = self.take(name);
        if !matches!(name, "WARP_SZ" | "function_name" | "inlined_at") {
            return Ok(span);
        }
        Err(self.reserved(name, span))
    }

    #[cold]
    fn reserved(&mut self, name: &str, span: Span) -> Failed {
        let message = format!("`{name}` is reserved, and cannot be a name");
        self.fail(Diagnostic::new(Code::UnexpectedToken, span, message))
    }

    pub fn ident(&mut self, expected: &str) -> Parse<Ident> {
        self.expect_name(expected).map(|(name, span)| Ident::new(name, span))
    }

    /// Takes a `_` that is not the start of a name.
    #[inline]
    pub fn eat_sink(&mut self) -> bool {
        self.peek() == b'_' && !scan::continues_name(self.byte(1)) && self.eat(b'_')
    }

    /// The text between the quotes.
    pub fn string(&mut self, expected: &str) -> Parse<&'s str> {
        let start = self.start();
        let end = (self.byte(0) == b'"').then(|| scan::string_end(self.bytes(), start)).flatten();
        let Some(end) = end else { return Err(self.unexpected(expected)) };
        self.at = end;
        let string = &self.text[start + 1..end - 1];
        if let Some((offset, character)) =
            string.char_indices().find(|(_, character)| !character.is_ascii())
        {
            let span = Span::new(start + 1 + offset, start + 1 + offset + character.len_utf8());
            self.find(Diagnostic::new(
                Code::InvalidCharacter,
                span,
                "ptxas refuses a non-ASCII character in a string",
            ));
        }
        Ok(string)
    }

    /// Parses items separated by commas; at least one.
    #[inline]
    pub fn comma_list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parse<T>) -> Parse<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(b',') {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn token(&mut self) -> Option<Token> {
        tokens_from(self.text, self.start()).next()
    }

    #[cold]
    pub fn fail(&mut self, error: Diagnostic) -> Failed {
        self.faults.errors.push(error);
        Failed
    }

    #[cold]
    pub fn find(&mut self, finding: Diagnostic) {
        self.faults.findings.push(finding);
    }

    #[cold]
    pub fn unexpected(&mut self, expected: &str) -> Failed {
        let error = self.describe_unexpected(expected);
        self.fail(error)
    }

    /// The error for the next token, to which the caller may add.
    #[cold]
    pub fn describe_unexpected(&mut self, expected: &str) -> Diagnostic {
        let Some(Token { kind, span }) = self.token() else {
            let end = Span::new(self.last_end(), self.last_end());
            return Diagnostic::new(
                Code::UnexpectedToken,
                end,
                format!("expected {expected}, but the input ends here"),
            );
        };
        let found = &self.text[span.range()];
        let opening = |len: usize| Span::new(span.start(), span.start() + len);
        match (kind, self.byte(0)) {
            (TokenKind::Invalid, b'"') => Diagnostic::new(Code::Unterminated, opening(1), "this string has no closing `\"`"),
            (TokenKind::Invalid, b'/') => Diagnostic::new(Code::Unterminated, opening(2), "this comment has no closing `*/`"),
            (TokenKind::Invalid, byte) if !byte.is_ascii_graphic() => {
                Diagnostic::new(Code::InvalidCharacter, span, format!("{} is not a character of PTX", quote(found)))
            }
            (TokenKind::Line, b'#') => Diagnostic::new(Code::Preprocessor, span, "PTX has no preprocessor")
                .note("the only `#` lines are `#line N \"file\"` and `# N \"file\"`; a comment starts with `//`"),
            _ => {
                let error = |span, message| Diagnostic::new(Code::UnexpectedToken, span, message);
                match bad_name(self.text, span, expected) {
                    Some((name, why)) => {
                        let written = &self.text[name.range()];
                        let sigil = if written.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
                        error(name, format!("{} cannot be a name: {why}", quote(written)))
                            .suggest(name, sigil.to_owned() + &written.replace('.', "_"), "rename it, here and where it is used")
                    }
                    None => error(span, format!("expected {expected}, found {}", quote(found))),
                }
            }
        }
    }
}

/// If the unexpected token at `span` is part of what another language would take for a name: all of
/// that, and why PTX does not.
fn bad_name(text: &str, span: Span, expected: &str) -> Option<(Span, &'static str)> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || "_$%.".contains(c);
    let start = text[..span.start()].trim_end_matches(is_part).len();
    let end = text.len() - text[span.start()..].trim_start_matches(is_part).len();
    let name = &text[start..end];
    let why = if name.starts_with(|c: char| c.is_ascii_digit()) {
        let has_letters = name.contains(|c: char| c.is_ascii_alphabetic() || c == '_');
        (has_letters && start == span.start() && expected.contains("name"))
            .then_some("it starts with a digit")
    } else {
        let is_dotted = start < span.start() && text[span.range()].starts_with('.');
        (is_dotted && !name.starts_with(['.', '%']) && Opcode::find(name).is_none())
            .then_some("it has a dot")
    };
    Some((Span::new(start, end), why?))
}
