//! Runs a launch that was made up, for the lints.

use std::fmt;
use std::ops::ControlFlow;

use ptxkit::Code;

use super::{Grid, History, check, residents};
use crate::execute::Worker;
use crate::invented::Tracker;
use crate::memory::{Direct, Global, MadeUp, Memory, map};
use crate::program::{Loaded, Prepared};
use crate::sanitize::{self, Sanitizer};
use crate::{Failure, Finding, Launch};

/// What was made up for a launch, beyond its shape.
pub trait Inventions: fmt::Display + Sync {
    /// The bytes of the parameters.
    fn arguments(&self) -> &[u8];

    /// The buffer that an address is in, and how far.
    fn buffer(&self, address: u64) -> Option<(String, i64)>;
}

pub struct Trial<'m> {
    pub program: &'m Loaded,
    pub kernel: &'m Prepared,
    pub launch: &'m Launch,
    pub inventions: &'m dyn Inventions,
    pub steps: u64,
}

/// With no more ops over all its warps, a block runs whole in any case.
const SMALL_BLOCK_OPS: usize = 2_000;

impl Grid<'_> {
    /// A bit for each warp that stands for the others, if only some are to run. No barrier waits for the rest.
    pub fn sample_of_warps(&self) -> Option<u32> {
        let (features, warps) = (self.kernel.features, self.thread_ids.len());
        let needs_all = features.counts_warps
            || features.has_cluster_barrier
            || features.has_tensor_memory
            || features.is_asynchronous;
        let is_large = warps > 3 && self.code.ops.len() * warps > SMALL_BLOCK_OPS;
        let has_shared = self.shared_bytes > map::RESERVED_SHARED_BYTES as usize;
        (self.inventions.is_some() && is_large && !needs_all)
            .then(|| 1 | u32::from(has_shared) << 1 | 1 << (warps - 1))
    }
}

impl Trial<'_> {
    /// Gives the findings in the order in which they were met, and what ended the launch early.
    pub fn run(
        &self,
        (memory, made_up): (&mut Memory, MadeUp),
        tracker: &mut Option<Box<Tracker>>,
    ) -> (Vec<Finding>, Option<Failure>) {
        let Self { program, kernel, launch, inventions, steps } = *self;
        let fit = match check::fit(program, kernel, launch) {
            Ok(fit) => fit,
            Err(failure) => return (Vec::new(), Some(failure)),
        };
        let mut history =
            History { launches: 1, levels: launch.levels.clone(), ..History::default() };
        let grid = Grid::new(program, kernel, (launch, &fit), inventions.arguments(), &history);
        let grid = Grid { inventions: Some(inventions), ..grid };
        let mut direct = Direct::new(memory, grid.own_regions().collect(), grid.number);
        direct.made_up = Some(Box::new(made_up));
        let mut worker = Worker::new(&grid, Global::Direct(direct));
        worker.sanitizer = Some(Box::new(Sanitizer::new(&grid, Default::default())));
        worker.tracker = tracker.take();
        worker.tracker.iter_mut().for_each(|it| it.start_launch(&grid, steps));

        let found = |worker: &Worker<'_>| worker.sanitizer.as_ref().map_or(0, |it| it.findings());
        let (mut turn, mut failure, mut of_first) = (0, None, None);
        let can_meet = |worker: &Worker<'_>| {
            worker.tracker.as_ref().is_some_and(|it| {
                it.events.blocks_can_meet
                    || it.events.writes_known_address
                        && kernel.features.block_axes.is_power_of_two()
            })
        };
        while turn < grid.turns && (turn == 0 || can_meet(&worker)) {
            let mut drop_output = |worker: &mut Worker<'_>, _| {
                worker.output.clear();
                ControlFlow::Continue(())
            };
            let ran = residents::run(&mut worker, turn, &mut drop_output);
            of_first = of_first.or(Some(found(&worker)));
            match ran {
                Ok(ran) => turn += ran.blocks,
                Err(error) => (failure, turn) = ((turn == 0).then_some(error), grid.turns),
            }
        }
        *tracker = worker.tracker.take();
        // The kernel may be meant for one block, so a second only shows how blocks meet.
        let (later, mut index) = (of_first.unwrap_or(0)..found(&worker), 0..);
        let mut findings = sanitize::finish(&mut worker, &mut history, true).0;
        findings.retain(|it| {
            index.next().is_some_and(|index| !later.contains(&index))
                || it.diagnostic.code == Code::GlobalRace
        });
        (findings, failure)
    }
}
