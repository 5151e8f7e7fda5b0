//! A function in the form that the machine executes.

use smallvec::SmallVec;

use crate::execute::{BlockState, Context, Fault};
use crate::grid::Grid;
use crate::instructions::{Barrier, Collective};
use crate::lanes::{Mask, Register, Row, Slot};
use crate::program::{FunctionId, VariableId};
use crate::undefined::Spread;

pub struct Code {
    pub id: FunctionId,
    pub ops: Vec<Op>,
    /// One for each op.
    pub flows: Vec<Flow>,
    /// The registers that can be read before they are written, with their names.
    pub unset: Vec<(Register, Box<str>)>,
    /// The ops that each `.branchtargets` list leads to.
    pub tables: Vec<Vec<u32>>,
    pub rows: u32,
    /// The first rows, which hold values from one basic block to another. Each call starts them at zero.
    pub lasting_rows: u32,
    /// The rows that no op writes.
    pub constants: Vec<(Register, Constant)>,
    pub frame: FrameLayout,
    /// The functions that it calls by name.
    pub callees: Vec<FunctionId>,
    pub calls_through_pointer: bool,
    pub features: Features,
}

/// What a launch must be ready for, and other launches do not pay for.
#[derive(Debug, Clone, Copy, Default)]
pub struct Features {
    pub is_asynchronous: bool,
    pub has_cluster_barrier: bool,
    pub has_tensor_memory: bool,
    pub cancels_clusters: bool,
    /// A bit for each axis along which it can tell threads apart, and the same for blocks.
    pub thread_axes: u8,
    pub block_axes: u8,
    pub reads_cluster: bool,
    pub reads_workspace: bool,
    /// Whether it may read a flag in global memory.
    pub polls: bool,
    /// Whether it has a barrier that counts on certain warps, or an mbarrier.
    pub counts_warps: bool,
}

impl Features {
    pub fn with(self, other: Self) -> Self {
        Self {
            is_asynchronous: self.is_asynchronous || other.is_asynchronous,
            has_cluster_barrier: self.has_cluster_barrier || other.has_cluster_barrier,
            has_tensor_memory: self.has_tensor_memory || other.has_tensor_memory,
            cancels_clusters: self.cancels_clusters || other.cancels_clusters,
            thread_axes: self.thread_axes | other.thread_axes,
            block_axes: self.block_axes | other.block_axes,
            reads_cluster: self.reads_cluster || other.reads_cluster,
            reads_workspace: self.reads_workspace || other.reads_workspace,
            polls: self.polls || other.polls,
            counts_warps: self.counts_warps || other.counts_warps,
        }
    }
}

/// Where an instruction starts in the text of its module. Ops of no instruction have their function's name.
/// [`Sites`](crate::program::Sites) adds others, for an instruction within a call.
pub type Site = u32;

/// What the checks need to know of an op.
pub struct Flow {
    pub site: Site,
    pub role: Role,
    /// Unless it computes, these include what the ops that prepare its operands read.
    pub reads: SmallVec<[Register; 3]>,
    pub writes: SmallVec<[Register; 2]>,
}

/// What an op does with undefined values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Computes(Spread),
    /// It moves them to or from memory, at the address in this register.
    Accesses(Slot),
    /// The same, but only these lanes have an address.
    AccessesIn(Slot, Mask),
    /// It carries them from lane to lane by itself.
    Exchanges,
    /// The same, for a `wgmma`, which also tells the checks that its registers are busy.
    Multiplies,
    /// It reads none.
    Produces,
    /// All that it reads must be defined.
    Decides,
}

/// The narrow register that holds where a call's local memory starts.
pub const FRAME_POINTER: Slot = Slot(0);

/// The narrow register that holds where it ends, which `alloca` moves.
pub const STACK_POINTER: Slot = Slot(1);

/// The narrow register that holds where a last parameter of no fixed size is. It stays in the caller's frame.
pub const OPEN_ARRAY: Slot = Slot(2);

/// A value that every thread of a block has, and all blocks of one rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Constant {
    Bits(u64),
    /// The address of a shared variable plus an offset. Each kernel places these its own way.
    Shared(VariableId, i64),
    /// An address in the block's own shared memory.
    InBlock(u32),
    /// Some bytes of the kernel's arguments, with zeros above them.
    Argument {
        offset: u32,
        bytes: u32,
    },
}

/// The local memory of one call.
#[derive(Default)]
pub struct FrameLayout {
    pub bytes: u32,
    pub align: u32,
    pub params: Vec<Area>,
    pub results: Vec<Area>,
    /// Whether there is one more parameter, of no fixed size.
    pub has_open_array: bool,
    pub variables: Vec<LocalVariable>,
}

pub struct LocalVariable {
    pub name: Box<str>,
    /// Its address in a frame at 0. See [`LOCAL_BYTES`](crate::memory::map::LOCAL_BYTES).
    pub start: u32,
    pub bytes: u32,
}

/// Bytes of a frame, which start at a word.
#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub offset: u32,
    pub bytes: u32,
}

pub type Compute = Box<dyn Fn(&mut [Row], Mask) + Send + Sync>;

pub type Effect = Box<dyn Fn(&mut Context<'_, '_>) -> Result<(), Fault> + Send + Sync>;

pub enum Op {
    /// Works on registers alone.
    Compute(Compute),
    /// Reaches past the registers, or can fail.
    Effect(Effect),
    /// Jumps in the lanes where a predicate is `when`. Guards become this too.
    Branch {
        predicate: Slot,
        when: bool,
        target: u32,
    },
    Jump(u32),
    /// Jumps to the entry of one of the [tables](Code::tables) that a register picks.
    Switch {
        index: Slot,
        table: u32,
    },
    Call(Box<Call>),
    Return,
    Exit,
    Barrier(Box<Barrier>),
    Collective(Box<Collective>),
    /// Waits until all 32 lanes stand here, for an instruction that is `.sync.aligned`.
    Converge,
    Await(Box<Await>),
    /// What the machine cannot run, and why. It fails only if a thread gets there.
    Refused(Box<Refusal>),
}

/// An op at which lanes stay, and let the others run, until it succeeds.
pub struct Await {
    pub attempt: Box<Attempt>,
    /// What some lanes of a warp of the cluster wait for, if they do so for ever.
    pub wanted: Box<Wanted>,
    /// That of such a hang, if it has one of its own.
    pub code: Option<ptxkit::Code>,
}

pub type Attempt = dyn Fn(&mut Context<'_, '_>) -> Result<bool, Fault> + Send + Sync;

pub type Wanted = dyn Fn(&BlockState, &Grid<'_>, usize, Mask) -> String + Send + Sync;

/// Arguments and results all pass through the caller's frame.
pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<Area>,
    pub results: Vec<Area>,
}

pub enum Callee {
    Named(FunctionId),
    Pointer(Slot),
}

/// Why an instruction cannot be run, as a clause that stands alone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal(pub String);

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    /// What is said of the instruction.
    pub fn predicate(&self) -> String {
        format!("cannot be run: {}", self.0)
    }
}
