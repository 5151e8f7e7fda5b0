// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static WGMMA_MMA_ASYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::WgmmaMmaAsync, name: "WgmmaMmaAsync", class: Class::Matrix,
    summary: "Starts `d = a * b + d` across a warpgroup, with B in shared memory and A there or in registers. `d` is not added if `scale_d` is false, and must be left alone until `wgmma.wait_group`.",
    manual: "asynchronous-warpgroup-level-matrix-instructions-wgmma-mma",
    modifiers: &[
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::BDesc, "b_desc"), (O::ScaleD, "scale_d"), (O::ScaleA, "scale_a"), (O::ScaleB, "scale_b"), (O::TransA, "trans_a"), (O::TransB, "trans_b")],
    forms: &[
        FormInfo {
            syntax: "wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, scale_d, scale_a, scale_b, trans_a, trans_b;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k16, W::m64n16k16, W::m64n24k16, W::m64n32k16, W::m64n40k16, W::m64n48k16, W::m64n56k16, W::m64n64k16, W::m64n72k16, W::m64n80k16, W::m64n88k16, W::m64n96k16, W::m64n104k16, W::m64n112k16, W::m64n120k16, W::m64n128k16, W::m64n136k16, W::m64n144k16, W::m64n152k16, W::m64n160k16, W::m64n168k16, W::m64n176k16, W::m64n184k16, W::m64n192k16, W::m64n200k16, W::m64n208k16, W::m64n216k16, W::m64n224k16, W::m64n232k16, W::m64n240k16, W::m64n248k16, W::m64n256k16] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::f16, W::f32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::f16, W::bf16] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::f16, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(3, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 5, 6], rows: &[
                    Row { cells: &[0x6, 0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x4, 0x4], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(26), &DivCeil(&Mul(&Number(3, 1), &Bits(4)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, scale_d, scale_a, scale_b, trans_b;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k16, W::m64n16k16, W::m64n24k16, W::m64n32k16, W::m64n40k16, W::m64n48k16, W::m64n56k16, W::m64n64k16, W::m64n72k16, W::m64n80k16, W::m64n88k16, W::m64n96k16, W::m64n104k16, W::m64n112k16, W::m64n120k16, W::m64n128k16, W::m64n136k16, W::m64n144k16, W::m64n152k16, W::m64n160k16, W::m64n168k16, W::m64n176k16, W::m64n184k16, W::m64n192k16, W::m64n200k16, W::m64n208k16, W::m64n216k16, W::m64n224k16, W::m64n232k16, W::m64n240k16, W::m64n248k16, W::m64n256k16] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::f16, W::f32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::f16, W::bf16] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::f16, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(3, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: false, braced: false, exact: false }, Int(8)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4, 5, 6], rows: &[
                    Row { cells: &[0x6, 0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x4, 0x4], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(26), &DivCeil(&Mul(&Number(3, 1), &Bits(4)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, scale_d, scale_a, scale_b;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k8, W::m64n16k8, W::m64n24k8, W::m64n32k8, W::m64n40k8, W::m64n48k8, W::m64n56k8, W::m64n64k8, W::m64n72k8, W::m64n80k8, W::m64n88k8, W::m64n96k8, W::m64n104k8, W::m64n112k8, W::m64n120k8, W::m64n128k8, W::m64n136k8, W::m64n144k8, W::m64n152k8, W::m64n160k8, W::m64n168k8, W::m64n176k8, W::m64n184k8, W::m64n192k8, W::m64n200k8, W::m64n208k8, W::m64n216k8, W::m64n224k8, W::m64n232k8, W::m64n240k8, W::m64n248k8, W::m64n256k8] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::f32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::tf32] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::tf32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(3, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: false, braced: false, exact: false }, Int(8)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(26), &DivCeil(&Mul(&Number(3, 1), &Bits(4)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, scale_d, scale_a, scale_b;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k32, W::m64n16k32, W::m64n24k32, W::m64n32k32, W::m64n40k32, W::m64n48k32, W::m64n56k32, W::m64n64k32, W::m64n72k32, W::m64n80k32, W::m64n88k32, W::m64n96k32, W::m64n104k32, W::m64n112k32, W::m64n120k32, W::m64n128k32, W::m64n136k32, W::m64n144k32, W::m64n152k32, W::m64n160k32, W::m64n168k32, W::m64n176k32, W::m64n184k32, W::m64n192k32, W::m64n200k32, W::m64n208k32, W::m64n216k32, W::m64n224k32, W::m64n232k32, W::m64n240k32, W::m64n248k32, W::m64n256k32] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::f16, W::f32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::e4m3, W::e5m2] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::e4m3, W::e5m2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(3, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: false, braced: false, exact: false }, Int(8)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(26), &DivCeil(&Mul(&Number(3, 1), &Bits(4)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sync{.aligned}.shape{.satfinite}.dtype.atype.btype d, a, b_desc, scale_d;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k32, W::m64n16k32, W::m64n24k32, W::m64n32k32, W::m64n48k32, W::m64n64k32, W::m64n80k32, W::m64n96k32, W::m64n112k32, W::m64n128k32, W::m64n144k32, W::m64n160k32, W::m64n176k32, W::m64n192k32, W::m64n208k32, W::m64n224k32, W::m64n240k32, W::m64n256k32] },
                Slot { name: "satfinite", field: Some(5), optional: true, words: &[W::satfinite] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::s32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::s8, W::u8] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::s8, W::u8] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(3, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[6, 7], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x6, 0x6], gates: &[AT_8_4], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(26), &DivCeil(&Mul(&Number(3, 1), &Bits(5)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype.op.popc d, a, b_desc, scale_d;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k256, W::m64n16k256, W::m64n24k256, W::m64n32k256, W::m64n48k256, W::m64n64k256, W::m64n80k256, W::m64n96k256, W::m64n112k256, W::m64n128k256, W::m64n144k256, W::m64n160k256, W::m64n176k256, W::m64n192k256, W::m64n208k256, W::m64n224k256, W::m64n240k256, W::m64n256k256] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::s32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::b1] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::b1] },
                Slot { name: "op", field: Some(6), optional: false, words: &[W::and] },
                Slot { name: "popc", field: None, optional: false, words: &[W::popc] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(3, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(26), &DivCeil(&Mul(&Number(3, 1), &Bits(4)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
    ],
};

pub static WGMMA_MMA_ASYNC_SP: FamilyInfo = FamilyInfo {
    id: FamilyId::WgmmaMmaAsyncSp, name: "WgmmaMmaAsyncSp", class: Class::Matrix,
    summary: "Starts `d = a * b + d` like `wgmma.mma_async`, where `a` holds only the nonzero half of a sparse matrix. `sp_meta` gives the positions of its elements, and `sp_sel` selects the lanes that supply `sp_meta`.",
    manual: "asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp",
    modifiers: &[
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Satfinite, name: "satfinite", flag: Some(W::satfinite), omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::BDesc, "b_desc"), (O::SpMeta, "sp_meta"), (O::SpSel, "sp_sel"), (O::ScaleD, "scale_d"), (O::ScaleA, "scale_a"), (O::ScaleB, "scale_b"), (O::TransA, "trans_a"), (O::TransB, "trans_b")],
    forms: &[
        FormInfo {
            syntax: "wgmma.mma_async.sp.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d, scale_a, scale_b, trans_a, trans_b;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k32, W::m64n16k32, W::m64n24k32, W::m64n32k32, W::m64n40k32, W::m64n48k32, W::m64n56k32, W::m64n64k32, W::m64n72k32, W::m64n80k32, W::m64n88k32, W::m64n96k32, W::m64n104k32, W::m64n112k32, W::m64n120k32, W::m64n128k32, W::m64n136k32, W::m64n144k32, W::m64n152k32, W::m64n160k32, W::m64n168k32, W::m64n176k32, W::m64n184k32, W::m64n192k32, W::m64n200k32, W::m64n208k32, W::m64n216k32, W::m64n224k32, W::m64n232k32, W::m64n240k32, W::m64n248k32, W::m64n256k32] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::f16, W::f32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::f16, W::bf16] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::f16, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(4, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Equal(&Bits(6), &Int(8)), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[0]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 6, 7], rows: &[
                    Row { cells: &[0x6, 0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x4, 0x4], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_2, closes: false },
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(27), &DivCeil(&Mul(&Number(4, 1), &Bits(5)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sp.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d, scale_a, scale_b, trans_b;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k32, W::m64n16k32, W::m64n24k32, W::m64n32k32, W::m64n40k32, W::m64n48k32, W::m64n56k32, W::m64n64k32, W::m64n72k32, W::m64n80k32, W::m64n88k32, W::m64n96k32, W::m64n104k32, W::m64n112k32, W::m64n120k32, W::m64n128k32, W::m64n136k32, W::m64n144k32, W::m64n152k32, W::m64n160k32, W::m64n168k32, W::m64n176k32, W::m64n184k32, W::m64n192k32, W::m64n200k32, W::m64n208k32, W::m64n216k32, W::m64n224k32, W::m64n232k32, W::m64n240k32, W::m64n248k32, W::m64n256k32] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::f16, W::f32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::f16, W::bf16] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::f16, W::bf16] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(4, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: false, braced: false, exact: false }, Int(8)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Equal(&Bits(6), &Int(8)), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[0]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 6, 7], rows: &[
                    Row { cells: &[0x6, 0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x4, 0x4], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_2, closes: false },
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(27), &DivCeil(&Mul(&Number(4, 1), &Bits(5)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sp.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d, scale_a, scale_b;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k16, W::m64n16k16, W::m64n24k16, W::m64n32k16, W::m64n40k16, W::m64n48k16, W::m64n56k16, W::m64n64k16, W::m64n72k16, W::m64n80k16, W::m64n88k16, W::m64n96k16, W::m64n104k16, W::m64n112k16, W::m64n120k16, W::m64n128k16, W::m64n136k16, W::m64n144k16, W::m64n152k16, W::m64n160k16, W::m64n168k16, W::m64n176k16, W::m64n184k16, W::m64n192k16, W::m64n200k16, W::m64n208k16, W::m64n216k16, W::m64n224k16, W::m64n232k16, W::m64n240k16, W::m64n248k16, W::m64n256k16] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::f32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::tf32] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::tf32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(4, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: false, braced: false, exact: false }, Int(8)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Equal(&Bits(6), &Int(8)), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[0]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_2, closes: false },
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(27), &DivCeil(&Mul(&Number(4, 1), &Bits(5)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sp.sync{.aligned}.shape.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d, scale_a, scale_b;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k64, W::m64n16k64, W::m64n24k64, W::m64n32k64, W::m64n40k64, W::m64n48k64, W::m64n56k64, W::m64n64k64, W::m64n72k64, W::m64n80k64, W::m64n88k64, W::m64n96k64, W::m64n104k64, W::m64n112k64, W::m64n120k64, W::m64n128k64, W::m64n136k64, W::m64n144k64, W::m64n152k64, W::m64n160k64, W::m64n168k64, W::m64n176k64, W::m64n184k64, W::m64n192k64, W::m64n200k64, W::m64n208k64, W::m64n216k64, W::m64n224k64, W::m64n232k64, W::m64n240k64, W::m64n248k64, W::m64n256k64] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::f16, W::f32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::e4m3, W::e5m2] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::e4m3, W::e5m2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(5), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(4, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: false, braced: false, exact: false }, Int(8)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Equal(&Bits(6), &Int(8)), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[0]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[1, -1]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_2, closes: false },
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(27), &DivCeil(&Mul(&Number(4, 1), &Bits(5)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
        FormInfo {
            syntax: "wgmma.mma_async.sp.sync{.aligned}.shape{.satfinite}.dtype.atype.btype d, a, b_desc, sp_meta, sp_sel, scale_d;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma_async", field: None, optional: false, words: &[W::mma_async] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::m64n8k64, W::m64n16k64, W::m64n24k64, W::m64n32k64, W::m64n48k64, W::m64n64k64, W::m64n80k64, W::m64n96k64, W::m64n112k64, W::m64n128k64, W::m64n144k64, W::m64n160k64, W::m64n176k64, W::m64n192k64, W::m64n208k64, W::m64n224k64, W::m64n240k64, W::m64n256k64] },
                Slot { name: "satfinite", field: Some(5), optional: true, words: &[W::satfinite] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::s32] },
                Slot { name: "atype", field: Some(3), optional: false, words: &[W::s8, W::u8] },
                Slot { name: "btype", field: Some(4), optional: false, words: &[W::s8, W::u8] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }, DivCeil(&Number(4, 1), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Equal(&Bits(7), &Int(8)), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[0]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[7, 8], rows: &[
                    Row { cells: &[0x2, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x6, 0x6], gates: &[AT_8_4], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_2, closes: false },
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(27), &DivCeil(&Mul(&Number(4, 1), &Bits(6)), &Int(64))))),
                (Always, Fact::Does(crate::Operation::WgmmaStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[],
        },
    ],
};

pub static WGMMA_FENCE: FamilyInfo = FamilyInfo {
    id: FamilyId::WgmmaFence, name: "WgmmaFence", class: Class::Matrix,
    summary: "Orders earlier accesses to registers before the `wgmma.mma_async` instructions that follow and use them.",
    manual: "asynchronous-warpgroup-level-matrix-instructions-wgmma-fence",
    modifiers: &[
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "wgmma.fence.sync{.aligned};",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "fence", field: None, optional: false, words: &[W::fence] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::WgmmaFence)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static WGMMA_COMMIT_GROUP: FamilyInfo = FamilyInfo {
    id: FamilyId::WgmmaCommitGroup, name: "WgmmaCommitGroup", class: Class::Matrix,
    summary: "Gathers the `wgmma.mma_async` instructions started since the last commit into a group that can be waited for.",
    manual: "asynchronous-warpgroup-level-matrix-instructions-wgmma-commit-group",
    modifiers: &[
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "wgmma.commit_group.sync{.aligned};",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "commit_group", field: None, optional: false, words: &[W::commit_group] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::WgmmaCommit)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static WGMMA_WAIT_GROUP: FamilyInfo = FamilyInfo {
    id: FamilyId::WgmmaWaitGroup, name: "WgmmaWaitGroup", class: Class::Matrix,
    summary: "Waits until all groups of `wgmma.mma_async` instructions are done but for the latest `pending`.",
    manual: "asynchronous-warpgroup-level-matrix-instructions-wgmma-wait-group",
    modifiers: &[
        ModifierField { id: M::Aligned, name: "aligned", flag: Some(W::aligned), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Pending, "pending")],
    forms: &[
        FormInfo {
            syntax: "wgmma.wait_group.sync{.aligned} pending;",
            head: "wgmma", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "wait_group", field: None, optional: false, words: &[W::wait_group] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: Some(0), optional: true, words: &[W::aligned] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(9223372036854775807), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_WGMMA, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::WgmmaWait)),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Fence), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

const AT_8_2: Gate = &[Way { since: 82, targets: 0xffffffffffff }];
const AT_8_4: Gate = &[Way { since: 84, targets: 0xffffffffffff }];
const AT_WGMMA: Gate = &[Way { since: 80, targets: 0x4000000 }];
