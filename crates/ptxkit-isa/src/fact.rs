//! What the spec tells analyses and lints about an instruction.

use std::fmt;

use crate::table::{Count, Gate, ModifierField, Omitted};
use crate::{
    ModifierName, OPERATIONS, OperandName, Operation, Spelling, Target, Version, Word, gate,
};

/// A clause of a form that says nothing of its syntax.
#[derive(Debug)]
pub enum Fact {
    /// `does`.
    Does(Operation),
    /// `default`.
    Default(ModifierName, Word),
    /// `bytes`.
    Bytes(Extent),
    /// `registers`: the fewest that a thread must have to run it.
    Registers(Count),
    /// `warn`.
    Warning(Warning),
}

/// The memory that an address operand reaches.
#[derive(Debug)]
pub struct Extent {
    /// The address.
    pub operand: OperandName,
    /// How many bytes, in each thread.
    pub size: Size,
    /// What the address must be a multiple of; 0 for the size.
    pub align: Count,
}

/// The size of an access.
#[derive(Debug)]
pub enum Size {
    /// The modifiers give it.
    Fixed(Count),
    /// An operand gives it.
    Operand(OperandName),
    /// The first operand gives it, unless the second is written. That is then the size, or a predicate for none.
    Limited(OperandName, OperandName),
    /// A descriptor gives it, or the bytes are not in one run.
    Unknown,
}

/// Something that `ptxas` warns of, or that stands in the way of changing a header.
#[derive(Debug)]
pub struct Warning {
    /// Which lint reports it.
    pub kind: WarningKind,
    /// What to say.
    pub message: &'static str,
    /// It applies where all of these hold.
    pub gates: &'static [Gate],
    /// Whether it applies where they do not hold, instead.
    pub unless: bool,
}

/// What a warning is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WarningKind {
    /// A later PTX may drop it.
    Deprecated,
    /// Some GPUs that the module can run on do it slowly.
    Slow,
    /// It means one thing under the headers that the warning applies to, and another under the rest.
    Differs,
    /// It asks more of the program under the headers that the warning applies to.
    Stricter,
}

impl Warning {
    /// Whether it applies to a module with this header.
    pub fn applies(&self, version: Version, target: Target) -> bool {
        self.gates.iter().all(|gate| gate::holds(gate, version, target)) != self.unless
    }
}

/// The threads that a value is the same for. A later variant is the less uniform.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Uniformity {
    /// All the threads of a launch.
    Grid,
    /// The threads of a CTA.
    Cta,
    /// The threads of a warp.
    Warp,
    /// It cannot be told, as for a value that is loaded from memory.
    Unknown,
    /// It depends on the thread.
    Thread,
}

impl Uniformity {
    /// `grid`, `cta`, `warp`, `unknown` or `thread`.
    pub fn as_str(self) -> &'static str {
        ["grid", "cta", "warp", "unknown", "thread"][self as usize]
    }
}

impl fmt::Display for Uniformity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Operation {
    /// Its name in the spec, such as `shift_left`.
    pub fn as_str(self) -> &'static str {
        OPERATIONS[self as usize].0
    }

    /// The threads that its result is the same for, whatever its operands are.
    pub fn uniformity(self) -> Option<Uniformity> {
        OPERATIONS[self as usize].1
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Spelling {
    /// What `pick` takes from the facts that hold. It is asked first, since it is quicker than a condition.
    fn facts<T>(&self, pick: impl Fn(&'static Fact) -> Option<T>) -> impl Iterator<Item = T> {
        let facts = self.form_info().facts.iter();
        facts.filter_map(move |(when, fact)| pick(fact).filter(|_| self.holds(when)))
    }

    /// What it does. The first is its main operation.
    pub fn operations(&self) -> impl Iterator<Item = Operation> {
        self.facts(|fact| if let Fact::Does(it) = fact { Some(*it) } else { None })
    }

    /// The word that stands for a modifier which is left out.
    pub fn default(&self, field: &ModifierField) -> Option<Word> {
        match field.omitted {
            Omitted::Word(word) => Some(word),
            _ => self
                .facts(|fact| match *fact {
                    Fact::Default(name, word) if name == field.id => Some(word),
                    _ => None,
                })
                .next(),
        }
    }

    /// What an address operand reaches, if the spec says.
    pub fn extent(&self, operand: OperandName) -> Option<&'static Extent> {
        let mut extents = self.facts(|fact| match fact {
            Fact::Bytes(extent) if extent.operand == operand => Some(extent),
            _ => None,
        });
        extents.next()
    }

    /// The fewest registers that a thread must have to run it, if that can exceed a kernel's limit.
    pub fn registers(&self) -> Option<i64> {
        let mut counts = self.facts(|it| if let Fact::Registers(n) = it { Some(n) } else { None });
        counts.next().map(|count| self.count(count))
    }

    /// What `ptxas` warns of, under some header.
    pub fn warnings(&self) -> impl Iterator<Item = &'static Warning> {
        self.facts(|fact| if let Fact::Warning(it) = fact { Some(it) } else { None })
    }
}
