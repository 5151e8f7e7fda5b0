// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static PREFETCH: FamilyInfo = FamilyInfo {
    id: FamilyId::Prefetch, name: "Prefetch", class: Class::Memory,
    summary: "Brings the line at an address, or a tensor map, into a cache ahead of its use.",
    manual: "data-movement-and-conversion-instructions-prefetch-prefetchu",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Level, name: "level", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::L2Eviction, name: "l2_eviction", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::ValidAddr, name: "valid_addr", flag: Some(W::valid_addr), omitted: Omitted::Nothing },
        ModifierField { id: M::Tensormap, name: "tensormap", flag: Some(W::tensormap), omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "prefetch{.space}{.level}{.l2_eviction}{.valid_addr}{.tensormap} [a];",
            head: "prefetch", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "space", field: Some(0), optional: true, words: &[W::global, W::local, W::const_, W::param] },
                Slot { name: "level", field: Some(1), optional: true, words: &[W::L1, W::L2, W::L1__32B] },
                Slot { name: "l2_eviction", field: Some(2), optional: true, words: &[W::L2__evict_normal, W::L2__evict_last] },
                Slot { name: "valid_addr", field: Some(3), optional: true, words: &[W::valid_addr] },
                Slot { name: "tensormap", field: Some(4), optional: true, words: &[W::tensormap] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(4, 0x2), role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(0), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(0), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[0, 1, 2, 3, 4], rows: &[
                    Row { cells: &[0x7, 0x6, 0x1, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x3, 0x1, 0x6, 0x1, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x19, 0x1, 0x1, 0x1, 0x2], gates: &[AT_8_0_SM_90], undocumented: false },
                    Row { cells: &[0x3, 0x8, 0x1, 0x2, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x3, 0x8, 0x6, 0x2, 0x1], gates: &[], undocumented: true },
                    Row { cells: &[0x1, 0x8, 0x1, 0x2, 0x2], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0x6), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
                GateClause { when: In(3, 0x2), gate: AT_9_4_SM_90, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static PREFETCHU: FamilyInfo = FamilyInfo {
    id: FamilyId::Prefetchu, name: "Prefetchu", class: Class::Memory,
    summary: "Brings the line at a generic address into the cache for data that a whole warp reads alike.",
    manual: "data-movement-and-conversion-instructions-prefetch-prefetchu",
    modifiers: &[
        ModifierField { id: M::Level, name: "level", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "prefetchu.level [a];",
            head: "prefetchu", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "level", field: Some(0), optional: false, words: &[W::L1] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Generic, Some(Space::Global), Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static APPLYPRIORITY: FamilyInfo = FamilyInfo {
    id: FamilyId::Applypriority, name: "Applypriority", class: Class::Memory,
    summary: "Resets the eviction priority of one 128-byte line in the L2 cache.",
    manual: "data-movement-and-conversion-instructions-applypriority",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::L2Eviction, name: "l2_eviction", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::Size, "size")],
    forms: &[
        FormInfo {
            syntax: "applypriority{.space}.l2_eviction [a], size;",
            head: "applypriority", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "space", field: Some(0), optional: true, words: &[W::global] },
                Slot { name: "l2_eviction", field: Some(1), optional: false, words: &[W::L2__evict_normal] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(0), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[128]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_4_SM_80, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Volatile)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static APPLYPRIORITY_ASYNC_BULK: FamilyInfo = FamilyInfo {
    id: FamilyId::ApplypriorityAsyncBulk, name: "ApplypriorityAsyncBulk", class: Class::Memory,
    summary: "Starts resetting the eviction priority of a range of bytes in the L2 cache.",
    manual: "data-movement-and-conversion-instructions-applypriority-async-bulk",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::L2Eviction, name: "l2_eviction", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::Size, "size")],
    forms: &[
        FormInfo {
            syntax: "applypriority.async.bulk{.space}.completion.l2_eviction [a], size;",
            head: "applypriority", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "space", field: Some(0), optional: true, words: &[W::global] },
                Slot { name: "completion", field: Some(1), optional: false, words: &[W::bulk_group] },
                Slot { name: "l2_eviction", field: Some(2), optional: false, words: &[W::L2__evict_normal] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_4_SM_107F, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static DISCARD: FamilyInfo = FamilyInfo {
    id: FamilyId::Discard, name: "Discard", class: Class::Memory,
    summary: "Drops one 128-byte line from the L2 cache without writing it back, which leaves its bytes undefined.",
    manual: "data-movement-and-conversion-instructions-discard",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Level, name: "level", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::Size, "size")],
    forms: &[
        FormInfo {
            syntax: "discard{.space}.level [a], size;",
            head: "discard", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "space", field: Some(0), optional: true, words: &[W::global] },
                Slot { name: "level", field: Some(1), optional: false, words: &[W::L2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(0), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[128]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_4_SM_80, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Int(128)), align: Int(128) })),
            ],
            effects: &[], rules: &[Rule::WideAddress],
        },
    ],
};

pub static CREATEPOLICY: FamilyInfo = FamilyInfo {
    id: FamilyId::Createpolicy, name: "Createpolicy", class: Class::Memory,
    summary: "Builds the value that `.L2::cache_hint` takes. It gives one eviction priority to a range of addresses, or to a share of the accesses, and another to the rest.",
    manual: "data-movement-and-conversion-instructions-createpolicy",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Primary, name: "primary", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Secondary, name: "secondary", flag: None, omitted: Omitted::Word(W::L2__evict_unchanged) },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Level, name: "level", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::CachePolicy, "cache_policy"), (O::A, "a"), (O::PrimarySize, "primary_size"), (O::TotalSize, "total_size"), (O::Endpoint, "endpoint"), (O::Offset, "offset"), (O::Fraction, "fraction"), (O::AccessProperty, "access_property")],
    forms: &[
        FormInfo {
            syntax: "createpolicy.mode{.space}.primary{.secondary}.type cache_policy, [a], primary_size, total_size;",
            head: "createpolicy", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::range] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::global] },
                Slot { name: "primary", field: Some(2), optional: false, words: &[W::L2__evict_last, W::L2__evict_normal, W::L2__evict_first, W::L2__evict_unchanged] },
                Slot { name: "secondary", field: Some(3), optional: true, words: &[W::L2__evict_first, W::L2__evict_unchanged] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(1), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_4_SM_80, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::PolicyRange],
        },
        FormInfo {
            syntax: "createpolicy.mode.fabric{.space}.primary{.secondary}.type cache_policy, [endpoint, offset], primary_size, total_size;",
            head: "createpolicy", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::range] },
                Slot { name: "fabric", field: None, optional: false, words: &[W::fabric] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::global] },
                Slot { name: "primary", field: Some(2), optional: false, words: &[W::L2__evict_last, W::L2__evict_normal, W::L2__evict_first, W::L2__evict_unchanged] },
                Slot { name: "secondary", field: Some(3), optional: true, words: &[W::L2__evict_first, W::L2__evict_unchanged] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_4_SM_100, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::PolicyRange],
        },
        FormInfo {
            syntax: "createpolicy.mode.primary{.secondary}.type cache_policy{, fraction};",
            head: "createpolicy", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::fractional] },
                Slot { name: "primary", field: Some(2), optional: false, words: &[W::L2__evict_last, W::L2__evict_normal, W::L2__evict_first, W::L2__evict_unchanged] },
                Slot { name: "secondary", field: Some(3), optional: true, words: &[W::L2__evict_first, W::L2__evict_unchanged] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_4_SM_80, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::PolicyFraction],
        },
        FormInfo {
            syntax: "createpolicy.mode.level.type cache_policy, access_property;",
            head: "createpolicy", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::cvt] },
                Slot { name: "level", field: Some(5), optional: false, words: &[W::L2] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_7_4_SM_80, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_7_4_SM_80: Gate = &[Way { since: 74, targets: 0xfffffff80000 }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_9_4_SM_100: Gate = &[Way { since: 94, targets: 0xfffff8000000 }];
const AT_9_4_SM_107F: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_9_4_SM_90: Gate = &[Way { since: 94, targets: 0xfffffe000000 }];
