//! What an operand takes, in words.

use ptxkit_isa::table::{Kind, RoleClause, SpaceRef, Value};
use ptxkit_isa::{Expected, Literal, Spelling, Type, TypeExt, fragment_registers};

use crate::diagnostic::wording::{one_of, plural};

pub(crate) fn describe_operand(spelling: &Spelling, expected: &Expected) -> String {
    let is_read = expected.role == RoleClause::In;
    let mut kinds: Vec<String> = expected
        .choices
        .iter()
        .filter(|choice| !choice.is_quirk)
        .map(|choice| describe_kind(spelling, &choice.kind, is_read))
        .collect();
    kinds.dedup();
    one_of(kinds)
}

fn describe_kind(spelling: &Spelling, kind: &Kind, is_read: bool) -> String {
    let vector = |ty: Type, count: i64| {
        format!("a vector of {}", plural(count as usize, &format!("`{ty}` register")))
    };
    let scalar = |value: &Value| {
        let ty = spelling.ty(value.ty);
        let has_literals = ty.takes_literal(Literal::Integer) || ty.takes_literal(Literal::Double);
        let constant =
            if is_read && !value.register_only && has_literals { " or constant" } else { "" };
        format!("a `{ty}` register{constant}")
    };
    let place = |space: SpaceRef| {
        spelling.space(space).map(|space| format!(" in `{space}`")).unwrap_or_default()
    };
    match kind {
        Kind::Value(value) => scalar(value),
        Kind::Vector(value, count) => vector(spelling.ty(value.ty), spelling.count(count)),
        Kind::VectorIfFilled(value, slot) => match spelling.word(*slot) {
            Some(word) => vector(spelling.ty(value.ty), word.info().numbers[0].into()),
            None => scalar(value),
        },
        Kind::Fragment(value, count) => {
            let (ty, count) = fragment_registers(spelling.ty(value.ty), spelling.count(count));
            vector(ty, count)
        }
        Kind::Tuple(elements) => {
            let element = |kinds: &&[Kind]| {
                one_of(kinds.iter().map(|kind| describe_kind(spelling, kind, is_read)))
            };
            format!(
                "a vector of {}: {}",
                elements.len(),
                elements.iter().map(element).collect::<Vec<_>>().join("; ")
            )
        }
        Kind::AnyInteger => "an integer constant".to_owned(),
        Kind::Constant(ty) => format!("a `{}` constant", spelling.ty(*ty)),
        Kind::IntegerRange { min, max, step, .. } => {
            let steps = if *step == 1 { String::new() } else { format!(" in steps of {step}") };
            match (spelling.count(min), spelling.count(max)) {
                (min, max) if min == max => format!("the constant {min}"),
                (min, max) => format!("a constant from {min} to {max}{steps}"),
            }
        }
        Kind::IntegerSet(set) => format!("the constant {}", one_of(*set)),
        Kind::Sink => "`_`".to_owned(),
        Kind::SpecialRegister(_) => "a special register".to_owned(),
        Kind::Symbol(space) => format!("a variable{}", place(*space)),
        Kind::Function => "a function".to_owned(),
        Kind::Label => "a label".to_owned(),
        Kind::BranchTargets => "a `.branchtargets` list".to_owned(),
        Kind::Callees => "a `.callprototype` or a `.calltargets` list".to_owned(),
        Kind::Opaque(ty) => format!("a `{ty}` variable"),
        Kind::Address(SpaceRef::TensorMemory, ..) => "an address in tensor memory".to_owned(),
        Kind::Address(space, ..) if spelling.space(*space).is_none() => {
            "a generic address".to_owned()
        }
        Kind::Address(space, ..) => format!("an address{}", place(*space)),
        Kind::List => "a list in parentheses".to_owned(),
    }
}
