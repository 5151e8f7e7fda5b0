//! Data types, and which registers and constants can stand for them.

use crate::table::TypeKind::{self, *};
use crate::{Space, TYPES, Type};

/// The kinds of constant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Literal {
    Integer,
    /// Written `0f…`.
    Single,
    /// Written in decimal or as `0d…`.
    Double,
}

impl Literal {
    /// Its type where nothing gives it another.
    pub fn ty(self) -> Type {
        match self {
            Self::Integer => Type::S64,
            Self::Single => Type::F32,
            Self::Double => Type::F64,
        }
    }
}

impl Type {
    /// The width in bits; 1 for `.pred`.
    pub fn bits(self) -> u32 {
        TYPES[self as usize].bits.into()
    }

    /// Whether it, or each of its elements, is a signed integer. `.s2f6x2` counts: its elements are in units of 1/64.
    pub fn is_signed(self) -> bool {
        self.element().kind() == Signed
    }

    /// Whether it, or each of its elements, is a floating-point number of any format.
    pub fn is_float(self) -> bool {
        TYPES[self as usize].format.is_some()
    }

    /// How many values it packs: 2 for `.f16x2`, and 1 for `.f32`.
    pub fn lanes(self) -> u32 {
        TYPES[self as usize].lanes.into()
    }

    /// The type of one of those values: `.f16` for `.f16x2`, and `.f32` for `.f32`. Where PTX has no name for
    /// it, as with `.ue5m3x2`, this is the integer type that holds its bits.
    pub fn element(self) -> Type {
        TYPES[self as usize].element
    }

    /// The bits in the exponent of an element; `None` unless that is a float.
    pub fn exponent_bits(self) -> Option<u32> {
        TYPES[self as usize].format.map(|(exponent, _)| exponent.into())
    }

    /// The bits in the mantissa of an element, without the hidden one; `None` unless that is a float.
    pub fn mantissa_bits(self) -> Option<u32> {
        TYPES[self as usize].format.map(|(_, mantissa)| mantissa.into())
    }
}

impl Space {
    /// The space without its `::` part: `.shared` for `.shared::cluster`.
    pub fn base(self) -> Space {
        self.as_str().split_once("::").and_then(|(base, _)| base.parse().ok()).unwrap_or(self)
    }
}

/// What ptxkit needs to know of a type, kept out of its stable interface.
pub trait TypeExt: Copy {
    fn kind(self) -> TypeKind;
    /// The width in whole bytes.
    fn bytes(self) -> u32;
    /// Whether a variable can have this type.
    fn is_declarable(self) -> bool;
    /// A plain `.b`, `.u` or `.s` type.
    fn is_integer(self) -> bool;
    /// The type of the same kind and another width, or else the `.b` type of that width.
    fn with_bits(self, bits: u32) -> Type;
    /// Whether an operand of this type takes a register of type `register`.
    fn takes_register(self, register: Type, wider: bool) -> bool;
    /// The same for a register plus a constant, whose width `ptxas` does not check.
    fn takes_sum(self, register: Type) -> bool;
    fn takes_literal(self, literal: Literal) -> bool;
}

impl TypeExt for Type {
    fn kind(self) -> TypeKind {
        TYPES[self as usize].kind
    }

    fn bytes(self) -> u32 {
        self.bits().div_ceil(8)
    }

    fn is_declarable(self) -> bool {
        match self.kind() {
            Pred | Float | Opaque => true,
            Bits | Unsigned | Signed => (8..=128).contains(&self.bits()),
            PackedInt | PackedFloat => false,
        }
    }

    fn is_integer(self) -> bool {
        matches!(self.kind(), Bits | Unsigned | Signed)
    }

    fn with_bits(self, bits: u32) -> Type {
        let find = |kind: TypeKind| {
            let same = |ty: &Type| ty.kind() == kind && ty.bits() == bits && *ty != Type::F16x2;
            TYPES.iter().map(|info| info.ty).find(same)
        };
        find(self.kind()).or_else(|| find(Bits)).unwrap_or(self)
    }

    fn takes_register(self, register: Type, wider: bool) -> bool {
        if self.kind() == Pred || register.kind() == Pred {
            return self == register;
        }
        let bits = self.bits().max(8);
        let same_width = register.bits() == bits;
        let wide_enough = same_width || (wider && register.bits() > bits);
        match self.kind() {
            Bits => wide_enough,
            Unsigned | Signed => wide_enough && (register.is_integer() || register == Type::F16x2),
            Float => register == self || (wide_enough && register.kind() == Bits),
            PackedInt => same_width && (register.kind() == Bits || register == Type::F16x2),
            PackedFloat => same_width && register.kind() == Bits,
            Pred | Opaque => false,
        }
    }

    fn takes_sum(self, register: Type) -> bool {
        match register {
            Type::Pred => self == register,
            Type::F16x2 => self.is_integer() || self.takes_register(register, false),
            _ => self.takes_register(register.with_bits(self.bits().max(8)), false),
        }
    }

    fn takes_literal(self, literal: Literal) -> bool {
        match (self.kind(), literal) {
            (Pred | Bits | Unsigned | Signed, Literal::Integer) => true,
            (Bits, Literal::Single) => self.bits() == 32,
            (Bits, Literal::Double) => self.bits() == 64,
            (Float, Literal::Single | Literal::Double) => matches!(self, Type::F32 | Type::F64),
            _ => false,
        }
    }
}
