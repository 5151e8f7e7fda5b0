// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static CP_ASYNC_BULK_TENSOR: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncBulkTensor, name: "CpAsyncBulkTensor", class: Class::Copy,
    summary: "Starts a copy of a box of a tensor between global and shared memory. A copy to shared memory reports to an mbarrier; one to global memory joins a bulk group.",
    manual: "data-movement-and-conversion-instructions-cp-async-bulk-tensor",
    modifiers: &[
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Dim, name: "dim", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::DstSpace, name: "dst_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Word(W::tile) },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Report, name: "report", flag: None, omitted: Omitted::Word(W::mbarrier__report__disabled) },
        ModifierField { id: M::Multicast, name: "multicast", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Word(W::cta_group__1) },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAddress, name: "override_address", flag: Some(W::override__global_address), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAttribute, name: "override_attribute", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Dst, "dst"), (O::TensorMap, "tensor_map"), (O::Address, "address"), (O::Sizes, "sizes"), (O::LowerStrides, "lower_strides"), (O::UpperStrides, "upper_strides"), (O::Coords, "coords"), (O::Mbar, "mbar"), (O::Im2colInfo, "im2col_info"), (O::CtaMask, "cta_mask"), (O::CachePolicy, "cache_policy"), (O::Src, "src")],
    forms: &[
        FormInfo {
            syntax: "cp.async.bulk.tensor{.scope}.dim.dst_space.src_space{.mode}.completion{.report}{.multicast}{.cta_group}{.cache_hint}{.override_address}{.override_attribute} [dst], [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords], [mbar]{, im2col_info}{, cta_mask}{, cache_policy};",
            head: "cp", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "tensor", field: None, optional: false, words: &[W::tensor] },
                Slot { name: "scope", field: Some(0), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dim", field: Some(1), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::_4d, W::_5d] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::shared__cluster, W::shared__cta] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::global] },
                Slot { name: "mode", field: Some(4), optional: true, words: &[W::tile, W::tile__gather4, W::im2col, W::im2col__w, W::im2col__w__128] },
                Slot { name: "completion", field: Some(5), optional: false, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "report", field: Some(6), optional: true, words: &[W::mbarrier__report__disabled, W::mbarrier__report__validity__per_16bytes__80000000, W::mbarrier__report__validity__per_16bytes__8000, W::mbarrier__report__validity__per_16bytes__80, W::mbarrier__report__validity__per_16bytes__8, W::mbarrier__report__validity__per_element__ff] },
                Slot { name: "multicast", field: Some(7), optional: true, words: &[W::multicast__cluster, W::multicast__cluster__16b, W::multicast__cluster__32b] },
                Slot { name: "cta_group", field: Some(8), optional: true, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "cache_hint", field: Some(9), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "override_address", field: Some(10), optional: true, words: &[W::override__global_address] },
                Slot { name: "override_attribute", field: Some(11), optional: true, words: &[W::override__global_dim, W::override__global_dim_stride] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(5)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Fixed(Space::Global), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: In(13, 0x2), allowed: In(13, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: In(14, 0x6), allowed: In(14, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U8), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: In(14, 0x4), allowed: In(14, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Max(&Sub(&Number(4, 0), &Int(1)), &Int(1))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: In(14, 0x4), allowed: In(14, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0x4), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(5)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(14, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(5)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: false, required: In(7, 0x38), allowed: In(7, 0x38), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }, Max(&Sub(&Number(4, 0), &Int(2)), &Int(1))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: false, required: In(10, 0xe), allowed: In(10, 0xe), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(10, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(65535), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 10, join: Join::Comma, bracketed: false, required: In(12, 0x2), allowed: In(12, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3], rows: &[
                    Row { cells: &[0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1e], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(14, 0x2), then: Some(In(4, 0x2)), help: "from two dimensions on, use `.override::global_dim_stride`" },
                Constraint { when: All(&[In(14, 0x4), In(4, 0x2)]), then: None, help: "a tensor of one dimension has no stride: use `.override::global_dim`" },
                Constraint { when: In(14, 0x6), then: Some(In(13, 0x2)), help: "" },
                Constraint { when: In(14, 0x6), then: Some(In(7, 0x3)), help: "" },
                Constraint { when: In(7, 0x38), then: Some(In(4, 0x38)), help: "" },
                Constraint { when: In(7, 0x4), then: Some(In(4, 0x4)), help: "" },
                Constraint { when: In(10, 0xe), then: Some(In(5, 0x2)), help: "" },
                Constraint { when: All(&[In(10, 0xe), In(14, 0x6)]), then: Some(In(10, 0x8)), help: "" },
            ],
            gates: &[
                GateClause { when: In(5, 0x4), gate: AT_8_6, closes: false },
                GateClause { when: In(7, 0x20), gate: AT_TENSOR_EXTENSIONS, closes: false },
                GateClause { when: In(9, 0x7e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(10, 0x4), gate: AT_9_4, closes: false },
                GateClause { when: In(10, 0x8), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(11, 0x6), gate: AT_TENSOR_EXTENSIONS, closes: false },
                GateClause { when: In(12, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(13, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(7, 0x14), gate: AT_8_6_SM_100, closes: false },
                GateClause { when: All(&[In(7, 0x14), In(5, 0x2)]), gate: AT_TENSOR_EXTENSIONS, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Unknown, align: Int(128) })),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
                (In(10, 0xe), Fact::Warning(Warning { kind: WarningKind::Slow, message: "multicast is far slower on some GPUs that this target runs on; it is meant for sm_90a, sm_100f and sm_110f", gates: &[AT_SM_90A_SM_100F_SM_101F_SM_110F], unless: true })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Generic)), (Always, EffectClause::Barrier), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[Rule::OverrideOrigin],
        },
        FormInfo {
            syntax: "cp.async.bulk.tensor{.scope}.dim.dst_space.src_space{.mode}.completion{.report}{.cache_hint}{.override_address}{.override_attribute} [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords], [src]{, cache_policy};",
            head: "cp", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "tensor", field: None, optional: false, words: &[W::tensor] },
                Slot { name: "scope", field: Some(0), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dim", field: Some(1), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::_4d, W::_5d] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::shared__cta] },
                Slot { name: "mode", field: Some(4), optional: true, words: &[W::tile, W::tile__scatter4, W::im2col_no_offs, W::im2col_no_offs__w] },
                Slot { name: "completion", field: Some(5), optional: false, words: &[W::bulk_group] },
                Slot { name: "report", field: Some(6), optional: true, words: &[W::mbarrier__report__disabled, W::mbarrier__report__validity__per_16bytes__80000000, W::mbarrier__report__validity__per_16bytes__8000, W::mbarrier__report__validity__per_16bytes__80, W::mbarrier__report__validity__per_16bytes__8, W::mbarrier__report__validity__per_element__ff] },
                Slot { name: "cache_hint", field: Some(9), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "override_address", field: Some(10), optional: true, words: &[W::override__global_address] },
                Slot { name: "override_attribute", field: Some(11), optional: true, words: &[W::override__global_dim, W::override__global_dim_stride] },
            ],
            operands: &[
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Fixed(Space::Global), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: In(11, 0x2), allowed: In(11, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: In(12, 0x6), allowed: In(12, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U8), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: In(12, 0x4), allowed: In(12, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Max(&Sub(&Number(4, 0), &Int(1)), &Int(1))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: In(12, 0x4), allowed: In(12, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0x4), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(5)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(12, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 11, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(6), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(6)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 10, join: Join::Comma, bracketed: false, required: In(10, 0x2), allowed: In(10, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[3], rows: &[
                    Row { cells: &[0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1e], gates: &[], undocumented: true },
                ] },
                Table { slots: &[9], rows: &[
                    Row { cells: &[0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x7e], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(12, 0x2), then: Some(In(4, 0x2)), help: "from two dimensions on, use `.override::global_dim_stride`" },
                Constraint { when: All(&[In(12, 0x4), In(4, 0x2)]), then: None, help: "a tensor of one dimension has no stride: use `.override::global_dim`" },
                Constraint { when: In(12, 0x6), then: Some(In(11, 0x2)), help: "" },
                Constraint { when: In(12, 0x6), then: Some(In(7, 0x3)), help: "" },
                Constraint { when: In(7, 0x4), then: Some(In(4, 0x4)), help: "" },
                Constraint { when: In(7, 0x18), then: Some(In(4, 0x38)), help: "" },
            ],
            gates: &[
                GateClause { when: In(7, 0x4), gate: AT_TENSOR_EXTENSIONS, closes: false },
                GateClause { when: In(7, 0x10), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(9, 0x7e), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(10, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(11, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BulkStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Unknown, align: Int(128) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Generic)), (Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global)))], rules: &[Rule::OverrideOrigin],
        },
    ],
};

pub static CP_REDUCE_ASYNC_BULK_TENSOR: FamilyInfo = FamilyInfo {
    id: FamilyId::CpReduceAsyncBulkTensor, name: "CpReduceAsyncBulkTensor", class: Class::Copy,
    summary: "Starts combining each element of a box in shared memory into the matching element of a tensor in global memory.",
    manual: "data-movement-and-conversion-instructions-cp-reduce-async-bulk-tensor",
    modifiers: &[
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Dim, name: "dim", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::DstSpace, name: "dst_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Word(W::tile) },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAddress, name: "override_address", flag: Some(W::override__global_address), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAttribute, name: "override_attribute", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::TensorMap, "tensor_map"), (O::Address, "address"), (O::Sizes, "sizes"), (O::LowerStrides, "lower_strides"), (O::UpperStrides, "upper_strides"), (O::Coords, "coords"), (O::Src, "src"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "cp.reduce.async.bulk.tensor{.scope}.dim.dst_space.src_space.op{.mode}.completion{.cache_hint}{.override_address}{.override_attribute} [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords], [src]{, cache_policy};",
            head: "cp", opcode_slots: 4, undocumented: false,
            slots: &[
                Slot { name: "reduce", field: None, optional: false, words: &[W::reduce] },
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "tensor", field: None, optional: false, words: &[W::tensor] },
                Slot { name: "scope", field: Some(0), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "dim", field: Some(1), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::_4d, W::_5d] },
                Slot { name: "dst_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "src_space", field: Some(3), optional: false, words: &[W::shared__cta] },
                Slot { name: "op", field: Some(4), optional: false, words: &[W::add, W::min, W::max, W::inc, W::dec, W::and, W::or, W::xor] },
                Slot { name: "mode", field: Some(5), optional: true, words: &[W::tile, W::tile__scatter4, W::im2col_no_offs, W::im2col_no_offs__w] },
                Slot { name: "completion", field: Some(6), optional: false, words: &[W::bulk_group] },
                Slot { name: "cache_hint", field: Some(7), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "override_address", field: Some(8), optional: true, words: &[W::override__global_address] },
                Slot { name: "override_attribute", field: Some(9), optional: true, words: &[W::override__global_dim, W::override__global_dim_stride] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Fixed(Space::Global), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: In(12, 0x2), allowed: In(12, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: In(13, 0x6), allowed: In(13, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: true, exact: false }, Number(5, 0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U8), wider: false, register_only: false, braced: true, exact: false }, Number(5, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: In(13, 0x4), allowed: In(13, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Max(&Sub(&Number(5, 0), &Int(1)), &Int(1))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: In(13, 0x4), allowed: In(13, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(9, 0x4), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(5)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(13, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: true, exact: false }, Number(5, 0)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Number(5, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(7), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Symbol(SpaceRef::Slot(7)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: In(11, 0x2), allowed: In(11, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[4], rows: &[
                    Row { cells: &[0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1e], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(13, 0x2), then: Some(In(5, 0x2)), help: "from two dimensions on, use `.override::global_dim_stride`" },
                Constraint { when: All(&[In(13, 0x4), In(5, 0x2)]), then: None, help: "a tensor of one dimension has no stride: use `.override::global_dim`" },
                Constraint { when: In(13, 0x6), then: Some(In(12, 0x2)), help: "" },
                Constraint { when: In(13, 0x6), then: Some(In(9, 0x3)), help: "" },
                Constraint { when: In(9, 0x4), then: Some(In(5, 0x4)), help: "" },
                Constraint { when: In(9, 0x18), then: Some(In(5, 0x38)), help: "" },
            ],
            gates: &[
                GateClause { when: In(9, 0x4), gate: AT_TENSOR_EXTENSIONS, closes: false },
                GateClause { when: In(9, 0x10), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(11, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(12, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::BulkStart)),
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
                (Always, Fact::Bytes(Extent { operand: O::Src, size: Size::Unknown, align: Int(128) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Generic)), (Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global))), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[Rule::OverrideOrigin],
        },
    ],
};

pub static CP_ASYNC_BULK_PREFETCH_TENSOR: FamilyInfo = FamilyInfo {
    id: FamilyId::CpAsyncBulkPrefetchTensor, name: "CpAsyncBulkPrefetchTensor", class: Class::Copy,
    summary: "Starts bringing a box of a tensor into the L2 cache.",
    manual: "data-movement-and-conversion-instructions-cp-async-bulk-prefetch-tensor",
    modifiers: &[
        ModifierField { id: M::Dim, name: "dim", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Level, name: "level", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcSpace, name: "src_space", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Word(W::tile) },
        ModifierField { id: M::L2Eviction, name: "l2_eviction", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAddress, name: "override_address", flag: Some(W::override__global_address), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAttribute, name: "override_attribute", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::TensorMap, "tensor_map"), (O::Address, "address"), (O::Sizes, "sizes"), (O::LowerStrides, "lower_strides"), (O::UpperStrides, "upper_strides"), (O::Coords, "coords"), (O::Im2colInfo, "im2col_info"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "cp.async.bulk.prefetch.tensor.dim.level.src_space{.mode}{.l2_eviction}{.cache_hint}{.override_address}{.override_attribute} [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords]{, im2col_info}{, cache_policy};",
            head: "cp", opcode_slots: 4, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "prefetch", field: None, optional: false, words: &[W::prefetch] },
                Slot { name: "tensor", field: None, optional: false, words: &[W::tensor] },
                Slot { name: "dim", field: Some(0), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::_4d, W::_5d] },
                Slot { name: "level", field: Some(1), optional: false, words: &[W::L2] },
                Slot { name: "src_space", field: Some(2), optional: false, words: &[W::global] },
                Slot { name: "mode", field: Some(3), optional: true, words: &[W::tile, W::tile__gather4, W::im2col, W::im2col__w, W::im2col__w__128] },
                Slot { name: "l2_eviction", field: Some(4), optional: true, words: &[W::L2__evict_last] },
                Slot { name: "cache_hint", field: Some(5), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "override_address", field: Some(6), optional: true, words: &[W::override__global_address] },
                Slot { name: "override_attribute", field: Some(7), optional: true, words: &[W::override__global_dim, W::override__global_dim_stride] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Fixed(Space::Global), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: In(10, 0x2), allowed: In(10, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: In(11, 0x6), allowed: In(11, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U8), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: In(11, 0x4), allowed: In(11, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Max(&Sub(&Number(4, 0), &Int(1)), &Int(1))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: In(11, 0x4), allowed: In(11, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0x4), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(5)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(11, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: true, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Number(4, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: In(7, 0x38), allowed: In(7, 0x38), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(7, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }, Max(&Sub(&Number(4, 0), &Int(2)), &Int(1))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: In(9, 0x2), allowed: In(9, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(11, 0x2), then: Some(In(4, 0x2)), help: "from two dimensions on, use `.override::global_dim_stride`" },
                Constraint { when: All(&[In(11, 0x4), In(4, 0x2)]), then: None, help: "a tensor of one dimension has no stride: use `.override::global_dim`" },
                Constraint { when: In(11, 0x6), then: Some(In(10, 0x2)), help: "" },
                Constraint { when: In(11, 0x6), then: Some(In(7, 0x3)), help: "" },
                Constraint { when: In(7, 0x38), then: Some(In(4, 0x38)), help: "" },
                Constraint { when: In(7, 0x4), then: Some(In(4, 0x4)), help: "" },
                Constraint { when: All(&[In(9, 0x2), In(8, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(7, 0x20), gate: AT_TENSOR_EXTENSIONS, closes: false },
                GateClause { when: In(8, 0x2), gate: AT_9_0_SM_107F, closes: false },
                GateClause { when: In(9, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(10, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_8_0_SM_90, closes: false },
                GateClause { when: In(7, 0x14), gate: AT_TENSOR_EXTENSIONS, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Generic)), (Always, EffectClause::Async), (Always, EffectClause::Volatile)], rules: &[Rule::OverrideOrigin],
        },
    ],
};

pub static APPLYPRIORITY_ASYNC_BULK_TENSOR: FamilyInfo = FamilyInfo {
    id: FamilyId::ApplypriorityAsyncBulkTensor, name: "ApplypriorityAsyncBulkTensor", class: Class::Memory,
    summary: "Starts resetting the eviction priority of a box of a tensor in the L2 cache.",
    manual: "data-movement-and-conversion-instructions-applypriority-async-bulk-tensor",
    modifiers: &[
        ModifierField { id: M::Dim, name: "dim", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Word(W::tile) },
        ModifierField { id: M::L2Eviction, name: "l2_eviction", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAddress, name: "override_address", flag: Some(W::override__global_address), omitted: Omitted::Nothing },
        ModifierField { id: M::OverrideAttribute, name: "override_attribute", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::TensorMap, "tensor_map"), (O::Address, "address"), (O::Sizes, "sizes"), (O::LowerStrides, "lower_strides"), (O::UpperStrides, "upper_strides"), (O::Coords, "coords"), (O::Im2colInfo, "im2col_info")],
    forms: &[
        FormInfo {
            syntax: "applypriority.async.bulk.tensor.dim{.space}.completion{.mode}.l2_eviction{.override_address}{.override_attribute} [tensor_map{, address}{, sizes}{, lower_strides}{, upper_strides}, coords]{, im2col_info};",
            head: "applypriority", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "tensor", field: None, optional: false, words: &[W::tensor] },
                Slot { name: "dim", field: Some(0), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::_4d, W::_5d] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::global] },
                Slot { name: "completion", field: Some(2), optional: false, words: &[W::bulk_group] },
                Slot { name: "mode", field: Some(3), optional: true, words: &[W::tile, W::tile__gather4, W::im2col, W::im2col__w, W::im2col__w__128, W::tile__scatter4, W::im2col_no_offs, W::im2col_no_offs__w] },
                Slot { name: "l2_eviction", field: Some(4), optional: false, words: &[W::L2__evict_normal] },
                Slot { name: "override_address", field: Some(5), optional: true, words: &[W::override__global_address] },
                Slot { name: "override_attribute", field: Some(6), optional: true, words: &[W::override__global_dim, W::override__global_dim_stride] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Ref, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: In(8, 0x2), allowed: In(8, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: In(9, 0x6), allowed: In(9, 0x6), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: true, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U8), wider: false, register_only: false, braced: true, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: In(9, 0x4), allowed: In(9, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: false }, Max(&Sub(&Number(3, 0), &Int(1)), &Int(1))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: In(9, 0x4), allowed: In(9, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(6, 0x44), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(5)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(9, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: true, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Number(3, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: In(6, 0x38), allowed: In(6, 0x38), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(6, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }, Max(&Sub(&Number(3, 0), &Int(2)), &Int(1))), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[6], rows: &[
                    Row { cells: &[0x3f], gates: &[], undocumented: false },
                    Row { cells: &[0x1c0], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(9, 0x2), then: Some(In(3, 0x2)), help: "from two dimensions on, use `.override::global_dim_stride`" },
                Constraint { when: All(&[In(9, 0x4), In(3, 0x2)]), then: None, help: "a tensor of one dimension has no stride: use `.override::global_dim`" },
                Constraint { when: In(9, 0x6), then: Some(In(8, 0x2)), help: "" },
                Constraint { when: In(9, 0x6), then: Some(In(6, 0x3)), help: "" },
                Constraint { when: In(6, 0x38), then: Some(In(3, 0x38)), help: "" },
            ],
            gates: &[
                GateClause { when: In(8, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_9_4_SM_107F, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Generic)), (Always, EffectClause::Volatile)], rules: &[Rule::OverrideOrigin],
        },
    ],
};

const AT_7_4_SM_80: Gate = &[Way { since: 74, targets: 0xfffffff80000 }];
const AT_8_0_SM_90: Gate = &[Way { since: 80, targets: 0xfffffe000000 }];
const AT_8_6: Gate = &[Way { since: 86, targets: 0xffffffffffff }];
const AT_8_6_SM_100: Gate = &[Way { since: 86, targets: 0xfffff8000000 }];
const AT_9_0_SM_107F: Gate = &[Way { since: 90, targets: 0x6000000000 }];
const AT_9_4: Gate = &[Way { since: 94, targets: 0xffffffffffff }];
const AT_9_4_SM_107F: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_SM_90A_SM_100F_SM_101F_SM_110F: Gate = &[Way { since: 10, targets: 0x36db4000000 }];
const AT_TENSOR_EXTENSIONS: Gate = &[Way { since: 86, targets: 0x36db0000000 }];
