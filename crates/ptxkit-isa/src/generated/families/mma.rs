// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static MMA: FamilyInfo = FamilyInfo {
    id: FamilyId::Mma, name: "Mma", class: Class::Matrix,
    summary: "Computes `d = a * b + c` on tensor cores, with each matrix spread over the registers of a warp.",
    manual: "warp-level-matrix-instructions-mma",
    modifiers: &[
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Alayout, name: "alayout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Blayout, name: "blayout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Kind, name: "kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ctype, name: "ctype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::ScaleVec, name: "scale_vec", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::ScaleType, name: "scale_type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c"), (O::ScaleAData, "scale_a_data"), (O::ScaleASelector, "scale_a_selector"), (O::ScaleBData, "scale_b_data"), (O::ScaleBSelector, "scale_b_selector")],
    forms: &[
        FormInfo {
            syntax: "mma.sync.aligned.shape.alayout.blayout{.kind}{.satfinite}.dtype.atype.btype.ctype{.rnd} d, a, b, c;",
            head: "mma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::m8n8k4, W::m16n8k8, W::m16n8k16, W::m16n8k4, W::m16n8k32, W::m8n8k16, W::m8n8k32, W::m16n8k64] },
                Slot { name: "alayout", field: Some(1), optional: false, words: &[W::row, W::col] },
                Slot { name: "blayout", field: Some(2), optional: false, words: &[W::row, W::col] },
                Slot { name: "kind", field: Some(3), optional: true, words: &[W::kind__f8f6f4] },
                Slot { name: "satfinite", field: Some(4), optional: true, words: &[W::satfinite] },
                Slot { name: "dtype", field: Some(5), optional: false, words: &[W::f16, W::f32, W::f64, W::s32] },
                Slot { name: "atype", field: Some(6), optional: false, words: &[W::f16, W::bf16, W::tf32, W::f64, W::e4m3, W::e5m2, W::e3m2, W::e2m3, W::e2m1, W::s8, W::u8, W::s4, W::u4] },
                Slot { name: "btype", field: Some(7), optional: false, words: &[W::f16, W::bf16, W::tf32, W::f64, W::e4m3, W::e5m2, W::e3m2, W::e2m3, W::e2m1, W::s8, W::u8, W::s4, W::u4] },
                Slot { name: "ctype", field: Some(8), optional: false, words: &[W::f16, W::f32, W::f64, W::s32] },
                Slot { name: "rnd", field: Some(9), optional: true, words: &[W::rn, W::rz, W::rm, W::rp] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(2, 0x2), In(7, 0x8)]), role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F64), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(7, 0x8), role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F64), wider: false, register_only: true, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 0), &Number(2, 1)), &Choose(&[(All(&[In(2, 0x2), In(8, 0x2)]), Int(8)), (Always, Int(32))]))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F64), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 0), &Number(2, 2)), &Int(32))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(2, 0x40), role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(8), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Not(&Less(&Int(8), &Choose(&[(In(5, 0x2), Int(8)), (Always, Bits(8))]))), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Mul(&Number(2, 0), &Number(2, 2)), &Choose(&[(In(5, 0x2), Int(8)), (Always, Bits(8))])), &Int(1024))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(8), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 0), &Number(2, 2)), &Choose(&[(All(&[In(2, 0x2), In(8, 0x2)]), Int(8)), (Always, Int(32))]))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F64), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 2), &Number(2, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Not(&Less(&Int(8), &Choose(&[(In(5, 0x2), Int(8)), (Always, Bits(8))]))), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Mul(&Number(2, 2), &Number(2, 1)), &Choose(&[(In(5, 0x2), Int(8)), (Always, Bits(8))])), &Int(1024))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 2), &Number(2, 1)), &Choose(&[(All(&[In(2, 0x2), In(8, 0x2)]), Int(8)), (Always, Int(32))]))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F64), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 0), &Number(2, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(10), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 0), &Number(2, 1)), &Choose(&[(All(&[In(2, 0x2), In(8, 0x2)]), Int(8)), (Always, Int(32))]))), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 8, 9, 7], rows: &[
                    Row { cells: &[0x2, 0x2, 0x2, 0x6], gates: &[AT_6_4_SM_70], undocumented: false },
                    Row { cells: &[0x4, 0x2, 0x2, 0x6], gates: &[AT_6_5_SM_75], undocumented: false },
                    Row { cells: &[0x8, 0x2, 0x2, 0x6], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0xc, 0x4, 0x4, 0x4], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x14, 0x8, 0x8, 0x4], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x2, 0x10, 0x10, 0x8], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x1c, 0x10, 0x10, 0x8], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x20, 0x60, 0x60, 0x4], gates: &[AT_8_4_SM_89], undocumented: false },
                    Row { cells: &[0x28, 0x60, 0x60, 0x6], gates: &[AT_8_7_SM_89], undocumented: false },
                    Row { cells: &[0x20, 0x3e0, 0x3e0, 0x6], gates: &[AT_MMA_NARROW_FLOATS], undocumented: false },
                    Row { cells: &[0x40, 0xc00, 0xc00, 0x10], gates: &[AT_6_5_SM_75], undocumented: false },
                    Row { cells: &[0x28, 0xc00, 0xc00, 0x10], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x80, 0x3000, 0x3000, 0x10], gates: &[AT_6_5_SM_75], undocumented: false },
                    Row { cells: &[0x120, 0x3000, 0x3000, 0x10], gates: &[AT_7_0_SM_80], undocumented: false },
                ] },
                Table { slots: &[7, 10], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x8], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x10], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: All(&[In(7, 0x4), In(10, 0x2)]), then: Some(In(2, 0x2)), help: "with other shapes, `d` and `c` have the same type" },
                Constraint { when: Any(&[In(3, 0x4), In(4, 0x2)]), then: Some(All(&[In(2, 0x2), In(8, 0x2)])), help: "all other MMAs are `.row.col`" },
                Constraint { when: Any(&[In(8, 0x380), In(9, 0x380)]), then: Some(In(5, 0x2)), help: "" },
                Constraint { when: In(5, 0x2), then: Some(In(8, 0x3e0)), help: "" },
                Constraint { when: In(6, 0x2), then: Some(In(7, 0x10)), help: "" },
                Constraint { when: In(11, 0x1e), then: Some(In(7, 0x8)), help: "" },
            ],
            gates: &[
                GateClause { when: In(5, 0x2), gate: AT_MMA_KIND, closes: false },
            ],
            facts: &[
                (Any(&[In(7, 0x8), In(8, 0x10), In(9, 0x10), In(10, 0x8)]), Fact::Default(M::Rnd, W::rn)),
                (All(&[In(7, 0x8), Equal(&Number(2, 0), &Int(16))]), Fact::Registers(Int(64))),
                (Equal(&Choose(&[(All(&[In(2, 0x2), In(8, 0x2)]), Int(8)), (Always, Int(32))]), &Int(32)), Fact::Registers(Add(&Int(18), &DivCeil(&Add(&Mul(&Mul(&Number(2, 0), &Number(2, 1)), &Bits(7)), &Mul(&Mul(&Add(&Number(2, 0), &Number(2, 1)), &Number(2, 2)), &Choose(&[(In(5, 0x2), Int(8)), (Always, Bits(8))]))), &Int(1024))))),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
        FormInfo {
            syntax: "mma.sync.aligned.shape.alayout.blayout.dtype.atype.btype.ctype.op.popc d, a, b, c;",
            head: "mma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::m8n8k128, W::m16n8k128, W::m16n8k256] },
                Slot { name: "alayout", field: Some(1), optional: false, words: &[W::row] },
                Slot { name: "blayout", field: Some(2), optional: false, words: &[W::col] },
                Slot { name: "dtype", field: Some(5), optional: false, words: &[W::s32] },
                Slot { name: "atype", field: Some(6), optional: false, words: &[W::b1] },
                Slot { name: "btype", field: Some(7), optional: false, words: &[W::b1] },
                Slot { name: "ctype", field: Some(8), optional: false, words: &[W::s32] },
                Slot { name: "op", field: Some(10), optional: false, words: &[W::xor, W::and] },
                Slot { name: "popc", field: None, optional: false, words: &[W::popc] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 0), &Number(2, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 0), &Number(2, 2)), &Int(1024))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 2), &Number(2, 1)), &Int(1024))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(8), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 0), &Number(2, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 6, 7, 8], rows: &[
                    Row { cells: &[0x2, 0x2, 0x2, 0x2], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0xc), gate: AT_SM_80, closes: false },
                GateClause { when: In(9, 0x4), gate: AT_7_1_SM_80, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_75, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
        FormInfo {
            syntax: "mma.sync.aligned.shape.alayout.blayout.kind.block_scale{.scale_vec}.dtype.atype.btype.ctype.scale_type d, a, b, c, scale_a_data, scale_a_selector, scale_b_data, scale_b_selector;",
            head: "mma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::m16n8k32, W::m16n8k64] },
                Slot { name: "alayout", field: Some(1), optional: false, words: &[W::row] },
                Slot { name: "blayout", field: Some(2), optional: false, words: &[W::col] },
                Slot { name: "kind", field: Some(3), optional: false, words: &[W::kind__mxf8f6f4, W::kind__mxf4, W::kind__mxf4nvf4] },
                Slot { name: "block_scale", field: None, optional: false, words: &[W::block_scale] },
                Slot { name: "scale_vec", field: Some(11), optional: true, words: &[W::scale_vec__1X, W::scale_vec__2X, W::scale_vec__4X] },
                Slot { name: "dtype", field: Some(5), optional: false, words: &[W::f32] },
                Slot { name: "atype", field: Some(6), optional: false, words: &[W::e4m3, W::e5m2, W::e3m2, W::e2m3, W::e2m1] },
                Slot { name: "btype", field: Some(7), optional: false, words: &[W::e4m3, W::e5m2, W::e3m2, W::e2m3, W::e2m1] },
                Slot { name: "ctype", field: Some(8), optional: false, words: &[W::f32] },
                Slot { name: "scale_type", field: Some(12), optional: false, words: &[W::ue8m0, W::ue4m3] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(8), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::E4m3), wider: false, register_only: false, braced: false, exact: false }, Int(16)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }, Int(32)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::E4m3), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 2), &Number(2, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(10), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(2, 2), &Number(2, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(11), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(7, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerSet(&[0])], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerSet(&[0, 2])], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(7, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerSet(&[0])], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerSet(&[0, 2])], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 7, 9, 10, 12], rows: &[
                    Row { cells: &[0x2, 0x3, 0x3e, 0x3e, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x5, 0x20, 0x20, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x4, 0x20, 0x20, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x8, 0x20, 0x20, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x8, 0x20, 0x20, 0x2], gates: &[AT_9_1], undocumented: false },
                ] },
                Table { slots: &[2, 5], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0xc], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_MMA_NARROW_FLOATS, closes: false },
            ],
            facts: &[
                (In(5, 0x2), Fact::Default(M::ScaleVec, W::scale_vec__1X)),
                (In(5, 0x4), Fact::Default(M::ScaleVec, W::scale_vec__2X)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static MMA_SP: FamilyInfo = FamilyInfo {
    id: FamilyId::MmaSp, name: "MmaSp", class: Class::Matrix,
    summary: "Computes `d = a * b + c` like `mma`, where `a` holds only the nonzero half of a sparse matrix. `e` gives the positions of its elements, and `f` selects the lanes that supply `e`.",
    manual: "warp-level-matrix-instructions-sparse-mma",
    modifiers: &[
        ModifierField { id: M::Sp, name: "sp", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Alayout, name: "alayout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Blayout, name: "blayout", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Kind, name: "kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ctype, name: "ctype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::ScaleVec, name: "scale_vec", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::ScaleType, name: "scale_type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c"), (O::E, "e"), (O::F, "f"), (O::ScaleAData, "scale_a_data"), (O::ScaleASelector, "scale_a_selector"), (O::ScaleBData, "scale_b_data"), (O::ScaleBSelector, "scale_b_selector")],
    forms: &[
        FormInfo {
            syntax: "mma.sp.sync.aligned.shape.alayout.blayout{.kind}{.satfinite}.dtype.atype.btype.ctype d, a, b, c, e, f;",
            head: "mma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sp", field: Some(0), optional: false, words: &[W::sp, W::sp__ordered_metadata] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m16n8k16, W::m16n8k32, W::m16n8k8, W::m16n8k64, W::m16n8k128] },
                Slot { name: "alayout", field: Some(2), optional: false, words: &[W::row] },
                Slot { name: "blayout", field: Some(3), optional: false, words: &[W::col] },
                Slot { name: "kind", field: Some(4), optional: true, words: &[W::kind__f8f6f4] },
                Slot { name: "satfinite", field: Some(5), optional: true, words: &[W::satfinite] },
                Slot { name: "dtype", field: Some(6), optional: false, words: &[W::f16, W::f32, W::s32] },
                Slot { name: "atype", field: Some(7), optional: false, words: &[W::f16, W::bf16, W::tf32, W::e4m3, W::e5m2, W::e3m2, W::e2m3, W::e2m1, W::s8, W::u8, W::s4, W::u4] },
                Slot { name: "btype", field: Some(8), optional: false, words: &[W::f16, W::bf16, W::tf32, W::e4m3, W::e5m2, W::e3m2, W::e2m3, W::e2m1, W::s8, W::u8, W::s4, W::u4] },
                Slot { name: "ctype", field: Some(9), optional: false, words: &[W::f16, W::f32, W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(8, 0x4), Less(&Int(8), &Choose(&[(In(6, 0x2), Int(8)), (Always, Bits(9))]))]), role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(8), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Not(&In(9, 0x2)), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Mul(&Number(3, 0), &Number(3, 2)), &Choose(&[(In(6, 0x2), Int(8)), (Always, Bits(9))])), &Int(2048))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(3, 0), &Number(3, 2)), &Int(64))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Not(&In(9, 0x2)), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Mul(&Number(3, 2), &Number(3, 1)), &Choose(&[(In(6, 0x2), Int(8)), (Always, Bits(9))])), &Int(1024))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(10), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(3, 2), &Number(3, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(8, 0x4), Less(&Int(8), &Choose(&[(In(6, 0x2), Int(8)), (Always, Bits(9))]))]), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(11), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Any(&[In(9, 0x1cc), In(10, 0x1c0)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Sub(&Choose(&[(Not(&Less(&Int(8), &Choose(&[(In(6, 0x2), Int(8)), (Always, Bits(9))]))), DivCeil(&Int(512), &Mul(&Number(3, 2), &Choose(&[(In(6, 0x2), Int(8)), (Always, Bits(9))])))), (All(&[In(9, 0x2), In(8, 0x4)]), Int(4)), (Always, DivCeil(&Int(1024), &Mul(&Number(3, 2), &Choose(&[(In(6, 0x2), Int(8)), (Always, Bits(9))]))))]), &Int(1)), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 9, 10, 8], rows: &[
                    Row { cells: &[0x6, 0x2, 0x2, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x6, 0x4, 0x4, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0xa, 0x8, 0x8, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x30, 0x30, 0x4], gates: &[AT_8_4_SM_89], undocumented: false },
                    Row { cells: &[0x10, 0x1f0, 0x1f0, 0x6], gates: &[AT_MMA_NARROW_FLOATS], undocumented: false },
                    Row { cells: &[0x14, 0x600, 0x600, 0x8], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x1800, 0x1800, 0x8], gates: &[], undocumented: false },
                ] },
                Table { slots: &[8, 11], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x8], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: Any(&[In(9, 0x1c0), In(10, 0x1c0)]), then: Some(In(6, 0x2)), help: "" },
                Constraint { when: In(6, 0x2), then: Some(In(9, 0x1f0)), help: "" },
                Constraint { when: Any(&[In(6, 0x2), All(&[In(9, 0x30), In(8, 0x2)])]), then: Some(In(0, 0x4)), help: "" },
                Constraint { when: In(7, 0x2), then: Some(In(8, 0x8)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x4), gate: AT_8_5, closes: false },
                GateClause { when: In(6, 0x2), gate: AT_MMA_KIND, closes: false },
                GateClause { when: Always, gate: AT_7_1_SM_80, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
        FormInfo {
            syntax: "mma.sp.sync.aligned.shape.alayout.blayout.kind.block_scale{.scale_vec}.dtype.atype.btype.ctype.scale_type d, a, b, c, e, f, scale_a_data, scale_a_selector, scale_b_data, scale_b_selector;",
            head: "mma", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sp", field: Some(0), optional: false, words: &[W::sp__ordered_metadata] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m16n8k64, W::m16n8k128] },
                Slot { name: "alayout", field: Some(2), optional: false, words: &[W::row] },
                Slot { name: "blayout", field: Some(3), optional: false, words: &[W::col] },
                Slot { name: "kind", field: Some(4), optional: false, words: &[W::kind__mxf8f6f4, W::kind__mxf4, W::kind__mxf4nvf4] },
                Slot { name: "block_scale", field: None, optional: false, words: &[W::block_scale] },
                Slot { name: "scale_vec", field: Some(10), optional: true, words: &[W::scale_vec__1X, W::scale_vec__2X, W::scale_vec__4X] },
                Slot { name: "dtype", field: Some(6), optional: false, words: &[W::f32] },
                Slot { name: "atype", field: Some(7), optional: false, words: &[W::e4m3, W::e5m2, W::e3m2, W::e2m3, W::e2m1] },
                Slot { name: "btype", field: Some(8), optional: false, words: &[W::e4m3, W::e5m2, W::e3m2, W::e2m3, W::e2m1] },
                Slot { name: "ctype", field: Some(9), optional: false, words: &[W::f32] },
                Slot { name: "scale_type", field: Some(11), optional: false, words: &[W::ue8m0, W::ue4m3] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(6, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::E4m3), wider: false, register_only: false, braced: false, exact: false }, Int(16)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(10), wider: false, register_only: false, braced: false, exact: false }, Int(32)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(6, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::E4m3), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(3, 2), &Number(3, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(11), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Mul(&Number(3, 2), &Number(3, 1)), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(12), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[0]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(6, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(8, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerSet(&[0])], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerSet(&[0, 2])], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(6, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(8, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerSet(&[0])], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), Kind::IntegerSet(&[0, 2])], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: true, register_only: true, braced: false, exact: false }), Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }]]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[6, 8, 10, 11, 13], rows: &[
                    Row { cells: &[0x2, 0x3, 0x3e, 0x3e, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x5, 0x20, 0x20, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x4, 0x20, 0x20, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x8, 0x20, 0x20, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x8, 0x20, 0x20, 0x2], gates: &[AT_9_1], undocumented: false },
                ] },
                Table { slots: &[3, 6], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0xc], gates: &[AT_SM_120A_SM_121A], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_MMA_NARROW_FLOATS, closes: false },
            ],
            facts: &[
                (In(6, 0x2), Fact::Default(M::ScaleVec, W::scale_vec__1X)),
                (In(6, 0x4), Fact::Default(M::ScaleVec, W::scale_vec__2X)),
            ],
            effects: &[(Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

const AT_6_4_SM_70: Gate = &[Way { since: 64, targets: 0xffffffff0000 }];
const AT_6_5_SM_75: Gate = &[Way { since: 65, targets: 0xfffffffc0000 }];
const AT_7_0_SM_75: Gate = &[Way { since: 70, targets: 0xfffffffc0000 }];
const AT_7_0_SM_80: Gate = &[Way { since: 70, targets: 0xfffffff80000 }];
const AT_7_1_SM_80: Gate = &[Way { since: 71, targets: 0xfffffff80000 }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_4_SM_89: Gate = &[Way { since: 84, targets: 0xffffff000000 }];
const AT_8_5: Gate = &[Way { since: 85, targets: 0xffffffffffff }];
const AT_8_7_SM_89: Gate = &[Way { since: 87, targets: 0xffffff000000 }];
const AT_9_1: Gate = &[Way { since: 91, targets: 0xffffffffffff }];
const AT_MMA_KIND: Gate = &[Way { since: 86, targets: 0xdb6db0000000 }];
const AT_MMA_NARROW_FLOATS: Gate = &[Way { since: 87, targets: 0xd80000000000 }];
const AT_SM_120A_SM_121A: Gate = &[Way { since: 10, targets: 0x900000000000 }];
const AT_SM_80: Gate = &[Way { since: 10, targets: 0xfffffff80000 }];
