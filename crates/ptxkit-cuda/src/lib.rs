//! Runs unchanged CUDA programs on [`ptxkit_machine`], on Linux with glibc. Elsewhere this crate is empty.
//!
//! A [`Host`] starts a program with our `libcudart.so.13` and `libcuda.so.1`. Their source is in
//! `library/`, and they only pass each call through a socket. The calls are implemented here, in
//! the host's process, so a program that crashes takes no finding with it.

#![cfg(all(target_os = "linux", target_env = "gnu"))]
#![warn(missing_docs)]

mod call;
mod calls;
mod dispatch;
mod error;
mod executable;
mod execution;
mod findings;
mod handle;
mod host;
mod image;
#[path = "../library/names.rs"]
mod names;
mod observer;
mod process;
#[path = "../library/protocol.rs"]
mod protocol;
mod region;
mod remote;
mod session;
mod system;
mod transfer;
mod work;

pub use dispatch::implemented_calls;
pub use executable::{newest_target, obstacle};
pub use host::Host;
pub use observer::{Observer, Problem};
