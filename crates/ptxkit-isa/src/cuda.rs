//! Releases of CUDA.

use std::fmt;
use std::str::FromStr;

use crate::{CUDA_RELEASES, Target, UnknownName, Version};

/// A release of the CUDA toolkit and of its driver, such as 12.4. Make one with [`str::parse`].
///
/// ```
/// # use ptxkit_isa::{CudaRelease, Version};
/// let release: CudaRelease = "12.4".parse()?;
/// assert_eq!(release.ptx_version(), Version::new(8, 4));
/// assert_eq!(CudaRelease::first_with(Version::new(8, 4)), Some(release));
/// assert!(release.compiles_for("sm_90a".parse()?) && !release.compiles_for("sm_120".parse()?));
/// # Ok::<(), ptxkit_isa::UnknownName>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CudaRelease(pub(crate) u16);

impl CudaRelease {
    /// Every release that ptxkit knows, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        CUDA_RELEASES.iter().map(|&(release, _)| Self(release))
    }

    /// The newest release that ptxkit knows, whose `ptxas` it follows.
    pub fn latest() -> Self {
        Self(CUDA_RELEASES[CUDA_RELEASES.len() - 1].0)
    }

    /// The oldest release that takes `version`; `None` if it is newer than any that ptxkit knows.
    pub fn first_with(version: Version) -> Option<Self> {
        Self::all().find(|release| release.ptx_version() >= version)
    }

    /// The newest version of PTX that it takes.
    pub fn ptx_version(self) -> Version {
        Version(CUDA_RELEASES[CUDA_RELEASES.partition_point(|&(other, _)| other < self.0)].1)
    }

    /// Whether its `ptxas` takes `target` as `-arch`.
    pub fn compiles_for(self, target: Target) -> bool {
        target.first_cuda().is_some_and(|first| first <= self)
            && target.last_cuda().is_none_or(|last| self <= last)
    }

    /// The number before the dot.
    pub const fn major(self) -> u16 {
        self.0 / 10
    }

    /// The number after the dot.
    pub const fn minor(self) -> u16 {
        self.0 % 10
    }
}

impl fmt::Display for CudaRelease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.major(), self.minor()))
    }
}

impl fmt::Debug for CudaRelease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for CudaRelease {
    type Err = UnknownName;

    /// Also takes the number of an update, as in `12.4.1`, which changes nothing for PTX.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let is_named = |release: &Self| {
            text.strip_prefix(&release.to_string()).is_some_and(|rest| {
                rest.is_empty() || rest.strip_prefix('.').is_some_and(|n| n.parse::<u32>().is_ok())
            })
        };
        let found = Self::all().find(is_named);
        found.ok_or_else(|| crate::unknown_name(text, "a known CUDA release such as 12.4"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for CudaRelease {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
