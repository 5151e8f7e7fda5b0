//! The state of a cluster's tensor memory, and the way to its words.
//!
//! It lies column by column, so that what an MMA accumulates in is one span.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use ptxkit::Code;
use ptxkit::modifier::CtaGroup;
use ptxkit::syntax::Operand;
use ptxkit_ops::tensor_memory::{COLUMNS, Cell, LANES};

use super::allocation::Columns;
use super::pipeline::Pipeline;
use crate::FailureKind;
use crate::asynchronous::Span;
use crate::code::Site;
use crate::execute::{Context, Fault};
use crate::grid::Grid;
use crate::lanes::{Register, Row};
use crate::translate::{Builder, Translated};

/// What each block of a cluster has beside the words. It is empty until they are used.
#[derive(Default)]
pub struct TensorMemory(Vec<(Columns, Pipeline)>);

impl TensorMemory {
    fn of(&mut self, rank: usize) -> &mut (Columns, Pipeline) {
        self.0.resize_with(self.0.len().max(rank + 1), Default::default);
        &mut self.0[rank]
    }

    pub(super) fn columns(&mut self, rank: usize) -> &mut Columns {
        &mut self.of(rank).0
    }

    pub(super) fn columns_if_used(&self, rank: usize) -> Option<&Columns> {
        self.0.get(rank).map(|it| &it.0)
    }

    pub(super) fn pipeline(&mut self, rank: usize) -> &mut Pipeline {
        &mut self.of(rank).1
    }

    /// Those that a block has, each with its instruction.
    pub fn allocations(&self, rank: usize) -> impl Iterator<Item = (Range<u32>, Site)> {
        self.columns_if_used(rank).into_iter().flat_map(|it| it.allocated.iter().cloned())
    }
}

impl Hash for TensorMemory {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|it| it.0.allocated.hash(hasher));
    }
}

/// An operand that holds an address of tensor memory.
#[derive(Clone, Copy)]
pub struct Address {
    pub base: Register,
    offset: u32,
}

impl Address {
    pub fn new(b: &mut Builder<'_>, operand: Operand<'_>) -> Translated<Self> {
        let pointer = b.pointer(operand)?;
        let base = Register { slot: b.input(pointer.base, 32), bits: 32 };
        Ok(Self { base, offset: pointer.offset as u32 })
    }

    pub fn bits(self, registers: &[Row], lane: usize) -> u32 {
        (self.base.get(registers, lane) as u32).wrapping_add(self.offset)
    }

    pub fn cell(self, registers: &[Row], lane: usize) -> Cell {
        Cell::at(self.bits(registers, lane))
    }
}

/// The place of one block's tensor memory in its cluster's memory.
#[derive(Clone, Copy)]
pub struct Words(usize);

impl Words {
    pub fn of(grid: &Grid<'_>, rank: usize) -> Self {
        Self(grid.tensor_place(rank, 0))
    }

    #[inline(always)]
    pub fn place(self, cell: Cell) -> usize {
        self.0 + (cell.column * LANES + cell.lane) as usize * 4
    }

    /// The places of so many lanes from a cell on.
    #[inline(always)]
    pub fn places(self, cell: Cell, lanes: u32) -> Range<usize> {
        self.place(cell)..self.place(cell) + lanes as usize * 4
    }

    #[inline(always)]
    pub fn get(self, memory: &[u8], cell: Cell) -> u32 {
        u32::from_le_bytes(memory[self.places(cell, 1)].try_into().unwrap_or_default())
    }

    #[inline(always)]
    pub fn set(self, memory: &mut [u8], cell: Cell, word: u32) {
        memory[self.places(cell, 1)].copy_from_slice(&word.to_le_bytes());
    }
}

/// Some lanes of some columns.
#[derive(Clone)]
pub struct Patch {
    /// A bit for each.
    pub lanes: u128,
    pub columns: Range<u32>,
}

impl Patch {
    pub fn new(lanes: u128, first: u32, count: u32) -> Self {
        Self { lanes, columns: first..first + count }
    }

    /// Adds its bytes in a block to a list, if they exist. `what` is like "writes D to".
    pub fn add_spans(
        &self,
        context: &mut Context<'_, '_>,
        (lane, rank): (usize, usize),
        what: &str,
        spans: &mut Vec<Span>,
    ) -> Result<(), Fault> {
        let Range { start, end } = self.columns;
        let predicate = || format!("{what} the columns {start} to {} of tensor memory", end - 1);
        if end > COLUMNS {
            return Err(fault(lane, format!("{}, which has {COLUMNS}", predicate())));
        }
        if context.worker.has_checks()
            && let Some((problem, other)) =
                context.block.tensor_memory.columns(rank).lack(start..end)
        {
            let of_peer =
                if rank == context.block.rank { "" } else { " in the other block of its pair" };
            let predicate = format!("{}{of_peer}, {problem}", predicate());
            context.report_here(Code::TensorMemory, &predicate, other, |it| it);
        }
        let words = Words::of(context.worker.grid, rank);
        let span = |cell, lanes: u32| Span {
            is_shared: true,
            start: words.place(cell) as u64,
            len: u64::from(lanes) * 4,
        };
        if self.lanes == u128::MAX {
            spans.push(span(Cell::new(0, start), (end - start) * LANES));
            return Ok(());
        }
        for column in start..end {
            let mut rest = self.lanes;
            while rest != 0 {
                let first = rest.trailing_zeros();
                spans.push(span(Cell::new(first, column), (rest >> first).trailing_ones()));
                // This clears the lowest run of ones.
                rest &= rest.wrapping_add(1 << first);
            }
        }
        Ok(())
    }
}

/// A misuse of tensor memory that ends the launch.
#[cold]
pub fn fault(lane: usize, predicate: String) -> Fault {
    Fault::new(FailureKind::IllegalOperation, lane, predicate).code(Code::TensorMemory)
}

/// The ranks of the blocks that an instruction works on.
pub fn ranks(
    context: &Context<'_, '_>,
    lane: usize,
    group: CtaGroup,
) -> Result<Range<usize>, Fault> {
    let (rank, size) = (context.block.rank, context.worker.grid.cluster_size);
    match group {
        CtaGroup::One => Ok(rank..rank + 1),
        _ if size % 2 == 0 => Ok(rank & !1..(rank | 1) + 1),
        _ => {
            let predicate = format!("is for a pair of blocks, but the cluster has {size}");
            Err(fault(lane, predicate).note("launch the kernel with clusters of an even size"))
        }
    }
}
