//! Forms of `mma` that newer tensor cores lack, computed as the code that `ptxas` puts in their place does.

use ptxkit_isa::Type;

use super::model::Adder;
use super::{Factor, Product, aligned};
use crate::float::{Direction, Format};

/// Two MMAs of `.f16` take alternate pairs of products, and C is added to their sum.
pub fn widened(product: &Product, adder: Adder, a: Factor, b: Factor, d: &mut [u32]) {
    let widen = |factor: &Factor, index| {
        Format::F16.encode(factor.value(index), Direction::NEAREST_EVEN, false) as u32
    };
    let depth = product.depth(&a);
    let mut order: Vec<usize> = (0..a.elements.len()).collect();
    order.sort_by_key(|index| (index / depth, index & 2));
    let rows: Vec<u32> = order.iter().map(|&index| widen(&a, index)).collect();
    let lines: Vec<u8> = order.iter().map(|&index| a.column(index, depth) as u8).collect();
    let columns: Vec<u32> = (0..b.elements.len()).map(|index| widen(&b, index)).collect();
    let a = Factor { columns: Some(&lines), ..Factor::new(Type::F16, &rows) };
    let mut sums = vec![0; d.len()];
    aligned::multiply_add(product, adder, a, Factor::new(Type::F16, &columns), &mut sums);
    for (c, sum) in d.iter_mut().zip(sums) {
        *c = add(product, *c, product.sum_format().decode(sum.into()) as f32);
    }
}

/// A chain of `fma.f32`, to which C is added last.
pub fn scalar(product: &Product, a: Factor, b: Factor, d: &mut [u32]) {
    for (index, c) in d.iter_mut().enumerate() {
        let (row, column) = (index / product.n * product.k, index % product.n * product.k);
        let step = |sum, k| (a.value(row + k) as f32).mul_add(b.value(column + k) as f32, sum);
        *c = add(product, *c, (0..product.k).fold(0.0, step));
    }
}

fn add(product: &Product, c: u32, sum: f32) -> u32 {
    let format = product.sum_format();
    let total = format.decode(c.into()) as f32 + sum;
    format.encode(total.into(), Direction::NEAREST_EVEN, false) as u32
}
