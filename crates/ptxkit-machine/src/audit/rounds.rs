//! Tells the rounds of loops apart, since threads are claimed to agree only within one.
//!
//! Each loop has a register, with a hash of how often the thread has gone round it and those around it.

use ptxkit::analysis::Loops;

use crate::code::Role;
use crate::lanes::{Slot, lanes};
use crate::translate::Builder;

pub struct Rounds<'a> {
    loops: &'a Loops,
    slots: Vec<Slot>,
}

impl<'a> Rounds<'a> {
    pub fn new(b: &mut Builder<'_>, loops: &'a Loops) -> Self {
        Self { loops, slots: loops.all().iter().map(|_| b.lasting(64).slot).collect() }
    }

    /// Gives the register of the innermost loop around a basic block.
    pub fn enter(&self, b: &mut Builder<'_>, block: usize) -> Option<Slot> {
        let index = self.loops.innermost(block)?;
        let (all, own) = (self.loops.all(), self.slots[index]);
        if all[index].header == block {
            let is_nested = |&other: &usize| {
                std::iter::successors(all[other].parent, |&it| all[it].parent).any(|it| it == index)
            };
            let nested: Vec<_> =
                (index + 1..all.len()).filter(is_nested).map(|it| self.slots[it]).collect();
            b.effect(Role::Produces, move |context| {
                for lane in lanes(context.mask) {
                    let round = mix(own.wide(context.registers)[lane], 0);
                    own.wide_mut(context.registers)[lane] = round;
                    for slot in &nested {
                        slot.wide_mut(context.registers)[lane] = mix(round, slot.0.into());
                    }
                }
                Ok(())
            });
        }
        Some(own)
    }
}

/// For each `word`, no two hashes give the same.
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (product ^ product >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(29)
}
