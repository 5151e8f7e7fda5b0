//! A fatbin, object file, library or executable.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use ptxkit_fatbin::{Entry, EntryKind};

use super::origin::Origin;
use super::reopenable::{Reopenable, Seekable};

/// What [`ptxkit_fatbin::is_container`] looks at.
pub(super) const PREFIX_BYTES: u64 = 16;

type Container = ptxkit_fatbin::Container<Box<dyn Seekable>>;

/// Yields the entries of every kind. It goes on after an error.
pub struct Binary {
    container: Container,
    readers: Arc<Readers>,
    /// The libraries of a wheel share it, so that no two entries of one file have the same number.
    count: Arc<AtomicUsize>,
}

/// An entry that any thread can decompress.
#[derive(Clone)]
pub struct Found {
    /// Counts entries of every kind, from 1.
    pub number: usize,
    pub entry: Entry,
    readers: Arc<Readers>,
}

/// A container for each thread that is at work, opened when it is first needed.
struct Readers {
    origin: Origin,
    source: Reopenable,
    idle: Mutex<Vec<Container>>,
}

impl Binary {
    pub(super) fn new(origin: Origin, source: Reopenable, count: Arc<AtomicUsize>) -> Result<Self> {
        let readers = Arc::new(Readers { origin, source, idle: Mutex::default() });
        Ok(Self { container: readers.open()?, readers, count })
    }

    pub fn origin(&self) -> &Origin {
        &self.readers.origin
    }
}

impl Iterator for Binary {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.container.next_entry().with_context(|| self.origin().to_string());
        Some(entry.transpose()?.map(|entry| {
            let number = self.count.fetch_add(1, Ordering::Relaxed) + 1;
            Found { number, entry, readers: self.readers.clone() }
        }))
    }
}

impl Found {
    pub fn origin(&self) -> Origin {
        Origin { entry: Some(self.number), ..self.readers.origin.clone() }
    }

    /// As its header says. For PTX, that is its `.version`.
    pub fn version(&self) -> String {
        format!("{}.{}", self.entry.version.0, self.entry.version.1)
    }

    pub fn is_ptx(&self) -> bool {
        self.entry.kind == EntryKind::Ptx
    }

    pub fn read_ptx(&self) -> Result<Vec<u8>> {
        self.read(Container::read_ptx)
    }

    /// The release of CUDA that made its machine code.
    pub fn toolkit(&self) -> Result<Option<(u16, u16)>> {
        self.read(Container::toolkit)
    }

    fn read<T>(
        &self,
        read: fn(&mut Container, &Entry) -> Result<T, ptxkit_fatbin::Error>,
    ) -> Result<T> {
        let idle = || self.readers.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let container = idle().pop();
        let mut container = container.map_or_else(|| self.readers.open(), Ok)?;
        let contents = read(&mut container, &self.entry);
        idle().push(container);
        contents.with_context(|| self.origin().to_string())
    }
}

impl Readers {
    fn open(&self) -> Result<Container> {
        Container::new(self.source.open()?).with_context(|| self.origin.to_string())
    }
}
