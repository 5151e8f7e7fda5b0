// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static LDMATRIX: FamilyInfo = FamilyInfo {
    id: FamilyId::Ldmatrix, name: "Ldmatrix", class: Class::Matrix,
    summary: "Loads one, two or four small matrices from shared memory into the registers of a warp, laid out for `mma`. Each row's address comes from another lane.",
    manual: "warp-level-matrix-instructions-ldmatrix",
    modifiers: &[
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Num, name: "num", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Trans, name: "trans", flag: Some(W::trans), omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcType, name: "src_type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::R, "r"), (O::P, "p")],
    forms: &[
        FormInfo {
            syntax: "ldmatrix.sync.aligned.shape.num{.trans}{.space}.type{.src_type} r, [p];",
            head: "ldmatrix", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::m8n8, W::m16n16, W::m8n16] },
                Slot { name: "num", field: Some(1), optional: false, words: &[W::x1, W::x2, W::x4] },
                Slot { name: "trans", field: Some(2), optional: true, words: &[W::trans] },
                Slot { name: "space", field: Some(3), optional: true, words: &[W::shared, W::shared__cta] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b16, W::b8, W::b8x16, W::s8] },
                Slot { name: "src_type", field: Some(5), optional: true, words: &[W::b6x16_p32, W::b4x16_p64, W::s4] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x4), role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Mul(&Int(2), &Number(3, 0))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Generic, None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 4, 6, 7], rows: &[
                    Row { cells: &[0x2, 0x3, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2, 0x4, 0x1], gates: &[AT_BYTE_MATRIX_MOVES], undocumented: false },
                    Row { cells: &[0x4, 0x2, 0x8, 0x6], gates: &[AT_BYTE_MATRIX_MOVES], undocumented: false },
                    Row { cells: &[0x8, 0x1, 0x8, 0x6], gates: &[AT_BYTE_MATRIX_MOVES], undocumented: false },
                    Row { cells: &[0x8, 0x1, 0x10, 0x8], gates: &[AT_9_4_SM_90A_SM_100F_SM_101F_SM_120F], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: All(&[In(2, 0x4), In(3, 0x8)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(5, 0x4), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_6_5_SM_75, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::Load)),
                (Always, Fact::Bytes(Extent { operand: O::P, size: Size::Fixed(Int(16)), align: Int(16) })),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static STMATRIX: FamilyInfo = FamilyInfo {
    id: FamilyId::Stmatrix, name: "Stmatrix", class: Class::Matrix,
    summary: "Stores one, two or four small matrices from the registers of a warp to shared memory. Each row's address comes from another lane.",
    manual: "warp-level-matrix-instructions-stmatrix",
    modifiers: &[
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Num, name: "num", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Trans, name: "trans", flag: Some(W::trans), omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::P, "p"), (O::R, "r")],
    forms: &[
        FormInfo {
            syntax: "stmatrix.sync.aligned.shape.num{.trans}{.space}.type [p], r;",
            head: "stmatrix", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::m8n8, W::m16n8] },
                Slot { name: "num", field: Some(1), optional: false, words: &[W::x1, W::x2, W::x4] },
                Slot { name: "trans", field: Some(2), optional: true, words: &[W::trans] },
                Slot { name: "space", field: Some(3), optional: true, words: &[W::shared, W::shared__cta] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b16, W::b8] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x6), role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Generic, None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 4, 6], rows: &[
                    Row { cells: &[0x2, 0x3, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2, 0x4], gates: &[AT_BYTE_MATRIX_MOVES], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_8_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::Store)),
                (Always, Fact::Bytes(Extent { operand: O::P, size: Size::Fixed(Int(16)), align: Int(16) })),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static MOVMATRIX: FamilyInfo = FamilyInfo {
    id: FamilyId::Movmatrix, name: "Movmatrix", class: Class::Matrix,
    summary: "Transposes an 8 by 8 matrix that is spread over the registers of a warp.",
    manual: "warp-level-matrix-instructions-movmatrix",
    modifiers: &[
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "movmatrix.sync.aligned.shape.trans.type d, a;",
            head: "movmatrix", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::m8n8] },
                Slot { name: "trans", field: None, optional: false, words: &[W::trans] },
                Slot { name: "type", field: Some(1), optional: false, words: &[W::b16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_8_SM_75, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static SPCOMPRESS: FamilyInfo = FamilyInfo {
    id: FamilyId::Spcompress, name: "Spcompress", class: Class::Matrix,
    summary: "Keeps two of every four elements of `data`, chosen as `spdesc` says. They go to `cdata`, and their positions to `mdata`.",
    manual: "data-movement-and-conversion-instructions-spcompress",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::IndexType, name: "index_type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sparsity, name: "sparsity", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Num, name: "num", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Mdata, "mdata"), (O::Cdata, "cdata"), (O::Data, "data"), (O::Spdesc, "spdesc")],
    forms: &[
        FormInfo {
            syntax: "spcompress.type.index_type.sparsity.num mdata, cdata, data, spdesc;",
            head: "spcompress", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::b8, W::b16] },
                Slot { name: "index_type", field: Some(1), optional: false, words: &[W::b2, W::b4] },
                Slot { name: "sparsity", field: Some(2), optional: false, words: &[W::sp__2_4] },
                Slot { name: "num", field: Some(3), optional: false, words: &[W::x1, W::x2, W::x4, W::x8, W::x16, W::x32, W::x64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: true, exact: false }, DivCeil(&Mul(&Number(3, 0), &Bits(1)), &Bits(0))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: true, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: true }, Mul(&Int(2), &Number(3, 0))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_4_SM_107A, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static SPDECOMPRESS: FamilyInfo = FamilyInfo {
    id: FamilyId::Spdecompress, name: "Spdecompress", class: Class::Matrix,
    summary: "Spreads the elements of `cdata` to the positions in `mdata`, and fills the rest of `data` with zeros.",
    manual: "data-movement-and-conversion-instructions-spdecompress",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::IndexType, name: "index_type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sparsity, name: "sparsity", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Num, name: "num", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Data, "data"), (O::Mdata, "mdata"), (O::Cdata, "cdata")],
    forms: &[
        FormInfo {
            syntax: "spdecompress.type.index_type.sparsity.num data, mdata, cdata;",
            head: "spdecompress", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::b8, W::b16] },
                Slot { name: "index_type", field: Some(1), optional: false, words: &[W::b2, W::b4] },
                Slot { name: "sparsity", field: Some(2), optional: false, words: &[W::sp__1_2, W::sp__1_4, W::sp__2_4, W::sp__1_8, W::sp__1_16, W::sp__2_8, W::sp__2_16, W::sp__4_8, W::sp__4_16] },
                Slot { name: "num", field: Some(3), optional: false, words: &[W::x1, W::x2, W::x4, W::x8, W::x16, W::x32, W::x64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: true, exact: false }, DivCeil(&Mul(&Mul(&Number(2, 1), &Number(3, 0)), &Bits(0)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: true }, DivCeil(&Mul(&Mul(&Number(2, 0), &Number(3, 0)), &Bits(1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: true }, DivCeil(&Mul(&Mul(&Number(2, 0), &Number(3, 0)), &Bits(0)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 0, 1], rows: &[
                    Row { cells: &[0xe, 0x6, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0xf0, 0x6, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x300, 0x2, 0x4], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: Less(&Mul(&Mul(&Number(2, 1), &Number(3, 0)), &Bits(0)), &Int(32)), then: None, help: "the result must fill a register" },
                Constraint { when: Less(&Int(4096), &Mul(&Mul(&Number(2, 1), &Number(3, 0)), &Bits(0))), then: None, help: "the result must fit in 128 registers" },
                Constraint { when: Less(&Int(253), &Add(&Add(&DivCeil(&Mul(&Mul(&Number(2, 1), &Number(3, 0)), &Bits(0)), &Int(32)), &DivCeil(&Mul(&Mul(&Number(2, 0), &Number(3, 0)), &Bits(0)), &Int(32))), &DivCeil(&Mul(&Mul(&Number(2, 0), &Number(3, 0)), &Bits(1)), &Int(32)))), then: None, help: "the operands must fit in 253 registers" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_9_4_SM_107A, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

const AT_6_5_SM_75: Gate = &[Way { since: 65, targets: 0xfffffffc0000 }];
const AT_7_8: Gate = &[Way { since: 78, targets: 0xffffffffffff }];
const AT_7_8_SM_75: Gate = &[Way { since: 78, targets: 0xfffffffc0000 }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_9_4_SM_107A: Gate = &[Way { since: 94, targets: 0x4000000000 }];
const AT_9_4_SM_90A_SM_100F_SM_101F_SM_120F: Gate = &[Way { since: 94, targets: 0xdb6db4000000 }];
const AT_BYTE_MATRIX_MOVES: Gate = &[Way { since: 86, targets: 0xdb6db0000000 }];
