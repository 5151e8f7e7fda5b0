//! What is known of an integer, and what arithmetic makes of that.

use crate::isa::{Computation, Operation, mask};

/// A sum of multiples of a thread's indices. It is the value, when both are cut to the register's width.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Affine {
    /// The factors of `%tid.x`, `%tid.y` and `%tid.z`.
    pub tid: [i64; 3],
    /// The factor of `%laneid`.
    pub lane: i64,
    /// What is added.
    pub constant: i64,
}

/// What is known of the bits of a register, read as an unsigned number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Value {
    /// Its width.
    pub bits: u8,
    /// The bits that are known to be 1.
    pub ones: u64,
    /// The bits that may be either. All others are 0.
    pub unknown: u64,
    /// The least that it can be.
    pub min: u64,
    /// The most that it can be.
    pub max: u64,
    /// How it follows from the thread's indices, if it does so linearly.
    pub affine: Option<Affine>,
}

/// The most that each of `%tid.x`, `%tid.y`, `%tid.z` and `%laneid` can be.
pub(super) type Indices = [u64; 4];

impl Affine {
    fn zip(self, other: Self, with: impl Fn(i64, i64) -> i64) -> Self {
        let tid = std::array::from_fn(|at| with(self.tid[at], other.tid[at]));
        Self {
            tid,
            lane: with(self.lane, other.lane),
            constant: with(self.constant, other.constant),
        }
    }

    fn range(self, indices: Indices) -> (i128, i128) {
        let terms = self
            .tid
            .into_iter()
            .chain([self.lane])
            .zip(indices)
            .map(|(factor, most)| i128::from(factor) * i128::from(most));
        terms.fold((self.constant.into(), self.constant.into()), |(low, high), term| {
            (low + term.min(0), high + term.max(0))
        })
    }
}

impl Value {
    /// The number, if it can be only one.
    pub fn constant(self) -> Option<u64> {
        (self.min == self.max).then_some(self.min)
    }

    /// Whether the range and the known bits allow a number.
    pub fn contains(self, number: u64) -> bool {
        (self.min..=self.max).contains(&number) && number & !self.unknown == self.ones
    }

    pub(super) fn any(bits: u8) -> Self {
        Self { bits, ones: 0, unknown: mask(bits), min: 0, max: mask(bits), affine: None }
    }

    pub(super) fn exactly(number: u64, bits: u8) -> Self {
        Self::any(bits).within(number.into(), number.into())
    }

    pub(super) fn index(element: usize, indices: Indices) -> Self {
        let factor = |at| i64::from(at == element);
        let affine = Affine { tid: std::array::from_fn(factor), lane: factor(3), constant: 0 };
        Self { affine: Some(affine), ..Self::any(32) }.within(0, indices[element].into())
    }

    /// Adds the knowledge that it is one of `low..=high`, each cut to its width.
    pub(super) fn within(mut self, low: i128, high: i128) -> Self {
        let all = mask(self.bits);
        if low >> self.bits == high >> self.bits {
            (self.min, self.max) =
                (self.min.max(low as u64 & all), self.max.min(high as u64 & all));
        }
        (self.ones, self.unknown) = (self.ones & !self.unknown & all, self.unknown & all);
        self.max = self.max.min(self.ones | self.unknown);
        // Facts contradict each other only in code that never runs.
        self.min = self.min.max(self.ones).min(self.max);
        let varying = mask(64 - (self.min ^ self.max).leading_zeros() as u8);
        (self.ones, self.unknown) =
            (self.ones & varying | self.min & !varying, self.unknown & varying);
        let affine = self
            .constant()
            .map(|it| Affine { constant: it as i64, ..Affine::default() })
            .or(self.affine);
        let spare = 64 - self.bits;
        self.affine = affine.map(|it| it.zip(it, |factor, _| factor << spare >> spare));
        self
    }

    fn with_bits(bits: u8, ones: u64, unknown: u64, affine: Option<Affine>) -> Self {
        Self { ones, unknown, affine, ..Self::any(bits) }.within(0, mask(bits).into())
    }

    /// Its range as it is read with or without a sign.
    fn range(self, is_signed: bool) -> (i128, i128) {
        let reading = Computation { is_signed, ..Computation::new(Operation::Move, self.bits) };
        match (reading.read(self.min), reading.read(self.max)) {
            (low, high) if low <= high => (low, high),
            _ => (-1 << (self.bits - 1), (1 << (self.bits - 1)) - 1),
        }
    }

    /// Cuts it to fewer bits, or extends it to more.
    pub(super) fn resize(self, bits: u8, is_signed: bool, indices: Indices) -> Self {
        let (low, high) = self.range(is_signed && bits > self.bits);
        let (least, most) = Self::any(self.bits).range(is_signed);
        let never_wraps = |it: &Affine| it.range(indices).0 >= least && it.range(indices).1 <= most;
        let unknown = self.unknown | if low < 0 { !mask(self.bits) } else { 0 };
        Self::with_bits(
            bits,
            self.ones,
            unknown,
            self.affine.filter(|it| bits <= self.bits || never_wraps(it)),
        )
        .within(low, high)
    }

    pub(super) fn join(self, other: Self) -> Self {
        let unknown = self.unknown | other.unknown | (self.ones ^ other.ones);
        let (min, max) = (self.min.min(other.min), self.max.max(other.max));
        Self {
            ones: self.ones & !unknown,
            unknown,
            min,
            max,
            affine: self.affine.filter(|_| self.affine == other.affine),
            ..self
        }
    }

    /// Gives up each bound that has moved since `before`, so that the analysis of a loop ends.
    pub(super) fn widen(self, before: Self) -> Self {
        let joined = self.join(before);
        let fixed_low_bits = mask(joined.unknown.trailing_zeros() as u8);
        let unknown = if joined.unknown == before.unknown {
            joined.unknown
        } else {
            mask(self.bits) & !fixed_low_bits
        };
        let min = if joined.min < before.min { 0 } else { joined.min };
        // The first stop leaves room for a step of a signed counter.
        let max = [before.max, mask(self.bits - 1) / 2, mask(self.bits - 1), mask(self.bits)]
            .into_iter()
            .find(|&it| it >= joined.max)
            .unwrap_or(joined.max);
        Self { ones: joined.ones & !unknown, unknown, min, max, ..joined }
    }

    /// Adds the knowledge that it is less than, equal to or greater than `other`: a bit of `outcomes` for each.
    pub(super) fn narrow(self, other: Self, outcomes: u8, is_signed: bool) -> Self {
        let ((mut low, mut high), (least, most)) = (self.range(is_signed), other.range(is_signed));
        let gap = i128::from(outcomes & 0b010 == 0);
        if outcomes & 0b100 == 0 || (least == most && high == most) {
            high = high.min(most - gap);
        }
        if outcomes & 0b001 == 0 || (least == most && low == least) {
            low = low.max(least + gap);
        }
        if low > high { self } else { self.within(low, high) }
    }

    pub(super) fn add(self, other: Self) -> Self {
        let sum = self.ones.wrapping_add(other.ones);
        let carries = sum.wrapping_add(self.unknown).wrapping_add(other.unknown) ^ sum;
        let affine = self.affine.zip(other.affine).map(|(a, b)| a.zip(b, i64::wrapping_add));
        let (a, b) = (self.range(false), other.range(false));
        Self::with_bits(self.bits, sum, carries | self.unknown | other.unknown, affine)
            .within(a.0 + b.0, a.1 + b.1)
    }

    pub(super) fn not(self) -> Self {
        let affine = self.affine.map(|it| Affine {
            constant: !it.constant,
            ..it.zip(it, |factor, _| factor.wrapping_neg())
        });
        Self::with_bits(self.bits, !self.ones, self.unknown, affine)
            .within(!i128::from(self.max), !i128::from(self.min))
    }

    fn subtract(self, other: Self) -> Self {
        self.not().add(other).not()
    }

    fn multiply(self, other: Self) -> Self {
        let scaled = |a: Self, b: Self| {
            Some((a.affine?, b.constant()? as i64))
                .map(|(it, by)| it.zip(it, |factor, _| factor.wrapping_mul(by)))
        };
        let zeros = (self.ones | self.unknown).trailing_zeros()
            + (other.ones | other.unknown).trailing_zeros();
        let product = Self::with_bits(
            self.bits,
            0,
            u64::MAX.unbounded_shl(zeros),
            scaled(self, other).or(scaled(other, self)),
        );
        match i128::from(self.max).checked_mul(other.max.into()) {
            Some(high) => product.within(i128::from(self.min) * i128::from(other.min), high),
            None => product,
        }
    }

    fn and(self, other: Self) -> Self {
        let possible = (self.ones | self.unknown) & (other.ones | other.unknown);
        match [(self, other), (other, self)]
            .into_iter()
            .find(|(a, b)| (a.ones | a.unknown) & !b.ones == 0)
        {
            Some((unchanged, _)) => unchanged,
            None => Self::with_bits(
                self.bits,
                self.ones & other.ones,
                possible & !(self.ones & other.ones),
                None,
            )
            .within(0, self.max.min(other.max).into()),
        }
    }

    /// The result of an instruction. Each operand has the width that the instruction reads it in.
    pub(super) fn compute(computation: Computation, operands: [Self; 4], indices: Indices) -> Self {
        use Operation::*;
        let ([a, b, c, _], bits, is_signed) =
            (operands, computation.result_bits, computation.is_signed);
        if let [Some(a), Some(b), Some(c), Some(d)] = operands.map(Self::constant)
            && !(matches!(computation.operation, Divide | Remainder) && b == 0)
        {
            return Self::exactly(computation.apply([a, b, c, d]), bits);
        }
        let (x, y) = (a.range(is_signed), b.range(is_signed));
        let wide = |it: Self| it.resize(bits, is_signed, indices);
        let shift = b.constant().filter(|&count| count < bits.into());
        match computation.operation {
            Move | Convert => wide(a),
            Add => a.add(b),
            Or | Xor if (a.ones | a.unknown) & (b.ones | b.unknown) == 0 => a.add(b),
            Subtract => a.subtract(b),
            Negate => Self::exactly(0, bits).subtract(a),
            MultiplyLow | MultiplyWide => wide(a).multiply(wide(b)),
            MultiplyAddLow | MultiplyAddWide => wide(a).multiply(wide(b)).add(c),
            ShiftLeft if let Some(count) = shift => a.multiply(Self::exactly(1 << count, bits)),
            ShiftRight if let Some(count) = shift => {
                let unknown = a.unknown >> count | if x.0 < 0 { !(mask(bits) >> count) } else { 0 };
                Self::with_bits(bits, a.ones >> count, unknown, None)
                    .within(x.0 >> count, x.1 >> count)
            }
            And => a.and(b),
            Or => a.not().and(b.not()).not(),
            Xor => Self::with_bits(bits, a.ones ^ b.ones, a.unknown | b.unknown, None),
            Not => a.not(),
            Minimum => Self::any(bits).within(x.0.min(y.0), x.1.min(y.1)),
            Maximum => Self::any(bits).within(x.0.max(y.0), x.1.max(y.1)),
            Divide if x.0 >= 0 && y.0 > 0 => Self::any(bits).within(x.0 / y.1, x.1 / y.0),
            Remainder if x.0 >= 0 && y.0 > x.1 => a,
            Remainder if x.0 >= 0 && y.0 > 0 => Self::any(bits).within(0, y.1 - 1),
            ExtractBits if !is_signed => {
                Self::any(bits).within(0, mask(c.max.min(64) as u8).min(a.max).into())
            }
            CountBits => Self::any(bits)
                .within(a.ones.count_ones().into(), (a.ones | a.unknown).count_ones().into()),
            Select => c.constant().map_or(a.join(b), |holds| if holds & 1 == 1 { a } else { b }),
            Compare => {
                let may_equal =
                    x.0 <= y.1 && y.0 <= x.1 && (a.ones ^ b.ones) & !(a.unknown | b.unknown) == 0;
                let outcomes =
                    u8::from(x.0 < y.1) | u8::from(may_equal) << 1 | u8::from(x.1 > y.0) << 2;
                Self::any(1).within(
                    (outcomes & !computation.detail == 0).into(),
                    (outcomes & computation.detail != 0).into(),
                )
            }
            _ => Self::any(bits),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BITS: u8 = 3;
    const INDICES: Indices = [2, 0, 0, 0];

    /// Every join of two numbers, and every affine function of `%tid.x`.
    fn values() -> Vec<Value> {
        let number = |it| Value::exactly(it, BITS);
        let tid = Value::index(0, INDICES).resize(BITS, false, INDICES);
        let pairs = || (0..8).flat_map(|a| (0..8).map(move |b| (a, b)));
        let joins = pairs().filter(|(a, b)| a <= b).map(|(a, b)| number(a).join(number(b)));
        joins
            .chain(
                pairs()
                    .filter(|(a, b)| *a > 0 && b % 3 == 0)
                    .map(|(a, b)| tid.multiply(number(a)).add(number(b))),
            )
            .collect()
    }

    fn allows(value: Value, number: u64, tid: i64) -> bool {
        value.contains(number)
            && value.affine.is_none_or(|it| {
                (it.tid[0] * tid + it.constant) as u64 & mask(value.bits) == number
            })
    }

    fn for_each_pair(mut test: impl FnMut([Value; 2], &[(u64, u64, i64)])) {
        let values = values();
        for (&a, &b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
            let all = (0..64 * 3).map(|it| (it % 8, it / 8 % 8, it as i64 / 64));
            test(
                [a, b],
                &all.filter(|&(x, y, tid)| allows(a, x, tid) && allows(b, y, tid))
                    .collect::<Vec<_>>(),
            );
        }
    }

    #[test]
    fn each_result_allows_what_the_arithmetic_gives() {
        use Operation::*;
        let narrow = [
            Add,
            Subtract,
            Negate,
            MultiplyLow,
            MultiplyAddLow,
            ShiftLeft,
            ShiftRight,
            And,
            Or,
            Xor,
            Not,
            Minimum,
            Maximum,
            Divide,
            Remainder,
            ExtractBits,
            CountBits,
            Select,
        ];
        let forms = (narrow.map(|it| (it, BITS, 0)).into_iter())
            .chain([MultiplyWide, MultiplyAddWide, Convert].map(|it| (it, 2 * BITS, 0)))
            .chain((1..7).map(|detail| (Compare, 1, detail)));
        for_each_pair(|[a, b], numbers| {
            for ((operation, result_bits, detail), is_signed) in
                forms.clone().flat_map(|form| [(form, false), (form, true)])
            {
                let computation =
                    Computation { operation, bits: BITS, is_signed, result_bits, detail };
                let result = Value::compute(
                    computation,
                    [a, b, Value::exactly(1, result_bits), Value::exactly(0, 8)],
                    INDICES,
                );
                for &(x, y, tid) in numbers {
                    let real = computation.apply([x, y, 1, 0]) & mask(result_bits);
                    assert!(
                        allows(result, real, tid),
                        "{computation:?} {x} {y} {tid} {a:?} {b:?} {result:?}"
                    );
                }
            }
        });
    }

    #[test]
    fn narrowing_and_widening_lose_no_number() {
        for_each_pair(|[a, b], numbers| {
            assert!(
                numbers
                    .iter()
                    .all(|&(x, y, tid)| allows(a.widen(b), x, tid) && allows(a.widen(b), y, tid))
            );
            for (detail, is_signed) in (1..7).flat_map(|it| [(it, false), (it, true)]) {
                let comparison = Computation {
                    operation: Operation::Compare,
                    bits: BITS,
                    is_signed,
                    result_bits: 1,
                    detail,
                };
                let narrowed = a.narrow(b, detail, is_signed);
                let mut passing =
                    numbers.iter().filter(|it| comparison.apply([it.0, it.1, 0, 0]) == 1);
                assert!(
                    passing.all(|&(x, _, tid)| allows(narrowed, x, tid)),
                    "{a:?} {b:?} {comparison:?}"
                );
            }
        });
    }
}
