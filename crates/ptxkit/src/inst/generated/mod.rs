// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[rustfmt::skip]
mod async_copy;
#[rustfmt::skip]
mod atomic;
#[rustfmt::skip]
mod bulk_copy;
#[rustfmt::skip]
mod cache;
#[rustfmt::skip]
mod fabric;
#[rustfmt::skip]
mod fence;
#[rustfmt::skip]
mod load_store;
#[rustfmt::skip]
mod multimem;
#[rustfmt::skip]
mod tensor_copy;
#[rustfmt::skip]
mod tensor_map;

#[rustfmt::skip]
pub use async_copy::*;
#[rustfmt::skip]
pub use atomic::*;
#[rustfmt::skip]
pub use bulk_copy::*;
#[rustfmt::skip]
pub use cache::*;
#[rustfmt::skip]
pub use fabric::*;
#[rustfmt::skip]
pub use fence::*;
#[rustfmt::skip]
pub use load_store::*;
#[rustfmt::skip]
pub use multimem::*;
#[rustfmt::skip]
pub use tensor_copy::*;
#[rustfmt::skip]
pub use tensor_map::*;

inst_enum! {
    /// Starts a copy of 4, 8 or 16 bytes from global to shared memory. Bytes past `src_size`, or all of them if `ignore_src` is true, become zero.
    CpAsync,
    /// Gathers this thread's `cp.async` copies since the last commit into a group that can be waited for.
    CpAsyncCommitGroup,
    /// Waits until all of this thread's groups of `cp.async` copies are done, but for the `pending` newest.
    CpAsyncWaitGroup,
    /// Waits until all of this thread's `cp.async` copies are done, committed or not.
    CpAsyncWaitAll,
    /// Arranges an arrival at an mbarrier for when this thread's earlier `cp.async` copies are done. Without `.noinc` the mbarrier first expects one more arrival.
    CpAsyncMbarrierArrive,
    /// Reads a value from memory, combines it with `b` and stores the result, as one indivisible step; `d` gets the old value. `.cas` stores `c` if the old value equals `b`.
    Atom,
    /// Combines a value in memory with `b`, as one indivisible step. Unlike `atom`, it gives nothing back.
    Red,
    /// Starts a reduction and goes on without waiting for it. One in the shared memory of another block in the cluster reports to an mbarrier there; one in global memory is a release.
    RedAsync,
    /// Starts a copy of `size` bytes, a multiple of 16, to or from shared memory. A copy to shared memory reports to an mbarrier; one to global memory joins a bulk group.
    CpAsyncBulk,
    /// Starts combining each element of an array in shared memory into the matching element of another array, in global memory or in another block of the cluster.
    CpReduceAsyncBulk,
    /// Starts bringing `size` bytes of global memory into the L2 cache.
    CpAsyncBulkPrefetch,
    /// Gathers this thread's `.bulk_group` operations since the last commit into a group that can be waited for.
    CpAsyncBulkCommitGroup,
    /// Waits until all of this thread's bulk groups are done, but for the `pending` newest. With `.read` they need only have read their sources.
    CpAsyncBulkWaitGroup,
    /// Brings the line at an address, or a tensor map, into a cache ahead of its use.
    Prefetch,
    /// Brings the line at a generic address into the cache for data that a whole warp reads alike.
    Prefetchu,
    /// Resets the eviction priority of one 128-byte line in the L2 cache.
    Applypriority,
    /// Starts resetting the eviction priority of a range of bytes in the L2 cache.
    ApplypriorityAsyncBulk,
    /// Drops one 128-byte line from the L2 cache without writing it back, which leaves its bytes undefined.
    Discard,
    /// Builds the value that `.L2::cache_hint` takes. It gives one eviction priority to a range of addresses, or to a share of the accesses, and another to the rest.
    Createpolicy,
    /// Starts a copy of `size` bytes from a fabric endpoint to shared memory. The mbarrier learns whether it succeeded.
    FabricTryGet,
    /// Starts a copy of `size` bytes from shared memory to a fabric endpoint. The mbarrier learns whether it succeeded.
    FabricTryPut,
    /// Starts combining each element of an array in shared memory into the matching element at a fabric endpoint.
    FabricTryRed,
    /// Starts loading an array from every member of a multicast endpoint, and combines them element by element into shared memory. The whole warp executes it together.
    FabricTryPullred,
    /// Starts an atomic operation at a fabric endpoint. Its operands come from `src`, and the old value goes to `dst`, both in shared memory.
    FabricTryAtom,
    /// Starts a copy of a box of a tensor from a fabric endpoint to shared memory.
    FabricTryGetAsyncTensor,
    /// Starts a copy of a box of a tensor from shared memory to a fabric endpoint.
    FabricTryPutAsyncTensor,
    /// Starts combining each element of a box in shared memory into a tensor at a fabric endpoint.
    FabricTryRedAsyncTensor,
    /// Sends off the fabric operations that this thread has started: all of them, or only those that fetch data. `.commit_group` also gathers them into a group that can be waited for.
    FabricSubmit,
    /// Waits until this thread's submitted fabric operations have read their sources in shared memory, but for those in the `pending` newest groups.
    FabricWait,
    /// Orders this thread's memory accesses before it against those after it, as the threads in the scope see them.
    Fence,
    /// Orders accesses to the same memory that go through different proxies, such as ordinary stores and a bulk copy.
    FenceProxy,
    /// Waits until this thread's earlier memory accesses can be seen at the level. From `sm_70` on it is `fence.sc`.
    Membar,
    /// The older spelling of a `fence.proxy` that orders both ways.
    MembarProxy,
    /// Loads a value or a vector from memory. With `.nc` it reads through the cache for global data that does not change while the kernel runs.
    Ld,
    /// Loads read-only global data from an address that is the same in every thread of the warp.
    Ldu,
    /// Stores a value or a vector to memory. In a 256-bit store, `_` leaves an element as it was.
    St,
    /// Starts a store and goes on without waiting for it. A store to the shared memory of another block in the cluster reports to an mbarrier there; a store to global memory is a release.
    StAsync,
    /// Fills a range of shared memory with zeros.
    StBulk,
    /// Loads from every location behind a multimem address and combines the values into one.
    MultimemLdReduce,
    /// Stores a value to every location behind a multimem address.
    MultimemSt,
    /// Combines `b` into every location behind a multimem address.
    MultimemRed,
    /// Starts a releasing store to every location behind a multimem address, and goes on without waiting for it.
    MultimemStAsync,
    /// Starts a releasing addition to every location behind a multimem address, and goes on without waiting for it.
    MultimemRedAsync,
    /// Starts a copy of `size` bytes from shared memory to every range behind a multimem address.
    MultimemCpAsyncBulk,
    /// Starts combining each element of an array in shared memory into every array behind a multimem address.
    MultimemCpReduceAsyncBulk,
    /// Starts a copy of a box of a tensor between global and shared memory. A copy to shared memory reports to an mbarrier; one to global memory joins a bulk group.
    CpAsyncBulkTensor,
    /// Starts combining each element of a box in shared memory into the matching element of a tensor in global memory.
    CpReduceAsyncBulkTensor,
    /// Starts bringing a box of a tensor into the L2 cache.
    CpAsyncBulkPrefetchTensor,
    /// Starts resetting the eviction priority of a box of a tensor in the L2 cache.
    ApplypriorityAsyncBulkTensor,
    /// Sets one field of a tensor map. Where the field has a value for each dimension, `ord` says which.
    TensormapReplace,
    /// Tests a property of a tensor map.
    TensormapQuery,
    /// Copies a tensor map from shared to global memory and releases it to the tensor map proxy. The whole warp executes it together.
    TensormapCpFenceproxy,
}
