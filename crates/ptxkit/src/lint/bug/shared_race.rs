//! Threads that access the same shared memory with no barrier between.

use ptxkit_isa::table::Class;

use crate::analysis::simulation::{Access, Footprint, Groups, Taint, Threads};
use crate::lint::prelude::*;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
One thread writes shared memory that another accesses, with no barrier between the two.

The reader may get the old value or the new one. Put `bar.sync` between them, also at the end of a
loop that writes the memory again. `bar.warp.sync` orders only the lanes of one warp, and `membar`
waits for no one.",
    bad: "
.shared .align 16 .b8 tile[512];
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 4, %r1;
    st.shared.u32 [%r1], %r0;
    ld.shared.u32 %r2, [tile];
}",
    good: "
.shared .align 16 .b8 tile[512];
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 4, %r1;
    st.shared.u32 [%r1], %r0;
    bar.sync 0;
    ld.shared.u32 %r2, [tile];
}",
    checks: &[Check::Watch(watcher)],
};

fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    (context.function.is_kernel()).then(|| Box::new(History::default()) as _)
}

/// Of each kind, the first and the latest accesses since a barrier are kept.
const MAX_KEPT: usize = 8;

#[derive(Clone, Copy)]
struct Earlier {
    footprint: Footprint,
    span: Span,
    /// Whether its warp has met since, so that only other warps can race with it.
    is_past_in_warp: bool,
    /// Whether its threads had already arrived at a barrier, which therefore does not order it.
    follows_arrival: bool,
    is_atomic: bool,
    /// What it stores, if that is the same in all its threads.
    stored: Option<u64>,
}

#[derive(Default)]
struct History {
    reads: Vec<Earlier>,
    writes: Vec<Earlier>,
    /// These write shared memory.
    copies: Groups<Earlier>,
    /// These read it.
    bulk_copies: Groups<Earlier>,
    /// The threads that have run a `bar.arrive` since the last barrier.
    arrived: Threads,
    /// The threads that something other than a barrier may have ordered, until the next barrier of all.
    excused: Threads,
}

impl<'a> Watcher<'a> for History {
    fn begin(&mut self) {
        *self = Self::default();
    }

    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        use Operation::*;
        let (bound, threads) = (scene.step.bound, scene.threads);
        match event {
            Event::SynchronisedInWarps => {
                self.earlier().for_each(|it| it.is_past_in_warp = true);
                self.spread_excuse(scene);
            }
            &Event::Synchronised { arrived } => self.pass_barrier(scene, arrived),
            Event::Unseen(operations) => {
                self.copies.0.retain(|_| !operations.has_any([CopyCommit, CopyWait]));
                self.bulk_copies.0.retain(|_| !operations.has_any([BulkCommit, BulkWait]));
                self.earlier().for_each(|it| {
                    it.is_past_in_warp |= operations.has_any([WarpBarrier, Shuffle, WarpReduce])
                });
                // A skipped loop of loads may have been waiting for a flag.
                if operations.has_any([
                    BlockBarrier,
                    BlockArrive,
                    ClusterBarrier,
                    MbarrierArrive,
                    MbarrierWait,
                    Handshake,
                ]) {
                    self.forget(scene.cta.sets.or(self.excused, threads));
                }
            }
            Event::Effect if bound.does(MbarrierWait) => {
                self.forget(scene.cta.sets.or(self.excused, threads))
            }
            Event::Effect if bound.does(BlockArrive) => {
                self.earlier().for_each(|it| it.follows_arrival = false);
                self.arrived = scene.cta.sets.or(self.arrived, threads);
            }
            Event::Effect
                if bound.operations.has_any([CopyCommit, CopyWait, BulkCommit, BulkWait]) =>
            {
                self.finish_copies(scene)
            }
            // A volatile or acquiring access is meant to race, and an atomic is meant to race with its like.
            Event::Access(access) => {
                let can_race = if bound.does(Handshake) {
                    access.form.reads && access.form.writes
                } else {
                    bound.operations.has_any([Load, Store, CopyStart, BulkStart])
                };
                if can_race {
                    self.access(scene, access, reports)
                }
            }
            _ => {}
        }
    }
}

fn keep(list: &mut Vec<Earlier>, access: Earlier) {
    if list.len() == MAX_KEPT {
        list.remove(MAX_KEPT / 2);
    }
    list.push(access);
}

impl History {
    fn forget(&mut self, excused: Threads) {
        self.reads.clear();
        self.writes.clear();
        self.excused = excused;
    }

    fn earlier(&mut self) -> impl Iterator<Item = &mut Earlier> {
        self.reads.iter_mut().chain(&mut self.writes)
    }

    /// Threads that meet an excused one may be ordered by whatever ordered it.
    fn spread_excuse(&mut self, scene: &mut Scene<'_, '_, '_>) {
        if !scene.cta.sets.and(self.excused, scene.threads).is_empty() {
            self.excused = scene.cta.sets.or(self.excused, scene.threads);
        }
    }

    fn pass_barrier(&mut self, scene: &mut Scene<'_, '_, '_>, arrived: Threads) {
        let sets = &mut scene.cta.sets;
        for list in [&mut self.reads, &mut self.writes] {
            list.retain_mut(|it| {
                std::mem::take(&mut it.follows_arrival)
                    && sets.covers(arrived, it.footprint.threads)
            });
        }
        self.arrived = Threads::NONE;
        if arrived.is_empty() && sets.covers(scene.threads, scene.cta.live) {
            self.excused = Threads::NONE;
        }
        self.spread_excuse(scene);
    }

    /// A copy is done once its thread has waited for it. Other threads need a barrier after that.
    fn finish_copies(&mut self, scene: &mut Scene<'_, '_, '_>) {
        use Operation::*;
        let (step, sets) = (scene.step, &mut scene.cta.sets);
        for (groups, commit, wait, list) in [
            (&mut self.copies, CopyCommit, CopyWait, &mut self.writes),
            (&mut self.bulk_copies, BulkCommit, BulkWait, &mut self.reads),
        ] {
            if step.bound.does(commit) {
                groups.commit(scene.threads, sets);
            }
            if step.bound.does(wait) {
                for done in groups.wait(step.instruction.spared_groups(), scene.threads, sets) {
                    let mut footprint = done.work.footprint;
                    footprint.threads = done.threads;
                    keep(list, Earlier { footprint, follows_arrival: false, ..done.work });
                }
            }
        }
    }

    fn access(
        &mut self,
        scene: &mut Scene<'_, '_, '_>,
        access: &Access<'_>,
        reports: &mut Reports,
    ) {
        let is_doubtful = scene.cta.may_have_fewer_threads
            || scene.cta.is_out_of_step
            || !scene.cta.shape.is_declared();
        let Some(mut footprint) = scene.in_shared(access).filter(|_| !is_doubtful) else { return };
        footprint.threads = scene.cta.sets.without(footprint.threads, self.excused);
        // Only some lanes give a matrix instruction an address, and its data goes to others.
        let is_matrix = scene.step.instruction.class() == Some(Class::Matrix);
        if is_matrix {
            let first_lanes = scene.cta.sets.intern([0xFF; 32]);
            footprint.threads = scene.cta.sets.and(footprint.threads, first_lanes);
        }
        let (writes, stored) = (
            access.form.writes,
            access
                .stored
                .filter(|it| !it.taint.has(Taint::VARYING))
                .map(|it| it.same().unwrap_or(u64::MAX)),
        );
        let is_atomic = scene.step.bound.does(Operation::Handshake);
        let this = Earlier {
            footprint,
            span: scene.span(),
            is_past_in_warp: is_matrix,
            follows_arrival: scene.cta.sets.covers(self.arrived, footprint.threads),
            is_atomic,
            stored: stored.filter(|_| !is_atomic),
        };
        if footprint.threads.is_empty() {
            return;
        }
        // A loop around `atom.cas` starts with a plain load, whose value may be stale.
        let reads = self.reads.iter().filter(|_| writes && !is_atomic);
        let others = self.writes.iter().filter(|it| {
            !(it.is_atomic && is_atomic)
                && (!writes || it.stored.is_none() || it.stored != this.stored)
        });
        // Each thread stores a number of its own, so two with one address cannot agree.
        let numbers = access
            .stored
            .filter(|it| it.same().is_none() && !is_atomic)
            .and_then(|it| scene.cta.table(&it, footprint.threads));
        let itself = numbers.iter().map(|numbers| (&this, true, Some(numbers)));
        for (earlier, wrote, numbers) in
            reads.map(|it| (it, false, None)).chain(others.map(|it| (it, true, None))).chain(itself)
        {
            let counts = |one: usize, other: usize| {
                one != other
                    && (!earlier.is_past_in_warp || one / 32 != other / 32)
                    && numbers.is_none_or(|it| it.of(one) != it.of(other))
            };
            let Some((one, other, offset)) =
                scene.cta.overlap(&earlier.footprint, &footprint, counts)
            else {
                continue;
            };
            let verb = |writes| if writes { "writes" } else { "reads" };
            let name = quote(scene.cta.name(&footprint));
            let message = format!(
                "thread {other} {} byte {offset} of {name}, which thread {one} {}, with no barrier between",
                verb(writes),
                verb(wrote)
            );
            let mut warning = Diagnostic::new(Code::SharedRace, this.span, message);
            if earlier.span != this.span {
                warning =
                    warning.label(earlier.span, format!("thread {one} {} it here", verb(wrote)));
            }
            reports.add(earlier.span, scene.cta, warning.note("put a `bar.sync` between the two"));
            break;
        }
        if scene.step.bound.does(Operation::CopyStart) {
            self.copies.start(this, footprint.threads);
        } else if scene.step.bound.does(Operation::BulkStart) {
            self.bulk_copies.start(this, footprint.threads);
        } else {
            keep(if writes { &mut self.writes } else { &mut self.reads }, this);
        }
    }
}
