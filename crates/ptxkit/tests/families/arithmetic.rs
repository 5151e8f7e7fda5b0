//! Arithmetic, logic, comparison, conversion, control flow and the video instructions.

use ptxkit::Code;
use ptxkit::isa::Effect;
use ptxkit::isa::Role::{Read, Write};

use crate::{effects, errors, fields, roles};

fn assert_fields(target: &str, cases: &[(&str, &str)]) {
    for (statement, expected) in cases {
        assert_eq!(fields(target, statement), *expected);
    }
}

fn assert_errors(target: &str, code: Code, statements: &[&str]) {
    for statement in statements {
        assert_eq!(errors(target, statement), [code], "{statement}");
    }
}

fn assert_valid(target: &str, statements: &[&str]) {
    for statement in statements {
        assert_eq!(errors(target, statement), [], "{statement}");
    }
}

fn is_valid_in(version: &str, target: &str, statement: &str) -> bool {
    let source = format!(
        ".version {version}\n.target {target}
         .entry k {{ .reg .b16 %h; .reg .b32 %r; .reg .b64 %rd; {statement} }}"
    );
    !ptxkit::parse(source).unwrap().check().iter().any(|found| found.is_error())
}

#[test]
fn every_kind_of_sum_is_one_family() {
    assert_fields(
        "sm_100a",
        &[
            ("add.s32.sat %r0, %r1, 4;", "Add { sat: .sat, type: .s32, d: %r0, a: %r1, b: 4 }"),
            (
                "add.rz.f32.bf16 %f0, %h1, %f2;",
                "Add { type: .f32, rnd: .rz, atype: .bf16, d: %f0, a: %h1, b: %f2 }",
            ),
            (
                "add.e4m3x4.e2m1x4 %r0, %h1, %r2;",
                "Add { type: .e4m3x4, atype: .e2m1x4, d: %r0, a: %h1, b: %r2 }",
            ),
        ],
    );
}

#[test]
fn words_of_the_opcode_are_fields() {
    assert_fields(
        "sm_90a",
        &[
            ("mul.wide.u16 %r0, %h1, 3;", "Mul { mode: .wide, type: .u16, d: %r0, a: %h1, b: 3 }"),
            (
                "div.full.f32 %f0, %f1, %f2;",
                "Div { type: .f32, full: .full, d: %f0, a: %f1, b: %f2 }",
            ),
            (
                "cvta.to.global.u64 %rd0, %rd1;",
                "Cvta { to: .to, space: .global, type: .u64, d: %rd0, a: %rd1 }",
            ),
            (
                "shf.r.wrap.b32 %r0, %r1, %r2, 5;",
                "Shf { direction: .r, mode: .wrap, type: .b32, d: %r0, a: %r1, b: %r2, c: 5 }",
            ),
            (
                "setmaxnreg.dec.sync.aligned.u32 40;",
                "Setmaxnreg { action: .dec, type: .u32, count: 40 }",
            ),
        ],
    );
}

#[test]
fn a_wide_product_and_its_addend_have_twice_the_width() {
    assert_valid("sm_80", &["mad.wide.s32 %rd0, %r1, %r2, %rd3;"]);
    assert_errors(
        "sm_80",
        Code::OperandType,
        &["mul.wide.s32 %r0, %r1, %r2;", "mad.wide.s32 %rd0, %r1, %r2, %r3;"],
    );
}

#[test]
fn the_carry_flag_is_read_and_written() {
    use Effect::{ReadsCarry, WritesCarry};
    assert_eq!(effects("sm_80", "add.u32 %r0, %r1, %r2;"), []);
    assert_eq!(effects("sm_80", "sub.cc.u32 %r0, %r1, %r2;"), [WritesCarry]);
    assert_eq!(effects("sm_80", "mad.lo.cc.u32 %r0, %r1, %r2, %r3;"), [WritesCarry]);
    assert_eq!(effects("sm_80", "addc.u32 %r0, %r1, %r2;"), [ReadsCarry]);
    assert_eq!(effects("sm_80", "madc.hi.cc.u32 %r0, %r1, %r2, %r3;"), [ReadsCarry, WritesCarry]);
}

#[test]
fn a_third_source_of_min_has_its_own_gate() {
    assert_valid("sm_100", &["min.abs.f32 %f0, %f1, %f2, %f3;", "max.f32 %f0, %f1, %f2, %f3;"]);
    assert_errors("sm_90", Code::NeedsTarget, &["max.f32 %f0, %f1, %f2, %f3;"]);
    assert_errors(
        "sm_100",
        Code::OperandCount,
        &["min.abs.f32 %f0, %f1, %f2;", "min.xorsign.abs.f32 %f0, %f1, %f2, %f3;"],
    );
}

#[test]
fn old_modules_may_leave_the_precision_unsaid() {
    for statement in ["sin.f32 %r, %r;", "div.f64 %rd, %rd, %rd;", "mad.f64 %rd, %rd, %rd, %rd;"] {
        assert!(is_valid_in("1.3", "sm_13", statement), "{statement}");
        assert!(!is_valid_in("1.4", "sm_13", statement), "{statement}");
    }
    let mad = "mad.f32 %r, %r, %r, %r;";
    assert!(is_valid_in("3.1", "sm_20", mad) && is_valid_in("3.2", "sm_13", mad));
    assert!(!is_valid_in("3.2", "sm_20", mad));
}

#[test]
fn fp8_conversion_came_later_to_the_older_target() {
    let statement = "cvt.rn.f16x2.e4m3x2 %r, %h;";
    assert!(is_valid_in("7.8", "sm_90", statement) && is_valid_in("8.1", "sm_89", statement));
    assert!(!is_valid_in("8.0", "sm_89", statement));
}

#[test]
fn second_destinations_are_written() {
    assert_eq!(
        roles("sm_80", "setp.lt.and.s32 %p0|%p1, %r0, 1, !%p2;"),
        [("p", Write), ("q", Write), ("a", Read), ("b", Read), ("c", Read)]
    );
    assert_eq!(
        roles("sm_80", "lop3.or.b32 _|%p0, %r1, %r2, %r3, 0x96, %p1;"),
        [
            ("d", Write),
            ("p", Write),
            ("a", Read),
            ("b", Read),
            ("c", Read),
            ("lut", Read),
            ("q", Read)
        ]
    );
}

#[test]
fn the_last_operand_of_cvt_is_named_by_its_modifiers() {
    let last = |statement| roles("sm_107a", statement).last().unwrap().0;
    assert_eq!(last("cvt.rn.satfinite.e4m3x2.f32 %h0, %f1, %f2;"), "b");
    assert_eq!(
        last("cvt.rn.satfinite.scaled::n1::ue8m0.e4m3x2.f16x2 %h0, %r1, %c2;"),
        "scale_factor"
    );
    assert_eq!(last("cvt.rs.f16x2.f32 %r0, %f1, %f2, %r3;"), "rbits");
}

#[test]
fn cvt_saturates_only_where_a_value_may_not_fit() {
    assert_valid(
        "sm_80",
        &["cvt.sat.u8.u32 %r0, %r1;", "cvt.sat.s32.u32 %r0, %r1;", "cvt.sat.u64.s8 %rd0, %r1;"],
    );
    assert_errors(
        "sm_80",
        Code::IllegalModifiers,
        &["cvt.sat.u32.u32 %r0, %r1;", "cvt.sat.s32.u16 %r0, %h1;", "cvt.sat.s64.s32 %rd0, %r1;"],
    );
}

#[test]
fn special_registers_have_widths_and_gates() {
    assert_valid(
        "sm_80",
        &["mov.u16 %h0, %tid.x;", "cvt.u32.u8 %r0, %laneid;", "cvt.u32.u32 %r0, %clock64;"],
    );
    assert_errors("sm_80", Code::OperandType, &["mov.u16 %h0, %laneid;", "mov.u32 %r0, %clock64;"]);
    assert_errors("sm_80", Code::NeedsTarget, &["mov.u32 %r0, %clusterid.x;"]);
}

#[test]
fn mov_packs_or_unpacks_like_elements() {
    assert_valid(
        "sm_80",
        &["mov.b64 %rd0, {%r0, %f1};", "mov.b64 {%r0, _}, %rd1;", "mov.b128 %q0, {%rd0, %rd1};"],
    );
    assert_errors("sm_80", Code::OperandKind, &["mov.b64 {%r0, %r1}, {%r2, %r3};"]);
    assert_errors("sm_80", Code::OperandType, &["mov.b64 %rd0, {1, %f1};"]);
}

#[test]
fn control_flow_has_effects() {
    assert_eq!(effects("sm_80", "ret;"), [Effect::Return]);
    assert_eq!(effects("sm_80", "exit;"), [Effect::Exit]);
    assert_eq!(effects("sm_80", "trap;"), [Effect::Exit, Effect::Volatile]);
    assert_eq!(effects("sm_80", "T: .branchtargets L; brx.idx %r0, T;"), [Effect::Branch]);
    assert_eq!(effects("sm_80", "nanosleep.u32 10;"), [Effect::Volatile]);
}

#[test]
fn a_call_through_a_pointer_names_each_part() {
    let call = "P: .callprototype (.reg .b32 _) _ (.reg .b32 _); call (%r0), %rd0, (%r1), P;";
    assert_eq!(
        roles("sm_80", call),
        [("results", Write), ("callee", Read), ("arguments", Read), ("prototype", Read)]
    );
    assert_eq!(
        roles("sm_80", "P: .callprototype _ (); call %rd0, P;"),
        [("callee", Read), ("prototype", Read)]
    );
}

#[test]
fn a_video_result_is_inserted_or_folded_but_not_both() {
    assert_valid(
        "sm_80",
        &["vadd.u32.u32.u32 %r0.b1, %r1.h0, %r2, %r3;", "vset.u32.u32.lt.add %r0, %r1, %r2, %r3;"],
    );
    assert_errors("sm_80", Code::OperandCount, &["vmin.u32.u32.u32 %r0.b1, %r1, %r2;"]);
    assert_errors("sm_80", Code::OperandKind, &["vadd.u32.u32.u32.min %r0.b1, %r1, %r2, %r3;"]);
}

#[test]
fn vmad_negates_the_product_or_the_addend() {
    assert_valid(
        "sm_80",
        &["vmad.s32.s32.s32 %r0, -%r1, %r2, %r3;", "vmad.s32.s32.s32 %r0, -%r1, -%r2.b0, -%r3;"],
    );
    assert_errors(
        "sm_80",
        Code::OperandKind,
        &["vmad.s32.s32.s32 %r0, -%r1, %r2, -%r3;", "vmad.s32.s32.s32.po %r0, %r1, %r2, -%r3;"],
    );
}

#[test]
fn some_sources_take_no_offset() {
    assert_valid("sm_80", &["add.u32 %r0, %r1+1, %r2;", "div.u32 %r0, %r1+1, %r2;"]);
    assert_errors(
        "sm_80",
        Code::OperandKind,
        &[
            "rem.s64 %rd0, %rd1, %rd2+1;",
            "div.rz.f32 %f0, %f1+1, %f2;",
            "stackrestore.u64 %rd0+8;",
            "vadd.u32.u32.u32 %r0, %r1+1, %r2;",
            "vadd2.u32.u32.u32 %r0, %r1, %r2, %r3+1;",
        ],
    );
}

#[test]
fn random_bits_are_untyped() {
    assert_errors("sm_100a", Code::OperandType, &["cvt.rs.f16x2.f32 %r0, %f1, %f2, %f3;"]);
}
