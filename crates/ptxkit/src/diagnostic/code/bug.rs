//! The texts of the group `bug`: code that assembles, and goes wrong when it runs.

use super::Text;

pub(super) const UNSET_REGISTER: Text = Text {
    about: "\
A register that nothing has written decides an address or a guard, or is stored to global memory.

A register starts with whatever was there, so the results change from run to run. It is often a
variable that is set in only one arm of an `if`, or a guarded load with no default. Give it a value
first.",
    bad: "
.entry k(.param .u64 out) .reqntid 128 {
    .reg .pred %p;
    .reg .b32 %r<4>;
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    mov.u32 %r0, %tid.x;
    setp.lt.u32 %p, %r0, 64;
    @%p ld.global.u32 %r1, [%rd0];
    st.global.u32 [%rd0+4], %r1;
}",
    good: "
.entry k(.param .u64 out) .reqntid 128 {
    .reg .pred %p;
    .reg .b32 %r<4>;
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    mov.u32 %r0, %tid.x;
    setp.lt.u32 %p, %r0, 64;
    mov.u32 %r1, 0;
    @%p ld.global.u32 %r1, [%rd0];
    st.global.u32 [%rd0+4], %r1;
}",
};

pub(super) const DIVERGENT_BARRIER: Text = Text {
    about: "\
Some threads wait at a barrier while others of the same CTA, or of the same warp, wait at another.

`bar.sync` and `barrier.aligned` need all the threads to decide the conditions around them alike, or
the CTA hangs or goes on too early. Move the barrier out of the branch. If whole warps are meant
to wait apart from the rest, give the barrier their number of threads; with a higher number it
hangs too. Threads that have ended are not waited for.",
    bad: "
.entry k() .reqntid 128 {
    .reg .pred %p;
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    setp.ge.u32 %p, %r0, 64;
    @%p bra REST;
    bar.sync 1;
REST:
    bar.sync 0;
}",
    good: "
.entry k() .reqntid 128 {
    .reg .pred %p;
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    setp.ge.u32 %p, %r0, 64;
    @%p bra REST;
    bar.sync 1, 64;
REST:
    bar.sync 0;
}",
};

pub(super) const WARP_MASK: Text = Text {
    about: "\
The mask of a warp's instruction leaves out a lane that runs it or that a shuffle reads, or names
lanes that wait elsewhere.

The result is undefined, and the warp can hang. Name exactly the lanes that take part: get them from
`vote.sync.ballot` before the branch where they diverge.",
    bad: "
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    shfl.sync.bfly.b32 %r1, %r0, 1, 31, 0xffff;
}",
    good: "
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    shfl.sync.bfly.b32 %r1, %r0, 1, 31, 0xffffffff;
}",
};

pub(super) const OUT_OF_BOUNDS: Text = Text {
    about: "\
An access lies outside the variable that its address comes from.

It reads or overwrites whatever is next in memory. The offset is a constant, or comes from a counted
loop or from the index of the thread. Check the size of the array against the shape of the CTA.",
    bad: "
.shared .align 16 .b8 tile[256];
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 4, %r1;
    st.shared.u32 [%r1], %r0;
}",
    good: "
.shared .align 16 .b8 tile[512];
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 4, %r1;
    st.shared.u32 [%r1], %r0;
}",
};

pub(super) const MISALIGNED: Text = Text {
    about: "\
An address is not a multiple of the size of its access.

The GPU then stops with \"misaligned address\". A vector counts with its whole size, and `ldmatrix`
and bulk copies need 16 bytes. Pad the rows or the fields to that size, and declare the variable
with as much alignment.",
    bad: "
.shared .align 16 .b8 tile[2048];
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 12, %r1;
    ld.shared.v2.u32 {%r2, %r3}, [%r1];
}",
    good: "
.shared .align 16 .b8 tile[2048];
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 16, %r1;
    ld.shared.v2.u32 {%r2, %r3}, [%r1];
}",
};

pub(super) const WRONG_SPACE: Text = Text {
    about: "\
An address in one state space is used in another or as a generic one, or is converted twice.

`mov` gives the address of a variable within its own space. As a generic address that points
somewhere else, and the access faults or corrupts memory. Name the space in the instruction, or
convert the address once with `cvta`.",
    bad: "
.shared .align 16 .b8 tile[512];
.entry k(.param .u64 out) .reqntid 128 {
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    mov.u64 %rd1, tile;
    st.u32 [%rd1], 0;
}",
    good: "
.shared .align 16 .b8 tile[512];
.entry k(.param .u64 out) .reqntid 128 {
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    cvta.shared.u64 %rd1, tile;
    st.u32 [%rd1], 0;
}",
};

pub(super) const ASYNC_COPY_WAIT: Text = Text {
    about: "\
Shared memory is accessed while an asynchronous copy may still be writing it, or is changed while
one may still be reading it.

`wait_group N` spares the newest N groups, and all that is not committed yet. Bulk copies have
groups of their own, and a barrier completes no copy. Commit the copy and wait for its group, or
wait on its mbarrier, before you touch the memory.",
    bad: "
.shared .align 16 .b8 tile[512];
.entry k(.param .u64 out) .reqntid 128 {
    .reg .b32 %r<4>;
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 4, %r1;
    cp.async.ca.shared.global [%r1], [%rd0], 4;
    cp.async.commit_group;
    cp.async.wait_group 1;
    ld.shared.u32 %r2, [%r1];
}",
    good: "
.shared .align 16 .b8 tile[512];
.entry k(.param .u64 out) .reqntid 128 {
    .reg .b32 %r<4>;
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 4, %r1;
    cp.async.ca.shared.global [%r1], [%rd0], 4;
    cp.async.commit_group;
    cp.async.wait_group 0;
    ld.shared.u32 %r2, [%r1];
}",
};

pub(super) const WGMMA_ORDER: Text = Text {
    about: "\
The registers of a `wgmma.mma_async` are touched before a wait covers it, or are changed after the
`wgmma.fence` that precedes it.

The MMA runs on while the thread does, so the registers hold stale values. `ptxas` often repairs
this by making the MMAs wait for each other, which costs most of their speed. Fence after the
last change to the registers, and commit and wait before you use them.",
    bad: "
.version 8.0
.target sm_90a
.address_size 64
.entry k(.param .u64 out) .reqntid 128 {
    .reg .b32 %r<4>;
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    ld.global.u64 %rd1, [%rd0];
    wgmma.fence.sync.aligned;
    wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r2, %r3}, %rd1, %rd1, 0, 1, 1, 0, 0;
    wgmma.commit_group.sync.aligned;
    st.global.u32 [%rd0], %r2;
}",
    good: "
.version 8.0
.target sm_90a
.address_size 64
.entry k(.param .u64 out) .reqntid 128 {
    .reg .b32 %r<4>;
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    ld.global.u64 %rd1, [%rd0];
    wgmma.fence.sync.aligned;
    wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r2, %r3}, %rd1, %rd1, 0, 1, 1, 0, 0;
    wgmma.commit_group.sync.aligned;
    wgmma.wait_group.sync.aligned 0;
    st.global.u32 [%rd0], %r2;
}",
};

pub(super) const PROXY_FENCE: Text = Text {
    about: "\
A bulk copy or an MMA reads shared memory that an ordinary store has written, with no
`fence.proxy.async` between them.

These instructions reach memory through another path, which may not see the store yet, even after a
barrier. Run `fence.proxy.async` after the stores.",
    bad: "
.shared .align 16 .b8 tile[512];
.entry k(.param .u64 out) .reqntid 1 {
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    st.shared.u32 [tile], 1;
    cp.async.bulk.global.shared::cta.bulk_group [%rd0], [tile], 16;
    cp.async.bulk.commit_group;
    cp.async.bulk.wait_group 0;
}",
    good: "
.shared .align 16 .b8 tile[512];
.entry k(.param .u64 out) .reqntid 1 {
    .reg .b64 %rd<3>;
    ld.param.u64 %rd0, [out];
    st.shared.u32 [tile], 1;
    fence.proxy.async;
    cp.async.bulk.global.shared::cta.bulk_group [%rd0], [tile], 16;
    cp.async.bulk.commit_group;
    cp.async.bulk.wait_group 0;
}",
};

pub(super) const REGISTER_BUDGET: Text = Text {
    about: "\
A `setmaxnreg.inc` asks for more registers than the CTA will ever have to spare, so it waits for
ever.

A CTA owns its threads times the registers that each starts with, which `.maxnreg`, or `.maxntid`
and `.minnctapersm`, fix. One warpgroup can take only what others have given back with
`setmaxnreg.dec`.",
    bad: "
.version 8.0
.target sm_90a
.address_size 64
.entry k() .reqntid 256 .maxnreg 128 {
    .reg .pred %p;
    .reg .b32 %r;
    mov.u32 %r, %tid.x;
    setp.lt.u32 %p, %r, 128;
    @%p setmaxnreg.dec.sync.aligned.u32 40;
    @!%p setmaxnreg.inc.sync.aligned.u32 232;
}",
    good: "
.version 8.0
.target sm_90a
.address_size 64
.entry k() .reqntid 256 .maxnreg 128 {
    .reg .pred %p;
    .reg .b32 %r;
    mov.u32 %r, %tid.x;
    setp.lt.u32 %p, %r, 128;
    @%p setmaxnreg.dec.sync.aligned.u32 40;
    @!%p setmaxnreg.inc.sync.aligned.u32 216;
}",
};

pub(super) const MISSING_RETURN: Text = Text {
    about: "\
A function returns with nothing in its result, or a caller uses a part of the result that is never
stored.

The caller gets garbage. Store the result on every path that returns, or end the others with `trap`.",
    bad: "
.func (.param .b32 result) half(.reg .b32 x) {
    .reg .pred %p;
    setp.eq.u32 %p, x, 0;
    @%p ret;
    shr.u32 x, x, 1;
    st.param.b32 [result], x;
    ret;
}",
    good: "
.func (.param .b32 result) half(.reg .b32 x) {
    .reg .pred %p;
    setp.eq.u32 %p, x, 0;
    @%p trap;
    shr.u32 x, x, 1;
    st.param.b32 [result], x;
    ret;
}",
};

pub(super) const SHARED_RACE: Text = Text {
    about: "\
One thread writes shared memory that another accesses, with no barrier between the two.

The reader may get the old value or the new one. Put `bar.sync` between them, also at the end of a
loop that writes the memory again. `bar.warp.sync` orders only the lanes of one warp, and `membar`
waits for no one.",
    bad: "
.shared .align 16 .b8 tile[512];
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 4, %r1;
    st.shared.u32 [%r1], %r0;
    ld.shared.u32 %r2, [tile];
}",
    good: "
.shared .align 16 .b8 tile[512];
.entry k() .reqntid 128 {
    .reg .b32 %r<4>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 4, %r1;
    st.shared.u32 [%r1], %r0;
    bar.sync 0;
    ld.shared.u32 %r2, [tile];
}",
};

pub(super) const GLOBAL_RACE: Text = Text {
    about: "\
One thread writes global memory that another accesses, and nothing orders the two.

Within a block, put a barrier between them. Between blocks, make both accesses atomic, or hand the
data over with a flag: the writer needs a fence before it raises the flag, and the reader one after
it has seen it, both with the scope of the device. A release and an acquire do the same.",
    bad: "",
    good: "",
};

pub(super) const UNINITIALIZED_MEMORY: Text = Text {
    about: "\
A value from memory that nothing has written decides an address or a branch, or is a result that the
host gets.

Shared memory, local memory and fresh allocations hold whatever was there before. Write them first,
or guard the read. To copy such a value, or to compute with it and drop the result, is no fault.",
    bad: "",
    good: "",
};

pub(super) const MBARRIER_MISUSE: Text = Text {
    about: "\
An mbarrier is used before its initialisation is visible or after it is invalidated, or it gets more
arrivals or bytes than it can count.

Let one thread set it up, and put a barrier before its other uses: one of the cluster, if other blocks
use it. Its count must be the number of arrivals in one phase.",
    bad: "",
    good: "",
};

pub(super) const CLUSTER_EXIT: Text = Text {
    about: "\
The shared memory of another block of the cluster is accessed, and that block may not have started, or
may have exited.

A block's shared memory exists only while the block runs. Put a barrier of the cluster before the first
such access, and another after the last.",
    bad: "",
    good: "",
};

pub(super) const TENSOR_MEMORY: Text = Text {
    about: "\
Tensor memory is accessed outside its allocation or the warp's lanes, or while an earlier access is in
flight, or it is never freed.

Wait for a product at the mbarrier of a `tcgen05.commit`, and for a load or a store with `tcgen05.wait`.
Free every allocation before the kernel ends.",
    bad: "",
    good: "",
};

pub(super) const DEADLOCK: Text = Text {
    about: "\
Threads wait for something that can never happen.

They stand at a barrier or a warp instruction that the others never reach, or they go round a loop in
which nothing changes any more. A GPU would hang. The labels show where each group of threads is.

A block that waits for a later block is a deadlock when the GPU cannot hold both at once. `ptxkit run`
runs one launch at a time, so it also reports a kernel that waits for another stream, which a GPU might run.",
    bad: "
.entry k() .reqntid 64 {
    bar.sync 1, 128;
}",
    good: "
.entry k() .reqntid 64 {
    bar.sync 1, 64;
}",
};

pub(super) const ILLEGAL_OPERATION: Text = Text {
    about: "\
An instruction is given a value for which it has no meaning.

Such are a call through a pointer to no function, an index past the end of a `.branchtargets` list, a
barrier that does not exist, a tensor map that a GPU refuses, and `free` of what `malloc` did not give.",
    bad: "
.entry k() .reqntid 64 {
    .reg .b32 %r;
    mov.u32 %r, 33;
    bar.sync 1, %r;
}",
    good: "
.entry k() .reqntid 64 {
    .reg .b32 %r;
    mov.u32 %r, 64;
    bar.sync 1, %r;
}",
};
