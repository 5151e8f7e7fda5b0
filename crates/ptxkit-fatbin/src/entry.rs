//! What is known of an entry before it is read.

use std::fmt;
use std::ops::Range;

use crate::payload::Payload;

/// One module in a fatbin, as its header describes it.
///
/// `member` and `source` are whatever the input says. Never use them as paths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What the entry holds.
    pub kind: EntryKind,
    /// The architecture: `sm_75`, `sm_90a`, `sm_100f`. Always `sm_`, digits and at most one letter.
    pub target: String,
    /// The major and minor version of the entry's format. For PTX, that is its `.version`.
    pub version: (u16, u16),
    /// How the entry is stored.
    pub compression: Compression,
    /// Its size in bytes when decompressed, with any NUL padding.
    pub size: u64,
    /// The bytes it takes in the input. Entries compressed together (`fatbinary --concat`) each
    /// give the size of their whole group.
    pub stored_size: u64,
    /// Where its header begins, in bytes from the start of the input.
    pub offset: u64,
    /// The member of a static archive that holds it.
    pub member: Option<String>,
    /// The name of the source it was compiled from, if the compiler recorded one.
    pub source: Option<String>,
    /// Whether its fatbin lies among a program's ordinary data, outside CUDA's own sections.
    /// Programs load such fatbins by hand, and `cuobjdump` does not see them.
    pub in_data: bool,
    pub(crate) payload: Payload,
    /// The entry's share of the decompressed payload.
    pub(crate) range: Range<u64>,
}

/// What an [`Entry`] holds. `Display` gives a short lowercase name, such as `ptx` or `tile_ir`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EntryKind {
    /// PTX text.
    Ptx,
    /// Machine code.
    Cubin,
    /// NVVM IR, for link-time optimisation.
    Nvvm,
    /// Tile IR.
    TileIr,
    /// A kind that this release has no name for. A later release may give it a variant of its own.
    Other,
}

impl fmt::Display for EntryKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ptx => "ptx",
            Self::Cubin => "cubin",
            Self::Nvvm => "nvvm",
            Self::TileIr => "tile_ir",
            Self::Other => "other",
        })
    }
}

/// How an [`Entry`] is stored. `Display` gives `none`, `lz4` or `zstd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compression {
    /// As it is.
    None,
    /// As one LZ4 block.
    Lz4,
    /// As one Zstandard frame.
    Zstd,
}

impl fmt::Display for Compression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Lz4 => "lz4",
            Self::Zstd => "zstd",
        })
    }
}
