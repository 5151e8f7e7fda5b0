//! Small kernels whose results are worked out by hand, or by a plain loop.

mod barriers;
mod bounds;
mod calls;
mod clusters;
mod control;
mod copies;
mod device;
mod failures;
mod families;
mod grids;
mod memory;
mod printing;
mod protocol;
mod races;
mod random;
mod synchronisation;
mod tcgen05_products;
mod tensor_copies;
mod tensor_maps;
mod tensor_memory;
mod tiles;
mod undefined;
mod warps;
mod wgmma;

use std::sync::Arc;

use ptxkit::{Diagnostic, Group, Level, Levels, Module};
use ptxkit_machine::{Device, Dim3, Failure, FailureKind, Findings, Gpu, Kernel, Launch, Report};

/// A declaration for a kernel that counts on the zeros which memory and registers start with.
const ZEROS: &str = "// ptxkit: allow-file(uninitialized-memory, unset-register)\n";

/// A module with some declarations, and a kernel `k` around a body.
///
/// The body has `t`, its `%tid.x`; `g`, its number in the grid; `out`, the buffer; and `own`, the
/// address of word `g` of it. It can use the registers `a` to `e`, `x`, `y`, `z`, `p` and `q`.
fn module(declarations: &str, body: &str) -> Arc<Module> {
    module_for("sm_90a", declarations, body)
}

fn module_for(target: &str, declarations: &str, body: &str) -> Arc<Module> {
    let text = format!(
        ".version 8.8\n.target {target}\n.address_size 64\n{declarations}
        .entry k(.param .u64 buffer) {{
            .reg .b32 t, g, a, b, c, d, e;
            .reg .b64 out, own, x, y, z;
            .reg .pred p, q;
            mov.u32 t, %tid.x;
            mov.u32 a, %ctaid.x;
            mov.u32 b, %ntid.x;
            mad.lo.u32 g, a, b, t;
            ld.param.u64 out, [buffer];
            mad.wide.u32 own, g, 4, out;
            {body}
        }}"
    );
    Arc::new(ptxkit::parse(text).unwrap_or_else(|error| panic!("{error}")))
}

fn load(module: &Arc<Module>) -> (Device, Kernel) {
    let mut device = Device::new(Gpu::for_module(module).unwrap());
    let program = device.load(module.clone()).unwrap();
    let kernel = device.kernel(program, "k").unwrap();
    (device, kernel)
}

#[derive(Debug)]
struct Outcome {
    words: Vec<u32>,
    printed: String,
    result: Result<Report, Failure>,
}

fn launch(module: &Arc<Module>, launch: &Launch, mut words: Vec<u32>) -> Outcome {
    let (mut device, kernel) = load(module);
    let mut printed = Vec::new();
    let result = device.launch(kernel, launch, &mut [(&mut words).into()], &mut printed);
    Outcome { words, printed: String::from_utf8(printed).unwrap(), result }
}

/// The buffer after a launch, which must be the same under several seeds and without checks, and have no finding.
#[track_caller]
fn run(
    module: &Arc<Module>,
    grid: impl Into<Dim3>,
    block: impl Into<Dim3>,
    words: usize,
) -> Vec<u32> {
    let shape = Launch::new(grid, block).budget(10_000_000);
    let mut outcomes = (0..5).map(|seed| {
        let outcome = launch(module, &shape.clone().seed(seed).checks(seed < 4), vec![0; words]);
        outcome.result.map(|_| outcome.words).unwrap()
    });
    let first = outcomes.next().unwrap();
    outcomes.for_each(|other| assert_eq!(other, first, "another seed gave another result"));
    first
}

/// Holds the `a` that a body leaves in each thread of one block to a function of the thread.
#[track_caller]
fn assert_threads(declarations: &str, body: &str, threads: u32, expected: impl Fn(u32) -> u32) {
    let module = module(declarations, &format!("{body}\nst.u32 [own], a;"));
    let expected: Vec<_> = (0..threads).map(expected).collect();
    assert_eq!(run(&module, 1, threads, threads as usize), expected);
}

/// The failure of one block, which must be of a kind, and have some words in its message.
#[track_caller]
fn assert_fails(
    declarations: &str,
    body: &str,
    threads: u32,
    kind: FailureKind,
    words: &str,
) -> Failure {
    let shape = Launch::new(1, threads).budget(10_000_000);
    let failure = launch(&module(declarations, body), &shape, vec![0; 64]).result.unwrap_err();
    assert_eq!(failure.kind(), kind, "{failure}");
    assert!(failure.message().contains(words), "{failure}");
    failure
}

/// The bugs of a launch that is complete, with the pedantic ones.
#[track_caller]
fn bugs(module: &Arc<Module>, shape: Launch) -> Vec<Diagnostic> {
    let mut levels = Levels::default();
    levels.set(Group::Pedantic, Level::Warn);
    let Err(failure) =
        launch(module, &shape.levels(levels).budget(10_000_000), vec![0; 1024]).result
    else {
        return Vec::new();
    };
    assert_eq!(failure.kind(), FailureKind::Findings, "{failure}");
    let mut findings = Findings::default();
    failure.findings().iter().for_each(|finding| findings.add(finding.clone()));
    findings.into_bugs().into_iter().map(|bug| bug.diagnostic).collect()
}

/// Holds the codes of a body's bugs to a list, under several seeds. It gives the text of those of the first.
#[track_caller]
fn assert_bugs(
    declarations: &str,
    body: &str,
    (grid, block): (u32, u32),
    codes: &[&str],
) -> String {
    let (module, mut text) = (module(declarations, body), String::new());
    for seed in (0..4).rev() {
        let bugs = bugs(&module, Launch::new(grid, block).seed(seed));
        text = bugs.iter().map(|bug| bug.render("k.ptx", module.source())).collect();
        let found: Vec<_> = bugs.iter().map(|bug| bug.code.as_str()).collect();
        assert_eq!(found, codes, "under seed {seed}: {body}\n{text}");
    }
    text
}
