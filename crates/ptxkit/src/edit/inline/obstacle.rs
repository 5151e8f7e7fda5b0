//! Why a call cannot be inlined.

use crate::Span;
use crate::edit::EditErrorKind;

#[derive(Clone)]
pub(super) struct Obstacle {
    pub kind: EditErrorKind,
    pub reason: String,
    /// A place that ends the reason.
    pub at: Option<Span>,
}

impl Obstacle {
    pub fn new(kind: EditErrorKind, reason: impl Into<String>) -> Self {
        Self { kind, reason: reason.into(), at: None }
    }

    pub fn at(self, span: Span) -> Self {
        Self { at: Some(span), ..self }
    }
}
