//! The kernels, their inputs, and the same loops in Rust.

use std::iter::zip;

use bytemuck::{cast_slice, cast_slice_mut};

/// Every kernel takes an input, an output and a size. The buffers are of 32-bit words.
pub struct Workload {
    pub title: &'static str,
    pub name: &'static str,
    pub text: &'static str,
    pub grid: u32,
    pub block: u32,
    pub size: u32,
    pub input: Vec<u32>,
    pub outputs: usize,
    pub native: fn(&[u32], &mut [u32], usize),
}

impl Workload {
    pub fn expected(&self) -> Vec<u32> {
        let mut expected = vec![0; self.outputs];
        (self.native)(&self.input, &mut expected, self.size as usize);
        expected
    }
}

pub fn all() -> [Workload; 4] {
    const MILLION: u32 = 1 << 20;
    [
        Workload {
            title: "Naive product of 128 × 128 matrices",
            name: "product",
            text: include_str!("../kernels/product.ptx"),
            grid: 128,
            block: 128,
            size: 128,
            input: floats(2 * 128 * 128),
            outputs: 128 * 128,
            native: product,
        },
        Workload {
            title: "Add of 2²⁰ floats",
            name: "vector_add",
            text: include_str!("../kernels/add.ptx"),
            grid: MILLION / 256,
            block: 256,
            size: MILLION,
            input: floats(2 * MILLION),
            outputs: MILLION as usize,
            native: add,
        },
        Workload {
            title: "Sums of 2²⁰ floats in shared memory",
            name: "reduce",
            text: include_str!("../kernels/reduce.ptx"),
            grid: MILLION / 256,
            block: 256,
            size: 256,
            input: floats(MILLION),
            outputs: MILLION as usize / 256,
            native: reduce,
        },
        Workload {
            title: "2¹⁶ divergent loops of 1 to 64 steps",
            name: "diverge",
            text: include_str!("../kernels/diverge.ptx"),
            grid: 256,
            block: 256,
            size: 0,
            input: scrambled(1 << 16).map(|it| it + 1).collect(),
            outputs: 1 << 16,
            native: diverge,
        },
    ]
}

/// Numbers below 64.
fn scrambled(count: u32) -> impl Iterator<Item = u32> {
    (0..count).map(|index| index.wrapping_mul(0x9e37_79b9).wrapping_pow(3) >> 26)
}

/// Small whole numbers, whose sums and products are exact whether they are fused or not.
fn floats(count: u32) -> Vec<u32> {
    scrambled(count).map(|it| (it as f32 - 32.0).to_bits()).collect()
}

fn product(input: &[u32], output: &mut [u32], size: usize) {
    let (a, b) = cast_slice::<_, f32>(input).split_at(size * size);
    for (row, output) in zip(a.chunks(size), cast_slice_mut::<_, f32>(output).chunks_mut(size)) {
        for (column, output) in output.iter_mut().enumerate() {
            *output =
                zip(row, b[column..].iter().step_by(size)).fold(0.0, |sum, (a, b)| sum + a * b);
        }
    }
}

fn add(input: &[u32], output: &mut [u32], size: usize) {
    let (a, b) = cast_slice::<_, f32>(input).split_at(size);
    zip(cast_slice_mut::<_, f32>(output), zip(a, b)).for_each(|(output, (a, b))| *output = a + b);
}

fn reduce(input: &[u32], output: &mut [u32], size: usize) {
    let mut sums = vec![0f32; size];
    for (output, input) in zip(output, cast_slice::<_, f32>(input).chunks(size)) {
        sums.copy_from_slice(input);
        for step in 1..=size.ilog2() {
            let (low, high) = sums.split_at_mut(size >> step);
            zip(low, high).for_each(|(low, high)| *low += *high);
        }
        *output = sums[0].to_bits();
    }
}

fn diverge(input: &[u32], output: &mut [u32], _: usize) {
    for (index, (output, &steps)) in zip(output, input).enumerate() {
        *output = (1..=steps).rev().fold(index as u32, |state, left| {
            let state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            match state.cast_signed() < 0 {
                true => state.wrapping_mul(state).wrapping_add(left),
                false => state.wrapping_add(state << 3),
            }
        });
    }
}
