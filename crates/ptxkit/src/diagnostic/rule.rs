//! What a code stands for: its name, its level and its explanation.

use std::fmt;

use super::{Group, Level};

/// What a [`Code`](super::Code) stands for. A tool that is built on ptxkit can have rules of its own.
///
/// ```
/// use ptxkit::{Code, Diagnostic, Group, Level, Rule};
///
/// const NO_TRAP: Code =
///     Code::Custom(&Rule::lint("no-trap", Group::Suspicious, Level::Warn, "A kernel traps."));
///
/// let module = ptxkit::parse(".entry k() { trap; }")?;
/// let trap = module.instructions().next().unwrap();
/// let warning = Diagnostic::new(NO_TRAP, trap.span(), "this stops the whole grid");
/// assert!(warning.render("k.ptx", module.source()).starts_with("warning[no-trap]"));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    pub(super) name: &'static str,
    pub(super) group: Option<Group>,
    pub(super) level: Level,
    pub(super) about: &'static str,
    pub(super) examples: Option<Examples>,
}

/// Code that a lint reports, and the same code fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Examples {
    /// Their language, as a Markdown code block names it.
    pub language: &'static str,
    /// The code with the fault.
    pub bad: &'static str,
    /// The code without it.
    pub good: &'static str,
}

impl Rule {
    /// An error, which nothing silences. `about` is Markdown, and its first paragraph is a summary.
    pub const fn error(name: &'static str, about: &'static str) -> Self {
        Self { name, group: None, level: Level::Deny, about, examples: None }
    }

    /// A lint, with the level that it has unless the user sets another.
    pub const fn lint(name: &'static str, group: Group, level: Level, about: &'static str) -> Self {
        Self { name, group: Some(group), level, about, examples: None }
    }

    /// Adds a bad and a good example, in a `language` such as `ptx` or `cuda`.
    #[must_use]
    pub const fn examples(
        self,
        language: &'static str,
        bad: &'static str,
        good: &'static str,
    ) -> Self {
        let examples = Examples { language, bad: bad.trim_ascii(), good: good.trim_ascii() };
        Self { examples: if bad.is_empty() { None } else { Some(examples) }, ..self }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
