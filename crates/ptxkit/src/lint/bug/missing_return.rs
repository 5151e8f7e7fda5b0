//! Functions that return with no result.

use crate::analysis::simulation::{Cause, Sink};
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(_: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    Some(Box::new(Returns))
}

struct Returns;

impl<'a> Watcher<'a> for Returns {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let (span, message, label) = match *event {
            Event::NoResult => {
                let result = scene.cta.program.cfg.function().signature().results.first();
                (
                    scene.span(),
                    "this returns with nothing in the result",
                    result.map(|it| (it.name.span(), "the result is declared here")),
                )
            }
            Event::Uninitialized(Sink::Result, Cause::Register { statement, .. }) => {
                let read = Some(scene.span_of(statement)).filter(|&read| read != scene.span());
                (
                    scene.span(),
                    "on some path, the result is a register that nothing has written",
                    read.map(|it| (it, "it is read here")),
                )
            }
            Event::Uninitialized(_, Cause::Result { statement }) => (
                scene.span_of(statement),
                "the callee never stores these bytes of its result",
                Some((scene.span(), "they are used here")),
            ),
            _ => return,
        };
        let warning = Diagnostic::new(Code::MissingReturn, span, message);
        let warning = label
            .into_iter()
            .fold(warning, |warning, (span, message)| warning.label(span, message));
        reports.add(
            span,
            scene.cta,
            warning.note("store all of the result on every path that returns"),
        );
    }
}
