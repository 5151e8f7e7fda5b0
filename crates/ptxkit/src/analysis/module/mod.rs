//! What concerns a whole module: calls, memory, layouts and source positions.

pub(super) mod calls;
pub(super) mod layout;
pub(super) mod memory;
pub(super) mod references;
pub(super) mod source_map;
