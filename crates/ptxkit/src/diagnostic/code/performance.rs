//! The texts of the group `performance`: code that could be faster.

use super::Text;

pub(super) const LOCAL_MEMORY: Text = Text {
    about: "\
A function reads or writes local memory, which is as slow as global memory when it misses the cache.

An array stays there if it is indexed with a value that is not a constant, or if its address is
passed on. Unroll the loop that indexes it, or move it to shared memory. Registers that `ptxas`
spills are not in the PTX, and are not counted.",
    bad: "
.entry k(.param .u64 index) {
    .local .align 4 .b8 table[64];
    .reg .b64 %rd<2>;
    ld.param.u64 %rd0, [index];
    mov.u64 %rd1, table;
    mad.lo.u64 %rd1, %rd0, 4, %rd1;
    st.local.u32 [%rd1], 1;
}",
    good: "
.entry k(.param .u64 index) {
    .shared .align 4 .b8 table[64];
    .reg .b64 %rd<2>;
    ld.param.u64 %rd0, [index];
    mov.u64 %rd1, table;
    mad.lo.u64 %rd1, %rd0, 4, %rd1;
    st.shared.u32 [%rd1], 1;
}",
};

pub(super) const STRIDED_ACCESS: Text = Text {
    about: "\
The threads of a warp access global memory so far apart that they touch at least twice as many
32-byte sectors as their data needs.

Let neighbouring threads access neighbouring elements, for instance by storing a structure of
arrays, or by transposing through shared memory.",
    bad: "
.entry k(.param .u64 out) .reqntid 32 {
    .reg .b32 %r;
    .reg .b64 %rd;
    ld.param.u64 %rd, [out];
    mov.u32 %r, %tid.x;
    mad.wide.u32 %rd, %r, 128, %rd;
    st.global.u32 [%rd], %r;
}",
    good: "
.entry k(.param .u64 out) .reqntid 32 {
    .reg .b32 %r;
    .reg .b64 %rd;
    ld.param.u64 %rd, [out];
    mov.u32 %r, %tid.x;
    mad.wide.u32 %rd, %r, 4, %rd;
    st.global.u32 [%rd], %r;
}",
};

pub(super) const BANK_CONFLICT: Text = Text {
    about: "\
Threads of a warp access different words in the same bank of shared memory, so the access is
repeated once for each of them.

There are 32 banks, each 4 bytes wide. Pad the rows of a tile by one element, or swizzle the column
with the row.",
    bad: "
.shared .align 4 .b8 tile[4224];
.entry k() .reqntid 32 {
    .reg .b32 %r<2>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 128, %r1;
    st.shared.u32 [%r1], %r0;
}",
    good: "
.shared .align 4 .b8 tile[4224];
.entry k() .reqntid 32 {
    .reg .b32 %r<2>;
    mov.u32 %r0, %tid.x;
    mov.u32 %r1, tile;
    mad.lo.u32 %r1, %r0, 132, %r1;
    st.shared.u32 [%r1], %r0;
}",
};

pub(super) const GENERIC_ACCESS: Text = Text {
    about: "\
A load or store takes a generic address that always points into shared, local or constant memory.

The hardware has to find the space at run time, and the address takes 64 bits. Name the space in the
instruction, and give it the address from before the `cvta`.",
    bad: "
.entry k() {
    .shared .align 4 .b8 flag[4];
    .reg .b64 %rd;
    cvta.shared.u64 %rd, flag;
    st.u32 [%rd], 1;
}",
    good: "
.entry k() {
    .shared .align 4 .b8 flag[4];
    .reg .b64 %rd;
    mov.u64 %rd, flag;
    st.shared.u32 [%rd], 1;
}",
};

pub(super) const DOUBLE_PRECISION: Text = Text {
    about: "\
A function converts `.f32` values to `.f64` and computes with them, though it loads and stores no
`.f64`. Most GPUs do that 32 or 64 times more slowly.

The usual cause is a literal such as `0.5` for `0.5f`, or `sqrt` for `sqrtf`.",
    bad: "
.func (.reg .f32 half) halve(.reg .f32 x) {
    .reg .f64 %fd;
    cvt.f64.f32 %fd, x;
    mul.f64 %fd, %fd, 0.5;
    cvt.rn.f32.f64 half, %fd;
}",
    good: "
.func (.reg .f32 half) halve(.reg .f32 x) {
    mul.f32 half, x, 0.5;
}",
};
