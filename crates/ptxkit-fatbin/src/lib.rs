//! Finds the PTX in CUDA fatbins, in ELF and PE/COFF objects, libraries and executables, in
//! static archives, and in the text that `cuobjdump -ptx` prints. It needs no CUDA.
//!
//! A [`Container`] reads its input piece by piece and decompresses one entry at a time, so memory
//! follows the largest entry, not the file.
//!
//! ```no_run
//! use ptxkit_fatbin::{Container, EntryKind};
//!
//! let mut container = Container::new(std::fs::File::open("libkernels.so")?)?;
//! while let Some(entry) = container.next_entry()? {
//!     if entry.kind == EntryKind::Ptx {
//!         let ptx = container.read_ptx(&entry)?;
//!         println!("{}: {} bytes of PTX", entry.target, ptx.len());
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod container;
mod cubin;
mod entry;
mod error;
mod fatbin;
mod header;
mod host;
mod input;
mod listing;
mod payload;

pub use container::Container;
pub use entry::{Compression, Entry, EntryKind};
pub use error::{Error, ErrorKind};
pub use host::is_container;

/// The most bytes that one entry, or one group of entries compressed together, may hold: 1 GiB.
///
/// A larger entry is listed, but [`Container::read_ptx`] refuses it with [`ErrorKind::TooLarge`].
pub const MAX_ENTRY_BYTES: u64 = 1 << 30;
