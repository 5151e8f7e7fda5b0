//! The barrier of a cluster, which counts threads.

use super::{BlockState, Worker};
use crate::lanes::Mask;
use crate::race::Gate;

#[derive(Debug, Clone, Copy, Default, Hash)]
struct Lanes {
    arrived: Mask,
    /// Those whose wait would end.
    released: Mask,
}

/// It is empty unless the kernel has use for it.
#[derive(Default, Hash)]
pub struct ClusterBarrier {
    warps: Vec<Lanes>,
    alive: u32,
    arrived: u32,
}

impl ClusterBarrier {
    pub fn new(warps: impl Iterator<Item = Mask>) -> Self {
        let threads: Vec<_> = warps.map(Mask::count_ones).collect();
        let warps = vec![Lanes::default(); threads.len()];
        Self { warps, alive: threads.iter().sum(), arrived: 0 }
    }

    /// Those of some lanes that the current phase already has.
    pub fn arrived(&self, warp: usize, lanes: Mask) -> Mask {
        self.warps[warp].arrived & lanes
    }

    /// Ends the wait of some lanes, if all of them may go on.
    pub fn pass(&mut self, warp: usize, lanes: Mask) -> bool {
        let released = &mut self.warps[warp].released;
        let passes = lanes & !*released == 0;
        *released &= if passes { !lanes } else { Mask::MAX };
        passes
    }

    /// What some lanes that cannot pass wait for.
    pub fn wanted(&self, warp: usize, lanes: Mask) -> String {
        match self.arrived(warp, lanes) {
            0 => "the cluster's barrier, without having arrived at it".into(),
            _ => format!(
                "the cluster's barrier, which has {} of {} threads",
                self.arrived, self.alive
            ),
        }
    }

    fn open_if_due(&mut self) -> bool {
        let is_due = self.arrived == self.alive;
        if is_due {
            self.warps.iter_mut().for_each(|it| it.released |= std::mem::take(&mut it.arrived));
            self.arrived = 0;
        }
        is_due
    }
}

impl BlockState {
    pub fn arrive_in_cluster(
        &mut self,
        lanes: (usize, Mask),
        releases: bool,
        worker: &mut Worker<'_>,
    ) {
        let own = &mut self.barrier.warps[self.first_warp + lanes.0];
        (own.arrived, own.released) = (own.arrived | lanes.1, own.released & !lanes.1);
        self.barrier.arrived += lanes.1.count_ones();
        self.count_in(lanes, releases, worker);
    }

    /// Threads that exit are no longer waited for.
    pub(super) fn leave_cluster(&mut self, lanes: (usize, Mask), worker: &mut Worker<'_>) {
        let Some(own) = self.barrier.warps.get_mut(self.first_warp + lanes.0) else { return };
        self.barrier.arrived -= (own.arrived & lanes.1).count_ones();
        self.barrier.alive -= lanes.1.count_ones();
        own.arrived &= !lanes.1;
        self.count_in(lanes, true, worker);
    }

    fn count_in(&mut self, lanes: (usize, Mask), releases: bool, worker: &mut Worker<'_>) {
        let opens = self.barrier.open_if_due();
        if let Some(sanitizer) = &mut worker.sanitizer {
            sanitizer.races.arrive(self.seat, Gate::Cluster, lanes, releases);
            if opens {
                sanitizer.races.complete_phase(self.seat, Gate::Cluster);
            }
        }
    }
}
