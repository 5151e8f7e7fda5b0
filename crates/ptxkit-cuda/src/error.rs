//! The results of calls. The runtime and the driver number them alike.

use std::io;

use ptxkit_machine::{Failure, FailureKind};

use crate::call::Api;

pub type Result<T = ()> = std::result::Result<T, Error>;

macro_rules! errors {
    ($($name:ident = $number:literal, $text:literal;)*) => {
        /// The errors that calls return.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Error {
            $($name = $number,)*
        }

        fn text(number: u32) -> Option<&'static str> {
            match number {
                0 => Some("no error"),
                $($number => Some($text),)*
                _ => None,
            }
        }
    };
}

errors! {
    InvalidValue = 1, "invalid argument";
    OutOfMemory = 2, "out of memory";
    NotInitialized = 3, "initialization error";
    InvalidConfiguration = 9, "invalid configuration argument";
    InvalidPitch = 12, "invalid pitch argument";
    InvalidSymbol = 13, "invalid device symbol";
    InvalidDirection = 21, "invalid copy direction";
    MissingConfiguration = 52, "launch without a configuration";
    InvalidFunction = 98, "invalid device function";
    InvalidDevice = 101, "invalid device ordinal";
    InvalidImage = 200, "invalid kernel image";
    InvalidContext = 201, "invalid device context";
    NoBinaryForGpu = 209, "no kernel image suits the device";
    UnsupportedLimit = 215, "unsupported limit";
    InvalidPtx = 218, "invalid PTX";
    FileNotFound = 301, "file not found";
    InvalidHandle = 400, "invalid resource handle";
    IllegalState = 401, "operation not valid in the present state";
    NotFound = 500, "named symbol not found";
    IllegalAddress = 700, "illegal memory access";
    LaunchOutOfResources = 701, "too many resources requested for launch";
    LaunchTimeout = 702, "the launch did not end";
    ContextIsDestroyed = 709, "context is destroyed";
    Assertion = 710, "device-side assert triggered";
    AlreadyRegistered = 712, "host memory is already registered";
    NotRegistered = 713, "host memory is not registered";
    StackOverflow = 714, "stack overflow";
    IllegalInstruction = 715, "illegal instruction";
    MisalignedAddress = 716, "misaligned address";
    InvalidAddressSpace = 717, "address in the wrong state space";
    LaunchFailed = 719, "unspecified launch failure";
    CooperativeLaunchTooLarge = 720, "too many blocks in cooperative launch";
    NotPermitted = 800, "operation not permitted";
    NotSupported = 801, "operation not supported";
    CaptureUnsupported = 900, "operation not permitted during stream capture";
    CaptureInvalidated = 901, "an earlier error has invalidated the capture";
    CaptureMerge = 902, "operation would merge two captures";
    CaptureUnmatched = 903, "the capture began in another stream";
    CaptureUnjoined = 904, "the capture has unjoined work";
    CaptureImplicit = 906, "the legacy stream would depend on a capture";
    CapturedEvent = 907, "the event was last recorded in a capture";
    CaptureWrongThread = 908, "the capture began in another thread";
    GraphUpdateFailed = 910, "the graph cannot be updated";
    InvalidClusterSize = 912, "invalid cluster size";
    Unknown = 999, "unknown error";
}

impl Error {
    pub fn text(self) -> &'static str {
        text(self as u32).unwrap_or_default()
    }

    /// Whether the user has been told of its cause.
    pub fn is_reported(self) -> bool {
        matches!(
            self,
            Self::InvalidImage | Self::NoBinaryForGpu | Self::InvalidPtx | Self::NotSupported
        )
    }

    /// Itself, unless `holds`.
    pub fn unless(self, holds: bool) -> Result {
        if holds { Ok(()) } else { Err(self) }
    }
}

/// The connection is lost, so nobody will see this.
impl From<io::Error> for Error {
    fn from(_: io::Error) -> Self {
        Self::Unknown
    }
}

impl From<&Failure> for Error {
    fn from(failure: &Failure) -> Self {
        match failure.kind() {
            FailureKind::InvalidModule => Self::InvalidPtx,
            FailureKind::InvalidLaunch | FailureKind::InvalidAddress => Self::InvalidValue,
            FailureKind::OutOfMemory => Self::OutOfMemory,
            FailureKind::OutOfBounds | FailureKind::UseAfterFree => Self::IllegalAddress,
            FailureKind::Misaligned => Self::MisalignedAddress,
            FailureKind::WrongSpace => Self::InvalidAddressSpace,
            FailureKind::IllegalOperation => Self::IllegalInstruction,
            FailureKind::StackOverflow => Self::StackOverflow,
            FailureKind::NotFound => Self::NotFound,
            FailureKind::Assertion => Self::Assertion,
            FailureKind::Deadlock | FailureKind::Exhausted => Self::LaunchTimeout,
            FailureKind::Unsupported => Self::NotSupported,
            _ => Self::LaunchFailed,
        }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::from(&failure)
    }
}

/// The constant's name, for every result that the API has.
pub fn name(api: Api, number: u32) -> Option<&'static str> {
    let mut rows = include_str!("errors.txt").lines().map(|line| line.split(' '));
    let mut names = rows.find_map(|mut row| (row.next()?.parse() == Ok(number)).then_some(row))?;
    names.nth((api == Api::Driver).into()).filter(|&name| name != "-")
}

/// Errors that no call here returns go by their names.
pub fn description(api: Api, number: u32) -> Option<&'static str> {
    name(api, number).map(|name| text(number).unwrap_or(name))
}
