// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// The remainder of `a / b`.
    ///
    /// ```text
    /// rem.type d, a, b;
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-rem).
    Rem;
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
    /// Adds the distance between `a` and `b` to `c`.
    ///
    /// ```text
    /// sad.type d, a, b, c;
    ///     .type = { .u16, .u32, .u64, .s16, .s32, .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-sad).
    Sad;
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
        /// Read: `.type`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Multiplies the low 24 bits of `a` and `b`, and keeps the top or the bottom 32 bits of the 48.
    ///
    /// ```text
    /// mul24.mode.type d, a, b;
    ///     .mode = { .hi, .lo }
    ///     .type = { .u32, .s32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-mul24).
    Mul24;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::MulMode,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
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
    /// Multiplies the low 24 bits of `a` and `b`, and adds `c` to the top or the bottom 32 bits of the 48.
    ///
    /// ```text
    /// mad24.mode{.sat}.type d, a, b, c;
    ///     .mode = { .hi, .lo }
    ///     .type = { .u32, .s32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-mad24).
    Mad24;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::MulMode,
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.sat` is written.
        1 sat: bool,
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

family! {
    /// Multiplies `a` and `b` without carries, as polynomials over GF(2), and adds `c` to one half of the product in the same way.
    ///
    /// ```text
    /// clmad.mode.type d, a, b, c;
    ///     .mode = { .hi, .lo }
    ///     .type = { .u64, .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-clmad).
    Clmad;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::MulMode,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `reg .type or imm`.
        1 a,
        /// Read: `reg .type or imm`.
        2 b,
        /// Read: `reg .type or imm`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Adds to `c` the dot product of the four bytes of `a` and the four bytes of `b`.
    ///
    /// ```text
    /// dp4a.atype.btype d, a, b, c;
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-dp4a).
    Dp4a;
    required_modifiers {
        /// The word in the `.atype` slot.
        0 atype: modifier::Type,
        /// The word in the `.btype` slot.
        1 btype: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
        /// Read: `u32`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Adds to `c` the dot product of the two halves of `a` and the two low or high bytes of `b`.
    ///
    /// ```text
    /// dp2a.mode.atype.btype d, a, b, c;
    ///     .mode = { .hi, .lo }
    ///     .atype = { .u32, .s32 }
    ///     .btype = { .u32, .s32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-dp2a).
    Dp2a;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::MulMode,
        /// The word in the `.atype` slot.
        1 atype: modifier::Type,
        /// The word in the `.btype` slot.
        2 btype: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `.atype`.
        1 a,
        /// Read: `.btype`.
        2 b,
        /// Read: `u32`.
        3 c,
    }
    optional_operands {}
    defaults {}
}
