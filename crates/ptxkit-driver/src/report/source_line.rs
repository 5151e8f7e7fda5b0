//! A line of the source that a module was compiled from.

use std::fmt;
use std::sync::Arc;

use ptxkit::{Source, Span};

use crate::display::printable;
use crate::input::SourceFile;

/// It displays as `file:line:column`, fit for a terminal.
#[derive(Clone)]
pub struct SourceLine {
    /// Relative if it is under the current folder.
    pub path: Arc<str>,
    pub line: usize,
    /// From 1, and in characters if the file can be read.
    pub column: usize,
    /// The file, if it can be read and has code on that line, and the statement in it.
    pub(super) text: Option<(Arc<SourceFile>, Span)>,
}

impl SourceLine {
    /// `column` is that of a `.loc`, which counts bytes and may be 0.
    pub(super) fn new(
        path: Arc<str>,
        file: Option<Arc<SourceFile>>,
        line: usize,
        column: usize,
    ) -> Self {
        let text = file.and_then(|file| statement(&file.source, line, column).map(|it| (file, it)));
        let exact = text.as_ref().map(|(file, span)| file.source.location(span.start()).column);
        Self { path, line, column: exact.unwrap_or(column.max(1)), text }
    }

    /// The column after the statement, if the file can be read.
    pub fn end_column(&self) -> Option<usize> {
        self.text.as_ref().map(|(file, span)| file.source.location(span.end()).column)
    }
}

/// From the column to a comment, or the end of the line. A `.loc` gives no end, so this is only a guess.
fn statement(source: &Source, line: usize, column: usize) -> Option<Span> {
    const MAX_BYTES: usize = 400;
    let line = source.line_span(line)?;
    let text = source.text()[line.range()].trim_end();
    let at = Some(column.saturating_sub(1)).filter(|&at| at < text.len()).unwrap_or(0);
    let rest = text[text.floor_char_boundary(at)..].trim_start();
    let start = line.start() + text.len() - rest.len();
    let rest = &rest[..rest.floor_char_boundary(MAX_BYTES)];
    let end = [" //", " #"].into_iter().filter_map(|it| rest.find(it)).min();
    let length = rest[..end.unwrap_or(rest.len())].trim_end().len();
    (length > 0).then(|| Span::new(start, start + length))
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", printable(&self.path), self.line, self.column)
    }
}
