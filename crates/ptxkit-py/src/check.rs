//! Checking, with the options and the configuration files of `ptxkit check`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ptxkit::{Source, Span, Target, Version};
use ptxkit_driver::check::{Checker, Job, Outcome, Plan, Planned};
use ptxkit_driver::config::{Config, Configs, Discovery, FileKind, Settings};
use ptxkit_driver::input::{self, SourceFiles};
use ptxkit_driver::report::Sources;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Object, list, offsets, record, value_error};
use crate::diagnostic::diagnostics;
use crate::shared::Shared;
use crate::text::{NO_PATH, Text, read};

/// The options that are keys of `ptxkit.toml` too, and that bear on a single text.
const SETTINGS: [&str; 8] =
    ["target", "cuda", "standalone", "block", "allow", "warn", "deny", "deny_warnings"];

/// The levels that the keyword arguments of a run give.
pub fn levels(options: Option<Bound<'_, PyDict>>) -> PyResult<ptxkit::Levels> {
    for key in options.iter().flat_map(|options| options.keys()) {
        if !["allow", "warn", "deny", "path", "config", "isolated"].contains(&key.extract()?) {
            return Err(PyTypeError::new_err(format!("unknown option `{key}`")));
        }
    }
    Ok(Request::new(options, None)?.config.options.levels.clone())
}

/// The keyword arguments, read.
struct Request {
    configs: Configs,
    config: Arc<Config>,
    path: Option<PathBuf>,
}

impl Request {
    fn new(options: Option<Bound<'_, PyDict>>, mut path: Option<PathBuf>) -> PyResult<Self> {
        let (mut discovery, mut flags) = (Discovery::default(), serde_json::Map::new());
        for (key, value) in options.iter().flatten() {
            match key.extract::<String>()?.as_str() {
                "path" => path = value.extract::<Option<PathBuf>>()?.or(path),
                "config" => discovery.config = value.extract()?,
                "isolated" => discovery.isolated = value.extract()?,
                key if !SETTINGS.contains(&key) => {
                    let known = SETTINGS.join(", ");
                    return Err(PyTypeError::new_err(format!(
                        "unknown option `{key}`; the options are {known}, path, config and isolated"
                    )));
                }
                _ if value.is_none() => {}
                key => {
                    let json = value.py().import("json")?.call_method1("dumps", (&value,))?;
                    let value = serde_json::from_str(&json.extract::<String>()?);
                    flags.insert(key.replace('_', "-"), value.map_err(value_error)?);
                }
            }
        }
        // Text that comes from nowhere must not depend on the working directory.
        discovery.isolated |= path.is_none();
        let flags: Settings = serde_json::from_value(flags.into()).map_err(value_error)?;
        let configs = Configs::new(flags, &discovery).map_err(value_error)?;
        let config =
            configs.of(path.as_deref().unwrap_or(Path::new(NO_PATH))).map_err(value_error)?;
        Ok(Self { configs, config, path })
    }

    fn name(&self, otherwise: &str) -> String {
        self.path.as_ref().map_or_else(|| otherwise.to_owned(), |path| path.display().to_string())
    }

    /// Checks a text, and then the files that it includes, as the command does.
    fn report<'py>(
        self,
        py: Python<'py>,
        source: Source,
        language: Option<&str>,
        fix: bool,
    ) -> PyResult<Object<'py>> {
        let kind = match language {
            Some(name) => Some(name.parse().map_err(value_error)?),
            None => self.path.as_ref().and_then(|path| self.config.kind(path)),
        };
        let (checker, run) = (Checker::default(), if fix { Checker::fix } else { Checker::check });
        let check = |source, kind: Option<FileKind>, path: Option<&Path>, config: &Config| {
            let job = Job {
                language: kind.and_then(|it| it.0),
                path,
                options: &config.options,
                threads: 1,
            };
            let outcome = py.detach(|| run(&checker, source, job));
            let passed =
                !outcome.findings.iter().any(|it| it.diagnostic.is_error() || config.deny_warnings);
            (outcome, passed)
        };
        let (name, included) = (self.name(NO_PATH), PyDict::new(py));
        let (outcome, mut passed) = check(source, kind, self.path.as_deref(), &self.config);
        let mut plan =
            Plan::new(self.configs, vec![self.path.unwrap_or_default()], &[], Vec::new());
        let mut waiting = outcome.includes.clone();
        while !waiting.is_empty() {
            for file in plan.follow(std::mem::take(&mut waiting)) {
                let Planned { path, config, kind, .. } = file.map_err(value_error)?;
                let (inner, is_fine) =
                    check(Source::from(&*read(py, &path)?), kind, Some(&path), &config);
                let name = input::name(&path);
                included.set_item(
                    &name,
                    report(&inner, &name, is_fine, Vec::new(), PyDict::new(py))?,
                )?;
                passed &= is_fine;
                waiting.extend(inner.includes);
            }
        }
        let unread = plan.skipped().map(|(path, skip)| {
            format!("{} was not checked, since {}", input::name(&path), skip.reason())
        });
        report(&outcome, &name, passed, unread.collect(), included)
    }
}

/// `unread` says which included files were left out.
fn report<'py>(
    outcome: &Outcome,
    name: &str,
    passed: bool,
    unread: Vec<String>,
    included: Bound<'py, PyDict>,
) -> PyResult<Object<'py>> {
    let py = included.py();
    let gap = |span: Span, reason: String| {
        record(py, "Gap", (offsets(span), outcome.source.location(span.start()).line, reason))
    };
    let skipped = outcome.skipped.iter().map(|&(span, reason)| gap(span, reason.to_owned()));
    let incomplete = outcome.gaps.iter().map(|it| gap(it.span, it.to_string()));
    let unread = unread.into_iter().map(|reason| gap(Span::default(), reason));
    let fields = (
        passed,
        diagnostics(py, &outcome.findings, name, &outcome.source)?,
        outcome.checked,
        list(skipped.chain(incomplete).chain(unread))?,
        outcome.fixes,
        outcome.source.bytes(),
        included,
    );
    record(py, "Report", fields)
}

pub fn check_module<'py>(
    shared: &Shared,
    header: (Option<Version>, Option<Target>),
    options: Bound<'py, PyDict>,
) -> PyResult<Vec<Object<'py>>> {
    let (py, module) = (options.py(), shared.handle());
    let request = Request::new(Some(options), None)?;
    let mut options = request.config.options.clone();
    (options.version, options.target) = header;
    if options.version.is_some() && options.target.or(module.target()).is_none() {
        return Err(value_error(
            "the module has no target, so give a `header_target` with the version",
        ));
    }
    if options.target.is_some() {
        options.version = options.version.or(module.version()).or(Some(Version::latest()));
    }
    let (name, files) = (request.name(shared.path()), SourceFiles::default());
    let (found, _) = py.detach(|| Sources::check(module, Some(name.as_ref()), &files, &options));
    diagnostics(py, &found, &name, module.source())
}

/// All the errors and warnings of a module, syntax errors included.
#[pyfunction]
#[pyo3(signature = (source, **options))]
pub fn check<'py>(
    py: Python<'py>,
    source: Text,
    options: Option<Bound<'py, PyDict>>,
) -> PyResult<Object<'py>> {
    check_source(py, source, None, false, options)?.getattr("diagnostics")
}

/// Check a module, or the inline PTX in `cuda`, `python` or `rust` source. It can fix too.
#[pyfunction]
#[pyo3(signature = (source, language = None, *, fix = false, **options))]
pub fn check_source<'py>(
    py: Python<'py>,
    source: Text,
    language: Option<&str>,
    fix: bool,
    options: Option<Bound<'py, PyDict>>,
) -> PyResult<Object<'py>> {
    Request::new(options, None)?.report(py, source.copy(), language, fix)
}

/// Check a file under the nearest configuration. Fixes go to the report, never to the file.
#[pyfunction]
#[pyo3(signature = (file, language = None, *, fix = false, **options))]
pub fn check_file<'py>(
    py: Python<'py>,
    file: PathBuf,
    language: Option<&str>,
    fix: bool,
    options: Option<Bound<'py, PyDict>>,
) -> PyResult<Object<'py>> {
    let source = Source::from(&*read(py, &file)?);
    Request::new(options, Some(file))?.report(py, source, language, fix)
}
