//! `tcgen05.cp`, from shared memory to tensor memory, and `tcgen05.shift`.

use ptxkit::inst::{Tcgen05Cp, Tcgen05Shift};
use ptxkit::modifier::{MmaKind, Type};
use ptxkit_ops::descriptor::{Major, MatrixDescriptor};
use ptxkit_ops::matrix::layouts;
use ptxkit_ops::tensor_memory::{Cell, LANES, QUARTER, copied_row, copied_size};

use super::memory::{Address, Patch, Words, fault, ranks};
use super::pipeline;
use crate::asynchronous::Operation;
use crate::execute::{Context, Fault};
use crate::instructions::described::Described;
use crate::lanes::lanes;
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

pub fn copy(b: &mut Builder<'_>, it: &Tcgen05Cp<'_>) -> Translated {
    let (address, source) = (Address::new(b, it.taddr)?, b.source(it.s_desc)?);
    let (source, group, (rows, columns)) =
        (b.readable(source), it.cta_group, copied_size(it.shape));
    let ty = match it.src_type {
        Some(Type::B4x16P64) => Type::E2m1,
        Some(_) => Type::E2m3,
        None => Type::B8,
    };
    let (_, below) = layouts::container(ty, Some(MmaKind::F8f6f4));
    // Each lane that it writes, with its row.
    let filled =
        (0..LANES).filter_map(|lane| Some((lane, copied_row(it.shape, it.multicast, lane)?)));
    let filled: std::sync::Arc<[_]> = filled.collect();
    let mask = filled.iter().map(|(lane, _)| 1 << lane).sum();
    let words_of = move |filled: &[(u32, u32)], first: u32| {
        let of_lane = move |&(lane, row): &(u32, u32)| {
            (0..columns)
                .map(move |it| (Cell::new(lane, first + it), (row * columns + it) as usize * 4))
        };
        filled.iter().flat_map(of_lane).collect::<Vec<_>>()
    };
    b.asynchronous(move |context| {
        for lane in lanes(context.mask) {
            let (ranks, first) =
                (ranks(context, lane, group)?, address.cell(context.registers, lane));
            let source = Described {
                descriptor: descriptor(lane, "its source", source.get(context.registers, lane))?,
                major: Major::K,
                lines: 0..rows,
                depth: columns * 4,
                bits: ty.bits(),
                padded_bits: 8,
            };
            let (mut operation, cells) = (Operation::default(), words_of(&filled, first.column));
            let mut blocks = Vec::new();
            for rank in ranks.clone() {
                let (words, known) = (Words::of(context.worker.grid, rank), operation.writes.len());
                source.add_spans(context, (lane, rank), "its source", &mut operation.reads)?;
                let patch = Patch::new(mask, first.column, columns);
                patch.add_spans(context, (lane, rank), "writes", &mut operation.writes)?;
                operation.writes[known..]
                    .iter()
                    .for_each(|it| context.set_taint(it.places(), None));
                if !context.are_defined(&operation.reads) {
                    let unknowns = source.unknowns(context, rank);
                    for &(cell, index) in &cells {
                        for (place, unknown) in words.places(cell, 1).zip(&unknowns[index..]) {
                            context.set_taint(place..place + 1, unknown.map(|it| it.1));
                        }
                    }
                }
                blocks.push((context.worker.grid.shared_place(rank, 0), words));
            }
            operation.work = Some(Box::new(move |block, _| {
                for (shared, words) in blocks {
                    let elements = source.read(&block.shared[shared..]);
                    for &(cell, index) in &cells {
                        let bytes = elements[index..index + 4].iter();
                        let word = bytes.rfold(0, |high, it| high << 8 | it << below);
                        words.set(&mut block.shared, cell, word);
                    }
                }
            }));
            pipeline::issue(context, (lane, ranks.start), operation)?;
        }
        Ok(())
    });
    Ok(())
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

/// In each quarter, every lane but the last takes the words of the next. It gives what moves one word back.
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
