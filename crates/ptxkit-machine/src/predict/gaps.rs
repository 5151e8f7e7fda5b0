//! What the launches of one kernel left unchecked.

use std::borrow::Cow;

use foldhash::HashMap;
use ptxkit::{Body, Code};

use crate::code::{Op, Role};
use crate::invented::{Events, Stop, Usages};
use crate::program::FunctionId;

pub const OUT_OF_STEPS: &str = "a long loop or a large body used up the steps of a launch";
pub const UNKNOWN_SHAPE: &str =
    "the shape of a block cannot be told from the code; give it with --block, or with `.reqntid`";
pub const NO_KERNEL: &str =
    "no kernel calls this function, so it is checked as one thread would run it";
pub const TOO_MANY_CALLS: &str =
    "the module has too many kernels and functions to follow calls; `ptxkit slice` cuts it down";
const CUT_LOOP: &str = "a long loop was left early";
const SAMPLED: &str = "the kernel is large, so only the first warps and the last were run";
const UNREACHED: &str = "some code runs only for data or parameters that were not tried";
const ORDER_BY_DATA: &str = "each thread's data decides whether it synchronises";
pub const OF_GLOBAL_MEMORY: &[Code] = &[Code::GlobalRace, Code::Misaligned];
pub const GUESSED_GLOBAL: &str = "some addresses in global memory depend on data or on parameters";
const GUESSED_OTHER: &str =
    "some addresses in shared or local memory depend on data or on parameters";

#[derive(Default)]
pub struct Gaps {
    /// Each with its lints, unless it holds for all.
    reasons: Vec<(Cow<'static, str>, Option<&'static [Code]>)>,
    /// For each op of the functions that were entered: whether it matters, and no launch has run it.
    unreached: HashMap<FunctionId, Vec<bool>>,
}

impl Gaps {
    pub fn add(&mut self, reason: impl Into<Cow<'static, str>>) {
        self.add_for(None, reason.into());
    }

    fn add_for(&mut self, codes: Option<&'static [Code]>, reason: Cow<'static, str>) {
        if self.reasons.iter().all(|it| it.0 != reason) {
            self.reasons.push((reason, codes));
        }
    }

    pub fn add_launch(&mut self, events: &Events, usages: &Usages<'_>) {
        match events.stop {
            Some(Stop::OutOfSteps) => self.add(OUT_OF_STEPS),
            Some(Stop::OrderByData) => self.add(ORDER_BY_DATA),
            Some(Stop::Overrun) => self.add(UNKNOWN_SHAPE),
            None => {}
        }
        if events.is_sampled {
            self.add_for(
                Some(&[Code::SharedRace, Code::DivergentBarrier, Code::UninitializedMemory]),
                SAMPLED.into(),
            );
        }
        if events.has_cut_loop {
            self.add(CUT_LOOP);
        }
        if events.has_guessed_address[0] {
            self.add_for(Some(OF_GLOBAL_MEMORY), GUESSED_GLOBAL.into());
        }
        if events.has_guessed_address[1] {
            self.add_for(
                Some(&[Code::SharedRace, Code::OutOfBounds, Code::Misaligned]),
                GUESSED_OTHER.into(),
            );
        }
        for (code, usage) in usages.functions() {
            let matters = |(op, flow): (&Op, &crate::code::Flow)| match op {
                Op::Effect(_) => flow.role != Role::Produces,
                op => !matches!(
                    op,
                    Op::Compute(_) | Op::Branch { .. } | Op::Jump(_) | Op::Exit | Op::Return
                ),
            };
            let all = || code.ops.iter().zip(&code.flows).map(matters).collect();
            let unreached = self.unreached.entry(code.id).or_insert_with(all);
            unreached
                .iter_mut()
                .zip(usage)
                .for_each(|(is_unreached, it)| *is_unreached &= it.count == 0);
        }
    }

    pub fn has_unreached_code(&self) -> bool {
        self.unreached.values().any(|it| it.contains(&true))
    }

    pub fn tell(&self, all: &[Code], body: &mut Body<'_, '_>) {
        self.reasons.iter().for_each(|(reason, codes)| body.give_up(codes.unwrap_or(all), reason));
        // A launch that ended early tells why the rest was not reached.
        if self.has_unreached_code()
            && self.reasons.iter().all(|it| it.1.is_some() || it.0 == CUT_LOOP)
        {
            body.give_up(all, UNREACHED);
        }
    }
}
