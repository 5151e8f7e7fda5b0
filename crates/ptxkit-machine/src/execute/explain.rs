//! Puts the fault of one thread into words.

use ptxkit::Diagnostic;

use super::paths::Path;
use super::warp::Warp;
use super::{BlockState, Fault, Worker};
use crate::Failure;
use crate::code::{Code, Site};
use crate::grid::Grid;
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
        fault: Fault,
        code: &Code,
        pc: u32,
        caller: Option<(u32, u32)>,
        block: &BlockState,
        worker: &Worker<'m>,
    ) -> Failure {
        let program = worker.grid.program;
        let own = (code.flows[pc as usize].site, block.index, self.index * LANES + fault.0.lane);
        let callers = std::iter::successors(caller, |&(frame, _)| self.frames[frame].caller);
        let call = |(frame, pc): (u32, u32)| {
            program.sites.span(self.frames[frame].code.flows[pc as usize].site)
        };
        match fault.0.issuer {
            Some(_) => fault.of_operation(worker.grid),
            None => fault.failure(own, worker.grid, |it| with_calls(it, callers.map(call))),
        }
    }
}

impl Fault {
    /// The failure of an operation that completes.
    pub(super) fn of_operation(self, grid: &Grid<'_>) -> Failure {
        let issuer = self.0.issuer.unwrap_or_default();
        self.failure(issuer, grid, |it| grid.program.sites.with_calls(it, issuer.0))
    }

    fn failure(
        self,
        place: (Site, u64, usize),
        grid: &Grid<'_>,
        with_calls: impl FnOnce(Diagnostic) -> Diagnostic,
    ) -> Failure {
        let (kind, diagnostic) = (self.0.kind, self.diagnostic(place, grid, with_calls));
        Failure::in_module(kind, &grid.program.module, vec![diagnostic.note(grid.to_string())])
    }

    pub(super) fn diagnostic(
        self,
        (site, block, thread): (Site, u64, usize),
        grid: &Grid<'_>,
        with_calls: impl FnOnce(Diagnostic) -> Diagnostic,
    ) -> Diagnostic {
        let (Self(fault), (span, subject)) = (self, grid.program.sites.named(site));
        let message =
            format!("in {}, {subject} {}", grid.thread_name(block, thread), fault.predicate);
        let mut diagnostic = with_calls(fault.kind.diagnostic_as(fault.code, span, message));
        diagnostic.notes.extend(fault.note);
        diagnostic
    }
}
