// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static FENCE: FamilyInfo = FamilyInfo {
    id: FamilyId::Fence, name: "Fence", class: Class::Sync,
    summary: "Orders this thread's memory accesses before it against those after it, as the threads in the scope see them.",
    manual: "parallel-synchronization-and-communication-instructions-membar",
    modifiers: &[
        ModifierField { id: M::ProxyKind, name: "proxy_kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::MbarrierInit, name: "mbarrier_init", flag: Some(W::mbarrier_init), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::acq_rel) },
        ModifierField { id: M::SyncRestrict, name: "sync_restrict", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "fence{.proxy_kind}{.mbarrier_init}{.sem}{.sync_restrict}.scope;",
            head: "fence", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "proxy_kind", field: Some(0), optional: true, words: &[W::alias, W::async_] },
                Slot { name: "mbarrier_init", field: Some(1), optional: true, words: &[W::mbarrier_init] },
                Slot { name: "sem", field: Some(2), optional: true, words: &[W::sc, W::acq_rel, W::acquire, W::release] },
                Slot { name: "sync_restrict", field: Some(3), optional: true, words: &[W::sync_restrict__shared__cluster, W::sync_restrict__shared__cta, W::sync_restrict__read] },
                Slot { name: "scope", field: Some(4), optional: false, words: &[W::cta, W::cluster, W::gpu, W::sys] },
            ],
            operands: &[],
            tables: &[
                Table { slots: &[1, 2, 3, 4], rows: &[
                    Row { cells: &[0x1, 0x7, 0x1, 0x1e], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x18, 0x1, 0x1e], gates: &[AT_8_6_SM_90], undocumented: false },
                    Row { cells: &[0x1, 0x8, 0x2, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x10, 0x4, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x10, 0x8, 0x10], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x10, 0x1, 0x4], gates: &[AT_8_0_SM_90], undocumented: false },
                    Row { cells: &[0x2, 0x10, 0xe, 0x4], gates: &[], undocumented: true },
                ] },
                Table { slots: &[0, 3], rows: &[
                    Row { cells: &[0x1, 0x7], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x8], gates: &[AT_9_5], undocumented: false },
                    Row { cells: &[0x4, 0x7], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(4, 0x4), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: Always, gate: AT_5_1_SM_70, closes: false },
                GateClause { when: In(3, 0xe), gate: AT_8_6_SM_90, closes: false },
                GateClause { when: In(0, 0x4), gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static FENCE_PROXY: FamilyInfo = FamilyInfo {
    id: FamilyId::FenceProxy, name: "FenceProxy", class: Class::Sync,
    summary: "Orders accesses to the same memory that go through different proxies, such as ordinary stores and a bulk copy.",
    manual: "parallel-synchronization-and-communication-instructions-membar",
    modifiers: &[
        ModifierField { id: M::ProxyKind, name: "proxy_kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SyncRestrict, name: "sync_restrict", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::Size, "size")],
    forms: &[
        FormInfo {
            syntax: "fence.proxy.proxy_kind{.space}{.sem}{.sync_restrict}{.scope};",
            head: "fence", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "proxy", field: None, optional: false, words: &[W::proxy] },
                Slot { name: "proxy_kind", field: Some(0), optional: false, words: &[W::alias, W::async_, W::tensormap__generic, W::async__generic] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::global, W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "sem", field: Some(2), optional: true, words: &[W::acquire, W::release, W::acq_rel] },
                Slot { name: "sync_restrict", field: Some(3), optional: true, words: &[W::sync_restrict__shared__cta, W::sync_restrict__shared__cluster, W::sync_restrict__shared__cluster__read] },
                Slot { name: "scope", field: Some(4), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
            ],
            operands: &[],
            tables: &[
                Table { slots: &[1, 3, 5, 4], rows: &[
                    Row { cells: &[0x6, 0x1, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x6, 0x10, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x4, 0x1e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x2, 0x4, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x4, 0x4, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x4, 0x6, 0x8], gates: &[], undocumented: false },
                    Row { cells: &[0x6, 0x1, 0x1, 0xe], gates: &[], undocumented: true },
                    Row { cells: &[0x2, 0x6, 0x10, 0xe], gates: &[], undocumented: true },
                    Row { cells: &[0x8, 0xc, 0x1e, 0xf], gates: &[], undocumented: true },
                    Row { cells: &[0x10, 0x8, 0x1e, 0xf], gates: &[], undocumented: true },
                ] },
                Table { slots: &[1, 2], rows: &[
                    Row { cells: &[0x4, 0x1b], gates: &[], undocumented: false },
                    Row { cells: &[0x1a, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x18, 0x1e], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(4, 0xe), gate: AT_8_6_SM_90, closes: false },
                GateClause { when: In(4, 0x8), gate: AT_9_4, closes: false },
                GateClause { when: Always, gate: AT_7_5_SM_70, closes: false },
                GateClause { when: In(1, 0x4), gate: AT_8_0_SM_90, closes: false },
                GateClause { when: All(&[In(1, 0x2), In(3, 0xe)]), gate: AT_9_4_SM_90, closes: false },
                GateClause { when: In(1, 0x18), gate: AT_8_3_SM_90, closes: false },
            ],
            facts: &[
                (All(&[In(1, 0x14), Not(&In(2, 0x2))]), Fact::Does(crate::Operation::AsyncProxyFence)),
            ],
            effects: &[(Always, EffectClause::Fence)], rules: &[],
        },
        FormInfo {
            syntax: "fence.proxy.proxy_kind.sem.scope [a], size;",
            head: "fence", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "proxy", field: None, optional: false, words: &[W::proxy] },
                Slot { name: "proxy_kind", field: Some(0), optional: false, words: &[W::tensormap__generic, W::async__generic] },
                Slot { name: "sem", field: Some(2), optional: false, words: &[W::acquire, W::acq_rel] },
                Slot { name: "scope", field: Some(4), optional: false, words: &[W::cta, W::cluster, W::gpu, W::sys] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Generic, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Address(SpaceRef::Fixed(Space::Param), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Address(SpaceRef::Fixed(Space::Const), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[128]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 2], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x6, 0x4], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_3_SM_90, closes: false },
            ],
            facts: &[
                (In(1, 0x4), Fact::Does(crate::Operation::AsyncProxyFence)),
            ],
            effects: &[(Always, EffectClause::Fence)], rules: &[],
        },
        FormInfo {
            syntax: "fence.proxy.proxy_kind.alias{.space}.sem{.sync_restrict}.scope;",
            head: "fence", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "proxy", field: None, optional: false, words: &[W::proxy] },
                Slot { name: "proxy_kind", field: Some(0), optional: false, words: &[W::generic__fabric, W::fabric__generic, W::fabric__fabric] },
                Slot { name: "alias", field: None, optional: false, words: &[W::alias] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::global, W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "sem", field: Some(2), optional: false, words: &[W::acquire, W::release, W::acq_rel] },
                Slot { name: "sync_restrict", field: Some(3), optional: true, words: &[W::sync_restrict__shared__cta, W::sync_restrict__shared__cluster, W::sync_restrict__shared__cluster__read] },
                Slot { name: "scope", field: Some(4), optional: false, words: &[W::cta, W::cluster, W::gpu, W::sys] },
            ],
            operands: &[],
            tables: &[
                Table { slots: &[4, 6, 3, 5], rows: &[
                    Row { cells: &[0x6, 0x10, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x6, 0x10, 0x1f, 0xf], gates: &[], undocumented: true },
                    Row { cells: &[0x8, 0x1e, 0x1f, 0xf], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(5, 0xe), gate: AT_8_6_SM_90, closes: false },
                GateClause { when: In(5, 0x8), gate: AT_9_4, closes: false },
                GateClause { when: Always, gate: AT_9_3_SM_100, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static MEMBAR: FamilyInfo = FamilyInfo {
    id: FamilyId::Membar, name: "Membar", class: Class::Sync,
    summary: "Waits until this thread's earlier memory accesses can be seen at the level. From `sm_70` on it is `fence.sc`.",
    manual: "parallel-synchronization-and-communication-instructions-membar",
    modifiers: &[
        ModifierField { id: M::Level, name: "level", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "membar.level;",
            head: "membar", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "level", field: Some(0), optional: false, words: &[W::cta, W::gl, W::sys] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x8), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: Always, gate: AT_1_4, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static MEMBAR_PROXY: FamilyInfo = FamilyInfo {
    id: FamilyId::MembarProxy, name: "MembarProxy", class: Class::Sync,
    summary: "The older spelling of a `fence.proxy` that orders both ways.",
    manual: "parallel-synchronization-and-communication-instructions-membar",
    modifiers: &[
        ModifierField { id: M::ProxyKind, name: "proxy_kind", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "membar.proxy.proxy_kind;",
            head: "membar", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "proxy", field: None, optional: false, words: &[W::proxy] },
                Slot { name: "proxy_kind", field: Some(0), optional: false, words: &[W::alias, W::async_] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x4), gate: AT_8_0_SM_90, closes: false },
                GateClause { when: Always, gate: AT_7_5_SM_60, closes: false },
            ],
            facts: &[
                (In(1, 0x4), Fact::Does(crate::Operation::AsyncProxyFence)),
            ],
            effects: &[(Always, EffectClause::Fence)], rules: &[],
        },
    ],
};

const AT_1_4: Gate = &[Way { since: 14, targets: 0xffffffffffff }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_5_1_SM_70: Gate = &[Way { since: 51, targets: 0xffffffff0000 }];
const AT_7_5_SM_60: Gate = &[Way { since: 75, targets: 0xffffffffe000 }];
const AT_7_5_SM_70: Gate = &[Way { since: 75, targets: 0xffffffff0000 }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_8_3_SM_90: Gate = &[Way { since: 83, targets: 0xfffffe000000 }];
const AT_8_6_SM_90: Gate = &[Way { since: 86, targets: 0xfffffe000000 }];
const AT_9_3_SM_100: Gate = &[Way { since: 93, targets: 0xfffff8000000 }];
const AT_9_4: Gate = &[Way { since: 94, targets: 0xffffffffffff }];
const AT_9_4_SM_90: Gate = &[Way { since: 94, targets: 0xfffffe000000 }];
const AT_9_5: Gate = &[Way { since: 95, targets: 0xffffffffffff }];
