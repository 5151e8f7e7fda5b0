//! The spec as it is written. Words and slot names are kept without their dot.

use super::mistake::Place;
use super::model::{self, Join, Operator, Role};

/// The declarations of all files.
#[derive(Default)]
pub struct Spec {
    pub versions: Vec<u16>,
    /// Each with its newest version of PTX.
    pub cuda_releases: Vec<(u16, u16)>,
    /// Each is named by its size in bytes.
    pub parameter_spaces: Vec<Named<Vec<Gate>>>,
    pub targets: Vec<Named<Target>>,
    pub keywords: Vec<Named<Keyword>>,
    pub types: Vec<Named<Type>>,
    /// Each with the threads that its result is the same for, if it says.
    pub operations: Vec<Named<Option<String>>>,
    pub special_registers: Vec<Named<SpecialRegister>>,
    pub enums: Vec<Named<Enum>>,
    pub sets: Vec<Named<Vec<Member>>>,
    pub selectors: Vec<Named<Vec<String>>>,
    pub features: Vec<Named<Vec<Gate>>>,
    pub groups: Vec<Named<Vec<Clause>>>,
    pub families: Vec<Named<Family>>,
}

pub struct Named<T> {
    pub place: Place,
    pub doc: String,
    pub name: String,
    pub value: T,
}

pub struct Target {
    pub like: Option<String>,
    pub since: u16,
    /// The first release that compiles for it, and the last if there is one.
    pub cuda: Option<(u16, Option<u16>)>,
    pub family: Option<i64>,
    pub renamed: Option<String>,
    pub limits: Vec<(String, i64)>,
}

/// An entry of `directives.isa`.
pub struct Keyword {
    pub kind: model::KeywordKind,
    /// As messages name it.
    pub text: String,
    pub gates: Vec<Gate>,
    pub until: Vec<Gate>,
    pub help: String,
}

pub struct Type {
    pub bits: i64,
    pub kind: String,
    /// The number and the type of its elements.
    pub holds: Option<(i64, String)>,
    /// The bits of the exponent and of the mantissa.
    pub format: Option<(i64, i64)>,
}

#[derive(Clone)]
pub struct SpecialRegister {
    pub ty: String,
    pub lanes: i64,
    pub also: Vec<String>,
    pub uniform: String,
    pub is_volatile: bool,
    /// For one of a run such as `%pm[0..7]_64`: the name without the number, and the number.
    pub numbered: Option<(String, String)>,
    pub gates: Vec<Gate>,
}

pub struct Enum {
    pub ordered: bool,
    pub members: Vec<Member>,
}

/// An entry in a list of words.
#[derive(Default)]
pub struct Member {
    pub words: Words,
    pub doc: String,
    pub variant: Option<String>,
    pub gates: Vec<Gate>,
}

#[derive(Default)]
pub enum Words {
    /// `-`
    #[default]
    Absent,
    /// One word, or a run of them.
    Listed(Vec<String>),
    Set(String),
}

#[derive(Clone)]
pub struct Gate {
    pub text: String,
    pub ways: Vec<Way>,
}

#[derive(Clone)]
pub struct Way {
    pub since: Option<u16>,
    /// Targets and features.
    pub names: Vec<String>,
}

#[derive(Default)]
pub struct Family {
    pub like: Option<Like>,
    pub clauses: Vec<Clause>,
    pub forms: Vec<Form>,
    /// A clause did not parse, so further reports would only mislead.
    pub broken: bool,
}

pub struct Like {
    pub family: String,
    pub replacements: Vec<(String, String)>,
}

pub struct Form {
    pub place: Place,
    /// Kept as text, which `like` rewrites.
    pub line: String,
    pub clauses: Vec<Clause>,
}

pub struct SyntaxLine {
    pub head: String,
    pub opcode_slots: usize,
    pub slots: Vec<SlotUse>,
    /// The slots in each `{.a.b}`.
    pub together: Vec<std::ops::Range<usize>>,
    pub operands: Vec<OperandUse>,
}

pub struct SlotUse {
    pub name: String,
    pub optional: bool,
}

pub struct OperandUse {
    pub name: String,
    pub join: Join,
    pub optional: bool,
    pub bracketed: bool,
    pub invertible: bool,
    pub negatable: bool,
    pub selector: Option<SlotUse>,
}

pub struct Clause {
    pub place: Place,
    pub doc: String,
    pub body: Body,
}

pub enum Body {
    Class(String),
    Manual(String),
    Undocumented,
    Use(String),
    Slot(Slot),
    Selector(String, Vec<String>),
    Table(Table),
    Constraint { when: Cond, then: Option<Cond>, help: String },
    Has { operands: Vec<String>, cond: Cond, requires: bool, allows: bool },
    Check(String),
    Let { name: String, value: Count, when: Cond },
    Operands(Operands),
    Gate { when: Cond, gates: Vec<Gate>, closes: bool },
    Effects(Vec<Effect>, Cond),
    Facts(Vec<Fact>, Cond),
}

pub struct Slot {
    pub name: String,
    /// `None` for a flag or a fixed word.
    pub enum_name: Option<String>,
    pub members: Vec<Member>,
    pub gates: Vec<Gate>,
    pub default: Option<String>,
}

pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

pub struct Column {
    pub slot: String,
    pub enum_name: Option<String>,
}

pub struct Row {
    pub place: Place,
    pub cells: Vec<Vec<Member>>,
    pub gates: Vec<Gate>,
    pub undocumented: bool,
}

pub enum Cond {
    Always,
    Present(String),
    In(String, Vec<Member>),
    Not(Box<Cond>),
    All(Vec<Cond>),
    Any(Vec<Cond>),
    Less(Count, Count),
    Equal(Count, Count),
}

#[derive(Clone)]
pub enum Count {
    Int(i64),
    /// A slot, and which of its numbers, from 0.
    Number(String, usize),
    Bits(String),
    Name(String),
    Binary(Operator, Box<Count>, Box<Count>),
}

pub struct Operands {
    pub role: Role,
    pub names: Vec<String>,
    pub choices: Vec<Choice>,
    pub when: Cond,
    /// The kinds and the condition, as written.
    pub text: String,
}

pub type Kind = model::Kind<String, Count, SpaceRef>;
pub type Value = model::Value<String>;
pub type TypeRef = model::TypeRef<String>;
pub type Effect = model::Effect<SpaceRef>;

pub enum SpaceRef {
    /// A state space, `generic` or `tmem`.
    Named(String),
    Slot(String),
}

pub type Fact = model::Fact<Count, Gate>;
pub type Choice = model::Choice<Kind, Gate>;

/// The default of a state space that stands for a generic address.
pub const GENERIC: &str = "generic";
