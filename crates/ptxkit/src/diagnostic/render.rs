//! Shows a diagnostic in its source, as rustc does.

use std::borrow::Cow;
use std::ops::Range;

use annotate_snippets::{
    Annotation, AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet,
};

use super::{Diagnostic, Severity};
use crate::{Source, Span};

/// How much of a long line is shown on each side of a span.
const CONTEXT_BYTES: usize = 400;

/// The line that a place in the PTX was compiled from.
#[derive(Debug, Clone, Copy)]
#[expect(clippy::exhaustive_structs, reason = "it is no part of the stable interface")]
pub struct SourceLine<'a> {
    /// What to call its file.
    pub path: &'a str,
    /// From 1.
    pub line: usize,
    /// From 1.
    pub column: usize,
    /// The file and what to underline in it, if it could be read.
    pub text: Option<(&'a Source, Span)>,
}

impl Diagnostic {
    /// The diagnostic with the lines of `source` that it points at, under the file name `path`.
    ///
    /// ```
    /// let module = ptxkit::parse_fragment("ld.gloabl.f32 %0, [%1];")?;
    /// let text = module.check()[0].render("inline.ptx", module.source());
    /// assert!(text.starts_with("error[unknown-modifier]") && text.contains("inline.ptx:1:3"));
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    #[must_use]
    pub fn render(&self, path: &str, source: &Source) -> String {
        self.render_with(&[], path, source, false)
    }

    /// As [`render`](Self::render), in colour, with ANSI escape codes.
    #[must_use]
    pub fn render_ansi(&self, path: &str, source: &Source) -> String {
        self.render_with(&[], path, source, true)
    }

    /// Each of them as plain text, with a blank line between.
    pub(crate) fn render_all(diagnostics: &[Self], path: &str, source: &Source) -> String {
        let rendered: Vec<_> = diagnostics.iter().map(|each| each.render(path, source)).collect();
        rendered.join("\n\n")
    }

    /// Puts each of `lines` above its PTX. They belong to the main place and then to each label.
    #[doc(hidden)]
    #[must_use]
    pub fn render_with(
        &self,
        lines: &[Option<SourceLine<'_>>],
        path: &str,
        source: &Source,
        has_color: bool,
    ) -> String {
        let level = match self.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let labels = self.labels.iter();
        let labels = labels.map(|it| (it.span, AnnotationKind::Context, Some(it.message.as_str())));
        let places = std::iter::once((self.span, AnnotationKind::Primary, None)).chain(labels);
        let mut group =
            Group::with_title(level.primary_title(&self.message).id(self.code.as_str()));
        let (mut above, mut marks) = (Vec::new(), Vec::new());
        for (index, (span, kind, message)) in places.enumerate() {
            let line = lines.get(index).copied().flatten();
            let text = line.and_then(|line| line.text);
            marks.push(Mark::new(source, span, kind, message.filter(|_| text.is_none())));
            let mark = text.map(|(source, span)| Mark::new(source, span, kind, message));
            above.push(line.map(|line| (line, mark)));
        }
        let mut above = above.into_iter();
        for marks in marks.chunk_by(|a, b| a.shown == b.shown) {
            let lines = above.by_ref().take(marks.len()).flatten().collect();
            group = group.elements(source_excerpts(lines)).element(excerpt(source, path, marks));
        }
        for note in &self.notes {
            group = group.element(Level::NOTE.message(note));
        }
        for suggestion in &self.suggestions {
            group = group.element(Level::HELP.message(&suggestion.message));
        }
        renderer(has_color).render(&[group])
    }
}

fn renderer(has_color: bool) -> Renderer {
    if has_color { Renderer::styled() } else { Renderer::plain() }
}

/// Marks on one line share it, as when an instruction races with itself. A line with no text is only named.
fn source_excerpts<'a>(lines: Vec<(SourceLine<'a>, Option<Mark<'a>>)>) -> Vec<Element<'a>> {
    let key = |(line, mark): &(SourceLine<'a>, Option<Mark<'a>>)| {
        (line.path, line.line, mark.as_ref().map(|mark| mark.shown.clone()))
    };
    let excerpts = lines.chunk_by(|a, b| key(a) == key(b)).map(|alike| {
        let SourceLine { path, line, column, text } = alike[0].0;
        let marks: Vec<_> = alike.iter().filter_map(|(_, mark)| mark.clone()).collect();
        match text {
            Some((source, _)) => excerpt(source, path, &marks).into(),
            None => Origin::path(path).line(line).char_column(column).into(),
        }
    });
    excerpts.collect()
}

/// An underlined span, and the text around it that is shown.
#[derive(Clone)]
struct Mark<'a> {
    line: usize,
    shown: Range<usize>,
    annotation: Annotation<'a>,
}

impl<'a> Mark<'a> {
    /// Only the first line of `span` is shown, so that the cost does not depend on the size of the source.
    fn new(source: &Source, span: Span, kind: AnnotationKind, message: Option<&'a str>) -> Self {
        let text = source.text();
        let line = source.location(span.start()).line;
        let Range { start: first, end: last } = source.line(line);
        let last = if text[first..last].ends_with('\r') { last - 1 } else { last };
        let start = text.floor_char_boundary(span.start().clamp(first, last));
        let end = text.ceil_char_boundary(span.end().clamp(start, last.min(start + CONTEXT_BYTES)));
        let from = text.ceil_char_boundary(first.max(start.saturating_sub(CONTEXT_BYTES)));
        let to = text.floor_char_boundary(last.min(end + CONTEXT_BYTES));
        Self {
            line,
            shown: from..to,
            annotation: kind.span(start - from..end - from).label(message),
        }
    }
}

/// `marks` all show the same text.
fn excerpt<'a>(
    source: &'a Source,
    path: &'a str,
    marks: &[Mark<'a>],
) -> Snippet<'a, Annotation<'a>> {
    Snippet::source(shown(&source.text()[marks[0].shown.clone()]))
        .line_start(marks[0].line)
        .path(path)
        .annotations(marks.iter().map(|mark| mark.annotation.clone()))
}

/// The renderer shows ASCII controls as pictures, but not those above 0x7F. Their stand-in is as long, so spans hold.
fn shown(line: &str) -> Cow<'_, str> {
    let is_control = |character: char| character.is_control() && !character.is_ascii();
    if line.contains(is_control) { line.replace(is_control, "¿").into() } else { line.into() }
}

/// An error whose places, each a path, a source, a span and a label, are in different files.
pub(crate) fn render_across_files<'a>(
    message: &'a str,
    places: impl Iterator<Item = (&'a str, &'a Source, Span, &'a str)>,
    has_color: bool,
) -> String {
    let excerpts = places.map(|(path, source, span, label)| {
        excerpt(source, path, &[Mark::new(source, span, AnnotationKind::Primary, Some(label))])
    });
    let group = Group::with_title(Level::ERROR.primary_title(message)).elements(excerpts);
    renderer(has_color).render(&[group])
}
