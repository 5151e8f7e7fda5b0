use ptxkit::inst::{Atom, Inst};
use ptxkit::modifier::{AtomOp, Lanes, Scope, Space, Type};
use ptxkit::syntax::Operand;

#[test]
fn a_struct_is_built_and_printed_with_no_module() {
    let mut atom = Atom::new(AtomOp::Cas, Type::B64, "%rd1", Operand::address("%rd2", 8), 0);
    assert_eq!(atom.form(), None, "`.cas` needs `c`");
    (atom.c, atom.scope, atom.space) = (Some("%rd3".into()), Some(Scope::Sys), Some(Space::Global));
    assert_eq!(atom.to_string(), "atom.sys.global.cas.b64 %rd1, [%rd2+8], 0, %rd3;");
    assert!(atom.form().unwrap().syntax().starts_with("atom{.sem}"));
}

#[test]
fn a_built_struct_equals_the_parsed_one_in_any_order_of_modifiers() {
    let (old, new) = (["%f1", "%f2"].map(Operand::from), ["%f3", "%f4"].map(Operand::from));
    let mut atom = Atom::new(
        AtomOp::Add,
        Type::F32,
        Operand::vector(&old),
        Operand::address("p", 0),
        Operand::vector(&new),
    );
    atom.vec = Some(Lanes::V2);
    let module = ptxkit::parse_fragment("  atom.f32.v2.add {%f1,%f2}, [p+0], {%f3,%f4};").unwrap();
    let parsed = module.instructions().next().unwrap();
    assert_eq!(parsed.decode(), Inst::Atom(atom));
    assert_eq!((parsed.decode().span(), parsed.decode().form()), (parsed.span(), parsed.form()));
    atom.scope = Some(Scope::Gpu);
    assert_ne!(parsed.decode(), Inst::Atom(atom));
}

#[test]
fn an_illegal_struct_prints_all_its_fields() {
    let mut atom = Atom::new(AtomOp::Max, Type::Pred, "d", Operand::address("a", 0), "b");
    atom.space = Some(Space::Const);
    assert_eq!((atom.to_string().as_str(), atom.form()), ("atom.const.max.pred d, [a], b;", None));
}

#[test]
#[cfg(feature = "serde")]
fn a_struct_serialises_in_ptx_spellings() {
    let mut atom = Atom::new(AtomOp::Add, Type::F16x2, "d", Operand::address("a", 4), "b");
    (atom.noftz, atom.space) = (true, Some(Space::SharedCta));
    let json = serde_json::to_value(atom).unwrap();
    assert_eq!(
        json["modifiers"],
        serde_json::json!({ "space": "shared::cta", "op": "add", "noftz": "noftz", "type": "f16x2" })
    );
    assert_eq!((&json["family"], &json["operands"]["a"]["offset"]), (&"Atom".into(), &4.into()));
}
