//! A constant in a typed struct is written in the type of its operand.

use ptxkit::inst::{Cvt, Inst, Mov, Shl, St};
use ptxkit::modifier::{Lanes, Type};
use ptxkit::syntax::Operand;

#[test]
fn a_number_keeps_its_value() {
    let cases: [(Type, Operand<'_>, &str); 12] = [
        (Type::F32, 1.into(), "0f3F800000"),
        (Type::F32, 0.1.into(), "0f3DCCCCCD"),
        (Type::F64, 1.5_f32.into(), "0d3FF8000000000000"),
        (Type::F64, (-2).into(), "0dC000000000000000"),
        (Type::F64, u64::MAX.into(), "0d43F0000000000000"),
        (Type::B32, 1.5.into(), "0f3FC00000"),
        (Type::B32, 7.into(), "7"),
        (Type::S32, (-2.0).into(), "-2"),
        (Type::U64, u64::MAX.into(), "-1"),
        // These have no literal, so the checker must still see what was meant.
        (Type::S32, 2.5.into(), "0d4004000000000000"),
        (Type::U16, 65536.0.into(), "0d40F0000000000000"),
        (Type::B16, 1.0_f32.into(), "0f3F800000"),
    ];
    for (ty, number, expected) in cases {
        assert_eq!(Mov::new(ty, "d", number).to_string(), format!("mov{ty} d, {expected};"));
    }
}

#[test]
fn each_operand_and_element_has_its_own_type() {
    assert_eq!(Cvt::new(Type::F64, Type::F32, "d", 2).to_string(), "cvt.f64.f32 d, 0f40000000;");
    assert_eq!(Shl::new(Type::B64, "d", 1, 2.0).to_string(), "shl.b64 d, 1, 2;");
    let pair = [Operand::from("x"), 1.0.into()];
    assert_eq!(
        Mov::new(Type::B64, "d", Operand::vector(&pair)).to_string(),
        "mov.b64 d, {x, 0f3F800000};"
    );
    let mut store = St::new(Type::F32, Operand::address("a", 0), Operand::vector(&pair));
    store.vec = Some(Lanes::V2);
    assert_eq!(store.to_string(), "st.v2.f32 [a], {x, 0f3F800000};");
}

#[test]
fn a_parsed_literal_changes_only_its_precision_with_the_type() {
    let retyped = |text: &str, ty| {
        let fragment = ptxkit::parse_fragment(text).unwrap();
        let Inst::Mov(mut it) = fragment.instructions().next().unwrap().decode() else { panic!() };
        it.ty = ty;
        it.to_string()
    };
    assert_eq!(retyped("mov.f32 d, 0f3F800000;", Type::F64), "mov.f64 d, 0d3FF0000000000000;");
    assert_eq!(retyped("mov.f64 d, 0f3F800000;", Type::F64), "mov.f64 d, 0f3F800000;");
    assert_eq!(retyped("mov.f32 d, 0f3F800000;", Type::U32), "mov.u32 d, 0f3F800000;");
    assert_eq!(retyped("mov.b32 d, 5;", Type::F32), "mov.f32 d, 5;");
}
