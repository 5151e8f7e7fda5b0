//! The texts of the group `codegen`: what `ptxas` refuses, or warns of, once it generates code.

use super::Text;

pub(super) const NARROW_ADDRESSES: Text = Text {
    about: "\
A generic or global address has fewer than 64 bits.

Today's `ptxas` has no 32-bit mode. A 32-bit register as a generic address is most often an offset
into shared memory, and the instruction lacks `.shared`. For a 32-bit module whose target is older
than sm_75 this is only a warning, since older toolkits take it.",
    bad: "
.entry k() {
    .shared .align 8 .b64 bar;
    .reg .b32 %r;
    mov.u32 %r, bar;
    mbarrier.init.b64 [%r], 32;
}",
    good: "
.entry k() {
    .shared .align 8 .b64 bar;
    .reg .b32 %r;
    mov.u32 %r, bar;
    mbarrier.init.shared.b64 [%r], 32;
}",
};

pub(super) const TOO_MUCH_MEMORY: Text = Text {
    about: "\
A kernel has more static shared memory, textures, samplers or surfaces than the target allows, or a
module has more constant data.

A kernel counts with all that it may call. Static shared memory is limited to 48 KiB, except on `a`
targets such as sm_90a; an `.extern .shared` array, whose size the launch gives, can be larger. All
the `.const` variables of a module share 64 KiB.",
    bad: "
.entry k() {
    .shared .b8 tile[65536];
    st.shared.u8 [tile], 0;
}",
    good: "
.extern .shared .b8 tile[];
.entry k() {
    st.shared.u8 [tile], 0;
}",
};

pub(super) const MIXED_CTA_GROUPS: Text = Text {
    about: "\
A kernel uses both `.cta_group::1` and `.cta_group::2` on tensor memory.

All the `tcgen05` instructions of a kernel, and of the functions that it calls, must name the same
group.",
    bad: "
.version 8.8
.target sm_100a
.address_size 64
.entry k() {
    tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;
    tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned;
}",
    good: "
.version 8.8
.target sm_100a
.address_size 64
.entry k() {
    tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;
    tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;
}",
};

pub(super) const MISSING_DEFINITION: Text = Text {
    about: "\
A function or variable is declared, but never defined.

What another module defines must be `.extern`. With `--standalone`, nothing else is linked in, so a
used `.extern` function and an `.extern` array with no size need a definition too. The label that a
`.loc` gives as its `function_name` must be in a `.section`.",
    bad: "
.func helper();
.entry k() {
    call helper;
}",
    good: "
.extern .func helper();
.entry k() {
    call helper;
}",
};

pub(super) const UNSUPPORTED_SIGNATURE: Text = Text {
    about: "\
The calling convention cannot pass what a function takes or returns, or cannot preserve the
registers that it asks for.

A parameter or result cannot be a lone `.pred`, `.u8`, `.s8`, `.u16` or `.s16`: widen it to `.b32`.
Several results turn the convention off, so that the module cannot be compiled separately.
`.abi_preserve` must be from 2 to 239, and the same in each declaration.",
    bad: "
.func f(.reg .u16 a) {}
.entry k() {
    call f, (1);
}",
    good: "
.func f(.reg .b32 a) {}
.entry k() {
    call f, (1);
}",
};

pub(super) const CRASHES_PTXAS: Text = Text {
    about: "\
`ptxas` crashes on this instead of reporting it.

It does so for the third or fourth element of a vector of two, and for a constant in the place of a
call's result.",
    bad: "
.entry k() {
    .reg .v2 .b32 pair;
    mov.b32 pair.z, 0;
}",
    good: "
.entry k() {
    .reg .v2 .b32 pair;
    mov.b32 pair.y, 0;
}",
};

pub(super) const TOO_FEW_REGISTERS: Text = Text {
    about: "\
An instruction needs more registers than the directives of its kernel leave each thread.

The limit comes from `.maxnreg`, or from sharing a multiprocessor among the threads of `.maxntid` or
`.reqntid`, times `.minnctapersm`. A matrix instruction needs all its operands in registers at once,
and `setmaxnreg.inc` does not help with that. `setmaxnreg.dec` cannot name more registers than the
kernel ever has.",
    bad: "
.version 8.0
.target sm_90a
.address_size 64
.entry k() .maxnreg 96 {
    setmaxnreg.dec.sync.aligned.u32 104;
}",
    good: "
.version 8.0
.target sm_90a
.address_size 64
.entry k() .maxnreg 96 {
    setmaxnreg.dec.sync.aligned.u32 40;
}",
};

pub(super) const INVALID_PRAGMA: Text = Text {
    about: "\
The code generator does not know a pragma, or cannot follow it.

An unknown pragma is an error at the top level, and is ignored with a warning in a function.
`used_bytes_mask` takes one integer, and `enable_smem_spilling` cannot be used with dynamic shared
memory.",
    bad: r#"
.pragma "no_unroll";
.entry k() {}"#,
    good: r#"
.pragma "nounroll";
.entry k() {}"#,
};

pub(super) const CALL_SEQUENCE: Text = Text {
    about: "\
A `.param` variable of a body is read, but no call before it in the text has it as a result.

Such a variable is no memory: it only carries a value into or out of a call. Keep other values in a
register or in `.local`.",
    bad: "
.func (.param .b32 out) f() {
    st.param.b32 [out], 1;
}
.entry k() {
    .reg .b32 %r;
    .param .b32 result;
    ld.param.b32 %r, [result];
    call (result), f;
}",
    good: "
.func (.param .b32 out) f() {
    st.param.b32 [out], 1;
}
.entry k() {
    .reg .b32 %r;
    .param .b32 result;
    call (result), f;
    ld.param.b32 %r, [result];
}",
};

pub(super) const FUNCTION_OFFSET: Text = Text {
    about: "\
A constant is added to the address of a function.

The code generator refuses even `+0`. Move the address into a register first.",
    bad: "
.func f() {}
.entry k() {
    .reg .b64 %rd;
    mov.u64 %rd, f+4;
}",
    good: "
.func f() {}
.entry k() {
    .reg .b64 %rd;
    mov.u64 %rd, f;
}",
};

pub(super) const NEEDS_LINKING: Text = Text {
    about: "\
With `--standalone`, the module has a `.unified` variable or function, which only separate
compilation supports.

Assemble the module with `ptxas -c` and link it, or drop the attribute.",
    bad: "",
    good: "",
};

pub(super) const WRONG_TARGET: Text = Text {
    about: "\
The module cannot be compiled for a GPU that `--target` names.

A plain `.target` such as sm_80 compiles for that GPU and every later one. An `f` target compiles
for the later GPUs of its family, and an `a` target for itself alone. `ptxkit retarget` says whether
the module would be valid under another `.target`.",
    bad: "",
    good: "",
};

pub(super) const NEEDS_CUDA: Text = Text {
    about: "\
The CUDA release that `--cuda` names would not assemble or load the module.

Each release reads PTX up to some version, and its driver refuses anything newer with \"the provided
PTX was compiled with an unsupported toolchain\". Compilers write their own newest version whatever
the module uses, so `ptxkit retarget --ptx-version` often cures it.",
    bad: "",
    good: "",
};

pub(super) const IGNORED: Text = Text {
    about: "\
`ptxas` accepts this, and then ignores or changes it.

It ignores `.minnctapersm` without a bound on the threads, bounds that a multiprocessor cannot meet,
and a `.maxnreg` out of range. It drops `setmaxnreg` unless `.maxnreg` or `.minnctapersm` fixes the
registers that the kernel starts with, or it needs so many that only one CTA fits. A `.loc` needs a
`.file`, and with `texmode_independent` the sampling fields of a texture belong to a sampler.",
    bad: "
.entry k() .minnctapersm 2 {}",
    good: "
.entry k() .maxntid 256 .minnctapersm 2 {}",
};

pub(super) const DEPRECATED: Text = Text {
    about: "\
`ptxas` still takes this spelling, but warns of it.

`shfl` and `vote` need `.sync` and a mask on today's GPUs, and a vector size such as `.v2` belongs
before the type.",
    bad: "
.entry k(.param .u64 in) {
    .reg .b64 %rd;
    .reg .f32 %f<2>;
    ld.param.u64 %rd, [in];
    ld.global.f32.v2 {%f0, %f1}, [%rd];
}",
    good: "
.entry k(.param .u64 in) {
    .reg .b64 %rd;
    .reg .f32 %f<2>;
    ld.param.u64 %rd, [in];
    ld.global.v2.f32 {%f0, %f1}, [%rd];
}",
};

pub(super) const SLOW_ON_TARGET: Text = Text {
    about: "\
Some of the GPUs that the module's target stands for run this instruction very slowly.

A bulk copy with `.multicast::cluster` is fast only on the GPUs that have the hardware for it. Name
one of those as the target, such as sm_90a.",
    bad: "
.entry k() {
    .reg .b64 %rd;
    .shared .align 16 .b8 tile[16];
    .shared .align 8 .b64 bar;
    mov.u64 %rd, 0;
    cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [tile], [%rd], 16, [bar], 3;
}",
    good: "
.version 8.0
.target sm_90a
.address_size 64
.entry k() {
    .reg .b64 %rd;
    .shared .align 16 .b8 tile[16];
    .shared .align 8 .b64 bar;
    mov.u64 %rd, 0;
    cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [tile], [%rd], 16, [bar], 3;
}",
};
