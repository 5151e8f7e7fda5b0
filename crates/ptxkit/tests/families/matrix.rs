//! `mma`, `wgmma` and the moves that serve them.

use ptxkit::Code;
use ptxkit::inst::Inst;
use ptxkit::isa::Effect::{Async, Convergent, Reads};
use ptxkit::isa::Memory;
use ptxkit::isa::Role::{Read, ReadWrite, Write};
use ptxkit::modifier::{MmaKind, Shape, Space, SparseMetadata, Type};

use crate::{effects, errors, registers, roles, with};

fn fragments(counts: [usize; 4]) -> String {
    counts.map(|count| registers("%r", count)).join(", ")
}

#[test]
fn fragments_follow_from_shape_and_types() {
    for (modifiers, counts) in [
        ("m8n8k4.col.row.f32.f16.f16.f16", [8, 2, 2, 4]),
        ("m16n8k16.row.col.f16.f16.f16.f16", [2, 4, 2, 2]),
        ("m16n8k4.row.col.f32.tf32.tf32.f32", [4, 2, 1, 4]),
        ("m16n8k32.row.col.s32.u4.s4.s32", [4, 2, 1, 4]),
        ("m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32", [4, 4, 2, 4]),
        ("m16n8k256.row.col.s32.b1.b1.s32.xor.popc", [4, 4, 2, 4]),
    ] {
        let statement = |counts| format!("mma.sync.aligned.{modifiers} {};", fragments(counts));
        assert_eq!(
            roles("sm_120a", &statement(counts)),
            [("d", Write), ("a", Read), ("b", Read), ("c", Read)]
        );
        for operand in 0..4 {
            let mut wrong = counts;
            wrong[operand] *= 2;
            assert_eq!(errors("sm_120a", &statement(wrong)), [Code::VectorLength], "{modifiers}");
        }
    }
}

#[test]
fn the_position_of_a_type_gives_its_role() {
    let statement = format!(
        "mma.sync.aligned.m16n8k64.row.col.f32.e2m1.e4m3.f32.ue8m0.kind::mxf8f6f4.block_scale.sp::ordered_metadata {}, %r1, 0, %r2, {{0, 1}}, %r3, {{2, 3}};",
        fragments([4; 4])
    );
    with("sm_120a", &statement, |instruction| {
        let Inst::MmaSp(mma) = instruction.decode() else { panic!("not an MmaSp") };
        assert_eq!((mma.sp, mma.kind), (SparseMetadata::Ordered, Some(MmaKind::Mxf8f6f4)));
        assert_eq!(
            (mma.atype, mma.btype, mma.scale_type),
            (Type::E2m1, Type::E4m3, Some(Type::Ue8m0))
        );
        assert_eq!(mma.scale_b_selector.unwrap().to_string(), "{2, 3}");
    });
}

#[test]
fn wgmma_transposes_a_only_in_shared_memory() {
    let mma = "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%f0, %f1, %f2, %f3}";
    for (operands, trans_a) in [
        ("%rd0, %rd1, %p0, 1, -1, 0, 1", Some(0)),
        ("{%r0, %r1, %r2, %r3}, %rd1, %p0, 1, -1, 1", None),
    ] {
        with("sm_90a", &format!("{mma}, {operands};"), |instruction| {
            let Inst::WgmmaMmaAsync(mma) = instruction.decode() else { panic!("not a wgmma") };
            assert_eq!(mma.shape, Shape::M64n8k16);
            assert_eq!(mma.trans_a.and_then(|flag| flag.integer()), trans_a);
            assert_eq!(mma.trans_b.and_then(|flag| flag.integer()), Some(1));
        });
    }
}

#[test]
fn wgmma_accumulates_in_place_and_finishes_later() {
    let statement = format!(
        "wgmma.mma_async.sync.aligned.m64n256k32.s32.s8.u8 {}, %rd0, %rd1, 1;",
        registers("%r", 128)
    );
    assert_eq!(
        roles("sm_90a", &statement),
        [("d", ReadWrite), ("a", Read), ("b_desc", Read), ("scale_d", Read)]
    );
    assert_eq!(
        effects("sm_90a", &statement),
        [Convergent, Async, Reads(Memory::Space(Space::Shared))]
    );
    assert_eq!(errors("sm_100a", &statement), [Code::NeedsTarget]);
}

#[test]
fn ldmatrix_takes_two_registers_for_each_large_matrix() {
    let load = "ldmatrix.sync.aligned.m16n16.x2.trans.b8";
    let statement = |count| format!("{load} {}, [%rd0];", registers("%r", count));
    assert_eq!(roles("sm_100a", &statement(4)), [("r", Write), ("p", Read)]);
    assert_eq!(errors("sm_100a", &statement(2)), [Code::VectorLength]);
}

#[test]
fn compression_and_decompression_swap_roles() {
    assert_eq!(
        roles("sm_107a", "spcompress.b8.b2.sp::2:4.x1 {%r0}, {%r1}, {%r2, %r3}, %r4;"),
        [("mdata", Write), ("cdata", Write), ("data", Read), ("spdesc", Read)]
    );
    assert_eq!(
        roles("sm_107a", "spdecompress.b8.b2.sp::2:4.x2 {%r2, %r3}, {%r0}, {%r1};"),
        [("data", Write), ("mdata", Read), ("cdata", Read)]
    );
}
