//! Grades races, and puts them into words.

use std::borrow::Cow;

use std::ops::Range;

use ptxkit::{Code, Diagnostic};

use super::access::Group;
use super::protocols::Verdict;
use super::{Sanitizer, Transfer};
use crate::execute::{Context, Zone};
use crate::grid::Grid;
use crate::lanes::{Mask, first_lane, has_lane, lanes};
use crate::memory::from_bytes;
use crate::race::{Distance, Excuse, Plane, Race, Record, Scope, Semantics};

/// Who made an access.
pub(super) fn actor(grid: &Grid<'_>, record: &Record) -> String {
    let thread = grid.thread_name(record.block.into(), record.thread());
    match record.plane() {
        Plane::Threads => thread,
        _ => format!("the {} of {thread}", grid.program.sites.named(record.site).1),
    }
}

/// Whether the finding of a race, of this rank, is between threads of different blocks.
pub fn is_between_blocks(rank: u8) -> bool {
    rank / 2 > Distance::SameBlock as u8
}

impl<'m> Context<'_, 'm> {
    pub fn fence(&mut self, scope: Scope, semantics: Semantics) {
        let warp = self.warp_in_cluster();
        if let Some(sanitizer) = &mut self.worker.sanitizer {
            if scope == Scope::Device && sanitizer.races.shape().has_planes {
                self.block.groups.fence(warp, self.mask);
            }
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
        let bytes_of = |(index, parts): (u8, u8)| {
            let size = group.size as usize / usize::from(parts);
            usize::from(index) * size..usize::from(index + 1) * size
        };
        let mut races = std::mem::take(&mut sanitizer.races.races);
        for race in races.drain(..) {
            let is_benign = match race.excuse {
                Some(Excuse::SameValue) => {
                    changing.take_if(|(part, _)| *part != race.part);
                    let compare = || (race.part, self.changing(it, group, bytes_of(race.part)));
                    race.later.lanes & changing.get_or_insert_with(compare).1 == 0
                }
                excuse => excuse.is_some(),
            };
            let (is_shared, offset) =
                (group.zone == Zone::Shared, group.offset(first_lane(race.later.lanes)));
            let start = if is_shared { group.extent.place() as u64 } else { group.extent.start };
            self.report_race(
                sanitizer,
                &race,
                is_benign,
                (is_shared, start + offset + bytes_of(race.part).start as u64),
            );
        }
        sanitizer.races.races = races;
    }

    pub(super) fn report_agent_races(&mut self, sanitizer: &mut Sanitizer<'m>) {
        for race in std::mem::take(&mut sanitizer.races.races) {
            self.report_race(sanitizer, &race, false, race.at.unwrap_or_default());
        }
    }

    fn report_race(
        &self,
        sanitizer: &mut Sanitizer<'m>,
        race: &Race,
        is_benign: bool,
        (is_shared, at): (bool, u64),
    ) {
        let grid = self.worker.grid;
        let plain = match is_shared {
            _ if is_benign => Code::BenignRace,
            true => grid.code_of(Code::SharedRace, true),
            // They compact in place, and count on a flag's value to follow the reads that it comes from.
            false => {
                grid.code_of(Code::GlobalRace, sanitizer.has_flags && !race.earlier.kind.writes)
            }
        };
        let (code, advice) = match self.judge(sanitizer, race, is_shared.then_some(at as usize)) {
            Verdict::Harmless => return,
            Verdict::Lacks(code, advice) if !is_benign => {
                (code.unwrap_or(plain), Cow::from(advice))
            }
            _ => (plain, advice(race, plain, sanitizer).into()),
        };
        let (sites, count) = ([race.earlier.site, race.later.site], race.later.lanes.count_ones());
        // A cure for threads that are far apart is one for near ones too.
        let rank = race.distance as u8 * 2 + u8::from(sites[0] == sites[1]);
        let describe = || {
            let place = self.place_of_span(is_shared, at);
            (self.race(code, race, &place.to_string()).note(&*advice), place.subject)
        };
        if is_benign || !sanitizer.discards.hold(&grid.program.sites, (code, race), describe) {
            sanitizer.log.report_ranked(code, sites, count, rank, describe);
        }
    }

    /// The lanes of a store that change memory, if they store from the lowest.
    pub(super) fn changing(
        &mut self,
        it: &Transfer,
        group: &Group<'_>,
        bytes: Range<usize>,
    ) -> Mask {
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
            let mut elements =
                it.stored.iter().zip(memory[offset as usize..].chunks(it.bytes)).enumerate();
            it.stored.is_empty()
                || elements.any(|(index, (&slot, old))| {
                    let value = |lane| it.register(slot).low_bits(self.registers, lane);
                    let difference = value(lane) ^ before.map_or(from_bytes(old) as u64, value);
                    let mut own = (index * it.bytes..).zip(difference.to_le_bytes()).take(it.bytes);
                    own.any(|(at, it)| it != 0 && bytes.contains(&at))
                })
        };
        lanes(group.lanes).filter(|&lane| changes(lane)).map(|lane| 1 << lane).sum()
    }

    fn race(&self, code: Code, race: &Race, place: &str) -> Diagnostic {
        let (grid, sites) = (self.worker.grid, &self.worker.grid.program.sites);
        let sides = [&race.later, &race.earlier].map(|record| {
            let verb = if record.kind.writes { "writes" } else { "reads" };
            (record.site, format!("{} {verb}", actor(grid, record)))
        });
        let [(site, later), (_, earlier)] = &sides;
        let lack =
            if race.lacks_fence.is_some() { "no proxy fence between" } else { "nothing to order" };
        let message = format!("{later} {place}, and {earlier} it, with {lack} them");
        sides
            .iter()
            .fold(Diagnostic::new(code, sites.span(*site), message), |diagnostic, (site, side)| {
                sites.label(diagnostic, *site, format!("{side} here"))
            })
    }
}

/// The cure that fits.
fn advice(race: &Race, code: Code, sanitizer: &Sanitizer<'_>) -> &'static str {
    let Race { earlier, later, distance, .. } = *race;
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
        Distance::SameCluster if are_strong => {
            "a scope of one block does not reach other blocks: give both accesses the scope of the cluster"
        }
        Distance::OtherCluster if are_strong => {
            "a scope of one block or cluster does not reach others: give both accesses the scope of the device (`.gpu`)"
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
        _ if is_mixed && distance <= Distance::SameBlock => {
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
        Distance::SameCluster => {
            "the barrier of a block does not order other blocks: put one of the cluster between the two, or an mbarrier"
        }
        Distance::OtherCluster if is_mixed => {
            "one access is atomic and the other is not: make both atomic, or order them with a flag and fences"
        }
        Distance::OtherCluster if sanitizer.has_flags && sanitizer.has_block_fences => {
            "if a flag or a lock is to order them, its fences need the scope of the device: `__threadfence`, not `__threadfence_block`"
        }
        Distance::OtherCluster if sanitizer.has_flags => {
            "if a flag or a lock is to order them, put `__threadfence` (`fence.gpu`) before it is written and after it is read; or else make both accesses atomic"
        }
        Distance::OtherCluster => {
            "no barrier orders different blocks: give each its own data, make both accesses atomic, or use a second launch"
        }
    }
}
