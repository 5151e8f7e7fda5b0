// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static SETP: FamilyInfo = FamilyInfo {
    id: FamilyId::Setp, name: "Setp", class: Class::Compare,
    summary: "Compares `a` with `b` and writes the outcome to the predicate `p`, and its opposite to `q`; for a pair type, `q` has the outcome of the upper halves. Each can first be combined with the predicate `c`.",
    manual: "comparison-and-selection-instructions-setp",
    modifiers: &[
        ModifierField { id: M::Cmp, name: "cmp", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::BoolOp, name: "bool_op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::P, "p"), (O::Q, "q"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "setp.cmp{.bool_op}{.ftz}.type p{|q}, a, b{, {!}c};",
            head: "setp", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "cmp", field: Some(0), optional: false, words: &[W::eq, W::ne, W::lt, W::le, W::gt, W::ge, W::lo, W::ls, W::hi, W::hs, W::equ, W::neu, W::ltu, W::leu, W::gtu, W::geu, W::num, W::nan] },
                Slot { name: "bool_op", field: Some(1), optional: true, words: &[W::and, W::or, W::xor] },
                Slot { name: "ftz", field: Some(2), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::b16, W::b32, W::b64, W::s16, W::s32, W::s64, W::u16, W::u32, W::u64, W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x5000), role: RoleClause::Out, choices: &[Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(1, 0xe), allowed: In(1, 0xe), invertible: true, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0xc000), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 0, 2], rows: &[
                    Row { cells: &[0xe, 0x6, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x70, 0x7e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x380, 0x7fe, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x400, 0x7f87e, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x800, 0x7f87e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x3000, 0x7f87e, 0x3], gates: &[AT_4_2_SM_53], undocumented: false },
                    Row { cells: &[0xc000, 0x7f87e, 0x1], gates: &[AT_7_8_SM_90], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0x2), gate: AT_1_4, closes: false },
            ],
            facts: &[
                (All(&[In(3, 0x400), Not(&In(2, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
                (Always, Fact::Does(crate::Operation::Compare)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static SET: FamilyInfo = FamilyInfo {
    id: FamilyId::Set, name: "Set", class: Class::Compare,
    summary: "Compares `a` with `b` and writes the outcome as a number: zero for false, and for true all ones in an integer or 1.0 in a float. The outcome can first be combined with the predicate `c`.",
    manual: "comparison-and-selection-instructions-set",
    modifiers: &[
        ModifierField { id: M::Cmp, name: "cmp", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::BoolOp, name: "bool_op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "set.cmp{.bool_op}{.ftz}.dtype.type d, a, b{, {!}c};",
            head: "set", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "cmp", field: Some(0), optional: false, words: &[W::eq, W::ne, W::lt, W::le, W::gt, W::ge, W::lo, W::ls, W::hi, W::hs, W::equ, W::neu, W::ltu, W::leu, W::gtu, W::geu, W::num, W::nan] },
                Slot { name: "bool_op", field: Some(1), optional: true, words: &[W::and, W::or, W::xor] },
                Slot { name: "ftz", field: Some(2), optional: true, words: &[W::ftz] },
                Slot { name: "dtype", field: Some(3), optional: false, words: &[W::u32, W::s32, W::f32, W::f16, W::f16x2, W::u16, W::s16, W::bf16, W::bf16x2] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b16, W::b32, W::b64, W::s16, W::s32, W::s64, W::u16, W::u32, W::u64, W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(1, 0xe), allowed: In(1, 0xe), invertible: true, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Any(&[Any(&[In(3, 0x100), In(4, 0x4000)]), Any(&[In(3, 0x200), In(4, 0x8000)])]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 0, 2], rows: &[
                    Row { cells: &[0xe, 0x6, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x70, 0x7e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x380, 0x7fe, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x400, 0x7f87e, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x800, 0x7f87e, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x3000, 0x7f87e, 0x3], gates: &[AT_4_2_SM_53], undocumented: false },
                    Row { cells: &[0xc000, 0x7f87e, 0x1], gates: &[AT_7_8_SM_90], undocumented: false },
                ] },
                Table { slots: &[3, 4], rows: &[
                    Row { cells: &[0xe, 0xffe], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x1ffe], gates: &[AT_4_2_SM_53], undocumented: false },
                    Row { cells: &[0x20, 0x2000], gates: &[], undocumented: false },
                    Row { cells: &[0xc6, 0x5000], gates: &[AT_6_5], undocumented: false },
                    Row { cells: &[0x6, 0xa000], gates: &[AT_6_5], undocumented: false },
                    Row { cells: &[0x100, 0x1ffe], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x100, 0x4000], gates: &[], undocumented: true },
                    Row { cells: &[0x200, 0x8000], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: All(&[In(2, 0x2), Any(&[In(3, 0x100), In(4, 0x4000)])]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(2, 0x2), gate: AT_1_4, closes: false },
            ],
            facts: &[
                (All(&[In(4, 0x400), Not(&In(2, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "set.cmp.type d, a, b;",
            head: "set", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "cmp", field: Some(0), optional: false, words: &[W::eq, W::ne, W::lt, W::le, W::gt, W::ge, W::lo, W::ls, W::hi, W::hs] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::s16x2, W::s8x4, W::u16x2, W::u8x4] },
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
                    Row { cells: &[0x6, 0x7e], gates: &[], undocumented: false },
                    Row { cells: &[0x18, 0x7fe], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_4_SM_107F, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static SELP: FamilyInfo = FamilyInfo {
    id: FamilyId::Selp, name: "Selp", class: Class::Compare,
    summary: "Picks `a` if the predicate `c` is true, and otherwise `b`.",
    manual: "comparison-and-selection-instructions-selp",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "selp.type d, a, b, c;",
            head: "selp", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::b16, W::b32, W::b64, W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::f32, W::f64] },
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
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[],
            facts: &[
                (Always, Fact::Does(crate::Operation::Select)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static SLCT: FamilyInfo = FamilyInfo {
    id: FamilyId::Slct, name: "Slct", class: Class::Compare,
    summary: "Picks `a` if the number `c` is zero or more, and otherwise `b`.",
    manual: "comparison-and-selection-instructions-slct",
    modifiers: &[
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ctype, name: "ctype", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "slct{.ftz}.type.ctype d, a, b, c;",
            head: "slct", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "ftz", field: Some(0), optional: true, words: &[W::ftz] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::b16, W::b32, W::b64, W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::f32, W::f64] },
                Slot { name: "ctype", field: Some(2), optional: false, words: &[W::s32, W::f32] },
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
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(0, 0x2), then: Some(In(2, 0x4)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_1_4, closes: false },
            ],
            facts: &[
                (All(&[In(2, 0x4), Not(&In(0, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static TESTP: FamilyInfo = FamilyInfo {
    id: FamilyId::Testp, name: "Testp", class: Class::Compare,
    summary: "Tests whether the float `a` belongs to a class of values, such as the finite or the subnormal ones.",
    manual: "floating-point-instructions-testp",
    modifiers: &[
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::P, "p"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "testp{.op}.type p, a;",
            head: "testp", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "op", field: Some(0), optional: true, words: &[W::finite, W::infinite, W::number, W::notanumber, W::normal, W::subnormal] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[0], rows: &[
                    Row { cells: &[0x7e], gates: &[], undocumented: false },
                    Row { cells: &[0x1], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

const AT_1_4: Gate = &[Way { since: 14, targets: 0xffffffffffff }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_4_2_SM_53: Gate = &[Way { since: 42, targets: 0xfffffffff000 }];
const AT_6_5: Gate = &[Way { since: 65, targets: 0xffffffffffff }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_9_4_SM_107F: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_SM_20: Gate = &[Way { since: 10, targets: 0xfffffffffff0 }];
