//! A fatbin, object file, library or executable.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use ptxkit_fatbin::{Entry, EntryKind};

use super::{Input, Origin, name};

trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

type Container = ptxkit_fatbin::Container<Box<dyn Seekable>>;

/// Yields the entries of every kind. It goes on after an error.
pub struct Binary {
    container: Container,
    readers: Arc<Readers>,
    count: usize,
}

/// An entry that any thread can decompress.
pub struct Found {
    /// Counts entries of every kind, from 1.
    pub number: usize,
    pub entry: Entry,
    readers: Arc<Readers>,
}

/// A container for each thread that is at work, opened when it is first needed.
struct Readers {
    name: String,
    source: Reopenable,
    idle: Mutex<Vec<Container>>,
}

/// Input that several threads can read, each at a position of its own.
pub(super) enum Reopenable {
    File(PathBuf),
    Bytes(Arc<[u8]>),
}

impl Binary {
    pub fn open(path: &Path) -> Result<Self> {
        match Input::open(path)? {
            Input::Binary(binary) => Ok(*binary),
            Input::Text(_) => {
                bail!("{} is no fatbin, object file, library or executable", name(path))
            }
        }
    }

    pub(super) fn new(name: String, source: Reopenable) -> Result<Self> {
        let readers = Arc::new(Readers { name, source, idle: Mutex::default() });
        Ok(Self { container: readers.open()?, readers, count: 0 })
    }
}

impl Iterator for Binary {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.container.next_entry().with_context(|| self.readers.name.clone());
        Some(entry.transpose()?.map(|entry| {
            self.count += 1;
            Found { number: self.count, entry, readers: self.readers.clone() }
        }))
    }
}

impl Found {
    pub fn origin(&self) -> Origin {
        Origin { file: self.readers.name.clone(), entry: Some(self.number) }
    }

    /// As its header says. For PTX, that is its `.version`.
    pub fn version(&self) -> String {
        format!("{}.{}", self.entry.version.0, self.entry.version.1)
    }

    pub fn is_ptx(&self) -> bool {
        self.entry.kind == EntryKind::Ptx
    }

    pub fn read_ptx(&self) -> Result<Vec<u8>> {
        let idle = || self.readers.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let container = idle().pop();
        let mut container = container.map_or_else(|| self.readers.open(), Ok)?;
        let text = container.read_ptx(&self.entry);
        idle().push(container);
        text.with_context(|| format!("{}({})", self.readers.name, self.number))
    }
}

impl Readers {
    fn open(&self) -> Result<Container> {
        let reader: Box<dyn Seekable> = match &self.source {
            Reopenable::File(path) => {
                Box::new(File::open(path).with_context(|| super::cannot_read(path))?)
            }
            Reopenable::Bytes(bytes) => Box::new(Cursor::new(bytes.clone())),
        };
        Container::new(reader).with_context(|| self.name.clone())
    }
}
