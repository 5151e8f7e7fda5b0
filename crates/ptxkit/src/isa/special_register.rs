//! Special registers.

use std::fmt;
use std::hash::{Hash, Hasher};

use ptxkit_isa::table::SpecialRegisterInfo;
use ptxkit_isa::{SPECIAL_REGISTERS, Sreg, Type};

/// A predefined, read-only register such as `%tid`.
#[derive(Clone, Copy)]
pub struct SpecialRegister(pub(crate) &'static SpecialRegisterInfo);

impl SpecialRegister {
    /// Every special register.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        SPECIAL_REGISTERS.iter().map(Self)
    }

    /// The one with that id; `None` for a number that its run lacks.
    pub fn of(id: Sreg) -> Option<Self> {
        Self::all().find(|register| register.id() == id)
    }

    /// Which one it is, as an enum.
    pub fn id(self) -> Sreg {
        self.0.id
    }

    /// Its name, with the `%`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// What it holds, in a sentence.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// Its type; for a vector, that of an element.
    pub fn ty(self) -> Type {
        self.0.ty
    }

    /// Whether it has the elements `.x`, `.y`, `.z` and `.w`.
    pub fn is_vector(self) -> bool {
        self.0.lanes > 1
    }

    /// The threads that read the same value from it.
    pub fn uniformity(self) -> super::Uniformity {
        self.0.uniformity
    }

    /// Whether two reads by one thread can differ, as those of `%clock` and `%smid` can.
    pub fn is_volatile(self) -> bool {
        self.0.is_volatile
    }
}

impl PartialEq for SpecialRegister {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for SpecialRegister {}

impl Hash for SpecialRegister {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for SpecialRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for SpecialRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
