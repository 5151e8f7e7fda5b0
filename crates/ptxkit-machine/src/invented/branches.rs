//! Branches on what was made up, and loops that go on too long.

use std::rc::Rc;

use super::outline::{Stretch, Ties};
use super::reliance::Reliances;
use super::{Call, Control, Reliance, Step, Stop};
use crate::code::{Code, Op};
use crate::execute::{Context, Path};
use crate::lanes::{Mask, Slot};
use crate::undefined::UndefinedRegisters;

/// The steps of a warp after which it leaves a loop whose end is made up, and any other loop.
const INVENTED_LOOP_STEPS: u64 = 200;
const FIXED_LOOP_STEPS: u64 = 1_500;
/// Once a call has taken that many steps and so many for each of its ops, no loop gets a third round.
const STEPS_PER_OP: u64 = 2;
/// A race between the two halves of a double buffer takes so many rounds to show.
const LEAST_ROUNDS: u64 = 3;

/// A pipeline cannot be left early. After so many rounds it has nothing new to show.
const PROTOCOL_ROUNDS: u64 = 48;

/// A branch whose ways have not met again.
pub(super) struct Open {
    branch: u32,
    stretch: Rc<Stretch>,
    lanes: Mask,
    condition: Reliance,
    control: Control,
}

/// A loop that a warp is going round.
pub(super) struct Looping {
    body: Rc<Stretch>,
    exit: Option<u32>,
    rounds: u64,
    /// The steps of the call when it first went round.
    since: u64,
}

impl Call {
    pub(super) fn control(&self, lanes: Mask) -> Control {
        let own = self.open.iter().filter(|it| it.lanes & lanes != 0);
        own.fold(self.inherited, |all, it| all | it.control)
    }

    /// Where the ways from a branch meet, all that either might have written relies on its condition.
    #[inline(never)]
    pub(super) fn join(&mut self, pc: u32, lanes: Mask, undefined: &mut UndefinedRegisters) {
        self.open.retain_mut(|it| {
            if pc >= it.stretch.ops.end && it.lanes & lanes != 0 {
                let (own, condition) = (it.lanes & lanes, Reliances::all(it.condition));
                it.stretch
                    .written
                    .iter()
                    .for_each(|&row| self.rows[row as usize].add(own, condition));
                // Other data might have written them, so it is of no use to follow that this did not.
                if it.condition.has_any(Reliance::MEMORY) && undefined.is_any() {
                    it.stretch.written.iter().for_each(|&row| undefined.define(Slot(row), own));
                }
                it.lanes &= !lanes;
            }
            it.lanes != 0
        });
        self.next_join = self.open.iter().map(|it| it.stretch.ops.end).min().unwrap_or(u32::MAX);
    }

    fn open(&mut self, branch: u32, stretch: Rc<Stretch>, lanes: Mask, condition: Reliance) {
        let control = Control::of(condition, stretch.ops.start <= branch);
        let chosen = if condition.has_any(Reliance::INPUT | Reliance::POINTER) {
            Reliance::INPUT
        } else {
            Reliance::NONE
        };
        let condition = (condition | chosen).without(Reliance::POINTER | Reliance::NUMBER);
        self.next_join = self.next_join.min(stretch.ops.end);
        match self.open.iter_mut().rfind(|it| it.branch == branch) {
            Some(it) => {
                it.lanes |= lanes;
                (it.condition, it.control) = (it.condition | condition, it.control | control);
            }
            None => self.open.push(Open { branch, stretch, lanes, condition, control }),
        }
    }
}

impl Looping {
    /// Warps that meet in a loop must all leave it in the same round, so their own steps do not count.
    fn is_overdue(&self, steps: u64, is_invented: bool, (ops, warps): (usize, usize)) -> bool {
        let fixed = FIXED_LOOP_STEPS * 4 / (warps as u64).min(8);
        let most = if is_invented { INVENTED_LOOP_STEPS } else { fixed };
        let spent = match self.body.ties {
            _ if self.body.polls => 0,
            Ties::Protocol => 0,
            Ties::Block => self.rounds * self.body.ops.len() as u64,
            _ if steps > fixed + STEPS_PER_OP * ops as u64 => return true,
            _ => steps - self.since,
        };
        self.rounds + 1 >= LEAST_ROUNDS && spent >= most
    }
}

impl Context<'_, '_> {
    pub(super) fn follow_branch(
        &mut self,
        code: &Code,
        pc: u32,
        mut condition: Reliance,
        others: &[Path],
    ) -> Step {
        let Some(tracker) = self.worker.tracker.as_deref_mut() else { return Step::Run };
        let (frame, mask, program, events) =
            (self.frames.1, self.mask, self.worker.grid.program, &mut tracker.events);
        let warp = &mut tracker.warps[self.block.seat * tracker.warps_per_block + self.warp];
        let call = &mut warp.calls[frame as usize];
        let outline = &mut tracker.functions[call.function].outline;
        let (taken, target) = match code.ops[pc as usize] {
            Op::Branch { predicate, when, target } => {
                let set = predicate.mask(self.registers);
                (mask & if when { set } else { !set }, target)
            }
            Op::Jump(target) => (mask, target),
            _ => (0, pc + 1),
        };
        if taken != 0 && taken != mask {
            condition |= Reliance::THREAD;
        }
        let is_invented = condition.has_any(Reliance::INVENTED);
        if is_invented {
            let stretch = outline.under(program, code, pc);
            events.has_choices |= condition.has_any(Reliance::INPUT | Reliance::LOADED);
            let is_exit = matches!(code.ops.get(target as usize), Some(Op::Exit))
                || matches!(code.ops.get(pc as usize + 1), Some(Op::Exit));
            events.has_choice_of_order |= stretch.ties >= Ties::Block && !is_exit;
            events.has_guarded_stores |= stretch.stores && !is_exit;
            let is_wait =
                stretch.polls && stretch.ops.start <= pc && condition.has_any(Reliance::MEMORY);
            if is_wait && tracker.history.1.has_any(Control::AFTER_FLAG) {
                tracker.history.1 |= Control::AFTER_WAIT;
            }
            let skips = if target > pc { taken } else { mask & !taken };
            events.lacks_stores |=
                stretch.stores && (skips != 0 || condition.has_any(Reliance::MEMORY));
            let may_skip_loop =
                stretch.has_loop && stretch.ops.start > pc && !condition.has_any(Reliance::THREAD);
            if may_skip_loop && !events.skips_loop {
                // Whichever way they take, no loop lies on it before the ways meet.
                events.skips_loop = outline.avoids_loops(
                    code,
                    if taken != 0 { target } else { pc + 1 },
                    stretch.ops.end,
                );
            }
            if condition.has_any(Reliance::DATA) && stretch.ties >= Ties::Block {
                events.stop = Some(Stop::OrderByData);
                return Step::Stop;
            }
            call.open(pc, stretch, mask, condition);
        }

        while call.loops.pop_if(|it| !it.body.ops.contains(&pc)).is_some() {}
        let own = call.loops.last().filter(|it| it.exit == Some(pc));
        if own.is_some_and(|it| {
            is_invented && it.rounds > PROTOCOL_ROUNDS && it.body.ties == Ties::Protocol
        }) {
            events.stop = Some(Stop::OutOfSteps);
            return Step::Stop;
        }
        if let Some(own) = own.filter(|it| {
            it.is_overdue(call.steps, is_invented, (code.ops.len(), tracker.warps_per_block))
        }) {
            let (body, is_inside) = (Rc::clone(&own.body), |pc| own.body.ops.contains(&pc));
            let way_out = if is_inside(target) { pc + 1 } else { target };
            let is_alone = others.iter().all(|it| it.frame == frame && !is_inside(it.pc));
            if body.ties == Ties::None || is_alone {
                // What the other rounds would have computed is not known.
                let unknown =
                    if body.ties == Ties::Block { Reliance::LOADED } else { Reliance::DATA };
                body.written
                    .iter()
                    .for_each(|&row| call.rows[row as usize].add(mask, Reliances::all(unknown)));
                events.has_cut_loop |= !is_invented;
                events.lacks_stores |= body.stores;
                if is_alone {
                    call.loops.pop();
                }
                return Step::Leave(way_out);
            }
        }
        if taken != 0 && target <= pc {
            while call.loops.pop_if(|it| it.body.ops.start > target).is_some() {}
            match call.loops.last_mut().filter(|it| it.body.ops.start == target) {
                Some(own) => own.rounds += 1,
                None => {
                    let (body, exit) = outline.of_loop(program, code, target);
                    call.loops.push(Looping { body, exit, rounds: 1, since: call.steps });
                }
            }
        }
        tracker.steps_left = tracker.steps_left.saturating_sub(std::mem::take(&mut outline.work));
        Step::Run
    }
}
