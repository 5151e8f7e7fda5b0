//! Operations on whole modules: [`slice()`] cuts kernels out of one, [`link`] merges several, and
//! [`diff`] compares two.
//!
//! ```
//! use ptxkit::transform::{diff, link, slice};
//!
//! let module = ptxkit::parse(
//!     ".version 8.0
//!      .target sm_80
//!      .func helper() { ret; }
//!      .visible .entry a() { call helper; }
//!      .visible .entry b() { ret; }",
//! )?;
//! let a = slice(&module, &["a"]).module;
//! let b = slice(&module, &["b"]).module;
//! assert!(a.function("helper").is_some() && b.function("helper").is_none());
//!
//! let joined = link(&[&a, &b])?.module;
//! assert!(diff(&module, &joined, 3).is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diff;
mod items;
mod link;
mod slice;
mod writer;

pub use diff::{Change, DiffLine, ItemKind, diff, diff_reached};
pub use link::{Conflict, LinkError, Linked, Place, Renamed, link};
pub use slice::{Sliced, slice};
