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
mod split;
mod statement;
mod template;
mod text;
mod verdict;

pub use check::{Checked, Checker};
pub use host::{Header, Included, Language, included_names};
pub use inspect::{Embedded, Requirements, requirements};

/// The codes that only inline PTX can draw.
pub const CODES: &[ptxkit::Code] = &[
    template::OPERAND,
    template::ESCAPE,
    constraint::CODE,
    lint::unset_output::CODE,
    lint::written_input::CODE,
    lint::unscoped_name::CODE,
    lint::swallowed_text::CODE,
    lint::removable::CODE,
    lint::carry::CODE,
    lint::operand_shift::CODE,
    lint::wait_clobber::CODE,
    lint::narrow_output::CODE,
];
