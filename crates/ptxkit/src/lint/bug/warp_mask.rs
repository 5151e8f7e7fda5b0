//! Masks that name the wrong lanes of a warp.

use crate::analysis::simulation::{Cause, Wait, Waiting};
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    (context.function.is_kernel()).then(|| Box::new(Masks) as _)
}

struct Masks;

impl<'a> Watcher<'a> for Masks {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let sets = &scene.cta.sets;
        let warning = match *event {
            _ if scene.cta.may_have_fewer_threads => return,
            // With an unknown shape, the CTA may be just as large as the mask.
            Event::OutsideMask if scene.cta.shape.is_declared() || sets.has(scene.threads, 0) => {
                let message = format!(
                    "the mask leaves out {}, which can run this",
                    sets.describe(scene.threads)
                );
                Diagnostic::new(Code::WarpMask, scene.span(), message)
            }
            Event::Uninitialized(_, Cause::Shuffle { statement }) => {
                let message = "this shuffle reads a lane that its mask leaves out";
                let used = format!(
                    "the undefined result is used here, by {}",
                    sets.describe(scene.threads)
                );
                Diagnostic::new(Code::WarpMask, scene.span_of(statement), message)
                    .label(scene.span(), used)
            }
            Event::Stuck(waiting) if let Some(warning) = absent_lanes(scene, waiting) => warning,
            _ => return,
        };
        reports.add(
            warning.span,
            scene.cta,
            warning.note("the mask must name exactly the lanes that take part"),
        );
    }
}

fn absent_lanes(scene: &mut Scene<'_, '_, '_>, waiting: &[Waiting<'_>]) -> Option<Diagnostic> {
    let sets = &mut scene.cta.sets;
    waiting.iter().find_map(|one| {
        let Wait::Warp(named) = one.wait else { return None };
        let mut others =
            waiting.iter().filter(|it| it.step.bound.spelling != one.step.bound.spelling);
        let (other, absent) = others.find_map(|it| {
            Some((it, sets.and(named, it.threads))).filter(|(_, absent)| !absent.is_empty())
        })?;
        let message = format!("the mask names {}, which cannot come here", sets.describe(absent));
        let warning = Diagnostic::new(Code::WarpMask, one.step.instruction.span(), message);
        Some(warning.label(other.step.instruction.span(), "this is where they wait instead"))
    })
}
