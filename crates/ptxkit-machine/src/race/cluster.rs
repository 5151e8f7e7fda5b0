//! Happens-before through what the blocks of a cluster share: mbarriers, and the cluster's barrier.

use foldhash::HashMap;

use super::agents::Done;
use super::flags::Flags;
use super::history::{Cell, Record};
use super::knowledge::Knowledge;
use super::order::BlockOrder;
use super::planes::Plane;
use super::{Detector, Scope};
use crate::lanes::{ALL_LANES, Mask};

/// The seat of a cluster's first block has it.
#[derive(Default)]
pub struct ClusterOrder {
    /// What its shared memory holds from before this is behind a barrier, or of another cluster.
    pub first_shared: Cell,
    /// Those in its shared memory.
    pub flags: Flags,
    gates: HashMap<Gate, Phases>,
}

impl ClusterOrder {
    pub fn restart(&mut self, first_shared: Cell) {
        self.first_shared = first_shared;
        self.flags.clear();
        self.gates.clear();
    }
}

/// Where threads arrive, and later wait.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gate {
    /// With its place in the cluster's shared memory.
    Mbarrier(usize),
    Cluster,
}

impl Gate {
    /// Libraries name the scope of a block for mbarriers of other blocks too.
    fn scope(self) -> Scope {
        if self == Self::Cluster { Scope::Cluster } else { Scope::Block }
    }
}

#[derive(Default)]
struct Phases {
    arrived: Knowledge,
    /// What had arrived when the last phase was complete.
    completed: Knowledge,
}

impl Detector {
    fn gates(&mut self, seat: usize) -> &mut HashMap<Gate, Phases> {
        &mut self.clusters[self.homes[seat]].gates
    }

    pub fn reset(&mut self, seat: usize, gate: Gate) {
        self.gates(seat).remove(&gate);
    }

    pub fn arrive(
        &mut self,
        seat: usize,
        gate: Gate,
        (warp, lanes): (usize, Mask),
        releases: bool,
    ) {
        let order = &mut self.orders[seat];
        let mut offered = order.offer(warp, lanes);
        let fenced = offered.fenced.at(gate.scope()).clone();
        if !releases {
            offered =
                Knowledge { seen: order.shape.relaxed(&offered.seen), ..Knowledge::default() };
        }
        offered.seen.join(&fenced);
        self.gates(seat).entry(gate).or_default().arrived.join(&offered);
    }

    /// An operation is complete, and tells an mbarrier.
    pub fn signal(&mut self, seat: usize, gate: Gate, done: &Done) {
        self.gates(seat).entry(gate).or_default().arrived.seen.join(&done.0);
    }

    pub fn complete_phase(&mut self, seat: usize, gate: Gate) {
        let phases = self.gates(seat).entry(gate).or_default();
        phases.completed = phases.arrived.clone();
    }

    /// Some lanes find that a phase is complete.
    pub fn pass(&mut self, seat: usize, gate: Gate, (warp, lanes): (usize, Mask), acquires: bool) {
        let Some(Phases { completed, .. }) = self.clusters[self.homes[seat]].gates.get(&gate)
        else {
            return;
        };
        let BlockOrder { warps, shape, .. } = &mut self.orders[seat];
        warps[warp].update(lanes, |knowledge| {
            if acquires {
                return knowledge.join(completed);
            }
            knowledge.seen.join(&shape.relaxed(&completed.seen));
            knowledge.pending.at_mut(gate.scope()).join(&completed.seen);
        });
    }
}

impl BlockOrder {
    /// Whether an access of another block was made before some lanes go on.
    pub fn follows(&self, warp: usize, lanes: Mask, other: &Record) -> bool {
        self.warps[warp].of(lanes).any(|(_, it)| self.unknown(&it.seen, other, true) == 0)
    }

    /// Whether one was made before the last thread of this block exits.
    pub fn ends_after(&self, other: &Record) -> bool {
        let groups = self.warps.iter().flat_map(|warp| warp.of(ALL_LANES));
        let clocks = groups.flat_map(|(_, it)| [&it.seen, it.pending.at(Scope::Cluster)]);
        clocks.fold(other.lanes, |all, clock| all & self.unknown(clock, other, true)) == 0
    }

    /// What stands for the start of a block, which is before all its accesses.
    pub fn start_of(block: u32) -> Record {
        Record { block, lanes: 1, warp: Record::warp_of(Plane::Threads, 0), ..Record::default() }
    }

    /// The access that some lanes are about to make.
    pub fn next_access(&self, warp: usize, lanes: Mask) -> Record {
        let (block, time) = (self.block, self.warps[warp].now);
        Record { block, time, lanes, warp: warp as u8, ..Record::default() }
    }
}
