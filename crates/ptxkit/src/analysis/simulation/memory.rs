//! Loads, stores and the other accesses to memory.

use ptxkit_isa::Space;

use super::numbers::Number;
use super::program::{Source, Step};
use super::schedule::Machine;
use super::value::{Cause, Uninitialized};
use super::{Access, Event, Sink, Taint, Threads, Value};
use crate::isa::{AccessForm, AccessSize, Memory, Operation, Role, mask};
use crate::syntax::SymbolKind;

impl<'a> Machine<'_, '_, 'a> {
    /// Tells of each access, and gives the results their values.
    pub fn access_memory(&mut self, step: &Step<'a>, threads: Threads, is_bounded_by_input: bool) {
        let mut result = Value::unknown(Taint::VARYING);
        for form in step.bound.accesses() {
            let Some(argument) = self.cta.program.argument(step, form.position) else { continue };
            let address = self.cta.read_base(step, argument);
            // A copy with a limit may read nothing, and then needs no address.
            if !form.is_limited {
                self.check_uninitialized(step, &address, threads, 32, Sink::Address);
            }
            let size = match form.size {
                // Only the widest vectors can have a `_` in a store.
                AccessSize::Fixed(size) => {
                    Some(size).filter(|&it| it < 32 || !AccessForm::has_holes(step.instruction))
                }
                AccessSize::Operand(position) => self
                    .cta
                    .operand(step, Some(position))
                    .filter(|it| !it.taint.has(Taint::INPUT))
                    .and_then(|it| it.same()),
                AccessSize::Unknown => None,
            };
            if size == Some(0) {
                continue;
            }
            let stored = form.writes.then(|| self.stored(step, form, &address, threads)).flatten();
            let is_direct = matches!(argument.source, Source::Variable(_));
            let access = Access {
                form,
                address,
                offset: argument.offset,
                size,
                is_direct,
                stored,
                is_bounded_by_input,
            };
            self.tell(step, threads, &Event::Access(&access));
            if step.bound.does(Operation::Load) {
                result = self.loaded(step, &access);
            }
        }
        if !step.bound.operations.has_any([
            Operation::Shuffle,
            Operation::WarpReduce,
            Operation::Elect,
        ]) {
            self.write_all(step, result, threads);
        }
    }

    /// Checks the data of a store or an atomic, and returns its first element.
    fn stored(
        &mut self,
        step: &Step<'a>,
        form: &AccessForm,
        address: &Value,
        threads: Threads,
    ) -> Option<Value> {
        let variable = address
            .pointer
            .is_address()
            .then(|| self.cta.program.variables[address.pointer.variable as usize]);
        let is_result =
            variable.is_some_and(|it| matches!(it.symbol.kind(), SymbolKind::Result(_)));
        if is_result || (variable.is_none() && form.memory != Memory::Space(Space::Global)) {
            self.has_result = self.cta.sets.or(self.has_result, threads);
        }
        let ty = step.bound.ty().filter(|_| step.bound.accesses().len() == 1)?;
        let (mut first, position) = (None, form.position? as u8 + 1);
        let is_whole_result =
            is_result && variable.is_some_and(|it| it.variable.dimensions.is_empty());
        for index in 0..self.cta.program.arguments(step).len() {
            let argument = self.cta.program.arguments(step)[index];
            if argument.position == position && argument.role == Role::Read {
                let value = self.cta.read(step, argument);
                first.get_or_insert(value);
                if form.memory == Memory::Space(Space::Global) {
                    self.check_uninitialized(
                        step,
                        &value,
                        threads,
                        ty.bits().min(64) as u8,
                        Sink::GlobalStore,
                    );
                } else if is_whole_result {
                    self.check_uninitialized(step, &value, threads, 8, Sink::Result);
                }
            }
        }
        first
    }

    fn loaded(&mut self, step: &Step<'a>, access: &Access<'_>) -> Value {
        let (address, size) = (access.address, access.size.unwrap_or(0));
        let is_private =
            matches!(access.form.memory, Memory::Generic | Memory::Space(Space::Local))
                || step.bound.spelling.family_info().class == crate::isa::Class::Matrix;
        let unknown = Value::unknown(if is_private || address.taint.has(Taint::VARYING) {
            Taint::VARYING
        } else {
            Taint::default()
        });
        let Some(number) = address.same().filter(|_| {
            address.pointer.is_address() && access.form.memory == Memory::Space(Space::Param)
        }) else {
            return unknown;
        };
        let ty =
            step.bound.ty().filter(|&ty| ptxkit_isa::TypeExt::is_integer(ty) && ty.bits() <= 64);
        if self.cta.program.variables[address.pointer.variable as usize].is_input() {
            // A narrow input is a flag, as a rule.
            let number = |bits: u32| if bits < 16 { self.cta.input.min(1) } else { self.cta.input };
            return ty
                .map_or(unknown, |ty| Value::of(Number::Same(number(ty.bits())), Taint::INPUT));
        }
        let offset = address.pointer.offset(number).wrapping_add(access.offset);
        let read = mask(size.min(64) as u8).unbounded_shl(offset.try_into().unwrap_or(u32::MAX));
        match self.returned.get(&address.pointer.variable) {
            Some(stored) if read != 0 && stored & read == 0 => Value {
                uninitialized: Uninitialized {
                    threads: Threads::ALL,
                    bits: u64::MAX,
                    cause: Cause::Result { statement: step.statement() },
                },
                ..unknown
            },
            _ => Value::unknown(Taint::VARYING),
        }
    }
}
