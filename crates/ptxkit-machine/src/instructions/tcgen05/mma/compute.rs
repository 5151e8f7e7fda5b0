//! The work of an MMA, one quarter of tensor memory at a time.

use ptxkit_ops::bits::mask;
use ptxkit_ops::descriptor::InstructionDescriptor;
use ptxkit_ops::float::{Direction, Format};
use ptxkit_ops::matrix::{Factor, Instruction, Product, Scales, layouts, sparse};
use ptxkit_ops::tensor_memory::Cell;

use super::parts::{Left, Mma, Quarter};
use crate::grid::Grid;
use crate::instructions::described::Described;
use crate::instructions::tcgen05::copy::shift_words;
use crate::instructions::tcgen05::memory::Words;

impl Mma {
    pub fn run(&self, memory: &mut [u8], grid: &Grid<'_>) {
        let InstructionDescriptor { k, d: sum, saturates, .. } = self.instruction;
        let (k, width, depth) = (k as usize, self.width() as usize, self.row_of_a().0 as usize);
        let read =
            |it: &Described, rank, memory: &[u8]| it.read(&memory[grid.shared_place(rank, 0)..]);
        let halves: Vec<_> = self.ranks.clone().map(|rank| read(&self.b, rank, memory)).collect();
        let mut b = halves.concat();
        for (column, elements) in b.chunks_mut(k).enumerate() {
            if self.zero_columns.is_zero(column / width, (column % width) as u32) {
                elements.fill(0);
            }
        }
        for rank in self.ranks.clone() {
            let quarters = self.quarters(grid, rank);
            let a = match self.a {
                Left::Shared(ref it) => read(it, rank, memory),
                Left::Tensor(first) => self.a_in_tensor_memory(memory, &quarters, first),
            };
            for quarter in &quarters {
                let size = [quarter.rows.len(), width, k];
                // Each quarter has its own rows in tensor memory, even where they are copies.
                let first = match self.a {
                    Left::Shared(_) => quarter.rows.start as usize,
                    Left::Tensor(_) => quarter.number as usize * size[0],
                };
                let rows = &a[first * depth..][..size[0] * depth];
                let columns = &b[quarter.part as usize * width * k..][..width * k];
                let product =
                    Product::new(grid.program.gpu.target(), Instruction::Tcgen05, size, sum);
                let product = Product { kind: Some(self.kind), saturates, ..product };
                self.multiply(memory, quarter, product, [rows, columns]);
            }
            if let (Left::Tensor(column), true) = (&self.a, self.shifts_a) {
                shift_words(memory, Words::of(grid, rank), *column);
            }
        }
    }

    fn a_in_tensor_memory(&self, memory: &[u8], quarters: &[Quarter], first: u32) -> Vec<u32> {
        let ((depth, bits), ty, mut a) = (self.row_of_a(), self.instruction.a.ty, Vec::new());
        let ((_, below), kept) = (layouts::container(ty, Some(self.kind)), mask(ty.bits()) as u32);
        for (quarter, lane) in quarters.iter().flat_map(|it| it.lanes().map(move |lane| (it, lane)))
        {
            a.extend((0..depth).map(|it| {
                let word = quarter.words.get(memory, Cell::new(lane, first + it * bits / 32));
                word >> (it * bits % 32 + below) & kept
            }));
        }
        a
    }

    fn multiply(
        &self,
        memory: &mut [u8],
        quarter: &Quarter,
        product: Product,
        elements: [&[u32]; 2],
    ) {
        let columns = self.metadata.map(|_| self.dense_columns(memory, quarter));
        let scales = [0, 1].map(|side| {
            let lines = [quarter.rows.clone(), 0..self.width()][side].clone();
            let scaled = lines.take_while(|_| self.scaling.is_some());
            let places = scaled.flat_map(|line| self.scales_of(quarter, side, line));
            places.map(|place| memory[place]).collect::<Vec<_>>()
        });
        let format = self.instruction.scale.and_then(Format::of);
        let [a, b] = [0, 1].map(|side| Factor {
            is_negated: self.operands()[side].is_negated,
            scales: format.map(|format| Scales { format, factors: &scales[side] }),
            ..Factor::new(self.operands()[side].ty, elements[side])
        });
        let mut d = self.old_sums(memory, quarter);
        product.multiply_add(Factor { columns: columns.as_deref(), ..a }, b, &mut d);
        let enabled = (quarter.enabled >> quarter.top) as u32;
        for column in 0..product.n {
            let words = memory[self.sums_in(quarter, column)].as_chunks_mut().0;
            for (row, word) in words.iter_mut().enumerate() {
                if enabled >> row & 1 != 0 {
                    *word = d[row * product.n + column].to_le_bytes();
                }
            }
        }
    }

    /// Where each element of a sparse A belongs.
    fn dense_columns(&self, memory: &[u8], quarter: &Quarter) -> Vec<u8> {
        let (depth, bits) = self.row_of_a();
        let mut columns = vec![0; quarter.rows.len() * depth as usize];
        for (lane, columns) in quarter.lanes().zip(columns.chunks_mut(depth as usize)) {
            let groups =
                self.metadata_of(quarter.words, lane).map(|(at, bit)| memory[at] >> bit & 15);
            let packed = (0..).zip(groups).map(|(index, it)| u64::from(it) << (4 * index)).sum();
            sparse::columns(bits, packed, columns);
        }
        columns
    }

    /// The places of a column of D.
    fn sums_in(&self, quarter: &Quarter, column: usize) -> std::ops::Range<usize> {
        let top = Cell::new(quarter.top, self.d.column + column as u32);
        quarter.words.places(top, quarter.rows.len() as u32)
    }

    /// What the products are added to, row by row.
    fn old_sums(&self, memory: &[u8], quarter: &Quarter) -> Vec<u32> {
        let (width, ty) = (self.width() as usize, self.instruction.d);
        let (mut d, kept) = (vec![0; quarter.rows.len() * width], mask(ty.bits()) as u32);
        let Some(exponent) = self.d_exponent else { return d };
        for column in 0..width {
            for (row, &word) in
                memory[self.sums_in(quarter, column)].as_chunks().0.iter().enumerate()
            {
                d[row * width + column] = u32::from_le_bytes(word) & kept;
            }
        }
        if let Some(format) = Format::of(ty).filter(|_| exponent > 0) {
            for sum in &mut d {
                let scaled = format.decode((*sum).into()) / f64::from(1 << exponent);
                *sum = format.encode(scaled, Direction::NEAREST_EVEN, false) as u32;
            }
        }
        d
    }
}
