//! Products of integers, which are exact until they wrap or saturate.

use ptxkit_isa::modifiers::BitOp;

use super::{Factor, Product};
use crate::simd::Cpu;

pub fn multiply_add(product: &Product, a: Factor, b: Factor, d: &mut [u32]) {
    let (rows, columns, depth) = (extended(&a), extended(&b), product.depth(&a));
    Cpu::detect().run(
        #[inline(always)]
        || {
            let mut dense = vec![0; product.k];
            for (row, sums) in d.chunks_mut(product.n).enumerate() {
                dense.fill(0);
                for index in row * depth..(row + 1) * depth {
                    dense[a.column(index, depth)] += rows[index];
                }
                for (sum, column) in sums.iter_mut().zip(columns.chunks(product.k)) {
                    let mut dot = 0i32;
                    if product.bit_op == Some(BitOp::Xor) {
                        dot = dense.iter().zip(column).map(|(a, b)| a ^ b).sum();
                    } else {
                        for (a, b) in dense.iter().zip(column) {
                            dot = dot.wrapping_add(a.wrapping_mul(*b));
                        }
                    }
                    let c = *sum as i32;
                    *sum =
                        if product.saturates { c.saturating_add(dot) } else { c.wrapping_add(dot) }
                            as u32;
                }
            }
        },
    );
}

fn extended(factor: &Factor) -> Vec<i32> {
    let (above, is_signed) = (32 - factor.ty.bits(), factor.ty.is_signed());
    let extend = |it: &u32| match it << above {
        top if is_signed => top as i32 >> above,
        top => (top >> above) as i32,
    };
    factor.elements.iter().map(extend).collect()
}
