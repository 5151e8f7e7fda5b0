// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Loads a value or a vector from memory. With `.nc` it reads through the cache for global data that does not change while the kernel runs.
    ///
    /// ```text
    /// ld{.mmio}{.sem}{.scope}{.space}{.cache_op}{.nc}{.readonly}{.l1_eviction}{.l2_eviction}{.cache_hint}{.prefetch_size}{.vec}.type d, [a]{.unified}{, cache_policy};
    ///     .sem = { .weak, .volatile, .relaxed, .acquire }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .const, .global, .local, .param, .param::entry, .param::func, .shared, .shared::cta,
    ///         .shared::cluster }
    ///     .cache_op = { .ca, .cg, .cs, .lu, .cv }
    ///     .readonly = { .proxy::readonly }
    ///     .l1_eviction = { .L1::evict_normal, .L1::evict_unchanged, .L1::evict_first, .L1::evict_last, .L1::no_allocate }
    ///     .l2_eviction = { .L2::evict_normal, .L2::evict_first, .L2::evict_last }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .prefetch_size = { .L2::64B, .L2::128B, .L2::256B }
    ///     .vec = { .v2, .v4, .v8 }
    ///     .type = { .b8, .b16, .b32, .b64, .u8, .u16, .u32, .u64,
    ///         .s8, .s16, .s32, .s64, .f32, .f64, .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-ld).
    Ld;
    required_modifiers {
        /// The word in the `.type` slot.
        12 ty: modifier::Type,
    }
    optional_modifiers {
        /// The access goes to a device register: it is never merged, repeated or left out.
        0 mmio: bool,
        /// The word in the `.sem` slot.
        1 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        2 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        3 space: Option<modifier::Space>,
        /// The word in the `.cache_op` slot.
        4 cache_op: Option<modifier::CacheOp>,
        /// Reads through the non-coherent cache.
        5 nc: bool,
        /// Reads through the proxy for read-only data.
        6 readonly: bool,
        /// The word in the `.l1_eviction` slot.
        7 l1_eviction: Option<modifier::L1Eviction>,
        /// The word in the `.l2_eviction` slot.
        8 l2_eviction: Option<modifier::L2Eviction>,
        /// Whether `.L2::cache_hint` is written.
        9 cache_hint: bool,
        /// The word in the `.prefetch_size` slot.
        10 prefetch_size: Option<modifier::PrefetchSize>,
        /// The word in the `.vec` slot.
        11 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Written: `.type+[.vec]`.
        0 d,
        /// Memory that is read: `addr(.space)`.
        1 a,
    }
    optional_operands {
        /// A value from `createpolicy`.
        /// Read: `u64`.
        2 cache_policy,
    }
    defaults {
        /// `sem`, or `.weak` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Weak),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
        /// `cache_op`, or the default that the other modifiers give it, if they give one.
        cache_op_or_default(it) -> Option<modifier::CacheOp> = it.cache_op.or_else(|| it.fields().default(4)),
        /// `l1_eviction`, or the default that the other modifiers give it, if they give one.
        l1_eviction_or_default(it) -> Option<modifier::L1Eviction> = it.l1_eviction.or_else(|| it.fields().default(7)),
        /// `l2_eviction`, or the default that the other modifiers give it, if they give one.
        l2_eviction_or_default(it) -> Option<modifier::L2Eviction> = it.l2_eviction.or_else(|| it.fields().default(8)),
    }
}

family! {
    /// Loads read-only global data from an address that is the same in every thread of the warp.
    ///
    /// ```text
    /// ldu{.space}{.vec}.type d, [a]{.unified};
    ///     .space = { .global }
    ///     .vec = { .v2, .v4 }
    ///     .type = { .b8, .b16, .b32, .b64, .u8, .u16, .u32, .u64,
    ///         .s8, .s16, .s32, .s64, .f32, .f64, .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-ldu).
    Ldu;
    required_modifiers {
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
        /// The word in the `.vec` slot.
        1 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Written: `.type+[.vec]`.
        0 d,
        /// Memory that is read: `addr(.space)`.
        1 a,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Stores a value or a vector to memory. In a 256-bit store, `_` leaves an element as it was.
    ///
    /// ```text
    /// st{.mmio}{.sem}{.scope}{.space}{.cache_op}{.l1_eviction}{.l2_eviction}{.cache_hint}{.vec}.type [a], b{, cache_policy};
    ///     .sem = { .weak, .volatile, .relaxed, .release }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global, .local, .param, .param::func, .shared, .shared::cta, .shared::cluster }
    ///     .cache_op = { .wb, .cg, .cs, .wt }
    ///     .l1_eviction = { .L1::evict_normal, .L1::evict_unchanged, .L1::evict_first, .L1::evict_last, .L1::no_allocate }
    ///     .l2_eviction = { .L2::evict_normal, .L2::evict_first, .L2::evict_last }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .vec = { .v2, .v4, .v8 }
    ///     .type = { .b8, .b16, .b32, .b64, .u8, .u16, .u32, .u64,
    ///         .s8, .s16, .s32, .s64, .f32, .f64, .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-st).
    St;
    required_modifiers {
        /// The word in the `.type` slot.
        9 ty: modifier::Type,
    }
    optional_modifiers {
        /// The access goes to a device register: it is never merged, repeated or left out.
        0 mmio: bool,
        /// The word in the `.sem` slot.
        1 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        2 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        3 space: Option<modifier::Space>,
        /// The word in the `.cache_op` slot.
        4 cache_op: Option<modifier::CacheOp>,
        /// The word in the `.l1_eviction` slot.
        5 l1_eviction: Option<modifier::L1Eviction>,
        /// The word in the `.l2_eviction` slot.
        6 l2_eviction: Option<modifier::L2Eviction>,
        /// Whether `.L2::cache_hint` is written.
        7 cache_hint: bool,
        /// The word in the `.vec` slot.
        8 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Memory that is written: `addr(.space)`.
        0 a,
        /// Read: `.type+[4] or { .type or _, .type or _, .type or _, .type or _ } if .v4 and width == 256`.
        /// Read: `.type+[8] or { .type or _, .type or _, .type or _, .type or _, .type or _, .type or _, .type or _, .type or _ } if width == 256`.
        /// Read: `.type+[.vec]`.
        1 b,
    }
    optional_operands {
        /// A value from `createpolicy`.
        /// Read: `u64`.
        2 cache_policy,
    }
    defaults {
        /// `sem`, or `.weak` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Weak),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
        /// `cache_op`, or the default that the other modifiers give it, if they give one.
        cache_op_or_default(it) -> Option<modifier::CacheOp> = it.cache_op.or_else(|| it.fields().default(4)),
        /// `l1_eviction`, or the default that the other modifiers give it, if they give one.
        l1_eviction_or_default(it) -> Option<modifier::L1Eviction> = it.l1_eviction.or_else(|| it.fields().default(5)),
        /// `l2_eviction`, or the default that the other modifiers give it, if they give one.
        l2_eviction_or_default(it) -> Option<modifier::L2Eviction> = it.l2_eviction.or_else(|| it.fields().default(6)),
    }
}

family! {
    /// Starts a store and goes on without waiting for it. A store to the shared memory of another CTA in the cluster reports to an mbarrier there; a store to global memory is a release.
    ///
    /// ```text
    /// st.async{.sem}{.scope}{.space}{.completion}{.vec}.type [a], b, [mbar];
    ///     .sem = { .weak }
    ///     .scope = { .cluster }
    ///     .space = { .shared::cluster, .shared, .shared::cta }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .vec = { .v2, .v4 }
    ///     .type = { .b32, .u32, .s32, .f32, .b64, .u64, .s64, .f64,
    ///         .b128 }
    ///
    /// st.async{.mmio}{.sem}{.scope}{.space}{.completion}.type [a], b;
    ///     .sem = { .release, .weak }
    ///     .scope = { .gpu, .sys, .cluster }
    ///     .space = { .global, .shared, .shared::cta, .shared::cluster }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .type = { .b8, .b16, .b32, .b64, .u8, .u16, .u32, .u64,
    ///         .s8, .s16, .s32, .s64, .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-st-async).
    StAsync;
    required_modifiers {
        /// The word in the `.type` slot.
        5 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// The word in the `.completion` slot.
        3 completion: Option<modifier::Completion>,
        /// The word in the `.vec` slot.
        4 vec: Option<modifier::Lanes>,
        /// Whether `.mmio` is written.
        6 mmio: bool,
    }
    required_operands {
        /// Memory that is written: `addr32(.space)`.
        0 a,
        /// Read: `.type[.vec] or .type if .vec`.
        /// Read: `.type if .b128`.
        /// Read: `.type or .type[1] if .b32 or .b64`.
        /// Read: `.type or .type[1] or .type[2] or .type[4]`.
        /// Read: `.type`.
        1 b,
    }
    optional_operands {
        /// Memory that is read and written: `addr(.space) if .space`.
        /// Memory that is read and written: `addr32(generic)`.
        2 mbar,
    }
    defaults {
        /// `sem`, or the default that the other modifiers give it, if they give one.
        sem_or_default(it) -> Option<modifier::Sem> = it.sem.or_else(|| it.fields().default(0)),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Fills a range of shared memory with zeros.
    ///
    /// ```text
    /// st.bulk{.sem}{.space} [a], size, value;
    ///     .sem = { .weak }
    ///     .space = { .shared::cta }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-st-bulk).
    StBulk;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.space` slot.
        1 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is written: `reg addr32(.space) if .space`.
        /// Memory that is written: `addr32(generic)`.
        0 a,
        /// Read: `reg u64 or imm 0..16777216 step 8 or reg u32 @ 9.0`.
        1 size,
        /// Read: `imm { 0 }`.
        2 value,
    }
    optional_operands {}
    defaults {
        /// `sem`, or `.weak` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Weak),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}
