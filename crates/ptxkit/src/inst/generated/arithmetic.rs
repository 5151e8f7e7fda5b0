// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Computes `a + b`. `.sat` clamps the sum, to the range of an integer type or to 0..1 for a float, and `.cc` records the carry for a later `addc`. With no rounding written, `ptxas` may fuse it with a multiplication.
    ///
    /// ```text
    /// add{.sat}{.cc}.type d, a, b;
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64, .u16x2, .s16x2,
    ///         .u8x4, .s8x4 }
    ///
    /// add{.rnd}{.ftz}{.sat}.type d, a, b;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32, .f64, .f16, .f16x2, .bf16, .bf16x2, .f32x2 }
    ///
    /// add{.rnd}{.sat}.type.atype d, a, b;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32 }
    ///     .atype = { .f16, .bf16 }
    ///
    /// add{.rnd}{.ftz}.type.atype.btype d, a, b;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32x2, .f16x2, .bf16x2 }
    ///     .atype = { .f16x2, .bf16x2, .f32x2 }
    ///     .btype = { .f32x2 }
    ///
    /// add{.rnd}{.satfinite}.type.atype d, a, b;
    ///     .rnd = { .rn }
    ///     .type = { .e4m3x4, .e5m2x4 }
    ///     .atype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-add).
    Add;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        0 sat: bool,
        /// Whether `.cc` is written.
        1 cc: bool,
        /// The word in the `.rnd` slot.
        3 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        4 ftz: bool,
        /// The word in the `.atype` slot.
        5 atype: Option<modifier::Type>,
        /// The word in the `.btype` slot.
        6 btype: Option<modifier::Type>,
        /// Whether `.satfinite` is written.
        7 satfinite: bool,
    }
    required_operands {
        /// Written: `.type`.
        /// Written: `.type or .type[1]`.
        0 d,
        /// Read: `.type`.
        /// Read: `.atype`.
        /// Read: `.atype or .atype[1]`.
        1 a,
        /// Read: `.type`.
        /// Read: `.btype`.
        /// Read: `.type or .type[1]`.
        2 b,
    }
    optional_operands {}
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(3)),
    }
}

family! {
    /// Computes `a - b`. `.sat` clamps the difference, to the range of an integer type or to 0..1 for a float, and `.cc` records the borrow for a later `subc`.
    ///
    /// ```text
    /// sub{.sat}{.cc}.type d, a, b;
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64, .u8x4, .s8x4 }
    ///
    /// sub{.rnd}{.ftz}{.sat}.type d, a, b;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32, .f64, .f16, .f16x2, .bf16, .bf16x2, .f32x2 }
    ///
    /// sub{.rnd}{.sat}.type.atype d, a, b;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32 }
    ///     .atype = { .f16, .bf16 }
    ///
    /// sub{.rnd}{.ftz}.type.atype.btype d, a, b;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32x2, .f16x2, .bf16x2 }
    ///     .atype = { .f16x2, .bf16x2, .f32x2 }
    ///     .btype = { .f32x2 }
    ///
    /// sub{.rnd}{.satfinite}.type.atype d, a, b;
    ///     .rnd = { .rn }
    ///     .type = { .e4m3x4, .e5m2x4 }
    ///     .atype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-sub).
    Sub;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        0 sat: bool,
        /// Whether `.cc` is written.
        1 cc: bool,
        /// The word in the `.rnd` slot.
        3 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        4 ftz: bool,
        /// The word in the `.atype` slot.
        5 atype: Option<modifier::Type>,
        /// The word in the `.btype` slot.
        6 btype: Option<modifier::Type>,
        /// Whether `.satfinite` is written.
        7 satfinite: bool,
    }
    required_operands {
        /// Written: `.type`.
        /// Written: `.type or .type[1]`.
        0 d,
        /// Read: `.type`.
        /// Read: `.atype`.
        /// Read: `.atype or .atype[1]`.
        1 a,
        /// Read: `.type`.
        /// Read: `.btype`.
        /// Read: `.type or .type[1]`.
        2 b,
    }
    optional_operands {}
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(3)),
    }
}

family! {
    /// Computes `a * b`. For integers, the mode picks the low half of the product, the high half, or all of it.
    ///
    /// ```text
    /// mul.mode.type d, a, b;
    ///     .mode = { .hi, .lo, .wide }
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64 }
    ///
    /// mul{.rnd}{.ftz}{.sat}.type d, a, b;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32, .f64, .f16, .f16x2, .bf16, .bf16x2, .f32x2 }
    ///
    /// mul{.rnd}{.ftz}.type.atype.btype d, a, b;
    ///     .rnd = { .rz }
    ///     .type = { .f16x2, .bf16x2 }
    ///     .atype = { .f32x2, .f16x2, .bf16x2 }
    ///     .btype = { .f32x2, .bf16x2, .f16x2 }
    ///
    /// mul{.rnd}{.satfinite}.type.atype.btype d, a, b;
    ///     .rnd = { .rn }
    ///     .type = { .e4m3x4, .e5m2x4 }
    ///     .atype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    ///     .btype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-mul).
    Mul;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.mode` slot.
        0 mode: Option<modifier::MulMode>,
        /// The word in the `.rnd` slot.
        2 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        3 ftz: bool,
        /// Whether `.sat` is written.
        4 sat: bool,
        /// The word in the `.atype` slot.
        5 atype: Option<modifier::Type>,
        /// The word in the `.btype` slot.
        6 btype: Option<modifier::Type>,
        /// Whether `.satfinite` is written.
        7 satfinite: bool,
    }
    required_operands {
        /// Written: `double(.type) if .wide`.
        /// Written: `.type`.
        /// Written: `.type or .type[1]`.
        0 d,
        /// Read: `.type`.
        /// Read: `.atype`.
        /// Read: `.atype or .atype[1]`.
        1 a,
        /// Read: `.type`.
        /// Read: `.btype`.
        /// Read: `.btype or .btype[1]`.
        2 b,
    }
    optional_operands {}
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(2)),
    }
}

family! {
    /// Computes `a * b + c`. For integers, the mode picks the part of the product that is added, and `.cc` records the carry. With a rounding mode it is the same as `fma`.
    ///
    /// ```text
    /// mad.mode{.sat}{.cc}.type d, a, b, c;
    ///     .mode = { .hi, .lo, .wide }
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64 }
    ///
    /// mad{.rnd}{.ftz}{.sat}.type d, a, b, c;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-mad).
    Mad;
    required_modifiers {
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.mode` slot.
        0 mode: Option<modifier::MulMode>,
        /// Whether `.sat` is written.
        1 sat: bool,
        /// Whether `.cc` is written.
        2 cc: bool,
        /// The word in the `.rnd` slot.
        4 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        5 ftz: bool,
    }
    required_operands {
        /// Written: `double(.type) if .wide`.
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
        /// Read: `double(.type) if .wide`.
        /// Read: `.type`.
        3 c,
    }
    optional_operands {}
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(4)),
    }
}

family! {
    /// Computes `a * b + c` in floating point, and rounds only once. `.relu` turns a negative result into zero.
    ///
    /// ```text
    /// fma.rnd{.ftz}{.sat}{.oob}{.relu}.type d, a, b, c;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32, .f64, .f16, .f16x2, .bf16, .bf16x2, .f32x2 }
    ///
    /// fma.rnd{.sat}.type.atype d, a, b, c;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32 }
    ///     .atype = { .f16, .bf16 }
    ///
    /// fma.rnd.type.atype.btype.ctype d, a, b, c;
    ///     .rnd = { .rn, .rz, .rm, .rp }
    ///     .type = { .f32x2 }
    ///     .atype = { .f16x2, .bf16x2 }
    ///     .btype = { .f32x2 }
    ///     .ctype = { .f32x2 }
    ///
    /// fma{.rnd}{.satfinite}.type.atype.btype d, a, b, c;
    ///     .rnd = { .rn }
    ///     .type = { .e4m3x4, .e5m2x4 }
    ///     .atype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    ///     .btype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-fma).
    Fma;
    required_modifiers {
        /// The word in the `.type` slot.
        5 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.rnd` slot.
        0 rnd: Option<modifier::Rounding>,
        /// Whether `.ftz` is written.
        1 ftz: bool,
        /// Whether `.sat` is written.
        2 sat: bool,
        /// Whether `.oob` is written.
        3 oob: bool,
        /// Whether `.relu` is written.
        4 relu: bool,
        /// The word in the `.atype` slot.
        6 atype: Option<modifier::Type>,
        /// The word in the `.btype` slot.
        7 btype: Option<modifier::Type>,
        /// The word in the `.ctype` slot.
        8 ctype: Option<modifier::Type>,
        /// Whether `.satfinite` is written.
        9 satfinite: bool,
    }
    required_operands {
        /// Written: `.type`.
        /// Written: `.type or .type[1]`.
        0 d,
        /// Read: `.type`.
        /// Read: `.atype`.
        /// Read: `.atype or .atype[1]`.
        1 a,
        /// Read: `.type`.
        /// Read: `.atype`.
        /// Read: `.btype`.
        /// Read: `.btype or .btype[1]`.
        2 b,
        /// Read: `.type`.
        /// Read: `.ctype`.
        /// Read: `.type or .type[1]`.
        3 c,
    }
    optional_operands {}
    defaults {
        /// `rnd`, or the default that the other modifiers give it, if they give one.
        rnd_or_default(it) -> Option<modifier::Rounding> = it.rnd.or_else(|| it.fields().default(0)),
    }
}

family! {
    /// Computes `a + b` plus the carry flag, as one step of a sum of many words. `.cc` passes the new carry on.
    ///
    /// ```text
    /// addc{.sat}{.cc}.type d, a, b;
    ///     .type = { .u32, .s32, .u64, .s64, .u16, .s16 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#extended-precision-arithmetic-instructions-addc).
    Addc;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        0 sat: bool,
        /// Whether `.cc` is written.
        1 cc: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Computes `a - b` less the borrow in the carry flag. `.cc` passes the new borrow on.
    ///
    /// ```text
    /// subc{.sat}{.cc}.type d, a, b;
    ///     .type = { .u32, .s32, .u64, .s64, .u16, .s16 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#extended-precision-arithmetic-instructions-subc).
    Subc;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        0 sat: bool,
        /// Whether `.cc` is written.
        1 cc: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Adds `c` and the carry flag to one half of the product `a * b`. `.cc` passes the new carry on.
    ///
    /// ```text
    /// madc.mode{.sat}{.cc}.type d, a, b, c;
    ///     .mode = { .hi, .lo }
    ///     .type = { .u32, .s32, .u64, .s64, .u16, .s16 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#extended-precision-arithmetic-instructions-madc).
    Madc;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::MulMode,
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        1 sat: bool,
        /// Whether `.cc` is written.
        2 cc: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
        /// Read: `.type`.
        3 c,
    }
    optional_operands {}
    defaults {}
}
