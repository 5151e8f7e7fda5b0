//! What the machine refuses to go past.

/// The steps that a launch may take without finishing a block, unless it is given another
/// [budget](crate::Launch::budget). A step is about one instruction of one warp.
pub const DEFAULT_BUDGET: u64 = 2_000_000_000;

/// The local memory of one thread, over all its calls, as on a GPU.
pub const MAX_LOCAL_BYTES: u32 = 512 << 10;

/// The registers of all the unfinished calls of one warp. It bounds recursion.
pub const MAX_CALL_REGISTER_BYTES: usize = 16 << 20;

/// The registers, local memory and shared memory of the blocks that are resident at once, before they call anything.
pub const MAX_RESIDENT_BYTES: u64 = 4 << 30;

/// The blocks of one cluster, as on a GPU.
pub const MAX_CLUSTER_BLOCKS: usize = 16;

/// What `malloc` can give to kernels, unless the [device](crate::Device::set_heap_bytes) is told otherwise.
pub const DEFAULT_HEAP_BYTES: u64 = 8 << 20;

/// The text of one call of `printf`.
pub const MAX_PRINT_BYTES: usize = 1 << 20;

/// The accesses of warps that the check for races keeps on record at once. Each takes 32 bytes.
pub const MAX_RECORDED_ACCESSES: usize = 1 << 25;

/// The findings of one launch that are described. Later ones add to the count of an earlier one.
pub const MAX_FINDINGS: usize = 10_000;

/// The steps that the lints may take for one kernel, over all the launches that they make up.
pub const MAX_LINT_STEPS: u64 = 20_000_000;

/// A module's kernels times its other functions, past which the lints do not run kernels that make calls.
pub const MAX_LINT_CALL_PAIRS: u64 = 1 << 22;

/// The registers and local memory of one block, past which the lints do not run a kernel.
pub const MAX_LINT_REGISTER_BYTES: u64 = 64 << 20;
