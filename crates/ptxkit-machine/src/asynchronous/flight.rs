//! The operations of a cluster that are not complete, and their completion.

use fastrand::Rng;
use smallvec::SmallVec;

use crate::code::Site;
use crate::execute::{BlockState, Fault, MbarrierAction, Worker};
use crate::race::{Done, Gate};

/// With more in flight, the older half completes.
const MAX_PENDING: usize = 4096;

/// Under a seed, an operation takes up to 2 to the power of this many ticks.
const MAX_DELAY_BITS: u32 = 14;

/// What an operation does to memory.
pub type Work = Box<dyn FnOnce(&mut BlockState, &mut Worker<'_>)>;

/// What an operation tells an mbarrier when it is complete.
#[derive(Clone, Copy)]
pub struct Signal {
    /// That of the mbarrier, in the cluster's shared memory.
    pub place: usize,
    action: MbarrierAction,
    count: u32,
}

impl Signal {
    pub fn bytes(place: usize, count: u32) -> Self {
        Self { place, action: MbarrierAction::Transact(-1), count }
    }

    pub fn arrivals(place: usize, count: u32) -> Self {
        Self { place, action: MbarrierAction::ARRIVE, count }
    }
}

/// Operations that complete in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    /// The `cp.async` of one warp of the cluster.
    Copies(usize),
    Cluster,
}

pub(super) struct Pending {
    pub id: u64,
    pub due: u64,
    pub issuer: (Site, u64, usize),
    pub stream: Option<Stream>,
    pub signals: SmallVec<[Signal; 1]>,
    pub is_prompt: bool,
    /// What its mbarriers learn.
    pub told: Done,
    pub work: Option<Work>,
}

impl Pending {
    pub fn new(site: Site, block: u64, thread: usize) -> Self {
        let (signals, told, issuer) = (SmallVec::new(), Done::default(), (site, block, thread));
        Self { id: 0, due: 0, issuer, stream: None, signals, is_prompt: false, told, work: None }
    }
}

#[derive(Default)]
pub struct Flight {
    /// From the oldest.
    pending: Vec<Pending>,
    issued: u64,
    /// None is due before this.
    next_due: u64,
    /// The mbarriers whose tests have failed in this round, with their phases.
    awaited: Vec<(usize, bool)>,
    /// `None` for the schedule in order.
    random: Option<Rng>,
}

impl Flight {
    pub fn new(random: Option<Rng>) -> Self {
        Self { random, next_due: u64::MAX, ..Self::default() }
    }

    pub(super) fn add(&mut self, pending: Pending, now: u64) -> u64 {
        let due = self.random.as_mut().map_or(u64::MAX, |random| {
            let longest = 1 << random.u32(..=MAX_DELAY_BITS);
            now.saturating_add(random.u64(..longest))
        });
        (self.issued, self.next_due) = (self.issued + 1, self.next_due.min(due));
        self.pending.push(Pending { id: self.issued, due, ..pending });
        self.issued
    }

    pub fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }
}

impl BlockState {
    #[inline]
    pub(super) fn complete_due(&mut self, worker: &mut Worker<'_>) -> Result<(), Fault> {
        let (now, Flight { pending, next_due, .. }) = (self.clock, &self.flight);
        if pending.len() > MAX_PENDING {
            let middle = pending[MAX_PENDING / 2].id;
            return self.complete(worker, |it| it.id < middle);
        }
        if now >= *next_due { self.complete(worker, |it| it.due <= now) } else { Ok(()) }
    }

    pub fn complete_all(&mut self, worker: &mut Worker<'_>) -> Result<(), Fault> {
        self.complete(worker, |_| true)
    }

    /// The checks count a prompt signal as given, so it must come before its mbarrier's end.
    pub fn complete_prompt(&mut self, worker: &mut Worker<'_>, place: usize) -> Result<(), Fault> {
        self.complete(worker, |it| it.is_prompt && it.signals.iter().any(|it| it.place == place))
    }

    /// In the schedule in order, lets the phase of an mbarrier that a thread waits for end with this round.
    ///
    /// It does not end at once: on a GPU, all waiters see one phase long before a copy or an MMA ends the next.
    pub fn hasten(&mut self, place: usize) {
        let awaited = (place, self.phase_of(place));
        if self.flight.random.is_none() && !self.flight.awaited.contains(&awaited) {
            self.flight.awaited.push(awaited);
        }
    }

    /// All warps have had a turn.
    #[inline]
    pub fn end_round(&mut self, worker: &mut Worker<'_>) -> Result<(), Fault> {
        while let Some((place, phase)) = self.flight.awaited.pop() {
            let tells = |it: &&Pending| it.signals.iter().any(|it| it.place == place);
            while self.phase_of(place) == phase
                && let Some(id) = self.flight.pending.iter().find(tells).map(|it| it.id)
            {
                self.complete(worker, |it| it.id == id)?;
            }
        }
        self.settle_unsized_copies(worker)?;
        self.complete_due(worker)
    }

    /// Completes some, and those before them in their streams.
    pub(super) fn complete(
        &mut self,
        worker: &mut Worker<'_>,
        is_chosen: impl Fn(&Pending) -> bool,
    ) -> Result<(), Fault> {
        let (flight, mut streams) = (&mut self.flight, SmallVec::<[Stream; 4]>::new());
        for it in flight.pending.iter_mut().rev() {
            let is_followed = it.stream.is_some_and(|own| streams.contains(&own));
            if is_followed || is_chosen(it) {
                streams.extend(it.stream.filter(|_| !is_followed));
                it.id = 0;
            }
        }
        let chosen: Vec<_> = flight.pending.extract_if(.., |it| it.id == 0).collect();
        flight.next_due = flight.pending.iter().map(|it| it.due).min().unwrap_or(u64::MAX);
        for Pending { issuer, signals, told, work, .. } in chosen {
            if let Some(work) = work {
                work(self, worker);
            }
            for signal in signals {
                if let Some(sanitizer) = &mut worker.sanitizer {
                    sanitizer.races.signal(self.seat, Gate::Mbarrier(signal.place), &told);
                }
                self.signal(worker, signal, issuer)?;
            }
        }
        Ok(())
    }

    pub(super) fn signal(
        &mut self,
        worker: &mut Worker<'_>,
        Signal { place, action, count }: Signal,
        issuer: (Site, u64, usize),
    ) -> Result<(), Fault> {
        let changed = self.change_mbarrier(place, action, count.into(), issuer.0);
        let changed = changed.map_err(|misuse| Fault::misuse(0, misuse).issued_by(issuer))?;
        if let Some(sanitizer) = worker.sanitizer.as_mut().filter(|_| changed.completes) {
            sanitizer.races.complete_phase(self.seat, Gate::Mbarrier(place));
        }
        Ok(())
    }
}
