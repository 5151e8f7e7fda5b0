//! Gives the warps of a block their turns, and keeps its barriers.

use std::hash::{Hash, Hasher};

use fastrand::Rng;

use super::warp::{Pause, Warp};
use super::{BlockState, Worker};
use crate::grid::Grid;
use crate::instructions::{Arrival, BARRIERS, Votes};
use crate::lanes::{ALL_LANES, LANES, first_lane, lanes};
use crate::{Dim3, Failure};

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

#[derive(Debug, Clone, Copy, Default, Hash)]
struct Barrier {
    arrived: u32,
    /// The warps that it needs, if not all.
    expected: Option<u32>,
    waiting: Warps,
    votes: Votes,
}

#[derive(Default)]
pub struct Block<'m> {
    pub(super) index: u64,
    position: Dim3,
    pub(super) seat: usize,
    pub(super) warps: Vec<Warp<'m>>,
    alive: Warps,
    runnable: Warps,
    /// Those whose turn in this round is still to come.
    due: Warps,
    barriers: [Barrier; BARRIERS],
    /// Towards [`PATIENCE`].
    waited: u32,
    /// Whether turns are not cut short, so that warps which wait are soon back where they were.
    pub(super) is_steady: bool,
    /// `None` for the schedule in order.
    random: Option<Rng>,
}

impl<'m> Block<'m> {
    /// Takes on a new block, and keeps the memory of the last.
    pub(super) fn restart(&mut self, index: u64, seat: usize, grid: &Grid<'_>) {
        let mut warps = std::mem::take(&mut self.warps);
        warps.extend((warps.len()..grid.thread_ids.len()).map(Warp::new));
        let threads = grid.launch.block.count() as usize;
        for warp in &mut warps {
            let missing = ((warp.index + 1) * LANES).saturating_sub(threads);
            warp.start(ALL_LANES >> missing);
        }
        let all =
            grid.sample_of_warps().unwrap_or(Warps::MAX >> (Warps::BITS - warps.len() as u32));
        let (position, random) = (grid.position(index), grid.random(index));
        *self = Self {
            index,
            position,
            seat,
            warps,
            alive: all,
            runnable: all,
            random,
            ..Self::default()
        };
    }

    /// Makes it the one that runs.
    pub(super) fn enter(&self, rank: usize, state: &mut BlockState, worker: &mut Worker<'m>) {
        (state.index, state.position, state.seat) = (self.index, self.position, self.seat);
        (state.rank, state.first_warp, worker.rank) = (rank, rank * self.warps.len(), rank);
    }

    pub(super) fn is_alive(&self) -> bool {
        self.alive != 0
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.alive != 0 && self.runnable == 0
    }

    /// Gives each warp that can run one turn, and tells whether the block seems to wait for another.
    pub(super) fn run_round(
        &mut self,
        state: &mut BlockState,
        worker: &mut Worker<'m>,
    ) -> Result<bool, Failure> {
        self.due = self.runnable;
        while self.due & self.runnable != 0 {
            let (index, fuel) = self.next_turn();
            let (warp, steps, changes) =
                (&mut self.warps[index], worker.tally.steps, worker.changes);
            let pause = warp.run(state, worker, fuel)?;
            state.clock += worker.tally.steps - steps;
            match pause {
                Pause::Preempted => {}
                Pause::Yielded => {
                    if std::mem::take(&mut warp.polls.is_global) {
                        self.waited += if worker.changes == changes { FRUITLESS_TURN } else { 1 };
                    }
                    state.clock += IDLE_TICKS;
                }
                Pause::Blocked => {
                    self.runnable &= !(1 << index);
                    if let Some(arrival) = warp.take_arrival() {
                        self.arrive(index, arrival, state, worker);
                    }
                }
                Pause::Exited => self.retire(index, state, worker),
            }
        }
        let is_waiting = self.waited >= PATIENCE;
        self.waited = if is_waiting { 0 } else { self.waited };
        Ok(is_waiting)
    }

    /// Whether each warp that can run has waited in vain at an mbarrier since this was last asked.
    pub(super) fn take_all_wait_at_mbarriers(&mut self) -> bool {
        let each = lanes(self.runnable)
            .map(|it| std::mem::take(&mut self.warps[it].polls.has_missed_phase));
        each.fold(true, |all, it| all & it)
    }

    fn next_turn(&mut self) -> (usize, u32) {
        self.due &= self.runnable;
        let (skipped, fuel) = self.random.as_mut().map_or((0, TURN), |random| {
            let longest = TURN >> random.u32(..=TURN.ilog2());
            (
                random.u32(..self.due.count_ones()),
                if self.is_steady { TURN } else { random.u32(1..=longest) },
            )
        });
        let index = first_lane((0..skipped).fold(self.due, |rest, _| rest & (rest - 1)));
        self.due &= !(1 << index);
        (index, fuel)
    }

    fn arrive(
        &mut self,
        warp: usize,
        arrival: Arrival,
        state: &BlockState,
        worker: &mut Worker<'m>,
    ) {
        if let Some(sanitizer) = &mut worker.sanitizer {
            sanitizer.arrive(state, warp, arrival);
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
        self.release(arrival.barrier, state, worker);
    }

    fn retire(&mut self, warp: usize, state: &BlockState, worker: &mut Worker<'m>) {
        self.alive &= !(1 << warp);
        self.runnable &= self.alive;
        if self.alive != self.runnable {
            (0..BARRIERS).for_each(|barrier| self.release(barrier, state, worker));
        }
        if let Some(sanitizer) = worker.sanitizer.as_mut().filter(|_| self.alive == 0) {
            sanitizer.exit_block(state, self.warps[warp].last_exit);
        }
    }

    /// Opens a barrier if it has all its warps, or lacks only some that have exited.
    fn release(&mut self, index: usize, state: &BlockState, worker: &mut Worker<'m>) {
        let Barrier { arrived, expected, waiting, votes } = self.barriers[index];
        let alive = self.alive.count_ones();
        let expected = expected.unwrap_or(alive);
        let lacks_only_exited = waiting == self.alive && expected <= self.warps.len() as u32;
        if arrived == 0 || arrived < expected && !lacks_only_exited {
            return;
        }
        if let Some(sanitizer) = &mut worker.sanitizer {
            sanitizer.open_barrier(state, index, waiting, self.alive);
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

    /// All that decides what it will do, apart from memory.
    pub fn hash(&self, hasher: &mut impl Hasher) {
        (self.runnable, self.barriers).hash(hasher);
        self.warps.iter().for_each(|warp| warp.hash(hasher));
    }
}
