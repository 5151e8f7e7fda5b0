//! The verdicts of the built `ptxkit` command.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::module::Module;
use super::platform::Platform;
use super::{Stage, Verdict};

/// Builds the command, and returns its path.
pub fn build(root: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--quiet",
        "--package=ptxkit-cli",
        "--message-format=json-render-diagnostics",
    ]);
    let output = cargo.current_dir(root).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "cannot build ptxkit");
    let messages = json_lines(&output.stdout)?;
    let path = messages.iter().find_map(|message| message["executable"].as_str());
    Ok(path.context("cargo built no command")?.into())
}

fn json_lines(bytes: &[u8]) -> Result<Vec<Value>> {
    Ok(serde_json::Deserializer::from_slice(bytes).into_iter().collect::<Result<_, _>>()?)
}

pub fn judge(
    program: &Path,
    platform: Platform,
    statements: &[&str],
    stage: Stage,
) -> Result<Vec<Verdict>> {
    let module = Module::new(platform, statements);
    let file = tempfile::Builder::new().suffix(".ptx").tempfile()?;
    fs::write(&file, &module.text)?;
    let output = Command::new(program)
        .args(["check", "--allow", "all", "--format", "json"])
        .arg(file.path())
        .output();
    let output = output.with_context(|| format!("cannot run {}", program.display()))?;
    if !matches!(output.status.code(), Some(0 | 1)) {
        let (_, path) = file.keep()?;
        bail!("ptxkit fails on {}: {}", path.display(), String::from_utf8_lossy(&output.stderr));
    }
    let mut errors = json_lines(&output.stdout)?;
    errors.retain(|it| {
        it["severity"] == "error" && (stage == Stage::CodeGeneration || it["group"].is_null())
    });
    if stage == Stage::CodeGeneration
        && let Some(error) = errors.first()
    {
        // Such an error may come from two statements together, or stand on the kernel.
        if statements.len() == 1 {
            return Ok(vec![Verdict::Refused(
                error["message"].as_str().unwrap_or_default().into(),
            )]);
        }
        let (first, second) = statements.split_at(statements.len() / 2);
        return Ok([
            judge(program, platform, first, stage)?,
            judge(program, platform, second, stage)?,
        ]
        .concat());
    }
    let mut verdicts = vec![Verdict::Accepted; statements.len()];
    for error in errors.iter().rev() {
        let line = error["line"].as_u64().context("a diagnostic has no line")?;
        let Some(index) = module.statement_at(line.try_into()?) else {
            bail!("ptxkit refuses the template at {platform}: {error}");
        };
        verdicts[index] = Verdict::Refused(error["message"].as_str().unwrap_or_default().into());
    }
    Ok(verdicts)
}
