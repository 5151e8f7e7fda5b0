// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Starts a copy of 4, 8 or 16 bytes from global to shared memory. Bytes past `src_size`, or all of them if `ignore_src` is true, become zero.
    ///
    /// ```text
    /// cp.async.cache_op.dst_space.src_space{.cache_hint}{.prefetch_size} [dst], [src], size{, src_size}{, cache_policy};
    ///     .cache_op = { .ca, .cg }
    ///     .dst_space = { .shared, .shared::cta }
    ///     .src_space = { .global }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .prefetch_size = { .L2::64B, .L2::128B, .L2::256B }
    ///
    /// cp.async.cache_op.dst_space.src_space{.cache_hint}{.prefetch_size} [dst], [src], size, ignore_src{, cache_policy};
    ///     .cache_op = { .ca, .cg }
    ///     .dst_space = { .shared, .shared::cta }
    ///     .src_space = { .global }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .prefetch_size = { .L2::64B, .L2::128B, .L2::256B }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async).
    CpAsync;
    required_modifiers {
        /// The word in the `.cache_op` slot.
        0 cache_op: modifier::CacheOp,
        /// The word in the `.dst_space` slot.
        1 dst_space: modifier::Space,
        /// The word in the `.src_space` slot.
        2 src_space: modifier::Space,
    }
    optional_modifiers {
        /// Whether `.L2::cache_hint` is written.
        3 cache_hint: bool,
        /// The word in the `.prefetch_size` slot.
        4 prefetch_size: Option<modifier::PrefetchSize>,
    }
    required_operands {
        /// Memory that is written: `addr(.dst_space)`.
        0 dst,
        /// Memory that is read: `addr(.src_space)`.
        1 src,
        /// Read: `imm { 16 } if .cg`.
        /// Read: `imm { 4, 8, 16 }`.
        2 size,
    }
    optional_operands {
        /// How many bytes are read from `src`.
        /// Read: `u32`.
        3 src_size,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        4 cache_policy,
        /// Whether nothing is read from `src`.
        /// Read: `reg pred`.
        5 ignore_src,
    }
    defaults {}
}

family! {
    /// Gathers this thread's `cp.async` copies since the last commit into a group that can be waited for.
    ///
    /// ```text
    /// cp.async.commit_group;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-commit-group).
    CpAsyncCommitGroup;
    required_modifiers {}
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Waits until all of this thread's groups of `cp.async` copies are done, but for the `pending` newest.
    ///
    /// ```text
    /// cp.async.wait_group pending;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-wait-group).
    CpAsyncWaitGroup;
    required_modifiers {}
    optional_modifiers {}
    required_operands {
        /// How many of the newest groups may stay unfinished.
        /// Read: `imm`.
        0 pending,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Waits until all of this thread's `cp.async` copies are done, committed or not.
    ///
    /// ```text
    /// cp.async.wait_all;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-cp-async-wait-group).
    CpAsyncWaitAll;
    required_modifiers {}
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Arranges an arrival at an mbarrier for when this thread's earlier `cp.async` copies are done. Without `.noinc` the mbarrier first expects one more arrival.
    ///
    /// ```text
    /// cp.async.mbarrier.arrive{.noinc}{.space}.type [mbar];
    ///     .space = { .shared, .shared::cta }
    ///     .type = { .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-cp-async-mbarrier-arrive).
    CpAsyncMbarrierArrive;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.noinc` is written.
        0 noinc: bool,
        /// The word in the `.space` slot.
        1 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is read and written: `addr(.space) if .space`.
        /// Memory that is read and written: `addr32(generic)`.
        0 mbar,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}
