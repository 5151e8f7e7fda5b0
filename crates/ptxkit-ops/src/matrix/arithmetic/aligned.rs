//! Sums of floats in blocks, whose terms are aligned to the largest exponent and truncated.
//!
//! This is the hot loop of every GEMM. It multiplies integers, for a strip of columns at a time. All else is done in
//! flat loops that never branch on a value, so that they vectorise.

use std::ops::Range;

use super::model::Adder;
use super::{Factor, Product};
use crate::float::{Direction, Format, native};
use crate::simd::Cpu;

/// The columns of a strip.
const WIDTH: usize = 8;
/// The fraction bits of a significand of A and of B. Their product has as many as the widest adder keeps.
const A_BITS: u32 = 13;
const B_BITS: u32 = 12;
/// The exponent of zero, which is too low to be the largest and shifts its product out.
const ZERO: i32 = -1 << 12;
/// How many aligned products an `i32` holds. A block has at most twice as many.
const RUN: usize = 16;

type Strip = [i32; WIDTH];

/// Floats taken apart. Infinity and NaN count as zero here.
struct Parts {
    exponents: Vec<i32>,
    significands: Vec<i32>,
    has_specials: bool,
}

pub fn multiply_add(product: &Product, adder: Adder, a: Factor, b: Factor, d: &mut [u32]) {
    Cpu::detect().run(
        #[inline(always)]
        || run(product, adder, a, b, d),
    );
}

#[inline(always)]
fn run(product: &Product, adder: Adder, a: Factor, b: Factor, d: &mut [u32]) {
    let (&Product { m, n, k, .. }, depth) = (product, product.depth(&a));
    let (is_f16, width) = (product.sum_format() == Format::F16, n.next_multiple_of(WIDTH));
    let rows = take_apart(&a, a.elements, A_BITS, |index| index);
    // Each strip of B has its lines one after another.
    let mut strips = vec![[0; WIDTH]; width / WIDTH * k];
    for (column, elements) in b.elements.chunks(k).enumerate() {
        for (strip, &element) in strips[column / WIDTH * k..].iter_mut().zip(elements) {
            strip[column % WIDTH] = element;
        }
    }
    let origin = |at: usize| (at / WIDTH / k * WIDTH + at % WIDTH).min(n - 1) * k + at / WIDTH % k;
    let columns = take_apart(&b, strips.as_flattened(), B_BITS, origin);

    if is_f16 {
        d.iter_mut().for_each(|it| *it = (Format::F16.decode((*it).into()) as f32).to_bits());
    }
    let mut padded = Vec::new();
    for row in d.chunks(n).filter(|_| width != n) {
        padded.extend(row.iter().chain(&[0; WIDTH]).take(width));
    }
    let sums = if width == n { &mut *d } else { &mut padded[..] };
    let mut scratch = vec![0; 3 * m * width];
    for first in (0..depth).step_by(adder.block) {
        let block = first..depth.min(first + adder.block);
        if rows.has_specials || columns.has_specials {
            add_specials(product, &a, &b, block.clone(), sums);
        }
        let [last_places, low, high] = thirds(&mut scratch);
        let lowest_normal = if is_f16 { -14 } else { -126 };
        for (top, &sum) in last_places.iter_mut().zip(&*sums) {
            let exponent = ((sum >> 23 & 0xFF) as i32 - 127).max(lowest_normal);
            *top = if sum << 1 == 0 { adder.lowest_exponent } else { exponent };
        }
        let shape = [m, width / WIDTH, k, depth];
        add_products(adder, shape, block, (&rows, a.columns), &columns, [last_places, low, high]);
        let totals = sums.iter_mut().zip(&*last_places).zip(low.iter().zip(&*high));
        let bits = adder.fraction_bits.min(23);
        for ((sum, &last_place), (&low, &high)) in totals {
            // A sum that is infinite or NaN stays so.
            let c = (f64::from(f32::from_bits(*sum)) * power_of_two(-last_place)).trunc();
            let exact = (c + f64::from(low) + f64::from(high)) * power_of_two(last_place);
            let rounded = if is_f16 { round_to_f16(exact) } else { truncate_to_f32(exact, bits) };
            *sum = native::add(rounded, 0.0).to_bits();
        }
    }
    for (row, sums) in d.chunks_mut(n).zip(padded.chunks(width)) {
        row.copy_from_slice(&sums[..n]);
    }
    if is_f16 {
        for sum in d {
            *sum = Format::F16.encode(f32::from_bits(*sum).into(), Direction::ZERO, false) as u32;
        }
    }
}

#[inline(always)]
fn thirds(all: &mut [i32]) -> [&mut [i32]; 3] {
    let (first, rest) = all.split_at_mut(all.len() / 3);
    let (second, third) = rest.split_at_mut(first.len());
    [first, second, third]
}

/// `origin` tells which element of the factor a word is.
#[inline(always)]
fn take_apart(factor: &Factor, words: &[u32], bits: u32, origin: impl Fn(usize) -> usize) -> Parts {
    let (format, unused) = factor.format();
    let (mantissa_bits, mask) = (format.mantissa_bits(), format.magnitude_mask() as u32);
    let (largest, bias) = (format.largest() as u32, format.bias() as i32);
    let (mut exponents, mut significands) = (vec![ZERO; words.len()], vec![1; words.len()]);
    let (negation, mut highest) = (if factor.is_negated { u32::MAX } else { 0 }, 0);
    for ((word, exponent), significand) in words.iter().zip(&mut exponents).zip(&mut significands) {
        let magnitude = word >> unused & mask;
        let field = (magnitude >> mantissa_bits).max(1);
        let size = ((magnitude - ((field - 1) << mantissa_bits)) << (bits - mantissa_bits)) as i32;
        highest = magnitude.max(highest);
        *exponent = if magnitude.wrapping_sub(1) < largest { field as i32 - bias } else { ZERO };
        *significand = if (word ^ negation) >> unused & (mask + 1) == 0 { size } else { -size };
    }
    let mut has_specials = highest > largest;
    if factor.scales.is_some() {
        // These scales are powers of two.
        for (at, exponent) in exponents.iter_mut().enumerate() {
            let scale = factor.scale(origin(at));
            has_specials |= scale.is_nan();
            *exponent += (scale.to_bits() >> 52) as i32 % 2047 - 1023;
        }
    }
    Parts { exponents, significands, has_specials }
}

/// Adds the products of a block that are infinite or NaN.
#[cold]
fn add_specials(product: &Product, a: &Factor, b: &Factor, block: Range<usize>, sums: &mut [u32]) {
    let depth = product.depth(a);
    for (row, sums) in sums.chunks_mut(product.n.next_multiple_of(WIDTH)).enumerate() {
        for index in block.clone().map(|it| row * depth + it) {
            let (left, line) = (a.value(index) * a.scale(index), a.column(index, depth));
            for (sum, index) in sums.iter_mut().zip((line..b.elements.len()).step_by(product.k)) {
                let product = left * b.value(index) * b.scale(index);
                if !product.is_finite() {
                    *sum = (f32::from_bits(*sum) + product as f32).to_bits();
                }
            }
        }
    }
}

/// Turns the exponent of each sum into the last place of its block, and gives the two runs of products in that unit.
#[inline(always)]
fn add_products(
    adder: Adder,
    [m, strips, k, depth]: [usize; 4],
    block: Range<usize>,
    (a, lines): (&Parts, Option<&[u8]>),
    b: &Parts,
    [last_places, low, high]: [&mut [i32]; 3],
) {
    let (last_places, low, high) =
        (last_places.as_chunks_mut().0, low.as_chunks_mut().0, high.as_chunks_mut().0);
    // Looking up each line also keeps the compiler from vectorising along the block, which is slower.
    let in_order: [u8; 2 * RUN] = std::hint::black_box(std::array::from_fn(|line| line as u8));
    let skipped = if lines.is_some() { 0 } else { block.start };
    for strip in 0..strips {
        let own = strip * k + skipped..(strip + 1) * k;
        let b = [&b.exponents.as_chunks().0[own.clone()], &b.significands.as_chunks().0[own]];
        for row in 0..m {
            let own = row * depth + block.start..row * depth + block.end;
            let lines = lines.map_or(&in_order[..own.len()], |lines| &lines[own.clone()]);
            let (a, at) = ([&a.exponents[own.clone()], &a.significands[own]], row * strips + strip);
            let last_places = &mut last_places[at];
            *last_places = find_last_places(adder, *last_places, a[0], lines, b[0]);
            low[at] = add_run(last_places, a, &lines[..RUN.min(lines.len())], b);
            high[at] = match lines.len() {
                ..=RUN => [0; WIDTH],
                _ => add_run(last_places, [&a[0][RUN..], &a[1][RUN..]], &lines[RUN..], b),
            };
        }
    }
}

#[inline(always)]
fn find_last_places(adder: Adder, mut tops: Strip, a: &[i32], lines: &[u8], b: &[Strip]) -> Strip {
    for (a, &line) in a.iter().zip(lines) {
        let b = &b[usize::from(line)];
        for j in 0..WIDTH {
            tops[j] = tops[j].max(a.wrapping_add(b[j]));
        }
    }
    for top in &mut tops {
        *top -= adder.fraction_bits as i32;
    }
    tops
}

/// Each operand has its exponents, then its significands.
#[inline(always)]
fn add_run(last_places: &Strip, a: [&[i32]; 2], lines: &[u8], b: [&[Strip]; 2]) -> Strip {
    let mut units = [0i32; WIDTH];
    for ((exponent, significand), &line) in a[0].iter().zip(a[1]).zip(lines) {
        let (exponents, significands) = (&b[0][usize::from(line)], &b[1][usize::from(line)]);
        let lowest = exponent - (A_BITS + B_BITS) as i32;
        for j in 0..WIDTH {
            let cut = last_places[j].wrapping_sub(exponents[j]).wrapping_sub(lowest) as u32;
            let exact = significand.wrapping_mul(significands[j]);
            let (size, sign) = (exact.unsigned_abs() >> cut.min(31), exact >> 31);
            units[j] = units[j].wrapping_add((size as i32 ^ sign).wrapping_sub(sign));
        }
    }
    units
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
