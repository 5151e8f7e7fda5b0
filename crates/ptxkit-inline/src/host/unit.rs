//! Hands a file to the scanner of its language.

use std::borrow::Cow;

use ptxkit::Source;

use super::cpp::{self, Included};
use super::language::Language;
use super::lexing::with_line_feeds;
use super::scan::{Build, Outline, Scan};
use super::{python, rust};
use crate::statement::Sink;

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

    pub fn outline(&self) -> Outline {
        let text = &self.text[..self.own_end];
        match self.language {
            Language::Cuda => cpp::outline(text),
            Language::Python => python::outline(text),
            Language::Rust => rust::outline(text),
        }
    }

    /// Gives `sink` each statement.
    pub fn scan(&self, build: Build, sink: Sink<'_>) -> Scan {
        match self.language {
            Language::Cuda => cpp::scan(&self.text, self.own_end, &self.headers, build, sink),
            Language::Python => python::scan(&self.text, sink),
            Language::Rust => rust::scan(&self.text, sink),
        }
    }
}
