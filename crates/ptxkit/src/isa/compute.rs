//! Which function of `ptxkit-ops` each of the spec's integer operations stands for.

use ptxkit_isa::table::TypeKind;
use ptxkit_isa::{Modifier, ModifierName, Type, TypeExt};
use ptxkit_ops::{Integer, Relation, bits};

use super::Operation;
use crate::bind::Bound;
use crate::modifier::{CmpOp, MulMode};

/// An operation on integers of one width. Of its operands, only the bits of their type count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Computation {
    pub operation: Operation,
    pub bits: u8,
    pub is_signed: bool,
    pub result_bits: u8,
    /// For a comparison, a bit for each of "less", "equal" and "greater" that makes it true. For a
    /// conversion, 1 if the result has a sign.
    pub detail: u8,
}

#[inline]
pub(crate) fn mask(bits: u8) -> u64 {
    bits::mask(bits.into())
}

impl Computation {
    pub const fn new(operation: Operation, bits: u8) -> Self {
        Self { operation, bits, is_signed: false, result_bits: bits, detail: 0 }
    }

    /// `None` unless it computes an integer or a predicate from the like.
    pub fn of(bound: &Bound) -> Option<Self> {
        use Operation::*;
        let operation = bound.operation?;
        let ty = |name| bound.word(name).and_then(Type::from_word);
        let source =
            ty(if operation == Convert { ModifierName::Atype } else { ModifierName::Type })?;
        let is_whole = matches!(
            source.kind(),
            TypeKind::Pred | TypeKind::Bits | TypeKind::Unsigned | TypeKind::Signed
        );
        let bits = u8::try_from(source.bits())
            .ok()
            .filter(|&bits| bits <= 64 && (is_whole || matches!(operation, Move | Select)))?;
        let plain =
            Self { is_signed: source.kind() == TypeKind::Signed, ..Self::new(operation, bits) };
        Some(match operation {
            Move | Add | Subtract | MultiplyLow | MultiplyHigh | MultiplyAddLow | Divide
            | Remainder | Minimum | Maximum | Negate | Absolute | And | Or | Xor | Not
            | LookupBits | ShiftLeft | ShiftRight | ExtractBits | InsertBits | PermuteBytes
            | CountBits | Select => plain,
            MultiplyWide | MultiplyAddWide => Self { result_bits: 2 * bits, ..plain },
            Convert => {
                let result = ty(ModifierName::Dtype)?;
                Self {
                    result_bits: result.bits() as u8,
                    detail: (result.kind() == TypeKind::Signed).into(),
                    ..plain
                }
            }
            Compare => {
                let Relation { less, equal, greater, .. } =
                    Relation::of(CmpOp::from_word(bound.word(ModifierName::Cmp)?)?);
                let detail = u8::from(less) | u8::from(equal) << 1 | u8::from(greater) << 2;
                Self { result_bits: 1, detail, ..plain }
            }
            _ => return None,
        })
    }

    /// The type of its operands.
    #[inline(always)]
    fn ty(self) -> Integer {
        Integer { bits: self.bits.into(), is_signed: self.is_signed }
    }

    /// An operand as a number.
    #[inline]
    pub fn read(self, value: u64) -> i128 {
        self.ty().value(value)
    }

    /// A division by zero, whose result the manual leaves open, gives all ones.
    #[inline(always)]
    pub fn apply(self, [a, b, c, d]: [u64; 4]) -> u64 {
        use Operation::*;
        let ty = self.ty();
        let result = match self.operation {
            Add => ty.add(a, b),
            Subtract => ty.sub(a, b),
            MultiplyLow => ty.mul_lo(a, b),
            MultiplyHigh => ty.mul_hi(a, b),
            MultiplyWide => ty.mul_wide(a, b),
            MultiplyAddLow => ty.mad(MulMode::Lo, a, b, c),
            MultiplyAddWide => ty.mad(MulMode::Wide, a, b, c),
            Divide => ty.div(a, b),
            Remainder => ty.rem(a, b),
            Minimum => ty.min(a, b),
            Maximum => ty.max(a, b),
            Negate => ty.neg(a),
            Absolute => ty.abs(a),
            And => ty.and(a, b),
            Or => ty.or(a, b),
            Xor => ty.xor(a, b),
            Not => ty.not(a),
            LookupBits => bits::lop3(a as u32, b as u32, c as u32, d as u8).into(),
            ShiftLeft => ty.shl(a, b as u32),
            ShiftRight => ty.shr(a, b as u32),
            ExtractBits => ty.bfe(a, b as u32, c as u32),
            InsertBits => ty.bfi(a, b, c as u32, d as u32),
            PermuteBytes => bits::prmt(a as u32, b as u32, c as u32).into(),
            CountBits => ty.popc(a).into(),
            // It may go into a wider register, whose other bits then have its sign.
            Convert => {
                let to = Integer { bits: self.result_bits.into(), is_signed: self.detail == 1 };
                return ty.convert(to, a);
            }
            Compare => {
                let [less, equal, greater] = [1, 2, 4].map(|outcome| self.detail & outcome != 0);
                ty.compare(Relation { less, equal, greater, unordered: false }, a, b).into()
            }
            Select => ptxkit_ops::select(a, b, c & 1 == 1),
            _ => a,
        };
        result & mask(self.result_bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Operation::*;

    #[test]
    fn bytes_compute_as_they_do_in_rust() {
        for (a, b) in (0..=255_u8).flat_map(|a| (0..=255_u8).map(move |b| (a, b))) {
            let (x, y) = (a as i8, b as i8);
            let cases = [
                (Add, a.wrapping_add(b), x.wrapping_add(y)),
                (Subtract, a.wrapping_sub(b), x.wrapping_sub(y)),
                (MultiplyLow, a.wrapping_mul(b), x.wrapping_mul(y)),
                (
                    MultiplyHigh,
                    ((u16::from(a) * u16::from(b)) >> 8) as u8,
                    ((i16::from(x) * i16::from(y)) >> 8) as i8,
                ),
                (
                    Divide,
                    a.checked_div(b).unwrap_or(255),
                    if y == 0 { -1 } else { x.wrapping_div(y) },
                ),
                (
                    Remainder,
                    a.checked_rem(b).unwrap_or(255),
                    if y == 0 { -1 } else { x.wrapping_rem(y) },
                ),
                (Minimum, a.min(b), x.min(y)),
                (Maximum, a.max(b), x.max(y)),
                (Absolute, a, x.wrapping_abs()),
                (ShiftLeft, a.unbounded_shl(b.into()), x.unbounded_shl(b.into())),
                (ShiftRight, a.unbounded_shr(b.into()), x.unbounded_shr(b.into())),
            ];
            for (operation, unsigned, signed) in cases {
                // The bits above an operand's type must not count.
                let apply = |is_signed| {
                    Computation { is_signed, ..Computation::new(operation, 8) }.apply([
                        u64::from(a) | 0x5500,
                        b.into(),
                        0,
                        0,
                    ])
                };
                assert_eq!(
                    (apply(false), apply(true)),
                    (unsigned.into(), (signed as u8).into()),
                    "{operation} {a} {b}"
                );
            }
            let less = |is_signed| {
                Computation { is_signed, result_bits: 1, detail: 1, ..Computation::new(Compare, 8) }
                    .apply([a.into(), b.into(), 0, 0])
            };
            assert_eq!((less(false), less(true)), ((a < b).into(), (x < y).into()));
        }
    }

    #[test]
    fn fields_bytes_and_tables() {
        let word = |operation, operands| Computation::new(operation, 32).apply(operands);
        assert_eq!(word(ExtractBits, [0xABCD, 4, 8, 0]), 0xBC);
        assert_eq!(
            Computation { is_signed: true, ..Computation::new(ExtractBits, 32) }
                .apply([0xABCD, 4, 8, 0]),
            0xFFFF_FFBC
        );
        assert_eq!(word(InsertBits, [0x12, 0xABCD, 4, 8]), 0xA12D);
        assert_eq!(word(PermuteBytes, [0x0403_0281, 0x0807_0605, 0x8471, 0]), 0xFF05_0802);
        assert_eq!(word(LookupBits, [0b1100, 0b1010, 0b0001, 0xEA]), 0b1001);
    }
}
