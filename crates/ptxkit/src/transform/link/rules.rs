//! The rules of `nvlink` for two items of one name.

use ptxkit_isa::TypeExt;
use ptxkit_isa::table::TypeKind;

use crate::modifier::Space;
use crate::syntax::{Attribute, Linkage, Variable};
use crate::transform::items::{Declaration, Item};

/// Of several items of one name, the first with the greatest strength and size is chosen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    Declared,
    /// `.common` with no initialiser.
    Tentative,
    Weak,
    Strong,
}

pub(super) fn strength(item: &Item<'_>) -> (Strength, u64) {
    let (size, is_initialised) =
        item.variable().map_or((0, false), |it| (it.size(), it.initializer.is_some()));
    match item.linkage {
        // The first declaration decides whether the size comes from the launch.
        _ if !item.is_defined() && item.variable().is_some_and(|it| it.space == Space::Shared) => {
            (Strength::Declared, 0)
        }
        _ if !item.is_defined() => (Strength::Declared, size),
        Some(Linkage::Common) if !is_initialised => (Strength::Tentative, size),
        Some(Linkage::Weak) => (Strength::Weak, 0),
        _ => (Strength::Strong, 0),
    }
}

/// Whether code that was written for either declaration works with the other.
pub(super) fn agree(a: &Item<'_>, b: &Item<'_>) -> bool {
    match (a.main, b.main) {
        (Declaration::Function(a), Declaration::Function(b)) => {
            let layout = |it: &Variable| (it.space, it.size(), it.alignment());
            let same =
                |a: &[Variable], b: &[Variable]| a.iter().map(layout).eq(b.iter().map(layout));
            let (a, b) = (a.signature(), b.signature());
            a.is_kernel == b.is_kernel && same(&a.params, &b.params) && same(&a.results, &b.results)
        }
        (Declaration::Variable(_, a), Declaration::Variable(_, b)) => {
            let fits_in = |small: &Variable, large: &Variable| {
                let is_tentative =
                    |it: &Variable| it.linkage == Some(Linkage::Common) && it.initializer.is_none();
                let may_grow = is_tentative(small)
                    && (is_tentative(large) || large.initializer.is_some())
                    && small.size() <= large.size();
                small.is_unsized_extern() || may_grow
            };
            let kind = |it: &Variable| {
                (
                    it.space,
                    it.count,
                    (it.ty.kind() == TypeKind::Opaque).then_some(it.ty),
                    is_managed(it),
                )
            };
            kind(a) == kind(b) && (a.size() == b.size() || fits_in(a, b) || fits_in(b, a))
        }
        _ => false,
    }
}

fn is_managed(variable: &Variable) -> bool {
    variable.attributes.contains(&Attribute::Managed)
}

pub(super) fn describe(item: &Item<'_>) -> String {
    match item.main {
        Declaration::Variable(_, it) => {
            let managed = if is_managed(it) { "managed " } else { "" };
            format!("a {managed}`{}` variable of {} bytes", it.space, it.size())
        }
        Declaration::Function(function) => {
            let list = |variables: &[Variable]| {
                let one = |it: &Variable| match it.dimensions.is_empty() {
                    true => format!("{} {}", it.space, it.ty),
                    false => format!("{} bytes aligned to {}", it.size(), it.alignment()),
                };
                variables.iter().map(one).collect::<Vec<_>>().join(", ")
            };
            let (params, results) = (list(function.params()), list(&function.signature().results));
            match function.is_kernel() {
                true => format!("a kernel that takes ({params})"),
                false => format!("a function that takes ({params}) and returns ({results})"),
            }
        }
    }
}
