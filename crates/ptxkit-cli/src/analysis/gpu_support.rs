//! Which GPUs and CUDA releases take a module.

use ptxkit::{CudaRelease, Module, Target};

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
