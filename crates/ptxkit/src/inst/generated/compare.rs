// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Compares `a` with `b` and writes the outcome to the predicate `p`, and its opposite to `q`; for a pair type, `q` has the outcome of the upper halves. Each can first be combined with the predicate `c`.
    ///
    /// ```text
    /// setp.cmp{.bool_op}{.ftz}.type p{|q}, a, b{, {!}c};
    ///     .cmp = { .eq, .ne, .lt, .le, .gt, .ge, .lo, .ls,
    ///         .hi, .hs, .equ, .neu, .ltu, .leu, .gtu, .geu,
    ///         .num, .nan }
    ///     .bool_op = { .and, .or, .xor }
    ///     .type = { .b16, .b32, .b64, .s16, .s32, .s64, .u16, .u32,
    ///         .u64, .f32, .f64, .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#comparison-and-selection-instructions-setp).
    Setp;
    required_modifiers {
        /// The word in the `.cmp` slot.
        0 cmp: modifier::CmpOp,
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.bool_op` slot.
        1 bool_op: Option<modifier::BoolOp>,
        /// Whether `.ftz` is written.
        2 ftz: bool,
    }
    required_operands {
        /// Written: `pred or _`.
        0 p,
        /// Read: `.type`.
        2 a,
        /// Read: `.type`.
        3 b,
    }
    optional_operands {
        /// Written: `_ if .type in { .f16, .bf16 }`.
        /// Written: `pred or _`.
        1 q,
        /// Read: `reg pred if .bf16 or .bf16x2`.
        /// Read: `pred`.
        4 c,
    }
    defaults {}
}

family! {
    /// Compares `a` with `b` and writes the outcome as a number: zero for false, and for true all ones in an integer or 1.0 in a float. The outcome can first be combined with the predicate `c`.
    ///
    /// ```text
    /// set.cmp{.bool_op}{.ftz}.dtype.type d, a, b{, {!}c};
    ///     .cmp = { .eq, .ne, .lt, .le, .gt, .ge, .lo, .ls,
    ///         .hi, .hs, .equ, .neu, .ltu, .leu, .gtu, .geu,
    ///         .num, .nan }
    ///     .bool_op = { .and, .or, .xor }
    ///     .dtype = { .u32, .s32, .f32, .f16, .f16x2, .u16, .s16, .bf16,
    ///         .bf16x2 }
    ///     .type = { .b16, .b32, .b64, .s16, .s32, .s64, .u16, .u32,
    ///         .u64, .f32, .f64, .f16, .f16x2, .bf16, .bf16x2 }
    ///
    /// set.cmp.type d, a, b;
    ///     .cmp = { .eq, .ne, .lt, .le, .gt, .ge, .lo, .ls,
    ///         .hi, .hs }
    ///     .type = { .s16x2, .s8x4, .u16x2, .u8x4 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#comparison-and-selection-instructions-set).
    Set;
    required_modifiers {
        /// The word in the `.cmp` slot.
        0 cmp: modifier::CmpOp,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.bool_op` slot.
        1 bool_op: Option<modifier::BoolOp>,
        /// Whether `.ftz` is written.
        2 ftz: bool,
        /// The word in the `.dtype` slot.
        3 dtype: Option<modifier::Type>,
    }
    required_operands {
        /// Written: `.dtype`.
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
    }
    optional_operands {
        /// Read: `reg pred if .bf16 or .bf16x2`.
        /// Read: `pred`.
        3 c,
    }
    defaults {}
}

family! {
    /// Picks `a` if the predicate `c` is true, and otherwise `b`.
    ///
    /// ```text
    /// selp.type d, a, b, c;
    ///     .type = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32,
    ///         .s64, .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#comparison-and-selection-instructions-selp).
    Selp;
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
        /// Read: `pred`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Picks `a` if the number `c` is zero or more, and otherwise `b`.
    ///
    /// ```text
    /// slct{.ftz}.type.ctype d, a, b, c;
    ///     .type = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32,
    ///         .s64, .f32, .f64 }
    ///     .ctype = { .s32, .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#comparison-and-selection-instructions-slct).
    Slct;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
        /// The word in the `.ctype` slot.
        2 ctype: modifier::Type,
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
        /// Read: `.type`.
        2 b,
        /// Read: `.ctype`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Tests whether the float `a` belongs to a class of values, such as the finite or the subnormal ones.
    ///
    /// ```text
    /// testp{.op}.type p, a;
    ///     .op = { .finite, .infinite, .number, .notanumber, .normal, .subnormal }
    ///     .type = { .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#floating-point-instructions-testp).
    Testp;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.op` slot.
        0 op: Option<modifier::FloatClass>,
    }
    required_operands {
        /// Written: `pred`.
        0 p,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}
