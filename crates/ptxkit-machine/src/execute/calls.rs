//! Calls, returns and exits.

use super::context::reserve_local;
use super::frames::{Frame, NO_LOOP};
use super::paths::{Path, State};
use super::warp::Warp;
use super::{BlockState, Fault, Worker};
use crate::code::{Area, Call, Callee, Code, FRAME_POINTER, OPEN_ARRAY, Op, STACK_POINTER};
use crate::lanes::{Mask, Row, blend, first_lane, lanes_where};
use crate::limits::MAX_CALL_REGISTER_BYTES;
use crate::program::{Body, FunctionId};
use crate::{Failure, FailureKind};

impl<'m> Warp<'m> {
    pub(super) fn enter_kernel(
        &mut self,
        block: &BlockState,
        worker: &mut Worker<'m>,
    ) -> Result<(), Failure> {
        let code = worker.grid.code;
        let entered = self.enter(code, self.alive, None, block.seat, worker);
        entered.map_err(|fault| self.failure_at(fault, code, 0, None, block, worker))?;
        if !code.frame.params.is_empty() {
            self.make_up_params(block, worker);
        }
        Ok(())
    }

    /// Starts some lanes at a function, and gives their frame.
    fn enter(
        &mut self,
        code: &'m Code,
        lanes: Mask,
        caller: Option<Path>,
        seat: usize,
        worker: &mut Worker<'m>,
    ) -> Result<u32, Fault> {
        let lane = first_lane(lanes);
        let used = caller.map_or(0, |caller| self.frames.registers(caller.frame).local_end);
        let local_start = used.next_multiple_of(code.frame.align);
        let end = u64::from(local_start) + u64::from(code.frame.bytes);
        let local_end =
            reserve_local(&mut self.frames.local, &mut self.frames.local_marks, lane, end)?;
        let depth = caller.map_or(0, |caller| caller.depth + 1);
        let of_kernel = worker.grid.code.rows as usize * size_of::<Row>();
        if self.frames.register_bytes > of_kernel + MAX_CALL_REGISTER_BYTES {
            let predicate =
                format!("goes {depth} calls deep, and finds no room for more registers");
            return Err(Fault::new(FailureKind::StackOverflow, lane, predicate));
        }
        let mut registers = worker.registers(code);
        registers.local_end = local_end;
        FRAME_POINTER.narrow_mut(&mut registers.rows).fill(local_start);
        STACK_POINTER.narrow_mut(&mut registers.rows).fill(local_end);
        if worker.has_checks() {
            registers.undefined.signed = worker.tally.steps << 24;
            code.unset
                .iter()
                .for_each(|&(register, _)| registers.undefined.forget(register, lanes));
            self.frames.forget_local(local_start..local_end, lanes);
        }
        let site = |it: Path| self.frames[it.frame].site(it.pc, &worker.grid.program.sites);
        let call = caller.filter(|_| worker.has_checks()).map(site);
        let caller = caller.map(|caller| (caller.frame, caller.pc));
        let frame = self
            .frames
            .add(Frame { code, local_start, lanes, caller, call, looped: NO_LOOP }, registers);
        if let Some(tracker) = &mut worker.tracker {
            tracker.enter((seat, self.index), frame, code, caller.is_none());
        }
        self.paths.push(Path { frame, depth, pc: 0, mask: lanes, state: State::Ready });
        Ok(frame)
    }

    pub(super) fn call(
        &mut self,
        call: &Call,
        path: Path,
        block: &mut BlockState,
        worker: &mut Worker<'m>,
    ) -> Result<(), Fault> {
        let pointers = match call.callee {
            Callee::Named(callee) => return self.call_one(callee, call, path, block, worker),
            Callee::Pointer(slot) => *slot.wide(self.frames.rows(path.frame)),
        };
        let mut rest = path.mask;
        while rest != 0 {
            let lane = first_lane(rest);
            let pointer = pointers[lane];
            let callee = worker.grid.program.functions.at(pointer).ok_or_else(|| {
                Fault::illegal(
                    lane,
                    format!("goes to {pointer:#x}, where this module has no function"),
                )
            })?;
            let mask = rest & lanes_where(|lane| pointers[lane] == pointer);
            self.call_one(callee, call, Path { mask, ..path }, block, worker)?;
            rest &= !mask;
        }
        Ok(())
    }

    fn call_one(
        &mut self,
        callee: FunctionId,
        call: &Call,
        path: Path,
        block: &mut BlockState,
        worker: &mut Worker<'m>,
    ) -> Result<(), Fault> {
        let (program, lane) = (worker.grid.program, first_lane(path.mask));
        let (name, from) = (program.functions.name(callee), self.frames[path.frame].local_start);
        match program.functions.body(callee) {
            Body::Function => {
                let code = program.code(callee);
                if code.frame.params.len() > call.arguments.len() {
                    return Err(Fault::illegal(lane, format!("gives `{name}` too few arguments")));
                }
                let frame = self.enter(code, path.mask, Some(path), block.seat, worker)?;
                let (to, registers) =
                    (self.frames[frame].local_start, self.frames.registers(frame));
                if code.frame.has_open_array {
                    let array = call.arguments.get(code.frame.params.len());
                    OPEN_ARRAY
                        .narrow_mut(&mut registers.rows)
                        .fill(array.map_or(registers.local_end, |it| from + it.offset));
                }
                self.pass(
                    (to, &code.frame.params),
                    (from, &call.arguments),
                    path.mask,
                    (block.seat, worker),
                );
            }
            Body::System(system) => {
                let site = self.frames[path.frame].site(path.pc, &program.sites);
                let mut context = self.frames.context(
                    path,
                    (self.index, &mut self.polls, self.votes),
                    block,
                    worker,
                );
                context.site = site;
                system.run(&mut context, from, call)?;
                self.park(Path { pc: path.pc + 1, ..path }, State::Ready);
            }
            Body::Kernel => return Err(Fault::illegal(lane, format!("calls the kernel `{name}`"))),
            Body::Missing => {
                let predicate = crate::instructions::call::missing(name).predicate();
                return Err(Fault::new(FailureKind::Unsupported, lane, predicate));
            }
        }
        Ok(())
    }

    /// Copies arguments or results from the areas of one frame to those of another.
    fn pass(
        &mut self,
        to: (u32, &[Area]),
        from: (u32, &[Area]),
        mask: Mask,
        (seat, worker): (usize, &mut Worker<'m>),
    ) {
        for (target, source) in to.1.iter().zip(from.1) {
            let (target_row, source_row) =
                ((to.0 + target.offset) / 4, (from.0 + source.offset) / 4);
            for word in 0..target.bytes.min(source.bytes).div_ceil(4) {
                let row = self.frames.local[(source_row + word) as usize];
                blend(&mut self.frames.local[(target_row + word) as usize].0, mask, &row.0);
                if worker.has_checks() {
                    self.frames.copy_marks((target_row + word) * 4, (source_row + word) * 4, mask);
                    if let Some(tracker) = &mut worker.tracker {
                        let [to, from] = [target_row, source_row].map(|it| (it + word) as usize);
                        tracker.pass((seat, self.index), to, from, mask);
                    }
                }
            }
        }
    }

    pub(super) fn return_from(
        &mut self,
        path: Path,
        block: &mut BlockState,
        worker: &mut Worker<'m>,
    ) {
        let Frame { code, local_start, caller, .. } = self.frames[path.frame];
        if worker.has_checks() && !code.frame.results.is_empty() {
            let own = (self.index, &mut self.polls, self.votes);
            self.frames.context(path, own, block, worker).check_results(path.pc as usize);
        }
        let Some((frame, pc)) = caller else { return self.exit(path, block, worker) };
        let Frame { code: caller, local_start: to, .. } = self.frames[frame];
        if let Op::Call(call) = &caller.ops[pc as usize] {
            self.pass(
                (to, &call.results),
                (local_start, &code.frame.results),
                path.mask,
                (block.seat, worker),
            );
        }
        self.frames.leave(path.frame, path.mask, worker);
        self.park(Path { frame, depth: path.depth - 1, pc: pc + 1, ..path }, State::Ready);
    }

    pub(super) fn exit(&mut self, path: Path, block: &mut BlockState, worker: &mut Worker<'m>) {
        self.last_exit = self.frames[path.frame].code.flows[path.pc as usize].site;
        block.leave_cluster((self.index, path.mask), worker);
        let mut next = Some(path.frame);
        while let Some(frame) = next {
            next = self.frames[frame].caller.map(|(caller, _)| caller);
            self.frames.leave(frame, path.mask, worker);
        }
        self.alive &= !path.mask;
        self.retry_converging();
        if self.has(State::Gathering) {
            self.complete_collectives(block, worker);
        }
    }
}
