//! Instructions that need more registers than their kernel can have.

use ptxkit_isa::{OperandName, Target};

use crate::analysis::{Cfg, Dominators, LaunchBounds};
use crate::check::prelude::*;
use crate::syntax::{Operand, OperandKind};

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

/// The greatest count of each kind in some functions, and the instruction that has it.
#[derive(Clone, Copy, Default)]
struct Demands<'a> {
    needed: Peak<'a>,
    shrunk_to: Peak<'a>,
    grown_to: Peak<'a>,
}

type Peak<'a> = Option<(u64, Instruction<'a>)>;

fn raise<'a>(peak: &mut Peak<'a>, other: Peak<'a>) {
    if other.map(|(count, _)| count) > peak.map(|(count, _)| count) {
        *peak = other;
    }
}

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let is_limited = |kernel: &Function<'_>| LaunchBounds::of(*kernel) != LaunchBounds::default();
    if !context.module.kernels().any(|kernel| is_limited(&kernel)) {
        return;
    }
    let (by_function, mut reported) = (demands(context), foldhash::HashSet::default());
    let own =
        |function: Function<'_>| by_function.get(function.name()).copied().unwrap_or_default();
    let in_callees =
        context.module.functions().any(|function| by_function.contains_key(function.name()));
    let with_callees = in_callees.then(|| {
        context.calls().summarize(own, |all, more| {
            raise(&mut all.needed, more.needed);
            raise(&mut all.shrunk_to, more.shrunk_to);
            raise(&mut all.grown_to, more.grown_to);
        })
    });
    for kernel in context.module.kernels().filter(is_limited) {
        let demands =
            with_callees.as_ref().and_then(|all| all.of(kernel).copied()).unwrap_or(own(kernel));
        let error = context.architectures.iter().find_map(|&arch| excess(kernel, demands, arch));
        findings.extend(error.filter(|error| reported.insert(error.span)));
    }
}

fn demands<'a>(context: &ModuleContext<'a>) -> foldhash::HashMap<&'a str, Demands<'a>> {
    let sets_registers =
        |it: &Bound| it.does(Operation::GrowRegisters) || it.does(Operation::ShrinkRegisters);
    let needs = context.module.map_bindings(|bound| bound?.spelling.registers());
    let mut by_function = foldhash::HashMap::<_, Demands<'a>>::default();
    let mut flow: Option<(Function<'a>, Cfg<'a>, Dominators)> = None;
    for instruction in
        context.instructions(|it| sets_registers(it) || it.spelling.registers().is_some())
    {
        let function = instruction.function();
        let demands = by_function.entry(function.name()).or_default();
        if let Some(needed) = *needs.get(instruction) {
            raise(
                &mut demands.needed,
                Some((needed as u64 + matrix_in_registers(instruction), instruction)),
            );
            continue;
        }
        // `ptxas` drops unreachable code before it looks at these.
        let known = flow.take().filter(|(known, ..)| known.span() == function.span());
        let (_, cfg, dominators) = flow.insert(known.unwrap_or_else(|| {
            let cfg = Cfg::new(function);
            let dominators = Dominators::new(&cfg);
            (function, cfg, dominators)
        }));
        if cfg.block_of(instruction).is_some_and(|it| dominators.dominates(0, it)) {
            let count = instruction.operands().next().and_then(Operand::integer);
            let is_growth = instruction.does(Operation::GrowRegisters);
            let peak = if is_growth { &mut demands.grown_to } else { &mut demands.shrunk_to };
            raise(peak, count.map(|count| (count as u64, instruction)));
        }
    }
    by_function
}

/// A warpgroup's MMA can take its first matrix from shared memory instead.
fn matrix_in_registers(instruction: Instruction<'_>) -> u64 {
    match instruction.field(OperandName::A).map(Operand::kind) {
        Some(OperandKind::Vector(elements)) if instruction.does(Operation::WgmmaStart) => {
            elements.count() as u64
        }
        _ => 0,
    }
}

fn excess(kernel: Function<'_>, demands: Demands<'_>, arch: Target) -> Option<Diagnostic> {
    let limit = LaunchBounds::of(kernel).register_limit(arch)?;
    let limited = |instruction: Instruction<'_>, message: String| {
        let error = Diagnostic::new(Code::TooFewRegisters, instruction.mnemonic_span(), message);
        error.label(
            kernel.signature().name.span(),
            format!("its directives leave each thread {limit} on {arch}"),
        )
    };
    if let Some((needed, instruction)) = demands.needed.filter(|&(needed, _)| needed > limit) {
        let error = limited(
            instruction,
            format!("this needs {needed} registers, but the kernel has only {limit}"),
        );
        return Some(
            error.note(
                "use a smaller shape or fewer threads, or relax `.maxnreg` or `.minnctapersm`",
            ),
        );
    }
    let most = demands.grown_to.map_or(limit, |(count, _)| count);
    let (count, instruction) = demands.shrunk_to.filter(|&(count, _)| count > most)?;
    let message =
        format!("this lowers the registers to {count}, but the kernel never has more than {most}");
    Some(match demands.grown_to {
        Some((_, growth)) => {
            Diagnostic::new(Code::TooFewRegisters, instruction.mnemonic_span(), message)
                .label(growth.span(), "this is the largest increase")
        }
        None => limited(instruction, message),
    })
}
