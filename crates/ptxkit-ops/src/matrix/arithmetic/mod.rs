//! `D = A * B + D`, as each GPU computes it. `docs/tensor-cores.md` gives the rules and the evidence for them.

mod aligned;
mod emulated;
mod grouped;
mod integer;
mod model;

use ptxkit_isa::modifiers::{BitOp, MmaKind};
use ptxkit_isa::{Target, Type};

use crate::float::{Direction, Format, double};
use model::Model;

/// The instructions that multiply matrices. One GPU may sum differently for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Instruction {
    Wmma,
    Mma,
    Wgmma,
    Tcgen05,
}

/// What one instruction computes.
#[derive(Debug, Clone, Copy)]
pub struct Product {
    pub gpu: Target,
    pub instruction: Instruction,
    pub m: usize,
    pub n: usize,
    /// The length of a dense row, even if A is sparse.
    pub k: usize,
    /// The type of D: `.f32`, `.f16` or `.s32`.
    pub sum: Type,
    /// Only `.kind::mxf4` and `.kind::mxf4nvf4` make a difference.
    pub kind: Option<MmaKind>,
    /// `.satfinite` on integers.
    pub saturates: bool,
    /// What takes the place of multiplication for `.b1`.
    pub bit_op: Option<BitOp>,
}

/// A, as `m` rows, or B, as `n` columns.
#[derive(Debug, Clone, Copy)]
pub struct Factor<'a> {
    pub ty: Type,
    /// One line after another, with an element in the low bits of each word. `.tf32` takes the whole word.
    pub elements: &'a [u32],
    /// For floats only.
    pub is_negated: bool,
    pub scales: Option<Scales<'a>>,
    /// For a sparse A, the dense column of each of its `m * k / 2` elements, from [`super::sparse::columns`].
    pub columns: Option<&'a [u8]>,
}

/// The factors that scale equal parts of each line of a matrix.
#[derive(Debug, Clone, Copy)]
pub struct Scales<'a> {
    pub format: Format,
    /// Those of one line after those of another.
    pub factors: &'a [u8],
}

impl<'a> Factor<'a> {
    /// A dense matrix, neither negated nor scaled.
    pub fn new(ty: Type, elements: &'a [u32]) -> Self {
        Self { ty, elements, is_negated: false, scales: None, columns: None }
    }

    /// The line of B that the element at `index` meets, if this is A and has `depth` elements in a row.
    #[inline(always)]
    fn column(&self, index: usize, depth: usize) -> usize {
        self.columns.map_or(index % depth, |columns| columns[index].into())
    }

    /// The format of its floats, and the bits below them.
    fn format(&self) -> (Format, u32) {
        (Format::of(self.ty).unwrap_or(Format::F32), if self.ty == Type::Tf32 { 13 } else { 0 })
    }

    /// An element, without its scale.
    fn value(&self, index: usize) -> f64 {
        let (format, unused) = self.format();
        let value = format.decode((self.elements[index] >> unused).into());
        if self.is_negated { -value } else { value }
    }

    fn scale(&self, index: usize) -> f64 {
        self.scales.map_or(1.0, |Scales { format, factors }| {
            format.decode(factors[index * factors.len() / self.elements.len()].into())
        })
    }
}

impl Product {
    /// A product with no modifiers.
    pub fn new(gpu: Target, instruction: Instruction, [m, n, k]: [usize; 3], sum: Type) -> Self {
        Self { gpu, instruction, m, n, k, sum, kind: None, saturates: false, bit_op: None }
    }

    /// Adds `a * b` to `d`, which has `m` rows of `n` words with an element in the low bits of each.
    ///
    /// # Panics
    ///
    /// If a slice does not have the length that the shape gives it.
    pub fn multiply_add(&self, a: Factor, b: Factor, d: &mut [u32]) {
        let lengths = [self.m * self.depth(&a), self.n * self.k, self.m * self.n];
        assert_eq!([a.elements.len(), b.elements.len(), d.len()], lengths);
        if lengths.contains(&0) {
            return;
        }
        match Model::of(self, &a) {
            Model::Integer => integer::multiply_add(self, a, b, d),
            Model::Aligned(adder) => aligned::multiply_add(self, adder, a, b, d),
            Model::Widened(adder) => emulated::widened(self, adder, a, b, d),
            Model::Scalar => emulated::scalar(self, a, b, d),
            Model::Grouped => grouped::multiply_add(self, a, b, d),
        }
    }

    /// How many products a sum has.
    fn depth(&self, a: &Factor) -> usize {
        a.columns.map_or(self.k, |columns| columns.len() / self.m.max(1))
    }

    fn sum_format(&self) -> Format {
        if self.sum == Type::F16 { Format::F16 } else { Format::F32 }
    }
}

/// [`Product::multiply_add`] for `.f64`, with lines of `k` elements: a chain of `fma` on every GPU.
pub fn multiply_add_f64(direction: Direction, k: usize, a: &[u64], b: &[u64], d: &mut [u64]) {
    let pairs = a.chunks(k).flat_map(|row| b.chunks(k).map(move |column| (row, column)));
    for (sum, (row, column)) in d.iter_mut().zip(pairs) {
        for (&a, &b) in row.iter().zip(column) {
            let [a, b, c] = [a, b, *sum].map(f64::from_bits);
            *sum = double::fma(direction, a, b, c).to_bits();
        }
    }
}
