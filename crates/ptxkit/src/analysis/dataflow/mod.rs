//! What flows through the registers of a function.

pub(super) mod access;
pub(super) mod ids;
pub(super) mod liveness;
pub(super) mod registers;
pub(super) mod sets;
pub(super) mod solver;
mod worklist;
