//! What the directives of a kernel say of its launch and its registers.

use ptxkit_isa::Target;

use crate::syntax::{Function, PropertyKind};

/// The threads of a warp, on every GPU.
pub const WARP_SIZE: u32 = 32;

/// `ptxas` gives a thread no fewer registers than this, whatever `.maxnreg` says.
pub(crate) const MIN_REGISTERS: u64 = 24;

/// A multiprocessor has this many register files, each for its share of the warps.
const REGISTER_FILES: u64 = 4;
const REGISTER_STEP: u64 = 8;

/// The bounds that a kernel sets itself.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LaunchBounds {
    /// The shape of every thread block, from `.reqntid`.
    pub block: Option<[u64; 3]>,
    /// The most threads of a thread block, from `.reqntid` or `.maxntid`.
    pub max_threads: Option<u64>,
    /// `.minnctapersm`.
    pub min_blocks: Option<u64>,
    /// `.maxnreg`.
    pub max_registers: Option<u64>,
}

impl LaunchBounds {
    /// Reads the directives of a kernel.
    pub fn of(kernel: Function<'_>) -> Self {
        let values = |kind| Some(&kernel.signature().property(kind)?.values[..]);
        let product =
            |kind| Some(values(kind)?.iter().fold(1, |all: u64, &it| all.saturating_mul(it)));
        let shape = |values: &[u64]| std::array::from_fn(|at| values.get(at).copied().unwrap_or(1));
        Self {
            block: values(PropertyKind::ReqNTid).map(shape),
            max_threads: product(PropertyKind::ReqNTid).or_else(|| product(PropertyKind::MaxNTid)),
            min_blocks: product(PropertyKind::MinNCtaPerSm),
            max_registers: product(PropertyKind::MaxNReg),
        }
    }

    /// The most registers that `ptxas` gives each thread on `arch`; `None` if no directive limits them.
    pub fn register_limit(&self, arch: Target) -> Option<u64> {
        let most = u64::from(arch.limits().registers_per_thread);
        let asked =
            self.max_registers.filter(|&count| count <= most).map(|it| it.max(MIN_REGISTERS));
        let ctas = self.honoured_min_ctas(arch);
        let fitting =
            self.registers_for_ctas(arch, ctas.unwrap_or(1)).filter(|_| self.threads_fit(arch, 1));
        match (asked, fitting) {
            (Some(asked), Some(fitting)) if ctas.is_some() => Some(asked.min(fitting)),
            _ => asked.or(fitting),
        }
    }

    /// The registers that each thread starts with, if the directives fix them, as `setmaxnreg` needs.
    pub fn registers_at_entry(&self, arch: Target) -> Option<u64> {
        let most = u64::from(arch.limits().registers_per_thread);
        let is_fixed = self.max_registers.is_some_and(|count| count <= most)
            || self.honoured_min_ctas(arch).is_some();
        self.register_limit(arch).filter(|_| is_fixed)
    }

    /// The most registers of a thread with which a multiprocessor holds so many CTAs.
    pub(crate) fn registers_for_ctas(&self, arch: Target, ctas: u64) -> Option<u64> {
        let (limits, warps) = (arch.limits(), self.warps()?.saturating_mul(ctas));
        let per_file = u64::from(limits.registers_per_sm / WARP_SIZE) / REGISTER_FILES;
        let (count, most) =
            (per_file / warps.div_ceil(REGISTER_FILES).max(1), limits.registers_per_thread.into());
        Some(if count > most { most } else { count / REGISTER_STEP * REGISTER_STEP })
    }

    /// Whether a multiprocessor has room for the threads of so many CTAs.
    pub(crate) fn threads_fit(&self, arch: Target, ctas: u64) -> bool {
        let threads = self.warps().unwrap_or(0).saturating_mul(WARP_SIZE.into());
        threads.saturating_mul(ctas) <= arch.limits().threads_per_sm.into()
    }

    fn honoured_min_ctas(&self, arch: Target) -> Option<u64> {
        let fits =
            |&ctas: &u64| ctas <= arch.limits().ctas_per_sm.into() && self.threads_fit(arch, ctas);
        self.max_threads.and(self.min_blocks).filter(fits)
    }

    fn warps(&self) -> Option<u64> {
        self.max_threads.map(|threads| threads.div_ceil(WARP_SIZE.into()))
    }
}
