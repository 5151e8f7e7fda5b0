//! The lexical rules: where each kind of token ends, and the tokens of a text.

pub(crate) mod scan;
pub mod token;
