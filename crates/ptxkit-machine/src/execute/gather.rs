//! Brings together lanes that wait at different ops: for a warp instruction, or for a barrier.

use super::paths::{Path, State};
use super::warp::Warp;
use super::{BlockState, Fault, Worker};
use crate::code::Op;
use crate::instructions::{Arrival, Collective, Operands, Votes};
use crate::lanes::{ALL_LANES, Mask, first_lane, lanes};
use crate::sanitize::Exchange;

impl<'m> Warp<'m> {
    pub(super) fn op_of(&self, path: &Path) -> &'m Op {
        &self.frames[path.frame].code.ops[path.pc as usize]
    }

    fn gathering(&self) -> Vec<(Path, &'m Collective)> {
        let waiting = self.paths.iter().filter(|path| path.state == State::Gathering);
        let with_op = waiting.filter_map(|path| match self.op_of(path) {
            Op::Collective(collective) => Some((*path, &**collective)),
            _ => None,
        });
        with_op.collect()
    }

    /// Executes each warp instruction whose lanes have all come to one like it, with the same mask.
    pub(super) fn complete_collectives(&mut self, block: &BlockState, worker: &mut Worker<'m>) {
        let waiting = self.gathering();
        let (mut operands, mut taints) = (Operands::default(), None);
        for (path, collective) in &waiting {
            let registers = self.frames.registers(path.frame);
            operands.merge(&collective.operands(&registers.rows), path.mask);
            collective.gather_taints(&registers.undefined, path.mask, &mut taints);
        }
        let mut done: Mask = 0;
        for (path, collective) in &waiting {
            let alike = waiting.iter().filter(|(_, other)| other.kind == collective.kind);
            let present = alike.fold(0, |present, (path, _)| present | path.mask);
            for lane in lanes(path.mask) {
                let members = operands.members[lane];
                let group = present & operands.lanes_with(members);
                if group & done != 0 || members & self.alive & !group != 0 {
                    continue;
                }
                let results = collective.kind.compute(&operands, group);
                let undefined = worker.sanitizer.as_mut().and_then(|sanitizer| {
                    let (warp, kind, operands) = (self.index, collective.kind, &operands);
                    let site = self.frames[path.frame].site(path.pc, &worker.grid.program.sites);
                    sanitizer.exchange(
                        &Exchange { block, warp, present: group, kind, operands },
                        taints.as_deref(),
                        site,
                    )
                });
                for (path, collective) in &waiting {
                    let registers = self.frames.registers(path.frame);
                    collective.store(&mut registers.rows, path.mask & group, &results);
                    collective.store_taints(
                        &mut registers.undefined,
                        path.mask & group,
                        undefined.as_deref(),
                    );
                }
                done |= group;
            }
        }
        self.paths.retain(|path| path.state != State::Gathering);
        for (path, _) in waiting {
            if path.mask & done != 0 {
                self.park(Path { pc: path.pc + 1, mask: path.mask & done, ..path }, State::Ready);
            }
            if path.mask & !done != 0 {
                self.park(Path { mask: path.mask & !done, ..path }, State::Gathering);
            }
        }
    }

    /// Holds some lanes at an instruction of the whole warp. Once all are there, they try it again.
    pub(super) fn converge(&mut self, path: Path) -> Result<(), Fault> {
        if self.alive != ALL_LANES {
            let predicate = format!(
                "needs its whole warp, but the lanes {:#010x} have exited or do not exist",
                !self.alive
            );
            return Err(Fault::illegal(first_lane(path.mask), predicate));
        }
        self.park(path, State::Converging);
        if self.paths.len() == 1 {
            self.retry_converging();
        }
        Ok(())
    }

    pub(super) fn retry_converging(&mut self) {
        for path in self.paths.iter_mut().filter(|path| path.state == State::Converging) {
            path.state = State::Ready;
        }
    }

    /// A warp arrives at a barrier once all its lanes have.
    #[inline]
    pub(super) fn take_arrival(&mut self) -> Option<Arrival> {
        self.arrival.take_if(|arrival| arrival.lanes == self.alive)
    }

    #[inline]
    pub(super) fn pass_barrier(&mut self, votes: Votes) {
        self.votes = votes;
        for path in &mut self.paths {
            (path.pc, path.state) = (path.pc + 1, State::Ready);
        }
    }
}
