//! What a warp does only in a made-up launch.

use super::paths::Path;
use super::warp::Warp;
use super::{BlockState, Fault, Worker};
use crate::FailureKind::{InvalidLaunch, Misaligned, OutOfBounds, WrongSpace};
use crate::code::Role;
use crate::lanes::{LANES, Row};
use crate::memory::from_bytes;
use crate::sanitize::local_index;
use crate::undefined::Mark;

impl<'m> Warp<'m> {
    /// Goes on after a bad access, since a made-up value may be all that is wrong with it.
    pub(super) fn survive(
        &mut self,
        fault: Fault,
        path: &mut Path,
        block: &BlockState,
        worker: &mut Worker<'m>,
    ) -> Result<(), Fault> {
        let (frame, pc) = (&self.frames[path.frame], path.pc as usize);
        let (code, site) = (frame.code, frame.site(path.pc, &worker.grid.program.sites));
        let is_access = matches!(code.flows[pc].role, Role::Accesses(_) | Role::AccessesIn(..));
        let is_bug = matches!(fault.0.kind, OutOfBounds | Misaligned | WrongSpace);
        let is_overrun = fault.0.kind == OutOfBounds;
        let has_room = worker.global.made_up().is_some_and(|it| !it.is_full());
        if !is_access || !(is_bug || fault.0.kind == InvalidLaunch) || !has_room {
            return Err(fault);
        }
        if let Some(tracker) = &mut worker.tracker {
            tracker.events.misaligned = tracker.events.misaligned.or(fault.0.misaligned);
        }
        if let Some(sanitizer) = worker.sanitizer.as_mut().filter(|_| is_bug) {
            let place = (site, block.index, self.index * LANES + fault.0.lane);
            sanitizer.note_fault(site, fault.0.kind.code(), || {
                fault.diagnostic(place, worker.grid, |it| it)
            });
        }
        self.skip(path, is_overrun, block, worker);
        Ok(())
    }

    /// Steps over an op, whose results are then made up.
    pub(super) fn skip(
        &mut self,
        path: &mut Path,
        is_overrun: bool,
        block: &BlockState,
        worker: &mut Worker<'m>,
    ) {
        let (code, pc) = (self.frames[path.frame].code, path.pc as usize);
        if let Some(tracker) = &mut worker.tracker {
            tracker.skip((block.seat, self.index), path.frame, (code, pc), (path.mask, is_overrun));
        }
        let undefined = &mut self.frames.registers(path.frame).undefined;
        code.flows[pc].writes.iter().for_each(|it| undefined.define(it.slot, path.mask));
        path.pc += 1;
    }

    /// Gives its arguments to a function that is launched as if it were a kernel.
    pub(super) fn make_up_params(&mut self, block: &BlockState, worker: &mut Worker<'m>) {
        let (grid, Some(tracker)) = (worker.grid, &mut worker.tracker) else { return };
        for (&area, param) in grid.code.frame.params.iter().zip(&grid.kernel.description.params) {
            let bytes = &grid.arguments[param.offset as usize..][..param.size as usize];
            for (offset, word) in (area.offset as usize..).step_by(4).zip(bytes.chunks(4)) {
                self.frames.local[offset / 4] = Row([from_bytes(word) as u32; _]);
                let first = local_index(0, offset);
                self.frames.local_marks.set(first..first + size_of::<Row>(), Mark::DEFINED);
            }
            tracker.make_up((block.seat, self.index), area);
        }
    }
}
