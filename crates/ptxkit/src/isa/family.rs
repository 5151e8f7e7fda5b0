//! Families of instructions, and their forms.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use ptxkit_isa::table::{Class, FamilyInfo, Omitted};
use ptxkit_isa::{FAMILIES, FamilyId, Spelling, UnknownName, unknown_name};

/// The instructions that share one struct in [`crate::inst`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Family(pub(crate) FamilyId);

impl Family {
    /// Every family.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        FAMILIES.iter().map(|info| Self(info.id))
    }

    /// The name of its struct, such as `ShflSync`.
    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// What it does, in a sentence or two.
    pub fn summary(self) -> &'static str {
        self.info().summary
    }

    /// The address of its section in NVIDIA's PTX manual.
    pub fn manual_url(self) -> String {
        format!("https://docs.nvidia.com/cuda/parallel-thread-execution/#{}", self.info().manual)
    }

    /// What it is for.
    pub fn class(self) -> Class {
        self.info().class
    }

    /// Its syntax lines.
    pub fn forms(self) -> impl Iterator<Item = Form> + Clone {
        (0..self.info().forms.len() as u8).map(move |index| Form { family: self, index })
    }

    /// The names of its modifiers, as [`Instruction::modifier`](crate::syntax::Instruction::modifier) takes them.
    pub fn modifier_names(self) -> impl Iterator<Item = &'static str> + Clone {
        self.info().modifiers.iter().map(|field| field.name)
    }

    /// The words, without their dots, that the modifier of that name can be. One that several forms take is repeated.
    pub fn modifier_words(self, modifier: &str) -> impl Iterator<Item = &'static str> {
        let info = self.info();
        let slots = info.forms.iter().flat_map(|form| form.slots);
        slots
            .filter(move |slot| {
                slot.field.is_some_and(|field| info.modifiers[usize::from(field)].name == modifier)
            })
            .flat_map(|slot| slot.words.iter().map(|word| word.name()))
    }

    /// Whether the modifier of that name is a `bool` in its struct: one word that is written or not.
    pub fn is_flag(self, modifier: &str) -> bool {
        self.info().modifiers.iter().any(|field| field.name == modifier && field.flag.is_some())
    }

    /// Whether leaving out the modifier of that name can stand for a word, or for a generic address.
    pub fn has_default(self, modifier: &str) -> bool {
        self.info().modifiers.iter().any(|it| it.name == modifier && it.omitted != Omitted::Nothing)
    }

    /// The names of its operands, as [`Instruction::operand`](crate::syntax::Instruction::operand) takes them.
    pub fn operand_names(self) -> impl Iterator<Item = &'static str> + Clone {
        self.info().operands.iter().map(|&(_, name)| name)
    }

    pub(crate) fn info(self) -> &'static FamilyInfo {
        FAMILIES[self.0 as usize]
    }
}

/// By its [name](Family::name).
impl FromStr for Family {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        static BY_NAME: LazyLock<foldhash::HashMap<&str, Family>> =
            LazyLock::new(|| Family::all().map(|family| (family.name(), family)).collect());
        let known = BY_NAME.get(text).copied();
        known.ok_or_else(|| unknown_name(text, "a family of instructions such as `ShflSync`"))
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One syntax line of a [`Family`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Form {
    pub(crate) family: Family,
    pub(crate) index: u8,
}

impl Form {
    pub(crate) fn of(spelling: &Spelling) -> Self {
        Self { family: Family(spelling.family), index: spelling.form }
    }

    /// The family that it belongs to.
    pub fn family(self) -> Family {
        self.family
    }

    /// The line, in the notation of the PTX manual. It may gain modifiers in a later release.
    pub fn syntax(self) -> &'static str {
        self.family.info().forms[usize::from(self.index)].syntax
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.syntax())
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.syntax())
    }
}
