//! The undefined bits in the registers of one call.

use std::hash::BuildHasher;

use super::Taint;
use crate::lanes::{LANES, Mask, Register, Slot, has_lane, lanes, lanes_where, truncate};

/// Those of one register.
#[derive(Clone, Default)]
pub struct Taints {
    /// The lanes that have any. The other entries mean nothing.
    pub lanes: Mask,
    pub bits: [u64; LANES],
    pub taints: [Taint; LANES],
    /// A number that stands for the value, and goes through copies, sums and differences as it does.
    /// So `x + u - u` is known to be defined. Zero asks for a new one.
    pub signatures: [u64; LANES],
}

impl Taints {
    #[inline]
    pub fn get(&self, lane: usize) -> Option<(u64, Taint)> {
        has_lane(self.lanes, lane).then(|| (self.bits[lane], self.taints[lane]))
    }

    #[inline]
    pub fn set(&mut self, lane: usize, bits: u64, taint: Taint) {
        self.lanes = self.lanes & !(1 << lane) | Mask::from(bits != 0) << lane;
        (self.bits[lane], self.taints[lane], self.signatures[lane]) = (bits, taint, 0);
    }

    /// Takes over some lanes of another.
    pub fn blend(&mut self, other: &Self, mask: Mask) {
        self.lanes &= !mask;
        for lane in lanes(other.lanes & mask) {
            self.set(lane, other.bits[lane], other.taints[lane]);
            self.signatures[lane] = other.signatures[lane];
        }
    }
}

#[derive(Default)]
pub struct UndefinedRegisters {
    /// By the first row of a register.
    rows: Vec<Option<Box<Taints>>>,
    /// How many registers have any. While none has, ops run with no regard to this.
    count: usize,
    /// What the last signature was made from.
    pub signed: u64,
}

impl UndefinedRegisters {
    #[inline(always)]
    pub fn is_any(&self) -> bool {
        self.count != 0
    }

    /// Those of a register, if it has any in some lanes.
    #[inline(always)]
    pub fn of(&self, slot: Slot, mask: Mask) -> Option<&Taints> {
        self.rows.get(slot.0 as usize)?.as_deref().filter(|it| it.lanes & mask != 0)
    }

    #[inline(always)]
    pub fn define(&mut self, slot: Slot, mask: Mask) {
        if let Some(Some(own)) = self.rows.get_mut(slot.0 as usize)
            && own.lanes != 0
        {
            own.lanes &= !mask;
            self.count -= usize::from(own.lanes == 0);
        }
    }

    pub fn assign(&mut self, slot: Slot, mask: Mask, taints: &Taints) {
        if taints.lanes & mask == 0 {
            return self.define(slot, mask);
        }
        if self.rows.len() <= slot.0 as usize {
            self.rows.resize_with(slot.0 as usize + 1, || None);
        }
        let own = self.rows[slot.0 as usize].get_or_insert_default();
        self.count += usize::from(own.lanes == 0);
        own.blend(taints, mask);
        for lane in lanes(taints.lanes & mask).filter(|&lane| taints.signatures[lane] == 0) {
            self.signed += 1;
            own.signatures[lane] = foldhash::fast::FixedState::default().hash_one(self.signed);
        }
    }

    /// Makes all the bits of a register undefined.
    pub fn forget(&mut self, register: Register, lanes: Mask) {
        let bits = [truncate(u64::MAX, register.bits); LANES];
        self.assign(
            register.slot,
            lanes,
            &Taints { lanes, bits, taints: [Taint::UNREAD; LANES], signatures: [0; LANES] },
        );
    }

    /// Whether some lanes of a register have been neither written nor read.
    pub fn is_unread(&self, slot: Slot, mask: Mask) -> bool {
        self.of(slot, mask)
            .is_some_and(|it| lanes(it.lanes & mask).any(|lane| it.taints[lane] == Taint::UNREAD))
    }

    /// Gives a source to the lanes of a register that are read for the first time.
    #[inline(always)]
    pub fn note_read(&mut self, slot: Slot, mask: Mask, source: impl FnOnce() -> Taint) {
        let Some(Some(own)) = self.rows.get_mut(slot.0 as usize) else { return };
        let unread = own.lanes & mask & lanes_where(|it| own.taints[it] == Taint::UNREAD);
        if unread != 0 {
            let taint = source();
            lanes(unread).for_each(|lane| own.taints[lane] = taint);
        }
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.count) != 0 {
            self.rows.iter_mut().flatten().for_each(|it| it.lanes = 0);
        }
    }
}
