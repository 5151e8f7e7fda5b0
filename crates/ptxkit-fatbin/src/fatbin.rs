//! Finds fatbins and steps through their entries.
//!
//! A fatbin is a header (magic, `u16` version, `u16` header size, `u64` size of the rest) and
//! then entries, back to back. All numbers are little-endian.

use std::io::{Read, Seek};
use std::ops::Range;

use crate::entry::Entry;
use crate::error::{Error, Result};
use crate::header::{self, Header, field};
use crate::input::{Input, range_within};

pub(crate) const MAGIC: [u8; 4] = 0xba55_ed50_u32.to_le_bytes();
const VERSION: u16 = 1;
const HEADER_SIZE: u64 = 16;

/// A stretch of the input that is still to be searched for fatbins.
pub(crate) struct Region {
    pub range: Range<u64>,
    pub kind: RegionKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RegionKind {
    /// Only zeros may lie between the fatbins.
    Section,
    /// A program's ordinary data.
    Data,
    /// An object whose table of sections is lost.
    Unknown,
}

/// The entries of a fatbin, as far as the input has them.
pub(crate) struct Fatbin {
    pub entries: Range<u64>,
    pub truncation: Option<Error>,
}

impl Region {
    /// Moves past the next fatbin.
    pub fn next_fatbin<R: Read + Seek>(&mut self, input: &mut Input<R>) -> Result<Option<Fatbin>> {
        let fatbin = if self.kind != RegionKind::Section {
            search(input, self.range.clone())?
        } else {
            let start = input.find_nonzero(self.range.clone())?;
            start.map(|start| entries_of(input, start..self.range.end)).transpose()?
        };
        self.range.start = fatbin.as_ref().map_or(self.range.end, |fatbin| fatbin.entries.end);
        Ok(fatbin)
    }
}

/// Finds a fatbin among other data. The magic number alone proves nothing, since code that
/// handles fatbins contains it, so the header of a first entry has to follow.
fn search<R: Read + Seek>(input: &mut Input<R>, mut range: Range<u64>) -> Result<Option<Fatbin>> {
    const BOTH_HEADERS: u64 = HEADER_SIZE + header::FIXED_SIZE;
    while let Some(start) = input.find(&MAGIC, range.clone())? {
        if range.end - start < BOTH_HEADERS {
            break;
        }
        let (fatbin, entry) = input.bytes(start, BOTH_HEADERS)?.split_at(HEADER_SIZE as usize);
        if version_and_header_size(fatbin) == (VERSION, HEADER_SIZE) && header::is_plausible(entry)
        {
            return entries_of(input, start..range.end).map(Some);
        }
        range.start = start + 1;
    }
    Ok(None)
}

fn version_and_header_size(header: &[u8]) -> (u16, u64) {
    (u16::from_le_bytes(field(header, 4)), u16::from_le_bytes(field(header, 6)).into())
}

/// Reads the header of the fatbin at the start of `space`.
fn entries_of<R: Read + Seek>(input: &mut Input<R>, space: Range<u64>) -> Result<Fatbin> {
    let Range { start, end } = space;
    range_within("the fatbin's header", start, HEADER_SIZE, end)?;
    let header = input.bytes(start, HEADER_SIZE)?;
    if !header.starts_with(&MAGIC) {
        return Err(Error::malformed(start, "expected a fatbin, but its magic number is missing"));
    }
    let (version, header_size) = version_and_header_size(header);
    if version != VERSION {
        return Err(Error::unsupported(start, format!("unknown fatbin version {version}")));
    }
    if header_size < HEADER_SIZE {
        let message = format!("the fatbin's header claims {header_size} bytes, which is too few");
        return Err(Error::malformed(start, message));
    }
    let size = u64::from_le_bytes(field(header, 8)).saturating_add(header_size);
    let truncation = range_within("the fatbin", start, size, end).err();
    let end = end.min(start.saturating_add(size));
    Ok(Fatbin { entries: (start + header_size).min(end)..end, truncation })
}

/// Moves `rest` past one entry and returns it, or the entries inside it if it is a group.
pub(crate) fn next_entries<R: Read + Seek>(
    input: &mut Input<R>,
    rest: &mut Range<u64>,
) -> Result<Vec<Entry>> {
    let Range { start, end } = *rest;
    range_within("the entry's header", start, header::FIXED_SIZE, end)?;
    let (header_size, payload_size) =
        Header::new(input.bytes(start, header::FIXED_SIZE)?, start)?.sizes()?;
    rest.start =
        range_within("the entry", start, payload_size.saturating_add(header_size), end)?.end;
    Header::new(input.bytes(start, header_size)?, start)?.entries()
}
