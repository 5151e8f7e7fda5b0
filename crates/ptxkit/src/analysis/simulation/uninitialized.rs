//! How bits that were never written spread. Where an instruction might drop them, they count as dropped.

use ptxkit_isa::Space;
use ptxkit_isa::table::Class;

use super::program::Step;
use super::schedule::Machine;
use super::threads::ThreadSets;
use super::value::{Cause, Uninitialized};
use super::{Event, Sink, Threads, Value};
use crate::analysis::Storage;
use crate::isa::{Computation, Operation, mask};
use crate::syntax::{Register, SymbolKind};

/// Whether every bit of its results depends on all of each operand, as in floating-point arithmetic.
pub(super) fn spreads_through(step: &Step<'_>) -> bool {
    let is_packed = step.bound.ty().is_some_and(|ty| ty.as_str().contains('x'));
    match step.bound.spelling.family_info().class {
        Class::Arithmetic => !is_packed,
        Class::Compare => step.bound.operands.len() == 3 && !is_packed,
        Class::Convert => step.bound.operands.len() == 2 && !step.bound.text().contains('x'),
        _ => false,
    }
}

pub(super) fn of_result(
    computation: Computation,
    operands: &[Value],
    threads: Threads,
    sets: &mut ThreadSets,
) -> Uninitialized {
    use Operation::*;
    let mut suspects = operands
        .iter()
        .map(|it| Uninitialized {
            threads: sets.and(it.uninitialized.threads, threads),
            ..it.uninitialized
        })
        .enumerate();
    let Some((index, uninitialized)) = suspects.find(|(_, it)| !it.threads.is_empty()) else {
        return Uninitialized::default();
    };
    let constant = |at: usize| operands.get(at).and_then(Value::same);
    // Moves the uninitialized bits as the operation moves bits, if all that steers it is constant.
    let moved = |data: usize| {
        let mut masks = [0; 4];
        for (at, operand) in operands.iter().enumerate() {
            masks[at] = if at >= data {
                operand.same()?
            } else if at == index {
                uninitialized.bits
            } else {
                0
            };
        }
        (index < data).then(|| computation.apply(masks))
    };
    let bits = match computation.operation {
        And => constant(1 - index).map_or(0, |other| uninitialized.bits & other),
        Or => constant(1 - index).map_or(0, |other| uninitialized.bits & !other),
        Xor | Not => uninitialized.bits,
        Convert | ShiftLeft | ShiftRight | ExtractBits => moved(1).unwrap_or(0),
        InsertBits | PermuteBytes => moved(2).unwrap_or(0),
        LookupBits => 0,
        Select => {
            if index == 2 {
                u64::MAX
            } else {
                0
            }
        }
        MultiplyLow | MultiplyWide | MultiplyHigh | MultiplyAddLow | MultiplyAddWide
            if index < 2 && constant(1 - index) == Some(0) =>
        {
            0
        }
        // A carry spoils only the bits above.
        Add | Subtract | MultiplyLow | MultiplyAddLow => {
            u64::MAX.unbounded_shl((uninitialized.bits & mask(computation.bits)).trailing_zeros())
        }
        _ if uninitialized.bits & mask(computation.bits) == 0 => 0,
        _ => u64::MAX,
    };
    Some(bits & mask(computation.result_bits))
        .filter(|&bits| bits != 0)
        .map_or_else(Uninitialized::default, |bits| Uninitialized { bits, ..uninitialized })
}

impl<'a> Machine<'_, '_, 'a> {
    /// Tells of a value whose low `bits` matter at `sink`, if any of them is uninitialized.
    #[inline]
    pub fn check_uninitialized(
        &mut self,
        step: &Step<'a>,
        value: &Value,
        threads: Threads,
        bits: u8,
        sink: Sink,
    ) {
        if !value.uninitialized.threads.is_empty() && value.uninitialized.bits & mask(bits) != 0 {
            let threads = self.cta.sets.and(value.uninitialized.threads, threads);
            let threads = self.cta.sets.without(threads, self.excused);
            if !threads.is_empty() {
                self.tell(step, threads, &Event::Uninitialized(sink, value.uninitialized.cause));
            }
        }
    }

    pub fn check_results(&mut self, step: &Step<'a>, threads: Threads) {
        let function = self.cta.program.cfg.function();
        if function.signature().results.is_empty()
            || !self.cta.sets.and(threads, self.excused).is_empty()
        {
            return;
        }
        let signature = function.signature();
        for symbol in function.symbols().take(signature.results.len() + signature.params.len()) {
            let SymbolKind::Result(result) = symbol.kind() else { continue };
            let id =
                self.cta.program.registers.id(Storage::Register(Register { symbol, index: None }));
            let value = id
                .and_then(|id| self.cta.registers.get(id))
                .copied()
                .unwrap_or(Value::UNINITIALIZED);
            match result.space {
                _ if result.count.is_some() || result.vec.is_some() => {}
                Space::Reg if value.uninitialized.cause != Cause::Unread => {
                    self.check_uninitialized(step, &value, threads, 1, Sink::Result)
                }
                Space::Reg
                    if self.cta.sets.and(value.uninitialized.threads, threads).is_empty() => {}
                Space::Param if self.cta.sets.covers(self.has_result, threads) => {}
                _ => self.tell(step, threads, &Event::NoResult),
            }
        }
    }
}
