//! What `ptxas` accepts and then ignores.

use ptxkit_isa::{Target, Type};

use crate::analysis::{Cfg, LaunchBounds, Liveness, MIN_REGISTERS};
use crate::check::prelude::*;
use crate::isa::Effect;
use crate::syntax::PropertyKind::{self, MaxNReg, MaxNTid, MinNCtaPerSm, ReqNTid};
use crate::syntax::{Datum, Directive, StatementKind};

pub(super) const CHECKS: &[Check] = &[
    Check::Module(launch_bounds),
    Check::Module(register_changes),
    Check::Module(line_info),
    Check::Module(texture_fields),
];

fn launch_bounds(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    for kernel in context.module.kernels().filter(|it| !it.signature().properties.is_empty()) {
        let bounds = LaunchBounds::of(kernel);
        let mut report = |kinds: &[PropertyKind], message: Option<String>| {
            let property = kinds.iter().find_map(|&kind| kernel.signature().property(kind));
            let property = property.filter(|property| context.is_valid(property.span()));
            findings.extend(
                property
                    .zip(message)
                    .map(|(it, message)| Diagnostic::new(Code::Ignored, it.span(), message)),
            );
        };
        let mut architectures = context.architectures.iter();
        report(
            &[MinNCtaPerSm, ReqNTid, MaxNTid],
            architectures.clone().find_map(|&arch| occupancy(bounds, arch)),
        );
        report(&[MaxNReg], architectures.find_map(|&arch| registers(bounds.max_registers?, arch)));
    }
}

fn occupancy(bounds: LaunchBounds, arch: Target) -> Option<String> {
    let (limits, ctas) = (arch.limits(), bounds.min_blocks.unwrap_or(1));
    let Some(threads) = bounds.max_threads else {
        return bounds
            .min_blocks
            .map(|_| "ptxas ignores `.minnctapersm` without `.maxntid` or `.reqntid`".into());
    };
    let room = if ctas > limits.ctas_per_sm.into() {
        format!("{} CTAs, not {ctas}", limits.ctas_per_sm)
    } else if !bounds.threads_fit(arch, ctas) {
        format!(
            "{} threads, not {} of {threads}",
            limits.threads_per_sm,
            plural(ctas as usize, "CTA")
        )
    } else {
        return None;
    };
    Some(format!("ptxas ignores this: a multiprocessor of {arch} holds {room}"))
}

fn registers(count: u64, arch: Target) -> Option<String> {
    let most = arch.limits().registers_per_thread;
    match count {
        ..MIN_REGISTERS => Some(format!(
            "ptxas raises this to {MIN_REGISTERS}, the fewest registers that a thread can have"
        )),
        _ if count > most.into() => {
            Some(format!("ptxas ignores this: a thread has at most {most} registers"))
        }
        _ => None,
    }
}

fn register_changes(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let sets_registers =
        |it: &Bound| it.does(Operation::GrowRegisters) || it.does(Operation::ShrinkRegisters);
    let mut firsts: Vec<_> =
        context.instructions(sets_registers).filter(|it| it.function().is_kernel()).collect();
    firsts.dedup_by_key(|instruction| instruction.function().span());
    findings.extend(firsts.into_iter().filter_map(|first| {
        let kernel = first.function();
        // Even a `.maxnreg` that is too large to count keeps it.
        let bounds = Some(LaunchBounds::of(kernel)).filter(|it| it.max_registers.is_none())?;
        let is_dropped = |&arch: &Target| {
            bounds.registers_at_entry(arch).is_none() && leaves_room(kernel, bounds, arch)
        };
        context.architectures.iter().copied().find(is_dropped)?;
        let message = "ptxas is likely to drop `setmaxnreg`, since nothing says how many registers the kernel starts with";
        let warning = Diagnostic::new(Code::Ignored, first.mnemonic_span(), message);
        let warning = warning.label(kernel.signature().name.span(), "give this `.maxnreg`, or `.maxntid` and `.minnctapersm`");
        context.is_valid(first.span()).then_some(warning)
    }));
}

/// Whether the registers of a kernel leave room for a second CTA. If they do not, `ptxas` gives the one
/// CTA all of them, and so knows the count.
fn leaves_room(kernel: Function<'_>, bounds: LaunchBounds, arch: Target) -> bool {
    let Some(limit) = bounds
        .registers_for_ctas(arch, 2)
        .filter(|&it| it < arch.limits().registers_per_thread.into())
    else {
        return true;
    };
    let bounds = kernel.instructions().filter_map(Instruction::bound);
    let needed = bounds.clone().filter_map(|it| it.spelling.registers()).max().unwrap_or(0);
    // Scheduling can take many more registers than the PTX has live, and a callee any number.
    let estimate = 2 * Liveness::new(&Cfg::new(kernel)).peak().words;
    estimate.max(needed as u64) <= limit
        && !bounds.flat_map(Bound::effects).any(|it| *it == Effect::Call)
}

fn line_info(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let module = context.module;
    if !context.is_complete()
        || module.directives().iter().any(|it| matches!(it, Directive::File(_)))
    {
        return;
    }
    let is_loc = |directive: &Directive| matches!(directive, Directive::Loc(_));
    let function = module.definitions().find(|function| function.directives().iter().any(is_loc));
    let mut statements = function.into_iter().flat_map(Function::declarations);
    let first =
        statements.find(|it| matches!(it.kind(), StatementKind::Directive(it) if is_loc(it)));
    let message = "the module has no `.file`, so ptxas cannot record where its `.loc`s point";
    findings.extend(first.map(|loc| Diagnostic::new(Code::Ignored, loc.span(), message)));
}

fn texture_fields(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    if !context.module.has_target_option("texmode_independent") {
        return;
    }
    let textures = context.module.variables().filter(|variable| variable.ty == Type::Texref);
    for datum in
        textures.filter_map(|texture| texture.initializer.as_ref()).flat_map(|data| data.iter())
    {
        if let Datum::Field(name) = datum
            && crate::check::SAMPLING_FIELDS.contains(&name.as_str())
        {
            let message = format!(
                "ptxas ignores `{name}` here: with `texmode_independent` it belongs to a sampler"
            );
            findings.push(Diagnostic::new(Code::Ignored, name.span(), message));
        }
    }
}
