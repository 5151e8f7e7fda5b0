// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Starts `D = A * B + D`, with D in tensor memory, B in shared memory and A in either. `idesc` gives the shape and the types, and D is not added if `enable_input_d` is false.
    ///
    /// ```text
    /// tcgen05.mma.cta_group.kind{.decompress}{.collector_a}{.collector_b} [d_tmem], a_desc, b_desc{, [lut_tmem]}, idesc{, disable_output_lane}, enable_input_d{, scale_input_d};
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    ///     .decompress = { .decompress::lut::b }
    ///     .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse, .collector::a::discard }
    ///     .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse, .collector::b::discard }
    ///
    /// tcgen05.mma.cta_group.kind{.decompress}{.ashift}{.collector_a}{.collector_b} [d_tmem], [a_tmem], b_desc{, [lut_tmem]}, idesc{, disable_output_lane}, enable_input_d{, scale_input_d};
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    ///     .decompress = { .decompress::lut::b }
    ///     .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse, .collector::a::discard }
    ///     .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse, .collector::b::discard }
    ///
    /// tcgen05.mma.cta_group.kind.block_scale{.decompress}{.scale_vec}{.collector_a}{.collector_b} [d_tmem], a_desc, b_desc{, [lut_tmem]}, idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d;
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .kind = { .kind::mxf8f6f4, .kind::mxf4, .kind::mxf4nvf4 }
    ///     .decompress = { .decompress::lut::b }
    ///     .scale_vec = { .scale_vec::1X, .block32, .scale_vec::2X, .scale_vec::4X, .block16 }
    ///     .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse, .collector::a::discard }
    ///     .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse, .collector::b::discard }
    ///
    /// tcgen05.mma.cta_group.kind.block_scale{.decompress}{.scale_vec}{.collector_a}{.collector_b} [d_tmem], [a_tmem], b_desc{, [lut_tmem]}, idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d;
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .kind = { .kind::mxf8f6f4, .kind::mxf4, .kind::mxf4nvf4 }
    ///     .decompress = { .decompress::lut::b }
    ///     .scale_vec = { .scale_vec::1X, .block32, .scale_vec::2X, .scale_vec::4X, .block16 }
    ///     .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse, .collector::a::discard }
    ///     .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse, .collector::b::discard }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-mma-instructions-mma).
    Tcgen05Mma;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        0 cta_group: modifier::CtaGroup,
        /// The word in the `.kind` slot.
        1 kind: modifier::MmaKind,
    }
    optional_modifiers {
        /// Whether `.decompress::lut::b` is written.
        2 decompress: bool,
        /// The word in the `.collector_a` slot.
        3 collector_a: Option<modifier::Collector>,
        /// The word in the `.collector_b` slot.
        4 collector_b: Option<modifier::Collector>,
        /// Whether `.ashift` is written.
        5 ashift: bool,
        /// The word in the `.scale_vec` slot.
        6 scale_vec: Option<modifier::ScaleVec>,
    }
    required_operands {
        /// Memory that is read and written: `addr(tmem)`.
        0 d_tmem,
        /// Read: `u64`.
        2 b_desc,
        /// Read: `u32`.
        4 idesc,
        /// Read: `pred`.
        6 enable_input_d,
    }
    optional_operands {
        /// Read: `u64`.
        1 a_desc,
        /// Memory that is read: `addr(tmem)`.
        3 lut_tmem,
        /// Read: `braced exact b32[4 * num(.cta_group)]`.
        5 disable_output_lane,
        /// Read: `imm 0..15 wrapping @ sm_100f if .kind in { .kind::f16, .kind::tf32 }`.
        /// Read: `imm`.
        7 scale_input_d,
        /// Memory that is read and written: `addr(tmem) if .ashift`.
        /// Memory that is read: `addr(tmem)`.
        8 a_tmem,
        /// Memory that is read: `addr(tmem)`.
        9 scale_a_tmem,
        /// Memory that is read: `addr(tmem)`.
        10 scale_b_tmem,
    }
    defaults {
        /// `collector_a`, or `.collector::a::discard` if none is written.
        collector_a_or_default(it) -> modifier::Collector = it.collector_a.unwrap_or(modifier::Collector::ADiscard),
        /// `collector_b`, or `.collector::b::discard` if none is written.
        collector_b_or_default(it) -> modifier::Collector = it.collector_b.unwrap_or(modifier::Collector::BDiscard),
        /// `scale_vec`, or the default that the other modifiers give it, if they give one.
        scale_vec_or_default(it) -> Option<modifier::ScaleVec> = it.scale_vec.or_else(|| it.fields().default(6)),
    }
}

family! {
    /// Starts `D = A * B + D` like `tcgen05.mma`, where A holds only the nonzero half of a sparse matrix, and `sp_meta_tmem` the positions of its elements.
    ///
    /// ```text
    /// tcgen05.mma.sp.cta_group.kind{.collector_a}{.collector_b} [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc{, disable_output_lane}, enable_input_d{, scale_input_d};
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    ///     .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse, .collector::a::discard }
    ///     .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse, .collector::b::discard }
    ///
    /// tcgen05.mma.sp.cta_group.kind{.ashift}{.collector_a}{.collector_b} [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc{, disable_output_lane}, enable_input_d{, scale_input_d};
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    ///     .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse, .collector::a::discard }
    ///     .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse, .collector::b::discard }
    ///
    /// tcgen05.mma.sp.cta_group.kind.block_scale{.scale_vec}{.collector_a}{.collector_b} [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d;
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .kind = { .kind::mxf8f6f4, .kind::mxf4, .kind::mxf4nvf4 }
    ///     .scale_vec = { .scale_vec::1X, .block32, .scale_vec::2X, .scale_vec::4X, .block16 }
    ///     .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse, .collector::a::discard }
    ///     .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse, .collector::b::discard }
    ///
    /// tcgen05.mma.sp.cta_group.kind.block_scale{.scale_vec}{.collector_a}{.collector_b} [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d;
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .kind = { .kind::mxf8f6f4, .kind::mxf4, .kind::mxf4nvf4 }
    ///     .scale_vec = { .scale_vec::1X, .block32, .scale_vec::2X, .scale_vec::4X, .block16 }
    ///     .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse, .collector::a::discard }
    ///     .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse, .collector::b::discard }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-mma-instructions-mma-sp).
    Tcgen05MmaSp;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        0 cta_group: modifier::CtaGroup,
        /// The word in the `.kind` slot.
        1 kind: modifier::MmaKind,
    }
    optional_modifiers {
        /// The word in the `.collector_a` slot.
        2 collector_a: Option<modifier::Collector>,
        /// The word in the `.collector_b` slot.
        3 collector_b: Option<modifier::Collector>,
        /// Whether `.ashift` is written.
        4 ashift: bool,
        /// The word in the `.scale_vec` slot.
        5 scale_vec: Option<modifier::ScaleVec>,
    }
    required_operands {
        /// Memory that is read and written: `addr(tmem)`.
        0 d_tmem,
        /// Read: `u64`.
        2 b_desc,
        /// Memory that is read: `addr(tmem)`.
        3 sp_meta_tmem,
        /// Read: `u32`.
        4 idesc,
        /// Read: `pred`.
        6 enable_input_d,
    }
    optional_operands {
        /// Read: `u64`.
        1 a_desc,
        /// Read: `braced exact b32[4 * num(.cta_group)]`.
        5 disable_output_lane,
        /// Read: `imm 0..15 wrapping @ sm_100f if .kind in { .kind::f16, .kind::tf32 }`.
        /// Read: `imm`.
        7 scale_input_d,
        /// Memory that is read and written: `addr(tmem) if .ashift`.
        /// Memory that is read: `addr(tmem)`.
        8 a_tmem,
        /// Memory that is read: `addr(tmem)`.
        9 scale_a_tmem,
        /// Memory that is read: `addr(tmem)`.
        10 scale_b_tmem,
    }
    defaults {
        /// `collector_a`, or `.collector::a::discard` if none is written.
        collector_a_or_default(it) -> modifier::Collector = it.collector_a.unwrap_or(modifier::Collector::ADiscard),
        /// `collector_b`, or `.collector::b::discard` if none is written.
        collector_b_or_default(it) -> modifier::Collector = it.collector_b.unwrap_or(modifier::Collector::BDiscard),
        /// `scale_vec`, or the default that the other modifiers give it, if they give one.
        scale_vec_or_default(it) -> Option<modifier::ScaleVec> = it.scale_vec.or_else(|| it.fields().default(5)),
    }
}

family! {
    /// Starts `D = A * B + D` like `tcgen05.mma`, for convolutions that keep their weights, matrix B, in one of four buffers. `zero_column_mask_desc` names columns of B to take as zero.
    ///
    /// ```text
    /// tcgen05.mma.ws.cta_group.kind{.collector_b} [d_tmem], a_desc, b_desc, idesc, enable_input_d{, zero_column_mask_desc};
    ///     .cta_group = { .cta_group::1 }
    ///     .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    ///     .collector_b = { .collector::b0::fill, .collector::b0::use, .collector::b0::lastuse, .collector::b0::discard, .collector::b1::fill, .collector::b1::use, .collector::b1::lastuse, .collector::b1::discard,
    ///         .collector::b2::fill, .collector::b2::use, .collector::b2::lastuse, .collector::b2::discard, .collector::b3::fill, .collector::b3::use, .collector::b3::lastuse, .collector::b3::discard }
    ///
    /// tcgen05.mma.ws.cta_group.kind{.collector_b} [d_tmem], [a_tmem], b_desc, idesc, enable_input_d{, zero_column_mask_desc};
    ///     .cta_group = { .cta_group::1 }
    ///     .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    ///     .collector_b = { .collector::b0::fill, .collector::b0::use, .collector::b0::lastuse, .collector::b0::discard, .collector::b1::fill, .collector::b1::use, .collector::b1::lastuse, .collector::b1::discard,
    ///         .collector::b2::fill, .collector::b2::use, .collector::b2::lastuse, .collector::b2::discard, .collector::b3::fill, .collector::b3::use, .collector::b3::lastuse, .collector::b3::discard }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-mma-instructions-mma-ws).
    Tcgen05MmaWs;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        0 cta_group: modifier::CtaGroup,
        /// The word in the `.kind` slot.
        1 kind: modifier::MmaKind,
    }
    optional_modifiers {
        /// The word in the `.collector_b` slot.
        2 collector_b: Option<modifier::Collector>,
    }
    required_operands {
        /// Memory that is read and written: `addr(tmem)`.
        0 d_tmem,
        /// Read: `u64`.
        2 b_desc,
        /// Read: `u32`.
        3 idesc,
        /// Read: `pred`.
        4 enable_input_d,
    }
    optional_operands {
        /// Read: `u64`.
        1 a_desc,
        /// Read: `u64`.
        5 zero_column_mask_desc,
        /// Memory that is read: `addr(tmem)`.
        6 a_tmem,
    }
    defaults {
        /// `collector_b`, or `.collector::b0::discard` if none is written.
        collector_b_or_default(it) -> modifier::Collector = it.collector_b.unwrap_or(modifier::Collector::B0Discard),
    }
}

family! {
    /// Starts `D = A * B + D` like `tcgen05.mma.ws`, where A holds only the nonzero half of a sparse matrix, and `sp_meta_tmem` the positions of its elements.
    ///
    /// ```text
    /// tcgen05.mma.ws.sp.cta_group.kind{.collector_b} [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc, enable_input_d{, zero_column_mask_desc};
    ///     .cta_group = { .cta_group::1 }
    ///     .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    ///     .collector_b = { .collector::b0::fill, .collector::b0::use, .collector::b0::lastuse, .collector::b0::discard, .collector::b1::fill, .collector::b1::use, .collector::b1::lastuse, .collector::b1::discard,
    ///         .collector::b2::fill, .collector::b2::use, .collector::b2::lastuse, .collector::b2::discard, .collector::b3::fill, .collector::b3::use, .collector::b3::lastuse, .collector::b3::discard }
    ///
    /// tcgen05.mma.ws.sp.cta_group.kind{.collector_b} [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc, enable_input_d{, zero_column_mask_desc};
    ///     .cta_group = { .cta_group::1 }
    ///     .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    ///     .collector_b = { .collector::b0::fill, .collector::b0::use, .collector::b0::lastuse, .collector::b0::discard, .collector::b1::fill, .collector::b1::use, .collector::b1::lastuse, .collector::b1::discard,
    ///         .collector::b2::fill, .collector::b2::use, .collector::b2::lastuse, .collector::b2::discard, .collector::b3::fill, .collector::b3::use, .collector::b3::lastuse, .collector::b3::discard }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tcgen05-mma-instructions-mma-ws-sp).
    Tcgen05MmaWsSp;
    required_modifiers {
        /// The word in the `.cta_group` slot.
        0 cta_group: modifier::CtaGroup,
        /// The word in the `.kind` slot.
        1 kind: modifier::MmaKind,
    }
    optional_modifiers {
        /// The word in the `.collector_b` slot.
        2 collector_b: Option<modifier::Collector>,
    }
    required_operands {
        /// Memory that is read and written: `addr(tmem)`.
        0 d_tmem,
        /// Read: `u64`.
        2 b_desc,
        /// Memory that is read: `addr(tmem)`.
        3 sp_meta_tmem,
        /// Read: `u32`.
        4 idesc,
        /// Read: `pred`.
        5 enable_input_d,
    }
    optional_operands {
        /// Read: `u64`.
        1 a_desc,
        /// Read: `u64`.
        6 zero_column_mask_desc,
        /// Memory that is read: `addr(tmem)`.
        7 a_tmem,
    }
    defaults {
        /// `collector_b`, or `.collector::b0::discard` if none is written.
        collector_b_or_default(it) -> modifier::Collector = it.collector_b.unwrap_or(modifier::Collector::B0Discard),
    }
}
