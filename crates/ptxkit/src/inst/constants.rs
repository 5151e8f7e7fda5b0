//! Writes a constant in the type of its operand, since `ptxas` refuses `1` for a float and misreads `0f…` for a double.

use ptxkit_isa::table::{Kind, TypeKind};
use ptxkit_isa::{Expected, Spelling, Type, TypeExt};

use crate::resolve::stated_type;
use crate::syntax::{Constant, Operand, OperandKind};

/// Whether it is or has a constant, so that [`retyped`] may change it.
pub(super) fn has_constant(operand: Operand<'_>) -> bool {
    let is_constant = |operand: Operand<'_>| operand.constant().is_some();
    operand.members().map_or_else(|| is_constant(operand), |mut members| members.any(is_constant))
}

/// The elements of a vector, or else the operand itself, with each constant in the type that it is read as.
pub(super) fn retyped<'a>(
    spelling: &Spelling,
    expected: &Expected,
    operand: Operand<'a>,
) -> impl Iterator<Item = Operand<'a>> {
    let length = length(operand);
    operand.elements().enumerate().map(move |(index, element)| {
        let Some(constant) = element.constant() else { return element };
        let kinds = expected.choices.iter().flat_map(|choice| match &choice.kind {
            Kind::Tuple(members) => length.and(members.get(index)).copied().unwrap_or_default(),
            kind if has_length(spelling, kind, length) => std::slice::from_ref(kind),
            _ => &[],
        });
        let types = kinds.filter_map(|kind| match kind {
            Kind::AnyInteger | Kind::IntegerRange { .. } | Kind::IntegerSet(_) => Some(Type::S64),
            kind => stated_type(spelling, kind),
        });
        // A literal in a text may stand for bits, so only its precision changes, and only in another type.
        let is_parsed = element.instruction().is_some();
        let new = |ty| match constant {
            _ if !is_parsed => converted(constant, element.is_unsigned(), ty),
            Constant::Integer(_) => Some(constant),
            _ if element.ty() == Some(ty) || !ty.is_float() => Some(constant),
            _ => converted(constant, false, ty),
        };
        let mut candidates = types.filter_map(new);
        if candidates.clone().any(|it| it == constant) {
            return element;
        }
        candidates.next().map_or(element, Operand::from)
    })
}

/// That of a vector in braces.
pub(super) fn length(operand: Operand<'_>) -> Option<usize> {
    let members = operand.members()?;
    matches!(operand.kind(), OperandKind::Vector(_)).then(|| members.count())
}

pub(super) fn has_length(spelling: &Spelling, kind: &Kind, length: Option<usize>) -> bool {
    match (kind, length) {
        (Kind::Vector(_, count), _) => length == Some(spelling.count(count) as usize),
        (Kind::VectorIfFilled(..), _) | (Kind::Fragment(..) | Kind::Tuple(_), Some(_)) => true,
        (_, length) => length.is_none(),
    }
}

/// The same number as a literal for `ty`; `None` if there is none, which the checker then reports.
fn converted(constant: Constant, is_unsigned: bool, ty: Type) -> Option<Constant> {
    let whole = |value: i64| if is_unsigned { i128::from(value as u64) } else { value.into() };
    let float = match constant {
        Constant::Integer(it) if ty == Type::F32 => return Some(Constant::F32(whole(it) as f32)),
        Constant::Integer(it) if ty == Type::F64 => return Some(Constant::F64(whole(it) as f64)),
        Constant::Integer(_) => return (!ty.is_float()).then_some(constant),
        Constant::F32(_) if matches!(ty, Type::F32 | Type::B32) => return Some(constant),
        Constant::F32(value) => f64::from(value),
        Constant::F64(value) => value,
    };
    match ty {
        Type::F32 | Type::B32 => Some(Constant::F32(float as f32)),
        Type::F64 | Type::B64 => Some(Constant::F64(float)),
        // `.b16` could stand for either kind of half.
        _ if !ty.is_integer() || ty.kind() == TypeKind::Bits => None,
        _ => {
            let (whole, end) = (float as i128, 1_i128 << ty.bits().min(64));
            let fits = (-end / 2..end).contains(&whole);
            (fits && whole as f64 == float).then_some(Constant::Integer(whole as i64))
        }
    }
}
