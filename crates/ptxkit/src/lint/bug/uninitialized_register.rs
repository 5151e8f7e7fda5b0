//! Registers that are read before anything has written them.

use crate::analysis::Storage;
use crate::analysis::simulation::{Cause, Sink, Threads};
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(_: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    Some(Box::new(Reads(None)))
}

/// It has the first write of each register, once a finding needs that.
struct Reads<'a>(Option<foldhash::HashMap<Storage<'a>, Span>>);

impl<'a> Watcher<'a> for Reads<'a> {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let &Event::Uninitialized(sink, Cause::Register { statement, register }) = event else {
            return;
        };
        let Some(register) = scene.cta.program.registers.all()[register as usize].register() else {
            return;
        };
        let (read, name) = (scene.span_of(statement), quote(&register.to_string()));
        let what = match sink {
            _ if !reports.takes(scene.span()) => return,
            Sink::Address => "this address comes from",
            Sink::Guard => "this guard comes from",
            Sink::GlobalStore => "this stores a value that comes from",
            Sink::Result => return,
        };
        let who = if scene.threads == Threads::ALL {
            String::new()
        } else {
            format!(" in {}", scene.cta.sets.describe(scene.threads))
        };
        let mut warning = Diagnostic::new(
            Code::UnsetRegister,
            scene.span(),
            format!("{what} {name}, which is uninitialized{who}"),
        );
        if read != scene.span() {
            warning = warning.label(read, "it is read here");
        }
        let first_writes = self.0.get_or_insert_with(|| {
            let instructions = scene.cta.program.cfg.function().instructions().rev();
            instructions.flat_map(|it| it.defs().map(move |def| (def.storage, it.span()))).collect()
        });
        warning = match first_writes.get(&Storage::Register(register)) {
            Some(&write) if write != read => {
                warning.label(write, "this writes it, but has not run")
            }
            Some(_) => warning,
            None => warning.note("nothing in this function writes it"),
        };
        reports.add(read, scene.cta, warning.note("give it a value before the first read"));
    }
}
