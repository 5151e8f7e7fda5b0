// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Computes `d = a * b + c` on tensor cores, with each matrix spread over the registers of a warp.
    ///
    /// ```text
    /// mma.sync.aligned.shape.alayout.blayout{.kind}{.satfinite}.dtype.atype.btype.ctype{.rnd} d, a, b, c;
    ///     .shape = { .m8n8k4, .m16n8k8, .m16n8k16, .m16n8k4, .m16n8k32, .m8n8k16, .m8n8k32, .m16n8k64 }
    ///     .alayout = { .row, .col }
    ///     .blayout = { .row, .col }
    ///     .kind = { .kind::f8f6f4 }
    ///     .dtype = { .f16, .f32, .f64, .s32 }
    ///     .atype = { .f16, .bf16, .tf32, .f64, .e4m3, .e5m2, .e3m2, .e2m3,
    ///         .e2m1, .s8, .u8, .s4, .u4 }
    ///     .btype = { .f16, .bf16, .tf32, .f64, .e4m3, .e5m2, .e3m2, .e2m3,
    ///         .e2m1, .s8, .u8, .s4, .u4 }
    ///     .ctype = { .f16, .f32, .f64, .s32 }
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///
    /// mma.sync.aligned.shape.alayout.blayout.dtype.atype.btype.ctype.op.popc d, a, b, c;
    ///     .shape = { .m8n8k128, .m16n8k128, .m16n8k256 }
    ///     .alayout = { .row }
    ///     .blayout = { .col }
    ///     .dtype = { .s32 }
    ///     .atype = { .b1 }
    ///     .btype = { .b1 }
    ///     .ctype = { .s32 }
    ///     .op = { .xor, .and }
    ///
    /// mma.sync.aligned.shape.alayout.blayout.kind.block_scale{.scale_vec}.dtype.atype.btype.ctype.scale_type d, a, b, c, scale_a_data, scale_a_selector, scale_b_data, scale_b_selector;
    ///     .shape = { .m16n8k32, .m16n8k64 }
    ///     .alayout = { .row }
    ///     .blayout = { .col }
    ///     .kind = { .kind::mxf8f6f4, .kind::mxf4, .kind::mxf4nvf4 }
    ///     .scale_vec = { .scale_vec::1X, .scale_vec::2X, .scale_vec::4X }
    ///     .dtype = { .f32 }
    ///     .atype = { .e4m3, .e5m2, .e3m2, .e2m3, .e2m1 }
    ///     .btype = { .e4m3, .e5m2, .e3m2, .e2m3, .e2m1 }
    ///     .ctype = { .f32 }
    ///     .scale_type = { .ue8m0, .ue4m3 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#warp-level-matrix-instructions-mma).
    Mma;
    required_modifiers {
        /// The word in the `.shape` slot.
        0 shape: modifier::Shape,
        /// The word in the `.alayout` slot.
        1 alayout: modifier::Layout,
        /// The word in the `.blayout` slot.
        2 blayout: modifier::Layout,
        /// The word in the `.dtype` slot.
        5 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        6 atype: modifier::Type,
        /// The word in the `.btype` slot.
        7 btype: modifier::Type,
        /// The word in the `.ctype` slot.
        8 ctype: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.kind` slot.
        3 kind: Option<modifier::MmaKind>,
        /// Whether `.satfinite` is written.
        4 satfinite: bool,
        /// The word in the `.rnd` slot.
        9 rnd: Option<modifier::Rounding>,
        /// The word in the `.op` slot.
        10 op: Option<modifier::BitOp>,
        /// The word in the `.scale_vec` slot.
        11 scale_vec: Option<modifier::ScaleVec>,
        /// The word in the `.scale_type` slot.
        12 scale_type: Option<modifier::Type>,
    }
    required_operands {
        /// Written: `f64[2] if .m8n8k4 and .dtype in { .f64 }`.
        /// Written: `reg frag(f64, 4) if .dtype in { .f64 }`.
        /// Written: `frag(.dtype, m * n / lanes)`.
        /// Written: `frag(.dtype, m * n / 32)`.
        /// Written: `frag(.dtype, 4)`.
        0 d,
        /// Read: `f64[m * k / 32] if .dtype in { .f64 }`.
        /// Read: `frag(.atype, 4) if .m8n8k16`.
        /// Read: `b32[m * k * element_bits / 1024] if element_bits <= 8`.
        /// Read: `frag(.atype, m * k / lanes)`.
        /// Read: `b32[m * k / 1024]`.
        /// Read: `frag(e4m3, 16) if .kind::mxf8f6f4`.
        /// Read: `frag(.atype, 32)`.
        1 a,
        /// Read: `f64[k * n / 32] if .dtype in { .f64 }`.
        /// Read: `b32[k * n * element_bits / 1024] if element_bits <= 8`.
        /// Read: `frag(.btype, k * n / lanes)`.
        /// Read: `b32[k * n / 1024]`.
        /// Read: `frag(e4m3, k * n / 32) if .kind::mxf8f6f4`.
        /// Read: `frag(.btype, k * n / 32)`.
        2 b,
        /// Read: `f64[m * n / 32] if .dtype in { .f64 }`.
        /// Read: `frag(.ctype, m * n / lanes)`.
        /// Read: `frag(.ctype, m * n / 32)`.
        /// Read: `frag(.ctype, 4)`.
        3 c,
    }
    optional_operands {
        /// Read: `reg b32`.
        4 scale_a_data,
        /// Read: `{ reg u16 or imm 0..3, reg u16+ or imm 0..1 } if .kind::mxf8f6f4`.
        /// Read: `{ reg u16 or imm { 0 }, reg u16+ or imm 0..1 } if .scale_vec::4X`.
        /// Read: `{ reg u16 or imm { 0, 2 }, reg u16+ or imm 0..1 }`.
        5 scale_a_selector,
        /// Read: `reg b32`.
        6 scale_b_data,
        /// Read: `{ reg u16 or imm 0..3, reg u16+ or imm 0..3 } if .kind::mxf8f6f4`.
        /// Read: `{ reg u16 or imm { 0 }, reg u16+ or imm 0..3 } if .scale_vec::4X`.
        /// Read: `{ reg u16 or imm { 0, 2 }, reg u16+ or imm 0..3 }`.
        7 scale_b_selector,
    }
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(9)),
        /// `scale_vec`, or the default that the other modifiers give it, if they give one.
        scale_vec_or_default(it) -> Option<modifier::ScaleVec> = it.scale_vec.or_else(|| it.fields().default(11)),
    }
}

family! {
    /// Computes `d = a * b + c` like `mma`, where `a` holds only the nonzero half of a sparse matrix. `e` gives the positions of its elements, and `f` selects the lanes that supply `e`.
    ///
    /// ```text
    /// mma.sp.sync.aligned.shape.alayout.blayout{.kind}{.satfinite}.dtype.atype.btype.ctype d, a, b, c, e, f;
    ///     .sp = { .sp, .sp::ordered_metadata }
    ///     .shape = { .m16n8k16, .m16n8k32, .m16n8k8, .m16n8k64, .m16n8k128 }
    ///     .alayout = { .row }
    ///     .blayout = { .col }
    ///     .kind = { .kind::f8f6f4 }
    ///     .dtype = { .f16, .f32, .s32 }
    ///     .atype = { .f16, .bf16, .tf32, .e4m3, .e5m2, .e3m2, .e2m3, .e2m1,
    ///         .s8, .u8, .s4, .u4 }
    ///     .btype = { .f16, .bf16, .tf32, .e4m3, .e5m2, .e3m2, .e2m3, .e2m1,
    ///         .s8, .u8, .s4, .u4 }
    ///     .ctype = { .f16, .f32, .s32 }
    ///
    /// mma.sp.sync.aligned.shape.alayout.blayout.kind.block_scale{.scale_vec}.dtype.atype.btype.ctype.scale_type d, a, b, c, e, f, scale_a_data, scale_a_selector, scale_b_data, scale_b_selector;
    ///     .sp = { .sp::ordered_metadata }
    ///     .shape = { .m16n8k64, .m16n8k128 }
    ///     .alayout = { .row }
    ///     .blayout = { .col }
    ///     .kind = { .kind::mxf8f6f4, .kind::mxf4, .kind::mxf4nvf4 }
    ///     .scale_vec = { .scale_vec::1X, .scale_vec::2X, .scale_vec::4X }
    ///     .dtype = { .f32 }
    ///     .atype = { .e4m3, .e5m2, .e3m2, .e2m3, .e2m1 }
    ///     .btype = { .e4m3, .e5m2, .e3m2, .e2m3, .e2m1 }
    ///     .ctype = { .f32 }
    ///     .scale_type = { .ue8m0, .ue4m3 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#warp-level-matrix-instructions-sparse-mma).
    MmaSp;
    required_modifiers {
        /// The word in the `.sp` slot.
        0 sp: modifier::SparseMetadata,
        /// The word in the `.shape` slot.
        1 shape: modifier::Shape,
        /// The word in the `.alayout` slot.
        2 alayout: modifier::Layout,
        /// The word in the `.blayout` slot.
        3 blayout: modifier::Layout,
        /// The word in the `.dtype` slot.
        6 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        7 atype: modifier::Type,
        /// The word in the `.btype` slot.
        8 btype: modifier::Type,
        /// The word in the `.ctype` slot.
        9 ctype: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.kind` slot.
        4 kind: Option<modifier::MmaKind>,
        /// Whether `.satfinite` is written.
        5 satfinite: bool,
        /// The word in the `.scale_vec` slot.
        10 scale_vec: Option<modifier::ScaleVec>,
        /// The word in the `.scale_type` slot.
        11 scale_type: Option<modifier::Type>,
    }
    required_operands {
        /// Written: `b32[4] if .dtype in { .f32 } and element_bits > 8`.
        /// Written: `frag(.dtype, 4)`.
        0 d,
        /// Read: `b32[m * k * element_bits / 2048] if not .atype in { .f16 }`.
        /// Read: `frag(.atype, m * k / 64)`.
        /// Read: `frag(e4m3, 16) if .kind::mxf8f6f4`.
        /// Read: `frag(.atype, 32)`.
        1 a,
        /// Read: `b32[k * n * element_bits / 1024] if not .atype in { .f16 }`.
        /// Read: `frag(.btype, k * n / 32)`.
        /// Read: `frag(e4m3, k * n / 32) if .kind::mxf8f6f4`.
        2 b,
        /// Read: `b32[4] if .dtype in { .f32 } and element_bits > 8`.
        /// Read: `frag(.ctype, 4)`.
        3 c,
        /// Read: `reg b32 if .block_scale or .atype in { .bf16, .tf32, $matrix_fp6_fp4 } or .btype in { $matrix_fp6_fp4 }`.
        /// Read: `reg b32`.
        4 e,
        /// Read: `imm 0..selectors - 1`.
        /// Read: `imm { 0 }`.
        5 f,
    }
    optional_operands {
        /// Read: `reg b32`.
        6 scale_a_data,
        /// Read: `{ reg u16 or imm 0..3, reg u16+ or imm 0..1 } if .kind::mxf8f6f4`.
        /// Read: `{ reg u16 or imm { 0 }, reg u16+ or imm 0..1 } if .scale_vec::4X`.
        /// Read: `{ reg u16 or imm { 0, 2 }, reg u16+ or imm 0..1 }`.
        7 scale_a_selector,
        /// Read: `reg b32`.
        8 scale_b_data,
        /// Read: `{ reg u16 or imm 0..3, reg u16+ or imm 0..3 } if .kind::mxf8f6f4`.
        /// Read: `{ reg u16 or imm { 0 }, reg u16+ or imm 0..3 } if .scale_vec::4X`.
        /// Read: `{ reg u16 or imm { 0, 2 }, reg u16+ or imm 0..3 }`.
        9 scale_b_selector,
    }
    defaults {
        /// `scale_vec`, or the default that the other modifiers give it, if they give one.
        scale_vec_or_default(it) -> Option<modifier::ScaleVec> = it.scale_vec.or_else(|| it.fields().default(10)),
    }
}
