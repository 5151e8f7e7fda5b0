//! The lints, and the check that runs them after the front end.
//!
//! A lint is one file, in the folder of its group, and one line in the table below. The file has a
//! [`Lint`] called `LINT`. `cargo fmt` does not see the modules that a macro declares, so run
//! `rustfmt` on a new file.

mod comments;
mod context;
mod findings;
mod function;
mod options;
mod run;
mod watch;

/// What the file of every lint needs.
mod prelude {
    pub(super) use super::watch::{NO_BLOCK, Reports, Scene, Watcher};
    pub(super) use super::{Check, Findings, FunctionContext, Lint, ModuleContext};
    pub(super) use crate::analysis::simulation::Event;
    pub(super) use crate::bind::Bound;
    pub(super) use crate::diagnostic::wording::{plural, quote};
    pub(super) use crate::isa::Operation;
    pub(super) use crate::syntax::{Function, Instruction};
    pub(super) use crate::{Code, Diagnostic, Severity, Span};
}

use context::ModuleContext;
use findings::Findings;
use function::FunctionContext;
pub use options::{CheckOptions, Checked, Incomplete};

use crate::bind::Bound;
use crate::syntax::Instruction;

// A lint whose level is `Deny` finds what `ptxas` refuses, and no level turns it off.
crate::diagnostic::with_errors! {
    codegen: Codegen {
        NarrowAddresses = "narrow-addresses", narrow_addresses, Deny;
        TooMuchMemory = "too-much-memory", too_much_memory, Deny;
        MixedCtaGroups = "mixed-cta-groups", mixed_cta_groups, Deny;
        MissingDefinition = "missing-definition", missing_definition, Deny;
        UnsupportedSignature = "unsupported-signature", unsupported_signature, Deny;
        CrashesPtxas = "crashes-ptxas", crashes_ptxas, Deny;
        TooFewRegisters = "too-few-registers", too_few_registers, Deny;
        InvalidPragma = "invalid-pragma", invalid_pragma, Deny;
        CallSequence = "call-sequence", call_sequence, Deny;
        FunctionOffset = "function-offset", function_offset, Deny;
        NeedsLinking = "needs-linking", needs_linking, Deny;
        WrongTarget = "wrong-target", wrong_target, Deny;
        NeedsCuda = "needs-cuda", needs_cuda, Deny;
        Ignored = "ignored", ignored, Warn;
        Deprecated = "deprecated", deprecated, Warn;
        SlowOnTarget = "slow-on-target", slow_on_target, Warn;
    }
    bug: Bug {
        UnsetRegister = "unset-register", unset_register, Warn;
        DivergentBarrier = "divergent-barrier", divergent_barrier, Warn;
        WarpMask = "warp-mask", warp_mask, Warn;
        OutOfBounds = "out-of-bounds", out_of_bounds, Warn;
        Misaligned = "misaligned", misaligned, Warn;
        WrongSpace = "wrong-space", wrong_space, Warn;
        AsyncCopyWait = "async-copy-wait", async_copy_wait, Warn;
        WgmmaOrder = "wgmma-order", wgmma_order, Warn;
        ProxyFence = "proxy-fence", proxy_fence, Warn;
        RegisterBudget = "register-budget", register_budget, Warn;
        MissingReturn = "missing-return", missing_return, Warn;
        SharedRace = "shared-race", shared_race, Warn;
    }
    suspicious: Suspicious {
        FloatBits = "float-bits", float_bits, Warn;
        ShortRow = "short-row", short_row, Warn;
    }
    performance: Performance {
        LocalMemory = "local-memory", local_memory, Allow;
        StridedAccess = "strided-access", strided_access, Allow;
        BankConflict = "bank-conflict", bank_conflict, Allow;
        GenericAccess = "generic-access", generic_access, Allow;
        DoublePrecision = "double-precision", double_precision, Allow;
    }
    meta: Meta {
        InvalidAllow = "invalid-allow", invalid_allow, Warn;
        UnusedAllow = "unused-allow", unused_allow, Warn;
        TooManyWarnings = "too-many-warnings", too_many_warnings, Warn;
    }
}

/// What the file of a lint defines.
struct Lint {
    /// Markdown: one sentence on what it finds, then why that matters and the usual cure.
    about: &'static str,
    /// A module that draws this lint and no other diagnostic. Without a `.version` of its own, the
    /// tests give it a 64-bit header for sm_90. Empty if no short module does.
    bad: &'static str,
    /// The same module, mended so that it draws nothing.
    good: &'static str,
    checks: &'static [Check],
}

/// When a lint looks, and at what.
enum Check {
    /// Once.
    Module(fn(&ModuleContext<'_>, &mut Findings<'_>)),
    /// At each body that the front end finds no fault with.
    Function(fn(&FunctionContext<'_, '_>, &mut Findings<'_>)),
    /// While a block of each valid body is run. It gives no watcher for a body that cannot have the fault.
    Watch(for<'a> fn(&FunctionContext<'_, 'a>) -> Option<Box<dyn watch::Watcher<'a> + 'a>>),
    /// At each instruction whose form and modifiers the first function accepts. That one is asked
    /// once for each mnemonic, and cannot see the operands. They may have errors.
    Instruction(
        fn(&Bound) -> bool,
        fn(&FunctionContext<'_, '_>, Instruction<'_>, &mut Findings<'_>),
    ),
}
