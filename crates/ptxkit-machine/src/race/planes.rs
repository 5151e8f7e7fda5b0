//! The top level of the clocks of a launch that has asynchronous work or clusters.
//!
//! All that a thread knows is in one clock, so every barrier and flag passes all of it on.

use super::clock::{self, Clock};

/// Whose accesses a part of a clock counts, or in what sense they are known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plane {
    Threads,
    /// Each thread's `cp.async` copies, by their number in its warp.
    Copies,
    /// All other asynchronous operations. Each takes the next of its block's 1024 lanes.
    Operations,
    /// Threads' accesses that a proxy fence has ordered before those of the async proxy.
    FencedShared,
    FencedGlobal,
    /// The same, before the reading of tensor maps.
    FencedMaps,
    /// Threads' accesses that only a relaxed arrival tells of. That is enough to use an mbarrier, or to exit.
    Executed,
}

/// What the clocks of one launch look like.
#[derive(Debug, Clone, Copy, Default)]
pub struct Shape {
    /// Those that tell blocks apart.
    levels: u32,
    pub has_planes: bool,
    /// The blocks of a cluster have neighbouring numbers.
    pub cluster_size: u32,
}

impl Shape {
    pub fn new(blocks: u64, cluster_size: u32, has_planes: bool) -> Self {
        Self { levels: clock::levels(blocks), has_planes, cluster_size }
    }

    /// The clock that knows only this of one block.
    pub fn whole(self, of_block: Clock, plane: Plane, block: u32) -> Clock {
        let clock = of_block.of_block(block, self.levels);
        if self.has_planes { clock.only_at(plane as usize) } else { clock }
    }

    /// The part that concerns one warp.
    #[inline]
    pub fn part(self, clock: &Clock, plane: Plane, block: u32, warp: usize) -> &Clock {
        let clock = if self.has_planes { clock.child(plane as usize) } else { clock };
        clock.warp(block, self.levels, warp)
    }

    /// What a clock knows of threads, moved to other planes.
    pub fn moved(self, clock: &Clock, planes: &[Plane]) -> Clock {
        let threads = clock.child(Plane::Threads as usize);
        let is_chosen = |index| self.has_planes && planes.iter().any(|&it| it as usize == index);
        Clock::split(|index| if is_chosen(index) { threads.clone() } else { Clock::default() })
    }

    /// What a relaxed arrival passes on. That an operation is complete stays a fact.
    pub fn relaxed(self, clock: &Clock) -> Clock {
        let is_kept = |index| self.has_planes && index != Plane::Threads as usize;
        let mut kept =
            Clock::split(|it| if is_kept(it) { clock.child(it).clone() } else { Clock::default() });
        kept.join(&self.moved(clock, &[Plane::Executed]));
        kept
    }
}
