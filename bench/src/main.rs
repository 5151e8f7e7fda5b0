//! Times ptxkit beside `ptx-syntax` and `ptxas` in one run, and prints the ratios as a Markdown table.

mod command;
mod library;
mod scaled;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// Folders of .ptx files. The first also supplies the inputs for the command
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// Time only the library or only the command
    #[arg(long, value_enum)]
    only: Option<Part>,
    /// The ptxas to compare the command with
    #[arg(long, env = "PTXAS", default_value = "ptxas")]
    ptxas: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Library,
    Command,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    println!("| Work | Time | Against | Its time | Ratio |\n|---|---|---|---|---|");
    if arguments.only != Some(Part::Command) {
        arguments.folders.iter().try_for_each(|folder| library::compare(folder))?;
    }
    if arguments.only != Some(Part::Library) {
        command::compare(&arguments.folders[0], &arguments.ptxas)?;
    }
    Ok(())
}

/// Each path with its text, the largest first.
fn read_folder(folder: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension() == Some("ptx".as_ref()) {
            let text = std::fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            files.push((path, text));
        }
    }
    ensure!(!files.is_empty(), "{} has no .ptx files", folder.display());
    files.sort_by_key(|(_, text)| std::cmp::Reverse(text.len()));
    Ok(files)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The shortest of several runs, which is the one least disturbed by the rest of the machine.
fn best_of(runs: usize, mut work: impl FnMut() -> Result<()>) -> Result<Duration> {
    (0..runs).try_fold(Duration::MAX, |best, _| {
        let start = Instant::now();
        work().map(|()| best.min(start.elapsed()))
    })
}

fn print_row(work: &str, time: Duration, against: &str, its_time: Duration, bytes: usize) {
    let show = |time: Duration| {
        format!(
            "{:.1} ms, {:.1} MB/s",
            time.as_secs_f64() * 1e3,
            bytes as f64 / 1e6 / time.as_secs_f64()
        )
    };
    println!(
        "| {work} | {} | {against} | {} | {:.2}× |",
        show(time),
        show(its_time),
        its_time.div_duration_f64(time)
    );
}
