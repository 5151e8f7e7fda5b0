//! The blocks that start and finish together, and all that they share. Most launches have one in each cluster.

use std::hash::{Hash, Hasher};

use foldhash::HashMap;

use super::block::Block;
use super::cluster_barrier::ClusterBarrier;
use super::mbarriers::Story;
use super::{Fault, Worker};
use crate::asynchronous::{Flight, Groups, UnsizedCopies};
use crate::instructions::{TensorMemory, Warpgroups};
use crate::invented::Reliance;
use crate::memory::map::RESERVED_SHARED_BYTES;
use crate::undefined::{Mark, Marks};
use crate::{Dim3, Failure};

/// The steps of a cluster between two looks at the budget and the monitor.
const SLICE: u64 = 1 << 16;
/// The same in a made-up launch, which must find a hang within few steps.
const SHORT_SLICE: u64 = 1 << 13;

/// After so many slices in which all threads waited at mbarriers, their clock has counted hours.
const MAX_STALLS: u32 = 24;

/// What the ops of a cluster share, and which of its blocks is running.
#[derive(Default)]
pub struct BlockState {
    /// The blocks of a cluster have neighbouring numbers.
    pub index: u64,
    pub rank: usize,
    pub position: Dim3,
    /// The number of its first warp in the cluster.
    pub first_warp: usize,
    /// Its seat in the sanitizer. Only the checks use it.
    pub seat: usize,

    /// The shared memory of all the blocks, and then their tensor memory. See [`Grid::shared_place`](crate::grid::Grid::shared_place).
    pub shared: Vec<u8>,
    /// Those of that memory. Only the checks use them.
    pub marks: Marks,
    /// For each word of it. Only a made-up launch has these two.
    pub reliances: Vec<Reliance>,
    pub unsized_copies: UnsizedCopies,
    pub flight: Flight,
    pub groups: Groups,
    pub warpgroups: Warpgroups,
    pub tensor_memory: TensorMemory,
    pub barrier: ClusterBarrier,
    /// Those of its mbarriers, by their places.
    pub(super) stories: HashMap<usize, Story>,
    /// For each warp, the registers of a thread, once any has asked for another number.
    pub register_counts: Vec<u32>,
    /// How many other clusters it has cancelled.
    pub cancelled: u32,
    pub clock: u64,
    /// What a thread last read of it. A block that watches the clock is never back where it was.
    pub seen_clock: u64,
    /// Towards [`MAX_STALLS`].
    pub(super) stalls: u32,
    /// Whether lanes give way at the end of a turn, even if they were not seen to wait.
    pub is_fair: bool,
}

impl BlockState {
    /// The number of its cluster's first block.
    pub fn first_block(&self) -> u64 {
        self.index - self.rank as u64
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Finished,
    Running,
    /// It seems to wait for another cluster.
    Waiting,
    /// No warp of some block can ever run again.
    Stuck,
}

#[derive(Default)]
pub struct Cluster<'m> {
    pub state: BlockState,
    pub(super) blocks: Vec<Block<'m>>,
}

impl<'m> Cluster<'m> {
    pub fn start(number: u64, worker: &mut Worker<'m>) -> Self {
        let (grid, size) = (worker.grid, worker.grid.cluster_size);
        let Self { state, mut blocks } = worker.spare_clusters.pop().unwrap_or_default();
        let (mut shared, mut marks) = (state.shared, Marks::unwritten(grid.cluster_bytes()));
        shared.clear();
        shared.resize(grid.cluster_bytes(), 0);
        blocks.resize_with(size, Block::default);
        let mut home = None;
        for (rank, block) in blocks.iter_mut().enumerate() {
            let index = number * size as u64 + rank as u64;
            let seat = worker.sanitizer.as_mut().map_or(0, |it| it.start_block(index, home));
            home = home.or(Some(seat));
            block.restart(index, seat, grid);
            let first = grid.shared_place(rank, 0);
            marks.set(first..first + RESERVED_SHARED_BYTES as usize, Mark::DEFINED);
        }
        let counted = if grid.kernel.features.has_cluster_barrier { &blocks[..] } else { &[] };
        let state = BlockState {
            shared,
            marks,
            flight: Flight::new(grid.random(number | 1 << 62)),
            barrier: ClusterBarrier::new(
                counted.iter().flat_map(|it| &it.warps).map(|it| it.alive),
            ),
            clock: grid.clock,
            ..BlockState::default()
        };
        Self { state, blocks }
    }

    /// Runs for a slice of time.
    pub fn run(&mut self, worker: &mut Worker<'m>) -> Result<Status, Failure> {
        let slice = if worker.tracker.is_some() { SHORT_SLICE } else { SLICE };
        let (end, changes) = (worker.tally.steps + slice, worker.changes);
        let (grid, seen_clock) = (worker.grid, self.state.seen_clock);
        let failure = |fault: Fault| fault.of_operation(grid);
        let status = loop {
            let (mut is_alive, mut is_stuck, mut is_waiting) = (false, false, false);
            for (rank, block) in self.blocks.iter_mut().enumerate().filter(|it| it.1.is_alive()) {
                block.enter(rank, &mut self.state, worker);
                is_waiting |= block.run_round(&mut self.state, worker)?;
                is_alive |= block.is_alive();
                is_stuck |= block.is_stuck();
            }
            self.state.end_round(worker).map_err(failure)?;
            match () {
                _ if is_stuck => break Status::Stuck,
                _ if !is_alive => break Status::Finished,
                _ if is_waiting => break Status::Waiting,
                _ if worker.tally.steps >= end => break Status::Running,
                _ => {}
            }
        };
        if !self.state.flight.is_empty() {
            self.state.complete_all(worker).map_err(failure)?;
        }
        self.blocks.iter_mut().for_each(|it| it.is_steady &= worker.changes == changes);
        // Libraries read the clock while they wait, to sleep longer. Let any timeout come.
        let waiting = self.blocks.iter_mut().map(Block::take_all_wait_at_mbarriers);
        let watches_clock = self.state.seen_clock != seen_clock;
        let is_stalled =
            waiting.fold(watches_clock && worker.changes == changes, |all, it| all & it);
        let BlockState { stalls, clock, .. } = &mut self.state;
        if !is_stalled {
            *stalls = 0;
        } else if *stalls < MAX_STALLS {
            (*clock, *stalls) = (*clock + (1 << 20 << *stalls), *stalls + 1);
        }
        Ok(status)
    }

    pub fn finish(self, worker: &mut Worker<'m>) {
        worker.tally.ticks += self.state.clock.wrapping_sub(worker.grid.clock);
        if let Some(sanitizer) = &mut worker.sanitizer {
            sanitizer.finish_cluster(self.blocks.iter().map(|it| (it.index, it.seat)));
        }
        worker.spare_clusters.push(self);
    }

    /// To be called when nothing outside it has changed for long.
    pub fn forget_loops(&mut self) {
        self.blocks.iter_mut().for_each(|it| it.is_steady = true);
        let warps = self.blocks.iter_mut().flat_map(|it| &mut it.warps);
        warps.for_each(|warp| warp.frames.forget_loops());
    }

    /// Where each of its warps last polled memory.
    pub fn polled_addresses(&self) -> impl Iterator<Item = u64> {
        let warps = self.blocks.iter().flat_map(|it| &it.warps);
        warps.filter(|it| it.alive != 0).map(|it| it.polls.address)
    }

    /// All that decides what it will do, apart from global memory.
    pub fn hash(&self, hasher: &mut impl Hasher) {
        let BlockState { shared, barrier, register_counts, seen_clock, stalls, .. } = &self.state;
        (self.state.first_block(), shared, barrier, register_counts).hash(hasher);
        (&self.state.warpgroups, &self.state.tensor_memory).hash(hasher);
        if *stalls < MAX_STALLS {
            seen_clock.hash(hasher);
            self.blocks.iter().for_each(|block| block.hash(hasher));
        }
    }
}
