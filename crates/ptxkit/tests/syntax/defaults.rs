//! What holds where a modifier is left out.

use ptxkit::inst::{Add, Inst, Ld};
use ptxkit::isa::{Family, Memory};
use ptxkit::modifier::{Rounding, Space, Type};

#[test]
fn a_default_depends_on_the_other_modifiers() {
    for (mnemonic, operands, modifier, expected) in [
        ("add.f32", 3, "rnd", Some("rn")),
        ("add.rz.f32", 3, "rnd", Some("rz")),
        ("add.s32", 3, "rnd", None),
        ("mul.f16x2", 3, "rnd", Some("rn")),
        ("div.f64", 3, "rnd", Some("rn")),
        ("div.approx.f32", 3, "rnd", None),
        ("cvt.f64.f32", 2, "rnd", None),
        ("mapa.u64", 3, "space", Some("generic")),
        ("mapa.shared::cluster.u32", 3, "space", Some("shared::cluster")),
        ("fence.proxy.async", 0, "space", None),
        ("ld.f32 d, [a]", 0, "space", Some("generic")),
        ("ld.f32 d, [a]", 0, "sem", Some("weak")),
        ("ld.global.f32 d, [a]", 0, "cache_op", Some("ca")),
        ("ld.volatile.f32 d, [a]", 0, "cache_op", None),
        ("st.f32 [a], b", 0, "cache_op", Some("wb")),
    ] {
        let text = format!("{mnemonic} {};", vec!["x"; operands].join(", "));
        let fragment = ptxkit::parse_fragment(text).unwrap();
        let instruction = fragment.instructions().next().unwrap();
        assert!(instruction.form().is_some(), "{instruction}");
        assert_eq!(instruction.modifier_or_default(modifier), expected, "{instruction}");
    }
}

#[test]
fn a_struct_applies_the_same_defaults() {
    let rounding = |ty| Add::new(ty, "d", "a", "b").rnd_or_default();
    assert_eq!([Type::F64, Type::U32].map(rounding), [Some(Rounding::Rn), None]);
    let mut load = Ld::new(Type::F32, "d", "a");
    assert_eq!(load.space_or_default(), Memory::Generic);
    load.space = Some(Space::SharedCluster);
    assert_eq!(load.space_or_default(), Memory::Space(Space::SharedCluster));
}

/// In a proxy fence, no state space means all of them.
#[test]
fn every_other_state_space_that_may_be_left_out_is_generic() {
    let is_optional = |family: &Family| family.forms().any(|it| it.syntax().contains("{.space}"));
    let without = Family::all().filter(is_optional).filter(|it| !it.has_default("space"));
    assert_eq!(Vec::from_iter(without.map(Family::name)), ["FenceProxy"]);
}

#[test]
fn a_decoded_instruction_reaches_its_guard() {
    let fragment = ptxkit::parse_fragment("@!p add.s32 a, b, c; @q newer;").unwrap();
    let decoded = Vec::from_iter(fragment.instructions().map(|it| it.decode()));
    assert_eq!(
        Vec::from_iter(decoded.iter().map(|it| it.guard().unwrap().to_string())),
        ["!p", "q"]
    );
    let Inst::Add(add) = decoded[0] else { panic!() };
    assert_eq!(
        (add.guard(), add.instruction()),
        (decoded[0].guard(), fragment.instructions().next())
    );
    assert_eq!(Add::new(Type::S32, "a", "b", "c").guard(), None);
}
