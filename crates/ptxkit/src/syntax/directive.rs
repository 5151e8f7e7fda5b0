//! Directives other than declarations of variables and functions.

use std::borrow::Cow;

use std::hash::{Hash, Hasher};

use ptxkit_isa::Version;

use super::{Data, Signature};
use crate::Span;
use crate::source::IgnoredSpan;

/// A name in a directive, with its place.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ident {
    text: smol_str::SmolStr,
    pub(crate) at: IgnoredSpan,
}

impl Ident {
    pub(crate) fn new(text: &str, span: Span) -> Self {
        Self { text: text.into(), at: IgnoredSpan(span) }
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Where it stands.
    pub fn span(&self) -> Span {
        self.at.0
    }
}

/// A name with an empty span, to assign to a [`Variable`](super::Variable) for instance.
impl From<&str> for Ident {
    fn from(name: &str) -> Self {
        Self::new(name, Span::default())
    }
}

impl Hash for Ident {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl PartialEq<str> for Ident {
    fn eq(&self, name: &str) -> bool {
        self.as_str() == name
    }
}

impl PartialEq<&str> for Ident {
    fn eq(&self, name: &&str) -> bool {
        self.as_str() == *name
    }
}

/// A directive. Its span is that of its [`Statement`](super::Statement).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Directive {
    /// `.version`.
    Version(Version),
    /// `.target`: an architecture, options such as `debug`, or both.
    Target(Vec<Ident>),
    /// `.address_size`.
    AddressSize(u64),
    /// `.file`.
    File(Box<File>),
    /// `.loc`.
    Loc(Loc),
    /// `.section`.
    Section(Box<Section>),
    /// `.pragma`, with its strings.
    Pragma(Vec<String>),
    /// `.alias`.
    Alias(Box<Alias>),
    /// `label: .branchtargets`.
    BranchTargets(Box<TargetList<BranchTarget>>),
    /// `label: .calltargets`.
    CallTargets(Box<TargetList<Ident>>),
    /// `label: .callprototype`. The label is the signature's name.
    CallPrototype(Box<Signature>),
    /// An `@@DWARF` line of PTX 1.x, whole.
    Dwarf(String),
}

/// A source file that `.loc` refers to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// Its number.
    pub index: u32,
    /// Its name, as written between the quotes.
    pub name: String,
    /// When it was last changed.
    pub timestamp: Option<u64>,
    /// Its size in bytes.
    pub size: Option<u64>,
}

impl File {
    /// Its name, with the octal escapes undone in which compilers write characters beyond ASCII.
    pub fn path(&self) -> Cow<'_, str> {
        let (mut bytes, mut rest) = (Vec::new(), self.name.as_bytes());
        while !rest.is_empty() {
            let (own, len) = match *rest {
                [b'\\', b'\\', ..] => (&rest[..2], 2),
                [b'\\', a @ b'2'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', ..] => {
                    (&[(a & 7) << 6 | (b & 7) << 3 | c & 7][..], 4)
                }
                _ => (&rest[..1], 1),
            };
            bytes.extend(own);
            rest = &rest[len..];
        }
        String::from_utf8(bytes).map_or(Cow::Borrowed(&self.name), Cow::Owned)
    }
}

/// The position in a source file of the instructions that follow.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loc {
    /// The number of a [`File`].
    pub file: u32,
    /// The line, or 0 for none.
    pub line: u32,
    /// The column, or 0 for none.
    pub column: u32,
    /// The call that this code was inlined at.
    pub inlined_at: Option<Box<InlinedAt>>,
    /// Whether it is a `.loc_intermediate`: a position in an intermediate form, such as a compiler's IR.
    pub is_intermediate: bool,
}

/// The position of a call that was inlined.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct InlinedAt {
    /// The label or section that holds the name of the inlined function.
    pub function_name: Ident,
    /// The offset of that name from the label.
    pub name_offset: Option<u64>,
    /// The number of a [`File`].
    pub file: u32,
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

/// A section of debug information.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// Its name, with the dot.
    pub name: Ident,
    /// Its labels and values.
    pub data: Data,
    /// The first number that is written with a `-`, which old versions refuse; an empty span if none is.
    pub(crate) first_negative: IgnoredSpan,
}

/// Another name for a function.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alias {
    /// The new name.
    pub name: Ident,
    /// The function that it stands for.
    pub target: Ident,
}

/// The places that an indirect branch or call may go to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TargetList<T> {
    /// The label that names the list.
    pub label: Ident,
    /// Its members.
    pub targets: Vec<T>,
}

/// A member of `.branchtargets`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BranchTarget {
    /// The label, or the common start of several.
    pub label: Ident,
    /// For `label<N>`, which stands for `label0` and on.
    pub count: Option<u32>,
}

impl Directive {
    /// The word that makes it, such as `.loc`.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Version(_) => ".version",
            Self::Target(_) => ".target",
            Self::AddressSize(_) => ".address_size",
            Self::File(_) => ".file",
            Self::Loc(loc) if loc.is_intermediate => ".loc_intermediate",
            Self::Loc(_) => ".loc",
            Self::Section(_) => ".section",
            Self::Pragma(_) => ".pragma",
            Self::Alias(_) => ".alias",
            Self::BranchTargets(_) => ".branchtargets",
            Self::CallTargets(_) => ".calltargets",
            Self::CallPrototype(_) => ".callprototype",
            Self::Dwarf(_) => "@@DWARF",
        }
    }
}
