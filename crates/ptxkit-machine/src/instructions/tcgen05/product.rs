//! One `tcgen05.mma` whose operands are known: what it touches, and what it computes.

use std::ops::Range;

use ptxkit::Target;
use ptxkit::modifier::MmaKind;
use ptxkit_ops::bits::mask;
use ptxkit_ops::descriptor::{self, InstructionDescriptor, ZeroColumns};
use ptxkit_ops::float::{Direction, Format};
use ptxkit_ops::matrix::{Factor, Instruction, Product, Scales, layouts, sparse};
use ptxkit_ops::tensor_memory::{Cell, DataPath, QUARTER, scale_factor, sparsity_metadata};

use super::copy::{SHIFTED, shift_marks, shift_words};
use super::memory::{Patch, Words};
use super::pipeline;
use crate::asynchronous::Operation;
use crate::execute::{Context, Fault};
use crate::grid::Grid;
use crate::instructions::described::{Described, undefined_lines};

pub struct Mma {
    pub instruction: InstructionDescriptor,
    pub kind: MmaKind,
    pub gpu: Target,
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
struct Quarter {
    number: u32,
    words: Words,
    /// Those of the block, which lie in the lanes from `top` on.
    rows: Range<u32>,
    top: u32,
    part: u32,
    /// A bit for each lane of the block that takes its result.
    enabled: u128,
}

impl Quarter {
    fn lanes(&self) -> Range<u32> {
        self.top..self.top + self.rows.len() as u32
    }
}

impl Mma {
    fn quarters(&self, grid: &Grid<'_>, rank: usize) -> [Quarter; 4] {
        [0, 1, 2, 3].map(|number| {
            let ((part, rows), words) = (self.path.quarter(number), Words::of(grid, rank));
            let (top, enabled) =
                (number * QUARTER + self.d.lane, !self.disabled[rank - self.ranks.start]);
            Quarter { number, words, rows, top, part, enabled }
        })
    }

    /// The columns of a part.
    fn width(&self) -> u32 {
        self.instruction.n / self.path.parts
    }

    /// The elements of a row of A, and the bits that each takes in tensor memory.
    fn row_of_a(&self) -> (u32, u32) {
        let InstructionDescriptor { k, is_sparse, a, .. } = self.instruction;
        (k >> u32::from(is_sparse), layouts::container(a.ty, Some(self.kind)).0)
    }

    fn groups(&self) -> u32 {
        layouts::chunks_per_row(self.row_of_a().1, self.instruction.k)
    }

    /// The place and the lowest bit of each four of a lane's metadata.
    fn metadata_of(&self, words: Words, lane: u32) -> impl Iterator<Item = (usize, u32)> {
        let groups = self.groups();
        self.metadata.into_iter().flat_map(move |column| {
            (0..groups).map(move |group| {
                let (cell, bit) = sparsity_metadata(lane, (group, groups));
                (words.place(cell + Cell::new(0, column)) + bit as usize / 8, bit % 8)
            })
        })
    }

    /// The places of the scale factors of a row of A, or of a column of a part of B.
    fn scales_of(&self, quarter: &Quarter, side: usize, line: u32) -> impl Iterator<Item = usize> {
        let (lines, first) = (self.lines()[side], self.operands()[side].scale_byte);
        self.scaling.iter().flat_map(move |Scaling { columns, count }| {
            (first..first + count).map(move |byte| {
                let (cell, byte) = scale_factor(quarter.number, (line, lines), byte);
                quarter.words.place(cell + Cell::new(0, columns[side])) + byte as usize
            })
        })
    }

    fn lines(&self) -> [u32; 2] {
        [self.path.rows, self.width()]
    }

    fn operands(&self) -> [descriptor::Operand; 2] {
        [self.instruction.a, self.instruction.b]
    }

    pub fn issue(self, context: &mut Context<'_, '_>, lane: usize) -> Result<(), Fault> {
        let (mut operation, mut shifted) = (Operation::default(), Vec::new());
        let half = 0xFFFF_0000_FFFF_0000_FFFF_0000_FFFF << self.d.lane;
        let lanes = if self.path.is_half() { half } else { u128::MAX };
        for (rank, disabled) in self.ranks.clone().zip(self.disabled) {
            let (at, Operation { reads, writes, .. }) = ((lane, rank), &mut operation);
            self.b.add_spans(context, at, "B", reads)?;
            match self.a {
                Left::Shared(ref a) => a.add_spans(context, at, "A", reads)?,
                Left::Tensor(column) => {
                    let (depth, bits) = self.row_of_a();
                    Patch::new(lanes, column, depth * bits / 32).add_spans(
                        context,
                        at,
                        "reads A from",
                        reads,
                    )?;
                    if self.shifts_a {
                        Patch::new(lanes, column, SHIFTED).add_spans(
                            context,
                            at,
                            "shifts",
                            &mut shifted,
                        )?;
                    }
                }
            }
            if let Some(column) = self.metadata {
                let patch = Patch::new(lanes, column, self.groups() / 8);
                patch.add_spans(context, at, "reads metadata from", reads)?;
            }
            for (side, scaling) in (0..2).flat_map(|side| Some((side, self.scaling.as_ref()?))) {
                let (lines, end) =
                    (self.lines()[side], self.operands()[side].scale_byte + scaling.count);
                let (last, _) = scale_factor(0, (lines - 1, lines), end - 1);
                let patch = Patch::new(lanes, scaling.columns[side], last.column + 1);
                patch.add_spans(context, at, "reads scale factors from", reads)?;
            }
            let patch = Patch::new(lanes & !disabled, self.d.column, self.width());
            patch.add_spans(context, at, "writes D to", writes)?;
        }
        let is_d_defined = self.d_exponent.is_none() || context.are_defined(&operation.writes);
        if !is_d_defined || !context.are_defined(&operation.reads) {
            self.follow_undefined(context);
        } else if self.d_exponent.is_none() {
            operation.writes.iter().for_each(|it| context.set_taint(it.places(), None));
        }
        if let (Left::Tensor(column), true) = (&self.a, self.shifts_a) {
            let grid = context.worker.grid;
            self.ranks
                .clone()
                .for_each(|rank| shift_marks(context, Words::of(grid, rank), *column));
            operation.writes.extend(shifted);
        }
        let first_rank = self.ranks.start;
        operation.work =
            Some(Box::new(move |block, worker| self.run(&mut block.shared, worker.grid)));
        pipeline::issue(context, (lane, first_rank), operation)
    }

    fn run(&self, memory: &mut [u8], grid: &Grid<'_>) {
        let read =
            |it: &Described, rank, memory: &[u8]| it.read(&memory[grid.shared_place(rank, 0)..]);
        let (k, width) = (self.instruction.k as usize, self.width() as usize);
        let mut b: Vec<_> =
            self.ranks.clone().flat_map(|rank| read(&self.b, rank, memory)).collect();
        for (column, elements) in b.chunks_mut(k).enumerate() {
            if self.zero_columns.is_zero(column / width, (column % width) as u32) {
                elements.fill(0);
            }
        }
        for rank in self.ranks.clone() {
            let a =
                if let Left::Shared(it) = &self.a { read(it, rank, memory) } else { Vec::new() };
            for quarter in self.quarters(grid, rank) {
                let columns = &b[quarter.part as usize * width * k..][..width * k];
                self.run_quarter(memory, &quarter, &a, columns);
            }
            if let (Left::Tensor(column), true) = (&self.a, self.shifts_a) {
                shift_words(memory, Words::of(grid, rank), *column);
            }
        }
    }

    fn run_quarter(&self, memory: &mut [u8], quarter: &Quarter, shared_a: &[u32], b: &[u32]) {
        let InstructionDescriptor { k, d: sum, saturates, scale, .. } = self.instruction;
        let ((depth, bits), words, width) = (self.row_of_a(), quarter.words, self.width());
        let mut own_a = Vec::new();
        if let Left::Tensor(first) = self.a {
            let ty = self.instruction.a.ty;
            let (_, below) = layouts::container(ty, Some(self.kind));
            for lane in quarter.lanes() {
                own_a.extend((0..depth).map(|it| {
                    let word = words.get(memory, Cell::new(lane, first + it * bits / 32));
                    word >> (it * bits % 32 + below) & mask(ty.bits()) as u32
                }));
            }
        }
        let rows = (quarter.rows.start * depth) as usize..(quarter.rows.end * depth) as usize;
        let a = shared_a.get(rows).unwrap_or(&own_a);
        let columns = self.metadata.map(|_| {
            let mut columns = vec![0; a.len()];
            for (lane, columns) in quarter.lanes().zip(columns.chunks_mut(depth as usize)) {
                let groups =
                    self.metadata_of(words, lane).map(|(place, bit)| memory[place] >> bit & 15);
                let packed =
                    (0..).zip(groups).map(|(index, it)| u64::from(it) << (4 * index)).sum();
                sparse::columns(bits, packed, columns);
            }
            columns
        });
        let scales = [(0, quarter.rows.clone()), (1, 0..width)].map(|(side, lines)| {
            let places = lines.flat_map(|line| self.scales_of(quarter, side, line));
            places.map(|place| memory[place]).collect::<Vec<_>>()
        });
        let factor = |side: usize, elements| Factor {
            is_negated: self.operands()[side].is_negated,
            scales: scale
                .and_then(Format::of)
                .map(|format| Scales { format, factors: &scales[side] }),
            ..Factor::new(self.operands()[side].ty, elements)
        };

        let size = [quarter.rows.len(), width as usize, k as usize];
        let mut d = vec![0; size[0] * size[1]];
        let in_column = |column: usize| {
            words.places(Cell::new(quarter.top, self.d.column + column as u32), size[0] as u32)
        };
        for column in (0..size[1]).filter(|_| self.d_exponent.is_some()) {
            let old = memory[in_column(column)].as_chunks().0;
            for (row, &word) in d.chunks_exact_mut(size[1]).zip(old) {
                row[column] = u32::from_le_bytes(word) & mask(sum.bits()) as u32;
            }
        }
        if let (Some(exponent @ 1..), Some(format)) = (self.d_exponent, Format::of(sum)) {
            let scaled = |it: u32| format.decode(it.into()) / f64::from(1 << exponent);
            d.iter_mut().for_each(|it| {
                *it = format.encode(scaled(*it), Direction::NEAREST_EVEN, false) as u32
            });
        }
        let product = Product::new(self.gpu, Instruction::Tcgen05, size, sum);
        let product = Product { kind: Some(self.kind), saturates, ..product };
        product.multiply_add(
            Factor { columns: columns.as_deref(), ..factor(0, a) },
            factor(1, b),
            &mut d,
        );
        let enabled = (quarter.enabled >> quarter.top) as u32;
        for column in 0..size[1] {
            let new = memory[in_column(column)].as_chunks_mut().0;
            for (index, (row, word)) in d.chunks_exact(size[1]).zip(new).enumerate() {
                if enabled >> index & 1 != 0 {
                    *word = row[column].to_le_bytes();
                }
            }
        }
    }

    /// An element of D is undefined if it was, or if anything is that its row of A or its column of B consists of.
    #[cold]
    fn follow_undefined(&self, context: &mut Context<'_, '_>) {
        let (grid, (depth, bits), width) = (context.worker.grid, self.row_of_a(), self.width());
        let lines = |context: &mut Context<'_, '_>, it: &Described, rank| {
            undefined_lines(&it.unknowns(context, rank), it.depth as usize)
        };
        let b: Vec<_> = self.ranks.clone().flat_map(|rank| lines(context, &self.b, rank)).collect();
        for rank in self.ranks.clone() {
            let a =
                if let Left::Shared(it) = &self.a { lines(context, it, rank) } else { Vec::new() };
            for quarter in self.quarters(grid, rank) {
                let words = quarter.words;
                let mut first_of = |places: &mut dyn Iterator<Item = usize>| {
                    places.filter_map(|it| context.taint_in(it..it + 1)).next()
                };
                let mut row = |(row, lane): (u32, u32)| {
                    let columns = if let Left::Tensor(it) = self.a {
                        it..it + depth * bits / 32
                    } else {
                        0..0
                    };
                    let own = columns.flat_map(|column| words.places(Cell::new(lane, column), 1));
                    let metadata = self.metadata_of(words, lane).map(|it| it.0);
                    let mut places = own.chain(metadata).chain(self.scales_of(&quarter, 0, row));
                    a.get(row as usize).copied().flatten().or_else(|| first_of(&mut places))
                };
                let rows: Vec<_> =
                    quarter.rows.clone().zip(quarter.lanes()).map(&mut row).collect();
                let column = |column: u32| {
                    let is_used = !self.zero_columns.is_zero(quarter.part as usize, column);
                    let own = b[(quarter.part * width + column) as usize].filter(|_| is_used);
                    own.or_else(|| first_of(&mut self.scales_of(&quarter, 1, column)))
                };
                let columns: Vec<_> = (0..width).map(column).collect();
                for (column, of_column) in (self.d.column..).zip(columns) {
                    let lanes =
                        quarter.lanes().zip(&rows).filter(|it| quarter.enabled >> it.0 & 1 != 0);
                    for (lane, of_row) in lanes {
                        let places = words.places(Cell::new(lane, column), 1);
                        let old = self.d_exponent.and_then(|_| context.taint_in(places.clone()));
                        context.set_taint(
                            places,
                            old.or(*of_row).or(of_column).map(|it| it.computed()),
                        );
                    }
                }
            }
        }
    }
}
