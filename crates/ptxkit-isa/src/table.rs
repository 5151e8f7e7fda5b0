//! The shape of the tables that `cargo xtask codegen` writes. `docs/spec-language.md` gives their meaning.

use crate::TargetLimits;
pub use crate::fact::{Extent, Fact, Size, Warning, WarningKind};
use crate::generated::{FamilyId, ModifierName, OperandName, Rule, Space, Type, Word};

/// The most slots, fixed words included, that a form may have.
pub const MAX_SLOTS: usize = 24;
/// The most modifier fields that a family may have.
pub const MAX_MODIFIER_FIELDS: usize = 20;
/// The most operands that a form may have.
pub const MAX_OPERANDS: usize = 16;
/// The most words that a slot may take.
pub const MAX_SLOT_WORDS: usize = 63;

/// A set of a slot's values: bit 0 for an empty slot, bit `i + 1` for its word `i`.
pub type ValueSet = u64;
/// A set of targets: bit `i` for `TARGETS[i]`.
pub type TargetSet = u128;

/// A dotted word.
#[derive(Debug)]
pub struct WordInfo {
    pub word: Word,
    /// With its dot.
    pub text: &'static str,
    /// Which `ordered` enum has the word, from 1; 0 if none does.
    pub order: u8,
    /// The first three numbers in the text; 1 where there are fewer.
    pub numbers: [u16; 3],
}

/// A full opcode such as `mul.lo`, with every form that can start with it.
#[derive(Debug)]
pub struct OpcodeInfo {
    pub text: &'static str,
    /// Each a family and an index into its forms.
    pub forms: &'static [(FamilyId, u8)],
}

#[derive(Debug)]
pub struct FamilyInfo {
    pub id: FamilyId,
    pub name: &'static str,
    pub summary: &'static str,
    /// The anchor in the PTX manual.
    pub manual: &'static str,
    pub class: Class,
    pub modifiers: &'static [ModifierField],
    /// The names of the operand fields.
    pub operands: &'static [(OperandName, &'static str)],
    pub forms: &'static [FormInfo],
}

#[derive(Debug)]
pub struct ModifierField {
    pub id: ModifierName,
    /// As in the spec, so `type` and not `ty`.
    pub name: &'static str,
    /// The word of a `bool` field.
    pub flag: Option<Word>,
    pub omitted: Omitted,
}

/// What it means to leave a modifier out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Omitted {
    Nothing,
    Word(Word),
    /// A generic address.
    Generic,
    /// The [`Fact::Default`]s of its forms tell.
    Depends,
}

#[derive(Debug)]
pub struct FormInfo {
    /// The syntax line without its `~`, with single blanks and the closing `;`.
    pub syntax: &'static str,
    /// The first word.
    pub head: &'static str,
    /// How many leading slots belong to the opcode.
    pub opcode_slots: u8,
    pub slots: &'static [Slot],
    pub operands: &'static [OperandSlot],
    pub tables: &'static [Table],
    pub constraints: &'static [Constraint],
    /// The gates of the form, its slots, its words and its `when` clauses.
    pub gates: &'static [GateClause],
    pub effects: &'static [(Cond, EffectClause)],
    /// What analyses and lints need to know. A form's own come before those of its family.
    pub facts: &'static [(Cond, Fact)],
    pub rules: &'static [Rule],
    pub undocumented: bool,
}

/// A place for one word. A fixed word is a required slot with one word and no field.
#[derive(Debug)]
pub struct Slot {
    /// Without the dot.
    pub name: &'static str,
    /// An index into the family's `modifiers`.
    pub field: Option<u8>,
    pub optional: bool,
    pub words: &'static [Word],
}

#[derive(Debug)]
pub struct Table {
    /// The slot of each column.
    pub slots: &'static [u8],
    pub rows: &'static [Row],
}

#[derive(Debug)]
pub struct Row {
    pub cells: &'static [ValueSet],
    pub gates: &'static [Gate],
    pub undocumented: bool,
}

/// `when needs then`; a `deny` has no `then`.
#[derive(Debug)]
pub struct Constraint {
    pub when: Cond,
    pub then: Option<Cond>,
    /// Empty if the spec gives none.
    pub help: &'static str,
}

/// Holds if any of its ways does.
pub type Gate = &'static [Way];

#[derive(Debug)]
pub struct Way {
    /// Ten times the major version plus the minor; 10 if the gate names none.
    pub since: u16,
    pub targets: TargetSet,
}

#[derive(Debug)]
pub struct GateClause {
    pub when: Cond,
    pub gate: Gate,
    /// An `until`: the form is illegal where the gate holds.
    pub closes: bool,
}

#[derive(Debug)]
pub enum Cond {
    Always,
    In(u8, ValueSet),
    Not(&'static Cond),
    All(&'static [Cond]),
    /// With no parts, it never holds.
    Any(&'static [Cond]),
    Less(&'static Count, &'static Count),
    Equal(&'static Count, &'static Count),
}

#[derive(Debug)]
pub enum Count {
    Int(i64),
    /// A slot, and an index into its word's `numbers`.
    Number(u8, u8),
    Bits(u8),
    Add(&'static Count, &'static Count),
    Sub(&'static Count, &'static Count),
    Mul(&'static Count, &'static Count),
    DivCeil(&'static Count, &'static Count),
    Max(&'static Count, &'static Count),
    /// The first whose condition holds.
    Choose(&'static [(Cond, Count)]),
}

/// A place for one operand. The members of `[a, b]` and of `d|p` each have one.
#[derive(Debug)]
pub struct OperandSlot {
    /// An index into the family's `operands`.
    pub field: u8,
    pub join: Join,
    /// Written `[a]`, or first in `[a, b]`.
    pub bracketed: bool,
    /// `Always` unless the operand stands in braces.
    pub required: Cond,
    pub allowed: Cond,
    /// Written `{!}a`.
    pub invertible: bool,
    /// Written `{-}a`.
    pub negatable: bool,
    /// Patterns such as `.b[0-3]`.
    pub selectors: &'static [&'static str],
    pub selector_required: bool,
    /// The first whose condition holds counts.
    pub declarations: &'static [OperandDeclaration],
}

/// How an operand is attached to the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Join {
    Comma,
    Pipe,
    /// After a comma, in the same brackets.
    Bracket,
}

#[derive(Debug)]
pub struct OperandDeclaration {
    pub when: Cond,
    pub role: RoleClause,
    pub choices: &'static [Choice],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoleClause {
    In,
    Out,
    InOut,
    Ref,
}

#[derive(Debug)]
pub struct Choice {
    /// Whether `ptxas` takes it only by accident, so that no message or page offers it.
    pub is_quirk: bool,
    pub kind: Kind,
    pub gates: &'static [Gate],
}

#[derive(Debug)]
pub enum Kind {
    Value(Value),
    Vector(Value, Count),
    /// `.type[.vec]`, with the slot. Where the form has no such slot, it is a `Value`.
    VectorIfFilled(Value, u8),
    /// With the number of elements. The `Value`'s type is that of an element.
    Fragment(Value, Count),
    /// The kinds that each element takes.
    Tuple(&'static [&'static [Kind]]),
    AnyInteger,
    Constant(TypeRef),
    IntegerRange {
        min: Count,
        max: Count,
        step: i64,
        /// Only the low 32 bits of the constant count.
        wraps: bool,
    },
    IntegerSet(&'static [i64]),
    Sink,
    SpecialRegister(TypeRef),
    /// `Generic` stands for any state space.
    Symbol(SpaceRef),
    Function,
    Label,
    BranchTargets,
    Callees,
    Opaque(Type),
    /// Where the address is, and where it must point if it is generic.
    Address(SpaceRef, Option<Space>, Base),
    List,
}

#[derive(Debug, Clone, Copy)]
pub struct Value {
    pub ty: TypeRef,
    /// Written `.type+`.
    pub wider: bool,
    /// Written `reg .type`.
    pub register_only: bool,
    /// Written `braced .type[count]`.
    pub braced: bool,
    /// Written `exact .type`.
    pub exact: bool,
}

/// What an address can start from.
#[derive(Debug, Clone, Copy)]
pub struct Base {
    /// The least width of a register.
    pub bits: u8,
    /// Written `reg addr(…)`.
    pub register_only: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum TypeRef {
    Fixed(Type),
    Slot(u8),
    Double(u8),
    Half(u8),
    Quarter(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpaceRef {
    Generic,
    TensorMemory,
    Fixed(Space),
    /// Generic if the slot is empty.
    Slot(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EffectClause {
    Branch,
    Call,
    Return,
    Exit,
    Barrier,
    Fence,
    Convergent,
    Async,
    Volatile,
    ReadsCarry,
    WritesCarry,
    Reads(SpaceRef),
    Writes(SpaceRef),
}

#[derive(Debug)]
pub struct TargetInfo {
    pub name: &'static str,
    pub architecture: &'static str,
    pub number: u16,
    /// As in [`Way::since`].
    pub since: u16,
    /// The first CUDA release that compiles for it, and the last if there is one.
    pub cuda: Option<(u16, Option<u16>)>,
    /// Machine code runs on later members of its own family.
    pub family: u16,
    /// What later releases call it.
    pub renamed: Option<&'static str>,
    pub limits: TargetLimits,
}

#[derive(Debug)]
pub struct TypeInfo {
    pub ty: Type,
    pub bits: u16,
    pub kind: TypeKind,
    pub lanes: u8,
    pub element: Type,
    /// The bits of the exponent and of the mantissa of an element.
    pub format: Option<(u8, u8)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TypeKind {
    Pred,
    Bits,
    Unsigned,
    Signed,
    Float,
    PackedInt,
    PackedFloat,
    Opaque,
}

#[derive(Debug)]
pub struct SpecialRegisterInfo {
    pub id: crate::Sreg,
    /// The threads that read the same value from it.
    pub uniformity: crate::Uniformity,
    /// Whether two reads by one thread can differ.
    pub is_volatile: bool,
    /// With its `%`.
    pub name: &'static str,
    pub summary: &'static str,
    pub ty: Type,
    /// 1, or 4 for one with `.x` to `.w`.
    pub lanes: u8,
    /// Narrower types under which it can be read too.
    pub also: &'static [Type],
    pub gates: &'static [Gate],
}

/// What an instruction is for, as counted in an instruction mix.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Class {
    /// Integer and floating-point arithmetic.
    Arithmetic,
    /// Bit operations and shifts.
    Logic,
    /// Comparison and selection.
    Compare,
    /// Moves between registers.
    Move,
    /// Conversion of values and addresses.
    Convert,
    /// Loads, stores and cache control.
    Memory,
    /// Atomic operations and reductions in memory.
    Atomic,
    /// Asynchronous and bulk copies.
    Copy,
    /// Textures and surfaces.
    Texture,
    /// Branches, calls and returns.
    Control,
    /// Barriers and fences.
    Sync,
    /// Exchange and voting within a warp.
    Warp,
    /// Matrix multiplication on tensor cores, and the moves that serve it.
    Matrix,
    /// The video instructions.
    Video,
    /// Everything else.
    Other,
}

impl Class {
    /// Its name in lower case, such as `memory`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Arithmetic => "arithmetic",
            Self::Logic => "logic",
            Self::Compare => "compare",
            Self::Move => "move",
            Self::Convert => "convert",
            Self::Memory => "memory",
            Self::Atomic => "atomic",
            Self::Copy => "copy",
            Self::Texture => "texture",
            Self::Control => "control",
            Self::Sync => "sync",
            Self::Warp => "warp",
            Self::Matrix => "matrix",
            Self::Video => "video",
            Self::Other => "other",
        }
    }
}

impl std::fmt::Display for Class {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.as_str())
    }
}
