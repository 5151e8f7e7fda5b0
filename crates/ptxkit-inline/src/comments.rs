//! The `allow` comments of a source file, as they bear on the code that is compiled from it.

use ptxkit::{AllowComments, Source, Span};

use crate::host::{Included, Language, Outline, Unit};

/// The comments of a file. Each covers the statements on its line, or the next one if it stands alone.
/// What it covers is whole lines, since the columns that compilers record are not exact.
pub fn allow_comments(source: &Source, language: Language) -> AllowComments {
    if !source.text().contains(AllowComments::MARKER) {
        return AllowComments::default();
    }
    let included = Included::default();
    let Outline { statements, comments } = Unit::new(source, language, &included).outline();
    let line = |at: usize| source.line_span(source.location(at).line).unwrap_or_default();
    let covered = |comment: Span| {
        let first = statements.partition_point(|it| it.end() <= line(comment.start()).start());
        let next = statements.partition_point(|it| it.start() < comment.start());
        let (first, last) = (statements.get(first)?, statements.get(next.max(first + 1) - 1)?);
        Some(line(first.start()).to(line(last.end() - 1)))
    };
    let comments = comments.into_iter().map(|it| (it, covered(it).unwrap_or(it)));
    AllowComments::new(source.text(), comments, &[])
}
