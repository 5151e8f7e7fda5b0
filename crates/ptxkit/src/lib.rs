//! Parse, check, format, edit and analyse PTX, NVIDIA's GPU assembly language.
//!
//! ```
//! use ptxkit::inst::Inst;
//! use ptxkit::modifier::Scope;
//!
//! let module = ptxkit::parse(
//!     ".version 8.0
//!      .target sm_90
//!      .entry count() {
//!          .reg .b32 %r<2>;
//!          .reg .b64 %rd<2>;
//!          atom.sys.global.add.u32 %r1, [%rd1], 1;
//!      }",
//! )?;
//! assert!(module.check().is_empty());
//!
//! for instruction in module.kernels().flat_map(|kernel| kernel.instructions()) {
//!     if let Inst::Atom(atom) = instruction.decode() {
//!         assert_eq!(atom.scope, Some(Scope::Sys));
//!         assert_eq!(atom.a.to_string(), "[%rd1]");
//!         assert_eq!(instruction.location().line, 6);
//!     }
//! }
//! # Ok::<(), ptxkit::ParseError>(())
//! ```
//!
//! No function panics, whatever the text, and whichever module its arguments come from.
//!
//! The feature `serde` implements `Serialize` for the tree and the typed structs, in the JSON format of
//! `ptxkit parse`.

#![warn(missing_docs, missing_debug_implementations, unnameable_types)]
#![warn(clippy::exhaustive_enums, clippy::exhaustive_structs, clippy::missing_errors_doc)]

pub mod analysis;
mod bind;
pub mod build;
mod check;
mod diagnostic;
pub mod edit;
#[cfg(feature = "explain")]
mod explain;
mod format;
pub mod inst;
pub mod isa;
mod jobs;
mod lex;
pub mod limits;
mod lint;
mod parse;
mod print;
pub mod resolve;

#[cfg(feature = "serde")]
mod serialize;

mod source;
pub mod syntax;
pub mod transform;

/// The enums of modifiers, shared by all instructions.
///
/// ```
/// use ptxkit::modifier::Space;
///
/// let space: Space = "shared::cta".parse()?;
/// assert_eq!((space.to_string().as_str(), space.base()), (".shared::cta", Space::Shared));
/// # Ok::<(), ptxkit::UnknownName>(())
/// ```
pub mod modifier {
    pub use ptxkit_isa::modifiers::*;
}

#[doc(hidden)]
pub use check::{Body, BodyPass};
pub use check::{CheckOptions, Checked, Incomplete, UnknownVersion};
#[doc(hidden)]
pub use diagnostic::SourceLine;
pub use diagnostic::{
    AllowComments, Code, Diagnostic, Examples, Fixed, Group, Label, Level, Levels, Rule, Selector,
    SelectorError, Severity, Suggestion, fix, limit_diagnostics,
};
#[cfg(feature = "explain")]
pub use explain::{ExplainError, Explanation, explain};
pub use format::format;
pub use lex::token;
pub use parse::{ParseError, Parser, parse, parse_fragment};
pub use ptxkit_isa::{CudaRelease, Target, TargetLimits, UnknownName, Version};
pub use source::{Location, Source, Span};
pub use syntax::Module;
