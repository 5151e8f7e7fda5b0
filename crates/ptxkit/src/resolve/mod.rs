//! What operands mean, for translators and executors.
//!
//! [`Operand::kind`] says how an operand is written. [`Operand::resolve`] says what it stands for, with
//! names looked up and constants in the type of their instruction. [`Instruction::call_site`] does the same for a call.
//!
//! ```
//! use ptxkit::isa::Sreg;
//! use ptxkit::modifier::Type;
//! use ptxkit::resolve::{Component, Resolved};
//!
//! let module = ptxkit::parse(
//!     ".entry k() { .reg .b32 %r<9>; mov.u32 %r8, %tid.y; add.f32 %r3, %r8, 1.5; }",
//! )?;
//! let operands = module.instructions().flat_map(|instruction| instruction.operands());
//! let resolved: Vec<_> = operands.map(|operand| operand.resolve()).collect();
//! assert!(matches!(resolved[0], Resolved::Register(first) if first.id() == 0));
//! assert_eq!(resolved[1], Resolved::Special(Sreg::Tid, Some(Component::Y)));
//! assert_eq!(resolved[4], Resolved::Constant { bits: 0x3FC0_0000, ty: Type::F32 });
//! # Ok::<(), ptxkit::ParseError>(())
//! ```
//!
//! [`Operand::kind`]: crate::syntax::Operand::kind
//! [`Operand::resolve`]: crate::syntax::Operand::resolve
//! [`Instruction::call_site`]: crate::syntax::Instruction::call_site

mod call;
mod declarations;
mod index;
mod leaves;
mod operand;
mod register;
mod typing;

pub use call::{CallSite, Callee, Passed};
pub(crate) use index::Indexes;
pub(crate) use leaves::Leaf;
pub use operand::{Elements, Resolved, Selector, VariableRef};
pub use register::{Component, RegisterRef};
pub(crate) use typing::stated_type;
