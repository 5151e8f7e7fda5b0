// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// The magnitude of `a`.
    ///
    /// ```text
    /// abs{.ftz}.type d, a;
    ///     .type = { .s16, .s32, .s64, .f32, .f64, .f16, .f16x2, .bf16,
    ///         .bf16x2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-abs).
    Abs;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.ftz` is written.
        0 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Computes `-a`.
    ///
    /// ```text
    /// neg{.ftz}.type d, a;
    ///     .type = { .s16, .s32, .s64, .f32, .f64, .f16, .f16x2, .bf16,
    ///         .bf16x2, .s8x4 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-neg).
    Neg;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.ftz` is written.
        0 ftz: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// The magnitude of `b` with the sign of `a`.
    ///
    /// ```text
    /// copysign.type d, a, b;
    ///     .type = { .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-copysign).
    Copysign;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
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
    /// The smallest of its sources. A NaN is passed over unless `.NaN` is given; `.abs` compares magnitudes, and `.relu` turns a negative result into zero.
    ///
    /// ```text
    /// min{.relu}.type d, a, b;
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64, .u16x2, .s16x2,
    ///         .u8x4, .s8x4 }
    ///
    /// min{.ftz}{.nan}{.xorsign}{.abs}.type d, a, b{, c};
    ///     .nan = { .NaN }
    ///     .type = { .f32, .f64, .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-min).
    Min;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.relu` is written.
        0 relu: bool,
        /// Whether `.ftz` is written.
        2 ftz: bool,
        /// Whether `.NaN` is written.
        3 nan: bool,
        /// Whether `.xorsign` is written.
        4 xorsign: bool,
        /// Whether `.abs` is written.
        5 abs: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
    }
    optional_operands {
        /// Read: `.type @ 8.8 sm_100`.
        3 c,
    }
    defaults {}
}

family! {
    /// The largest of its sources. A NaN is passed over unless `.NaN` is given; `.abs` compares magnitudes, and `.relu` turns a negative result into zero.
    ///
    /// ```text
    /// max{.relu}.type d, a, b;
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64, .u16x2, .s16x2,
    ///         .u8x4, .s8x4 }
    ///
    /// max{.ftz}{.nan}{.xorsign}{.abs}.type d, a, b{, c};
    ///     .nan = { .NaN }
    ///     .type = { .f32, .f64, .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-max).
    Max;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.relu` is written.
        0 relu: bool,
        /// Whether `.ftz` is written.
        2 ftz: bool,
        /// Whether `.NaN` is written.
        3 nan: bool,
        /// Whether `.xorsign` is written.
        4 xorsign: bool,
        /// Whether `.abs` is written.
        5 abs: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
    }
    optional_operands {
        /// Read: `.type @ 8.8 sm_100`.
        3 c,
    }
    defaults {}
}
