// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Sets one field of a tensor map. Where the field has a value for each dimension, `ord` says which.
    ///
    /// ```text
    /// tensormap.replace.mode.field{.alloc_class}{.space}.b1024.type [a]{, ord}, value;
    ///     .mode = { .tile }
    ///     .field = { .global_address, .global_stride, .rank, .box_dim, .global_dim, .element_stride, .elemtype, .interleave_layout,
    ///         .swizzle_mode, .fill_mode, .swizzle_atomicity }
    ///     .alloc_class = { .alloc_small, .alloc_large, .alloc_same }
    ///     .space = { .global, .shared::cta }
    ///     .type = { .b64, .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-tensormap-replace).
    TensormapReplace;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::TensorMode,
        /// The word in the `.field` slot.
        1 field: modifier::TensorMapField,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.alloc_class` slot.
        2 alloc_class: Option<modifier::AllocClass>,
        /// The word in the `.space` slot.
        3 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is read and written: `addr32(.space)`.
        0 a,
        /// Read: `imm 0..12 or imm 13..15 @ 8.7 sm_100f sm_101f sm_120f if .elemtype`.
        /// Read: `imm 0..2 if .interleave_layout`.
        /// Read: `imm 0..3 or imm { 4 } @ 8.8 sm_103a sm_107a if .swizzle_mode`.
        /// Read: `imm 0..3 if .swizzle_atomicity`.
        /// Read: `imm 0..1 if .fill_mode`.
        /// Read: `u32 if .field in { .box_dim, .global_dim, .element_stride }`.
        /// Read: `.type`.
        2 value,
    }
    optional_operands {
        /// Read: `imm 0..4`.
        1 ord,
    }
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Tests a property of a tensor map.
    ///
    /// ```text
    /// tensormap.query.property{.space}.b1024 p, [a];
    ///     .property = { .alloc_class_large }
    ///     .space = { .global, .const, .param, .param::entry, .shared::cta }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#tensor-tensormap).
    TensormapQuery;
    required_modifiers {
        /// The word in the `.property` slot.
        0 property: modifier::TensorMapProperty,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        1 space: Option<modifier::Space>,
    }
    required_operands {
        /// Written: `pred`.
        0 p,
        /// Memory that is read: `addr64(.space)`.
        1 a,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Copies a tensor map from shared to global memory and releases it to the tensor map proxy. The whole warp executes it together.
    ///
    /// ```text
    /// tensormap.cp_fenceproxy.dst_space.src_space.proxy_kind.sem.scope.sync.aligned [dst], [src], size;
    ///     .dst_space = { .global }
    ///     .src_space = { .shared::cta }
    ///     .proxy_kind = { .tensormap::generic }
    ///     .sem = { .release }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-tensormap-cp-fenceproxy).
    TensormapCpFenceproxy;
    required_modifiers {
        /// The word in the `.dst_space` slot.
        0 dst_space: modifier::Space,
        /// The word in the `.src_space` slot.
        1 src_space: modifier::Space,
        /// The word in the `.proxy_kind` slot.
        2 proxy_kind: modifier::ProxyKind,
        /// The word in the `.sem` slot.
        3 sem: modifier::Sem,
        /// The word in the `.scope` slot.
        4 scope: modifier::Scope,
    }
    optional_modifiers {}
    required_operands {
        /// Memory that is written: `addr(.dst_space)`.
        0 dst,
        /// Memory that is read: `addr(.src_space)`.
        1 src,
        /// Read: `imm { 128 }`.
        2 size,
    }
    optional_operands {}
    defaults {}
}
