//! The PTX instruction set as tables, and the matcher that reads a mnemonic against them.
//!
//! This crate serves `ptxkit`, which re-exports what is stable. The rest may change in any release.

#[macro_use]
mod modifier;

mod complete;
mod cuda;
mod fact;
pub mod gate;
#[rustfmt::skip]
mod generated;
mod keyword;
mod matcher;
mod signature;
mod spelling;
pub mod table;
mod target;
mod types;
mod version;

pub use complete::{Platform, next_words};
pub use cuda::CudaRelease;
pub use fact::Uniformity;
pub use generated::*;
pub use keyword::{Keyword, KeywordKind};
pub use matcher::{Opcode, split_words};
pub use modifier::{Modifier, UnknownName, unknown_name};
pub use signature::{Expected, fragment_registers};
pub use spelling::Spelling;
pub use target::{Target, TargetLimits};
pub use types::{Literal, TypeExt};
pub use version::Version;

/// The special register of that name.
pub fn special_register(name: &str) -> Option<usize> {
    SPECIAL_REGISTERS.binary_search_by(|register| register.name.bytes().cmp(name.bytes())).ok()
}
