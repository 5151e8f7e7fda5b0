//! A fatbin, object file, library or executable.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use ptxkit_fatbin::{Entry, EntryKind};

use super::opened::{Opened, Reopenable, Seekable};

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

impl Binary {
    pub fn open(path: &Path) -> Result<Self> {
        let file = Opened::new(path)?;
        let name = &file.name;
        ensure!(file.is_container(), "{name} is no fatbin, object file, library or executable");
        Self::new(file)
    }

    pub(super) fn new(file: Opened) -> Result<Self> {
        let (name, source) = (file.name.clone(), file.into_reopenable()?);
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
        let reader = self.source.open().with_context(|| format!("cannot read {}", self.name))?;
        Container::new(reader).with_context(|| self.name.clone())
    }
}
