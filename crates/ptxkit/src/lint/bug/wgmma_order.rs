//! Registers that are touched while a warpgroup multiplies.

use crate::analysis::simulation::{Cta, Groups, Shape, Source, Step};
use crate::isa::Role;
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    (context.operations().has(Operation::WgmmaStart)).then(|| Box::new(Mmas::default()) as _)
}

#[derive(Default)]
struct Mmas<'a> {
    pending: Groups<Step<'a>>,
    /// By register: whether a pending MMA may use it.
    is_busy: Vec<bool>,
    /// By register: the count of fences when other code last changed it, and where.
    changes: Vec<Option<(usize, Span)>>,
    fences: usize,
}

/// The registers of an MMA's accumulator and of its first matrix, and whether it writes each.
fn matrices<'a>(cta: &Cta<'_, 'a>, mma: &Step<'a>) -> impl Iterator<Item = (usize, bool)> {
    let is_vector = |position| {
        cta.program.arguments(mma).iter().filter(|it| it.position == position).count() > 1
    };
    let last = u8::from(is_vector(1));
    cta.program.arguments(mma).iter().filter_map(move |it| match it.source {
        Source::Register(register) if it.position <= last => {
            Some((register as usize, it.position == 0))
        }
        _ => None,
    })
}

impl<'a> Watcher<'a> for Mmas<'a> {
    fn begin(&mut self) {
        *self = Self::default();
    }

    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let count = scene.cta.program.registers.all().len();
        self.is_busy.resize(count, false);
        self.changes.resize(count, None);
        match (event, scene.step.bound.operation) {
            (Event::Unseen(operations), _) => {
                self.fences += usize::from(operations.has(Operation::WgmmaFence));
                self.pending.0.retain(|_| {
                    !operations.has_any([Operation::WgmmaCommit, Operation::WgmmaWait])
                });
            }
            (Event::Step, Some(Operation::WgmmaStart)) => self.start(scene, reports),
            (Event::Step, Some(Operation::WgmmaFence)) => self.fences += 1,
            (Event::Step, Some(Operation::WgmmaCommit)) => {
                self.pending.commit(scene.threads, &mut scene.cta.sets)
            }
            (Event::Step, Some(Operation::WgmmaWait)) => {
                _ = self.pending.wait(
                    scene.step.instruction.spared_groups(),
                    scene.threads,
                    &mut scene.cta.sets,
                )
            }
            (Event::Step, _) => self.touch(scene, reports),
            _ => {}
        }
    }
}

impl<'a> Mmas<'a> {
    fn start(&mut self, scene: &mut Scene<'_, '_, 'a>, reports: &mut Reports) {
        let mut change = None;
        for (register, _) in matrices(scene.cta, scene.step) {
            self.is_busy[register] = true;
            change = change
                .or(self.changes[register].take().filter(|&(fences, _)| fences == self.fences));
        }
        self.pending.start(*scene.step, scene.threads);
        let warning = |message| Diagnostic::new(Code::WgmmaOrder, scene.span(), message);
        let warning = match change {
            _ if self.fences == 0 && scene.cta.shape != Shape::Callee => {
                warning("no `wgmma.fence` comes before this MMA")
            }
            Some((_, span)) => {
                warning("a register of this MMA has changed since the last `wgmma.fence`")
                    .label(span, "it changes here")
            }
            None => return,
        };
        reports.add(
            scene.span_of(0),
            scene.cta,
            warning.note("run `wgmma.fence` after the last change to its registers"),
        );
    }

    fn touch(&mut self, scene: &mut Scene<'_, '_, 'a>, reports: &mut Reports) {
        let (span, cta) = (scene.span(), &mut *scene.cta);
        // Compilers copy registers freely, and `ptxas` merges the copies.
        if scene.step.bound.does(Operation::Move) {
            return;
        }
        for index in 0..cta.program.arguments(scene.step).len() {
            let argument = cta.program.arguments(scene.step)[index];
            let Source::Register(register) = argument.source else { continue };
            let (register, writes) = (register as usize, argument.role != Role::Read);
            if writes {
                self.changes[register] = Some((self.fences, span));
            }
            if !self.is_busy[register] {
                continue;
            }
            let mut users = self.pending.0.iter().filter_map(|it| {
                Some((it, matrices(cta, &it.work).find(|&(it, _)| it == register)?.1))
            });
            let Some((pending, is_accumulator)) = users.next_back() else {
                self.is_busy[register] = false;
                continue;
            };
            if (writes || is_accumulator)
                && !cta.sets.and(pending.threads, scene.threads).is_empty()
            {
                let (name, mma) =
                    (cta.program.registers.all()[register], pending.work.instruction.span());
                let message = format!(
                    "this {} `{name}` while an MMA may still be using it",
                    if writes { "writes" } else { "reads" }
                );
                let warning = Diagnostic::new(Code::WgmmaOrder, span, message)
                    .label(mma, "the MMA starts here");
                return reports.add(
                    mma,
                    cta,
                    warning.note(pending.why("wgmma.commit_group", "wgmma.wait_group")),
                );
            }
        }
    }
}
