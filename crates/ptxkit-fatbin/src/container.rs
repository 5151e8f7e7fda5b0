//! The walk from a file down to its entries.

use std::io::{Read, Seek};
use std::ops::Range;
use std::{fmt, mem, vec};

use crate::entry::{Entry, EntryKind};
use crate::error::{Error, ErrorKind};
use crate::fatbin::{self, Region, RegionKind};
use crate::host::{self, Part};
use crate::input::Input;
use crate::listing;
use crate::payload::Payload;

/// A fatbin, object file, library, executable or output of `cuobjdump -ptx`, read one entry at a time.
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
    listing: Range<u64>,
    entries: vec::IntoIter<Entry>,
    /// Whether the current part is known to be damaged, so that what follows from that is no news.
    is_damaged: bool,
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
            listing: 0..0,
            is_damaged: false,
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
    /// If a header is truncated or false, or the input cannot be read. Calling again gives the
    /// entries that are still whole, and always reaches the end.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, Error> {
        loop {
            if let Some(entry) = self.entries.next() {
                let in_data = self.region.as_ref().is_some_and(|it| it.kind == RegionKind::Data);
                return Ok(Some(Entry { member: self.member.clone(), in_data, ..entry }));
            }
            let was_damaged = self.is_damaged;
            match self.advance() {
                Ok(true) => {}
                Ok(false) => return Ok(None),
                Err(error) if was_damaged && error.kind() == ErrorKind::Malformed => {}
                Err(error) => return Err(error.in_member(&self.member)),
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
                (self.fatbin, self.region) = (fatbin.entries, Some(region));
                self.note(fatbin.truncation)?;
            }
        } else if !self.listing.is_empty() {
            let mut rest = mem::take(&mut self.listing);
            let entry = listing::next_entry(&mut self.input, &mut rest, &mut self.member);
            if !entry.as_ref().is_err_and(|error| error.kind() == ErrorKind::Io) {
                self.listing = rest;
            }
            self.entries = Vec::from_iter(entry?).into_iter();
        } else if self.is_damaged {
            self.is_damaged = false;
        } else if let Some(part) = self.parts.next() {
            self.enter(part)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn enter(&mut self, part: Part) -> Result<(), Error> {
        self.member = part.member;
        if part.is_listing {
            self.listing = part.range;
            return Ok(());
        }
        let (regions, damage) = match host::regions(&mut self.input, part.range.clone()) {
            Ok(regions) => (regions, None),
            Err(error) => {
                (vec![Region { range: part.range, kind: RegionKind::Unknown }], Some(error))
            }
        };
        self.regions = regions.into_iter();
        self.note(part.damage.or(damage))
    }

    fn note(&mut self, damage: Option<Error>) -> Result<(), Error> {
        self.is_damaged |= damage.is_some();
        damage.map_or(Ok(()), Err)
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
        let mut text =
            self.contents(entry, EntryKind::Ptx).map_err(|error| error.in_member(&entry.member))?;
        text.truncate(memchr::memchr(0, &text).unwrap_or(text.len()));
        Ok(text)
    }

    /// The release of CUDA that made an entry of machine code, as its major and minor number, if the
    /// code records that.
    ///
    /// # Errors
    ///
    /// As for [`read_ptx`](Self::read_ptx), but the entry must be [`EntryKind::Cubin`].
    pub fn toolkit(&mut self, entry: &Entry) -> Result<Option<(u16, u16)>, Error> {
        let cubin = self
            .contents(entry, EntryKind::Cubin)
            .map_err(|error| error.in_member(&entry.member))?;
        Ok(crate::cubin::toolkit(&cubin))
    }

    fn contents(&mut self, entry: &Entry, kind: EntryKind) -> Result<Vec<u8>, Error> {
        if entry.kind != kind {
            let message = format!("the entry is of kind {}, not {kind}", entry.kind);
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
