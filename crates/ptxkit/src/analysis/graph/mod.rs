//! The control-flow graph of a function, and its structure.

pub(super) mod cfg;
pub(super) mod dominators;
pub(super) mod flow;
pub(super) mod loops;
pub(super) mod search;
