//! Grades races, and puts them into words.

use ptxkit::{Code, Diagnostic};

use super::access::Group;
use super::{Sanitizer, Transfer};
use crate::execute::{Context, Zone};
use crate::lanes::{LANES, Mask, first_lane, has_lane, lanes};
use crate::memory::from_bytes;
use crate::race::{Distance, Excuse, Race, Record, Scope, Semantics, distance};

pub(super) fn thread(record: &Record) -> usize {
    usize::from(record.warp) * LANES + first_lane(record.lanes)
}

impl<'m> Context<'_, 'm> {
    pub fn fence(&mut self, scope: Scope, semantics: Semantics) {
        if let Some(sanitizer) = &mut self.worker.sanitizer {
            sanitizer.has_block_fences |= scope == Scope::Block;
            sanitizer.races.order(self.block.seat).fence(self.warp, self.mask, scope, semantics);
        }
    }

    #[cold]
    pub(super) fn report_races(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        it: &Transfer,
        group: &Group<'_>,
    ) {
        let mut changing = None;
        let mut races = std::mem::take(&mut sanitizer.races.races);
        for race in races.drain(..) {
            let code = match race.excuse {
                Some(Excuse::Exchanged) => Code::BenignRace,
                Some(Excuse::SameValue)
                    if race.later.lanes
                        & *changing.get_or_insert_with(|| self.changing(it, group))
                        == 0 =>
                {
                    Code::BenignRace
                }
                _ if group.zone == Zone::Shared => self.worker.grid.code_of(Code::SharedRace, true),
                // They compact in place, and count on a flag's value to follow the reads that it comes from.
                _ => self
                    .worker
                    .grid
                    .code_of(Code::GlobalRace, sanitizer.has_flags && !race.earlier.kind.writes),
            };
            let advice = advice(&race, code, sanitizer);
            let (sites, count) =
                ([race.earlier.site, race.later.site], race.later.lanes.count_ones());
            // A cure for threads that are far apart is one for near ones too.
            let rank =
                distance(&race.earlier, &race.later) as u8 * 2 + u8::from(sites[0] == sites[1]);
            sanitizer.log.report_ranked(code, sites, count, rank, || {
                let address = group.extent.start + group.offset(first_lane(race.later.lanes));
                let place = self.place(address);
                (self.race(code, &race, &place.to_string()).note(advice), place.subject)
            });
        }
        sanitizer.races.races = races;
    }

    /// The lanes of a store that change memory, if they store from the lowest.
    pub(super) fn changing(&mut self, it: &Transfer, group: &Group<'_>) -> Mask {
        if !it.access.writes {
            return 0;
        }
        let memory = match group.zone {
            Zone::Shared => &self.block.shared[group.extent.place()..],
            _ => self.worker.global.bytes(group.extent),
        };
        let changes = |lane: usize| {
            let offset = group.offset(lane);
            let below = group.lanes & !(Mask::MAX << lane);
            let is_before =
                |other: &usize| has_lane(below, *other) && group.offset(*other) == offset;
            let before = (0..lane).rev().find(is_before);
            let mut elements = it.stored.iter().zip(memory[offset as usize..].chunks(it.bytes));
            it.stored.is_empty()
                || elements.any(|(&slot, old)| {
                    let value = |lane| it.register(slot).low_bits(self.registers, lane);
                    value(lane) != before.map_or(from_bytes(old) as u64, value)
                })
        };
        lanes(group.lanes).filter(|&lane| changes(lane)).map(|lane| 1 << lane).sum()
    }

    fn race(&self, code: Code, race: &Race, place: &str) -> Diagnostic {
        let (grid, sites) = (self.worker.grid, &self.worker.grid.program.sites);
        let sides = [&race.later, &race.earlier].map(|record| {
            let verb = if record.kind.writes { "writes" } else { "reads" };
            (
                record.site,
                format!("{} {verb}", grid.thread_name(record.block.into(), thread(record))),
            )
        });
        let [(site, later), (_, earlier)] = &sides;
        let message = format!("{later} {place}, and {earlier} it, with nothing to order them");
        sides
            .iter()
            .fold(Diagnostic::new(code, sites.span(*site), message), |diagnostic, (site, side)| {
                sites.label(diagnostic, *site, format!("{side} here"))
            })
    }
}

/// The cure that fits.
fn advice(race: &Race, code: Code, sanitizer: &Sanitizer<'_>) -> &'static str {
    let (earlier, later, distance) =
        (race.earlier, race.later, distance(&race.earlier, &race.later));
    let are_strong = earlier.kind.scope.is_some() && later.kind.scope.is_some();
    let is_mixed = earlier.kind.scope.is_some() != later.kind.scope.is_some();
    let is_one_store = earlier.site == later.site;
    match distance {
        _ if code == Code::BenignRace && race.excuse == Some(Excuse::SameValue) => {
            "the threads store the same value, so the order does not matter in this run"
        }
        _ if code == Code::BenignRace => {
            "a shuffle or a vote lies between the two, but only `__syncwarp` orders memory"
        }
        Distance::OtherBlock if are_strong => {
            "a scope of one block does not reach other blocks: give both accesses the scope of the device (`.gpu`)"
        }
        Distance::SameWarp if are_strong => {
            "the lanes of a warp need not run in lockstep, and `volatile` does not order them: put `__syncwarp` (`bar.warp.sync`) between the two"
        }
        _ if race.lacks_acquire => {
            "the later thread has seen a flag that was released to it, but has not acquired it: put a fence of that scope after the read of the flag, or make that read `.acquire`"
        }
        _ if is_one_store && !sanitizer.has_flags => {
            "several threads store to one place: add a guard so that one does, give each its own place, or use an atomic"
        }
        _ if is_mixed && distance != Distance::OtherBlock => {
            "one access is atomic and the other is not: put a barrier, such as `__syncthreads` (`bar.sync`), between the two, or make both atomic"
        }
        Distance::SameWarp | Distance::SameBlock if sanitizer.has_flags => {
            "put a barrier, such as `__syncthreads` (`bar.sync`), between the two; if a flag or a lock is to order them, put a fence before it is written and after it is read"
        }
        Distance::SameWarp => {
            "the lanes of a warp need not run in lockstep: put `__syncwarp` (`bar.warp.sync`) or a barrier between the two, or guard the one that is not meant"
        }
        Distance::SameBlock => {
            "put a barrier, such as `__syncthreads` (`bar.sync`), between the two, or make both atomic"
        }
        Distance::OtherBlock if is_mixed => {
            "one access is atomic and the other is not: make both atomic, or order them with a flag and fences"
        }
        Distance::OtherBlock if sanitizer.has_flags && sanitizer.has_block_fences => {
            "if a flag or a lock is to order them, its fences need the scope of the device: `__threadfence`, not `__threadfence_block`"
        }
        Distance::OtherBlock if sanitizer.has_flags => {
            "if a flag or a lock is to order them, put `__threadfence` (`fence.gpu`) before it is written and after it is read; or else make both accesses atomic"
        }
        Distance::OtherBlock => {
            "no barrier orders different blocks: give each its own data, make both accesses atomic, or use a second launch"
        }
    }
}
