// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static DIV: FamilyInfo = FamilyInfo {
    id: FamilyId::Div, name: "Div", class: Class::Arithmetic,
    summary: "Computes `a / b`. A float quotient is correctly rounded, or with `.approx` or `.full` a faster estimate, of which only `.full` holds over the whole range of `b`.",
    manual: "integer-arithmetic-instructions-div",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Full, name: "full", flag: Some(W::full), omitted: Omitted::Nothing },
        ModifierField { id: M::Approx, name: "approx", flag: Some(W::approx), omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "div.type d, a, b;",
            head: "div", opcode_slots: 0, undocumented: false,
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
                (Always, Fact::Does(crate::Operation::Divide)),
            ],
            effects: &[], rules: &[Rule::DivisionOffset],
        },
        FormInfo {
            syntax: "div{.full}{.approx}{.rnd}{.ftz}.type d, a, b;",
            head: "div", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "full", field: Some(1), optional: true, words: &[W::full] },
                Slot { name: "approx", field: Some(2), optional: true, words: &[W::approx] },
                Slot { name: "rnd", field: Some(3), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(4), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(0), optional: false, words: &[W::f32, W::f64] },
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
            ],
            tables: &[
                Table { slots: &[4, 0, 1, 2, 3], rows: &[
                    Row { cells: &[0x2, 0x1, 0x1, 0x1e, 0x3], gates: &[AT_1_4_SM_20], undocumented: false },
                    Row { cells: &[0x2, 0x1, 0x2, 0x1, 0x3], gates: &[AT_1_4], undocumented: false },
                    Row { cells: &[0x2, 0x2, 0x1, 0x1, 0x3], gates: &[AT_1_4], undocumented: false },
                    Row { cells: &[0x4, 0x1, 0x1, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x1, 0x1, 0x1c, 0x1], gates: &[AT_SM_20], undocumented: false },
                    Row { cells: &[0x6, 0x1, 0x1, 0x1, 0x1], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: All(&[Not(&In(2, 0x1e)), Not(&In(1, 0x2)), Not(&In(0, 0x2))]), gate: AT_1_4, closes: true },
            ],
            facts: &[
                (In(4, 0x4), Fact::Default(M::Rnd, W::rn)),
                (All(&[In(4, 0x2), Not(&In(3, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[Rule::DivisionOffset],
        },
    ],
};

pub static RCP: FamilyInfo = FamilyInfo {
    id: FamilyId::Rcp, name: "Rcp", class: Class::Arithmetic,
    summary: "Computes `1 / a`, correctly rounded or as a fast estimate.",
    manual: "floating-point-instructions-rcp",
    modifiers: &[
        ModifierField { id: M::Approx, name: "approx", flag: Some(W::approx), omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "rcp{.approx}{.rnd}{.ftz}.type d, a;",
            head: "rcp", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "approx", field: Some(0), optional: true, words: &[W::approx] },
                Slot { name: "rnd", field: Some(1), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(2), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 0, 1, 2], rows: &[
                    Row { cells: &[0x2, 0x2, 0x1, 0x3], gates: &[AT_1_4], undocumented: false },
                    Row { cells: &[0x2, 0x1, 0x1e, 0x3], gates: &[AT_1_4_SM_20], undocumented: false },
                    Row { cells: &[0x4, 0x2, 0x1, 0x2], gates: &[AT_2_1_SM_20], undocumented: false },
                    Row { cells: &[0x4, 0x1, 0x1e, 0x1], gates: &[AT_1_4], undocumented: false },
                    Row { cells: &[0x4, 0x1, 0x1e, 0x2], gates: &[AT_1_4], undocumented: true },
                    Row { cells: &[0x2, 0x1, 0x1, 0x1], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x1c), gate: AT_SM_20, closes: false },
                GateClause { when: All(&[Not(&In(1, 0x1e)), Not(&In(0, 0x2))]), gate: AT_1_4, closes: true },
            ],
            facts: &[
                (All(&[In(3, 0x2), Not(&In(2, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static SQRT: FamilyInfo = FamilyInfo {
    id: FamilyId::Sqrt, name: "Sqrt", class: Class::Arithmetic,
    summary: "The square root of `a`, correctly rounded or as a fast estimate.",
    manual: "floating-point-instructions-sqrt",
    modifiers: &[
        ModifierField { id: M::Approx, name: "approx", flag: Some(W::approx), omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "sqrt{.approx}{.rnd}{.ftz}.type d, a;",
            head: "sqrt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "approx", field: Some(0), optional: true, words: &[W::approx] },
                Slot { name: "rnd", field: Some(1), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "ftz", field: Some(2), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 0, 1, 2], rows: &[
                    Row { cells: &[0x2, 0x2, 0x1, 0x3], gates: &[AT_1_4], undocumented: false },
                    Row { cells: &[0x2, 0x1, 0x1e, 0x3], gates: &[AT_1_4_SM_20], undocumented: false },
                    Row { cells: &[0x4, 0x1, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x1, 0x1c, 0x1], gates: &[AT_SM_20], undocumented: false },
                    Row { cells: &[0x6, 0x1, 0x1, 0x1], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: All(&[Not(&In(1, 0x1e)), Not(&In(0, 0x2))]), gate: AT_1_4, closes: true },
            ],
            facts: &[
                (In(3, 0x4), Fact::Default(M::Rnd, W::rn)),
                (All(&[In(3, 0x2), Not(&In(2, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static RSQRT: FamilyInfo = FamilyInfo {
    id: FamilyId::Rsqrt, name: "Rsqrt", class: Class::Arithmetic,
    summary: "Estimates one over the square root of `a`.",
    manual: "floating-point-instructions-rsqrt",
    modifiers: &[
        ModifierField { id: M::Approx, name: "approx", flag: Some(W::approx), omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "rsqrt{.approx}{.ftz}.type d, a;",
            head: "rsqrt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "approx", field: Some(0), optional: true, words: &[W::approx] },
                Slot { name: "ftz", field: Some(1), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(1, 0x2), then: Some(In(0, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: Not(&In(0, 0x2)), gate: AT_1_4, closes: true },
                GateClause { when: All(&[In(1, 0x2), In(2, 0x4)]), gate: AT_4_0_SM_20, closes: false },
            ],
            facts: &[
                (All(&[In(2, 0x2), Not(&In(1, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static SIN: FamilyInfo = FamilyInfo {
    id: FamilyId::Sin, name: "Sin", class: Class::Arithmetic,
    summary: "Estimates the sine of the angle `a`, which is in radians unless `.2pi` is given.",
    manual: "floating-point-instructions-sin",
    modifiers: &[
        ModifierField { id: M::Approx, name: "approx", flag: Some(W::approx), omitted: Omitted::Nothing },
        ModifierField { id: M::TwoPi, name: "two_pi", flag: Some(W::_2pi), omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "sin{.approx}{.two_pi}{.ftz}.type d, a;",
            head: "sin", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "approx", field: Some(0), optional: true, words: &[W::approx] },
                Slot { name: "two_pi", field: Some(1), optional: true, words: &[W::_2pi] },
                Slot { name: "ftz", field: Some(2), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(2, 0x2), then: Some(In(0, 0x2)), help: "" },
                Constraint { when: In(1, 0x2), then: Some(In(2, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: In(1, 0x2), gate: AT_9_5, closes: false },
                GateClause { when: Not(&In(0, 0x2)), gate: AT_1_4, closes: true },
            ],
            facts: &[
                (Not(&In(2, 0x2)), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static COS: FamilyInfo = FamilyInfo {
    id: FamilyId::Cos, name: "Cos", class: Class::Arithmetic,
    summary: "Estimates the cosine of the angle `a`, which is in radians unless `.2pi` is given.",
    manual: "floating-point-instructions-cos",
    modifiers: &[
        ModifierField { id: M::Approx, name: "approx", flag: Some(W::approx), omitted: Omitted::Nothing },
        ModifierField { id: M::TwoPi, name: "two_pi", flag: Some(W::_2pi), omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "cos{.approx}{.two_pi}{.ftz}.type d, a;",
            head: "cos", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "approx", field: Some(0), optional: true, words: &[W::approx] },
                Slot { name: "two_pi", field: Some(1), optional: true, words: &[W::_2pi] },
                Slot { name: "ftz", field: Some(2), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(2, 0x2), then: Some(In(0, 0x2)), help: "" },
                Constraint { when: In(1, 0x2), then: Some(In(2, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: In(1, 0x2), gate: AT_9_5, closes: false },
                GateClause { when: Not(&In(0, 0x2)), gate: AT_1_4, closes: true },
            ],
            facts: &[
                (Not(&In(2, 0x2)), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static LG2: FamilyInfo = FamilyInfo {
    id: FamilyId::Lg2, name: "Lg2", class: Class::Arithmetic,
    summary: "Estimates the logarithm of `a` to base 2.",
    manual: "floating-point-instructions-lg2",
    modifiers: &[
        ModifierField { id: M::Approx, name: "approx", flag: Some(W::approx), omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "lg2{.approx}{.ftz}.type d, a;",
            head: "lg2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "approx", field: Some(0), optional: true, words: &[W::approx] },
                Slot { name: "ftz", field: Some(1), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(1, 0x2), then: Some(In(0, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: Not(&In(0, 0x2)), gate: AT_1_4, closes: true },
            ],
            facts: &[
                (Not(&In(1, 0x2)), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static EX2: FamilyInfo = FamilyInfo {
    id: FamilyId::Ex2, name: "Ex2", class: Class::Arithmetic,
    summary: "Estimates 2 to the power `a`.",
    manual: "floating-point-instructions-ex2",
    modifiers: &[
        ModifierField { id: M::Approx, name: "approx", flag: Some(W::approx), omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "ex2{.approx}{.ftz}.type d, a;",
            head: "ex2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "approx", field: Some(0), optional: true, words: &[W::approx] },
                Slot { name: "ftz", field: Some(1), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::f32, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 0, 1], rows: &[
                    Row { cells: &[0x2, 0x3, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0xc, 0x2, 0x1], gates: &[AT_7_0_SM_75], undocumented: false },
                    Row { cells: &[0x30, 0x2, 0x2], gates: &[AT_7_8_SM_90], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(1, 0x2), then: Some(In(0, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: Not(&In(0, 0x2)), gate: AT_1_4, closes: true },
            ],
            facts: &[
                (All(&[In(2, 0x2), Not(&In(1, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static TANH: FamilyInfo = FamilyInfo {
    id: FamilyId::Tanh, name: "Tanh", class: Class::Arithmetic,
    summary: "Estimates the hyperbolic tangent of `a`.",
    manual: "floating-point-instructions-tanh",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "tanh.approx.type d, a;",
            head: "tanh", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "approx", field: None, optional: false, words: &[W::approx] },
                Slot { name: "type", field: Some(0), optional: false, words: &[W::f32, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x30), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_75, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

const AT_1_4: Gate = &[Way { since: 14, targets: 0xffffffffffff }];
const AT_1_4_SM_20: Gate = &[Way { since: 14, targets: 0xfffffffffff0 }];
const AT_2_1_SM_20: Gate = &[Way { since: 21, targets: 0xfffffffffff0 }];
const AT_4_0_SM_20: Gate = &[Way { since: 40, targets: 0xfffffffffff0 }];
const AT_7_0_SM_75: Gate = &[Way { since: 70, targets: 0xfffffffc0000 }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_9_5: Gate = &[Way { since: 95, targets: 0xffffffffffff }];
const AT_SM_20: Gate = &[Way { since: 10, targets: 0xfffffffffff0 }];
