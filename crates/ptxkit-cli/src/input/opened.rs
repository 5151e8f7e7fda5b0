//! A file whose first bytes are known.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ptxkit::limits::MAX_SOURCE_BYTES;

/// What [`ptxkit_fatbin::is_container`] looks at.
const PREFIX_BYTES: u64 = 16;

pub trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

pub struct Opened {
    pub name: String,
    prefix: Vec<u8>,
    rest: Rest,
}

enum Rest {
    File {
        file: File,
        path: PathBuf,
        size: u64,
    },
    /// Standard input, a pipe or a device.
    Stream(Box<dyn Read + Send>),
}

impl Opened {
    pub fn new(path: &Path) -> Result<Self> {
        let open = || {
            let (mut rest, mut prefix) = (Rest::open(path)?, Vec::new());
            rest.reader().take(PREFIX_BYTES).read_to_end(&mut prefix)?;
            anyhow::Ok(Self { name: super::name(path), prefix, rest })
        };
        open().with_context(|| format!("cannot read {}", super::name(path)))
    }

    pub fn is_container(&self) -> bool {
        ptxkit_fatbin::is_container(&self.prefix)
    }

    /// A file that is too large is refused before it is read.
    pub fn read_to_end(self) -> Result<Vec<u8>> {
        let Self { name, prefix: mut bytes, mut rest } = self;
        let limit = MAX_SOURCE_BYTES as u64;
        let size = if let Rest::File { size, .. } = rest { size } else { 0 };
        let mut read = || {
            if size <= limit {
                bytes.try_reserve_exact((size as usize).saturating_sub(bytes.len()))?;
                rest.reader().take(limit + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
            }
            let size = size.max(bytes.len() as u64);
            ensure!(size <= limit, "it is larger than the limit of {limit} bytes");
            Ok(())
        };
        read().with_context(|| format!("cannot read {name}"))?;
        Ok(bytes)
    }

    /// A stream cannot seek, so it is read into memory.
    pub fn into_reopenable(self) -> Result<Reopenable> {
        Ok(match self.rest {
            Rest::File { path, .. } => Reopenable::File(path),
            Rest::Stream(_) => Reopenable::Bytes(self.read_to_end()?.into()),
        })
    }
}

/// Input that several threads can read, each at a position of its own.
pub enum Reopenable {
    File(PathBuf),
    Bytes(Arc<[u8]>),
}

impl Reopenable {
    pub fn open(&self) -> std::io::Result<Box<dyn Seekable>> {
        Ok(match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::Bytes(bytes) => Box::new(Cursor::new(bytes.clone())),
        })
    }
}

impl Rest {
    fn open(path: &Path) -> std::io::Result<Self> {
        if super::is_stdin(path) {
            return Ok(Self::Stream(Box::new(std::io::stdin())));
        }
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        let size = metadata.len();
        Ok(if metadata.is_file() {
            Self::File { file, path: path.to_owned(), size }
        } else {
            Self::Stream(Box::new(file))
        })
    }

    fn reader(&mut self) -> &mut dyn Read {
        match self {
            Self::File { file, .. } => file,
            Self::Stream(stream) => stream,
        }
    }
}
