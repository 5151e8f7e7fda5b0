// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static TCGEN05_MMA: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Mma, name: "Tcgen05Mma", class: Class::Matrix,
    summary: "Starts `D = A * B + D`, with D in tensor memory, B in shared memory and A in either. `idesc` gives the shape and the types, and D is not added if `enable_input_d` is false.",
    manual: "tcgen05-mma-instructions-mma",
    modifiers: &[
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Kind, name: "kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Decompress, name: "decompress", flag: Some(W::decompress__lut__b), omitted: Omitted::Nothing },
        ModifierField { id: M::CollectorA, name: "collector_a", flag: None, omitted: Omitted::Word(W::collector__a__discard) },
        ModifierField { id: M::CollectorB, name: "collector_b", flag: None, omitted: Omitted::Word(W::collector__b__discard) },
        ModifierField { id: M::Ashift, name: "ashift", flag: Some(W::ashift), omitted: Omitted::Nothing },
        ModifierField { id: M::ScaleVec, name: "scale_vec", flag: None, omitted: Omitted::Depends },
    ],
    operands: &[(O::DTmem, "d_tmem"), (O::ADesc, "a_desc"), (O::BDesc, "b_desc"), (O::LutTmem, "lut_tmem"), (O::Idesc, "idesc"), (O::DisableOutputLane, "disable_output_lane"), (O::EnableInputD, "enable_input_d"), (O::ScaleInputD, "scale_input_d"), (O::ATmem, "a_tmem"), (O::ScaleATmem, "scale_a_tmem"), (O::ScaleBTmem, "scale_b_tmem")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.mma.cta_group.kind{.decompress}{.collector_a}{.collector_b} [d_tmem], a_desc, b_desc{, [lut_tmem]}, idesc{, disable_output_lane}, enable_input_d{, scale_input_d};",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__f16, W::kind__tf32, W::kind__f8f6f4, W::kind__i8, W::kind__ti16] },
                Slot { name: "decompress", field: Some(2), optional: true, words: &[W::decompress__lut__b] },
                Slot { name: "collector_a", field: Some(3), optional: true, words: &[W::collector__a__fill, W::collector__a__use, W::collector__a__lastuse, W::collector__a__discard] },
                Slot { name: "collector_b", field: Some(4), optional: true, words: &[W::collector__b__fill, W::collector__b__use, W::collector__b__lastuse, W::collector__b__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: In(3, 0x2), allowed: In(3, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: true }, Mul(&Int(4), &Number(1, 0))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Not(&In(2, 0x8)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[AT_SM_100F], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(3, 0x2), then: Some(In(2, 0x8)), help: "" },
            ],
            gates: &[
                GateClause { when: In(2, 0x10), gate: AT_SM_100A_SM_101A_SM_110A, closes: false },
                GateClause { when: In(2, 0x20), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(3, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(5, 0x1e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::OneCtaGroup, Rule::UntypedAddresses],
        },
        FormInfo {
            syntax: "tcgen05.mma.cta_group.kind{.decompress}{.ashift}{.collector_a}{.collector_b} [d_tmem], [a_tmem], b_desc{, [lut_tmem]}, idesc{, disable_output_lane}, enable_input_d{, scale_input_d};",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__f16, W::kind__tf32, W::kind__f8f6f4, W::kind__i8, W::kind__ti16] },
                Slot { name: "decompress", field: Some(2), optional: true, words: &[W::decompress__lut__b] },
                Slot { name: "ashift", field: Some(5), optional: true, words: &[W::ashift] },
                Slot { name: "collector_a", field: Some(3), optional: true, words: &[W::collector__a__fill, W::collector__a__use, W::collector__a__lastuse, W::collector__a__discard] },
                Slot { name: "collector_b", field: Some(4), optional: true, words: &[W::collector__b__fill, W::collector__b__use, W::collector__b__lastuse, W::collector__b__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x2), role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: In(3, 0x2), allowed: In(3, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: true }, Mul(&Int(4), &Number(1, 0))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Not(&In(2, 0x8)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[AT_SM_100F], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(4, 0x2), In(5, 0x6)]), then: None, help: "" },
                Constraint { when: In(3, 0x2), then: Some(In(2, 0x8)), help: "" },
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(2, 0x10), gate: AT_SM_100A_SM_101A_SM_110A, closes: false },
                GateClause { when: In(2, 0x20), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(3, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(6, 0x1e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::OneCtaGroup, Rule::UntypedAddresses],
        },
        FormInfo {
            syntax: "tcgen05.mma.cta_group.kind.block_scale{.decompress}{.scale_vec}{.collector_a}{.collector_b} [d_tmem], a_desc, b_desc{, [lut_tmem]}, idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__mxf8f6f4, W::kind__mxf4, W::kind__mxf4nvf4] },
                Slot { name: "block_scale", field: None, optional: false, words: &[W::block_scale] },
                Slot { name: "decompress", field: Some(2), optional: true, words: &[W::decompress__lut__b] },
                Slot { name: "scale_vec", field: Some(6), optional: true, words: &[W::scale_vec__1X, W::block32, W::scale_vec__2X, W::scale_vec__4X, W::block16] },
                Slot { name: "collector_a", field: Some(3), optional: true, words: &[W::collector__a__fill, W::collector__a__use, W::collector__a__lastuse, W::collector__a__discard] },
                Slot { name: "collector_b", field: Some(4), optional: true, words: &[W::collector__b__fill, W::collector__b__use, W::collector__b__lastuse, W::collector__b__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: In(4, 0x2), allowed: In(4, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 10, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 5], rows: &[
                    Row { cells: &[0x2, 0x7], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0xd], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x18], gates: &[AT_8_7], undocumented: false },
                    Row { cells: &[0x8, 0x24], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(4, 0x2), then: Some(In(2, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(4, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(7, 0x1e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
                GateClause { when: In(5, 0x1a), gate: AT_TCGEN05_EXACT_TARGET, closes: false },
                GateClause { when: In(5, 0x24), gate: AT_8_8, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::ScaleVec, W::block32)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::OneCtaGroup, Rule::UntypedAddresses],
        },
        FormInfo {
            syntax: "tcgen05.mma.cta_group.kind.block_scale{.decompress}{.scale_vec}{.collector_a}{.collector_b} [d_tmem], [a_tmem], b_desc{, [lut_tmem]}, idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__mxf8f6f4, W::kind__mxf4, W::kind__mxf4nvf4] },
                Slot { name: "block_scale", field: None, optional: false, words: &[W::block_scale] },
                Slot { name: "decompress", field: Some(2), optional: true, words: &[W::decompress__lut__b] },
                Slot { name: "scale_vec", field: Some(6), optional: true, words: &[W::scale_vec__1X, W::block32, W::scale_vec__2X, W::scale_vec__4X, W::block16] },
                Slot { name: "collector_a", field: Some(3), optional: true, words: &[W::collector__a__fill, W::collector__a__use, W::collector__a__lastuse, W::collector__a__discard] },
                Slot { name: "collector_b", field: Some(4), optional: true, words: &[W::collector__b__fill, W::collector__b__use, W::collector__b__lastuse, W::collector__b__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: In(4, 0x2), allowed: In(4, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 10, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 5], rows: &[
                    Row { cells: &[0x2, 0x7], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0xd], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x18], gates: &[AT_8_7], undocumented: false },
                    Row { cells: &[0x8, 0x24], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(4, 0x2), then: Some(In(2, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(4, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(7, 0x1e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
                GateClause { when: In(5, 0x1a), gate: AT_TCGEN05_EXACT_TARGET, closes: false },
                GateClause { when: In(5, 0x24), gate: AT_8_8, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::ScaleVec, W::block32)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::OneCtaGroup, Rule::UntypedAddresses],
        },
    ],
};

pub static TCGEN05_MMA_SP: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05MmaSp, name: "Tcgen05MmaSp", class: Class::Matrix,
    summary: "Starts `D = A * B + D` like `tcgen05.mma`, where A holds only the nonzero half of a sparse matrix, and `sp_meta_tmem` the positions of its elements.",
    manual: "tcgen05-mma-instructions-mma-sp",
    modifiers: &[
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Kind, name: "kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CollectorA, name: "collector_a", flag: None, omitted: Omitted::Word(W::collector__a__discard) },
        ModifierField { id: M::CollectorB, name: "collector_b", flag: None, omitted: Omitted::Word(W::collector__b__discard) },
        ModifierField { id: M::Ashift, name: "ashift", flag: Some(W::ashift), omitted: Omitted::Nothing },
        ModifierField { id: M::ScaleVec, name: "scale_vec", flag: None, omitted: Omitted::Depends },
    ],
    operands: &[(O::DTmem, "d_tmem"), (O::ADesc, "a_desc"), (O::BDesc, "b_desc"), (O::SpMetaTmem, "sp_meta_tmem"), (O::Idesc, "idesc"), (O::DisableOutputLane, "disable_output_lane"), (O::EnableInputD, "enable_input_d"), (O::ScaleInputD, "scale_input_d"), (O::ATmem, "a_tmem"), (O::ScaleATmem, "scale_a_tmem"), (O::ScaleBTmem, "scale_b_tmem")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.mma.sp.cta_group.kind{.collector_a}{.collector_b} [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc{, disable_output_lane}, enable_input_d{, scale_input_d};",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__f16, W::kind__tf32, W::kind__f8f6f4, W::kind__i8, W::kind__ti16] },
                Slot { name: "collector_a", field: Some(2), optional: true, words: &[W::collector__a__fill, W::collector__a__use, W::collector__a__lastuse, W::collector__a__discard] },
                Slot { name: "collector_b", field: Some(3), optional: true, words: &[W::collector__b__fill, W::collector__b__use, W::collector__b__lastuse, W::collector__b__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: true }, Mul(&Int(4), &Number(2, 0))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Not(&In(3, 0x8)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[AT_SM_100F], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(3, 0x10), gate: AT_SM_100A_SM_101A_SM_110A, closes: false },
                GateClause { when: In(3, 0x20), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(5, 0x1e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::SparseScale, Rule::OneCtaGroup, Rule::UntypedAddresses],
        },
        FormInfo {
            syntax: "tcgen05.mma.sp.cta_group.kind{.ashift}{.collector_a}{.collector_b} [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc{, disable_output_lane}, enable_input_d{, scale_input_d};",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__f16, W::kind__tf32, W::kind__f8f6f4, W::kind__i8, W::kind__ti16] },
                Slot { name: "ashift", field: Some(4), optional: true, words: &[W::ashift] },
                Slot { name: "collector_a", field: Some(2), optional: true, words: &[W::collector__a__fill, W::collector__a__use, W::collector__a__lastuse, W::collector__a__discard] },
                Slot { name: "collector_b", field: Some(3), optional: true, words: &[W::collector__b__fill, W::collector__b__use, W::collector__b__lastuse, W::collector__b__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x2), role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: true }, Mul(&Int(4), &Number(2, 0))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Not(&In(3, 0x8)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: true }, gates: &[AT_SM_100F], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(4, 0x2), In(5, 0x6)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(3, 0x10), gate: AT_SM_100A_SM_101A_SM_110A, closes: false },
                GateClause { when: In(3, 0x20), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(6, 0x1e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::SparseScale, Rule::OneCtaGroup, Rule::UntypedAddresses],
        },
        FormInfo {
            syntax: "tcgen05.mma.sp.cta_group.kind.block_scale{.scale_vec}{.collector_a}{.collector_b} [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__mxf8f6f4, W::kind__mxf4, W::kind__mxf4nvf4] },
                Slot { name: "block_scale", field: None, optional: false, words: &[W::block_scale] },
                Slot { name: "scale_vec", field: Some(5), optional: true, words: &[W::scale_vec__1X, W::block32, W::scale_vec__2X, W::scale_vec__4X, W::block16] },
                Slot { name: "collector_a", field: Some(2), optional: true, words: &[W::collector__a__fill, W::collector__a__use, W::collector__a__lastuse, W::collector__a__discard] },
                Slot { name: "collector_b", field: Some(3), optional: true, words: &[W::collector__b__fill, W::collector__b__use, W::collector__b__lastuse, W::collector__b__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 10, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 5], rows: &[
                    Row { cells: &[0x2, 0x7], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0xd], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x18], gates: &[AT_8_7], undocumented: false },
                    Row { cells: &[0x8, 0x24], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(7, 0x1e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
                GateClause { when: In(5, 0x1a), gate: AT_TCGEN05_EXACT_TARGET, closes: false },
                GateClause { when: In(5, 0x24), gate: AT_8_8, closes: false },
                GateClause { when: Not(&In(3, 0x2)), gate: AT_TCGEN05_EXACT_TARGET, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::ScaleVec, W::block32)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::OneCtaGroup, Rule::UntypedAddresses],
        },
        FormInfo {
            syntax: "tcgen05.mma.sp.cta_group.kind.block_scale{.scale_vec}{.collector_a}{.collector_b} [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__mxf8f6f4, W::kind__mxf4, W::kind__mxf4nvf4] },
                Slot { name: "block_scale", field: None, optional: false, words: &[W::block_scale] },
                Slot { name: "scale_vec", field: Some(5), optional: true, words: &[W::scale_vec__1X, W::block32, W::scale_vec__2X, W::scale_vec__4X, W::block16] },
                Slot { name: "collector_a", field: Some(2), optional: true, words: &[W::collector__a__fill, W::collector__a__use, W::collector__a__lastuse, W::collector__a__discard] },
                Slot { name: "collector_b", field: Some(3), optional: true, words: &[W::collector__b__fill, W::collector__b__use, W::collector__b__lastuse, W::collector__b__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 10, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 5], rows: &[
                    Row { cells: &[0x2, 0x7], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0xd], gates: &[], undocumented: false },
                    Row { cells: &[0x8, 0x18], gates: &[AT_8_7], undocumented: false },
                    Row { cells: &[0x8, 0x24], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(7, 0x1e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
                GateClause { when: In(5, 0x1a), gate: AT_TCGEN05_EXACT_TARGET, closes: false },
                GateClause { when: In(5, 0x24), gate: AT_8_8, closes: false },
                GateClause { when: Not(&In(3, 0x2)), gate: AT_TCGEN05_EXACT_TARGET, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::ScaleVec, W::block32)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::OneCtaGroup, Rule::UntypedAddresses],
        },
    ],
};

pub static TCGEN05_MMA_WS: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05MmaWs, name: "Tcgen05MmaWs", class: Class::Matrix,
    summary: "Starts `D = A * B + D` like `tcgen05.mma`, for convolutions that keep their weights, matrix B, in one of four buffers. `zero_column_mask_desc` names columns of B to take as zero.",
    manual: "tcgen05-mma-instructions-mma-ws",
    modifiers: &[
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Kind, name: "kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CollectorB, name: "collector_b", flag: None, omitted: Omitted::Word(W::collector__b0__discard) },
    ],
    operands: &[(O::DTmem, "d_tmem"), (O::ADesc, "a_desc"), (O::BDesc, "b_desc"), (O::Idesc, "idesc"), (O::EnableInputD, "enable_input_d"), (O::ZeroColumnMaskDesc, "zero_column_mask_desc"), (O::ATmem, "a_tmem")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.mma.ws.cta_group.kind{.collector_b} [d_tmem], a_desc, b_desc, idesc, enable_input_d{, zero_column_mask_desc};",
            head: "tcgen05", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "ws", field: None, optional: false, words: &[W::ws] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__f16, W::kind__tf32, W::kind__f8f6f4, W::kind__i8, W::kind__ti16] },
                Slot { name: "collector_b", field: Some(2), optional: true, words: &[W::collector__b0__fill, W::collector__b0__use, W::collector__b0__lastuse, W::collector__b0__discard, W::collector__b1__fill, W::collector__b1__use, W::collector__b1__lastuse, W::collector__b1__discard, W::collector__b2__fill, W::collector__b2__use, W::collector__b2__lastuse, W::collector__b2__discard, W::collector__b3__fill, W::collector__b3__use, W::collector__b3__lastuse, W::collector__b3__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(3, 0x10), gate: AT_SM_100A_SM_101A_SM_110A, closes: false },
                GateClause { when: In(3, 0x20), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::UntypedAddresses, Rule::OneCtaGroup],
        },
        FormInfo {
            syntax: "tcgen05.mma.ws.cta_group.kind{.collector_b} [d_tmem], [a_tmem], b_desc, idesc, enable_input_d{, zero_column_mask_desc};",
            head: "tcgen05", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "ws", field: None, optional: false, words: &[W::ws] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__f16, W::kind__tf32, W::kind__f8f6f4, W::kind__i8, W::kind__ti16] },
                Slot { name: "collector_b", field: Some(2), optional: true, words: &[W::collector__b0__fill, W::collector__b0__use, W::collector__b0__lastuse, W::collector__b0__discard, W::collector__b1__fill, W::collector__b1__use, W::collector__b1__lastuse, W::collector__b1__discard, W::collector__b2__fill, W::collector__b2__use, W::collector__b2__lastuse, W::collector__b2__discard, W::collector__b3__fill, W::collector__b3__use, W::collector__b3__lastuse, W::collector__b3__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(3, 0x10), gate: AT_SM_100A_SM_101A_SM_110A, closes: false },
                GateClause { when: In(3, 0x20), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::UntypedAddresses, Rule::OneCtaGroup],
        },
    ],
};

pub static TCGEN05_MMA_WS_SP: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05MmaWsSp, name: "Tcgen05MmaWsSp", class: Class::Matrix,
    summary: "Starts `D = A * B + D` like `tcgen05.mma.ws`, where A holds only the nonzero half of a sparse matrix, and `sp_meta_tmem` the positions of its elements.",
    manual: "tcgen05-mma-instructions-mma-ws-sp",
    modifiers: &[
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Kind, name: "kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CollectorB, name: "collector_b", flag: None, omitted: Omitted::Word(W::collector__b0__discard) },
    ],
    operands: &[(O::DTmem, "d_tmem"), (O::ADesc, "a_desc"), (O::BDesc, "b_desc"), (O::SpMetaTmem, "sp_meta_tmem"), (O::Idesc, "idesc"), (O::EnableInputD, "enable_input_d"), (O::ZeroColumnMaskDesc, "zero_column_mask_desc"), (O::ATmem, "a_tmem")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.mma.ws.sp.cta_group.kind{.collector_b} [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc, enable_input_d{, zero_column_mask_desc};",
            head: "tcgen05", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "ws", field: None, optional: false, words: &[W::ws] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__f16, W::kind__tf32, W::kind__f8f6f4, W::kind__i8, W::kind__ti16] },
                Slot { name: "collector_b", field: Some(2), optional: true, words: &[W::collector__b0__fill, W::collector__b0__use, W::collector__b0__lastuse, W::collector__b0__discard, W::collector__b1__fill, W::collector__b1__use, W::collector__b1__lastuse, W::collector__b1__discard, W::collector__b2__fill, W::collector__b2__use, W::collector__b2__lastuse, W::collector__b2__discard, W::collector__b3__fill, W::collector__b3__use, W::collector__b3__lastuse, W::collector__b3__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(4, 0x10), gate: AT_SM_100A_SM_101A_SM_110A, closes: false },
                GateClause { when: In(4, 0x20), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::UntypedAddresses, Rule::OneCtaGroup],
        },
        FormInfo {
            syntax: "tcgen05.mma.ws.sp.cta_group.kind{.collector_b} [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc, enable_input_d{, zero_column_mask_desc};",
            head: "tcgen05", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "mma", field: None, optional: false, words: &[W::mma] },
                Slot { name: "ws", field: None, optional: false, words: &[W::ws] },
                Slot { name: "sp", field: None, optional: false, words: &[W::sp] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1] },
                Slot { name: "kind", field: Some(1), optional: false, words: &[W::kind__f16, W::kind__tf32, W::kind__f8f6f4, W::kind__i8, W::kind__ti16] },
                Slot { name: "collector_b", field: Some(2), optional: true, words: &[W::collector__b0__fill, W::collector__b0__use, W::collector__b0__lastuse, W::collector__b0__discard, W::collector__b1__fill, W::collector__b1__use, W::collector__b1__lastuse, W::collector__b1__discard, W::collector__b2__fill, W::collector__b2__use, W::collector__b2__lastuse, W::collector__b2__discard, W::collector__b3__fill, W::collector__b3__use, W::collector__b3__lastuse, W::collector__b3__discard] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(4, 0x10), gate: AT_SM_100A_SM_101A_SM_110A, closes: false },
                GateClause { when: In(4, 0x20), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::UntypedAddresses, Rule::OneCtaGroup],
        },
    ],
};

const AT_8_7: Gate = &[Way { since: 87, targets: 0xffffffffffff }];
const AT_8_8: Gate = &[Way { since: 88, targets: 0xffffffffffff }];
const AT_9_4_SM_107F: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_SM_100A_SM_101A_SM_110A: Gate = &[Way { since: 10, targets: 0x20120000000 }];
const AT_SM_100F: Gate = &[Way { since: 10, targets: 0x6c30000000 }];
const AT_TCGEN05: Gate = &[Way { since: 86, targets: 0x36db0000000 }];
const AT_TCGEN05_EXACT_TARGET: Gate = &[Way { since: 86, targets: 0x24920000000 }];
