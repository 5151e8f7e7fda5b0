// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static MULTIMEM_LD_REDUCE: FamilyInfo = FamilyInfo {
    id: FamilyId::MultimemLdReduce, name: "MultimemLdReduce", class: Class::Memory,
    summary: "Loads from every location behind a multimem address and combines the values into one.",
    manual: "data-movement-and-conversion-instructions-multimem",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::weak) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Acc, name: "acc", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "multimem.ld_reduce{.sem}{.scope}{.space}.op.type d, [a];",
            head: "multimem", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "ld_reduce", field: None, optional: false, words: &[W::ld_reduce] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed, W::acquire] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::and, W::or, W::xor, W::min, W::max, W::add] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b32, W::b64, W::u32, W::s32, W::u64, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 5], rows: &[
                    Row { cells: &[0xe, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x78], gates: &[], undocumented: false },
                    Row { cells: &[0x40, 0x38], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(1, 0xc), then: Some(In(2, 0x1e)), help: "" },
                Constraint { when: In(2, 0x1e), then: Some(In(1, 0xc)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(5), &Int(8)), &Int(1))), align: Mul(&DivCeil(&Bits(5), &Int(8)), &Int(1)) })),
            ],
            effects: &[(In(1, 0x8), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
        FormInfo {
            syntax: "multimem.ld_reduce{.sem}{.scope}{.space}.op{.acc}{.vec}.type d, [a];",
            head: "multimem", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "ld_reduce", field: None, optional: false, words: &[W::ld_reduce] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed, W::acquire] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::add, W::min, W::max] },
                Slot { name: "acc", field: Some(5), optional: true, words: &[W::acc__f32, W::acc__f16] },
                Slot { name: "vec", field: Some(6), optional: true, words: &[W::v2, W::v4, W::v8] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::f64, W::f32, W::f16x2, W::bf16x2, W::f16, W::bf16, W::e4m3x4, W::e5m2x4, W::e4m3x2, W::e5m2x2, W::e4m3, W::e5m2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(7, 0x180), Not(&In(6, 0xe))]), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(7, 0x180), role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, 6), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(7, 0x600), role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Fixed(Type::B16), wider: false, register_only: false, braced: true, exact: false }, 6), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Not(&In(6, 0xe)), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: true, exact: false }, 6), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[7, 6], rows: &[
                    Row { cells: &[0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1c, 0x7], gates: &[], undocumented: false },
                    Row { cells: &[0x60, 0xe], gates: &[], undocumented: false },
                    Row { cells: &[0x180, 0x7], gates: &[AT_MULTIMEM_FP8], undocumented: false },
                    Row { cells: &[0x600, 0xe], gates: &[AT_MULTIMEM_FP8], undocumented: false },
                    Row { cells: &[0x1800, 0xc], gates: &[AT_MULTIMEM_FP8], undocumented: false },
                ] },
                Table { slots: &[4, 5, 7], rows: &[
                    Row { cells: &[0x2, 0x1, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0xe, 0x1, 0x78], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x2, 0x78], gates: &[AT_8_2], undocumented: false },
                    Row { cells: &[0xe, 0x1, 0x1f80], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x4, 0x1f80], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(1, 0xc), then: Some(In(2, 0x1e)), help: "" },
                Constraint { when: In(2, 0x1e), then: Some(In(1, 0xc)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(7), &Int(8)), &Number(6, 0))), align: Mul(&DivCeil(&Bits(7), &Int(8)), &Number(6, 0)) })),
            ],
            effects: &[(In(1, 0x8), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MULTIMEM_ST: FamilyInfo = FamilyInfo {
    id: FamilyId::MultimemSt, name: "MultimemSt", class: Class::Memory,
    summary: "Stores a value to every location behind a multimem address.",
    manual: "data-movement-and-conversion-instructions-multimem",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::weak) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "multimem.st{.sem}{.scope}{.space}.type [a], b;",
            head: "multimem", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "st", field: None, optional: false, words: &[W::st] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed, W::release] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::b32, W::b64, W::u32, W::u64, W::s32, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(1, 0xc), then: Some(In(2, 0x1e)), help: "" },
                Constraint { when: In(2, 0x1e), then: Some(In(1, 0xc)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(4), &Int(8)), &Int(1))), align: Mul(&DivCeil(&Bits(4), &Int(8)), &Int(1)) })),
            ],
            effects: &[(In(1, 0x8), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
        FormInfo {
            syntax: "multimem.st{.sem}{.scope}{.space}{.vec}.type [a], b;",
            head: "multimem", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "st", field: None, optional: false, words: &[W::st] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed, W::release] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "vec", field: Some(4), optional: true, words: &[W::v2, W::v4, W::v8] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::f64, W::f32, W::f16x2, W::bf16x2, W::f16, W::bf16, W::e4m3x4, W::e5m2x4, W::e4m3x2, W::e5m2x2, W::e4m3, W::e5m2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(5, 0x180), Not(&In(4, 0xe))]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(5, 0x180), role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, 4), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(5, 0x600), role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Fixed(Type::B16), wider: false, register_only: false, braced: true, exact: false }, 4), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Not(&In(4, 0xe)), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: true, exact: false }, 4), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 4], rows: &[
                    Row { cells: &[0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1c, 0x7], gates: &[], undocumented: false },
                    Row { cells: &[0x60, 0xe], gates: &[], undocumented: false },
                    Row { cells: &[0x180, 0x7], gates: &[AT_MULTIMEM_FP8], undocumented: false },
                    Row { cells: &[0x600, 0xe], gates: &[AT_MULTIMEM_FP8], undocumented: false },
                    Row { cells: &[0x1800, 0xc], gates: &[AT_MULTIMEM_FP8], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(1, 0xc), then: Some(In(2, 0x1e)), help: "" },
                Constraint { when: In(2, 0x1e), then: Some(In(1, 0xc)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(5), &Int(8)), &Number(4, 0))), align: Mul(&DivCeil(&Bits(5), &Int(8)), &Number(4, 0)) })),
            ],
            effects: &[(In(1, 0x8), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MULTIMEM_RED: FamilyInfo = FamilyInfo {
    id: FamilyId::MultimemRed, name: "MultimemRed", class: Class::Atomic,
    summary: "Combines `b` into every location behind a multimem address.",
    manual: "data-movement-and-conversion-instructions-multimem",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "multimem.red{.sem.scope}{.space}.op.type [a], b;",
            head: "multimem", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "red", field: None, optional: false, words: &[W::red] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed, W::release] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::and, W::or, W::xor, W::min, W::max, W::add] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b32, W::b64, W::u32, W::s32, W::u64, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 64, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 5], rows: &[
                    Row { cells: &[0xe, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x78], gates: &[], undocumented: false },
                    Row { cells: &[0x40, 0x38], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(1, 0x6), then: Some(In(2, 0x1e)), help: "" },
                Constraint { when: In(2, 0x1e), then: Some(In(1, 0x6)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(5), &Int(8)), &Int(1))), align: Mul(&DivCeil(&Bits(5), &Int(8)), &Int(1)) })),
            ],
            effects: &[(In(1, 0x4), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
        FormInfo {
            syntax: "multimem.red{.sem.scope}{.space}.op{.vec}.type [a], b;",
            head: "multimem", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "red", field: None, optional: false, words: &[W::red] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed, W::release] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::add, W::min, W::max] },
                Slot { name: "vec", field: Some(5), optional: true, words: &[W::v2, W::v4, W::v8] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::f64, W::f32, W::f16x2, W::bf16x2, W::f16, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 64, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: true, exact: false }, 5), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 6, 5], rows: &[
                    Row { cells: &[0x2, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x1c, 0x7], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x60, 0xe], gates: &[], undocumented: false },
                    Row { cells: &[0xc, 0x18, 0x6], gates: &[], undocumented: true },
                    Row { cells: &[0xc, 0x60, 0xe], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(1, 0x6), then: Some(In(2, 0x1e)), help: "" },
                Constraint { when: In(2, 0x1e), then: Some(In(1, 0x6)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(6), &Int(8)), &Number(5, 0))), align: Mul(&DivCeil(&Bits(6), &Int(8)), &Number(5, 0)) })),
            ],
            effects: &[(In(1, 0x4), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static MULTIMEM_ST_ASYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::MultimemStAsync, name: "MultimemStAsync", class: Class::Memory,
    summary: "Starts a releasing store to every location behind a multimem address, and goes on without waiting for it.",
    manual: "data-movement-and-conversion-instructions-multimem-st-async",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "multimem.st.async.sem.scope{.space}.type [a], b;",
            head: "multimem", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "st", field: None, optional: false, words: &[W::st] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "sem", field: Some(0), optional: false, words: &[W::release] },
                Slot { name: "scope", field: Some(1), optional: false, words: &[W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::b8, W::b16, W::b32, W::b64, W::u8, W::u16, W::u32, W::u64, W::s8, W::s16, W::s32, W::s64, W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Equal(&Bits(5), &Int(8)), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Equal(&Bits(5), &Int(16)), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(5, 0x888), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: true }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_3_SM_100, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(DivCeil(&Bits(5), &Int(8))), align: DivCeil(&Bits(5), &Int(8)) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static MULTIMEM_RED_ASYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::MultimemRedAsync, name: "MultimemRedAsync", class: Class::Atomic,
    summary: "Starts a releasing addition to every location behind a multimem address, and goes on without waiting for it.",
    manual: "parallel-synchronization-and-communication-instructions-multimem-red-async",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "multimem.red.async.sem.scope{.space}.op.type [a], b;",
            head: "multimem", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "red", field: None, optional: false, words: &[W::red] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "sem", field: Some(0), optional: false, words: &[W::release] },
                Slot { name: "scope", field: Some(1), optional: false, words: &[W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::add] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::u32, W::s32, W::u64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_3_SM_100, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(DivCeil(&Bits(6), &Int(8))), align: DivCeil(&Bits(6), &Int(8)) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static MULTIMEM_CP_ASYNC_BULK: FamilyInfo = FamilyInfo {
    id: FamilyId::MultimemCpAsyncBulk, name: "MultimemCpAsyncBulk", class: Class::Copy,
    summary: "Starts a copy of `size` bytes from shared memory to every range behind a multimem address.",
    manual: "data-movement-and-conversion-instructions-multimem-cp-async-bulk",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::weak) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::DstSpace, name: "dst_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CpMask, name: "cp_mask", flag: Some(W::cp_mask), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::Src, "src"), (O::Size, "size"), (O::ByteMask, "byte_mask")],
    forms: &[
        FormInfo {
            syntax: "multimem.cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.cp_mask}{.type} [dst], [src], size{, byte_mask};",
            head: "multimem", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "cp", field: None, optional: false, words: &[W::cp] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::bulk_group] },
                Slot { name: "cp_mask", field: Some(5), optional: true, words: &[W::cp_mask] },
                Slot { name: "type", field: Some(6), optional: true, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(6), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(8, 0x2), allowed: In(8, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 9], rows: &[
                    Row { cells: &[0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x2], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(3, 0x4), then: Some(In(4, 0x1e)), help: "" },
                Constraint { when: In(4, 0x1e), then: Some(In(3, 0x4)), help: "" },
            ],
            gates: &[
                GateClause { when: In(3, 0x6), gate: AT_9_3, closes: false },
                GateClause { when: In(8, 0x2), gate: AT_8_6_SM_100, closes: false },
                GateClause { when: Always, gate: AT_9_1_SM_90, closes: false },
            ],
            facts: &[
                (In(8, 0x2), Fact::Bytes(Extent { operand: O::Dst, size: Size::Unknown, align: Int(16) })),
                (Always, Fact::Does(crate::Operation::BulkStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Operand(O::Size), align: Int(16) })),
            ],
            effects: &[(Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static MULTIMEM_CP_REDUCE_ASYNC_BULK: FamilyInfo = FamilyInfo {
    id: FamilyId::MultimemCpReduceAsyncBulk, name: "MultimemCpReduceAsyncBulk", class: Class::Copy,
    summary: "Starts combining each element of an array in shared memory into every array behind a multimem address.",
    manual: "data-movement-and-conversion-instructions-multimem-cp-reduce-async-bulk",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::DstSpace, name: "dst_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Noftz, name: "noftz", flag: Some(W::noftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::Src, "src"), (O::Size, "size")],
    forms: &[
        FormInfo {
            syntax: "multimem.cp.reduce.async.bulk{.sem.scope}.dst_space.src_space.completion.op{.noftz}.type [dst], [src], size;",
            head: "multimem", opcode_slots: 4, undocumented: false,
            slots: &[
                Slot { name: "cp", field: None, optional: false, words: &[W::cp] },
                Slot { name: "reduce", field: None, optional: false, words: &[W::reduce] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::bulk_group] },
                Slot { name: "op", field: Some(5), optional: false, words: &[W::and, W::or, W::xor, W::inc, W::dec, W::min, W::max, W::add] },
                Slot { name: "noftz", field: Some(6), optional: true, words: &[W::noftz] },
                Slot { name: "type", field: Some(7), optional: false, words: &[W::b32, W::b64, W::u32, W::s32, W::u64, W::s64, W::f16, W::bf16, W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(6), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(7), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[9, 11, 10], rows: &[
                    Row { cells: &[0xe, 0x6, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x8, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0xc0, 0x1f8, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x638, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x180, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x200, 0x2], gates: &[AT_9_4], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(4, 0x2), then: Some(In(5, 0x1e)), help: "" },
                Constraint { when: In(5, 0x1e), then: Some(In(4, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(4, 0x2), gate: AT_9_3, closes: false },
                GateClause { when: Always, gate: AT_9_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BulkStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Operand(O::Size), align: Int(16) })),
            ],
            effects: &[(Always, EffectClause::Async)], rules: &[],
        },
    ],
};

const AT_8_1_SM_90: Gate = &[Way { since: 81, targets: 0xfffffe000000 }];
const AT_8_2: Gate = &[Way { since: 82, targets: 0xffffffffffff }];
const AT_8_6_SM_100: Gate = &[Way { since: 86, targets: 0xfffff8000000 }];
const AT_9_1_SM_90: Gate = &[Way { since: 91, targets: 0xfffffe000000 }];
const AT_9_3: Gate = &[Way { since: 93, targets: 0xffffffffffff }];
const AT_9_3_SM_100: Gate = &[Way { since: 93, targets: 0xfffff8000000 }];
const AT_9_4: Gate = &[Way { since: 94, targets: 0xffffffffffff }];
const AT_MULTIMEM_FP8: Gate = &[Way { since: 86, targets: 0x936db0000000 }];
