//! Reads input files.

mod binary;
mod wheel;

use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use ptxkit::limits::MAX_SOURCE_BYTES;

pub use self::binary::{Binary, Found, Reopenable};
pub use self::wheel::{Member, Wheel};
use crate::text::printable;

/// What [`ptxkit_fatbin::is_container`] looks at.
const PREFIX_BYTES: u64 = 16;

/// Where a module comes from. It displays as `kernel.ptx`, `libfoo.so(3)` or `foo.whl/libfoo.so(3)`, fit for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Origin {
    /// The path as given.
    pub file: String,
    /// In a wheel, the name of the file that holds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inner_file: Option<String>,
    /// In a binary, the number that `extract --list` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<usize>,
}

impl Origin {
    pub fn of(path: &Path) -> Self {
        Self { file: name(path), inner_file: None, entry: None }
    }

    /// Whether its lines are those of `file`.
    pub fn is_whole_file(&self) -> bool {
        self.inner_file.is_none() && self.entry.is_none()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file))?;
        self.inner_file.iter().try_for_each(|inner| write!(f, "/{}", printable(inner)))?;
        self.entry.map_or(Ok(()), |entry| write!(f, "({entry})"))
    }
}

/// A file whose first bytes have told what it is.
pub enum Input {
    Text(Text),
    Binary(Box<Binary>),
    Wheel(Box<Wheel>),
}

/// A file that is not read yet, so that any thread can do that.
pub struct Text {
    path: PathBuf,
    /// For standard input, a pipe or a device, which cannot be opened twice.
    stream: Option<Box<dyn Read + Send>>,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let mut prefix = Vec::new();
        let mut sniff = || {
            let (mut reader, size) = open(path)?;
            reader.by_ref().take(PREFIX_BYTES).read_to_end(&mut prefix)?;
            io::Result::Ok(size.is_none().then_some(reader))
        };
        let rest = sniff().with_context(|| cannot_read(path))?;
        let is_container = wheel::is_zip(&prefix) || ptxkit_fatbin::is_container(&prefix);
        let stream = rest.map(|rest| Box::new(Cursor::new(prefix).chain(rest)) as _);
        let text = Text { path: path.to_owned(), stream };
        let source = match (is_container, &text.stream) {
            (false, _) => return Ok(Self::Text(text)),
            (true, None) => Reopenable::File(text.path),
            (true, Some(_)) => Reopenable::Bytes(Arc::new(text.read()?)),
        };
        Self::container(Origin::of(path), source)
    }

    /// Opens what must be a binary or a wheel.
    pub fn container(origin: Origin, source: Reopenable) -> Result<Self> {
        let mut prefix = Vec::new();
        let sniffed = source.open()?.take(PREFIX_BYTES).read_to_end(&mut prefix);
        sniffed.with_context(|| format!("cannot read {origin}"))?;
        Ok(match wheel::is_zip(&prefix) {
            true => Self::Wheel(Wheel::new(origin, &source)?.into()),
            false => Self::Binary(Binary::new(origin, source, Default::default())?.into()),
        })
    }

    /// The entries of every kind of a binary, or of the binaries in a wheel. It goes on after an error.
    pub fn entries(self) -> Result<Box<dyn Iterator<Item = Result<Found>> + Send>> {
        Ok(match self {
            Self::Text(text) => bail!(
                "{} is no fatbin, object file, library, executable or wheel",
                name(&text.path)
            ),
            Self::Binary(binary) => binary,
            Self::Wheel(wheel) => Box::new(wheel.members(|_| false).flat_map(|member| {
                let (binary, error) = match member {
                    Ok(Member::Binary(binary)) => (Some(binary), None),
                    other => (None, other.err()),
                };
                binary.into_iter().flatten().chain(error.map(Err))
            })),
        })
    }

    /// The one module of a PTX file, or those of a binary.
    pub fn modules(self) -> Box<dyn Iterator<Item = Result<(Origin, Vec<u8>)>>> {
        match self {
            Self::Text(text) => {
                let origin = Origin::of(&text.path);
                Box::new(std::iter::once(text.read().map(|bytes| (origin, bytes))))
            }
            binary => Box::new(
                binary
                    .entries()
                    .into_iter()
                    .flatten()
                    .filter(|found| found.as_ref().map_or(true, Found::is_ptx))
                    .map(|found| found.and_then(|found| Ok((found.origin(), found.read_ptx()?)))),
            ),
        }
    }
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
fn open(path: &Path) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
    if is_stdin(path) {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

/// Reads a PTX file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    match Input::open(path)? {
        Input::Text(text) => text.read(),
        _ => bail!(
            "{} is a binary or a listing of one, not a PTX module; `ptxkit extract` gets the PTX out of it",
            name(path)
        ),
    }
}

/// Whether an error is about a damaged binary, which is input with errors and not a failure to run.
pub fn is_damage(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(ptxkit_fatbin::Error::kind);
    kind == Some(ptxkit_fatbin::ErrorKind::Malformed)
}

/// The path as given, for messages.
pub fn name(path: &Path) -> String {
    path.display().to_string()
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", name(path))
}
