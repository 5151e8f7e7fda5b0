//! The versions and targets that a statement is tried on.

use std::sync::LazyLock;

use ptxkit::{Target, Version};

/// What a statement is judged for. With no target, it is wrong only if no target takes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Platform {
    pub version: Version,
    pub target: Option<Target>,
}

/// The targets that no other can stand in for. Those that take the most come first.
pub(crate) static TARGETS: LazyLock<Vec<Target>> = LazyLock::new(|| {
    let (mut specific, plain): (Vec<_>, Vec<_>) =
        Target::all().filter(|it| it.suffix() != Some('f')).partition(|it| it.suffix().is_some());
    specific.sort_by_key(|target| (target.number() != 100, target.number() != 90));
    // The last that has the forms which independent threads did away with.
    specific.extend(
        plain.into_iter().filter(|target| target.number() < 70).max_by_key(|it| it.number()),
    );
    specific
});
