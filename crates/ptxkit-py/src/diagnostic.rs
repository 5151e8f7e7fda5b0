//! `Diagnostic`, and the exceptions that carry diagnostics.

use pyo3::prelude::*;

use crate::module::{Module, Shared};
use crate::offsets;

pyo3::import_exception!(ptxkit._errors, ParseError);
pyo3::import_exception!(ptxkit._errors, EditError);

/// An error or a warning. `str` shows it in its source, as the command does.
#[pyclass(frozen, module = "ptxkit")]
pub struct Diagnostic {
    shared: Shared,
    diagnostic: ptxkit::Diagnostic,
}

/// A second place that helps to understand a diagnostic.
#[pyclass(frozen, get_all, module = "ptxkit")]
pub struct Label {
    span: (usize, usize),
    message: String,
}

/// A replacement that would probably fix a diagnostic.
#[pyclass(frozen, get_all, module = "ptxkit")]
pub struct Suggestion {
    span: (usize, usize),
    replacement: String,
    message: String,
}

impl Diagnostic {
    pub fn all(shared: &Shared, diagnostics: Vec<ptxkit::Diagnostic>) -> Vec<Self> {
        diagnostics
            .into_iter()
            .map(|diagnostic| Self { shared: shared.clone(), diagnostic })
            .collect()
    }

    fn location(&self) -> ptxkit::Location {
        self.shared.module().source().location(self.diagnostic.span.start())
    }
}

pub fn parse_error(shared: &Shared) -> PyErr {
    ParseError::new_err((
        Diagnostic::all(shared, shared.module().syntax_errors().to_vec()),
        Module(shared.clone()),
    ))
}

pub fn edit_error(error: &ptxkit::edit::EditError, path: &str) -> PyErr {
    let result = error.module().map(|module| Shared::new(module.clone(), path));
    let diagnostics = result.map(|result| Diagnostic::all(&result, error.diagnostics().to_vec()));
    EditError::new_err((
        error.to_string(),
        error.kind().as_str(),
        error.edit(),
        diagnostics.unwrap_or_default(),
    ))
}

#[pymethods]
impl Diagnostic {
    #[getter]
    fn severity(&self) -> &str {
        self.diagnostic.severity().as_str()
    }

    #[getter]
    fn is_error(&self) -> bool {
        self.diagnostic.is_error()
    }

    #[getter]
    fn code(&self) -> &str {
        self.diagnostic.code.as_str()
    }

    #[getter]
    fn message(&self) -> &str {
        &self.diagnostic.message
    }

    #[getter]
    fn span(&self) -> (usize, usize) {
        offsets(self.diagnostic.span)
    }

    #[getter]
    fn line(&self) -> usize {
        self.location().line
    }

    #[getter]
    fn column(&self) -> usize {
        self.location().column
    }

    #[getter]
    fn labels(&self) -> Vec<Label> {
        self.diagnostic
            .labels
            .iter()
            .map(|label| Label { span: offsets(label.span), message: label.message.clone() })
            .collect()
    }

    #[getter]
    fn notes(&self) -> Vec<String> {
        self.diagnostic.notes.clone()
    }

    #[getter]
    fn suggestions(&self) -> Vec<Suggestion> {
        let own = |fix: &ptxkit::Suggestion| Suggestion {
            span: offsets(fix.span),
            replacement: fix.replacement.clone(),
            message: fix.message.clone(),
        };
        self.diagnostic.suggestions.iter().map(own).collect()
    }

    fn __str__(&self) -> String {
        self.diagnostic.render(&self.shared.path, self.shared.module().source())
    }

    fn __repr__(&self) -> String {
        format!(
            "<Diagnostic {}[{}] at {}: {}>",
            self.severity(),
            self.code(),
            self.location(),
            self.message()
        )
    }
}

#[pymethods]
impl Label {
    fn __repr__(&self) -> String {
        format!("<Label {:?} at {:?}>", self.message, self.span)
    }
}

#[pymethods]
impl Suggestion {
    fn __repr__(&self) -> String {
        format!("<Suggestion {:?} at {:?}>", self.replacement, self.span)
    }
}
