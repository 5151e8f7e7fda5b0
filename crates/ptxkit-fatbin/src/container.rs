//! The walk from a file down to its entries.

use std::io::{Read, Seek};
use std::ops::Range;
use std::{fmt, mem, vec};

use crate::entry::{Entry, EntryKind};
use crate::error::Error;
use crate::fatbin::{self, Region};
use crate::host::{self, Part};
use crate::input::Input;
use crate::payload::Payload;

/// A fatbin, object file, library or executable, read one entry at a time.
///
/// It buffers its own reads, so pass a [`File`](std::fs::File) as it is. Wrap bytes in a
/// [`Cursor`](std::io::Cursor).
///
/// ```no_run
/// let bytes = std::fs::read("kernels.fatbin")?;
/// let mut container = ptxkit_fatbin::Container::new(std::io::Cursor::new(bytes))?;
/// while let Some(entry) = container.next_entry()? {
///     println!("{:8} {:8} {} bytes", entry.kind, entry.target, entry.size);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Container<R> {
    input: Input<R>,
    // What is left to visit at each level, from the outside in.
    parts: vec::IntoIter<Part>,
    regions: vec::IntoIter<Region>,
    region: Option<Region>,
    fatbin: Range<u64>,
    entries: vec::IntoIter<Entry>,
    /// The name of the current part.
    member: Option<String>,
    /// The group decompressed last, kept for its other entries even if that failed.
    group: Option<(Payload, Result<Vec<u8>, Error>)>,
}

impl<R: Read + Seek> Container<R> {
    /// Opens the container that fills `reader`, whatever the reader's position.
    ///
    /// # Errors
    ///
    /// If the input is no container (see [`is_container`](crate::is_container)), is a broken or
    /// thin archive, or cannot be read.
    pub fn new(reader: R) -> Result<Self, Error> {
        let mut input = Input::new(reader)?;
        Ok(Self {
            parts: host::parts(&mut input)?.into_iter(),
            input,
            regions: Default::default(),
            region: None,
            fatbin: 0..0,
            entries: Default::default(),
            member: None,
            group: None,
        })
    }

    /// The next entry of any kind, or `None` at the end. Nothing is decompressed.
    ///
    /// Entries come in file order, except that within each object those that are
    /// [`in_data`](Entry::in_data) come last.
    ///
    /// # Errors
    ///
    /// If a header is truncated or false, or the input cannot be read. Calling again goes on past
    /// the broken fatbin, section or member, and always reaches the end.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, Error> {
        loop {
            if let Some(entry) = self.entries.next() {
                let in_data = self.region.as_ref().is_some_and(|region| region.in_data);
                return Ok(Some(Entry { member: self.member.clone(), in_data, ..entry }));
            }
            if !self.advance().map_err(|error| error.in_member(&self.member))? {
                return Ok(None);
            }
        }
    }

    /// Takes one step at the innermost level that has one left, or returns false. Each level is
    /// taken out before it is read, so that an error drops it.
    fn advance(&mut self) -> Result<bool, Error> {
        if !self.fatbin.is_empty() {
            let mut rest = mem::take(&mut self.fatbin);
            self.entries = fatbin::next_entries(&mut self.input, &mut rest)?.into_iter();
            self.fatbin = rest;
        } else if let Some(mut region) = self.region.take().or_else(|| self.regions.next()) {
            if let Some(fatbin) = region.next_fatbin(&mut self.input)? {
                (self.fatbin, self.region) = (fatbin, Some(region));
            }
        } else if let Some(part) = self.parts.next() {
            self.member = part.member;
            self.regions = host::regions(&mut self.input, part.range)?.into_iter();
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The text of a PTX entry, up to the NUL that ends it. It is not checked to be UTF-8.
    ///
    /// Entries can be read in any order, and through any `Container` of the same input, such as
    /// one for each thread. Entries compressed together are decompressed once if read in a row.
    ///
    /// # Errors
    ///
    /// If the entry is not [`EntryKind::Ptx`], exceeds [`MAX_ENTRY_BYTES`](crate::MAX_ENTRY_BYTES),
    /// does not decompress to the size it claims, or cannot be read.
    pub fn read_ptx(&mut self, entry: &Entry) -> Result<Vec<u8>, Error> {
        let mut text = self.contents(entry).map_err(|error| error.in_member(&entry.member))?;
        text.truncate(memchr::memchr(0, &text).unwrap_or(text.len()));
        Ok(text)
    }

    fn contents(&mut self, entry: &Entry) -> Result<Vec<u8>, Error> {
        if entry.kind != EntryKind::Ptx {
            let message = format!("the entry is of kind {}, not ptx", entry.kind);
            return Err(Error::unsupported(entry.offset, message));
        }
        let Entry { payload, range, .. } = entry;
        self.group.take_if(|(kept, _)| kept != payload);
        if *range == (0..payload.size) {
            return payload.read(&mut self.input);
        }
        let (_, group) =
            self.group.get_or_insert_with(|| (*payload, payload.read(&mut self.input)));
        let group = group.as_ref().map_err(Error::clone)?;
        Ok(group[range.start as usize..range.end as usize].to_vec())
    }
}

impl<R> fmt::Debug for Container<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Container").field("member", &self.member).finish_non_exhaustive()
    }
}
