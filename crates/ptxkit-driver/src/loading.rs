//! Which GPUs and CUDA releases a module or a binary can be loaded on.

use ptxkit::{Code, CudaRelease, Diagnostic, Module, Span, Target, Version};
use ptxkit_fatbin::{Entry, EntryKind};

use crate::input::Found;
use crate::text::list;

/// The GPUs of the current toolkit that a module compiles for, without their suffixes.
pub fn gpus(module: &Module) -> Option<Vec<Target>> {
    let target = module.target()?;
    let gpus = Target::all().filter(|gpu| gpu.is_current() && gpu.suffix().is_none());
    let mut gpus: Vec<_> = gpus.filter(|&gpu| compiles_for_gpu(target, gpu)).collect();
    gpus.sort_by_key(|gpu| gpu.number());
    Some(gpus)
}

/// The first release that reads the module as it stands.
pub fn oldest_cuda(module: &Module) -> Option<CudaRelease> {
    CudaRelease::first_with(module.version()?)
}

/// The driver compiles PTX for the very GPU that it has, so any suffix of that will do.
pub fn compiles_for_gpu(target: Target, gpu: Target) -> bool {
    Target::all().any(|arch| arch.number() == gpu.number() && target.compiles_for(arch))
}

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
