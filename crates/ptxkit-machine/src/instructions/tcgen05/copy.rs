//! `tcgen05.cp`, from shared memory to tensor memory, and `tcgen05.shift`.

use ptxkit::inst::{Tcgen05Cp, Tcgen05Shift};
use ptxkit::modifier::{CtaGroup, MmaKind, TmemShape, Type, WarpMulticast};
use ptxkit_ops::descriptor::{Major, MatrixDescriptor};
use ptxkit_ops::matrix::layouts;
use ptxkit_ops::tensor_memory::{Cell, LANES, QUARTER, copied_row, copied_size};

use super::memory::{Address, Patch, Words, fault, ranks};
use super::pipeline;
use crate::asynchronous::Operation;
use crate::execute::{Context, Fault};
use crate::instructions::described::Described;
use crate::lanes::{Register, lanes};
use crate::translate::{Builder, Translated};

/// The columns that a shift moves.
pub const SHIFTED: u32 = 8;

/// Decodes the matrix descriptor of an operand.
pub fn descriptor(lane: usize, name: &str, bits: u64) -> Result<MatrixDescriptor, Fault> {
    MatrixDescriptor::of_tcgen05(bits).map_err(|invalid| {
        Fault::illegal(
            lane,
            format!("has the descriptor {bits:#018x} for {name}, in which {invalid}"),
        )
    })
}

struct Copying {
    group: CtaGroup,
    shape: TmemShape,
    multicast: Option<WarpMulticast>,
    /// A type of the width that the source's elements have.
    ty: Type,
    address: Address,
    source: Register,
}

pub fn copy(b: &mut Builder<'_>, it: &Tcgen05Cp<'_>) -> Translated {
    let (address, source) = (Address::new(b, it.taddr)?, b.source(it.s_desc)?);
    let ty = match it.src_type {
        Some(Type::B4x16P64) => Type::E2m1,
        Some(_) => Type::E2m3,
        None => Type::B8,
    };
    let (group, shape, multicast) = (it.cta_group, it.shape, it.multicast);
    let copy = Copying { group, shape, multicast, ty, address, source: b.readable(source) };
    b.asynchronous(move |context| {
        lanes(context.mask).try_for_each(|lane| copy.issue(context, lane))
    });
    Ok(())
}

impl Copying {
    /// Each word that it writes, with the index of the first of its four elements.
    fn cells(&self, lane: usize, first: Cell) -> Result<Vec<(Cell, usize)>, Fault> {
        // It fills every quarter, whichever the address names.
        let (top, (_, columns)) = (first.lane % QUARTER, copied_size(self.shape));
        if top != 0 && self.shape != TmemShape::Lanes4Bits256 {
            return Err(fault(lane, format!("starts at lane {}, and not at 0", first.lane)));
        }
        let rows = (0..LANES)
            .filter_map(|it| Some((top + it, copied_row(self.shape, self.multicast, it)?)));
        let of_row = |(lane, row): (u32, u32)| {
            (0..columns).map(move |it| {
                (Cell::new(lane, first.column + it), (row * columns + it) as usize * 4)
            })
        };
        Ok(rows.flat_map(of_row).collect())
    }

    fn issue(&self, context: &mut Context<'_, '_>, lane: usize) -> Result<(), Fault> {
        let (grid, ranks) = (context.worker.grid, ranks(context, lane, self.group)?);
        let (first, (rows, columns)) =
            (self.address.cell(context.registers, lane), copied_size(self.shape));
        let source = Described {
            descriptor: descriptor(lane, "its source", self.source.get(context.registers, lane))?,
            major: Major::K,
            lines: 0..rows,
            depth: columns * 4,
            bits: self.ty.bits(),
            padded_bits: 8,
        };
        let (cells, mut operation) = (self.cells(lane, first)?, Operation::default());
        let filled = cells.iter().fold(0, |all, it| all | 1 << it.0.lane);
        for rank in ranks.clone() {
            source.add_spans(context, (lane, rank), "its source", &mut operation.reads)?;
            let patch = Patch::new(filled, first.column, columns);
            patch.add_spans(context, (lane, rank), "writes", &mut operation.writes)?;
        }
        operation.writes.iter().for_each(|it| context.set_taint(it.places(), None));
        let is_defined = context.are_defined(&operation.reads);
        for rank in ranks.clone().filter(|_| !is_defined) {
            let (words, unknowns) = (Words::of(grid, rank), source.unknowns(context, rank));
            for &(cell, index) in &cells {
                for (place, unknown) in words.places(cell, 1).zip(&unknowns[index..]) {
                    context.set_taint(place..place + 1, unknown.map(|it| it.1));
                }
            }
        }
        let (first_rank, (_, below)) =
            (ranks.start, layouts::container(self.ty, Some(MmaKind::F8f6f4)));
        operation.work = Some(Box::new(move |block, worker| {
            for rank in ranks {
                let elements = source.read(&block.shared[worker.grid.shared_place(rank, 0)..]);
                for &(cell, index) in &cells {
                    let word = elements[index..index + 4]
                        .iter()
                        .rfold(0, |high, it| high << 8 | it << below);
                    Words::of(worker.grid, rank).set(&mut block.shared, cell, word);
                }
            }
        }));
        pipeline::issue(context, (lane, first_rank), operation)
    }
}

pub fn shift(b: &mut Builder<'_>, it: &Tcgen05Shift<'_>) -> Translated {
    let (address, group) = (Address::new(b, it.taddr)?, it.cta_group);
    b.asynchronous(move |context| {
        for lane in lanes(context.mask) {
            let (ranks, first) =
                (ranks(context, lane, group)?, address.cell(context.registers, lane));
            if !first.lane.is_multiple_of(QUARTER) {
                let predicate =
                    format!("starts at lane {}, which is no multiple of 32", first.lane);
                return Err(fault(lane, predicate));
            }
            let (mut operation, mut blocks) = (Operation::default(), Vec::new());
            for rank in ranks.clone() {
                let patch = Patch::new(u128::MAX, first.column, SHIFTED);
                patch.add_spans(context, (lane, rank), "shifts", &mut operation.writes)?;
                blocks.push(Words::of(context.worker.grid, rank));
                shift_marks(context, Words::of(context.worker.grid, rank), first.column);
            }
            operation.work = Some(Box::new(move |block, _| {
                blocks.into_iter().for_each(|it| shift_words(&mut block.shared, it, first.column));
            }));
            pipeline::issue(context, (lane, ranks.start), operation)?;
        }
        Ok(())
    });
    Ok(())
}

/// In each quarter, every lane but the last takes the words of the next. This gives the places that move back by a word.
fn shifted(words: Words, first: u32) -> impl Iterator<Item = std::ops::Range<usize>> {
    (first..first + SHIFTED).flat_map(move |column| {
        let tops = (0..LANES).step_by(QUARTER as usize);
        tops.map(move |top| words.places(Cell::new(top + 1, column), QUARTER - 1))
    })
}

pub fn shift_words(memory: &mut [u8], words: Words, first: u32) {
    shifted(words, first).for_each(|from| memory.copy_within(from.clone(), from.start - 4));
}

pub fn shift_marks(context: &mut Context<'_, '_>, words: Words, first: u32) {
    for from in shifted(words, first).filter(|_| context.worker.has_checks()) {
        let moved = context.block.marks.copy(from.clone());
        context.block.marks.paste(from.start - 4, &moved);
    }
}
