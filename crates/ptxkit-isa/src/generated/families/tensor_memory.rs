// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static TCGEN05_ALLOC: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Alloc, name: "Tcgen05Alloc", class: Class::Matrix,
    summary: "Allocates columns of tensor memory, waiting until enough are free, and writes their address to shared memory at `dst`.",
    manual: "tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit",
    modifiers: &[
        ModifierField { id: M::Exclusive, name: "exclusive", flag: Some(W::exclusive), omitted: Omitted::Nothing },
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
    ],
    operands: &[(O::Dst, "dst"), (O::Columns, "columns")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.alloc{.exclusive}.cta_group.sync.aligned{.space}.b32 [dst], columns;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "alloc", field: None, optional: false, words: &[W::alloc] },
                Slot { name: "exclusive", field: Some(0), optional: true, words: &[W::exclusive] },
                Slot { name: "cta_group", field: Some(1), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::shared__cta] },
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(5), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(32), max: Int(4294967264), step: 32, wraps: true }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerSet(&[32, 64, 128, 256, 512]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_9_4, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Dst, size: Size::Fixed(Int(4)), align: Int(4) })),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Volatile)], rules: &[Rule::OneCtaGroup],
        },
    ],
};

pub static TCGEN05_DEALLOC: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Dealloc, name: "Tcgen05Dealloc", class: Class::Matrix,
    summary: "Frees the columns of tensor memory at `taddr`.",
    manual: "tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit",
    modifiers: &[
        ModifierField { id: M::Exclusive, name: "exclusive", flag: Some(W::exclusive), omitted: Omitted::Nothing },
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Taddr, "taddr"), (O::Columns, "columns")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.dealloc{.exclusive}.cta_group.sync.aligned.b32 taddr, columns;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "dealloc", field: None, optional: false, words: &[W::dealloc] },
                Slot { name: "exclusive", field: Some(0), optional: true, words: &[W::exclusive] },
                Slot { name: "cta_group", field: Some(1), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(32), max: Int(4294967264), step: 32, wraps: true }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerSet(&[32, 64, 128, 256, 512]), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x2), gate: AT_9_4, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Volatile)], rules: &[Rule::OneCtaGroup],
        },
    ],
};

pub static TCGEN05_RELINQUISH_ALLOC_PERMIT: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05RelinquishAllocPermit, name: "Tcgen05RelinquishAllocPermit", class: Class::Matrix,
    summary: "Promises that this CTA will allocate no more tensor memory.",
    manual: "tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit",
    modifiers: &[
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "tcgen05.relinquish_alloc_permit.cta_group.sync.aligned;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "relinquish_alloc_permit", field: None, optional: false, words: &[W::relinquish_alloc_permit] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Volatile)], rules: &[Rule::OneCtaGroup],
        },
    ],
};

pub static TCGEN05_LD: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Ld, name: "Tcgen05Ld", class: Class::Matrix,
    summary: "Starts to load tensor memory into the registers of a warp. They hold the data after `tcgen05.wait::ld`.",
    manual: "tcgen05-instructions-tcgen05-ld",
    modifiers: &[
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Num, name: "num", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Pack, name: "pack", flag: Some(W::pack__16b), omitted: Omitted::Nothing },
    ],
    operands: &[(O::R, "r"), (O::Taddr, "taddr"), (O::HalfSplitOffset, "half_split_offset")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.ld.sync.aligned.shape.num{.pack}.b32 r, [taddr]{, half_split_offset};",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "ld", field: None, optional: false, words: &[W::ld] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::_16x64b, W::_16x128b, W::_16x256b, W::_32x32b, W::_16x32bx2] },
                Slot { name: "num", field: Some(1), optional: false, words: &[W::x1, W::x2, W::x4, W::x8, W::x16, W::x32, W::x64, W::x128] },
                Slot { name: "pack", field: Some(2), optional: true, words: &[W::pack__16b] },
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: true, exact: false }, Choose(&[(In(3, 0x20), Number(4, 0)), (Always, DivCeil(&Mul(&Mul(&Number(4, 0), &Number(3, 0)), &Number(3, 1)), &Int(1024)))])), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(3, 0x20), allowed: In(3, 0x20), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: Less(&Int(128), &Choose(&[(In(3, 0x20), Number(4, 0)), (Always, DivCeil(&Mul(&Mul(&Number(4, 0), &Number(3, 0)), &Number(3, 1)), &Int(1024)))])), then: None, help: "one instruction moves at most 128 registers" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(18), &Choose(&[(In(3, 0x20), Number(4, 0)), (Always, DivCeil(&Mul(&Mul(&Number(4, 0), &Number(3, 0)), &Number(3, 1)), &Int(1024)))])))),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static TCGEN05_LD_RED: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05LdRed, name: "Tcgen05LdRed", class: Class::Matrix,
    summary: "Starts to load tensor memory like `tcgen05.ld`, and gives each lane the least or the greatest of its values in `redval`.",
    manual: "tcgen05-instructions-tcgen05-ld",
    modifiers: &[
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Num, name: "num", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Abs, name: "abs", flag: Some(W::abs), omitted: Omitted::Nothing },
        ModifierField { id: M::Nan, name: "nan", flag: Some(W::NaN), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::R, "r"), (O::Redval, "redval"), (O::Taddr, "taddr"), (O::HalfSplitOffset, "half_split_offset")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.ld.red.sync.aligned.shape.num.op{.abs}{.nan}.type r, redval, [taddr]{, half_split_offset};",
            head: "tcgen05", opcode_slots: 2, undocumented: false,
            slots: &[
                Slot { name: "ld", field: None, optional: false, words: &[W::ld] },
                Slot { name: "red", field: None, optional: false, words: &[W::red] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::_32x32b, W::_16x32bx2] },
                Slot { name: "num", field: Some(1), optional: false, words: &[W::x2, W::x4, W::x8, W::x16, W::x32, W::x64, W::x128] },
                Slot { name: "op", field: Some(2), optional: false, words: &[W::min, W::max] },
                Slot { name: "abs", field: Some(3), optional: true, words: &[W::abs] },
                Slot { name: "nan", field: Some(4), optional: true, words: &[W::NaN] },
                Slot { name: "type", field: Some(5), optional: false, words: &[W::f32, W::u32, W::s32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: true, exact: false }, Number(5, 0)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(4, 0x4), allowed: In(4, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: Any(&[In(7, 0x2), In(8, 0x2)]), then: Some(In(9, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_8_8_SM_101F_SM_103F, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(19), &Number(5, 0)))),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static TCGEN05_LD_SPCOMPRESS: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05LdSpcompress, name: "Tcgen05LdSpcompress", class: Class::Matrix,
    summary: "Starts to load tensor memory, keeping the two least or greatest of every four values. They go to `cdata` and their positions to `mdata`; with `.red`, `redval` is the least or greatest of all.",
    manual: "tcgen05-instructions-tcgen05-ld",
    modifiers: &[
        ModifierField { id: M::Red, name: "red", flag: Some(W::red), omitted: Omitted::Nothing },
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Num, name: "num", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sparsity, name: "sparsity", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Abs, name: "abs", flag: Some(W::abs), omitted: Omitted::Nothing },
        ModifierField { id: M::Nan, name: "nan", flag: Some(W::NaN), omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::IndexType, name: "index_type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Mdata, "mdata"), (O::Cdata, "cdata"), (O::Redval, "redval"), (O::Taddr, "taddr")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.ld{.red}.spcompress.sync.aligned.shape.num.op.sparsity{.abs}{.nan}.type.index_type mdata, cdata{, redval}, [taddr];",
            head: "tcgen05", opcode_slots: 3, undocumented: false,
            slots: &[
                Slot { name: "ld", field: None, optional: false, words: &[W::ld] },
                Slot { name: "red", field: Some(0), optional: true, words: &[W::red] },
                Slot { name: "spcompress", field: None, optional: false, words: &[W::spcompress] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::_32x32b] },
                Slot { name: "num", field: Some(2), optional: false, words: &[W::x4, W::x8, W::x16, W::x32, W::x64, W::x128] },
                Slot { name: "op", field: Some(3), optional: false, words: &[W::min, W::max] },
                Slot { name: "sparsity", field: Some(4), optional: false, words: &[W::sp__2_4] },
                Slot { name: "abs", field: Some(5), optional: true, words: &[W::abs] },
                Slot { name: "nan", field: Some(6), optional: true, words: &[W::NaN] },
                Slot { name: "type", field: Some(7), optional: false, words: &[W::f32] },
                Slot { name: "index_type", field: Some(8), optional: false, words: &[W::b2] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: true, exact: false }, DivCeil(&Number(6, 0), &Int(32))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: true, exact: false }, DivCeil(&Number(6, 0), &Int(2))), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(1, 0x2), allowed: In(1, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: true }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: In(10, 0x2), then: Some(In(1, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_9_4_SM_107A, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static TCGEN05_ST: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05St, name: "Tcgen05St", class: Class::Matrix,
    summary: "Starts to store the registers of a warp to tensor memory. It is done after `tcgen05.wait::st`.",
    manual: "tcgen05-instructions-tcgen05-st",
    modifiers: &[
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Num, name: "num", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Unpack, name: "unpack", flag: Some(W::unpack__16b), omitted: Omitted::Nothing },
    ],
    operands: &[(O::Taddr, "taddr"), (O::HalfSplitOffset, "half_split_offset"), (O::R, "r")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.st.sync.aligned.shape.num{.unpack}.b32 [taddr]{, half_split_offset}, r;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "st", field: None, optional: false, words: &[W::st] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
                Slot { name: "shape", field: Some(0), optional: false, words: &[W::_16x64b, W::_16x128b, W::_16x256b, W::_32x32b, W::_16x32bx2] },
                Slot { name: "num", field: Some(1), optional: false, words: &[W::x1, W::x2, W::x4, W::x8, W::x16, W::x32, W::x64, W::x128] },
                Slot { name: "unpack", field: Some(2), optional: true, words: &[W::unpack__16b] },
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: In(3, 0x20), allowed: In(3, 0x20), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::AnyInteger, gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: true, exact: true }, Choose(&[(In(3, 0x20), Number(4, 0)), (Always, DivCeil(&Mul(&Mul(&Number(4, 0), &Number(3, 0)), &Number(3, 1)), &Int(1024)))])), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: Less(&Int(128), &Choose(&[(In(3, 0x20), Number(4, 0)), (Always, DivCeil(&Mul(&Mul(&Number(4, 0), &Number(3, 0)), &Number(3, 1)), &Int(1024)))])), then: None, help: "one instruction moves at most 128 registers" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Registers(Add(&Int(18), &Choose(&[(In(3, 0x20), Number(4, 0)), (Always, DivCeil(&Mul(&Mul(&Number(4, 0), &Number(3, 0)), &Number(3, 1)), &Int(1024)))])))),
            ],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Async)], rules: &[],
        },
    ],
};

pub static TCGEN05_WAIT: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Wait, name: "Tcgen05Wait", class: Class::Matrix,
    summary: "Waits until this thread's earlier `tcgen05.ld` or `tcgen05.st` instructions are done.",
    manual: "tcgen05-instructions-tcgen05-wait",
    modifiers: &[
        ModifierField { id: M::Wait, name: "wait", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "tcgen05.wait.sync.aligned;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "wait", field: Some(0), optional: false, words: &[W::wait__ld, W::wait__st] },
                Slot { name: "sync", field: None, optional: false, words: &[W::sync] },
                Slot { name: "aligned", field: None, optional: false, words: &[W::aligned] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Convergent), (Always, EffectClause::Fence), (Always, EffectClause::Volatile)], rules: &[],
        },
    ],
};

pub static TCGEN05_CP: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Cp, name: "Tcgen05Cp", class: Class::Matrix,
    summary: "Starts to copy the matrix that `s_desc` describes from shared memory to tensor memory, widening its elements to bytes if types are given.",
    manual: "tcgen05-instructions-tcgen05-cp",
    modifiers: &[
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Shape, name: "shape", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Multicast, name: "multicast", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SrcType, name: "src_type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Taddr, "taddr"), (O::SDesc, "s_desc")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.cp.cta_group.shape{.multicast}{.type.src_type} [taddr], s_desc;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "cp", field: None, optional: false, words: &[W::cp] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "shape", field: Some(1), optional: false, words: &[W::_128x256b, W::_4x256b, W::_128x128b, W::_64x128b, W::_32x128b] },
                Slot { name: "multicast", field: Some(2), optional: true, words: &[W::warpx2__02_13, W::warpx2__01_23, W::warpx4] },
                Slot { name: "type", field: Some(3), optional: true, words: &[W::b8x16] },
                Slot { name: "src_type", field: Some(4), optional: true, words: &[W::b6x16_p32, W::b4x16_p64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[2, 3], rows: &[
                    Row { cells: &[0xe, 0x1], gates: &[], undocumented: false },
                    Row { cells: &[0x10, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x20, 0x8], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: In(4, 0x2), then: Some(In(5, 0x6)), help: "" },
                Constraint { when: In(5, 0x6), then: Some(In(4, 0x2)), help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Does(crate::Operation::AsyncProxy)),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Reads(SpaceRef::Fixed(Space::Shared)))], rules: &[Rule::OneCtaGroup],
        },
    ],
};

pub static TCGEN05_SHIFT: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Shift, name: "Tcgen05Shift", class: Class::Matrix,
    summary: "Starts to move the rows of a matrix in tensor memory down by one.",
    manual: "tcgen05-instructions-tcgen05-shift",
    modifiers: &[
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Taddr, "taddr")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.shift.cta_group.down [taddr];",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "shift", field: None, optional: false, words: &[W::shift] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "down", field: None, optional: false, words: &[W::down] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::TensorMemory, None, Base { bits: 8, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_TCGEN05_EXACT_TARGET, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Async)], rules: &[Rule::OneCtaGroup],
        },
    ],
};

pub static TCGEN05_FENCE: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Fence, name: "Tcgen05Fence", class: Class::Matrix,
    summary: "Orders asynchronous `tcgen05` instructions against a synchronisation with other threads.",
    manual: "tcgen05-special-sync-operations-fence",
    modifiers: &[
        ModifierField { id: M::Fence, name: "fence", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[],
    forms: &[
        FormInfo {
            syntax: "tcgen05.fence;",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "fence", field: Some(0), optional: false, words: &[W::fence__before_thread_sync, W::fence__after_thread_sync] },
            ],
            operands: &[],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Fence)], rules: &[],
        },
    ],
};

pub static TCGEN05_COMMIT: FamilyInfo = FamilyInfo {
    id: FamilyId::Tcgen05Commit, name: "Tcgen05Commit", class: Class::Matrix,
    summary: "Arrives at an mbarrier once this thread's earlier `tcgen05.mma`, `tcgen05.cp` and `tcgen05.shift` instructions are done.",
    manual: "tcgen-async-sync-operations-commit",
    modifiers: &[
        ModifierField { id: M::CtaGroup, name: "cta_group", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::SyncRestrict, name: "sync_restrict", flag: Some(W::sync_restrict__shared__read__mma__a), omitted: Omitted::Nothing },
        ModifierField { id: M::Space, name: "space", flag: None, omitted: Omitted::Generic },
        ModifierField { id: M::Multicast, name: "multicast", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::Mbar, "mbar"), (O::CtaMask, "cta_mask")],
    forms: &[
        FormInfo {
            syntax: "tcgen05.commit.cta_group.mbarrier::arrive::one{.sync_restrict}{.space}{.multicast}.b64 [mbar]{, cta_mask};",
            head: "tcgen05", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "commit", field: None, optional: false, words: &[W::commit] },
                Slot { name: "cta_group", field: Some(0), optional: false, words: &[W::cta_group__1, W::cta_group__2] },
                Slot { name: "mbarrier::arrive::one", field: None, optional: false, words: &[W::mbarrier__arrive__one] },
                Slot { name: "sync_restrict", field: Some(1), optional: true, words: &[W::sync_restrict__shared__read__mma__a] },
                Slot { name: "space", field: Some(2), optional: true, words: &[W::shared__cluster] },
                Slot { name: "multicast", field: Some(3), optional: true, words: &[W::multicast__cluster, W::multicast__cluster__16b, W::multicast__cluster__32b] },
                Slot { name: "b64", field: None, optional: false, words: &[W::b64] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::InOut, choices: &[Choice { kind: Kind::Address(SpaceRef::Slot(4), None, Base { bits: 32, register_only: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: In(5, 0xe), allowed: In(5, 0xe), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(5, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(4294967295), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U16), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::IntegerRange { min: Int(0), max: Int(65535), step: 1, wraps: false }, gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(3, 0x2), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: In(5, 0x4), gate: AT_9_4, closes: false },
                GateClause { when: In(5, 0x8), gate: AT_9_4_SM_107F, closes: false },
                GateClause { when: Always, gate: AT_TCGEN05, closes: false },
            ],
            facts: &[
                (Always, Fact::Bytes(Extent { operand: O::Mbar, size: Size::Fixed(Int(8)), align: Int(8) })),
            ],
            effects: &[(Always, EffectClause::Async), (Always, EffectClause::Barrier)], rules: &[Rule::OneCtaGroup],
        },
    ],
};

const AT_8_8_SM_101F_SM_103F: Gate = &[Way { since: 88, targets: 0x36d80000000 }];
const AT_9_4: Gate = &[Way { since: 94, targets: 0xffffffffffff }];
const AT_9_4_SM_107A: Gate = &[Way { since: 94, targets: 0x4000000000 }];
const AT_9_4_SM_107F: Gate = &[Way { since: 94, targets: 0x6000000000 }];
const AT_TCGEN05: Gate = &[Way { since: 86, targets: 0x36db0000000 }];
const AT_TCGEN05_EXACT_TARGET: Gate = &[Way { since: 86, targets: 0x24920000000 }];
