//! Runs the warps of one cluster of blocks.

mod access;
mod atomics;
mod bad_access;
mod block;
mod calls;
mod cluster;
mod cluster_barrier;
mod context;
mod explain;
mod frames;
mod gather;
mod made_up;
mod mbarriers;
mod paths;
mod place;
mod polls;
mod progress;
mod standstill;
mod transfer;
mod warp;
mod worker;

pub use access::{Access, Address, Reach, Zone};
pub use atomics::Atomic;
pub use cluster::{BlockState, Cluster, Status};
pub use context::{Context, Fault};
pub use mbarriers::{Action as MbarrierAction, Mbarrier};
pub use paths::{Path, State};
pub use place::TENSOR_MEMORY;
pub use standstill::{Standstill, where_threads_are};
pub use transfer::{Leader, Pattern};
pub use warp::WAIT_STEPS;
pub use worker::{Tally, Worker};
