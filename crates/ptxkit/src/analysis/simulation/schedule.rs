//! Moves groups of threads through the basic blocks. They diverge at branches, and merge where they reconverge.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::program::{Behaviour, Program, Step};
use super::region::{self, Order, Region};
use super::sync::Barriers;
use super::{Cta, Event, Observer, Setting, Sink, Taint, Threads, Value};
use crate::analysis::Map;
use crate::isa::{Effect, Operation, Operations};
use crate::syntax::SymbolKind;

/// How often a loop is repeated if an input decides when it ends.
const INPUT_REPEATS: usize = 2;

/// The steps that a function may take for each of its statements, and in any case, before loops are
/// cut short and costly comparisons left out.
const BUDGET_PER_STATEMENT: usize = 2;
const LEAST_BUDGET: usize = 3_000;

/// The steps of one run past which it is given up.
const LIMIT_PER_STATEMENT: usize = 30;
const LEAST_LIMIT: usize = 50_000;

/// Threads that run together.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub threads: Threads,
    pub rank: usize,
    /// How many steps of its basic block are done.
    pub done: usize,
    /// Before this rank, an input decides which threads come here, or how often.
    pub bounded_until: usize,
}

/// What a step leaves its group to do.
pub(super) enum Next {
    GoOn,
    /// The group has been put where it goes on, or has ended.
    Stop,
}

#[derive(Clone, Copy, Default)]
struct Visits {
    /// When the basic block was last entered.
    time: usize,
    input_repeats: usize,
}

pub(super) struct Machine<'m, 's, 'a> {
    pub cta: Cta<'m, 'a>,
    pub setting: &'m Setting<'s, 'a>,
    observer: &'m mut dyn Observer<'a>,
    order: Order,
    regions: Map<(usize, bool), Rc<Region>>,
    /// The groups that can run, by their rank and step.
    ready: BTreeMap<(usize, usize), Group>,
    pub barriers: Barriers<'a>,
    visits: Vec<Visits>,
    /// By rank, whether some run has come to the end of a basic block.
    reached: Vec<bool>,
    /// Whether a step with an effect had a guard that was unknown.
    pub has_unknown_guard: bool,
    time: usize,
    last_input_decision: usize,
    /// The threads that have stored the function's result, and those that a callee may have ended.
    pub has_result: Threads,
    pub excused: Threads,
    /// For each `.param` that a call has returned, the bytes that the callee may have stored.
    pub returned: Map<u32, u64>,
    pub depends_on_input: bool,
    pub tested_inputs: Vec<u64>,
}

impl<'m, 's, 'a> Machine<'m, 's, 'a> {
    pub fn new(
        program: Program<'m, 'a>,
        setting: &'m Setting<'s, 'a>,
        observer: &'m mut dyn Observer<'a>,
    ) -> Self {
        let order = Order::new(program.cfg);
        Self {
            reached: vec![false; order.blocks.len()],
            has_unknown_guard: false,
            order,
            cta: Cta::new(program, setting.shape),
            setting,
            observer,
            regions: Map::default(),
            ready: BTreeMap::new(),
            barriers: Barriers::default(),
            visits: Vec::new(),
            time: 0,
            last_input_decision: 0,
            has_result: Threads::NONE,
            excused: Threads::NONE,
            returned: Map::default(),
            depends_on_input: false,
            tested_inputs: Vec::new(),
        }
    }

    #[inline]
    pub fn tell(&mut self, step: &Step<'a>, threads: Threads, event: &Event<'_, 'a>) {
        self.observer.observe(&mut self.cta, step, threads, event);
    }

    /// Returns whether it came to an end within the limit.
    pub fn run(&mut self, input: u64) -> bool {
        let size = self.cta.program.cfg.function().statements().len();
        let cta = &mut self.cta;
        (cta.input, cta.live, cta.budget, cta.last_split) =
            (input, Threads::ALL, BUDGET_PER_STATEMENT * size + LEAST_BUDGET, None);
        (cta.may_have_fewer_threads, cta.is_out_of_step, cta.has_used_input) =
            (false, false, false);
        cta.may_have_lost_arrivals = false;
        cta.registers.clear();
        self.visits = vec![Visits::default(); self.order.blocks.len()];
        (self.time, self.last_input_decision, self.has_result, self.excused) =
            (1, 0, Threads::NONE, Threads::NONE);
        self.barriers = Barriers::new(self.cta.sets.warps(), self.setting.registers_at_entry);
        self.observer.begin();
        self.resume(Group { threads: Threads::ALL, rank: 0, done: 0, bounded_until: 0 });
        while self.time < LIMIT_PER_STATEMENT * size + LEAST_LIMIT {
            match self.ready.pop_first() {
                Some((_, group)) => self.run_basic_block(group),
                None if self.release() => {}
                None => {
                    self.depends_on_input |= self.cta.has_used_input;
                    return true;
                }
            }
        }
        self.cta.is_over_budget = true;
        false
    }

    pub fn has_unreached_code(&self) -> bool {
        let unreached = self.order.blocks.iter().zip(&self.reached).filter(|(_, it)| !**it);
        let mut instructions =
            unreached.flat_map(|(&block, _)| self.cta.program.cfg.blocks()[block].instructions());
        self.has_unknown_guard
            || instructions.any(|it| {
                matches!(self.setting.behaviours.get(it), Behaviour::Calls | Behaviour::Other)
                    && !it.effects().is_empty()
            })
    }

    pub fn resume(&mut self, group: Group) {
        if !group.threads.is_empty() {
            let merged = self.ready.entry((group.rank, group.done)).or_insert(group);
            merged.threads = self.cta.sets.or(merged.threads, group.threads);
            merged.bounded_until = merged.bounded_until.max(group.bounded_until);
        }
    }

    /// Gives the registers that decoding has just met their first values.
    fn add_registers(&mut self) {
        let Cta { program, registers, input, .. } = &mut self.cta;
        if registers.len() == program.registers.all().len() {
            return;
        }
        registers
            .reserve(program.cfg.function().statements().len().saturating_sub(registers.len()));
        let has_parameters =
            program.cfg.function().params().iter().any(|it| it.space == ptxkit_isa::Space::Reg);
        registers.extend(program.registers.all()[registers.len()..].iter().map(|storage| {
            match storage.register().map(|it| it.symbol()) {
                Some(symbol) if has_parameters && matches!(symbol.kind(), SymbolKind::Param(_)) => {
                    Value { taint: Taint::INPUT, ..Value::constant(*input) }
                }
                Some(symbol) if symbol.number_in_body().is_none() => Value::unknown(Taint::VARYING),
                _ => Value::UNINITIALIZED,
            }
        }));
    }

    fn run_basic_block(&mut self, mut group: Group) {
        let block = self.order.blocks[group.rank];
        let steps = self.cta.program.block(block);
        self.add_registers();
        if group.done == 0 {
            self.visits[group.rank].time = self.time;
        }
        self.time += steps.len() - group.done + 1;
        self.cta.charge(steps.len() - group.done + 1);
        let mut last = None;
        for index in steps.start + group.done..steps.end {
            let step = self.cta.program.steps[index];
            group.done += 1;
            self.reached[group.rank] |= index + 1 == steps.end;
            if let Next::Stop = self.step(&step, &mut group) {
                return;
            }
            last = Some(index);
        }
        let (here, last) = (&self.cta.program.cfg.blocks()[block], last.or(steps.last()));
        match (here.fallthrough(), last.map(|index| self.cta.program.steps[index])) {
            (Some(next), _) => self.jump(group, next),
            (None, _) if !here.is_exit() && !here.successors().is_empty() => {
                self.skip(group, None, Taint::VARYING)
            }
            (None, Some(last)) if here.returns() => self.end(&last, group.threads, Effect::Return),
            (None, _) => self.cta.live = self.cta.sets.without(self.cta.live, group.threads),
        }
    }

    #[inline]
    fn step(&mut self, step: &Step<'a>, group: &mut Group) -> Next {
        let (mut threads, mut condition) = (Some(group.threads), Taint::default());
        if let Some(guard) = self.cta.program.guard(step) {
            let predicate = self.cta.read(step, guard);
            self.check_uninitialized(step, &predicate, group.threads, 1, Sink::Guard);
            (threads, condition) = (self.cta.holding(&predicate, group.threads), predicate.taint);
            if threads.is_some() && condition.has(Taint::INPUT) {
                self.cta.has_used_input = true;
            }
            if threads.is_some_and(|it| !it.is_empty() && it != group.threads) {
                self.cta.last_split = Some(*step);
                self.barriers.is_split_by_broadcast |= condition.has(Taint::BROADCAST)
                    && self.is_whole_warps(threads.unwrap_or_default());
            }
        }
        match (step.behaviour, threads) {
            (Behaviour::Leaves(effect), _) => {
                return self.leave(step, effect, group, threads, condition);
            }
            (_, Some(Threads::NONE)) => {}
            (_, Some(threads)) => {
                let is_bounded = group.rank < group.bounded_until
                    || (condition.has(Taint::INPUT | Taint::CONTROL)
                        && condition.has(Taint::VARYING));
                return self.execute(step, group, threads, is_bounded);
            }
            (_, None) => self.maybe_execute(step, group.threads, condition),
        }
        Next::GoOn
    }

    fn is_whole_warps(&self, threads: Threads) -> bool {
        self.cta.sets.lanes(threads).iter().all(|&lanes| lanes == 0 || lanes == u32::MAX)
    }

    /// `leaving` are the threads whose guard holds, if that is known.
    fn leave(
        &mut self,
        step: &Step<'a>,
        effect: Effect,
        group: &mut Group,
        leaving: Option<Threads>,
        condition: Taint,
    ) -> Next {
        let (cfg, from) = (self.cta.program.cfg, self.order.blocks[group.rank]);
        let block = &cfg.blocks()[from];
        let mut targets = block.successors().iter().filter(|&&it| Some(it) != block.fallthrough());
        let target = targets.next().copied().or(block.fallthrough());
        let Some(leaving) = leaving.filter(|_| targets.next().is_none()) else {
            self.skip(
                *group,
                Some(step),
                condition | if leaving.is_some() { Taint::VARYING } else { condition },
            );
            return Next::Stop;
        };
        if condition.has(Taint::INPUT) {
            self.last_input_decision = self.time;
        }
        if condition.has(Taint::INPUT | Taint::CONTROL)
            && condition.has(Taint::VARYING)
            && group.bounded_until != usize::MAX
        {
            let (join, has_exit) =
                region::walk(cfg, &self.order, from, block.successors(), |_| self.time += 1);
            group.bounded_until = group
                .bounded_until
                .max(join.filter(|_| !has_exit && !block.is_exit()).unwrap_or(usize::MAX));
        }
        group.threads = self.cta.sets.without(group.threads, leaving);
        match target.filter(|_| effect == Effect::Branch) {
            _ if leaving.is_empty() => {}
            Some(target) => self.jump(Group { threads: leaving, ..*group }, target),
            None => self.end(step, leaving, effect),
        }
        if group.threads.is_empty() { Next::Stop } else { Next::GoOn }
    }

    fn jump(&mut self, mut group: Group, target: usize) {
        let rank = self.order.ranks[target];
        if rank <= group.rank {
            let visits = &mut self.visits[rank];
            if self.last_input_decision >= visits.time {
                visits.input_repeats += 1;
                group.bounded_until = group.bounded_until.max(group.rank + 1);
            }
            if visits.input_repeats > INPUT_REPEATS || !self.cta.spend(0) {
                let step = self
                    .cta
                    .program
                    .block(self.order.blocks[group.rank])
                    .last()
                    .map(|it| self.cta.program.steps[it]);
                return self.skip_from(group, step.as_ref(), Taint::VARYING, Some(target));
            }
        }
        self.resume(Group { rank, done: 0, ..group });
    }

    fn skip(&mut self, group: Group, branch: Option<&Step<'a>>, condition: Taint) {
        self.skip_from(group, branch, condition, None);
    }

    /// Goes on where the successors of the group's basic block reconverge, or else after the loop that `header` starts.
    fn skip_from(
        &mut self,
        group: Group,
        branch: Option<&Step<'a>>,
        condition: Taint,
        header: Option<usize>,
    ) {
        let (cfg, from) = (self.cta.program.cfg, self.order.blocks[group.rank]);
        let starts =
            if header.is_some() { header.as_slice() } else { cfg.blocks()[from].successors() };
        let region = self.regions.entry((from, header.is_some())).or_insert_with(|| {
            Region::new(&mut self.cta.program, &self.order, from, starts, self.setting.callees)
                .into()
        });
        let region = region.clone();
        self.add_registers();
        self.time += region.steps / 4;
        for &register in &region.written {
            self.forget(register, group.threads);
        }
        if region.has_variables {
            self.has_result = self.cta.sets.or(self.has_result, group.threads);
        }
        if region.has_exit || cfg.blocks()[from].is_exit() {
            self.cta.may_have_fewer_threads |= condition.has(Taint::VARYING) && header.is_none();
        }
        if let Some(step) = branch.or(self.cta.program.steps.last()).copied() {
            self.unseen(&step, group.threads, region.operations);
        }
        match region.join {
            Some(rank) => self.resume(Group { rank, done: 0, ..group }),
            None => self.cta.live = self.cta.sets.without(self.cta.live, group.threads),
        }
    }

    /// These threads may have done any of `operations`.
    pub fn unseen(&mut self, step: &Step<'a>, threads: Threads, operations: Operations) {
        use Operation::*;
        let syncs_cta = operations.has_any([
            BlockBarrier,
            BlockArrive,
            ClusterBarrier,
            GrowRegisters,
            ShrinkRegisters,
        ]);
        let syncs_warp = operations.has_any([WarpBarrier, Shuffle, WarpReduce, Elect]);
        let others = self.cta.sets.without(self.cta.live, threads);
        let shares_warp = self
            .cta
            .sets
            .lanes(others)
            .iter()
            .zip(self.cta.sets.lanes(threads))
            .any(|(&a, &b)| a != 0 && b != 0);
        self.cta.is_out_of_step |= (syncs_cta && !others.is_empty()) || (syncs_warp && shares_warp);
        self.cta.may_have_lost_arrivals |= operations.has(BlockArrive);
        self.barriers.forget(operations);
        self.tell(step, threads, &Event::Unseen(operations));
    }

    fn end(&mut self, step: &Step<'a>, threads: Threads, effect: Effect) {
        if effect == Effect::Return {
            self.check_results(step, threads);
        }
        self.cta.live = self.cta.sets.without(self.cta.live, threads);
    }
}
