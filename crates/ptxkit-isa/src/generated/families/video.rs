// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static VADD: FamilyInfo = FamilyInfo {
    id: FamilyId::Vadd, name: "Vadd", class: Class::Video,
    summary: "Adds the selected parts of `a` and `b`, then can fold the sum into `c` or insert it there.",
    manual: "scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vadd.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};",
            head: "vadd", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(4, 0xe), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoMerge],
        },
    ],
};

pub static VSUB: FamilyInfo = FamilyInfo {
    id: FamilyId::Vsub, name: "Vsub", class: Class::Video,
    summary: "Subtracts the selected part of `b` from that of `a`, then can fold the result into `c` or insert it there.",
    manual: "scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vsub.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};",
            head: "vsub", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(4, 0xe), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoMerge],
        },
    ],
};

pub static VABSDIFF: FamilyInfo = FamilyInfo {
    id: FamilyId::Vabsdiff, name: "Vabsdiff", class: Class::Video,
    summary: "Finds the distance between the selected parts of `a` and `b`, then can fold it into `c` or insert it there.",
    manual: "scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vabsdiff.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};",
            head: "vabsdiff", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(4, 0xe), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoMerge],
        },
    ],
};

pub static VMIN: FamilyInfo = FamilyInfo {
    id: FamilyId::Vmin, name: "Vmin", class: Class::Video,
    summary: "Finds the smaller of the selected parts of `a` and `b`, then can fold it into `c` or insert it there.",
    manual: "scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vmin.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};",
            head: "vmin", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(4, 0xe), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoMerge],
        },
    ],
};

pub static VMAX: FamilyInfo = FamilyInfo {
    id: FamilyId::Vmax, name: "Vmax", class: Class::Video,
    summary: "Finds the larger of the selected parts of `a` and `b`, then can fold it into `c` or insert it there.",
    manual: "scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vmax.dtype.atype.btype{.sat}{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};",
            head: "vmax", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(4, 0xe), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoMerge],
        },
    ],
};

pub static VSHL: FamilyInfo = FamilyInfo {
    id: FamilyId::Vshl, name: "Vshl", class: Class::Video,
    summary: "Shifts the selected part of `a` left by that of `b`, then can fold the result into `c` or insert it there.",
    manual: "scalar-video-instructions-vshl-vshr",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vshl.dtype.atype.btype{.sat}.mode{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};",
            head: "vshl", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "mode", field: Some(4), optional: false, words: &[W::clamp, W::wrap] },
                Slot { name: "op", field: Some(5), optional: true, words: &[W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(5, 0xe), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoMerge],
        },
    ],
};

pub static VSHR: FamilyInfo = FamilyInfo {
    id: FamilyId::Vshr, name: "Vshr", class: Class::Video,
    summary: "Shifts the selected part of `a` right by that of `b`, then can fold the result into `c` or insert it there.",
    manual: "scalar-video-instructions-vshl-vshr",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vshr.dtype.atype.btype{.sat}.mode{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};",
            head: "vshr", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "mode", field: Some(4), optional: false, words: &[W::clamp, W::wrap] },
                Slot { name: "op", field: Some(5), optional: true, words: &[W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(5, 0xe), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoMerge],
        },
    ],
};

pub static VMAD: FamilyInfo = FamilyInfo {
    id: FamilyId::Vmad, name: "Vmad", class: Class::Video,
    summary: "Multiplies the selected parts of `a` and `b` and adds `c`, and one more with `.po`. Either the product or `c` may be negated.",
    manual: "scalar-video-instructions-vmad",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Po, name: "po", flag: Some(W::po), omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Scale, name: "scale", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vmad.dtype.atype.btype{.po}{.sat}{.scale} d, {-}a{.asel}, {-}b{.bsel}, {-}c;",
            head: "vmad", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "po", field: Some(3), optional: true, words: &[W::po] },
                Slot { name: "sat", field: Some(4), optional: true, words: &[W::sat] },
                Slot { name: "scale", field: Some(5), optional: true, words: &[W::shr7, W::shr15] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: true, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: true, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: true, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoNegation],
        },
    ],
};

pub static VSET: FamilyInfo = FamilyInfo {
    id: FamilyId::Vset, name: "Vset", class: Class::Video,
    summary: "Compares the selected parts of `a` and `b`, then can fold the outcome, 1 or 0, into `c` or insert it there.",
    manual: "scalar-video-instructions-vset",
    modifiers: &[
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Cmp, name: "cmp", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vset.atype.btype.cmp{.op} d{.dsel}, a{.asel}, b{.bsel}{, c};",
            head: "vset", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "atype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "cmp", field: Some(2), optional: false, words: &[W::eq, W::ne, W::lt, W::le, W::gt, W::ge] },
                Slot { name: "op", field: Some(3), optional: true, words: &[W::add, W::min, W::max] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".h[01]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: In(3, 0xe), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::VideoMerge],
        },
    ],
};

pub static VADD2: FamilyInfo = FamilyInfo {
    id: FamilyId::Vadd2, name: "Vadd2", class: Class::Video,
    summary: "Adds two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vadd2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vadd2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h0", ".h1", ".h10"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VSUB2: FamilyInfo = FamilyInfo {
    id: FamilyId::Vsub2, name: "Vsub2", class: Class::Video,
    summary: "Subtracts two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vsub2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vsub2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h0", ".h1", ".h10"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VAVRG2: FamilyInfo = FamilyInfo {
    id: FamilyId::Vavrg2, name: "Vavrg2", class: Class::Video,
    summary: "Averages two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vavrg2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vavrg2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h0", ".h1", ".h10"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VABSDIFF2: FamilyInfo = FamilyInfo {
    id: FamilyId::Vabsdiff2, name: "Vabsdiff2", class: Class::Video,
    summary: "Finds the distances within two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vabsdiff2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vabsdiff2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h0", ".h1", ".h10"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VMIN2: FamilyInfo = FamilyInfo {
    id: FamilyId::Vmin2, name: "Vmin2", class: Class::Video,
    summary: "Finds the minima of two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vmin2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vmin2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h0", ".h1", ".h10"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VMAX2: FamilyInfo = FamilyInfo {
    id: FamilyId::Vmax2, name: "Vmax2", class: Class::Video,
    summary: "Finds the maxima of two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vmax2.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vmax2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h0", ".h1", ".h10"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VSET2: FamilyInfo = FamilyInfo {
    id: FamilyId::Vset2, name: "Vset2", class: Class::Video,
    summary: "Compares two pairs of half words from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vset2",
    modifiers: &[
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Cmp, name: "cmp", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vset2.atype.btype.cmp{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vset2", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "atype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "cmp", field: Some(2), optional: false, words: &[W::eq, W::ne, W::lt, W::le, W::gt, W::ge] },
                Slot { name: "op", field: Some(3), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h0", ".h1", ".h10"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".h[0-3][0-3]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VADD4: FamilyInfo = FamilyInfo {
    id: FamilyId::Vadd4, name: "Vadd4", class: Class::Video,
    summary: "Adds four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vadd4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vadd4", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".b10", ".b2[01]", ".b210", ".b3[0-2]", ".b310", ".b32[01]", ".b3210"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VSUB4: FamilyInfo = FamilyInfo {
    id: FamilyId::Vsub4, name: "Vsub4", class: Class::Video,
    summary: "Subtracts four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vsub4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vsub4", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".b10", ".b2[01]", ".b210", ".b3[0-2]", ".b310", ".b32[01]", ".b3210"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VAVRG4: FamilyInfo = FamilyInfo {
    id: FamilyId::Vavrg4, name: "Vavrg4", class: Class::Video,
    summary: "Averages four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vavrg4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vavrg4", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".b10", ".b2[01]", ".b210", ".b3[0-2]", ".b310", ".b32[01]", ".b3210"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VABSDIFF4: FamilyInfo = FamilyInfo {
    id: FamilyId::Vabsdiff4, name: "Vabsdiff4", class: Class::Video,
    summary: "Finds the distances within four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vabsdiff4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vabsdiff4", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".b10", ".b2[01]", ".b210", ".b3[0-2]", ".b310", ".b32[01]", ".b3210"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VMIN4: FamilyInfo = FamilyInfo {
    id: FamilyId::Vmin4, name: "Vmin4", class: Class::Video,
    summary: "Finds the minima of four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vmin4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vmin4", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".b10", ".b2[01]", ".b210", ".b3[0-2]", ".b310", ".b32[01]", ".b3210"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VMAX4: FamilyInfo = FamilyInfo {
    id: FamilyId::Vmax4, name: "Vmax4", class: Class::Video,
    summary: "Finds the maxima of four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4",
    modifiers: &[
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Sat, name: "sat", flag: Some(W::sat), omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vmax4.dtype.atype.btype{.sat}{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vmax4", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "dtype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "atype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(2), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "sat", field: Some(3), optional: true, words: &[W::sat] },
                Slot { name: "op", field: Some(4), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".b10", ".b2[01]", ".b210", ".b3[0-2]", ".b310", ".b32[01]", ".b3210"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(2), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x2), In(4, 0x2)]), then: None, help: "" },
            ],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

pub static VSET4: FamilyInfo = FamilyInfo {
    id: FamilyId::Vset4, name: "Vset4", class: Class::Video,
    summary: "Compares four pairs of bytes from `a` and `b`. The results replace the masked lanes of `c`, or with `.add` are summed with `c`.",
    manual: "simd-video-instructions-vset4",
    modifiers: &[
        ModifierField { id: M::Atype, name: "atype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Btype, name: "btype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Cmp, name: "cmp", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "vset4.atype.btype.cmp{.op} d{.mask}, a{.asel}, b{.bsel}, c;",
            head: "vset4", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "atype", field: Some(0), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "btype", field: Some(1), optional: false, words: &[W::u32, W::s32] },
                Slot { name: "cmp", field: Some(2), optional: false, words: &[W::eq, W::ne, W::lt, W::le, W::gt, W::ge] },
                Slot { name: "op", field: Some(3), optional: true, words: &[W::add] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-3]", ".b10", ".b2[01]", ".b210", ".b3[0-2]", ".b310", ".b32[01]", ".b3210"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(0), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[".b[0-7][0-7][0-7][0-7]"], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(1), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_3_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::NoOffset],
        },
    ],
};

const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_3_0_SM_30: Gate = &[Way { since: 30, targets: 0xffffffffffc0 }];
