//! What flows through the registers of a function.

pub(super) mod access;
pub(super) mod addresses;
pub(super) mod ids;
pub(super) mod liveness;
mod operands;
pub(super) mod pending;
pub(super) mod reaching;
pub(super) mod registers;
pub(super) mod sets;
mod slots;
pub(super) mod solver;
mod ssa;
mod steps;
pub(super) mod uniformity;
pub(super) mod value;
pub(super) mod values;
mod worklist;
