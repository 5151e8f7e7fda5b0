// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static ADD: FamilyInfo = FamilyInfo {
    id: FamilyId::Add, name: "Add", class: Class::Arithmetic,
    summary: "Computes `a + b`. `.sat` clamps the sum, to the range of an integer type or to 0..1 for a float, and `.cc` records the carry for a later `addc`. With no rounding written, `ptxas` may fuse it with a multiplication.",
    manual: "integer-arithmetic-instructions-add",
    modifiers: &[
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Cc, name: "cc", flag: Some(W::cc), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "add{.sat}{.cc}.type d, a, b;",
            head: "add", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sat", field: Some(0), optional: true, words: &[W::sat] },
                Slot { name: "cc", field: Some(1), optional: true, words: &[W::cc] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::u16x2, W::s16x2, W::u8x4, W::s8x4] },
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
            ],
            tables: &[
                Table { slots: &[2, 0, 1], rows: &[
                    Row { cells: &[0x7e, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x20, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x24, 0x1, 0x2], gates: &[AT_1_2], undocumented: false },
                    Row { cells: &[0x48, 0x1, 0x2], gates: &[AT_4_3_SM_20], undocumented: false },
                    Row { cells: &[0x180, 0x1, 0x1], gates: &[AT_8_0_SM_90], undocumented: false },
                    Row { cells: &[0x184, 0x2, 0x1], gates: &[AT_PACKED_BYTES], undocumented: false },
                    Row { cells: &[0x600, 0x3, 0x1], gates: &[AT_PACKED_BYTES], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (All(&[In(2, 0x7e), Not(&In(0, 0x2))]), Fact::Does(crate::Operation::Add)),
            ],
            effects: &[(In(1, 0x2), EffectClause::WritesCarry)], rules: &[],
        },
        FormInfo {
            syntax: "add{.rnd}{.ftz}{.sat}.type d, a, b;",
            head: "add", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(4), optional: true, words: &[W::ftz] },
                Slot { name: "sat", field: Some(0), optional: true, words: &[W::sat] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2, W::f32x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 0, 1, 2], rows: &[
                    Row { cells: &[0x2, 0x7, 0x3, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x18, 0x3, 0x3], gates: &[AT_SM_20], undocumented: false },
                    Row { cells: &[0x4, 0x7, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x18, 0x1, 0x1], gates: &[AT_SM_13], undocumented: false },
                    Row { cells: &[0x18, 0x3, 0x3, 0x3], gates: &[AT_4_2_SM_53], undocumented: false },
                    Row { cells: &[0x60, 0x3, 0x1, 0x1], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x80, 0x1f, 0x3, 0x1], gates: &[AT_8_6_SM_100], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_1_4, closes: false },
            ],
            facts: &[
                (All(&[In(3, 0x2), Not(&In(1, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "add{.rnd}{.sat}.type.atype d, a, b;",
            head: "add", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "sat", field: Some(0), optional: true, words: &[W::sat] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32] },
                Slot { name: "atype", field: Some(5), optional: false, words: &[W::f16, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_6_SM_100, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "add{.rnd}{.ftz}.type.atype.btype d, a, b;",
            head: "add", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(4), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32x2, W::f16x2, W::bf16x2] },
                Slot { name: "atype", field: Some(5), optional: false, words: &[W::f16x2, W::bf16x2, W::f32x2] },
                Slot { name: "btype", field: Some(6), optional: false, words: &[W::f32x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 3, 0, 1], rows: &[
                    Row { cells: &[0x2, 0x6, 0x1f, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x8, 0x5, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x8, 0x5, 0x1], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_MIXED_PAIRS, closes: false },
            ],
            facts: &[
                (In(2, 0x2), Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "add{.rnd}{.satfinite}.type.atype d, a, b;",
            head: "add", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn] },
                Slot { name: "satfinite", field: Some(7), optional: true, words: &[W::satfinite] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::e4m3x4, W::e5m2x4] },
                Slot { name: "atype", field: Some(5), optional: false, words: &[W::e4m3x4, W::e5m2x4, W::e3m2x4, W::e2m3x4, W::e2m1x4, W::e2m1p4x4, W::ue8m0x4] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_QUAD_ARITHMETIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static SUB: FamilyInfo = FamilyInfo {
    id: FamilyId::Sub, name: "Sub", class: Class::Arithmetic,
    summary: "Computes `a - b`. `.sat` clamps the difference, to the range of an integer type or to 0..1 for a float, and `.cc` records the borrow for a later `subc`.",
    manual: "integer-arithmetic-instructions-sub",
    modifiers: &[
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Cc, name: "cc", flag: Some(W::cc), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "sub{.sat}{.cc}.type d, a, b;",
            head: "sub", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sat", field: Some(0), optional: true, words: &[W::sat] },
                Slot { name: "cc", field: Some(1), optional: true, words: &[W::cc] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::u8x4, W::s8x4] },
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
            ],
            tables: &[
                Table { slots: &[2, 0, 1], rows: &[
                    Row { cells: &[0x7e, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x20, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x24, 0x1, 0x2], gates: &[AT_1_3], undocumented: false },
                    Row { cells: &[0x48, 0x1, 0x2], gates: &[AT_4_3_SM_20], undocumented: false },
                    Row { cells: &[0x180, 0x3, 0x1], gates: &[AT_PACKED_BYTES], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (All(&[In(2, 0x7e), Not(&In(0, 0x2))]), Fact::Does(crate::Operation::Subtract)),
            ],
            effects: &[(In(1, 0x2), EffectClause::WritesCarry)], rules: &[],
        },
        FormInfo {
            syntax: "sub{.rnd}{.ftz}{.sat}.type d, a, b;",
            head: "sub", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(4), optional: true, words: &[W::ftz] },
                Slot { name: "sat", field: Some(0), optional: true, words: &[W::sat] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2, W::f32x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 0, 1, 2], rows: &[
                    Row { cells: &[0x2, 0x7, 0x3, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x18, 0x3, 0x3], gates: &[AT_SM_20], undocumented: false },
                    Row { cells: &[0x4, 0x7, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x18, 0x1, 0x1], gates: &[AT_SM_13], undocumented: false },
                    Row { cells: &[0x18, 0x3, 0x3, 0x3], gates: &[AT_4_2_SM_53], undocumented: false },
                    Row { cells: &[0x60, 0x3, 0x1, 0x1], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x80, 0x1f, 0x3, 0x1], gates: &[AT_8_6_SM_100], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_1_4, closes: false },
            ],
            facts: &[
                (All(&[In(3, 0x2), Not(&In(1, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "sub{.rnd}{.sat}.type.atype d, a, b;",
            head: "sub", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "sat", field: Some(0), optional: true, words: &[W::sat] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32] },
                Slot { name: "atype", field: Some(5), optional: false, words: &[W::f16, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_6_SM_100, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "sub{.rnd}{.ftz}.type.atype.btype d, a, b;",
            head: "sub", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(4), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32x2, W::f16x2, W::bf16x2] },
                Slot { name: "atype", field: Some(5), optional: false, words: &[W::f16x2, W::bf16x2, W::f32x2] },
                Slot { name: "btype", field: Some(6), optional: false, words: &[W::f32x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 3, 0, 1], rows: &[
                    Row { cells: &[0x2, 0x6, 0x1f, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x8, 0x5, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x8, 0x5, 0x1], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_MIXED_PAIRS, closes: false },
            ],
            facts: &[
                (In(2, 0x2), Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "sub{.rnd}{.satfinite}.type.atype d, a, b;",
            head: "sub", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn] },
                Slot { name: "satfinite", field: Some(7), optional: true, words: &[W::satfinite] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::e4m3x4, W::e5m2x4] },
                Slot { name: "atype", field: Some(5), optional: false, words: &[W::e4m3x4, W::e5m2x4, W::e3m2x4, W::e2m3x4, W::e2m1x4, W::e2m1p4x4, W::ue8m0x4] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_QUAD_ARITHMETIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static MUL: FamilyInfo = FamilyInfo {
    id: FamilyId::Mul, name: "Mul", class: Class::Arithmetic,
    summary: "Computes `a * b`. For integers, the mode picks the low half of the product, the high half, or all of it.",
    manual: "integer-arithmetic-instructions-mul",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "mul.mode.type d, a, b;",
            head: "mul", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::hi, W::lo, W::wide] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::u16, W::u32, W::u64, W::s16, W::s32, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x8), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Double(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[0, 1], rows: &[
                    Row { cells: &[0x6, 0x7e], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x36], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (In(0, 0x4), Fact::Does(crate::Operation::MultiplyLow)),
                (In(0, 0x2), Fact::Does(crate::Operation::MultiplyHigh)),
                (In(0, 0x8), Fact::Does(crate::Operation::MultiplyWide)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "mul{.rnd}{.ftz}{.sat}.type d, a, b;",
            head: "mul", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(2), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(3), optional: true, words: &[W::ftz] },
                Slot { name: "sat", field: Some(4), optional: true, words: &[W::sat] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2, W::f32x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 0, 1, 2], rows: &[
                    Row { cells: &[0x2, 0x7, 0x3, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x18, 0x3, 0x3], gates: &[AT_SM_20], undocumented: false },
                    Row { cells: &[0x4, 0x7, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x18, 0x1, 0x1], gates: &[AT_SM_13], undocumented: false },
                    Row { cells: &[0x18, 0x3, 0x3, 0x3], gates: &[AT_4_2_SM_53], undocumented: false },
                    Row { cells: &[0x60, 0x3, 0x1, 0x1], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x80, 0x1f, 0x3, 0x1], gates: &[AT_8_6_SM_100], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_1_4, closes: false },
            ],
            facts: &[
                (All(&[In(3, 0x2), Not(&In(1, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "mul{.rnd}{.ftz}.type.atype.btype d, a, b;",
            head: "mul", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(2), optional: true, words: &[W::rz] },
                Slot { name: "ftz", field: Some(3), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::f16x2, W::bf16x2] },
                Slot { name: "atype", field: Some(5), optional: false, words: &[W::f32x2, W::f16x2, W::bf16x2] },
                Slot { name: "btype", field: Some(6), optional: false, words: &[W::f32x2, W::bf16x2, W::f16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 3, 4, 0, 1], rows: &[
                    Row { cells: &[0x2, 0x2, 0x2, 0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2, 0x2, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x4, 0x4, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x8, 0x8, 0x1, 0x1], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_MIXED_PAIRS, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "mul{.rnd}{.satfinite}.type.atype.btype d, a, b;",
            head: "mul", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(2), optional: true, words: &[W::rn] },
                Slot { name: "satfinite", field: Some(7), optional: true, words: &[W::satfinite] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::e4m3x4, W::e5m2x4] },
                Slot { name: "atype", field: Some(5), optional: false, words: &[W::e4m3x4, W::e5m2x4, W::e3m2x4, W::e2m3x4, W::e2m1x4, W::e2m1p4x4, W::ue8m0x4] },
                Slot { name: "btype", field: Some(6), optional: false, words: &[W::e4m3x4, W::e5m2x4, W::e3m2x4, W::e2m3x4, W::e2m1x4, W::e2m1p4x4, W::ue8m0x4] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_QUAD_ARITHMETIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static MAD: FamilyInfo = FamilyInfo {
    id: FamilyId::Mad, name: "Mad", class: Class::Arithmetic,
    summary: "Computes `a * b + c`. For integers, the mode picks the part of the product that is added, and `.cc` records the carry. With a rounding mode it is the same as `fma`.",
    manual: "integer-arithmetic-instructions-mad",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Cc, name: "cc", flag: Some(W::cc), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "mad.mode{.sat}{.cc}.type d, a, b, c;",
            head: "mad", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::hi, W::lo, W::wide] },
                Slot { name: "sat", field: Some(1), optional: true, words: &[W::sat] },
                Slot { name: "cc", field: Some(2), optional: true, words: &[W::cc] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::u16, W::u32, W::u64, W::s16, W::s32, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x8), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Double(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Double(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[0, 3, 1, 2], rows: &[
                    Row { cells: &[0x6, 0x7e, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x36, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x20, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x6, 0x24, 0x1, 0x2], gates: &[AT_3_0_SM_20], undocumented: false },
                    Row { cells: &[0x6, 0x48, 0x1, 0x2], gates: &[AT_4_3_SM_20], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (All(&[In(0, 0x4), Not(&In(1, 0x2))]), Fact::Does(crate::Operation::MultiplyAddLow)),
                (All(&[In(0, 0x8), Not(&In(1, 0x2))]), Fact::Does(crate::Operation::MultiplyAddWide)),
            ],
            effects: &[(In(2, 0x2), EffectClause::WritesCarry)], rules: &[],
        },
        FormInfo {
            syntax: "mad{.rnd}{.ftz}{.sat}.type d, a, b, c;",
            head: "mad", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(4), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(5), optional: true, words: &[W::ftz] },
                Slot { name: "sat", field: Some(1), optional: true, words: &[W::sat] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 0, 1, 2], rows: &[
                    Row { cells: &[0x2, 0x1e, 0x3, 0x3], gates: &[AT_SM_20], undocumented: false },
                    Row { cells: &[0x2, 0x1, 0x3, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x7, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x18, 0x1, 0x1], gates: &[AT_SM_13], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: All(&[In(3, 0x2), Not(&In(0, 0x1e))]), gate: AT_3_2_SM_20, closes: true },
                GateClause { when: All(&[In(3, 0x4), Not(&In(0, 0x1e))]), gate: AT_1_4, closes: true },
            ],
            facts: &[
                (In(3, 0x2), Fact::Warning(Warning { kind: WarningKind::Differs, message: "`mad.f32` truncates its product before sm_20, and is fused from then on", gates: &[AT_SM_20], unless: false })),
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static FMA: FamilyInfo = FamilyInfo {
    id: FamilyId::Fma, name: "Fma", class: Class::Arithmetic,
    summary: "Computes `a * b + c` in floating point, and rounds only once. `.relu` turns a negative result into zero.",
    manual: "floating-point-instructions-fma",
    modifiers: &[
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Oob, name: "oob", flag: Some(W::oob), omitted: Omitted::Nothing },
        ModifierField { id: M::Relu, name: "relu", flag: Some(W::relu), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ctype, name: "ctype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "fma.rnd{.ftz}{.sat}{.oob}{.relu}.type d, a, b, c;",
            head: "fma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: false, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(1), optional: true, words: &[W::ftz] },
                Slot { name: "sat", field: Some(2), optional: true, words: &[W::sat] },
                Slot { name: "oob", field: Some(3), optional: true, words: &[W::oob] },
                Slot { name: "relu", field: Some(4), optional: true, words: &[W::relu] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2, W::f32x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 0, 1, 2], rows: &[
                    Row { cells: &[0x2, 0x1e, 0x3, 0x3], gates: &[AT_2_0_SM_20], undocumented: false },
                    Row { cells: &[0x4, 0x6, 0x1, 0x1], gates: &[AT_1_4], undocumented: false },
                    Row { cells: &[0x4, 0x18, 0x1, 0x1], gates: &[AT_1_4_SM_13], undocumented: false },
                    Row { cells: &[0x18, 0x2, 0x3, 0x3], gates: &[AT_4_2_SM_53], undocumented: false },
                    Row { cells: &[0x60, 0x2, 0x1, 0x1], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x60, 0x1c, 0x1, 0x1], gates: &[AT_7_0_SM_80], undocumented: true },
                    Row { cells: &[0x80, 0x1e, 0x3, 0x1], gates: &[AT_8_6_SM_100], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(4, 0x2), then: Some(In(5, 0x78)), help: "" },
                Constraint { when: In(3, 0x2), then: Some(In(5, 0x78)), help: "" },
                Constraint { when: All(&[In(4, 0x2), In(2, 0x2)]), then: None, help: "" },
                Constraint { when: All(&[In(3, 0x2), In(1, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(4, 0x2), gate: AT_7_0_SM_80, closes: false },
                GateClause { when: In(3, 0x2), gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "fma.rnd{.sat}.type.atype d, a, b, c;",
            head: "fma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: false, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "sat", field: Some(2), optional: true, words: &[W::sat] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::f32] },
                Slot { name: "atype", field: Some(6), optional: false, words: &[W::f16, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_6_SM_100, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "fma.rnd.type.atype.btype.ctype d, a, b, c;",
            head: "fma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: false, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::f32x2] },
                Slot { name: "atype", field: Some(6), optional: false, words: &[W::f16x2, W::bf16x2] },
                Slot { name: "btype", field: Some(7), optional: false, words: &[W::f32x2] },
                Slot { name: "ctype", field: Some(8), optional: false, words: &[W::f32x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_MIXED_PAIRS, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "fma{.rnd}{.satfinite}.type.atype.btype d, a, b, c;",
            head: "fma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: true, words: &[W::rn] },
                Slot { name: "satfinite", field: Some(9), optional: true, words: &[W::satfinite] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::e4m3x4, W::e5m2x4] },
                Slot { name: "atype", field: Some(6), optional: false, words: &[W::e4m3x4, W::e5m2x4, W::e3m2x4, W::e2m3x4, W::e2m1x4, W::e2m1p4x4, W::ue8m0x4] },
                Slot { name: "btype", field: Some(7), optional: false, words: &[W::e4m3x4, W::e5m2x4, W::e3m2x4, W::e2m3x4, W::e2m1x4, W::e2m1p4x4, W::ue8m0x4] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_QUAD_ARITHMETIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static ADDC: FamilyInfo = FamilyInfo {
    id: FamilyId::Addc, name: "Addc", class: Class::Arithmetic,
    summary: "Computes `a + b` plus the carry flag, as one step of a sum of many words. `.cc` passes the new carry on.",
    manual: "extended-precision-arithmetic-instructions-addc",
    modifiers: &[
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Cc, name: "cc", flag: Some(W::cc), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "addc{.sat}{.cc}.type d, a, b;",
            head: "addc", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sat", field: Some(0), optional: true, words: &[W::sat] },
                Slot { name: "cc", field: Some(1), optional: true, words: &[W::cc] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::u32, W::s32, W::u64, W::s64, W::u16, W::s16] },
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
            ],
            tables: &[
                Table { slots: &[2, 0, 1], rows: &[
                    Row { cells: &[0x1e, 0x1, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x60, 0x1, 0x1], gates: &[], undocumented: true },
                    Row { cells: &[0x4, 0x2, 0x1], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_1_2, closes: false },
                GateClause { when: All(&[In(1, 0x2), In(2, 0x18)]), gate: AT_4_3_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::ReadsCarry), (In(1, 0x2), EffectClause::WritesCarry)], rules: &[],
        },
    ],
};

pub static SUBC: FamilyInfo = FamilyInfo {
    id: FamilyId::Subc, name: "Subc", class: Class::Arithmetic,
    summary: "Computes `a - b` less the borrow in the carry flag. `.cc` passes the new borrow on.",
    manual: "extended-precision-arithmetic-instructions-subc",
    modifiers: &[
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Cc, name: "cc", flag: Some(W::cc), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "subc{.sat}{.cc}.type d, a, b;",
            head: "subc", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sat", field: Some(0), optional: true, words: &[W::sat] },
                Slot { name: "cc", field: Some(1), optional: true, words: &[W::cc] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::u32, W::s32, W::u64, W::s64, W::u16, W::s16] },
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
            ],
            tables: &[
                Table { slots: &[2, 0, 1], rows: &[
                    Row { cells: &[0x1e, 0x1, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x60, 0x1, 0x1], gates: &[], undocumented: true },
                    Row { cells: &[0x4, 0x2, 0x1], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_1_3, closes: false },
                GateClause { when: All(&[In(1, 0x2), In(2, 0x18)]), gate: AT_4_3_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::ReadsCarry), (In(1, 0x2), EffectClause::WritesCarry)], rules: &[],
        },
    ],
};

pub static MADC: FamilyInfo = FamilyInfo {
    id: FamilyId::Madc, name: "Madc", class: Class::Arithmetic,
    summary: "Adds `c` and the carry flag to one half of the product `a * b`. `.cc` passes the new carry on.",
    manual: "extended-precision-arithmetic-instructions-madc",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Cc, name: "cc", flag: Some(W::cc), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "madc.mode{.sat}{.cc}.type d, a, b, c;",
            head: "madc", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::hi, W::lo] },
                Slot { name: "sat", field: Some(1), optional: true, words: &[W::sat] },
                Slot { name: "cc", field: Some(2), optional: true, words: &[W::cc] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::u32, W::s32, W::u64, W::s64, W::u16, W::s16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 1, 2], rows: &[
                    Row { cells: &[0x1e, 0x1, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x60, 0x1, 0x1], gates: &[], undocumented: true },
                    Row { cells: &[0x4, 0x2, 0x1], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(1, 0x2), then: Some(In(0, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_20, closes: false },
                GateClause { when: All(&[In(2, 0x2), In(3, 0x18)]), gate: AT_4_3_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::ReadsCarry), (In(2, 0x2), EffectClause::WritesCarry)], rules: &[],
        },
    ],
};

const AT_1_2: Gate = &[Way { since: 12, targets: 0xffffffffffff }];
const AT_1_3: Gate = &[Way { since: 13, targets: 0xffffffffffff }];
const AT_1_4: Gate = &[Way { since: 14, targets: 0xffffffffffff }];
const AT_1_4_SM_13: Gate = &[Way { since: 14, targets: 0xfffffffffff8 }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_3_0_SM_20: Gate = &[Way { since: 30, targets: 0xfffffffffff0 }];
const AT_3_2_SM_20: Gate = &[Way { since: 32, targets: 0xfffffffffff0 }];
const AT_4_2_SM_53: Gate = &[Way { since: 42, targets: 0xfffffffff000 }];
const AT_4_3_SM_20: Gate = &[Way { since: 43, targets: 0xfffffffffff0 }];
const AT_7_0_SM_80: Gate = &[Way { since: 70, targets: 0xfffffff80000 }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_8_1_SM_90: Gate = &[Way { since: 81, targets: 0xfffffe000000 }];
const AT_8_6_SM_100: Gate = &[Way { since: 86, targets: 0xfffff8000000 }];
const AT_MIXED_PAIRS: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_PACKED_BYTES: Gate = &[Way { since: 92, targets: 0xd86000000000 }];
const AT_QUAD_ARITHMETIC: Gate = &[Way { since: 94, targets: 0x820000000 }];
const AT_SM_13: Gate = &[Way { since: 10, targets: 0xfffffffffff8 }];
const AT_SM_20: Gate = &[Way { since: 10, targets: 0xfffffffffff0 }];
