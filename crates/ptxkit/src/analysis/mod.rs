//! What a module does: control flow, liveness, calls, memory, parameter layouts and source positions.
//!
//! The analyses know instructions only by their [roles](crate::isa::Role) and
//! [effects](crate::isa::Effect). They take any module, even one that [`check`](crate::Module::check)
//! refuses. A basic block is known by its index in [`Cfg::blocks`].
//!
//! ```
//! use ptxkit::analysis::{Cfg, Liveness, Loops};
//!
//! let module = ptxkit::parse(
//!     ".version 8.0
//!      .target sm_80
//!      .entry spin() {
//!          .reg .pred %p;
//!          .reg .b32 %i;
//!          mov.u32 %i, 0;
//!      AGAIN:
//!          add.u32 %i, %i, 1;
//!          setp.lt.u32 %p, %i, 10;
//!          @%p bra AGAIN;
//!          ret;
//!      }",
//! )?;
//! let cfg = Cfg::new(module.function("spin").unwrap());
//! let header = Loops::new(&cfg).all()[0].header;
//! assert_eq!(cfg.blocks()[header].label(), Some("AGAIN"));
//!
//! let live: Vec<_> = Liveness::new(&cfg).live_in(header).map(|live| live.to_string()).collect();
//! assert_eq!(live, ["%i"]);
//! # Ok::<(), ptxkit::ParseError>(())
//! ```

mod dataflow;
mod graph;
mod module;

pub use dataflow::access::{Def, Storage};
pub use dataflow::addresses::{Addresses, Pointee};
pub use dataflow::ids::RegisterIds;
pub use dataflow::liveness::Liveness;
pub use dataflow::pending::{Pending, PendingWork};
pub use dataflow::reaching::ReachingDefinitions;
pub use dataflow::registers::RegisterCount;
pub use dataflow::solver::{Dataflow, Direction, Solution, solve};
pub use dataflow::uniformity::Uniformities;
pub use dataflow::value::{Affine, Value};
pub use dataflow::values::Values;
pub use graph::cfg::{Block, Cfg};
pub use graph::dominators::Dominators;
pub use graph::loops::{Loop, Loops};
pub use module::calls::{CallGraph, Summaries};
pub(crate) use module::launch::MIN_REGISTERS;
pub use module::launch::{LaunchBounds, WARP_SIZE};
pub use module::layout::{ParamLayout, ParamSlot};
pub use module::memory::{MemorySizes, StaticMemory};
pub(crate) use module::packing::Packing;
pub use module::references::{Reference, ReferenceKind, References};
pub use module::source_map::{SourceMap, SourcePosition};
pub use module::undefined::Undefined;

type Map<K, V> = foldhash::HashMap<K, V>;
