// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static REM: FamilyInfo = FamilyInfo {
    id: FamilyId::Rem, name: "Rem", class: Class::Arithmetic,
    summary: "The remainder of `a / b`.",
    manual: "integer-arithmetic-instructions-rem",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "rem.type d, a, b;",
            head: "rem", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::u16, W::u32, W::u64, W::s16, W::s32, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[
                (Always, Fact::Does(crate::Operation::Remainder)),
            ],
            effects: &[], rules: &[Rule::DivisionOffset],
        },
    ],
};

pub static SAD: FamilyInfo = FamilyInfo {
    id: FamilyId::Sad, name: "Sad", class: Class::Arithmetic,
    summary: "Adds the distance between `a` and `b` to `c`.",
    manual: "integer-arithmetic-instructions-sad",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "sad.type d, a, b, c;",
            head: "sad", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::u16, W::u32, W::u64, W::s16, W::s32, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static MUL24: FamilyInfo = FamilyInfo {
    id: FamilyId::Mul24, name: "Mul24", class: Class::Arithmetic,
    summary: "Multiplies the low 24 bits of `a` and `b`, and keeps the top or the bottom 32 bits of the 48.",
    manual: "integer-arithmetic-instructions-mul24",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "mul24.mode.type d, a, b;",
            head: "mul24", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::hi, W::lo] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::u32, W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static MAD24: FamilyInfo = FamilyInfo {
    id: FamilyId::Mad24, name: "Mad24", class: Class::Arithmetic,
    summary: "Multiplies the low 24 bits of `a` and `b`, and adds `c` to the top or the bottom 32 bits of the 48.",
    manual: "integer-arithmetic-instructions-mad24",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "mad24.mode{.sat}.type d, a, b, c;",
            head: "mad24", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::hi, W::lo] },
                Slot { name: "sat", field: Some(1), optional: true, words: &[W::sat] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::u32, W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(1, 0x2), then: Some(All(&[In(0, 0x2), In(2, 0x4)])), help: "" },
            ],
            gates: &[],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static CLMAD: FamilyInfo = FamilyInfo {
    id: FamilyId::Clmad, name: "Clmad", class: Class::Arithmetic,
    summary: "Multiplies `a` and `b` without carries, as polynomials over GF(2), and adds `c` to one half of the product in the same way.",
    manual: "integer-arithmetic-instructions-clmad",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "clmad.mode.type d, a, b, c;",
            head: "clmad", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::hi, W::lo] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::u64, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1], rows: &[
                    Row { cells: &[0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_3_SM_80, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static DP4A: FamilyInfo = FamilyInfo {
    id: FamilyId::Dp4a, name: "Dp4a", class: Class::Arithmetic,
    summary: "Adds to `c` the dot product of the four bytes of `a` and the four bytes of `b`.",
    manual: "integer-arithmetic-instructions-dp4a",
    modifiers: &[
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "dp4a.atype.btype d, a, b, c;",
            head: "dp4a", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "atype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_5_0_SM_61, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static DP2A: FamilyInfo = FamilyInfo {
    id: FamilyId::Dp2a, name: "Dp2a", class: Class::Arithmetic,
    summary: "Adds to `c` the dot product of the two halves of `a` and the two low or high bytes of `b`.",
    manual: "integer-arithmetic-instructions-dp2a",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "dp2a.mode.atype.btype d, a, b, c;",
            head: "dp2a", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::hi, W::lo] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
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
                GateClause { when: Always, gate: AT_5_0_SM_61, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

const AT_5_0_SM_61: Gate = &[Way { since: 50, targets: 0xffffffffc000 }];
const AT_9_3_SM_80: Gate = &[Way { since: 93, targets: 0xfffffff80000 }];
