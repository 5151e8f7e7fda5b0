//! The verdicts of ptxas, which are kept on disk between runs.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::module::{Module, TEMPLATE};
use super::platform::Platform;
use super::{Stage, Verdict};

/// Older versions have no separate compilation, so ptxas refuses `-c` for them.
const COMPILE_ONLY_SINCE: u16 = 31;

static ERROR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^ptxas (?:.*\.ptx, line (\d+);)?.*?(error|fatal) *: (.*)").expect("it is valid")
});

pub struct Ptxas {
    program: PathBuf,
    pub release: String,
    pub stage: Stage,
    /// Its `--help`, which lists its architectures.
    help: String,
    known: HashMap<String, Verdict>,
    cache: Mutex<File>,
}

/// What one run of ptxas said.
#[derive(Default)]
struct Run {
    /// The first error of each statement.
    errors: HashMap<usize, String>,
    /// The statement at which a syntax error stopped it.
    stopped_at: Option<usize>,
    /// The verdict on the module as a whole, unless it passed.
    failure: Option<Verdict>,
}

impl Ptxas {
    pub fn open(program: &Path, folder: &Path, stage: Stage) -> Result<Self> {
        let output = Command::new(program).arg("--version").output();
        let output =
            output.context("cannot run ptxas; put it on the PATH or name it with --ptxas")?;
        let version = String::from_utf8_lossy(&output.stdout);
        let number = version.split_whitespace().find_map(|word| word.strip_prefix('V'));
        let release = format!("ptxas {}", number.context("ptxas does not give its version")?);

        let help = String::from_utf8(Command::new(program).arg("--help").output()?.stdout)?;

        let mut hasher = DefaultHasher::new();
        (&release, TEMPLATE.as_str(), stage).hash(&mut hasher);
        let path = folder.join(format!("verdicts-{:016x}.tsv", hasher.finish()));
        fs::create_dir_all(folder)?;
        let cache = Mutex::new(File::options().create(true).append(true).open(&path)?);
        let known = fs::read_to_string(&path)?.lines().filter_map(read_entry).collect();
        Ok(Ptxas { program: program.to_owned(), release, stage, help, known, cache })
    }

    pub fn judge(&self, platform: Platform, statements: &[&str]) -> Result<Vec<Verdict>> {
        let key = |statement: &str| format!("{platform} {statement}");
        let new = statements.iter().copied().filter(|text| !self.known.contains_key(&key(text)));
        let fresh = self.settle(platform, new.collect())?;
        let entries: String =
            fresh.iter().map(|(text, verdict)| entry(&key(text), verdict)).collect();
        self.cache.lock().expect("no writer panics").write_all(entries.as_bytes())?;
        let verdict =
            |text: &&str| fresh.get(text).unwrap_or_else(|| &self.known[&key(text)]).clone();
        Ok(statements.iter().map(verdict).collect())
    }

    /// A statement is accepted only in a module that passes whole, since one error can hide others.
    fn settle<'s>(
        &self,
        platform: Platform,
        all: Vec<&'s str>,
    ) -> Result<HashMap<&'s str, Verdict>> {
        let mut verdicts = HashMap::new();
        let mut pending = vec![all];
        while let Some(batch) = pending.pop() {
            if batch.is_empty() {
                continue;
            }
            let Run { errors, stopped_at, failure } = self.run(platform, &batch)?;
            match failure {
                None => verdicts.extend(batch.iter().map(|&text| (text, Verdict::Accepted))),
                Some(failure) if batch.len() == 1 => verdicts.extend([(batch[0], failure)]),
                Some(_) => {
                    let end = if errors.is_empty() { batch.len() / 2 } else { batch.len() };
                    let split = stopped_at.unwrap_or(end);
                    for part in [0..split, split..batch.len()] {
                        let survivors = part.filter(|index| !errors.contains_key(index));
                        pending.push(survivors.map(|index| batch[index]).collect());
                    }
                    let refusals = errors.into_iter();
                    verdicts.extend(refusals.map(|(at, why)| (batch[at], Verdict::Refused(why))));
                }
            }
        }
        Ok(verdicts)
    }

    /// The target's own, or the next that ptxas still has. A module is checked against its `.target`.
    fn architecture(&self, platform: Platform) -> Result<String> {
        let suffix = platform.target.trim_start_matches(|c: char| !c.is_ascii_digit());
        let suffix = suffix.trim_start_matches(|c: char| c.is_ascii_digit());
        let numbers = platform.number.max(platform.family)..1000;
        let kind = if self.stage == Stage::FrontEnd { "compute" } else { "sm" };
        let mut names = numbers.map(|number| format!("{kind}_{number}{suffix}"));
        let name = names.find(|name| self.help.contains(&format!("'{name}'")));
        name.with_context(|| format!("ptxas has no architecture for {}", platform.target))
    }

    fn run(&self, platform: Platform, statements: &[&str]) -> Result<Run> {
        let module = Module::new(platform, statements);
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("batch.ptx"), &module.text)?;
        let mut command = Command::new(&self.program);
        command.args(["-arch", &self.architecture(platform)?]);
        command.args((platform.version >= COMPILE_ONLY_SINCE).then_some("-c"));
        // Optimising would delete the statements, whose results nothing reads.
        command.args((self.stage == Stage::CodeGeneration).then_some("-O0"));
        command.arg(folder.path().join("batch.ptx"));
        let output = command.arg("-o").arg(folder.path().join("batch.o")).output()?;

        let mut run = Run::default();
        for line in String::from_utf8_lossy(&output.stderr).lines() {
            let Some(error) = ERROR.captures(line) else { continue };
            run.failure.get_or_insert(Verdict::Refused(error[3].to_owned()));
            let Some(line_number) = error.get(1) else { continue };
            let line_number = line_number.as_str().parse()?;
            if let Some(index) = module.statement_at(line_number) {
                run.errors.entry(index).or_insert(error[3].to_owned());
                run.stopped_at = run.stopped_at.or((&error[2] == "fatal").then_some(index));
            } else if !statements.is_empty() {
                let empty = self.run(platform, &[])?;
                ensure!(
                    empty.failure.is_none(),
                    "ptxas refuses the template at {platform}: {line}"
                );
            }
        }
        if output.status.code().is_none() || !output.status.success() && run.failure.is_none() {
            run.failure = Some(Verdict::Crashed);
        }
        Ok(run)
    }
}

fn entry(key: &str, verdict: &Verdict) -> String {
    match verdict {
        Verdict::Accepted => format!("{key}\taccepted\n"),
        Verdict::Crashed => format!("{key}\tcrashed\n"),
        Verdict::Refused(message) => format!("{key}\trefused {message}\n"),
    }
}

fn read_entry(line: &str) -> Option<(String, Verdict)> {
    let (key, verdict) = line.split_once('\t')?;
    let verdict = match verdict {
        "accepted" => Verdict::Accepted,
        "crashed" => Verdict::Crashed,
        _ => Verdict::Refused(verdict.strip_prefix("refused ")?.to_owned()),
    };
    Some((key.to_owned(), verdict))
}
