// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Reads a value from memory, combines it with `b` and stores the result, as one indivisible step; `d` gets the old value. `.cas` stores `c` if the old value equals `b`.
    ///
    /// ```text
    /// atom{.sem}{.scope}{.space}.op{.noftz}{.cache_hint}.type d, [a]{.unified}, b{, c}{, cache_policy};
    ///     .sem = { .relaxed, .acquire, .release, .acq_rel }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global, .shared, .shared::cta, .shared::cluster }
    ///     .op = { .and, .or, .xor, .exch, .cas, .inc, .dec, .add,
    ///         .min, .max }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .type = { .b32, .b64, .b128, .b16, .u32, .s32, .u64, .s64,
    ///         .f32, .f64, .f16, .f16x2, .bf16, .bf16x2 }
    ///
    /// atom{.sem}{.scope}{.space}.op{.noftz}{.cache_hint}.vec.type d, [a]{.unified}, b{, cache_policy};
    ///     .sem = { .relaxed, .acquire, .release, .acq_rel }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global }
    ///     .op = { .add, .min, .max }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .vec = { .v2, .v4, .v8 }
    ///     .type = { .f32, .f16, .bf16, .f16x2, .bf16x2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-atom).
    Atom;
    required_modifiers {
        /// The word in the `.op` slot.
        3 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        6 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// Whether `.noftz` is written.
        4 noftz: bool,
        /// Whether `.L2::cache_hint` is written.
        5 cache_hint: bool,
        /// The word in the `.vec` slot.
        7 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Written: `.type[.vec] or _`.
        0 d,
        /// Memory that is read and written: `addr(.space)`.
        1 a,
        /// Read: `.type`.
        /// Read: `.type[.vec]`.
        2 b,
    }
    optional_operands {
        /// What `.cas` stores.
        /// Read: `.type`.
        3 c,
        /// A value from `createpolicy`.
        /// Read: `u64`.
        4 cache_policy,
    }
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.gpu` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Gpu),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Combines a value in memory with `b`, as one indivisible step. Unlike `atom`, it gives nothing back.
    ///
    /// ```text
    /// red{.sem}{.scope}{.space}.op{.noftz}{.cache_hint}.type [a], b{, cache_policy};
    ///     .sem = { .relaxed, .release }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global, .shared, .shared::cta, .shared::cluster }
    ///     .op = { .and, .or, .xor, .inc, .dec, .add, .min, .max }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .type = { .b32, .b64, .u32, .s32, .u64, .s64, .f32, .f64,
    ///         .f16, .f16x2, .bf16, .bf16x2 }
    ///
    /// red{.sem}{.scope}{.space}.op{.noftz}{.cache_hint}.vec.type [a], b{, cache_policy};
    ///     .sem = { .relaxed, .release }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global }
    ///     .op = { .add, .min, .max }
    ///     .cache_hint = { .L2::cache_hint }
    ///     .vec = { .v2, .v4, .v8 }
    ///     .type = { .f32, .f16, .bf16, .f16x2, .bf16x2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-red).
    Red;
    required_modifiers {
        /// The word in the `.op` slot.
        3 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        6 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// Whether `.noftz` is written.
        4 noftz: bool,
        /// Whether `.L2::cache_hint` is written.
        5 cache_hint: bool,
        /// The word in the `.vec` slot.
        7 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Memory that is read and written: `addr(.space)`.
        0 a,
        /// Read: `.type`.
        /// Read: `.type[.vec]`.
        1 b,
    }
    optional_operands {
        /// A value from `createpolicy`.
        /// Read: `u64`.
        2 cache_policy,
    }
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.gpu` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Gpu),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Starts a reduction and goes on without waiting for it. One in the shared memory of another CTA in the cluster reports to an mbarrier there; one in global memory is a release.
    ///
    /// ```text
    /// red.async.sem.scope{.space}.completion.op.type [a], b, [mbar];
    ///     .sem = { .relaxed }
    ///     .scope = { .cluster }
    ///     .space = { .shared::cluster }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .op = { .and, .or, .xor, .inc, .dec, .min, .max, .add }
    ///     .type = { .b32, .u32, .s32, .u64, .s64 }
    ///
    /// red.async{.mmio}.sem.scope{.space}{.completion}.op.type [a], b;
    ///     .sem = { .release, .relaxed }
    ///     .scope = { .gpu, .sys, .cluster }
    ///     .space = { .global, .shared::cluster }
    ///     .completion = { .mbarrier::complete_tx::bytes }
    ///     .op = { .and, .or, .xor, .inc, .dec, .min, .max, .add }
    ///     .type = { .b32, .u32, .s32, .u64, .s64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-red-async).
    RedAsync;
    required_modifiers {
        /// The word in the `.sem` slot.
        0 sem: modifier::Sem,
        /// The word in the `.scope` slot.
        1 scope: modifier::Scope,
        /// The word in the `.op` slot.
        4 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        5 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// The word in the `.completion` slot.
        3 completion: Option<modifier::Completion>,
        /// Whether `.mmio` is written.
        6 mmio: bool,
    }
    required_operands {
        /// Memory that is read and written: `addr32(.space)`.
        0 a,
        /// Read: `.type`.
        /// Read: `u32 if .b32 and .release`.
        1 b,
    }
    optional_operands {
        /// Memory that is read and written: `addr(.space) if .space`.
        /// Memory that is read and written: `addr32(generic)`.
        2 mbar,
    }
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}
