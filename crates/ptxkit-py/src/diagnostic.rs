//! Diagnostics as records, and the exceptions that carry them.

use ptxkit::{Diagnostic, Levels, Source, Suggestion};
use ptxkit_driver::input::SourceFiles;
use ptxkit_driver::report::{Finding, Sources};
use ptxkit_machine::{Failure, FailureKind};
use pyo3::prelude::*;

use crate::convert::{Object, list, offsets, record};
use crate::shared::Shared;
use crate::tree::module::Module;

pyo3::import_exception!(ptxkit._errors, ParseError);
pyo3::import_exception!(ptxkit._errors, EditError);
pyo3::import_exception!(ptxkit._errors, BuildError);
pyo3::import_exception!(ptxkit._errors, RunError);

pub fn diagnostics<'py>(
    py: Python<'py>,
    all: &[Finding],
    path: &str,
    source: &Source,
) -> PyResult<Vec<Object<'py>>> {
    list(all.iter().map(|finding| {
        let it = &finding.diagnostic;
        let at = source.location(it.span.start());
        let labels =
            it.labels.iter().map(|it| record(py, "Label", (offsets(it.span), &it.message)));
        let fields = (
            it.severity().as_str(),
            it.code.as_str(),
            &it.message,
            offsets(it.span),
            at.line,
            at.column,
            list(labels)?,
            &it.notes,
            list(it.suggestions.iter().map(|it| suggestion(py, it)))?,
            it.code.group().map(ptxkit::Group::as_str),
            finding.render(path, source, false),
        );
        record(py, "Diagnostic", fields)
    }))
}

fn suggestion<'py>(py: Python<'py>, it: &Suggestion) -> PyResult<Object<'py>> {
    let edits: Vec<_> = it.edits().map(|(span, text)| (offsets(span), text)).collect();
    record(py, "Suggestion", (offsets(it.span), &it.replacement, &it.message, it.is_certain, edits))
}

/// The errors of an operation, in the module that it worked on or would have made.
fn of_result(
    py: Python<'_>,
    all: &[Diagnostic],
    path: &str,
    module: Option<&ptxkit::Module>,
) -> PyResult<Vec<Py<PyAny>>> {
    at_levels(py, all, (path, &Levels::default()), module)
}

pub fn at_levels(
    py: Python<'_>,
    all: &[Diagnostic],
    (path, levels): (&str, &Levels),
    module: Option<&ptxkit::Module>,
) -> PyResult<Vec<Py<PyAny>>> {
    let Some(module) = module else { return Ok(Vec::new()) };
    let files = SourceFiles::default();
    let all = Sources::new(module, Some(path.as_ref()), &files).findings(all, levels);
    Ok(diagnostics(py, &all, path, module.source())?.into_iter().map(Bound::unbind).collect())
}

pub fn parse_error(py: Python<'_>, shared: &Shared) -> PyErr {
    let errors =
        of_result(py, shared.module().syntax_errors(), shared.path(), Some(shared.module()));
    errors.map_or_else(|it| it, |errors| ParseError::new_err((errors, Module(shared.clone()))))
}

pub fn edit_error(py: Python<'_>, error: &ptxkit::edit::EditError, path: &str) -> PyErr {
    of_result(py, error.diagnostics(), path, error.module()).map_or_else(
        |it| it,
        |errors| {
            EditError::new_err((error.to_string(), error.kind().as_str(), error.edit(), errors))
        },
    )
}

/// What the checks found comes before what ended the launch, if anything did.
pub fn run_error(
    py: Python<'_>,
    fatal: Option<&Failure>,
    bugs: Vec<ptxkit_machine::Finding>,
    (path, levels): (&str, &Levels),
) -> PyErr {
    let module = bugs.first().map(|bug| &*bug.module).or(fatal.and_then(Failure::module));
    let all = bugs
        .iter()
        .map(|bug| &bug.diagnostic)
        .chain(fatal.into_iter().flat_map(Failure::diagnostics));
    let (message, kind) =
        fatal.map_or((String::new(), FailureKind::Findings), |it| (it.to_string(), it.kind()));
    at_levels(py, &Vec::from_iter(all.cloned()), (path, levels), module)
        .map_or_else(|it| it, |errors| RunError::new_err((message, kind.as_str(), errors)))
}

pub fn build_error(py: Python<'_>, error: &ptxkit::build::BuildError) -> PyErr {
    of_result(py, error.diagnostics(), "<built>", error.module())
        .map_or_else(|it| it, |errors| BuildError::new_err((error.to_string(), errors)))
}
