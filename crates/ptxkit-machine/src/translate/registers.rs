//! Gives registers their rows.
//!
//! Compilers make a new register for each value. Those that live within one basic block share rows,
//! which keeps a warp's registers small enough for the CPU's cache.

use foldhash::{HashMap, HashSet};
use ptxkit::analysis::{Cfg, Liveness};
use ptxkit::isa::{Operation, Role};
use ptxkit::resolve::{RegisterRef, Resolved};
use ptxkit::syntax::{Operand, SymbolKind};

use super::Place;
use crate::code::{Constant, OPEN_ARRAY};
use crate::lanes::{Register, Shape, Slot, truncate};

const CARRY: Slot = Slot(OPEN_ARRAY.0 + 1);

/// What a function does with one of its registers.
#[derive(Clone, Copy, Default)]
struct Usage {
    is_seen: bool,
    is_read: bool,
    /// Whether a value can reach it from outside its block.
    is_lasting: bool,
    writes: u32,
    block: usize,
    /// The statement that names it last.
    last: usize,
}

pub struct Registers {
    usage: Vec<Usage>,
    places: Vec<Option<Place>>,
    /// The rows of the lasting ones.
    homes: Vec<Slot>,
    pub lasting_rows: u32,
    /// See [`Code::unset`](crate::code::Code::unset).
    pub unset: Vec<(Register, Box<str>)>,
    pub rows: u32,
    pub constants: Vec<(Register, Constant)>,
    constant_slots: HashMap<(Constant, u32), Slot>,
    /// By shape. Lanes that stand in different blocks share rows, so a row keeps its shape.
    free: [Vec<Slot>; 4],
    /// The rows that are free again once a statement is translated.
    expiring: HashMap<usize, Vec<Register>>,
    temporaries: Vec<Register>,
}

impl Registers {
    pub fn new(cfg: &Cfg<'_>) -> Self {
        let mut usage = usage(cfg);
        let mut rows = CARRY.0 + 1;
        let (liveness, mut unset) = (Liveness::new(cfg), Vec::new());
        let live: HashSet<_> = liveness.live_in(0).filter_map(|it| it.register()).collect();
        let mut home = |(register, usage): (RegisterRef<'_>, &mut Usage)| {
            if !matches!(register.register().symbol().kind(), SymbolKind::Variable(_)) {
                // A call writes a parameter, and reads a result.
                *usage = Usage { is_read: true, is_lasting: true, writes: u32::MAX, ..*usage };
            }
            let (slot, is_param) =
                (Slot(rows), matches!(register.register().symbol().kind(), SymbolKind::Param(_)));
            if usage.is_lasting && !is_param && live.contains(&register.register()) {
                // Its one write, if it has one, does not make it a constant.
                usage.writes = u32::MAX;
                let halves =
                    Place::Register(Register { slot, bits: register.ty().bits() }).halves();
                let halves = halves
                    .into_iter()
                    .filter_map(|it| if let Place::Register(it) = it { Some(it) } else { None });
                unset.extend(halves.map(|half| (half, register.to_string().into())));
            }
            rows += if usage.is_lasting { Shape::of(register.ty().bits()).rows() } else { 0 };
            slot
        };
        let homes: Vec<_> = cfg.function().registers().zip(&mut usage).map(&mut home).collect();
        Self {
            places: vec![None; usage.len()],
            usage,
            homes,
            lasting_rows: rows,
            unset,
            rows,
            constants: Vec::new(),
            constant_slots: HashMap::default(),
            free: Default::default(),
            expiring: HashMap::default(),
            temporaries: Vec::new(),
        }
    }

    pub fn place(&mut self, register: RegisterRef<'_>) -> Place {
        let (id, bits) = (register.id(), register.ty().bits());
        if let Some(place) = self.places[id] {
            return place;
        }
        let usage = self.usage[id];
        let mut placed = Register { slot: self.homes[id], bits };
        if !usage.is_lasting {
            placed = self.take(bits);
            self.expiring.entry(usage.last).or_default().push(placed);
        }
        *self.places[id].insert(Place::Register(placed))
    }

    /// Lets a constant stand for a register, if this is its only write and nothing has read it yet.
    pub fn make_constant(&mut self, register: RegisterRef<'_>, constant: Constant) -> bool {
        let (id, bits) = (register.id(), register.ty().bits());
        let constant = match constant {
            Constant::Bits(value) if bits <= 64 => Constant::Bits(truncate(value, bits)),
            Constant::Shared(..) if (32..=64).contains(&bits) => constant,
            Constant::Argument { bytes, .. } if (bytes * 8..=64).contains(&bits) => constant,
            _ => return false,
        };
        let is_only_write = self.usage[id].writes == 1 && self.places[id].is_none();
        if is_only_write {
            self.places[id] = Some(Place::Constant(constant));
        }
        is_only_write
    }

    pub fn is_read(&self, register: RegisterRef<'_>) -> bool {
        self.usage[register.id()].is_read
    }

    pub fn carry(&self) -> Register {
        Register { slot: CARRY, bits: 1 }
    }

    pub fn temporary(&mut self, bits: u32) -> Register {
        let register = self.take(bits);
        self.temporaries.push(register);
        register
    }

    pub fn constant(&mut self, constant: Constant, bits: u32) -> Register {
        if let Some(&slot) = self.constant_slots.get(&(constant, bits)) {
            return Register { slot, bits };
        }
        let register = self.new_rows(bits);
        self.constant_slots.insert((constant, bits), register.slot);
        self.constants.push((register, constant));
        register
    }

    /// Frees the temporaries, and the registers that a statement was the last to name.
    pub fn end(&mut self, statement: Option<usize>) {
        let expired = statement.and_then(|statement| self.expiring.remove(&statement));
        for register in self.temporaries.drain(..).chain(expired.into_iter().flatten()) {
            self.free[register.shape() as usize].push(register.slot);
        }
    }

    fn take(&mut self, bits: u32) -> Register {
        match self.free[Shape::of(bits) as usize].pop() {
            Some(slot) => Register { slot, bits },
            None => self.new_rows(bits),
        }
    }

    fn new_rows(&mut self, bits: u32) -> Register {
        let slot = Slot(self.rows);
        self.rows += Shape::of(bits).rows();
        Register { slot, bits }
    }
}

fn usage(cfg: &Cfg<'_>) -> Vec<Usage> {
    let mut all = vec![Usage::default(); cfg.function().registers().len()];
    for (block, instructions) in cfg.blocks().iter().map(|it| it.instructions()).enumerate() {
        for instruction in instructions {
            let (statement, guard) = (instruction.statement().index(), instruction.guard());
            let runs_on = instruction.does(Operation::WgmmaStart);
            let mut note = |operand, role| {
                visit(operand, &mut |register| {
                    let usage = &mut all[register.id()];
                    let replaces = role == Role::Write && guard.is_none();
                    usage.is_lasting |=
                        if usage.is_seen { usage.block != block } else { !replaces };
                    // The checks follow the rows of an MMA that runs on, so no other register may get them.
                    usage.is_lasting |= runs_on && register.ty().bits() == 32;
                    usage.is_read |= role != Role::Write;
                    usage.writes += u32::from(role != Role::Read);
                    (usage.is_seen, usage.block, usage.last) = (true, block, statement);
                });
            };
            let operands = instruction.named_operands().map(|it| (it.operand, it.role));
            let operands = operands.chain(guard.map(|guard| (guard, Role::Read)));
            // An instruction reads before it writes.
            for is_write in [false, true] {
                let these = operands.clone().filter(|&(_, role)| (role == Role::Write) == is_write);
                these.for_each(|(operand, role)| note(operand, role));
            }
        }
    }
    all
}

pub fn visit<'a>(operand: Operand<'a>, each: &mut impl FnMut(RegisterRef<'a>)) {
    match operand.resolve() {
        Resolved::Register(register) => each(register),
        Resolved::Vector(elements) | Resolved::List(elements) => {
            elements.iter().for_each(|element| visit(element, each));
        }
        _ => operand.parts().for_each(|part| visit(part, each)),
    }
}
