//! Where threads wait for each other: barriers, the instructions of a warp, and `setmaxnreg`.

use ptxkit_isa::OperandName;

use super::program::Step;
use super::schedule::{Group, Machine, Next};
use super::{Event, Shape, Taint, Threads};
use crate::analysis::Map;
use crate::isa::{Operation, Operations};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    /// With no count, it is for the whole CTA.
    Barrier { id: u64, count: Option<u64>, is_aligned: bool },
    /// For these threads, which its mask names.
    Warp(Threads),
    /// For so many registers in each thread, of which the CTA has `spare` for each.
    Registers { count: u64, spare: u64 },
}

#[derive(Clone, Copy)]
pub(crate) struct Waiting<'a> {
    pub step: Step<'a>,
    pub threads: Threads,
    pub wait: Wait,
    pub(super) group: Group,
}

#[derive(Default)]
pub(super) struct Barriers<'a> {
    pub waiting: Vec<Waiting<'a>>,
    /// The threads that have arrived at each barrier without waiting.
    arrived: Map<u64, Threads>,
    /// The registers of a thread of each warp, and those that no warp has; `None` if unknown.
    registers: Option<(Vec<u64>, u64)>,
    /// Whether whole warps have diverged on a value that a shuffle gave them, as specialised warps do.
    pub is_split_by_broadcast: bool,
}

impl Barriers<'_> {
    pub fn new(warps: usize, registers: Option<u64>) -> Self {
        Self { registers: registers.map(|each| (vec![each; warps], 0)), ..Self::default() }
    }

    pub fn forget(&mut self, unseen: Operations) {
        self.registers
            .take_if(|_| unseen.has_any([Operation::GrowRegisters, Operation::ShrinkRegisters]));
    }
}

impl<'a> Machine<'_, '_, 'a> {
    pub fn synchronise(&mut self, step: &Step<'a>, group: &mut Group, threads: Threads) -> Next {
        let wait = match step.bound.operation {
            _ if step
                .bound
                .operations
                .has_any([Operation::BlockBarrier, Operation::BlockArrive]) =>
            {
                self.barrier(step, threads)
            }
            Some(Operation::GrowRegisters | Operation::ShrinkRegisters) => {
                self.set_registers(step, threads)
            }
            Some(Operation::ClusterBarrier) => {
                self.unseen(step, threads, step.bound.operations);
                None
            }
            _ => self.warp_instruction(step, threads),
        };
        wait.map_or(Next::GoOn, |wait| self.wait(step, group, threads, wait))
    }

    pub fn wait_in_callee(&mut self, step: &Step<'a>, group: &mut Group, threads: Threads) -> Next {
        self.wait(step, group, threads, Wait::Barrier { id: 0, count: None, is_aligned: true })
    }

    fn wait(&mut self, step: &Step<'a>, group: &mut Group, threads: Threads, wait: Wait) -> Next {
        let is_everyone =
            threads == self.cta.live && matches!(wait, Wait::Barrier { count: None, .. });
        if is_everyone || self.cta.is_out_of_step || self.cta.shape == Shape::Callee {
            self.go_on(step, threads, wait);
            return Next::GoOn;
        }
        self.barriers.waiting.push(Waiting {
            step: *step,
            threads,
            wait,
            group: Group { threads, ..*group },
        });
        group.threads = self.cta.sets.without(group.threads, threads);
        if group.threads.is_empty() { Next::Stop } else { Next::GoOn }
    }

    fn go_on(&mut self, step: &Step<'a>, threads: Threads, wait: Wait) {
        match wait {
            Wait::Barrier { id, count, .. } => {
                let sets = &mut self.cta.sets;
                let arrived = self.barriers.arrived.remove(&id).unwrap_or_default();
                let (present, arrived) =
                    (sets.or(threads, arrived), sets.without(arrived, threads));
                // The surplus would count towards the barrier's next use.
                let warps = sets.lanes(present).iter().filter(|&&lanes| lanes != 0).count() as u64;
                self.cta.may_have_lost_arrivals |= count.is_some_and(|count| 32 * warps != count);
                self.tell(step, present, &Event::Synchronised { arrived })
            }
            Wait::Warp(_) => self.exchange(step, threads, false),
            Wait::Registers { .. } => {}
        }
    }

    /// The number that all of `threads` have for an operand.
    fn agreed(&mut self, step: &Step<'a>, name: OperandName, threads: Threads) -> Option<u64> {
        let value = self
            .cta
            .operand(step, step.bound.position(name))
            .filter(|it| !it.taint.has(Taint::INPUT))?;
        let table = self.cta.table(&value, threads)?;
        let mut numbers = self.cta.sets.members(threads).map(|thread| table.of(thread));
        value.same().or_else(|| numbers.next().filter(|&first| numbers.all(|it| it == first)))
    }

    fn barrier(&mut self, step: &Step<'a>, threads: Threads) -> Option<Wait> {
        let count =
            step.bound.position(OperandName::B).map(|_| self.agreed(step, OperandName::B, threads));
        let Some(id) = self.agreed(step, OperandName::A, threads).filter(|_| count != Some(None))
        else {
            self.unseen(step, threads, step.bound.operations);
            return None;
        };
        // A run does not stop at an mbarrier, so threads can come twice where a GPU would hold them back.
        let arrived = self.barriers.arrived.get(&id).copied().unwrap_or_default();
        self.cta.may_have_lost_arrivals |= !self.cta.sets.and(arrived, threads).is_empty();
        if step.bound.does(Operation::BlockArrive) {
            self.barriers.arrived.insert(id, self.cta.sets.or(arrived, threads));
            return None;
        }
        Some(Wait::Barrier {
            id,
            count: count.flatten(),
            is_aligned: step.bound.does(Operation::Aligned),
        })
    }

    fn set_registers(&mut self, step: &Step<'a>, threads: Threads) -> Option<Wait> {
        let count = self.cta.operand(step, Some(0))?.same()?;
        self.take_registers(threads, count).err().map(|spare| Wait::Registers { count, spare })
    }

    /// Fails with the most that each of the threads could have.
    fn take_registers(&mut self, threads: Threads, count: u64) -> Result<(), u64> {
        let Some((held, pool)) =
            self.barriers.registers.as_mut().filter(|_| self.cta.shape.is_declared())
        else {
            return Ok(());
        };
        let warps = self
            .cta
            .sets
            .lanes(threads)
            .iter()
            .enumerate()
            .filter(|&(_, &lanes)| lanes != 0)
            .map(|(warp, _)| warp);
        let (available, number) = (
            *pool + warps.clone().map(|warp| held[warp]).sum::<u64>(),
            warps.clone().count() as u64,
        );
        *pool = available.checked_sub(count * number).ok_or_else(|| available / number)?;
        warps.for_each(|warp| held[warp] = count);
        Ok(())
    }

    /// When no group can run: lets go those whose wait is over, and returns whether there were any.
    pub fn release(&mut self) -> bool {
        let mut waiting = std::mem::take(&mut self.barriers.waiting);
        let Some(last) = waiting.last().copied() else { return false };
        let released = (0..waiting.len()).find_map(|index| self.partners(&mut waiting, index));
        let is_judged = !self.cta.is_out_of_step && !self.cta.may_have_fewer_threads;
        let released = released.unwrap_or_else(|| {
            if is_judged {
                self.tell(&last.step, last.threads, &Event::Stuck(&waiting));
            }
            self.cta.is_out_of_step = true;
            (0..waiting.len()).collect()
        });
        let threads = released
            .iter()
            .fold(Threads::NONE, |all, &index| self.cta.sets.or(all, waiting[index].threads));
        let first = waiting[released[0]];
        if let Wait::Barrier { .. } = first.wait {
            self.go_on(&first.step, threads, first.wait);
        }
        for &index in released.iter().rev() {
            let Waiting { step, threads, wait, group } = waiting.remove(index);
            if !matches!(wait, Wait::Barrier { .. }) {
                self.go_on(&step, threads, wait);
            }
            self.resume(group);
        }
        self.barriers.waiting = waiting;
        true
    }

    /// The indices of those that can go on together with the one at `index`, in order.
    fn partners(&mut self, all: &mut [Waiting<'a>], index: usize) -> Option<Vec<usize>> {
        let own = all[index];
        let is_partner = |other: &Waiting<'a>| match (own.wait, other.wait) {
            (Wait::Barrier { id, .. }, Wait::Barrier { id: other, .. }) => id == other,
            (Wait::Warp(_), Wait::Warp(_)) => own.step.bound.spelling == other.step.bound.spelling,
            _ => false,
        };
        let partners: Vec<usize> = (0..all.len()).filter(|&at| is_partner(&all[at])).collect();
        let present =
            partners.iter().fold(Threads::NONE, |set, &at| self.cta.sets.or(set, all[at].threads));
        let sets = &mut self.cta.sets;
        let is_over = match own.wait {
            Wait::Registers { count, .. } => {
                let taken = self.take_registers(own.threads, count);
                return taken
                    .map_err(|spare| all[index].wait = Wait::Registers { count, spare })
                    .ok()
                    .map(|()| vec![index]);
            }
            Wait::Warp(named) => {
                let named = sets.and(named, self.cta.live);
                sets.covers(present, named)
            }
            Wait::Barrier { id, count, .. } => {
                let elsewhere = partners
                    .iter()
                    .map(|&at| &all[at])
                    .filter(|it| it.step.statement() != own.step.statement());
                let elsewhere = elsewhere.fold(Threads::NONE, |set, it| sets.or(set, it.threads));
                let splits_warp = sets
                    .lanes(elsewhere)
                    .iter()
                    .zip(sets.lanes(own.threads))
                    .any(|(&a, &b)| a != 0 && b != 0);
                let splits_cta = count.is_none()
                    && !elsewhere.is_empty()
                    && !self.barriers.is_split_by_broadcast;
                let is_broken = |it: &Waiting<'a>| {
                    matches!(it.wait, Wait::Barrier { is_aligned: true, .. })
                        && (splits_warp || splits_cta)
                };
                let present =
                    sets.or(present, self.barriers.arrived.get(&id).copied().unwrap_or_default());
                // Threads that have ended are not waited for.
                let absent = sets.without(self.cta.live, present);
                let warps = sets
                    .lanes(present)
                    .iter()
                    .zip(sets.lanes(absent))
                    .filter(|&(&here, &away)| here != 0 && away == 0)
                    .count() as u64;
                (absent.is_empty() || count.is_some_and(|count| 32 * warps >= count))
                    && !partners.iter().any(|&at| is_broken(&all[at]))
            }
        };
        is_over.then_some(partners)
    }
}
