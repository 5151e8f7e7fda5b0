//! Gives registers their rows.
//!
//! Compilers make a new register for each value. Those that live within one basic block share rows,
//! which keeps a warp's registers small enough for the CPU's cache.

use foldhash::HashMap;
use ptxkit::analysis::Cfg;
use ptxkit::resolve::{RegisterRef, Resolved};
use ptxkit::syntax::Operand;

use super::Place;
use super::usage::Usage;
use crate::code::{Constant, OPEN_ARRAY};
use crate::lanes::{Register, Shape, Slot, truncate};

const CARRY: Slot = Slot(OPEN_ARRAY.0 + 1);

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
    /// For each statement, the first of the rows that are free again once it is translated.
    first_expiring: Vec<u32>,
    /// Each with the next of its statement. An index out of range ends such a list.
    expiring: Vec<(Register, u32)>,
    temporaries: Vec<Register>,
}

impl Registers {
    pub fn new(cfg: &Cfg<'_>, usage: Vec<Usage>) -> Self {
        let (mut rows, mut unset) = (CARRY.0 + 1, Vec::new());
        let home = |(register, usage): (RegisterRef<'_>, &Usage)| {
            let (slot, bits) = (Slot(rows), usage.bits.into());
            if usage.may_be_unset {
                for half in Place::Register(Register { slot, bits }).halves() {
                    if let Place::Register(half) = half {
                        unset.push((half, register.to_string().into()));
                    }
                }
            }
            rows += if usage.is_lasting { Shape::of(bits).rows() } else { 0 };
            slot
        };
        let homes: Vec<_> = cfg.function().registers().zip(&usage).map(home).collect();
        let statements = cfg.function().statements().len();
        // Growing the table in steps would cost more than all its lookups.
        let constants = (statements / 4).min(112);
        Self {
            places: vec![None; usage.len()],
            expiring: Vec::with_capacity(usage.len()),
            usage,
            homes,
            lasting_rows: rows,
            unset,
            rows,
            constants: Vec::with_capacity(constants),
            constant_slots: HashMap::with_capacity_and_hasher(constants, Default::default()),
            free: Default::default(),
            first_expiring: vec![u32::MAX; statements],
            temporaries: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn place(&mut self, register: RegisterRef<'_>) -> Place {
        let id = register.id();
        match self.places[id] {
            Some(place) => place,
            None => Place::Register(self.first_place(id)),
        }
    }

    fn first_place(&mut self, id: usize) -> Register {
        let usage = self.usage[id];
        let mut placed = Register { slot: self.homes[id], bits: usage.bits.into() };
        if !usage.is_lasting {
            placed = self.take(placed.bits);
            let first = &mut self.first_expiring[usage.last as usize];
            self.expiring.push((placed, std::mem::replace(first, self.expiring.len() as u32)));
        }
        self.places[id] = Some(Place::Register(placed));
        placed
    }

    /// Lets a constant stand for a register, if this is its only write and nothing has read it yet.
    pub fn make_constant(&mut self, register: RegisterRef<'_>, constant: Constant) -> bool {
        let id = register.id();
        let bits = u32::from(self.usage[id].bits);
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
        while let Some(register) = self.temporaries.pop() {
            self.free[register.shape() as usize].push(register.slot);
        }
        let mut next = statement.map_or(u32::MAX, |statement| self.first_expiring[statement]);
        while let Some(&(register, after)) = self.expiring.get(next as usize) {
            self.free[register.shape() as usize].push(register.slot);
            next = after;
        }
    }

    fn take(&mut self, bits: u32) -> Register {
        match self.free[Shape::of(bits) as usize].pop() {
            Some(slot) => Register { slot, bits },
            None => self.new_rows(bits),
        }
    }

    pub fn new_rows(&mut self, bits: u32) -> Register {
        let slot = Slot(self.rows);
        self.rows += Shape::of(bits).rows();
        Register { slot, bits }
    }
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
