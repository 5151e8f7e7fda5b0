//! The role and type of each operand.

use ptxkit::syntax::Operand;

/// Those of the last instruction's guard and operands, with the members of vectors and lists.
fn described(code: &str) -> String {
    let module = ptxkit::parse(format!(
        ".version 8.0 .target sm_90 .address_size 64 .shared .f32 tile[4]; .global .texref t;
         .func (.reg .f32 y) f(.reg .s32 x);
         .entry k() {{ .reg .pred p; .reg .b16 h; .reg .b32 r; .reg .b64 d; L: {code} }}"
    ))
    .unwrap();
    let last = module.instructions().next_back().unwrap();
    let describe = |operand: Operand<'_>| {
        let role = operand.role().map_or("?", |role| role.as_str());
        format!("{role}:{}", operand.ty().map_or("-", |ty| ty.as_str()))
    };
    let operands = last.guard().into_iter().chain(last.operands()).flat_map(Operand::elements);
    operands.map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_operand_has_the_type_that_its_instruction_reads_it_as() {
    for (code, expected) in [
        ("@!p shl.b64 d, d, 2;", "read:pred write:b64 read:b64 read:u32"),
        ("cvt.rn.f32.s16 r, h;", "write:f32 read:s16"),
        ("ld.shared.v2.u8 {r, _}, [r];", "write:u8 write:u8 read:u32"),
        ("st.shared.f32 [tile+4], 1.0;", "read:u64 read:f32"),
        ("mov.b64 {r, r}, d;", "write:b32 write:b32 read:b64"),
        ("mov.u64 d, f;", "write:u64 read:u64"),
        ("mov.u32 r, tile;", "write:u32 read:u32"),
        ("mov.u16 h, %tid.x;", "write:u16 read:u16"),
        ("setp.lt.f32 p|_, r, r;", "write:pred write:pred read:f32 read:f32"),
        ("cp.async.wait_group 1;", "read:u32"),
        ("call (r), f, (7);", "write:f32 read:- read:s32"),
        ("P: .callprototype _(.reg .f32 _); call d, (r), P;", "read:u64 read:f32 read:-"),
        ("bra L;", "read:-"),
        ("@p frobnicate r;", "read:pred ?:-"),
        (
            "tex.a1d.v4.s32.f32 {r, r, r, r}, [t, {r, r}];",
            "write:s32 write:s32 write:s32 write:s32 read:texref read:u32 read:f32",
        ),
    ] {
        assert_eq!(described(code), expected, "{code}");
    }
}

#[test]
fn an_operand_built_by_hand_has_neither() {
    let operand = Operand::from("%r1");
    assert_eq!((operand.role(), operand.ty()), (None, None));
}
