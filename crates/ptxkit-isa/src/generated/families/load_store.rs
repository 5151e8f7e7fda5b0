// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static LD: FamilyInfo = FamilyInfo {
    id: FamilyId::Ld, name: "Ld", class: Class::Memory,
    summary: "Loads a value or a vector from memory. With `.nc` it reads through the cache for global data that does not change while the kernel runs.",
    manual: "data-movement-and-conversion-instructions-ld",
    modifiers: &[
        ModifierField { id: M::Mmio, name: "mmio", flag: Some(W::mmio), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::weak) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::CacheOp, name: "cache_op", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Nc, name: "nc", flag: Some(W::nc), omitted: Omitted::Nothing },
        ModifierField { id: M::Readonly, name: "readonly", flag: Some(W::proxy__readonly), omitted: Omitted::Nothing },
        ModifierField { id: M::L1Eviction, name: "l1_eviction", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::L2Eviction, name: "l2_eviction", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::PrefetchSize, name: "prefetch_size", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "ld{.mmio}{.sem}{.scope}{.space}{.cache_op}{.nc}{.readonly}{.l1_eviction}{.l2_eviction}{.cache_hint}{.prefetch_size}{.vec}.type d, [a]{.unified}{, cache_policy};",
            head: "ld", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "mmio", field: Some(0), optional: true, words: &[W::mmio] },
                Slot { name: "sem", field: Some(1), optional: true, words: &[W::weak, W::volatile, W::relaxed, W::acquire] },
                Slot { name: "scope", field: Some(2), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(3), optional: true, words: &[W::const_, W::global, W::local, W::param, W::param__entry, W::param__func, W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "cache_op", field: Some(4), optional: true, words: &[W::ca, W::cg, W::cs, W::lu, W::cv] },
                Slot { name: "nc", field: Some(5), optional: true, words: &[W::nc] },
                Slot { name: "readonly", field: Some(6), optional: true, words: &[W::proxy__readonly] },
                Slot { name: "l1_eviction", field: Some(7), optional: true, words: &[W::L1__evict_normal, W::L1__evict_unchanged, W::L1__evict_first, W::L1__evict_last, W::L1__no_allocate] },
                Slot { name: "l2_eviction", field: Some(8), optional: true, words: &[W::L2__evict_normal, W::L2__evict_first, W::L2__evict_last] },
                Slot { name: "cache_hint", field: Some(9), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "prefetch_size", field: Some(10), optional: true, words: &[W::L2__64B, W::L2__128B, W::L2__256B] },
                Slot { name: "vec", field: Some(11), optional: true, words: &[W::v2, W::v4, W::v8] },
                Slot { name: "type", field: Some(12), optional: false, words: &[W::b8, W::b16, W::b32, W::b64, W::u8, W::u16, W::u32, W::u64, W::s8, W::s16, W::s32, W::s64, W::f32, W::f64, W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(12), wider: true, register_only: false, braced: false, exact: false }, 11), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".unified"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(9, 0x2), allowed: In(9, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(2, 0x1e), then: Some(In(3, 0x385)), help: "" },
                Constraint { when: In(1, 0x4), then: Some(In(3, 0x38d)), help: "" },
                Constraint { when: In(0, 0x2), then: Some(In(2, 0x10)), help: "" },
                Constraint { when: All(&[In(0, 0x2), Any(&[In(11, 0xe), In(7, 0x3e), In(9, 0x2)])]), then: None, help: "" },
                Constraint { when: All(&[In(1, 0x4), Any(&[In(7, 0x3e), In(9, 0x2)])]), then: None, help: "" },
                Constraint { when: All(&[In(4, 0x3e), Any(&[In(1, 0x4), In(2, 0x1e), In(7, 0x3e)])]), then: None, help: "" },
                Constraint { when: Any(&[In(0, 0x2), In(7, 0x3e), In(9, 0x2)]), then: Some(In(3, 0x5)), help: "" },
                Constraint { when: All(&[In(11, 0xe), In(12, 0x8000)]), then: None, help: "" },
                Constraint { when: All(&[In(11, 0x8), In(12, 0x5110)]), then: None, help: "a vector holds at most 256 bits" },
                Constraint { when: Equal(&Mul(&Number(11, 0), &Bits(12)), &Int(256)), then: Some(In(3, 0x5)), help: "only global memory takes 256-bit accesses" },
                Constraint { when: In(8, 0xe), then: Some(Equal(&Mul(&Number(11, 0), &Bits(12)), &Int(256))), help: "an L2 eviction priority is for `.v8` of a 32-bit type or `.v4` of a 64-bit type" },
                Constraint { when: In(1, 0x18), then: Some(In(2, 0x1e)), help: "" },
                Constraint { when: In(2, 0x1e), then: Some(In(1, 0x18)), help: "" },
                Constraint { when: Any(&[In(10, 0xe), In(6, 0x2)]), then: Some(In(3, 0x5)), help: "" },
                Constraint { when: In(5, 0x2), then: Some(In(3, 0x4)), help: "" },
                Constraint { when: All(&[In(5, 0x2), Any(&[In(1, 0x1e), In(4, 0x30)])]), then: None, help: "" },
                Constraint { when: All(&[In(0, 0x2), In(10, 0xe)]), then: None, help: "" },
                Constraint { when: All(&[In(6, 0x2), Any(&[In(1, 0x1e), In(4, 0x3e), In(7, 0x3e), In(9, 0x2), In(10, 0xe), In(12, 0x8000)])]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_8_2_SM_70, closes: false },
                GateClause { when: In(1, 0x1a), gate: AT_5_1_SM_70, closes: false },
                GateClause { when: In(1, 0x4), gate: AT_1_1, closes: false },
                GateClause { when: In(2, 0x4), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(3, 0x20), gate: AT_8_3, closes: false },
                GateClause { when: In(3, 0x40), gate: AT_8_3_SM_20, closes: false },
                GateClause { when: In(3, 0x100), gate: AT_7_8, closes: false },
                GateClause { when: In(3, 0x200), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(4, 0x3e), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: In(5, 0x2), gate: AT_3_1_SM_32, closes: false },
                GateClause { when: In(6, 0x2), gate: AT_9_4_SM_90, closes: false },
                GateClause { when: In(7, 0x3e), gate: AT_7_4_SM_70, closes: false },
                GateClause { when: In(9, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(10, 0xe), gate: AT_7_4_SM_75, closes: false },
                GateClause { when: In(10, 0x8), gate: AT_SM_80, closes: false },
                GateClause { when: In(12, 0x8000), gate: AT_8_3_SM_70, closes: false },
                GateClause { when: Not(&In(3, 0x3fe)), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: All(&[In(1, 0x4), In(3, 0x8)]), gate: AT_9_1, closes: false },
                GateClause { when: All(&[In(12, 0x8000), In(2, 0x10)]), gate: AT_8_4, closes: false },
                GateClause { when: Equal(&Mul(&Number(11, 0), &Bits(12)), &Int(256)), gate: AT_8_8_SM_100, closes: false },
                GateClause { when: All(&[In(0, 0x2), In(1, 0x10)]), gate: AT_9_3, closes: false },
            ],
            facts: &[
                (All(&[In(1, 0x3), Not(&Any(&[In(5, 0x2), In(6, 0x2), In(7, 0x3e), In(8, 0xe)]))]), Fact::Default(M::CacheOp, W::ca)),
                (All(&[In(3, 0x5), Not(&Any(&[In(4, 0x3e), In(9, 0x2)]))]), Fact::Default(M::L1Eviction, W::L1__evict_normal)),
                (All(&[In(3, 0x5), Not(&Any(&[In(4, 0x3e), In(9, 0x2)]))]), Fact::Default(M::L2Eviction, W::L2__evict_normal)),
                (Always, Fact::Does(crate::Operation::Load)),
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(12), &Int(8)), &Number(11, 0))), align: Mul(&DivCeil(&Bits(12), &Int(8)), &Number(11, 0)) })),
                (Any(&[In(1, 0x4), In(0, 0x2), In(1, 0x18)]), Fact::Does(crate::Operation::Handshake)),
            ],
            effects: &[(Any(&[In(1, 0x4), In(0, 0x2)]), EffectClause::Volatile), (In(1, 0x10), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static LDU: FamilyInfo = FamilyInfo {
    id: FamilyId::Ldu, name: "Ldu", class: Class::Memory,
    summary: "Loads read-only global data from an address that is the same in every thread of the warp.",
    manual: "data-movement-and-conversion-instructions-ldu",
    modifiers: &[
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "ldu{.space}{.vec}.type d, [a]{.unified};",
            head: "ldu", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "space", field: Some(0), optional: true, words: &[W::global] },
                Slot { name: "vec", field: Some(1), optional: true, words: &[W::v2, W::v4] },
                Slot { name: "type", field: Some(2), optional: false, words: &[W::b8, W::b16, W::b32, W::b64, W::u8, W::u16, W::u32, W::u64, W::s8, W::s16, W::s32, W::s64, W::f32, W::f64, W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(2), wider: true, register_only: false, braced: false, exact: false }, 1), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".unified"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(0), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(1, 0x6), In(2, 0x8000)]), then: None, help: "a vector holds at most 128 bits" },
                Constraint { when: All(&[In(1, 0x4), In(2, 0x5110)]), then: None, help: "a vector holds at most 128 bits" },
            ],
            gates: &[
                GateClause { when: In(2, 0x8000), gate: AT_8_3_SM_70, closes: false },
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::Load)),
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(2), &Int(8)), &Number(1, 0))), align: Mul(&DivCeil(&Bits(2), &Int(8)), &Number(1, 0)) })),
            ],
            effects: &[], rules: &[Rule::WideAddress],
        },
    ],
};

pub static ST: FamilyInfo = FamilyInfo {
    id: FamilyId::St, name: "St", class: Class::Memory,
    summary: "Stores a value or a vector to memory. In a 256-bit store, `_` leaves an element as it was.",
    manual: "data-movement-and-conversion-instructions-st",
    modifiers: &[
        ModifierField { id: M::Mmio, name: "mmio", flag: Some(W::mmio), omitted: Omitted::Nothing },
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::weak) },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::CacheOp, name: "cache_op", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::L1Eviction, name: "l1_eviction", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::L2Eviction, name: "l2_eviction", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::CacheHint, name: "cache_hint", flag: Some(W::L2__cache_hint), omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b"), (O::CachePolicy, "cache_policy")],
    forms: &[
        FormInfo {
            syntax: "st{.mmio}{.sem}{.scope}{.space}{.cache_op}{.l1_eviction}{.l2_eviction}{.cache_hint}{.vec}.type [a], b{, cache_policy};",
            head: "st", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "mmio", field: Some(0), optional: true, words: &[W::mmio] },
                Slot { name: "sem", field: Some(1), optional: true, words: &[W::weak, W::volatile, W::relaxed, W::release] },
                Slot { name: "scope", field: Some(2), optional: true, words: &[W::cta, W::cluster, W::gpu, W::sys] },
                Slot { name: "space", field: Some(3), optional: true, words: &[W::global, W::local, W::param, W::param__func, W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "cache_op", field: Some(4), optional: true, words: &[W::wb, W::cg, W::cs, W::wt] },
                Slot { name: "l1_eviction", field: Some(5), optional: true, words: &[W::L1__evict_normal, W::L1__evict_unchanged, W::L1__evict_first, W::L1__evict_last, W::L1__no_allocate] },
                Slot { name: "l2_eviction", field: Some(6), optional: true, words: &[W::L2__evict_normal, W::L2__evict_first, W::L2__evict_last] },
                Slot { name: "cache_hint", field: Some(7), optional: true, words: &[W::L2__cache_hint] },
                Slot { name: "vec", field: Some(8), optional: true, words: &[W::v2, W::v4, W::v8] },
                Slot { name: "type", field: Some(9), optional: false, words: &[W::b8, W::b16, W::b32, W::b64, W::u8, W::u16, W::u32, W::u64, W::s8, W::s16, W::s32, W::s64, W::f32, W::f64, W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: All(&[In(8, 0x4), Equal(&Mul(&Number(8, 0), &Bits(9)), &Int(256))]), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(9), wider: true, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Equal(&Mul(&Number(8, 0), &Bits(9)), &Int(256)), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(9), wider: true, register_only: false, braced: false, exact: false }, Int(8)), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink], &[Kind::Value(Value { ty: TypeRef::Slot(9), wider: false, register_only: false, braced: false, exact: false }), Kind::Sink]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(9), wider: true, register_only: false, braced: false, exact: false }, 8), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(7, 0x2), allowed: In(7, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(2, 0x1e), then: Some(In(3, 0xe3)), help: "" },
                Constraint { when: In(1, 0x4), then: Some(In(3, 0xe7)), help: "" },
                Constraint { when: In(0, 0x2), then: Some(In(2, 0x10)), help: "" },
                Constraint { when: All(&[In(0, 0x2), Any(&[In(8, 0xe), In(5, 0x3e), In(7, 0x2)])]), then: None, help: "" },
                Constraint { when: All(&[In(1, 0x4), Any(&[In(5, 0x3e), In(7, 0x2)])]), then: None, help: "" },
                Constraint { when: All(&[In(4, 0x1e), Any(&[In(1, 0x4), In(2, 0x1e), In(5, 0x3e)])]), then: None, help: "" },
                Constraint { when: Any(&[In(0, 0x2), In(5, 0x3e), In(7, 0x2)]), then: Some(In(3, 0x3)), help: "" },
                Constraint { when: All(&[In(8, 0xe), In(9, 0x8000)]), then: None, help: "" },
                Constraint { when: All(&[In(8, 0x8), In(9, 0x5110)]), then: None, help: "a vector holds at most 256 bits" },
                Constraint { when: Equal(&Mul(&Number(8, 0), &Bits(9)), &Int(256)), then: Some(In(3, 0x3)), help: "only global memory takes 256-bit accesses" },
                Constraint { when: In(6, 0xe), then: Some(Equal(&Mul(&Number(8, 0), &Bits(9)), &Int(256))), help: "an L2 eviction priority is for `.v8` of a 32-bit type or `.v4` of a 64-bit type" },
                Constraint { when: In(1, 0x18), then: Some(In(2, 0x1e)), help: "" },
                Constraint { when: In(2, 0x1e), then: Some(In(1, 0x18)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_8_2_SM_70, closes: false },
                GateClause { when: In(1, 0x1a), gate: AT_5_1_SM_70, closes: false },
                GateClause { when: In(1, 0x4), gate: AT_1_1, closes: false },
                GateClause { when: In(2, 0x4), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(3, 0x8), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: In(3, 0x10), gate: AT_8_3_SM_20, closes: false },
                GateClause { when: In(3, 0x40), gate: AT_7_8, closes: false },
                GateClause { when: In(3, 0x80), gate: AT_7_8_SM_90, closes: false },
                GateClause { when: In(4, 0x1e), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: In(5, 0x3e), gate: AT_7_4_SM_70, closes: false },
                GateClause { when: In(7, 0x2), gate: AT_7_4_SM_80, closes: false },
                GateClause { when: In(9, 0x8000), gate: AT_8_3_SM_70, closes: false },
                GateClause { when: Not(&In(3, 0xfe)), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: All(&[In(1, 0x4), In(3, 0x4)]), gate: AT_9_1, closes: false },
                GateClause { when: All(&[In(9, 0x8000), In(2, 0x10)]), gate: AT_8_4, closes: false },
                GateClause { when: Equal(&Mul(&Number(8, 0), &Bits(9)), &Int(256)), gate: AT_8_8_SM_100, closes: false },
                GateClause { when: All(&[In(0, 0x2), In(1, 0x10)]), gate: AT_9_3, closes: false },
            ],
            facts: &[
                (All(&[In(1, 0x3), Not(&Any(&[In(5, 0x3e), In(6, 0xe)]))]), Fact::Default(M::CacheOp, W::wb)),
                (All(&[In(3, 0x3), Not(&Any(&[In(4, 0x1e), In(7, 0x2)]))]), Fact::Default(M::L1Eviction, W::L1__evict_normal)),
                (All(&[In(3, 0x3), Not(&Any(&[In(4, 0x1e), In(7, 0x2)]))]), Fact::Default(M::L2Eviction, W::L2__evict_normal)),
                (Always, Fact::Does(crate::Operation::Store)),
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(9), &Int(8)), &Number(8, 0))), align: Mul(&DivCeil(&Bits(9), &Int(8)), &Number(8, 0)) })),
                (Any(&[In(1, 0x4), In(0, 0x2), In(1, 0x18)]), Fact::Does(crate::Operation::Handshake)),
            ],
            effects: &[(Any(&[In(1, 0x4), In(0, 0x2)]), EffectClause::Volatile), (In(1, 0x10), EffectClause::Fence)], rules: &[Rule::WideAddress],
        },
    ],
};

pub static ST_ASYNC: FamilyInfo = FamilyInfo {
    id: FamilyId::StAsync, name: "StAsync", class: Class::Memory,
    summary: "Starts a store and goes on without waiting for it. A store to the shared memory of another CTA in the cluster reports to an mbarrier there; a store to global memory is a release.",
    manual: "data-movement-and-conversion-instructions-st-async",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Depends },
        ModifierField { id: M::Scope, name: "scope", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Completion, name: "completion", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Mmio, name: "mmio", flag: Some(W::mmio), omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b"), (O::Mbar, "mbar")],
    forms: &[
        FormInfo {
            syntax: "st.async{.sem}{.scope}{.space}{.completion}{.vec}.type [a], b, [mbar];",
            head: "st", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::cluster] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::shared__cluster, W::shared, W::shared__cta] },
                Slot { name: "completion", field: Some(3), optional: true, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "vec", field: Some(4), optional: true, words: &[W::v2, W::v4] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::b32, W::u32, W::s32, W::f32, W::b64, W::u64, W::s64, W::f64, W::b128] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }, 5), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(6, 0x200), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(6, 0x22), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0xe), role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(3), None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Generic, None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 2, 3, 4], rows: &[
                    Row { cells: &[0x3, 0x1, 0x3, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x2, 0x3, 0x2], gates: &[], undocumented: false },
                    Row { cells: &[0x3, 0x1, 0xc, 0x3], gates: &[], undocumented: true },
                ] },
                Table { slots: &[5, 6], rows: &[
                    Row { cells: &[0x7, 0x1e], gates: &[], undocumented: false },
                    Row { cells: &[0x3, 0x1e0], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x200], gates: &[AT_9_2], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
            ],
            facts: &[
                (Always, Fact::Default(M::Sem, W::weak)),
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(6), &Int(8)), &Number(5, 0))), align: Mul(&DivCeil(&Bits(6), &Int(8)), &Number(5, 0)) })),
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Barrier), (Always, EffectClause::Async)], rules: &[],
        },
        FormInfo {
            syntax: "st.async{.mmio}{.sem}{.scope}{.space}{.completion}.type [a], b;",
            head: "st", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "async", field: None, optional: false, words: &[W::async_] },
                Slot { name: "mmio", field: Some(6), optional: true, words: &[W::mmio] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::release, W::weak] },
                Slot { name: "scope", field: Some(1), optional: true, words: &[W::gpu, W::sys, W::cluster] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::global, W::shared, W::shared__cta, W::shared__cluster] },
                Slot { name: "completion", field: Some(3), optional: true, words: &[W::mbarrier__complete_tx__bytes] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::b8, W::b16, W::b32, W::b64, W::u8, W::u16, W::u32, W::u64, W::s8, W::s16, W::s32, W::s64, W::f32, W::f64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(6), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 2, 3, 4, 5], rows: &[
                    Row { cells: &[0x1, 0x2, 0x6, 0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x2, 0x4, 0x3, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x1, 0x1, 0x6, 0x3, 0x1], gates: &[], undocumented: true },
                    Row { cells: &[0x1, 0x5, 0x1, 0xf, 0x1], gates: &[], undocumented: true },
                    Row { cells: &[0x1, 0x5, 0x1, 0x1d, 0x2], gates: &[], undocumented: true },
                    Row { cells: &[0x1, 0x1, 0x8, 0x11, 0x2], gates: &[], undocumented: true },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_1_SM_90, closes: false },
                GateClause { when: Any(&[In(2, 0x2), In(4, 0x2)]), gate: AT_8_7_SM_100, closes: false },
            ],
            facts: &[
                (Not(&In(3, 0xe)), Fact::Default(M::Sem, W::weak)),
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Fixed(Mul(&DivCeil(&Bits(6), &Int(8)), &Int(1))), align: Mul(&DivCeil(&Bits(6), &Int(8)), &Int(1)) })),
            ],
            effects: &[(In(2, 0x2), EffectClause::Fence), (In(1, 0x2), EffectClause::Volatile), (Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static ST_BULK: FamilyInfo = FamilyInfo {
    id: FamilyId::StBulk, name: "StBulk", class: Class::Memory,
    summary: "Fills a range of shared memory with zeros.",
    manual: "data-movement-and-conversion-instructions-st-bulk",
    modifiers: &[
        ModifierField { id: M::Sem, name: "sem", flag: None, omitted: Omitted::Word(W::weak) },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
    ],
    operands: &[(O::A, "a"), (O::Size, "size"), (O::Value, "value")],
    forms: &[
        FormInfo {
            syntax: "st.bulk{.sem}{.space} [a], size, value;",
            head: "st", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "bulk", field: None, optional: false, words: &[W::bulk] },
                Slot { name: "sem", field: Some(0), optional: true, words: &[W::weak] },
                Slot { name: "space", field: Some(1), optional: true, words: &[W::shared__cta] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x2), role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(2), None, Base { bits: 32, register_only: true }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Generic, None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(16777216), step: 8, wraps: false }, gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_9_0], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::IntegerSet(&[0]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_8_6_SM_100, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::A, size: Size::Operand(O::Size), align: Int(8) })),
            ],
            effects: &[], rules: &[],
        },
    ],
};

const AT_1_1: Gate = &[Way { since: 11, targets: 0xffffffffffff }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_3_1_SM_32: Gate = &[Way { since: 31, targets: 0xffffffffff80 }];
const AT_5_1_SM_70: Gate = &[Way { since: 51, targets: 0xffffffff0000 }];
const AT_7_4_SM_70: Gate = &[Way { since: 74, targets: 0xffffffff0000 }];
const AT_7_4_SM_75: Gate = &[Way { since: 74, targets: 0xfffffffc0000 }];
const AT_7_4_SM_80: Gate = &[Way { since: 74, targets: 0xfffffff80000 }];
const AT_7_8: Gate = &[Way { since: 78, targets: 0xffffffffffff }];
const AT_7_8_SM_90: Gate = &[Way { since: 78, targets: 0xfffffe000000 }];
const AT_8_1_SM_90: Gate = &[Way { since: 81, targets: 0xfffffe000000 }];
const AT_8_2_SM_70: Gate = &[Way { since: 82, targets: 0xffffffff0000 }];
const AT_8_3: Gate = &[Way { since: 83, targets: 0xffffffffffff }];
const AT_8_3_SM_20: Gate = &[Way { since: 83, targets: 0xfffffffffff0 }];
const AT_8_3_SM_70: Gate = &[Way { since: 83, targets: 0xffffffff0000 }];
const AT_8_4: Gate = &[Way { since: 84, targets: 0xffffffffffff }];
const AT_8_6_SM_100: Gate = &[Way { since: 86, targets: 0xfffff8000000 }];
const AT_8_7_SM_100: Gate = &[Way { since: 87, targets: 0xfffff8000000 }];
const AT_8_8_SM_100: Gate = &[Way { since: 88, targets: 0xfffff8000000 }];
const AT_9_0: Gate = &[Way { since: 90, targets: 0xffffffffffff }];
const AT_9_1: Gate = &[Way { since: 91, targets: 0xffffffffffff }];
const AT_9_2: Gate = &[Way { since: 92, targets: 0xffffffffffff }];
const AT_9_3: Gate = &[Way { since: 93, targets: 0xffffffffffff }];
const AT_9_4_SM_90: Gate = &[Way { since: 94, targets: 0xfffffe000000 }];
const AT_SM_80: Gate = &[Way { since: 10, targets: 0xfffffff80000 }];
