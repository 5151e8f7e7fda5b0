//! Whether the driver loads anything of a binary on a GPU.

use ptxkit::{Code, CudaRelease, Diagnostic, Span, Target, Version};
use ptxkit_driver::input::Found;
use ptxkit_fatbin::{Entry, EntryKind};

use crate::analysis::gpu_support::compiles_for_gpu;
use crate::output::phrases::list;

/// From this major release on, a driver takes the machine code of every toolkit with its own major number.
const FIRST_WITH_MINOR_COMPATIBILITY: u16 = 11;

/// Whether an entry of a binary is meant for `gpu`.
fn fits(entry: &Entry, gpu: Target) -> bool {
    entry.target.parse::<Target>().is_ok_and(|target| match entry.kind {
        EntryKind::Ptx => compiles_for_gpu(target, gpu),
        EntryKind::Cubin => target.runs_on(gpu),
        _ => false,
    })
}

/// Why the driver of `cuda` does not load an entry, if it does not.
fn too_new(found: &Found, gpu: Target, cuda: CudaRelease) -> anyhow::Result<Option<String>> {
    if found.is_ptx() {
        let (version, newest) =
            (Version::new(found.entry.version.0, found.entry.version.1), cuda.ptx_version());
        return Ok((version > newest).then(|| {
            format!("the PTX for {gpu} is newer than {newest}, which CUDA {cuda} reads")
        }));
    }
    let newest_minor =
        if cuda.major() < FIRST_WITH_MINOR_COMPATIBILITY { cuda.minor() } else { u16::MAX };
    let toolkit = found.toolkit()?.filter(|&toolkit| toolkit > (cuda.major(), newest_minor));
    Ok(toolkit.map(|(major, minor)| {
        format!("the machine code for {gpu} is from CUDA {major}.{minor}, which the driver of CUDA {cuda} does not load")
    }))
}

/// What a binary with these entries loads on `gpu`, or else the error that says why nothing does.
pub fn verdict(
    entries: &[Found],
    gpu: Target,
    cuda: Option<CudaRelease>,
) -> anyhow::Result<Result<String, Diagnostic>> {
    let describe = |entry: &Entry| match entry.kind {
        EntryKind::Ptx => {
            format!("PTX {}.{} for {}", entry.version.0, entry.version.1, entry.target)
        }
        _ => format!("machine code for {}", entry.target),
    };
    if let Some(cuda) = cuda.filter(|&cuda| gpu.first_cuda().is_some_and(|first| first > cuda)) {
        let message = format!("CUDA {cuda} does not know {gpu}");
        return Ok(Err(Diagnostic::new(Code::NeedsCuda, Span::default(), message)));
    }
    let mut fitting: Vec<_> = entries.iter().filter(|found| fits(&found.entry, gpu)).collect();
    fitting.sort_by_key(|found| found.is_ptx());
    let mut refusal = None;
    for found in fitting {
        match cuda.map(|cuda| too_new(found, gpu, cuda)).transpose()?.flatten() {
            Some(reason) => refusal = refusal.or(Some(reason)),
            None => return Ok(Ok(format!("{gpu} loads {}", describe(&found.entry)))),
        }
    }
    let (code, message) = match refusal {
        Some(reason) => (Code::NeedsCuda, reason),
        None => (Code::WrongTarget, format!("nothing in this binary loads on {gpu}")),
    };
    let held = entries
        .iter()
        .map(|found| &found.entry)
        .filter(|entry| matches!(entry.kind, EntryKind::Ptx | EntryKind::Cubin));
    let held: std::collections::BTreeSet<_> = held.map(describe).collect();
    let note = if held.is_empty() {
        "it has no GPU code".into()
    } else {
        format!("it has {}", list(held))
    };
    Ok(Err(Diagnostic::new(code, Span::default(), message).note(note)))
}
