// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[rustfmt::skip]
mod arithmetic;
#[rustfmt::skip]
mod async_copy;
#[rustfmt::skip]
mod atomic;
#[rustfmt::skip]
mod barrier;
#[rustfmt::skip]
mod bulk_copy;
#[rustfmt::skip]
mod cache;
#[rustfmt::skip]
mod compare;
#[rustfmt::skip]
mod control;
#[rustfmt::skip]
mod convert;
#[rustfmt::skip]
mod fabric;
#[rustfmt::skip]
mod fence;
#[rustfmt::skip]
mod functions;
#[rustfmt::skip]
mod integer;
#[rustfmt::skip]
mod load_store;
#[rustfmt::skip]
mod logic;
#[rustfmt::skip]
mod magnitude;
#[rustfmt::skip]
mod matrix;
#[rustfmt::skip]
mod mbarrier;
#[rustfmt::skip]
mod mma;
#[rustfmt::skip]
mod move_;
#[rustfmt::skip]
mod multimem;
#[rustfmt::skip]
mod tensor_copy;
#[rustfmt::skip]
mod tensor_map;
#[rustfmt::skip]
mod tensor_memory;
#[rustfmt::skip]
mod tensor_memory_mma;
#[rustfmt::skip]
mod texture;
#[rustfmt::skip]
mod video;
#[rustfmt::skip]
mod warp;
#[rustfmt::skip]
mod wgmma;
#[rustfmt::skip]
mod wmma;

#[rustfmt::skip]
pub use arithmetic::*;
#[rustfmt::skip]
pub use async_copy::*;
#[rustfmt::skip]
pub use atomic::*;
#[rustfmt::skip]
pub use barrier::*;
#[rustfmt::skip]
pub use bulk_copy::*;
#[rustfmt::skip]
pub use cache::*;
#[rustfmt::skip]
pub use compare::*;
#[rustfmt::skip]
pub use control::*;
#[rustfmt::skip]
pub use convert::*;
#[rustfmt::skip]
pub use fabric::*;
#[rustfmt::skip]
pub use fence::*;
#[rustfmt::skip]
pub use functions::*;
#[rustfmt::skip]
pub use integer::*;
#[rustfmt::skip]
pub use load_store::*;
#[rustfmt::skip]
pub use logic::*;
#[rustfmt::skip]
pub use magnitude::*;
#[rustfmt::skip]
pub use matrix::*;
#[rustfmt::skip]
pub use mbarrier::*;
#[rustfmt::skip]
pub use mma::*;
#[rustfmt::skip]
pub use move_::*;
#[rustfmt::skip]
pub use multimem::*;
#[rustfmt::skip]
pub use tensor_copy::*;
#[rustfmt::skip]
pub use tensor_map::*;
#[rustfmt::skip]
pub use tensor_memory::*;
#[rustfmt::skip]
pub use tensor_memory_mma::*;
#[rustfmt::skip]
pub use texture::*;
#[rustfmt::skip]
pub use video::*;
#[rustfmt::skip]
pub use warp::*;
#[rustfmt::skip]
pub use wgmma::*;
#[rustfmt::skip]
pub use wmma::*;

inst_enum! {
    /// Computes `a + b`. `.sat` clamps the sum, to the range of an integer type or to 0..1 for a float, and `.cc` records the carry for a later `addc`. With no rounding written, `ptxas` may fuse it with a multiplication.
    Add,
    /// Computes `a - b`. `.sat` clamps the difference, to the range of an integer type or to 0..1 for a float, and `.cc` records the borrow for a later `subc`.
    Sub,
    /// Computes `a * b`. For integers, the mode picks the low half of the product, the high half, or all of it.
    Mul,
    /// Computes `a * b + c`. For integers, the mode picks the part of the product that is added, and `.cc` records the carry. With a rounding mode it is the same as `fma`.
    Mad,
    /// Computes `a * b + c` in floating point, and rounds only once. `.relu` turns a negative result into zero.
    Fma,
    /// Computes `a + b` plus the carry flag, as one step of a sum of many words. `.cc` passes the new carry on.
    Addc,
    /// Computes `a - b` less the borrow in the carry flag. `.cc` passes the new borrow on.
    Subc,
    /// Adds `c` and the carry flag to one half of the product `a * b`. `.cc` passes the new carry on.
    Madc,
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
    /// Starts a reduction and goes on without waiting for it. One in the shared memory of another CTA in the cluster reports to an mbarrier there; one in global memory is a release.
    RedAsync,
    /// Waits at barrier `a` until `b` threads, or else the whole CTA, have arrived. All the threads of the CTA that take part must execute the same instruction.
    BarSync,
    /// Counts this warp as arrived at barrier `a`, which expects `b` threads, and goes on without waiting.
    BarArrive,
    /// Waits at barrier `a` like `bar.sync`, then gives every thread the count, the AND or the OR of all their predicates `c`.
    BarRed,
    /// Waits at barrier `a` until `b` threads, or else the whole CTA, have arrived. Without `.aligned`, the threads of a warp may arrive from different instructions.
    BarrierSync,
    /// Counts this thread as arrived at barrier `a`, which expects `b` threads, and goes on without waiting for other warps.
    BarrierArrive,
    /// Waits at barrier `a` like `barrier.sync`, then gives every thread the count, the AND or the OR of all their predicates `c`.
    BarrierRed,
    /// Waits for the lanes in `membermask`, and orders memory accesses among them.
    BarWarpSync,
    /// Counts this thread as arrived at the cluster's barrier, and goes on without waiting.
    BarrierClusterArrive,
    /// Waits until every running thread of the cluster has executed `barrier.cluster.arrive`.
    BarrierClusterWait,
    /// Lets the grids that depend on this one start, or waits for the grids that this one depends on.
    Griddepcontrol,
    /// Asks to cancel a cluster that has not started, so as to take over its work. The answer is written to `response` later, and `mbar` is signalled.
    ClusterlaunchcontrolTryCancel,
    /// Reads the answer of `clusterlaunchcontrol.try_cancel`: whether a cluster was cancelled, or the index of its first CTA.
    ClusterlaunchcontrolQueryCancel,
    /// Starts a copy of `size` bytes, a multiple of 16, to or from shared memory. A copy to shared memory reports to an mbarrier; one to global memory joins a bulk group.
    CpAsyncBulk,
    /// Starts combining each element of an array in shared memory into the matching element of another array, in global memory or in another CTA of the cluster.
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
    /// Compares `a` with `b` and writes the outcome to the predicate `p`, and its opposite to `q`; for a pair type, `q` has the outcome of the upper halves. Each can first be combined with the predicate `c`.
    Setp,
    /// Compares `a` with `b` and writes the outcome as a number: zero for false, and for true all ones in an integer or 1.0 in a float. The outcome can first be combined with the predicate `c`.
    Set,
    /// Picks `a` if the predicate `c` is true, and otherwise `b`.
    Selp,
    /// Picks `a` if the number `c` is zero or more, and otherwise `b`.
    Slct,
    /// Tests whether the float `a` belongs to a class of values, such as the finite or the subnormal ones.
    Testp,
    /// Jumps to a label. `.uni` promises that all active threads of the warp go the same way.
    Bra,
    /// Jumps to the label at position `index` in a `.branchtargets` list.
    BrxIdx,
    /// Calls a function, by name or through a pointer. A call through a pointer also names a prototype, or a list of the functions that it may reach.
    Call,
    /// Returns to the caller. In a kernel it ends the thread.
    Ret,
    /// Ends the thread, however deep in calls it is.
    Exit,
    /// Aborts the kernel, and reports an error to the host.
    Trap,
    /// Stops at a breakpoint, for a debugger.
    Brkpt,
    /// Reserves `size` bytes on the stack until the function returns, and gives their address in local memory.
    Alloca,
    /// Reads the stack pointer, for a later `stackrestore`.
    Stacksave,
    /// Sets the stack pointer to a value from `stacksave`, which frees what `alloca` has reserved since.
    Stackrestore,
    /// Puts the thread to sleep for roughly `duration` nanoseconds.
    Nanosleep,
    /// Signals one of the sixteen performance-monitor events, or with `.mask` one for each set bit of `a`.
    Pmevent,
    /// Raises or lowers to `count` the number of registers that each thread of the warpgroup owns. All four of its warps must execute it. Raising it waits until the CTA has that many to spare.
    Setmaxnreg,
    /// Emits the marker `id` for tracing tools, with or without a value.
    TraceMark,
    /// Converts `a` from `.atype` to `.dtype`. Where two `.f32` sources fill a pair, `a` goes to the upper half and `b` to the lower; `rbits` holds the random bits for `.rs` rounding.
    Cvt,
    /// Clamps `a` and `b` to a narrow integer type and packs them into the low bits of `d`, `a` above `b`. The low bits of `c` fill what is left.
    CvtPack,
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
    /// Computes `a / b`. A float quotient is correctly rounded, or with `.approx` or `.full` a faster estimate, of which only `.full` holds over the whole range of `b`.
    Div,
    /// Computes `1 / a`, correctly rounded or as a fast estimate.
    Rcp,
    /// The square root of `a`, correctly rounded or as a fast estimate.
    Sqrt,
    /// Estimates one over the square root of `a`.
    Rsqrt,
    /// Estimates the sine of the angle `a`, which is in radians unless `.2pi` is given.
    Sin,
    /// Estimates the cosine of the angle `a`, which is in radians unless `.2pi` is given.
    Cos,
    /// Estimates the logarithm of `a` to base 2.
    Lg2,
    /// Estimates 2 to the power `a`.
    Ex2,
    /// Estimates the hyperbolic tangent of `a`.
    Tanh,
    /// The remainder of `a / b`.
    Rem,
    /// Adds the distance between `a` and `b` to `c`.
    Sad,
    /// Multiplies the low 24 bits of `a` and `b`, and keeps the top or the bottom 32 bits of the 48.
    Mul24,
    /// Multiplies the low 24 bits of `a` and `b`, and adds `c` to the top or the bottom 32 bits of the 48.
    Mad24,
    /// Multiplies `a` and `b` without carries, as polynomials over GF(2), and adds `c` to one half of the product in the same way.
    Clmad,
    /// Adds to `c` the dot product of the four bytes of `a` and the four bytes of `b`.
    Dp4a,
    /// Adds to `c` the dot product of the two halves of `a` and the two low or high bytes of `b`.
    Dp2a,
    /// Loads a value or a vector from memory. With `.nc` it reads through the cache for global data that does not change while the kernel runs.
    Ld,
    /// Loads read-only global data from an address that is the same in every thread of the warp.
    Ldu,
    /// Stores a value or a vector to memory. In a 256-bit store, `_` leaves an element as it was.
    St,
    /// Starts a store and goes on without waiting for it. A store to the shared memory of another CTA in the cluster reports to an mbarrier there; a store to global memory is a release.
    StAsync,
    /// Fills a range of shared memory with zeros.
    StBulk,
    /// The bitwise AND of `a` and `b`, or the conjunction of two predicates.
    And,
    /// The bitwise OR of `a` and `b`, or the disjunction of two predicates.
    Or,
    /// The bitwise exclusive OR of `a` and `b`, or whether two predicates differ.
    Xor,
    /// Flips every bit of `a`, or negates a predicate.
    Not,
    /// Gives 1 if `a` is zero, and otherwise 0, like `!a` in C.
    Cnot,
    /// Applies any bitwise function of `a`, `b` and `c`, given by its eight-bit truth table `lut`. The predicate `p` tells whether the result is not zero, combined with `q`.
    Lop3,
    /// Shifts `a` left by `b` bits, and fills with zeros.
    Shl,
    /// Shifts `a` right by `b` bits. A signed type fills with its sign, any other with zeros.
    Shr,
    /// Joins `b` above `a` into 64 bits and shifts them by `c`. A left shift keeps the upper word, a right shift the lower one.
    Shf,
    /// Counts the bits of `a` that are set.
    Popc,
    /// Counts the zeros above the highest set bit of `a`.
    Clz,
    /// Finds the highest bit of `a` that is not a sign bit, and gives its position, or with `.shiftamt` its distance from the top. If there is none, the result is all ones.
    Bfind,
    /// Walks from bit `base` of `mask` to the set bit numbered `offset`, downwards if that is negative, and gives its position. If there is none, the result is all ones.
    Fns,
    /// Puts the bits of `a` in the opposite order.
    Brev,
    /// Takes `length` bits of `a` from bit `position` up, and extends them with zeros or, for a signed type, their sign.
    Bfe,
    /// Copies `b`, with `length` bits from bit `position` up replaced by the low bits of `a`.
    Bfi,
    /// Extends the low `b` bits of `a` to a word, with zeros or, for a signed type, their sign.
    Szext,
    /// Makes a mask of `b` set bits that starts at bit `a`.
    Bmsk,
    /// The magnitude of `a`.
    Abs,
    /// Computes `-a`.
    Neg,
    /// The magnitude of `b` with the sign of `a`.
    Copysign,
    /// The smallest of its sources. A NaN is passed over unless `.NaN` is given; `.abs` compares magnitudes, and `.relu` turns a negative result into zero.
    Min,
    /// The largest of its sources. A NaN is passed over unless `.NaN` is given; `.abs` compares magnitudes, and `.relu` turns a negative result into zero.
    Max,
    /// Loads one, two or four small matrices from shared memory into the registers of a warp, laid out for `mma`. Each row's address comes from another lane.
    Ldmatrix,
    /// Stores one, two or four small matrices from the registers of a warp to shared memory. Each row's address comes from another lane.
    Stmatrix,
    /// Transposes an 8 by 8 matrix that is spread over the registers of a warp.
    Movmatrix,
    /// Keeps two of every four elements of `data`, chosen as `spdesc` says. They go to `cdata`, and their positions to `mdata`.
    Spcompress,
    /// Spreads the elements of `cdata` to the positions in `mdata`, and fills the rest of `data` with zeros.
    Spdecompress,
    /// Sets up an mbarrier that expects `count` arrivals in each phase.
    MbarrierInit,
    /// Ends the life of an mbarrier, so that its memory can be used for something else.
    MbarrierInval,
    /// Makes the current phase of an mbarrier wait for `tx_count` more units of asynchronous work.
    MbarrierExpectTx,
    /// Tells an mbarrier that `tx_count` units of the asynchronous work it waits for are done.
    MbarrierCompleteTx,
    /// Arrives at an mbarrier, once or `count` times, without waiting. `state` names the phase for a later `mbarrier.test_wait` or `mbarrier.try_wait`.
    MbarrierArrive,
    /// Arrives at an mbarrier like `mbarrier.arrive`, and lowers the number of arrivals that all later phases expect.
    MbarrierArriveDrop,
    /// Tells, without waiting, whether the phase of an mbarrier that `state` or `phase_parity` names is complete.
    MbarrierTestWait,
    /// Waits a limited time for the phase of an mbarrier that `state` or `phase_parity` names, and tells whether it is complete.
    MbarrierTryWait,
    /// Reads how many arrivals were outstanding from the `state` that an arrival with `.noComplete` returned.
    MbarrierPendingCount,
    /// Tells whether an mbarrier was set up with the given layout.
    MbarrierCheckLayout,
    /// Computes `d = a * b + c` on tensor cores, with each matrix spread over the registers of a warp.
    Mma,
    /// Computes `d = a * b + c` like `mma`, where `a` holds only the nonzero half of a sparse matrix. `e` gives the positions of its elements, and `f` selects the lanes that supply `e`.
    MmaSp,
    /// Copies a register, a constant, a special register or the address of a variable or function into `d`. With a bit type, it also packs a vector into one register, or unpacks one.
    Mov,
    /// Builds a word from any four of the eight bytes in `a` and `b`, as the selector `c` directs.
    Prmt,
    /// Turns an address in a state space into a generic one, or with `.to` a generic address into one in that space.
    Cvta,
    /// Tests whether the generic address `a` points into a state space.
    Isspacep,
    /// Gives the address that the shared-memory location `a` has in CTA `b` of the cluster.
    Mapa,
    /// Gives the rank, within the cluster, of the CTA whose shared memory holds the address `a`.
    Getctarank,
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
    /// Allocates columns of tensor memory, waiting until enough are free, and writes their address to shared memory at `dst`.
    Tcgen05Alloc,
    /// Frees the columns of tensor memory at `taddr`.
    Tcgen05Dealloc,
    /// Promises that this CTA will allocate no more tensor memory.
    Tcgen05RelinquishAllocPermit,
    /// Starts to load tensor memory into the registers of a warp. They hold the data after `tcgen05.wait::ld`.
    Tcgen05Ld,
    /// Starts to load tensor memory like `tcgen05.ld`, and gives each lane the least or the greatest of its values in `redval`.
    Tcgen05LdRed,
    /// Starts to load tensor memory, keeping the two least or greatest of every four values. They go to `cdata` and their positions to `mdata`; with `.red`, `redval` is the least or greatest of all.
    Tcgen05LdSpcompress,
    /// Starts to store the registers of a warp to tensor memory. It is done after `tcgen05.wait::st`.
    Tcgen05St,
    /// Waits until this thread's earlier `tcgen05.ld` or `tcgen05.st` instructions are done.
    Tcgen05Wait,
    /// Starts to copy the matrix that `s_desc` describes from shared memory to tensor memory, widening its elements to bytes if types are given.
    Tcgen05Cp,
    /// Starts to move the rows of a matrix in tensor memory down by one.
    Tcgen05Shift,
    /// Orders asynchronous `tcgen05` instructions against a synchronisation with other threads.
    Tcgen05Fence,
    /// Arrives at an mbarrier once this thread's earlier `tcgen05.mma`, `tcgen05.cp` and `tcgen05.shift` instructions are done.
    Tcgen05Commit,
    /// Starts `D = A * B + D`, with D in tensor memory, B in shared memory and A in either. `idesc` gives the shape and the types, and D is not added if `enable_input_d` is false.
    Tcgen05Mma,
    /// Starts `D = A * B + D` like `tcgen05.mma`, where A holds only the nonzero half of a sparse matrix, and `sp_meta_tmem` the positions of its elements.
    Tcgen05MmaSp,
    /// Starts `D = A * B + D` like `tcgen05.mma`, for convolutions that keep their weights, matrix B, in one of four buffers. `zero_column_mask_desc` names columns of B to take as zero.
    Tcgen05MmaWs,
    /// Starts `D = A * B + D` like `tcgen05.mma.ws`, where A holds only the nonzero half of a sparse matrix, and `sp_meta_tmem` the positions of its elements.
    Tcgen05MmaWsSp,
    /// Samples texture `a` at the coordinates `c`, with the sampler `b` if there is one. `e` offsets the coordinates, `f` is a depth to compare with, and `p` tells whether the texels were resident.
    Tex,
    /// Fetches one channel of each of the four texels that bilinear filtering at `c` would blend. The other operands are those of `tex`.
    Tld4,
    /// Reads a property of a texture or a sampler; with `.level`, the size of mipmap level `lod`.
    Txq,
    /// Tells whether the handle `a` refers to a texture, a sampler or a surface.
    Istypep,
    /// Loads raw data from surface `a` at the coordinates `b`, the first of which counts bytes.
    Suld,
    /// Stores `c` to surface `a` at the coordinates `b`: as raw bytes with `.b`, or converted to the surface's format with `.p`.
    Sust,
    /// Combines `c` atomically with the value in surface `a` at the coordinates `b`, the first of which counts bytes with `.b` and samples with `.p`.
    Sured,
    /// Reads a property of a surface.
    Suq,
    /// Adds the selected parts of `a` and `b`, then can fold the sum into `c` or insert it there.
    Vadd,
    /// Subtracts the selected part of `b` from that of `a`, then can fold the result into `c` or insert it there.
    Vsub,
    /// Finds the distance between the selected parts of `a` and `b`, then can fold it into `c` or insert it there.
    Vabsdiff,
    /// Finds the smaller of the selected parts of `a` and `b`, then can fold it into `c` or insert it there.
    Vmin,
    /// Finds the larger of the selected parts of `a` and `b`, then can fold it into `c` or insert it there.
    Vmax,
    /// Shifts the selected part of `a` left by that of `b`, then can fold the result into `c` or insert it there.
    Vshl,
    /// Shifts the selected part of `a` right by that of `b`, then can fold the result into `c` or insert it there.
    Vshr,
    /// Multiplies the selected parts of `a` and `b` and adds `c`, and one more with `.po`. Either the product or `c` may be negated.
    Vmad,
    /// Compares the selected parts of `a` and `b`, then can fold the outcome, 1 or 0, into `c` or insert it there.
    Vset,
    /// Adds two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vadd2,
    /// Subtracts two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vsub2,
    /// Averages two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vavrg2,
    /// Finds the distances within two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vabsdiff2,
    /// Finds the minima of two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vmin2,
    /// Finds the maxima of two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vmax2,
    /// Compares two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vset2,
    /// Adds four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vadd4,
    /// Subtracts four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vsub4,
    /// Averages four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vavrg4,
    /// Finds the distances within four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vabsdiff4,
    /// Finds the minima of four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vmin4,
    /// Finds the maxima of four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vmax4,
    /// Compares four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.
    Vset4,
    /// Reads `a` from another lane, without waiting for it. `shfl.sync` replaces it.
    Shfl,
    /// Waits for the lanes in `membermask`, then reads `a` from the lane that `b` selects within the bounds in `c`. `p` tells whether that lane was in range.
    ShflSync,
    /// Combines the predicate `a` of all active lanes, without waiting for any. `vote.sync` replaces it.
    Vote,
    /// Waits for the lanes in `membermask`, then tells whether `a` holds in all of them, in any or alike in each, or gathers it into a bit mask.
    VoteSync,
    /// Compares `a` across the lanes in `membermask`. With `.any`, `d` is the mask of lanes that equal this one; with `.all`, it is the whole mask if all are equal, and otherwise 0.
    MatchSync,
    /// Gives the mask of the lanes that are executing this instruction together.
    Activemask,
    /// Combines `a` across the lanes in `membermask`, and gives each of them the result.
    ReduxSync,
    /// Chooses one leader among the lanes in `membermask`. `p` is true in that lane alone, and `d` is its number.
    ElectSync,
    /// Starts `d = a * b + d` across a warpgroup, with B in shared memory and A there or in registers. `d` is not added if `scale_d` is false, and must be left alone until `wgmma.wait_group`.
    WgmmaMmaAsync,
    /// Starts `d = a * b + d` like `wgmma.mma_async`, where `a` holds only the nonzero half of a sparse matrix. `sp_meta` gives the positions of its elements, and `sp_sel` selects the lanes that supply `sp_meta`.
    WgmmaMmaAsyncSp,
    /// Orders earlier accesses to registers before the `wgmma.mma_async` instructions that follow and use them.
    WgmmaFence,
    /// Gathers the `wgmma.mma_async` instructions started since the last commit into a group that can be waited for.
    WgmmaCommitGroup,
    /// Waits until all groups of `wgmma.mma_async` instructions are done but for the latest `pending`.
    WgmmaWaitGroup,
    /// Loads matrix A, B or C into the registers of a warp, for `wmma.mma`. `stride` counts the elements from one row or column to the next.
    WmmaLoad,
    /// Stores the result of `wmma.mma` from the registers of a warp. `stride` counts the elements from one row or column to the next.
    WmmaStore,
    /// Computes `d = a * b + c` on matrices that a warp has loaded with `wmma.load`. Without `.atype` and `.btype`, `a` and `b` hold `.f16`.
    WmmaMma,
}
