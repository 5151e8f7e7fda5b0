// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static WMMA_LOAD: FamilyInfo = FamilyInfo {
    id: FamilyId::WmmaLoad, name: "WmmaLoad", class: Class::Matrix,
    summary: "Loads matrix A, B or C into the registers of a warp, for `wmma.mma`. `stride` counts the elements from one row or column to the next.",
    manual: "warp-level-matrix-instructions-wmma-ld",
    modifiers: &[
        ModifierField { id: M::Matrix, name: "matrix", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
        ModifierField { id: M::Layout, name: "layout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::R, "r"), (O::P, "p"), (O::Stride, "stride")],
    forms: &[
        FormInfo {
            syntax: "wmma.load.matrix.sync{.aligned}.layout.shape{.space}.type r, [p]{, stride};",
            head: "wmma", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "load", field: None, optional: false, words: &[W::load] },
                Slot { name: "matrix", field: Some(0), optional: false, words: &[W::a, W::b, W::c] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(1), optional: true, words: &[W::aligned] },
                Slot { name: "layout", field: Some(2), optional: false, words: &[W::row, W::col] },
                Slot { name: "shape", field: Some(3), optional: false, words: &[W::m16n16k16, W::m8n32k16, W::m32n8k16, W::m16n16k8, W::m8n8k4, W::m8n8k32, W::m8n8k128] },
                Slot { name: "space", field: Some(4), optional: true, words: &[W::global, W::shared, W::shared__cta] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::f16, W::f32, W::s8, W::u8, W::s32, W::bf16, W::tf32, W::f64, W::s4, W::u4, W::b1] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0xe00), role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: true, exact: false }, Choose(&[(In(1, 0x8), DivCeil(&Mul(&Number(5, 0), &Number(5, 1)), &Int(32))), (In(7, 0x2), Int(16)), (In(1, 0x2), DivCeil(&Mul(&Number(5, 0), &Number(5, 2)), &Int(32))), (Always, DivCeil(&Mul(&Number(5, 2), &Number(5, 1)), &Int(32)))])), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(6), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 4, 5, 7], rows: &[
                    Row { cells: &[0xe, 0x6, 0xe, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x6, 0xe, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x6, 0x6, 0xe, 0x18], gates: &[AT_6_3_SM_72], undocumented: false },
                    Row { cells: &[0x8, 0x6, 0xe, 0x20], gates: &[AT_6_3_SM_72], undocumented: false },
                    Row { cells: &[0x6, 0x6, 0xe, 0x40], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x6, 0x6, 0x10, 0x80], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x8, 0x6, 0x10, 0x4], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0xe, 0x6, 0x20, 0x100], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x2, 0x2, 0x40, 0x600], gates: &[AT_6_3_SM_75], undocumented: false },
                    Row { cells: &[0x4, 0x4, 0x40, 0x600], gates: &[AT_6_3_SM_75], undocumented: false },
                    Row { cells: &[0x2, 0x2, 0x80, 0x800], gates: &[AT_6_3_SM_75], undocumented: false },
                    Row { cells: &[0x4, 0x4, 0x80, 0x800], gates: &[AT_6_3_SM_75], undocumented: false },
                    Row { cells: &[0x8, 0x6, 0xc0, 0x20], gates: &[AT_6_3_SM_75], undocumented: false },
                    Row { cells: &[0x8, 0x6, 0xc0, 0x4], gates: &[AT_6_3_SM_75], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(3, 0x2), gate: AT_6_3, closes: false },
                GateClause { when: In(6, 0x8), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_5_1_SM_70, closes: false },
                GateClause { when: Not(&In(3, 0x2)), gate: AT_6_3, closes: true },
                GateClause { when: In(5, 0xc), gate: AT_6_1, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static WMMA_STORE: FamilyInfo = FamilyInfo {
    id: FamilyId::WmmaStore, name: "WmmaStore", class: Class::Matrix,
    summary: "Stores the result of `wmma.mma` from the registers of a warp. `stride` counts the elements from one row or column to the next.",
    manual: "warp-level-matrix-instructions-wmma-st",
    modifiers: &[
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
        ModifierField { id: M::Layout, name: "layout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::P, "p"), (O::R, "r"), (O::Stride, "stride")],
    forms: &[
        FormInfo {
            syntax: "wmma.store.d.sync{.aligned}.layout.shape{.space}.type [p], r{, stride};",
            head: "wmma", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "store", field: None, optional: false, words: &[W::store] },
                Slot { name: "d", field: None, optional: false, words: &[W::d] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "layout", field: Some(1), optional: false, words: &[W::row, W::col] },
                Slot { name: "shape", field: Some(2), optional: false, words: &[W::m16n16k16, W::m8n32k16, W::m32n8k16, W::m8n8k32, W::m8n8k128, W::m16n16k8, W::m8n8k4] },
                Slot { name: "space", field: Some(3), optional: true, words: &[W::global, W::shared, W::shared__cta] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::f16, W::f32, W::s32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(6), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: true, exact: true }, DivCeil(&Mul(&Number(5, 0), &Number(5, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 7], rows: &[
                    Row { cells: &[0xe, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0xe, 0x8], gates: &[AT_6_3_SM_72], undocumented: false },
                    Row { cells: &[0x30, 0x8], gates: &[AT_6_3_SM_75], undocumented: false },
                    Row { cells: &[0x30, 0x4], gates: &[AT_6_3_SM_75], undocumented: true },
                    Row { cells: &[0x40, 0x4], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x80, 0x10], gates: &[AT_7_0_SM_80], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(3, 0x2), gate: AT_6_3, closes: false },
                GateClause { when: In(6, 0x8), gate: AT_7_8, closes: false },
                GateClause { when: Always, gate: AT_5_1_SM_70, closes: false },
                GateClause { when: Not(&In(3, 0x2)), gate: AT_6_3, closes: true },
                GateClause { when: In(5, 0xc), gate: AT_6_1, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static WMMA_MMA: FamilyInfo = FamilyInfo {
    id: FamilyId::WmmaMma, name: "WmmaMma", class: Class::Matrix,
    summary: "Computes `d = a * b + c` on matrices that a warp has loaded with `wmma.load`. Without `.atype` and `.btype`, `a` and `b` hold `.f16`.",
    manual: "warp-level-matrix-instructions-wmma-mma",
    modifiers: &[
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
        ModifierField { id: M::Alayout, name: "alayout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Blayout, name: "blayout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ctype, name: "ctype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "wmma.mma.sync{.aligned}.alayout.blayout.shape.dtype.ctype{.satfinite} d, a, b, c;",
            head: "wmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "alayout", field: Some(1), optional: false, words: &[W::row, W::col] },
                Slot { name: "blayout", field: Some(2), optional: false, words: &[W::row, W::col] },
                Slot { name: "shape", field: Some(3), optional: false, words: &[W::m16n16k16, W::m8n32k16, W::m32n8k16] },
                Slot { name: "dtype", field: Some(4), optional: false, words: &[W::f16, W::f32] },
                Slot { name: "ctype", field: Some(5), optional: false, words: &[W::f16, W::f32] },
                Slot { name: "satfinite", field: Some(6), optional: true, words: &[W::satfinite] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: true, exact: false }, DivCeil(&Mul(&Number(5, 0), &Number(5, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: false, braced: true, exact: false }, Int(16)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: false, braced: true, exact: false }, Int(16)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: true, exact: false }, DivCeil(&Mul(&Number(5, 0), &Number(5, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0x2), gate: AT_6_3, closes: false },
                GateClause { when: In(5, 0xc), gate: AT_6_1, closes: false },
                GateClause { when: Always, gate: AT_5_1_SM_70, closes: false },
                GateClause { when: In(8, 0x2), gate: AT_6_5, closes: true },
                GateClause { when: Not(&In(2, 0x2)), gate: AT_6_3, closes: true },
            ],
            facts: &[
                (In(8, 0x2), Fact::Warning(Warning { kind: WarningKind::Deprecated, message: "`.satfinite` on a floating-point `wmma.mma` is gone from PTX 6.5 on", gates: &[], unless: false })),
                (Always, Fact::Default(M::Atype, W::f16)),
                (Always, Fact::Default(M::Btype, W::f16)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
        FormInfo {
            syntax: "wmma.mma.sync{.aligned}.alayout.blayout.shape{.rnd}.dtype.atype.btype.ctype{.satfinite} d, a, b, c;",
            head: "wmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "alayout", field: Some(1), optional: false, words: &[W::row, W::col] },
                Slot { name: "blayout", field: Some(2), optional: false, words: &[W::row, W::col] },
                Slot { name: "shape", field: Some(3), optional: false, words: &[W::m16n16k16, W::m8n32k16, W::m32n8k16, W::m8n8k32, W::m16n16k8, W::m8n8k4] },
                Slot { name: "rnd", field: Some(7), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
                Slot { name: "dtype", field: Some(4), optional: false, words: &[W::s32, W::f32, W::f64] },
                Slot { name: "atype", field: Some(8), optional: false, words: &[W::s8, W::u8, W::s4, W::u4, W::bf16, W::tf32, W::f64] },
                Slot { name: "btype", field: Some(9), optional: false, words: &[W::s8, W::u8, W::s4, W::u4, W::bf16, W::tf32, W::f64] },
                Slot { name: "ctype", field: Some(5), optional: false, words: &[W::s32, W::f32, W::f64] },
                Slot { name: "satfinite", field: Some(6), optional: true, words: &[W::satfinite] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x40), role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F64), wider: false, register_only: false, braced: true, exact: false }, Int(2)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: true, exact: false }, DivCeil(&Mul(&Number(5, 0), &Number(5, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(8), wider: false, register_only: false, braced: true, exact: false }, DivCeil(&Mul(&Number(5, 0), &Number(5, 2)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(9, 0x40), role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(9), wider: false, register_only: true, braced: true, exact: false }, DivCeil(&Mul(&Number(5, 2), &Number(5, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: true, exact: false }, DivCeil(&Mul(&Number(5, 2), &Number(5, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x40), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F64), wider: false, register_only: false, braced: true, exact: false }, Int(2)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(10), wider: false, register_only: false, braced: true, exact: false }, DivCeil(&Mul(&Number(5, 0), &Number(5, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 7, 8, 9, 10], rows: &[
                    Row { cells: &[0xe, 0x2, 0x2, 0x2, 0x2], gates: &[AT_6_3_SM_72], undocumented: false },
                    Row { cells: &[0xe, 0x2, 0x4, 0x4, 0x2], gates: &[AT_6_3_SM_72], undocumented: false },
                    Row { cells: &[0x10, 0x2, 0x8, 0x8, 0x2], gates: &[AT_6_3_SM_75], undocumented: false },
                    Row { cells: &[0x10, 0x2, 0x10, 0x10, 0x2], gates: &[AT_6_3_SM_75], undocumented: false },
                    Row { cells: &[0xe, 0x4, 0x20, 0x20, 0x4], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x20, 0x4, 0x40, 0x40, 0x4], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x40, 0x8, 0x80, 0x80, 0x8], gates: &[AT_7_0_SM_80], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(5, 0x10), then: Some(All(&[In(3, 0x2), In(4, 0x4)])), help: "" },
                Constraint { when: In(6, 0x1e), then: Some(In(7, 0x8)), help: "" },
                Constraint { when: In(11, 0x2), then: Some(In(7, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(2, 0x2), gate: AT_6_3, closes: false },
                GateClause { when: Not(&In(2, 0x2)), gate: AT_6_3, closes: true },
            ],
            facts: &[
                (Any(&[In(7, 0x8), In(8, 0x80), In(9, 0x80), In(10, 0x8)]), Fact::Default(M::Rnd, W::rn)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
        FormInfo {
            syntax: "wmma.mma.op.popc.sync{.aligned}.alayout.blayout.shape.dtype.atype.btype.ctype d, a, b, c;",
            head: "wmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "op", field: Some(10), optional: false, words: &[W::xor, W::and] },
                Slot { name: "popc", field: None, optional: false, words: &[W::popc] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "alayout", field: Some(1), optional: false, words: &[W::row] },
                Slot { name: "blayout", field: Some(2), optional: false, words: &[W::col] },
                Slot { name: "shape", field: Some(3), optional: false, words: &[W::m8n8k128] },
                Slot { name: "dtype", field: Some(4), optional: false, words: &[W::s32] },
                Slot { name: "atype", field: Some(8), optional: false, words: &[W::b1] },
                Slot { name: "btype", field: Some(9), optional: false, words: &[W::b1] },
                Slot { name: "ctype", field: Some(5), optional: false, words: &[W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(8), wider: false, register_only: false, braced: true, exact: false }, Int(2)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: true, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: true, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(11), wider: false, register_only: false, braced: true, exact: false }, Int(2)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 6, 7, 8, 9, 10, 11], rows: &[
                    Row { cells: &[0x2, 0x2, 0x2, 0x2, 0x2, 0x2, 0x2], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x4), gate: AT_7_1_SM_80, closes: false },
                GateClause { when: In(4, 0x2), gate: AT_6_3, closes: false },
                GateClause { when: Always, gate: AT_6_3_SM_75, closes: false },
                GateClause { when: Not(&In(4, 0x2)), gate: AT_6_3, closes: true },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

const AT_5_1_SM_70: Gate = &[Way { since: 51, targets: 0xffffffff0000 }];
const AT_6_1: Gate = &[Way { since: 61, targets: 0xffffffffffff }];
const AT_6_3: Gate = &[Way { since: 63, targets: 0xffffffffffff }];
const AT_6_3_SM_72: Gate = &[Way { since: 63, targets: 0xfffffffe0000 }];
const AT_6_3_SM_75: Gate = &[Way { since: 63, targets: 0xfffffffc0000 }];
const AT_6_5: Gate = &[Way { since: 65, targets: 0xffffffffffff }];
const AT_7_0_SM_80: Gate = &[Way { since: 70, targets: 0xfffffff80000 }];
const AT_7_1_SM_80: Gate = &[Way { since: 71, targets: 0xfffffff80000 }];
const AT_7_8: Gate = &[Way { since: 78, targets: 0xffffffffffff }];
