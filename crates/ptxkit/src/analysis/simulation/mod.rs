//! Runs one CTA of a kernel, as far as that can be done without its data.
//!
//! Each thread has its real index, and each parameter a plausible number, so every path that is
//! followed is one that some launch takes. What is loaded from memory is unknown. At a branch on an
//! unknown value, the run skips to where the arms reconverge, and forgets all that they could have changed.
//! So an [`Observer`] sees only what is certain, at the price of not seeing everything.

mod callees;
mod cta;
mod execute;
mod groups;
mod memory;
mod numbers;
mod program;
mod region;
mod schedule;
mod sync;
mod threads;
mod uninitialized;
mod value;
mod warp;

pub(crate) use callees::Callees;
pub(crate) use cta::{Cta, Footprint, Shape};
pub(crate) use groups::Groups;
pub(crate) use numbers::Number;
pub(crate) use program::{Behaviour, Program, Source, Step, behaviours};
pub(crate) use sync::{Wait, Waiting};
pub(crate) use threads::Threads;
pub(crate) use value::{Cause, Form, Taint, Value};

use self::schedule::Machine;
use crate::analysis::Cfg;
use crate::isa::{AccessForm, Operations};
use crate::syntax::BindingMap;

/// An access to memory by some threads.
pub(crate) struct Access<'e> {
    pub form: &'e AccessForm,
    /// With the instruction's own offset in `offset`.
    pub address: Value,
    pub offset: i64,
    pub size: Option<u64>,
    /// Whether the instruction names the variable itself.
    pub is_direct: bool,
    /// The first register that it stores.
    pub stored: Option<Value>,
    /// Whether an input decides which threads come here, or how often.
    pub is_bounded_by_input: bool,
}

/// Where an uninitialized value does harm.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sink {
    Address,
    Guard,
    GlobalStore,
    Result,
}

/// Something that some threads do, at one step.
pub(crate) enum Event<'e, 'a> {
    /// They are about to run a step that is more than arithmetic. Its accesses follow.
    Effect,
    /// They are about to run any step. Only an observer that asks is told.
    Step,
    Access(&'e Access<'e>),
    Uninitialized(Sink, Cause),
    /// They return with nothing stored in the result.
    NoResult,
    /// They may have done any of this, in code that was skipped or in a callee.
    Unseen(Operations),
    /// They go on from a barrier, so that what each did before is ordered before what any does next.
    Synchronised {
        /// Those of them that only arrived, and went on at once.
        arrived: Threads,
    },
    /// The same within each warp.
    SynchronisedInWarps,
    /// They run a warp's instruction, and these of them are not in its mask.
    OutsideMask,
    /// No thread can go on, or those that can would break the rules of a barrier.
    Stuck(&'e [Waiting<'a>]),
}

/// Watches a run. A new run starts with [`Observer::begin`].
pub(crate) trait Observer<'a> {
    fn begin(&mut self) {}

    fn observe(
        &mut self,
        cta: &mut Cta<'_, 'a>,
        step: &Step<'a>,
        threads: Threads,
        event: &Event<'_, 'a>,
    );
}

/// What is known of the whole module.
pub(crate) struct Setting<'s, 'a> {
    pub behaviours: &'s BindingMap<Behaviour>,
    pub callees: &'s dyn Fn() -> &'s Callees<'a>,
    pub shape: Shape,
    /// The registers that each thread starts with, if that is fixed.
    pub registers_at_entry: Option<u64>,
    pub wants_every_step: bool,
}

/// The number that every parameter has, in one run each: more than a CTA has threads, part of a warp, and none.
const INPUTS: [u64; 3] = [ROUND_INPUT, 3, 0];

/// The first of those, which is a multiple of any alignment.
pub(crate) const ROUND_INPUT: u64 = 4096;

/// A function of up to this many statements also gets a run for each number that an input was tested for.
const SMALL_FUNCTION: usize = 200;
const MAX_RUNS: usize = 6;

/// What the runs of a function left out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Coverage {
    /// Whether one cut a loop short or left out a comparison, or was given up, for lack of steps.
    pub is_over_budget: bool,
    /// Whether some access, barrier or call was part of no run.
    pub has_unreached_code: bool,
}

pub(crate) fn simulate<'a>(
    cfg: &Cfg<'a>,
    setting: &Setting<'_, 'a>,
    observer: &mut dyn Observer<'a>,
) -> Coverage {
    let mut machine = Machine::new(Program::new(cfg, setting.behaviours), setting, observer);
    let mut inputs = INPUTS.to_vec();
    let mut runs = 0;
    while let Some(&input) = inputs.get(runs).filter(|_| runs < MAX_RUNS) {
        runs += 1;
        if !machine.run(input) || !machine.depends_on_input {
            break;
        }
        for tested in machine
            .tested_inputs
            .drain(..)
            .filter(|_| cfg.function().statements().len() <= SMALL_FUNCTION)
        {
            inputs.extend((!inputs.contains(&tested)).then_some(tested));
        }
    }
    Coverage {
        is_over_budget: machine.cta.is_over_budget,
        has_unreached_code: machine.has_unreached_code(),
    }
}
