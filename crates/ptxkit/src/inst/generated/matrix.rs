// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Loads one, two or four small matrices from shared memory into the registers of a warp, laid out for `mma`. Each row's address comes from another lane.
    ///
    /// ```text
    /// ldmatrix.sync.aligned.shape.num{.trans}{.space}.type{.src_type} r, [p];
    ///     .shape = { .m8n8, .m16n16, .m8n16 }
    ///     .num = { .x1, .x2, .x4 }
    ///     .space = { .shared, .shared::cta }
    ///     .type = { .b16, .b8, .b8x16, .s8 }
    ///     .src_type = { .b6x16_p32, .b4x16_p64, .s4 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#warp-level-matrix-instructions-ldmatrix).
    Ldmatrix;
    required_modifiers {
        /// The word in the `.shape` slot.
        0 shape: modifier::Shape,
        /// The word in the `.num` slot.
        1 num: modifier::Repeat,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.trans` is written.
        2 trans: bool,
        /// The word in the `.space` slot.
        3 space: Option<modifier::Space>,
        /// The word in the `.src_type` slot.
        5 src_type: Option<modifier::Type>,
    }
    required_operands {
        /// Written: `b32[2 * num(.num)] if .m16n16`.
        /// Written: `b32[num(.num)]`.
        0 r,
        /// Memory that is read: `addr(.space) if .space`.
        /// Memory that is read: `addr32(generic)`.
        1 p,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Stores one, two or four small matrices from the registers of a warp to shared memory. Each row's address comes from another lane.
    ///
    /// ```text
    /// stmatrix.sync.aligned.shape.num{.trans}{.space}.type [p], r;
    ///     .shape = { .m8n8, .m16n8 }
    ///     .num = { .x1, .x2, .x4 }
    ///     .space = { .shared, .shared::cta }
    ///     .type = { .b16, .b8 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#warp-level-matrix-instructions-stmatrix).
    Stmatrix;
    required_modifiers {
        /// The word in the `.shape` slot.
        0 shape: modifier::Shape,
        /// The word in the `.num` slot.
        1 num: modifier::Repeat,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.trans` is written.
        2 trans: bool,
        /// The word in the `.space` slot.
        3 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is written: `addr(.space) if .space`.
        /// Memory that is written: `addr32(generic)`.
        0 p,
        /// Read: `b32[num(.num)]`.
        1 r,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Transposes an 8 by 8 matrix that is spread over the registers of a warp.
    ///
    /// ```text
    /// movmatrix.sync.aligned.shape.trans.type d, a;
    ///     .shape = { .m8n8 }
    ///     .type = { .b16 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#warp-level-matrix-instructions-movmatrix).
    Movmatrix;
    required_modifiers {
        /// The word in the `.shape` slot.
        0 shape: modifier::Shape,
        /// The word in the `.type` slot.
        1 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `b32`.
        0 d,
        /// Read: `reg b32`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Keeps two of every four elements of `data`, chosen as `spdesc` says. They go to `cdata`, and their positions to `mdata`.
    ///
    /// ```text
    /// spcompress.type.index_type.sparsity.num mdata, cdata, data, spdesc;
    ///     .type = { .b8, .b16 }
    ///     .index_type = { .b2, .b4 }
    ///     .sparsity = { .sp::2:4 }
    ///     .num = { .x1, .x2, .x4, .x8, .x16, .x32, .x64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-spcompress).
    Spcompress;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
        /// The word in the `.index_type` slot.
        1 index_type: modifier::Type,
        /// The word in the `.sparsity` slot.
        2 sparsity: modifier::Sparsity,
        /// The word in the `.num` slot.
        3 num: modifier::Repeat,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `reg braced b32[num(.num) * bits(.index_type) / bits(.type)]`.
        0 mdata,
        /// Written: `reg braced b32[num(.num)]`.
        1 cdata,
        /// Read: `braced exact b32[2 * num(.num)]`.
        2 data,
        /// Read: `reg b32`.
        3 spdesc,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Spreads the elements of `cdata` to the positions in `mdata`, and fills the rest of `data` with zeros.
    ///
    /// ```text
    /// spdecompress.type.index_type.sparsity.num data, mdata, cdata;
    ///     .type = { .b8, .b16 }
    ///     .index_type = { .b2, .b4 }
    ///     .sparsity = { .sp::1:2, .sp::1:4, .sp::2:4, .sp::1:8, .sp::1:16, .sp::2:8, .sp::2:16, .sp::4:8,
    ///         .sp::4:16 }
    ///     .num = { .x1, .x2, .x4, .x8, .x16, .x32, .x64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-spdecompress).
    Spdecompress;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
        /// The word in the `.index_type` slot.
        1 index_type: modifier::Type,
        /// The word in the `.sparsity` slot.
        2 sparsity: modifier::Sparsity,
        /// The word in the `.num` slot.
        3 num: modifier::Repeat,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `reg braced b32[dense_bits / 32]`.
        0 data,
        /// Read: `braced exact b32[index_registers]`.
        1 mdata,
        /// Read: `braced exact b32[kept_registers]`.
        2 cdata,
    }
    optional_operands {}
    defaults {}
}
