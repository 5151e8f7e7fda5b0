// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Allocates columns of tensor memory, waiting until enough are free, and writes their address to shared memory at `dst`.
    ///
    /// ```text
    /// tcgen05.alloc{.exclusive}.cta_group.sync.aligned{.space}.b32 [dst], columns;
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .space = { .shared::cta }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit).
    Tcgen05Alloc;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        1 cta_group: modifier::CtaGroup,
    }
    optional_modifiers {
        /// Whether `.exclusive` is written.
        0 exclusive: bool,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is written: `addr32(.space)`.
        0 dst,
        /// Read: `reg u32 or imm 32..4294967264 step 32 wrapping if .exclusive`.
        /// Read: `reg u32 or imm { 32, 64, 128, 256, 512 }`.
        1 columns,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Frees the columns of tensor memory at `taddr`.
    ///
    /// ```text
    /// tcgen05.dealloc{.exclusive}.cta_group.sync.aligned.b32 taddr, columns;
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit).
    Tcgen05Dealloc;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        1 cta_group: modifier::CtaGroup,
    }
    optional_modifiers {
        /// Whether `.exclusive` is written.
        0 exclusive: bool,
    }
    required_operands {
        /// Read: `u32`.
        0 taddr,
        /// Read: `reg u32 or imm 32..4294967264 step 32 wrapping if .exclusive`.
        /// Read: `reg u32 or imm { 32, 64, 128, 256, 512 }`.
        1 columns,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Promises that this CTA will allocate no more tensor memory.
    ///
    /// ```text
    /// tcgen05.relinquish_alloc_permit.cta_group.sync.aligned;
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit).
    Tcgen05RelinquishAllocPermit;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        0 cta_group: modifier::CtaGroup,
    }
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Starts to load tensor memory into the registers of a warp. They hold the data after `tcgen05.wait::ld`.
    ///
    /// ```text
    /// tcgen05.ld.sync.aligned.shape.num{.pack}.b32 r, [taddr]{, half_split_offset};
    ///     .shape = { .16x64b, .16x128b, .16x256b, .32x32b, .16x32bx2 }
    ///     .num = { .x1, .x2, .x4, .x8, .x16, .x32, .x64, .x128 }
    ///     .pack = { .pack::16b }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-ld).
    Tcgen05Ld;
    required_modifiers {
        /// The word in the `.shape` slot.
        0 shape: modifier::TmemShape,
        /// The word in the `.num` slot.
        1 num: modifier::Repeat,
    }
    optional_modifiers {
        /// Whether `.pack::16b` is written.
        2 pack: bool,
    }
    required_operands {
        /// Written: `reg braced b32[registers]`.
        0 r,
        /// Memory that is read: `addr(tmem)`.
        1 taddr,
    }
    optional_operands {
        /// Read: `imm`.
        2 half_split_offset,
    }
    defaults {}
}

family! {
    /// Starts to load tensor memory like `tcgen05.ld`, and gives each lane the least or the greatest of its values in `redval`.
    ///
    /// ```text
    /// tcgen05.ld.red.sync.aligned.shape.num.op{.abs}{.nan}.type r, redval, [taddr]{, half_split_offset};
    ///     .shape = { .32x32b, .16x32bx2 }
    ///     .num = { .x2, .x4, .x8, .x16, .x32, .x64, .x128 }
    ///     .op = { .min, .max }
    ///     .nan = { .NaN }
    ///     .type = { .f32, .u32, .s32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-ld).
    Tcgen05LdRed;
    required_modifiers {
        /// The word in the `.shape` slot.
        0 shape: modifier::TmemShape,
        /// The word in the `.num` slot.
        1 num: modifier::Repeat,
        /// The word in the `.op` slot.
        2 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        5 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.abs` is written.
        3 abs: bool,
        /// Whether `.NaN` is written.
        4 nan: bool,
    }
    required_operands {
        /// Written: `reg braced b32[num(.num)]`.
        0 r,
        /// Written: `b32`.
        1 redval,
        /// Memory that is read: `addr(tmem)`.
        2 taddr,
    }
    optional_operands {
        /// Read: `imm`.
        3 half_split_offset,
    }
    defaults {}
}

family! {
    /// Starts to load tensor memory, keeping the two least or greatest of every four values. They go to `cdata` and their positions to `mdata`; with `.red`, `redval` is the least or greatest of all.
    ///
    /// ```text
    /// tcgen05.ld{.red}.spcompress.sync.aligned.shape.num.op.sparsity{.abs}{.nan}.type.index_type mdata, cdata{, redval}, [taddr];
    ///     .shape = { .32x32b }
    ///     .num = { .x4, .x8, .x16, .x32, .x64, .x128 }
    ///     .op = { .min, .max }
    ///     .sparsity = { .sp::2:4 }
    ///     .nan = { .NaN }
    ///     .type = { .f32 }
    ///     .index_type = { .b2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-ld).
    Tcgen05LdSpcompress;
    required_modifiers {
        /// The word in the `.shape` slot.
        1 shape: modifier::TmemShape,
        /// The word in the `.num` slot.
        2 num: modifier::Repeat,
        /// The word in the `.op` slot.
        3 op: modifier::AtomOp,
        /// The word in the `.sparsity` slot.
        4 sparsity: modifier::Sparsity,
        /// The word in the `.type` slot.
        7 ty: modifier::Type,
        /// The word in the `.index_type` slot.
        8 index_type: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.red` is written.
        0 red: bool,
        /// Whether `.abs` is written.
        5 abs: bool,
        /// Whether `.NaN` is written.
        6 nan: bool,
    }
    required_operands {
        /// Written: `reg braced b32[num(.num) / 32]`.
        0 mdata,
        /// Written: `reg braced b32[num(.num) / 2]`.
        1 cdata,
        /// Memory that is read: `addr(tmem)`.
        3 taddr,
    }
    optional_operands {
        /// Written: `b32`.
        2 redval,
    }
    defaults {}
}

family! {
    /// Starts to store the registers of a warp to tensor memory. It is done after `tcgen05.wait::st`.
    ///
    /// ```text
    /// tcgen05.st.sync.aligned.shape.num{.unpack}.b32 [taddr]{, half_split_offset}, r;
    ///     .shape = { .16x64b, .16x128b, .16x256b, .32x32b, .16x32bx2 }
    ///     .num = { .x1, .x2, .x4, .x8, .x16, .x32, .x64, .x128 }
    ///     .unpack = { .unpack::16b }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-st).
    Tcgen05St;
    required_modifiers {
        /// The word in the `.shape` slot.
        0 shape: modifier::TmemShape,
        /// The word in the `.num` slot.
        1 num: modifier::Repeat,
    }
    optional_modifiers {
        /// Whether `.unpack::16b` is written.
        2 unpack: bool,
    }
    required_operands {
        /// Memory that is written: `addr(tmem)`.
        0 taddr,
        /// Read: `braced exact b32[registers]`.
        2 r,
    }
    optional_operands {
        /// Read: `imm`.
        1 half_split_offset,
    }
    defaults {}
}

family! {
    /// Waits until this thread's earlier `tcgen05.ld` or `tcgen05.st` instructions are done.
    ///
    /// ```text
    /// tcgen05.wait.sync.aligned;
    ///     .wait = { .wait::ld, .wait::st }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-wait).
    Tcgen05Wait;
    required_modifiers {
        /// The word in the `.wait` slot.
        0 wait: modifier::TmemWait,
    }
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Starts to copy the matrix that `s_desc` describes from shared memory to tensor memory, widening its elements to bytes if types are given.
    ///
    /// ```text
    /// tcgen05.cp.cta_group.shape{.multicast}{.type.src_type} [taddr], s_desc;
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .shape = { .128x256b, .4x256b, .128x128b, .64x128b, .32x128b }
    ///     .multicast = { .warpx2::02_13, .warpx2::01_23, .warpx4 }
    ///     .type = { .b8x16 }
    ///     .src_type = { .b6x16_p32, .b4x16_p64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-cp).
    Tcgen05Cp;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        0 cta_group: modifier::CtaGroup,
        /// The word in the `.shape` slot.
        1 shape: modifier::TmemShape,
    }
    optional_modifiers {
        /// The word in the `.multicast` slot.
        2 multicast: Option<modifier::WarpMulticast>,
        /// The word in the `.type` slot.
        3 ty: Option<modifier::Type>,
        /// The word in the `.src_type` slot.
        4 src_type: Option<modifier::Type>,
    }
    required_operands {
        /// Memory that is written: `addr(tmem)`.
        0 taddr,
        /// Read: `u64`.
        1 s_desc,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Starts to move the rows of a matrix in tensor memory down by one.
    ///
    /// ```text
    /// tcgen05.shift.cta_group.down [taddr];
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-instructions-tcgen05-shift).
    Tcgen05Shift;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        0 cta_group: modifier::CtaGroup,
    }
    optional_modifiers {}
    required_operands {
        /// Memory that is read and written: `addr(tmem)`.
        0 taddr,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Orders asynchronous `tcgen05` instructions against a synchronisation with other threads.
    ///
    /// ```text
    /// tcgen05.fence;
    ///     .fence = { .fence::before_thread_sync, .fence::after_thread_sync }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-special-sync-operations-fence).
    Tcgen05Fence;
    required_modifiers {
        /// The word in the `.fence` slot.
        0 fence: modifier::FenceSide,
    }
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Arrives at an mbarrier once this thread's earlier `tcgen05.mma`, `tcgen05.cp` and `tcgen05.shift` instructions are done.
    ///
    /// ```text
    /// tcgen05.commit.cta_group.mbarrier::arrive::one{.sync_restrict}{.space}{.multicast}.b64 [mbar]{, cta_mask};
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .sync_restrict = { .sync_restrict::shared::read::mma::a }
    ///     .space = { .shared::cluster }
    ///     .multicast = { .multicast::cluster, .multicast::cluster::16b, .multicast::cluster::32b }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen-async-sync-operations-commit).
    Tcgen05Commit;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        0 cta_group: modifier::CtaGroup,
    }
    optional_modifiers {
        /// Whether `.sync_restrict::shared::read::mma::a` is written.
        1 sync_restrict: bool,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// The word in the `.multicast` slot.
        3 multicast: Option<modifier::Multicast>,
    }
    required_operands {
        /// Memory that is read and written: `addr32(.space)`.
        0 mbar,
    }
    optional_operands {
        /// Read: `reg u32 or imm 0..4294967295 if .multicast::cluster::32b`.
        /// Read: `reg u16 or imm 0..65535`.
        1 cta_mask,
    }
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}
