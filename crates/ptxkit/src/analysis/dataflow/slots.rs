//! A place in an array for each register of a function, found by arithmetic.

use ptxkit_isa::Space;

use crate::analysis::{Map, Storage};
use crate::syntax::{Function, Register, Symbol};

/// A value for each storage. The members of a range such as `%r<8>` lie side by side.
#[derive(Clone)]
pub(super) struct Slots<'a, T> {
    /// For each symbol of the body, its first slot and how many it has.
    ranges: Vec<(u32, u32)>,
    /// The slots of what has none there: a range can declare billions.
    others: Map<Storage<'a>, usize>,
    in_order: Vec<Storage<'a>>,
    pub values: Vec<T>,
    initial: fn(Option<Symbol<'a>>) -> T,
}

impl<'a, T: Copy> Slots<'a, T> {
    /// `initial` is given the declaration, which the carry flag lacks.
    pub fn new(function: Function<'a>, initial: fn(Option<Symbol<'a>>) -> T) -> Self {
        let (mut values, room) = (Vec::new(), function.span().range().len());
        let ranges = function.symbols().map(|symbol| {
            let Some(variable) = symbol.variable().filter(|it| it.space == Space::Reg) else {
                return (values.len() as u32, 0);
            };
            let (first, count) = (values.len(), variable.count.unwrap_or(1) as usize);
            values.resize(room.min(first + count), initial(Some(symbol)));
            (first as u32, (values.len() - first) as u32)
        });
        Self {
            ranges: ranges.collect(),
            others: Map::default(),
            in_order: Vec::new(),
            values,
            initial,
        }
    }

    #[inline(always)]
    fn in_range(&self, storage: Storage<'a>) -> Option<usize> {
        let register = storage.register()?;
        let &(first, count) = self.ranges.get(register.symbol().number_in_body()?)?;
        let index = register.index().unwrap_or(0);
        (index < count).then_some(first as usize + index as usize)
    }

    /// The index of its value.
    #[inline(always)]
    pub fn slot(&mut self, storage: Storage<'a>) -> usize {
        match self.in_range(storage) {
            Some(slot) => slot,
            None => self.other_slot(storage),
        }
    }

    #[cold]
    fn other_slot(&mut self, storage: Storage<'a>) -> usize {
        *self.others.entry(storage).or_insert_with(|| {
            self.values.push((self.initial)(storage.register().map(Register::symbol)));
            self.in_order.push(storage);
            self.values.len() - 1
        })
    }

    /// For a register of another function, it may be that of any storage.
    pub fn get(&self, storage: Storage<'a>) -> Option<T> {
        self.find(storage).map(|slot| self.values[slot])
    }

    pub fn find(&self, storage: Storage<'a>) -> Option<usize> {
        self.in_range(storage).or_else(|| self.others.get(&storage).copied())
    }

    /// What has this slot.
    pub fn storage(&self, function: Function<'a>, slot: usize) -> Option<Storage<'a>> {
        if let Some(other) = (slot + self.in_order.len()).checked_sub(self.values.len()) {
            return self.in_order.get(other).copied();
        }
        let number =
            self.ranges.partition_point(|&(first, count)| (first + count) as usize <= slot);
        let symbol = function.symbol_at(number)?;
        let index = symbol.variable()?.count.map(|_| slot as u32 - self.ranges[number].0);
        Some(Storage::Register(Register { symbol, index }))
    }
}
