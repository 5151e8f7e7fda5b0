//! Work that a thread starts, and that completes later.
//!
//! An instruction names the bytes that it will touch as [`Span`]s, which checks their bounds, and
//! [issues](Context::issue) an [`Operation`]. The checks see all its accesses at once. Its work is
//! done, and its mbarriers are told, when it completes: at a time that the seed picks, and with
//! seed 0 only once somebody waits for it. A thread learns of that from an mbarrier, or by a
//! [wait](Context::wait_for_groups) on a [`Queue`].
//!
//! Such an instruction is translated with [`Builder::asynchronous`](crate::translate::Builder::asynchronous).

mod flight;
mod groups;
mod moves;
mod spans;
mod unsized_copies;

pub use flight::{Flight, Signal, Work};
pub use groups::{Groups, Progress, Queue};
pub use moves::{Move, Source, Transform};
use smallvec::SmallVec;
pub use spans::{Span, SpanFinder};
pub use unsized_copies::UnsizedCopies;

use self::flight::{Pending, Stream};
use self::groups::Member;
use crate::execute::{Context, Fault};
use crate::lanes::{Mask, first_lane};
use crate::race::Done;

#[derive(Default)]
pub struct Operation {
    pub reads: Vec<Span>,
    pub writes: Vec<Span>,
    /// Whether its writes are atomic.
    pub reduces: bool,
    /// Whether all its accesses are.
    pub is_strong: bool,
    /// Whether it reaches shared and global memory as threads do, and so needs no proxy fence.
    pub is_generic: bool,
    /// The operations that its accesses follow, though nobody has waited for them.
    pub after: Done,
    /// Whether it completes only after all the earlier ones of its cluster that have this.
    pub is_ordered: bool,
    /// Whether its mbarriers also learn of its issuer's own accesses.
    pub releases: bool,
    /// Whether the checks take its signals for accesses of its issuer, as it has no work of its own to wait for.
    pub is_prompt: bool,
    pub queue: Option<Queue>,
    pub signals: SmallVec<[Signal; 1]>,
    pub work: Option<Work>,
}

impl Context<'_, '_> {
    /// Some lanes issue one operation together. It gives what a wait for it would learn.
    pub fn issue(&mut self, lanes: Mask, operation: Operation) -> Result<Done, Fault> {
        let lane = first_lane(lanes);
        let (mut member, mut told) = (Member::new(lanes), Done::default());
        let mut outcome = Ok(());
        self.check(|context, sanitizer| {
            outcome = context.check_operation(sanitizer, lanes, &operation).map(|agent| {
                if !operation.signals.is_empty() {
                    told = sanitizer.races.told_by(&agent, operation.releases);
                }
                (member.record, member.read, member.done) =
                    (agent.record(), agent.read, agent.done);
            });
        });
        outcome?;
        for signal in &operation.signals {
            self.block.require_mbarrier(signal.place).map_err(|it| Fault::misuse(lane, it))?;
        }
        // So that the budget bounds the time.
        let spans = operation.reads.iter().chain(&operation.writes);
        self.worker.tally.steps += spans.map(|it| it.len).sum::<u64>() / 256;
        let Operation { is_ordered, is_prompt, queue, signals, work, .. } = operation;
        let done = member.done.clone();
        let stream = is_ordered.then_some(Stream::Cluster);
        let pending = Pending { stream, signals, is_prompt, work, told, ..self.pending(lane) };
        self.start(pending, queue, member)?;
        Ok(done)
    }

    /// The lanes come to know that some operations are complete.
    pub fn learn(&mut self, done: &Done) {
        if let Some(sanitizer) = &mut self.worker.sanitizer {
            sanitizer.races.order(self.block.seat).learn(self.warp, self.mask, done);
        }
    }

    /// Some lanes each start a `cp.async`, which has been checked.
    pub fn issue_copies(&mut self, member: Member, moves: Vec<Move>) -> Result<(), Fault> {
        self.check(|context, sanitizer| context.follow_moves(sanitizer, &moves, false));
        let (stream, work) = (Some(self.copy_stream()), Some(moves::work(moves, Transform::None)));
        let pending = Pending { stream, work, ..self.pending(first_lane(self.mask)) };
        self.start(pending, Some(Queue::Copy), member)
    }

    /// Numbers the `cp.async` that the lanes are about to start.
    pub fn next_copy(&mut self) -> Member {
        let mut member = Member::new(self.mask);
        if let Some(sanitizer) = &mut self.worker.sanitizer {
            member.record = sanitizer.races.order(self.block.seat).start_copy(self.warp, self.site);
        }
        member
    }

    /// Tells an mbarrier when the copies that some lanes have started are complete.
    pub fn signal_after_copies(&mut self, lanes: Mask, signal: Signal) -> Result<(), Fault> {
        let told = self.worker.sanitizer.as_mut().map_or_else(Done::default, |it| {
            it.races.order(self.block.seat).copies_done(self.warp, lanes)
        });
        let (stream, signals) = (Some(self.copy_stream()), [signal].into());
        let pending = Pending { stream, signals, told, ..self.pending(first_lane(lanes)) };
        self.start(pending, None, Member::new(lanes))
    }

    fn copy_stream(&self) -> Stream {
        Stream::Copies(self.warp_in_cluster())
    }

    fn pending(&self, lane: usize) -> Pending {
        Pending::new(self.site, self.block.index, self.thread(lane))
    }

    fn start(
        &mut self,
        pending: Pending,
        queue: Option<Queue>,
        member: Member,
    ) -> Result<(), Fault> {
        let id = self.block.flight.add(pending, self.block.clock);
        if let Some(queue) = queue {
            let warp = self.warp_in_cluster();
            self.block.groups.add(queue, warp, id, member);
        }
        self.block.complete_due(self.worker)
    }
}
