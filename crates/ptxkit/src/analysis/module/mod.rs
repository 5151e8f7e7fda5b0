//! What concerns a whole module: calls, memory, layouts and source positions.

pub(super) mod calls;
pub(super) mod launch;
pub(super) mod layout;
pub(super) mod memory;
pub(super) mod packing;
pub(super) mod references;
pub(super) mod source_map;
pub(super) mod undefined;
