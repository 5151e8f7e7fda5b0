// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Sets up an mbarrier that expects `count` arrivals in each phase.
    ///
    /// ```text
    /// mbarrier.init{.layout}{.space}.b64 [mbar], count;
    ///     .layout = { .layout::v0, .layout::v1 }
    ///     .space = { .shared, .shared::cta }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-init).
    MbarrierInit;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.layout` slot.
        0 layout: Option<modifier::MbarrierLayout>,
        /// The word in the `.space` slot.
        1 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is written: `addr(.space else shared)`.
        0 mbar,
        /// Read: `reg u32 or imm 1..1048575`.
        1 count,
    }
    optional_operands {}
    defaults {
        /// `layout`, or `.layout::v0` if none is written.
        layout_or_default(it) -> modifier::MbarrierLayout = it.layout.unwrap_or(modifier::MbarrierLayout::V0),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Ends the life of an mbarrier, so that its memory can be used for something else.
    ///
    /// ```text
    /// mbarrier.inval{.space}.b64 [mbar];
    ///     .space = { .shared, .shared::cta }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-inval).
    MbarrierInval;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.space` slot.
        0 space: Option<modifier::Space>,
    }
    required_operands {
        /// Memory that is written: `addr(.space else shared)`.
        0 mbar,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Makes the current phase of an mbarrier wait for `tx_count` more units of asynchronous work.
    ///
    /// ```text
    /// mbarrier.expect_tx{.sem.scope}{.space}{.multicast}.b64 [mbar], tx_count{, cta_mask};
    ///     .sem = { .relaxed }
    ///     .scope = { .cta, .cluster }
    ///     .space = { .shared, .shared::cta, .shared::cluster }
    ///     .multicast = { .multicast::cluster::32b }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-expect-tx).
    MbarrierExpectTx;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// The word in the `.multicast` slot.
        3 multicast: Option<modifier::Multicast>,
    }
    required_operands {
        /// Memory that is read and written: `addr(.space else shared)`.
        0 mbar,
        /// Read: `u32`.
        1 tx_count,
    }
    optional_operands {
        /// Read: `reg u32 or imm 0..4294967295`.
        2 cta_mask,
    }
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.cta` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Cta),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Tells an mbarrier that `tx_count` units of the asynchronous work it waits for are done.
    ///
    /// ```text
    /// mbarrier.complete_tx{.sem.scope}{.space}{.multicast}.b64 [mbar], tx_count{, cta_mask};
    ///     .sem = { .relaxed }
    ///     .scope = { .cta, .cluster }
    ///     .space = { .shared, .shared::cta, .shared::cluster }
    ///     .multicast = { .multicast::cluster::32b }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-complete-tx).
    MbarrierCompleteTx;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.sem` slot.
        0 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        1 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        2 space: Option<modifier::Space>,
        /// The word in the `.multicast` slot.
        3 multicast: Option<modifier::Multicast>,
    }
    required_operands {
        /// Memory that is read and written: `addr(.space else shared)`.
        0 mbar,
        /// Read: `u32`.
        1 tx_count,
    }
    optional_operands {
        /// Read: `reg u32 or imm 0..4294967295`.
        2 cta_mask,
    }
    defaults {
        /// `sem`, or `.relaxed` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Relaxed),
        /// `scope`, or `.cta` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Cta),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Arrives at an mbarrier, once or `count` times, without waiting. `state` names the phase for a later `mbarrier.test_wait` or `mbarrier.try_wait`.
    ///
    /// ```text
    /// mbarrier.arrive{.expect_tx}{.no_complete}{.sem.scope}{.space}{.multicast}.b64 state, [mbar]{, count}{, tx_count}{, cta_mask};
    ///     .no_complete = { .noComplete }
    ///     .sem = { .release, .relaxed }
    ///     .scope = { .cta, .cluster }
    ///     .space = { .shared, .shared::cta, .shared::cluster }
    ///     .multicast = { .multicast::cluster::32b }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-arrive).
    MbarrierArrive;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.expect_tx` is written.
        0 expect_tx: bool,
        /// Whether `.noComplete` is written.
        1 no_complete: bool,
        /// The word in the `.sem` slot.
        2 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        3 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        4 space: Option<modifier::Space>,
        /// The word in the `.multicast` slot.
        5 multicast: Option<modifier::Multicast>,
    }
    required_operands {
        /// Written: `_ if .shared::cluster`.
        /// Written: `u64 or _ @ 7.1`.
        0 state,
        /// Memory that is read and written: `addr(.space else shared)`.
        1 mbar,
    }
    optional_operands {
        /// Read: `reg u32 or imm 1..4294967295 or u32[1] if .no_complete`.
        /// Read: `reg u32 @ 7.8 sm_90 or imm 1..4294967295 @ 7.8 sm_90 or u32[1] @ 7.8 sm_90`.
        2 count,
        /// Read: `u32`.
        3 tx_count,
        /// Read: `reg u32 or imm 0..4294967295`.
        4 cta_mask,
    }
    defaults {
        /// `sem`, or `.release` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Release),
        /// `scope`, or `.cta` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Cta),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Arrives at an mbarrier like `mbarrier.arrive`, and lowers the number of arrivals that all later phases expect.
    ///
    /// ```text
    /// mbarrier.arrive_drop{.expect_tx}{.no_complete}{.sem.scope}{.space}{.multicast}.b64 state, [mbar]{, count}{, tx_count}{, cta_mask};
    ///     .no_complete = { .noComplete }
    ///     .sem = { .release, .relaxed }
    ///     .scope = { .cta, .cluster }
    ///     .space = { .shared, .shared::cta, .shared::cluster }
    ///     .multicast = { .multicast::cluster::32b }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-arrive-drop).
    MbarrierArriveDrop;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.expect_tx` is written.
        0 expect_tx: bool,
        /// Whether `.noComplete` is written.
        1 no_complete: bool,
        /// The word in the `.sem` slot.
        2 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        3 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        4 space: Option<modifier::Space>,
        /// The word in the `.multicast` slot.
        5 multicast: Option<modifier::Multicast>,
    }
    required_operands {
        /// Written: `_ if .shared::cluster`.
        /// Written: `u64 or _`.
        0 state,
        /// Memory that is read and written: `addr(.space else shared)`.
        1 mbar,
    }
    optional_operands {
        /// Read: `reg u32 or imm 1..4294967295 or u32[1] if .no_complete`.
        /// Read: `reg u32 @ 7.8 sm_90 or imm 1..4294967295 @ 7.8 sm_90 or u32[1] @ 7.8 sm_90`.
        2 count,
        /// Read: `u32`.
        3 tx_count,
        /// Read: `reg u32 or imm 0..4294967295`.
        4 cta_mask,
    }
    defaults {
        /// `sem`, or `.release` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Release),
        /// `scope`, or `.cta` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Cta),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Tells, without waiting, whether the phase of an mbarrier that `state` or `phase_parity` names is complete.
    ///
    /// ```text
    /// mbarrier.test_wait{.parity}{.phase_type}{.sem.scope}{.space}.b64 wait_complete{|report_predicate}{, report_value}, [mbar]{, state}{, phase_parity};
    ///     .phase_type = { .phase_type::primary, .phase_type::conditional }
    ///     .sem = { .acquire, .relaxed }
    ///     .scope = { .cta, .cluster }
    ///     .space = { .shared, .shared::cta }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-test-wait-try-wait).
    MbarrierTestWait;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.parity` is written.
        0 parity: bool,
        /// The word in the `.phase_type` slot.
        1 phase_type: Option<modifier::PhaseType>,
        /// The word in the `.sem` slot.
        2 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        3 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        4 space: Option<modifier::Space>,
    }
    required_operands {
        /// Written: `pred`.
        0 wait_complete,
        /// Memory that is read: `addr(.space else shared)`.
        3 mbar,
    }
    optional_operands {
        /// Written: `pred or _`.
        1 report_predicate,
        /// Written: `b8`.
        2 report_value,
        /// Read: `u64`.
        4 state,
        /// Read: `reg u32 or imm 0..1`.
        5 phase_parity,
    }
    defaults {
        /// `phase_type`, or `.phase_type::primary` if none is written.
        phase_type_or_default(it) -> modifier::PhaseType = it.phase_type.unwrap_or(modifier::PhaseType::Primary),
        /// `sem`, or `.acquire` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Acquire),
        /// `scope`, or `.cta` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Cta),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Waits a limited time for the phase of an mbarrier that `state` or `phase_parity` names, and tells whether it is complete.
    ///
    /// ```text
    /// mbarrier.try_wait{.parity}{.phase_type}{.sem.scope}{.space}.b64 wait_complete{|report_predicate}{, report_value}, [mbar]{, state}{, phase_parity}{, suspend_time_hint};
    ///     .phase_type = { .phase_type::primary, .phase_type::conditional }
    ///     .sem = { .acquire, .relaxed }
    ///     .scope = { .cta, .cluster }
    ///     .space = { .shared, .shared::cta }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-test-wait-try-wait).
    MbarrierTryWait;
    required_modifiers {}
    optional_modifiers {
        /// Whether `.parity` is written.
        0 parity: bool,
        /// The word in the `.phase_type` slot.
        1 phase_type: Option<modifier::PhaseType>,
        /// The word in the `.sem` slot.
        2 sem: Option<modifier::Sem>,
        /// The word in the `.scope` slot.
        3 scope: Option<modifier::Scope>,
        /// The word in the `.space` slot.
        4 space: Option<modifier::Space>,
    }
    required_operands {
        /// Written: `pred`.
        0 wait_complete,
        /// Memory that is read: `addr(.space else shared)`.
        3 mbar,
    }
    optional_operands {
        /// Written: `pred or _`.
        1 report_predicate,
        /// Written: `b8`.
        2 report_value,
        /// Read: `u64`.
        4 state,
        /// Read: `reg u32 or imm 0..1`.
        5 phase_parity,
        /// Read: `u32`.
        6 suspend_time_hint,
    }
    defaults {
        /// `phase_type`, or `.phase_type::primary` if none is written.
        phase_type_or_default(it) -> modifier::PhaseType = it.phase_type.unwrap_or(modifier::PhaseType::Primary),
        /// `sem`, or `.acquire` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::Acquire),
        /// `scope`, or `.cta` if none is written.
        scope_or_default(it) -> modifier::Scope = it.scope.unwrap_or(modifier::Scope::Cta),
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}

family! {
    /// Reads how many arrivals were outstanding from the `state` that an arrival with `.noComplete` returned.
    ///
    /// ```text
    /// mbarrier.pending_count{.layout}.b64 count, state;
    ///     .layout = { .layout::v0 }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-pending-count).
    MbarrierPendingCount;
    required_modifiers {}
    optional_modifiers {
        /// The word in the `.layout` slot.
        0 layout: Option<modifier::MbarrierLayout>,
    }
    required_operands {
        /// Written: `u32`.
        0 count,
        /// Read: `u64`.
        1 state,
    }
    optional_operands {}
    defaults {
        /// `layout`, or `.layout::v0` if none is written.
        layout_or_default(it) -> modifier::MbarrierLayout = it.layout.unwrap_or(modifier::MbarrierLayout::V0),
    }
}

family! {
    /// Tells whether an mbarrier was set up with the given layout.
    ///
    /// ```text
    /// mbarrier.check_layout.layout{.space}.b64 p, [mbar];
    ///     .layout = { .layout::v0, .layout::v1 }
    ///     .space = { .shared, .shared::cta }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-mbarrier-check-layout).
    MbarrierCheckLayout;
    required_modifiers {
        /// The word in the `.layout` slot.
        0 layout: modifier::MbarrierLayout,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        1 space: Option<modifier::Space>,
    }
    required_operands {
        /// Written: `pred`.
        0 p,
        /// Memory that is read: `addr(.space)`.
        1 mbar,
    }
    optional_operands {}
    defaults {
        /// `space`, or a generic address if none is written.
        space_or_default(it) -> Memory = it.space.map_or(Memory::Generic, Memory::Space),
    }
}
