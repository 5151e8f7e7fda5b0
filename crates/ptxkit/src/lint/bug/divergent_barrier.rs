//! Barriers that only some of the threads reach.

use crate::analysis::simulation::{Cta, Shape, Threads, Wait, Waiting};
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    (context.function.is_kernel()).then(|| {
        Box::new(Barriers { has_any: context.operations().has(Operation::BlockBarrier) }) as _
    })
}

struct Barriers {
    has_any: bool,
}

impl<'a> Watcher<'a> for Barriers {
    fn blind_spot(&self, shape: Shape) -> Option<&'static str> {
        (self.has_any && !shape.is_declared()).then_some(NO_CTA_SHAPE)
    }

    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let Event::Stuck(waiting) = event else { return };
        // If a thread waits for something else, the barriers may be waiting for that thread.
        if !waiting.iter().all(|it| matches!(it.wait, Wait::Barrier { .. })) {
            return;
        }
        let cta = &mut *scene.cta;
        let Some((one, other, message)) = clash(cta, waiting).or_else(|| short_count(cta, waiting))
        else {
            return;
        };
        let (span, there) = (one.step.instruction.span(), cta.sets.describe(other.threads));
        let mut warning = Diagnostic::new(Code::DivergentBarrier, span, message)
            .label(other.step.instruction.span(), format!("meanwhile this is reached by {there}"));
        if let Some(split) = cta.last_split.map(|it| it.instruction.span()).filter(|&it| it != span)
        {
            warning = warning
                .label(split, "they diverge here, on a condition that depends on the thread");
        }
        let cure = match one.wait {
            Wait::Barrier { count: Some(_), .. } => {
                "give the barrier the number of threads that reach it, in whole warps"
            }
            _ => "move the barrier to where all the threads pass",
        };
        reports.add(span, cta, warning.note(cure));
    }
}

/// The barrier to report, one where other threads are, and the message.
type Finding<'w, 'a> = (&'w Waiting<'a>, &'w Waiting<'a>, String);

/// Two barriers at which threads wait that must not diverge.
fn clash<'w, 'a>(cta: &Cta<'_, 'a>, waiting: &'w [Waiting<'a>]) -> Option<Finding<'w, 'a>> {
    let clashes = |one: &Waiting<'_>, other: &Waiting<'_>| match (one.wait, other.wait) {
        _ if one.step.statement() == other.step.statement() => false,
        (
            Wait::Barrier { is_aligned: true, count, .. },
            Wait::Barrier { count: other_count, .. },
        ) => {
            let mut warps = cta.sets.lanes(one.threads).iter().zip(cta.sets.lanes(other.threads));
            (count.is_none() && other_count.is_none()) || warps.any(|(&a, &b)| a != 0 && b != 0)
        }
        _ => false,
    };
    let (one, other) = waiting
        .iter()
        .flat_map(|one| waiting.iter().map(move |other| (one, other)))
        .filter(|(one, other)| clashes(one, other))
        .min_by_key(|(one, _)| one.step.statement())?;
    let here = cta.sets.describe(one.threads);
    Some((one, other, format!("this barrier is reached only by {here}")))
}

/// A barrier whose count is never reached, since the other threads wait at another.
fn short_count<'w, 'a>(
    cta: &mut Cta<'_, 'a>,
    waiting: &'w [Waiting<'a>],
) -> Option<Finding<'w, 'a>> {
    if !cta.shape.is_declared()
        || cta.may_have_lost_arrivals
        || !cta.sets.covers(cta.live, Threads::ALL)
    {
        return None;
    }
    let counted = waiting.iter().filter_map(|it| match it.wait {
        Wait::Barrier { id, count, .. } => Some((it, id, count?)),
        _ => None,
    });
    let (one, own, count) = counted.min_by_key(|(it, ..)| it.step.statement())?;
    let other =
        waiting.iter().find(|it| matches!(it.wait, Wait::Barrier { id, .. } if id != own))?;
    Some((one, other, format!("this barrier waits for {count} threads, and fewer can come")))
}
