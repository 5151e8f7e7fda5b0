// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Starts a copy of a box of a tensor between global and shared memory. A copy to shared memory reports to an mbarrier; one to global memory joins a bulk group.
    ///
    /// ```text
    /// cp.async.bulk.tensor{.scope}.dim.dst_space.src_space{.mode}.completion{.report}{.multicast}{.cta_group}{.cache_hint}{.override_address}{.override_attribute} [dst], [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords], [mbar]{, im2col_info}{, cta_mask}{, cache_policy};
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dim = { .1d, .2d, .3d, .4d, .5d }
    ///     .dst_space = { .shared::cluster, .shared::cta }
    ///     .src_space = { .global }
    ///     .mode = { .tile, .tile::gather4, .im2col, .im2col::w, .im2col::w::128 }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .report = { .mbarrier::report::disabled, .mbarrier::report::validity::per_16bytes::80000000, .mbarrier::report::validity::per_16bytes::8000, .mbarrier::report::validity::per_16bytes::80, .mbarrier::report::validity::per_16bytes::8, .mbarrier::report::validity::per_element::ff }
    ///     .multicast = { .multicast::cluster, .multicast::cluster::16b, .multicast::cluster::32b }
    ///     .cta_group = { .cta_group::1, .cta_group::2 }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .override_address = { .override::global_address }
    ///     .override_attribute = { .override::global_dim, .override::global_dim_stride }
    ///
    /// cp.async.bulk.tensor{.scope}.dim.dst_space.src_space{.mode}.completion{.report}{.cache_hint}{.override_address}{.override_attribute} [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords], [src]{, cache_policy};
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dim = { .1d, .2d, .3d, .4d, .5d }
    ///     .dst_space = { .global }
    ///     .src_space = { .shared::cta }
    ///     .mode = { .tile, .tile::scatter4, .im2col_no_offs, .im2col_no_offs::w }
    ///     .completion = { .bulk_group }
    ///     .report = { .mbarrier::report::disabled, .mbarrier::report::validity::per_16bytes::80000000, .mbarrier::report::validity::per_16bytes::8000, .mbarrier::report::validity::per_16bytes::80, .mbarrier::report::validity::per_16bytes::8, .mbarrier::report::validity::per_element::ff }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .override_address = { .override::global_address }
    ///     .override_attribute = { .override::global_dim, .override::global_dim_stride }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-bulk-tensor).
    CpAsyncBulkTensor;
    required_modifiers {
        /// The word in the `.dim` slot.
        1 dim: modifier::TensorDim,
        /// The word in the `.dst_space` slot.
        2 dst_space: modifier::Space,
        /// The word in the `.src_space` slot.
        3 src_space: modifier::Space,
        /// The word in the `.completion` slot.
        5 completion: modifier::Completion,
    }
    optional_modifiers {
        /// `ptxas` takes a scope here, though the manual has none.
        0 scope: Option<modifier::Scope>,
        /// The word in the `.mode` slot.
        4 mode: Option<modifier::TensorMode>,
        /// The word in the `.report` slot.
        6 report: Option<modifier::Report>,
        /// The word in the `.multicast` slot.
        7 multicast: Option<modifier::Multicast>,
        /// The word in the `.cta_group` slot.
        8 cta_group: Option<modifier::CtaGroup>,
        /// Whether `.L2::cache_hint` is written.
        9 cache_hint: bool,
        /// Whether `.override::global_address` is written.
        10 override_address: bool,
        /// The word in the `.override_attribute` slot.
        11 override_attribute: Option<modifier::TensorOverride>,
    }
    required_operands {
        /// The generic address of the tensor map.
        /// Memory that is not accessed: `addr(global)`.
        1 tensor_map,
        /// Where the box starts; when gathering or scattering, a column and four rows.
        /// Read: `s32[5] if .mode in { .tile::gather4, .tile::scatter4 }`.
        /// Read: `braced s32[num(.dim)] if .override_attribute`.
        /// Read: `s32[num(.dim)]`.
        6 coords,
    }
    optional_operands {
        /// Memory that is written: `addr(.dst_space) or symbol(.dst_space)`.
        0 dst,
        /// Replaces the tensor map's address of the tensor.
        /// Read: `reg u64`.
        2 address,
        /// Replaces the tensor map's size of each dimension.
        /// Read: `braced u16[num(.dim)] or braced u8[num(.dim)]`.
        3 sizes,
        /// The low 32 bits of each stride that replaces the tensor map's, in units of 16 bytes.
        /// Read: `braced b32[max(num(.dim) - 1, 1)]`.
        4 lower_strides,
        /// Four more bits for each of those strides.
        /// Read: `reg u16`.
        5 upper_strides,
        /// Memory that is read and written: `addr(.dst_space) or symbol(.dst_space)`.
        7 mbar,
        /// The offsets of `.im2col`; the halo and the offset of the `::w` modes.
        /// Read: `u16[max(num(.dim) - 2, 1)] if .im2col`.
        /// Read: `u16[2]`.
        8 im2col_info,
        /// A bit for each CTA of the cluster that receives the data.
        /// Read: `reg u32 or imm 0..4294967295 if .multicast::cluster::32b`.
        /// Read: `reg u16 or imm 0..65535`.
        9 cta_mask,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        10 cache_policy,
        /// Memory that is read: `addr(.src_space) or symbol(.src_space)`.
        11 src,
    }
    defaults {
        /// `mode`, or `.tile` if none is written.
        mode_or_default(it) -> modifier::TensorMode = it.mode.unwrap_or(modifier::TensorMode::Tile),
        /// `report`, or `.mbarrier::report::disabled` if none is written.
        report_or_default(it) -> modifier::Report = it.report.unwrap_or(modifier::Report::Disabled),
        /// `cta_group`, or `.cta_group::1` if none is written.
        cta_group_or_default(it) -> modifier::CtaGroup = it.cta_group.unwrap_or(modifier::CtaGroup::One),
    }
}

family! {
    /// Starts combining each element of a box in shared memory into the matching element of a tensor in global memory.
    ///
    /// ```text
    /// cp.reduce.async.bulk.tensor{.scope}.dim.dst_space.src_space.op{.mode}.completion{.cache_hint}{.override_address}{.override_attribute} [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords], [src]{, cache_policy};
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dim = { .1d, .2d, .3d, .4d, .5d }
    ///     .dst_space = { .global }
    ///     .src_space = { .shared::cta }
    ///     .op = { .add, .min, .max, .inc, .dec, .and, .or, .xor }
    ///     .mode = { .tile, .tile::scatter4, .im2col_no_offs, .im2col_no_offs::w }
    ///     .completion = { .bulk_group }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .override_address = { .override::global_address }
    ///     .override_attribute = { .override::global_dim, .override::global_dim_stride }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-reduce-async-bulk-tensor).
    CpReduceAsyncBulkTensor;
    required_modifiers {
        /// The word in the `.dim` slot.
        1 dim: modifier::TensorDim,
        /// The word in the `.dst_space` slot.
        2 dst_space: modifier::Space,
        /// The word in the `.src_space` slot.
        3 src_space: modifier::Space,
        /// The word in the `.op` slot.
        4 op: modifier::AtomOp,
        /// The word in the `.completion` slot.
        6 completion: modifier::Completion,
    }
    optional_modifiers {
        /// `ptxas` takes a scope here, though the manual has none.
        0 scope: Option<modifier::Scope>,
        /// The word in the `.mode` slot.
        5 mode: Option<modifier::TensorMode>,
        /// Whether `.L2::cache_hint` is written.
        7 cache_hint: bool,
        /// Whether `.override::global_address` is written.
        8 override_address: bool,
        /// The word in the `.override_attribute` slot.
        9 override_attribute: Option<modifier::TensorOverride>,
    }
    required_operands {
        /// The generic address of the tensor map.
        /// Memory that is not accessed: `addr(global)`.
        0 tensor_map,
        /// Where the box starts; when gathering or scattering, a column and four rows.
        /// Read: `s32[5] if .mode in { .tile::gather4, .tile::scatter4 }`.
        /// Read: `braced s32[num(.dim)] if .override_attribute`.
        /// Read: `s32[num(.dim)]`.
        5 coords,
        /// Memory that is read: `addr(.src_space) or symbol(.src_space)`.
        6 src,
    }
    optional_operands {
        /// Replaces the tensor map's address of the tensor.
        /// Read: `reg u64`.
        1 address,
        /// Replaces the tensor map's size of each dimension.
        /// Read: `braced u16[num(.dim)] or braced u8[num(.dim)]`.
        2 sizes,
        /// The low 32 bits of each stride that replaces the tensor map's, in units of 16 bytes.
        /// Read: `braced b32[max(num(.dim) - 1, 1)]`.
        3 lower_strides,
        /// Four more bits for each of those strides.
        /// Read: `reg u16`.
        4 upper_strides,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        7 cache_policy,
    }
    defaults {
        /// `mode`, or `.tile` if none is written.
        mode_or_default(it) -> modifier::TensorMode = it.mode.unwrap_or(modifier::TensorMode::Tile),
    }
}

family! {
    /// Starts bringing a box of a tensor into the L2 cache.
    ///
    /// ```text
    /// cp.async.bulk.prefetch.tensor.dim.level.src_space{.mode}{.l2_eviction}{.cache_hint}{.override_address}{.override_attribute} [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords]{, im2col_info}{, cache_policy};
    ///     .dim = { .1d, .2d, .3d, .4d, .5d }
    ///     .level = { .L2 }
    ///     .src_space = { .global }
    ///     .mode = { .tile, .tile::gather4, .im2col, .im2col::w, .im2col::w::128 }
    ///     .l2_eviction = { .L2::evict_last }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .override_address = { .override::global_address }
    ///     .override_attribute = { .override::global_dim, .override::global_dim_stride }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-bulk-prefetch-tensor).
    CpAsyncBulkPrefetchTensor;
    required_modifiers {
        /// The word in the `.dim` slot.
        0 dim: modifier::TensorDim,
        /// The word in the `.level` slot.
        1 level: modifier::CacheLevel,
        /// The word in the `.src_space` slot.
        2 src_space: modifier::Space,
    }
    optional_modifiers {
        /// The word in the `.mode` slot.
        3 mode: Option<modifier::TensorMode>,
        /// The word in the `.l2_eviction` slot.
        4 l2_eviction: Option<modifier::L2Eviction>,
        /// Whether `.L2::cache_hint` is written.
        5 cache_hint: bool,
        /// Whether `.override::global_address` is written.
        6 override_address: bool,
        /// The word in the `.override_attribute` slot.
        7 override_attribute: Option<modifier::TensorOverride>,
    }
    required_operands {
        /// The generic address of the tensor map.
        /// Memory that is not accessed: `addr(global)`.
        0 tensor_map,
        /// Where the box starts; when gathering or scattering, a column and four rows.
        /// Read: `s32[5] if .mode in { .tile::gather4, .tile::scatter4 }`.
        /// Read: `braced s32[num(.dim)] if .override_attribute`.
        /// Read: `s32[num(.dim)]`.
        5 coords,
    }
    optional_operands {
        /// Replaces the tensor map's address of the tensor.
        /// Read: `reg u64`.
        1 address,
        /// Replaces the tensor map's size of each dimension.
        /// Read: `braced u16[num(.dim)] or braced u8[num(.dim)]`.
        2 sizes,
        /// The low 32 bits of each stride that replaces the tensor map's, in units of 16 bytes.
        /// Read: `braced b32[max(num(.dim) - 1, 1)]`.
        3 lower_strides,
        /// Four more bits for each of those strides.
        /// Read: `reg u16`.
        4 upper_strides,
        /// The offsets of `.im2col`; the halo and the offset of the `::w` modes.
        /// Read: `u16[max(num(.dim) - 2, 1)] if .im2col`.
        /// Read: `u16[2]`.
        6 im2col_info,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        7 cache_policy,
    }
    defaults {
        /// `mode`, or `.tile` if none is written.
        mode_or_default(it) -> modifier::TensorMode = it.mode.unwrap_or(modifier::TensorMode::Tile),
    }
}

family! {
    /// Starts resetting the eviction priority of a box of a tensor in the L2 cache.
    ///
    /// ```text
    /// applypriority.async.bulk.tensor.dim{.space}.completion{.mode}.l2_eviction{.override_address}{.override_attribute} [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords]{, im2col_info};
    ///     .dim = { .1d, .2d, .3d, .4d, .5d }
    ///     .space = { .global }
    ///     .completion = { .bulk_group }
    ///     .mode = { .tile, .tile::gather4, .im2col, .im2col::w, .im2col::w::128, .tile::scatter4, .im2col_no_offs, .im2col_no_offs::w }
    ///     .l2_eviction = { .L2::evict_normal }
    ///     .override_address = { .override::global_address }
    ///     .override_attribute = { .override::global_dim, .override::global_dim_stride }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-applypriority-async-bulk-tensor).
    ApplypriorityAsyncBulkTensor;
    required_modifiers {
        /// The word in the `.dim` slot.
        0 dim: modifier::TensorDim,
        /// The word in the `.completion` slot.
        2 completion: modifier::Completion,
        /// The word in the `.l2_eviction` slot.
        4 l2_eviction: modifier::L2Eviction,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        1 space: Option<modifier::Space>,
        /// The word in the `.mode` slot.
        3 mode: Option<modifier::TensorMode>,
        /// Whether `.override::global_address` is written.
        5 override_address: bool,
        /// The word in the `.override_attribute` slot.
        6 override_attribute: Option<modifier::TensorOverride>,
    }
    required_operands {
        /// The generic address of the tensor map.
        /// Memory that is not accessed: `addr(.space)`.
        0 tensor_map,
        /// Where the box starts; when gathering or scattering, a column and four rows.
        /// Read: `s32[5] if .mode in { .tile::gather4, .tile::scatter4 }`.
        /// Read: `braced s32[num(.dim)] if .override_attribute`.
        /// Read: `s32[num(.dim)]`.
        5 coords,
    }
    optional_operands {
        /// Replaces the tensor map's address of the tensor.
        /// Read: `reg u64`.
        1 address,
        /// Replaces the tensor map's size of each dimension.
        /// Read: `braced u16[num(.dim)] or braced u8[num(.dim)]`.
        2 sizes,
        /// The low 32 bits of each stride that replaces the tensor map's, in units of 16 bytes.
        /// Read: `braced b32[max(num(.dim) - 1, 1)]`.
        3 lower_strides,
        /// Four more bits for each of those strides.
        /// Read: `reg u16`.
        4 upper_strides,
        /// The offsets of `.im2col`; the halo and the offset of the `::w` modes.
        /// Read: `u16[max(num(.dim) - 2, 1)] if .im2col`.
        /// Read: `u16[2]`.
        6 im2col_info,
    }
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
        /// `mode`, or `.tile` if none is written.
        mode_or_default(it) -> modifier::TensorMode = it.mode.unwrap_or(modifier::TensorMode::Tile),
    }
}
