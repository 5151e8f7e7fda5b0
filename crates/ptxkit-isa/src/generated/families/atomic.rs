// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static ATOM: FamilyInfo = FamilyInfo {
    id: FamilyId::Atom, name: "Atom", class: Class::Atomic,
    summary: "Reads a value from memory, combines it with `b` and stores the result, as one indivisible step; `d` gets the old value. `.cas` stores `c` if the old value equals `b`.",
    manual: "parallel-synchronization-and-communication-instructions-atom",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::gpu) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Noftz, name: "noftz", flag: Some(W::noftz), omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "atom{.sem}{.scope}{.space}.op{.noftz}{.cache_hint}.type d, [a]{.unified}, b{, c}{, cache_policy};",
            head: "atom", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed, W::acquire, W::release, W::acq_rel] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global, W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::and, W::or, W::xor, W::exch, W::cas, W::inc, W::dec, W::add, W::min, W::max] },
                Slot { name: "noftz", field: Some(4), optional: true, words: &[W::noftz] },
                Slot { name: "cache_hint", field: Some(5), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "type", field: Some(6), optional: false, words: &[W::b32, W::b64, W::b128, W::b16, W::u32, W::s32, W::u64, W::s64, W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".unified"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(3, 0x20), allowed: In(3, 0x20), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(5, 0x2), allowed: In(5, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 6, 4], rows: &[
                    Row { cells: &[0x3e, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0xe, 0x4, 0x1], gates: &[AT_3_1_SM_32], undocumented: false },
                    Row { cells: &[0x30, 0x4, 0x1], gates: &[AT_1_2_SM_12], undocumented: false },
                    Row { cells: &[0x30, 0x8, 0x1], gates: &[AT_8_3_SM_90], undocumented: false },
                    Row { cells: &[0x20, 0x10, 0x1], gates: &[AT_6_3_SM_70], undocumented: false },
                    Row { cells: &[0xc0, 0x20, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x700, 0x60, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x600, 0x180, 0x1], gates: &[AT_3_1_SM_32], undocumented: false },
                    Row { cells: &[0x100, 0x80, 0x1], gates: &[AT_1_2_SM_12], undocumented: false },
                    Row { cells: &[0x100, 0x200, 0x3], gates: &[AT_2_0_SM_20], undocumented: false },
                    Row { cells: &[0x100, 0x400, 0x1], gates: &[AT_5_0_SM_60], undocumented: false },
                    Row { cells: &[0x100, 0x1800, 0x2], gates: &[AT_6_2_SM_60], undocumented: false },
                    Row { cells: &[0x100, 0x6000, 0x2], gates: &[AT_7_8_SM_90], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(5, 0x2), then: Some(In(2, 0x3)), help: "" },
                Constraint { when: All(&[In(3, 0x20), In(5, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x1e), gate: AT_5_1_SM_70, closes: false },
                GateClause { when: In(1, 0x1e), gate: AT_5_0_SM_60, closes: false },
                GateClause { when: In(1, 0x4), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(2, 0x4), gate: AT_SM_12, closes: false },
                GateClause { when: In(2, 0x8), gate: AT_7_8_SM_12, closes: false },
                GateClause { when: In(2, 0x10), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(5, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_SM_11, closes: false },
                GateClause { when: Not(&In(2, 0x1e)), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: All(&[In(4, 0x2), In(6, 0x200)]), gate: AT_9_4_SM_90, closes: false },
                GateClause { when: In(6, 0x800), gate: AT_6_3_SM_70, closes: false },
                GateClause { when: All(&[In(2, 0x1c), Equal(&Bits(6), &Int(64))]), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: All(&[In(6, 0x8), In(1, 0x10)]), gate: AT_8_4, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(DivCeil(&Bits(6), &Int(8))), align: DivCeil(&Bits(6), &Int(8)) })),
                (Always, Fact::Does(crate::Operation::Handshake)),
            ],
            effects: &[(All(&[In(0, 0x1e), Not(&In(0, 0x2))]), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
        FormInfo {
            syntax: "atom{.sem}{.scope}{.space}.op{.noftz}{.cache_hint}.vec.type d, [a]{.unified}, b{, cache_policy};",
            head: "atom", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed, W::acquire, W::release, W::acq_rel] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::add, W::min, W::max] },
                Slot { name: "noftz", field: Some(4), optional: true, words: &[W::noftz] },
                Slot { name: "cache_hint", field: Some(5), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "vec", field: Some(7), optional: false, words: &[W::v2, W::v4, W::v8] },
                Slot { name: "type", field: Some(6), optional: false, words: &[W::f32, W::f16, W::bf16, W::f16x2, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }, 6), gates: &[], is_quirk: false }, Choice { kind: Kind::Sink, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".unified"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }, 6), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(5, 0x2), allowed: In(5, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 7, 6, 4], rows: &[
                    Row { cells: &[0x2, 0x2, 0x6, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0xe, 0xc, 0xe, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0xe, 0x30, 0x6, 0x2], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x1e), gate: AT_5_1_SM_70, closes: false },
                GateClause { when: In(1, 0x1e), gate: AT_5_0_SM_60, closes: false },
                GateClause { when: In(1, 0x4), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(5, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
                GateClause { when: Not(&In(2, 0x2)), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: All(&[In(4, 0x2), In(7, 0x2)]), gate: AT_9_4_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(7), &Int(8)), &Number(6, 0))), align: Mul(&DivCeil(&Bits(7), &Int(8)), &Number(6, 0)) })),
                (Always, Fact::Does(crate::Operation::Handshake)),
            ],
            effects: &[(All(&[In(0, 0x1e), Not(&In(0, 0x2))]), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static RED: FamilyInfo = FamilyInfo {
    id: FamilyId::Red, name: "Red", class: Class::Atomic,
    summary: "Combines a value in memory with `b`, as one indivisible step. Unlike `atom`, it gives nothing back.",
    manual: "parallel-synchronization-and-communication-instructions-red",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::gpu) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Noftz, name: "noftz", flag: Some(W::noftz), omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "red{.sem}{.scope}{.space}.op{.noftz}{.cache_hint}.type [a], b{, cache_policy};",
            head: "red", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed, W::release] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global, W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::and, W::or, W::xor, W::inc, W::dec, W::add, W::min, W::max] },
                Slot { name: "noftz", field: Some(4), optional: true, words: &[W::noftz] },
                Slot { name: "cache_hint", field: Some(5), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "type", field: Some(6), optional: false, words: &[W::b32, W::b64, W::u32, W::s32, W::u64, W::s64, W::f32, W::f64, W::f16, W::f16x2, W::bf16, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(5, 0x2), allowed: In(5, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 6, 4], rows: &[
                    Row { cells: &[0xe, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0xe, 0x4, 0x1], gates: &[AT_3_1_SM_32], undocumented: false },
                    Row { cells: &[0x30, 0x8, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1c0, 0x18, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x180, 0x60, 0x1], gates: &[AT_3_1_SM_32], undocumented: false },
                    Row { cells: &[0x40, 0x20, 0x1], gates: &[AT_SM_12], undocumented: false },
                    Row { cells: &[0x40, 0x80, 0x3], gates: &[AT_2_0_SM_20], undocumented: false },
                    Row { cells: &[0x40, 0x100, 0x1], gates: &[AT_5_0_SM_60], undocumented: false },
                    Row { cells: &[0x40, 0x600, 0x2], gates: &[AT_6_2_SM_60], undocumented: false },
                    Row { cells: &[0x40, 0x1800, 0x2], gates: &[AT_7_8_SM_90], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(5, 0x2), then: Some(In(2, 0x3)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x6), gate: AT_5_1_SM_70, closes: false },
                GateClause { when: In(1, 0x1e), gate: AT_5_0_SM_60, closes: false },
                GateClause { when: In(1, 0x4), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(2, 0x4), gate: AT_SM_12, closes: false },
                GateClause { when: In(2, 0x8), gate: AT_7_8_SM_12, closes: false },
                GateClause { when: In(2, 0x10), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(5, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_1_2_SM_11, closes: false },
                GateClause { when: Not(&In(2, 0x1e)), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: All(&[In(4, 0x2), In(6, 0x80)]), gate: AT_9_4_SM_90, closes: false },
                GateClause { when: In(6, 0x200), gate: AT_6_3_SM_70, closes: false },
                GateClause { when: All(&[In(2, 0x1c), Equal(&Bits(6), &Int(64))]), gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(DivCeil(&Bits(6), &Int(8))), align: DivCeil(&Bits(6), &Int(8)) })),
                (Always, Fact::Does(crate::Operation::Handshake)),
            ],
            effects: &[(All(&[In(0, 0x6), Not(&In(0, 0x2))]), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
        FormInfo {
            syntax: "red{.sem}{.scope}{.space}.op{.noftz}{.cache_hint}.vec.type [a], b{, cache_policy};",
            head: "red", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed, W::release] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::add, W::min, W::max] },
                Slot { name: "noftz", field: Some(4), optional: true, words: &[W::noftz] },
                Slot { name: "cache_hint", field: Some(5), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "vec", field: Some(7), optional: false, words: &[W::v2, W::v4, W::v8] },
                Slot { name: "type", field: Some(6), optional: false, words: &[W::f32, W::f16, W::bf16, W::f16x2, W::bf16x2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }, 6), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(5, 0x2), allowed: In(5, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 7, 6, 4], rows: &[
                    Row { cells: &[0x2, 0x2, 0x6, 0x3], gates: &[], undocumented: false },
                    Row { cells: &[0xe, 0xc, 0xe, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0xe, 0x30, 0x6, 0x2], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x6), gate: AT_5_1_SM_70, closes: false },
                GateClause { when: In(1, 0x1e), gate: AT_5_0_SM_60, closes: false },
                GateClause { when: In(1, 0x4), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(5, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
                GateClause { when: Not(&In(2, 0x2)), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: All(&[In(4, 0x2), In(7, 0x2)]), gate: AT_9_4_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(7), &Int(8)), &Number(6, 0))), align: Mul(&DivCeil(&Bits(7), &Int(8)), &Number(6, 0)) })),
                (Always, Fact::Does(crate::Operation::Handshake)),
            ],
            effects: &[(All(&[In(0, 0x6), Not(&In(0, 0x2))]), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static RED_ASYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::RedAsync, name: "RedAsync", class: Class::Atomic,
    summary: "Starts a reduction and goes on without waiting for it. One in the shared memory of another CTA in the cluster reports to an mbarrier there; one in global memory is a release.",
    manual: "parallel-synchronization-and-communication-instructions-red-async",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mmio, name: "mmio", flag: Some(W::mmio), omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b"), (O::Mbar, "mbar")],
    forms: &[
        FormInfo {
            syntax: "red.async.sem.scope{.space}.completion.op.type [a], b, [mbar];",
            head: "red", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "sem", field: Some(0), optional: false, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: false, words: &[W::cluster] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::shared__cluster] },
                Slot { name: "completion", field: Some(3), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "op", field: Some(4), optional: false, words: &[W::and, W::or, W::xor, W::inc, W::dec, W::min, W::max, W::add] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::b32, W::u32, W::s32, W::u64, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x2), role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Generic, None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[5, 6], rows: &[
                    Row { cells: &[0xe, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0xc0, 0xc], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x3c], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(DivCeil(&Bits(6), &Int(8))), align: DivCeil(&Bits(6), &Int(8)) })),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier)], rules: &[],
        },
        FormInfo {
            syntax: "red.async{.mmio}.sem.scope{.space}{.completion}.op.type [a], b;",
            head: "red", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "mmio", field: Some(6), optional: true, words: &[W::mmio] },
                Slot { name: "sem", field: Some(0), optional: false, words: &[W::release, W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: false, words: &[W::gpu, W::sys, W::cluster] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global, W::shared__cluster] },
                Slot { name: "completion", field: Some(3), optional: true, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "op", field: Some(4), optional: false, words: &[W::and, W::or, W::xor, W::inc, W::dec, W::min, W::max, W::add] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::b32, W::u32, W::s32, W::u64, W::s64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(7, 0x2), In(2, 0x2)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(7), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[6, 7], rows: &[
                    Row { cells: &[0xe, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0xc0, 0xc], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x3c], gates: &[], undocumented: false },
                ] },
                Table { slots: &[1, 2, 3, 4, 5], rows: &[
                    Row { cells: &[0x1, 0x2, 0x6, 0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x2, 0x4, 0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x4, 0x6, 0x3, 0x1], gates: &[], undocumented: true },
                    Row { cells: &[0x1, 0x4, 0x8, 0x5, 0x2], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
                GateClause { when: Any(&[In(2, 0x2), In(4, 0x2)]), gate: AT_8_7_SM_100, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(DivCeil(&Bits(7), &Int(8))), align: DivCeil(&Bits(7), &Int(8)) })),
            ],
            effects: &[(Always, EffectClause::Async), (In(2, 0x2), EffectClause::Fence), (In(1, 0x2), EffectClause::Volatile)], rules: &[],
        },
    ],
};

const AT_1_2_SM_11: Gate = &[Way { since: 12, targets: 0xfffffffffffe }];
const AT_1_2_SM_12: Gate = &[Way { since: 12, targets: 0xfffffffffffc }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_3_1_SM_32: Gate = &[Way { since: 31, targets: 0xffffffffff80 }];
const AT_5_0_SM_60: Gate = &[Way { since: 50, targets: 0xffffffffe000 }];
const AT_5_1_SM_70: Gate = &[Way { since: 51, targets: 0xffffffff0000 }];
const AT_6_2_SM_60: Gate = &[Way { since: 62, targets: 0xffffffffe000 }];
const AT_6_3_SM_70: Gate = &[Way { since: 63, targets: 0xffffffff0000 }];
const AT_7_4_SM_80: Gate = &[Way { since: 74, targets: 0xfffffff80000 }];
const AT_7_8_SM_12: Gate = &[Way { since: 78, targets: 0xfffffffffffc }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_1_SM_90: Gate = &[Way { since: 81, targets: 0xfffffe000000 }];
const AT_8_3_SM_90: Gate = &[Way { since: 83, targets: 0xfffffe000000 }];
const AT_8_4: Gate = &[Way { since: 84, targets: 0xffffffffffff }];
const AT_8_7_SM_100: Gate = &[Way { since: 87, targets: 0xfffff8000000 }];
const AT_9_4_SM_90: Gate = &[Way { since: 94, targets: 0xfffffe000000 }];
const AT_SM_11: Gate = &[Way { since: 10, targets: 0xfffffffffffe }];
const AT_SM_12: Gate = &[Way { since: 10, targets: 0xfffffffffffc }];
