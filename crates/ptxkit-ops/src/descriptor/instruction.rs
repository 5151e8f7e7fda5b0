//! The descriptor that gives a `tcgen05.mma` its shape and types.

use ptxkit_isa::Type::{self, *};
use ptxkit_isa::modifiers::MmaKind;

use super::{Field, Invalid, Major, Meaning, NO_OR_YES};

type Types = &'static [(u32, Type)];

const MAJOR: Meaning = Meaning::Words(&["K", "M or N"]);
const SELECTOR: Field = Field::new("sparsity selector", 0, 2, Meaning::Times(1));
const SPARSE: Field = Field::new("sparse", 2, 1, NO_OR_YES);
const SATURATE: Field = Field::new("saturate", 3, 1, NO_OR_YES);
const NEGATE: [Field; 2] =
    [Field::new("negate A", 13, 1, NO_OR_YES), Field::new("negate B", 14, 1, NO_OR_YES)];
const TRANSPOSE: [Field; 2] = [
    Field::new("major dimension of A", 15, 1, MAJOR),
    Field::new("major dimension of B", 16, 1, MAJOR),
];
const N: Field = Field::new("N", 17, 6, Meaning::Times(8));
const M: Field = Field::new("M", 24, 5, Meaning::Times(16));
const MAX_SHIFT: Field =
    Field::new("greatest column shift", 30, 2, Meaning::Words(&["0", "8", "16", "32"]));
const SCALED_M: Field = Field::new("M", 27, 2, Meaning::Times(128));
const SCALE_BYTE: [Field; 2] = [
    Field::new("first byte of A's scale factors", 29, 2, Meaning::Times(1)),
    Field::new("first byte of B's scale factors", 4, 2, Meaning::Times(1)),
];
const LONG_K: Field = Field::new("K", 31, 1, Meaning::Words(&["64, or 128 if sparse", "96"]));

/// The fields whose meaning depends on the kind.
struct Kind {
    operands: [Field; 2],
    /// The type of D, or that of the scale factors.
    other: Field,
    is_scaled: bool,
    /// That of a dense MMA.
    k: u32,
}

impl Kind {
    fn of(kind: MmaKind) -> Option<Self> {
        const NARROW: Types = &[(0, E4m3), (1, E5m2), (3, E2m3), (4, E3m2), (5, E2m1)];
        let d = |types| (Field::new("type of D", 4, 2, Meaning::Types(types)), false);
        let scale =
            |types| (Field::new("type of scale factors", 23, 1, Meaning::Types(types)), true);
        let (operands, (other, is_scaled), k): (Types, _, _) = match kind {
            MmaKind::Tf32 => (&[(2, Tf32)], d(&[(1, F32)]), 8),
            MmaKind::F16 => (&[(0, F16), (1, Bf16)], d(&[(0, F16), (1, F32)]), 16),
            MmaKind::F8f6f4 => (NARROW, d(&[(0, F16), (1, F32)]), 32),
            MmaKind::I8 => (&[(0, U8), (1, S8)], d(&[(2, S32)]), 32),
            MmaKind::Mxf8f6f4 => (NARROW, scale(&[(1, Ue8m0)]), 32),
            MmaKind::Mxf4 => (&[(1, E2m1)], scale(&[(1, Ue8m0)]), 64),
            MmaKind::Mxf4nvf4 => (&[(1, E2m1)], scale(&[(0, Ue4m3), (1, Ue8m0)]), 64),
            _ => return None,
        };
        let operands = [("type of A", 7), ("type of B", 10)]
            .map(|(name, low)| Field::new(name, low, 3, Meaning::Types(operands)));
        Some(Self { operands, other, is_scaled, k })
    }
}

/// The fields of an instruction descriptor, from the lowest; `None` for a kind that is not described here.
pub fn instruction_fields(kind: MmaKind) -> Option<Vec<Field>> {
    let own = Kind::of(kind)?;
    let mut fields = vec![SPARSE, N, own.other, own.operands[0], own.operands[1]];
    fields.extend(match own.is_scaled {
        true => [SCALED_M, SCALE_BYTE[0], SCALE_BYTE[1]],
        false => [M, SELECTOR, MAX_SHIFT],
    });
    fields.extend_from_slice(if kind == MmaKind::I8 { &[SATURATE] } else { &NEGATE });
    fields.extend_from_slice(if own.k == 64 { &[LONG_K] } else { &TRANSPOSE });
    fields.sort_by_key(|field| field.low);
    Some(fields)
}

/// What an instruction descriptor says of A or B.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Operand {
    pub ty: Type,
    pub is_negated: bool,
    pub major: Major,
    /// The byte of a column of tensor memory at which its scale factors start.
    pub scale_byte: u32,
}

/// A decoded instruction descriptor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct InstructionDescriptor {
    pub m: u32,
    pub n: u32,
    /// It counts the zeros of a sparse A too.
    pub k: u32,
    pub a: Operand,
    pub b: Operand,
    pub d: Type,
    pub scale: Option<Type>,
    pub is_sparse: bool,
    pub selector: u32,
    pub saturates: bool,
}

impl InstructionDescriptor {
    /// `None` for a kind that is not described here. It takes no notice of [stray bits](super::stray_bits).
    pub fn decode(kind: MmaKind, bits: u32) -> Option<Result<Self, Invalid>> {
        Kind::of(kind).map(|kind| Self::of(&kind, bits.into()))
    }

    fn of(kind: &Kind, bits: u64) -> Result<Self, Invalid> {
        let operand = |index: usize| {
            Ok(Operand {
                ty: kind.operands[index].ty(bits)?,
                is_negated: NEGATE[index].is_set(bits),
                major: Major::of(TRANSPOSE[index].is_set(bits)),
                scale_byte: if kind.is_scaled { SCALE_BYTE[index].number(bits) } else { 0 },
            })
        };
        let (other, is_sparse) = (kind.other.ty(bits)?, SPARSE.is_set(bits));
        let k = if kind.k == 64 && LONG_K.is_set(bits) { 96 } else { kind.k };
        Ok(Self {
            m: if kind.is_scaled { SCALED_M } else { M }.number(bits),
            n: N.number(bits),
            k: k << u32::from(is_sparse),
            a: operand(0)?,
            b: operand(1)?,
            d: if kind.is_scaled { F32 } else { other },
            scale: kind.is_scaled.then_some(other),
            is_sparse,
            selector: SELECTOR.number(bits),
            saturates: SATURATE.is_set(bits),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::descriptor::stray_bits;

    #[test]
    fn fields_do_not_overlap() {
        use MmaKind::*;
        for kind in [Tf32, F16, F8f6f4, I8, Mxf8f6f4, Mxf4, Mxf4nvf4] {
            let fields = instruction_fields(kind).unwrap();
            assert!(fields.windows(2).all(|it| it[0].low + it[0].bits <= it[1].low), "{kind}");
        }
    }

    #[test]
    fn decodes_and_describes() {
        let bits = 8 << 24 | 32 << 17 | 1 << 16 | 1 << 10 | 1 << 7 | 1 << 4;
        let it = InstructionDescriptor::decode(MmaKind::F16, bits).unwrap().unwrap();
        assert_eq!((it.m, it.n, it.k, it.a.ty, it.d), (128, 256, 16, Bf16, F32));
        assert_eq!((it.a.major, it.b.major), (Major::K, Major::Mn));
        let fields = instruction_fields(MmaKind::F16).unwrap();
        assert_eq!(stray_bits(&fields, u64::from(bits) | 1 << 6), 1 << 6);
        assert_eq!(N.describe(bits.into()).unwrap(), "256");
        let invalid = InstructionDescriptor::decode(MmaKind::Tf32, bits).unwrap().unwrap_err();
        assert_eq!(invalid.to_string(), "1 is no valid value of the field \"type of A\"");
    }
}
