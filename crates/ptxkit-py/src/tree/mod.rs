//! The views into a module.

mod data;
pub mod data_type;
mod directive;
pub mod fields;
pub mod function;
pub mod instruction;
pub mod module;
pub mod operand;
pub mod register;
mod resolved;
pub mod statement;
pub mod symbol;
pub mod variable;
