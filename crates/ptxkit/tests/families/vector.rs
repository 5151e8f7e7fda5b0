//! Which elements a vector in braces may hold. Each verdict is that of `ptxas`.

use ptxkit::Code;

use crate::errors;

const REGISTERS: &str = ".reg .u32 %u<2>; .reg .s32 %s<2>; .reg .f16x2 %x<2>;";

fn assert_verdicts(statement: &str, valid: &[&str], invalid: &[(&str, Code)]) {
    let found =
        |vector| errors("sm_100a", &format!("{REGISTERS} {}", statement.replace('@', vector)));
    for vector in valid {
        assert_eq!(found(vector), [], "{vector}");
    }
    for (vector, code) in invalid {
        assert_eq!(found(vector), [*code], "{vector}");
    }
}

#[test]
fn neighbours_must_be_alike_unless_one_is_untyped() {
    assert_verdicts(
        "st.v4.b32 [%rd0], @;",
        &["{%u0, %s0, 1, %u1}", "{%f0, %r0, %u0, %u1}", "{%f0, 1.0, %f1, %f2}"],
        &[
            ("{%r0, %u0, %f0, %f1}", Code::OperandType),
            ("{%f0, 1, %f1, %f2}", Code::OperandType),
            ("{%r0, %r1, %r2, %rd0}", Code::OperandType),
        ],
    );
}

#[test]
fn integer_registers_may_hold_floats_but_not_the_reverse() {
    assert_verdicts("st.v2.f32 [%rd0], @;", &["{%u0, %u1}"], &[("{1, 2}", Code::OperandType)]);
    assert_verdicts("st.v2.u32 [%rd0], @;", &["{%f0, %r0}"], &[("{%f0, %f1}", Code::OperandType)]);
}

#[test]
fn a_fragment_takes_only_its_own_kind_of_register() {
    let half = "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%r0, %r1}, @, {%r2}, {%r3, %r4};";
    assert_verdicts(
        half,
        &["{%x0, %x1}", "{%f0, %r0}", "{1, %r0}"],
        &[("{%u0, %u1}", Code::OperandType), ("{0, 0}", Code::OperandType)],
    );
    let bfloat = "mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 %v, @, {%r2}, %v;";
    assert_verdicts(
        &bfloat.replace("%v", "{%f0, %f1, %f2, %f3}"),
        &["{%r0, %r1}"],
        &[("{%x0, %x1}", Code::OperandType)],
    );
}

#[test]
fn only_some_results_can_be_dropped() {
    assert_verdicts("ld.v2.b32 @, [%rd0];", &["{_, %r0}"], &[("{_, _}", Code::OperandKind)]);
    assert_verdicts(
        "tcgen05.ld.sync.aligned.32x32b.x2.b32 @, [%r2];",
        &["{%r0, %r1}"],
        &[("{_, %r0}", Code::OperandKind)],
    );
}
