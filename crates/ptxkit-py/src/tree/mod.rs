//! The views into a module.

mod data;
mod directive;
pub mod fields;
pub mod function;
pub mod instruction;
pub mod module;
pub mod operand;
pub mod statement;
pub mod symbol;
pub mod variable;
