//! Why a request to the machine did not succeed.

use std::fmt;
use std::sync::Arc;

use ptxkit::{Code, Diagnostic, Module, Severity, Span};

use crate::{Finding, codes};

/// What went wrong, broadly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FailureKind {
    /// The module has errors, or does not fit the GPU.
    InvalidModule,
    /// There is no such kernel, or its program was unloaded.
    NotFound,
    /// The grid, the block, the shared memory or the arguments do not fit the kernel or the GPU.
    InvalidLaunch,
    /// The host named memory that is not allocated.
    InvalidAddress,
    /// The device, or the host, has no room for an allocation.
    OutOfMemory,
    /// A thread accessed memory that it was not given, or wrote what it may only read.
    OutOfBounds,
    /// A thread accessed memory that was freed.
    UseAfterFree,
    /// A thread's address was no multiple of the size of its access.
    Misaligned,
    /// A thread's address was in a state space that the instruction cannot reach.
    WrongSpace,
    /// An instruction was given a value for which it has no meaning.
    IllegalOperation,
    /// A thread's calls needed too much memory.
    StackOverflow,
    /// A thread executed `trap` or `brkpt`.
    Trap,
    /// An `assert` failed.
    Assertion,
    /// Threads wait for something that can never happen.
    Deadlock,
    /// All was done, but the checks have [findings](Failure::findings).
    Findings,
    /// The machine cannot do what was asked.
    Unsupported,
    /// The launch used up its budget.
    Exhausted,
    /// The [`Monitor`](crate::Monitor) stopped the launch.
    Interrupted,
}

impl FailureKind {
    /// Its name, such as `out-of-bounds`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidModule => "invalid-module",
            Self::NotFound => "not-found",
            Self::InvalidLaunch => "invalid-launch",
            Self::InvalidAddress => "invalid-address",
            Self::OutOfMemory => "out-of-memory",
            Self::OutOfBounds => "out-of-bounds",
            Self::UseAfterFree => "use-after-free",
            Self::Findings => "findings",
            Self::Misaligned => "misaligned",
            Self::WrongSpace => "wrong-space",
            Self::IllegalOperation => "illegal-operation",
            Self::StackOverflow => "stack-overflow",
            Self::Trap => "trap",
            Self::Assertion => "assertion",
            Self::Deadlock => "deadlock",
            Self::Unsupported => "unsupported",
            Self::Exhausted => "exhausted",
            Self::Interrupted => "interrupted",
        }
    }

    pub(crate) fn code(self) -> Code {
        match self {
            Self::InvalidModule
            | Self::NotFound
            | Self::Findings
            | Self::InvalidLaunch
            | Self::InvalidAddress
            | Self::OutOfMemory => codes::INVALID_LAUNCH,
            Self::OutOfBounds => Code::OutOfBounds,
            Self::UseAfterFree => codes::USE_AFTER_FREE,
            Self::Misaligned => Code::Misaligned,
            Self::WrongSpace => Code::WrongSpace,
            Self::IllegalOperation => Code::IllegalOperation,
            Self::StackOverflow => codes::STACK_OVERFLOW,
            Self::Trap => codes::TRAP,
            Self::Assertion => codes::FAILED_ASSERTION,
            Self::Deadlock => Code::Deadlock,
            Self::Unsupported => codes::UNSUPPORTED,
            Self::Exhausted => codes::BUDGET_EXHAUSTED,
            Self::Interrupted => codes::INTERRUPTED,
        }
    }

    pub(crate) fn diagnostic(self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.diagnostic_as(None, span, message.into())
    }

    /// The same, with a code that says more, if there is one.
    pub(crate) fn diagnostic_as(
        self,
        code: Option<Code>,
        span: Span,
        message: String,
    ) -> Diagnostic {
        Diagnostic::new(code.unwrap_or(self.code()), span, message).with_severity(Severity::Error)
    }
}

/// Why a request to the machine did not succeed.
///
/// After a launch fails, memory holds what its threads wrote until then.
#[derive(Clone)]
pub struct Failure(Box<Details>);

#[derive(Clone)]
struct Details {
    kind: FailureKind,
    message: String,
    diagnostics: Vec<Diagnostic>,
    module: Option<Arc<Module>>,
    findings: Vec<Finding>,
}

impl Failure {
    pub(crate) fn new(kind: FailureKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind,
            message,
            diagnostics: Vec::new(),
            module: None,
            findings: Vec::new(),
        }))
    }

    /// There is at least one diagnostic.
    pub(crate) fn in_module(
        kind: FailureKind,
        module: &Arc<Module>,
        diagnostics: Vec<Diagnostic>,
    ) -> Self {
        let message = diagnostics[0].message.clone();
        Self(Box::new(Details {
            kind,
            message,
            diagnostics,
            module: Some(Arc::clone(module)),
            findings: Vec::new(),
        }))
    }

    pub(crate) fn at(
        kind: FailureKind,
        module: &Arc<Module>,
        span: Span,
        message: impl Into<String>,
    ) -> Self {
        Self::in_module(kind, module, vec![kind.diagnostic(span, message)])
    }

    /// An outcome with what the checks found on the way to it.
    pub(crate) fn with_findings<T>(
        outcome: Result<T, Self>,
        findings: Vec<Finding>,
    ) -> Result<T, Self> {
        let Some(first) = findings.first() else { return outcome };
        let mut failure = outcome
            .err()
            .unwrap_or_else(|| Self::new(FailureKind::Findings, &first.diagnostic.message));
        failure.0.findings = findings;
        Err(failure)
    }

    /// What the checks found, whether or not something else then ended the launch. [`Findings`](crate::Findings) makes one of those that are the same bug.
    pub fn findings(&self) -> &[Finding] {
        &self.0.findings
    }

    /// What went wrong, broadly.
    pub fn kind(&self) -> FailureKind {
        self.0.kind
    }

    /// What went wrong, in one line: the message of the first diagnostic, if there is one.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The places in the [module](Self::module) that are at fault. There are none if no module is concerned, or if there are only findings.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0.diagnostics
    }

    /// The module that the diagnostics point into.
    pub fn module(&self) -> Option<&Module> {
        self.0.module.as_deref()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = self.findings().first().map(|it| (&*it.module, &it.diagnostic));
        if let Some((module, first)) = self.module().zip(self.diagnostics().first()).or(found) {
            write!(f, "line {}: ", module.source().location(first.span.start()).line)?;
        }
        f.write_str(self.message())
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl std::error::Error for Failure {}
