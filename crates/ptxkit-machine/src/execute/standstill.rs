//! Tells where threads stand, what they wait for, and who could have provided it.

use std::cmp::Reverse;

use ptxkit::{Code, Diagnostic, Label};

use super::block::Block;
use super::mbarriers::Story;
use super::paths::{Path, State};
use super::warp::Warp;
use super::{Cluster, Worker};
use crate::code::{Await, Op, Role, Site};
use crate::lanes::{LANES, first_lane, lanes};
use crate::memory::map;
use crate::program::Sites;
use crate::{Failure, FailureKind};

/// How many places where threads stand a diagnostic shows.
const MAX_LABELS: usize = 8;

/// Some blocks that are not finished.
#[derive(Clone, Copy)]
pub struct Standstill<'a, 'm> {
    pub clusters: &'a [Cluster<'m>],
    /// How many of the grid's blocks have finished, and how many have not started.
    pub others: [u64; 2],
}

/// Threads that stand at one instruction.
struct Group<'a, 'm> {
    site: Site,
    /// The first of them.
    cluster: &'a Cluster<'m>,
    block: &'a Block<'m>,
    warp: &'a Warp<'m>,
    path: Path,
    threads: u32,
}

/// A failure that shows where the threads of some blocks are. Its message goes on from `what`.
pub fn where_threads_are(
    kind: FailureKind,
    what: &str,
    at: Standstill<'_, '_>,
    worker: &Worker<'_>,
) -> Failure {
    let (grid, mut groups) = (worker.grid, Vec::<Group<'_, '_>>::new());
    for (cluster, block) in at.blocks() {
        for (warp, &path) in
            block.warps.iter().flat_map(|it| it.paths.iter().map(move |path| (it, path)))
        {
            let (site, threads) = (site(warp, path, &grid.program.sites), path.mask.count_ones());
            if let Some(group) = groups.iter_mut().find(|group| group.site == site) {
                group.threads += threads;
            } else if groups.len() < MAX_LABELS {
                groups.push(Group { site, cluster, block, warp, path, threads });
            }
        }
    }
    // Those that go round a loop keep the others waiting.
    groups.sort_by_key(|it| {
        (it.code().is_none(), it.is_blocked(), it.awaits().is_some(), it.rank_of_mbarrier(worker))
    });
    let is_deadlock = kind == FailureKind::Deadlock;
    let mut diagnostic = match groups.first() {
        Some(group) => {
            let ((span, name), verb) = (
                grid.program.sites.named(group.site),
                if group.is_blocked() { "waits" } else { "is" },
            );
            let first = group.first(worker);
            let is_told =
                is_deadlock && (group.awaits().is_some() || group.mbarrier(worker).is_some());
            let message = match group.wanted(worker).filter(|_| is_told) {
                Some(wanted) => format!("{first} waits for ever for {wanted}"),
                None => format!("{what}: {first} {verb} at {name}"),
            };
            kind.diagnostic_as(group.code().filter(|_| is_deadlock), span, message)
        }
        None => kind.diagnostic(grid.span(), what),
    };
    diagnostic =
        groups.iter().fold(diagnostic, |diagnostic, group| group.label(diagnostic, worker));
    if is_deadlock {
        let spinning = groups.iter().filter(|group| group.is_polling());
        diagnostic =
            spinning.fold(diagnostic, |diagnostic, group| group.last_change(diagnostic, worker));
        diagnostic.notes.extend(absent(
            at,
            worker,
            groups.iter().any(|it| it.can_wait_for_blocks()),
        ));
    }
    Failure::in_module(kind, &grid.program.module, vec![diagnostic.note(grid.to_string())])
}

/// Lanes in a loop are shown at its first access to memory, if it is in the function that they are in.
fn site(warp: &Warp<'_>, path: Path, sites: &Sites) -> Site {
    let frame = &warp.frames[path.frame];
    let (first, last) = frame.looped;
    let is_spinning = path.state == State::Ready && (first..=last).contains(&path.pc);
    let ops = frame.code.flows.iter().take(last as usize).skip(path.pc as usize);
    let access = ops.take_while(|_| is_spinning).find(|it| matches!(it.role, Role::Accesses(_)));
    sites.within(frame.call, access.unwrap_or(&frame.code.flows[path.pc as usize]).site)
}

impl<'a, 'm> Standstill<'a, 'm> {
    fn blocks(self) -> impl Iterator<Item = (&'a Cluster<'m>, &'a Block<'m>)> {
        self.clusters.iter().flat_map(|cluster| cluster.blocks.iter().map(move |it| (cluster, it)))
    }
}

impl Group<'_, '_> {
    fn awaits(&self) -> Option<&Await> {
        if let Op::Await(wait) = self.warp.op_of(&self.path) { Some(wait) } else { None }
    }

    fn code(&self) -> Option<Code> {
        self.awaits()?.code
    }

    fn is_polling(&self) -> bool {
        !self.is_blocked() && self.awaits().is_none()
    }

    fn can_wait_for_blocks(&self) -> bool {
        self.is_polling() && !map::is_in_window(self.warp.polls.address, map::SHARED)
    }

    /// The mbarrier that they test: its place, its state in words, and its story.
    fn mbarrier(&self, worker: &Worker<'_>) -> Option<(usize, String, &Story)> {
        let address = self.warp.polls.address;
        let is_shared = self.is_polling() && map::is_in_window(address, map::SHARED);
        let place = is_shared.then(|| {
            worker.grid.shared_place(self.rank(), (address % map::SHARED_BYTES) as usize)
        })?;
        let (state, story) = self.cluster.state.tell_mbarrier(place)?;
        Some((place, state, story))
    }

    /// An mbarrier that has got a part of what it needs is more likely at fault than one that has got nothing.
    fn rank_of_mbarrier(&self, worker: &Worker<'_>) -> Reverse<usize> {
        Reverse(self.mbarrier(worker).map_or(0, |it| it.2.labels().count()))
    }

    fn rank(&self) -> usize {
        (self.block.index - self.cluster.state.first_block()) as usize
    }

    fn is_blocked(&self) -> bool {
        matches!(self.path.state, State::AtBarrier | State::Gathering | State::Converging)
    }

    fn first(&self, worker: &Worker<'_>) -> String {
        worker
            .grid
            .thread_name(self.block.index, self.warp.index * LANES + first_lane(self.path.mask))
    }

    fn label(&self, diagnostic: Diagnostic, worker: &Worker<'_>) -> Diagnostic {
        let (first, wanted) = (self.first(worker), self.wanted(worker));
        let text = match (self.threads - 1, wanted) {
            (0, Some(wanted)) => format!("{first} waits here for {wanted}"),
            (0, None) => format!("{first} is here"),
            (more, Some(wanted)) => format!("{first} and {more} more wait here for {wanted}"),
            (more, None) => format!("{first} and {more} more are here"),
        };
        worker.grid.program.sites.label(diagnostic, self.site, text)
    }

    /// What the first of them waits for.
    fn wanted(&self, worker: &Worker<'_>) -> Option<String> {
        let (Self { warp, path, .. }, rows) = (self, self.warp.frames.rows(self.path.frame));
        let elsewhere = warp.alive & !path.mask;
        let rest_of_warp = || format!("the rest of its warp, the lanes {elsewhere:#010x}");
        match (path.state, warp.op_of(path)) {
            (_, Op::Await(wait)) => {
                let own = self.rank() * self.block.warps.len() + warp.index;
                Some((wait.wanted)(&self.cluster.state, worker.grid, own, path.mask))
            }
            _ if let Some((place, state, _)) = self.mbarrier(worker) => Some(format!(
                "the mbarrier at {}, which {state}",
                worker.grid.place_in_cluster(place)
            )),
            (State::Converging, _) => Some(rest_of_warp()),
            (State::AtBarrier, _) if warp.arrival.is_some() => Some(rest_of_warp()),
            (State::AtBarrier, Op::Barrier(barrier)) => {
                let number = barrier.arrival(rows, path.mask, self.site).ok()?.barrier;
                let [arrived, expected] =
                    self.block.arrivals(number).map(|warps| warps * LANES as u32);
                Some(format!("barrier {number}, which has {arrived} of {expected} threads"))
            }
            (State::Gathering, Op::Collective(collective)) => {
                let members = collective.operands(rows).members[first_lane(path.mask)];
                Some(format!(
                    "the lanes {:#010x} of its mask, {members:#010x}",
                    members & elsewhere
                ))
            }
            _ => Some(format!(
                "a change of {}",
                worker.grid.place(warp.polls.address, &worker.global)?
            )),
        }
    }

    fn last_change(&self, diagnostic: Diagnostic, worker: &Worker<'_>) -> Diagnostic {
        let (grid, address) = (worker.grid, self.warp.polls.address);
        if let Some((.., story)) = self.mbarrier(worker) {
            return story.labels().fold(diagnostic, |diagnostic, (site, text)| {
                let is_this =
                    |it: &Label| it.span == grid.program.sites.span(site) && it.message == text;
                match diagnostic.labels.iter().any(is_this) {
                    true => diagnostic,
                    false => grid.program.sites.label(diagnostic, site, text),
                }
            });
        }
        let Some(sanitizer) = worker.sanitizer.as_ref().filter(|_| address != 0) else {
            return diagnostic;
        };
        let Some(change) =
            sanitizer.last_change(&self.cluster.state, address, |site| site == self.site)
        else {
            return diagnostic;
        };
        let text = format!(
            "{} was the last to write it, here",
            grid.thread_name(change.block, change.thread)
        );
        if diagnostic.labels.iter().any(|it| it.message == text) {
            diagnostic
        } else {
            grid.program.sites.label(diagnostic, change.site, text)
        }
    }
}

/// Notes on the threads that can no longer provide anything, or not yet.
fn absent(at: Standstill<'_, '_>, worker: &Worker<'_>, can_wait_for_blocks: bool) -> Vec<String> {
    let (grid, [finished, unstarted], mut notes) = (worker.grid, at.others, Vec::new());
    let threads = grid.launch.block.count() as usize;
    let mut exited = at.blocks().flat_map(|(_, block)| {
        let gone = block
            .warps
            .iter()
            .flat_map(|warp| lanes(!warp.alive).map(|lane| warp.index * LANES + lane));
        gone.filter(|&thread| thread < threads).map(|thread| (block.index, thread))
    });
    if let Some((block, thread)) = exited.next() {
        notes.push(match (grid.thread_name(block, thread), exited.count()) {
            (first, 0) => format!("{first} has exited"),
            (first, more) => format!("{first} and {more} more of these blocks have exited"),
        });
    }
    if can_wait_for_blocks && finished > 0 {
        notes.push(format!(
            "{finished} of the {} blocks finished without providing it",
            grid.size.count()
        ));
    }
    if can_wait_for_blocks && unstarted > 0 {
        notes.push(format!(
            "{unstarted} more blocks cannot start, since the GPU holds only {} at once",
            at.blocks().count()
        ));
    }
    notes
}
