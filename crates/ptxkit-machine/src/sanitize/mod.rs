//! The checks that a launch can do without. Each has a file, and hangs on a few hooks of `execute`.

mod access;
mod barriers;
mod busy;
mod discarded;
mod exits;
mod log;
mod masks;
mod operations;
mod performance;
mod protocols;
mod races;
pub mod results;
mod returns;
mod tensor_cores;
mod uses;
mod values;

pub use access::{Group, Transfer};
use barriers::BarrierWatch;
pub use busy::BusyRegisters;
use discarded::Discards;
use exits::Lifetime;
use foldhash::HashMap;
use log::Log;
pub use masks::Exchange;
use ptxkit::{Code, Diagnostic, Level};
pub use races::is_between_blocks;
use results::Fate;
pub use tensor_cores::REGISTERS;
pub use values::local_index;

use crate::Finding;
use crate::code::Site;
use crate::execute::{BlockState, Context, Worker};
use crate::grid::{Grid, History};
use crate::memory::{Global, Origin, Region, map};
use crate::race::{Detector, Shape};
use crate::undefined::{Marks, Sources};

/// How many changes by atomics are remembered, to tell who last changed what a thread waits for.
const CHANGES: usize = 64;

/// A thread's write.
#[derive(Clone, Copy)]
pub struct Change {
    pub block: u64,
    pub thread: usize,
    pub site: Site,
}

/// What the checks keep during a launch.
pub struct Sanitizer<'m> {
    grid: &'m Grid<'m>,
    pub races: Detector,
    pub sources: Sources,
    log: Log<'m>,
    discards: Discards<'m>,
    /// By the seats of the blocks.
    barriers: Vec<BarrierWatch>,
    /// By the numbers of the blocks, if they have peers or asynchronous work.
    lifetimes: HashMap<u64, Lifetime>,
    /// By some bits of their addresses.
    changes: [Option<(u64, Change)>; CHANGES],
    /// Whether a thread has read what could be a flag or a lock, and whether one has made a fence for its block alone.
    has_flags: bool,
    has_block_fences: bool,
    /// Whether a lint of performance is on, and whether that is or the launch is made up.
    pub times_accesses: bool,
    looks_further: bool,
}

impl<'m> Sanitizer<'m> {
    pub fn new(grid: &'m Grid<'m>, sources: Sources) -> Self {
        let has_planes = grid.kernel.features.is_asynchronous || grid.cluster_size > 1;
        let is_on = |code| grid.launch.levels.of(code) != Level::Allow;
        let times_accesses = is_on(Code::BankConflict) || is_on(Code::StridedAccess);
        Self {
            grid,
            races: Detector::new(Shape::new(
                grid.size.count(),
                grid.cluster_size as u32,
                has_planes,
            )),
            sources,
            log: Log::new(grid),
            discards: Discards::default(),
            barriers: Vec::new(),
            lifetimes: HashMap::default(),
            changes: [None; CHANGES],
            has_flags: false,
            has_block_fences: false,
            times_accesses,
            looks_further: times_accesses || grid.inventions.is_some(),
        }
    }

    /// Gives the block's seat. `home` is that of its cluster's first block, unless it is the first.
    pub fn start_block(&mut self, index: u64, home: Option<usize>) -> usize {
        self.start_lifetime(index);
        let seat = self.races.start_block(index as u32, self.grid.thread_ids.len(), home);
        self.barriers.resize_with(self.barriers.len().max(seat + 1), BarrierWatch::default);
        self.barriers[seat].clear();
        seat
    }

    /// How many there are so far.
    pub fn findings(&self) -> usize {
        self.log.findings.len()
    }

    /// A fault that a made-up launch goes on after.
    pub fn note_fault(&mut self, site: Site, code: Code, describe: impl FnOnce() -> Diagnostic) {
        self.log.report(code, [site; 2], 1, || (describe(), String::new()));
    }

    pub fn note_change(&mut self, address: u64, change: Change) {
        self.changes[change_key(address)] = Some((address, change));
    }

    /// The last atomic that changed an address, or else the last store there, if either is on record.
    pub fn last_change(
        &self,
        block: &BlockState,
        address: u64,
        polls: impl Fn(Site) -> bool,
    ) -> Option<Change> {
        let is_shared = map::is_in_window(address, map::SHARED);
        let is_in_cluster =
            |other: u64| other.wrapping_sub(block.first_block()) < self.grid.cluster_size as u64;
        let changed = self.changes[change_key(address)];
        let changed =
            changed.filter(|it| it.0 == address && (!is_shared || is_in_cluster(it.1.block)));
        let place = if is_shared { self.grid.place_of(address) as u64 } else { address };
        let mut writes = self.races.writes(block.seat, place, is_shared);
        let written = writes.find(|it| !polls(it.site)).map(|it| Change {
            block: it.block.into(),
            thread: it.thread(),
            site: it.site,
        });
        changed.map(|it| it.1).or(written)
    }
}

/// Ends the checks of a launch, and gives its findings and the bytes that they took.
pub fn finish(
    worker: &mut Worker<'_>,
    history: &mut History,
    is_complete: bool,
) -> (Vec<Finding>, u64) {
    let Global::Direct(direct) = &mut worker.global else { return (Vec::new(), 0) };
    let (launch, sanitizer) = (worker.grid.number, worker.sanitizer.take());
    let has_checks = sanitizer.is_some();
    let (mut findings, mut bytes) = sanitizer.map_or((Vec::new(), 0), |mut it| {
        it.settle_discards();
        history.sources = it.sources;
        (it.log.findings, it.races.bytes())
    });
    let mut settle = |region: &mut Region<'_>| {
        if region.written_in != launch {
            return;
        }
        let len = region.len as usize;
        bytes += region.shadow.marks.bytes();
        let is_the_hosts = matches!(region.origin, Origin::Attached | Origin::Argument(_));
        if is_the_hosts && is_complete {
            findings.extend(results::check(
                region,
                0..len,
                Fate::Read,
                &history.sources,
                &history.levels,
            ));
        }
        // Nothing follows what the host writes there, nor what a launch without checks does.
        if is_the_hosts || !has_checks {
            region.shadow.marks = Marks::defined(len);
        }
        region.shadow.marks.settle();
    };
    direct.lent.iter_mut().for_each(&mut settle);
    direct.memory.regions().iter_mut().for_each(&mut settle);
    if let Some(made_up) = &direct.made_up {
        for region in made_up.pages.iter().chain(&*direct.memory.regions()) {
            let all = 0..region.len as usize;
            findings.extend(results::check(
                region,
                all,
                Fate::MadeUp,
                &history.sources,
                &history.levels,
            ));
        }
    }
    (findings, bytes as u64)
}

fn change_key(address: u64) -> usize {
    (address.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CHANGES.ilog2())) as usize
}

impl Grid<'_> {
    /// The code of a finding. It is only pedantic if it concerns the `own` data of a kernel of CUB or Thrust.
    fn code_of(&self, code: Code, is_own: bool) -> Code {
        let is_library =
            ["_ZN3cub", "_ZN6thrust"].iter().any(|it| self.kernel.description.name.starts_with(it));
        // One with no shared memory does little but call the user's function.
        let cooperates = self.shared_bytes > map::RESERVED_SHARED_BYTES as usize;
        if is_own && is_library && cooperates { Code::LibraryInternal } else { code }
    }
}

impl Worker<'_> {
    #[inline(always)]
    pub fn has_checks(&self) -> bool {
        self.sanitizer.is_some()
    }
}

impl<'m> Context<'_, 'm> {
    /// Calls a hook that needs all of the context, if there are checks.
    #[inline(always)]
    pub fn check(&mut self, hook: impl FnOnce(&mut Self, &mut Sanitizer<'m>)) {
        if let Some(mut sanitizer) = self.worker.sanitizer.take() {
            hook(self, &mut sanitizer);
            self.worker.sanitizer = Some(sanitizer);
        }
    }
}
