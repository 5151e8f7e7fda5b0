//! Sums of floats in blocks, whose terms are aligned to the largest exponent and truncated.
//!
//! This is the hot loop of every GEMM. It works on integers, for a strip of columns at a time, and never branches on a
//! value, so that it vectorises.

use super::model::Adder;
use super::{Factor, Product};
use crate::float::{Direction, Format};
use crate::simd::Cpu;

/// The columns of a strip.
const WIDTH: usize = 8;
/// The fraction bits of a significand of A and of B. Their product has as many as the widest adder keeps.
const A_BITS: u32 = 13;
const B_BITS: u32 = 12;
/// The exponent of zero, which is too low to be the largest and shifts its product out.
const ZERO: i32 = -1 << 12;
/// How many aligned products an `i32` holds.
const RUN: usize = 16;

type Strip<T> = [T; WIDTH];

/// Floats taken apart. Infinity and NaN count as zero here.
#[derive(Clone, Copy)]
struct Parts {
    /// All ones if it is negative.
    signs: Strip<i32>,
    exponents: Strip<i32>,
    significands: Strip<u32>,
}

/// Runs the body for each column of a strip. Closures would not be compiled for the CPU's vectors.
macro_rules! strip {
    (|$j:ident| $value:expr) => {{
        let mut strip = [Default::default(); WIDTH];
        #[allow(clippy::needless_range_loop)]
        for $j in 0..WIDTH {
            strip[$j] = $value;
        }
        strip
    }};
}

pub fn multiply_add(product: &Product, adder: Adder, a: Factor, b: Factor, d: &mut [u32]) {
    Cpu::detect().run(
        #[inline(always)]
        || match product.sum_format() {
            Format::F16 => run::<true>(product, adder, a, b, d),
            _ => run::<false>(product, adder, a, b, d),
        },
    );
}

#[inline(always)]
fn run<const IS_F16: bool>(product: &Product, adder: Adder, a: Factor, b: Factor, d: &mut [u32]) {
    let (&Product { n, k, .. }, depth) = (product, product.depth(&a));
    let mut has_specials = false;
    let rows = terms(&a, depth, &mut has_specials);
    let mut columns = Vec::with_capacity(k);
    for first in (0..n).step_by(WIDTH) {
        let width = WIDTH.min(n - first);
        // A strip that is not full repeats its last column.
        let starts: Strip<usize> = strip!(|j| (first + j.min(width - 1)) * k);
        columns.clear();
        for line in 0..k {
            columns.push(take_apart(&b, strip!(|j| starts[j] + line), B_BITS, &mut has_specials));
        }
        for (row, terms) in rows.chunks(depth).enumerate() {
            let d = &mut d[row * n + first..][..width];
            let c: Strip<u32> = match d.first_chunk() {
                Some(whole) => *whole,
                None => strip!(|j| d[j.min(width - 1)]),
            };
            let mut sums: Strip<f32> = strip!(|j| from_bits::<IS_F16>(c[j]));
            for (block, terms) in terms.chunks(adder.block).enumerate() {
                if has_specials {
                    add_specials(
                        &mut sums,
                        &a,
                        row * depth + block * adder.block,
                        terms,
                        &b,
                        starts,
                    );
                }
                sums = add_block::<IS_F16>(adder, terms, &columns, sums);
            }
            let bits: Strip<u32> = strip!(|j| to_bits::<IS_F16>(sums[j]));
            match d.first_chunk_mut() {
                Some(whole) => *whole = bits,
                None => d.copy_from_slice(&bits[..width]),
            }
        }
    }
}

/// An element of A, and the line of B that it meets.
#[derive(Clone, Copy)]
struct Term {
    sign: i32,
    exponent: i32,
    significand: u32,
    line: u32,
}

#[inline(always)]
fn terms(a: &Factor, depth: usize, has_specials: &mut bool) -> Vec<Term> {
    let count = a.elements.len();
    let blank = Term { sign: 0, exponent: ZERO, significand: 0, line: 0 };
    let mut terms = vec![blank; count.next_multiple_of(WIDTH)];
    for (chunk, terms) in terms.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
        let indices = strip!(|j| (chunk * WIDTH + j).min(count - 1));
        let Parts { signs, exponents, significands } = take_apart(a, indices, A_BITS, has_specials);
        for (j, term) in terms.iter_mut().enumerate() {
            *term = Term {
                sign: signs[j],
                exponent: exponents[j],
                significand: significands[j],
                line: 0,
            };
        }
    }
    terms.truncate(count);
    for (row, terms) in terms.chunks_mut(depth).enumerate() {
        for (line, term) in terms.iter_mut().enumerate() {
            term.line = a.columns.map_or(line as u32, |it| it[row * depth + line].into());
        }
    }
    terms
}

#[inline(always)]
fn take_apart(factor: &Factor, indices: Strip<usize>, bits: u32, has_specials: &mut bool) -> Parts {
    let (format, unused) = factor.format();
    let (mantissa_bits, mask) = (format.mantissa_bits(), format.magnitude_mask() as u32);
    let (largest, bias) = (format.largest() as u32, format.bias() as i32);
    let words: Strip<u32> = strip!(|j| factor.elements[indices[j]] >> unused);
    let (mut parts, mut highest) =
        (Parts { signs: [0; _], exponents: [0; _], significands: [0; _] }, 0);
    for (j, word) in words.into_iter().enumerate() {
        let magnitude = word & mask;
        let field = (magnitude >> mantissa_bits).max(1);
        let counts = magnitude.wrapping_sub(1) < largest;
        highest = magnitude.max(highest);
        parts.signs[j] = -i32::from((word & (mask + 1) != 0) ^ factor.is_negated);
        parts.exponents[j] = if counts { field as i32 - bias } else { ZERO };
        parts.significands[j] =
            (magnitude - ((field - 1) << mantissa_bits)) << (bits - mantissa_bits);
    }
    *has_specials |= highest > largest;
    if factor.scales.is_some() {
        // These scales are powers of two.
        for (exponent, index) in parts.exponents.iter_mut().zip(indices) {
            let scale = factor.scale(index);
            *has_specials |= scale.is_nan();
            *exponent += (scale.to_bits() >> 52) as i32 % 2047 - 1023;
        }
    }
    parts
}

/// Adds the products that are infinite or NaN. `first` is the index in A of the first term.
#[cold]
fn add_specials(
    sums: &mut Strip<f32>,
    a: &Factor,
    first: usize,
    terms: &[Term],
    b: &Factor,
    starts: Strip<usize>,
) {
    for (index, term) in (first..).zip(terms) {
        let left = a.value(index) * a.scale(index);
        for (sum, start) in sums.iter_mut().zip(starts) {
            let index = start + term.line as usize;
            let product = left * b.value(index) * b.scale(index);
            if !product.is_finite() {
                *sum += product as f32;
            }
        }
    }
}

#[inline(always)]
fn add_block<const IS_F16: bool>(
    adder: Adder,
    terms: &[Term],
    columns: &[Parts],
    sums: Strip<f32>,
) -> Strip<f32> {
    let lowest_normal = if IS_F16 { -14 } else { -126 };
    let mut tops: Strip<i32> = strip!(|j| {
        let exponent = ((sums[j].to_bits() >> 23 & 0xFF) as i32 - 127).max(lowest_normal);
        if sums[j] == 0.0 { adder.lowest_exponent } else { exponent }
    });
    for term in terms {
        let column = &columns[term.line as usize];
        tops = strip!(|j| tops[j].max(term.exponent.wrapping_add(column.exponents[j])));
    }
    let last_places: Strip<i32> = strip!(|j| tops[j] - adder.fraction_bits as i32);
    let mut totals: Strip<f64> =
        strip!(|j| (f64::from(sums[j]) * power_of_two(-last_places[j])).trunc());
    let cuts: Strip<i32> = strip!(|j| last_places[j] + (A_BITS + B_BITS) as i32);
    for terms in terms.chunks(RUN) {
        let mut units = [0i32; WIDTH];
        for term in terms {
            let column = &columns[term.line as usize];
            units = strip!(|j| {
                let cut = cuts[j].wrapping_sub(term.exponent).wrapping_sub(column.exponents[j]);
                let exact = term.significand.wrapping_mul(column.significands[j]);
                let sign = term.sign ^ column.signs[j];
                units[j].wrapping_add(
                    (exact.unbounded_shr(cut as u32) as i32 ^ sign).wrapping_sub(sign),
                )
            });
        }
        totals = strip!(|j| totals[j] + f64::from(units[j]));
    }
    // A sum that is infinite or NaN has stayed so. One that is zero has no sign.
    strip!(|j| {
        let exact = totals[j] * power_of_two(last_places[j]);
        0.0 + if IS_F16 {
            round_to_f16(exact)
        } else {
            truncate_to_f32(exact, adder.fraction_bits.min(23))
        }
    })
}

#[inline(always)]
pub fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// Cuts a value to `bits` of mantissa. One that is too large becomes infinite.
#[inline(always)]
pub fn truncate_to_f32(value: f64, bits: u32) -> f32 {
    let normal = f64::from_bits(value.to_bits() & u64::MAX << (52 - bits));
    let last_place = -126 - bits as i32;
    ((normal * power_of_two(-last_place)).trunc() * power_of_two(last_place)) as f32
}

#[inline(always)]
fn round_to_f16(value: f64) -> f32 {
    let power = f64::from_bits(value.to_bits() & 0x7FF << 52);
    let power = if power < power_of_two(-14) { power_of_two(-14) } else { power };
    // Its last place is that of the result.
    let large = power * 1.5 * power_of_two(42);
    let rounded = if value.abs() < 65520.0 { value + large - large } else { value * f64::INFINITY };
    rounded as f32
}

#[inline(always)]
fn from_bits<const IS_F16: bool>(bits: u32) -> f32 {
    if IS_F16 { Format::F16.decode(bits.into()) as f32 } else { f32::from_bits(bits) }
}

/// The bits of a sum that is already rounded.
#[inline(always)]
fn to_bits<const IS_F16: bool>(sum: f32) -> u32 {
    match IS_F16 {
        true => Format::F16.encode(sum.into(), Direction::ZERO, false) as u32,
        false if sum.is_nan() => Format::F32.nan() as u32,
        false => sum.to_bits(),
    }
}
