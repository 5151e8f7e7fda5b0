//! Compiles loops over lanes for each kind of CPU, and picks one at run time.

use pulp::Arch;

/// The best vector instructions of this CPU.
#[derive(Debug, Clone, Copy)]
pub struct Cpu(Arch);

impl Cpu {
    pub fn detect() -> Self {
        Self(Arch::new())
    }

    /// Only what is inlined into `work` gains, so it and all that it calls need `#[inline(always)]`.
    ///
    /// The bound makes it a mere `FnOnce`. Any other closure is called through a shim, which is not inlined.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.dispatch(work)
    }
}
