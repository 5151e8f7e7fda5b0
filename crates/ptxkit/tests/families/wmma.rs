//! `wmma.load`, `wmma.store` and `wmma.mma`.

use ptxkit::Code;
use ptxkit::inst::Inst;
use ptxkit::isa::Effect::{Convergent, Reads, Writes};
use ptxkit::isa::Memory;
use ptxkit::isa::Role::{Read, Write};
use ptxkit::modifier::{Layout, Shape, Space, Type};

use crate::{effects, errors, fields, registers, roles, with};

/// Each shape with each of its types, and the registers that hold the result.
const STORES: [(&str, &str, &str, usize); 13] = [
    (".m16n16k16", ".f16", "%r", 4),
    (".m16n16k16", ".f32", "%f", 8),
    (".m16n16k16", ".s32", "%r", 8),
    (".m8n32k16", ".f16", "%r", 4),
    (".m8n32k16", ".f32", "%f", 8),
    (".m8n32k16", ".s32", "%r", 8),
    (".m32n8k16", ".f16", "%r", 4),
    (".m32n8k16", ".f32", "%f", 8),
    (".m32n8k16", ".s32", "%r", 8),
    (".m8n8k32", ".s32", "%r", 2),
    (".m8n8k128", ".s32", "%r", 2),
    (".m16n16k8", ".f32", "%f", 8),
    (".m8n8k4", ".f64", "%fd", 2),
];

#[test]
fn every_store_decodes_to_its_fields() {
    let spaces = ["", ".global", ".shared", ".shared::cta"];
    for (shape, ty, prefix, count) in STORES {
        let r = registers(prefix, count);
        for (layout, space) in
            spaces.into_iter().flat_map(|space| [(".row", space), (".col", space)])
        {
            let space_field =
                if space.is_empty() { String::new() } else { format!("space: {space}, ") };
            for (stride, stride_field) in [("", ""), (", %r9", ", stride: %r9")] {
                assert_eq!(
                    fields(
                        "sm_80",
                        &format!(
                            "wmma.store.d.sync.aligned{layout}{shape}{space}{ty} [%rd0+16], {r}{stride};"
                        )
                    ),
                    format!(
                        "WmmaStore {{ aligned: .aligned, layout: {layout}, shape: {shape}, {space_field}type: {ty}, p: [%rd0+16], r: {r}{stride_field} }}"
                    )
                );
            }
        }
    }
}

#[test]
fn a_store_takes_no_other_number_of_registers() {
    for (shape, ty, prefix, count) in STORES {
        let r = registers(prefix, count / 2);
        let statement = format!("wmma.store.d.sync.aligned.row{shape}{ty} [%rd0], {r};");
        assert_eq!(errors("sm_80", &statement), [Code::VectorLength], "{statement}");
    }
}

#[test]
fn a_store_has_typed_fields_and_writes_only_memory() {
    let statement = "wmma.store.d.sync.aligned.col.m8n8k4.shared.f64 [svar], {%fd0, %fd1}, 8;";
    with("sm_80", statement, |instruction| {
        let Inst::WmmaStore(store) = instruction.decode() else { panic!("not a WmmaStore") };
        assert_eq!((store.layout, store.shape, store.ty), (Layout::Col, Shape::M8n8k4, Type::F64));
        assert_eq!(store.space, Some(Space::Shared));
        assert_eq!(store.stride.and_then(|stride| stride.integer()), Some(8));
    });
    assert_eq!(roles("sm_80", statement), [("p", Read), ("r", Read), ("stride", Read)]);
    assert_eq!(effects("sm_80", statement), [Writes(Memory::Space(Space::Shared)), Convergent]);
}

#[test]
fn a_store_is_held_to_its_types_and_gates() {
    for (target, modifiers, code) in [
        ("sm_80", ".aligned.row.m16n16k16.f64", Code::IllegalModifiers),
        ("sm_75", ".aligned.row.m8n8k4.f64", Code::NeedsTarget),
        ("sm_80", ".row.m8n8k4.f64", Code::Removed),
    ] {
        let statement = format!("wmma.store.d.sync{modifiers} [%rd0], {{%fd0, %fd1}};");
        assert_eq!(errors(target, &statement), [code], "{statement}");
    }
}

#[test]
fn a_load_fills_as_many_registers_as_its_matrix_needs() {
    for (matrix, ty, count) in
        [("a", "f16", 8), ("a", "bf16", 2), ("b", "bf16", 8), ("a", "s8", 1), ("c", "f16", 4)]
    {
        let r = registers("%r", count);
        let statement = format!("wmma.load.{matrix}.sync.aligned.row.m8n32k16.{ty} {r}, [%rd0];");
        assert_eq!(roles("sm_80", &statement), [("r", Write), ("p", Read)]);
        assert_eq!(effects("sm_80", &statement), [Reads(Memory::Generic), Convergent]);
    }
}

#[test]
fn two_types_are_those_of_d_and_c() {
    let (eight, four) = (registers("%r", 8), registers("%r", 4));
    let statement = format!(
        "wmma.mma.sync.aligned.col.row.m16n16k16.f32.f16 {eight}, {eight}, {eight}, {four};"
    );
    with("sm_80", &statement, |instruction| {
        let Inst::WmmaMma(mma) = instruction.decode() else { panic!("not a WmmaMma") };
        assert_eq!((mma.alayout, mma.blayout), (Layout::Col, Layout::Row));
        assert_eq!(
            (mma.dtype, mma.atype, mma.btype, mma.ctype),
            (Type::F32, None, None, Type::F16)
        );
    });
}
