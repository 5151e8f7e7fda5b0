// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static CP_ASYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsync, name: "CpAsync", class: Class::Copy,
    summary: "Starts a copy of 4, 8 or 16 bytes from global to shared memory. Bytes past `src_size`, or all of them if `ignore_src` is true, become zero.",
    manual: "data-movement-and-conversion-instructions-cp-async",
    modifiers: &[
        ModifierField { id: M::CacheOp, name: "cache_op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::DstSpace, name: "dst_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::PrefetchSize, name: "prefetch_size", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::Src, "src"), (O::Size, "size"), (O::SrcSize, "src_size"), (O::CachePolicy, "cache_policy"), (O::IgnoreSrc, "ignore_src")],
    forms: &[
        FormInfo {
            syntax: "cp.async.cache_op.dst_space.src_space{.cache_hint}{.prefetch_size} [dst], [src], size{, src_size}{, cache_policy};",
            head: "cp", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "cache_op", field: Some(0), optional: false, words: &[W::ca, W::cg] },
                Slot { name: "dst_space", field: Some(1), optional: false, words: &[W::shared, W::shared__cta] },
                Slot { name: "src_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "cache_hint", field: Some(3), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "prefetch_size", field: Some(4), optional: true, words: &[W::L2__64B, W::L2__128B, W::L2__256B] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x4), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[16]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[4, 8, 16]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(4, 0x2), allowed: In(4, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(4, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(5, 0xe), gate: AT_7_4_SM_75, closes: false },
                GateClause { when: In(5, 0x8), gate: AT_SM_80, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::CopyStart)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(0) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Limited(O::Size, O::SrcSize), align: Int(0) })),
            ],
            effects: &[(Always, EffectClause::Async)], rules: &[Rule::SourceSize],
        },
        FormInfo {
            syntax: "cp.async.cache_op.dst_space.src_space{.cache_hint}{.prefetch_size} [dst], [src], size, ignore_src{, cache_policy};",
            head: "cp", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "cache_op", field: Some(0), optional: false, words: &[W::ca, W::cg] },
                Slot { name: "dst_space", field: Some(1), optional: false, words: &[W::shared, W::shared__cta] },
                Slot { name: "src_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "cache_hint", field: Some(3), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "prefetch_size", field: Some(4), optional: true, words: &[W::L2__64B, W::L2__128B, W::L2__256B] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x4), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[16]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[4, 8, 16]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(4, 0x2), allowed: In(4, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(4, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(5, 0xe), gate: AT_7_4_SM_75, closes: false },
                GateClause { when: In(5, 0x8), gate: AT_SM_80, closes: false },
                GateClause { when: Always, gate: AT_7_5_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::CopyStart)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(0) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Limited(O::Size, O::IgnoreSrc), align: Int(0) })),
            ],
            effects: &[(Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static CP_ASYNC_COMMIT_GROUP: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncCommitGroup, name: "CpAsyncCommitGroup", class: Class::Copy,
    summary: "Gathers this thread's `cp.async` copies since the last commit into a group that can be waited for.",
    manual: "data-movement-and-conversion-instructions-cp-async-commit-group",
    modifiers: &[],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "cp.async.commit_group;",
            head: "cp", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "commit_group", field: None, optional: false, words: &[W::commit_group] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::CopyCommit)),
            ],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static CP_ASYNC_WAIT_GROUP: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncWaitGroup, name: "CpAsyncWaitGroup", class: Class::Copy,
    summary: "Waits until all of this thread's groups of `cp.async` copies are done, but for the `pending` newest.",
    manual: "data-movement-and-conversion-instructions-cp-async-wait-group",
    modifiers: &[],
    operands: &[(O::Pending, "pending")],
    forms: &[
        FormInfo {
            syntax: "cp.async.wait_group pending;",
            head: "cp", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "wait_group", field: None, optional: false, words: &[W::wait_group] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::CopyWait)),
            ],
            effects: &[(Always, EffectClause::Fence), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static CP_ASYNC_WAIT_ALL: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncWaitAll, name: "CpAsyncWaitAll", class: Class::Copy,
    summary: "Waits until all of this thread's `cp.async` copies are done, committed or not.",
    manual: "data-movement-and-conversion-instructions-cp-async-wait-group",
    modifiers: &[],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "cp.async.wait_all;",
            head: "cp", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "wait_all", field: None, optional: false, words: &[W::wait_all] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::CopyWait)),
                (Always, Fact::Does(crate::Operation::CopyCommit)),
            ],
            effects: &[(Always, EffectClause::Fence), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static CP_ASYNC_MBARRIER_ARRIVE: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncMbarrierArrive, name: "CpAsyncMbarrierArrive", class: Class::Sync,
    summary: "Arranges an arrival at an mbarrier for when this thread's earlier `cp.async` copies are done. Without `.noinc` the mbarrier first expects one more arrival.",
    manual: "parallel-synchronization-and-communication-instructions-cp-async-mbarrier-arrive",
    modifiers: &[
        ModifierField { id: M::Noinc, name: "noinc", flag: Some(W::noinc), omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Mbar, "mbar")],
    forms: &[
        FormInfo {
            syntax: "cp.async.mbarrier.arrive{.noinc}{.space}.type [mbar];",
            head: "cp", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "mbarrier", field: None, optional: false, words: &[W::mbarrier] },
                Slot { name: "arrive", field: None, optional: false, words: &[W::arrive] },
                Slot { name: "noinc", field: Some(0), optional: true, words: &[W::noinc] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::shared, W::shared__cta] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x6), role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Generic, None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(4, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::CopyArrive)),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier)], rules: &[],
        },
    ],
};

const AT_7_0_SM_80: Gate = &[Way { since: 70, targets: 0xfffffff80000 }];
const AT_7_4_SM_75: Gate = &[Way { since: 74, targets: 0xfffffffc0000 }];
const AT_7_4_SM_80: Gate = &[Way { since: 74, targets: 0xfffffff80000 }];
const AT_7_5_SM_80: Gate = &[Way { since: 75, targets: 0xfffffff80000 }];
const AT_7_8: Gate = &[Way { since: 78, targets: 0xffffffffffff }];
const AT_SM_80: Gate = &[Way { since: 10, targets: 0xfffffff80000 }];
