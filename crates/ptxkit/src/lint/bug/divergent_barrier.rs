//! Barriers that only some of the threads reach.

use crate::analysis::simulation::{Wait, Waiting};
use crate::lint::prelude::*;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
Some threads wait at a barrier while others of the same block, or of the same warp, wait at another.

`bar.sync` and `barrier.aligned` need all the threads to decide the conditions around them alike, or
the block hangs or goes on too early. Move the barrier out of the branch. If whole warps are meant
to wait apart from the rest, give the barrier their number of threads. Threads that have ended are
not waited for.",
    bad: "
.entry k() .reqntid 128 {
    .reg .pred %p;
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    setp.ge.u32 %p, %r0, 64;
    @%p bra REST;
    bar.sync 1;
REST:
    bar.sync 0;
}",
    good: "
.entry k() .reqntid 128 {
    .reg .pred %p;
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    setp.ge.u32 %p, %r0, 64;
    @%p bra REST;
    bar.sync 1, 64;
REST:
    bar.sync 0;
}",
    checks: &[Check::Watch(watcher)],
};

fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    (context.function.is_kernel()).then(|| Box::new(Barriers) as _)
}

struct Barriers;

impl<'a> Watcher<'a> for Barriers {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let Event::Stuck(waiting) = event else { return };
        let sets = &scene.cta.sets;
        let clash = |one: &Waiting<'_>, other: &Waiting<'_>| match (one.wait, other.wait) {
            _ if one.step.statement() == other.step.statement() => false,
            (
                Wait::Barrier { is_aligned: true, count, .. },
                Wait::Barrier { count: other_count, .. },
            ) => {
                let mut warps = sets.lanes(one.threads).iter().zip(sets.lanes(other.threads));
                (count.is_none() && other_count.is_none()) || warps.any(|(&a, &b)| a != 0 && b != 0)
            }
            _ => false,
        };
        // If a thread waits for something else, the barriers may be waiting for that thread.
        let all = waiting
            .iter()
            .filter(|_| waiting.iter().all(|it| matches!(it.wait, Wait::Barrier { .. })));
        let pairs = all.flat_map(|one| waiting.iter().map(move |other| (one, other)));
        let Some((one, other)) = pairs
            .filter(|(one, other)| clash(one, other))
            .min_by_key(|(one, _)| one.step.statement())
        else {
            return;
        };
        let (span, here, there) =
            (one.step.instruction.span(), sets.describe(one.threads), sets.describe(other.threads));
        let mut warning = Diagnostic::new(
            Code::DivergentBarrier,
            span,
            format!("this barrier is reached only by {here}"),
        )
        .label(other.step.instruction.span(), format!("meanwhile this is reached by {there}"));
        if let Some(split) =
            scene.cta.last_split.map(|it| it.instruction.span()).filter(|&it| it != span)
        {
            warning =
                warning.label(split, "they part here, on a condition that depends on the thread");
        }
        reports.add(
            span,
            scene.cta,
            warning.note("move the barrier to where all the threads pass"),
        );
    }
}
