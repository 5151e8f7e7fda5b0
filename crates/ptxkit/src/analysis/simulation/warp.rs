//! The instructions that the lanes of a warp run together, under a mask.

use ptxkit_isa::{Modifier, ModifierName, OperandName};

use super::numbers::Table;
use super::program::Step;
use super::schedule::Machine;
use super::sync::Wait;
use super::value::{Cause, Uninitialized};
use super::{Event, Shape, Taint, Threads, Value};
use crate::isa::{Effect, Operation};
use crate::modifier::ShflMode;

impl<'a> Machine<'_, '_, 'a> {
    /// The mask of each thread, if no input decides it.
    fn masks(&mut self, step: &Step<'a>, threads: Threads) -> Option<Table> {
        let mask = self.cta.operand(step, step.bound.position(OperandName::Membermask))?;
        self.cta
            .table(&mask, threads)
            .filter(|_| !mask.taint.has(Taint::INPUT) && self.cta.shape != Shape::Callee)
    }

    /// Returns what the threads must wait for, if the lanes that they name are not all here.
    pub fn warp_instruction(&mut self, step: &Step<'a>, threads: Threads) -> Option<Wait> {
        if !step.bound.effects().contains(&Effect::Convergent) {
            return None;
        }
        let Some(masks) = self.masks(step, threads) else {
            self.exchange(step, threads, false);
            return None;
        };
        let (sets, mut named, mut outside) = (&mut self.cta.sets, [0; 32], [0; 32]);
        for (warp, &lanes) in
            sets.lanes(threads).iter().enumerate().filter(|&(_, &lanes)| lanes != 0)
        {
            match masks {
                Table::Same(mask) => {
                    (named[warp], outside[warp]) = (mask as u32, lanes & !(mask as u32))
                }
                Table::Each(ref masks) => {
                    for lane in (0..32).filter(|lane| lanes >> lane & 1 == 1) {
                        named[warp] |= masks[32 * warp + lane] as u32;
                        outside[warp] |= 1 << lane & !(masks[32 * warp + lane] as u32);
                    }
                }
            }
        }
        let here = sets.lanes(threads).iter().zip(sets.lanes(self.cta.live));
        let is_complete = here.zip(named).all(|((&here, &live), named)| named & live & !here == 0);
        if outside != [0; 32] {
            let outside = sets.intern(outside);
            self.tell(step, outside, &Event::OutsideMask);
        } else if !is_complete {
            named.iter_mut().zip(sets.lanes(Threads::ALL)).for_each(|(named, all)| *named &= all);
            return Some(Wait::Warp(sets.intern(named)));
        }
        self.exchange(step, threads, outside == [0; 32]);
        None
    }

    /// Gives the results their values. `is_complete` says that all who take part are at this step.
    pub fn exchange(&mut self, step: &Step<'a>, threads: Threads, is_complete: bool) {
        self.tell(step, threads, &Event::SynchronisedInWarps);
        let mut results = [Value::unknown(Taint::VARYING); 2];
        match step.bound.operation {
            Some(Operation::Shuffle) if is_complete => {
                results = self.shuffle(step, threads).unwrap_or(results)
            }
            Some(Operation::Elect) if is_complete => {
                let lanes = self.cta.sets.lanes(threads);
                let leaders = (0..self.cta.sets.count).map(|thread| {
                    (lanes[thread / 32].trailing_zeros() as usize == thread % 32).into()
                });
                results[1] = Value::of(self.cta.numbers.each(leaders), Taint::VARYING);
            }
            Some(Operation::Shuffle | Operation::WarpReduce | Operation::Elect) => {}
            _ => return,
        }
        for (position, result) in results
            .into_iter()
            .enumerate()
            .filter(|(position, _)| step.bound.written >> position & 1 == 1)
        {
            self.cta
                .program
                .argument(step, Some(position))
                .into_iter()
                .for_each(|argument| self.write(argument, result, threads));
        }
    }

    /// The value, and whether its lane was in range.
    fn shuffle(&mut self, step: &Step<'a>, threads: Threads) -> Option<[Value; 2]> {
        let [data, lane, bounds] = [OperandName::A, OperandName::B, OperandName::C]
            .map(|name| self.cta.operand(step, step.bound.position(name)));
        let (data, lane, bounds, masks) = (data?, lane?, bounds?, self.masks(step, threads)?);
        let is_full = matches!(masks, Table::Same(mask) if mask as u32 == u32::MAX);
        let taint = data.taint | lane.taint | bounds.taint | Taint::VARYING | Taint::BROADCAST;
        if is_full && !self.cta.sets.covers(data.known, threads) {
            return None;
        }
        let (lanes, all_bounds) =
            (self.cta.table(&lane, threads)?, self.cta.table(&bounds, threads)?);
        let mode = ShflMode::from_word(step.bound.word(ModifierName::Mode)?)?;
        let sources: Vec<_> = (0..self.cta.sets.count)
            .map(|it| source(mode, it, lanes.of(it) as usize, all_bounds.of(it) as usize))
            .collect();
        let from = |thread: usize| sources[thread].unwrap_or(thread);
        let (count, sets) = (self.cta.sets.count, &mut self.cta.sets);
        let (held, spoilt) =
            (sets.members(data.known).collect::<Vec<_>>(), data.uninitialized.threads);
        let takes_part: Vec<bool> =
            (0..count).map(|it| from(it) < count && sets.has(threads, from(it))).collect();
        let known = sets.of(|it| takes_part[it] && held.binary_search(&from(it)).is_ok());
        let inherits: Vec<bool> =
            (0..count).map(|it| takes_part[it] && sets.has(spoilt, from(it))).collect();
        let (outside, inherited) =
            (sets.of(|it| masks.of(it) >> (from(it) % 32) & 1 == 0), sets.of(|it| inherits[it]));
        let outside =
            if lane.taint.has(Taint::INPUT) { Threads::NONE } else { sets.and(outside, threads) };
        let uninitialized = match data.uninitialized.cause {
            Cause::Shuffle { .. } if !inherited.is_empty() => {
                Uninitialized { threads: sets.or(outside, inherited), ..data.uninitialized }
            }
            _ => Uninitialized {
                threads: outside,
                bits: u64::MAX,
                cause: Cause::Shuffle { statement: step.statement() },
            },
        };
        let table = self.cta.numbers.table(data.number, &self.cta.sets);
        let number = self.cta.numbers.each((0..count).map(|it| table.of(from(it).min(count - 1))));
        let in_range = self.cta.numbers.each(sources.iter().map(|it| it.is_some().into()));
        Some([
            Value { number, known, taint, pointer: data.pointer, uninitialized },
            Value::of(in_range, taint),
        ])
    }
}

/// The thread that a shuffle reads; `None` if that is out of range, so that it keeps its own value.
fn source(mode: ShflMode, thread: usize, operand: usize, bounds: usize) -> Option<usize> {
    let (lane, operand, segment) = (thread % 32, operand % 32, (bounds >> 8) % 32);
    let (first, limit) = (lane & segment, (lane & segment) | ((bounds % 32) & !segment));
    let source = match mode {
        ShflMode::Up => {
            return lane
                .checked_sub(operand)
                .filter(|&it| it >= limit)
                .map(|it| thread - lane + it);
        }
        ShflMode::Down => lane + operand,
        ShflMode::Bfly => lane ^ operand,
        _ => first | operand & !segment,
    };
    (source <= limit).then_some(thread - lane + source)
}
