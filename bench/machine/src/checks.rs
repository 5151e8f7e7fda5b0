//! What the checks cost, in time and memory.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::{ROUNDS, launch, oclgrind, workloads};

pub fn print_table(with_oclgrind: bool) -> Result<()> {
    println!(
        "| Kernel | With checks | Times as long as without | Oclgrind | Times as fast | Shadow bytes a byte |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for work in workloads::all() {
        let (mut best, mut shadow) = ([Duration::MAX; 2], 0);
        let mut output = vec![0; work.outputs];
        let expected = work.expected();
        for _ in 0..ROUNDS {
            for (has_checks, best) in [false, true].into_iter().zip(&mut best) {
                let (time, report) = launch(&work, &mut output, has_checks)?;
                ensure!(output == expected, "a result of `{}` is wrong", work.name);
                (*best, shadow) = (time.min(*best), report.shadow_bytes);
            }
        }
        let [plain, checked] = best.map(|time| time.as_secs_f64() * 1e3);
        let peer = with_oclgrind.then(|| oclgrind::time(&work, &expected)).transpose()?;
        let peer = peer.map_or("|".into(), |time| {
            let seconds = time.as_secs_f64();
            format!("{seconds:.1} s | {:.0}", seconds * 1e3 / checked)
        });
        let per_byte = shadow as f64 / (4 * (work.input.len() + work.outputs)) as f64;
        println!(
            "| {} | {checked:.1} ms | {:.1} | {peer} | {per_byte:.1} |",
            work.title,
            checked / plain
        );
    }
    Ok(())
}
