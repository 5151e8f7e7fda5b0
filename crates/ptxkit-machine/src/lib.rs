//! Runs PTX kernels on the CPU.
//!
//! [`Run::run`] launches one kernel on the caller's slices. A [`Device`] keeps memory and module
//! variables from one launch to the next.
//!
//! ```
//! use ptxkit_machine::{Launch, Run};
//!
//! let module = ptxkit::parse(
//!     ".version 8.0 .target sm_80 .address_size 64
//!     .entry squares(.param .u64 out) {
//!         .reg .u32 i, square;
//!         .reg .u64 address;
//!         mov.u32 i, %tid.x;
//!         mul.lo.u32 square, i, i;
//!         ld.param.u64 address, [out];
//!         mad.wide.u32 address, i, 4, address;
//!         st.u32 [address], square;
//!     }",
//! )?;
//! let mut out = [0u32; 4];
//! module.function("squares").unwrap().run(&Launch::new(1, 4), &mut [(&mut out).into()])?;
//! assert_eq!(out, [0, 1, 4, 9]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, missing_debug_implementations, unnameable_types)]
#![warn(clippy::exhaustive_enums, clippy::exhaustive_structs, clippy::missing_errors_doc)]

mod args;
mod arithmetic;
mod asynchronous;
#[cfg(feature = "audit")]
mod audit;
mod code;
mod codes;
mod device;
mod execute;
mod failure;
mod finding;
mod gpu;
mod grid;
mod instructions;
mod invented;
mod lanes;
mod launch;
pub mod limits;
mod memory;
mod predict;
mod program;
mod race;
mod run;
mod sanitize;
mod system;
pub mod tensor_map;
mod translate;
mod undefined;
mod values;

pub use args::Arg;
pub use codes::codes;
pub use device::{Device, Kernel, Program};
pub use failure::{Failure, FailureKind};
pub use finding::{Finding, Findings};
pub use gpu::Gpu;
pub use instructions::refusal;
pub use launch::{Dim3, Launch, Monitor, Report, Stdout};
pub use memory::HostMemory;
pub use predict::Check;
pub use program::{Description, Param};
use ptxkit_ops::simd;
pub use run::Run;
