// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[rustfmt::skip]
mod families;
#[rustfmt::skip]
mod machine;
/// The enums of modifiers.
#[rustfmt::skip]
pub mod modifiers;
#[rustfmt::skip]
mod opcodes;
#[rustfmt::skip]
mod words;

pub use families::{FAMILIES, FamilyId, Rule};
pub use machine::{SPECIAL_REGISTERS, TARGETS, TYPES, VERSIONS};
pub use modifiers::{Space, Type};
pub use opcodes::OPCODES;
pub use words::{WORDS, Word};
