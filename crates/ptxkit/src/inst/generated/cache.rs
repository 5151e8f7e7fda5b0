// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Brings the line at an address, or a tensor map, into a cache ahead of its use.
    ///
    /// ```text
    /// prefetch{.space}{.level}{.l2_eviction}{.valid_addr}{.tensormap} [a];
    ///     .space = { .global, .local, .const, .param }
    ///     .level = { .L1, .L2, .L1::32B }
    ///     .l2_eviction = { .L2::evict_normal, .L2::evict_last }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-prefetch-prefetchu).
    Prefetch;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
        /// The word in the `.level` slot.
        1 level: Option<modifier::CacheLevel>,
        /// The word in the `.l2_eviction` slot.
        2 l2_eviction: Option<modifier::L2Eviction>,
        /// Whether `.valid_addr` is written.
        3 valid_addr: bool,
        /// Whether `.tensormap` is written.
        4 tensormap: bool,
    }
    required_operands {
        /// Memory that is not accessed: `addr32(.space) if .tensormap`.
        /// Memory that is not accessed: `addr(.space)`.
        0 a,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Brings the line at a generic address into the cache for data that a whole warp reads alike.
    ///
    /// ```text
    /// prefetchu.level [a];
    ///     .level = { .L1 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-prefetch-prefetchu).
    Prefetchu;
    required_modifiers {
        /// The word in the `.level` slot.
        0 level: modifier::CacheLevel,
    }
    optional_modifiers {}
    required_operands {
        /// Memory that is not accessed: `addr(generic else global)`.
        0 a,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Resets the eviction priority of one 128-byte line in the L2 cache.
    ///
    /// ```text
    /// applypriority{.space}.l2_eviction [a], size;
    ///     .space = { .global }
    ///     .l2_eviction = { .L2::evict_normal }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-applypriority).
    Applypriority;
    required_modifiers {
        /// The word in the `.l2_eviction` slot.
        1 l2_eviction: modifier::L2Eviction,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is not accessed: `addr(.space)`.
        0 a,
        /// Read: `imm { 128 }`.
        1 size,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Starts resetting the eviction priority of a range of bytes in the L2 cache.
    ///
    /// ```text
    /// applypriority.async.bulk{.space}.completion.l2_eviction [a], size;
    ///     .space = { .global }
    ///     .completion = { .bulk_group }
    ///     .l2_eviction = { .L2::evict_normal }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-applypriority-async-bulk).
    ApplypriorityAsyncBulk;
    required_modifiers {
        /// The word in the `.completion` slot.
        1 completion: modifier::Completion,
        /// The word in the `.l2_eviction` slot.
        2 l2_eviction: modifier::L2Eviction,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is not accessed: `addr(.space)`.
        0 a,
        /// The number of bytes.
        /// Read: `reg u32 or imm 0..1048560 step 16`.
        1 size,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Drops one 128-byte line from the L2 cache without writing it back, which leaves its bytes undefined.
    ///
    /// ```text
    /// discard{.space}.level [a], size;
    ///     .space = { .global }
    ///     .level = { .L2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-discard).
    Discard;
    required_modifiers {
        /// The word in the `.level` slot.
        1 level: modifier::CacheLevel,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is written: `addr(.space)`.
        0 a,
        /// Read: `imm { 128 }`.
        1 size,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Builds the value that `.L2::cache_hint` takes. It gives one eviction priority to a range of addresses, or to a share of the accesses, and another to the rest.
    ///
    /// ```text
    /// createpolicy.mode{.space}.primary{.secondary}.type cache_policy, [a], primary_size, total_size;
    ///     .mode = { .range }
    ///     .space = { .global }
    ///     .primary = { .L2::evict_last, .L2::evict_normal, .L2::evict_first, .L2::evict_unchanged }
    ///     .secondary = { .L2::evict_first, .L2::evict_unchanged }
    ///     .type = { .b64 }
    ///
    /// createpolicy.mode.fabric{.space}.primary{.secondary}.type cache_policy, [endpoint, offset], primary_size, total_size;
    ///     .mode = { .range }
    ///     .space = { .global }
    ///     .primary = { .L2::evict_last, .L2::evict_normal, .L2::evict_first, .L2::evict_unchanged }
    ///     .secondary = { .L2::evict_first, .L2::evict_unchanged }
    ///     .type = { .b64 }
    ///
    /// createpolicy.mode.primary{.secondary}.type cache_policy{, fraction};
    ///     .mode = { .fractional }
    ///     .primary = { .L2::evict_last, .L2::evict_normal, .L2::evict_first, .L2::evict_unchanged }
    ///     .secondary = { .L2::evict_first, .L2::evict_unchanged }
    ///     .type = { .b64 }
    ///
    /// createpolicy.mode.level.type cache_policy, access_property;
    ///     .mode = { .cvt }
    ///     .level = { .L2 }
    ///     .type = { .b64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-createpolicy).
    Createpolicy;
    required_modifiers {
        /// The word in the `.mode` slot.
        0 mode: modifier::PolicyMode,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        1 space: Option<modifier::Space>,
        /// The priority of the accesses that the policy singles out.
        2 primary: Option<modifier::L2Eviction>,
        /// The priority of the other accesses.
        3 secondary: Option<modifier::L2Eviction>,
        /// The word in the `.level` slot.
        5 level: Option<modifier::CacheLevel>,
    }
    required_operands {
        /// Written: `u64`.
        0 cache_policy,
    }
    optional_operands {
        /// Memory that is not accessed: `addr32(.space)`.
        1 a,
        /// Read: `u32`.
        2 primary_size,
        /// Read: `u32`.
        3 total_size,
        /// The identifier of a logical endpoint.
        /// Read: `reg u32`.
        4 endpoint,
        /// The offset in bytes within the endpoint.
        /// Read: `reg u64`.
        5 offset,
        /// The share of accesses that get the primary priority; 1 if left out.
        /// Read: `f32`.
        6 fraction,
        /// An access property made by the CUDA runtime.
        /// Read: `u64`.
        7 access_property,
    }
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
        /// `secondary`, or `.L2::evict_unchanged` if none is written.
        secondary_or_default(it) -> modifier::L2Eviction = it.secondary.unwrap_or(modifier::L2Eviction::Unchanged),
    }
}
