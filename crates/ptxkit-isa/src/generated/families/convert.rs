// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static CVT: FamilyInfo = FamilyInfo {
    id: FamilyId::Cvt, name: "Cvt", class: Class::Convert,
    summary: "Converts `a` from `.atype` to `.dtype`. Where two `.f32` sources fill a pair, `a` goes to the upper half and `b` to the lower; `rbits` holds the random bits for `.rs` rounding.",
    manual: "data-movement-and-conversion-instructions-cvt",
    modifiers: &[
        ModifierField { id: M::Rnd, name: "rnd", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ftz, name: "ftz", flag: Some(W::ftz), omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Relu, name: "relu", flag: Some(W::relu), omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
        ModifierField { id: M::Pzo, name: "pzo", flag: Some(W::pzo), omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Scaled, name: "scaled", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::Rbits, "rbits"), (O::ScaleFactor, "scale_factor")],
    forms: &[
        FormInfo {
            syntax: "cvt{.rnd}{.ftz}{.sat}{.relu}{.satfinite}{.pzo}.dtype.atype d, a;",
            head: "cvt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: true, words: &[W::rni, W::rzi, W::rmi, W::rpi, W::rn, W::rz, W::rm, W::rp, W::rna] },
                Slot { name: "ftz", field: Some(1), optional: true, words: &[W::ftz] },
                Slot { name: "sat", field: Some(2), optional: true, words: &[W::sat] },
                Slot { name: "relu", field: Some(3), optional: true, words: &[W::relu] },
                Slot { name: "satfinite", field: Some(4), optional: true, words: &[W::satfinite] },
                Slot { name: "pzo", field: Some(5), optional: true, words: &[W::pzo] },
                Slot { name: "dtype", field: Some(6), optional: false, words: &[W::u8, W::s8, W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::f16, W::f32, W::f64, W::bf16, W::tf32] },
                Slot { name: "atype", field: Some(7), optional: false, words: &[W::u8, W::s8, W::u16, W::u32, W::u64, W::s16, W::s32, W::s64, W::f16, W::f32, W::f64, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(1, 0x2), Any(&[In(6, 0x800), In(7, 0x800)]), Not(&In(0, 0x20))]), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: All(&[Not(&Any(&[In(6, 0x1000), In(7, 0x1000)])), Not(&In(6, 0x2000))]), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(7, 0x120), In(6, 0x1fe)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(7), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Fixed(Type::U64)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: All(&[In(7, 0x1fe), In(6, 0x1fe)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(7), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Fixed(Type::U32)), gates: &[], is_quirk: false }, Choice { kind: Kind::SpecialRegister(TypeRef::Fixed(Type::U64)), gates: &[], is_quirk: true }] },
                    OperandDeclaration { when: All(&[In(1, 0x2), In(7, 0x800)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: All(&[Not(&Any(&[In(6, 0x1000), In(7, 0x1000)])), Not(&In(6, 0x2000))]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(7), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(0, 0x200), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: true }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[6, 7, 0], rows: &[
                    Row { cells: &[0x1fe, 0x1fe, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1fe, 0xe00, 0x1e], gates: &[], undocumented: false },
                    Row { cells: &[0xe00, 0x1fe, 0x1e0], gates: &[], undocumented: false },
                    Row { cells: &[0xc00, 0x200, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x800, 0x400, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x200, 0xc00, 0x1e0], gates: &[], undocumented: false },
                    Row { cells: &[0x400, 0x800, 0x1e0], gates: &[], undocumented: false },
                    Row { cells: &[0x200, 0x200, 0x1f], gates: &[], undocumented: false },
                    Row { cells: &[0x400, 0x400, 0x1f], gates: &[], undocumented: false },
                    Row { cells: &[0x800, 0x800, 0x1f], gates: &[], undocumented: false },
                    Row { cells: &[0x1000, 0x400, 0x1e0], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x400, 0x1000, 0x1e1], gates: &[AT_7_1_SM_80], undocumented: false },
                    Row { cells: &[0x1000, 0x9fe, 0x1e0], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x1000, 0x200, 0x1e1], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x1000, 0x1000, 0x1f], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0xa00, 0x1000, 0x1e1], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x1fe, 0x1000, 0x1e], gates: &[AT_7_8_SM_90], undocumented: false },
                    Row { cells: &[0x2000, 0x400, 0x200], gates: &[AT_7_0_SM_80], undocumented: false },
                    Row { cells: &[0x2000, 0x400, 0x60], gates: &[AT_7_8_SM_90], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(1, 0x2), then: Some(Any(&[In(6, 0x400), In(7, 0x400)])), help: "" },
                Constraint { when: All(&[In(1, 0x2), In(6, 0x2000)]), then: None, help: "" },
                Constraint { when: All(&[In(2, 0x2), Any(&[Any(&[In(6, 0x1000), In(7, 0x1000)]), In(6, 0x2000)])]), then: None, help: "" },
                Constraint { when: All(&[In(2, 0x2), In(6, 0x3a), In(7, 0x3a), Not(&Less(&Bits(6), &Bits(7)))]), then: None, help: "every source value fits, so nothing can saturate" },
                Constraint { when: All(&[In(2, 0x2), In(6, 0x1c4), In(7, 0x1c4), Not(&Less(&Bits(6), &Bits(7)))]), then: None, help: "every source value fits, so nothing can saturate" },
                Constraint { when: All(&[In(2, 0x2), In(6, 0x1c0), In(7, 0x1a), Less(&Bits(7), &Bits(6))]), then: None, help: "every source value fits, so nothing can saturate" },
                Constraint { when: Any(&[In(3, 0x2), In(4, 0x2), In(5, 0x2)]), then: Some(All(&[In(6, 0x3200), In(7, 0x400)])), help: "" },
                Constraint { when: In(3, 0x2), then: Some(In(0, 0x60)), help: "" },
                Constraint { when: In(4, 0x2), then: Some(In(0, 0x260)), help: "" },
                Constraint { when: All(&[Any(&[In(3, 0x2), In(4, 0x2)]), Any(&[In(1, 0x2), In(2, 0x2)])]), then: None, help: "" },
                Constraint { when: All(&[In(5, 0x2), Any(&[In(2, 0x2), In(0, 0x200), All(&[In(1, 0x2), Any(&[In(6, 0x200), In(7, 0x200)])])])]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(5, 0x2), gate: AT_EXTENDED_CONVERSION, closes: false },
                GateClause { when: In(1, 0x2), gate: AT_1_4, closes: false },
                GateClause { when: All(&[In(1, 0x2), Any(&[Equal(&Bits(6), &Int(64)), Equal(&Bits(7), &Int(8))])]), gate: AT_1_5, closes: false },
                GateClause { when: All(&[In(1, 0x2), In(7, 0x1000)]), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(3, 0x2), gate: AT_7_0_SM_80, closes: false },
                GateClause { when: In(4, 0x2), gate: AT_8_1_SM_70, closes: false },
                GateClause { when: All(&[In(4, 0x2), In(6, 0x2000), Not(&In(0, 0x200))]), gate: AT_8_6_SM_100, closes: false },
            ],
            facts: &[
                (All(&[Any(&[In(6, 0x400), In(7, 0x400)]), Not(&In(1, 0x2))]), Fact::Warning(Warning { kind: WarningKind::Differs, message: "subnormal `.f32` values are flushed to zero before sm_20, and from then on only with `.ftz`", gates: &[AT_SM_20], unless: false })),
                (All(&[In(6, 0x1fe), In(7, 0x1fe), Not(&In(2, 0x2))]), Fact::Does(crate::Operation::Convert)),
            ],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "cvt.rnd{.relu}{.satfinite}{.pzo}.dtype.atype d, a, b;",
            head: "cvt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: false, words: &[W::rn, W::rz] },
                Slot { name: "relu", field: Some(3), optional: true, words: &[W::relu] },
                Slot { name: "satfinite", field: Some(4), optional: true, words: &[W::satfinite] },
                Slot { name: "pzo", field: Some(5), optional: true, words: &[W::pzo] },
                Slot { name: "dtype", field: Some(6), optional: false, words: &[W::f16x2, W::bf16x2] },
                Slot { name: "atype", field: Some(7), optional: false, words: &[W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x2), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(3, 0x2), gate: AT_EXTENDED_CONVERSION, closes: false },
                GateClause { when: Always, gate: AT_7_0_SM_80, closes: false },
                GateClause { when: In(2, 0x2), gate: AT_8_1, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "cvt.rnd{.relu}{.satfinite}.dtype.atype d, a, b, rbits;",
            head: "cvt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: false, words: &[W::rs] },
                Slot { name: "relu", field: Some(3), optional: true, words: &[W::relu] },
                Slot { name: "satfinite", field: Some(4), optional: true, words: &[W::satfinite] },
                Slot { name: "dtype", field: Some(6), optional: false, words: &[W::f16x2, W::bf16x2] },
                Slot { name: "atype", field: Some(7), optional: false, words: &[W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x2), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_STOCHASTIC_ROUNDING, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::RandomBits],
        },
        FormInfo {
            syntax: "cvt.rnd{.satfinite}{.relu}{.pzo}{.scaled}.dtype.atype d, a{, b}{, scale_factor};",
            head: "cvt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: false, words: &[W::rn, W::rz, W::rp] },
                Slot { name: "satfinite", field: Some(4), optional: true, words: &[W::satfinite] },
                Slot { name: "relu", field: Some(3), optional: true, words: &[W::relu] },
                Slot { name: "pzo", field: Some(5), optional: true, words: &[W::pzo] },
                Slot { name: "scaled", field: Some(8), optional: true, words: &[W::scaled__n1__ue8m0, W::scaled__n2__ue8m0] },
                Slot { name: "dtype", field: Some(6), optional: false, words: &[W::e4m3x2, W::e5m2x2, W::e2m3x2, W::e3m2x2, W::e2m1x2, W::ue8m0x2, W::ue5m3x2, W::s2f6x2] },
                Slot { name: "atype", field: Some(7), optional: false, words: &[W::f32, W::f16x2, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x100), role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B16), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(4, 0x2), In(6, 0x8)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(6, 0x2), allowed: In(6, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(4, 0x6), allowed: Any(&[In(4, 0x6), All(&[In(5, 0x80), Not(&In(6, 0x2))])]), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x100), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Ue8m0x2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Ue8m0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 6, 0], rows: &[
                    Row { cells: &[0x6, 0x6, 0x2], gates: &[AT_FP8_CONVERSION], undocumented: false },
                    Row { cells: &[0x6, 0x8, 0x2], gates: &[AT_9_1, AT_NARROW_CONVERSION], undocumented: false },
                    Row { cells: &[0x38, 0x2, 0x2], gates: &[AT_NARROW_CONVERSION], undocumented: false },
                    Row { cells: &[0x38, 0xc, 0x2], gates: &[AT_9_1, AT_NARROW_CONVERSION], undocumented: false },
                    Row { cells: &[0x3e, 0xe, 0x4], gates: &[AT_EXTENDED_CONVERSION], undocumented: false },
                    Row { cells: &[0x40, 0xa, 0xc], gates: &[AT_NARROW_CONVERSION], undocumented: false },
                    Row { cells: &[0x80, 0xe, 0xe], gates: &[AT_EXTENDED_CONVERSION], undocumented: false },
                    Row { cells: &[0x100, 0xa, 0x2], gates: &[AT_FIXED_POINT_CONVERSION], undocumented: false },
                    Row { cells: &[0x100, 0xa, 0x4], gates: &[AT_9_4_SM_107A], undocumented: false },
                ] },
                Table { slots: &[5, 1, 2, 3, 4], rows: &[
                    Row { cells: &[0x3e, 0x2, 0x3, 0x3, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x40, 0x3, 0x1, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x80, 0x3, 0x1, 0x1, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x2, 0x3, 0x1, 0x5], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: All(&[In(4, 0x6), In(0, 0x8)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(3, 0x2), gate: AT_EXTENDED_CONVERSION, closes: false },
                GateClause { when: In(4, 0x2), gate: AT_EXTENDED_CONVERSION, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "cvt.rnd{.relu}{.satfinite}{.scaled}.dtype.atype d, a{, scale_factor};",
            head: "cvt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: false, words: &[W::rn] },
                Slot { name: "relu", field: Some(3), optional: true, words: &[W::relu] },
                Slot { name: "satfinite", field: Some(4), optional: true, words: &[W::satfinite] },
                Slot { name: "scaled", field: Some(8), optional: true, words: &[W::scaled__n2__ue8m0] },
                Slot { name: "dtype", field: Some(6), optional: false, words: &[W::f16x2, W::bf16x2] },
                Slot { name: "atype", field: Some(7), optional: false, words: &[W::e4m3x2, W::e5m2x2, W::e2m3x2, W::e3m2x2, W::e2m1x2, W::ue8m0x2, W::ue5m3x2, W::s2f6x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(3, 0x2), allowed: In(3, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Ue8m0x2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 5, 1], rows: &[
                    Row { cells: &[0x2, 0x6, 0x3], gates: &[AT_FP8_CONVERSION], undocumented: false },
                    Row { cells: &[0x2, 0x38, 0x3], gates: &[AT_NARROW_CONVERSION], undocumented: false },
                    Row { cells: &[0x4, 0x3e, 0x3], gates: &[AT_9_2, AT_NARROW_CONVERSION], undocumented: false },
                    Row { cells: &[0x4, 0x40, 0x1], gates: &[AT_NARROW_CONVERSION], undocumented: false },
                    Row { cells: &[0x6, 0x80, 0x1], gates: &[AT_EXTENDED_CONVERSION], undocumented: false },
                    Row { cells: &[0x4, 0x100, 0x3], gates: &[AT_FIXED_POINT_CONVERSION], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: Any(&[In(2, 0x2), In(3, 0x2)]), then: Some(In(4, 0x4)), help: "" },
                Constraint { when: All(&[Any(&[In(2, 0x2), In(3, 0x2)]), In(5, 0x40)]), then: None, help: "" },
            ],
            gates: &[],
            facts: &[],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "cvt.rnd{.relu}{.satfinite}.dtype.atype d, a, rbits;",
            head: "cvt", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "rnd", field: Some(0), optional: false, words: &[W::rs] },
                Slot { name: "relu", field: Some(3), optional: true, words: &[W::relu] },
                Slot { name: "satfinite", field: Some(4), optional: true, words: &[W::satfinite] },
                Slot { name: "dtype", field: Some(6), optional: false, words: &[W::e4m3x4, W::e5m2x4, W::e2m3x4, W::e3m2x4, W::e2m1x4] },
                Slot { name: "atype", field: Some(7), optional: false, words: &[W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: true, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: Always, then: Some(In(2, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_STOCHASTIC_ROUNDING, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::RandomBits],
        },
    ],
};

pub static CVT_PACK: FamilyInfo = FamilyInfo {
    id: FamilyId::CvtPack, name: "CvtPack", class: Class::Convert,
    summary: "Clamps `a` and `b` to a narrow integer type and packs them into the low bits of `d`, `a` above `b`. The low bits of `c` fill what is left.",
    manual: "data-movement-and-conversion-instructions-cvt-pack",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ctype, name: "ctype", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "cvt.pack.sat.dtype.atype d, a, b;",
            head: "cvt", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "pack", field: None, optional: false, words: &[W::pack] },
                Slot { name: "sat", field: None, optional: false, words: &[W::sat] },
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u16, W::s16] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_6_5_SM_72, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
        FormInfo {
            syntax: "cvt.pack.sat.dtype.atype.ctype d, a, b, c;",
            head: "cvt", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "pack", field: None, optional: false, words: &[W::pack] },
                Slot { name: "sat", field: None, optional: false, words: &[W::sat] },
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u8, W::s8, W::u4, W::s4, W::u2, W::s2] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::s32] },
                Slot { name: "ctype", field: Some(2), optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0x78), gate: AT_SM_75, closes: false },
                GateClause { when: Always, gate: AT_6_5_SM_72, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

const AT_1_4: Gate = &[Way { since: 14, targets: 0xffffffffffff }];
const AT_1_5: Gate = &[Way { since: 15, targets: 0xffffffffffff }];
const AT_6_5_SM_72: Gate = &[Way { since: 65, targets: 0xfffffffe0000 }];
const AT_7_0_SM_80: Gate = &[Way { since: 70, targets: 0xfffffff80000 }];
const AT_7_1_SM_80: Gate = &[Way { since: 71, targets: 0xfffffff80000 }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_1: Gate = &[Way { since: 81, targets: 0xffffffffffff }];
const AT_8_1_SM_70: Gate = &[Way { since: 81, targets: 0xffffffff0000 }];
const AT_8_6_SM_100: Gate = &[Way { since: 86, targets: 0xfffff8000000 }];
const AT_9_1: Gate = &[Way { since: 91, targets: 0xffffffffffff }];
const AT_9_2: Gate = &[Way { since: 92, targets: 0xffffffffffff }];
const AT_9_4_SM_107A: Gate = &[Way { since: 94, targets: 0x4000000000 }];
const AT_EXTENDED_CONVERSION: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_FIXED_POINT_CONVERSION: Gate = &[Way { since: 91, targets: 0x924920000000 }];
const AT_FP8_CONVERSION: Gate = &[Way { since: 81, targets: 0xffffff000000 }, Way { since: 78, targets: 0xfffffe000000 }];
const AT_NARROW_CONVERSION: Gate = &[Way { since: 86, targets: 0xdb6db0000000 }];
const AT_SM_20: Gate = &[Way { since: 10, targets: 0xfffffffffff0 }];
const AT_SM_75: Gate = &[Way { since: 10, targets: 0xfffffffc0000 }];
const AT_STOCHASTIC_ROUNDING: Gate = &[Way { since: 87, targets: 0x4820000000 }];
