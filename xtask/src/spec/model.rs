//! The spec with every name resolved. It mirrors `ptxkit-isa/src/table.rs`, which documents the fields.
//!
//! Words are kept without their dot.

use super::mistake::Place;

pub type ValueSet = u64;
pub type TargetSet = u128;

#[derive(Default)]
pub struct Spec {
    pub versions: Vec<u16>,
    /// Ascending, each with its newest version of PTX.
    pub cuda_releases: Vec<(u16, u16)>,
    /// Ascending sizes in bytes, each with what it needs.
    pub parameter_spaces: Vec<(String, Vec<Gate>)>,
    pub targets: Vec<Target>,
    pub keywords: Vec<Keyword>,
    pub types: Vec<Type>,
    pub operations: Vec<Operation>,
    pub special_registers: Vec<SpecialRegister>,
    /// `Type` comes first.
    pub enums: Vec<Enum>,
    pub families: Vec<Family>,
}

pub struct Target {
    pub name: String,
    /// The name of its architecture.
    pub summary: String,
    pub number: u16,
    pub since: u16,
    pub cuda: Option<(u16, Option<u16>)>,
    pub family: Option<i64>,
    pub renamed: Option<String>,
    /// A value for each of [`LIMITS`].
    pub limits: Vec<i64>,
}

/// The fields of `TargetLimits`.
pub const LIMITS: [&str; 12] = [
    "static_shared_bytes",
    "constant_bytes",
    "threads_per_cta",
    "threads_per_sm",
    "ctas_per_sm",
    "registers_per_thread",
    "registers_per_sm",
    "textures",
    "samplers",
    "surfaces",
    "parameter_base",
    "banked_parameter_bytes",
];

pub struct Keyword {
    pub name: String,
    pub kind: KeywordKind,
    pub text: String,
    pub summary: String,
    pub gates: Vec<Gate>,
    pub until: Vec<Gate>,
    pub help: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KeywordKind {
    Directive,
    Space,
    Linkage,
    Attribute,
    Type,
    TargetOption,
    Pragma,
    BodyPragma,
    KernelPragma,
    Construct,
    Topic,
}

pub struct Type {
    pub word: String,
    pub bits: i64,
    pub kind: String,
    pub lanes: i64,
    pub element: String,
    /// The bits of the exponent and of the mantissa of an element.
    pub format: Option<(i64, i64)>,
}

pub struct SpecialRegister {
    /// With its `%`.
    pub name: String,
    pub summary: String,
    /// Its variant of `Sreg`, and its number if it is one of a run.
    pub variant: (String, Option<String>),
    pub ty: String,
    pub lanes: i64,
    pub also: Vec<String>,
    pub uniform: String,
    pub is_volatile: bool,
    pub gates: Vec<Gate>,
}

pub struct Enum {
    pub name: String,
    pub doc: String,
    pub ordered: bool,
    pub variants: Vec<Variant>,
}

pub struct Variant {
    pub name: String,
    pub word: String,
    pub doc: String,
}

pub struct Family {
    pub place: Place,
    pub name: String,
    pub summary: String,
    pub manual: String,
    pub class: String,
    pub modifiers: Vec<ModifierField>,
    pub operands: Vec<OperandField>,
    pub forms: Vec<Form>,
}

pub struct ModifierField {
    pub name: String,
    pub doc: String,
    pub ty: FieldType,
    pub omitted: Omitted,
}

/// What it means to leave a modifier out.
#[derive(Clone, PartialEq)]
pub enum Omitted {
    Nothing,
    Word(String),
    /// A generic address.
    Generic,
    /// The `default` clauses of its forms tell.
    Depends,
}

#[derive(Clone, PartialEq)]
pub enum FieldType {
    Enum(String),
    /// With its word.
    Flag(String),
}

pub struct OperandField {
    pub name: String,
    pub doc: String,
}

pub struct Form {
    pub place: Place,
    pub syntax: String,
    pub head: String,
    pub opcode_slots: usize,
    pub slots: Vec<Slot>,
    pub operands: Vec<Operand>,
    pub tables: Vec<Table>,
    pub constraints: Vec<Constraint>,
    pub gates: Vec<GateClause>,
    pub effects: Vec<(Cond, Effect)>,
    pub facts: Vec<(Cond, Fact)>,
    pub rules: Vec<String>,
    pub undocumented: bool,
}

pub struct Slot {
    pub name: String,
    /// `None` for a flag or a fixed word.
    pub enum_name: Option<String>,
    pub field: Option<usize>,
    pub optional: bool,
    pub words: Vec<String>,
}

pub struct Table {
    pub slots: Vec<usize>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub cells: Vec<ValueSet>,
    pub gates: Vec<Gate>,
    pub undocumented: bool,
}

pub struct Constraint {
    pub when: Cond,
    pub then: Option<Cond>,
    pub help: String,
}

#[derive(Clone, PartialEq)]
pub struct Gate {
    /// As written after the `@`.
    pub text: String,
    pub ways: Vec<Way>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Way {
    pub since: u16,
    pub targets: TargetSet,
}

pub struct GateClause {
    pub when: Cond,
    pub gate: Gate,
    pub closes: bool,
}

#[derive(Clone, PartialEq)]
pub enum Cond {
    Always,
    In(usize, ValueSet),
    Not(Box<Cond>),
    All(Vec<Cond>),
    Any(Vec<Cond>),
    Less(Count, Count),
    Equal(Count, Count),
}

#[derive(Clone, PartialEq)]
pub enum Count {
    Int(i64),
    Number(usize, usize),
    Bits(usize),
    Binary(Operator, Box<Count>, Box<Count>),
    Choose(Vec<(Cond, Count)>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    DivCeil,
    Max,
}

pub struct Operand {
    pub name: String,
    pub field: usize,
    pub join: Join,
    pub bracketed: bool,
    pub required: Cond,
    pub allowed: Cond,
    pub invertible: bool,
    pub negatable: bool,
    pub selectors: Vec<String>,
    pub selector_required: bool,
    pub declarations: Vec<Declaration>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Join {
    Comma,
    Pipe,
    Bracket,
}

pub struct Declaration {
    pub when: Cond,
    pub role: Role,
    pub choices: Vec<Choice>,
    /// The kinds and the condition, as written.
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    In,
    Out,
    InOut,
    Ref,
}

pub struct Choice<K = Kind, G = Gate> {
    pub kind: K,
    pub gates: Vec<G>,
    /// Whether `ptxas` takes it only by accident.
    pub is_quirk: bool,
}

/// The parameters are how it refers to a slot, a count and a state space, which `ast` does by name.
pub enum Kind<S = usize, C = Count, P = SpaceRef> {
    Value(Value<S>),
    Vector(Value<S>, C),
    VectorIfFilled(Value<S>, S),
    Fragment(Value<S>, C),
    Tuple(Vec<Vec<Self>>),
    AnyInteger,
    Constant(TypeRef<S>),
    IntegerRange { min: C, max: C, step: i64, wraps: bool },
    IntegerSet(Vec<i64>),
    Sink,
    SpecialRegister(TypeRef<S>),
    Symbol(P),
    Function,
    Label,
    BranchTargets,
    Callees,
    Opaque(&'static str),
    Address(P, Option<String>, Base),
    List,
}

pub struct Value<S = usize> {
    pub ty: TypeRef<S>,
    pub wider: bool,
    pub register_only: bool,
    pub braced: bool,
    pub exact: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Base {
    pub bits: u8,
    pub register_only: bool,
}

pub enum TypeRef<S = usize> {
    Fixed(String),
    Slot(S),
    Scaled(Scale, S),
}

#[derive(Debug, Clone, Copy)]
pub enum Scale {
    Double,
    Half,
    Quarter,
}

#[derive(Clone)]
pub enum SpaceRef {
    Generic,
    TensorMemory,
    Fixed(String),
    Slot(usize),
}

pub enum Effect<P = SpaceRef> {
    Plain(String),
    Reads(P),
    Writes(P),
}

#[derive(Debug, Clone)]
pub struct Operation {
    pub name: String,
    pub doc: String,
    pub uniform: Option<String>,
}

/// What analyses and lints need to know of a form.
#[derive(Debug, Clone, PartialEq)]
pub enum Fact<C = Count, G = Gate> {
    Does(String),
    Default { slot: String, word: String },
    Bytes { operand: String, size: Size<C>, align: C },
    Registers(C),
    Warning { kind: String, message: String, gates: Vec<G>, unless: bool },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Size<C> {
    Fixed(C),
    /// With the operand that can make it smaller.
    Operand(String, Option<String>),
    Unknown,
}
