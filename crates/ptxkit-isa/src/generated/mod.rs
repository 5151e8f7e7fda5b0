// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[rustfmt::skip]
mod families;
#[rustfmt::skip]
mod fields;
#[rustfmt::skip]
mod keywords;
#[rustfmt::skip]
mod machine;
/// The enums of modifiers.
#[rustfmt::skip]
pub mod modifiers;
#[rustfmt::skip]
mod opcodes;
#[rustfmt::skip]
mod targets;
#[rustfmt::skip]
mod words;

pub use families::{FAMILIES, FamilyId, Rule};
pub use fields::{ModifierName, OperandName};
pub use keywords::{CONSTRUCTS, Construct, KEYWORDS};
pub use machine::{OPERATIONS, Operation, SPECIAL_REGISTERS, Sreg, TYPES};
pub use modifiers::{Space, Type};
pub use opcodes::OPCODES;
pub use targets::{CUDA_RELEASES, PARAMETER_SPACES, TARGETS, VERSIONS};
pub use words::{WORDS, Word};
