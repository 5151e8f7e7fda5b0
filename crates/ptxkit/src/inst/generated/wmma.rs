// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Loads matrix A, B or C into the registers of a warp, for `wmma.mma`. `stride` counts the elements from one row or column to the next.
    ///
    /// ```text
    /// wmma.load.matrix.sync{.aligned}.layout.shape{.space}.type r, [p]{, stride};
    ///     .matrix = { .a, .b, .c }
    ///     .layout = { .row, .col }
    ///     .shape = { .m16n16k16, .m8n32k16, .m32n8k16, .m16n16k8, .m8n8k4, .m8n8k32, .m8n8k128 }
    ///     .space = { .global, .shared, .shared::cta }
    ///     .type = { .f16, .f32, .s8, .u8, .s32, .bf16, .tf32, .f64,
    ///         .s4, .u4, .b1 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#warp-level-matrix-instructions-wmma-ld).
    WmmaLoad;
    required_modifiers {
        /// The word in the `.matrix` slot.
        0 matrix: modifier::Matrix,
        /// The word in the `.layout` slot.
        2 layout: modifier::Layout,
        /// The word in the `.shape` slot.
        3 shape: modifier::Shape,
        /// The word in the `.type` slot.
        5 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.aligned` is written.
        1 aligned: bool,
        /// The word in the `.space` slot.
        4 space: Option<modifier::Space>,
    }
    required_operands {
        /// Written: `braced b32[1] if .type in { $matrix_int4, .b1 }`.
        /// Written: `braced frag(.type, elements)`.
        0 r,
        /// Memory that is read: `addr32(.space)`.
        1 p,
    }
    optional_operands {
        /// Read: `u32`.
        2 stride,
    }
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Stores the result of `wmma.mma` from the registers of a warp. `stride` counts the elements from one row or column to the next.
    ///
    /// ```text
    /// wmma.store.d.sync{.aligned}.layout.shape{.space}.type [p], r{, stride};
    ///     .layout = { .row, .col }
    ///     .shape = { .m16n16k16, .m8n32k16, .m32n8k16, .m8n8k32, .m8n8k128, .m16n16k8, .m8n8k4 }
    ///     .space = { .global, .shared, .shared::cta }
    ///     .type = { .f16, .f32, .s32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#warp-level-matrix-instructions-wmma-st).
    WmmaStore;
    required_modifiers {
        /// The word in the `.layout` slot.
        1 layout: modifier::Layout,
        /// The word in the `.shape` slot.
        2 shape: modifier::Shape,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.aligned` is written.
        0 aligned: bool,
        /// The word in the `.space` slot.
        3 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is written: `addr32(.space)`.
        0 p,
        /// Read: `braced exact frag(.type, m * n / 32)`.
        1 r,
    }
    optional_operands {
        /// Read: `u32`.
        2 stride,
    }
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Computes `d = a * b + c` on matrices that a warp has loaded with `wmma.load`. Without `.atype` and `.btype`, `a` and `b` hold `.f16`.
    ///
    /// ```text
    /// wmma.mma.sync{.aligned}.alayout.blayout.shape.dtype.ctype{.satfinite} d, a, b, c;
    ///     .alayout = { .row, .col }
    ///     .blayout = { .row, .col }
    ///     .shape = { .m16n16k16, .m8n32k16, .m32n8k16 }
    ///     .dtype = { .f16, .f32 }
    ///     .ctype = { .f16, .f32 }
    ///
    /// wmma.mma.sync{.aligned}.alayout.blayout.shape{.rnd}.dtype.atype.btype.ctype{.satfinite} d, a, b, c;
    ///     .alayout = { .row, .col }
    ///     .blayout = { .row, .col }
    ///     .shape = { .m16n16k16, .m8n32k16, .m32n8k16, .m8n8k32, .m16n16k8, .m8n8k4 }
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .dtype = { .s32, .f32, .f64 }
    ///     .atype = { .s8, .u8, .s4, .u4, .bf16, .tf32, .f64 }
    ///     .btype = { .s8, .u8, .s4, .u4, .bf16, .tf32, .f64 }
    ///     .ctype = { .s32, .f32, .f64 }
    ///
    /// wmma.mma.op.popc.sync{.aligned}.alayout.blayout.shape.dtype.atype.btype.ctype d, a, b, c;
    ///     .op = { .xor, .and }
    ///     .alayout = { .row }
    ///     .blayout = { .col }
    ///     .shape = { .m8n8k128 }
    ///     .dtype = { .s32 }
    ///     .atype = { .b1 }
    ///     .btype = { .b1 }
    ///     .ctype = { .s32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#warp-level-matrix-instructions-wmma-mma).
    WmmaMma;
    required_modifiers {
        /// The word in the `.alayout` slot.
        1 alayout: modifier::Layout,
        /// The word in the `.blayout` slot.
        2 blayout: modifier::Layout,
        /// The word in the `.shape` slot.
        3 shape: modifier::Shape,
        /// The word in the `.dtype` slot.
        4 dtype: modifier::Type,
        /// The word in the `.ctype` slot.
        5 ctype: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.aligned` is written.
        0 aligned: bool,
        /// Whether `.satfinite` is written.
        6 satfinite: bool,
        /// The word in the `.rnd` slot.
        7 rnd: Option<modifier::Rounding>,
        /// The word in the `.atype` slot.
        8 atype: Option<modifier::Type>,
        /// The word in the `.btype` slot.
        9 btype: Option<modifier::Type>,
        /// The word in the `.op` slot.
        10 op: Option<modifier::BitOp>,
    }
    required_operands {
        /// Written: `braced frag(.dtype, m * n / 32)`.
        /// Written: `braced f64[2] if .m8n8k4`.
        0 d,
        /// Read: `braced frag(f16, 16)`.
        /// Read: `braced frag(.atype, m * k / 32)`.
        /// Read: `reg braced frag(s32, 1)`.
        1 a,
        /// Read: `braced frag(f16, 16)`.
        /// Read: `reg braced frag(.btype, k * n / 32) if .btype in { .tf32 }`.
        /// Read: `braced frag(.btype, k * n / 32)`.
        /// Read: `reg braced frag(s32, 1)`.
        2 b,
        /// Read: `braced frag(.ctype, m * n / 32)`.
        /// Read: `braced f64[2] if .m8n8k4`.
        3 c,
    }
    optional_operands {}
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(7)),
        /// `atype`, or the default that the other modifiers give it, if they give one.
        atype_or_default(it) -> Option<modifier::Type> = it.atype.or_else(|| it.fields().default(8)),
        /// `btype`, or the default that the other modifiers give it, if they give one.
        btype_or_default(it) -> Option<modifier::Type> = it.btype.or_else(|| it.fields().default(9)),
    }
}
