//! Finds the statements in the text of each host language. Small lexers do, since a full grammar needs
//! the build's headers and flags, and still cannot see into a `#define`.

mod cpp;
mod escapes;
mod python;
mod quoted;
mod rust;

use std::borrow::Cow;
use std::path::Path;
use std::str::FromStr;

use ptxkit::{CudaRelease, Source, Span, Target, UnknownName};

pub use self::cpp::{Header, Included, included_names};
use crate::statement::Sink;

/// A language that PTX is written inside of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// CUDA C++, with `asm`.
    Cuda,
    /// Python, with Triton's `inline_asm_elementwise`, CuTe DSL's `inline_ptx` or MLIR's `llvm.inline_asm`.
    Python,
    /// Rust, with `asm!`.
    Rust,
}

/// What the text is compiled for, as far as that is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Build {
    pub target: Option<Target>,
    pub cuda: Option<CudaRelease>,
}

/// What a scan finds besides the statements that it could read.
#[derive(Default)]
pub(crate) struct Scan {
    /// Those that have ptxkit's marker.
    pub comments: Vec<Span>,
    /// The statements that are no part of this build or could not be read, each with the reason.
    pub unread: Vec<(Span, &'static str)>,
}

/// A file that is ready to be scanned.
pub(crate) struct Unit<'s> {
    language: Language,
    /// The file, with every offset as it is in its source, and then the directives of its headers.
    pub text: Cow<'s, str>,
    /// Where the file itself ends.
    pub own_end: usize,
    pub headers: cpp::Headers<'s>,
}

impl<'s> Unit<'s> {
    pub fn new(source: &'s Source, language: Language, included: &'s Included) -> Self {
        let mut text = with_line_feeds(source.text());
        if language == Language::Python {
            python::mask_trail_bytes(source.bytes(), &mut text);
        }
        let (own_end, headers) = (text.len(), cpp::Headers::append(included, &mut text));
        Self { language, text, own_end, headers }
    }

    /// Gives `sink` each statement.
    pub fn scan(&self, build: Build, sink: Sink<'_>) -> Scan {
        match self.language {
            Language::Cuda => cpp::scan(self, build, sink),
            Language::Python => python::scan(&self.text, sink),
            Language::Rust => rust::scan(&self.text, sink),
        }
    }
}

impl Language {
    /// The language that the extension of a file stands for.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "cu" | "cuh" | "h" | "hh" | "hpp" | "hxx" | "h++" | "inl" | "inc" | "ipp" | "tpp"
            | "txx" | "tcc" | "cuinc" | "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cuda,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name {
            "cuda" => Ok(Self::Cuda),
            "python" => Ok(Self::Python),
            "rust" => Ok(Self::Rust),
            _ => Err(ptxkit_isa::unknown_name(name, "`cuda`, `python` or `rust`")),
        }
    }
}

/// Where the text starts, after any byte order mark.
fn text_start(text: &str) -> usize {
    text.len() - text.trim_start_matches('\u{feff}').len()
}

#[inline]
pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// The end of the run of bytes from `start` on that `is_part` accepts.
#[inline]
fn run_end(bytes: &[u8], start: usize, is_part: impl Fn(u8) -> bool) -> usize {
    start + bytes[start..].iter().take_while(|&&byte| is_part(byte)).count()
}

/// The end of the first `needle` from `start` on, or of the text.
fn end_of(bytes: &[u8], start: usize, needle: &[u8]) -> usize {
    let found = memchr::memmem::find(&bytes[start.min(bytes.len())..], needle);
    found.map_or(bytes.len(), |at| start + at + needle.len())
}

/// If a backslash at `at` joins two lines, the start of the second. Compilers let blanks follow it.
fn splice_end(bytes: &[u8], at: usize) -> Option<usize> {
    let is_blank = |byte| matches!(byte, b' ' | b'\t' | b'\r' | 0x0B | 0x0C);
    let end = (bytes.get(at) == Some(&b'\\')).then(|| run_end(bytes, at + 1, is_blank))?;
    (bytes.get(end) == Some(&b'\n')).then_some(end + 1)
}

/// The end of a literal whose content starts at `start`. One that may not span lines ends with its line.
fn literal_end(bytes: &[u8], mut start: usize, quote: &[u8], spans_lines: bool) -> usize {
    while let Some(skipped) =
        bytes.get(start..).and_then(|rest| memchr::memchr3(quote[0], b'\\', b'\n', rest))
    {
        start += skipped;
        start += match &bytes[start..] {
            [b'\\', ..] => splice_end(bytes, start).map_or(2, |end| end - start),
            [b'\n', ..] if !spans_lines => return start,
            rest if rest.starts_with(quote) => return start + quote.len(),
            _ => 1,
        };
    }
    bytes.len()
}

/// Notes a comment if it speaks to ptxkit.
fn note_comment(comments: &mut Vec<Span>, text: &str, span: Span) {
    if text[span.range()].contains(ptxkit::AllowComments::MARKER)
        && comments.last().is_none_or(|last| *last < span)
    {
        comments.push(span);
    }
}

/// The value of an integer literal of any of the languages, and its suffix.
fn integer(text: &str) -> Option<(u64, String)> {
    let text = text.replace(['_', '\''], "").to_ascii_lowercase();
    let (digits, radix) = match text.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        Some(("0o", digits)) => (digits, 8),
        _ => (text.as_str(), if text.starts_with('0') { 8 } else { 10 }),
    };
    let (digits, suffix) =
        digits.split_at(digits.find(|c: char| !c.is_digit(radix)).unwrap_or(digits.len()));
    let value = u64::from_str_radix(digits, radix).ok()?;
    (suffix.is_empty() || suffix.starts_with(['u', 'l', 'i', 'z']))
        .then(|| (value, suffix.to_owned()))
}

/// Compilers take a CR alone for the end of a line. Every offset stays as it is.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let mut changed = Cow::Borrowed(text);
    for at in
        memchr::memchr_iter(b'\r', text.as_bytes()).filter(|at| !text[at + 1..].starts_with('\n'))
    {
        changed.to_mut().replace_range(at..=at, "\n");
    }
    changed
}
