//! The codes of diagnostics, and all that they answer. The logic that finds each is in a later layer.

mod bug;
mod codegen;
mod meta;
mod pedantic;
mod performance;
mod suspicious;
mod table;

use std::fmt;
use std::str::FromStr;

use ptxkit_isa::{UnknownName, unknown_name};

use super::{Examples, Group, Level, Severity};
pub use table::Code;

/// What `ptxkit explain` shows for a code that has a group.
struct Text {
    /// Markdown: one sentence on what it finds, then why that matters and the usual fix.
    about: &'static str,
    /// A module that draws this code and no other diagnostic. Without a `.version` of its own, the
    /// tests give it a 64-bit header for sm_90. Empty if no short module does.
    bad: &'static str,
    /// The same module, fixed so that it draws nothing.
    good: &'static str,
}

/// Defines `Code` from its table.
macro_rules! define_codes {
    (
        errors { $($(#[doc = $doc:literal])+ $error:ident = $error_name:literal;)* }
        $($file:ident: $group:ident { $($lint:ident = $name:literal, $level:ident, $text:ident;)* })*
    ) => {
        use crate::diagnostic::{Group, Level, Rule};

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
            Custom(&'static Rule),
        }

        impl Code {
            /// Every code of this crate.
            pub fn all() -> impl Iterator<Item = Code> + Clone {
                [$(Self::$error,)* $($(Self::$lint,)*)*].into_iter()
            }

            pub(super) fn rule(self) -> &'static Rule {
                match self {
                    $(Self::$error => &const { Rule::error($error_name, concat!($($doc, "\n"),+)) },)*
                    $($(Self::$lint => &const {
                        let super::Text { about, bad, good } = super::$file::$text;
                        Rule::lint($name, Group::$group, Level::$level, about).examples("ptx", bad, good)
                    },)*)*
                    Self::Custom(rule) => rule,
                }
            }
        }
    };
}

use define_codes;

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
                "\n\n```{language}\n{bad}\n```\n\nThe same, fixed:\n\n```{language}\n{good}\n```"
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
