//! Bounds-checked reads at any offset of a stream.

use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;

use crate::error::{Error, Result};

const WINDOW_SIZE: u64 = 64 << 10;

pub(crate) struct Input<R> {
    reader: R,
    len: u64,
    /// The bytes read last. Headers are small and close together, so one read serves many.
    window: Vec<u8>,
    window_start: u64,
}

impl<R: Read + Seek> Input<R> {
    pub fn new(mut reader: R) -> Result<Self> {
        let len = reader.seek(SeekFrom::End(0)).map_err(|error| Error::io(0, error))?;
        Ok(Self { reader, len, window: Vec::new(), window_start: 0 })
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn reader(&mut self) -> &mut R {
        &mut self.reader
    }

    /// Exactly the `size` bytes at `offset`.
    pub fn bytes(&mut self, offset: u64, size: u64) -> Result<&[u8]> {
        Ok(&self.at_least(offset, size)?[..size as usize])
    }

    /// The offset of the first occurrence of `needle` that lies wholly in `range`.
    pub fn find(&mut self, needle: &[u8], range: Range<u64>) -> Result<Option<u64>> {
        self.search(range, needle.len() as u64, |bytes| memchr::memmem::find(bytes, needle))
    }

    /// The offset of the first byte in `range` that is not zero.
    pub fn find_nonzero(&mut self, range: Range<u64>) -> Result<Option<u64>> {
        self.search(range, 1, |bytes| bytes.iter().position(|&byte| byte != 0))
    }

    /// Looks for a match `width` bytes wide, in windows that overlap enough to miss none.
    fn search(
        &mut self,
        Range { mut start, end }: Range<u64>,
        width: u64,
        position: impl Fn(&[u8]) -> Option<usize>,
    ) -> Result<Option<u64>> {
        while end.saturating_sub(start) >= width {
            let bytes = self.at_least(start, width)?;
            let size = (bytes.len() as u64).min(end - start);
            if let Some(index) = position(&bytes[..size as usize]) {
                return Ok(Some(start + index as u64));
            }
            start += size - (width - 1);
        }
        Ok(None)
    }

    fn at_least(&mut self, offset: u64, size: u64) -> Result<&[u8]> {
        let end = range_within("the data", offset, size, self.len)?.end;
        if offset < self.window_start || end > self.window_start + self.window.len() as u64 {
            self.fill(offset, size.max(WINDOW_SIZE).min(self.len - offset))?;
        }
        Ok(&self.window[(offset - self.window_start) as usize..])
    }

    fn fill(&mut self, offset: u64, size: u64) -> Result<()> {
        let mut window = std::mem::take(&mut self.window);
        window.resize(size as usize, 0);
        self.reader
            .seek(SeekFrom::Start(offset))
            .and_then(|_| self.reader.read_exact(&mut window))
            .map_err(|error| Error::io(offset, error))?;
        (self.window, self.window_start) = (window, offset);
        Ok(())
    }
}

/// The `size` bytes at `start`, or an error about `what` if they pass `end`.
pub(crate) fn range_within(what: &str, start: u64, size: u64, end: u64) -> Result<Range<u64>> {
    let left = end.saturating_sub(start);
    if start > end || size > left {
        let message = format!("{what} is truncated: it needs {size} bytes, but {left} remain");
        return Err(Error::malformed(start, message));
    }
    Ok(start..start + size)
}
