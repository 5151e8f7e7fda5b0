//! Atomic operations for a whole warp. The lanes take their turns from the lowest.

use ptxkit_ops::atomic::Combine;
use smallvec::SmallVec;

use super::transfer::{decode, encode, for_each_lane};
use super::{Context, Fault, Zone};
use crate::lanes::{LANES, Slot};
use crate::memory::{Deferred, Touch};
use crate::sanitize::{Change, Transfer};
use crate::values::Element;

pub struct Atomic {
    /// It loads nothing if nothing reads the old value.
    pub transfer: Transfer,
    pub in_shared: Combine,
    pub in_global: Combine,
    /// The operand `b`, for each element of a vector.
    pub firsts: SmallVec<[Slot; 4]>,
    /// The operand `c`.
    pub second: Slot,
}

impl Context<'_, '_> {
    /// On elements of `N` bytes.
    pub fn atomic<const N: usize, W: Element>(&mut self, it: &Atomic) -> Result<(), Fault> {
        let Transfer { address, access, loaded: results, .. } = &it.transfer;
        let (mut rest, size) = (self.mask, access.size);
        while rest != 0 {
            let (leader, pattern) = self.lead(address, rest, *access)?;
            self.check_access(&it.transfer, (leader, pattern), rest)?;
            let (extent, is_global) = (leader.extent, leader.zone == Zone::Global);
            let offsets = address.offsets(self.registers, extent.start);
            let group = leader.followers(&offsets, rest, size);
            rest &= !group;
            let touch = Touch::Lanes { offsets: &offsets, lanes: group, size };
            let combine = if is_global { it.in_global } else { it.in_shared };
            let mut olds = SmallVec::<[_; 1]>::from_elem([W::default(); LANES], it.firsts.len());

            let mut changer = None;
            for (element, &b) in it.firsts.iter().enumerate() {
                let (b, c) = (*W::row(self.registers, b), *W::row(self.registers, it.second));
                let at = |lane: usize| offsets[lane] as usize + element * N;
                if results.is_empty()
                    && is_global
                    && let Some(log) = self.worker.global.defer(extent, touch)
                {
                    for_each_lane(group, |lane| {
                        let operands = [b[lane].to_u64(), c[lane].to_u64()];
                        log.push(Deferred { offset: at(lane), bytes: N, combine, operands });
                    });
                    // A block that runs ahead cannot tell whether a reduction changes anything.
                    changer = Some(0);
                    continue;
                }
                let bytes = match is_global {
                    true => self.worker.global.bytes_mut(extent),
                    false => &mut self.block.shared[extent.places()],
                };
                for_each_lane(group, |lane| {
                    let cell =
                        bytes[at(lane)..].first_chunk_mut::<N>().expect("the lane is in bounds");
                    let old: W = decode(*cell);
                    let new = encode(combine(old.to_u64(), b[lane].to_u64(), c[lane].to_u64()));
                    changer = if new == *cell { changer } else { Some(lane) };
                    (*cell, olds[element][lane]) = (new, old);
                });
                self.worker.global.note_read(extent, touch);
                self.worker.global.note_write(extent, touch);
            }
            self.worker.changes += u64::from(is_global && changer.is_some());
            if let (Some(lane), Some(sanitizer)) = (changer, &mut self.worker.sanitizer) {
                let change = Change {
                    block: self.block.index,
                    thread: self.warp * LANES + lane,
                    site: self.site,
                };
                sanitizer.note_change(extent.start + offsets[lane], change);
            }

            for (&result, olds) in results.iter().zip(&olds) {
                W::write(self.registers, result, group, olds);
                self.polls.saw_each(olds, group, is_global);
                self.polls.saw_at(extent.start + leader.offset, is_global);
            }
        }
        Ok(())
    }
}
