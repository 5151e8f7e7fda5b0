//! What operands stand for, and the way from declarations to symbols.

use ptxkit::Module;
use ptxkit::isa::{Role, SpecialRegister, Sreg};
use ptxkit::modifier::Type;
use ptxkit::resolve::Resolved;
use ptxkit::syntax::{Function, Operand, StatementKind};

use crate::EVERYTHING;

fn module(body: &str) -> Module {
    let module = ptxkit::parse(format!(
        ".version 9.0 .target sm_90 .address_size 64
         .global .u32 g[4][3], run<4>; .global .v2 .u32 pairs[4];
         .func b16(.reg .b16 x) {{}} .func b32(.param .b32 x) {{}} .func f32(.reg .f32 x) {{}}
         .func f64(.reg .f64 x) {{}} .func pair(.reg .v2 .b32 x) {{}}
         .func (.param .b32 out) f(.param .b32 x, .param .b32 y) {{
             .reg .pred p; .reg .b16 h; .reg .b32 r, s; .reg .b64 d; .reg .b128 q; .reg .v2 .b32 v;
             L: T: .branchtargets L;
             {body}
         }}"
    ))
    .unwrap();
    assert_eq!(module.check().iter().find(|it| it.is_error()), None);
    module
}

fn describe(operand: Operand<'_>) -> String {
    let all =
        |it: &mut dyn Iterator<Item = Operand<'_>>| Vec::from_iter(it.map(describe)).join(" ");
    match operand.resolve() {
        Resolved::Register(it) => format!("#{}", it.id()),
        Resolved::Constant { bits, ty } => format!("{bits:#x}{ty}"),
        Resolved::Special(id, component) => format!("{id:?}/{component:?}"),
        Resolved::Variable(it) => format!("&{}/{:?}", it.symbol, it.member),
        Resolved::Param(index, it) => format!("param{index}:{}", it.symbol),
        Resolved::Result(index, it) => format!("result{index}:{}", it.symbol),
        Resolved::Function(it) => format!("function:{it}"),
        Resolved::Label(it) => format!("label:{it}"),
        Resolved::Targets(it) => format!("targets:{it}"),
        Resolved::Address { base, offset } => format!("[{} {offset}]", all(&mut base.into_iter())),
        Resolved::Element { array, index, stride, offset } => {
            format!("{}[{}*{stride} {offset}]", describe(array), all(&mut index.into_iter()))
        }
        Resolved::Vector(it) => format!("{{{}}}", all(&mut it.iter())),
        Resolved::List(it) => format!("({})", all(&mut it.iter())),
        Resolved::Not(it) => format!("not({})", describe(it)),
        Resolved::Negated(it) => format!("minus({})", describe(it)),
        Resolved::Sum(it, offset) => format!("sum({} {offset})", describe(it)),
        Resolved::Selected(it, of) => {
            format!("{}:{}x{:?}", describe(it), of.bits(), Vec::from_iter(of.indices()))
        }
        other => format!("{other:?}"),
    }
}

fn described(body: &str) -> String {
    let module = module(body);
    let operands = module.instructions().flat_map(|it| it.guard().into_iter().chain(it.operands()));
    Vec::from_iter(operands.map(describe)).join(", ")
}

#[test]
fn each_kind_of_operand_resolves() {
    for (body, expected) in [
        ("@!p add.s32 s, r+4, s;", "not(#0), #1, sum(#2 4), #1"),
        ("mov.b32 r, s; { .reg .b32 r; mov.b32 r, s; } mov.b32 r, r;", "#0, #1, #2, #1, #0, #0"),
        ("mov.b32 r, v.g; mov.b64 d, v;", "#0, #2, #3, {#1 #2}"),
        ("mov.u32 r, %ctaid.z; mov.u32 r, %envreg12;", "#0, Ctaid/Some(Z), #0, Envreg(12)/None"),
        (
            "mov.v4.u32 {r, _, _, _}, %tid;",
            "{#0 Sink Sink Sink}, {Tid/Some(X) Tid/Some(Y) Tid/Some(Z) Tid/Some(W)}",
        ),
        ("ld.param.b32 r, [y]; st.param.b32 [out+0], r;", "#0, [param1:y 0], [result0:out 0], #0"),
        ("ld.global.b32 r, [d+-8].unified; ld.local.b32 r, [16];", "#0, [#1 -8], #0, [ 16]"),
        ("mov.u64 d, g+4; mov.u64 d, run2;", "#0, sum(&g/None 4), #0, &run/Some(2)"),
        ("ld.global.b32 r, g[d+2];", "#0, &g/None[#1*4 8]"),
        ("mov.u64 d, pairs[1];", "#0, &pairs/None[*4 4]"),
        ("bra L; brx.idx r, T; call b32, (r);", "label:L, #0, targets:T, function:b32, (#0)"),
        ("vmad.s32.s32.s32 r, -r.h1, s.b2, s;", "#0, minus(#0:16x[1]), #1:8x[2], #1"),
        ("vadd4.u32.u32.u32 r.b320, r, r, r;", "#0:8x[0, 2, 3], #0, #0, #0"),
    ] {
        assert_eq!(described(body), expected, "{body}");
    }
}

/// The values were read from the machine code that `ptxas` 13.5 makes for sm_90.
#[test]
fn a_constant_has_the_bits_that_ptxas_gives_it() {
    for (body, expected) in [
        ("mov.s32 r, -1;", "0xffffffff.s32"),
        ("mul.wide.u32 d, r, -1;", "0xffffffff.u32"),
        ("shl.b64 d, d, 0x100000001;", "0x1.u32"),
        ("cvt.s32.s8 r, 200;", "0xc8.s8"),
        ("mov.b128 q, -2;", "0xfffffffffffffffe.b128"),
        ("selp.b32 r, r, r, 0x100000000;", "0x1.pred"),
        ("mov.f32 r, 1.1;", "0x3f8ccccd.f32"),
        ("mov.f32 r, 1e50;", "0x7f800000.f32"),
        ("cvt.f64.f32 d, 0.1;", "0x3dcccccd.f32"),
        ("mov.f64 d, 0f3FC00000;", "0x3fc00000.f64"),
        ("st.v2.f32 [d], {r, 1.1};", "0x3f8ccccd.f32}"),
        ("st.v2.b32 [d], {r, 1.1};", "0x9999999a.b32}"),
        ("mov.b64 d, {r, 1.1};", "0x9999999a.b32}"),
        ("st.v2.b16 [d], {h, 1.1};", "0x0.b16}"),
        ("call f32, (1.1);", "(0x3f8ccccd.f32)"),
        ("call b32, (1.1);", "(0x9999999a.b32)"),
        ("call b16, (0f3FC00001);", "(0x0.b16)"),
        ("call f64, (0f3FC00001);", "(0x3fc00001.f64)"),
        ("call pair, (0x100000002);", "(0x100000002.b64)"),
    ] {
        assert_eq!(described(body).rsplit(' ').next(), Some(expected), "{body}");
    }
}

#[test]
fn ids_are_dense_however_many_registers_are_declared() {
    let module = module(".reg .b32 %r<100000000>; add.s32 %r99999999, v.y, %r01; mov.b32 r, %r1;");
    let registers = module.function("f").unwrap().registers();
    let listed = registers.map(|it| format!("{}={it}", it.id()));
    assert_eq!(Vec::from_iter(listed), ["0=%r99999999", "1=v.x", "2=v.y", "3=%r1", "4=r"]);
}

#[test]
fn a_part_has_the_role_and_type_of_its_place() {
    let module = module("@!p ld.global.v2.s16 {r, v.y}, g[d+1];");
    let load = module.instructions().next().unwrap();
    let (mut pending, mut leaves) =
        (Vec::from_iter(load.guard().into_iter().chain(load.operands())), vec![]);
    while let Some(operand) = pending.pop() {
        pending.extend(operand.parts());
        if operand.parts().next().is_none() {
            leaves.push((operand.to_string(), operand.role().unwrap(), operand.ty().unwrap()));
        }
    }
    let expected = [
        ("d", Role::Read, Type::B64),
        ("g", Role::Read, Type::U64),
        ("v", Role::Write, Type::S16),
        ("r", Role::Write, Type::S16),
        ("p", Role::Read, Type::Pred),
    ];
    assert_eq!(leaves, expected.map(|(text, role, ty)| (text.to_owned(), role, ty)));
}

#[test]
fn what_has_no_declaration_is_unknown() {
    let fragment = ptxkit::parse_fragment("{ .reg .b32 t; add.f32 t, %0, 2.0; } newer 7;").unwrap();
    let operands = fragment.instructions().flat_map(|it| it.operands());
    assert_eq!(
        Vec::from_iter(operands.map(describe)),
        ["#0", "Unknown", "0x40000000.f32", "0x7.s64"]
    );
    let short = ptxkit::parse_fragment("{ .reg .v2 .b32 v; mov.b32 v.y, v.z; }").unwrap();
    assert!(short.instructions().flat_map(|it| it.operands()).map(describe).eq(["#1", "Unknown"]));
    assert_eq!(describe(Operand::address("a", 4)), "[Unknown 4]");
}

#[test]
fn every_declaration_leads_to_its_symbol_and_back() {
    let module = ptxkit::parse(EVERYTHING).unwrap();
    let statements = module.statements().chain(module.definitions().flat_map(Function::statements));
    let mut count = 0;
    for statement in statements {
        let symbols = Vec::from_iter(statement.symbols());
        assert!(symbols.iter().all(|it| it.statement().span() == statement.span()));
        match statement.kind() {
            StatementKind::Label(name) => assert_eq!(symbols[0].name(), name),
            StatementKind::Function(function) => assert_eq!(function.symbol(), Some(symbols[0])),
            StatementKind::Variables(all) => {
                assert!(all.iter().filter_map(|it| module.symbol_of(it)).eq(symbols.clone()));
            }
            _ => {}
        }
        count += symbols.len();
    }
    for function in module.definitions() {
        for formal in function.params().iter().chain(&function.signature().results) {
            assert_eq!(module.symbol_of(formal).unwrap().variable(), Some(formal));
            count += 1;
        }
    }
    assert_eq!(
        count,
        module.symbols().chain(module.definitions().flat_map(Function::symbols)).count()
    );
}

#[test]
fn each_special_register_has_its_own_id() {
    assert!(SpecialRegister::all().all(|it| SpecialRegister::of(it.id()) == Some(it)));
    assert_eq!(SpecialRegister::of(Sreg::Pm64(3)).unwrap().name(), "%pm3_64");
    assert_eq!(SpecialRegister::of(Sreg::Envreg(32)), None);
}

#[test]
fn a_type_tells_what_it_holds() {
    use Type::*;
    for (ty, expected) in [
        (Pred, (false, 1, Pred, None)),
        (B32, (false, 1, B32, None)),
        (S16, (true, 1, S16, None)),
        (S8x4, (true, 4, S8, None)),
        (U16x2, (false, 2, U16, None)),
        (F64, (false, 1, F64, Some((11, 52)))),
        (F16x2, (false, 2, F16, Some((5, 10)))),
        (Bf16x2, (false, 2, Bf16, Some((8, 7)))),
        (Tf32, (false, 1, Tf32, Some((8, 10)))),
        (E2m1x4, (false, 4, E2m1, Some((2, 1)))),
        (Ue5m3x2, (false, 2, B8, Some((5, 3)))),
        (B4x16P64, (false, 16, B4, None)),
    ] {
        let format = ty.exponent_bits().zip(ty.mantissa_bits());
        assert_eq!((ty.is_signed(), ty.lanes(), ty.element(), format), expected, "{ty}");
        assert_eq!(ty.is_float(), format.is_some());
    }
}
