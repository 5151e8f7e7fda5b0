//! The language around the instructions, from `isa/directives.isa`.

use crate::table::Gate;
use crate::{CONSTRUCTS, Construct, KEYWORDS};

/// A directive or another keyword, or a [`Construct`], with the versions and targets that have it.
#[derive(Debug)]
pub struct Keyword {
    /// As it is written, with any dot; for a construct, what messages call it.
    pub text: &'static str,
    pub kind: KeywordKind,
    pub summary: &'static str,
    /// All must hold.
    pub gates: &'static [Gate],
    /// It is no longer legal where this holds.
    pub until: Option<Gate>,
    /// What to write instead once it is gone; empty if the spec does not say.
    pub help: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeywordKind {
    Directive,
    Space,
    Linkage,
    Attribute,
    /// A type in a declaration.
    Type,
    TargetOption,
    /// A pragma that can stand anywhere.
    Pragma,
    /// A pragma that must stand in a body.
    BodyPragma,
    /// A pragma that must stand in the body of a kernel.
    KernelPragma,
    Construct,
    /// No part of PTX, but a word that people use for some instructions. Its `help` lists them.
    Topic,
}

impl Keyword {
    /// The keyword spelt `text`: `.maxnreg`, `.weak`, `.b128`, `debug`, `nounroll`. Most types have no entry.
    pub fn find(text: &str) -> Option<&'static Self> {
        let index = KEYWORDS.binary_search_by(|keyword| keyword.text.bytes().cmp(text.bytes()));
        index.ok().map(|index| &KEYWORDS[index])
    }

    /// The options of `.target`.
    pub fn target_options() -> impl Iterator<Item = &'static Self> + Clone {
        KEYWORDS.iter().filter(|keyword| keyword.kind == KeywordKind::TargetOption)
    }

    /// The pragmas that `ptxas` knows.
    pub fn pragmas() -> impl Iterator<Item = &'static Self> + Clone {
        use KeywordKind::{BodyPragma, KernelPragma, Pragma};
        KEYWORDS.iter().filter(|keyword| matches!(keyword.kind, Pragma | BodyPragma | KernelPragma))
    }

    /// The pragma that `string` starts with.
    pub fn pragma(string: &str) -> Option<&'static Self> {
        Self::pragmas().find(|pragma| string.starts_with(pragma.text))
    }

    /// What messages call it.
    pub fn subject(&self) -> String {
        use KeywordKind::{BodyPragma, Construct, KernelPragma, Pragma};
        match self.kind {
            Construct => self.text.to_owned(),
            Pragma | BodyPragma | KernelPragma => format!("the pragma `{}`", self.text),
            _ => format!("`{}`", self.text),
        }
    }
}

impl Construct {
    pub fn keyword(self) -> &'static Keyword {
        &CONSTRUCTS[self as usize]
    }
}
