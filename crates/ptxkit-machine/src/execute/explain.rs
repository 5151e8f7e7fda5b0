//! Puts the fault of one thread into words.

use super::paths::Path;
use super::warp::Warp;
use super::{BlockState, Fault, Worker};
use crate::Failure;
use crate::code::Code;
use crate::lanes::LANES;
use crate::program::with_calls;

impl<'m> Warp<'m> {
    #[cold]
    pub(super) fn failure(
        &self,
        fault: Fault,
        path: Path,
        block: &BlockState,
        worker: &Worker<'m>,
    ) -> Failure {
        let frame = &self.frames[path.frame];
        self.failure_at(fault, frame.code, path.pc, frame.caller, block, worker)
    }

    #[cold]
    pub(super) fn failure_at(
        &self,
        Fault(fault): Fault,
        code: &Code,
        pc: u32,
        caller: Option<(u32, u32)>,
        block: &BlockState,
        worker: &Worker<'m>,
    ) -> Failure {
        let (grid, program) = (worker.grid, worker.grid.program);
        let (span, subject) = program.sites.named(code.flows[pc as usize].site);
        let thread = grid.thread_name(block.index, self.index * LANES + fault.lane);
        let message = format!("in {thread}, {subject} {}", fault.predicate);
        let callers = std::iter::successors(caller, |&(frame, _)| self.frames[frame].caller);
        let call = |(frame, pc): (u32, u32)| {
            program.sites.span(self.frames[frame].code.flows[pc as usize].site)
        };
        let mut diagnostic = with_calls(fault.kind.diagnostic(span, message), callers.map(call));
        diagnostic.notes.extend(fault.note);
        Failure::in_module(fault.kind, &program.module, vec![diagnostic.note(grid.to_string())])
    }
}
