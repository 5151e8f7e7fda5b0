// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static MBARRIER_INIT: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierInit, name: "MbarrierInit", class: Class::Sync,
    summary: "Sets up an mbarrier that expects `count` arrivals in each phase.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-init",
    modifiers: &[
        ModifierField { id: M::Layout, name: "layout", flag: None, omitted: Omitted::Word(W::layout__v0) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
    ],
    operands: &[(O::Mbar, "mbar"), (O::Count, "count")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.init{.layout}{.space}.b64 [mbar], count;",
            head: "mbarrier", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "init", field: None, optional: false, words: &[W::init] },
                Slot { name: "layout", field: Some(0), optional: true, words: &[W::layout__v0, W::layout__v1] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::shared, W::shared__cta] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), Some(Space::Shared), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(1), max: Int(1048575), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x6), gate: AT_9_3_SM_90, closes: false },
                GateClause { when: In(2, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MBARRIER_INVAL: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierInval, name: "MbarrierInval", class: Class::Sync,
    summary: "Ends the life of an mbarrier, so that its memory can be used for something else.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-inval",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
    ],
    operands: &[(O::Mbar, "mbar")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.inval{.space}.b64 [mbar];",
            head: "mbarrier", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "inval", field: None, optional: false, words: &[W::inval] },
                Slot { name: "space", field: Some(0), optional: true, words: &[W::shared, W::shared__cta] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(1), Some(Space::Shared), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MBARRIER_EXPECT_TX: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierExpectTx, name: "MbarrierExpectTx", class: Class::Sync,
    summary: "Makes the current phase of an mbarrier wait for `tx_count` more units of asynchronous work.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-expect-tx",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::cta) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Multicast, name: "multicast", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Mbar, "mbar"), (O::TxCount, "tx_count"), (O::CtaMask, "cta_mask")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.expect_tx{.sem.scope}{.space}{.multicast}.b64 [mbar], tx_count{, cta_mask};",
            head: "mbarrier", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "expect_tx", field: None, optional: false, words: &[W::expect_tx] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "multicast", field: Some(3), optional: true, words: &[W::multicast__cluster__32b] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), Some(Space::Shared), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(4, 0x2), allowed: In(4, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(1, 0x2), then: Some(In(2, 0x6)), help: "" },
                Constraint { when: In(2, 0x6), then: Some(In(1, 0x2)), help: "" },
                Constraint { when: In(4, 0x2), then: Some(In(3, 0x9)), help: "" },
            ],
            gates: &[
                GateClause { when: In(3, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: In(3, 0x8), gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(4, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MBARRIER_COMPLETE_TX: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierCompleteTx, name: "MbarrierCompleteTx", class: Class::Sync,
    summary: "Tells an mbarrier that `tx_count` units of the asynchronous work it waits for are done.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-complete-tx",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::cta) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Multicast, name: "multicast", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Mbar, "mbar"), (O::TxCount, "tx_count"), (O::CtaMask, "cta_mask")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.complete_tx{.sem.scope}{.space}{.multicast}.b64 [mbar], tx_count{, cta_mask};",
            head: "mbarrier", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "complete_tx", field: None, optional: false, words: &[W::complete_tx] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "multicast", field: Some(3), optional: true, words: &[W::multicast__cluster__32b] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), Some(Space::Shared), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(4, 0x2), allowed: In(4, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(1, 0x2), then: Some(In(2, 0x6)), help: "" },
                Constraint { when: In(2, 0x6), then: Some(In(1, 0x2)), help: "" },
                Constraint { when: In(4, 0x2), then: Some(In(3, 0x9)), help: "" },
            ],
            gates: &[
                GateClause { when: In(3, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: In(3, 0x8), gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(4, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Barrier)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MBARRIER_ARRIVE: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierArrive, name: "MbarrierArrive", class: Class::Sync,
    summary: "Arrives at an mbarrier, once or `count` times, without waiting. `state` names the phase for a later `mbarrier.test_wait` or `mbarrier.try_wait`.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-arrive",
    modifiers: &[
        ModifierField { id: M::ExpectTx, name: "expect_tx", flag: Some(W::expect_tx), omitted: Omitted::Nothing },
        ModifierField { id: M::NoComplete, name: "no_complete", flag: Some(W::noComplete), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::release) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::cta) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Multicast, name: "multicast", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::State, "state"), (O::Mbar, "mbar"), (O::Count, "count"), (O::TxCount, "tx_count"), (O::CtaMask, "cta_mask")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.arrive{.expect_tx}{.no_complete}{.sem.scope}{.space}{.multicast}.b64 state, [mbar]{, count}{, tx_count}{, cta_mask};",
            head: "mbarrier", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "arrive", field: None, optional: false, words: &[W::arrive] },
                Slot { name: "expect_tx", field: Some(0), optional: true, words: &[W::expect_tx] },
                Slot { name: "no_complete", field: Some(1), optional: true, words: &[W::noComplete] },
                Slot { name: "sem", field: Some(2), optional: true, words: &[W::release, W::relaxed] },
                Slot { name: "scope", field: Some(3), optional: true, words: &[W::cta, W::cluster] },
                Slot { name: "space", field: Some(4), optional: true, words: &[W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "multicast", field: Some(5), optional: true, words: &[W::multicast__cluster__32b] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x8), role: RoleClause::Out, choices: &[Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[AT_7_1], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), Some(Space::Shared), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(2, 0x2), allowed: Not(&In(1, 0x2)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(1), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_7_8_SM_90], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(1), max: Int(4294967295), step: 1, wraps: false }, gates: &[AT_7_8_SM_90], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[AT_7_8_SM_90], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(1, 0x2), allowed: In(1, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(6, 0x2), allowed: In(6, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(3, 0x6), then: Some(In(4, 0x6)), help: "" },
                Constraint { when: In(4, 0x6), then: Some(In(3, 0x6)), help: "" },
                Constraint { when: In(6, 0x2), then: Some(In(5, 0x9)), help: "" },
                Constraint { when: All(&[In(2, 0x2), Any(&[In(1, 0x2), In(6, 0x2), In(3, 0x4), In(4, 0x4), In(5, 0x8)])]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(3, 0x6), gate: AT_8_0, closes: false },
                GateClause { when: In(3, 0x4), gate: AT_8_6_SM_90, closes: false },
                GateClause { when: In(4, 0x4), gate: AT_SM_90, closes: false },
                GateClause { when: In(5, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: In(5, 0x8), gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(6, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
                (Always, Fact::Does(crate::Operation::MbarrierArrive)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Not(&In(3, 0x4)), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MBARRIER_ARRIVE_DROP: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierArriveDrop, name: "MbarrierArriveDrop", class: Class::Sync,
    summary: "Arrives at an mbarrier like `mbarrier.arrive`, and lowers the number of arrivals that all later phases expect.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-arrive-drop",
    modifiers: &[
        ModifierField { id: M::ExpectTx, name: "expect_tx", flag: Some(W::expect_tx), omitted: Omitted::Nothing },
        ModifierField { id: M::NoComplete, name: "no_complete", flag: Some(W::noComplete), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::release) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::cta) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Multicast, name: "multicast", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::State, "state"), (O::Mbar, "mbar"), (O::Count, "count"), (O::TxCount, "tx_count"), (O::CtaMask, "cta_mask")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.arrive_drop{.expect_tx}{.no_complete}{.sem.scope}{.space}{.multicast}.b64 state, [mbar]{, count}{, tx_count}{, cta_mask};",
            head: "mbarrier", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "arrive_drop", field: None, optional: false, words: &[W::arrive_drop] },
                Slot { name: "expect_tx", field: Some(0), optional: true, words: &[W::expect_tx] },
                Slot { name: "no_complete", field: Some(1), optional: true, words: &[W::noComplete] },
                Slot { name: "sem", field: Some(2), optional: true, words: &[W::release, W::relaxed] },
                Slot { name: "scope", field: Some(3), optional: true, words: &[W::cta, W::cluster] },
                Slot { name: "space", field: Some(4), optional: true, words: &[W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "multicast", field: Some(5), optional: true, words: &[W::multicast__cluster__32b] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x8), role: RoleClause::Out, choices: &[Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), Some(Space::Shared), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(2, 0x2), allowed: Not(&In(1, 0x2)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(1), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_7_8_SM_90], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(1), max: Int(4294967295), step: 1, wraps: false }, gates: &[AT_7_8_SM_90], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[AT_7_8_SM_90], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(1, 0x2), allowed: In(1, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(6, 0x2), allowed: In(6, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(3, 0x6), then: Some(In(4, 0x6)), help: "" },
                Constraint { when: In(4, 0x6), then: Some(In(3, 0x6)), help: "" },
                Constraint { when: In(6, 0x2), then: Some(In(5, 0x9)), help: "" },
                Constraint { when: All(&[In(2, 0x2), Any(&[In(1, 0x2), In(6, 0x2), In(3, 0x4), In(4, 0x4), In(5, 0x8)])]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(3, 0x6), gate: AT_8_0, closes: false },
                GateClause { when: In(3, 0x4), gate: AT_8_6_SM_90, closes: false },
                GateClause { when: In(4, 0x4), gate: AT_SM_90, closes: false },
                GateClause { when: In(5, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: In(5, 0x8), gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(6, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
                (Always, Fact::Does(crate::Operation::MbarrierArrive)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Not(&In(3, 0x4)), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MBARRIER_TEST_WAIT: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierTestWait, name: "MbarrierTestWait", class: Class::Sync,
    summary: "Tells, without waiting, whether the phase of an mbarrier that `state` or `phase_parity` names is complete.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-test-wait-try-wait",
    modifiers: &[
        ModifierField { id: M::Parity, name: "parity", flag: Some(W::parity), omitted: Omitted::Nothing },
        ModifierField { id: M::PhaseType, name: "phase_type", flag: None, omitted: Omitted::Word(W::phase_type__primary) },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::acquire) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::cta) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
    ],
    operands: &[(O::WaitComplete, "wait_complete"), (O::ReportPredicate, "report_predicate"), (O::ReportValue, "report_value"), (O::Mbar, "mbar"), (O::State, "state"), (O::PhaseParity, "phase_parity")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.test_wait{.parity}{.phase_type}{.sem.scope}{.space}.b64 wait_complete{|report_predicate}{, report_value}, [mbar]{, state}{, phase_parity};",
            head: "mbarrier", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "test_wait", field: None, optional: false, words: &[W::test_wait] },
                Slot { name: "parity", field: Some(0), optional: true, words: &[W::parity] },
                Slot { name: "phase_type", field: Some(1), optional: true, words: &[W::phase_type__primary, W::phase_type__conditional] },
                Slot { name: "sem", field: Some(2), optional: true, words: &[W::acquire, W::relaxed] },
                Slot { name: "scope", field: Some(3), optional: true, words: &[W::cta, W::cluster] },
                Slot { name: "space", field: Some(4), optional: true, words: &[W::shared, W::shared__cta] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Any(&[]), allowed: In(2, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: In(2, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B8), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), Some(Space::Shared), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Not(&In(1, 0x2)), allowed: Not(&In(1, 0x2)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: In(1, 0x2), allowed: In(1, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(3, 0x6), then: Some(In(4, 0x6)), help: "" },
                Constraint { when: In(4, 0x6), then: Some(In(3, 0x6)), help: "" },
                Constraint { when: In(2, 0x4), then: Some(In(1, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_7_1, closes: false },
                GateClause { when: In(2, 0x6), gate: AT_9_3_SM_90, closes: false },
                GateClause { when: In(3, 0x6), gate: AT_8_0, closes: false },
                GateClause { when: In(3, 0x4), gate: AT_8_6_SM_90, closes: false },
                GateClause { when: In(4, 0x4), gate: AT_SM_90, closes: false },
                GateClause { when: In(5, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
                (Always, Fact::Does(crate::Operation::MbarrierWait)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Volatile), (Not(&In(3, 0x4)), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MBARRIER_TRY_WAIT: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierTryWait, name: "MbarrierTryWait", class: Class::Sync,
    summary: "Waits a limited time for the phase of an mbarrier that `state` or `phase_parity` names, and tells whether it is complete.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-test-wait-try-wait",
    modifiers: &[
        ModifierField { id: M::Parity, name: "parity", flag: Some(W::parity), omitted: Omitted::Nothing },
        ModifierField { id: M::PhaseType, name: "phase_type", flag: None, omitted: Omitted::Word(W::phase_type__primary) },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::acquire) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::cta) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
    ],
    operands: &[(O::WaitComplete, "wait_complete"), (O::ReportPredicate, "report_predicate"), (O::ReportValue, "report_value"), (O::Mbar, "mbar"), (O::State, "state"), (O::PhaseParity, "phase_parity"), (O::SuspendTimeHint, "suspend_time_hint")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.try_wait{.parity}{.phase_type}{.sem.scope}{.space}.b64 wait_complete{|report_predicate}{, report_value}, [mbar]{, state}{, phase_parity}{, suspend_time_hint};",
            head: "mbarrier", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "try_wait", field: None, optional: false, words: &[W::try_wait] },
                Slot { name: "parity", field: Some(0), optional: true, words: &[W::parity] },
                Slot { name: "phase_type", field: Some(1), optional: true, words: &[W::phase_type__primary, W::phase_type__conditional] },
                Slot { name: "sem", field: Some(2), optional: true, words: &[W::acquire, W::relaxed] },
                Slot { name: "scope", field: Some(3), optional: true, words: &[W::cta, W::cluster] },
                Slot { name: "space", field: Some(4), optional: true, words: &[W::shared, W::shared__cta] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Any(&[]), allowed: In(2, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: In(2, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B8), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), Some(Space::Shared), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Not(&In(1, 0x2)), allowed: Not(&In(1, 0x2)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: In(1, 0x2), allowed: In(1, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(3, 0x6), then: Some(In(4, 0x6)), help: "" },
                Constraint { when: In(4, 0x6), then: Some(In(3, 0x6)), help: "" },
                Constraint { when: In(2, 0x4), then: Some(In(1, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_7_1, closes: false },
                GateClause { when: In(2, 0x6), gate: AT_9_3_SM_90, closes: false },
                GateClause { when: In(3, 0x6), gate: AT_8_0, closes: false },
                GateClause { when: In(3, 0x4), gate: AT_8_6_SM_90, closes: false },
                GateClause { when: In(4, 0x4), gate: AT_SM_90, closes: false },
                GateClause { when: In(5, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_7_8_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
                (Always, Fact::Does(crate::Operation::MbarrierWait)),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Volatile), (Not(&In(3, 0x4)), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MBARRIER_PENDING_COUNT: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierPendingCount, name: "MbarrierPendingCount", class: Class::Sync,
    summary: "Reads how many arrivals were outstanding from the `state` that an arrival with `.noComplete` returned.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-pending-count",
    modifiers: &[
        ModifierField { id: M::Layout, name: "layout", flag: None, omitted: Omitted::Word(W::layout__v0) },
    ],
    operands: &[(O::Count, "count"), (O::State, "state")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.pending_count{.layout}.b64 count, state;",
            head: "mbarrier", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "pending_count", field: None, optional: false, words: &[W::pending_count] },
                Slot { name: "layout", field: Some(0), optional: true, words: &[W::layout__v0] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_9_3_SM_90, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static MBARRIER_CHECK_LAYOUT: FamilyInfo = FamilyInfo {
    id: FamilyId::MbarrierCheckLayout, name: "MbarrierCheckLayout", class: Class::Sync,
    summary: "Tells whether an mbarrier was set up with the given layout.",
    manual: "parallel-synchronization-and-communication-instructions-mbarrier-check-layout",
    modifiers: &[
        ModifierField { id: M::Layout, name: "layout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
    ],
    operands: &[(O::P, "p"), (O::Mbar, "mbar")],
    forms: &[
        FormInfo {
            syntax: "mbarrier.check_layout.layout{.space}.b64 p, [mbar];",
            head: "mbarrier", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "check_layout", field: None, optional: false, words: &[W::check_layout] },
                Slot { name: "layout", field: Some(0), optional: false, words: &[W::layout__v0, W::layout__v1] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::shared, W::shared__cta] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_9_3_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[], rules: &[Rule::WideAddress],
        },
    ],
};

const AT_7_0_SM_80: Gate = &[Way { since: 70, targets: 0xfffffff80000 }];
const AT_7_1: Gate = &[Way { since: 71, targets: 0xffffffffffff }];
const AT_7_8: Gate = &[Way { since: 78, targets: 0xffffffffffff }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_0: Gate = &[Way { since: 80, targets: 0xffffffffffff }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_8_6_SM_90: Gate = &[Way { since: 86, targets: 0xfffffe000000 }];
const AT_9_3_SM_90: Gate = &[Way { since: 93, targets: 0xfffffe000000 }];
const AT_9_4_SM_107F: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_SM_90: Gate = &[Way { since: 10, targets: 0xfffffe000000 }];
