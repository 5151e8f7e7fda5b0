//! Finds the cause of an error once it is certain, and what would fix it. Valid code never gets here.

pub(super) mod cascade;
pub(super) mod count;
pub(super) mod mnemonic;
pub(super) mod operand;
pub(super) mod undeclared;
