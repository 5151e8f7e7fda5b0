//! Which GPUs and CUDA releases a module or a binary can be loaded on.

use ptxkit::{Code, CudaRelease, Diagnostic, Module, Span, Target, Version};
use ptxkit_fatbin::{Entry, EntryKind};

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

/// Whether the driver of `cuda`, or the newest, would load an entry of a binary on `gpu`.
fn loads(entry: &Entry, gpu: Target, cuda: Option<CudaRelease>) -> bool {
    let Ok(target) = entry.target.parse::<Target>() else { return false };
    let is_readable =
        |cuda: CudaRelease| Version::new(entry.version.0, entry.version.1) <= cuda.ptx_version();
    match entry.kind {
        EntryKind::Ptx => compiles_for_gpu(target, gpu) && cuda.is_none_or(is_readable),
        EntryKind::Cubin => target.runs_on(gpu),
        _ => false,
    }
}

/// What a binary with these entries loads on `gpu`, or else the error that says why nothing does.
pub fn verdict(
    entries: &[Entry],
    gpu: Target,
    cuda: Option<CudaRelease>,
) -> Result<String, Diagnostic> {
    let describe = |entry: &Entry| match entry.kind {
        EntryKind::Ptx => {
            format!("PTX {}.{} for {}", entry.version.0, entry.version.1, entry.target)
        }
        _ => format!("machine code for {}", entry.target),
    };
    if let Some(cuda) = cuda.filter(|&cuda| gpu.first_cuda().is_some_and(|first| first > cuda)) {
        return Err(Diagnostic::new(
            Code::NeedsCuda,
            Span::default(),
            format!("CUDA {cuda} does not know {gpu}"),
        ));
    }
    let loading = entries.iter().filter(|entry| loads(entry, gpu, cuda));
    if let Some(entry) = loading.min_by_key(|entry| entry.kind == EntryKind::Ptx) {
        return Ok(format!("{gpu} loads {}", describe(entry)));
    }
    let (code, message) = match cuda.filter(|_| entries.iter().any(|entry| loads(entry, gpu, None)))
    {
        Some(cuda) => (
            Code::NeedsCuda,
            format!(
                "the PTX for {gpu} is newer than {}, which CUDA {cuda} reads",
                cuda.ptx_version()
            ),
        ),
        None => (Code::WrongTarget, format!("nothing in this binary loads on {gpu}")),
    };
    let held =
        entries.iter().filter(|entry| matches!(entry.kind, EntryKind::Ptx | EntryKind::Cubin));
    let held: std::collections::BTreeSet<_> = held.map(describe).collect();
    let note = if held.is_empty() {
        "it has no GPU code".into()
    } else {
        format!("it has {}", list(held))
    };
    Err(Diagnostic::new(code, Span::default(), message).note(note))
}
