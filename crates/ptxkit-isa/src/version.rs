//! Versions of the PTX ISA.

use std::fmt;
use std::str::FromStr;

use crate::{UnknownName, VERSIONS};

/// A version of the PTX ISA, as in `.version 8.3`.
///
/// ```
/// # use ptxkit_isa::Version;
/// assert_eq!("8.3".parse(), Ok(Version::new(8, 3)));
/// assert!(Version::new(8, 3) < Version::latest());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(pub(crate) u16);

impl Version {
    /// The first version of PTX, 1.0.
    pub const FIRST: Self = Self::new(1, 0);

    /// The version `major.minor`, which need not exist. As in `ptxas`, 8.10 is 9.0.
    pub const fn new(major: u16, minor: u16) -> Self {
        Self(major.saturating_mul(10).saturating_add(minor))
    }

    /// The newest version that ptxkit knows.
    pub fn latest() -> Self {
        Self(VERSIONS[VERSIONS.len() - 1])
    }

    /// Every version that ptxkit knows, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        VERSIONS.iter().copied().map(Self)
    }

    /// Whether it is among [`Version::all`].
    pub fn is_known(self) -> bool {
        VERSIONS.contains(&self.0)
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

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.major(), self.minor()))
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Version {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
        text.split_once('.')
            .and_then(|(major, minor)| Some(Self::new(number(major)?, number(minor)?)))
            .ok_or_else(|| crate::unknown_name(text, "a PTX version such as 8.0"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Version {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
