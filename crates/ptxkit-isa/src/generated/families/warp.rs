// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static SHFL: FamilyInfo = FamilyInfo {
    id: FamilyId::Shfl, name: "Shfl", class: Class::Warp,
    summary: "Reads `a` from another lane, without waiting for it. `shfl.sync` replaces it.",
    manual: "data-movement-and-conversion-instructions-shfl",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::P, "p"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "shfl.mode.b32 d{|p}, a, b, c;",
            head: "shfl", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::up, W::down, W::bfly, W::idx] },
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
                GateClause { when: Always, gate: AT_6_4_SM_70, closes: true },
            ],
            facts: &[
                (Always, Fact::Warning(Warning { kind: WarningKind::Deprecated, message: "without `.sync`, `shfl` is unpredictable on sm_70 and later, whose threads do not run in step", gates: &[], unless: false })),
                (Always, Fact::Does(crate::Operation::Shuffle)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static SHFL_SYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::ShflSync, name: "ShflSync", class: Class::Warp,
    summary: "Waits for the lanes in `membermask`, then reads `a` from the lane that `b` selects within the bounds in `c`. `p` tells whether that lane was in range.",
    manual: "data-movement-and-conversion-instructions-shfl-sync",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::P, "p"), (O::A, "a"), (O::B, "b"), (O::C, "c"), (O::Membermask, "membermask")],
    forms: &[
        FormInfo {
            syntax: "shfl.sync.mode.b32 d{|p}, a, b, c, membermask;",
            head: "shfl", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::up, W::down, W::bfly, W::idx] },
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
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
                (Always, Fact::Does(crate::Operation::Shuffle)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static VOTE: FamilyInfo = FamilyInfo {
    id: FamilyId::Vote, name: "Vote", class: Class::Warp,
    summary: "Combines the predicate `a` of all active lanes, without waiting for any. `vote.sync` replaces it.",
    manual: "parallel-synchronization-and-communication-instructions-vote",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "vote.mode.type d, {!}a;",
            head: "vote", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::all, W::any, W::uni, W::ballot] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::pred, W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: true, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[0, 1], rows: &[
                    Row { cells: &[0xe, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x4], gates: &[AT_SM_20], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_1_2_SM_12, closes: false },
                GateClause { when: In(0, 0x10), gate: AT_2_0, closes: false },
                GateClause { when: Always, gate: AT_6_4_SM_70, closes: true },
            ],
            facts: &[
                (Always, Fact::Warning(Warning { kind: WarningKind::Deprecated, message: "without `.sync`, `vote` is unpredictable on sm_70 and later, whose threads do not run in step", gates: &[], unless: false })),
                (Always, Fact::Does(crate::Operation::WarpReduce)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static VOTE_SYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::VoteSync, name: "VoteSync", class: Class::Warp,
    summary: "Waits for the lanes in `membermask`, then tells whether `a` holds in all of them, in any or alike in each, or gathers it into a bit mask.",
    manual: "parallel-synchronization-and-communication-instructions-vote-sync",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::Membermask, "membermask")],
    forms: &[
        FormInfo {
            syntax: "vote.sync.mode.type d, {!}a, membermask;",
            head: "vote", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::all, W::any, W::uni, W::ballot] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::pred, W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: true, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 2], rows: &[
                    Row { cells: &[0xe, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x4], gates: &[AT_SM_20], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_5_1_SM_30, closes: false },
            ],
            facts: &[
                (Always, Fact::Warning(Warning { kind: WarningKind::Stricter, message: "before sm_70, all the threads that take part must execute this very instruction together", gates: &[AT_SM_70], unless: true })),
                (Always, Fact::Does(crate::Operation::WarpReduce)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static MATCH_SYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::MatchSync, name: "MatchSync", class: Class::Warp,
    summary: "Compares `a` across the lanes in `membermask`. With `.any`, `d` is the mask of lanes that equal this one; with `.all`, it is the whole mask if all are equal, and otherwise 0.",
    manual: "parallel-synchronization-and-communication-instructions-match-sync",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::P, "p"), (O::A, "a"), (O::Membermask, "membermask")],
    forms: &[
        FormInfo {
            syntax: "match.mode.sync.type d{|p}, a, membermask;",
            head: "match", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::any, W::all] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::b32, W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x4), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Any(&[]), allowed: In(0, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_5_1_SM_70, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static ACTIVEMASK: FamilyInfo = FamilyInfo {
    id: FamilyId::Activemask, name: "Activemask", class: Class::Warp,
    summary: "Gives the mask of the lanes that are executing this instruction together.",
    manual: "parallel-synchronization-and-communication-instructions-activemask",
    modifiers: &[],
    operands: &[(O::D, "d")],
    forms: &[
        FormInfo {
            syntax: "activemask.b32 d;",
            head: "activemask", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_6_2_SM_30, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::ActiveMask)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static REDUX_SYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::ReduxSync, name: "ReduxSync", class: Class::Warp,
    summary: "Combines `a` across the lanes in `membermask`, and gives each of them the result.",
    manual: "parallel-synchronization-and-communication-instructions-redux-sync",
    modifiers: &[
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Abs, name: "abs", flag: Some(W::abs), omitted: Omitted::Nothing },
        ModifierField { id: M::Nan, name: "nan", flag: Some(W::NaN), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::Membermask, "membermask")],
    forms: &[
        FormInfo {
            syntax: "redux.sync.op{.abs}{.nan}.type d, a, membermask;",
            head: "redux", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "op", field: Some(0), optional: false, words: &[W::add, W::min, W::max, W::and, W::or, W::xor] },
                Slot { name: "abs", field: Some(1), optional: true, words: &[W::abs] },
                Slot { name: "nan", field: Some(2), optional: true, words: &[W::NaN] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::u32, W::s32, W::b32, W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x10), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(4, 0x4), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x10), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(4, 0x4), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 4], rows: &[
                    Row { cells: &[0xe, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x70, 0x8], gates: &[], undocumented: false },
                    Row { cells: &[0xc, 0x10], gates: &[AT_8_6_SM_100F], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: Any(&[In(2, 0x2), In(3, 0x2)]), then: Some(In(4, 0x10)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::WarpReduce)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static ELECT_SYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::ElectSync, name: "ElectSync", class: Class::Warp,
    summary: "Chooses one leader among the lanes in `membermask`. `p` is true in that lane alone, and `d` is its number.",
    manual: "parallel-synchronization-and-communication-instructions-elect-sync",
    modifiers: &[],
    operands: &[(O::D, "d"), (O::P, "p"), (O::Membermask, "membermask")],
    forms: &[
        FormInfo {
            syntax: "elect.sync d|p, membermask;",
            head: "elect", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::Elect)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

const AT_1_2_SM_12: Gate = &[Way { since: 12, targets: 0xfffffffffffc }];
const AT_2_0: Gate = &[Way { since: 20, targets: 0xffffffffffff }];
const AT_3_0_SM_30: Gate = &[Way { since: 30, targets: 0xffffffffffc0 }];
const AT_5_1_SM_30: Gate = &[Way { since: 51, targets: 0xffffffffffc0 }];
const AT_5_1_SM_70: Gate = &[Way { since: 51, targets: 0xffffffff0000 }];
const AT_6_2_SM_30: Gate = &[Way { since: 62, targets: 0xffffffffffc0 }];
const AT_6_4_SM_70: Gate = &[Way { since: 64, targets: 0xffffffff0000 }];
const AT_7_0_SM_80: Gate = &[Way { since: 70, targets: 0xfffffff80000 }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_8_6_SM_100F: Gate = &[Way { since: 86, targets: 0x6c30000000 }];
const AT_SM_20: Gate = &[Way { since: 10, targets: 0xfffffffffff0 }];
const AT_SM_70: Gate = &[Way { since: 10, targets: 0xffffffff0000 }];
