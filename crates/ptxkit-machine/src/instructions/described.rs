//! An operand of `wgmma` or `tcgen05` that a descriptor finds in shared memory.

use std::ops::Range;

use ptxkit_ops::bits::mask;
use ptxkit_ops::descriptor::{Major, MatrixDescriptor};

use super::matrix::Unknowns;
use crate::asynchronous::Span;
use crate::execute::{Context, Fault};
use crate::lanes::{Register, first_lane, lanes_where};
use crate::undefined::Taint;

const CHUNK: u32 = MatrixDescriptor::CHUNK;

/// Some rows of A or columns of B, which are its lines.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Described {
    pub descriptor: MatrixDescriptor,
    pub major: Major,
    pub lines: Range<u32>,
    /// The elements of a line.
    pub depth: u32,
    /// Those of an element, and those that it takes of its chunk. Any padding is at the chunk's end.
    pub bits: u32,
    pub padded_bits: u32,
}

impl Described {
    fn per_chunk(&self) -> u32 {
        CHUNK * 8 / self.padded_bits
    }

    /// Gives the address of each chunk, and the line and the K of its first element.
    #[inline(always)]
    fn each_chunk(&self, mut each: impl FnMut(u32, u32, u32)) {
        let (per_chunk, Range { start, end }) = (self.per_chunk(), self.lines.clone());
        let (lines, chunks) = match self.major {
            Major::K => (start..end, 0..self.depth / per_chunk),
            Major::Mn => (0..self.depth, start / per_chunk..end.div_ceil(per_chunk)),
        };
        for line in lines {
            for chunk in chunks.clone() {
                let address = self.descriptor.chunk(self.major, line, chunk);
                match self.major {
                    Major::K => each(address, line, chunk * per_chunk),
                    Major::Mn => each(address, chunk * per_chunk, line),
                }
            }
        }
    }

    /// For each element of a chunk that belongs to it: its number there, and its index in the lines.
    #[inline(always)]
    fn elements(&self, line: u32, k: u32) -> impl Iterator<Item = (u32, usize)> {
        let (down, along) = if self.major == Major::K { (0, 1) } else { (1, 0) };
        (0..self.per_chunk()).filter_map(move |number| {
            let (line, k) = (line + number * down, k + number * along);
            let index = || ((line - self.lines.start) * self.depth + k) as usize;
            self.lines.contains(&line).then(|| (number, index()))
        })
    }

    /// Adds its bytes in a block to a list. `name` is that of the operand.
    pub fn add_spans(
        &self,
        context: &mut Context<'_, '_>,
        (lane, rank): (usize, usize),
        name: &str,
        spans: &mut Vec<Span>,
    ) -> Result<(), Fault> {
        let mut chunks = Vec::with_capacity((self.len() as u32 / self.per_chunk()) as usize);
        self.each_chunk(|address, _, _| chunks.push(address));
        chunks.sort_unstable();
        let ends = |run: &[u32]| {
            let (first, last) = run.first().zip(run.last()).map_or((0, 0), |it| (*it.0, *it.1));
            (u64::from(first), u64::from(last + CHUNK - first))
        };
        // Nearly always, one variable holds it all.
        let (lowest, len) = ends(&chunks);
        let whole = context.described_span(lane, rank, lowest, len).ok();
        for (start, len) in chunks.chunk_by(|a, b| b - a <= CHUNK).map(ends) {
            spans.push(match whole {
                Some(whole) => whole.part(start - lowest, len),
                None => context
                    .described_span(lane, rank, start, len)
                    .map_err(|fault| fault.note(self.describe(name)))?,
            });
        }
        Ok(())
    }

    fn describe(&self, name: &str) -> String {
        let MatrixDescriptor { start, leading, stride, swizzle, .. } = self.descriptor;
        format!(
            "the descriptor of {name} starts at byte {start} of shared memory, with a leading offset of {leading}, a stride of {stride} and rows of {} bytes",
            swizzle.row_bytes()
        )
    }

    fn len(&self) -> usize {
        self.lines.len() * self.depth as usize
    }

    /// Its lines, with an element in each word. Its [spans](Self::add_spans) are known to be in `shared`.
    pub fn read(&self, shared: &[u8]) -> Vec<u32> {
        let (mut matrix, kept) = (vec![0; self.len()], mask(self.bits) as u32);
        self.each_chunk(|address, line, k| {
            let bytes = shared[address as usize..].first_chunk().expect("its spans were checked");
            if (self.major, self.bits) == (Major::K, 16) {
                let first = ((line - self.lines.start) * self.depth + k) as usize;
                let halves: [[u8; 2]; 8] = bytemuck::cast(*bytes);
                let elements = halves.map(|it| u32::from(u16::from_le_bytes(it)));
                return matrix[first..first + 8].copy_from_slice(&elements);
            }
            let whole = u128::from_le_bytes(*bytes);
            for (number, index) in self.elements(line, k) {
                matrix[index] = (whole >> (number * self.bits)) as u32 & kept;
            }
        });
        matrix
    }

    /// Which of its elements in a block are undefined.
    pub fn unknowns(&self, context: &mut Context<'_, '_>, rank: usize) -> Unknowns {
        let (first, mut unknowns) =
            (context.worker.grid.shared_place(rank, 0), vec![None; self.len()]);
        self.each_chunk(|address, line, k| {
            let start = first + address as usize;
            if context.block.marks.is_defined(start..start + CHUNK as usize) {
                return;
            }
            for (number, index) in self.elements(line, k) {
                let (low, high) = (number * self.bits, (number + 1) * self.bits);
                let bytes = start + low as usize / 8..start + high.div_ceil(8) as usize;
                unknowns[index] = context.taint_in(bytes).map(|it| (mask(self.bits), it));
            }
        });
        unknowns
    }
}

/// For each line of so many elements, why one of them is undefined.
pub fn undefined_lines(unknowns: &Unknowns, depth: usize) -> Vec<Option<Taint>> {
    unknowns.chunks(depth).map(|line| line.iter().flatten().next().map(|it| it.1)).collect()
}

/// The value of an operand that all lanes must agree on.
pub fn uniform(context: &Context<'_, '_>, register: Register, name: &str) -> Result<u64, Fault> {
    let of = |lane| register.get(context.registers, lane);
    let first = of(0);
    match lanes_where(|lane| of(lane) != first) {
        0 => Ok(first),
        others => {
            let lane = first_lane(others);
            let predicate = format!("has {:#x} for {name}, and lane 0 has {first:#x}", of(lane));
            Err(Fault::illegal(lane, predicate).note("all lanes of the warp must give one value"))
        }
    }
}
