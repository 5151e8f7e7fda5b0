//! The codes of diagnostics, and the rules that they stand for.

use std::fmt;
use std::str::FromStr;

use ptxkit_isa::{UnknownName, unknown_name};

use super::{Group, Level, Severity};
use crate::Code;

/// What a [`Code`] stands for. A tool that is built on ptxkit can have rules of its own.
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
    name: &'static str,
    group: Option<Group>,
    level: Level,
    about: &'static str,
    examples: Option<Examples>,
}

/// Code that a lint reports, and the same code mended.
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

/// Defines `Code`, a module for each lint, and the list of the lints.
macro_rules! define_codes {
    (
        errors { $($(#[doc = $doc:literal])+ $error:ident = $error_name:literal;)* }
        $($folder:ident: $group:ident { $($lint:ident = $name:literal, $file:ident, $level:ident;)* })*
    ) => {
        $(mod $folder { $(pub(super) mod $file;)* })*

        /// The kind of a diagnostic. A code keeps its name and meaning in every release.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[doc = $doc])+ $error,)*
            $($(
                #[doc = concat!("The lint `", $name, "`, which [`Code::explanation`] describes.")]
                $lint,
            )*)*
            /// A rule of another crate.
            Custom(&'static crate::Rule),
        }

        const LINTS: &[(Code, &Lint)] = &[$($((Code::$lint, &$folder::$file::LINT),)*)*];

        impl Code {
            /// Every code of this crate.
            pub fn all() -> impl Iterator<Item = Code> + Clone {
                [$(Self::$error,)* $($(Self::$lint,)*)*].into_iter()
            }

            pub(crate) fn rule(self) -> &'static crate::Rule {
                use crate::{Group, Level, Rule};
                match self {
                    $(Self::$error => &const { Rule::error($error_name, concat!($($doc, "\n"),+)) },)*
                    $($(Self::$lint => &const {
                        let Lint { about, bad, good, .. } = $folder::$file::LINT;
                        Rule::lint($name, Group::$group, Level::$level, about).examples("ptx", bad, good)
                    },)*)*
                    Self::Custom(rule) => rule,
                }
            }
        }
    };
}

pub(crate) use define_codes;

impl Code {
    /// Its name, such as `unknown-modifier`.
    pub fn as_str(self) -> &'static str {
        self.rule().name
    }

    /// Whether it is usually an error or a warning. [`Diagnostic::severity`](crate::Diagnostic::severity)
    /// says what one finding is.
    pub fn severity(self) -> Severity {
        if self.default_level() == Level::Deny { Severity::Error } else { Severity::Warning }
    }

    /// Its group, if it is a lint; `None` for an error of the front end.
    pub fn group(self) -> Option<Group> {
        self.rule().group
    }

    /// Its level unless the user sets another.
    pub fn default_level(self) -> Level {
        self.rule().level
    }

    /// What it means, in one sentence.
    pub fn summary(self) -> String {
        self.about().split("\n\n").next().unwrap_or_default().replace('\n', " ")
    }

    /// What it means, in Markdown, with its examples.
    pub fn explanation(self) -> String {
        let examples = self.examples().map(|Examples { language, bad, good }| {
            format!(
                "\n\n```{language}\n{bad}\n```\n\nThe same, mended:\n\n```{language}\n{good}\n```"
            )
        });
        self.about() + &examples.unwrap_or_default()
    }

    /// The examples of a lint.
    pub fn examples(self) -> Option<Examples> {
        self.rule().examples
    }

    /// The lines of a doc comment start with a blank, which is no part of the text.
    fn about(self) -> String {
        let about = self.rule().about;
        let indent = if about.starts_with(' ') { " " } else { "" };
        let lines = about.trim().lines().map(|line| line.strip_prefix(indent).unwrap_or(line));
        lines.collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Code {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let known = Self::all().find(|code| code.as_str() == text);
        known.ok_or_else(|| unknown_name(text, "a diagnostic code such as `unknown-modifier`"))
    }
}
