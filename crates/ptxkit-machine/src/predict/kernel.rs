//! One kernel, and the launches that are made up for it.

use ptxkit::{Levels, Severity};

use super::arguments::{Signature, Values};
use super::gaps::Gaps;
use super::shapes::Shape;
use crate::code::{Code, Features};
use crate::grid::Trial;
use crate::invented::{Events, Tracker, Usages};
use crate::lanes::LANES;
use crate::limits::{MAX_LINT_REGISTER_BYTES, MAX_LINT_STEPS};
use crate::memory::Memory;
use crate::program::{Loaded, Prepared};
use crate::{Failure, FailureKind, Finding};

/// The steps of one launch: so many in any case, more for a protocol, whose loops cannot be
/// left early, and some for each op of each warp.
const LEAST_STEPS: u64 = 20_000;
const PROTOCOL_STEPS: u64 = 400_000;
const CALL_STEPS: u64 = 100_000;
const STEPS_PER_OP: u64 = 3;
/// A wait in vain counts for more in the machine's own budget.
const WAITS_PER_STEP: u64 = 8;
/// A row of registers, with what the checks keep for it.
const ROW_BYTES: u64 = 160;

pub struct Kernel<'a> {
    pub program: &'a Loaded,
    memory: &'a mut Memory,
    pub prepared: &'a Prepared,
    pub code: &'a Code,
    pub levels: &'a Levels,
    pub signature: Signature,
    /// A launch borrows it.
    tracker: Option<Box<Tracker>>,
    /// Towards [`MAX_LINT_STEPS`].
    steps: u64,
    pub gaps: Gaps,
}

/// What one launch gave.
pub struct Outcome<'a> {
    pub values: Values,
    /// In the order in which they were met. The last may have ended the launch.
    pub findings: Vec<Finding>,
    pub ending: Ending,
    pub usages: Usages<'a>,
    pub events: Events,
    pub warps: u64,
    /// Whether the shape of the block is a guess.
    pub is_guess: bool,
    pub features: Features,
    pub steps: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    Complete,
    /// By its last finding.
    Fault,
    /// The kernel or the GPU refuses this launch, so nothing that it did counts.
    Refusal(String),
    /// The machine could not go on, for this reason unless the events tell it.
    GivenUp(Option<String>),
}

impl<'a> Kernel<'a> {
    pub fn new(
        (program, memory): (&'a Loaded, &'a mut Memory),
        prepared: &'a Prepared,
        levels: &'a Levels,
    ) -> Self {
        let code = program.code(prepared.function);
        let signature = Signature::new(prepared, code);
        let tracker = Some(Box::new(Tracker::new(signature.pointers())));
        Self {
            program,
            memory,
            prepared,
            code,
            levels,
            signature,
            tracker,
            steps: 0,
            gaps: Gaps::default(),
        }
    }

    /// Whether it is a function that is launched as if it were a kernel.
    pub fn is_function(&self) -> bool {
        !self.program.function(self.prepared.function).is_kernel()
    }

    pub fn is_out_of_steps(&self) -> bool {
        self.steps > MAX_LINT_STEPS
    }

    pub fn launch(&mut self, shape: Shape, values: Values) -> Outcome<'a> {
        let Self { program, prepared, code, .. } = *self;
        let blocks = shape.cluster.or(prepared.description.cluster).map_or(1, |it| it.count());
        let warps = shape.block.count().div_ceil(LANES as u64).saturating_mul(blocks);
        let (findings, usages, events) = Default::default();
        let (ending, features) = (Ending::Complete, prepared.features);
        let mut outcome = Outcome {
            values,
            findings,
            ending,
            usages,
            events,
            warps,
            is_guess: shape.is_guess,
            features,
            steps: 0,
        };
        let rows = u64::from(code.rows) + u64::from(code.frame.bytes / 4);
        if rows.saturating_mul(warps).saturating_mul(ROW_BYTES) > MAX_LINT_REGISTER_BYTES {
            let reason = format!(
                "the registers of a block need more than {} MiB",
                MAX_LINT_REGISTER_BYTES >> 20
            );
            return Outcome { ending: Ending::GivenUp(Some(reason)), ..outcome };
        }
        let more =
            if features.is_asynchronous || features.counts_warps { PROTOCOL_STEPS } else { 0 };
        // The size of what it calls is not known here.
        let more = more + if code.callees.is_empty() { 0 } else { CALL_STEPS };
        let steps =
            (LEAST_STEPS + more + STEPS_PER_OP * warps * code.ops.len() as u64).min(MAX_LINT_STEPS);
        let is_dynamic = prepared.shared_areas(0).iter().any(|it| it.bytes == 0);
        let spare = program
            .gpu
            .shared_bytes_per_block()
            .saturating_sub(prepared.description.static_shared_bytes);
        let launch = shape.launch(prepared).shared_bytes(if is_dynamic { spare } else { 0 });
        let launch = &launch.levels(self.levels.clone()).budget(steps * WAITS_PER_STEP);

        let inventions = &self.signature.arguments(values);
        self.tracker.iter_mut().for_each(|it| it.stops_at_overrun = shape.is_guess);
        let trial = Trial { program, kernel: prepared, launch, inventions, steps };
        let (findings, failure) = trial.run((self.memory, values.memory()), &mut self.tracker);
        program.variables.restore(self.memory);
        if let Some(tracker) = &mut self.tracker {
            outcome.steps = steps - tracker.steps_left;
            self.steps += outcome.steps;
            (outcome.events, outcome.usages) = (tracker.events, tracker.finish_launch(program));
        }
        outcome.findings = findings;
        failure.into_iter().for_each(|it| outcome.end_with(&it, program));
        outcome
            .findings
            .iter_mut()
            .for_each(|it| it.diagnostic = it.diagnostic.clone().with_severity(Severity::Warning));
        outcome
    }
}

impl Outcome<'_> {
    fn end_with(&mut self, failure: &Failure, program: &Loaded) {
        use FailureKind::*;
        self.ending = match (failure.kind(), failure.diagnostics()) {
            (
                OutOfBounds | Misaligned | WrongSpace | IllegalOperation | Deadlock,
                [diagnostic, ..],
            ) => {
                let (diagnostic, module) = (diagnostic.clone(), program.module.clone());
                self.findings.push(Finding {
                    diagnostic,
                    module,
                    count: 1,
                    subject: String::new(),
                    rank: 0,
                });
                Ending::Fault
            }
            (Trap | Assertion, _) => Ending::Refusal(
                "the kernel refuses the made-up arguments, with an assertion or a trap".into(),
            ),
            (InvalidLaunch, _) => {
                Ending::Refusal("no launch was found that fits both the kernel and the GPU".into())
            }
            (Interrupted, _) => Ending::GivenUp(None),
            (Exhausted, _) => Ending::GivenUp(Some(super::gaps::OUT_OF_STEPS.into())),
            (Unsupported, _)
                if let Some((_, why)) = failure.message().split_once("cannot be run: ") =>
            {
                let is_extern = why.ends_with("another module");
                Ending::GivenUp(Some(
                    if is_extern { "it needs what another module defines" } else { why }.into(),
                ))
            }
            _ => Ending::GivenUp(Some("a launch went past a limit of the machine".into())),
        };
    }
}
