//! Sums of floats in blocks, whose terms are aligned to the largest exponent and truncated.
//!
//! This is the hot loop of every GEMM. It multiplies integers, for a strip of columns at a time. All else is done in
//! flat loops that never branch on a value, so that they vectorise.

use std::cell::RefCell;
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
#[derive(Default)]
struct Parts {
    exponents: Vec<i32>,
    significands: Vec<i32>,
    has_specials: bool,
}

/// It is kept from one product to the next, since allocating it takes as long as a small one.
#[derive(Default)]
struct Scratch {
    rows: Parts,
    /// B, with the lines of each strip one after another.
    strips: Vec<[u32; WIDTH]>,
    columns: Parts,
    /// For each sum: the exponent of the unit of its block, and its two runs of products in that unit.
    last_places: Vec<Strip>,
    runs: [Vec<Strip>; 2],
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

pub fn multiply_add(product: &Product, adder: Adder, a: Factor, b: Factor, d: &mut [u32]) {
    let (n, width) = (product.n, product.n.next_multiple_of(WIDTH));
    let run = |sums: &mut [u32]| {
        SCRATCH.with_borrow_mut(|scratch| {
            Cpu::detect().run(
                #[inline(always)]
                || scratch.multiply_add(product, adder, a, b, sums),
            )
        })
    };
    if width == n {
        return run(d);
    }
    let rows = d.chunks(n).flat_map(|row| row.iter().chain(&[0; WIDTH]).take(width));
    let mut padded: Vec<u32> = rows.copied().collect();
    run(&mut padded);
    d.chunks_mut(n)
        .zip(padded.chunks(width))
        .for_each(|(row, sums)| row.copy_from_slice(&sums[..n]));
}

impl Scratch {
    /// The rows of `sums` are whole strips.
    #[inline(always)]
    fn multiply_add(
        &mut self,
        product: &Product,
        adder: Adder,
        a: Factor,
        b: Factor,
        sums: &mut [u32],
    ) {
        let (&Product { n, k, .. }, depth) = (product, product.depth(&a));
        self.rows.fill(&a, a.elements, A_BITS, |index| index);
        self.strips.clear();
        for columns in b.elements.chunks(WIDTH * k) {
            let first = self.strips.len();
            self.strips.resize(first + k, [0; WIDTH]);
            for (j, column) in (0..WIDTH).zip(columns.chunks(k)) {
                self.strips[first..].iter_mut().zip(column).for_each(|(strip, &it)| strip[j] = it);
            }
        }
        let origin =
            |at: usize| (at / WIDTH / k * WIDTH + at % WIDTH).min(n - 1) * k + at / WIDTH % k;
        self.columns.fill(&b, self.strips.as_flattened(), B_BITS, origin);
        for strips in self.runs.iter_mut().chain([&mut self.last_places]) {
            strips.resize(sums.len() / WIDTH, [0; WIDTH]);
        }

        let is_f16 = product.sum_format() == Format::F16;
        if is_f16 {
            for sum in &mut *sums {
                *sum = (Format::F16.decode((*sum).into()) as f32).to_bits();
            }
        }
        for first in (0..depth).step_by(adder.block) {
            let block = first..depth.min(first + adder.block);
            if self.rows.has_specials || self.columns.has_specials {
                add_specials(product, &a, &b, block.clone(), sums);
            }
            let lowest_normal = if is_f16 { -14 } else { -126 };
            for (top, &sum) in self.last_places.as_flattened_mut().iter_mut().zip(&*sums) {
                let exponent = ((sum >> 23 & 0xFF) as i32 - 127).max(lowest_normal);
                *top = if sum << 1 == 0 { adder.lowest_exponent } else { exponent };
            }
            self.add_products(adder, [k, depth], block, a.columns);
            self.round(adder, is_f16, sums);
        }
        if is_f16 {
            for sum in sums {
                *sum =
                    Format::F16.encode(f32::from_bits(*sum).into(), Direction::ZERO, false) as u32;
            }
        }
    }

    /// Turns the exponent of each sum into the last place of its block, and fills the runs.
    #[inline(always)]
    fn add_products(
        &mut self,
        adder: Adder,
        [k, depth]: [usize; 2],
        block: Range<usize>,
        lines: Option<&[u8]>,
    ) {
        // Looking up each line also keeps the compiler from vectorising along the block, which is slower.
        let in_order: [u8; 2 * RUN] = std::hint::black_box(std::array::from_fn(|line| line as u8));
        let skipped = if lines.is_some() { 0 } else { block.start };
        let (a, b, strips) = (&self.rows, &self.columns, self.strips.len() / k);
        let (m, split) = (self.last_places.len() / strips, RUN.min(block.len()));
        for strip in 0..strips {
            let own = strip * k + skipped..(strip + 1) * k;
            let b = [&b.exponents.as_chunks().0[own.clone()], &b.significands.as_chunks().0[own]];
            let of_row = |row: usize| {
                let own = row * depth + block.start..row * depth + block.end;
                let lines = lines.map_or(&in_order[..block.len()], |lines| &lines[own.clone()]);
                (row * strips + strip, [&a.exponents[own.clone()], &a.significands[own]], lines)
            };
            // In one loop with the rest, this is not vectorised.
            for row in 0..m {
                let (at, a, lines) = of_row(row);
                self.last_places[at] =
                    find_last_places(adder, self.last_places[at], a[0], lines, b[0]);
            }
            for row in 0..m {
                let (at, a, lines) = of_row(row);
                self.runs[0][at] = add_run(&self.last_places[at], a, &lines[..split], b);
                let rest = [&a[0][split..], &a[1][split..]];
                self.runs[1][at] = add_run(&self.last_places[at], rest, &lines[split..], b);
            }
        }
    }

    /// Adds the runs to the sums. One that is infinite or NaN stays so.
    #[inline(always)]
    fn round(&self, adder: Adder, is_f16: bool, sums: &mut [u32]) {
        let ([low, high], bits) = (&self.runs, adder.fraction_bits.min(23));
        let runs = low.as_flattened().iter().zip(high.as_flattened());
        for ((sum, &last_place), (&low, &high)) in
            sums.iter_mut().zip(self.last_places.as_flattened()).zip(runs)
        {
            let c = (f64::from(f32::from_bits(*sum)) * power_of_two(-last_place)).trunc();
            let exact = (c + f64::from(low) + f64::from(high)) * power_of_two(last_place);
            let rounded = if is_f16 { round_to_f16(exact) } else { truncate_to_f32(exact, bits) };
            *sum = native::add(rounded, 0.0).to_bits();
        }
    }
}

impl Parts {
    /// `origin` tells which element of the factor a word is.
    #[inline(always)]
    fn fill(&mut self, factor: &Factor, words: &[u32], bits: u32, origin: impl Fn(usize) -> usize) {
        let (format, unused) = factor.format();
        let (mantissa_bits, mask) = (format.mantissa_bits(), format.magnitude_mask() as u32);
        let (largest, bias) = (format.largest() as u32, format.bias() as i32);
        let (negation, mut highest) = (if factor.is_negated { u32::MAX } else { 0 }, 0);
        self.exponents.resize(words.len(), 0);
        self.significands.resize(words.len(), 0);
        for ((word, exponent), significand) in
            words.iter().zip(&mut self.exponents).zip(&mut self.significands)
        {
            let magnitude = word >> unused & mask;
            let field = (magnitude >> mantissa_bits).max(1);
            let size =
                ((magnitude - ((field - 1) << mantissa_bits)) << (bits - mantissa_bits)) as i32;
            highest = magnitude.max(highest);
            *exponent =
                if magnitude.wrapping_sub(1) < largest { field as i32 - bias } else { ZERO };
            *significand = if (word ^ negation) >> unused & (mask + 1) == 0 { size } else { -size };
        }
        self.has_specials = highest > largest;
        if factor.scales.is_some() {
            // These scales are powers of two.
            for (at, exponent) in self.exponents.iter_mut().enumerate() {
                let scale = factor.scale(origin(at));
                self.has_specials |= scale.is_nan();
                *exponent += (scale.to_bits() >> 52) as i32 % 2047 - 1023;
            }
        }
    }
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
