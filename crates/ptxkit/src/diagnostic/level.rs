//! Which lints are reported, and which of them fail a check.

use std::fmt;
use std::str::FromStr;

use super::wording::{closest, quote};
use super::{Code, Diagnostic, Standing};

/// What becomes of the findings of a lint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// They are not reported.
    Allow,
    /// They are warnings.
    Warn,
    /// They are errors.
    Deny,
}

/// Lints that make the same promise about false alarms.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// What `ptxas` refuses, or warns of, once it generates code.
    Codegen,
    /// Code that assembles, and is certain to go wrong on some launch.
    Bug,
    /// Inline assembly that compiles, but does not tell the compiler the truth.
    Asm,
    /// Text that is valid, but does not mean what it seems to.
    Suspicious,
    /// Code that breaks the letter of the manual, as NVIDIA's libraries and compilers do too.
    Pedantic,
    /// Code that is right, and could be faster.
    Performance,
    /// Remarks on the check itself, such as an `allow` comment that silences nothing.
    Meta,
}

impl Group {
    /// Every group.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [
            Self::Codegen,
            Self::Bug,
            Self::Asm,
            Self::Suspicious,
            Self::Pedantic,
            Self::Performance,
            Self::Meta,
        ]
        .into_iter()
    }

    /// Its name, such as `bug`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Codegen => "codegen",
            Self::Bug => "bug",
            Self::Asm => "asm",
            Self::Suspicious => "suspicious",
            Self::Pedantic => "pedantic",
            Self::Performance => "performance",
            Self::Meta => "meta",
        }
    }

    /// Whether its lints are about what the code does when it runs, and not about how it is written.
    pub fn is_about_behaviour(self) -> bool {
        !matches!(self, Self::Codegen | Self::Asm | Self::Suspicious | Self::Meta)
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The lints that a level is set for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Selector {
    /// Every lint: `all`.
    All,
    /// The lints of a group.
    Group(Group),
    /// One lint.
    Code(Code),
}

/// A name that selects no lint. It displays the cause, and the nearest name if there is one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SelectorError {
    message: String,
    pub(crate) nearest: Option<&'static str>,
}

impl Selector {
    /// Reads the name of a lint or a group, or `all`. `custom` are the codes of other crates.
    ///
    /// # Errors
    ///
    /// The name is unknown, or is that of an error, which nothing silences.
    pub fn parse(name: &str, custom: &[Code]) -> Result<Self, SelectorError> {
        let codes = Code::all().chain(custom.iter().copied()).map(Self::Code);
        let known = codes.chain(Group::all().map(Self::Group)).chain([Self::All]);
        match known.clone().find(|selector| selector.as_str() == name) {
            Some(Self::Code(code)) if code.group().is_none() => Err(SelectorError {
                message: format!("`{code}` is an error, and errors cannot be silenced"),
                nearest: None,
            }),
            Some(selector) => Ok(selector),
            None => Err(SelectorError {
                message: format!("no lint or group is called {}", quote(name)),
                nearest: closest(name, known.map(Self::as_str)),
            }),
        }
    }

    /// Its name.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Group(group) => group.as_str(),
            Self::Code(code) => code.as_str(),
        }
    }

    /// Whether `code` is among its lints.
    pub fn selects(self, code: Code) -> bool {
        match self {
            Self::All => code.group().is_some(),
            Self::Group(group) => code.group() == Some(group),
            Self::Code(own) => own == code,
        }
    }

    fn specificity(self) -> u8 {
        match self {
            Self::All => 0,
            Self::Group(_) => 1,
            Self::Code(_) => 2,
        }
    }
}

impl From<Code> for Selector {
    fn from(code: Code) -> Self {
        Self::Code(code)
    }
}

impl From<Group> for Selector {
    fn from(group: Group) -> Self {
        Self::Group(group)
    }
}

impl FromStr for Selector {
    type Err = SelectorError;

    fn from_str(name: &str) -> Result<Self, SelectorError> {
        Self::parse(name, &[])
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl SelectorError {
    pub(crate) fn cause(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for SelectorError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.nearest.map_or(Ok(()), |nearest| write!(f, "; did you mean `{nearest}`?"))
    }
}

impl std::error::Error for SelectorError {}

/// The levels that the user has set. A lint's own level outranks its group's, and that outranks
/// the level of `all`. Of two settings for the same lints, the later holds.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Levels(Vec<(Selector, Level)>);

impl Levels {
    /// Sets the level of some lints. What `ptxas` refuses stays an error whatever the level.
    pub fn set(&mut self, selector: impl Into<Selector>, level: Level) {
        self.0.push((selector.into(), level));
    }

    /// Adds the settings of `later` after its own.
    pub fn extend(&mut self, later: &Self) {
        self.0.extend(&later.0);
    }

    /// The level of the warnings that have this code.
    pub fn of(&self, code: Code) -> Level {
        let settings = self.0.iter().filter(|(selector, _)| selector.selects(code));
        let setting = settings.max_by_key(|(selector, _)| selector.specificity());
        setting.map_or(code.default_level().min(Level::Warn), |&(_, level)| level)
    }

    /// The diagnostic at its level; `None` if it is allowed.
    pub fn apply(&self, mut diagnostic: Diagnostic) -> Option<Diagnostic> {
        if diagnostic.can_be_allowed() {
            diagnostic.standing = match self.of(diagnostic.code) {
                Level::Allow => return None,
                Level::Warn => Standing::Warning,
                Level::Deny => Standing::Denied,
            };
        }
        Some(diagnostic)
    }
}
