//! One `tcgen05.mma` whose operands are known, and where its parts lie.

use std::ops::Range;

use ptxkit::modifier::MmaKind;
use ptxkit_ops::descriptor::{self, InstructionDescriptor, ZeroColumns};
use ptxkit_ops::matrix::layouts;
use ptxkit_ops::tensor_memory::{Cell, DataPath, QUARTER, scale_factor, sparsity_metadata};

use crate::grid::Grid;
use crate::instructions::described::Described;
use crate::instructions::tcgen05::memory::Words;

pub struct Mma {
    pub instruction: InstructionDescriptor,
    pub kind: MmaKind,
    pub ranks: Range<usize>,
    pub path: DataPath,
    pub d: Cell,
    /// The power of two that divides D, if D is added.
    pub d_exponent: Option<u32>,
    /// For each block, the lanes that stay as they are.
    pub disabled: [u128; 2],
    pub a: Left,
    pub shifts_a: bool,
    /// What each block has of it.
    pub b: Described,
    pub zero_columns: ZeroColumns,
    /// Its first column.
    pub metadata: Option<u32>,
    pub scaling: Option<Scaling>,
}

pub enum Left {
    Shared(Described),
    /// Its first column.
    Tensor(u32),
}

pub struct Scaling {
    /// The first for A, and for B.
    pub columns: [u32; 2],
    /// The factors of a line.
    pub count: u32,
}

/// What the lanes of one quarter of a block work out.
pub struct Quarter {
    pub number: u32,
    pub words: Words,
    /// Those of the block, which lie in the lanes from `top` on.
    pub rows: Range<u32>,
    pub top: u32,
    pub part: u32,
    /// A bit for each lane of the block that takes its result.
    pub enabled: u128,
}

impl Quarter {
    pub fn lanes(&self) -> Range<u32> {
        self.top..self.top + self.rows.len() as u32
    }
}

impl Mma {
    pub fn quarters(&self, grid: &Grid<'_>, rank: usize) -> [Quarter; 4] {
        [0, 1, 2, 3].map(|number| {
            let ((part, rows), words) = (self.path.quarter(number), Words::of(grid, rank));
            let (top, enabled) =
                (number * QUARTER + self.d.lane, !self.disabled[rank - self.ranks.start]);
            Quarter { number, words, rows, top, part, enabled }
        })
    }

    /// The columns of a part.
    pub fn width(&self) -> u32 {
        self.instruction.n / self.path.parts
    }

    /// The elements of a row of A, and the bits that each takes in tensor memory.
    pub fn row_of_a(&self) -> (u32, u32) {
        let InstructionDescriptor { k, is_sparse, a, .. } = self.instruction;
        (k >> u32::from(is_sparse), layouts::container(a.ty, Some(self.kind)).0)
    }

    pub fn groups(&self) -> u32 {
        layouts::chunks_per_row(self.row_of_a().1, self.instruction.k)
    }

    /// The place and the lowest bit of each four of a lane's metadata.
    pub fn metadata_of(&self, words: Words, lane: u32) -> impl Iterator<Item = (usize, u32)> {
        let groups = self.groups();
        self.metadata.into_iter().flat_map(move |column| {
            (0..groups).map(move |group| {
                let (cell, bit) = sparsity_metadata(lane, (group, groups));
                (words.place(cell + Cell::new(0, column)) + bit as usize / 8, bit % 8)
            })
        })
    }

    /// The places of the scale factors of a row of A, or of a column of a part of B.
    pub fn scales_of(
        &self,
        quarter: &Quarter,
        side: usize,
        line: u32,
    ) -> impl Iterator<Item = usize> {
        let (lines, first) = (self.lines()[side], self.operands()[side].scale_byte);
        self.scaling.iter().flat_map(move |Scaling { columns, count }| {
            (first..first + count).map(move |byte| {
                let (cell, byte) = scale_factor(quarter.number, (line, lines), byte);
                quarter.words.place(cell + Cell::new(0, columns[side])) + byte as usize
            })
        })
    }

    pub fn lines(&self) -> [u32; 2] {
        [self.path.rows, self.width()]
    }

    pub fn operands(&self) -> [descriptor::Operand; 2] {
        [self.instruction.a, self.instruction.b]
    }
}
