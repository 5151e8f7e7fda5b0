//! The encodings of floats.
//!
//! Nothing here branches on a value, so that a loop over lanes vectorises whatever the format is.

use ptxkit_isa::Type;
use ptxkit_isa::modifiers::FloatClass;

use super::Direction;
use crate::bits::mask;

/// What the highest encodings stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Specials {
    /// The highest exponent is for infinity and NaN.
    Ieee,
    /// All ones is NaN, and there is no infinity.
    Nan,
    None,
}

/// A float format. Its methods ignore the bits above it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Format {
    exponent_bits: u8,
    mantissa_bits: u8,
    is_signed: bool,
    specials: Specials,
}

impl Format {
    pub const F64: Self = Self::signed(11, 52, Specials::Ieee);
    pub const F32: Self = Self::signed(8, 23, Specials::Ieee);
    /// Its 19 bits, which a register holds at the top.
    pub const TF32: Self = Self::signed(8, 10, Specials::Ieee);
    pub const F16: Self = Self::signed(5, 10, Specials::Ieee);
    pub const BF16: Self = Self::signed(8, 7, Specials::Ieee);
    pub const E5M2: Self = Self::signed(5, 2, Specials::Ieee);
    pub const E4M3: Self = Self::signed(4, 3, Specials::Nan);
    pub const E3M2: Self = Self::signed(3, 2, Specials::None);
    pub const E2M3: Self = Self::signed(2, 3, Specials::None);
    pub const E2M1: Self = Self::signed(2, 1, Specials::None);
    /// Powers of two alone, with no zero.
    pub const UE8M0: Self = Self::unsigned(8, 0);
    pub const UE5M3: Self = Self::unsigned(5, 3);
    pub const UE4M3: Self = Self::unsigned(4, 3);

    const fn signed(exponent_bits: u8, mantissa_bits: u8, specials: Specials) -> Self {
        Self { exponent_bits, mantissa_bits, is_signed: true, specials }
    }

    const fn unsigned(exponent_bits: u8, mantissa_bits: u8) -> Self {
        Self { exponent_bits, mantissa_bits, is_signed: false, specials: Specials::Nan }
    }

    /// That of the elements of `ty`, if they are floats.
    pub fn of(ty: Type) -> Option<Self> {
        Some(match ty.element() {
            Type::F64 => Self::F64,
            Type::F32 => Self::F32,
            Type::Tf32 => Self::TF32,
            Type::F16 => Self::F16,
            Type::Bf16 => Self::BF16,
            Type::E5m2 => Self::E5M2,
            Type::E4m3 => Self::E4M3,
            Type::E3m2 => Self::E3M2,
            Type::E2m3 => Self::E2M3,
            Type::E2m1 => Self::E2M1,
            Type::Ue8m0 => Self::UE8M0,
            Type::Ue4m3 => Self::UE4M3,
            _ if ty == Type::Ue5m3x2 => Self::UE5M3,
            _ => return None,
        })
    }

    #[inline(always)]
    pub(crate) fn mantissa_bits(self) -> u32 {
        self.mantissa_bits.into()
    }

    #[inline(always)]
    pub(crate) fn bias(self) -> i64 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    #[inline(always)]
    pub(super) fn is_double(self) -> bool {
        self.mantissa_bits == Self::F64.mantissa_bits
    }

    /// Only `.ue8m0` has none, and no subnormal values.
    #[inline(always)]
    fn has_zero(self) -> bool {
        self.mantissa_bits > 0
    }

    /// The bits of the exponent and the mantissa.
    #[inline(always)]
    pub(crate) fn magnitude_mask(self) -> u64 {
        mask((self.exponent_bits + self.mantissa_bits).into())
    }

    /// The sign bit if `is_negative` and the format has one.
    #[inline(always)]
    pub(super) fn sign(self, is_negative: bool) -> u64 {
        u64::from(is_negative & self.is_signed) << (self.exponent_bits + self.mantissa_bits)
    }

    #[inline(always)]
    pub(super) fn is_negative(self, a: u64) -> bool {
        a & self.sign(true) != 0
    }

    #[inline(always)]
    pub(super) fn magnitude(self, a: u64) -> u64 {
        a & self.magnitude_mask()
    }

    /// The largest finite value.
    #[inline(always)]
    pub fn largest(self) -> u64 {
        let specials = u64::from(self.specials != Specials::None);
        self.magnitude_mask()
            - if self.specials == Specials::Ieee { 1 << self.mantissa_bits } else { specials }
    }

    /// Infinity, or else NaN, or else the largest value.
    #[inline(always)]
    pub fn infinity(self) -> u64 {
        self.largest() + u64::from(self.specials != Specials::None)
    }

    /// The NaN that a GPU makes, or else the largest value. `.f64` arithmetic has its own rules.
    #[inline(always)]
    pub fn nan(self) -> u64 {
        self.magnitude_mask()
    }

    #[inline(always)]
    pub fn one(self) -> u64 {
        (self.bias() as u64) << self.mantissa_bits
    }

    #[inline(always)]
    pub fn is_nan(self, a: u64) -> bool {
        self.magnitude(a) > self.largest() + u64::from(self.specials == Specials::Ieee)
    }

    /// Turns a subnormal value into the zero of its sign, if `ftz`.
    #[inline(always)]
    pub fn flush(self, a: u64, ftz: bool) -> u64 {
        let is_tiny = self.magnitude(a) >> self.mantissa_bits == 0;
        if ftz & is_tiny { a & self.sign(true) } else { a }
    }

    /// `testp`, for which zero is normal.
    pub fn test(self, class: FloatClass, a: u64) -> Option<bool> {
        let value = self.decode(a);
        let is_subnormal = value != 0.0 && self.magnitude(self.flush(a, true)) == 0;
        Some(match class {
            FloatClass::Finite => value.is_finite(),
            FloatClass::Infinite => value.is_infinite(),
            FloatClass::Number => !value.is_nan(),
            FloatClass::Notanumber => value.is_nan(),
            FloatClass::Normal => value.is_finite() && !is_subnormal,
            FloatClass::Subnormal => is_subnormal,
            _ => return None,
        })
    }

    /// `a` with the given sign.
    #[inline(always)]
    pub(super) fn with_sign(self, a: u64, is_negative: bool) -> u64 {
        self.magnitude(a) | self.sign(is_negative)
    }

    /// The magnitude of `b` with the sign of `a`.
    #[inline(always)]
    pub fn copysign(self, a: u64, b: u64) -> u64 {
        self.with_sign(b, self.is_negative(a))
    }

    #[inline(always)]
    pub fn abs(self, a: u64) -> u64 {
        if self.is_nan(a) { self.nan_from(a) } else { self.magnitude(a) }
    }

    #[inline(always)]
    pub fn neg(self, a: u64) -> u64 {
        if self.is_nan(a) { self.nan_from(a) } else { self.with_sign(a, !self.is_negative(a)) }
    }

    /// What arithmetic makes of the NaN `a`. Only `.f64` keeps its sign and payload.
    #[inline(always)]
    pub(super) fn nan_from(self, a: u64) -> u64 {
        if self.is_double() { a | 1 << 51 } else { self.nan() }
    }

    /// The quiet NaN of another format that has the sign of `a`, and what fits of its payload.
    #[inline(always)]
    pub(super) fn convert_nan(self, to: Self, a: u64) -> u64 {
        let payload =
            (a << (63 - self.mantissa_bits) << 1 | 1 << 63) >> 1 >> (63 - to.mantissa_bits);
        to.sign(self.is_negative(a)) | to.infinity() | payload
    }

    /// The value of `a`. The payload of a NaN is kept only from `.f64`.
    #[inline(always)]
    pub fn decode(self, a: u64) -> f64 {
        let magnitude = self.magnitude(a);
        let rebias = ((1023 - self.bias()) as u64) << 52;
        let normal = (magnitude << (52 - self.mantissa_bits)) + rebias;
        // Read with the lowest normal exponent, a subnormal value has only the hidden bit too many.
        let subnormal =
            f64::from_bits(normal.wrapping_add(1 << 52)) - f64::from_bits(rebias + (1 << 52));
        let is_subnormal = (magnitude >> self.mantissa_bits == 0) & self.has_zero();
        let finite = if is_subnormal { subnormal.to_bits() } else { normal };
        let special = Self::F64.infinity() | u64::from(self.is_nan(a)) << 51;
        let value = if magnitude > self.largest() { special } else { finite };
        f64::from_bits(if self.is_double() {
            a
        } else {
            value | Self::F64.sign(self.is_negative(a))
        })
    }

    /// The bits of the value next to `value` in a direction. A format with no sign drops it.
    ///
    /// With `ftz`, a value is rounded to full precision, and becomes zero if it is still below the normal ones.
    #[inline(always)]
    pub fn encode(self, value: f64, direction: Direction, ftz: bool) -> u64 {
        let (bits, is_negative) = (value.to_bits(), value.is_sign_negative() & self.is_signed);
        let exponent = (bits >> 52 & 0x7FF) as i64 - 1023 + self.bias();
        let significand = bits & mask(52) | u64::from(value != 0.0) << 52;
        let lowest = i64::from(self.has_zero() & !ftz);
        let cut = (52 - i64::from(self.mantissa_bits) + (lowest - exponent).max(0)).min(63);
        let (kept, rest) = (significand >> cut, significand << 1 << (63 - cut));
        let is_away = direction.rounds_away(is_negative, kept & 1 == 1, rest);
        // The hidden bit of `kept` adds one to the exponent.
        let base = (exponent.max(lowest) - 1) << self.mantissa_bits;
        let rounded = base + (kept + u64::from(is_away)) as i64;
        let rounded =
            if rounded < i64::from(ftz) << self.mantissa_bits { 0 } else { rounded as u64 };
        let overflows = value.is_infinite() | direction.rounds_away(is_negative, true, u64::MAX);
        let finite = rounded.min(if overflows { self.infinity() } else { self.largest() });
        let narrow = if value.is_nan() { self.nan() } else { finite | self.sign(is_negative) };
        if self.is_double() { bits } else { narrow }
    }
}
