//! The whole `ptxkit` process against `ptxas`, and against itself on more threads and larger inputs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::{best_of, file_name, print_row, read_folder, scaled};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const RUNS: usize = 9;
const LARGEST_FILES: usize = 5;

pub fn compare(folder: &Path, ptxas: &Path) -> Result<()> {
    let ptxkit = build()?;
    let scratch = tempfile::tempdir()?;
    let files = read_folder(folder)?;
    let check = |jobs: &str, path: &Path, runs| time(runs, Command::new(&ptxkit).args(["check", "--jobs", jobs]).arg(path));

    let small = Path::new(ROOT).join("samples/saxpy.ptx");
    let small = (small.clone(), std::fs::read_to_string(small)?);
    for ((path, text), runs) in files.iter().take(LARGEST_FILES).map(|file| (file, RUNS)).chain([(&small, 20 * RUNS)]) {
        let target = ptxkit::parse(text.as_str())?.target().context("a file has no target")?;
        let architecture = format!("-arch={}", if target.number() < 75 { "compute_75".to_owned() } else { target.as_str().replace("sm", "compute") });
        let theirs = time(runs / 3, Command::new(ptxas).args([&architecture, "-c", "-o"]).arg(scratch.path().join("out")).arg(path))?;
        print_row(&format!("`check --jobs 1`: {}", file_name(path)), check("1", path, runs)?, "`ptxas`", theirs, text.len());
    }

    let bytes = files.iter().map(|(_, text)| text.len()).sum();
    let (name, serial) = (file_name(folder), check("1", folder, RUNS)?);
    print_row(&format!("`check --jobs 2`: {name}"), check("2", folder, RUNS)?, "`--jobs 1`", serial, bytes);
    let format = || {
        let mut command = Command::new(&ptxkit);
        command.args(["fmt", "--jobs", "1"]).arg(folder);
        command
    };
    print_row(&format!("`check --jobs 1`: {name}"), serial, "`fmt --jobs 1`", time(RUNS, &mut format())?, bytes);

    let [(ten, ten_bytes), (hundred, bytes)] = [10, 100].map(|megabytes| (scratch.path().join(format!("{megabytes}.ptx")), megabytes * 1_000_000));
    for (path, size) in [(&ten, ten_bytes), (&hundred, bytes)] {
        std::fs::write(path, scaled::module_of(size, &files[0].1)?)?;
    }
    let size = |path: &Path| Ok::<_, anyhow::Error>(std::fs::metadata(path)?.len() as f64);
    let serial = check("1", &hundred, RUNS)?;
    print_row("`check --jobs 2`: one 100 MB module", check("2", &hundred, RUNS)?, "`--jobs 1`", serial, bytes);
    let scaled_up = check("1", &ten, RUNS)?.mul_f64(size(&hundred)? / size(&ten)?);
    print_row("`check --jobs 1`: one 100 MB module", serial, "a 10 MB module, for as many bytes", scaled_up, bytes);

    drop(files);
    let usage = Command::new(&ptxkit).arg("check").arg(&hundred).stderr(Stdio::null()).spawn()?.wait4()?.rusage;
    println!("\nPeak memory of `check` on the 100 MB module: {:.2} times its size.", usage.maxrss as f64 / size(&hundred)?);
    Ok(())
}

fn build() -> Result<PathBuf> {
    let target = Path::new(ROOT).join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(ROOT).args(["build", "--quiet", "--release", "--package", "ptxkit-cli", "--target-dir"]).arg(&target);
    ensure!(cargo.status()?.success(), "cannot build the ptxkit command");
    Ok(target.join("release/ptxkit"))
}

fn time(runs: usize, command: &mut Command) -> Result<Duration> {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    best_of(runs, || {
        let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
        ensure!(status.success(), "{command:?} failed");
        Ok(())
    })
}
