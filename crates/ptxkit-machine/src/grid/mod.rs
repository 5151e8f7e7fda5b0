//! Runs the blocks of a launch.
//!
//! The outcome is defined by one host thread that runs the clusters in turn, as `residents` does. More
//! threads only run ahead of it, and their work is kept where it would have been the same.

mod ahead;
pub mod check;
mod pace;
mod residents;
mod shape;
mod trial;
mod watch;

use std::fmt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use fastrand::Rng;
use pace::Pace;
use ptxkit::{Levels, Span};
pub use trial::{Inventions, Trial};

use crate::code::Code;
use crate::execute::{Tally, Worker};
use crate::lanes::{LANES, Row, per_lane};
use crate::limits::{MAX_LOCAL_BYTES, MAX_RESIDENT_BYTES};
use crate::memory::{Direct, Global, Memory, Origin, Region, Storage, map};
use crate::program::{Loaded, Prepared, SharedArea};
use crate::sanitize::{self, Sanitizer};
use crate::undefined::Sources;
use crate::{Arg, Dim3, Failure, FailureKind, Launch, Monitor, Report, args};

/// What a device remembers of its launches.
#[derive(Default)]
pub struct History {
    launches: u64,
    clock: u64,
    pub sources: Sources,
    /// Those of the last launch, which also hold for what the host does with its results.
    pub levels: Levels,
}

/// What all the blocks of a launch have in common.
pub struct Grid<'a> {
    pub program: &'a Loaded,
    pub kernel: &'a Prepared,
    pub code: &'a Code,
    pub launch: &'a Launch,
    pub arguments: &'a [u8],
    /// `None` for a real launch.
    pub inventions: Option<&'a dyn Inventions>,
    /// In blocks.
    pub size: Dim3,
    pub cluster: Dim3,
    pub cluster_size: usize,
    pub is_cluster_explicit: bool,
    /// Of each block, with those that are reserved.
    pub shared_bytes: usize,
    pub shared: Vec<SharedArea>,
    /// `%tid`, for each warp.
    pub thread_ids: Vec<[Row; 3]>,
    /// Its number on the device, from 1.
    pub number: u64,
    /// Where the clock of each block starts.
    pub clock: u64,
    /// The address of a cooperative launch's workspace, or 0.
    pub workspace: u64,
    /// How many clusters it has.
    pub turns: u64,
    /// How many the GPU holds at once.
    capacity: u64,
}

/// A seed shuffles the clusters within groups of so many, which any GPU starts together.
const SHUFFLED_BLOCKS: u64 = 8;

/// Cooperative groups keep a size and a barrier there.
const WORKSPACE_BYTES: usize = 64;

impl<'a> Grid<'a> {
    fn new(
        program: &'a Loaded,
        kernel: &'a Prepared,
        (launch, fit): (&'a Launch, &check::Fit),
        arguments: &'a [u8],
        history: &History,
    ) -> Self {
        let cluster = fit.cluster.unwrap_or(1.into());
        let warps = 0..launch.block.count().div_ceil(LANES as u64);
        let thread_ids = warps.map(|warp| {
            let position = |lane: usize| launch.block.position(warp * LANES as u64 + lane as u64).0;
            let positions = per_lane(position);
            [0, 1, 2].map(|axis| Row(positions.map(|position| position[axis])))
        });
        Self {
            program,
            kernel,
            code: program.code(kernel.function),
            launch,
            arguments,
            inventions: None,
            shared_bytes: (kernel.dynamic_shared + launch.shared_bytes).next_multiple_of(4)
                as usize,
            shared: kernel.shared_areas(launch.shared_bytes),
            thread_ids: thread_ids.collect(),
            number: history.launches,
            clock: history.clock,
            workspace: if launch.is_cooperative { map::LENT.end - map::WIDE_GAP } else { 0 },
            size: fit.grid,
            cluster,
            cluster_size: cluster.count() as usize,
            is_cluster_explicit: fit.cluster.is_some(),
            turns: fit.grid.count() / cluster.count(),
            capacity: (fit.capacity / cluster.count()).max(1),
        }
    }

    /// The parameters, and any workspace.
    fn own_regions(&self) -> impl Iterator<Item = Region<'a>> {
        let first = map::PARAM + self.kernel.first_argument;
        let params = Region::new(first, Storage::Viewed(self.arguments), Origin::Params, false);
        let workspace = self.launch.is_cooperative.then(|| {
            let mut bytes = vec![0; WORKSPACE_BYTES];
            bytes[0] = WORKSPACE_BYTES as u8;
            Region::new(self.workspace, Storage::Owned(bytes), Origin::Workspace, true)
        });
        std::iter::once(params).chain(workspace)
    }

    /// What makes the choices of a schedule; `None` for the schedule in order.
    pub fn random(&self, stream: u64) -> Option<Rng> {
        let seed = self.launch.seed;
        (seed != 0).then(|| Rng::with_seed(Rng::with_seed(seed).u64(..) ^ stream))
    }

    /// The cluster that is started after so many others.
    pub fn cluster_in_turn(&self, turn: u64) -> u64 {
        let is_in_whole_group = turn < self.turns - self.turns % SHUFFLED_BLOCKS;
        let random = self.random(!(turn / SHUFFLED_BLOCKS)).filter(|_| is_in_whole_group);
        turn ^ random.map_or(0, |mut random| random.u64(..SHUFFLED_BLOCKS))
    }

    /// How many clusters the host may be asked to hold at once.
    fn affordable_clusters(&self) -> u64 {
        let rows =
            u64::from(self.code.rows) + u64::from(self.code.frame.bytes.min(MAX_LOCAL_BYTES) / 4);
        let of_warps = rows * (self.thread_ids.len() * size_of::<Row>()) as u64;
        MAX_RESIDENT_BYTES / (of_warps * self.cluster_size as u64 + self.cluster_bytes() as u64)
    }

    /// `thread` is its number in its block.
    pub fn thread_name(&self, block: u64, thread: usize) -> String {
        format!(
            "thread {} of block {}",
            self.launch.block.position(thread as u64),
            self.position(block)
        )
    }

    /// The kernel's name.
    pub fn span(&self) -> Span {
        self.program.function(self.kernel.function).signature().name.span()
    }
}

impl fmt::Display for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, Launch { block, seed, .. }) = (self.size, self.launch);
        let (number, name) = (self.number, &self.kernel.description.name);
        match self.inventions {
            Some(_) => f.write_str("in a made-up launch")?,
            None => write!(f, "in launch {number},")?,
        }
        write!(f, " of `{name}`, with the grid {grid} and the block {block}")?;
        if self.cluster_size > 1 {
            write!(f, ", in clusters of {}", self.cluster)?;
        }
        self.inventions.map_or(Ok(()), |it| it.fmt(f))?;
        if *seed != 0 { write!(f, ", under seed {seed}") } else { Ok(()) }
    }
}

pub fn launch(
    program: &Loaded,
    kernel: &Prepared,
    launch: &Launch,
    args: &mut [Arg<'_>],
    memory: &mut Memory,
    history: &mut History,
    monitor: &mut dyn Monitor,
) -> Result<Report, Failure> {
    let fit = check::fit(program, kernel, launch)?;
    let bound = args::bind(&kernel.description.params, args).map_err(|misfit| {
        let function = program.function(kernel.function);
        let name =
            misfit.param.map_or(&function.signature().name, |it| &function.params()[it].name);
        Failure::at(FailureKind::InvalidLaunch, &program.module, name.span(), misfit.message)
    })?;
    let (arguments, mut lent) = (bound.bytes, bound.lent);
    history.launches += 1;
    let grid = Grid::new(program, kernel, (launch, &fit), &arguments, history);
    lent.extend(grid.own_regions());
    lent.sort_by_key(|region| region.start);
    let mut worker = Worker::new(&grid, Global::Direct(Direct::new(memory, lent, grid.number)));
    let mut follower = Follower { monitor, grid: &grid, last: Instant::now() };
    if launch.has_checks {
        worker.sanitizer =
            Some(Box::new(Sanitizer::new(&grid, std::mem::take(&mut history.sources))));
        history.levels.clone_from(&launch.levels);
    }
    let result = run(&mut worker, &mut follower);
    follower.print(&mut worker.output);
    let Tally { steps, ticks } = worker.tally;
    history.clock = history.clock.wrapping_add(ticks);
    let (findings, shadow_bytes) = sanitize::finish(&mut worker, history, result.is_ok());
    let report = result.map(|resident_clusters| Report {
        blocks: grid.size.count(),
        steps,
        resident_blocks: resident_clusters * grid.cluster.count(),
        shadow_bytes,
    });
    Failure::with_findings(report, findings)
}

/// Gives the most clusters that were resident.
fn run(worker: &mut Worker<'_>, follower: &mut Follower<'_>) -> Result<u64, Failure> {
    let (grid, affordable) = (worker.grid, worker.grid.affordable_clusters());
    if affordable == 0 {
        let message =
            format!("the registers of one block need more than {MAX_RESIDENT_BYTES} bytes");
        return Err(Failure::at(
            FailureKind::Unsupported,
            &grid.program.module,
            grid.span(),
            message,
        ));
    }
    // The checks need to see all accesses in one order, and so do clusters that take over the work of others.
    let jobs = if worker.has_checks() || grid.kernel.features.cancels_clusters {
        1
    } else {
        grid.launch.jobs
    };
    let (mut pace, mut turn, mut most) = (Pace::new(jobs, affordable), 0, 1);
    while turn < grid.turns {
        let steps = worker.tally.steps;
        if let Some(plan) = pace.plan(grid.turns - turn) {
            let kept = ahead::run(worker, turn, &plan, follower)?;
            pace.ran_ahead(&plan, kept, worker.tally.steps - steps);
            turn += kept;
        } else {
            let ran = residents::run(worker, turn, &mut |worker, done| {
                follower.print(&mut worker.output);
                follower.progress(done)
            })?;
            pace.ran_in_turn(ran.blocks, worker.tally.steps - steps);
            (turn, most) = (turn + ran.blocks, ran.most_resident.max(most));
        }
    }
    Ok(most)
}

/// Keeps the monitor up to date.
struct Follower<'a> {
    monitor: &'a mut dyn Monitor,
    grid: &'a Grid<'a>,
    last: Instant,
}

impl Follower<'_> {
    const INTERVAL: Duration = Duration::from_millis(20);

    fn print(&mut self, output: &mut Vec<u8>) {
        if !output.is_empty() {
            self.monitor.print(output);
            output.clear();
        }
    }

    fn progress(&mut self, done: u64) -> ControlFlow<()> {
        let now = Instant::now();
        if now - self.last < Self::INTERVAL {
            return ControlFlow::Continue(());
        }
        self.last = now;
        self.monitor.progress(done * self.grid.cluster_size as u64, self.grid.size.count())
    }
}
