// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Starts `d = a * b + d` across a warpgroup, with B in shared memory and A there or in registers. `d` is not added if `scale_d` is false, and must be left alone until `wgmma.wait_group`.
    ///
    /// ```text
    /// wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, scale_d, scale_a, scale_b, trans_a, trans_b;
    ///     .shape = { .m64n8k16, .m64n16k16, .m64n24k16, .m64n32k16, .m64n40k16, .m64n48k16, .m64n56k16, .m64n64k16,
    ///         .m64n72k16, .m64n80k16, .m64n88k16, .m64n96k16, .m64n104k16, .m64n112k16, .m64n120k16, .m64n128k16,
    ///         .m64n136k16, .m64n144k16, .m64n152k16, .m64n160k16, .m64n168k16, .m64n176k16, .m64n184k16, .m64n192k16,
    ///         .m64n200k16, .m64n208k16, .m64n216k16, .m64n224k16, .m64n232k16, .m64n240k16, .m64n248k16, .m64n256k16 }
    ///     .dtype = { .f16, .f32 }
    ///     .atype = { .f16, .bf16 }
    ///     .btype = { .f16, .bf16 }
    ///
    /// wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, scale_d, scale_a, scale_b, trans_b;
    ///     .shape = { .m64n8k16, .m64n16k16, .m64n24k16, .m64n32k16, .m64n40k16, .m64n48k16, .m64n56k16, .m64n64k16,
    ///         .m64n72k16, .m64n80k16, .m64n88k16, .m64n96k16, .m64n104k16, .m64n112k16, .m64n120k16, .m64n128k16,
    ///         .m64n136k16, .m64n144k16, .m64n152k16, .m64n160k16, .m64n168k16, .m64n176k16, .m64n184k16, .m64n192k16,
    ///         .m64n200k16, .m64n208k16, .m64n216k16, .m64n224k16, .m64n232k16, .m64n240k16, .m64n248k16, .m64n256k16 }
    ///     .dtype = { .f16, .f32 }
    ///     .atype = { .f16, .bf16 }
    ///     .btype = { .f16, .bf16 }
    ///
    /// wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, scale_d, scale_a, scale_b;
    ///     .shape = { .m64n8k8, .m64n16k8, .m64n24k8, .m64n32k8, .m64n40k8, .m64n48k8, .m64n56k8, .m64n64k8,
    ///         .m64n72k8, .m64n80k8, .m64n88k8, .m64n96k8, .m64n104k8, .m64n112k8, .m64n120k8, .m64n128k8,
    ///         .m64n136k8, .m64n144k8, .m64n152k8, .m64n160k8, .m64n168k8, .m64n176k8, .m64n184k8, .m64n192k8,
    ///         .m64n200k8, .m64n208k8, .m64n216k8, .m64n224k8, .m64n232k8, .m64n240k8, .m64n248k8, .m64n256k8 }
    ///     .dtype = { .f32 }
    ///     .atype = { .tf32 }
    ///     .btype = { .tf32 }
    ///
    /// wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, scale_d, scale_a, scale_b;
    ///     .shape = { .m64n8k32, .m64n16k32, .m64n24k32, .m64n32k32, .m64n40k32, .m64n48k32, .m64n56k32, .m64n64k32,
    ///         .m64n72k32, .m64n80k32, .m64n88k32, .m64n96k32, .m64n104k32, .m64n112k32, .m64n120k32, .m64n128k32,
    ///         .m64n136k32, .m64n144k32, .m64n152k32, .m64n160k32, .m64n168k32, .m64n176k32, .m64n184k32, .m64n192k32,
    ///         .m64n200k32, .m64n208k32, .m64n216k32, .m64n224k32, .m64n232k32, .m64n240k32, .m64n248k32, .m64n256k32 }
    ///     .dtype = { .f16, .f32 }
    ///     .atype = { .e4m3, .e5m2 }
    ///     .btype = { .e4m3, .e5m2 }
    ///
    /// wgmma.mma_async.sync{.aligned}.shape{.satfinite}.dtype.atype.btype d, a, b_desc, scale_d;
    ///     .shape = { .m64n8k32, .m64n16k32, .m64n24k32, .m64n32k32, .m64n48k32, .m64n64k32, .m64n80k32, .m64n96k32,
    ///         .m64n112k32, .m64n128k32, .m64n144k32, .m64n160k32, .m64n176k32, .m64n192k32, .m64n208k32, .m64n224k32,
    ///         .m64n240k32, .m64n256k32 }
    ///     .dtype = { .s32 }
    ///     .atype = { .s8, .u8 }
    ///     .btype = { .s8, .u8 }
    ///
    /// wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype.op.popc d, a, b_desc, scale_d;
    ///     .shape = { .m64n8k256, .m64n16k256, .m64n24k256, .m64n32k256, .m64n48k256, .m64n64k256, .m64n80k256, .m64n96k256,
    ///         .m64n112k256, .m64n128k256, .m64n144k256, .m64n160k256, .m64n176k256, .m64n192k256, .m64n208k256, .m64n224k256,
    ///         .m64n240k256, .m64n256k256 }
    ///     .dtype = { .s32 }
    ///     .atype = { .b1 }
    ///     .btype = { .b1 }
    ///     .op = { .and }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#asynchronous-warpgroup-level-matrix-instructions-wgmma-mma).
    WgmmaMmaAsync;
    required_modifiers {
        /// The word in the `.shape` slot.
        1 shape: modifier::Shape,
        /// The word in the `.dtype` slot.
        2 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        3 atype: modifier::Type,
        /// The word in the `.btype` slot.
        4 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.aligned` is written.
        0 aligned: bool,
        /// Whether `.satfinite` is written.
        5 satfinite: bool,
        /// The word in the `.op` slot.
        6 op: Option<modifier::BitOp>,
    }
    required_operands {
        /// Read and written: `frag(.dtype, n / 2)`.
        0 d,
        /// Read: `u64`.
        /// Read: `frag(f16, 8)`.
        /// Read: `u64 or frag(f16, 8)`.
        /// Read: `u64 or b32[4]`.
        1 a,
        /// Read: `u64`.
        2 b_desc,
        /// Read: `reg pred or imm 0..1`.
        3 scale_d,
    }
    optional_operands {
        /// Read: `imm { 1, -1 }`.
        4 scale_a,
        /// Read: `imm { 1, -1 }`.
        5 scale_b,
        /// Read: `imm 0..1`.
        6 trans_a,
        /// Read: `imm 0..1`.
        7 trans_b,
    }
    defaults {}
}

family! {
    /// Starts `d = a * b + d` like `wgmma.mma_async`, where `a` holds only the nonzero half of a sparse matrix. `sp_meta` gives the positions of its elements, and `sp_sel` selects the lanes that supply `sp_meta`.
    ///
    /// ```text
    /// wgmma.mma_async.sp.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d, scale_a, scale_b, trans_a, trans_b;
    ///     .shape = { .m64n8k32, .m64n16k32, .m64n24k32, .m64n32k32, .m64n40k32, .m64n48k32, .m64n56k32, .m64n64k32,
    ///         .m64n72k32, .m64n80k32, .m64n88k32, .m64n96k32, .m64n104k32, .m64n112k32, .m64n120k32, .m64n128k32,
    ///         .m64n136k32, .m64n144k32, .m64n152k32, .m64n160k32, .m64n168k32, .m64n176k32, .m64n184k32, .m64n192k32,
    ///         .m64n200k32, .m64n208k32, .m64n216k32, .m64n224k32, .m64n232k32, .m64n240k32, .m64n248k32, .m64n256k32 }
    ///     .dtype = { .f16, .f32 }
    ///     .atype = { .f16, .bf16 }
    ///     .btype = { .f16, .bf16 }
    ///
    /// wgmma.mma_async.sp.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d, scale_a, scale_b, trans_b;
    ///     .shape = { .m64n8k32, .m64n16k32, .m64n24k32, .m64n32k32, .m64n40k32, .m64n48k32, .m64n56k32, .m64n64k32,
    ///         .m64n72k32, .m64n80k32, .m64n88k32, .m64n96k32, .m64n104k32, .m64n112k32, .m64n120k32, .m64n128k32,
    ///         .m64n136k32, .m64n144k32, .m64n152k32, .m64n160k32, .m64n168k32, .m64n176k32, .m64n184k32, .m64n192k32,
    ///         .m64n200k32, .m64n208k32, .m64n216k32, .m64n224k32, .m64n232k32, .m64n240k32, .m64n248k32, .m64n256k32 }
    ///     .dtype = { .f16, .f32 }
    ///     .atype = { .f16, .bf16 }
    ///     .btype = { .f16, .bf16 }
    ///
    /// wgmma.mma_async.sp.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d, scale_a, scale_b;
    ///     .shape = { .m64n8k16, .m64n16k16, .m64n24k16, .m64n32k16, .m64n40k16, .m64n48k16, .m64n56k16, .m64n64k16,
    ///         .m64n72k16, .m64n80k16, .m64n88k16, .m64n96k16, .m64n104k16, .m64n112k16, .m64n120k16, .m64n128k16,
    ///         .m64n136k16, .m64n144k16, .m64n152k16, .m64n160k16, .m64n168k16, .m64n176k16, .m64n184k16, .m64n192k16,
    ///         .m64n200k16, .m64n208k16, .m64n216k16, .m64n224k16, .m64n232k16, .m64n240k16, .m64n248k16, .m64n256k16 }
    ///     .dtype = { .f32 }
    ///     .atype = { .tf32 }
    ///     .btype = { .tf32 }
    ///
    /// wgmma.mma_async.sp.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d, scale_a, scale_b;
    ///     .shape = { .m64n8k64, .m64n16k64, .m64n24k64, .m64n32k64, .m64n40k64, .m64n48k64, .m64n56k64, .m64n64k64,
    ///         .m64n72k64, .m64n80k64, .m64n88k64, .m64n96k64, .m64n104k64, .m64n112k64, .m64n120k64, .m64n128k64,
    ///         .m64n136k64, .m64n144k64, .m64n152k64, .m64n160k64, .m64n168k64, .m64n176k64, .m64n184k64, .m64n192k64,
    ///         .m64n200k64, .m64n208k64, .m64n216k64, .m64n224k64, .m64n232k64, .m64n240k64, .m64n248k64, .m64n256k64 }
    ///     .dtype = { .f16, .f32 }
    ///     .atype = { .e4m3, .e5m2 }
    ///     .btype = { .e4m3, .e5m2 }
    ///
    /// wgmma.mma_async.sp.sync{.aligned}.shape{.satfinite}.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d;
    ///     .shape = { .m64n8k64, .m64n16k64, .m64n24k64, .m64n32k64, .m64n48k64, .m64n64k64, .m64n80k64, .m64n96k64,
    ///         .m64n112k64, .m64n128k64, .m64n144k64, .m64n160k64, .m64n176k64, .m64n192k64, .m64n208k64, .m64n224k64,
    ///         .m64n240k64, .m64n256k64 }
    ///     .dtype = { .s32 }
    ///     .atype = { .s8, .u8 }
    ///     .btype = { .s8, .u8 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp).
    WgmmaMmaAsyncSp;
    required_modifiers {
        /// The word in the `.shape` slot.
        1 shape: modifier::Shape,
        /// The word in the `.dtype` slot.
        2 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        3 atype: modifier::Type,
        /// The word in the `.btype` slot.
        4 btype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.aligned` is written.
        0 aligned: bool,
        /// Whether `.satfinite` is written.
        5 satfinite: bool,
    }
    required_operands {
        /// Read and written: `frag(.dtype, n / 2)`.
        0 d,
        /// Read: `u64`.
        /// Read: `frag(f16, 8)`.
        /// Read: `u64 or frag(f16, 8)`.
        /// Read: `u64 or b32[4]`.
        1 a,
        /// Read: `u64`.
        2 b_desc,
        /// Read: `reg b32`.
        3 sp_meta,
        /// Read: `imm { 0 } if bits(.atype) == 8`.
        /// Read: `imm 0..1`.
        4 sp_sel,
        /// Read: `reg pred or imm 0..1`.
        5 scale_d,
    }
    optional_operands {
        /// Read: `imm { 1, -1 }`.
        6 scale_a,
        /// Read: `imm { 1, -1 }`.
        7 scale_b,
        /// Read: `imm 0..1`.
        8 trans_a,
        /// Read: `imm 0..1`.
        9 trans_b,
    }
    defaults {}
}

family! {
    /// Orders earlier accesses to registers before the `wgmma.mma_async` instructions that follow and use them.
    ///
    /// ```text
    /// wgmma.fence.sync{.aligned};
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#asynchronous-warpgroup-level-matrix-instructions-wgmma-fence).
    WgmmaFence;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.aligned` is written.
        0 aligned: bool,
    }
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Gathers the `wgmma.mma_async` instructions started since the last commit into a group that can be waited for.
    ///
    /// ```text
    /// wgmma.commit_group.sync{.aligned};
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#asynchronous-warpgroup-level-matrix-instructions-wgmma-commit-group).
    WgmmaCommitGroup;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.aligned` is written.
        0 aligned: bool,
    }
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Waits until all groups of `wgmma.mma_async` instructions are done but for the latest `pending`.
    ///
    /// ```text
    /// wgmma.wait_group.sync{.aligned} pending;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#asynchronous-warpgroup-level-matrix-instructions-wgmma-wait-group).
    WgmmaWaitGroup;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.aligned` is written.
        0 aligned: bool,
    }
    required_operands {
        /// Read: `imm 0..9223372036854775807`.
        0 pending,
    }
    optional_operands {}
    defaults {}
}
