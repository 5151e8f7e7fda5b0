//! The syntax tree.
//!
//! A [`Module`] owns its source and stores the tree in flat arrays. [`Function`], [`Statement`],
//! [`Instruction`], [`Operand`] and [`Symbol`] are small `Copy` views into it. Every node has a span.
//! Equality compares what nodes say, not where they stand, so it works across modules. To tell
//! two equal statements apart, or to key a map by them, use their spans.
//!
//! ```
//! use ptxkit::syntax::StatementKind;
//!
//! let module = ptxkit::parse(".entry k() { .reg .b32 %r<2>; L: bra L; }")?;
//! let mut seen = Vec::new();
//! for statement in module.function("k").unwrap().statements() {
//!     match statement.kind() {
//!         StatementKind::Variables(variables) => seen.push(variables[0].name.as_str()),
//!         StatementKind::Label(name) => seen.push(name),
//!         StatementKind::Instruction(instruction) => seen.push(instruction.opcode()),
//!         _ => {}
//!     }
//! }
//! assert_eq!(seen, ["%r", "L", "bra"]);
//! # Ok::<(), ptxkit::ParseError>(())
//! ```

mod binding_map;
mod constant;
pub(crate) mod data;
mod directive;
mod fields;
mod function;
mod instruction;
mod lookup;
pub(crate) mod module;
mod operand;
mod registers;
mod statement;
pub(crate) mod store;
pub(crate) use store::Link;
mod symbol;
mod variable;

pub(crate) use binding_map::BindingMap;
pub use constant::Constant;
pub use data::{Data, DataAddress, Datum};
pub use directive::{
    Alias, BranchTarget, Directive, File, Ident, InlinedAt, Loc, Section, TargetList,
};
pub use function::{Function, Property, PropertyKind, Signature};
pub use instruction::{Instruction, NamedOperand};
pub(crate) use lookup::OperandTable;
pub use module::Module;
pub use operand::{Address, Element, Name, Operand, OperandKind, Operands};
pub use statement::{Statement, StatementKind};
pub use symbol::{NameRef, Register, Symbol, SymbolKind};
pub use variable::{Attribute, Linkage, Pointer, Variable};
