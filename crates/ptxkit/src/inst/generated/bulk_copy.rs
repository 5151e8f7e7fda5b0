// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Starts a copy of `size` bytes, a multiple of 16, to or from shared memory. A copy to shared memory reports to an mbarrier; one to global memory joins a bulk group.
    ///
    /// ```text
    /// cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.report}{.cache_hint}{.ignore_oob}{.type} [dst], [src], size{, ignore_left}{, ignore_right}, [mbar]{, cache_policy};
    ///     .sem = { .weak, .relaxed }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dst_space = { .shared::cta }
    ///     .src_space = { .global }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .report = { .mbarrier::report::disabled, .mbarrier::report::validity::per_16bytes::80000000, .mbarrier::report::validity::per_16bytes::8000, .mbarrier::report::validity::per_16bytes::80, .mbarrier::report::validity::per_16bytes::8, .mbarrier::report::validity::per_element::ff }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .type = { .b128 }
    ///
    /// cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.report}{.multicast}{.cache_hint}{.type} [dst], [src], size, [mbar]{, cta_mask}{, cache_policy};
    ///     .sem = { .weak, .relaxed }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dst_space = { .shared::cluster }
    ///     .src_space = { .global }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .report = { .mbarrier::report::disabled, .mbarrier::report::validity::per_16bytes::80000000, .mbarrier::report::validity::per_16bytes::8000, .mbarrier::report::validity::per_16bytes::80, .mbarrier::report::validity::per_16bytes::8, .mbarrier::report::validity::per_element::ff }
    ///     .multicast = { .multicast::cluster, .multicast::cluster::16b, .multicast::cluster::32b }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .type = { .b128 }
    ///
    /// cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.type} [dst], [src], size, [mbar];
    ///     .sem = { .weak, .relaxed }
    ///     .scope = { .cta, .cluster }
    ///     .dst_space = { .shared::cluster }
    ///     .src_space = { .shared::cta }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .type = { .b128 }
    ///
    /// cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.cache_hint}{.cp_mask}{.type} [dst], [src], size{, cache_policy}{, byte_mask};
    ///     .sem = { .weak, .relaxed }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dst_space = { .global }
    ///     .src_space = { .shared::cta }
    ///     .completion = { .bulk_group }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .type = { .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-bulk).
    CpAsyncBulk;
    required_modifiers {
        /// The word in the `.dst_space` slot.
        2 dst_space: modifier::Space,
        /// The word in the `.src_space` slot.
        3 src_space: modifier::Space,
        /// The word in the `.completion` slot.
        4 completion: modifier::Completion,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.report` slot.
        5 report: Option<modifier::Report>,
        /// Whether `.L2::cache_hint` is written.
        6 cache_hint: bool,
        /// Whether `.ignore_oob` is written.
        7 ignore_oob: bool,
        /// The word in the `.type` slot.
        8 ty: Option<modifier::Type>,
        /// The word in the `.multicast` slot.
        9 multicast: Option<modifier::Multicast>,
        /// Whether `.cp_mask` is written.
        10 cp_mask: bool,
    }
    required_operands {
        /// Memory that is written: `addr(.dst_space)`.
        0 dst,
        /// Memory that is read: `addr(.src_space)`.
        1 src,
        /// The number of bytes.
        /// Read: `reg u32 or imm 0..1048560 step 16`.
        2 size,
    }
    optional_operands {
        /// How many bytes at this end of the source may lie out of bounds.
        /// Read: `reg u32 or imm 0..15`.
        3 ignore_left,
        /// How many bytes at this end of the source may lie out of bounds.
        /// Read: `reg u32 or imm 0..15`.
        4 ignore_right,
        /// Memory that is read and written: `addr(.dst_space)`.
        5 mbar,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        6 cache_policy,
        /// A bit for each CTA of the cluster that receives the data.
        /// Read: `reg u32 or imm 0..4294967295 if .multicast::cluster::32b`.
        /// Read: `reg u16 or imm 0..65535`.
        7 cta_mask,
        /// Which bytes of every 16 are written.
        /// Read: `u16`.
        8 byte_mask,
    }
    defaults {
        /// `sem`, or `.weak` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Weak),
        /// `report`, or `.mbarrier::report::disabled` if none is written.
        report_or_default(it) -> modifier::Report = it.report.unwrap_or(modifier::Report::Disabled),
    }
}

family! {
    /// Starts combining each element of an array in shared memory into the matching element of another array, in global memory or in another CTA of the cluster.
    ///
    /// ```text
    /// cp.reduce.async.bulk{.sem.scope}.dst_space.src_space.completion.op.type [dst], [src], size, [mbar];
    ///     .sem = { .relaxed }
    ///     .scope = { .cta, .cluster }
    ///     .dst_space = { .shared::cluster }
    ///     .src_space = { .shared::cta }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .op = { .and, .or, .xor, .inc, .dec, .min, .max, .add }
    ///     .type = { .b32, .u32, .s32, .u64 }
    ///
    /// cp.reduce.async.bulk{.sem.scope}.dst_space.src_space.completion{.cache_hint}.op{.noftz}.type [dst], [src], size{, cache_policy};
    ///     .sem = { .relaxed }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dst_space = { .global }
    ///     .src_space = { .shared::cta }
    ///     .completion = { .bulk_group }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .op = { .and, .or, .xor, .inc, .dec, .min, .max, .add }
    ///     .type = { .b32, .b64, .u32, .s32, .u64, .s64, .f16, .bf16,
    ///         .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-reduce-async-bulk).
    CpReduceAsyncBulk;
    required_modifiers {
        /// The word in the `.dst_space` slot.
        2 dst_space: modifier::Space,
        /// The word in the `.src_space` slot.
        3 src_space: modifier::Space,
        /// The word in the `.completion` slot.
        4 completion: modifier::Completion,
        /// The word in the `.op` slot.
        5 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        6 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// Whether `.L2::cache_hint` is written.
        7 cache_hint: bool,
        /// Whether `.noftz` is written.
        8 noftz: bool,
    }
    required_operands {
        /// Memory that is read and written: `addr(.dst_space)`.
        0 dst,
        /// Memory that is read: `addr(.src_space)`.
        1 src,
        /// The number of bytes.
        /// Read: `reg u32 or imm 0..1048560 step 16`.
        2 size,
    }
    optional_operands {
        /// Memory that is read and written: `addr(.dst_space)`.
        3 mbar,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        4 cache_policy,
    }
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}

family! {
    /// Starts bringing `size` bytes of global memory into the L2 cache.
    ///
    /// ```text
    /// cp.async.bulk.prefetch.level.src_space{.l2_eviction}{.cache_hint} [src], size{, cache_policy};
    ///     .level = { .L2 }
    ///     .src_space = { .global }
    ///     .l2_eviction = { .L2::evict_last }
    ///     .cache_hint = { .L2::cache_hint }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-bulk-prefetch).
    CpAsyncBulkPrefetch;
    required_modifiers {
        /// The word in the `.level` slot.
        0 level: modifier::CacheLevel,
        /// The word in the `.src_space` slot.
        1 src_space: modifier::Space,
    }
    optional_modifiers {
        /// The word in the `.l2_eviction` slot.
        2 l2_eviction: Option<modifier::L2Eviction>,
        /// Whether `.L2::cache_hint` is written.
        3 cache_hint: bool,
    }
    required_operands {
        /// Memory that is not accessed: `addr(.src_space)`.
        0 src,
        /// The number of bytes.
        /// Read: `reg u32 or imm 0..1048560 step 16`.
        1 size,
    }
    optional_operands {
        /// A value from `createpolicy`.
        /// Read: `u64`.
        2 cache_policy,
    }
    defaults {}
}

family! {
    /// Gathers this thread's `.bulk_group` operations since the last commit into a group that can be waited for.
    ///
    /// ```text
    /// cp.async.bulk.commit_group;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-bulk-commit-group).
    CpAsyncBulkCommitGroup;
    required_modifiers {}
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Waits until all of this thread's bulk groups are done, but for the `pending` newest. With `.read` they need only have read their sources.
    ///
    /// ```text
    /// cp.async.bulk.wait_group{.read}{.sync_restrict} pending;
    ///     .sync_restrict = { .sync_restrict::proxy::async, .sync_restrict::shared::cta, .sync_restrict::shared::cluster }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-bulk-wait-group).
    CpAsyncBulkWaitGroup;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.read` is written.
        0 read: bool,
        /// The word in the `.sync_restrict` slot.
        1 sync_restrict: Option<modifier::SyncRestrict>,
    }
    required_operands {
        /// How many of the newest groups may stay unfinished.
        /// Read: `imm`.
        0 pending,
    }
    optional_operands {}
    defaults {}
}
