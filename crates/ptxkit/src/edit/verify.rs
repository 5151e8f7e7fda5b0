//! Tells the errors that edits cause from those that the module had, and finds the edit to blame.

use foldhash::HashMap;

use super::error::Refusal;
use super::splice::{Origin, Spliced};
use super::{Edit, EditErrorKind};
use crate::limits::MAX_DIAGNOSTICS;
use crate::{Code, Diagnostic, Module};

/// An error, in terms that are the same before and after the edits.
#[derive(PartialEq, Eq, Hash)]
struct Fingerprint<'a> {
    code: Code,
    /// In the module. All of a changed range counts as its start.
    offset: usize,
    /// Only in replaced text, where the place says too little. Elsewhere a message may quote a new name or version.
    message: Option<&'a str>,
}

impl<'a> Fingerprint<'a> {
    /// `None` for inserted text, which the module did not have.
    fn new(error: &'a Diagnostic, origin: Origin<'_>) -> Option<Self> {
        let (offset, message) = match origin {
            Origin::Kept(offset) => (offset, None),
            Origin::Changed(moved) if moved.old.is_empty() => return None,
            Origin::Changed(moved) => {
                (moved.old.start, (!moved.is_renaming).then_some(&*error.message))
            }
        };
        Some(Self { code: error.code, offset, message })
    }

    fn in_result(error: &'a Diagnostic, spliced: &Spliced) -> Option<Self> {
        Self::new(error, spliced.origin_in_result(error.span.start()))
    }
}

fn errors(module: &Module) -> Vec<Diagnostic> {
    module.check().into_iter().filter(Diagnostic::is_error).collect()
}

pub(super) fn verify(
    edit: &Edit<'_>,
    result: Module,
    spliced: &Spliced,
) -> Result<Module, Refusal> {
    let mut new_errors = errors(&result);
    if !new_errors.is_empty() {
        let old_errors = errors(edit.module);
        if old_errors.len() > MAX_DIAGNOSTICS && edit.calls.len() > 0 {
            let reason = format!(
                "the module has over {MAX_DIAGNOSTICS} errors, so new ones cannot be told from them"
            );
            return Err(Refusal::new(0, EditErrorKind::InvalidArgument, reason));
        }
        new_errors = without_old(new_errors, &old_errors, spliced);
    }
    let Some(first) = new_errors.first() else { return Ok(result) };
    let culprit = match spliced.origin_in_result(first.span.start()) {
        Origin::Changed(moved) => moved.edit,
        Origin::Kept(_) => bisect(edit, &Fingerprint::in_result(first, spliced)),
    };
    Err(Refusal::invalid_result(culprit, result, new_errors))
}

fn without_old(
    mut errors: Vec<Diagnostic>,
    old: &[Diagnostic],
    spliced: &Spliced,
) -> Vec<Diagnostic> {
    let mut unmatched = HashMap::<_, usize>::default();
    for error in old {
        *unmatched
            .entry(Fingerprint::new(error, spliced.origin_in_module(error.span.start())))
            .or_default() += 1;
    }
    let mut is_new = |error| {
        let fingerprint = Fingerprint::in_result(error, spliced);

        let count = unmatched.get_mut(&fingerprint).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_none()
    };
    let mut verdicts = errors.iter().map(&mut is_new).collect::<Vec<_>>().into_iter();
    errors.retain(|_| verdicts.next() == Some(true));
    errors
}

/// An edit with which a fault in untouched text appears, such as the removal of a declaration.
fn bisect(edit: &Edit<'_>, fingerprint: &Option<Fingerprint<'_>>) -> usize {
    let (mut without, mut with) = (0, edit.calls.len());
    while with - without > 1 {
        let count = without.midpoint(with);
        let (result, spliced) = edit.result_of(count);
        let has_it = errors(&result)
            .iter()
            .any(|error| Fingerprint::in_result(error, &spliced) == *fingerprint);
        *if has_it { &mut with } else { &mut without } = count;
    }
    without
}
