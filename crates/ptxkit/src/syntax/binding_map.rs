//! A value for each way in which a module's instructions are spelt and bound.

use super::store::{Arena, Tag};
use super::{Function, Instruction, Module, Statement};
use crate::bind::{Binding, Bound};

/// Even a large module has only a few hundred bindings, so what depends on the form and the modifiers
/// alone is worked out once for each, and then costs an index for each instruction.
pub(crate) struct BindingMap<T>(Vec<Vec<T>>);

impl Module {
    /// `value` gets `None` for the instructions that match no form.
    pub(crate) fn map_bindings<'a, T>(
        &'a self,
        mut value: impl FnMut(Option<&'a Bound>) -> T,
    ) -> BindingMap<T> {
        self.map_mnemonics(|_, bound| value(bound))
    }

    /// The same, with the mnemonic as it is written.
    pub(crate) fn map_mnemonics<'a, T>(
        &'a self,
        mut value: impl FnMut(&'a str, Option<&'a Bound>) -> T,
    ) -> BindingMap<T> {
        let tables = self.tables.iter().map(|table| {
            let text = |binding: &Binding| &table.mnemonics[binding.mnemonic as usize].text;
            table
                .bindings
                .iter()
                .map(|binding| value(text(binding), binding.bound.as_ref()))
                .collect()
        });
        BindingMap(tables.collect())
    }
}

impl<T> BindingMap<T> {
    #[inline]
    pub fn get(&self, instruction: Instruction<'_>) -> &T {
        &self.0[instruction.0.place.arena.table as usize][instruction.0.stored().index()]
    }

    #[inline]
    pub fn get_mut(&mut self, instruction: Instruction<'_>) -> &mut T {
        &mut self.0[instruction.0.place.arena.table as usize][instruction.0.stored().index()]
    }

    /// The values that the instructions of a body index.
    #[inline]
    pub(crate) fn of_arena(&self, arena: &Arena) -> &[T] {
        self.0.get(arena.table as usize).map_or(&[], Vec::as_slice)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }

    /// Each instruction of a body, with its value.
    #[inline]
    pub fn in_body<'a>(
        &self,
        function: Function<'a>,
    ) -> impl Iterator<Item = (Instruction<'a>, &T)> {
        let place = function.body();
        let values = self.of_arena(place.arena);
        let statements = place.arena.statements.iter().enumerate();
        statements.filter(|(_, stored)| stored.tag() == Tag::Instruction).map(
            move |(index, stored)| {
                (Instruction(Statement { place, index }), &values[stored.index()])
            },
        )
    }
}

impl BindingMap<bool> {
    /// The instructions of a body whose value is true.
    pub fn selected_in<'a>(
        &self,
        function: Function<'a>,
    ) -> impl Iterator<Item = Instruction<'a>> + use<'a> {
        let place = function.body();
        // Without a branch, since which instruction is next cannot be predicted.
        let (mut found, mut count) = (vec![0_u32; place.arena.statements.len()], 0);
        for (instruction, &is_selected) in self.in_body(function) {
            found[count] = instruction.0.index as u32;
            count += usize::from(is_selected);
        }
        found.truncate(count);
        found.into_iter().map(move |index| Instruction(Statement { place, index: index as usize }))
    }
}
