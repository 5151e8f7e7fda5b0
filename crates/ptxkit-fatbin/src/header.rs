//! The header of an entry. NVIDIA does not document it; this is what `fatbinary` writes.
//!
//! | Offset | Type | Field |
//! |---|---|---|
//! | 0 | `u16` | kind |
//! | 2 | `u16` | header version, 0x101 |
//! | 4 | `u32` | header size; in a group, the entry's offset in the decompressed payload |
//! | 8 | `u64` | payload size, with padding |
//! | 16 | `u32` | compressed size |
//! | 20 | `u32` | offset of the options' (offset, length); in a group's header, of its table |
//! | 24 | 2 × `u16` | minor and major version of the contents |
//! | 28 | `u32` | architecture number |
//! | 32 | 2 × `u32` | offset and length of the source name |
//! | 40 | `u64` | flags |
//! | 56 | `u64` | decompressed size |
//!
//! Offsets count from the header's start. A group (`fatbinary --concat`) compresses several
//! entries as one payload. Its table is a `u32` count, a `u32` size, and the entries' headers.

use crate::MAX_ENTRY_BYTES;
use crate::entry::{Compression, Entry, EntryKind};
use crate::error::{Error, Result};
use crate::payload::Payload;

pub(crate) const FIXED_SIZE: u64 = 64;

const HEADER_VERSION: u16 = 0x101;
const KIND_GROUP: u16 = 0x100;
const FLAG_LZ4: u64 = 0x2000;
const FLAG_ZSTD: u64 = 0x8000;
const FLAG_ARCH_SPECIFIC: u64 = 0x10_0000;
const FLAG_FAMILY_SPECIFIC: u64 = 0x20_0000;

/// The `N` bytes at `offset`, which the caller knows to be there.
pub(crate) fn field<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    std::array::from_fn(|index| bytes[offset + index])
}

/// Whether `bytes` begin like an entry's header.
pub(crate) fn is_plausible(bytes: &[u8]) -> bool {
    Header::new(bytes, 0).is_ok_and(|header| {
        header.kind().is_power_of_two() && header.u16(2) == HEADER_VERSION && header.sizes().is_ok()
    })
}

pub(crate) struct Header<'a> {
    /// At least `FIXED_SIZE` bytes.
    bytes: &'a [u8],
    offset: u64,
}

impl<'a> Header<'a> {
    pub fn new(bytes: &'a [u8], offset: u64) -> Result<Self> {
        if (bytes.len() as u64) < FIXED_SIZE {
            return Err(Error::malformed(offset, "the entry's header is truncated"));
        }
        Ok(Self { bytes, offset })
    }

    /// The sizes of the header and of the padded payload that follows it.
    pub fn sizes(&self) -> Result<(u64, u64)> {
        match self.u32(4) {
            size @ FIXED_SIZE..=MAX_ENTRY_BYTES => Ok((size, self.u64(8))),
            size => Err(self.error(format!("the entry's header cannot have {size} bytes"))),
        }
    }

    /// The entry, or the entries of a group.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let payload = self.payload()?;
        if self.kind() == KIND_GROUP {
            self.group(payload)
        } else {
            Ok(vec![self.entry(payload, 0, payload.size)?])
        }
    }

    fn payload(&self) -> Result<Payload> {
        let (header_size, padded_size) = self.sizes()?;
        let compression = match self.flags() & (FLAG_LZ4 | FLAG_ZSTD) {
            0 => Compression::None,
            FLAG_LZ4 => Compression::Lz4,
            FLAG_ZSTD => Compression::Zstd,
            _ => return Err(self.error("the entry is marked as both LZ4 and zstd")),
        };
        let (stored_size, size) = match compression {
            Compression::None if self.u32(16) != 0 => {
                let message = format!("unknown compression (flags {:#x})", self.flags());
                return Err(Error::unsupported(self.offset, message));
            }
            Compression::None => (padded_size, padded_size),
            _ => (self.u32(16), self.u64(56)),
        };
        if stored_size > padded_size {
            return Err(self.error(format!(
                "the entry claims {stored_size} compressed bytes, but holds {padded_size}"
            )));
        }
        Ok(Payload { offset: self.offset + header_size, stored_size, size, compression })
    }

    fn group(&self, payload: Payload) -> Result<Vec<Entry>> {
        let table = self.u32(20);
        let (count, _) = self.pair(table, "the table of concatenated entries")?;
        let mut position = table + 8;
        let mut previous_end = 0;
        let mut entries = Vec::new();
        for _ in 0..count {
            let rest = self.bytes.get(position as usize..).unwrap_or_default();
            let header = Header::new(rest, self.offset + position)?;
            let (start, size) = (header.u32(4), header.u64(8));
            // Overlapping entries would let a small file yield its payload any number of times.
            if start < previous_end || start.checked_add(size).is_none_or(|end| end > payload.size)
            {
                return Err(header.error("the entry overlaps another or lies outside its group"));
            }
            previous_end = start + size;
            entries.push(header.entry(payload, start, size)?);
            position += header.size_in_group()?;
        }
        Ok(entries)
    }

    /// No field gives this size: the header ends with its last string, a NUL, and padding.
    fn size_in_group(&self) -> Result<u64> {
        let options = match self.u32(20) {
            0 => (0, 0),
            position => self.pair(position, "the entry's options")?,
        };
        let ends = [self.source_span(), options]
            .map(|(start, length)| (start + length + 1).next_multiple_of(8));
        Ok(ends.into_iter().fold(FIXED_SIZE, u64::max))
    }

    fn entry(&self, payload: Payload, start: u64, size: u64) -> Result<Entry> {
        Ok(Entry {
            kind: match self.kind() {
                0x1 | 0x40 => EntryKind::Ptx,
                0x2 | 0x4 => EntryKind::Cubin,
                0x8 => EntryKind::Nvvm,
                0x80 => EntryKind::TileIr,
                _ => EntryKind::Other,
            },
            target: self.target(),
            version: (self.u16(26), self.u16(24)),
            compression: payload.compression,
            size,
            stored_size: payload.stored_size,
            offset: self.offset,
            member: None,
            source: self.source()?,
            in_data: false,
            payload,
            range: start..start + size,
        })
    }

    fn target(&self) -> String {
        let suffix = match self.flags() {
            flags if flags & FLAG_ARCH_SPECIFIC != 0 => "a",
            flags if flags & FLAG_FAMILY_SPECIFIC != 0 => "f",
            _ => "",
        };
        format!("sm_{}{suffix}", self.u32(28))
    }

    fn source(&self) -> Result<Option<String>> {
        let (start, length) = self.source_span();
        let name = self.slice(start, length, "the source name")?;
        Ok((!name.is_empty()).then(|| String::from_utf8_lossy(name).into_owned()))
    }

    fn source_span(&self) -> (u64, u64) {
        (self.u32(32), self.u32(36))
    }

    fn pair(&self, position: u64, what: &str) -> Result<(u64, u64)> {
        self.slice(position, 8, what)?;
        Ok((self.u32(position as usize), self.u32(position as usize + 4)))
    }

    fn slice(&self, start: u64, length: u64, what: &str) -> Result<&'a [u8]> {
        let slice = self.bytes.get(start as usize..).and_then(|rest| rest.get(..length as usize));
        slice.ok_or_else(|| self.error(format!("{what} would lie outside the entry's header")))
    }

    fn kind(&self) -> u16 {
        self.u16(0)
    }

    fn flags(&self) -> u64 {
        self.u64(40)
    }

    fn u16(&self, offset: usize) -> u16 {
        u16::from_le_bytes(field(self.bytes, offset))
    }

    /// Widened, so that sums of these fields cannot overflow.
    fn u32(&self, offset: usize) -> u64 {
        u32::from_le_bytes(field(self.bytes, offset)).into()
    }

    fn u64(&self, offset: usize) -> u64 {
        u64::from_le_bytes(field(self.bytes, offset))
    }

    fn error(&self, message: impl Into<String>) -> Error {
        Error::malformed(self.offset, message)
    }
}
