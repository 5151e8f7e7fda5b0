// Written by `cargo xtask codegen` from `isa/`. Do not edit.

#[allow(unused_imports)]
use crate::{generated::{FamilyId, ModifierName as M, OperandName as O, Rule, Space, Type, Word as W}, table::{*, Cond::*, Count::*}};

pub static TEX: FamilyInfo = FamilyInfo {
    id: FamilyId::Tex, name: "Tex", class: Class::Texture,
    summary: "Samples texture `a` at the coordinates `c`, with the sampler `b` if there is one. `e` offsets the coordinates, `f` is a depth to compare with, and `p` tells whether the texels were resident.",
    manual: "texture-instructions-tex",
    modifiers: &[
        ModifierField { id: M::Mipmap, name: "mipmap", flag: None, omitted: Omitted::Word(W::base) },
        ModifierField { id: M::Geom, name: "geom", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Ctype, name: "ctype", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::P, "p"), (O::A, "a"), (O::B, "b"), (O::C, "c"), (O::Lod, "lod"), (O::Dpdx, "dpdx"), (O::Dpdy, "dpdy"), (O::E, "e"), (O::F, "f")],
    forms: &[
        FormInfo {
            syntax: "tex{.mipmap}.geom.vec.dtype.ctype d{|p}, [a{, b}, c]{, lod}{, dpdx}{, dpdy}{, e}{, f};",
            head: "tex", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mipmap", field: Some(0), optional: true, words: &[W::base, W::level, W::grad] },
                Slot { name: "geom", field: Some(1), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::a1d, W::a2d, W::cube, W::acube, W::_2dms, W::a2dms] },
                Slot { name: "vec", field: Some(2), optional: false, words: &[W::v4, W::v2] },
                Slot { name: "dtype", field: Some(3), optional: false, words: &[W::u32, W::s32, W::f32, W::f16, W::f16x2] },
                Slot { name: "ctype", field: Some(4), optional: false, words: &[W::s32, W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x20), role: RoleClause::Out, choices: &[Choice { kind: Kind::Fragment(Value { ty: TypeRef::Fixed(Type::F16), wider: false, register_only: true, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[AT_7_1_SM_60], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Texref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Samplerref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[AT_1_2], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[AT_1_2], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x4), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[AT_1_2], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: All(&[In(0, 0x8), In(1, 0x40)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: All(&[In(0, 0x8), In(1, 0x80)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: All(&[In(1, 0x10), In(4, 0x4)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: true, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false })], &[Kind::AnyInteger]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: All(&[In(1, 0xa0), In(4, 0x4)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x10), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x20), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: In(0, 0x4), allowed: In(0, 0x4), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: In(0, 0x8), allowed: In(0, 0x8), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x12), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x24), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 7, join: Join::Comma, bracketed: false, required: In(0, 0x8), allowed: In(0, 0x8), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x12), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x24), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 8, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Not(&In(1, 0xc0)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::AnyInteger, gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }] },
                    OperandDeclaration { when: All(&[In(1, 0x12), In(4, 0x2)]), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x12), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::AnyInteger, gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }] },
                    OperandDeclaration { when: In(4, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::AnyInteger, gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }] },
                ] },
                OperandSlot { field: 9, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: All(&[In(4, 0x4), Not(&In(1, 0x8))]), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false }), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1, 4], rows: &[
                    Row { cells: &[0xe, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x30, 0x6], gates: &[AT_2_3], undocumented: false },
                    Row { cells: &[0x40, 0x4], gates: &[AT_3_0], undocumented: false },
                    Row { cells: &[0x80, 0x4], gates: &[AT_3_0_SM_20], undocumented: false },
                    Row { cells: &[0x300, 0x2], gates: &[AT_3_2_SM_30], undocumented: false },
                ] },
                Table { slots: &[2, 3], rows: &[
                    Row { cells: &[0x2, 0xe], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x10], gates: &[AT_4_2_SM_53], undocumented: false },
                    Row { cells: &[0x4, 0x20], gates: &[AT_4_2_SM_53], undocumented: false },
                ] },
            ],
            constraints: &[
                Constraint { when: All(&[In(0, 0xc), In(1, 0x300)]), then: None, help: "a multi-sample texture has no mipmap levels" },
            ],
            gates: &[
                GateClause { when: In(0, 0xe), gate: AT_3_1_SM_20, closes: false },
                GateClause { when: All(&[In(0, 0x8), In(1, 0xc0)]), gate: AT_4_3, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[Rule::TextureSampler],
        },
        FormInfo {
            syntax: "tex.geom.vec.dtype.ctype d, a, c;",
            head: "tex", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "geom", field: Some(1), optional: false, words: &[W::_1d, W::_2d, W::_3d] },
                Slot { name: "vec", field: Some(2), optional: false, words: &[W::v4] },
                Slot { name: "dtype", field: Some(3), optional: false, words: &[W::u32, W::s32, W::f32] },
                Slot { name: "ctype", field: Some(4), optional: false, words: &[W::s32, W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(2), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Texref), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[0, 1, 2, 3], rows: &[
                    Row { cells: &[0xe, 0x2, 0xe, 0x6], gates: &[], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_1_2, closes: true },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[],
        },
    ],
};

pub static TLD4: FamilyInfo = FamilyInfo {
    id: FamilyId::Tld4, name: "Tld4", class: Class::Texture,
    summary: "Fetches one channel of each of the four texels that bilinear filtering at `c` would blend. The other operands are those of `tex`.",
    manual: "texture-instructions-tld4",
    modifiers: &[
        ModifierField { id: M::Channel, name: "channel", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Geom, name: "geom", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Dtype, name: "dtype", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::P, "p"), (O::A, "a"), (O::B, "b"), (O::C, "c"), (O::E, "e"), (O::F, "f")],
    forms: &[
        FormInfo {
            syntax: "tld4.channel.geom.v4.dtype.f32 d{|p}, [a{, b}, c]{, e}{, f};",
            head: "tld4", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "channel", field: Some(0), optional: false, words: &[W::r, W::g, W::b, W::a] },
                Slot { name: "geom", field: Some(1), optional: false, words: &[W::_2d, W::a2d, W::cube, W::acube] },
                Slot { name: "v4", field: None, optional: false, words: &[W::v4] },
                Slot { name: "dtype", field: Some(2), optional: false, words: &[W::u32, W::s32, W::f32] },
                Slot { name: "f32", field: None, optional: false, words: &[W::f32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(3), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Pipe, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[AT_7_1_SM_60], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Texref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                ] },
                OperandSlot { field: 3, join: Join::Bracket, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Samplerref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 4, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: true, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Tuple(&[&[Kind::Value(Value { ty: TypeRef::Fixed(Type::U32), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })], &[Kind::Value(Value { ty: TypeRef::Fixed(Type::F16x2), wider: false, register_only: false, braced: false, exact: false })]]), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 5, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Not(&In(1, 0x18)), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }, Choice { kind: Kind::AnyInteger, gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }] },
                ] },
                OperandSlot { field: 6, join: Join::Comma, bracketed: false, required: Any(&[]), allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::F32), wider: false, register_only: false, braced: false, exact: false }), gates: &[AT_TEXTURE_EXTRAS], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(1, 0x1c), gate: AT_4_3_SM_30, closes: false },
                GateClause { when: Always, gate: AT_2_2_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[Rule::TextureSampler],
        },
    ],
};

pub static TXQ: FamilyInfo = FamilyInfo {
    id: FamilyId::Txq, name: "Txq", class: Class::Texture,
    summary: "Reads a property of a texture or a sampler; with `.level`, the size of mipmap level `lod`.",
    manual: "texture-instructions-txq",
    modifiers: &[
        ModifierField { id: M::Level, name: "level", flag: Some(W::level), omitted: Omitted::Nothing },
        ModifierField { id: M::Query, name: "query", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::Lod, "lod")],
    forms: &[
        FormInfo {
            syntax: "txq{.level}.query.b32 d, [a]{, lod};",
            head: "txq", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "level", field: Some(0), optional: true, words: &[W::level] },
                Slot { name: "query", field: Some(1), optional: false, words: &[W::width, W::height, W::depth, W::normalized_coords, W::filter_mode, W::addr_mode_0, W::addr_mode_1, W::addr_mode_2, W::channel_data_type, W::channel_order, W::force_unnormalized_coords, W::array_size, W::num_mipmap_levels, W::num_samples, W::memory_layout] },
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x800), role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Samplerref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x1e0), role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Texref), gates: &[], is_quirk: false }, Choice { kind: Kind::Opaque(Type::Samplerref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Texref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: In(0, 0x2), allowed: In(0, 0x2), invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[1], rows: &[
                    Row { cells: &[0x1e], gates: &[], undocumented: false },
                    Row { cells: &[0x1e0], gates: &[], undocumented: false },
                    Row { cells: &[0x600], gates: &[AT_2_1], undocumented: false },
                    Row { cells: &[0x800], gates: &[AT_2_2], undocumented: false },
                    Row { cells: &[0x1000], gates: &[AT_4_1], undocumented: false },
                    Row { cells: &[0x2000], gates: &[AT_4_1_SM_20], undocumented: false },
                    Row { cells: &[0x4000], gates: &[AT_4_1_SM_30], undocumented: false },
                    Row { cells: &[0x8000], gates: &[AT_4_2], undocumented: true },
                ] },
            ],
            constraints: &[
                Constraint { when: In(0, 0x2), then: Some(In(1, 0xe)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x2), gate: AT_4_3_SM_30, closes: false },
                GateClause { when: Always, gate: AT_1_5, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[Rule::SamplerQuery],
        },
    ],
};

pub static ISTYPEP: FamilyInfo = FamilyInfo {
    id: FamilyId::Istypep, name: "Istypep", class: Class::Texture,
    summary: "Tells whether the handle `a` refers to a texture, a sampler or a surface.",
    manual: "texture-instructions-istypep",
    modifiers: &[
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::P, "p"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "istypep.type p, a;",
            head: "istypep", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "type", field: Some(0), optional: false, words: &[W::texref, W::samplerref, W::surfref] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: Always, gate: AT_4_0_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

pub static SULD: FamilyInfo = FamilyInfo {
    id: FamilyId::Suld, name: "Suld", class: Class::Texture,
    summary: "Loads raw data from surface `a` at the coordinates `b`, the first of which counts bytes.",
    manual: "surface-instructions-suld",
    modifiers: &[
        ModifierField { id: M::Geom, name: "geom", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheOp, name: "cache_op", flag: None, omitted: Omitted::Word(W::ca) },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Clamp, name: "clamp", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a"), (O::B, "b")],
    forms: &[
        FormInfo {
            syntax: "suld.b.geom{.cache_op}{.vec}.type.clamp d, [a, b];",
            head: "suld", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "b", field: None, optional: false, words: &[W::b] },
                Slot { name: "geom", field: Some(0), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::a1d, W::a2d] },
                Slot { name: "cache_op", field: Some(1), optional: true, words: &[W::ca, W::cg, W::cs, W::cv] },
                Slot { name: "vec", field: Some(2), optional: true, words: &[W::v2, W::v4] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::b8, W::b16, W::b32, W::b64] },
                Slot { name: "clamp", field: Some(4), optional: false, words: &[W::trap, W::clamp, W::zero] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x6), role: RoleClause::Out, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }, 3), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Surfref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x20), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x4), In(4, 0x10)]), then: None, help: "a surface access moves at most 128 bits" },
            ],
            gates: &[
                GateClause { when: In(1, 0x38), gate: AT_3_0_SM_20, closes: false },
                GateClause { when: In(2, 0x1e), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: In(5, 0xc), gate: AT_2_0, closes: false },
                GateClause { when: Always, gate: AT_1_5, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global)))], rules: &[],
        },
    ],
};

pub static SUST: FamilyInfo = FamilyInfo {
    id: FamilyId::Sust, name: "Sust", class: Class::Texture,
    summary: "Stores `c` to surface `a` at the coordinates `b`: as raw bytes with `.b`, or converted to the surface's format with `.p`.",
    manual: "surface-instructions-sust",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Geom, name: "geom", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::CacheOp, name: "cache_op", flag: None, omitted: Omitted::Word(W::wb) },
        ModifierField { id: M::Vec, name: "vec", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Clamp, name: "clamp", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "sust.mode.geom{.cache_op}{.vec}.type.clamp [a, b], c;",
            head: "sust", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::b, W::p] },
                Slot { name: "geom", field: Some(1), optional: false, words: &[W::_1d, W::_2d, W::_3d, W::a1d, W::a2d] },
                Slot { name: "cache_op", field: Some(2), optional: true, words: &[W::wb, W::cg, W::cs, W::wt] },
                Slot { name: "vec", field: Some(3), optional: true, words: &[W::v2, W::v4] },
                Slot { name: "type", field: Some(4), optional: false, words: &[W::b8, W::b16, W::b32, W::b64] },
                Slot { name: "clamp", field: Some(5), optional: false, words: &[W::trap, W::clamp, W::zero] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Surfref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(1, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(1, 0x20), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(3, 0x6), role: RoleClause::In, choices: &[Choice { kind: Kind::VectorIfFilled(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }, 3), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Slot(4), wider: true, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[
                Constraint { when: All(&[In(3, 0x4), In(4, 0x10)]), then: None, help: "a surface access moves at most 128 bits" },
                Constraint { when: In(0, 0x4), then: Some(In(4, 0x8)), help: "" },
            ],
            gates: &[
                GateClause { when: In(0, 0x4), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: In(1, 0x38), gate: AT_3_0_SM_20, closes: false },
                GateClause { when: In(2, 0x1e), gate: AT_2_0_SM_20, closes: false },
                GateClause { when: In(5, 0xc), gate: AT_2_0, closes: false },
                GateClause { when: Always, gate: AT_1_5, closes: false },
                GateClause { when: All(&[In(0, 0x4), In(1, 0x30)]), gate: AT_4_1_SM_30, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global)))], rules: &[],
        },
    ],
};

pub static SURED: FamilyInfo = FamilyInfo {
    id: FamilyId::Sured, name: "Sured", class: Class::Texture,
    summary: "Combines `c` atomically with the value in surface `a` at the coordinates `b`, the first of which counts bytes with `.b` and samples with `.p`.",
    manual: "surface-instructions-sured",
    modifiers: &[
        ModifierField { id: M::Mode, name: "mode", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Op, name: "op", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Geom, name: "geom", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Type, name: "type", flag: None, omitted: Omitted::Nothing },
        ModifierField { id: M::Clamp, name: "clamp", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::A, "a"), (O::B, "b"), (O::C, "c")],
    forms: &[
        FormInfo {
            syntax: "sured.mode.op.geom.type.clamp [a, b], c;",
            head: "sured", opcode_slots: 1, undocumented: false,
            slots: &[
                Slot { name: "mode", field: Some(0), optional: false, words: &[W::b, W::p] },
                Slot { name: "op", field: Some(1), optional: false, words: &[W::add, W::min, W::max, W::and, W::or] },
                Slot { name: "geom", field: Some(2), optional: false, words: &[W::_1d, W::_2d, W::_3d] },
                Slot { name: "type", field: Some(3), optional: false, words: &[W::u32, W::s32, W::u64, W::s64, W::b32, W::b64] },
                Slot { name: "clamp", field: Some(4), optional: false, words: &[W::trap, W::clamp, W::zero] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Surfref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Bracket, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: In(2, 0x2), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(1)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: In(2, 0x8), role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(2)), gates: &[], is_quirk: false }, Choice { kind: Kind::Vector(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: false, braced: false, exact: false }, Int(4)), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::S32), wider: false, register_only: true, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 2, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Slot(3), wider: true, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
            ],
            tables: &[
                Table { slots: &[0, 1, 3], rows: &[
                    Row { cells: &[0x2, 0xe, 0x6], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0x2, 0x8], gates: &[], undocumented: false },
                    Row { cells: &[0x2, 0xc, 0x18], gates: &[AT_8_1_SM_50], undocumented: false },
                    Row { cells: &[0x2, 0x30, 0x20], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0x3e, 0x20], gates: &[], undocumented: false },
                    Row { cells: &[0x4, 0xc, 0x40], gates: &[AT_8_1_SM_50], undocumented: false },
                ] },
            ],
            constraints: &[],
            gates: &[
                GateClause { when: In(2, 0x8), gate: AT_3_0, closes: false },
                GateClause { when: In(4, 0xc), gate: AT_2_0, closes: false },
                GateClause { when: Always, gate: AT_2_0_SM_20, closes: false },
            ],
            facts: &[],
            effects: &[(Always, EffectClause::Reads(SpaceRef::Fixed(Space::Global))), (Always, EffectClause::Writes(SpaceRef::Fixed(Space::Global)))], rules: &[],
        },
    ],
};

pub static SUQ: FamilyInfo = FamilyInfo {
    id: FamilyId::Suq, name: "Suq", class: Class::Texture,
    summary: "Reads a property of a surface.",
    manual: "surface-instructions-suq",
    modifiers: &[
        ModifierField { id: M::Query, name: "query", flag: None, omitted: Omitted::Nothing },
    ],
    operands: &[(O::D, "d"), (O::A, "a")],
    forms: &[
        FormInfo {
            syntax: "suq.query.b32 d, [a];",
            head: "suq", opcode_slots: 0, undocumented: false,
            slots: &[
                Slot { name: "query", field: Some(0), optional: false, words: &[W::width, W::height, W::depth, W::channel_data_type, W::channel_order, W::array_size, W::memory_layout] },
                Slot { name: "b32", field: None, optional: false, words: &[W::b32] },
            ],
            operands: &[
                OperandSlot { field: 0, join: Join::Comma, bracketed: false, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::Out, choices: &[Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::B32), wider: false, register_only: false, braced: false, exact: false }), gates: &[], is_quirk: false }] },
                ] },
                OperandSlot { field: 1, join: Join::Comma, bracketed: true, required: Always, allowed: Always, invertible: false, negatable: false, selectors: &[], selector_required: false, declarations: &[
                    OperandDeclaration { when: Always, role: RoleClause::In, choices: &[Choice { kind: Kind::Opaque(Type::Surfref), gates: &[], is_quirk: false }, Choice { kind: Kind::Value(Value { ty: TypeRef::Fixed(Type::U64), wider: false, register_only: true, braced: false, exact: false }), gates: &[AT_3_1_SM_20], is_quirk: false }] },
                ] },
            ],
            tables: &[],
            constraints: &[],
            gates: &[
                GateClause { when: In(0, 0x30), gate: AT_2_1, closes: false },
                GateClause { when: In(0, 0x40), gate: AT_4_1, closes: false },
                GateClause { when: In(0, 0x80), gate: AT_4_2, closes: false },
                GateClause { when: Always, gate: AT_1_5, closes: false },
            ],
            facts: &[],
            effects: &[], rules: &[],
        },
    ],
};

const AT_1_2: Gate = &[Way { since: 12, targets: 0xffffffffffff }];
const AT_1_5: Gate = &[Way { since: 15, targets: 0xffffffffffff }];
const AT_2_0: Gate = &[Way { since: 20, targets: 0xffffffffffff }];
const AT_2_0_SM_20: Gate = &[Way { since: 20, targets: 0xfffffffffff0 }];
const AT_2_1: Gate = &[Way { since: 21, targets: 0xffffffffffff }];
const AT_2_2: Gate = &[Way { since: 22, targets: 0xffffffffffff }];
const AT_2_2_SM_20: Gate = &[Way { since: 22, targets: 0xfffffffffff0 }];
const AT_2_3: Gate = &[Way { since: 23, targets: 0xffffffffffff }];
const AT_3_0: Gate = &[Way { since: 30, targets: 0xffffffffffff }];
const AT_3_0_SM_20: Gate = &[Way { since: 30, targets: 0xfffffffffff0 }];
const AT_3_1_SM_20: Gate = &[Way { since: 31, targets: 0xfffffffffff0 }];
const AT_3_2_SM_30: Gate = &[Way { since: 32, targets: 0xffffffffffc0 }];
const AT_4_0_SM_30: Gate = &[Way { since: 40, targets: 0xffffffffffc0 }];
const AT_4_1: Gate = &[Way { since: 41, targets: 0xffffffffffff }];
const AT_4_1_SM_20: Gate = &[Way { since: 41, targets: 0xfffffffffff0 }];
const AT_4_1_SM_30: Gate = &[Way { since: 41, targets: 0xffffffffffc0 }];
const AT_4_2: Gate = &[Way { since: 42, targets: 0xffffffffffff }];
const AT_4_2_SM_53: Gate = &[Way { since: 42, targets: 0xfffffffff000 }];
const AT_4_3: Gate = &[Way { since: 43, targets: 0xffffffffffff }];
const AT_4_3_SM_30: Gate = &[Way { since: 43, targets: 0xffffffffffc0 }];
const AT_7_1_SM_60: Gate = &[Way { since: 71, targets: 0xffffffffe000 }];
const AT_8_1_SM_50: Gate = &[Way { since: 81, targets: 0xfffffffffc00 }];
const AT_TEXTURE_EXTRAS: Gate = &[Way { since: 43, targets: 0xffffffffffc0 }];
