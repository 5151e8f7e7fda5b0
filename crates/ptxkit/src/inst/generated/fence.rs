// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::inst::prelude::*;

family! {
    /// Orders this thread's memory accesses before it against those after it, as the threads in the scope see them.
    ///
    /// ```text
    /// fence{.proxy_kind}{.mbarrier_init}{.sem}{.sync_restrict}.scope;
    ///     .proxy_kind = { .alias, .async }
    ///     .sem = { .sc, .acq_rel, .acquire, .release }
    ///     .sync_restrict = { .sync_restrict::shared::cluster, .sync_restrict::shared::cta, .sync_restrict::read }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-membar).
    Fence;
    required_modifiers {
        /// The word in the `.scope` slot.
        4 scope: modifier::Scope,
    }
    optional_modifiers {
        /// The word in the `.proxy_kind` slot.
        0 proxy_kind: Option<modifier::ProxyKind>,
        /// Whether `.mbarrier_init` is written.
        1 mbarrier_init: bool,
        /// The word in the `.sem` slot.
        2 sem: Option<modifier::Sem>,
        /// The word in the `.sync_restrict` slot.
        3 sync_restrict: Option<modifier::SyncRestrict>,
    }
    required_operands {}
    optional_operands {}
    defaults {
        /// `sem`, or `.acq_rel` if none is written.
        sem_or_default(it) -> modifier::Sem = it.sem.unwrap_or(modifier::Sem::AcqRel),
    }
}

family! {
    /// Orders accesses to the same memory that go through different proxies, such as ordinary stores and a bulk copy.
    ///
    /// ```text
    /// fence.proxy.proxy_kind{.space}{.sem}{.sync_restrict}{.scope};
    ///     .proxy_kind = { .alias, .async, .tensormap::generic, .async::generic }
    ///     .space = { .global, .shared, .shared::cta, .shared::cluster }
    ///     .sem = { .acquire, .release, .acq_rel }
    ///     .sync_restrict = { .sync_restrict::shared::cta, .sync_restrict::shared::cluster, .sync_restrict::shared::cluster::read }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///
    /// fence.proxy.proxy_kind.sem.scope [a], size;
    ///     .proxy_kind = { .tensormap::generic, .async::generic }
    ///     .sem = { .acquire, .acq_rel }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    ///
    /// fence.proxy.proxy_kind.alias{.space}.sem{.sync_restrict}.scope;
    ///     .proxy_kind = { .generic::fabric, .fabric::generic, .fabric::fabric }
    ///     .space = { .global, .shared, .shared::cta, .shared::cluster }
    ///     .sem = { .acquire, .release, .acq_rel }
    ///     .sync_restrict = { .sync_restrict::shared::cta, .sync_restrict::shared::cluster, .sync_restrict::shared::cluster::read }
    ///     .scope = { .cta, .cluster, .gpu, .sys }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-membar).
    FenceProxy;
    required_modifiers {
        /// The word in the `.proxy_kind` slot.
        0 proxy_kind: modifier::ProxyKind,
    }
    optional_modifiers {
        /// The word in the `.space` slot.
        1 space: Option<modifier::Space>,
        /// The word in the `.sem` slot.
        2 sem: Option<modifier::Sem>,
        /// The word in the `.sync_restrict` slot.
        3 sync_restrict: Option<modifier::SyncRestrict>,
        /// The word in the `.scope` slot.
        4 scope: Option<modifier::Scope>,
    }
    required_operands {}
    optional_operands {
        /// Memory that is not accessed: `addr(generic) or addr(param) or addr(const)`.
        0 a,
        /// The number of bytes at `a` for which the order holds.
        /// Read: `imm { 128 } if .acquire`.
        /// Read: `imm`.
        1 size,
    }
    defaults {}
}

family! {
    /// Waits until this thread's earlier memory accesses can be seen at the level. From `sm_70` on it is `fence.sc`.
    ///
    /// ```text
    /// membar.level;
    ///     .level = { .cta, .gl, .sys }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-membar).
    Membar;
    required_modifiers {
        /// The word in the `.level` slot.
        0 level: modifier::MembarLevel,
    }
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}

family! {
    /// The older spelling of a `fence.proxy` that orders both ways.
    ///
    /// ```text
    /// membar.proxy.proxy_kind;
    ///     .proxy_kind = { .alias, .async }
    /// ```
    ///
    /// See the [PTX manual](https://docs.nvidia.com/cuda/parallel-thread-execution/#parallel-synchronization-and-communication-instructions-membar).
    MembarProxy;
    required_modifiers {
        /// The word in the `.proxy_kind` slot.
        0 proxy_kind: modifier::ProxyKind,
    }
    optional_modifiers {}
    required_operands {}
    optional_operands {}
    defaults {}
}
