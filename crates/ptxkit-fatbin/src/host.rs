//! The files around fatbins: archives, and the objects whose sections hold them.

use std::io::{Read, Seek};
use std::ops::Range;

use object::read::archive::ArchiveFile;
use object::{FileKind, Object, ObjectSection, ReadCache, ReadRef};

use crate::error::{Error, Result};
use crate::fatbin::{MAGIC, Region, RegionKind};
use crate::input::{Input, range_within};
use crate::listing::is_listing;

/// `.nv_fatbin` and `__nv_relfatbin`, cut to the eight bytes that a PE image keeps of a name.
const CUDA_SECTIONS: [&[u8]; 2] = [b".nv_fatb", b"__nv_rel"];
const PREFIX_SIZE: usize = 16;
/// Members can share one name, so unbounded names would cost quadratic time and memory.
const MAX_MEMBER_NAME: usize = 4096;

/// Whether a file that begins with `prefix` is for [`Container`](crate::Container), as opposed to
/// PTX text or anything else. The first 16 bytes decide. A container may still hold no PTX.
///
/// ```
/// assert!(ptxkit_fatbin::is_container(b"!<arch>\n"));
/// assert!(!ptxkit_fatbin::is_container(b".version 9.0\n"));
/// ```
pub fn is_container(prefix: &[u8]) -> bool {
    Format::of(prefix).is_some()
}

enum Format {
    Fatbin,
    Archive,
    Object,
    Listing,
}

impl Format {
    fn of(prefix: &[u8]) -> Option<Self> {
        // Padded, so that a file cut short is reported as a broken container, not as text.
        let mut padded = [0; PREFIX_SIZE];
        let size = prefix.len().min(PREFIX_SIZE);
        padded[..size].copy_from_slice(&prefix[..size]);
        match padded {
            _ if padded.starts_with(&MAGIC) => Some(Self::Fatbin),
            _ if is_listing(&padded) => Some(Self::Listing),
            // For PE and big COFF files, `FileKind` reads past the prefix.
            [b'M', b'Z', ..] | [0, 0, 0xff, 0xff, 2, 0, ..] => Some(Self::Object),
            _ => match FileKind::parse(&padded[..]).ok()? {
                FileKind::Archive => Some(Self::Archive),
                FileKind::Elf32 | FileKind::Elf64 | FileKind::Coff => Some(Self::Object),
                _ => None,
            },
        }
    }

    fn at<R: Read + Seek>(input: &mut Input<R>, range: &Range<u64>) -> Result<Option<Self>> {
        let size = (range.end - range.start).min(PREFIX_SIZE as u64);
        input.bytes(range.start, size).map(Self::of)
    }
}

/// A member of an archive, or the whole of any other input.
pub(crate) struct Part {
    pub member: Option<String>,
    pub range: Range<u64>,
    pub is_listing: bool,
    /// Why some or all of it is missing.
    pub damage: Option<Error>,
}

pub(crate) fn parts<R: Read + Seek>(input: &mut Input<R>) -> Result<Vec<Part>> {
    let range = 0..input.len();
    match Format::at(input, &range)? {
        Some(Format::Archive) => members(&ReadCache::new(input.reader()), range.end),
        Some(format) => {
            let is_listing = matches!(format, Format::Listing);
            Ok(vec![Part { member: None, range, is_listing, damage: None }])
        }
        None => Err(Error::unsupported(0, "not a fatbin, an ELF or PE/COFF file, or an archive")),
    }
}

fn members<'a>(data: impl ReadRef<'a>, len: u64) -> Result<Vec<Part>> {
    let broken = |offset, error| Error::malformed(offset, format!("broken archive: {error}"));
    let archive = ArchiveFile::parse(data).map_err(|error| broken(0, error))?;
    if archive.is_thin() {
        return Err(Error::unsupported(0, "a thin archive only names its members: read those"));
    }
    let mut parts: Vec<Part> = Vec::new();
    for member in archive.members() {
        let previous_end = parts.last().map_or(0, |part| part.range.end);
        let part = member.map_err(|error| broken(previous_end, error)).and_then(|member| {
            let (start, size) = member.file_range();
            if member.name().len() > MAX_MEMBER_NAME {
                let message = format!("the member's name is longer than {MAX_MEMBER_NAME} bytes");
                return Err(Error::unsupported(start, message));
            }
            Ok(Part {
                member: Some(String::from_utf8_lossy(member.name()).into_owned()),
                range: start.min(len)..start.saturating_add(size).min(len),
                is_listing: false,
                damage: range_within("the member", start, size, len).err(),
            })
        });
        parts.push(part.unwrap_or_else(|error| Part {
            member: None,
            range: previous_end..previous_end,
            is_listing: false,
            damage: Some(error),
        }));
    }
    Ok(parts)
}

/// Divides a part into regions. CUDA's sections come first, so that counting entries gives the
/// numbers that `cuobjdump` gives.
pub(crate) fn regions<R: Read + Seek>(
    input: &mut Input<R>,
    part: Range<u64>,
) -> Result<Vec<Region>> {
    let sections = match Format::at(input, &part)? {
        Some(Format::Fatbin) => vec![part.clone()],
        Some(Format::Object) => {
            let cache = ReadCache::new(input.reader());
            cuda_sections(cache.range(part.start, part.end - part.start), &part)?
        }
        Some(Format::Archive | Format::Listing) | None => Vec::new(),
    };
    let gaps = gaps(&sections, part)?;
    let sections = sections.into_iter().map(|range| Region { range, kind: RegionKind::Section });
    let gaps = gaps.into_iter().map(|range| Region { range, kind: RegionKind::Data });
    Ok(sections.chain(gaps).collect())
}

fn cuda_sections<'a>(data: impl ReadRef<'a>, part: &Range<u64>) -> Result<Vec<Range<u64>>> {
    let file = object::File::parse(data).map_err(|error| {
        Error::malformed(part.start, format!("truncated or broken object file: {error}"))
    })?;
    let mut ranges = Vec::new();
    for section in file.sections() {
        let Some((offset, size @ 1..)) = section.file_range() else { continue };
        let range = range_within("a section", part.start.saturating_add(offset), size, part.end)?;
        // Names of over 4 KiB, which C++ can produce, fail to load. They are not CUDA's.
        let name = section.name_bytes().unwrap_or_default();
        if CUDA_SECTIONS.iter().any(|prefix| name.starts_with(prefix)) {
            ranges.push(range);
        }
    }
    ranges.sort_by_key(|range| range.start);
    Ok(ranges)
}

/// What the sorted `sections` leave of `part`.
fn gaps(sections: &[Range<u64>], part: Range<u64>) -> Result<Vec<Range<u64>>> {
    let mut gaps = Vec::new();
    let mut start = part.start;
    for section in sections {
        if section.start < start {
            return Err(Error::malformed(section.start, "two fatbin sections overlap"));
        }
        gaps.push(start..section.start);
        start = section.end;
    }
    gaps.push(start..part.end);
    Ok(gaps)
}
