// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static CP_ASYNC_BULK: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncBulk, name: "CpAsyncBulk", class: Class::Copy,
    summary: "Starts a copy of `size` bytes, a multiple of 16, to or from shared memory. A copy to shared memory reports to an mbarrier; one to global memory joins a bulk group.",
    manual: "data-movement-and-conversion-instructions-cp-async-bulk",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::weak) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::DstSpace, name: "dst_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Word(W::mbarrier__report__disabled) },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::IgnoreOob, name: "ignore_oob", flag: Some(W::ignore_oob), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Multicast, name: "multicast", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CpMask, name: "cp_mask", flag: Some(W::cp_mask), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::Src, "src"), (O::Size, "size"), (O::IgnoreLeft, "ignore_left"), (O::IgnoreRight, "ignore_right"), (O::Mbar, "mbar"), (O::CachePolicy, "cache_policy"), (O::CtaMask, "cta_mask"), (O::ByteMask, "byte_mask")],
    forms: &[
        FormInfo {
            syntax: "cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.report}{.cache_hint}{.ignore_oob}{.type} [dst], [src], size{, ignore_left}{, ignore_right}, [mbar]{, cache_policy};",
            head: "cp", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::shared__cta] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::global] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "report", field: Some(5), optional: true, words: &[W::mbarrier__report__disabled, W::mbarrier__report__validity__per_16bytes__80000000, W::mbarrier__report__validity__per_16bytes__8000, W::mbarrier__report__validity__per_16bytes__80, W::mbarrier__report__validity__per_16bytes__8, W::mbarrier__report__validity__per_element__ff] },
                Slot { name: "cache_hint", field: Some(6), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "ignore_oob", field: Some(7), optional: true, words: &[W::ignore_oob] },
                Slot { name: "type", field: Some(8), optional: true, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(9, 0x2), allowed: In(9, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(9, 0x2), allowed: In(9, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(15), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: In(8, 0x2), allowed: In(8, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 10], rows: &[
                    Row { cells: &[0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x2], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(2, 0x4), then: Some(In(3, 0x1e)), help: "" },
                Constraint { when: In(3, 0x1e), then: Some(In(2, 0x4)), help: "" },
                Constraint { when: All(&[In(9, 0x2), In(7, 0x7c)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(2, 0x6), gate: AT_9_3, closes: false },
                GateClause { when: In(7, 0x7e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(8, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(9, 0x2), gate: AT_9_2, closes: false },
                GateClause { when: Always, gate: AT_8_6_SM_90, closes: false },
            ],
            facts: &[
                (In(9, 0x2), Fact::Bytes(Extent { operand: O::Src, size: Size::Unknown, align: Int(16) })),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier)], rules: &[],
        },
        FormInfo {
            syntax: "cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.report}{.multicast}{.cache_hint}{.type} [dst], [src], size, [mbar]{, cta_mask}{, cache_policy};",
            head: "cp", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::shared__cluster] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::global] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "report", field: Some(5), optional: true, words: &[W::mbarrier__report__disabled, W::mbarrier__report__validity__per_16bytes__80000000, W::mbarrier__report__validity__per_16bytes__8000, W::mbarrier__report__validity__per_16bytes__80, W::mbarrier__report__validity__per_16bytes__8, W::mbarrier__report__validity__per_element__ff] },
                Slot { name: "multicast", field: Some(9), optional: true, words: &[W::multicast__cluster, W::multicast__cluster__16b, W::multicast__cluster__32b] },
                Slot { name: "cache_hint", field: Some(6), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "type", field: Some(8), optional: true, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: In(8, 0xe), allowed: In(8, 0xe), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(8, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(65535), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: In(9, 0x2), allowed: In(9, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 10], rows: &[
                    Row { cells: &[0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x2], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(2, 0x4), then: Some(In(3, 0x1e)), help: "" },
                Constraint { when: In(3, 0x1e), then: Some(In(2, 0x4)), help: "" },
            ],
            gates: &[
                GateClause { when: In(2, 0x6), gate: AT_9_3, closes: false },
                GateClause { when: In(7, 0x7e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(8, 0x4), gate: AT_9_4, closes: false },
                GateClause { when: In(8, 0x8), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(9, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(2, 0x4), gate: AT_SM_90A_SM_100F_SM_101F, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
                (In(8, 0xe), Fact::Warning(Warning { kind: WarningKind::Slow, message: "multicast is far slower on some GPUs that this target runs on; it is meant for sm_90a, sm_100f and sm_110f", gates: &[AT_SM_90A_SM_100F_SM_101F_SM_110F], unless: true })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier)], rules: &[],
        },
        FormInfo {
            syntax: "cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.type} [dst], [src], size, [mbar];",
            head: "cp", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::shared__cluster] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "type", field: Some(8), optional: true, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 7], rows: &[
                    Row { cells: &[0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x2], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(2, 0x4), then: Some(In(3, 0x6)), help: "" },
                Constraint { when: In(3, 0x6), then: Some(In(2, 0x4)), help: "" },
            ],
            gates: &[
                GateClause { when: In(2, 0x6), gate: AT_9_3, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier)], rules: &[],
        },
        FormInfo {
            syntax: "cp.async.bulk{.sem}{.scope}.dst_space.src_space.completion{.cache_hint}{.cp_mask}{.type} [dst], [src], size{, cache_policy}{, byte_mask};",
            head: "cp", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak, W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::bulk_group] },
                Slot { name: "cache_hint", field: Some(6), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "cp_mask", field: Some(10), optional: true, words: &[W::cp_mask] },
                Slot { name: "type", field: Some(8), optional: true, words: &[W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: In(7, 0x2), allowed: In(7, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: false, required: In(8, 0x2), allowed: In(8, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 9], rows: &[
                    Row { cells: &[0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x2], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(2, 0x4), then: Some(In(3, 0x1e)), help: "" },
                Constraint { when: In(3, 0x1e), then: Some(In(2, 0x4)), help: "" },
            ],
            gates: &[
                GateClause { when: In(2, 0x6), gate: AT_9_3, closes: false },
                GateClause { when: In(7, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(8, 0x2), gate: AT_8_6_SM_100, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (In(8, 0x2), Fact::Bytes(Extent { operand: O::Dst, size: Size::Unknown, align: Int(16) })),
                (Always, Fact::Does(crate::Operation::BulkStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Operand(O::Size), align: Int(16) })),
            ],
            effects: &[(Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static CP_REDUCE_ASYNC_BULK: FamilyInfo = FamilyInfo {
    id: FamilyId::CpReduceAsyncBulk, name: "CpReduceAsyncBulk", class: Class::Copy,
    summary: "Starts combining each element of an array in shared memory into the matching element of another array, in global memory or in another CTA of the cluster.",
    manual: "data-movement-and-conversion-instructions-cp-reduce-async-bulk",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::relaxed) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Word(W::sys) },
        ModifierField { id: M::DstSpace, name: "dst_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::Noftz, name: "noftz", flag: Some(W::noftz), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::Src, "src"), (O::Size, "size"), (O::Mbar, "mbar"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "cp.reduce.async.bulk{.sem.scope}.dst_space.src_space.completion.op.type [dst], [src], size, [mbar];",
            head: "cp", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "reduce", field: None, optional: false, words: &[W::reduce] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::shared__cluster] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "op", field: Some(5), optional: false, words: &[W::and, W::or, W::xor, W::inc, W::dec, W::min, W::max, W::add] },
                Slot { name: "type", field: Some(6), optional: false, words: &[W::b32, W::u32, W::s32, W::u64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(6), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[8, 9], rows: &[
                    Row { cells: &[0xe, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x4], gates: &[], undocumented: false },
                    Row { cells: &[0xc0, 0xc], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x1c], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(3, 0x2), then: Some(In(4, 0x6)), help: "" },
                Constraint { when: In(4, 0x6), then: Some(In(3, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(3, 0x2), gate: AT_9_3, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier)], rules: &[],
        },
        FormInfo {
            syntax: "cp.reduce.async.bulk{.sem.scope}.dst_space.src_space.completion{.cache_hint}.op{.noftz}.type [dst], [src], size{, cache_policy};",
            head: "cp", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "reduce", field: None, optional: false, words: &[W::reduce] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::relaxed] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::shared__cta] },
                Slot { name: "completion", field: Some(4), optional: false, words: &[W::bulk_group] },
                Slot { name: "cache_hint", field: Some(7), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "op", field: Some(5), optional: false, words: &[W::and, W::or, W::xor, W::inc, W::dec, W::min, W::max, W::add] },
                Slot { name: "noftz", field: Some(8), optional: true, words: &[W::noftz] },
                Slot { name: "type", field: Some(6), optional: false, words: &[W::b32, W::b64, W::u32, W::s32, W::u64, W::s64, W::f16, W::bf16, W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(6), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: In(8, 0x2), allowed: In(8, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[9, 11, 10], rows: &[
                    Row { cells: &[0xe, 0x6, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x8, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0xc0, 0x1f8, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x638, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x180, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x100, 0x200, 0x2], gates: &[AT_9_4], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(3, 0x2), then: Some(In(4, 0x1e)), help: "" },
                Constraint { when: In(4, 0x1e), then: Some(In(3, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: In(3, 0x2), gate: AT_9_3, closes: false },
                GateClause { when: In(8, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BulkStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Operand(O::Size), align: Int(16) })),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Operand(O::Size), align: Int(16) })),
            ],
            effects: &[(Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static CP_ASYNC_BULK_PREFETCH: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncBulkPrefetch, name: "CpAsyncBulkPrefetch", class: Class::Copy,
    summary: "Starts bringing `size` bytes of global memory into the L2 cache.",
    manual: "data-movement-and-conversion-instructions-cp-async-bulk-prefetch",
    modifiers: &[
        ModifierField { id: M::Level, name: "level", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::L2Eviction, name: "l2_eviction", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Src, "src"), (O::Size, "size"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "cp.async.bulk.prefetch.level.src_space{.l2_eviction}{.cache_hint} [src], size{, cache_policy};",
            head: "cp", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "prefetch", field: None, optional: false, words: &[W::prefetch] },
                Slot { name: "level", field: Some(0), optional: false, words: &[W::L2] },
                Slot { name: "src_space", field: Some(1), optional: false, words: &[W::global] },
                Slot { name: "l2_eviction", field: Some(2), optional: true, words: &[W::L2__evict_last] },
                Slot { name: "cache_hint", field: Some(3), optional: true, words: &[W::L2__cache_hint] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(1048560), step: 16, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(6, 0x2), allowed: In(6, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(6, 0x2), In(5, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(5, 0x2), gate: AT_9_0_SM_107F, closes: false },
                GateClause { when: In(6, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static CP_ASYNC_BULK_COMMIT_GROUP: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncBulkCommitGroup, name: "CpAsyncBulkCommitGroup", class: Class::Copy,
    summary: "Gathers this thread's `.bulk_group` operations since the last commit into a group that can be waited for.",
    manual: "data-movement-and-conversion-instructions-cp-async-bulk-commit-group",
    modifiers: &[],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "cp.async.bulk.commit_group;",
            head: "cp", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "commit_group", field: None, optional: false, words: &[W::commit_group] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BulkCommit)),
            ],
            effects: &[(Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static CP_ASYNC_BULK_WAIT_GROUP: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncBulkWaitGroup, name: "CpAsyncBulkWaitGroup", class: Class::Copy,
    summary: "Waits until all of this thread's bulk groups are done, but for the `pending` newest. With `.read` they need only have read their sources.",
    manual: "data-movement-and-conversion-instructions-cp-async-bulk-wait-group",
    modifiers: &[
        ModifierField { id: M::Read, name: "read", flag: Some(W::read), omitted: Omitted::Nothing },
        ModifierField { id: M::SyncRestrict, name: "sync_restrict", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Pending, "pending")],
    forms: &[
        FormInfo {
            syntax: "cp.async.bulk.wait_group{.read}{.sync_restrict} pending;",
            head: "cp", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "wait_group", field: None, optional: false, words: &[W::wait_group] },
                Slot { name: "read", field: Some(0), optional: true, words: &[W::read] },
                Slot { name: "sync_restrict", field: Some(1), optional: true, words: &[W::sync_restrict__proxy__async, W::sync_restrict__shared__cta, W::sync_restrict__shared__cluster] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3, 4], rows: &[
                    Row { cells: &[0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x2], gates: &[AT_9_5], undocumented: false },
                    Row { cells: &[0x3, 0xc], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(4, 0xe), gate: AT_8_6, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BulkWait)),
            ],
            effects: &[(Always, EffectClause::Fence), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

const AT_7_4_SM_80: Gate = &[Way { since: 74, targets: 0xfffffff80000 }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_8_6: Gate = &[Way { since: 86, targets: 0xffffffffffff }];
const AT_8_6_SM_100: Gate = &[Way { since: 86, targets: 0xfffff8000000 }];
const AT_8_6_SM_90: Gate = &[Way { since: 86, targets: 0xfffffe000000 }];
const AT_9_0_SM_107F: Gate = &[Way { since: 90, targets: 0x6000000000 }];
const AT_9_2: Gate = &[Way { since: 92, targets: 0xffffffffffff }];
const AT_9_3: Gate = &[Way { since: 93, targets: 0xffffffffffff }];
const AT_9_4: Gate = &[Way { since: 94, targets: 0xffffffffffff }];
const AT_9_4_SM_107F: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_9_5: Gate = &[Way { since: 95, targets: 0xffffffffffff }];
const AT_SM_90A_SM_100F_SM_101F: Gate = &[Way { since: 10, targets: 0x36db4000000 }];
const AT_SM_90A_SM_100F_SM_101F_SM_110F: Gate = &[Way { since: 10, targets: 0x36db4000000 }];
