// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static FABRIC_TRY_GET: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricTryGet, name: "FabricTryGet", class: Class::Copy,
    summary: "Starts a copy of `size` bytes from a fabric endpoint to shared memory. The mbarrier learns whether it succeeded.",
    manual: "fabric-instructions-try-get",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::Endpoint, "endpoint"), (O::Offset, "offset"), (O::Size, "size"), (O::Mbar, "mbar"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "fabric.try_get.async.space.completion.report{.cache_hint}{.sem}{.scope}.type [dst], [endpoint, offset], size, [mbar]{, cache_policy};",
            head: "fabric", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "try_get", field: None, optional: false, words: &[W::try_get] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "space", field: Some(0), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(1), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "report", field: Some(2), optional: false, words: &[W::mbarrier__report__fabric] },
                Slot { name: "cache_hint", field: Some(3), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "sem", field: Some(4), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(5), optional: true, words: &[W::sys] },
                Slot { name: "type", field: Some(6), optional: false, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(2)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(2)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: In(5, 0x2), allowed: In(5, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(6, 0x2), then: Some(In(7, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(5, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_FABRIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[],
        },
    ],
};

pub static FABRIC_TRY_PUT: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricTryPut, name: "FabricTryPut", class: Class::Copy,
    summary: "Starts a copy of `size` bytes from shared memory to a fabric endpoint. The mbarrier learns whether it succeeded.",
    manual: "fabric-instructions-try-put",
    modifiers: &[
        ModifierField { id: M::Multimem, name: "multimem", flag: Some(W::multimem), omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Counted, name: "counted", flag: Some(W::counted__bytes), omitted: Omitted::Nothing },
        ModifierField { id: M::CpMask, name: "cp_mask", flag: Some(W::cp_mask), omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Endpoint, "endpoint"), (O::Offset, "offset"), (O::CounterOffset, "counter_offset"), (O::Src, "src"), (O::Size, "size"), (O::Mbar, "mbar"), (O::ByteMask, "byte_mask"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "fabric.try_put.async{.multimem}.space.completion.report{.counted}{.cp_mask}{.cache_hint}{.sem}{.scope}.type [endpoint, offset{, counter_offset}], [src], size, [mbar]{, byte_mask}{, cache_policy};",
            head: "fabric", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "try_put", field: None, optional: false, words: &[W::try_put] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "multimem", field: Some(0), optional: true, words: &[W::multimem] },
                Slot { name: "space", field: Some(1), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(2), optional: false, words: &[W::mbarrier__complete_tx__16B] },
                Slot { name: "report", field: Some(3), optional: false, words: &[W::mbarrier__report__fabric] },
                Slot { name: "counted", field: Some(4), optional: true, words: &[W::counted__bytes] },
                Slot { name: "cp_mask", field: Some(5), optional: true, words: &[W::cp_mask] },
                Slot { name: "cache_hint", field: Some(6), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "sem", field: Some(7), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(8), optional: true, words: &[W::sys] },
                Slot { name: "type", field: Some(9), optional: false, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: In(6, 0x2), allowed: In(6, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(3)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(3)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: In(7, 0x2), allowed: In(7, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: In(8, 0x2), allowed: In(8, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(9, 0x2), then: Some(In(10, 0x2)), help: "" },
                Constraint { when: All(&[In(6, 0x2), In(7, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(7, 0x2), gate: AT_8_6_SM_100, closes: false },
                GateClause { when: In(8, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_FABRIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global)))], rules: &[],
        },
    ],
};

pub static FABRIC_TRY_RED: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricTryRed, name: "FabricTryRed", class: Class::Copy,
    summary: "Starts combining each element of an array in shared memory into the matching element at a fabric endpoint.",
    manual: "fabric-instructions-try-red",
    modifiers: &[
        ModifierField { id: M::Multimem, name: "multimem", flag: Some(W::multimem), omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Counted, name: "counted", flag: Some(W::counted__bytes), omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Endpoint, "endpoint"), (O::Offset, "offset"), (O::CounterOffset, "counter_offset"), (O::Src, "src"), (O::Size, "size"), (O::Mbar, "mbar"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "fabric.try_red.async{.multimem}.space.completion.report{.counted}{.cache_hint}{.sem}{.scope}.op.type [endpoint, offset{, counter_offset}], [src], size, [mbar]{, cache_policy};",
            head: "fabric", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "try_red", field: None, optional: false, words: &[W::try_red] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "multimem", field: Some(0), optional: true, words: &[W::multimem] },
                Slot { name: "space", field: Some(1), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(2), optional: false, words: &[W::mbarrier__complete_tx__16B] },
                Slot { name: "report", field: Some(3), optional: false, words: &[W::mbarrier__report__fabric] },
                Slot { name: "counted", field: Some(4), optional: true, words: &[W::counted__bytes] },
                Slot { name: "cache_hint", field: Some(5), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "sem", field: Some(6), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(7), optional: true, words: &[W::sys] },
                Slot { name: "op", field: Some(8), optional: false, words: &[W::and, W::or, W::xor, W::min, W::max, W::add] },
                Slot { name: "type", field: Some(9), optional: false, words: &[W::b32, W::b64, W::u32, W::s32, W::u64, W::s64, W::f16, W::bf16, W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: In(6, 0x2), allowed: In(6, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(3)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(3)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: In(7, 0x2), allowed: In(7, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[10, 11], rows: &[
                    Row { cells: &[0xe, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x1f8], gates: &[], undocumented: false },
                    Row { cells: &[0x40, 0x7a8], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(8, 0x2), then: Some(In(9, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(7, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_FABRIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global))), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[],
        },
    ],
};

pub static FABRIC_TRY_PULLRED: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricTryPullred, name: "FabricTryPullred", class: Class::Copy,
    summary: "Starts loading an array from every member of a multicast endpoint, and combines them element by element into shared memory. The whole warp executes it together.",
    manual: "fabric-instructions-try-pullred",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Acc, name: "acc", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::Endpoint, "endpoint"), (O::Offset, "offset"), (O::Size, "size"), (O::Mbar, "mbar"), (O::Membermask, "membermask")],
    forms: &[
        FormInfo {
            syntax: "fabric.try_pullred.async.multimem.space.completion.report{.sem}{.scope}.op{.acc}.type.sync [dst], [endpoint, offset], size, [mbar], membermask;",
            head: "fabric", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "try_pullred", field: None, optional: false, words: &[W::try_pullred] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "multimem", field: None, optional: false, words: &[W::multimem] },
                Slot { name: "space", field: Some(0), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(1), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "report", field: Some(2), optional: false, words: &[W::mbarrier__report__fabric] },
                Slot { name: "sem", field: Some(3), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(4), optional: true, words: &[W::sys] },
                Slot { name: "op", field: Some(5), optional: false, words: &[W::and, W::or, W::xor, W::min, W::max, W::add] },
                Slot { name: "acc", field: Some(6), optional: true, words: &[W::acc__f32, W::acc__f16] },
                Slot { name: "type", field: Some(7), optional: false, words: &[W::b32, W::b64, W::u32, W::s32, W::u64, W::s64, W::f16, W::bf16, W::e4m3, W::e5m2, W::f32] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(3)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[4294967295, -1]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[8, 9, 10], rows: &[
                    Row { cells: &[0xe, 0x1, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x1, 0x1f8], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x1, 0x600], gates: &[AT_FABRIC_NARROW_FLOATS], undocumented: false },
                    Row { cells: &[0x40, 0x1, 0x9a8], gates: &[], undocumented: false },
                    Row { cells: &[0x40, 0x2, 0x180], gates: &[AT_FABRIC_NARROW_FLOATS], undocumented: false },
                    Row { cells: &[0x40, 0x6, 0x600], gates: &[AT_FABRIC_NARROW_FLOATS], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(6, 0x2), then: Some(In(7, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_FABRIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global))), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

pub static FABRIC_TRY_ATOM: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricTryAtom, name: "FabricTryAtom", class: Class::Atomic,
    summary: "Starts an atomic operation at a fabric endpoint. Its operands come from `src`, and the old value goes to `dst`, both in shared memory.",
    manual: "fabric-instructions-try-atom",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Endpoint, "endpoint"), (O::Offset, "offset"), (O::Dst, "dst"), (O::Src, "src"), (O::Mbar, "mbar"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "fabric.try_atom.async.space.completion.report{.cache_hint}.sem.scope.op.type [endpoint, offset], [dst], [src], [mbar]{, cache_policy};",
            head: "fabric", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "try_atom", field: None, optional: false, words: &[W::try_atom] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "space", field: Some(0), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(1), optional: false, words: &[W::mbarrier__complete_tx__16B] },
                Slot { name: "report", field: Some(2), optional: false, words: &[W::mbarrier__report__fabric] },
                Slot { name: "cache_hint", field: Some(3), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "sem", field: Some(4), optional: false, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(5), optional: false, words: &[W::sys] },
                Slot { name: "op", field: Some(6), optional: false, words: &[W::and, W::or, W::xor, W::cas, W::exch, W::min, W::max, W::add] },
                Slot { name: "type", field: Some(7), optional: false, words: &[W::b32, W::b64, W::b128, W::u32, W::s32, W::u64, W::s64, W::f16x2, W::bf16x2, W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(2)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(2)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: In(5, 0x2), allowed: In(5, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[8, 9], rows: &[
                    Row { cells: &[0xe, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0xe], gates: &[], undocumented: false },
                    Row { cells: &[0xc0, 0x3f0], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0xf50], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(5, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_9_4, closes: false },
                GateClause { when: Always, gate: AT_FABRIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global))), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[],
        },
    ],
};

pub static FABRIC_TRY_GET_ASYNC_TENSOR: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricTryGetAsyncTensor, name: "FabricTryGetAsyncTensor", class: Class::Copy,
    summary: "Starts a copy of a box of a tensor from a fabric endpoint to shared memory.",
    manual: "fabric-instructions-try-get-async-tensor",
    modifiers: &[
        ModifierField { id: M::Dim, name: "dim", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Word(W::tile) },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAttribute, name: "override_attribute", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::TensorMap, "tensor_map"), (O::Endpoint, "endpoint"), (O::Address, "address"), (O::Sizes, "sizes"), (O::LowerStrides, "lower_strides"), (O::UpperStrides, "upper_strides"), (O::Coords, "coords"), (O::Mbar, "mbar"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "fabric.try_get.async.tensor.dim.space{.mode}.completion.report{.cache_hint}.override::global_address{.override_attribute}{.sem}{.scope}.type [dst], [tensor_map, endpoint, address{, sizes}{, lower_strides}{, upper_strides}, coords], [mbar]{, cache_policy};",
            head: "fabric", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "try_get", field: None, optional: false, words: &[W::try_get] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "tensor", field: None, optional: false, words: &[W::tensor] },
                Slot { name: "dim", field: Some(0), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::_4d, W::_5d] },
                Slot { name: "space", field: Some(1), optional: false, words: &[W::shared__cta] },
                Slot { name: "mode", field: Some(2), optional: true, words: &[W::tile] },
                Slot { name: "completion", field: Some(3), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "report", field: Some(4), optional: false, words: &[W::mbarrier__report__fabric] },
                Slot { name: "cache_hint", field: Some(5), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "override::global_address", field: None, optional: false, words: &[W::override__global_address] },
                Slot { name: "override_attribute", field: Some(6), optional: true, words: &[W::override__global_dim, W::override__global_dim_stride] },
                Slot { name: "sem", field: Some(7), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(8), optional: true, words: &[W::sys] },
                Slot { name: "type", field: Some(9), optional: false, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 64, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: In(10, 0x6), allowed: In(10, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S16), wider: false, register_only: false, braced: true, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U8), wider: false, register_only: false, braced: true, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: In(10, 0x4), allowed: In(10, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Max(&Sub(&Number(3, 0), &Int(1)), &Int(1))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Bracket, bracketed: false, required: In(10, 0x4), allowed: In(10, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: true, exact: true }, Number(3, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: false, required: In(8, 0x2), allowed: In(8, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(11, 0x2), then: Some(In(12, 0x2)), help: "" },
                Constraint { when: In(10, 0x2), then: Some(In(3, 0x2)), help: "from two dimensions on, use `.override::global_dim_stride`" },
                Constraint { when: All(&[In(10, 0x4), In(3, 0x2)]), then: None, help: "a tensor of one dimension has no stride: use `.override::global_dim`" },
            ],
            gates: &[
                GateClause { when: In(8, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_FABRIC_TENSOR, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global))), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Generic))], rules: &[Rule::FabricSizes],
        },
    ],
};

pub static FABRIC_TRY_PUT_ASYNC_TENSOR: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricTryPutAsyncTensor, name: "FabricTryPutAsyncTensor", class: Class::Copy,
    summary: "Starts a copy of a box of a tensor from shared memory to a fabric endpoint.",
    manual: "fabric-instructions-try-put-async-tensor",
    modifiers: &[
        ModifierField { id: M::Multimem, name: "multimem", flag: Some(W::multimem), omitted: Omitted::Nothing },
        ModifierField { id: M::Dim, name: "dim", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Word(W::tile) },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Counted, name: "counted", flag: Some(W::counted__bytes), omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAttribute, name: "override_attribute", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::TensorMap, "tensor_map"), (O::Endpoint, "endpoint"), (O::Address, "address"), (O::CounterOffset, "counter_offset"), (O::Sizes, "sizes"), (O::LowerStrides, "lower_strides"), (O::UpperStrides, "upper_strides"), (O::Coords, "coords"), (O::Src, "src"), (O::Size, "size"), (O::Mbar, "mbar"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "fabric.try_put.async.tensor{.multimem}.dim.space{.mode}.completion.report{.counted}{.cache_hint}.override::global_address{.override_attribute}{.sem}{.scope}.type [tensor_map, endpoint, address{, counter_offset}{, sizes}{, lower_strides}{, upper_strides}, coords], [src], size, [mbar]{, cache_policy};",
            head: "fabric", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "try_put", field: None, optional: false, words: &[W::try_put] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "tensor", field: None, optional: false, words: &[W::tensor] },
                Slot { name: "multimem", field: Some(0), optional: true, words: &[W::multimem] },
                Slot { name: "dim", field: Some(1), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::_4d, W::_5d] },
                Slot { name: "space", field: Some(2), optional: false, words: &[W::shared__cta] },
                Slot { name: "mode", field: Some(3), optional: true, words: &[W::tile] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::mbarrier__complete_tx__16B] },
                Slot { name: "report", field: Some(5), optional: false, words: &[W::mbarrier__report__fabric] },
                Slot { name: "counted", field: Some(6), optional: true, words: &[W::counted__bytes] },
                Slot { name: "cache_hint", field: Some(7), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "override::global_address", field: None, optional: false, words: &[W::override__global_address] },
                Slot { name: "override_attribute", field: Some(8), optional: true, words: &[W::override__global_dim, W::override__global_dim_stride] },
                Slot { name: "sem", field: Some(9), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(10), optional: true, words: &[W::sys] },
                Slot { name: "type", field: Some(11), optional: false, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 64, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: In(9, 0x2), allowed: In(9, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: In(12, 0x6), allowed: In(12, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S16), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U8), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: In(12, 0x4), allowed: In(12, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Max(&Sub(&Number(4, 0), &Int(1)), &Int(1))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Bracket, bracketed: false, required: In(12, 0x4), allowed: In(12, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: true, exact: true }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(5)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 10, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 11, join: Join::Comma, bracketed: false, required: In(10, 0x2), allowed: In(10, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(13, 0x2), then: Some(In(14, 0x2)), help: "" },
                Constraint { when: In(12, 0x2), then: Some(In(4, 0x2)), help: "from two dimensions on, use `.override::global_dim_stride`" },
                Constraint { when: All(&[In(12, 0x4), In(4, 0x2)]), then: None, help: "a tensor of one dimension has no stride: use `.override::global_dim`" },
            ],
            gates: &[
                GateClause { when: In(10, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_FABRIC_TENSOR, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global))), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Generic))], rules: &[Rule::FabricSizes],
        },
    ],
};

pub static FABRIC_TRY_RED_ASYNC_TENSOR: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricTryRedAsyncTensor, name: "FabricTryRedAsyncTensor", class: Class::Copy,
    summary: "Starts combining each element of a box in shared memory into a tensor at a fabric endpoint.",
    manual: "fabric-instructions-try-red-async-tensor",
    modifiers: &[
        ModifierField { id: M::Multimem, name: "multimem", flag: Some(W::multimem), omitted: Omitted::Nothing },
        ModifierField { id: M::Dim, name: "dim", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Word(W::tile) },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Counted, name: "counted", flag: Some(W::counted__bytes), omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAttribute, name: "override_attribute", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::TensorMap, "tensor_map"), (O::Endpoint, "endpoint"), (O::Address, "address"), (O::CounterOffset, "counter_offset"), (O::Sizes, "sizes"), (O::LowerStrides, "lower_strides"), (O::UpperStrides, "upper_strides"), (O::Coords, "coords"), (O::Src, "src"), (O::Size, "size"), (O::Mbar, "mbar"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "fabric.try_red.async.tensor{.multimem}.dim.space{.mode}.completion.report{.counted}{.cache_hint}.override::global_address{.override_attribute}{.sem}{.scope}.op [tensor_map, endpoint, address{, counter_offset}{, sizes}{, lower_strides}{, upper_strides}, coords], [src], size, [mbar]{, cache_policy};",
            head: "fabric", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "try_red", field: None, optional: false, words: &[W::try_red] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "tensor", field: None, optional: false, words: &[W::tensor] },
                Slot { name: "multimem", field: Some(0), optional: true, words: &[W::multimem] },
                Slot { name: "dim", field: Some(1), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::_4d, W::_5d] },
                Slot { name: "space", field: Some(2), optional: false, words: &[W::shared__cta] },
                Slot { name: "mode", field: Some(3), optional: true, words: &[W::tile] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::mbarrier__complete_tx__16B] },
                Slot { name: "report", field: Some(5), optional: false, words: &[W::mbarrier__report__fabric] },
                Slot { name: "counted", field: Some(6), optional: true, words: &[W::counted__bytes] },
                Slot { name: "cache_hint", field: Some(7), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "override::global_address", field: None, optional: false, words: &[W::override__global_address] },
                Slot { name: "override_attribute", field: Some(8), optional: true, words: &[W::override__global_dim, W::override__global_dim_stride] },
                Slot { name: "sem", field: Some(9), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(10), optional: true, words: &[W::sys] },
                Slot { name: "op", field: Some(11), optional: false, words: &[W::and, W::or, W::xor, W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 64, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: In(9, 0x2), allowed: In(9, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: In(12, 0x6), allowed: In(12, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S16), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U8), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: In(12, 0x4), allowed: In(12, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Max(&Sub(&Number(4, 0), &Int(1)), &Int(1))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Bracket, bracketed: false, required: In(12, 0x4), allowed: In(12, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: true, exact: true }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(5)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 10, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 11, join: Join::Comma, bracketed: false, required: In(10, 0x2), allowed: In(10, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(13, 0x2), then: Some(In(14, 0x2)), help: "" },
                Constraint { when: In(12, 0x2), then: Some(In(4, 0x2)), help: "from two dimensions on, use `.override::global_dim_stride`" },
                Constraint { when: All(&[In(12, 0x4), In(4, 0x2)]), then: None, help: "a tensor of one dimension has no stride: use `.override::global_dim`" },
            ],
            gates: &[
                GateClause { when: In(10, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_FABRIC_TENSOR, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier), (Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global))), (Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Generic)), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[Rule::FabricSizes],
        },
    ],
};

pub static FABRIC_SUBMIT: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricSubmit, name: "FabricSubmit", class: Class::Copy,
    summary: "Sends off the fabric operations that this thread has started: all of them, or only those that fetch data. `.commit_group` also gathers them into a group that can be waited for.",
    manual: "fabric-instructions-submit",
    modifiers: &[
        ModifierField { id: M::CommitGroup, name: "commit_group", flag: Some(W::commit_group), omitted: Omitted::Nothing },
        ModifierField { id: M::Fetching, name: "fetching", flag: Some(W::op_restrict__fetching), omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "fabric.submit{.commit_group}{.fetching};",
            head: "fabric", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "submit", field: None, optional: false, words: &[W::submit] },
                Slot { name: "commit_group", field: Some(0), optional: true, words: &[W::commit_group] },
                Slot { name: "fetching", field: Some(1), optional: true, words: &[W::op_restrict__fetching] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(1, 0x2), In(2, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_9_5, closes: false },
                GateClause { when: Always, gate: AT_FABRIC, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static FABRIC_WAIT: FamilyInfo = FamilyInfo {
    id: FamilyId::FabricWait, name: "FabricWait", class: Class::Copy,
    summary: "Waits until this thread's submitted fabric operations have read their sources in shared memory, but for those in the `pending` newest groups.",
    manual: "fabric-instructions-wait",
    modifiers: &[
        ModifierField { id: M::SyncRestrict, name: "sync_restrict", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Pending, "pending")],
    forms: &[
        FormInfo {
            syntax: "fabric.wait.sync_restrict;",
            head: "fabric", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "wait", field: None, optional: false, words: &[W::wait] },
                Slot { name: "sync_restrict", field: Some(0), optional: false, words: &[W::sync_restrict__reads] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_FABRIC, closes: false },
            ],
            facts: &[
                (Always, Fact::Warning(Warning { kind: WarningKind::Deprecated, message: "`.sync_restrict::reads` is now spelt `.sync_restrict::read`", gates: &[AT_9_5], unless: false })),
            ],
            effects: &[(Always, EffectClause::Fence), (Always, EffectClause::Volatile)], rules: &[],
        },
        FormInfo {
            syntax: "fabric.wait.sync_restrict pending;",
            head: "fabric", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "wait", field: None, optional: false, words: &[W::wait] },
                Slot { name: "sync_restrict", field: Some(0), optional: false, words: &[W::sync_restrict__read, W::sync_restrict__reads] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1], rows: &[
                    Row { cells: &[0x2], gates: &[AT_9_5], undocumented: false },
                    Row { cells: &[0x4], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_FABRIC, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Fence), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

const AT_7_4_SM_80: Gate = &[Way { since: 74, targets: 0xfffffff80000 }];
const AT_8_6_SM_100: Gate = &[Way { since: 86, targets: 0xfffff8000000 }];
const AT_9_4: Gate = &[Way { since: 94, targets: 0xffffffffffff }];
const AT_9_5: Gate = &[Way { since: 95, targets: 0xffffffffffff }];
const AT_FABRIC: Gate = &[Way { since: 93, targets: 0xfffff8000000 }];
const AT_FABRIC_NARROW_FLOATS: Gate = &[Way { since: 93, targets: 0xdb6db0000000 }];
const AT_FABRIC_TENSOR: Gate = &[Way { since: 94, targets: 0x6000000000 }];
