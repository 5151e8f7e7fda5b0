// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static ABS: FamilyInfo = FamilyInfo {
    id: FamilyId::Abs, name: "Abs", class: Class::Arithmetic,
    summary: "The magnitude of `a`.",
    manual: "integer-arithmetic-instructions-abs",
    modifiers: &[
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "abs{.ftz}.type d, a;",
            head: "abs", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "ftz", field: Some(0), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::s16, W::s32, W::s64, W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 0], rows: &[
                    Row { cells: &[0x3e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x2], gates: &[AT_1_4], undocumented: false },
                    Row { cells: &[0xc0, 0x3], gates: &[AT_6_5_SM_53], undocumented: false },
                    Row { cells: &[0x300, 0x1], gates: &[AT_7_0_SM_80], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (All(&[In(1, 0x10), Not(&In(0, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
                (In(1, 0xe), Fact::Does(crate::Operation::Absolute)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static NEG: FamilyInfo = FamilyInfo {
    id: FamilyId::Neg, name: "Neg", class: Class::Arithmetic,
    summary: "Computes `-a`.",
    manual: "integer-arithmetic-instructions-neg",
    modifiers: &[
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "neg{.ftz}.type d, a;",
            head: "neg", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "ftz", field: Some(0), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::s16, W::s32, W::s64, W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2, W::s8x4] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 0], rows: &[
                    Row { cells: &[0x3e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x2], gates: &[AT_1_4], undocumented: false },
                    Row { cells: &[0xc0, 0x3], gates: &[AT_5_1_SM_53], undocumented: false },
                    Row { cells: &[0x300, 0x1], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x400, 0x1], gates: &[AT_PACKED_BYTES], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (All(&[In(1, 0x10), Not(&In(0, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
                (In(1, 0xe), Fact::Does(crate::Operation::Negate)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static COPYSIGN: FamilyInfo = FamilyInfo {
    id: FamilyId::Copysign, name: "Copysign", class: Class::Arithmetic,
    summary: "The magnitude of `b` with the sign of `a`.",
    manual: "floating-point-instructions-copysign",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "copysign.type d, a, b;",
            head: "copysign", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::f32, W::f64] },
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
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static MIN: FamilyInfo = FamilyInfo {
    id: FamilyId::Min, name: "Min", class: Class::Arithmetic,
    summary: "The smallest of its sources. A NaN is passed over unless `.NaN` is given; `.abs` compares magnitudes, and `.relu` turns a negative result into zero.",
    manual: "integer-arithmetic-instructions-min",
    modifiers: &[
        ModifierField { id: M::Relu, name: "relu", flag: Some(W::relu), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Nan, name: "nan", flag: Some(W::NaN), omitted: Omitted::Nothing },
        ModifierField { id: M::Xorsign, name: "xorsign", flag: Some(W::xorsign), omitted: Omitted::Nothing },
        ModifierField { id: M::Abs, name: "abs", flag: Some(W::abs), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "min{.relu}.type d, a, b;",
            head: "min", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "relu", field: Some(0), optional: true, words: &[W::relu] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::u16x2, W::s16x2, W::u8x4, W::s8x4] },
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
            tables: &[
                Table { slots: &[1, 0], rows: &[
                    Row { cells: &[0x7e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x180, 0x1], gates: &[AT_8_0_SM_90], undocumented: false },
                    Row { cells: &[0x120, 0x2], gates: &[AT_8_0_SM_90], undocumented: false },
                    Row { cells: &[0x600, 0x1], gates: &[AT_PACKED_BYTES], undocumented: false },
                    Row { cells: &[0x400, 0x2], gates: &[AT_PACKED_BYTES], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (All(&[In(1, 0x7e), Not(&In(0, 0x2))]), Fact::Does(crate::Operation::Minimum)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "min{.ftz}{.nan}{.xorsign}{.abs}.type d, a, b{, c};",
            head: "min", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "ftz", field: Some(2), optional: true, words: &[W::ftz] },
                Slot { name: "nan", field: Some(3), optional: true, words: &[W::NaN] },
                Slot { name: "xorsign", field: Some(4), optional: true, words: &[W::xorsign] },
                Slot { name: "abs", field: Some(5), optional: true, words: &[W::abs] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: All(&[In(3, 0x2), Not(&In(2, 0x2))]), allowed: All(&[In(4, 0x2), Not(&In(2, 0x2))]), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[AT_8_8_SM_100], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 0, 1, 3], rows: &[
                    Row { cells: &[0x2, 0x3, 0x3, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x1, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x18, 0x3, 0x3, 0x3], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x60, 0x1, 0x3, 0x3], gates: &[AT_7_0_SM_80], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(2, 0x2), then: Some(In(3, 0x2)), help: "" },
                Constraint { when: All(&[In(3, 0x2), Not(&In(4, 0x2))]), then: Some(In(2, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_7_0_SM_80, closes: false },
                GateClause { when: In(0, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: In(2, 0x2), gate: AT_7_2_SM_86, closes: false },
            ],
            facts: &[
                (All(&[In(4, 0x2), Not(&In(0, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static MAX: FamilyInfo = FamilyInfo {
    id: FamilyId::Max, name: "Max", class: Class::Arithmetic,
    summary: "The largest of its sources. A NaN is passed over unless `.NaN` is given; `.abs` compares magnitudes, and `.relu` turns a negative result into zero.",
    manual: "integer-arithmetic-instructions-max",
    modifiers: &[
        ModifierField { id: M::Relu, name: "relu", flag: Some(W::relu), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Nan, name: "nan", flag: Some(W::NaN), omitted: Omitted::Nothing },
        ModifierField { id: M::Xorsign, name: "xorsign", flag: Some(W::xorsign), omitted: Omitted::Nothing },
        ModifierField { id: M::Abs, name: "abs", flag: Some(W::abs), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "max{.relu}.type d, a, b;",
            head: "max", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "relu", field: Some(0), optional: true, words: &[W::relu] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::u16x2, W::s16x2, W::u8x4, W::s8x4] },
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
            tables: &[
                Table { slots: &[1, 0], rows: &[
                    Row { cells: &[0x7e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x180, 0x1], gates: &[AT_8_0_SM_90], undocumented: false },
                    Row { cells: &[0x120, 0x2], gates: &[AT_8_0_SM_90], undocumented: false },
                    Row { cells: &[0x600, 0x1], gates: &[AT_PACKED_BYTES], undocumented: false },
                    Row { cells: &[0x400, 0x2], gates: &[AT_PACKED_BYTES], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (All(&[In(1, 0x7e), Not(&In(0, 0x2))]), Fact::Does(crate::Operation::Maximum)),
                (All(&[In(1, 0x7e), Not(&In(0, 0x2))]), Fact::Does(crate::Operation::Minimum)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "max{.ftz}{.nan}{.xorsign}{.abs}.type d, a, b{, c};",
            head: "max", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "ftz", field: Some(2), optional: true, words: &[W::ftz] },
                Slot { name: "nan", field: Some(3), optional: true, words: &[W::NaN] },
                Slot { name: "xorsign", field: Some(4), optional: true, words: &[W::xorsign] },
                Slot { name: "abs", field: Some(5), optional: true, words: &[W::abs] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: All(&[In(3, 0x2), Not(&In(2, 0x2))]), allowed: All(&[In(4, 0x2), Not(&In(2, 0x2))]), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[AT_8_8_SM_100], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 0, 1, 3], rows: &[
                    Row { cells: &[0x2, 0x3, 0x3, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x1, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x18, 0x3, 0x3, 0x3], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x60, 0x1, 0x3, 0x3], gates: &[AT_7_0_SM_80], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(2, 0x2), then: Some(In(3, 0x2)), help: "" },
                Constraint { when: All(&[In(3, 0x2), Not(&In(4, 0x2))]), then: Some(In(2, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_7_0_SM_80, closes: false },
                GateClause { when: In(0, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: In(2, 0x2), gate: AT_7_2_SM_86, closes: false },
            ],
            facts: &[
                (All(&[In(4, 0x2), Not(&In(0, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

const AT_1_4: Gate = &[Way { since: 14, targets: 0xffffffffffff }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_5_1_SM_53: Gate = &[Way { since: 51, targets: 0xfffffffff000 }];
const AT_6_5_SM_53: Gate = &[Way { since: 65, targets: 0xfffffffff000 }];
const AT_7_0_SM_80: Gate = &[Way { since: 70, targets: 0xfffffff80000 }];
const AT_7_2_SM_86: Gate = &[Way { since: 72, targets: 0xffffffe00000 }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_8_8_SM_100: Gate = &[Way { since: 88, targets: 0xfffff8000000 }];
const AT_PACKED_BYTES: Gate = &[Way { since: 92, targets: 0xd86000000000 }];
const AT_SM_20: Gate = &[Way { since: 10, targets: 0xfffffffffff0 }];
