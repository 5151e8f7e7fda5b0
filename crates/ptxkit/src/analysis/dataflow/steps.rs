//! What each block does to the set of live registers.

use ptxkit_isa::{Space, Version};

use super::access::is_one_lane;
use super::registers::Weight;
use super::sets::{Change, Changes};
use super::slots::Slots;
use crate::analysis::{Cfg, Storage};
use crate::isa::Effect;
use crate::syntax::{Function, Instruction, Register, Symbol, SymbolKind};

const NONE: u32 = u32::MAX;
const FIRST_WITHOUT_MODULE_REGISTERS: Version = Version::new(3, 0);

/// Going backwards, a storage begins or ceases to be live.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub slot: u32,
    pub is_live: bool,
    pub words: u8,
    pub predicates: u8,
}

pub(super) struct Steps<'a> {
    pub by_block: PerBlock<Step>,
    pub crossing: Crossing<'a>,
    /// The numbers of the `.reg` results, sorted.
    pub results: Vec<u32>,
    /// Those of the module's registers. Any call or return may hand them on, so they count as live throughout.
    pub shared: Vec<u32>,
}

/// Numbers for the storages that can be live where a block starts or ends. Most live within one block, and get none.
#[derive(Clone)]
pub(super) struct Crossing<'a> {
    /// Each with its slot.
    pub all: Vec<(Storage<'a>, usize)>,
    pub slots: Slots<'a, Slot>,
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    number: u32,
    /// The last block that wrote all of it.
    written_in: u32,
    words: u8,
    predicates: u8,
}

impl Slot {
    fn new(symbol: Option<Symbol<'_>>) -> Self {
        let Weight(count) = Weight::of_symbol(symbol);
        Self {
            number: NONE,
            written_in: NONE,
            words: count.words as u8,
            predicates: count.predicates as u8,
        }
    }

    fn step(self, slot: usize, is_live: bool) -> Step {
        Step { slot: slot as u32, is_live, words: self.words, predicates: self.predicates }
    }
}

/// One list for each block, in a single allocation.
pub(super) struct PerBlock<T> {
    items: Vec<T>,
    ends: Vec<usize>,
}

/// Going backwards, the whole writes end lives and then the reads begin them. A partial write is no step.
pub(super) fn steps_of(instruction: Instruction<'_>) -> impl Iterator<Item = (Storage<'_>, bool)> {
    let ended = instruction
        .defs()
        .filter(|def| !def.is_partial && !def.storage.is_of_module())
        .map(|def| (def.storage, false));
    ended.chain(instruction.uses().map(|storage| (storage, true)))
}

impl<'a> Steps<'a> {
    pub fn new(cfg: &Cfg<'a>) -> Self {
        let function = cfg.function();
        let mut crossing = Crossing { all: Vec::new(), slots: Slots::new(function, Slot::new) };
        let shared = crossing.add_shared(function);
        let has_shared = !shared.is_empty();
        let capacity = 4 * function.statements().len();
        let by_block = PerBlock::new(cfg.blocks().len(), capacity, |block, steps| {
            let start = steps.len();
            for instruction in cfg.blocks()[block].instructions() {
                // Plain loops, since those over `uses` and `defs` take a third longer.
                for (_, register) in instruction.read_registers() {
                    steps.push(crossing.read(Storage::Register(register), block));
                }
                if let Some(carry) = instruction.carry(Effect::ReadsCarry) {
                    steps.push(crossing.read(carry, block));
                }
                if instruction.may_not_write() {
                    continue;
                }
                for (name, register) in instruction.written_registers() {
                    if !(is_one_lane(name)
                        || (has_shared && Storage::Register(register).is_of_module()))
                    {
                        steps.push(crossing.write(Storage::Register(register), block));
                    }
                }
                if let Some(carry) = instruction.carry(Effect::WritesCarry) {
                    steps.push(crossing.write(carry, block));
                }
            }
            steps[start..].reverse();
        });
        let results = crossing.add_results(function);
        Self { by_block, crossing, results, shared }
    }
}

impl<'a> Crossing<'a> {
    /// Gives the registers of the module the first numbers, and returns those.
    fn add_shared(&mut self, function: Function<'a>) -> Vec<u32> {
        if function.module().version().is_none_or(|it| it < FIRST_WITHOUT_MODULE_REGISTERS) {
            let names = function
                .instructions()
                .flat_map(|it| it.defs().map(|def| def.storage).chain(it.uses()));
            names.filter(|it| it.is_of_module()).for_each(|storage| self.add(storage));
        }
        (0..self.all.len() as u32).collect()
    }

    /// Of a range such as `r<4>`, only the members that an instruction names count as results.
    fn add_results(&mut self, function: Function<'a>) -> Vec<u32> {
        if function.signature().results.iter().all(|result| result.space != Space::Reg) {
            return Vec::new();
        }
        let is_result = |storage: &Storage<'a>| {
            let kind = storage.register().map(|register| register.symbol().kind());
            matches!(kind, Some(SymbolKind::Result(result)) if result.space == Space::Reg)
        };
        let single = function.symbols().filter(|symbol| symbol.count().is_none());
        let single = single.map(|symbol| Storage::Register(Register { symbol, index: None }));
        let written = function.instructions().flat_map(Instruction::defs).map(|def| def.storage);
        single.chain(written).filter(is_result).for_each(|storage| self.add(storage));
        (0..self.all.len() as u32)
            .filter(|&number| is_result(&self.all[number as usize].0))
            .collect()
    }

    #[inline(always)]
    fn read(&mut self, storage: Storage<'a>, block: usize) -> Step {
        let slot = self.slots.slot(storage);
        let held = self.slots.values[slot];
        if (held.number == NONE) & (held.written_in != block as u32) {
            self.add(storage);
        }
        held.step(slot, true)
    }

    #[inline(always)]
    fn write(&mut self, storage: Storage<'a>, block: usize) -> Step {
        let slot = self.slots.slot(storage);
        self.slots.values[slot].written_in = block as u32;
        self.slots.values[slot].step(slot, false)
    }

    #[inline(always)]
    fn add(&mut self, storage: Storage<'a>) {
        let slot = self.slots.slot(storage);
        if self.slots.values[slot].number == NONE {
            self.slots.values[slot].number = self.all.len() as u32;
            self.all.push((storage, slot));
        }
    }

    pub fn number(&self, storage: Storage<'a>) -> Option<u32> {
        let number = self.slots.get(storage)?.number;
        (self.all.get(number as usize)?.0 == storage).then_some(number)
    }

    pub fn slot_count(&self) -> usize {
        self.slots.values.len()
    }

    /// Of a block's steps for one storage, the last decides.
    pub fn changes(&self, steps: &PerBlock<Step>) -> PerBlock<Change> {
        let mut changes = Changes::new(self.all.len());
        PerBlock::new(steps.ends.len(), 2 * steps.ends.len(), |block, list| {
            for step in steps.of(block) {
                let number = self.slots.values[step.slot as usize].number;
                if number != NONE {
                    changes.set(number, step.is_live);
                }
            }
            changes.drain_into(list);
        })
    }
}

impl<T> PerBlock<T> {
    fn new(blocks: usize, capacity: usize, mut fill: impl FnMut(usize, &mut Vec<T>)) -> Self {
        let mut items = Vec::with_capacity(capacity);
        let end = |block| {
            fill(block, &mut items);
            items.len()
        };
        Self { ends: (0..blocks).map(end).collect(), items }
    }

    pub fn of(&self, block: usize) -> &[T] {
        &self.items[block.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[block]]
    }
}
