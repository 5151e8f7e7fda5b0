// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Copies a register, a constant, a special register or the address of a variable or function into `d`. With a bit type, it also packs a vector into one register, or unpacks one.
    ///
    /// ```text
    /// mov.type d, a;
    ///     .type = { .pred, .b16, .b32, .b64, .u16, .u32, .u64, .s16,
    ///         .s32, .s64, .f32, .f64, .b128 }
    ///
    /// mov.type d, a;
    ///     .type = { .b16, .b32, .b64, .b128 }
    ///
    /// mov.type d, a;
    ///     .type = { .b16, .b32, .b64, .b128 }
    ///
    /// mov.vec.type d, a;
    ///     .vec = { .v2, .v4 }
    ///     .type = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32,
    ///         .s64, .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-mov).
    Mov;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.vec` slot.
        1 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Written: `.type`.
        /// Written: `half(.type)[2] or .type[1] if .b16`.
        /// Written: `half(.type)[2] or quarter(.type)[4] or .type[1]`.
        /// Written: `.type[.vec]`.
        0 d,
        /// Read: `.type if .type in { .f32, .f64 }`.
        /// Read: `.type or sreg .type if .pred`.
        /// Read: `function @ 2.1 or .type or sreg .type or symbol or texref @ 3.1 sm_20 or samplerref @ 3.1 sm_20 or surfref @ 3.1 sm_20 if .u64`.
        /// Read: `function @ 2.1 or .type or sreg .type or symbol if .type in { .b64, .s64 }`.
        /// Read: `.type or sreg .type or symbol or function @ 2.1`.
        /// Read: `half(.type)[2] or .type[1] if .b16`.
        /// Read: `half(.type)[2] or quarter(.type)[4] or .type[1]`.
        /// Read: `function @ 2.1 or .type or sreg .type or symbol`.
        /// Read: `.type[.vec] or .type if .type in { .f32, .f64 }`.
        /// Read: `function @ 2.1 or .type[.vec] or .type or sreg .type or symbol`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Builds a word from any four of the eight bytes in `a` and `b`, as the selector `c` directs.
    ///
    /// ```text
    /// prmt.type{.mode} d, a, b, c;
    ///     .type = { .b32 }
    ///     .mode = { .f4e, .b4e, .rc8, .ecl, .ecr, .rc16 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-prmt).
    Prmt;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.mode` slot.
        1 mode: Option<modifier::PrmtMode>,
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
    /// Turns an address in a state space into a generic one, or with `.to` a generic address into one in that space.
    ///
    /// ```text
    /// cvta{.to}.space.type d, a;
    ///     .space = { .global, .local, .shared, .const, .shared::cta, .shared::cluster, .param, .param::entry }
    ///     .type = { .u32, .u64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cvta).
    Cvta;
    required_modifiers {
        /// The word in the `.space` slot.
        1 space: modifier::Space,
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.to` is written.
        0 to: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type if .to`.
        /// Read: `.type or symbol(.space)`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Tests whether the generic address `a` points into a state space.
    ///
    /// ```text
    /// isspacep.space p, a;
    ///     .space = { .global, .local, .shared, .const, .shared::cta, .shared::cluster, .param, .param::entry }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-isspacep).
    Isspacep;
    required_modifiers {
        /// The word in the `.space` slot.
        0 space: modifier::Space,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `pred`.
        0 p,
        /// Read: `u64 or u32`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Gives the address that the shared-memory location `a` has in CTA `b` of the cluster.
    ///
    /// ```text
    /// mapa{.space}.type d, a, b;
    ///     .space = { .shared::cluster }
    ///     .type = { .u32, .u64, .s32, .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-mapa).
    Mapa;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `.type or symbol(shared)`.
        1 a,
        /// Read: `u32`.
        2 b,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Gives the rank, within the cluster, of the CTA whose shared memory holds the address `a`.
    ///
    /// ```text
    /// getctarank{.space}.type d, a;
    ///     .space = { .shared::cluster }
    ///     .type = { .u32, .u64, .s32, .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-getctarank).
    Getctarank;
    required_modifiers {
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
    }
    required_operands {
        /// Written: `u32`.
        0 d,
        /// Read: `.type or symbol(shared)`.
        1 a,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}
