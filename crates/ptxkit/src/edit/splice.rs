//! Replacements of ranges of bytes, and how offsets move when they are applied.

use std::ops::Range;

use super::error::Refusal;
use super::lines::Placed;
use crate::Span;
use crate::lex::scan::continues_name;
use crate::syntax::Statement;

/// The order of splices at one offset.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Declaration,
    After,
    Entry,
    Before,
    Label,
    /// After a new label, since a branch to an exit must not skip it.
    Exit,
    Replacement,
    Renaming,
}

struct Splice {
    span: Span,
    rank: Rank,
    edit: usize,
    /// In the text of all splices.
    text: Range<usize>,
}

#[derive(Default)]
pub(super) struct Splices {
    splices: Vec<Splice>,
    text: String,
}

impl Splices {
    /// `span` must start and end between tokens.
    pub fn push(&mut self, edit: usize, rank: Rank, span: Span, text: &str) {
        let start = self.text.len();
        self.text.push_str(text);
        self.splices.push(Splice { span, rank, edit, text: start..self.text.len() });
    }

    /// Puts them in the order of the source, and refuses any that overlap.
    pub fn sort(&mut self) -> Result<(), Refusal> {
        self.splices.sort_by_key(|splice| (splice.span.start, splice.rank));
        match self.splices.windows(2).find(|pair| pair[0].span.end > pair[1].span.start) {
            Some(pair) => Err(Refusal::overlap(pair[0].edit, pair[1].edit)),
            None => Ok(()),
        }
    }

    /// Applies the sorted splices of the first `count` edits.
    pub fn apply(&self, source: &[u8], count: usize) -> (Vec<u8>, Spliced) {
        let mut out = Vec::with_capacity(source.len() + self.text.len());
        let (mut moves, mut copied) = (Vec::new(), 0);
        let mut splices = self.splices.iter().filter(|splice| splice.edit < count).peekable();
        while let Some(Splice { span, rank, edit, text }) = splices.next() {
            out.extend_from_slice(&source[copied..span.start()]);
            let (start, text) = (out.len(), self.text[text.clone()].as_bytes());
            keep_apart(&mut out, text);
            out.extend_from_slice(text);
            copied = span.end();
            keep_apart(
                &mut out,
                &source[copied..splices.peek().map_or(source.len(), |next| next.span.start())],
            );
            let is_renaming = *rank == Rank::Renaming;
            moves.push(Move { edit: *edit, is_renaming, old: span.range(), new: start..out.len() });
        }
        out.extend_from_slice(&source[copied..]);
        (out, Spliced(moves))
    }
}

/// The text of a statement with changes inside it, which are in order.
pub(super) fn spliced(statement: Statement<'_>, changes: &[Placed]) -> String {
    let (source, span) = (statement.module().source().text().as_bytes(), statement.span());
    let (mut out, mut copied) = (Vec::new(), span.start());
    let mut append = |text: &[u8]| {
        keep_apart(&mut out, text);
        out.extend_from_slice(text);
    };
    for change in changes {
        append(&source[copied..change.span.start()]);
        append(change.text.as_bytes());
        copied = change.span.end();
    }
    append(&source[copied..span.end()]);
    String::from_utf8_lossy(&out).into_owned()
}

/// Adds a blank if `next` would continue the last token, as when `x` replaces `%r1` in `mov.u32%r1`.
fn keep_apart(out: &mut Vec<u8>, next: &[u8]) {
    if out
        .last()
        .zip(next.first())
        .is_some_and(|(&last, &first)| continues_name(last) && continues_name(first))
    {
        out.push(b' ');
    }
}

/// A splice that was applied: its bytes in the module and in the result.
pub(super) struct Move {
    pub edit: usize,
    pub is_renaming: bool,
    pub old: Range<usize>,
    new: Range<usize>,
}

/// Where a byte of the module or of the result comes from.
pub(super) enum Origin<'a> {
    /// No edit touched it, and it has this offset in the module.
    Kept(usize),
    Changed(&'a Move),
}

pub(super) struct Spliced(Vec<Move>);

impl Spliced {
    pub fn origin_in_module(&self, offset: usize) -> Origin<'_> {
        self.origin(offset, |moved| &moved.old)
    }

    pub fn origin_in_result(&self, offset: usize) -> Origin<'_> {
        self.origin(offset, |moved| &moved.new)
    }

    fn origin(&self, offset: usize, side: impl Fn(&Move) -> &Range<usize>) -> Origin<'_> {
        match self.0[..self.0.partition_point(|moved| side(moved).start <= offset)].last() {
            None => Origin::Kept(offset),
            Some(moved) if offset < side(moved).end => Origin::Changed(moved),
            Some(moved) => Origin::Kept(offset - side(moved).end + moved.old.end),
        }
    }
}
