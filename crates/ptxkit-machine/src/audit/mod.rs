//! Holds what the library's static analyses claim to what kernels do. Only the feature `audit` builds it.
//!
//! An op before and after each instruction checks the registers that it reads and writes, and ends the
//! launch if a claim is false. These ops name no register in their flows, so the checks pass them by.

mod claim;
mod log;
mod rounds;
#[cfg(test)]
mod tests;
mod witnesses;

use claim::Claim;
use foldhash::HashMap;
use ptxkit::analysis::{Cfg, Loops, Storage, Uniformities, Value, Values};
use ptxkit::isa::{Role as OperandRole, Uniformity};
use ptxkit::resolve::{RegisterRef, Resolved};
use ptxkit::syntax::Instruction;
use rounds::Rounds;

use crate::code::Role;
use crate::lanes::{Register, Slot};
use crate::translate::{Builder, Place};

type Facts = (Option<Value>, Option<Uniformity>);

pub struct Audit<'a> {
    values: Option<Values<'a>>,
    uniformities: Option<Uniformities<'a>>,
    rounds: Rounds<'a>,
    /// That of the basic block that is being translated.
    round: Option<Slot>,
    /// What has been checked of each register there, and need not be again.
    checked: HashMap<usize, Facts>,
}

impl<'a> Audit<'a> {
    /// It must come before the first op.
    pub fn new(b: &mut Builder<'_>, cfg: &Cfg<'a>, loops: &'a Loops) -> Self {
        if cfg.function().is_kernel() {
            b.effect(Role::Produces, |context| {
                if context.worker.tally.steps == 0 {
                    witnesses::start_launch();
                }
                Ok(())
            });
        }
        Self {
            values: Values::new(cfg),
            uniformities: Uniformities::new(cfg),
            rounds: Rounds::new(b, loops),
            round: None,
            checked: HashMap::default(),
        }
    }

    pub fn enter(&mut self, b: &mut Builder<'_>, block: usize) {
        self.round = self.rounds.enter(b, block);
        self.checked.clear();
    }

    /// What is claimed of the operands holds only in the lanes that pass the guard.
    pub fn before(&mut self, b: &mut Builder<'_>, instruction: Instruction<'a>) {
        let guard = instruction.guard().map(|guard| match guard.resolve() {
            Resolved::Not(predicate) => (predicate.resolve(), false),
            predicate => (predicate, true),
        });
        let guard = guard.and_then(|(predicate, when)| {
            let Resolved::Register(predicate) = predicate else { return None };
            let claims = self.claims(b, predicate, self.read(instruction, predicate));
            emit(b, claims, None);
            let place = b.register(predicate);
            Some((holder(b, place), when))
        });
        let mut claims = Vec::new();
        instruction.for_each_register(|register, role| {
            if role != OperandRole::Write {
                claims.extend(self.claims(b, register, self.read(instruction, register)));
                if guard.is_some() {
                    self.checked.remove(&register.id());
                }
            }
        });
        emit(b, claims, guard);
    }

    /// What is claimed of the results holds in the other lanes too.
    pub fn after(&mut self, b: &mut Builder<'_>, instruction: Instruction<'a>) {
        let mut claims = Vec::new();
        instruction.for_each_register(|register, role| {
            if role != OperandRole::Read {
                let storage = Storage::Register(register.register());
                let facts = (
                    self.values.as_ref().and_then(|it| it.written(instruction, storage)),
                    self.uniformities.as_ref().and_then(|it| it.written(instruction, storage)),
                );
                self.checked.remove(&register.id());
                claims.extend(self.claims(b, register, facts));
            }
        });
        emit(b, claims, None);
    }

    fn read(&self, instruction: Instruction<'a>, register: RegisterRef<'a>) -> Facts {
        let storage = Storage::Register(register.register());
        (
            self.values.as_ref().and_then(|it| it.read(instruction, storage)),
            self.uniformities.as_ref().and_then(|it| it.read(instruction, storage)),
        )
    }

    /// One for each 64 bits of a register, if there is anything new to check.
    fn claims(
        &mut self,
        b: &mut Builder<'_>,
        register: RegisterRef<'_>,
        facts: Facts,
    ) -> Vec<Claim> {
        #[cfg(test)]
        let facts = tests::falsified(register, facts);
        if self.checked.insert(register.id(), facts) == Some(facts) {
            return Vec::new();
        }
        let halves = b.register(register).halves().into_iter();
        let claim = |half| Claim::new(register, holder(b, half), facts, self.round);
        halves.take(register.ty().bits().div_ceil(64) as usize).filter_map(claim).collect()
    }
}

/// The rows that hold a value, without letting the next op count as reading them.
fn holder(b: &mut Builder<'_>, place: Place) -> Register {
    if let Place::Register(register) = place { register } else { b.readable(place) }
}

fn emit(b: &mut Builder<'_>, claims: Vec<Claim>, guard: Option<(Register, bool)>) {
    if claims.is_empty() {
        return;
    }
    b.effect(Role::Produces, move |context| {
        let passing = guard.map_or(context.mask, |(predicate, when)| {
            let passes = |lane| (predicate.get(context.registers, lane) != 0) == when;
            context.mask & crate::lanes::lanes_where(passes)
        });
        claims.iter().filter(|_| passing != 0).try_for_each(|claim| claim.check(context, passing))
    });
}
