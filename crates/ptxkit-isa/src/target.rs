//! GPU architectures.

use std::fmt;
use std::str::FromStr;

use crate::table::TargetInfo;
use crate::{TARGETS, UnknownName, Version};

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

    fn info(self) -> &'static TargetInfo {
        TargetInfo::of(self)
    }
}

impl TargetInfo {
    /// Not a method of `Target`, whose methods are all stable.
    pub fn of(target: Target) -> &'static Self {
        &TARGETS[usize::from(target.0)]
    }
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
