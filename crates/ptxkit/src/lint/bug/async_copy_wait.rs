//! Accesses to memory that an asynchronous copy is still using.

use crate::analysis::simulation::{Footprint, Groups, Threads};
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    (context.operations().has_any([Operation::CopyStart, Operation::AsyncProxy]))
        .then(|| Box::new(Copies::default()) as _)
}

/// The shared memory of a copy, and where it starts.
type Copy = (Footprint, Span);

#[derive(Default)]
struct Copies {
    small: Groups<Copy>,
    /// These read shared memory.
    bulk: Groups<Copy>,
    /// An mbarrier tells when these are done.
    tracked: Groups<Copy>,
    /// Once threads have waited on an mbarrier, it cannot be told which copies they are ordered after.
    have_waited: Threads,
}

impl<'a> Watcher<'a> for Copies {
    fn begin(&mut self) {
        *self = Self::default();
    }

    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        match event {
            Event::Effect => self.follow(scene),
            Event::Unseen(operations) => {
                use Operation::*;
                let affected = [
                    (&mut self.small, [CopyCommit, CopyWait, CopyArrive]),
                    (&mut self.bulk, [BulkCommit, BulkWait, BulkWait]),
                ];
                affected
                    .into_iter()
                    .filter(|(_, by)| operations.has_any(*by))
                    .for_each(|(groups, _)| groups.0.clear());
                if operations.has(MbarrierWait) {
                    self.wait_on_mbarrier(scene);
                }
            }
            Event::Access(access) if let Some(footprint) = scene.in_shared(access) => {
                let bound = scene.step.bound;
                if bound.does(Operation::CopyStart) {
                    self.small.start((footprint, scene.span()), scene.threads);
                } else if bound.does(Operation::BulkStart) {
                    self.bulk.start((footprint, scene.span()), scene.threads);
                } else if bound.does(Operation::AsyncProxy)
                    && access.form.writes
                    && !access.form.reads
                    // A multicast may leave this CTA out, and a cluster address may be that of another.
                    && bound.word(ptxkit_isa::ModifierName::Multicast).is_none()
                {
                    self.tracked.start((footprint, scene.span()), scene.threads);
                } else if bound.operations.has_any([
                    Operation::Load,
                    Operation::Store,
                    Operation::Handshake,
                ]) {
                    self.check(scene, &footprint, access.form.writes, reports);
                }
            }
            _ => {}
        }
    }
}

impl Copies {
    fn follow(&mut self, scene: &mut Scene<'_, '_, '_>) {
        let (bound, threads) = (scene.step.bound, scene.threads);
        let kinds = [
            (&mut self.small, Operation::CopyCommit, Operation::CopyWait),
            (&mut self.bulk, Operation::BulkCommit, Operation::BulkWait),
        ];
        for (groups, commit, wait) in kinds {
            if bound.does(commit) {
                groups.commit(threads, &mut scene.cta.sets);
            }
            if bound.does(wait) {
                groups.wait(scene.step.instruction.spared_groups(), threads, &mut scene.cta.sets);
            }
        }
        if bound.does(Operation::CopyArrive) {
            self.small
                .0
                .drain(..)
                .for_each(|pending| self.tracked.start(pending.work, pending.threads));
        } else if bound.does(Operation::MbarrierWait) {
            self.wait_on_mbarrier(scene);
        }
    }

    fn wait_on_mbarrier(&mut self, scene: &mut Scene<'_, '_, '_>) {
        self.have_waited = scene.cta.sets.or(self.have_waited, scene.threads);
        self.tracked.0.clear();
    }

    fn check(
        &self,
        scene: &mut Scene<'_, '_, '_>,
        footprint: &Footprint,
        writes: bool,
        reports: &mut Reports,
    ) {
        let (span, cta) = (scene.span(), &mut *scene.cta);
        let is_ordered =
            !cta.sets.and(self.have_waited, footprint.threads).is_empty() || cta.is_out_of_step;
        let is_alone = cta.may_have_fewer_threads || !cta.shape.is_declared();
        let kinds = [
            (&self.small, true, "writing", Some("cp.async")),
            (&self.bulk, writes, "reading", Some("cp.async.bulk")),
            (&self.tracked, !is_ordered, "writing", None),
        ];
        for (groups, _, doing, opcode) in kinds.into_iter().filter(|&(_, conflicts, ..)| conflicts)
        {
            for pending in groups.0.iter().filter(|_| reports.takes(span)) {
                let (mut copied, start) = pending.work;
                copied.threads = pending.threads;
                let counts = |copier, thread| {
                    copier == thread || !(is_ordered || (is_alone && opcode.is_some()))
                };
                let Some((_, thread, offset)) = cta.overlap(&copied, footprint, counts) else {
                    continue;
                };
                let verb = if writes { "writes" } else { "reads" };
                let message = format!(
                    "thread {thread} {verb} byte {offset} of {} while a copy may still be {doing} it",
                    quote_name(cta.name(footprint))
                );
                let cure = opcode.map_or("wait on its mbarrier first".into(), |it| {
                    pending.why(&format!("{it}.commit_group"), &format!("{it}.wait_group"))
                });
                return reports.add(
                    start,
                    cta,
                    Diagnostic::new(Code::AsyncCopyWait, span, message)
                        .label(start, "the copy starts here")
                        .note(cure),
                );
            }
        }
    }
}
