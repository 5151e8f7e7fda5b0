//! CUDA C++: follows the preprocessor as far as a file and the headers beside it allow.

mod asm;
mod census;
mod condition;
mod context;
mod directive;
mod expand;
mod include;
mod lexer;
mod macros;
mod outline;
mod preprocessor;
mod scanner;
mod scope;

pub(crate) use self::include::Headers;
pub use self::include::{Header, Included, included_names};
pub(super) use self::outline::outline;
pub(super) use self::scanner::scan;
