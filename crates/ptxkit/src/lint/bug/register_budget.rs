//! Requests for registers that the CTA can never grant.

use crate::analysis::simulation::Wait;
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    (context.operations().has(Operation::GrowRegisters)).then(|| Box::new(Pool) as _)
}

struct Pool;

impl<'a> Watcher<'a> for Pool {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let Event::Stuck(waiting) = event else { return };
        for waiting in *waiting {
            if let Wait::Registers { count, spare } = waiting.wait {
                let (span, who) =
                    (waiting.step.instruction.span(), scene.cta.sets.describe(waiting.threads));
                let message = format!(
                    "this waits for ever: {who} ask for {count} registers each, but the CTA has only {spare} for them"
                );
                let kernel = scene.cta.program.cfg.function().signature().name.span();
                let warning = Diagnostic::new(Code::RegisterBudget, span, message)
                    .label(kernel, "its directives fix the registers of the CTA");
                reports.add(
                    span,
                    scene.cta,
                    warning.note("ask for fewer, or have other warpgroups give more back"),
                );
            }
        }
    }
}
