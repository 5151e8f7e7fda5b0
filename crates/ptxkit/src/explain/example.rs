//! Writes a valid statement for a spelling.

use ptxkit_isa::table::{Join, Kind, SpaceRef};
use ptxkit_isa::{
    Expected, Modifier, Operation, Platform, Space, Spelling, Target, Type, TypeExt, Version,
    fragment_registers,
};

/// Hands out registers by nvcc's names, each once.
struct Writer<'s> {
    spelling: &'s Spelling,
    count: usize,
}

/// An example of a form, as today's toolkit takes it, if it still does.
pub(super) fn of_form(shortest: &Spelling) -> String {
    let platforms = Target::all()
        .filter(|it| it.is_current())
        .map(|it| Platform { version: Some(Version::latest()), target: Some(it) });
    let mut spelling =
        platforms.into_iter().find_map(|on| shortest.complete(&[], &[], on)).unwrap_or(*shortest);
    // Addresses have 64 bits.
    if spelling.operations().any(|it| matches!(it, Operation::ToGeneric | Operation::FromGeneric)) {
        for (slot, value) in spelling.form_info().slots.iter().zip(&mut spelling.values) {
            *value = slot
                .words
                .iter()
                .position(|&word| word == Type::U64.word())
                .map_or(*value, |at| at as u8 + 1);
        }
    }
    statement(&spelling)
}

pub(super) fn statement(spelling: &Spelling) -> String {
    let (mut writer, mut text) = (Writer { spelling, count: 0 }, spelling.text());
    let operands: Vec<Expected> = spelling.operands().filter(|operand| operand.required).collect();
    for (index, operand) in operands.iter().enumerate() {
        let is_continued =
            |at: usize| operands.get(at).is_some_and(|it| it.slot.join == Join::Bracket);
        text += match operand.slot.join {
            _ if index == 0 => " ",
            Join::Pipe => "|",
            _ => ", ",
        };
        let is_in_brackets = operand.slot.bracketed || is_continued(index);
        let choices = operand.choices.iter().filter(|choice| !choice.is_quirk);
        // A direct call needs no prototype.
        let choice = choices
            .min_by_key(|it| !matches!((&it.kind, operand.name), (Kind::Function, "callee")));
        let selector = operand.slot.selectors.first().filter(|_| operand.slot.selector_required);
        text.extend([
            if is_in_brackets && !is_continued(index) { "[" } else { "" },
            &choice.map(|choice| writer.operand(&choice.kind)).unwrap_or_default(),
            &selector.map(|pattern| first_match(pattern)).unwrap_or_default(),
            if is_in_brackets && !is_continued(index + 1) { "]" } else { "" },
        ]);
    }
    text + ";"
}

/// The first selector that a pattern such as `.b[0-3]` allows.
fn first_match(pattern: &str) -> String {
    let parts = pattern.split('[').enumerate().map(|(index, part)| {
        match part.split_once(']').filter(|_| index > 0) {
            Some((class, rest)) => format!("{}{rest}", &class[..1]),
            None => part.to_owned(),
        }
    });
    parts.collect()
}

impl Writer<'_> {
    fn register(&mut self, ty: Type) -> String {
        let stem = match (ty, ty.bits()) {
            (Type::Pred, _) => "p",
            (Type::F32, _) => "f",
            (Type::F64, _) => "fd",
            (_, ..=8) => "rc",
            (_, 9..=16) => "rs",
            (_, 17..=32) => "r",
            (_, 33..=64) => "rd",
            _ => "rq",
        };
        self.count += 1;
        format!("%{stem}{}", self.count)
    }

    fn vector(&mut self, ty: Type, length: i64) -> String {
        format!("{{{}}}", (0..length).map(|_| self.register(ty)).collect::<Vec<_>>().join(", "))
    }

    fn operand(&mut self, kind: &Kind) -> String {
        let spelling = self.spelling;
        match kind {
            Kind::Value(value) => self.register(spelling.ty(value.ty)),
            Kind::Vector(value, count) => self.vector(spelling.ty(value.ty), spelling.count(count)),
            Kind::VectorIfFilled(value, slot) => match spelling.word(*slot) {
                Some(word) => self.vector(spelling.ty(value.ty), word.info().numbers[0].into()),
                None => self.register(spelling.ty(value.ty)),
            },
            Kind::Fragment(value, count) => {
                let (ty, length) = fragment_registers(spelling.ty(value.ty), spelling.count(count));
                self.vector(ty, length)
            }
            Kind::Tuple(elements) => {
                let elements: Vec<_> =
                    elements.iter().map(|kinds| self.operand(&kinds[0])).collect();
                format!("{{{}}}", elements.join(", "))
            }
            Kind::Address(space, _, base) => {
                let is_shared = base.bits <= 32
                    && spelling.space(*space).is_some_and(|it| it.base() == Space::Shared);
                self.register(if is_shared || *space == SpaceRef::TensorMemory {
                    Type::B32
                } else {
                    Type::B64
                })
            }
            Kind::Constant(ty) if !spelling.ty(*ty).is_integer() => "1.0".into(),
            Kind::AnyInteger | Kind::Constant(_) => "0".into(),
            Kind::IntegerRange { min, .. } => spelling.count(min).to_string(),
            Kind::IntegerSet(set) => set[0].to_string(),
            Kind::Sink => "_".into(),
            Kind::SpecialRegister(_) => "%laneid".into(),
            Kind::Symbol(_) => "variable".into(),
            Kind::Function => "helper".into(),
            Kind::Label => "DONE".into(),
            Kind::BranchTargets | Kind::Callees => "TARGETS".into(),
            Kind::Opaque(ty) => format!("my_{}", ty.as_str()),
            Kind::List => "()".into(),
        }
    }
}
