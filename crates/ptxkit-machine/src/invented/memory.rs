//! Carries what values rely on between registers and memory.

use std::ops::Range;

use super::reliance::Reliances;
use super::{Control, Reliance, Stop, Tracker, Usage, Warp};
use crate::code::{Area, Code};
use crate::execute::{BlockState, Context, Zone};
use crate::lanes::{LANES, Mask, Slot, first_lane, lanes};
use crate::race::Spots;
use crate::sanitize::{Group, Transfer};
use crate::undefined::Mark;

/// What an access counts for in the budget, if the race detector must take its lanes one by one.
const SCATTERED_STEPS: u64 = 4;

/// The words of memory that some bytes lie in.
fn words(first: usize, bytes: usize) -> Range<usize> {
    first / 4..(first + bytes).div_ceil(4)
}

impl Warp {
    fn local(&mut self, words: Range<usize>) -> &mut [Reliances] {
        if self.local.len() < words.end {
            self.local.resize(words.end, Reliances::all(Reliance::DATA));
        }
        &mut self.local[words]
    }
}

impl BlockState {
    fn reliances(&mut self, words: Range<usize>) -> &mut [Reliance] {
        if self.reliances.len() < words.end {
            self.reliances.resize(words.end.next_power_of_two(), Reliance::DATA);
        }
        &mut self.reliances[words]
    }

    /// The hook for shared memory that no thread's store writes.
    pub fn fill(&mut self, places: Range<usize>, reliance: Reliance) {
        self.reliances(words(places.start, places.len())).fill(reliance);
    }
}

impl Tracker {
    fn warp(&mut self, (seat, warp): (usize, usize)) -> &mut Warp {
        &mut self.warps[seat * self.warps_per_block + warp]
    }

    /// The hook for a word of local memory that a call or a return copies.
    pub fn pass(&mut self, warp: (usize, usize), to: usize, from: usize, lanes: Mask) {
        let warp = self.warp(warp);
        let word = warp.local(from..from + 1)[0];
        warp.local(to..to + 1)[0].set(lanes, word);
    }

    /// A parameter of a function that is launched as if it were a kernel.
    pub fn make_up(&mut self, warp: (usize, usize), area: Area) {
        let reliance = if area.bytes > 4 { Reliance::LOADED } else { Reliance::INPUT };
        let words = words(area.offset as usize, area.bytes as usize);
        self.warp(warp).local(words).fill(Reliances::all(reliance));
    }

    /// The hook for an op that is skipped: an access that failed, or one that cannot be run.
    pub fn skip(
        &mut self,
        warp: (usize, usize),
        frame: u32,
        (code, pc): (&Code, usize),
        (lanes, is_overrun): (Mask, bool),
    ) {
        let writes = &code.flows[pc].writes;
        self.events.lacks_stores |= writes.is_empty();
        self.steps_left = self.steps_left.saturating_sub(LANES as u64);
        let warp = self.warp(warp);
        warp.calls[frame as usize].write(writes, lanes, Reliances::all(Reliance::DATA));
        let usage = Usage { address: warp.operands, control: warp.control, ..Usage::default() };
        self.faults.entry(code.flows[pc].site).or_insert(usage);
        let is_guessed = usage.address.has_any(Reliance::INPUT | Reliance::MEMORY);
        self.events.has_guessed_address[1] |= is_overrun && is_guessed;
        let is_certain = !usage.address.has_any(Reliance::INVENTED | Reliance::BLOCK)
            && !usage
                .control
                .has_any(Control::SPLIT_BY_DATA | Control::SPLIT_BY_BOUND | Control::REPEATED);
        if is_overrun
            && is_certain
            && usage.address.has_any(Reliance::THREAD)
            && self.stops_at_overrun
        {
            self.events.stop = Some(Stop::Overrun);
        }
    }
}

impl Context<'_, '_> {
    /// A copy of no known size may have written any shared memory that is still unwritten.
    pub fn make_up_shared_memory(&mut self) {
        let Some(tracker) = self.worker.tracker.as_deref_mut() else { return };
        tracker.events.lacks_stores = true;
        if std::mem::replace(&mut self.block.unsized_copies.has_any, true) {
            return;
        }
        let all = 0..self
            .worker
            .grid
            .shared_place(self.worker.grid.cluster_size - 1, self.worker.grid.shared_bytes);
        let unwritten: Vec<_> =
            self.block.marks.runs(all).filter(|it| it.1 == Mark::UNWRITTEN).collect();
        unwritten.into_iter().for_each(|(run, _)| self.block.marks.set(run, Mark::DEFINED));
    }

    /// Whether it is of use to know that a load finds memory unwritten.
    #[inline]
    pub fn knows_all_stores(&self) -> bool {
        self.worker.tracker.as_ref().is_none_or(|it| !it.events.lacks_stores)
    }

    /// Whether an operand of this op is made up.
    pub fn has_guessed_operand(&mut self) -> bool {
        let tracker = self.worker.tracker.as_deref_mut();
        tracker.is_some_and(|it| {
            it.warp((self.block.seat, self.warp))
                .operands
                .has_any(Reliance::INPUT | Reliance::MEMORY)
        })
    }

    /// The hook for an access. It tells whether a race there could be reported.
    pub fn follow_invented_access(&mut self, it: &Transfer, group: &Group<'_>) -> bool {
        let Some(tracker) = self.worker.tracker.as_deref_mut() else { return true };
        let warp = &mut tracker.warps[self.block.seat * tracker.warps_per_block + self.warp];
        let (frame, events, mask) = (self.frames.1 as usize, &mut tracker.events, group.lanes);
        let rows = &warp.calls[frame].rows;
        let mut address = rows[it.address.base.0 as usize].of(mask);
        let is_global = group.zone == Zone::Global;
        if !is_global && address.has_any(Reliance::POINTER) {
            address |= Reliance::INPUT;
            tracker.functions[warp.calls[frame].function].usage[warp.pc].address |= address;
        }
        let is_guessed = address.has_any(Reliance::INPUT | Reliance::MEMORY);
        let of = |slot: &Slot| rows[slot.0 as usize];
        let stored = it
            .stored
            .iter()
            .map(of)
            .fold(Reliances::all(warp.control.reliance()), |all, it| all | it);
        let stored = if is_guessed { stored | Reliances::all(address) } else { stored };
        let (first, size) = (group.extent.place(), group.size as usize);
        // Each part has lanes whose accesses are alike, and their bytes.
        let whole = match group.spots {
            Spots::Uniform => Some(size),
            Spots::Dense if group.zone == Zone::Shared => Some(size * LANES),
            _ => None,
        };
        let parts = lanes(if whole.is_some() { 1 << first_lane(mask) } else { mask }).map(|lane| {
            let words = words(first + group.offset(lane) as usize, whole.unwrap_or(size));
            (if whole.is_some() { mask } else { 1 << lane }, words)
        });

        let (writes, is_partial) = (it.access.writes, it.combines || size < 4);
        let mut loaded = Reliances::default();
        match group.zone {
            Zone::Global => {
                let is_strong = it.ordering.scope.is_some();
                events.writes_known_address |= writes && !is_guessed;
                events.blocks_can_meet |= is_strong && !is_guessed;
                if is_strong && !it.loaded.is_empty() {
                    (events.reads_flags, tracker.history.1) =
                        (true, tracker.history.1 | Control::AFTER_FLAG);
                }
                if is_strong && writes {
                    tracker.history.1 = tracker.history.1.without(Control::BEFORE_SIGNAL);
                }
                if writes
                    && !is_strong
                    && !mask.is_power_of_two()
                    && !address.has_any(Reliance::THREAD)
                {
                    tracker.functions[warp.calls[frame].function].usage[warp.pc].control |=
                        Control::CROWDED;
                }
                let by_thread = if it.combines { Reliance::THREAD } else { Reliance::NONE };
                loaded = Reliances::all(Reliance::LOADED.read_at(address | by_thread));
            }
            Zone::Shared => {
                let (new, mut held) = (stored.of(mask), Reliance::NONE);
                tracker.steps_left = tracker.steps_left.saturating_sub(if whole.is_some() {
                    0
                } else {
                    SCATTERED_STEPS
                });
                let new = if it.ordering.is_copy { Reliance::DATA } else { new };
                let all = self.block.reliances(0..(first + group.extent.len as usize).div_ceil(4));
                for (_, words) in parts {
                    for word in &mut all[words] {
                        held |= *word;
                        if writes {
                            *word = if is_partial { *word | new } else { new };
                        }
                    }
                }
                // What an atomic gives depends on the order of the threads.
                let order =
                    if it.combines { Reliance::DATA | Reliance::THREAD } else { Reliance::NONE };
                loaded = Reliances::all(held.read_at(address) | order);
            }
            Zone::Local => {
                for (lanes, words) in parts {
                    for word in warp.local(words) {
                        loaded.add(lanes, *word | Reliances::all(address));
                        if writes {
                            word.set(lanes, if is_partial { *word | stored } else { stored });
                        }
                    }
                }
            }
        }
        if !events.lacks_stores
            && it.loaded.iter().any(|&slot| self.undefined.of(slot, mask).is_some())
        {
            tracker.functions[warp.calls[frame].function].usage[warp.pc].control |=
                Control::AFTER_ALL_STORES;
        }
        events.has_guessed_address[usize::from(!is_global)] |= is_guessed && (writes || !is_global);
        events.lacks_stores |= writes && !is_global && address.has_any(Reliance::MEMORY);
        let rows = &mut warp.calls[frame].rows;
        it.loaded.iter().for_each(|slot| rows[slot.0 as usize].set(mask, loaded));
        let is_dismissed = if is_global {
            is_guessed && !self.worker.grid.kernel.features.polls
        } else {
            address.has_any(Reliance::MEMORY)
        };
        !(is_dismissed || warp.control.has_any(Control::SPLIT_BY_DATA))
            || it.ordering.scope.is_some()
    }
}
