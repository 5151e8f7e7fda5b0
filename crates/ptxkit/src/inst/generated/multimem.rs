// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Loads from every location behind a multimem address and combines the values into one.
    ///
    /// ```text
    /// multimem.ld_reduce{.sem}{.scope}{.space}.op.type d, [a];
    ///     .sem = { .weak, .relaxed, .acquire }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global }
    ///     .op = { .and, .or, .xor, .min, .max, .add }
    ///     .type = { .b32, .b64, .u32, .s32, .u64, .s64 }
    ///
    /// multimem.ld_reduce{.sem}{.scope}{.space}.op{.acc}{.vec}.type d, [a];
    ///     .sem = { .weak, .relaxed, .acquire }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global }
    ///     .op = { .add, .min, .max }
    ///     .acc = { .acc::f32, .acc::f16 }
    ///     .vec = { .v2, .v4, .v8 }
    ///     .type = { .f64, .f32, .f16x2, .bf16x2, .f16, .bf16, .e4m3x4, .e5m2x4,
    ///         .e4m3x2, .e5m2x2, .e4m3, .e5m2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-multimem).
    MultimemLdReduce;
    required_modifiers {
        /// The word in the `.op` slot.
        3 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// The word in the `.acc` slot.
        5 acc: Option<modifier::Accumulation>,
        /// The word in the `.vec` slot.
        6 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Written: `.type`.
        /// Written: `b32 or b32[1] if (.e4m3x4 or .e5m2x4) and not .vec`.
        /// Written: `braced b32[.vec] if .e4m3x4 or .e5m2x4`.
        /// Written: `braced b16[.vec] if .e4m3x2 or .e5m2x2`.
        /// Written: `.type or .type[1] if not .vec`.
        /// Written: `braced .type[.vec]`.
        0 d,
        /// Memory that is read: `addr(.space)`.
        1 a,
    }
    optional_operands {}
    defaults {
        /// `sem`, or `.weak` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Weak),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Stores a value to every location behind a multimem address.
    ///
    /// ```text
    /// multimem.st{.sem}{.scope}{.space}.type [a], b;
    ///     .sem = { .weak, .relaxed, .release }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global }
    ///     .type = { .b32, .b64, .u32, .u64, .s32, .s64 }
    ///
    /// multimem.st{.sem}{.scope}{.space}{.vec}.type [a], b;
    ///     .sem = { .weak, .relaxed, .release }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global }
    ///     .vec = { .v2, .v4, .v8 }
    ///     .type = { .f64, .f32, .f16x2, .bf16x2, .f16, .bf16, .e4m3x4, .e5m2x4,
    ///         .e4m3x2, .e5m2x2, .e4m3, .e5m2 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-multimem).
    MultimemSt;
    required_modifiers {
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// The word in the `.vec` slot.
        4 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Memory that is written: `addr(.space)`.
        0 a,
        /// Read: `.type`.
        /// Read: `b32 or b32[1] if (.e4m3x4 or .e5m2x4) and not .vec`.
        /// Read: `braced b32[.vec] if .e4m3x4 or .e5m2x4`.
        /// Read: `braced b16[.vec] if .e4m3x2 or .e5m2x2`.
        /// Read: `.type or .type[1] if not .vec`.
        /// Read: `braced .type[.vec]`.
        1 b,
    }
    optional_operands {}
    defaults {
        /// `sem`, or `.weak` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Weak),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Combines `b` into every location behind a multimem address.
    ///
    /// ```text
    /// multimem.red{.sem.scope}{.space}.op.type [a], b;
    ///     .sem = { .relaxed, .release }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global }
    ///     .op = { .and, .or, .xor, .min, .max, .add }
    ///     .type = { .b32, .b64, .u32, .s32, .u64, .s64 }
    ///
    /// multimem.red{.sem.scope}{.space}.op{.vec}.type [a], b;
    ///     .sem = { .relaxed, .release }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .space = { .global }
    ///     .op = { .add, .min, .max }
    ///     .vec = { .v2, .v4, .v8 }
    ///     .type = { .f64, .f32, .f16x2, .bf16x2, .f16, .bf16 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-multimem).
    MultimemRed;
    required_modifiers {
        /// The word in the `.op` slot.
        3 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// The word in the `.vec` slot.
        5 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Memory that is read and written: `addr64(.space)`.
        0 a,
        /// Read: `.type`.
        /// Read: `braced .type[.vec]`.
        1 b,
    }
    optional_operands {}
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Starts a releasing store to every location behind a multimem address, and goes on without waiting for it.
    ///
    /// ```text
    /// multimem.st.async.sem.scope{.space}.type [a], b;
    ///     .sem = { .release }
    ///     .scope = { .gpu, .sys }
    ///     .space = { .global }
    ///     .type = { .b8, .b16, .b32, .b64, .u8, .u16, .u32, .u64,
    ///         .s8, .s16, .s32, .s64, .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-multimem-st-async).
    MultimemStAsync;
    required_modifiers {
        /// The word in the `.sem` slot.
        0 sem: modifier::Sem,
        /// The word in the `.scope` slot.
        1 scope: modifier::Scope,
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is written: `addr32(.space)`.
        0 a,
        /// Read: `.type or reg u16 or reg u32 or reg u64 if bits(.type) == 8`.
        /// Read: `.type or reg u32 or reg u64 if bits(.type) == 16`.
        /// Read: `.type or reg u64 if .type in { .b32, .u32, .s32 }`.
        /// Read: `exact .type`.
        1 b,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Starts a releasing addition to every location behind a multimem address, and goes on without waiting for it.
    ///
    /// ```text
    /// multimem.red.async.sem.scope{.space}.op.type [a], b;
    ///     .sem = { .release }
    ///     .scope = { .gpu, .sys }
    ///     .space = { .global }
    ///     .op = { .add }
    ///     .type = { .u32, .s32, .u64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-multimem-red-async).
    MultimemRedAsync;
    required_modifiers {
        /// The word in the `.sem` slot.
        0 sem: modifier::Sem,
        /// The word in the `.scope` slot.
        1 scope: modifier::Scope,
        /// The word in the `.op` slot.
        3 op: modifier::AtomOp,
        /// The word in the `.type` slot.
        4 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is read and written: `addr32(.space)`.
        0 a,
        /// Read: `.type`.
        1 b,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Starts a copy of `size` bytes from shared memory to every range behind a multimem address.
    ///
    /// ```text
    /// multimem.cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.cp_mask}{.type} [dst], [src], size{, byte_mask};
    ///     .sem = { .weak, .relaxed }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dst_space = { .global }
    ///     .src_space = { .shared::cta }
    ///     .completion = { .bulk_group }
    ///     .type = { .b128 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-multimem-cp-async-bulk).
    MultimemCpAsyncBulk;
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
        /// Whether `.cp_mask` is written.
        5 cp_mask: bool,
        /// The word in the `.type` slot.
        6 ty: Option<modifier::Type>,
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
        /// Which bytes of every 16 are written.
        /// Read: `u16`.
        3 byte_mask,
    }
    defaults {
        /// `sem`, or `.weak` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Weak),
    }
}

family! {
    /// Starts combining each element of an array in shared memory into every array behind a multimem address.
    ///
    /// ```text
    /// multimem.cp.reduce.async.bulk{.sem.scope}.dst_space.src_space.completion.op{.noftz}.type [dst], [src], size;
    ///     .sem = { .relaxed }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///     .dst_space = { .global }
    ///     .src_space = { .shared::cta }
    ///     .completion = { .bulk_group }
    ///     .op = { .and, .or, .xor, .inc, .dec, .min, .max, .add }
    ///     .type = { .b32, .b64, .u32, .s32, .u64, .s64, .f16, .bf16,
    ///         .f32, .f64 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#data-movement-and-conversion-instructions-multimem-cp-reduce-async-bulk).
    MultimemCpReduceAsyncBulk;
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
        7 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// Whether `.noftz` is written.
        6 noftz: bool,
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
    optional_operands {}
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.sys` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Sys),
    }
}
