//! Walks the registers that an instruction reads or writes.

use std::ops::Range;

use super::module::ArenaRef;
use super::{Instruction, NameRef, Register};

/// The registers in some of the operands of an instruction.
#[derive(Clone)]
struct Registers<'a> {
    place: ArenaRef<'a>,
    /// What is left of the guard or of the current operands.
    current: Range<usize>,
    end: usize,
    /// A bit for each operand that is wanted and still to come.
    wanted: u32,
}

impl<'a> Instruction<'a> {
    /// The registers of its guard and of the operands that it reads; all of them if it matches no form.
    #[inline(always)]
    pub(crate) fn read_registers(
        self,
    ) -> impl Iterator<Item = (NameRef<'a>, Register<'a>)> + Clone {
        let (place, operands) = (self.0.place, self.operand_nodes());
        let guard = place.arena.statements[self.0.index].first_node as usize..operands.start;
        let wanted = self.bound().map_or(u32::MAX, |bound| bound.read);
        Registers { place, current: guard, end: operands.end, wanted }
    }

    /// The registers of the operands that it writes; all of them if it matches no form.
    #[inline(always)]
    pub(crate) fn written_registers(
        self,
    ) -> impl Iterator<Item = (NameRef<'a>, Register<'a>)> + Clone {
        let (place, operands) = (self.0.place, self.operand_nodes());
        let wanted = self.bound().map_or(u32::MAX, |bound| bound.written);
        Registers { place, current: operands.start..operands.start, end: operands.end, wanted }
    }
}

impl<'a> Iterator for Registers<'a> {
    type Item = (NameRef<'a>, Register<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            for node in &mut self.current {
                let name = NameRef { place: self.place, node };
                if let Some(register) = name.register() {
                    return Some((name, register));
                }
            }
            if self.wanted == 0 {
                return None;
            }
            let (arena, mut root) = (self.place.arena, self.current.end);
            // The shift keeps the high bit, which stands for all further operands.
            while self.wanted & 1 == 0 {
                (root, self.wanted) = (arena.after(root), (self.wanted as i32 >> 1) as u32);
            }
            (self.current, self.wanted) = match self.wanted {
                u32::MAX => (root..self.end, 0),
                _ => (root..arena.after(root), (self.wanted as i32 >> 1) as u32),
            };
        }
    }
}
