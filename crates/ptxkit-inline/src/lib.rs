//! Finds and checks inline PTX in CUDA C++, Python and Rust, from the source text alone.
//!
//! ```
//! use ptxkit_inline::{Checker, Language};
//!
//! let source = r#"asm("add.s64 %0, %1, 1;" : "=l"(sum) : "r"(n));"#.into();
//! let checked = Checker::new().check(&source, Language::Cuda, &Default::default());
//! assert_eq!(checked.diagnostics[0].message, "`%1` is 32 bits wide, but this operand needs 64");
//! ```

#![warn(missing_docs, missing_debug_implementations)]

mod check;
mod codes;
mod comments;
mod constraint;
mod foreign;
mod guess;
mod host;
mod inspect;
mod kernel;
pub mod limits;
mod lint;
mod neighbours;
mod pass;
mod pasted;
mod platform;
mod split;
mod statement;
mod template;
mod text;
mod verdict;

pub use check::Checker;
pub use codes::CODES;
pub use comments::allow_comments;
pub use host::{Header, Included, Language, included_names};
pub use inspect::{Embedded, Requirements, requirements};
pub use pass::Checked;
