//! What a check is asked, and what it answers.

use ptxkit_isa::{CudaRelease, Target, Version};

use crate::syntax::Function;
use crate::{Code, Diagnostic, Levels, Span};

/// How to check a module. The default is what `ptxkit check` does with no flags.
///
/// ```
/// use ptxkit::{CheckOptions, Code, Level};
///
/// let module = ptxkit::parse(".version 8.0 .target sm_80 .global .f64 one = 0f3F800000;")?;
/// let mut options = CheckOptions::default();
/// options.levels.set(Code::FloatBits, Level::Deny);
/// assert!(module.check_without_running(&options).diagnostics[0].is_error());
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckOptions {
    /// The GPUs to compile the module for, as it stands: what `-arch` is to `ptxas`. By default it
    /// is the module's own target, or sm_75 if that is older.
    pub architectures: Vec<Target>,
    /// Whether nothing else will be linked in, so that an `.extern` must have a definition.
    pub standalone: bool,
    /// The release whose toolkit and driver must take the module.
    pub cuda: Option<CudaRelease>,
    /// The shape of a thread block, for the kernels that have no `.reqntid`. Without it, the bug lints infer one.
    pub block: Option<[u32; 3]>,
    /// Which lints are reported, and which of them are errors.
    pub levels: Levels,
    /// Checks the module as if its `.version` were this.
    pub version: Option<Version>,
    /// Checks the module as if its `.target` were this.
    pub target: Option<Target>,
    /// Leaves `allow` comments to the caller, who has them in another language.
    pub ignores_comments: bool,
}

/// The outcome of a check with [`CheckOptions`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The errors and warnings, in source order.
    pub diagnostics: Vec<Diagnostic>,
    /// Where a lint gave up, so that its silence proves nothing.
    pub incomplete: Vec<Incomplete>,
}

/// A function that a lint could not analyse in full.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Incomplete {
    /// The lint.
    pub code: Code,
    /// The name of the function.
    pub function: String,
    /// Where that name stands.
    pub span: Span,
    /// Why, and what would help if anything does. The wording may change.
    pub reason: String,
}

impl Incomplete {
    pub(super) fn new(code: Code, function: Function<'_>, reason: &str) -> Self {
        let (name, reason) = (&function.signature().name, reason.into());
        Self { code, function: name.as_str().into(), span: name.span(), reason }
    }
}
