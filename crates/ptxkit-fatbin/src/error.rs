//! The one error type.

use std::{fmt, io};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a container could not be read. Its `Display` names the cause and the place.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    offset: u64,
    member: Option<String>,
    message: String,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader failed.
    Io,
    /// The input is truncated, or its headers contradict its contents.
    Malformed,
    /// The input is no container, or holds something that this crate does not read.
    Unsupported,
    /// An entry exceeds [`MAX_ENTRY_BYTES`](crate::MAX_ENTRY_BYTES).
    TooLarge,
}

impl Error {
    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where the faulty structure begins, in bytes from the start of the input.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    pub(crate) fn new(kind: ErrorKind, offset: u64, message: impl Into<String>) -> Self {
        Self { kind, offset, member: None, message: message.into() }
    }

    pub(crate) fn malformed(offset: u64, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Malformed, offset, message)
    }

    pub(crate) fn unsupported(offset: u64, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, offset, message)
    }

    pub(crate) fn io(offset: u64, error: io::Error) -> Self {
        Self::new(ErrorKind::Io, offset, format!("cannot read: {error}"))
    }

    pub(crate) fn in_member(self, member: &Option<String>) -> Self {
        Self { member: member.clone(), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at offset {:#x}", self.offset)?;
        if let Some(member) = &self.member {
            // `Debug` escapes control characters, which must not reach a terminal.
            write!(f, " in member {member:?}")?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for Error {}
