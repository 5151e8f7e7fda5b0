//! Executes the ops of one warp.

use std::hash::{Hash, Hasher};

use super::frames::{Frame, Frames};
use super::paths::{self, Path, State};
use super::polls::Polls;
use super::{BlockState, Fault, Worker};
use crate::code::{Op, Site};
use crate::instructions::{Arrival, TEXTURES, Votes};
use crate::invented::Step;
use crate::lanes::{ALL_LANES, Mask, Slot, first_lane, lanes_where};
use crate::{Failure, FailureKind};

/// What it counts as to wait in vain, so that a hang is soon found.
pub const WAIT_STEPS: u64 = 64;

pub struct Warp<'m> {
    /// Its number in the block.
    pub(super) index: usize,
    /// The lanes that exist and have not exited.
    pub(super) alive: Mask,
    pub(super) paths: Vec<Path>,
    pub(super) frames: Frames<'m>,
    pub(super) polls: Polls,
    /// That of the lanes that stand at barriers.
    pub(super) arrival: Option<Arrival>,
    pub(super) votes: Votes,
    /// Where lanes last exited.
    pub(super) last_exit: Site,
}

/// Why a warp stopped running.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Exited,
    /// Its turn is over.
    Preempted,
    /// Some lanes wait in a loop, and no others can run.
    Yielded,
    /// All lanes are at barriers and warp instructions.
    Blocked,
}

/// What ends a stretch of ops that one path runs by itself.
enum Event<'m> {
    /// It is where other lanes are, or past them, or its turn is over.
    Ready,
    Yield,
    /// An op that concerns the whole warp.
    Op(&'m Op),
    Fault(Fault),
}

impl<'m> Warp<'m> {
    pub(super) fn new(index: usize) -> Self {
        Self {
            index,
            alive: 0,
            paths: Vec::new(),
            frames: Frames::default(),
            polls: Polls::NONE,
            arrival: None,
            votes: Votes::default(),
            last_exit: 0,
        }
    }

    /// Gives a warp that is new, or has exited, the lanes of a new block.
    pub(super) fn start(&mut self, lanes: Mask) {
        (self.alive, self.polls, self.votes) = (lanes, Polls::NONE, Votes::default());
        self.frames.clear();
    }

    /// Takes up to `fuel` steps.
    pub(super) fn run(
        &mut self,
        block: &mut BlockState,
        worker: &mut Worker<'m>,
        fuel: u32,
    ) -> Result<Pause, Failure> {
        if self.paths.is_empty() {
            // Only now, so that warps that run one after another use the same registers.
            self.enter_kernel(block, worker)?;
        }
        let end = worker.tally.steps + u64::from(fuel);
        while let Some((mut path, meeting)) = paths::take_next(&mut self.paths) {
            let fuel = end.saturating_sub(worker.tally.steps) as u32;
            let event = match worker.has_checks() {
                false => self.advance::<false, false>(&mut path, meeting, fuel, block, worker),
                true if worker.tracker.is_none() => {
                    self.advance::<true, false>(&mut path, meeting, fuel, block, worker)
                }
                true => self.advance_made_up(&mut path, meeting, fuel, block, worker),
            };
            let done = match event {
                Event::Ready => {
                    let gives_way = block.is_fair && worker.tally.steps >= end;
                    self.park(path, if gives_way { State::Yielded } else { State::Ready });
                    Ok(())
                }
                Event::Yield => {
                    self.park(path, State::Yielded);
                    Ok(())
                }
                Event::Op(op) => self.execute(op, path, block, worker),
                Event::Fault(fault) => Err(fault),
            };
            done.map_err(|fault| self.failure(fault, path, block, worker))?;
            if worker.tally.steps >= end && self.has(State::Ready) {
                return Ok(Pause::Preempted);
            }
        }
        let mut pause = if self.alive == 0 { Pause::Exited } else { Pause::Blocked };
        for path in self.paths.iter_mut().filter(|path| path.state == State::Yielded) {
            (path.state, pause) = (State::Ready, Pause::Yielded);
        }
        Ok(pause)
    }

    pub(super) fn has(&self, state: State) -> bool {
        self.paths.iter().any(|path| path.state == state)
    }

    #[inline(always)]
    pub(super) fn park(&mut self, path: Path, state: State) {
        paths::add(&mut self.paths, Path { state, ..path });
    }

    #[inline(never)]
    fn advance_made_up(
        &mut self,
        path: &mut Path,
        meeting: u32,
        fuel: u32,
        block: &mut BlockState,
        worker: &mut Worker<'m>,
    ) -> Event<'m> {
        match self.advance::<true, true>(path, meeting, fuel, block, worker) {
            Event::Fault(fault) => self
                .survive(fault, path, block, worker)
                .map_or_else(Event::Fault, |()| Event::Ready),
            Event::Op(Op::Refused(refusal)) if refusal.0 == TEXTURES => {
                self.skip(path, false, block, worker);
                Event::Ready
            }
            event => event,
        }
    }

    /// Runs one path until it gets to `meeting` or past it. After an event at an op, it stands at that op.
    #[inline(always)]
    fn advance<const HAS_CHECKS: bool, const IS_MADE_UP: bool>(
        &mut self,
        path: &mut Path,
        mut meeting: u32,
        fuel: u32,
        block: &mut BlockState,
        worker: &mut Worker<'m>,
    ) -> Event<'m> {
        let Frame { code, call, mut looped, .. } = self.frames[path.frame];
        let sites = &*worker.grid.program.sites;
        let ops = &code.ops[..];
        let mut context =
            self.frames.context(*path, (self.index, &mut self.polls, self.votes), block, worker);
        let may_be_busy = HAS_CHECKS && code.features.is_asynchronous;
        let (mut pc, mut left) = (path.pc, fuel);
        let event = loop {
            if pc >= meeting || left == 0 {
                break Event::Ready;
            }
            left -= 1;
            let op = &ops[pc as usize];
            if IS_MADE_UP {
                match context.follow_inventions(code, pc as usize, &self.paths) {
                    Step::Run => {}
                    Step::Leave(target) => {
                        pc = target;
                        continue;
                    }
                    Step::Stop => break Event::Fault(Fault::new(FailureKind::Interrupted, 0, "")),
                }
            }
            if HAS_CHECKS && context.undefined.is_any() {
                context.follow_registers(code, pc as usize);
            }
            if may_be_busy && context.busy.is_watched() {
                context.follow_busy(code, pc as usize);
            }
            if let Op::Compute(compute) = op {
                compute(context.registers, context.mask);
                pc += 1;
                continue;
            }
            // Keeps the commonest ops out of the table of jumps, which the CPU predicts badly.
            let target = match std::hint::black_box(op) {
                Op::Effect(effect) => {
                    if HAS_CHECKS {
                        context.site = sites.within(call, code.flows[pc as usize].site);
                    }
                    if let Err(fault) = effect(&mut context) {
                        break Event::Fault(fault);
                    }
                    pc += 1;
                    continue;
                }
                &Op::Branch { predicate, when, target } => {
                    let set = predicate.mask(context.registers);
                    let taken = context.mask & if when { set } else { !set };
                    let (stay, next) = (context.mask & !taken, pc + 1);
                    if taken == 0 {
                        pc = next;
                        continue;
                    }
                    if stay != 0 {
                        let is_forward = target > pc;
                        let (later, mask) = if is_forward { (target, taken) } else { (next, stay) };
                        paths::add(&mut self.paths, Path { pc: later, mask, ..*path });
                        (context.mask, meeting) = (context.mask & !mask, meeting.min(later));
                        if is_forward {
                            pc = next;
                            continue;
                        }
                    }
                    target
                }
                &Op::Jump(target) => target,
                op @ Op::Collective(collective) => {
                    if !collective.is_converged(context.registers, context.mask, self.alive) {
                        break Event::Op(op);
                    }
                    if HAS_CHECKS && let Some(sanitizer) = &mut context.worker.sanitizer {
                        let (lanes, site) = (
                            (&*context.block, self.index, context.mask),
                            sites.within(call, code.flows[pc as usize].site),
                        );
                        sanitizer.converged(
                            collective,
                            (context.registers, context.undefined),
                            lanes,
                            site,
                        );
                    }
                    collective.run_converged(context.registers, context.mask);
                    pc += 1;
                    continue;
                }
                Op::Converge if context.mask == ALL_LANES => {
                    pc += 1;
                    continue;
                }
                op => break Event::Op(op),
            };
            let from = std::mem::replace(&mut pc, target);
            if target <= from {
                looped = (looped.0.min(target), looped.1.max(from));
                if context.polls.is_waiting() {
                    break Event::Yield;
                }
            }
        };
        (path.pc, path.mask) = (pc, context.mask);
        self.frames[path.frame].looped = looped;
        worker.tally.steps += u64::from(fuel - left);
        event
    }

    #[inline(always)]
    fn execute(
        &mut self,
        op: &'m Op,
        path: Path,
        block: &mut BlockState,
        worker: &mut Worker<'m>,
    ) -> Result<(), Fault> {
        match op {
            &Op::Switch { index, table } => self.switch(index, table, path)?,
            Op::Call(call) => self.call(call, path, block, worker)?,
            Op::Return => self.return_from(path, block, worker),
            Op::Exit => self.exit(path, block, worker),
            Op::Barrier(barrier) => {
                let site = self.frames[path.frame].site(path.pc, &worker.grid.program.sites);
                let arrival = barrier.arrival(self.frames.rows(path.frame), path.mask, site)?;
                if let Some(sanitizer) = &mut worker.sanitizer {
                    let (code, others) =
                        (self.frames[path.frame].code, (&self.paths[..], self.arrival));
                    sanitizer.reach_barrier((block, self.index), (code, path), &arrival, others);
                }
                self.arrival = Some(self.arrival.map_or(arrival, |others| others.join(arrival)));
                self.park(path, State::AtBarrier);
            }
            Op::Collective(_) => {
                self.park(path, State::Gathering);
                self.complete_collectives(block, worker);
            }
            Op::Converge => self.converge(path)?,
            Op::Await(wait) => {
                let site = self.frames[path.frame].site(path.pc, &worker.grid.program.sites);
                let own = (self.index, &mut self.polls, self.votes);
                let mut context = self.frames.context(path, own, block, worker);
                context.site = site;
                match (wait.attempt)(&mut context)? {
                    true => self.park(Path { pc: path.pc + 1, ..path }, State::Ready),
                    false => {
                        worker.tally.steps += WAIT_STEPS;
                        self.polls.has_missed_phase = true;
                        self.park(path, State::Yielded);
                    }
                }
            }
            Op::Refused(refusal) => {
                let lane = first_lane(path.mask);
                return Err(Fault::new(FailureKind::Unsupported, lane, refusal.predicate()));
            }
            Op::Compute(_) | Op::Effect(_) | Op::Branch { .. } | Op::Jump(_) => {
                unreachable!("a path runs these by itself")
            }
        }
        Ok(())
    }

    fn switch(&mut self, index: Slot, table: u32, path: Path) -> Result<(), Fault> {
        let code = self.frames[path.frame].code;
        let (indices, targets) =
            (*index.narrow(self.frames.rows(path.frame)), &code.tables[table as usize]);
        self.frames[path.frame].looped = (0, code.ops.len() as u32 - 1);
        let (mut rest, mut is_waiting) = (path.mask, false);
        while rest != 0 {
            let (lane, count) = (first_lane(rest), targets.len());
            let index = indices[lane];
            let &pc = targets.get(index as usize).ok_or_else(|| {
                Fault::illegal(lane, format!("has the index {index}, and only {count} targets"))
            })?;
            is_waiting |= pc <= path.pc && self.polls.is_waiting();
            let mask = rest & lanes_where(|lane| indices[lane] == index);
            let state = if is_waiting && pc <= path.pc { State::Yielded } else { State::Ready };
            self.park(Path { pc, mask, ..path }, state);
            rest &= !mask;
        }
        Ok(())
    }

    /// All that decides what it will do.
    pub(super) fn hash(&self, hasher: &mut impl Hasher) {
        let mut paths = self.paths.clone();
        paths.sort_by_key(|path| path.mask);
        (self.alive, &paths, self.votes).hash(hasher);
        self.frames.hash(&paths, hasher);
    }
}
