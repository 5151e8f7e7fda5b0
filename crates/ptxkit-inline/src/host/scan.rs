//! What the scanner of each language is told, and what it gives back.

use ptxkit::{CudaRelease, Span, Target};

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

/// Where the statements of the host language are, roughly. The head of a block counts as one.
pub(crate) struct Outline {
    pub statements: Vec<Span>,
    /// Those that have ptxkit's marker.
    pub comments: Vec<Span>,
}

/// Joins tokens into statements. Each token says whether it ends one.
pub(super) fn statements(tokens: impl Iterator<Item = (Span, bool)>) -> Vec<Span> {
    let (mut all, mut open) = (Vec::new(), None::<Span>);
    for (token, is_last) in tokens {
        open = Some(open.map_or(token, |start| start.to(token)));
        all.extend(open.take_if(|_| is_last));
    }
    all.extend(open);
    all
}

/// Notes a comment if it speaks to ptxkit.
pub(super) fn note_comment(comments: &mut Vec<Span>, text: &str, span: Span) {
    if text[span.range()].contains(ptxkit::AllowComments::MARKER)
        && comments.last().is_none_or(|last| *last < span)
    {
        comments.push(span);
    }
}
