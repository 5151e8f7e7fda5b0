//! The bytes of a binary or a wheel, wherever they are kept.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::path::cannot_read;

pub(super) trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

/// Input that several threads can read, each at a position of its own.
pub enum Reopenable {
    File(PathBuf),
    Bytes(Arc<dyn AsRef<[u8]> + Send + Sync>),
    Temporary(tempfile::TempPath),
}

struct SharedBytes(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

impl Reopenable {
    pub(super) fn open(&self) -> Result<Box<dyn Seekable>> {
        let path = match self {
            Self::File(path) => path.as_path(),
            Self::Temporary(path) => path,
            Self::Bytes(bytes) => return Ok(Box::new(Cursor::new(SharedBytes(bytes.clone())))),
        };
        Ok(Box::new(File::open(path).with_context(|| cannot_read(path))?))
    }
}
