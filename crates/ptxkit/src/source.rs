//! Source text, and positions in it.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use crate::lex::token::{TokenKind, tokens_from};
use crate::limits::MAX_SOURCE_BYTES;

pub(crate) const BOM: &str = "\u{feff}";

/// A range of bytes in a module's source.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// The bytes from `start` up to `end`. A source is at most [`MAX_SOURCE_BYTES`] long, so its offsets fit.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// The offset of its first byte.
    #[inline]
    pub fn start(self) -> usize {
        self.start as usize
    }

    /// The offset just past its last byte.
    #[inline]
    pub fn end(self) -> usize {
        self.end as usize
    }

    /// Both offsets, for slicing.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.start, self.end)
    }
}

/// The span of a node that derives `PartialEq`: equality ignores position.
#[derive(Clone, Copy, Default)]
pub(crate) struct IgnoredSpan(pub(crate) Span);

impl PartialEq for IgnoredSpan {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for IgnoredSpan {}

impl fmt::Debug for IgnoredSpan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A position for people. It displays as `line:column`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The physical line, from 1, whatever `#line` says.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// The text of a module. Text and bytes, owned or borrowed, convert into one.
///
/// One of more than [`MAX_SOURCE_BYTES`] is left empty, and the parser refuses it.
#[derive(Clone)]
pub struct Source {
    text: String,
    /// The bytes as given, if they are not UTF-8.
    original: Option<Vec<u8>>,
    pub(crate) given_len: usize,
    index: OnceLock<LineIndex>,
}

#[derive(Clone)]
struct LineIndex {
    line_starts: Vec<u32>,
    /// The number of characters before each block, so that a column on a huge line costs no more than a block.
    block_characters: Vec<u32>,
}

const BLOCK_BYTES: usize = 1024;

fn count_characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count()
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        Self::within_limit(text.len(), || (text, None))
    }
}

impl From<Vec<u8>> for Source {
    fn from(bytes: Vec<u8>) -> Self {
        Self::within_limit(bytes.len(), || decode(bytes))
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        Self::within_limit(text.len(), || (text.to_owned(), None))
    }
}

impl From<&[u8]> for Source {
    fn from(bytes: &[u8]) -> Self {
        Self::within_limit(bytes.len(), || decode(bytes.to_vec()))
    }
}

impl From<&String> for Source {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<&Vec<u8>> for Source {
    fn from(bytes: &Vec<u8>) -> Self {
        bytes.as_slice().into()
    }
}

impl<const N: usize> From<&[u8; N]> for Source {
    fn from(bytes: &[u8; N]) -> Self {
        bytes.as_slice().into()
    }
}

/// The text, and the bytes too if they are not UTF-8.
fn decode(bytes: Vec<u8>) -> (String, Option<Vec<u8>>) {
    String::from_utf8(bytes).map(|text| (text, None)).unwrap_or_else(|error| {
        let mut text = String::with_capacity(error.as_bytes().len());
        for chunk in error.as_bytes().utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|_| '?'));
        }
        (text, Some(error.into_bytes()))
    })
}

impl Source {
    /// The first token in `span` that starts with `prefix`, or else all of `span`.
    pub(crate) fn token_in(&self, span: Span, prefix: &str) -> Span {
        let text = &self.text()[..span.end()];
        tokens_from(text, span.start())
            .find(|token| {
                token.kind != TokenKind::Comment && text[token.span.range()].starts_with(prefix)
            })
            .map_or(span, |token| token.span)
    }

    fn within_limit(
        given_len: usize,
        contents: impl FnOnce() -> (String, Option<Vec<u8>>),
    ) -> Self {
        let (text, original) =
            if given_len <= MAX_SOURCE_BYTES { contents() } else { Default::default() };
        Self { text, original, given_len, index: OnceLock::new() }
    }

    /// The text, with a `?` for each byte that is not UTF-8, so that spans fit it too.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes exactly as they were given.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        self.original.as_deref().unwrap_or(self.text.as_bytes())
    }

    /// The line and column of a byte offset. An offset past the end counts as the end.
    pub fn location(&self, offset: usize) -> Location {
        let offset = offset.min(self.text.len());
        let line = self.index().line_starts.partition_point(|&start| start as usize <= offset);
        let start = self.line(line).start.min(offset);
        Location {
            line,
            column: self.characters_before(offset) - self.characters_before(start) + 1,
        }
    }

    /// The text of a line, counted from 1, without a BOM and without its line feed; `None` past the end.
    pub fn line_span(&self, line: usize) -> Option<Span> {
        let range =
            (1..=self.index().line_starts.len()).contains(&line).then(|| self.line(line))?;
        Some(Span::new(range.start, range.end))
    }

    /// The bytes of a line, counted from 1, without a BOM and without its line feed.
    pub(crate) fn line(&self, line: usize) -> Range<usize> {
        let starts = &self.index().line_starts;
        let has_bom = line == 1 && self.text.starts_with(BOM);
        let start = if has_bom { BOM.len() } else { starts[line - 1] as usize };
        start..starts.get(line).map_or(self.text.len(), |&next| next as usize - 1)
    }

    fn characters_before(&self, offset: usize) -> usize {
        let block = offset / BLOCK_BYTES;
        self.index().block_characters[block] as usize
            + count_characters(&self.text.as_bytes()[block * BLOCK_BYTES..offset])
    }

    fn index(&self) -> &LineIndex {
        self.index.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let after_line_feeds = memchr::memchr_iter(b'\n', bytes).map(|at| at as u32 + 1);
            let totals = bytes.chunks(BLOCK_BYTES).scan(0, |total, block| {
                *total += count_characters(block) as u32;
                Some(*total)
            });
            LineIndex {
                line_starts: std::iter::once(0).chain(after_line_feeds).collect(),
                block_characters: std::iter::once(0).chain(totals).collect(),
            }
        })
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Source({} bytes)", self.text.len())
    }
}
