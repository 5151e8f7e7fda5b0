//! Rust expressions for the parts of a form.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::text::{option, slice};
use crate::spec::model::{Cond, Count, Effect, Gate, Kind, SpaceRef, Spec, TypeRef, Value, Way};
use crate::spec::model::{Fact, Size};
use crate::spec::names::{camel_case, field_name, identifier};

pub fn word(word: &str) -> String {
    format!("W::{}", identifier(word))
}

pub fn cond(condition: &Cond) -> String {
    match condition {
        Cond::Always => "Always".into(),
        Cond::In(slot, values) => format!("In({slot}, {values:#x})"),
        Cond::Not(inner) => format!("Not(&{})", cond(inner)),
        Cond::All(parts) => format!("All({})", slice(parts.iter().map(cond))),
        Cond::Any(parts) => format!("Any({})", slice(parts.iter().map(cond))),
        Cond::Less(left, right) => format!("Less(&{}, &{})", count(left), count(right)),
        Cond::Equal(left, right) => format!("Equal(&{}, &{})", count(left), count(right)),
    }
}

fn count(number: &Count) -> String {
    match number {
        Count::Int(value) => format!("Int({value})"),
        Count::Number(slot, index) => format!("Number({slot}, {index})"),
        Count::Bits(slot) => format!("Bits({slot})"),
        Count::Binary(operator, left, right) => {
            format!("{operator:?}(&{}, &{})", count(left), count(right))
        }
        Count::Choose(cases) => {
            let case = |(when, value): &_| format!("({}, {})", cond(when), count(value));
            format!("Choose({})", slice(cases.iter().map(case)))
        }
    }
}

/// Writes the expressions of one file, which declares each of its gates once.
pub struct Writer<'a> {
    spec: &'a Spec,
    gates: RefCell<BTreeMap<String, String>>,
}

impl<'a> Writer<'a> {
    pub fn new(spec: &'a Spec) -> Self {
        Writer { spec, gates: RefCell::default() }
    }

    /// The constants of the gates named so far.
    pub fn gate_constants(self) -> String {
        let gates = self.gates.into_inner().into_iter();
        gates.map(|(name, ways)| format!("const {name}: Gate = {ways};\n")).collect()
    }

    pub fn gate(&self, gate: &Gate) -> String {
        let text = gate.text.replace('|', " or ");
        let parts: Vec<_> = text.split([' ', '.']).filter(|part| !part.is_empty()).collect();
        let name = format!("AT_{}", parts.join("_").to_uppercase());
        let way = |Way { since, targets }: &Way| {
            format!("Way {{ since: {since}, targets: {targets:#x} }}")
        };
        self.gates.borrow_mut().insert(name.clone(), slice(gate.ways.iter().map(way)));
        name
    }

    pub fn gates(&self, gates: &[Gate]) -> String {
        slice(gates.iter().map(|gate| self.gate(gate)))
    }

    pub fn variant(&self, enum_name: &str, word: &str) -> String {
        let name = self.spec.variant(enum_name, word).expect("lowering checked the word");
        format!("{enum_name}::{name}")
    }

    pub fn kind(&self, kind: &Kind) -> String {
        let variant = match kind {
            Kind::Value(value) => format!("Value({})", self.value(value)),
            Kind::Vector(value, length) => {
                format!("Vector({}, {})", self.value(value), count(length))
            }
            Kind::VectorIfFilled(value, slot) => {
                format!("VectorIfFilled({}, {slot})", self.value(value))
            }
            Kind::Fragment(value, elements) => {
                format!("Fragment({}, {})", self.value(value), count(elements))
            }
            Kind::Tuple(elements) => {
                let element = |kinds: &Vec<Kind>| slice(kinds.iter().map(|kind| self.kind(kind)));
                format!("Tuple({})", slice(elements.iter().map(element)))
            }
            Kind::AnyInteger => "AnyInteger".into(),
            Kind::Constant(ty) => format!("Constant({})", self.type_ref(ty)),
            Kind::IntegerRange { min, max, step, wraps } => {
                format!(
                    "IntegerRange {{ min: {}, max: {}, step: {step}, wraps: {wraps} }}",
                    count(min),
                    count(max)
                )
            }
            Kind::IntegerSet(values) => format!("IntegerSet(&{values:?})"),
            Kind::Sink => "Sink".into(),
            Kind::SpecialRegister(ty) => format!("SpecialRegister({})", self.type_ref(ty)),
            Kind::Symbol(space) => format!("Symbol({})", self.space(space)),
            Kind::Function => "Function".into(),
            Kind::Label => "Label".into(),
            Kind::BranchTargets => "BranchTargets".into(),
            Kind::Callees => "Callees".into(),
            Kind::Opaque(word) => format!("Opaque({})", self.variant("Type", word)),
            Kind::Address(space, window, base) => {
                let window = option(window.as_ref().map(|word| self.variant("Space", word)));
                format!("Address({}, {window}, {base:?})", self.space(space))
            }
            Kind::List => "List".into(),
        };
        format!("Kind::{variant}")
    }

    fn value(&self, Value { ty, wider, register_only, braced, exact }: &Value) -> String {
        let ty = self.type_ref(ty);
        format!(
            "Value {{ ty: {ty}, wider: {wider}, register_only: {register_only}, braced: {braced}, exact: {exact} }}"
        )
    }

    fn type_ref(&self, ty: &TypeRef) -> String {
        match ty {
            TypeRef::Fixed(word) => format!("TypeRef::Fixed({})", self.variant("Type", word)),
            TypeRef::Slot(slot) => format!("TypeRef::Slot({slot})"),
            TypeRef::Scaled(scale, slot) => format!("TypeRef::{scale:?}({slot})"),
        }
    }

    fn space(&self, space: &SpaceRef) -> String {
        match space {
            SpaceRef::Generic => "SpaceRef::Generic".into(),
            SpaceRef::TensorMemory => "SpaceRef::TensorMemory".into(),
            SpaceRef::Fixed(word) => format!("SpaceRef::Fixed({})", self.variant("Space", word)),
            SpaceRef::Slot(slot) => format!("SpaceRef::Slot({slot})"),
        }
    }

    pub fn fact(&self, fact: &Fact) -> String {
        let variant = match fact {
            Fact::Does(name) => format!("Does(crate::Operation::{})", camel_case(name)),
            Fact::Default { slot, word: text } => {
                format!("Default(M::{}, {})", camel_case(&field_name(slot)), word(text))
            }
            Fact::Bytes { operand, size, align } => {
                let size = match size {
                    Size::Fixed(size) => format!("Fixed({})", count(size)),
                    Size::Operand(name, None) => format!("Operand(O::{})", camel_case(name)),
                    Size::Operand(name, Some(limit)) => {
                        format!("Limited(O::{}, O::{})", camel_case(name), camel_case(limit))
                    }
                    Size::Unknown => "Unknown".into(),
                };
                let (operand, align) = (camel_case(operand), count(align));
                format!(
                    "Bytes(Extent {{ operand: O::{operand}, size: Size::{size}, align: {align} }})"
                )
            }
            Fact::Registers(registers) => format!("Registers({})", count(registers)),
            Fact::Warning { kind, message, gates, unless } => format!(
                "Warning(Warning {{ kind: WarningKind::{}, message: {message:?}, gates: {}, unless: {unless} }})",
                camel_case(kind),
                self.gates(gates),
            ),
        };
        format!("Fact::{variant}")
    }

    pub fn effect(&self, effect: &Effect) -> String {
        match effect {
            Effect::Plain(name) => format!("EffectClause::{}", camel_case(name)),
            Effect::Reads(space) => format!("EffectClause::Reads({})", self.space(space)),
            Effect::Writes(space) => format!("EffectClause::Writes({})", self.space(space)),
        }
    }
}
