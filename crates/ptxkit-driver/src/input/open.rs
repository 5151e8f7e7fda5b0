//! Tells text, binaries and wheels apart by their first bytes.

use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::binary::{Binary, Found, PREFIX_BYTES};
use super::origin::Origin;
use super::path::{cannot_read, name};
use super::reopenable::Reopenable;
use super::text_file::{Text, open};
use super::wheel::{self, Member, Wheel};

/// A file whose first bytes have told what it is.
pub enum Input {
    Text(Text),
    Binary(Box<Binary>),
    Wheel(Box<Wheel>),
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
