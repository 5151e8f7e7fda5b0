//! The results of the library's analyses.

pub mod accesses;
pub mod cfg;
pub mod dataflow;
pub mod liveness;
pub mod resources;
pub mod scopes;
