// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static BAR_SYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::BarSync, name: "BarSync", class: Class::Sync,
    summary: "Waits at barrier `a` until `b` threads, or else the whole CTA, have arrived. All the threads of the CTA that take part must execute the same instruction.",
    manual: "parallel-synchronization-and-communication-instructions-bar",
    modifiers: &[
        ModifierField { id: M::Cta, name: "cta", flag: Some(W::cta), omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "bar{.cta}.sync a{, b};",
            head: "bar", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "cta", field: Some(0), optional: true, words: &[W::cta] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967264), step: 32, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_7_8_SM_20, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BlockBarrier)),
                (Always, Fact::Does(crate::Operation::Aligned)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static BAR_ARRIVE: FamilyInfo = FamilyInfo {
    id: FamilyId::BarArrive, name: "BarArrive", class: Class::Sync,
    summary: "Counts this warp as arrived at barrier `a`, which expects `b` threads, and goes on without waiting.",
    manual: "parallel-synchronization-and-communication-instructions-bar",
    modifiers: &[
        ModifierField { id: M::Cta, name: "cta", flag: Some(W::cta), omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "bar{.cta}.arrive a, b;",
            head: "bar", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "cta", field: Some(0), optional: true, words: &[W::cta] },
                Slot { name: "arrive", field: None, optional: false, words: &[W::arrive] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(32), max: Int(4294967264), step: 32, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_7_8_SM_20, closes: false },
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BlockArrive)),
                (Always, Fact::Does(crate::Operation::Aligned)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static BAR_RED: FamilyInfo = FamilyInfo {
    id: FamilyId::BarRed, name: "BarRed", class: Class::Sync,
    summary: "Waits at barrier `a` like `bar.sync`, then gives every thread the count, the AND or the OR of all their predicates `c`.",
    manual: "parallel-synchronization-and-communication-instructions-bar",
    modifiers: &[
        ModifierField { id: M::Cta, name: "cta", flag: Some(W::cta), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "bar{.cta}.red.op.type d, a{, b}, {!}c;",
            head: "bar", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "cta", field: Some(0), optional: true, words: &[W::cta] },
                Slot { name: "red", field: None, optional: false, words: &[W::red] },
                Slot { name: "op", field: Some(1), optional: false, words: &[W::popc, W::and, W::or] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::u32, W::pred] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967264), step: 32, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: true, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 3], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0xc, 0x4], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_7_8_SM_20, closes: false },
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BlockReduce)),
                (Always, Fact::Does(crate::Operation::BlockBarrier)),
                (Always, Fact::Does(crate::Operation::Aligned)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static BARRIER_SYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::BarrierSync, name: "BarrierSync", class: Class::Sync,
    summary: "Waits at barrier `a` until `b` threads, or else the whole CTA, have arrived. Without `.aligned`, the threads of a warp may arrive from different instructions.",
    manual: "parallel-synchronization-and-communication-instructions-bar",
    modifiers: &[
        ModifierField { id: M::Cta, name: "cta", flag: Some(W::cta), omitted: Omitted::Nothing },
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "barrier{.cta}.sync{.aligned} a{, b};",
            head: "barrier", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "cta", field: Some(0), optional: true, words: &[W::cta] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(1), optional: true, words: &[W::aligned] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967264), step: 32, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_7_8_SM_20, closes: false },
                GateClause { when: Always, gate: AT_5_1_SM_30, closes: false },
            ],
            facts: &[
                (Not(&In(2, 0x2)), Fact::Warning(Warning { kind: WarningKind::Stricter, message: "before sm_70, `barrier` is always `.aligned`", gates: &[AT_SM_70], unless: true })),
                (Always, Fact::Does(crate::Operation::BlockBarrier)),
                (In(2, 0x2), Fact::Does(crate::Operation::Aligned)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static BARRIER_ARRIVE: FamilyInfo = FamilyInfo {
    id: FamilyId::BarrierArrive, name: "BarrierArrive", class: Class::Sync,
    summary: "Counts this thread as arrived at barrier `a`, which expects `b` threads, and goes on without waiting for other warps.",
    manual: "parallel-synchronization-and-communication-instructions-bar",
    modifiers: &[
        ModifierField { id: M::Cta, name: "cta", flag: Some(W::cta), omitted: Omitted::Nothing },
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "barrier{.cta}.arrive{.aligned} a, b;",
            head: "barrier", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "cta", field: Some(0), optional: true, words: &[W::cta] },
                Slot { name: "arrive", field: None, optional: false, words: &[W::arrive] },
                Slot { name: "aligned", field: Some(1), optional: true, words: &[W::aligned] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(32), max: Int(4294967264), step: 32, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_7_8_SM_20, closes: false },
                GateClause { when: Always, gate: AT_5_1_SM_30, closes: false },
            ],
            facts: &[
                (Not(&In(2, 0x2)), Fact::Warning(Warning { kind: WarningKind::Stricter, message: "before sm_70, `barrier` is always `.aligned`", gates: &[AT_SM_70], unless: true })),
                (Always, Fact::Does(crate::Operation::BlockArrive)),
                (In(2, 0x2), Fact::Does(crate::Operation::Aligned)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static BARRIER_RED: FamilyInfo = FamilyInfo {
    id: FamilyId::BarrierRed, name: "BarrierRed", class: Class::Sync,
    summary: "Waits at barrier `a` like `barrier.sync`, then gives every thread the count, the AND or the OR of all their predicates `c`.",
    manual: "parallel-synchronization-and-communication-instructions-bar",
    modifiers: &[
        ModifierField { id: M::Cta, name: "cta", flag: Some(W::cta), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "barrier{.cta}.red.op{.aligned}.type d, a{, b}, {!}c;",
            head: "barrier", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "cta", field: Some(0), optional: true, words: &[W::cta] },
                Slot { name: "red", field: None, optional: false, words: &[W::red] },
                Slot { name: "op", field: Some(1), optional: false, words: &[W::popc, W::and, W::or] },
                Slot { name: "aligned", field: Some(2), optional: true, words: &[W::aligned] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::u32, W::pred] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967264), step: 32, wraps: true }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: true, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 4], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0xc, 0x4], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_7_8_SM_20, closes: false },
                GateClause { when: Always, gate: AT_5_1_SM_30, closes: false },
            ],
            facts: &[
                (Not(&In(3, 0x2)), Fact::Warning(Warning { kind: WarningKind::Stricter, message: "before sm_70, `barrier` is always `.aligned`", gates: &[AT_SM_70], unless: true })),
                (Always, Fact::Does(crate::Operation::BlockReduce)),
                (Always, Fact::Does(crate::Operation::BlockBarrier)),
                (In(3, 0x2), Fact::Does(crate::Operation::Aligned)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static BAR_WARP_SYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::BarWarpSync, name: "BarWarpSync", class: Class::Sync,
    summary: "Waits for the lanes in `membermask`, and orders memory accesses among them.",
    manual: "parallel-synchronization-and-communication-instructions-bar-warp-sync",
    modifiers: &[],
    operands: &[(O::Membermask, "membermask")],
    forms: &[
        FormInfo {
            syntax: "bar.warp.sync membermask;",
            head: "bar", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "warp", field: None, optional: false, words: &[W::warp] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_5_1_SM_30, closes: false },
            ],
            facts: &[
                (Always, Fact::Warning(Warning { kind: WarningKind::Stricter, message: "before sm_70, all the threads that take part must execute this very instruction together", gates: &[AT_SM_70], unless: true })),
                (Always, Fact::Does(crate::Operation::WarpBarrier)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static BARRIER_CLUSTER_ARRIVE: FamilyInfo = FamilyInfo {
    id: FamilyId::BarrierClusterArrive, name: "BarrierClusterArrive", class: Class::Sync,
    summary: "Counts this thread as arrived at the cluster's barrier, and goes on without waiting.",
    manual: "parallel-synchronization-and-communication-instructions-barrier-cluster",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::release) },
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "barrier.cluster.arrive{.sem}{.aligned};",
            head: "barrier", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "cluster", field: None, optional: false, words: &[W::cluster] },
                Slot { name: "arrive", field: None, optional: false, words: &[W::arrive] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::release, W::relaxed] },
                Slot { name: "aligned", field: Some(1), optional: true, words: &[W::aligned] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0x6), gate: AT_8_0, closes: false },
                GateClause { when: Always, gate: AT_7_8_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::ClusterBarrier)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Convergent), (Not(&In(2, 0x4)), EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static BARRIER_CLUSTER_WAIT: FamilyInfo = FamilyInfo {
    id: FamilyId::BarrierClusterWait, name: "BarrierClusterWait", class: Class::Sync,
    summary: "Waits until every running thread of the cluster has executed `barrier.cluster.arrive`.",
    manual: "parallel-synchronization-and-communication-instructions-barrier-cluster",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::acquire) },
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "barrier.cluster.wait{.sem}{.aligned};",
            head: "barrier", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "cluster", field: None, optional: false, words: &[W::cluster] },
                Slot { name: "wait", field: None, optional: false, words: &[W::wait] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::acquire] },
                Slot { name: "aligned", field: Some(1), optional: true, words: &[W::aligned] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0x2), gate: AT_8_0, closes: false },
                GateClause { when: Always, gate: AT_7_8_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::ClusterBarrier)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static GRIDDEPCONTROL: FamilyInfo = FamilyInfo {
    id: FamilyId::Griddepcontrol, name: "Griddepcontrol", class: Class::Sync,
    summary: "Lets the grids that depend on this one start, or waits for the grids that this one depends on.",
    manual: "parallel-synchronization-and-communication-instructions-griddepcontrol",
    modifiers: &[
        ModifierField { id: M::Action, name: "action", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "griddepcontrol.action;",
            head: "griddepcontrol", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "action", field: Some(0), optional: false, words: &[W::launch_dependents, W::wait] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_8_SM_90, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile), (In(0, 0x4), EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static CLUSTERLAUNCHCONTROL_TRY_CANCEL: FamilyInfo = FamilyInfo {
    id: FamilyId::ClusterlaunchcontrolTryCancel, name: "ClusterlaunchcontrolTryCancel", class: Class::Sync,
    summary: "Asks to cancel a cluster that has not started, so as to take over its work. The answer is written to `response` later, and `mbar` is signalled.",
    manual: "parallel-synchronization-and-communication-instructions-clusterlaunchcontrol-try-cancel",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Multicast, name: "multicast", flag: Some(W::multicast__cluster__all), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Response, "response"), (O::Mbar, "mbar")],
    forms: &[
        FormInfo {
            syntax: "clusterlaunchcontrol.try_cancel.async{.space}.mbarrier::complete_tx::bytes{.multicast}.b128 [response], [mbar];",
            head: "clusterlaunchcontrol", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "try_cancel", field: None, optional: false, words: &[W::try_cancel] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "space", field: Some(0), optional: true, words: &[W::shared__cta] },
                Slot { name: "mbarrier::complete_tx::bytes", field: None, optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "multicast", field: Some(1), optional: true, words: &[W::multicast__cluster__all] },
                Slot { name: "b128", field: None, optional: false, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(4, 0x2), gate: AT_SM_100F_SM_101F_SM_120F, closes: false },
                GateClause { when: Always, gate: AT_8_6_SM_100, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Response, size: Size::Fixed(Int(16)), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static CLUSTERLAUNCHCONTROL_QUERY_CANCEL: FamilyInfo = FamilyInfo {
    id: FamilyId::ClusterlaunchcontrolQueryCancel, name: "ClusterlaunchcontrolQueryCancel", class: Class::Sync,
    summary: "Reads the answer of `clusterlaunchcontrol.try_cancel`: whether a cluster was cancelled, or the index of its first CTA.",
    manual: "parallel-synchronization-and-communication-instructions-clusterlaunchcontrol-query-cancel",
    modifiers: &[
        ModifierField { id: M::Query, name: "query", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::Response, "response")],
    forms: &[
        FormInfo {
            syntax: "clusterlaunchcontrol.query_cancel.query{.vec}.type.b128 d, response;",
            head: "clusterlaunchcontrol", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "query_cancel", field: None, optional: false, words: &[W::query_cancel] },
                Slot { name: "query", field: Some(0), optional: false, words: &[W::is_canceled, W::get_first_ctaid, W::get_first_ctaid__x, W::get_first_ctaid__y, W::get_first_ctaid__z] },
                Slot { name: "vec", field: Some(1), optional: true, words: &[W::v4] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::pred, W::b32] },
                Slot { name: "b128", field: None, optional: false, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }, 2), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B128), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 2, 3], rows: &[
                    Row { cells: &[0x2, 0x1, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x38, 0x1, 0x4], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_6_SM_100, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_5_1_SM_30: Gate = &[Way { since: 51, targets: 0xffffffffffc0 }];
const AT_7_8_SM_20: Gate = &[Way { since: 78, targets: 0xfffffffffff0 }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_0: Gate = &[Way { since: 80, targets: 0xffffffffffff }];
const AT_8_6_SM_100: Gate = &[Way { since: 86, targets: 0xfffff8000000 }];
const AT_SM_100F_SM_101F_SM_120F: Gate = &[Way { since: 10, targets: 0xdb6db0000000 }];
const AT_SM_70: Gate = &[Way { since: 10, targets: 0xffffffff0000 }];
