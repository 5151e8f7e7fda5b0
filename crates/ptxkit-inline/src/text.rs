//! Text that was put together from pieces of another, and knows where each came from.

use ptxkit::{Diagnostic, Span};

#[derive(Debug, Clone, Default)]
pub(crate) struct MappedText {
    pub text: String,
    pieces: Vec<Piece>,
}

#[derive(Debug, Clone, Copy)]
struct Piece {
    start: usize,
    origin: Span,
    /// Whether each byte stands for one of the origin, unlike those of an escape.
    is_verbatim: bool,
}

impl MappedText {
    /// Adds text that stands at `offset` in the other, as it is.
    pub fn copy(&mut self, text: &str, offset: usize) {
        let origin = Span::new(offset, offset + text.len());
        match self.pieces.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.is_verbatim && last.origin.end() == offset => {
                last.origin = last.origin.to(origin)
            }
            _ => self.pieces.push(Piece { start: self.text.len(), origin, is_verbatim: true }),
        }
        self.text += text;
    }

    /// Adds text that as a whole stands for `origin`.
    pub fn substitute(&mut self, text: &str, origin: Span) {
        if !text.is_empty() {
            self.pieces.push(Piece { start: self.text.len(), origin, is_verbatim: false });
            self.text += text;
        }
    }

    pub fn append(&mut self, other: &Self) {
        let shift = self.text.len();
        self.pieces.extend(
            other.pieces.iter().map(|piece| Piece { start: piece.start + shift, ..*piece }),
        );
        self.text += &other.text;
    }

    fn piece_at(&self, offset: usize) -> Option<Piece> {
        self.pieces[..self.pieces.partition_point(|piece| piece.start <= offset)].last().copied()
    }

    /// Where a part of it came from. An empty span sticks to the byte before it.
    pub fn origin(&self, span: Span) -> Span {
        let of_byte = |offset: usize| {
            let Piece { start, origin, is_verbatim } = self.piece_at(offset)?;
            let at = (origin.start() + offset - start).min(origin.end().saturating_sub(1));
            Some(if is_verbatim { Span::new(at, at + 1) } else { origin })
        };
        let last = of_byte(span.end().saturating_sub(1)).unwrap_or_default();
        match of_byte(span.start()) {
            _ if span.start() == span.end() && span.end() > 0 => Span::new(last.end(), last.end()),
            // The rest may come from a macro that is defined earlier.
            Some(first) if last.end() < first.end() => Span::new(
                first.start(),
                self.piece_at(span.start()).map_or(first, |it| it.origin).end(),
            ),
            Some(first) => Span::new(first.start(), last.end()),
            None => last,
        }
    }

    /// The same, if changing the origin would change just this part in just the same way.
    pub fn editable_origin(&self, span: Span) -> Option<Span> {
        let is_empty = span.start() == span.end();
        let first = self.piece_at(span.start().saturating_sub(is_empty.into()))?;
        let fits = span.end() - first.start <= first.origin.range().len();
        (first.is_verbatim && fits).then(|| self.origin(span))
    }

    /// Moves a diagnostic to the origin. Advice that cannot be applied there becomes a note.
    pub fn carry(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.span = self.origin(diagnostic.span);
        diagnostic.labels.iter_mut().for_each(|label| label.span = self.origin(label.span));
        for mut suggestion in std::mem::take(&mut diagnostic.suggestions) {
            let mut spans = suggestion
                .other_edits
                .iter_mut()
                .map(|(span, _)| span)
                .chain([&mut suggestion.span]);
            let moved =
                spans.try_for_each(|span| self.editable_origin(*span).map(|origin| *span = origin));
            drop(spans);
            match moved {
                Some(()) => diagnostic.suggestions.push(suggestion),
                None if suggestion.replacement.starts_with(".version") => {}
                None => diagnostic.notes.push(suggestion.message),
            }
        }
        diagnostic
    }

    /// The offset just after the first text that stands for what ends at `origin`, such as an escape.
    pub fn offset_after(&self, origin: usize) -> Option<usize> {
        let index = self.pieces.iter().position(|piece| piece.origin.end() == origin)?;
        Some(self.pieces.get(index + 1).map_or(self.text.len(), |next| next.start))
    }

    /// The offset here of an offset in the origin.
    pub fn offset_of(&self, origin: usize) -> Option<usize> {
        let holds = |piece: &&Piece| {
            piece.is_verbatim && (piece.origin.start()..=piece.origin.end()).contains(&origin)
        };
        self.pieces.iter().rfind(holds).map(|piece| piece.start + origin - piece.origin.start())
    }
}
