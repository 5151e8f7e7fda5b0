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

mod access;
mod calls;
mod cfg;
mod dominators;
mod flow;
mod layout;
mod liveness;
mod loops;
mod memory;
mod registers;
mod search;
mod sets;
mod source_map;
mod worklist;

pub use access::{Def, Storage};
pub use calls::CallGraph;
pub use cfg::{Block, Cfg};
pub use dominators::Dominators;
pub use layout::{ParamLayout, ParamSlot};
pub use liveness::Liveness;
pub use loops::{Loop, Loops};
pub use memory::{MemorySizes, StaticMemory};
pub use registers::RegisterCount;
pub use source_map::{SourceMap, SourcePosition};

type Map<K, V> = foldhash::HashMap<K, V>;
