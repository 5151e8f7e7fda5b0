//! Accesses outside the variable that their address comes from.

use ptxkit_isa::TypeExt;
use ptxkit_isa::table::{Class, TypeKind};

use crate::analysis::simulation::{Form, Shape, Taint};
use crate::lint::watch::prelude::*;
use crate::syntax::Variable;

pub(super) const CHECKS: &[Check] = &[Check::Function(constants)];

/// Its size, if that is all there is.
fn size(variable: &Variable) -> Option<i64> {
    let is_open = variable.is_open_array() && variable.initializer.is_none();
    (!is_open && variable.count.is_none() && variable.ty.kind() != TypeKind::Opaque)
        .then(|| variable.size().try_into().ok())?
}

fn outside(
    span: Span,
    who: &str,
    variable: &Variable,
    offset: i64,
    bytes: u64,
) -> Option<Diagnostic> {
    let (size, end) = (size(variable)?, offset.saturating_add_unsigned(bytes));
    (offset < 0 || end > size).then(|| {
        let message = format!(
            "{who} accesses bytes {offset} to {} of {}, which has {size}",
            end - 1,
            quote_name(variable.name.as_str())
        );
        Diagnostic::new(Code::OutOfBounds, span, message)
            .label(variable.name.span(), "declared here")
    })
}

fn constants(context: &FunctionContext<'_, '_>, findings: &mut Findings<'_>) {
    let (mut reported, is_allowed) = (foldhash::HashSet::default(), findings.is_allowed);
    findings.extend(context.direct_accesses().iter().filter_map(|it| {
        outside(it.instruction.span(), "this", it.variable, it.offset, it.access.size?)
            .filter(|found| !is_allowed(found) && reported.insert(it.variable.name.span()))
    }));
}

pub(super) fn watcher<'a>(_: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    Some(Box::new(Offsets))
}

struct Offsets;

impl<'a> Watcher<'a> for Offsets {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let Event::Access(access) = event else { return };
        let (cta, address) = (&mut *scene.cta, access.address);
        let is_by_thread = address.taint.has(Taint::VARYING) && address.same().is_none();
        let is_doubtful = address.taint.has(Taint::CONTROL)
            || (is_by_thread
                && (access.is_bounded_by_input
                    || cta.may_have_fewer_threads
                    || !cta.shape.is_declared()));
        if is_by_thread && address.pointer.is_exact && cta.shape == Shape::Unknown {
            reports.give_up(NO_CTA_SHAPE);
        }
        if access.is_direct
            || access.size.is_none()
            || !address.pointer.is_exact
            || is_doubtful
            || address.pointer.form == Form::Misconverted
        {
            return;
        }
        // Only some lanes give `ldmatrix` an address.
        let is_partial = scene.step.instruction.class() == Some(Class::Matrix) && is_by_thread;
        let Some(footprint) = cta.footprint(access, scene.threads) else { return };
        let variable = cta.variable(address.pointer);
        let Some(size) = size(variable).filter(|&size| !cta.is_within(&footprint, size)) else {
            return;
        };
        let mut offsets =
            cta.offsets(&footprint).filter(|(thread, _)| !is_partial || thread % 32 < 8);
        let Some((thread, offset)) = offsets.find(|&(_, offset)| {
            offset < 0 || offset.saturating_add_unsigned(footprint.size) > size
        }) else {
            return;
        };
        let who = if is_by_thread { format!("thread {thread}") } else { "this".into() };
        if let Some(warning) =
            outside(scene.step.instruction.span(), &who, variable, offset, footprint.size)
        {
            reports.add_weighed(access.form.writes.into(), variable.name.span(), cta, warning);
        }
    }
}
