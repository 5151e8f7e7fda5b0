//! One stretch of memory that has addresses.

use std::ops::Range;

use crate::undefined::Marks;

/// Memory that the host keeps and kernels can reach, such as pinned or managed memory.
pub trait HostMemory: Send {
    /// Its bytes. Their number must not change.
    fn bytes(&mut self) -> &mut [u8];

    /// Whether the host may be meant to write it during a launch. A kernel that waits for it is
    /// then not supported, rather than deadlocked.
    fn is_pinned(&self) -> bool {
        false
    }

    /// What messages call it, such as "the storage of `x`".
    fn name(&self) -> Option<&str> {
        None
    }
}

pub enum Storage<'a> {
    Owned(Vec<u8>),
    Attached(Box<dyn HostMemory>),
    Lent(&'a mut [u8]),
    Viewed(&'a [u8]),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Allocation,
    Attached,
    Heap,
    /// It no longer has the bytes that it had.
    Freed(u64),
    Variable(Box<str>),
    Constant(Box<str>),
    /// The buffer for this parameter.
    Argument(Box<str>),
    Params,
    /// What the blocks of a cooperative launch synchronise through.
    Workspace,
    /// A page that a made-up launch came to.
    MadeUp,
}

pub struct Region<'a> {
    pub start: u64,
    pub len: u64,
    pub origin: Origin,
    /// By kernels.
    pub is_writable: bool,
    /// The last launch that wrote it.
    pub written_in: u64,
    pub shadow: Shadow,
    storage: Storage<'a>,
}

/// What the checks keep of a region.
#[derive(Default)]
pub struct Shadow {
    pub marks: Marks,
    /// Whether kernels cannot write it, so that no access to it can race.
    pub is_constant: bool,
    /// The launch that stored an undefined value there, unless something has read the region since.
    pub unread_since: Option<u64>,
}

impl<'a> Region<'a> {
    pub fn new(start: u64, storage: Storage<'a>, origin: Origin, is_writable: bool) -> Self {
        let shadow = Shadow { is_constant: !is_writable, ..Shadow::default() };
        let mut region =
            Self { start, len: 0, origin, is_writable, written_in: 0, shadow, storage };
        let len = region.bytes().len();
        let is_fresh = matches!(region.origin, Origin::Allocation | Origin::Heap);
        region.shadow.marks = if is_fresh { Marks::unwritten(len) } else { Marks::defined(len) };
        Self { len: len as u64, ..region }
    }

    pub fn is_freed(&self) -> bool {
        matches!(self.origin, Origin::Freed(_))
    }

    /// How many bytes it has, or had.
    pub fn extent(&self) -> u64 {
        if let Origin::Freed(bytes) = self.origin { bytes } else { self.len }
    }

    pub fn is_nameless(&self) -> bool {
        matches!(self.origin, Origin::Allocation | Origin::Attached | Origin::Heap)
            && self.given_name().is_none()
    }

    fn given_name(&self) -> Option<&str> {
        if let Storage::Attached(memory) = &self.storage { memory.name() } else { None }
    }

    /// What a message calls it.
    pub fn subject(&self) -> String {
        let bytes = self.extent();
        match &self.origin {
            Origin::Allocation => format!("the allocation of {bytes} bytes"),
            Origin::Attached => match self.given_name() {
                Some(name) => format!("{name} ({bytes} bytes)"),
                None => format!("the host memory of {bytes} bytes"),
            },
            Origin::Heap => format!("the block of {bytes} bytes from `malloc`"),
            Origin::Freed(_) => format!("the freed allocation of {bytes} bytes"),
            Origin::Variable(name) | Origin::Constant(name) => format!("`{name}` ({bytes} bytes)"),
            Origin::Argument(name) => format!("the buffer for `{name}` ({bytes} bytes)"),
            Origin::Params => format!("the kernel's parameters ({bytes} bytes)"),
            Origin::Workspace => "the workspace of the cooperative launch".into(),
            Origin::MadeUp => "global memory".into(),
        }
    }

    /// Gives a region that shares its bytes its own.
    pub fn unshare(&mut self) {
        if let Storage::Viewed(bytes) = self.storage {
            self.storage = Storage::Owned(bytes.to_vec());
        }
    }

    pub fn is_pinned(&self) -> bool {
        matches!(&self.storage, Storage::Attached(memory) if memory.is_pinned())
    }

    pub fn range(&self) -> Range<u64> {
        self.start..self.start + self.len
    }

    #[inline(always)]
    pub fn bytes(&mut self) -> &[u8] {
        match &mut self.storage {
            Storage::Owned(bytes) => bytes,
            Storage::Attached(memory) => memory.bytes(),
            Storage::Lent(bytes) => bytes,
            Storage::Viewed(bytes) => bytes,
        }
    }

    /// Only the host's own regions, and those that are writable, have these.
    #[inline(always)]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match &mut self.storage {
            Storage::Owned(bytes) => bytes,
            Storage::Attached(memory) => memory.bytes(),
            Storage::Lent(bytes) => bytes,
            Storage::Viewed(_) => &mut [],
        }
    }
}

/// The last of some regions, in the order of their addresses, that starts at or before an address.
#[inline(always)]
pub fn at_or_before(regions: &[Region<'_>], address: u64) -> Option<usize> {
    regions.partition_point(|region| region.start <= address).checked_sub(1)
}
