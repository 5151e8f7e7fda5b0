//! What `ptxkit run` and the Python processes under it tell each other, through a folder.
//!
//! Triton's kernels run in the process that has their tensors. It appends what it finds after each
//! launch, so nothing is lost if it crashes, and the command makes one report of all processes.

use std::collections::HashMap;
use std::fs::{self, OpenOptions};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ptxkit::{Code, Diagnostic, Level, Levels, Module, Parser, Severity, Span};
use ptxkit_machine::{Failure, Finding, Launch};
use serde::{Deserialize, Serialize};

use super::is_bug;

/// The environment variable that names the folder.
pub const VARIABLE: &str = "PTXKIT_TRITON_FOLDER";

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LEVELS: [Level; 3] = [Level::Allow, Level::Warn, Level::Deny];

/// What holds for every launch of a run.
#[derive(Serialize, Deserialize)]
pub struct LaunchSettings {
    pub seed: u64,
    pub jobs: usize,
    pub budget: u64,
    pub has_checks: bool,
    #[serde(skip)]
    pub levels: Levels,
}

impl LaunchSettings {
    pub fn apply(&self, launch: Launch) -> Launch {
        let launch = launch.checks(self.has_checks).levels(self.levels.clone());
        launch.seed(self.seed).jobs(self.jobs).budget(self.budget)
    }
}

/// What a process has told. A module comes with the name of its kernel.
pub enum Event {
    Found(String, Finding),
    Failed {
        kernel: String,
        module: Arc<Module>,
        diagnostics: Vec<Diagnostic>,
        is_bug: bool,
    },
    /// Why kernels cannot be run.
    Problem(String),
}

/// A line of the log. Modules are in files of their own.
#[derive(Serialize, Deserialize)]
enum Message {
    Found { kernel: String, module: String, found: Told, count: u64, subject: String, rank: u8 },
    Failed { kernel: String, module: String, diagnostics: Vec<Told>, is_bug: bool },
    Problem(String),
}

#[derive(Serialize, Deserialize)]
struct Told {
    code: String,
    can_be_allowed: bool,
    /// Its own place and message, then its labels.
    places: Vec<(usize, usize, String)>,
    notes: Vec<String>,
}

impl Told {
    fn new(it: &Diagnostic) -> Self {
        let labels = it.labels.iter().map(|label| (label.span, &label.message));
        let places = [(it.span, &it.message)].into_iter().chain(labels);
        Self {
            code: it.code.as_str().into(),
            can_be_allowed: it.can_be_allowed(),
            places: places.map(|(span, text)| (span.start(), span.end(), text.clone())).collect(),
            notes: it.notes.clone(),
        }
    }

    fn into_diagnostic(self) -> Result<Diagnostic> {
        let code = codes().find(|it| it.as_str() == self.code).context("a code is unknown")?;
        let mut places =
            self.places.into_iter().map(|(from, to, text)| (Span::new(from, to), text));
        let (span, message) = places.next().context("a finding has no place")?;
        let own = Diagnostic::new(code, span, message);
        let labelled = places.fold(own, |it, (span, text)| it.label(span, text));
        let severity = if self.can_be_allowed { Severity::Warning } else { Severity::Error };
        Ok(self.notes.into_iter().fold(labelled, Diagnostic::note).with_severity(severity))
    }
}

fn codes() -> impl Iterator<Item = Code> {
    Code::all().chain(ptxkit_machine::codes())
}

/// Either end.
pub struct Relay(pub PathBuf);

impl Relay {
    pub fn write_settings(&self, gpu: &str, settings: &LaunchSettings) -> Result<()> {
        let level = |code| LEVELS.iter().position(|&it| it == settings.levels.of(code));
        let levels: HashMap<_, _> = codes().map(|code| (code.as_str(), level(code))).collect();
        fs::write(self.0.join("version"), VERSION)?;
        Ok(fs::write(self.0.join("settings"), serde_json::to_vec(&(gpu, settings, levels))?)?)
    }

    /// They come with the GPU.
    pub fn read_settings(&self) -> Result<(String, LaunchSettings)> {
        let version =
            fs::read_to_string(self.0.join("version")).context("`ptxkit run` has ended")?;
        ensure!(
            version == VERSION,
            "the command is ptxkit {version}, but this Python has {VERSION}"
        );
        let (gpu, mut settings, levels): (_, LaunchSettings, HashMap<String, usize>) =
            serde_json::from_slice(&fs::read(self.0.join("settings"))?)?;
        for code in codes() {
            if let Some(&level) = levels.get(code.as_str()).and_then(|&it| LEVELS.get(it)) {
                settings.levels.set(code, level);
            }
        }
        Ok((gpu, settings))
    }

    /// Tells of the findings of a launch, and of what ended it if that has a place in the module.
    pub fn send(&self, kernel: &str, module: &Module, failure: &Failure) -> Result<()> {
        let (kernel, module) = (kernel.to_owned(), self.store(module)?);
        for finding in failure.findings() {
            let (subject, rank) = finding.kinship();
            let (kernel, module, subject) = (kernel.clone(), module.clone(), subject.into());
            let (found, count) = (Told::new(&finding.diagnostic), finding.count);
            self.append(&Message::Found { kernel, module, found, count, subject, rank })?;
        }
        let diagnostics: Vec<_> = failure.diagnostics().iter().map(Told::new).collect();
        if !diagnostics.is_empty() {
            let is_bug = is_bug(failure.kind());
            self.append(&Message::Failed { kernel, module, diagnostics, is_bug })?;
        }
        Ok(())
    }

    pub fn send_problem(&self, problem: String) -> Result<()> {
        self.append(&Message::Problem(problem))
    }

    /// A file is named after its text, so processes that run the same kernel share it.
    fn store(&self, module: &Module) -> Result<String> {
        let text = module.source().bytes();
        let name = format!("{:x}.ptx", BuildHasherDefault::<DefaultHasher>::new().hash_one(text));
        if !self.0.join(&name).exists() {
            let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
            file.write_all(text)?;
            file.persist(self.0.join(&name))?;
        }
        Ok(name)
    }

    /// One write, so that the lines of processes do not mix.
    fn append(&self, message: &Message) -> Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        let mut log = OpenOptions::new().create(true).append(true).open(self.0.join("log"))?;
        Ok(log.write_all(line.as_bytes())?)
    }

    /// All that has been told, in order.
    pub fn events(&self) -> Result<Vec<Event>> {
        let log = match fs::read_to_string(self.0.join("log")) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            log => log?,
        };
        let mut modules = HashMap::new();
        let mut load = |name: String| -> Result<Arc<Module>> {
            if !modules.contains_key(&name) {
                let module = Parser::new().parse(fs::read(self.0.join(&name))?);
                modules.insert(name.clone(), Arc::new(module));
            }
            Ok(Arc::clone(&modules[&name]))
        };
        let event = |line| {
            Ok(match serde_json::from_str(line)? {
                Message::Found { kernel, module, found, count, subject, rank } => {
                    let (found, module) = (found.into_diagnostic()?, load(module)?);
                    Event::Found(kernel, Finding::restore(found, module, count, (subject, rank)))
                }
                Message::Failed { kernel, module, diagnostics, is_bug } => {
                    let diagnostics = diagnostics.into_iter().map(Told::into_diagnostic);
                    let diagnostics = diagnostics.collect::<Result<_>>()?;
                    Event::Failed { kernel, module: load(module)?, diagnostics, is_bug }
                }
                Message::Problem(problem) => Event::Problem(problem),
            })
        };
        log.lines().map(event).collect()
    }
}
