// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// The bitwise AND of `a` and `b`, or the conjunction of two predicates.
    ///
    /// ```text
    /// and.type d, a, b;
    ///     .type = { .pred, .b16, .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-and).
    And;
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
    /// The bitwise OR of `a` and `b`, or the disjunction of two predicates.
    ///
    /// ```text
    /// or.type d, a, b;
    ///     .type = { .pred, .b16, .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-or).
    Or;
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
    /// The bitwise exclusive OR of `a` and `b`, or whether two predicates differ.
    ///
    /// ```text
    /// xor.type d, a, b;
    ///     .type = { .pred, .b16, .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-xor).
    Xor;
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
    /// Flips every bit of `a`, or negates a predicate.
    ///
    /// ```text
    /// not.type d, a;
    ///     .type = { .pred, .b16, .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-not).
    Not;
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
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Gives 1 if `a` is zero, and otherwise 0, like `!a` in C.
    ///
    /// ```text
    /// cnot.type d, a;
    ///     .type = { .b16, .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-cnot).
    Cnot;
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
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Applies any bitwise function of `a`, `b` and `c`, given by its eight-bit truth table `lut`. The predicate `p` tells whether the result is not zero, combined with `q`.
    ///
    /// ```text
    /// lop3{.bool_op}.type d{|p}, a, b, c, lut{, q};
    ///     .bool_op = { .and, .or }
    ///     .type = { .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-lop3).
    Lop3;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.bool_op` slot.
        0 bool_op: Option<modifier::BoolOp>,
    }
    required_operands {
        /// Written: `.type or _`.
        0 d,
        /// Read: `.type`.
        2 a,
        /// Read: `.type`.
        3 b,
        /// Read: `.type`.
        4 c,
        /// Read: `imm`.
        5 lut,
    }
    optional_operands {
        /// Written: `pred`.
        1 p,
        /// Read: `pred`.
        6 q,
    }
    defaults {}
}

family! {
    /// Shifts `a` left by `b` bits, and fills with zeros.
    ///
    /// ```text
    /// shl.type d, a, b;
    ///     .type = { .b16, .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-shl).
    Shl;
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
        /// Read: `u32`.
        2 b,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Shifts `a` right by `b` bits. A signed type fills with its sign, any other with zeros.
    ///
    /// ```text
    /// shr.type d, a, b;
    ///     .type = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32,
    ///         .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-shr).
    Shr;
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
        /// Read: `u32`.
        2 b,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Joins `b` above `a` into 64 bits and shifts them by `c`. A left shift keeps the upper word, a right shift the lower one.
    ///
    /// ```text
    /// shf.direction.mode.type d, a, b, c;
    ///     .direction = { .l, .r }
    ///     .mode = { .clamp, .wrap }
    ///     .type = { .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#logic-and-shift-instructions-shf).
    Shf;
    required_modifiers {
        /// The word in the `.direction` slot.
        0 direction: modifier::ShiftDirection,
        /// The word in the `.mode` slot.
        1 mode: modifier::ShiftMode,
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `.type`.
        2 b,
        /// Read: `u32`.
        3 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Counts the bits of `a` that are set.
    ///
    /// ```text
    /// popc.type d, a;
    ///     .type = { .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-popc).
    Popc;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Counts the zeros above the highest set bit of `a`.
    ///
    /// ```text
    /// clz.type d, a;
    ///     .type = { .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-clz).
    Clz;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Finds the highest bit of `a` that is not a sign bit, and gives its position, or with `.shiftamt` its distance from the top. If there is none, the result is all ones.
    ///
    /// ```text
    /// bfind{.shiftamt}.type d, a;
    ///     .type = { .u32, .u64, .s32, .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-bfind).
    Bfind;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.shiftamt` is written.
        0 shiftamt: bool,
    }
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `.type`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Walks from bit `base` of `mask` to the set bit numbered `offset`, downwards if that is negative, and gives its position. If there is none, the result is all ones.
    ///
    /// ```text
    /// fns.type d, mask, base, offset;
    ///     .type = { .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-fns).
    Fns;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 mask,
        /// Read: `.type`.
        2 base,
        /// Read: `.type`.
        3 offset,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Puts the bits of `a` in the opposite order.
    ///
    /// ```text
    /// brev.type d, a;
    ///     .type = { .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-brev).
    Brev;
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
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Takes `length` bits of `a` from bit `position` up, and extends them with zeros or, for a signed type, their sign.
    ///
    /// ```text
    /// bfe.type d, a, position, length;
    ///     .type = { .u32, .u64, .s32, .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-bfe).
    Bfe;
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
        /// Read: `reg u32 or imm 0..255`.
        2 position,
        /// Read: `reg u32 or imm 0..255`.
        3 length,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Copies `b`, with `length` bits from bit `position` up replaced by the low bits of `a`.
    ///
    /// ```text
    /// bfi.type d, a, b, position, length;
    ///     .type = { .b32, .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-bfi).
    Bfi;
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
        /// Read: `reg u32 or imm 0..255`.
        3 position,
        /// Read: `reg u32 or imm 0..255`.
        4 length,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Extends the low `b` bits of `a` to a word, with zeros or, for a signed type, their sign.
    ///
    /// ```text
    /// szext.mode.type d, a, b;
    ///     .mode = { .clamp, .wrap }
    ///     .type = { .u32, .s32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-szext).
    Szext;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::ShiftMode,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type`.
        1 a,
        /// Read: `u32`.
        2 b,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Makes a mask of `b` set bits that starts at bit `a`.
    ///
    /// ```text
    /// bmsk.mode.type d, a, b;
    ///     .mode = { .clamp, .wrap }
    ///     .type = { .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-bmsk).
    Bmsk;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::ShiftMode,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `u32`.
        1 a,
        /// Read: `u32`.
        2 b,
    }
    optional_operands {}
    defaults {}
}
