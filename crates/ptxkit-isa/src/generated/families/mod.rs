// Written by `cargo xtask codegen` from `isa/`. Do not edit.


use crate::table::FamilyInfo;

/// A family of instructions; an index into `FAMILIES`.
#[allow(missing_docs)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u16)]
pub enum FamilyId {}

/// Indexed by `FamilyId`.
pub static FAMILIES: [&FamilyInfo; 0] = [];

/// A hand-written rule that the spec names with `check`.
#[allow(missing_docs)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    CallSignature,
}
