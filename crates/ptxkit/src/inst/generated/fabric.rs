// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Starts a copy of `size` bytes from a fabric endpoint to shared memory. The mbarrier learns whether it succeeded.
    ///
    /// ```text
    /// fabric.try_get.async.space.completion.report{.cache_hint}{.sem}{.scope}.type [dst], [endpoint, offset], size, [mbar]{, cache_policy};
    ///     .space = { .shared::cta }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .report = { .mbarrier::report::fabric }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .sem = { .relaxed }
    ///     .scope = { .sys }
    ///     .type = { .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-try-get).
    FabricTryGet;
    required_modifiers {
        /// The word in the `.space` slot.
        0 space: modifier::Space,
        /// The word in the `.completion` slot.
        1 completion: modifier::Completion,
        /// The word in the `.report` slot.
        2 report: modifier::Report,
        /// The word in the `.type` slot.
        6 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.L2::cache_hint` is written.
        3 cache_hint: bool,
        /// The word in the `.sem` slot.
        4 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        5 scope: Option<modifier::Scope>,
    }
    required_operands {
        /// Memory that is written: `addr32(.space) or symbol(.space)`.
        0 dst,
        /// The identifier of a logical endpoint.
        /// Read: `reg u32`.
        1 endpoint,
        /// The offset in bytes within the endpoint.
        /// Read: `reg u64`.
        2 offset,
        /// Read: `u32`.
        3 size,
        /// Memory that is read and written: `addr32(.space) or symbol(.space)`.
        4 mbar,
    }
    optional_operands {
        /// A value from `createpolicy`.
        /// Read: `u64`.
        5 cache_policy,
    }
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}

family! {
    /// Starts a copy of `size` bytes from shared memory to a fabric endpoint. The mbarrier learns whether it succeeded.
    ///
    /// ```text
    /// fabric.try_put.async{.multimem}.space.completion.report{.counted}{.cp_mask}{.cache_hint}{.sem}{.scope}.type [endpoint, offset{, counter_offset}], [src], size, [mbar]{, byte_mask}{, cache_policy};
    ///     .space = { .shared::cta }
    ///     .completion = { .mbarrier::complete_tx::16B }
    ///     .report = { .mbarrier::report::fabric }
    ///     .counted = { .counted::bytes }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .sem = { .relaxed }
    ///     .scope = { .sys }
    ///     .type = { .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-try-put).
    FabricTryPut;
    required_modifiers {
        /// The word in the `.space` slot.
        1 space: modifier::Space,
        /// The word in the `.completion` slot.
        2 completion: modifier::Completion,
        /// The word in the `.report` slot.
        3 report: modifier::Report,
        /// The word in the `.type` slot.
        9 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.multimem` is written.
        0 multimem: bool,
        /// Whether `.counted::bytes` is written.
        4 counted: bool,
        /// Whether `.cp_mask` is written.
        5 cp_mask: bool,
        /// Whether `.L2::cache_hint` is written.
        6 cache_hint: bool,
        /// The word in the `.sem` slot.
        7 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        8 scope: Option<modifier::Scope>,
    }
    required_operands {
        /// The identifier of a logical endpoint.
        /// Read: `reg u32`.
        0 endpoint,
        /// The offset in bytes within the endpoint.
        /// Read: `reg u64`.
        1 offset,
        /// Memory that is read: `addr32(.space) or symbol(.space)`.
        3 src,
        /// Read: `u32`.
        4 size,
        /// Memory that is read and written: `addr32(.space) or symbol(.space)`.
        5 mbar,
    }
    optional_operands {
        /// Where at the endpoint the bytes that arrive are counted.
        /// Read: `reg u64`.
        2 counter_offset,
        /// Which bytes of every 16 are written.
        /// Read: `u16`.
        6 byte_mask,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        7 cache_policy,
    }
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}

family! {
    /// Starts combining each element of an array in shared memory into the matching element at a fabric endpoint.
    ///
    /// ```text
    /// fabric.try_red.async{.multimem}.space.completion.report{.counted}{.cache_hint}{.sem}{.scope}.op.type [endpoint, offset{, counter_offset}], [src], size, [mbar]{, cache_policy};
    ///     .space = { .shared::cta }
    ///     .completion = { .mbarrier::complete_tx::16B }
    ///     .report = { .mbarrier::report::fabric }
    ///     .counted = { .counted::bytes }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .sem = { .relaxed }
    ///     .scope = { .sys }
    ///     .op = { .and, .or, .xor, .min, .max, .add }
    ///     .type = { .b32, .b64, .u32, .s32, .u64, .s64, .f16, .bf16,
    ///         .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-try-red).
    FabricTryRed;
    required_modifiers {
        /// The word in the `.space` slot.
        1 space: modifier::Space,
        /// The word in the `.completion` slot.
        2 completion: modifier::Completion,
        /// The word in the `.report` slot.
        3 report: modifier::Report,
        /// The word in the `.op` slot.
        8 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        9 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.multimem` is written.
        0 multimem: bool,
        /// Whether `.counted::bytes` is written.
        4 counted: bool,
        /// Whether `.L2::cache_hint` is written.
        5 cache_hint: bool,
        /// The word in the `.sem` slot.
        6 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        7 scope: Option<modifier::Scope>,
    }
    required_operands {
        /// The identifier of a logical endpoint.
        /// Read: `reg u32`.
        0 endpoint,
        /// The offset in bytes within the endpoint.
        /// Read: `reg u64`.
        1 offset,
        /// Memory that is read: `addr32(.space) or symbol(.space)`.
        3 src,
        /// Read: `u32`.
        4 size,
        /// Memory that is read and written: `addr32(.space) or symbol(.space)`.
        5 mbar,
    }
    optional_operands {
        /// Where at the endpoint the bytes that arrive are counted.
        /// Read: `reg u64`.
        2 counter_offset,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        6 cache_policy,
    }
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}

family! {
    /// Starts loading an array from every member of a multicast endpoint, and combines them element by element into shared memory. The whole warp executes it together.
    ///
    /// ```text
    /// fabric.try_pullred.async.multimem.space.completion.report{.sem}{.scope}.op{.acc}.type.sync [dst], [endpoint, offset], size, [mbar], membermask;
    ///     .space = { .shared::cta }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .report = { .mbarrier::report::fabric }
    ///     .sem = { .relaxed }
    ///     .scope = { .sys }
    ///     .op = { .and, .or, .xor, .min, .max, .add }
    ///     .acc = { .acc::f32, .acc::f16 }
    ///     .type = { .b32, .b64, .u32, .s32, .u64, .s64, .f16, .bf16,
    ///         .e4m3, .e5m2, .f32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-try-pullred).
    FabricTryPullred;
    required_modifiers {
        /// The word in the `.space` slot.
        0 space: modifier::Space,
        /// The word in the `.completion` slot.
        1 completion: modifier::Completion,
        /// The word in the `.report` slot.
        2 report: modifier::Report,
        /// The word in the `.op` slot.
        5 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        7 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        3 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        4 scope: Option<modifier::Scope>,
        /// The word in the `.acc` slot.
        6 acc: Option<modifier::Accumulation>,
    }
    required_operands {
        /// Memory that is written: `addr32(.space) or symbol(.space)`.
        0 dst,
        /// The identifier of a logical endpoint.
        /// Read: `reg u32`.
        1 endpoint,
        /// The offset in bytes within the endpoint.
        /// Read: `reg u64`.
        2 offset,
        /// Read: `u32`.
        3 size,
        /// Memory that is read and written: `addr(.space)`.
        4 mbar,
        /// Read: `imm { 4294967295, -1 }`.
        5 membermask,
    }
    optional_operands {}
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}

family! {
    /// Starts an atomic operation at a fabric endpoint. Its operands come from `src`, and the old value goes to `dst`, both in shared memory.
    ///
    /// ```text
    /// fabric.try_atom.async.space.completion.report{.cache_hint}.sem.scope.op.type [endpoint, offset], [dst], [src], [mbar]{, cache_policy};
    ///     .space = { .shared::cta }
    ///     .completion = { .mbarrier::complete_tx::16B }
    ///     .report = { .mbarrier::report::fabric }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .sem = { .relaxed }
    ///     .scope = { .sys }
    ///     .op = { .and, .or, .xor, .cas, .exch, .min, .max, .add }
    ///     .type = { .b32, .b64, .b128, .u32, .s32, .u64, .s64, .f16x2,
    ///         .bf16x2, .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-try-atom).
    FabricTryAtom;
    required_modifiers {
        /// The word in the `.space` slot.
        0 space: modifier::Space,
        /// The word in the `.completion` slot.
        1 completion: modifier::Completion,
        /// The word in the `.report` slot.
        2 report: modifier::Report,
        /// The word in the `.sem` slot.
        4 sem: modifier::Sem,
        /// The word in the `.scope` slot.
        5 scope: modifier::Scope,
        /// The word in the `.op` slot.
        6 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        7 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.L2::cache_hint` is written.
        3 cache_hint: bool,
    }
    required_operands {
        /// The identifier of a logical endpoint.
        /// Read: `reg u32`.
        0 endpoint,
        /// The offset in bytes within the endpoint.
        /// Read: `reg u64`.
        1 offset,
        /// Memory that is written: `addr32(.space) or symbol(.space)`.
        2 dst,
        /// Memory that is read: `addr32(.space) or symbol(.space)`.
        3 src,
        /// Memory that is read and written: `addr(.space)`.
        4 mbar,
    }
    optional_operands {
        /// A value from `createpolicy`.
        /// Read: `u64`.
        5 cache_policy,
    }
    defaults {}
}

family! {
    /// Starts a copy of a box of a tensor from a fabric endpoint to shared memory.
    ///
    /// ```text
    /// fabric.try_get.async.tensor.dim.space{.mode}.completion.report{.cache_hint}.override::global_address{.override_attribute}{.sem}{.scope}.type [dst], [tensor_map, endpoint, address{, sizes}{, lower_strides}{, upper_strides}, coords], [mbar]{, cache_policy};
    ///     .dim = { .1d, .2d, .3d, .4d, .5d }
    ///     .space = { .shared::cta }
    ///     .mode = { .tile }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .report = { .mbarrier::report::fabric }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .override_attribute = { .override::global_dim, .override::global_dim_stride }
    ///     .sem = { .relaxed }
    ///     .scope = { .sys }
    ///     .type = { .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-try-get-async-tensor).
    FabricTryGetAsyncTensor;
    required_modifiers {
        /// The word in the `.dim` slot.
        0 dim: modifier::TensorDim,
        /// The word in the `.space` slot.
        1 space: modifier::Space,
        /// The word in the `.completion` slot.
        3 completion: modifier::Completion,
        /// The word in the `.report` slot.
        4 report: modifier::Report,
        /// The word in the `.type` slot.
        9 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.mode` slot.
        2 mode: Option<modifier::TensorMode>,
        /// Whether `.L2::cache_hint` is written.
        5 cache_hint: bool,
        /// The word in the `.override_attribute` slot.
        6 override_attribute: Option<modifier::TensorOverride>,
        /// The word in the `.sem` slot.
        7 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        8 scope: Option<modifier::Scope>,
    }
    required_operands {
        /// Memory that is written: `addr32(.space) or symbol(.space)`.
        0 dst,
        /// Memory that is not accessed: `addr64(.space)`.
        1 tensor_map,
        /// Read: `reg u32`.
        2 endpoint,
        /// Replaces the tensor map's address of the tensor.
        /// Read: `reg u64`.
        3 address,
        /// Read: `braced exact s32[num(.dim)]`.
        7 coords,
        /// Memory that is read and written: `addr32(.space) or symbol(.space)`.
        8 mbar,
    }
    optional_operands {
        /// Replaces the tensor map's size of each dimension.
        /// Read: `braced s16[num(.dim)] or braced u8[num(.dim)]`.
        4 sizes,
        /// The low 32 bits of each stride that replaces the tensor map's, in units of 16 bytes.
        /// Read: `braced b32[max(num(.dim) - 1, 1)]`.
        5 lower_strides,
        /// Four more bits for each of those strides.
        /// Read: `reg u16`.
        6 upper_strides,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        9 cache_policy,
    }
    defaults {
        /// `mode`, or `.tile` if none is written.
        mode_or_default(it) -> modifier::TensorMode = it.mode.unwrap_or(modifier::TensorMode::Tile),
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}

family! {
    /// Starts a copy of a box of a tensor from shared memory to a fabric endpoint.
    ///
    /// ```text
    /// fabric.try_put.async.tensor{.multimem}.dim.space{.mode}.completion.report{.counted}{.cache_hint}.override::global_address{.override_attribute}{.sem}{.scope}.type [tensor_map, endpoint, address{, counter_offset}{, sizes}{, lower_strides}{, upper_strides}, coords], [src], size, [mbar]{, cache_policy};
    ///     .dim = { .1d, .2d, .3d, .4d, .5d }
    ///     .space = { .shared::cta }
    ///     .mode = { .tile }
    ///     .completion = { .mbarrier::complete_tx::16B }
    ///     .report = { .mbarrier::report::fabric }
    ///     .counted = { .counted::bytes }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .override_attribute = { .override::global_dim, .override::global_dim_stride }
    ///     .sem = { .relaxed }
    ///     .scope = { .sys }
    ///     .type = { .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-try-put-async-tensor).
    FabricTryPutAsyncTensor;
    required_modifiers {
        /// The word in the `.dim` slot.
        1 dim: modifier::TensorDim,
        /// The word in the `.space` slot.
        2 space: modifier::Space,
        /// The word in the `.completion` slot.
        4 completion: modifier::Completion,
        /// The word in the `.report` slot.
        5 report: modifier::Report,
        /// The word in the `.type` slot.
        11 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.multimem` is written.
        0 multimem: bool,
        /// The word in the `.mode` slot.
        3 mode: Option<modifier::TensorMode>,
        /// Whether `.counted::bytes` is written.
        6 counted: bool,
        /// Whether `.L2::cache_hint` is written.
        7 cache_hint: bool,
        /// The word in the `.override_attribute` slot.
        8 override_attribute: Option<modifier::TensorOverride>,
        /// The word in the `.sem` slot.
        9 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        10 scope: Option<modifier::Scope>,
    }
    required_operands {
        /// Memory that is not accessed: `addr64(.space)`.
        0 tensor_map,
        /// Read: `reg u32`.
        1 endpoint,
        /// Replaces the tensor map's address of the tensor.
        /// Read: `reg u64`.
        2 address,
        /// Read: `braced exact s32[num(.dim)]`.
        7 coords,
        /// Memory that is read: `addr32(.space) or symbol(.space)`.
        8 src,
        /// Read: `u32`.
        9 size,
        /// Memory that is read and written: `addr32(.space)`.
        10 mbar,
    }
    optional_operands {
        /// Where at the endpoint the bytes that arrive are counted.
        /// Read: `reg u64`.
        3 counter_offset,
        /// Replaces the tensor map's size of each dimension.
        /// Read: `braced s16[num(.dim)] or braced u8[num(.dim)]`.
        4 sizes,
        /// The low 32 bits of each stride that replaces the tensor map's, in units of 16 bytes.
        /// Read: `braced b32[max(num(.dim) - 1, 1)]`.
        5 lower_strides,
        /// Four more bits for each of those strides.
        /// Read: `reg u16`.
        6 upper_strides,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        11 cache_policy,
    }
    defaults {
        /// `mode`, or `.tile` if none is written.
        mode_or_default(it) -> modifier::TensorMode = it.mode.unwrap_or(modifier::TensorMode::Tile),
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}

family! {
    /// Starts combining each element of a box in shared memory into a tensor at a fabric endpoint.
    ///
    /// ```text
    /// fabric.try_red.async.tensor{.multimem}.dim.space{.mode}.completion.report{.counted}{.cache_hint}.override::global_address{.override_attribute}{.sem}{.scope}.op [tensor_map, endpoint, address{, counter_offset}{, sizes}{, lower_strides}{, upper_strides}, coords], [src], size, [mbar]{, cache_policy};
    ///     .dim = { .1d, .2d, .3d, .4d, .5d }
    ///     .space = { .shared::cta }
    ///     .mode = { .tile }
    ///     .completion = { .mbarrier::complete_tx::16B }
    ///     .report = { .mbarrier::report::fabric }
    ///     .counted = { .counted::bytes }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .override_attribute = { .override::global_dim, .override::global_dim_stride }
    ///     .sem = { .relaxed }
    ///     .scope = { .sys }
    ///     .op = { .and, .or, .xor, .add, .min, .max }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-try-red-async-tensor).
    FabricTryRedAsyncTensor;
    required_modifiers {
        /// The word in the `.dim` slot.
        1 dim: modifier::TensorDim,
        /// The word in the `.space` slot.
        2 space: modifier::Space,
        /// The word in the `.completion` slot.
        4 completion: modifier::Completion,
        /// The word in the `.report` slot.
        5 report: modifier::Report,
        /// The word in the `.op` slot.
        11 op: modifier::AtomOp,
    }
    optional_modifiers {
        /// Whether `.multimem` is written.
        0 multimem: bool,
        /// The word in the `.mode` slot.
        3 mode: Option<modifier::TensorMode>,
        /// Whether `.counted::bytes` is written.
        6 counted: bool,
        /// Whether `.L2::cache_hint` is written.
        7 cache_hint: bool,
        /// The word in the `.override_attribute` slot.
        8 override_attribute: Option<modifier::TensorOverride>,
        /// The word in the `.sem` slot.
        9 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        10 scope: Option<modifier::Scope>,
    }
    required_operands {
        /// Memory that is not accessed: `addr64(.space)`.
        0 tensor_map,
        /// Read: `reg u32`.
        1 endpoint,
        /// Replaces the tensor map's address of the tensor.
        /// Read: `reg u64`.
        2 address,
        /// Read: `braced exact s32[num(.dim)]`.
        7 coords,
        /// Memory that is read: `addr32(.space) or symbol(.space)`.
        8 src,
        /// Read: `u32`.
        9 size,
        /// Memory that is read and written: `addr32(.space)`.
        10 mbar,
    }
    optional_operands {
        /// Where at the endpoint the bytes that arrive are counted.
        /// Read: `reg u64`.
        3 counter_offset,
        /// Replaces the tensor map's size of each dimension.
        /// Read: `braced s16[num(.dim)] or braced u8[num(.dim)]`.
        4 sizes,
        /// The low 32 bits of each stride that replaces the tensor map's, in units of 16 bytes.
        /// Read: `braced b32[max(num(.dim) - 1, 1)]`.
        5 lower_strides,
        /// Four more bits for each of those strides.
        /// Read: `reg u16`.
        6 upper_strides,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        11 cache_policy,
    }
    defaults {
        /// `mode`, or `.tile` if none is written.
        mode_or_default(it) -> modifier::TensorMode = it.mode.unwrap_or(modifier::TensorMode::Tile),
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}

family! {
    /// Sends off the fabric operations that this thread has started: all of them, or only those that fetch data. `.commit_group` also gathers them into a group that can be waited for.
    ///
    /// ```text
    /// fabric.submit{.commit_group}{.fetching};
    ///     .fetching = { .op_restrict::fetching }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-submit).
    FabricSubmit;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.commit_group` is written.
        0 commit_group: bool,
        /// Whether `.op_restrict::fetching` is written.
        1 fetching: bool,
    }
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Waits until this thread's submitted fabric operations have read their sources in shared memory, but for those in the `pending` newest groups.
    ///
    /// ```text
    /// fabric.wait.sync_restrict;
    ///     .sync_restrict = { .sync_restrict::reads }
    ///
    /// fabric.wait.sync_restrict pending;
    ///     .sync_restrict = { .sync_restrict::read, .sync_restrict::reads }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#fabric-instructions-wait).
    FabricWait;
    required_modifiers {
        /// The word in the `.sync_restrict` slot.
        0 sync_restrict: modifier::SyncRestrict,
    }
    optional_modifiers {}
    required_operands {}
    optional_operands {
        /// Read: `imm`.
        0 pending,
    }
    defaults {}
}
