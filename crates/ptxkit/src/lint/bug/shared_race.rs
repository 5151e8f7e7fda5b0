//! Threads that access the same shared memory with no barrier between.

use ptxkit_isa::Space;
use ptxkit_isa::table::Class;

use crate::analysis::simulation::{Access, Footprint, Groups, Shape, Taint, Threads};
use crate::isa::Memory;
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    let is_shared = |name: crate::syntax::NameRef<'_>| {
        name.symbol().and_then(|it| it.variable()).is_some_and(|it| it.space == Space::Shared)
    };
    let writes_shared = || {
        let mut accesses = context
            .function
            .instructions()
            .filter_map(Instruction::bound)
            .flat_map(Bound::accesses);
        accesses.any(|it| it.writes && it.memory == Memory::Space(Space::Shared))
    };
    (context.function.other_names().any(is_shared) || writes_shared())
        .then(|| Box::new(History::default()) as _)
}

const IN_CALLEE: &str =
    "races are not sought in the functions that a kernel calls; check a build that inlines them";
const UNKNOWN_ADDRESS: &str = "some addresses in shared memory depend on data or on parameters";
const UNKNOWN_ORDER: &str =
    "it cannot tell which threads run, or what an mbarrier or a flag orders";
const TOO_MANY: &str = "it compares an access with only 8 others since the last barrier";

/// Of each kind, the first and the latest accesses since a barrier are kept.
const MAX_KEPT: usize = 8;

#[derive(Clone, Copy)]
struct Earlier {
    footprint: Footprint,
    span: Span,
    /// Whether its warp has synchronised since, so that only other warps can race with it.
    is_past_in_warp: bool,
    /// Whether its threads had already arrived at a barrier, which therefore does not order it.
    follows_arrival: bool,
    is_atomic: bool,
    /// What it stores, if that is the same in all its threads.
    stored: Option<u64>,
}

#[derive(Default)]
struct Kept {
    accesses: Vec<Earlier>,
    /// Whether some have been dropped.
    is_short: bool,
}

#[derive(Default)]
struct History {
    reads: Kept,
    writes: Kept,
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
    fn blind_spot(&self, shape: Shape) -> Option<&'static str> {
        (!shape.is_declared()).then_some(if shape == Shape::Callee {
            IN_CALLEE
        } else {
            NO_CTA_SHAPE
        })
    }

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
            _ if !scene.cta.shape.is_declared() => {}
            Event::SynchronisedInWarps => {
                self.earlier().for_each(|it| it.is_past_in_warp = true);
                self.spread_excuse(scene);
            }
            &Event::Synchronised { arrived } => self.pass_barrier(scene, arrived),
            Event::Unseen(operations) => {
                if bound.effects().contains(&crate::isa::Effect::Call)
                    && operations.has_any([Load, Store])
                {
                    reports.give_up(IN_CALLEE);
                }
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

fn keep(list: &mut Kept, access: Earlier) {
    if list.accesses.len() == MAX_KEPT {
        list.accesses.remove(MAX_KEPT / 2);
        list.is_short = true;
    }
    list.accesses.push(access);
}

impl History {
    fn forget(&mut self, excused: Threads) {
        for list in [&mut self.reads, &mut self.writes] {
            list.accesses.clear();
            list.is_short = false;
        }
        self.excused = excused;
    }

    fn earlier(&mut self) -> impl Iterator<Item = &mut Earlier> {
        self.reads.accesses.iter_mut().chain(&mut self.writes.accesses)
    }

    /// Threads that synchronise with an excused one may be ordered by whatever ordered it.
    fn spread_excuse(&mut self, scene: &mut Scene<'_, '_, '_>) {
        if !scene.cta.sets.and(self.excused, scene.threads).is_empty() {
            self.excused = scene.cta.sets.or(self.excused, scene.threads);
        }
    }

    fn pass_barrier(&mut self, scene: &mut Scene<'_, '_, '_>, arrived: Threads) {
        let sets = &mut scene.cta.sets;
        for list in [&mut self.reads, &mut self.writes] {
            list.is_short = false;
            list.accesses.retain_mut(|it| {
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
        let Some(mut footprint) = scene.in_shared(access) else {
            let pointer = access.address.pointer;
            if access.form.memory == Memory::Space(Space::Shared)
                || (pointer.is_address() && scene.cta.variable(pointer).space == Space::Shared)
            {
                reports.give_up(UNKNOWN_ADDRESS);
            }
            return;
        };
        if scene.cta.may_have_fewer_threads || scene.cta.is_out_of_step {
            return reports.give_up(UNKNOWN_ORDER);
        }
        footprint.threads = scene.cta.sets.without(footprint.threads, self.excused);
        if footprint.threads != scene.threads {
            reports.give_up(UNKNOWN_ORDER);
        }
        if self.writes.is_short || (self.reads.is_short && access.form.writes) {
            reports.give_up(TOO_MANY);
        }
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
        let reads = self.reads.accesses.iter().filter(|_| writes && !is_atomic);
        let others = self.writes.accesses.iter().filter(|it| {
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
            let name = quote_name(scene.cta.name(&footprint));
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
