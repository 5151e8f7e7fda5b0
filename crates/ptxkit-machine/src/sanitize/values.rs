//! Carries undefined values between registers and memory.

use std::ops::Range;
use std::sync::Arc;

use ptxkit::Code;

use super::access::Group;
use super::{Sanitizer, Transfer};
use crate::asynchronous::Span;
use crate::execute::{Access, Context, Fault, Zone};
use crate::lanes::{ALL_LANES, LANES, Register, lanes};
use crate::memory::{Extent, map};
use crate::race::Spots;
use crate::undefined::{Mark, Marks, Store, Taint, Taints};

/// Where the mark of a byte of a thread's local memory is. The marks lie as the bytes do.
#[inline(always)]
pub fn local_index(lane: usize, offset: usize) -> usize {
    (offset / 4 * LANES + lane) * 4 + offset % 4
}

impl Group<'_> {
    /// Where the mark of a byte of a lane's access is.
    #[inline(always)]
    fn index(&self, lane: usize, byte: usize) -> usize {
        mark_index(self.zone, self.extent, lane, self.offset(lane) as usize + byte)
    }

    /// Calls `each` for the marks of all its bytes, in few pieces.
    #[inline(always)]
    fn pieces(&self, mut each: impl FnMut(Range<usize>)) {
        let (size, is_local) = (self.size as usize, self.zone == Zone::Local);
        let mut piece = |start, len| each(start..start + len);
        match self.spots {
            Spots::Uniform if !is_local => piece(self.index(0, 0), size),
            Spots::Dense if !is_local => piece(self.index(0, 0), size * LANES),
            Spots::Uniform if self.lanes == ALL_LANES && size >= 4 => {
                piece(self.index(0, 0), size * LANES)
            }
            // A length that the compiler knows needs no loop.
            _ if size == 4 => lanes(self.lanes).for_each(|lane| piece(self.index(lane, 0), 4)),
            _ if !is_local || size < 4 => {
                lanes(self.lanes).for_each(|lane| piece(self.index(lane, 0), size))
            }
            _ => lanes(self.lanes).for_each(|lane| {
                (0..size).step_by(4).for_each(|byte| piece(self.index(lane, byte), 4));
            }),
        }
    }
}

#[inline(always)]
fn mark_index(zone: Zone, extent: Extent, lane: usize, offset: usize) -> usize {
    match zone {
        Zone::Global => offset,
        Zone::Shared => extent.place() + offset,
        Zone::Local => local_index(lane, extent.place() + offset),
    }
}

/// Whether a byte with these undefined bits is stored as undefined. A bit-field beside unwritten ones must not be.
fn is_undefined(bits: u8, taint: Taint) -> bool {
    bits == 0xFF || bits != 0 && taint.is_computed()
}

impl<'m> Context<'_, 'm> {
    #[inline(always)]
    pub(super) fn marks(&mut self, zone: Zone, extent: Extent) -> &mut Marks {
        match zone {
            Zone::Shared => &mut self.block.marks,
            Zone::Local => self.local_marks,
            Zone::Global => &mut self.worker.global.shadow(extent).marks,
        }
    }

    #[inline(always)]
    pub(super) fn follow_values(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        it: &Transfer,
        group: &Group<'_>,
    ) {
        let mut is_plain = !self.undefined.is_any()
            || it.stored.iter().all(|&slot| self.undefined.of(slot, group.lanes).is_none());
        let marks = self.marks(group.zone, group.extent);
        if !marks.is_all_defined() {
            if it.combines || !it.loaded.is_empty() {
                group.pieces(|piece| is_plain &= marks.is_defined(piece));
                self.note_read(group.zone, group.extent);
            } else if it.access.writes && is_plain {
                group.pieces(|piece| marks.set(piece, Mark::DEFINED));
            }
        }
        if !is_plain && (it.access.writes || self.knows_all_stores()) {
            self.follow_undefined(sanitizer, it, group);
        } else if self.undefined.is_any() {
            it.loaded.iter().for_each(|&slot| self.undefined.define(slot, group.lanes));
        }
    }

    /// What an earlier launch left undefined in an allocation is no result, now that this one reads there.
    #[inline(always)]
    pub(super) fn note_read(&mut self, zone: Zone, extent: Extent) {
        if zone == Zone::Global {
            let launch = self.worker.grid.number;
            self.worker.global.shadow(extent).unread_since.take_if(|it| *it != launch);
        }
    }

    /// The hook for registers, of so many bytes each, that a lane sends to shared memory.
    pub fn follow_sent(&mut self, lane: usize, words: &[Register], width: usize, to: Span) {
        for (word, at) in words.iter().zip(to.places().step_by(width)) {
            let undefined = self.undefined.of(word.slot, 1 << lane).and_then(|it| it.get(lane));
            let Some((bits, taint)) = undefined else { continue };
            let mark = self.mark(Zone::Shared, Extent::window(0, 0, 0), lane, taint);
            for byte in (0..width).filter(|&byte| is_undefined(bits.to_le_bytes()[byte], taint)) {
                self.block.marks.set(at + byte..at + byte + 1, mark);
            }
        }
    }

    #[inline(never)]
    fn follow_undefined(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        it: &Transfer,
        group: &Group<'_>,
    ) {
        let count = it.loaded.len().max(it.stored.len());
        let operands = it.stored.iter().map(|&slot| self.undefined.of(slot, group.lanes).cloned());
        let operands: smallvec::SmallVec<[_; 1]> = operands.collect();
        let (mut unwritten, mut last_mark) = (None, None);
        for element in 0..count {
            let (first, mut loaded) = (element * it.bytes, Taints::default());
            for lane in lanes(group.lanes) {
                let (mut bits, mut taint, mut was_stored) = (0, Taint::default(), false);
                for byte in (0..it.bytes).filter(|_| it.combines || !it.loaded.is_empty()) {
                    let marks = self.marks(group.zone, group.extent);
                    let mark = marks.get(group.index(lane, first + byte));
                    if mark != Mark::DEFINED {
                        bits |= 0xFF << (byte * 8);
                        was_stored = mark != Mark::UNWRITTEN;
                        taint = marks.stored(mark).map(|it| it.0).unwrap_or_else(|| {
                            *unwritten
                                .get_or_insert_with(|| self.unwritten_in(sanitizer, group.extent))
                        });
                    }
                }
                let is_widened = it.access.may_be_widened && bits != u32::MAX.into();
                loaded.set(lane, if is_widened { 0 } else { bits }, taint);
                let (start, is_own) = (group.index(lane, first), group.zone != Zone::Global);
                let marks = self.marks(group.zone, group.extent);
                if was_stored && is_own {
                    loaded.signatures[lane] = marks.signatures.get(&start).map_or(0, |&it| it);
                }
                if !it.access.writes {
                    continue;
                }

                let operand = operands.get(element).and_then(Option::as_ref);
                if is_own && let Some(operand) = operand.filter(|it| it.get(lane).is_some()) {
                    marks
                        .signatures
                        .insert(start, if it.combines { 0 } else { operand.signatures[lane] });
                }
                let operand = operand.and_then(|it| it.get(lane));
                let (bits, taint) = match (operand, loaded.get(lane).filter(|_| it.combines)) {
                    (_, Some((_, taint))) => (u64::MAX, taint.computed()),
                    (Some((_, taint)), _) if it.combines => (u64::MAX, taint.computed()),
                    _ => operand.unwrap_or_default(),
                };
                for (byte, bits) in bits.to_le_bytes().into_iter().enumerate().take(it.bytes) {
                    let mark = match last_mark {
                        _ if !is_undefined(bits, taint) => Mark::DEFINED,
                        Some((last, mark)) if last == taint => mark,
                        _ => {
                            last_mark
                                .insert((taint, self.mark(group.zone, group.extent, lane, taint)))
                                .1
                        }
                    };
                    let at = group.index(lane, first + byte);
                    self.marks(group.zone, group.extent).set(at..at + 1, mark);
                }
            }
            it.loaded
                .get(element)
                .inspect(|&&slot| self.undefined.assign(slot, group.lanes, &loaded));
        }
    }

    /// The mark for an undefined value that a lane stores.
    pub(super) fn mark(&mut self, zone: Zone, extent: Extent, lane: usize, taint: Taint) -> Mark {
        let (grid, site, block, thread) =
            (self.worker.grid, self.site, self.block.index, self.thread(lane));
        let is_global = zone == Zone::Global;
        if is_global {
            self.worker.global.shadow(extent).unread_since = Some(grid.number);
        }
        self.marks(zone, extent).mark(taint, site, || {
            is_global.then(|| {
                let (thread, launch) = (grid.thread_name(block, thread), grid.to_string());
                Arc::new(Store { sites: Arc::clone(&grid.program.sites), site, thread, launch })
            })
        })
    }

    /// The taint of what this instruction reads where nothing has written.
    pub(super) fn unwritten(
        &self,
        sanitizer: &mut Sanitizer<'m>,
        (variant, is_own): (u64, bool),
        subject: impl FnOnce() -> String,
    ) -> Taint {
        sanitizer.sources.taint(&self.worker.grid.program.sites, self.site, variant, || {
            let subject = subject();
            let predicate = format!("reads an unwritten part of {subject}");
            (self.worker.grid.code_of(Code::UninitializedMemory, is_own), subject, predicate)
        })
    }

    fn unwritten_in(&self, sanitizer: &mut Sanitizer<'m>, extent: Extent) -> Taint {
        let memory = (extent.len, !map::is_global(extent.start));
        self.unwritten(sanitizer, memory, || self.place(extent.start).subject)
    }

    /// The hook for an access of one lane that the machine makes itself, as for `printf`.
    pub fn check_bytes(&mut self, lane: usize, address: u64, access: Access) -> Result<(), Fault> {
        let (zone, extent) = self.locate(lane, address, access)?;
        let (first, writes) = ((address - extent.start) as usize, access.writes);
        self.check(|context, sanitizer| {
            for at in
                (first..first + access.size as usize).map(|it| mark_index(zone, extent, lane, it))
            {
                let marks = context.marks(zone, extent);
                let mark = marks.get(at);
                if writes {
                    marks.set(at..at + 1, Mark::DEFINED);
                } else if mark != Mark::DEFINED {
                    let stored = marks.stored(mark).map(|it| it.0);
                    let taint = stored.unwrap_or_else(|| context.unwritten_in(sanitizer, extent));
                    return context.report_use(sanitizer, 1 << lane, taint, "is given");
                }
            }
        });
        Ok(())
    }
}
