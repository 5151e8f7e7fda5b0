//! Addresses that are no multiple of the size of the access.

use ptxkit_isa::Space;
use ptxkit_isa::table::Class;

use crate::analysis::simulation::{Access, Number, ROUND_INPUT, Source};
use crate::lint::watch::prelude::*;
use crate::syntax::{Linkage, Variable};

pub(super) const CHECKS: &[Check] = &[Check::Function(constants)];

/// Dynamic shared memory starts at a multiple of at least this.
const DYNAMIC_ALIGN: u64 = 16;

fn alignment(variable: &Variable) -> u64 {
    variable.alignment().max(if variable.is_unsized_extern() { DYNAMIC_ALIGN } else { 1 })
}

fn off_by(
    span: Span,
    who: &str,
    variable: &Variable,
    offset: i64,
    align: u64,
) -> Option<Diagnostic> {
    (!(offset as u64).is_multiple_of(align.min(alignment(variable)))).then(|| {
        let message = format!(
            "{who} accesses {} at byte {offset}, which is no multiple of {align}",
            quote_name(variable.name.as_str())
        );
        Diagnostic::new(Code::Misaligned, span, message)
            .label(variable.name.span(), format!("this is aligned to {}", alignment(variable)))
    })
}

/// A variable that is declared with too little alignment is safe only by luck, if others lie around it.
fn at_risk(
    function: Function<'_>,
    span: Span,
    variable: &Variable,
    align: u64,
) -> Option<Diagnostic> {
    if alignment(variable) >= align
        || variable.space != Space::Shared
        || variable.linkage == Some(Linkage::Extern)
    {
        return None;
    }
    let mut named = function.named_symbols().filter_map(|symbol| symbol.variable());
    let other = named.find(|it| {
        it.space == Space::Shared && it.name.span() < variable.name.span() && it.size() % align != 0
    })?;
    let message = format!(
        "this needs an address that is a multiple of {align}, but {} may lie elsewhere",
        quote_name(variable.name.as_str())
    );
    let warning = Diagnostic::new(Code::Misaligned, span, message)
        .label(variable.name.span(), format!("this is aligned only to {}", alignment(variable)));
    Some(
        warning
            .label(other.name.span(), format!("this takes {} bytes before it", other.size()))
            .note(format!("declare it with `.align {align}`")),
    )
}

fn constants(context: &FunctionContext<'_, '_>, findings: &mut Findings<'_>) {
    let (mut reported, mut judged) = (foldhash::HashSet::default(), foldhash::HashSet::default());
    // The `.param`s of a call are no memory.
    let accesses = context.direct_accesses().iter().filter(|it| {
        it.variable.space != Space::Param
            || context.function.params().iter().any(|own| std::ptr::eq(own, it.variable))
    });
    let is_allowed = findings.is_allowed;
    findings.extend(accesses.filter(|it| it.access.align > 1).filter_map(|it| {
        let (span, name, align) = (it.instruction.span(), it.variable.name.span(), it.access.align);
        let risk = || {
            (alignment(it.variable) < align && judged.insert((name, align)))
                .then(|| at_risk(context.function, span, it.variable, align))?
        };
        off_by(span, "this", it.variable, it.offset, align)
            .or_else(risk)
            .filter(|found| !is_allowed(found) && reported.insert(name))
    }));
}

pub(super) fn watcher<'a>(_: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    Some(Box::new(Addresses::default()))
}

#[derive(Default)]
struct Addresses {
    /// The variables that are known to be safe for some alignment.
    judged: Vec<(u32, u64)>,
    /// The latest accesses through a pointer: its register and number, then the offset, the alignment and the place.
    recent: std::collections::VecDeque<(u32, Number, i64, u64, Span)>,
}

impl<'a> Watcher<'a> for Addresses {
    fn begin(&mut self) {
        self.recent.clear();
    }

    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let Event::Access(access) = event else { return };
        let align = access.form.alignment(scene.step.instruction);
        if align > 1
            && !access.is_direct
            && scene.cta.sets.covers(access.address.known, scene.threads)
        {
            let is_in_variable = access.address.pointer.is_address();
            let found = if is_in_variable {
                self.in_variable(scene, access, align)
            } else {
                self.through_pointer(scene, access, align)
            };
            found.into_iter().for_each(|(cause, warning)| reports.add(cause, scene.cta, warning));
        }
    }
}

impl Addresses {
    fn in_variable(
        &mut self,
        scene: &mut Scene<'_, '_, '_>,
        access: &Access<'_>,
        align: u64,
    ) -> Option<(Span, Diagnostic)> {
        let (span, pointer, cta) = (scene.span(), access.address.pointer, &mut *scene.cta);
        let (variable, footprint) = (cta.variable(pointer), cta.footprint(access, scene.threads)?);
        let known = align.min(alignment(variable));
        if cta.common_remainder(&access.address, access.offset, known) != Some(0)
            && !cta.may_have_fewer_threads
        {
            let is_partial = scene.step.instruction.class() == Some(Class::Matrix);
            let (thread, offset) = cta.offsets(&footprint).find(|&(thread, offset)| {
                !(offset as u64).is_multiple_of(known) && (!is_partial || thread % 32 < 8)
            })?;
            let who = if access.address.same().is_some() {
                "this".into()
            } else {
                format!("thread {thread}")
            };
            let is_sure = cta.shape.is_declared() || access.address.same().is_some() || thread < 2;
            return Some((
                variable.name.span(),
                off_by(span, &who, variable, offset, align).filter(|_| is_sure)?,
            ));
        }
        if known == align || !pointer.is_exact || self.judged.contains(&(pointer.variable, align)) {
            return None;
        }
        self.judged.push((pointer.variable, align));
        Some((variable.name.span(), at_risk(cta.program.cfg.function(), span, variable, align)?))
    }

    /// Its alignment is unknown, but two accesses through it can still exclude each other.
    fn through_pointer(
        &mut self,
        scene: &mut Scene<'_, '_, '_>,
        access: &Access<'_>,
        align: u64,
    ) -> Option<(Span, Diagnostic)> {
        const REMEMBERED: usize = 4;
        let (span, cta) = (scene.span(), &mut *scene.cta);
        let Source::Register(register) =
            cta.program.argument(scene.step, access.form.position)?.source
        else {
            return None;
        };
        let number = access.address.number;
        let mut same = self.recent.iter().filter(|it| (it.0, it.1) == (register, number));
        let is_new = same.clone().next().is_none();
        let clash = same
            .find(|it| !(access.offset.wrapping_sub(it.2) as u64).is_multiple_of(align.min(it.3)))
            .copied();
        self.recent.truncate(REMEMBERED);
        self.recent.push_front((register, number, access.offset, align, span));
        if let Some((.., offset, other_align, other)) = clash {
            let message = format!(
                "this and an earlier access are {} bytes apart, so both cannot be at multiples of {}",
                access.offset.abs_diff(offset),
                align.min(other_align)
            );
            return Some((
                other,
                Diagnostic::new(Code::Misaligned, span, message).label(other, "the other is here"),
            ));
        }
        // With round inputs, only the constants of the program can put two threads out of step.
        if !is_new
            || align < 8
            || cta.input != ROUND_INPUT
            || cta.may_have_fewer_threads
            || !cta.spend(1)
            || scene.step.instruction.class() == Some(Class::Matrix)
        {
            return None;
        }
        let (table, mut threads) =
            (cta.table(&access.address, scene.threads)?, cta.sets.members(scene.threads));
        let (first, second) = threads.next().zip(threads.next())?;
        let distance = table.of(second).abs_diff(table.of(first));
        (distance % align != 0 && distance < ROUND_INPUT / 4).then(|| {
            let message = format!("the addresses of threads {first} and {second} are {distance} bytes apart, so both cannot be multiples of {align}");
            (span, Diagnostic::new(Code::Misaligned, span, message))
        })
    }
}
