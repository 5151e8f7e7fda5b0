// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static MOV: FamilyInfo = FamilyInfo {
    id: FamilyId::Mov, name: "Mov", class: Class::Move,
    summary: "Copies a register, a constant, a special register or the address of a variable or function into `d`. With a bit type, it also packs a vector into one register, or unpacks one.",
    manual: "data-movement-and-conversion-instructions-mov",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "mov.type d, a;",
            head: "mov", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::pred, W::b16, W::b32, W::b64, W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::f32, W::f64, W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x1800), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(0, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Slot(0)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(0, 0x80), role: RoleClause::In, choices: &[Choice { kind: Kind::Function, gates: &[AT_2_1], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Slot(0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Generic), gates: &[], is_quirk: false }, Choice { kind: Kind::Opaque(Type::Texref), gates: &[AT_3_1_SM_20], is_quirk: false }, Choice { kind: Kind::Opaque(Type::Samplerref), gates: &[AT_3_1_SM_20], is_quirk: false }, Choice { kind: Kind::Opaque(Type::Surfref), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                    OperandDeclaration { when: In(0, 0x410), role: RoleClause::In, choices: &[Choice { kind: Kind::Function, gates: &[AT_2_1], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Slot(0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Generic), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Slot(0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Generic), gates: &[], is_quirk: false }, Choice { kind: Kind::Function, gates: &[AT_2_1], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x2000), gate: AT_8_3_SM_70, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::Move)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "mov.type d, a;",
            head: "mov", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::b16, W::b32, W::b64, W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Half(0), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Half(0), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Quarter(0), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x10), gate: AT_8_3_SM_70, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::Move)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "mov.type d, a;",
            head: "mov", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::b16, W::b32, W::b64, W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x2), role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Half(0), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Half(0), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Quarter(0), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Function, gates: &[AT_2_1], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Slot(0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Generic), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x10), gate: AT_8_3_SM_70, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::Move)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "mov.vec.type d, a;",
            head: "mov", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "vec", field: Some(1), optional: false, words: &[W::v2, W::v4] },
                Slot { name: "type", field: Some(0), optional: false, words: &[W::b16, W::b32, W::b64, W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }, 0), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0xc00), role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }, 0), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Function, gates: &[AT_2_1], is_quirk: false }, Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }, 0), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Slot(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Generic), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[0, 1], rows: &[
                    Row { cells: &[0x2, 0xffe], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x5b6], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[],
            facts: &[
                (Always, Fact::Does(crate::Operation::Move)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static PRMT: FamilyInfo = FamilyInfo {
    id: FamilyId::Prmt, name: "Prmt", class: Class::Move,
    summary: "Builds a word from any four of the eight bytes in `a` and `b`, as the selector `c` directs.",
    manual: "data-movement-and-conversion-instructions-prmt",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "prmt.type{.mode} d, a, b, c;",
            head: "prmt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::b32] },
                Slot { name: "mode", field: Some(1), optional: true, words: &[W::f4e, W::b4e, W::rc8, W::ecl, W::ecr, W::rc16] },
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
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[
                (Not(&In(1, 0x7e)), Fact::Does(crate::Operation::PermuteBytes)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static CVTA: FamilyInfo = FamilyInfo {
    id: FamilyId::Cvta, name: "Cvta", class: Class::Convert,
    summary: "Turns an address in a state space into a generic one, or with `.to` a generic address into one in that space.",
    manual: "data-movement-and-conversion-instructions-cvta",
    modifiers: &[
        ModifierField { id: M::To, name: "to", flag: Some(W::to), omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "cvta{.to}.space.type d, a;",
            head: "cvta", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "to", field: Some(0), optional: true, words: &[W::to] },
                Slot { name: "space", field: Some(1), optional: false, words: &[W::global, W::local, W::shared, W::const_, W::shared__cta, W::shared__cluster, W::param, W::param__entry] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::u32, W::u64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(0, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(1)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x10), gate: AT_3_1, closes: false },
                GateClause { when: In(1, 0x20), gate: AT_7_8, closes: false },
                GateClause { when: In(1, 0x40), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(1, 0x80), gate: AT_7_7_SM_70, closes: false },
                GateClause { when: In(1, 0x100), gate: AT_8_3_SM_70, closes: false },
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[
                (In(0, 0x2), Fact::Does(crate::Operation::FromGeneric)),
                (Not(&In(0, 0x2)), Fact::Does(crate::Operation::ToGeneric)),
                (In(1, 0x68), Fact::Does(crate::Operation::BlockDependent)),
                (In(1, 0x4), Fact::Does(crate::Operation::ThreadDependent)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static ISSPACEP: FamilyInfo = FamilyInfo {
    id: FamilyId::Isspacep, name: "Isspacep", class: Class::Compare,
    summary: "Tests whether the generic address `a` points into a state space.",
    manual: "data-movement-and-conversion-instructions-isspacep",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::P, "p"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "isspacep.space p, a;",
            head: "isspacep", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "space", field: Some(0), optional: false, words: &[W::global, W::local, W::shared, W::const_, W::shared__cta, W::shared__cluster, W::param, W::param__entry] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x10), gate: AT_3_1, closes: false },
                GateClause { when: In(0, 0x20), gate: AT_7_8, closes: false },
                GateClause { when: In(0, 0x40), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(0, 0x80), gate: AT_7_7_SM_70, closes: false },
                GateClause { when: In(0, 0x100), gate: AT_8_3_SM_70, closes: false },
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::TestSpace)),
                (In(0, 0x68), Fact::Does(crate::Operation::BlockDependent)),
                (In(0, 0x4), Fact::Does(crate::Operation::ThreadDependent)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static MAPA: FamilyInfo = FamilyInfo {
    id: FamilyId::Mapa, name: "Mapa", class: Class::Convert,
    summary: "Gives the address that the shared-memory location `a` has in CTA `b` of the cluster.",
    manual: "data-movement-and-conversion-instructions-mapa",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "mapa{.space}.type d, a, b;",
            head: "mapa", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "space", field: Some(0), optional: true, words: &[W::shared__cluster] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::u32, W::u64, W::s32, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Fixed(Space::Shared)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1], rows: &[
                    Row { cells: &[0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x18], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_8_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::MapToBlock)),
                (Always, Fact::Does(crate::Operation::BlockDependent)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static GETCTARANK: FamilyInfo = FamilyInfo {
    id: FamilyId::Getctarank, name: "Getctarank", class: Class::Convert,
    summary: "Gives the rank, within the cluster, of the CTA whose shared memory holds the address `a`.",
    manual: "data-movement-and-conversion-instructions-getctarank",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "getctarank{.space}.type d, a;",
            head: "getctarank", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "space", field: Some(0), optional: true, words: &[W::shared__cluster] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::u32, W::u64, W::s32, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Fixed(Space::Shared)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1], rows: &[
                    Row { cells: &[0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x18], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_8_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BlockDependent)),
            ],
            effects: &[], rules: &[],
        },
    ],
};

const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_2_1: Gate = &[Way { since: 21, targets: 0xffffffffffff }];
const AT_3_1: Gate = &[Way { since: 31, targets: 0xffffffffffff }];
const AT_3_1_SM_20: Gate = &[Way { since: 31, targets: 0xfffffffffff0 }];
const AT_7_7_SM_70: Gate = &[Way { since: 77, targets: 0xffffffff0000 }];
const AT_7_8: Gate = &[Way { since: 78, targets: 0xffffffffffff }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_3_SM_70: Gate = &[Way { since: 83, targets: 0xffffffff0000 }];
