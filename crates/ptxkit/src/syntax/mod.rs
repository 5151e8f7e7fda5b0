//! The syntax tree.
//!
//! A [`Module`] owns its source and stores the tree in flat arrays. [`Function`], [`Statement`],
//! [`Instruction`], [`Operand`] and [`Symbol`] are small `Copy` views into it. Every node has a span.
//! Equality compares what nodes say, not where they stand, so it works across modules.

mod constant;
pub(crate) mod data;
mod directive;
mod function;
mod instruction;
pub(crate) mod module;
mod operand;
mod statement;
pub(crate) mod store;
mod symbol;
mod variable;

pub use constant::Constant;
pub use data::{Data, DataAddress, Datum};
pub use directive::{
    Alias, BranchTarget, Directive, File, Ident, InlinedAt, Loc, Section, TargetList,
};
pub use function::{Function, Property, PropertyKind, Signature};
pub use instruction::{Instruction, NamedOperand};
pub use module::Module;
pub use operand::{Address, Element, Name, Operand, OperandKind, Operands};
pub use statement::{Statement, StatementKind};
pub use symbol::{NameRef, Register, Symbol, SymbolKind};
pub use variable::{Attribute, Linkage, Pointer, Variable};
