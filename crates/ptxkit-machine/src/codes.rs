//! The diagnostic codes that only a run can give.

use ptxkit::{Code, Group, Level, Rule};

pub const USE_AFTER_FREE: Code = Code::Custom(&Rule::lint(
    "use-after-free",
    Group::Bug,
    Level::Deny,
    "A thread accessed memory that was freed, which ends the launch.

Free an allocation only after the last launch that uses it, and update the pointers to it that \
device memory holds.",
));

pub const TRAP: Code = Code::Custom(&Rule::lint(
    "trap",
    Group::Bug,
    Level::Deny,
    "A thread executed `trap` or `brkpt`, which ends the launch.

Compilers emit `trap` for `__trap()`, for a panic, and where they took code to be unreachable.",
));

pub const FAILED_ASSERTION: Code = Code::Custom(&Rule::lint(
    "failed-assertion",
    Group::Bug,
    Level::Deny,
    "An `assert` in device code failed, which ends the launch.",
));

pub const STACK_OVERFLOW: Code = Code::Custom(&Rule::lint(
    "stack-overflow",
    Group::Bug,
    Level::Deny,
    "A thread's calls or `alloca`s need more memory than a thread can have.

The usual cause is recursion that does not end.",
));

pub const UNSUPPORTED: Code = Code::Custom(&Rule::lint(
    "unsupported",
    Group::Meta,
    Level::Deny,
    "A thread reached something that ptxkit cannot run, so the launch was ended.

It says nothing about whether the kernel is right. Code that no thread reaches is no obstacle.",
));

pub const BUDGET_EXHAUSTED: Code = Code::Custom(&Rule::lint(
    "budget-exhausted",
    Group::Meta,
    Level::Deny,
    "The launch used up its budget of steps without finishing a block, so it was ended.

Either a loop does not end, or the blocks are very long. A step is about one instruction of one \
warp, and `--budget` sets how many may pass between the ends of two blocks.",
));

pub const INTERRUPTED: Code = Code::Custom(&Rule::lint(
    "interrupted",
    Group::Meta,
    Level::Deny,
    "The launch was stopped from outside, as by Ctrl-C, before it was complete.",
));

pub const INVALID_LAUNCH: Code = Code::Custom(&Rule::error(
    "invalid-launch",
    "The kernel cannot be launched this way.

The grid, the block or the shared memory is more than the GPU or the kernel's directives allow, or \
the arguments do not fit the parameters.",
));

/// The codes that the machine adds to those of [`ptxkit::Code`].
///
/// What the lints can find too, such as a bad access or a deadlock, has the code of its lint.
pub fn codes() -> impl Iterator<Item = Code> + Clone {
    [
        BUDGET_EXHAUSTED,
        FAILED_ASSERTION,
        INTERRUPTED,
        INVALID_LAUNCH,
        STACK_OVERFLOW,
        TRAP,
        UNSUPPORTED,
        USE_AFTER_FREE,
    ]
    .into_iter()
}
