//! Times the same kernels in OpenCL on Oclgrind, with its checks for races and uninitialised values.

use std::fmt::Write;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::workloads::Workload;

/// The time of the launch: that of a whole run, less that of one with only two work-groups.
pub fn time(work: &Workload, expected: &[u32]) -> Result<Duration> {
    let kernels = concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/all.cl");
    let Workload { name, grid, block, size, .. } = work;
    let mut script = format!("{kernels}\n{name}\n{} 1 1\n{block} 1 1\n", grid * block);
    write!(script, "<size={} uint>", work.input.len() * 4)?;
    work.input.iter().try_for_each(|word| write!(script, " {word}"))?;
    writeln!(script, "\n<size={} uint fill=0 dump>\n<size=4 uint> {size}", work.outputs * 4)?;
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, script)?;

    let run = |flags: &[&str]| {
        let start = Instant::now();
        let output = Command::new("oclgrind-kernel")
            .args(["--num-threads", "1", "--data-races", "--uninitialized"])
            .args(flags)
            .arg(file.path())
            .output()
            .context("cannot run `oclgrind-kernel`")?;
        let complaints = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success() && complaints.is_empty(), "Oclgrind says: {complaints}");
        Ok((start.elapsed(), String::from_utf8(output.stdout)?))
    };
    let ((overhead, _), (whole, dump)) = (run(&["--quick"])?, run(&[])?);
    let words = dump.lines().filter_map(|line| line.split_once("] = ")?.1.parse::<u32>().ok());
    ensure!(words.eq(expected.iter().copied()), "Oclgrind's result of `{name}` is wrong");
    Ok(whole.saturating_sub(overhead))
}
