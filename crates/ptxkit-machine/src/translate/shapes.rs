//! Gives an op its operands in the shapes that it works on.

use super::{Builder, Place};
use crate::code::Constant;
use crate::lanes::{Register, Shape, Slot, truncate};
use crate::undefined::Spread;
use crate::values::Format;

impl Builder<'_> {
    /// A register that holds a source, in whatever shape.
    #[inline]
    pub fn readable(&mut self, place: Place) -> Register {
        match place {
            Place::Register(register) => {
                self.reads.push(register);
                register
            }
            Place::Constant(constant) => self.constant(constant, 64),
            Place::Sink => self.registers.constant(Constant::Bits(0), 64),
        }
    }

    /// A made-up launch must know which ops read its arguments.
    #[inline]
    fn constant(&mut self, constant: Constant, bits: u32) -> Register {
        let register = self.registers.constant(constant, bits);
        if let Constant::Argument { .. } = constant {
            self.reads.push(register);
        }
        register
    }

    /// A register that takes a result, in whatever shape.
    #[inline]
    pub fn writable(&mut self, place: Place) -> Register {
        match place {
            Place::Register(register) => {
                self.writes.push(register);
                register
            }
            _ => self.registers.temporary(64),
        }
    }

    /// A slot that holds a source in the shape of so many bits, of which there are at most 64.
    pub fn input(&mut self, place: Place, bits: u32) -> Slot {
        let shape = Shape::of(bits);
        let whole = if shape == Shape::Predicate { 1 } else { shape.rows() * 32 };
        match place {
            Place::Register(register) if register.shape() == shape => self.readable(place).slot,
            Place::Register(register) => {
                let resized = self.registers.temporary(whole);
                // These are the results of the op that is being built, which has not run yet.
                let waiting = std::mem::take(&mut self.resizes);
                self.resize(resized, register.slot, Format::unsigned(register.bits.min(64)));
                self.resizes = waiting;
                self.readable(Place::Register(resized)).slot
            }
            Place::Constant(constant) => self.constant(constant, whole).slot,
            Place::Sink => self.input(Place::constant(0), bits),
        }
    }

    /// A slot for the next op to write a result to, with zeros above the bits of its format.
    pub fn output(&mut self, place: Place, format: Format) -> Slot {
        let Place::Register(register) = place else {
            return self.registers.temporary(format.bits).slot;
        };
        let only_gains_zeros = register.bits > format.bits && !format.is_signed;
        if register.bits == format.bits
            || only_gains_zeros && register.shape() == Shape::of(format.bits)
        {
            return self.writable(place).slot;
        }
        let result = self.temporary(format.bits);
        let result = self.writable(result).slot;
        self.resizes.push((register, result, format));
        result
    }

    pub(super) fn resize(&mut self, to: Register, from: Slot, format: Format) {
        let spread = std::mem::replace(&mut self.spread, Spread::Copy);
        let kept = truncate(u64::MAX, to.bits);
        let sign = if format.is_signed { 1 << (format.bits - 1) } else { 0 };
        let extend = move |value: u64| (value ^ sign).wrapping_sub(sign) & kept;
        match (Shape::of(format.bits), to.shape()) {
            (Shape::Narrow, Shape::Narrow) => {
                self.map_slots(to.slot, from, move |value: u32| extend(value.into()) as u32);
            }
            (Shape::Narrow, Shape::Wide) => {
                self.map_slots(to.slot, from, move |value: u32| extend(value.into()));
            }
            (Shape::Wide, Shape::Narrow) => {
                self.map_slots(to.slot, from, move |value: u64| (value & kept) as u32);
            }
            _ => {
                let from = Place::Register(Register { slot: from, bits: format.bits });
                let halves = Place::Register(to).halves();
                let count = if to.shape() == Shape::Pair { 2 } else { 1 };
                let operation = move |results: &mut [u64], sources: &[u64]| {
                    let value = extend(sources[0]);
                    results.fill(if format.is_signed { (value as i64 >> 63) as u64 } else { 0 });
                    results[0] = value;
                };
                self.each_of(&halves[..count], &[from], Box::new(operation));
            }
        }
        self.spread = spread;
    }
}
