//! Gives the warps of a block their turns, and keeps its barriers.

use std::hash::{Hash, Hasher};

use fastrand::Rng;

use super::Worker;
use super::warp::{Pause, Warp};
use crate::instructions::{Arrival, BARRIERS, Votes};
use crate::lanes::{ALL_LANES, LANES, first_lane, lanes};
use crate::memory::map::RESERVED_SHARED_BYTES;
use crate::undefined::{Mark, Marks};
use crate::{Dim3, Failure};

/// The steps of a block between two looks at the budget and the monitor.
const SLICE: u64 = 1 << 16;

/// The longest turn of a warp.
const TURN: u32 = 1 << 13;

/// What the clock counts while a warp waits, so that a wait for a time is short.
const IDLE_TICKS: u64 = 1024;

/// How often warps must give way after polls of global memory before the block counts as waiting
/// for others. It takes far longer if they also change memory, as when a lock goes round the block.
const PATIENCE: u32 = 4096;
const FRUITLESS_TURN: u32 = PATIENCE / 4;

/// A bit for each warp of a block.
type Warps = u32;

/// What the ops of a block share.
pub struct BlockState {
    pub index: u64,
    pub position: Dim3,
    pub shared: Vec<u8>,
    /// Those of its shared memory, and its seat in the sanitizer. Only the checks use them.
    pub marks: Marks,
    pub seat: usize,
    pub clock: u64,
    /// What a thread last read of it. A block that watches the clock is never back where it was.
    pub seen_clock: u64,
    /// Whether lanes give way at the end of a turn, even if they were not seen to wait.
    pub is_fair: bool,
}

#[derive(Debug, Clone, Copy, Default, Hash)]
struct Barrier {
    arrived: u32,
    /// The warps that it needs, if not all.
    expected: Option<u32>,
    waiting: Warps,
    votes: Votes,
}

pub struct Block<'m> {
    pub state: BlockState,
    pub(super) warps: Vec<Warp<'m>>,
    alive: Warps,
    runnable: Warps,
    /// Those whose turn in this round is still to come.
    due: Warps,
    barriers: [Barrier; BARRIERS],
    /// Towards [`PATIENCE`].
    waited: u32,
    /// `None` for the schedule in order.
    random: Option<Rng>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Finished,
    Running,
    /// It seems to wait for another block.
    Waiting,
    /// No warp can ever run again.
    Stuck,
}

impl<'m> Block<'m> {
    pub fn start(index: u64, worker: &mut Worker<'m>) -> Self {
        let grid = worker.grid;
        let (mut warps, mut shared) = match worker.spare_blocks.pop() {
            Some(spare) => (spare.warps, spare.state.shared),
            None => ((0..grid.thread_ids.len()).map(Warp::new).collect(), Vec::new()),
        };
        shared.clear();
        shared.resize(grid.shared_bytes, 0);
        let threads = grid.launch.block.count() as usize;
        for warp in &mut warps {
            let missing = ((warp.index + 1) * LANES).saturating_sub(threads);
            warp.start(ALL_LANES >> missing);
        }
        let all = Warps::MAX >> (Warps::BITS - warps.len() as u32);
        let position = grid.launch.grid.position(index);
        let mut marks = Marks::unwritten(grid.shared_bytes);
        marks.set(0..RESERVED_SHARED_BYTES as usize, Mark::DEFINED);
        Self {
            state: BlockState {
                marks,
                seat: worker.sanitizer.as_mut().map_or(0, |it| it.start_block(index)),
                index,
                position,
                shared,
                clock: grid.clock,
                seen_clock: 0,
                is_fair: false,
            },
            warps,
            alive: all,
            runnable: all,
            due: 0,
            waited: 0,
            barriers: Default::default(),
            random: grid.random(index),
        }
    }

    /// Runs for a slice of time.
    pub fn run(&mut self, worker: &mut Worker<'m>) -> Result<Status, Failure> {
        let end = worker.tally.steps + SLICE;
        while self.runnable != 0 {
            let (index, fuel) = self.next_turn();
            let (warp, steps, changes) =
                (&mut self.warps[index], worker.tally.steps, worker.changes);
            let pause = warp.run(&mut self.state, worker, fuel)?;
            self.state.clock += worker.tally.steps - steps;
            match pause {
                Pause::Preempted => {}
                Pause::Yielded => {
                    if std::mem::take(&mut warp.polls.is_global) {
                        self.waited += if worker.changes == changes { FRUITLESS_TURN } else { 1 };
                    }
                    self.state.clock += IDLE_TICKS;
                }
                Pause::Blocked => {
                    self.runnable &= !(1 << index);
                    if let Some(arrival) = warp.take_arrival() {
                        self.arrive(index, arrival, worker);
                    }
                }
                Pause::Exited => self.retire(index, worker),
            }
            if self.runnable != 0 && self.due & self.runnable == 0 {
                if self.waited >= PATIENCE {
                    self.waited = 0;
                    return Ok(Status::Waiting);
                }
                if worker.tally.steps >= end {
                    return Ok(Status::Running);
                }
            }
        }
        Ok(if self.alive == 0 { Status::Finished } else { Status::Stuck })
    }

    /// In each round, every warp that can run has one turn.
    fn next_turn(&mut self) -> (usize, u32) {
        self.due &= self.runnable;
        if self.due == 0 {
            self.due = self.runnable;
        }
        let (skipped, fuel) = self.random.as_mut().map_or((0, TURN), |random| {
            let longest = TURN >> random.u32(..=TURN.ilog2());
            (random.u32(..self.due.count_ones()), random.u32(1..=longest))
        });
        let index = first_lane((0..skipped).fold(self.due, |rest, _| rest & (rest - 1)));
        self.due &= !(1 << index);
        (index, fuel)
    }

    fn arrive(&mut self, warp: usize, arrival: Arrival, worker: &mut Worker<'m>) {
        if let Some(sanitizer) = &mut worker.sanitizer {
            sanitizer.arrive(&self.state, warp, arrival);
        }
        let barrier = &mut self.barriers[arrival.barrier];
        barrier.arrived += 1;
        barrier.expected = arrival.warps;
        barrier.votes = barrier.votes + arrival.votes;
        if arrival.waits {
            barrier.waiting |= 1 << warp;
        } else {
            self.warps[warp].pass_barrier(Votes::default());
            self.runnable |= 1 << warp;
        }
        self.release(arrival.barrier, worker);
    }

    fn retire(&mut self, warp: usize, worker: &mut Worker<'m>) {
        self.alive &= !(1 << warp);
        self.runnable &= self.alive;
        if self.alive != self.runnable {
            (0..BARRIERS).for_each(|barrier| self.release(barrier, worker));
        }
    }

    /// Opens a barrier if it has all its warps, or lacks only some that have exited.
    fn release(&mut self, index: usize, worker: &mut Worker<'m>) {
        let Barrier { arrived, expected, waiting, votes } = self.barriers[index];
        let alive = self.alive.count_ones();
        let expected = expected.unwrap_or(alive);
        let lacks_only_exited = waiting == self.alive && expected <= self.warps.len() as u32;
        if arrived == 0 || arrived < expected && !lacks_only_exited {
            return;
        }
        if let Some(sanitizer) = &mut worker.sanitizer {
            sanitizer.open_barrier(&self.state, index, waiting, self.alive);
        }
        self.barriers[index] = Barrier::default();
        lanes(waiting).for_each(|warp| self.warps[warp].pass_barrier(votes));
        self.runnable |= waiting;
    }

    /// How many warps a barrier has, and how many it needs.
    pub(super) fn arrivals(&self, barrier: usize) -> [u32; 2] {
        let Barrier { arrived, expected, .. } = self.barriers[barrier];
        [arrived, expected.unwrap_or(self.alive.count_ones())]
    }

    pub fn forget_loops(&mut self) {
        self.warps.iter_mut().for_each(|warp| warp.frames.forget_loops());
    }

    /// Where each of its warps last polled memory.
    pub fn polled_addresses(&self) -> impl Iterator<Item = u64> {
        lanes(self.alive).map(|warp| self.warps[warp].polls.address)
    }

    /// All that decides what it will do, apart from global memory.
    pub fn hash(&self, hasher: &mut impl Hasher) {
        let BlockState { index, shared, seen_clock, .. } = &self.state;
        (index, shared, seen_clock, self.runnable, self.barriers).hash(hasher);
        self.warps.iter().for_each(|warp| warp.hash(hasher));
    }
}
