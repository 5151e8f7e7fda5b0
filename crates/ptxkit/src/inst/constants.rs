//! Writes a constant in the type of its operand, since `ptxas` refuses `1` for a float and misreads `0f…` for a double.

use ptxkit_isa::table::Kind;
use ptxkit_isa::{Expected, Spelling, Type, TypeExt};

use crate::resolve::stated_type;
use crate::syntax::{Constant, Operand, OperandKind};

/// Whether it is or has a constant, so that [`retyped`] may change it.
pub(super) fn has_constant(operand: Operand<'_>) -> bool {
    operand.elements().any(|it| matches!(it.kind(), OperandKind::Constant(_)))
}

/// The elements of a vector, or else the operand itself, with each constant in the type that it is read as.
pub(super) fn retyped<'a>(
    spelling: &Spelling,
    expected: &Expected,
    operand: Operand<'a>,
) -> impl Iterator<Item = Operand<'a>> {
    let length =
        matches!(operand.kind(), OperandKind::Vector(_)).then(|| operand.elements().count());
    operand.elements().enumerate().map(move |(index, element)| {
        let OperandKind::Constant(constant) = element.kind() else { return element };
        let kinds = expected.choices.iter().flat_map(|choice| match &choice.kind {
            Kind::Tuple(members) => length.and(members.get(index)).copied().unwrap_or_default(),
            kind if has_length(spelling, kind, length) => std::slice::from_ref(kind),
            _ => &[],
        });
        let types = kinds.filter_map(|kind| match kind {
            Kind::AnyInteger | Kind::IntegerRange { .. } | Kind::IntegerSet(_) => Some(Type::S64),
            kind => stated_type(spelling, kind),
        });
        // A parsed integer may be the bits of a float, and a parsed constant of this type means what it did.
        let is_parsed = element.instruction().is_some();
        let stays = |ty| {
            (is_parsed && (matches!(constant, Constant::Integer(_)) || element.ty() == Some(ty)))
                || converted(constant, ty) == Some(constant)
        };
        if types.clone().any(stays) {
            return element;
        }
        types.filter_map(|ty| converted(constant, ty)).next().map_or(element, Operand::from)
    })
}

/// `length` is that of a vector.
fn has_length(spelling: &Spelling, kind: &Kind, length: Option<usize>) -> bool {
    match (kind, length) {
        (Kind::Vector(_, count), _) => length == Some(spelling.count(count) as usize),
        (Kind::VectorIfFilled(..), _) | (Kind::Fragment(..), Some(_)) => true,
        (_, length) => length.is_none(),
    }
}

/// The same number as a literal for `ty`; `None` if there is none, which the checker then reports.
fn converted(constant: Constant, ty: Type) -> Option<Constant> {
    let float = match constant {
        Constant::Integer(value) if ty == Type::F32 => return Some(Constant::F32(value as f32)),
        Constant::Integer(value) if ty == Type::F64 => return Some(Constant::F64(value as f64)),
        Constant::Integer(_) => return (!ty.is_float()).then_some(constant),
        Constant::F32(_) if matches!(ty, Type::F32 | Type::B32) => return Some(constant),
        Constant::F32(value) => f64::from(value),
        Constant::F64(value) => value,
    };
    match ty {
        Type::F32 | Type::B32 => Some(Constant::F32(float as f32)),
        Type::F64 | Type::B64 => Some(Constant::F64(float)),
        // `.b16` could stand for either kind of half.
        _ if !ty.is_integer() || ty.kind() == ptxkit_isa::table::TypeKind::Bits => None,
        _ => {
            let whole = float as i128;
            let fits = (i128::from(i64::MIN)..=i128::from(u64::MAX)).contains(&whole);
            (fits && whole as f64 == float).then_some(Constant::Integer(whole as i64))
        }
    }
}
