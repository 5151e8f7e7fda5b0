//! A Python wheel, or any other zip archive.

use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use anyhow::{Context, Result, ensure};
use ptxkit::limits::MAX_SOURCE_BYTES;
use zip::ZipArchive;

use super::binary::{Binary, PREFIX_BYTES};
use super::origin::Origin;
use super::reopenable::{Reopenable, Seekable};

/// A library is unpacked to a temporary file, which may take this much.
const MAX_LIBRARY_BYTES: u64 = 4 << 30;

pub(super) fn is_zip(prefix: &[u8]) -> bool {
    prefix.starts_with(b"PK\x03\x04") || prefix.starts_with(b"PK\x05\x06")
}

pub struct Wheel {
    origin: Origin,
    zip: ZipArchive<BufReader<Box<dyn Seekable>>>,
    entries: Arc<AtomicUsize>,
}

/// A file in a wheel.
pub enum Member {
    Binary(Box<Binary>),
    Text(Origin, Vec<u8>),
    Unread(Origin),
}

impl Wheel {
    pub(super) fn new(origin: Origin, source: &Reopenable) -> Result<Self> {
        let zip = ZipArchive::new(BufReader::new(source.open()?));
        let zip = zip.with_context(|| format!("cannot read the zip archive {origin}"))?;
        Ok(Self { origin, zip, entries: Arc::default() })
    }

    /// Reads the binaries, and the other files whose names `is_wanted` takes.
    pub fn members(
        mut self,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> impl Iterator<Item = Result<Member>> {
        (0..self.zip.len()).filter_map(move |index| {
            let name = match self.zip.name_for_index(index)? {
                Ok(name) if name.ends_with('/') => return None,
                Ok(name) => name.into_owned(),
                Err(error) => {
                    return Some(Err(error).context(format!("cannot read {}", self.origin)));
                }
            };
            let is_text = is_wanted(Path::new(&name));
            let origin = Origin { inner_file: Some(name), ..self.origin.clone() };
            Some(
                self.member(index, origin.clone(), is_text)
                    .with_context(|| format!("cannot read {origin}")),
            )
        })
    }

    fn member(&mut self, index: usize, origin: Origin, is_text: bool) -> Result<Member> {
        let (mut file, mut bytes) = (self.zip.by_index(index)?, Vec::new());
        file.by_ref().take(PREFIX_BYTES).read_to_end(&mut bytes)?;
        if !is_text && !ptxkit_fatbin::is_container(&bytes) {
            return Ok(Member::Unread(origin));
        }
        let (size, limit) =
            (file.size(), if is_text { MAX_SOURCE_BYTES as u64 } else { MAX_LIBRARY_BYTES });
        ensure!(size <= limit, "it is larger than the limit of {limit} bytes");
        // Reading on to the end has the checksum tested.
        let mut whole = Cursor::new(std::mem::take(&mut bytes)).chain(file).take(size + 1);
        let mut copy = |to: &mut dyn io::Write| {
            ensure!(io::copy(&mut whole, to)? == size, "its size is not what the archive says");
            Ok(())
        };
        if is_text {
            return copy(&mut bytes).map(|()| Member::Text(origin, bytes));
        }
        let mut unpacked = tempfile::NamedTempFile::new()?;
        copy(&mut unpacked)?;
        let source = Reopenable::Temporary(unpacked.into_temp_path());
        Ok(Member::Binary(Binary::new(origin, source, self.entries.clone())?.into()))
    }
}
