//! Reads a file whole, up to the limit on the size of a module.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ptxkit::limits::MAX_SOURCE_BYTES;

use super::path::{cannot_read, is_stdin};

/// A file that is not read yet, so that any thread can do that.
pub struct Text {
    pub(super) path: PathBuf,
    /// For standard input, a pipe or a device, which cannot be opened twice.
    pub(super) stream: Option<Box<dyn Read + Send>>,
}

impl Text {
    /// For a file that is text whatever its first bytes are.
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), stream: None }
    }

    /// A file that is too large is refused before it is read.
    pub fn read(self) -> Result<Vec<u8>> {
        let limit = MAX_SOURCE_BYTES as u64;
        let read = || {
            let (reader, size) =
                self.stream.map_or_else(|| open(&self.path), |stream| Ok((stream, None)))?;
            let (mut bytes, size) = (Vec::new(), size.unwrap_or(0));
            if size <= limit {
                bytes.try_reserve_exact(size as usize)?;
                reader.take(limit + 1).read_to_end(&mut bytes)?;
            }
            let size = size.max(bytes.len() as u64);
            ensure!(size <= limit, "it is larger than the limit of {limit} bytes");
            Ok(bytes)
        };
        read().with_context(|| cannot_read(&self.path))
    }
}

/// A regular file has a size.
pub(super) fn open(path: &Path) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
    if is_stdin(path) {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}
