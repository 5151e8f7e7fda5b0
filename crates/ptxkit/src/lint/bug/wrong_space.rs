//! Addresses that are used in another state space than their own.

use ptxkit_isa::Space;

use crate::analysis::simulation::Form;
use crate::isa::Memory;
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(_: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    Some(Box::new(Spaces))
}

struct Spaces;

impl<'a> Watcher<'a> for Spaces {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let Event::Access(access) = event else { return };
        let pointer = access.address.pointer;
        if !pointer.is_address() || access.is_direct {
            return;
        }
        let variable = scene.cta.variable(pointer);
        let (own, name) = (variable.space, || quote_name(variable.name.as_str()));
        let (message, cure) = match (pointer.form, access.form.memory) {
            // A parameter whose address is taken can lie in several spaces.
            _ if own == Space::Param => return,
            (Form::Misconverted, _) => (
                format!("this address of {} was converted for the wrong space, or twice", name()),
                "convert it once, for its own space".into(),
            ),
            (_, Memory::Generic | Memory::Space(Space::Global)) if own == Space::Global => return,
            (Form::InSpace, Memory::Generic) => (
                format!("this uses an address in `{own}`, that of {}, as a generic one", name()),
                format!("add `{own}` to the instruction, or convert the address with `cvta{own}`"),
            ),
            (Form::InSpace, Memory::Space(used)) if used != own => (
                format!("this accesses `{used}`, but {} is in `{own}`", name()),
                format!("access it in `{own}`"),
            ),
            (Form::Generic, Memory::Space(used)) => (
                format!("this uses the generic address of {} as one in `{used}`", name()),
                format!(
                    "drop `{used}` from the instruction, or convert the address with `cvta.to{own}`"
                ),
            ),
            _ => return,
        };
        let origin = scene.span_of(pointer.origin);
        let warning = Diagnostic::new(Code::WrongSpace, scene.span(), message)
            .label(origin, "the address comes from here");
        reports.add(origin, scene.cta, warning.note(cure));
    }
}
