//! GPU architectures.

use std::fmt;
use std::str::FromStr;

use crate::table::TargetInfo;
use crate::{CudaRelease, PARAMETER_SPACES, TARGETS, UnknownName, Version, gate};

/// A GPU architecture, as in `.target sm_90a`. Make one with [`str::parse`].
///
/// Targets have no order: `sm_90a` has instructions that `sm_100` lacks.
///
/// ```
/// # use ptxkit_isa::Target;
/// let target: Target = "sm_90a".parse()?;
/// assert_eq!((target.number(), target.min_version().to_string()), (90, "8.0".into()));
/// # Ok::<(), ptxkit_isa::UnknownName>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Target(pub(crate) u8);

impl Target {
    /// Every target that ptxkit knows.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..TARGETS.len() as u8).map(Self)
    }

    /// Its name, such as `sm_90a`.
    pub fn as_str(self) -> &'static str {
        self.info().name
    }

    /// The number in its name: 90 for `sm_90a`.
    pub fn number(self) -> u16 {
        self.info().number
    }

    /// The oldest version that has this target.
    pub fn min_version(self) -> Version {
        Version(self.info().since)
    }

    /// The name of its architecture, such as `Hopper`.
    pub fn architecture(self) -> &'static str {
        self.info().architecture
    }

    /// What a kernel that is compiled for it can use.
    pub fn limits(self) -> &'static TargetLimits {
        &self.info().limits
    }

    /// The most bytes of parameters that a kernel can have, under the newest version of PTX.
    pub fn max_parameter_bytes(self) -> u64 {
        let allows = |gates: &[_]| gates.iter().all(|&gate| gate::since(gate, self).is_some());
        PARAMETER_SPACES.iter().rfind(|(_, gates)| allows(gates)).map_or(0, |&(bytes, _)| bytes)
    }

    /// The first CUDA release that compiles for it; `None` if it only ever was a name for `.target`.
    pub fn first_cuda(self) -> Option<CudaRelease> {
        self.info().cuda.map(|(first, _)| CudaRelease(first))
    }

    /// The last CUDA release that compiles for it, if later ones have dropped it.
    pub fn last_cuda(self) -> Option<CudaRelease> {
        self.info().cuda.and_then(|(_, last)| last).map(CudaRelease)
    }

    /// Whether the newest `ptxas` takes it as `-arch`.
    pub fn is_current(self) -> bool {
        CudaRelease::latest().compiles_for(self)
    }

    /// The target itself if it [is current](Self::is_current), or else the oldest current one that
    /// its modules can be compiled for: `sm_75` for `sm_52`, and `sm_110a` for `sm_101a`.
    pub fn default_arch(self) -> Target {
        if self.is_current() {
            return self;
        }
        let current = Self::all().filter(|arch| arch.is_current() && self.compiles_for(*arch));
        let rank = |arch: &Self| (arch.suffix() != self.suffix(), arch.number());
        current.min_by_key(rank).unwrap_or(self)
    }

    /// Whether a module with this `.target` can be compiled for `arch`, as `ptxas -arch` names it.
    ///
    /// A plain target fits every later one, an `f` target the later ones of its family, and an `a`
    /// target only itself.
    pub fn compiles_for(self, arch: Target) -> bool {
        match self.suffix() {
            Some('a') => self == arch || self.info().renamed == Some(arch.as_str()),
            Some(_) => self.precedes_in_family(arch),
            None => self.number() <= arch.number(),
        }
    }

    /// Whether machine code that was compiled for this target loads on `gpu`, whose suffix does not count.
    pub fn runs_on(self, gpu: Target) -> bool {
        match self.suffix() {
            Some('a') => self.number() == gpu.number(),
            _ => self.precedes_in_family(gpu),
        }
    }

    /// The letter at the end of its name: `a` if it stands for one GPU, `f` if for a family.
    pub fn suffix(self) -> Option<char> {
        self.as_str().chars().next_back().filter(char::is_ascii_alphabetic)
    }

    fn precedes_in_family(self, other: Target) -> bool {
        self.info().family == other.info().family && self.number() <= other.number()
    }

    fn info(self) -> &'static TargetInfo {
        &TARGETS[usize::from(self.0)]
    }
}

/// What a kernel can use on one [`Target`]. A CTA is a block of threads, and an SM is a multiprocessor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TargetLimits {
    /// The `.shared` variables of a kernel and its callees, without what the launch adds.
    pub static_shared_bytes: u64,
    /// The `.const` variables of a module.
    pub constant_bytes: u64,
    /// The threads of one CTA.
    pub threads_per_cta: u32,
    /// The threads that one SM holds at once.
    pub threads_per_sm: u32,
    /// The CTAs that one SM holds at once.
    pub ctas_per_sm: u32,
    /// The 32-bit registers of one thread.
    pub registers_per_thread: u32,
    /// The 32-bit registers that the threads on one SM share.
    pub registers_per_sm: u32,
    /// The `.texref` variables that a kernel uses.
    pub textures: u32,
    /// The `.samplerref` variables that a kernel uses.
    pub samplers: u32,
    /// The `.surfref` variables that a kernel uses.
    pub surfaces: u32,
    /// Where the parameters of a kernel start in the constant bank.
    pub parameter_base: u64,
    /// Parameters of up to this many bytes in all are aligned within the bank. Larger ones are aligned
    /// counting from the first.
    pub banked_parameter_bytes: u64,
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Target {
    type Err = UnknownName;

    /// Takes `compute_90` for `sm_90`, as `.target` does.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        text.strip_prefix("sm_")
            .or_else(|| text.strip_prefix("compute_"))
            .and_then(|suffix| Self::all().find(|target| target.as_str()["sm_".len()..] == *suffix))
            .ok_or_else(|| crate::unknown_name(text, "a known target such as sm_90"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Target {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
