//! Times kernels on one thread: on ptxkit's machine, on the crate `ptoxide`, and as loops in Rust.
//! Each time is that of the launch alone, and each result is held to that of the loop.

mod checks;
mod launches;
mod oclgrind;
mod workloads;

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ptoxide::{Argument, Context, LaunchParams};
use ptxkit_machine::{Device, Gpu, Launch, Report, Stdout};

use self::workloads::Workload;

const ROUNDS: usize = 7;

fn main() -> Result<()> {
    println!("| Kernel | ptxkit | `ptoxide` | Times as fast | Rust | Times as slow |");
    println!("|---|--:|--:|--:|--:|--:|");
    for work in workloads::all() {
        let expected = work.expected();
        // The three take turns, so that a slow spell of the machine hits all, and the best time counts.
        let mut best = [Duration::MAX; 3];
        for _ in 0..ROUNDS {
            for (run, best) in [ours, peer, native].iter().zip(&mut best) {
                let mut output = vec![u32::MAX; work.outputs];
                *best = run(&work, &mut output)?.min(*best);
                ensure!(output == expected, "a result of `{}` is wrong", work.name);
            }
        }
        let [ours, peer, native] = best.map(|time| time.as_secs_f64() * 1e3);
        let (faster, slower) = (peer / ours, ours / native);
        println!(
            "| {} | {ours:.1} ms | {peer:.0} ms | {faster:.1} | {native:.2} ms | {slower:.1} |",
            work.title
        );
    }
    println!();
    checks::print_table(std::env::args().any(|it| it == "--oclgrind"))?;
    println!();
    for (count, repeat) in [(32, 200), (1 << 24, 5)] {
        println!("{count} floats: Rust {:.3?}", launches::saxpy(count, repeat)?);
    }
    Ok(())
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = Instant::now();
    work().map(|()| start.elapsed())
}

fn ours(work: &Workload, output: &mut [u32]) -> Result<Duration> {
    Ok(launch(work, output, false)?.0)
}

/// The input is writable, as that of a CUDA program is, so the checks must record what is read of it.
fn launch(work: &Workload, output: &mut [u32], has_checks: bool) -> Result<(Duration, Report)> {
    let module = Arc::new(ptxkit::parse(work.text)?);
    let mut device = Device::new(Gpu::for_module(&module)?);
    let program = device.load(module)?;
    let kernel = device.kernel(program, work.name)?;
    let launch = Launch::new(work.grid, work.block).jobs(1).checks(has_checks);
    let mut input = work.input.clone();
    let mut args = [(&mut input).into(), output.into(), work.size.into()];
    let start = Instant::now();
    let report = device.launch(kernel, &launch, &mut args, &mut Stdout)?;
    Ok((start.elapsed(), report))
}

fn peer(work: &Workload, output: &mut [u32]) -> Result<Duration> {
    let mut context = Context::new_with_module(work.text)?;
    let (from, to) = (context.alloc(work.input.len()), context.alloc(output.len()));
    context.write(from, &work.input);
    let launch = LaunchParams::func(work.name).grid1d(work.grid).block1d(work.block);
    let args = [Argument::ptr(from), Argument::ptr(to), Argument::U32(work.size)];
    let time = timed(|| Ok(context.run(launch, &args)?));
    context.read(to, output);
    time
}

fn native(work: &Workload, output: &mut [u32]) -> Result<Duration> {
    timed(|| {
        (work.native)(black_box(&work.input), black_box(output), black_box(work.size as usize));
        Ok(())
    })
}
