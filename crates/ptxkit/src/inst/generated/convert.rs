// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Converts `a` from `.atype` to `.dtype`. Where two `.f32` sources fill a pair, `a` goes to the upper half and `b` to the lower; `rbits` holds the random bits for `.rs` rounding.
    ///
    /// ```text
    /// cvt{.rnd}{.ftz}{.sat}{.relu}{.satfinite}{.pzo}.dtype.atype d, a;
    ///     .rnd = { .rni, .rzi, .rmi, .rpi, .rn, .rz, .rm, .rp,
    ///         .rna }
    ///     .dtype = { .u8, .s8, .u16, .u32, .u64, .s16, .s32, .s64,
    ///         .f16, .f32, .f64, .bf16, .tf32 }
    ///     .atype = { .u8, .s8, .u16, .u32, .u64, .s16, .s32, .s64,
    ///         .f16, .f32, .f64, .bf16 }
    ///
    /// cvt.rnd{.relu}{.satfinite}{.pzo}.dtype.atype d, a, b;
    ///     .rnd = { .rn, .rz }
    ///     .dtype = { .f16x2, .bf16x2 }
    ///     .atype = { .f32 }
    ///
    /// cvt.rnd{.relu}{.satfinite}.dtype.atype d, a, b, rbits;
    ///     .rnd = { .rs }
    ///     .dtype = { .f16x2, .bf16x2 }
    ///     .atype = { .f32 }
    ///
    /// cvt.rnd{.satfinite}{.relu}{.pzo}{.scaled}.dtype.atype d, a{, b}{, scale_factor};
    ///     .rnd = { .rn, .rz, .rp }
    ///     .scaled = { .scaled::n1::ue8m0, .scaled::n2::ue8m0 }
    ///     .dtype = { .e4m3x2, .e5m2x2, .e2m3x2, .e3m2x2, .e2m1x2, .ue8m0x2, .ue5m3x2, .s2f6x2 }
    ///     .atype = { .f32, .f16x2, .bf16x2 }
    ///
    /// cvt.rnd{.relu}{.satfinite}{.scaled}.dtype.atype d, a{, scale_factor};
    ///     .rnd = { .rn }
    ///     .scaled = { .scaled::n2::ue8m0 }
    ///     .dtype = { .f16x2, .bf16x2 }
    ///     .atype = { .e4m3x2, .e5m2x2, .e2m3x2, .e3m2x2, .e2m1x2, .ue8m0x2, .ue5m3x2, .s2f6x2 }
    ///
    /// cvt.rnd{.relu}{.satfinite}.dtype.atype d, a, rbits;
    ///     .rnd = { .rs }
    ///     .dtype = { .e4m3x4, .e5m2x4, .e2m3x4, .e3m2x4, .e2m1x4 }
    ///     .atype = { .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cvt).
    Cvt;
    required_modifiers {
        /// The word in the `.dtype` slot.
        6 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        7 atype: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.rnd` slot.
        0 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        1 ftz: bool,
        /// Whether `.sat` is written.
        2 sat: bool,
        /// Whether `.relu` is written.
        3 relu: bool,
        /// Whether `.satfinite` is written.
        4 satfinite: bool,
        /// Whether `.pzo` is written.
        5 pzo: bool,
        /// The word in the `.scaled` slot.
        8 scaled: Option<modifier::CvtScale>,
    }
    required_operands {
        /// Written: `.dtype if .ftz and .f64 and not .rn`.
        /// Written: `.dtype+ if not .bf16 and not .tf32`.
        /// Written: `.dtype`.
        /// Written: `.dtype+ if .f16x2`.
        /// Written: `b16 if .s2f6x2`.
        0 d,
        /// Read: `.atype+ or sreg u64 if .atype in { .u64, .s64 } and .dtype in { $all_integers }`.
        /// Read: `.atype+ or sreg u32 if .atype in { $all_integers } and .dtype in { $all_integers }`.
        /// Read: `.atype if .ftz and .atype in { .f64 }`.
        /// Read: `.atype+ if not .bf16 and not .tf32`.
        /// Read: `exact .atype if .rna`.
        /// Read: `.atype`.
        /// Read: `.atype+ if .f16x2`.
        /// Read: `reg b32 if .scaled::n1::ue8m0 and .bf16x2`.
        /// Read: `braced frag(.atype, 4)`.
        1 a,
    }
    optional_operands {
        /// Read: `.atype+ if .f16x2`.
        /// Read: `.atype`.
        2 b,
        /// Read: `reg b32`.
        3 rbits,
        /// Read: `reg ue8m0x2 if .s2f6x2`.
        /// Read: `reg ue8m0`.
        /// Read: `reg ue8m0x2`.
        4 scale_factor,
    }
    defaults {}
}

family! {
    /// Clamps `a` and `b` to a narrow integer type and packs them into the low bits of `d`, `a` above `b`. The low bits of `c` fill what is left.
    ///
    /// ```text
    /// cvt.pack.sat.dtype.atype d, a, b;
    ///     .dtype = { .u16, .s16 }
    ///     .atype = { .s32 }
    ///
    /// cvt.pack.sat.dtype.atype.ctype d, a, b, c;
    ///     .dtype = { .u8, .s8, .u4, .s4, .u2, .s2 }
    ///     .atype = { .s32 }
    ///     .ctype = { .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cvt-pack).
    CvtPack;
    required_modifiers {
        /// The word in the `.dtype` slot.
        0 dtype: modifier::Type,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.ctype` slot.
        2 ctype: Option<modifier::Type>,
    }
    required_operands {
        /// Written: `u32+`.
        0 d,
        /// Read: `.atype+`.
        1 a,
        /// Read: `.atype+`.
        2 b,
    }
    optional_operands {
        /// Read: `.ctype+`.
        3 c,
    }
    defaults {}
}
