//! Scaled products of 4-bit floats. Groups are summed exactly, and then scaled, aligned and added like products.

use super::aligned::{power_of_two, truncate_to_f32};
use super::{Factor, Product};
use crate::float::{Format, native};

const GROUP: usize = 16;
const GROUPS_PER_BLOCK: usize = 4;
const FRACTION_BITS: i32 = 35;

pub fn multiply_add(product: &Product, a: Factor, b: Factor, d: &mut [u32]) {
    let values = |factor: &Factor| -> Vec<f32> {
        (0..factor.elements.len()).map(|index| factor.value(index) as f32).collect()
    };
    let (rows, columns, depth) = (values(&a), values(&b), product.depth(&a));
    let lines: Vec<usize> = (0..rows.len()).map(|index| a.column(index, depth)).collect();
    let (row_scales, column_scales) = (scales(&a), scales(&b));
    for (index, c) in d.iter_mut().enumerate() {
        let (row, column) = (index / product.n * depth, index % product.n * product.k);
        let group = |first: usize| {
            let products = (first..(first + GROUP).min(row + depth))
                .map(|index| rows[index] * columns[column + lines[index]]);
            let (a, b) =
                (row_scales[first / GROUP], column_scales[(column + lines[first]) / GROUP]);
            (f64::from(products.sum::<f32>()) * a.0 * b.0, a.1 + b.1)
        };
        let mut sum = f32::from_bits(*c);
        for block in (row..row + depth).step_by(GROUP * GROUPS_PER_BLOCK) {
            let mut terms = [(0.0, -126); GROUPS_PER_BLOCK + 1];
            terms[GROUPS_PER_BLOCK] = (sum.into(), exponent(Format::F32, sum.into()));
            for (term, first) in
                terms[..GROUPS_PER_BLOCK].iter_mut().zip((block..row + depth).step_by(GROUP))
            {
                *term = group(first);
            }
            let last_place = terms.iter().fold(i32::MIN, |top, it| top.max(it.1)) - FRACTION_BITS;
            let units = terms.iter().map(|it| (it.0 * power_of_two(-last_place)).trunc());
            sum = truncate_to_f32(units.sum::<f64>() * power_of_two(last_place), 23);
        }
        *c = native::add(sum, 0.0).to_bits();
    }
}

/// The scale of each group, with its exponent.
fn scales(factor: &Factor) -> Vec<(f64, i32)> {
    let format = factor.scales.map_or(Format::F32, |it| it.format);
    let scales = (0..factor.elements.len()).step_by(GROUP).map(|index| factor.scale(index));
    scales.map(|scale| (scale, exponent(format, scale))).collect()
}

/// That of a subnormal value is the lowest normal one.
fn exponent(format: Format, value: f64) -> i32 {
    let lowest = libm::ilogb(format.decode(1)) + format.mantissa_bits() as i32;
    if value.is_normal() { libm::ilogb(value).max(lowest) } else { -126 }
}
