// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Waits at barrier `a` until `b` threads, or else the whole CTA, have arrived. All the threads of the CTA that take part must execute the same instruction.
    ///
    /// ```text
    /// bar{.cta}.sync a{, b};
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-bar).
    BarSync;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.cta` is written.
        0 cta: bool,
    }
    required_operands {
        /// Read: `reg u32 or imm 0..15 wrapping`.
        0 a,
    }
    optional_operands {
        /// Read: `reg u32 or imm 0..4294967264 step 32 wrapping`.
        1 b,
    }
    defaults {}
}

family! {
    /// Counts this warp as arrived at barrier `a`, which expects `b` threads, and goes on without waiting.
    ///
    /// ```text
    /// bar{.cta}.arrive a, b;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-bar).
    BarArrive;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.cta` is written.
        0 cta: bool,
    }
    required_operands {
        /// Read: `reg u32 or imm 0..15 wrapping`.
        0 a,
        /// Read: `reg u32 or imm 32..4294967264 step 32 wrapping`.
        1 b,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Waits at barrier `a` like `bar.sync`, then gives every thread the count, the AND or the OR of all their predicates `c`.
    ///
    /// ```text
    /// bar{.cta}.red.op.type d, a{, b}, {!}c;
    ///     .op = { .popc, .and, .or }
    ///     .type = { .u32, .pred }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-bar).
    BarRed;
    required_modifiers {
        /// The word in the `.op` slot.
        1 op: modifier::BitOp,
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.cta` is written.
        0 cta: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `reg u32 or imm 0..15 wrapping`.
        1 a,
        /// Read: `pred`.
        3 c,
    }
    optional_operands {
        /// Read: `reg u32 or imm 0..4294967264 step 32 wrapping`.
        2 b,
    }
    defaults {}
}

family! {
    /// Waits at barrier `a` until `b` threads, or else the whole CTA, have arrived. Without `.aligned`, the threads of a warp may arrive from different instructions.
    ///
    /// ```text
    /// barrier{.cta}.sync{.aligned} a{, b};
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-bar).
    BarrierSync;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.cta` is written.
        0 cta: bool,
        /// Whether `.aligned` is written.
        1 aligned: bool,
    }
    required_operands {
        /// Read: `reg u32 or imm 0..15 wrapping`.
        0 a,
    }
    optional_operands {
        /// Read: `reg u32 or imm 0..4294967264 step 32 wrapping`.
        1 b,
    }
    defaults {}
}

family! {
    /// Counts this thread as arrived at barrier `a`, which expects `b` threads, and goes on without waiting for other warps.
    ///
    /// ```text
    /// barrier{.cta}.arrive{.aligned} a, b;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-bar).
    BarrierArrive;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.cta` is written.
        0 cta: bool,
        /// Whether `.aligned` is written.
        1 aligned: bool,
    }
    required_operands {
        /// Read: `reg u32 or imm 0..15 wrapping`.
        0 a,
        /// Read: `reg u32 or imm 32..4294967264 step 32 wrapping`.
        1 b,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Waits at barrier `a` like `barrier.sync`, then gives every thread the count, the AND or the OR of all their predicates `c`.
    ///
    /// ```text
    /// barrier{.cta}.red.op{.aligned}.type d, a{, b}, {!}c;
    ///     .op = { .popc, .and, .or }
    ///     .type = { .u32, .pred }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-bar).
    BarrierRed;
    required_modifiers {
        /// The word in the `.op` slot.
        1 op: modifier::BitOp,
        /// The word in the `.type` slot.
        3 ty: modifier::Type,
    }
    optional_modifiers {
        /// Whether `.cta` is written.
        0 cta: bool,
        /// Whether `.aligned` is written.
        2 aligned: bool,
    }
    required_operands {
        /// Written: `.type`.
        0 d,
        /// Read: `reg u32 or imm 0..15 wrapping`.
        1 a,
        /// Read: `pred`.
        3 c,
    }
    optional_operands {
        /// Read: `reg u32 or imm 0..4294967264 step 32 wrapping`.
        2 b,
    }
    defaults {}
}

family! {
    /// Waits for the lanes in `membermask`, and orders memory accesses among them.
    ///
    /// ```text
    /// bar.warp.sync membermask;
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-bar-warp-sync).
    BarWarpSync;
    required_modifiers {}
    optional_modifiers {}
    required_operands {
        /// Read: `u32`.
        0 membermask,
    }
    optional_operands {}
    defaults {}
}

family! {
    /// Counts this thread as arrived at the cluster's barrier, and goes on without waiting.
    ///
    /// ```text
    /// barrier.cluster.arrive{.sem}{.aligned};
    ///     .sem = { .release, .relaxed }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-barrier-cluster).
    BarrierClusterArrive;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// Whether `.aligned` is written.
        1 aligned: bool,
    }
    required_operands {}
    optional_operands {}
    defaults {
        /// `sem`, or `.release` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Release),
    }
}

family! {
    /// Waits until every running thread of the cluster has executed `barrier.cluster.arrive`.
    ///
    /// ```text
    /// barrier.cluster.wait{.sem}{.aligned};
    ///     .sem = { .acquire }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-barrier-cluster).
    BarrierClusterWait;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// Whether `.aligned` is written.
        1 aligned: bool,
    }
    required_operands {}
    optional_operands {}
    defaults {
        /// `sem`, or `.acquire` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Acquire),
    }
}

family! {
    /// Lets the grids that depend on this one start, or waits for the grids that this one depends on.
    ///
    /// ```text
    /// griddepcontrol.action;
    ///     .action = { .launch_dependents, .wait }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-griddepcontrol).
    Griddepcontrol;
    required_modifiers {
        /// The word in the `.action` slot.
        0 action: modifier::GridAction,
    }
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// Asks to cancel a cluster that has not started, so as to take over its work. The answer is written to `response` later, and `mbar` is signalled.
    ///
    /// ```text
    /// clusterlaunchcontrol.try_cancel.async{.space}.mbarrier::complete_tx::bytes{.multicast}.b128 [response], [mbar];
    ///     .space = { .shared::cta }
    ///     .multicast = { .multicast::cluster::all }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-clusterlaunchcontrol-try-cancel).
    ClusterlaunchcontrolTryCancel;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
        /// Whether `.multicast::cluster::all` is written.
        1 multicast: bool,
    }
    required_operands {
        /// Memory that is written: `addr(.space)`.
        0 response,
        /// Memory that is read and written: `addr(.space)`.
        1 mbar,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Reads the answer of `clusterlaunchcontrol.try_cancel`: whether a cluster was cancelled, or the index of its first CTA.
    ///
    /// ```text
    /// clusterlaunchcontrol.query_cancel.query{.vec}.type.b128 d, response;
    ///     .query = { .is_canceled, .get_first_ctaid, .get_first_ctaid::x, .get_first_ctaid::y, .get_first_ctaid::z }
    ///     .vec = { .v4 }
    ///     .type = { .pred, .b32 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-clusterlaunchcontrol-query-cancel).
    ClusterlaunchcontrolQueryCancel;
    required_modifiers {
        /// The word in the `.query` slot.
        0 query: modifier::CancelQuery,
        /// The word in the `.type` slot.
        2 ty: modifier::Type,
    }
    optional_modifiers {
        /// The word in the `.vec` slot.
        1 vec: Option<modifier::Lanes>,
    }
    required_operands {
        /// Written: `.type[.vec]`.
        0 d,
        /// Read: `b128`.
        1 response,
    }
    optional_operands {}
    defaults {}
}
