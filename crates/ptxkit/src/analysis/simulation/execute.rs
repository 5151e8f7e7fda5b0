//! What an instruction does to the registers.

use ptxkit_isa::{Modifier, ModifierName, Space};

use super::numbers::Number;
use super::program::{Argument, Behaviour, Source, Step};
use super::schedule::{Group, Machine, Next};
use super::value::{Form, Pointer, Uninitialized};
use super::{Cta, Event, Taint, Threads, Value, uninitialized};
use crate::isa::{Computation, Operation, Role, mask};
use crate::modifier::BoolOp;

const ZERO: Number = Number::Same(0);

impl<'a> Machine<'_, '_, 'a> {
    /// `threads` are those of the group whose guard holds.
    #[inline]
    pub fn execute(
        &mut self,
        step: &Step<'a>,
        group: &mut Group,
        threads: Threads,
        is_bounded: bool,
    ) -> Next {
        if self.setting.wants_every_step {
            self.tell(step, threads, &Event::Step);
        }
        let control = if is_bounded { Taint::CONTROL } else { Taint::default() };
        match step.behaviour {
            Behaviour::Computes(computation) => self.compute(step, computation, threads, control),
            Behaviour::Pure => self.opaque(step, threads),
            Behaviour::Calls => return self.call(step, group, threads),
            _ => match step.bound.operation {
                Some(Operation::ToGeneric | Operation::FromGeneric | Operation::TestSpace) => {
                    self.convert_address(step, threads)
                }
                _ => {
                    self.tell(step, threads, &Event::Effect);
                    self.access_memory(step, threads, is_bounded);
                    return self.synchronise(step, group, threads);
                }
            },
        }
        Next::GoOn
    }

    /// For a step whose guard is unknown.
    pub fn maybe_execute(&mut self, step: &Step<'a>, threads: Threads, condition: Taint) {
        let mut operations = step.bound.operations;
        if let Behaviour::Calls = step.behaviour {
            operations |= (self.setting.callees)().of(step.instruction).operations;
            self.excused = self.cta.sets.or(self.excused, threads);
        }
        if self
            .cta
            .program
            .arguments(step)
            .iter()
            .any(|it| matches!(it.source, Source::Variable(_)))
        {
            self.has_result = self.cta.sets.or(self.has_result, threads);
        }
        self.write_all(step, Value::unknown(condition | Taint::VARYING), threads);
        if !matches!(step.behaviour, Behaviour::Computes(_) | Behaviour::Pure) {
            self.has_unknown_guard = true;
            self.unseen(step, threads, operations);
        }
    }

    #[inline(always)]
    pub fn write_register(&mut self, register: u32, value: Value, threads: Threads) {
        if threads == self.cta.live {
            self.cta.registers[register as usize] = value;
        } else {
            self.write_part(register, value, threads);
        }
    }

    pub fn forget(&mut self, register: u32, threads: Threads) {
        self.write_register(register, Value::unknown(Taint::VARYING), threads);
    }

    /// The other threads keep what they hold.
    fn write_part(&mut self, register: u32, mut value: Value, threads: Threads) {
        let (sets, held) = (&mut self.cta.sets, &mut self.cta.registers[register as usize]);
        let others = sets.without(self.cta.live, threads);
        if !others.is_empty() {
            let (known, kept) = (sets.and(value.known, threads), sets.and(held.known, others));
            if !kept.is_empty() {
                value.number = if known.is_empty() {
                    held.number
                } else {
                    self.cta.numbers.blend(threads, value.number, held.number)
                };
                value.taint = value.taint | held.taint | Taint::VARYING;
            }
            let (uninitialized, still_uninitialized) = (
                sets.and(value.uninitialized.threads, threads),
                sets.and(held.uninitialized.threads, others),
            );
            let is_alike = (value.pointer.form, value.pointer.variable)
                == (held.pointer.form, held.pointer.variable);
            value.pointer.is_exact &= held.pointer.is_exact || still_uninitialized == others;
            if !is_alike && still_uninitialized != others {
                value.pointer = Pointer::default();
            }
            value.known = sets.or(known, kept);
            value.uninitialized = if uninitialized.is_empty() {
                Uninitialized { threads: still_uninitialized, ..held.uninitialized }
            } else {
                Uninitialized {
                    threads: sets.or(uninitialized, still_uninitialized),
                    ..value.uninitialized
                }
            };
        }
        *held = value;
    }

    #[inline(always)]
    pub fn write(&mut self, argument: Argument, value: Value, threads: Threads) {
        match argument.source {
            Source::Register(register) if argument.is_opaque => self.forget(register, threads),
            Source::Register(register) => self.write_register(register, value, threads),
            _ => {}
        }
    }

    #[inline(always)]
    pub fn write_all(&mut self, step: &Step<'a>, value: Value, threads: Threads) {
        for index in 0..self.cta.program.arguments(step).len() {
            let argument = self.cta.program.arguments(step)[index];
            if argument.role != Role::Read {
                self.write(argument, value, threads);
            }
        }
    }

    /// Its results are unknown, and uninitialized if an operand is.
    #[inline]
    fn opaque(&mut self, step: &Step<'a>, threads: Threads) {
        let (mut result, arguments) = (Value::UNKNOWN, self.cta.program.arguments(step));
        let mut suspect = None;
        for argument in arguments.iter().filter(|it| it.role != Role::Write) {
            match argument.source {
                Source::Register(register) => {
                    let held = &self.cta.registers[register as usize];
                    result.taint = result.taint | held.taint;
                    if !held.uninitialized.threads.is_empty()
                        && !self.cta.sets.and(held.uninitialized.threads, threads).is_empty()
                    {
                        suspect = Some(*argument);
                    }
                }
                Source::Special(..) => result.taint = result.taint | Taint::VARYING,
                _ => {}
            }
        }
        if let Some(argument) = suspect.filter(|_| uninitialized::spreads_through(step)) {
            let uninitialized = self.cta.read(step, argument).uninitialized;
            result.uninitialized = if uninitialized.bits as u16 == u16::MAX {
                Uninitialized { bits: u64::MAX, ..uninitialized }
            } else {
                result.uninitialized
            };
        }
        self.write_all(step, result, threads);
    }

    #[inline]
    fn compute(
        &mut self,
        step: &Step<'a>,
        computation: Computation,
        threads: Threads,
        control: Taint,
    ) {
        let (arguments, count) = (self.cta.program.arguments(step), step.bound.operands.len());
        if arguments.len() != count {
            return if computation.operation == Operation::Move {
                self.move_vector(step, computation, threads)
            } else {
                self.opaque(step, threads)
            };
        }
        let (first, results) = (arguments[0], step.bound.written.count_ones() as usize);
        let second = (results > 1).then(|| arguments[1]);
        if second.is_none()
            && let Some((number, known, taint)) = self.plain_result(step, computation)
        {
            return self.write(
                first,
                Value { known, ..Value::of(number, taint | control) },
                threads,
            );
        }
        let mut operands = [Value::constant(0); 4];
        for (index, operand) in (results..count).zip(&mut operands) {
            *operand = self.cta.read(step, self.cta.program.arguments(step)[index]);
        }
        let mut result = self.apply(computation, &operands, count - results, threads);
        result.taint = result.taint | control;
        if computation.operation != Operation::Compare {
            return self.write(first, result, threads);
        }
        self.note_tested_input(computation, &operands);
        let operation =
            step.bound.word(ModifierName::BoolOp).and_then(BoolOp::from_word).map(|it| match it {
                BoolOp::And => Operation::And,
                BoolOp::Or => Operation::Or,
                _ => Operation::Xor,
            });
        let opposite = second.map(|it| {
            (
                it,
                Value {
                    number: self
                        .cta
                        .numbers
                        .compute(Computation::new(Operation::Not, 1), [result.number; 4]),
                    ..result
                },
            )
        });
        for (argument, value) in [(first, result)].into_iter().chain(opposite) {
            let pair = [value, operands[2], Value::constant(0), Value::constant(0)];
            let value = operation
                .map_or(value, |it| self.apply(Computation::new(it, 1), &pair, 2, threads));
            self.write(argument, value, threads);
        }
    }

    /// The number, the threads that know it, and the taint. Most arithmetic needs no more, as its operands are
    /// set and are no addresses, and no one of them decides it.
    #[inline(always)]
    fn plain_result(
        &mut self,
        step: &Step<'a>,
        computation: Computation,
    ) -> Option<(Number, Threads, Taint)> {
        let Cta { program, registers, sets, .. } = &mut self.cta;
        let sources = &program.arguments(step)[1..];
        let (mut numbers, mut known, mut taint) = ([ZERO; 4], Threads::ALL, Taint::default());
        let (mut has_absorbing, mut is_known) = (false, true);
        for (argument, number) in sources.iter().zip(&mut numbers) {
            is_known = true;
            *number = match argument.source {
                _ if argument.is_opaque | argument.is_inverted | (argument.offset != 0) => {
                    return None;
                }
                Source::Constant(constant) => Number::Same(constant),
                Source::Register(register) => {
                    let held = &registers[register as usize];
                    if held.pointer.form != Form::None || !held.uninitialized.threads.is_empty() {
                        return None;
                    }
                    (known, taint) = (sets.and(known, held.known), taint | held.taint);
                    is_known = !held.known.is_empty();
                    held.number
                }
                _ => return None,
            };
            has_absorbing |= is_known && absorbs(computation, *number);
        }
        let number = match computation.operation {
            // The predicate comes last.
            Operation::Select if is_known => return None,
            Operation::Compare
                if sources.len() > 2 || numbers[0] == Number::Same(self.cta.input) =>
            {
                return None;
            }
            _ if has_absorbing => return None,
            Operation::Move => numbers[0],
            _ if known.is_empty() => ZERO,
            _ => self.cta.numbers.compute(computation, numbers),
        };
        Some((number, known, taint))
    }

    fn note_tested_input(&mut self, computation: Computation, [a, b, ..]: &[Value; 4]) {
        let is_equality = matches!(computation.detail, 0b010 | 0b101);
        if is_equality
            && a.taint.has(Taint::INPUT)
            && a.same() == Some(self.cta.input)
            && b.taint == Taint::default()
        {
            self.tested_inputs.extend(b.same());
        }
    }

    #[inline]
    fn apply(
        &mut self,
        computation: Computation,
        operands: &[Value; 4],
        count: usize,
        threads: Threads,
    ) -> Value {
        let used =
            &operands[..if computation.operation == Operation::Compare { 2 } else { count.min(4) }];
        match computation.operation {
            Operation::Move => return operands[0],
            Operation::Select if let Some(chosen) = self.select(operands, threads) => {
                return chosen;
            }
            Operation::And | Operation::Or
                if let Some(&deciding) =
                    used.iter().find(|it| self.decides(computation, it, threads)) =>
            {
                return deciding;
            }
            _ => {}
        }
        let (mut result, mut is_plain) = (Value::constant(0), true);
        for operand in used {
            (result.known, result.taint) =
                (self.cta.sets.and(result.known, operand.known), result.taint | operand.taint);
            is_plain &=
                operand.pointer.form == Form::None && operand.uninitialized.threads.is_empty();
        }
        if !result.known.is_empty() {
            let numbers = std::array::from_fn(|index| used.get(index).map_or(ZERO, |it| it.number));
            result.number = self.cta.numbers.compute(computation, numbers);
        }
        if !is_plain {
            result.pointer = pointer(computation, used);
            result.uninitialized =
                uninitialized::of_result(computation, used, threads, &mut self.cta.sets);
        }
        result
    }

    #[inline]
    fn decides(&mut self, computation: Computation, operand: &Value, threads: Threads) -> bool {
        !operand.known.is_empty()
            && absorbs(computation, operand.number)
            && self.cta.sets.covers(operand.known, threads)
    }

    /// `None` if the predicate is unknown.
    fn select(&mut self, [a, b, predicate, _]: &[Value; 4], threads: Threads) -> Option<Value> {
        let is_simple = [a, b].iter().all(|it| {
            it.pointer.form == Form::None
                && it.uninitialized.threads.is_empty()
                && it.known == a.known
        });
        let is_lazy = is_simple && predicate.same().is_none();
        let chosen = if is_lazy { None } else { self.cta.holding(predicate, threads) }?;
        let (sets, others) = (&mut self.cta.sets, threads);
        let others = sets.without(others, chosen);
        let mut result = match (chosen, others) {
            (_, Threads::NONE) => *a,
            (Threads::NONE, _) => *b,
            _ => {
                let mut blend = |a, b| {
                    let (a, b) = (sets.and(a, chosen), sets.and(b, others));
                    sets.or(a, b)
                };
                let uninitialized = Uninitialized {
                    threads: blend(a.uninitialized.threads, b.uninitialized.threads),
                    ..if a.uninitialized.threads.is_empty() {
                        b.uninitialized
                    } else {
                        a.uninitialized
                    }
                };
                let is_alike = (a.pointer.form, a.pointer.variable, a.pointer.is_exact)
                    == (b.pointer.form, b.pointer.variable, b.pointer.is_exact);
                let (known, number) =
                    (blend(a.known, b.known), self.cta.numbers.blend(chosen, a.number, b.number));
                Value {
                    number,
                    known,
                    taint: a.taint | b.taint,
                    pointer: if is_alike { a.pointer } else { Pointer::default() },
                    uninitialized,
                }
            }
        };
        result.taint = result.taint | predicate.taint;
        self.cta.has_used_input |= predicate.taint.has(Taint::INPUT) && !is_simple;
        Some(result)
    }

    /// Packs, unpacks or copies the elements in braces.
    fn move_vector(&mut self, step: &Step<'a>, computation: Computation, threads: Threads) {
        const MAX_ELEMENTS: usize = 8;
        let arguments = self.cta.program.arguments(step);
        let results = arguments.iter().take_while(|it| it.position == 0).count();
        let parts = results.max(arguments.len() - results);
        if results.min(arguments.len() - results) != 1
            || parts > MAX_ELEMENTS
            || step.bound.word(ModifierName::Vec).is_some()
        {
            return self.write_all(step, Value::unknown(Taint::VARYING), threads);
        }
        let width = u64::from(computation.bits) / parts as u64;
        let (mut whole, length) = (Value::constant(0), Value::constant(width));
        if results > 1 {
            whole = self.cta.read(step, arguments[results]);
        }
        for part in 0..parts {
            let (argument, position) = (
                self.cta.program.arguments(step)[part + usize::from(results == 1)],
                Value::constant(part as u64 * width),
            );
            if results > 1 {
                let element = self.apply(
                    Computation::new(Operation::ExtractBits, computation.bits),
                    &[whole, position, length, length],
                    3,
                    threads,
                );
                self.write(argument, element, threads);
            } else {
                let element = self.cta.read(step, argument);
                whole = self.apply(
                    Computation::new(Operation::InsertBits, computation.bits),
                    &[element, whole, position, length],
                    4,
                    threads,
                );
            }
        }
        if results == 1 {
            self.write(self.cta.program.arguments(step)[0], whole, threads);
        }
    }

    fn convert_address(&mut self, step: &Step<'a>, threads: Threads) {
        let (Some(result), Some(mut value)) =
            (self.cta.program.argument(step, Some(0)), self.cta.operand(step, Some(1)))
        else {
            return;
        };
        let space =
            step.bound.word(ModifierName::Space).and_then(Space::from_word).map(Space::base);
        let own = value.pointer.is_address().then(|| self.cta.variable(value.pointer).space);
        // A function's parameter whose address is taken lies in local memory, and a kernel's in a constant bank.
        let (is_own, is_odd) =
            (own == space, own == Some(Space::Param) || space == Some(Space::Param));
        let form = match (step.bound.operation, value.pointer.form) {
            (Some(Operation::TestSpace), Form::Generic) if !is_odd => {
                return self.write(result, Value::constant(is_own.into()), threads);
            }
            (Some(Operation::TestSpace), _) => {
                return self.write(result, Value::unknown(value.taint), threads);
            }
            (_, Form::None | Form::Encoded | Form::Misconverted) => {
                return self.write(result, value, threads);
            }
            _ if is_odd => Form::Encoded,
            (Some(Operation::ToGeneric), Form::InSpace) if is_own => Form::Generic,
            (Some(Operation::FromGeneric), Form::Generic) if is_own => Form::InSpace,
            // A global address is its own generic address.
            (_, form) if is_own && own == Some(Space::Global) => form,
            _ => Form::Misconverted,
        };
        value.pointer = Pointer { form, origin: step.statement(), ..value.pointer };
        self.write(result, value, threads);
    }

    fn call(&mut self, step: &Step<'a>, group: &mut Group, threads: Threads) -> Next {
        let callee = (self.setting.callees)().of(step.instruction);
        for argument in self.cta.program.arguments(step).iter().filter(|it| it.role != Role::Read) {
            if let Source::Variable(result) = argument.source {
                self.returned.insert(result, callee.stored_bytes);
            }
        }
        self.write_all(step, Value::unknown(Taint::VARYING), threads);
        if callee.may_end {
            self.excused = self.cta.sets.or(self.excused, threads);
        }
        if callee.always_waits {
            self.tell(step, threads, &Event::Unseen(callee.operations));
            return self.wait_in_callee(step, group, threads);
        }
        self.unseen(step, threads, callee.operations);
        Next::GoOn
    }
}

/// Whether it is all zeros for an `and`, or all ones for an `or`.
#[inline(always)]
fn absorbs(computation: Computation, operand: Number) -> bool {
    match (computation.operation, operand) {
        (Operation::And, Number::Same(bits)) => bits & mask(computation.bits) == 0,
        (Operation::Or, Number::Same(bits)) => !bits & mask(computation.bits) == 0,
        _ => false,
    }
}

/// What becomes of the address among the operands.
fn pointer(computation: Computation, operands: &[Value]) -> Pointer {
    use Operation::*;
    let mut addresses = operands.iter().enumerate().filter(|(_, it)| it.pointer.is_address());
    let encoded = || {
        operands.iter().map(|it| it.pointer).find(|it| it.form == Form::Encoded).unwrap_or_default()
    };
    let (index, pointer) = match (addresses.next(), addresses.next()) {
        _ if computation.result_bits < 32 => return Pointer::default(),
        (None, _) => return encoded(),
        (Some((index, only)), None) => (index, only.pointer),
        _ => return Pointer::default(),
    };
    let other = operands.get(1 - index.min(1));
    match (computation.operation, index) {
        (Add | Convert, _) | (Subtract, 0) | (MultiplyAddLow | MultiplyAddWide, 2) => {
            Pointer { is_exact: pointer.is_exact && encoded().form == Form::None, ..pointer }
        }
        (And, _) if other.and_then(Value::same).is_some_and(Pointer::survives) => {
            Pointer { is_exact: false, ..pointer }
        }
        (Or | Xor, _) if other.and_then(Value::same).is_none_or(|it| it < 1 << 16) => {
            Pointer { is_exact: false, ..pointer }
        }
        _ => Pointer { form: Form::Encoded, is_exact: false, ..pointer },
    }
}
