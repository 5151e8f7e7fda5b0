// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Samples texture `a` at the coordinates `c`, with the sampler `b` if there is one. `e` offsets the coordinates, `f` is a depth to compare with, and `p` tells whether the texels were resident.
    ///
    /// ```text
    /// tex{.mipmap}.geom.vec.dtype.ctype d{|p}, [a{, b}, c]{, lod}{, dpdx}{, dpdy}{, e}{, f};
    ///     .mipmap = { .base, .level, .grad }
    ///     .geom = { .1d, .2d, .3d, .a1d, .a2d, .cube, .acube, .2dms,
    ///         .a2dms }
    ///     .vec = { .v4, .v2 }
    ///     .dtype = { .u32, .s32, .f32, .f16, .f16x2 }
    ///     .ctype = { .s32, .f32 }
    ///
    /// tex.geom.vec.dtype.ctype d, a, c;
    ///     .geom = { .1d, .2d, .3d }
    ///     .vec = { .v4 }
    ///     .dtype = { .u32, .s32, .f32 }
    ///     .ctype = { .s32, .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#texture-instructions-tex).
    Tex;
    required_modifiers {
        /// The word in the `.geom` slot.
        1 geom: modifier::Geometry,
        /// The word in the `.vec` slot.
        2 vec: modifier::Lanes,
        /// The word in the `.dtype` slot.
        3 dtype: modifier::Type,
        /// The word in the `.ctype` slot.
        4 ctype: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.mipmap` slot.
        0 mipmap: Option<modifier::Mipmap>,
    }
    required_operands {
        /// Written: `reg frag(f16, 4) if .f16x2`.
        /// Written: `.dtype[4]`.
        0 d,
        /// Read: `texref or reg u64 @ 3.1 sm_20`.
        /// Read: `texref`.
        2 a,
        /// Read: `.ctype[1] @ 1.2 or .ctype[2] @ 1.2 or .ctype[4] or reg .ctype if .1d`.
        /// Read: `.ctype[2] @ 1.2 or .ctype[4] or reg .ctype if .2d`.
        /// Read: `{ f32, f32, f32, f32 } or reg .ctype if .grad and .cube`.
        /// Read: `{ u32, f32, f32, f32 } or reg .ctype if .grad and .acube`.
        /// Read: `{ u32, f32 } or { u32, reg b32 } or { reg u32, imm } or { u32, f32, f32, f32 } or { u32, reg u32, u32, u32 } or reg .ctype if .a1d and .ctype in { .f32 }`.
        /// Read: `{ u32, f32, f32, f32 } or { u32, reg u32, u32, u32 } or { u32, f16x2, f16x2, f16x2 } or reg .ctype if .geom in { .a2d, .acube } and .ctype in { .f32 }`.
        /// Read: `{ u32, b32 } or { u32, f32, f32, f32 } or { u32, u32, u32, u32 } or reg .ctype if .a1d`.
        /// Read: `{ u32, f32, f32, f32 } or { u32, u32, u32, u32 } or { u32, f16x2, f16x2, f16x2 } or reg .ctype if .a2d`.
        /// Read: `.ctype[4] or reg .ctype`.
        /// Read: `.ctype[4]`.
        4 c,
    }
    optional_operands {
        /// Written: `pred @ 7.1 sm_60`.
        1 p,
        /// Read: `samplerref or reg u64`.
        3 b,
        /// Read: `.ctype or .ctype[1] or .ctype[2] or .ctype[4]`.
        5 lod,
        /// Read: `{ f32 } if .geom in { .1d, .a1d }`.
        /// Read: `{ f32, f32 } if .geom in { .2d, .a2d }`.
        /// Read: `{ f32, f32, f32, f32 } if .3d`.
        /// Read: `{ f32, f32, f32, f32 } or { f32, f32 } or { f32 }`.
        6 dpdx,
        /// Read: `{ f32 } if .geom in { .1d, .a1d }`.
        /// Read: `{ f32, f32 } if .geom in { .2d, .a2d }`.
        /// Read: `{ f32, f32, f32, f32 } if .3d`.
        /// Read: `{ f32, f32, f32, f32 } or { f32, f32 } or { f32 }`.
        7 dpdy,
        /// Read: `s32[4] @ texture_extras or imm @ texture_extras if .3d`.
        /// Read: `s32[1] @ texture_extras or s32[2] @ texture_extras or s32[4] @ texture_extras or s32 @ texture_extras if .geom in { .1d, .a1d } and .ctype in { .s32 }`.
        /// Read: `s32[1] @ texture_extras or s32[2] @ texture_extras or s32[4] @ texture_extras or imm @ texture_extras if .geom in { .1d, .a1d }`.
        /// Read: `s32[2] @ texture_extras or s32[4] @ texture_extras or s32 @ texture_extras if .ctype in { .s32 }`.
        /// Read: `s32[2] @ texture_extras or s32[4] @ texture_extras or imm @ texture_extras`.
        8 e,
        /// Read: `f32 @ texture_extras`.
        9 f,
    }
    defaults {
        /// `mipmap`, or `.base` if none is written.
        mipmap_or_default(it) -> modifier::Mipmap = it.mipmap.unwrap_or(modifier::Mipmap::Base),
    }
}

family! {
    /// Fetches one channel of each of the four texels that bilinear filtering at `c` would blend. The other operands are those of `tex`.
    ///
    /// ```text
    /// tld4.channel.geom.v4.dtype.f32 d{|p}, [a{, b}, c]{, e}{, f};
    ///     .channel = { .r, .g, .b, .a }
    ///     .geom = { .2d, .a2d, .cube, .acube }
    ///     .dtype = { .u32, .s32, .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#texture-instructions-tld4).
    Tld4;
    required_modifiers {
        /// The word in the `.channel` slot.
        0 channel: modifier::Channel,
        /// The word in the `.geom` slot.
        1 geom: modifier::Geometry,
        /// The word in the `.dtype` slot.
        2 dtype: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `.dtype[4]`.
        0 d,
        /// Read: `texref or reg u64 @ 3.1 sm_20`.
        2 a,
        /// Read: `f32[2] or f32[4] or reg f32 if .2d`.
        /// Read: `f32[4] or reg f32 if .cube`.
        /// Read: `{ u32, f32, f32, f32 } or { u32, reg u32, u32, u32 } or { u32, f16x2, f16x2, f16x2 } or reg f32`.
        4 c,
    }
    optional_operands {
        /// Written: `pred @ 7.1 sm_60`.
        1 p,
        /// Read: `samplerref or reg u64`.
        3 b,
        /// Read: `s32[2] @ texture_extras or s32[4] @ texture_extras or imm @ texture_extras`.
        5 e,
        /// Read: `f32 @ texture_extras`.
        6 f,
    }
    defaults {}
}

family! {
    /// Reads a property of a texture or a sampler; with `.level`, the size of mipmap level `lod`.
    ///
    /// ```text
    /// txq{.level}.query.b32 d, [a]{, lod};
    ///     .query = { .width, .height, .depth, .normalized_coords, .filter_mode, .addr_mode_0, .addr_mode_1, .addr_mode_2,
    ///         .channel_data_type, .channel_order, .force_unnormalized_coords, .array_size, .num_mipmap_levels, .num_samples, .memory_layout }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#texture-instructions-txq).
    Txq;
    required_modifiers {
        /// The word in the `.query` slot.
        1 query: modifier::ImageQuery,
    }
    optional_modifiers {
        /// Whether `.level` is written.
        0 level: bool,
    }
    required_operands {
        /// Written: `b32`.
        0 d,
        /// Read: `samplerref or reg u64 @ 3.1 sm_20 if .force_unnormalized_coords`.
        /// Read: `texref or samplerref or reg u64 @ 3.1 sm_20 if .query in { .filter_mode, .addr_mode_0, .addr_mode_1, .addr_mode_2 }`.
        /// Read: `texref or reg u64 @ 3.1 sm_20`.
        1 a,
    }
    optional_operands {
        /// Read: `s32 or s32[1] or s32[2] or s32[4]`.
        2 lod,
    }
    defaults {}
}

family! {
    /// Tells whether the handle `a` refers to a texture, a sampler or a surface.
    ///
    /// ```text
    /// istypep.type p, a;
    ///     .type = { .texref, .samplerref, .surfref }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#texture-instructions-istypep).
    Istypep;
    required_modifiers {
        /// The word in the `.type` slot.
        0 ty: modifier::Type,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `pred`.
        0 p,
        /// Read: `u64`.
        1 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Loads raw data from surface `a` at the coordinates `b`, the first of which counts bytes.
    ///
    /// ```text
    /// suld.b.geom{.cache_op}{.vec}.type.clamp d, [a, b];
    ///     .geom = { .1d, .2d, .3d, .a1d, .a2d }
    ///     .cache_op = { .ca, .cg, .cs, .cv }
    ///     .vec = { .v2, .v4 }
    ///     .type = { .b8, .b16, .b32, .b64 }
    ///     .clamp = { .trap, .clamp, .zero }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#surface-instructions-suld).
    Suld;
    required_modifiers {
        /// The word in the `.geom` slot.
        0 geom: modifier::Geometry,
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
        /// The word in the `.clamp` slot.
        4 clamp: modifier::OutOfBounds,
    }
    optional_modifiers {
        /// The word in the `.cache_op` slot.
        1 cache_op: Option<modifier::CacheOp>,
        /// The word in the `.vec` slot.
        2 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Written: `.type+[.vec] if .vec`.
        /// Written: `.type+ or .type+[1] or .type+[2] or .type+[4]`.
        0 d,
        /// Read: `surfref or reg u64 @ 3.1 sm_20`.
        1 a,
        /// Read: `s32[1] or s32[2] or s32[4] or reg s32 if .1d`.
        /// Read: `s32[4] or reg s32 if .3d`.
        /// Read: `s32[4] or reg s32 if .a2d`.
        /// Read: `s32[2] or s32[4] or reg s32`.
        2 b,
    }
    optional_operands {}
    defaults {
        /// `cache_op`, or `.ca` if none is written.
        cache_op_or_default(it) -> modifier::CacheOp = it.cache_op.unwrap_or(modifier::CacheOp::Ca),
    }
}

family! {
    /// Stores `c` to surface `a` at the coordinates `b`: as raw bytes with `.b`, or converted to the surface's format with `.p`.
    ///
    /// ```text
    /// sust.mode.geom{.cache_op}{.vec}.type.clamp [a, b], c;
    ///     .mode = { .b, .p }
    ///     .geom = { .1d, .2d, .3d, .a1d, .a2d }
    ///     .cache_op = { .wb, .cg, .cs, .wt }
    ///     .vec = { .v2, .v4 }
    ///     .type = { .b8, .b16, .b32, .b64 }
    ///     .clamp = { .trap, .clamp, .zero }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#surface-instructions-sust).
    Sust;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::SurfaceMode,
        /// The word in the `.geom` slot.
        1 geom: modifier::Geometry,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
        /// The word in the `.clamp` slot.
        5 clamp: modifier::OutOfBounds,
    }
    optional_modifiers {
        /// The word in the `.cache_op` slot.
        2 cache_op: Option<modifier::CacheOp>,
        /// The word in the `.vec` slot.
        3 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Read: `surfref or reg u64 @ 3.1 sm_20`.
        0 a,
        /// Read: `s32[1] or s32[2] or s32[4] or reg s32 if .1d`.
        /// Read: `s32[4] or reg s32 if .3d`.
        /// Read: `s32[4] or reg s32 if .a2d`.
        /// Read: `s32[2] or s32[4] or reg s32`.
        1 b,
        /// Read: `.type+[.vec] or .type+ if .vec`.
        /// Read: `.type+ or .type+[1] or .type+[2] or .type+[4]`.
        2 c,
    }
    optional_operands {}
    defaults {
        /// `cache_op`, or `.wb` if none is written.
        cache_op_or_default(it) -> modifier::CacheOp = it.cache_op.unwrap_or(modifier::CacheOp::Wb),
    }
}

family! {
    /// Combines `c` atomically with the value in surface `a` at the coordinates `b`, the first of which counts bytes with `.b` and samples with `.p`.
    ///
    /// ```text
    /// sured.mode.op.geom.type.clamp [a, b], c;
    ///     .mode = { .b, .p }
    ///     .op = { .add, .min, .max, .and, .or }
    ///     .geom = { .1d, .2d, .3d }
    ///     .type = { .u32, .s32, .u64, .s64, .b32, .b64 }
    ///     .clamp = { .trap, .clamp, .zero }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#surface-instructions-sured).
    Sured;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::SurfaceMode,
        /// The word in the `.op` slot.
        1 op: modifier::AtomOp,
        /// The word in the `.geom` slot.
        2 geom: modifier::Geometry,
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
        /// The word in the `.clamp` slot.
        4 clamp: modifier::OutOfBounds,
    }
    optional_modifiers {}
    required_operands {
        /// Read: `surfref or reg u64 @ 3.1 sm_20`.
        0 a,
        /// Read: `s32[1] or s32[2] or s32[4] or reg s32 if .1d`.
        /// Read: `s32[4] or reg s32 if .3d`.
        /// Read: `s32[2] or s32[4] or reg s32`.
        1 b,
        /// Read: `.type+`.
        2 c,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Reads a property of a surface.
    ///
    /// ```text
    /// suq.query.b32 d, [a];
    ///     .query = { .width, .height, .depth, .channel_data_type, .channel_order, .array_size, .memory_layout }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#surface-instructions-suq).
    Suq;
    required_modifiers {
        /// The word in the `.query` slot.
        0 query: modifier::ImageQuery,
    }
    optional_modifiers {}
    required_operands {
        /// Written: `b32`.
        0 d,
        /// Read: `surfref or reg u64 @ 3.1 sm_20`.
        1 a,
    }
    optional_operands {}
    defaults {}
}
