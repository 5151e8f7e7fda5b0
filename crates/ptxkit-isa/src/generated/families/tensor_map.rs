// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static TENSORMAP_REPLACE: FamilyInfo = FamilyInfo {
    id: FamilyId::TensormapReplace, name: "TensormapReplace", class: Class::Memory,
    summary: "Sets one field of a tensor map. Where the field has a value for each dimension, `ord` says which.",
    manual: "data-movement-and-conversion-instructions-tensormap-replace",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Field, name: "field", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::AllocClass, name: "alloc_class", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::Ord, "ord"), (O::Value, "value")],
    forms: &[
        FormInfo {
            syntax: "tensormap.replace.mode.field{.alloc_class}{.space}.b1024.type [a]{, ord}, value;",
            head: "tensormap", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "replace", field: None, optional: false, words: &[W::replace] },
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::tile] },
                Slot { name: "field", field: Some(1), optional: false, words: &[W::global_address, W::global_stride, W::rank, W::box_dim, W::global_dim, W::element_stride, W::elemtype, W::interleave_layout, W::swizzle_mode, W::fill_mode, W::swizzle_atomicity] },
                Slot { name: "alloc_class", field: Some(2), optional: true, words: &[W::alloc_small, W::alloc_large, W::alloc_same] },
                Slot { name: "space", field: Some(3), optional: true, words: &[W::global, W::shared__cta] },
                Slot { name: "b1024", field: None, optional: false, words: &[W::b1024] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b64, W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: In(2, 0x74), allowed: In(2, 0x74), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x80), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(12), step: 1, wraps: false }, gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(13), max: Int(15), step: 1, wraps: false }, gates: &[AT_8_7_SM_100F_SM_101F_SM_120F], is_quirk: false }] },
                    OperandDeclaration { when: In(2, 0x100), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(2), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(2, 0x200), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }, gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerSet(&[4]), gates: &[AT_8_8_SM_103A_SM_107A], is_quirk: false }] },
                    OperandDeclaration { when: In(2, 0x800), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(3), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(2, 0x400), role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(2, 0x70), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 6], rows: &[
                    Row { cells: &[0x6, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x78, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x780, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0x800, 0x4], gates: &[AT_8_6_SM_100F_SM_101F_SM_120F], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(3, 0xe), then: Some(In(2, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(3, 0xe), gate: AT_9_5, closes: false },
                GateClause { when: Always, gate: AT_TENSOR_MAP_ACCESS, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Int(128)), align: Int(64) })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static TENSORMAP_QUERY: FamilyInfo = FamilyInfo {
    id: FamilyId::TensormapQuery, name: "TensormapQuery", class: Class::Memory,
    summary: "Tests a property of a tensor map.",
    manual: "tensor-tensormap",
    modifiers: &[
        ModifierField { id: M::Property, name: "property", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
    ],
    operands: &[(O::P, "p"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "tensormap.query.property{.space}.b1024 p, [a];",
            head: "tensormap", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "query", field: None, optional: false, words: &[W::query] },
                Slot { name: "property", field: Some(0), optional: false, words: &[W::alloc_class_large] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::global, W::const_, W::param, W::param__entry, W::shared__cta] },
                Slot { name: "b1024", field: None, optional: false, words: &[W::b1024] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 64, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_9_5, closes: false },
                GateClause { when: Always, gate: AT_TENSOR_MAP_ACCESS, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Int(128)), align: Int(64) })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

pub static TENSORMAP_CP_FENCEPROXY: FamilyInfo = FamilyInfo {
    id: FamilyId::TensormapCpFenceproxy, name: "TensormapCpFenceproxy", class: Class::Sync,
    summary: "Copies a tensor map from shared to global memory and releases it to the tensor map proxy. The whole warp executes it together.",
    manual: "parallel-synchronization-and-communication-instructions-tensormap-cp-fenceproxy",
    modifiers: &[
        ModifierField { id: M::DstSpace, name: "dst_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::ProxyKind, name: "proxy_kind", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::Src, "src"), (O::Size, "size")],
    forms: &[
        FormInfo {
            syntax: "tensormap.cp_fenceproxy.dst_space.src_space.proxy_kind.sem.scope.sync.aligned [dst], [src], size;",
            head: "tensormap", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "cp_fenceproxy", field: None, optional: false, words: &[W::cp_fenceproxy] },
                Slot { name: "dst_space", field: Some(0), optional: false, words: &[W::global] },
                Slot { name: "src_space", field: Some(1), optional: false, words: &[W::shared__cta] },
                Slot { name: "proxy_kind", field: Some(2), optional: false, words: &[W::tensormap__generic] },
                Slot { name: "sem", field: Some(3), optional: false, words: &[W::release] },
                Slot { name: "scope", field: Some(4), optional: false, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(1), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[128]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_3_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Fixed(Int(128)), align: Int(64) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Fixed(Int(128)), align: Int(64) })),
            ],
            effects: &[(Always, EffectClause::Fence), (Always, EffectClause::Convergent)], rules: &[],
        },
    ],
};

const AT_8_3_SM_90: Gate = &[Way { since: 83, targets: 0xfffffe000000 }];
const AT_8_6_SM_100F_SM_101F_SM_120F: Gate = &[Way { since: 86, targets: 0xdb6db0000000 }];
const AT_8_7_SM_100F_SM_101F_SM_120F: Gate = &[Way { since: 87, targets: 0xdb6db0000000 }];
const AT_8_8_SM_103A_SM_107A: Gate = &[Way { since: 88, targets: 0x4800000000 }];
const AT_9_5: Gate = &[Way { since: 95, targets: 0xffffffffffff }];
const AT_TENSOR_MAP_ACCESS: Gate = &[Way { since: 83, targets: 0xdb6db4000000 }];
