//! Outputs with `=` that may have no value where they are read, or at the end.

use foldhash::HashSet;
use ptxkit::analysis::{Cfg, Dataflow, Direction, solve};
use ptxkit::isa::{Operation, Role};
use ptxkit::syntax::{Instruction, Operand, OperandKind};
use ptxkit::{Code, Diagnostic, Group, Level, Rule, Span};

use super::subject::Subject;
use crate::statement::{Dialect, UNKNOWN};

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-unset-output",
        Group::Bug,
        Level::Warn,
        "\
An output with `=` is read before it is written, is written only under a guard, or is never written.

`=` tells the compiler that the old value does not matter, so the register starts with garbage. Use
`+` to keep the value that the variable had. A write behind a guard or a branch is fine if another output tells the
caller whether it happened.",
    )
    .examples(
        "cuda",
        r#"
asm("add.s32 %0, %0, %1;" : "=r"(sum) : "r"(x));"#,
        r#"
asm("add.s32 %0, %0, %1;" : "+r"(sum) : "r"(x));"#,
    ),
);

/// A predicate's name, and whether it is inverted.
type Guard<'m> = (&'m str, bool);

#[derive(Clone, Copy, PartialEq)]
enum State<'m> {
    Uninitialized,
    InitializedUnder(Guard<'m>),
    Initialized,
}

struct Outputs<'s, 'm> {
    subject: &'s Subject<'s>,
    cfg: &'s Cfg<'m>,
    /// By operand.
    start: Vec<State<'m>>,
    /// Follows only the arms where this predicate has this value.
    assumed: Option<(String, bool)>,
}

fn guard(instruction: Instruction<'_>) -> Option<Guard<'_>> {
    predicate(instruction.guard()?)
}

fn predicate(operand: Operand<'_>) -> Option<Guard<'_>> {
    match operand.kind() {
        OperandKind::Name(name) => Some((name.name, name.inverted)),
        _ => None,
    }
}

impl<'m> Outputs<'_, 'm> {
    fn step(&self, states: &mut [State<'m>], instruction: Instruction<'m>) {
        let guard = guard(instruction);
        for register in instruction.defs().filter_map(|def| def.storage.register()) {
            if let Some(state) = self.subject.operand(register).map(|operand| &mut states[operand])
            {
                *state = match (*state, guard) {
                    (State::Uninitialized, Some(guard)) => State::InitializedUnder(guard),
                    (State::InitializedUnder(known), Some(guard)) if known == guard => *state,
                    // Two different guards are most likely each other's opposite.
                    _ => State::Initialized,
                };
            }
        }
    }

    /// The predicates that decide an output. The caller can tell from that output whether what
    /// they guard was written.
    fn reported_predicates(&self) -> HashSet<&'m str> {
        let writes_output = |instruction: &Instruction<'m>| {
            let mut written = instruction.defs().filter_map(|def| def.storage.register());
            instruction.guard().is_none() && written.any(|it| self.subject.operand(it).is_some())
        };
        let instructions = self.cfg.blocks().iter().flat_map(|block| block.instructions());
        instructions
            .filter(writes_output)
            .flat_map(|it| it.named_operands().filter(|it| it.role == Role::Read))
            .filter_map(|it| predicate(it.operand))
            .map(|(name, _)| name)
            .collect()
    }

    /// Whether an output is initialized on every path on which `predicate` has one of its values.
    fn initialized_on_one_arm(&self, operand: usize, predicate: &str) -> bool {
        let mut outputs = Outputs {
            subject: self.subject,
            cfg: self.cfg,
            start: self.start.clone(),
            assumed: None,
        };
        [false, true].into_iter().any(|holds| {
            outputs.assumed = Some((predicate.to_owned(), holds));
            let solution = solve(self.cfg, &mut outputs);
            let ends = self.cfg.blocks().iter().enumerate().filter(|(_, block)| block.returns());
            let mut states = ends.filter_map(|(index, _)| solution.outflow(index)).peekable();
            states.peek().is_some() && states.all(|it| it[operand] == State::Initialized)
        })
    }

    /// The first output that it reads while that may be uninitialized.
    fn early_read(
        &self,
        states: &[State<'m>],
        instruction: Instruction<'m>,
    ) -> Option<(usize, Span)> {
        // A warpgroup's MMA ignores its accumulators if it is told to.
        let may_ignore = instruction.does(Operation::WgmmaStart);
        let read = instruction
            .named_operands()
            .filter(|it| it.role == Role::Read || (it.role == Role::ReadWrite && !may_ignore));
        read.map(|it| it.operand).chain(instruction.guard()).flat_map(|it| it.names()).find_map(
            |name| {
                let operand = self.subject.operand(name.register()?)?;
                let is_initialized = states[operand] == State::Initialized
                    || guard(instruction)
                        .is_some_and(|it| states[operand] == State::InitializedUnder(it));
                (!is_initialized).then(|| (operand, name.span()))
            },
        )
    }
}

impl<'m> Dataflow for Outputs<'_, 'm> {
    type State = Vec<State<'m>>;
    const DIRECTION: Direction = Direction::Forward;

    fn start(&mut self, block: usize) -> Option<Self::State> {
        (block == 0).then(|| self.start.clone())
    }

    fn transfer(&mut self, block: usize, inflow: &Self::State) -> Self::State {
        let mut states = inflow.clone();
        self.cfg.blocks()[block]
            .instructions()
            .for_each(|instruction| self.step(&mut states, instruction));
        states
    }

    fn along(&mut self, from: usize, to: usize, outflow: &Self::State) -> Option<Self::State> {
        let block = &self.cfg.blocks()[from];
        let branch = block
            .instructions()
            .next_back()
            .filter(|_| block.successors().len() > 1)
            .and_then(guard);
        let taken =
            branch.map(|(name, inverted)| (name, inverted != (block.fallthrough() == Some(to))));
        if let (Some((name, inverted)), Some((assumed, holds))) = (taken, &self.assumed)
            && name == assumed
            && inverted == *holds
        {
            return None;
        }
        let holds = taken.map(State::InitializedUnder);
        Some(
            outflow
                .iter()
                .map(|&state| if Some(state) == holds { State::Initialized } else { state })
                .collect(),
        )
    }

    fn join(&mut self, states: &mut Self::State, others: &Self::State) -> bool {
        let before = states.clone();
        for (state, &other) in states
            .iter_mut()
            .zip(others)
            .filter(|(state, other)| **state != **other && **other != State::Initialized)
        {
            *state = if *state == State::Initialized { other } else { State::Uninitialized };
        }
        *states != before
    }
}

/// The analysis keeps a state for each operand in each basic block.
const MAX_STATES: usize = 1 << 20;

pub(super) fn check(subject: &Subject<'_>) -> Option<Diagnostic> {
    let (asm, module) = (subject.template.asm, &subject.pasted.module);
    let state = |operand| {
        if subject.starts_uninitialized(operand) {
            State::Uninitialized
        } else {
            State::Initialized
        }
    };
    let start: Vec<_> = (0..asm.operands.len()).map(state).collect();
    // An empty template is a way to ask for an undefined value.
    let kernel = module
        .kernels()
        .next()
        .filter(|it| start.contains(&State::Uninitialized) && it.instructions().next().is_some())?;
    let cfg =
        Some(Cfg::new(kernel)).filter(|cfg| cfg.blocks().len() * start.len() <= MAX_STATES)?;
    let mut outputs = Outputs { subject, cfg: &cfg, start, assumed: None };
    let solution = solve(&cfg, &mut outputs);
    let cure = match asm.dialect {
        Dialect::Gnu => "with `=` it starts as garbage; `+` would keep its old value",
        Dialect::Llvm => "this starts as garbage, unless an input is tied to it",
        Dialect::Nvvm => {
            "this starts as garbage; one of `read_write_args` would keep its old value"
        }
        Dialect::Rust => "with `out` it starts as garbage; `inout` would keep its old value",
    };
    let warn = |operand, span, what: &str| {
        let warning =
            Diagnostic::new(CODE, span, format!("the output {} {what}", subject.name(operand)));
        if span == asm.constraint(operand) {
            warning
        } else {
            warning.label(asm.constraint(operand), cure)
        }
    };
    let reported = outputs.reported_predicates();
    let has_branches = cfg.blocks().len() > 1
        && cfg.blocks().len() * asm.operands.len().pow(2) * reported.len() <= MAX_STATES;
    let is_uninitialized = |operand: usize, state: State<'_>| match state {
        State::Uninitialized => {
            !(has_branches && reported.iter().any(|it| outputs.initialized_on_one_arm(operand, it)))
        }
        State::InitializedUnder((predicate, _)) => !reported.contains(&predicate),
        State::Initialized => false,
    };
    let mut uninitialized_at_end = None;
    for (index, block) in cfg.blocks().iter().enumerate() {
        let Some(mut states) = solution.inflow(index).cloned() else { continue };
        for instruction in block.instructions() {
            if let Some((operand, span)) = outputs.early_read(&states, instruction) {
                return Some(warn(
                    operand,
                    subject.pasted.places.origin(span),
                    "is read before it is written",
                ));
            }
            outputs.step(&mut states, instruction);
        }
        if uninitialized_at_end.is_none() && block.returns() {
            uninitialized_at_end =
                (0..states.len()).find(|&operand| is_uninitialized(operand, states[operand]));
        }
    }
    let operand = uninitialized_at_end
        .filter(|_| !subject.body.text.text.contains(UNKNOWN) || !asm.has_unknown_operands)?;
    let written =
        kernel.instructions().flat_map(|it| it.named_operands()).filter(|it| it.role != Role::Read);
    let write = written
        .flat_map(|it| it.operand.names())
        .find(|name| name.register().and_then(|it| subject.operand(it)) == Some(operand));
    Some(match write {
        // Triton demands an output even of an instruction that has none.
        None if asm.is_result_unused => return None,
        Some(write) => warn(
            operand,
            subject.pasted.places.origin(write.span()),
            "is not written in every case",
        ),
        None => warn(operand, asm.constraint(operand), "is never written"),
    })
}
