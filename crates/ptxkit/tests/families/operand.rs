//! What any operand of a given type takes, whatever the instruction.

use ptxkit::Code;

use crate::errors;

fn assert_errors(cases: &[(&str, &[Code])]) {
    for (statement, expected) in cases {
        assert_eq!(errors("sm_100a", statement), *expected, "{statement}");
    }
}

#[test]
fn the_width_of_a_sum_counts_only_where_no_modifier_gives_the_type() {
    assert_errors(&[
        ("add.u64 %rd0, %r1+1, %rd2;", &[]),
        ("shl.b64 %rd0, %rd1, %r2+1;", &[]),
        ("shl.b64 %rd0, %rd1, %laneid+1;", &[]),
        ("shl.b64 %rd0, %rd1, %rd2+1;", &[Code::OperandType]),
    ]);
}

#[test]
fn a_sum_keeps_the_kind_of_its_register() {
    assert_errors(&[
        ("selp.b32 %r0, 1, 2, %p1+1;", &[]),
        ("add.u32 %r0, %p1+1, %r2;", &[Code::OperandType]),
        ("add.u32 %r0, %f1+1, %r2;", &[Code::OperandType]),
    ]);
}

#[test]
fn a_displaced_variable_is_an_integer_but_an_element_is_not() {
    assert_errors(&[
        ("add.u64 %rd0, gvar+4, %rd2;", &[]),
        ("mov.u64 %rd0, gvar[1];", &[]),
        ("add.f32 %f0, gvar+4, %f2;", &[Code::OperandKind]),
        ("add.u64 %rd0, gvar[1], %rd2;", &[Code::OperandKind]),
    ]);
}

#[test]
fn one_of_two_destinations_may_be_the_sink() {
    assert_errors(&[
        ("setp.eq.u32 _|%p0, %r1, %r2;", &[]),
        ("setp.eq.u32 %p0|_, %r1, %r2;", &[]),
        ("setp.eq.u32 _|_, %r1, %r2;", &[Code::OperandKind]),
    ]);
}

#[test]
fn a_lane_is_picked_from_a_vector_unless_the_operand_has_selectors_of_its_own() {
    assert_errors(&[
        (".reg .v2 .b32 %v; add.u32 %r0, %v.y, 1;", &[]),
        ("add.u32 %r0, %r1.x, 1;", &[Code::OperandKind]),
        (".reg .v2 .b32 %v; vadd.u32.u32.u32 %r0, %v.y, 1;", &[Code::OperandKind]),
    ]);
}

#[test]
fn some_ranges_see_only_the_low_word_of_a_constant() {
    assert_errors(&[
        ("bar.sync 0x100000001;", &[]),
        ("bar.sync 0x100000010;", &[Code::OperandRange]),
        ("bfe.u32 %r0, %r1, 0x100000001, 1;", &[Code::OperandRange]),
    ]);
}

#[test]
fn some_addresses_need_a_wide_register() {
    assert_errors(&[
        ("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%r0}, [%h1];", &[]),
        ("ldmatrix.sync.aligned.m8n8.x1.b16 {%r0}, [%r1];", &[]),
        ("ldmatrix.sync.aligned.m8n8.x1.b16 {%r0}, [%h1];", &[Code::OperandType]),
        ("multimem.red.add.u32 [%rd0], 1;", &[]),
        ("multimem.red.add.u32 [%r0], 1;", &[Code::OperandType]),
    ]);
}

#[test]
fn an_address_may_have_to_be_in_a_register() {
    assert_errors(&[
        ("st.bulk [svar], 8, 0;", &[]),
        ("st.bulk.shared::cta [%r0+8], 8, 0;", &[]),
        ("st.bulk.shared::cta [svar], 8, 0;", &[Code::OperandKind]),
    ]);
}

#[test]
fn some_vectors_must_be_written_in_braces() {
    assert_errors(&[
        (".reg .v2 .b32 %v; st.v2.b32 [%rd0], %v;", &[]),
        ("st.v2.b32 [%rd0], {%r0, 1.0};", &[]),
        (".reg .v2 .b32 %v; tcgen05.st.sync.aligned.16x128b.x1.b32 [%r0], {%v.x, %v.y};", &[]),
        (
            ".reg .v2 .b32 %v; tcgen05.st.sync.aligned.16x128b.x1.b32 [%r0], %v;",
            &[Code::OperandKind],
        ),
        ("tcgen05.st.sync.aligned.16x128b.x1.b32 [%r0], {%r0, 1.0};", &[Code::OperandType]),
    ]);
}

#[test]
fn a_multimem_store_narrows_only_integers() {
    assert_errors(&[
        ("multimem.st.async.release.sys.b16 [%rd0], %rd1;", &[]),
        ("multimem.st.async.release.sys.b16 [%rd0], %f1;", &[Code::OperandType]),
        ("multimem.st.async.release.sys.f32 [%rd0], %rd1;", &[Code::OperandType]),
    ]);
}

#[test]
fn a_sparse_mma_of_integers_has_no_scale_after_a_lane_mask() {
    let mma = |kind| {
        let operands = "[%r0], %rd0, %rd1, [%r1], %r2, {%r3, %r4, %r5, %r6}, %p0, 1";
        errors("sm_100a", &format!("tcgen05.mma.sp.cta_group::1.kind::{kind} {operands};"))
    };
    assert_eq!(mma("f16"), []);
    assert_eq!(mma("i8"), [Code::OperandCount]);
}

#[test]
fn some_operands_take_no_constant_that_needs_rounding() {
    assert_errors(&[
        ("cvt.rn.tf32.f32 %r0, 1.5;", &[]),
        ("cvt.rna.tf32.f32 %r0, 0f3FC00000;", &[]),
        ("cvt.rna.tf32.f32 %r0, 1.5;", &[Code::OperandKind]),
    ]);
}

#[test]
fn a_needless_sampler_does_not_pass_before_a_typed_index() {
    let lookup = |index| {
        let operands = format!("{{%f0, %f1, %f2, %f3}}, [tex0, %rd0, {{{index}, %f4, %f5, %f6}}]");
        errors("sm_80", &format!(".reg .u32 %u; tex.a2d.v4.f32.f32 {operands};"))
    };
    assert_eq!(lookup("%r0"), []);
    assert_eq!(lookup("%u"), [Code::TextureMode]);
}

#[test]
fn a_vector_of_integers_holds_only_floats_of_their_width() {
    assert_errors(&[
        (".reg .u32 %u<2>; ld.v2.f32 {%u0, %u1}, [%rd0];", &[]),
        ("ld.v2.f32 {%rd1, %rd2}, [%rd0];", &[]),
        (".reg .u64 %u<2>; ld.v2.f32 {%u0, %u1}, [%rd0];", &[Code::OperandType]),
    ]);
}

#[test]
fn flushing_between_singles_and_doubles_limits_wider_registers() {
    assert_errors(&[
        ("cvt.rn.ftz.f32.f64 %rd0, %fd0;", &[]),
        ("cvt.rz.ftz.f32.f64 %rd0, %fd0;", &[Code::OperandType]),
        ("cvt.rn.ftz.f32.f64 %f0, %q0;", &[Code::OperandType]),
    ]);
}

#[test]
fn the_sizes_of_a_fabric_copy_are_not_unsigned() {
    let copy = |ty| {
        let statement = format!(
            ".reg {ty} %size; fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes\
             .mbarrier::report::fabric.override::global_address.override::global_dim.b128
             [%rd0], [%rd1, %r0, %rd2, {{%size}}, {{%r1}}], [%rd3];"
        );
        errors("sm_107a", &statement)
    };
    assert_eq!(copy(".b16"), []);
    assert_eq!(copy(".u16"), [Code::OperandType]);
}

#[test]
fn an_array_of_textures_takes_constant_coordinates_of_its_type() {
    assert_errors(&[
        ("tex.a1d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [tex0, {3, 0.5}];", &[]),
        ("tex.a1d.v4.f32.s32 {%f0, %f1, %f2, %f3}, [tex0, {3, 5}];", &[]),
        ("tex.a1d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [tex0, {3, 5}];", &[Code::OperandType]),
    ]);
}
