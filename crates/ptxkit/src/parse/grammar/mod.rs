//! The grammar of PTX, by recursive descent without the recursion: scopes and expressions use explicit stacks.

pub(super) mod body;
pub(super) mod data;
pub(super) mod declaration;
pub(super) mod directive;
pub(super) mod expression;
pub(super) mod function;
pub(super) mod instruction;
pub(super) mod number;
pub(super) mod operand;
pub(super) mod recover;
pub(super) mod top;
