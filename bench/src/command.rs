//! The whole `ptxkit` process against `ptxas`, and against itself on more threads and larger inputs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::{best_of, file_name, print_row, read_folder, scaled};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const RUNS: usize = 21;
const LARGEST_FILES: usize = 5;

pub fn compare(folder: &Path, ptxas: &Path) -> Result<()> {
    let (binary, scratch) = (build()?, tempfile::tempdir()?);
    let ptxkit = |subcommand: &str, jobs: &str, path: &Path| {
        let mut command = Command::new(&binary);
        command.args([subcommand, "--jobs", jobs]).arg(path);
        command
    };
    let files = read_folder(folder)?;

    let small = Path::new(ROOT).join("samples/saxpy.ptx");
    let small = (small.clone(), std::fs::read_to_string(small)?);
    for ((path, text), runs) in
        files.iter().take(LARGEST_FILES).map(|file| (file, 5)).chain([(&small, 300)])
    {
        let mut theirs = Command::new(ptxas);
        theirs
            .arg(architecture(text)?)
            .args(["-c", "-o"])
            .arg(scratch.path().join("out"))
            .arg(path);
        let mut without_bugs = ptxkit("check", "1", path);
        without_bugs.args(["--allow", "bug"]);
        let [all, fewer, theirs] =
            in_turns(runs, [ptxkit("check", "1", path), without_bugs, theirs])?;
        for (work, ours) in [("check", all), ("check --allow bug", fewer)] {
            print_row(
                &format!("`{work}`: {}", file_name(path)),
                ours,
                "`ptxas`",
                theirs,
                text.len(),
            );
        }
    }

    let (name, bytes) = (file_name(folder), files.iter().map(|(_, text)| text.len()).sum());
    let [one, two, format] = in_turns(
        RUNS,
        [ptxkit("check", "1", folder), ptxkit("check", "2", folder), ptxkit("fmt", "1", folder)],
    )?;
    print_row(&format!("`check --jobs 2`: {name}"), two, "`--jobs 1`", one, bytes);
    print_row(&format!("`check --jobs 1`: {name}"), one, "`fmt --jobs 1`", format, bytes);

    let write_module = |megabytes: usize| -> Result<(PathBuf, usize)> {
        let (path, text) = (
            scratch.path().join(format!("{megabytes}.ptx")),
            scaled::module_of(megabytes * 1_000_000, &files[0].1)?,
        );
        Ok(std::fs::write(&path, &text).map(|()| (path, text.len()))?)
    };
    let ((ten, ten_bytes), (hundred, bytes)) = (write_module(10)?, write_module(100)?);
    // A short run more often finds the machine quiet, so ten of them count as one.
    let [one, two, tenths] = repeated_in_turns(
        RUNS,
        [
            (ptxkit("check", "1", &hundred), 1),
            (ptxkit("check", "2", &hundred), 1),
            (ptxkit("check", "1", &ten), 10),
        ],
    )?;
    print_row("`check --jobs 2`: one 100 MB module", two, "`--jobs 1`", one, bytes);
    let scaled_up = tenths.mul_f64(bytes as f64 / (10 * ten_bytes) as f64);
    print_row(
        "`check --jobs 1`: one 100 MB module",
        one,
        "a 10 MB module, for as many bytes",
        scaled_up,
        bytes,
    );

    let ratio = peak_memory(&ptxkit("check", "2", &hundred))? / bytes as f64;
    println!("\nPeak memory of `check` on the 100 MB module: {ratio:.2} times its size.");
    Ok(())
}

/// In bytes. GNU `time` stands between, since a child of this large process would inherit its peak.
fn peak_memory(command: &Command) -> Result<f64> {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let report = String::from_utf8(timed.output().context("cannot run GNU time")?.stderr)?;
    Ok(report.lines().last().unwrap_or_default().parse::<f64>()? * 1024.0)
}

fn architecture(text: &str) -> Result<String> {
    let target = ptxkit::parse(text)?.target().context("a file has no target")?;
    Ok(format!(
        "-arch=compute_{}",
        if target.number() < 75 { "75" } else { &target.as_str()["sm_".len()..] }
    ))
}

fn build() -> Result<PathBuf> {
    let target = Path::new(ROOT).join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(ROOT)
        .args(["build", "--quiet", "--release", "--package", "ptxkit-cli", "--target-dir"])
        .arg(&target);
    ensure!(cargo.status()?.success(), "cannot build the ptxkit command");
    Ok(target.join("release/ptxkit"))
}

/// The best time of each command. They take turns, so that a slow spell of the machine hits them all.
fn in_turns<const N: usize>(runs: usize, commands: [Command; N]) -> Result<[Duration; N]> {
    repeated_in_turns(runs, commands.map(|command| (command, 1)))
}

/// The same, where each time is that of several runs in a row.
fn repeated_in_turns<const N: usize>(
    runs: usize,
    mut commands: [(Command, usize); N],
) -> Result<[Duration; N]> {
    let mut best = [Duration::MAX; N];
    for turn in 0..runs * N {
        let (command, repeats) = &mut commands[turn % N];
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let time = best_of(1, || (0..*repeats).try_for_each(|_| run(command)))?;
        best[turn % N] = best[turn % N].min(time);
    }
    Ok(best)
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
