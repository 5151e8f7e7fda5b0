//! Why a set of edits was refused.

use std::fmt;

use crate::{Diagnostic, Module, Source, Span};

/// The kinds of [`EditError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EditErrorKind {
    /// An argument cannot be used: a name that is no name, or a statement of another module.
    InvalidArgument,
    /// Two edits change the same text.
    Overlap,
    /// A new name is taken, or would change what some use of a name refers to.
    NameConflict,
    /// The result has errors that the module did not have.
    InvalidResult,
    /// The result would be valid, but would not mean what the module did.
    ChangesMeaning,
}

impl EditErrorKind {
    /// Its name, such as `name-conflict`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidArgument => "invalid-argument",
            Self::Overlap => "overlap",
            Self::NameConflict => "name-conflict",
            Self::InvalidResult => "invalid-result",
            Self::ChangesMeaning => "changes-meaning",
        }
    }
}

/// Why [`Edit::finish`](super::Edit::finish) failed. It displays the edit, its place and the cause.
pub struct EditError(Box<Explained>);

struct Explained {
    refusal: Refusal,
    message: String,
}

impl EditError {
    /// What kind of fault it is.
    pub fn kind(&self) -> EditErrorKind {
        self.0.refusal.kind
    }

    /// The edit at fault, counting calls from 0. Of two that overlap, it is the later.
    pub fn edit(&self) -> usize {
        self.0.refusal.edit
    }

    /// For an invalid result, its new errors. Their spans are in [`module`](Self::module).
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.0.refusal.result.as_ref().map_or(&[], |result| &result.1)
    }

    /// For an invalid result, that result.
    pub fn module(&self) -> Option<&Module> {
        self.0.refusal.result.as_ref().map(|result| &result.0)
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        let Some((module, first)) = self.module().zip(self.diagnostics().first()) else {
            return Ok(());
        };
        write!(f, "\n{}", first.render("<edited>", module.source()))
    }
}

impl fmt::Debug for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for EditError {}

/// An error that knows its edits only by number.
pub(super) struct Refusal {
    edit: usize,
    kind: EditErrorKind,
    reason: String,
    /// An edit whose description ends the reason.
    other_edit: Option<usize>,
    /// A place in the module that ends the reason.
    offset: Option<usize>,
    result: Option<Box<(Module, Vec<Diagnostic>)>>,
}

impl Refusal {
    pub fn new(edit: usize, kind: EditErrorKind, reason: impl Into<String>) -> Self {
        Self { edit, kind, reason: reason.into(), other_edit: None, offset: None, result: None }
    }

    pub fn overlap(a: usize, b: usize) -> Self {
        Self {
            other_edit: Some(a.min(b)),
            ..Self::new(a.max(b), EditErrorKind::Overlap, "it overlaps")
        }
    }

    pub fn invalid_result(edit: usize, result: Module, errors: Vec<Diagnostic>) -> Self {
        let refusal = Self::new(edit, EditErrorKind::InvalidResult, "the result is not valid");
        Self { result: Some(Box::new((result, errors))), ..refusal }
    }

    pub fn changes_meaning(edit: usize, result: Module, errors: Vec<Diagnostic>) -> Self {
        let reason = "the module would mean something else";
        let refusal = Self::new(edit, EditErrorKind::ChangesMeaning, reason);
        Self { result: Some(Box::new((result, errors))), ..refusal }
    }

    pub fn at(self, offset: usize) -> Self {
        Self { offset: Some(offset), ..self }
    }
}

/// The method and the subject of each edit.
#[derive(Default)]
pub(super) struct Calls(Vec<(&'static str, Option<Span>)>);

impl Calls {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, method: &'static str, subject: Option<Span>) {
        self.0.push((method, subject));
    }

    pub fn explain(&self, refusal: Refusal, source: &Source) -> EditError {
        let at = |offset: Option<usize>| {
            offset.map_or_else(String::new, |offset| format!(" at {}", source.location(offset)))
        };
        let describe = |edit: usize| {
            let (method, subject) = self.0[edit];
            format!("edit {edit} (`{method}`{})", at(subject.map(Span::start)))
        };
        let other =
            refusal.other_edit.map_or_else(String::new, |other| format!(" {}", describe(other)));
        let message =
            format!("{}: {}{other}{}", describe(refusal.edit), refusal.reason, at(refusal.offset));
        EditError(Box::new(Explained { refusal, message }))
    }
}
