//! From operands to places.

use ptxkit::modifier::Space;
use ptxkit::resolve::{Resolved, VariableRef};
use ptxkit::syntax::Operand;
use smallvec::SmallVec;

use super::scope::Home;
use super::{Builder, Place, Translated};
use crate::code::{Constant, FRAME_POINTER, OPEN_ARRAY, Refusal};
use crate::instructions::special;
use crate::lanes::{Register, Slot};

pub type Places = SmallVec<[Place; 4]>;

/// An address as a base and an offset.
#[derive(Debug, Clone, Copy)]
pub struct Pointer {
    pub base: Place,
    pub offset: i64,
    /// The state space that it is in, if it names a variable. A function's `.param` variables are local.
    pub space: Option<Space>,
}

impl<'a> Builder<'a> {
    /// The value of an immediate operand.
    pub fn immediate(&mut self, operand: Operand<'_>) -> Translated<u64> {
        self.source(operand)?.known().ok_or_else(|| Refusal(format!("`{operand}` is no constant")))
    }

    /// A register that holds a scalar that is read.
    pub fn source_register(&mut self, operand: Operand<'_>) -> Translated<Register> {
        let place = self.source(operand)?;
        Ok(self.readable(place))
    }

    /// A scalar that is read.
    pub fn source(&mut self, operand: Operand<'_>) -> Translated<Place> {
        match operand.resolve() {
            Resolved::Register(register) => Ok(self.registers.place(register)),
            Resolved::Constant { bits, .. } => Ok(Place::constant(bits)),
            _ => self.other_source(operand),
        }
    }

    /// The places of a result and of its sources. Each may stand alone in braces.
    pub fn scalars(
        &mut self,
        d: Operand<'_>,
        sources: &[Operand<'_>],
        places: &mut [Place],
    ) -> Translated<Place> {
        for (place, &source) in places.iter_mut().zip(sources) {
            *place = match source.resolve() {
                Resolved::Register(register) => self.registers.place(register),
                Resolved::Constant { bits, .. } => Place::constant(bits),
                _ => self.source(only(source))?,
            };
        }
        match d.resolve() {
            Resolved::Register(register) => Ok(self.registers.place(register)),
            _ => self.destination(only(d)),
        }
    }

    #[inline(never)]
    fn other_source(&mut self, operand: Operand<'_>) -> Translated<Place> {
        match operand.resolve() {
            Resolved::Special(sreg, component) => {
                let place = self.temporary(special::bits(sreg));
                special::read(self, place, sreg, component)?;
                Ok(place)
            }
            Resolved::Not(inner) => {
                let source = self.source(inner)?;
                let (from, to) = (self.input(source, 1), self.registers.temporary(1));
                self.compute(&[to], &[Register::predicate(from)], move |registers, mask| {
                    to.slot.set_mask(registers, mask, !from.mask(registers));
                });
                Ok(Place::Register(to))
            }
            Resolved::Function(symbol) => {
                Ok(Place::constant(self.scope.program.function_address(symbol.name())?))
            }
            Resolved::Sum(..)
            | Resolved::Element { .. }
            | Resolved::Variable(_)
            | Resolved::Param(..)
            | Resolved::Result(..) => {
                let pointer = self.pointer(operand)?;
                Ok(self.offset(pointer.base, pointer.offset))
            }
            Resolved::Sink => Ok(Place::Sink),
            _ => Err(unusable(operand)),
        }
    }

    /// A slot that holds a scalar in the shape of so many bits.
    pub fn slot(&mut self, operand: Operand<'_>, bits: u32) -> Translated<Slot> {
        let place = self.source(operand)?;
        Ok(self.input(place, bits))
    }

    /// A scalar that is written.
    pub fn destination(&mut self, operand: Operand<'_>) -> Translated<Place> {
        match operand.resolve() {
            Resolved::Register(register) => Ok(self.registers.place(register)),
            Resolved::Sink => Ok(Place::Sink),
            _ => Err(unusable(operand)),
        }
    }

    /// An optional one; a sink if it is left out.
    pub fn optional_destination(&mut self, operand: Option<Operand<'_>>) -> Translated<Place> {
        operand.map_or(Ok(Place::Sink), |operand| self.destination(operand))
    }

    /// The elements of a vector that is read, or one scalar.
    pub fn sources(&mut self, operand: Operand<'_>) -> Translated<Places> {
        self.each_element(operand, Self::source)
    }

    /// The elements of a vector that is written, or one scalar.
    pub fn destinations(&mut self, operand: Operand<'_>) -> Translated<Places> {
        self.each_element(operand, Self::destination)
    }

    fn each_element(
        &mut self,
        operand: Operand<'_>,
        place: impl Fn(&mut Self, Operand<'_>) -> Translated<Place>,
    ) -> Translated<Places> {
        let mut places = Places::new();
        match operand.resolve() {
            Resolved::Register(register) => places.push(self.registers.place(register)),
            Resolved::Vector(elements) => {
                for element in elements.iter() {
                    places.push(place(self, element)?);
                }
            }
            _ => places.push(place(self, operand)?),
        }
        Ok(places)
    }

    /// Gives a destination a value of up to 64 bits. A register that only ever gets one constant becomes that constant.
    pub fn assign(&mut self, operand: Operand<'_>, value: Place) -> Translated {
        if let (Resolved::Register(register), Place::Constant(constant)) =
            (operand.resolve(), value)
            && self.registers.make_constant(register, constant)
        {
            return Ok(());
        }
        let destination = self.destination(operand)?;
        self.copy(destination, value);
        Ok(())
    }

    /// An address, in brackets or not.
    pub fn pointer(&mut self, operand: Operand<'_>) -> Translated<Pointer> {
        let moved = |pointer: Pointer, offset: i64| Pointer {
            offset: pointer.offset.wrapping_add(offset),
            ..pointer
        };
        match operand.resolve() {
            Resolved::Address { base: None, offset } => {
                Ok(Pointer { base: Place::constant(0), offset, space: None })
            }
            Resolved::Address { base: Some(base), offset } | Resolved::Sum(base, offset) => {
                Ok(moved(self.pointer(base)?, offset))
            }
            Resolved::Element { array, index, stride, offset } => {
                let mut pointer = moved(self.pointer(array)?, offset);
                if let Some(index) = index {
                    let (index, base) = (self.source(index)?, self.temporary(64));
                    self.each(base, (pointer.base, index), move |(base, index): (u64, u64)| {
                        base.wrapping_add(index.wrapping_mul(stride))
                    });
                    pointer.base = base;
                }
                Ok(pointer)
            }
            Resolved::Variable(variable)
            | Resolved::Param(_, variable)
            | Resolved::Result(_, variable) => self.variable(variable),
            Resolved::Register(register) => {
                Ok(Pointer { base: self.registers.place(register), offset: 0, space: None })
            }
            _ => Ok(Pointer { base: self.source(operand)?, offset: 0, space: None }),
        }
    }

    fn variable(&mut self, variable: VariableRef<'_>) -> Translated<Pointer> {
        let (space, base, offset) = match self.scope.home(variable)? {
            Home::Global(address) => (Space::Global, Place::constant(address), 0),
            Home::Const(offset) => (Space::Const, Place::constant(offset), 0),
            Home::Argument(offset) => (Space::Param, Place::constant(offset), 0),
            Home::Shared(id) => (Space::Shared, Place::Constant(Constant::Shared(id, 0)), 0),
            Home::Frame(offset) => (Space::Local, self.frame_pointer(), offset.into()),
            Home::OpenArray => {
                (Space::Local, Place::Register(Register { slot: OPEN_ARRAY, bits: 32 }), 0)
            }
        };
        let member = u64::from(variable.member.unwrap_or(0));
        let skipped = member.wrapping_mul(crate::program::stride(variable.variable));
        Ok(Pointer { base, offset: i64::wrapping_add(offset, skipped as i64), space: Some(space) })
    }

    pub fn frame_pointer(&self) -> Place {
        match self.scope.function.is_kernel() {
            true => Place::constant(0),
            false => Place::Register(Register { slot: FRAME_POINTER, bits: 32 }),
        }
    }

    /// A value plus a constant, in 64 bits.
    pub fn offset(&mut self, base: Place, offset: i64) -> Place {
        match base {
            _ if offset == 0 => base,
            Place::Constant(Constant::Bits(bits)) => {
                Place::constant(bits.wrapping_add_signed(offset))
            }
            Place::Constant(Constant::Shared(id, first)) => {
                Place::Constant(Constant::Shared(id, first.wrapping_add(offset)))
            }
            _ => {
                let sum = self.temporary(64);
                self.map(sum, base, move |base: u64| base.wrapping_add_signed(offset));
                sum
            }
        }
    }
}

/// The elements of a vector, or else the operand itself.
pub fn elements(operand: Operand<'_>) -> SmallVec<[Operand<'_>; 1]> {
    match operand.resolve() {
        Resolved::Vector(elements) => elements.iter().collect(),
        _ => SmallVec::from_buf([operand]),
    }
}

fn only(operand: Operand<'_>) -> Operand<'_> {
    if let [element] = elements(operand)[..] { element } else { operand }
}

fn unusable(operand: Operand<'_>) -> Refusal {
    Refusal(format!("the operand `{operand}` has no value here"))
}
