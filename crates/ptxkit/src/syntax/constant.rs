//! The value of a constant expression.

use std::hash::{Hash, Hasher};

use ptxkit_isa::Literal;

/// The value of a literal or of a constant expression. Equality compares bits.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Constant {
    /// 64 bits; cast it to `u64` for the unsigned value.
    Integer(i64),
    /// A `0f` literal.
    F32(f32),
    /// A decimal or `0d` literal, or the result of arithmetic on floats.
    F64(f64),
}

impl Constant {
    /// Its bits, widened with zeros.
    pub fn to_bits(self) -> u64 {
        match self {
            Self::Integer(value) => value as u64,
            Self::F32(value) => value.to_bits().into(),
            Self::F64(value) => value.to_bits(),
        }
    }

    pub(crate) fn literal(self) -> Literal {
        match self {
            Self::Integer(_) => Literal::Integer,
            Self::F32(_) => Literal::Single,
            Self::F64(_) => Literal::Double,
        }
    }
}

impl PartialEq for Constant {
    fn eq(&self, other: &Self) -> bool {
        self.literal() == other.literal() && self.to_bits() == other.to_bits()
    }
}

impl Eq for Constant {}

impl Hash for Constant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_bits().hash(state);
    }
}
