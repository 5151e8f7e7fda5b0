//! Mapping operands, and copying a body.

use ptxkit::edit::EditErrorKind;
use ptxkit::syntax::{Operand, OperandKind};

use crate::edited;

fn shout(operand: Operand<'_>) -> Option<String> {
    let is_name =
        matches!(operand.kind(), OperandKind::Name(_)) && operand.parts().next().is_none();
    is_name.then(|| operand.to_string().trim_start_matches('%').to_uppercase())
}

#[test]
fn every_name_is_met_wherever_it_stands() {
    for (text, expected) in [
        (
            "@!p ld.v2.b32 {a, v.x}, /* kept */ [b + 0x10];",
            "@!P ld.v2.b32 {A, V.x}, /* kept */ [B + 0x10];",
        ),
        ("ld.b32%a, g[i+1];", "ld.b32 A, G[I+1];"),
        ("tex.1d.v4.f32.s32 v|p, [t, {x}];", "tex.1d.v4.f32.s32 V|P, [T, {X}];"),
        ("call (r), f, (a, 1);", "call (R), F, (A, 1);"),
        ("newer -a.b0, [b].unified, [4];", "newer -A.b0, [B].unified, [4];"),
    ] {
        let fragment = ptxkit::parse_fragment(text).unwrap();
        assert_eq!(fragment.instructions().next().unwrap().map_operands(shout), expected);
    }
}

#[test]
fn a_function_is_mapped_by_symbol_and_not_by_name() {
    let text = ".entry k() { .reg .b32 t, u; mov.b32 t, t; { .reg .b32 t; mov.b32 t, t; } ld.shared.b32 u, [t+4]; }";
    let map = |with: &'static str| {
        edited(text, |module, edit| {
            let kernel = module.function("k").unwrap();
            let is_outer =
                |it: Operand<'_>| it.symbol() == kernel.symbols().next() && it.parts().count() == 0;
            edit.map_operands(kernel, |operand| is_outer(operand).then_some(with));
        })
    };
    assert_eq!(
        map("u").unwrap(),
        ".entry k() { .reg .b32 t, u; mov.b32 u, u; { .reg .b32 t; mov.b32 t, t; } ld.shared.b32 u, [u+4]; }"
    );
    assert_eq!(map("u; trap").unwrap_err().kind(), EditErrorKind::InvalidArgument);
}

#[test]
fn a_copy_keeps_ranges_scopes_and_what_is_declared_outside() {
    let text = ".global .b32 g;
.func f(.reg .b32 x)
{
    .reg .b32 %r<2>;
    .extern .func outside();
    T: .branchtargets L<2>, L0;
L0: ld.global.b32 %r1, [g];
    { .reg .b32 g; mov.b32 g, x; }
L1: call outside;
    brx.idx %r1, T;
}";
    let mut copies = Vec::new();
    let result = edited(text, |module, edit| {
        let function = module.function("f").unwrap();
        for _ in 0..2 {
            copies.push(edit.clone_body(function, |_| None::<&str>));
            edit.insert_at_entry(function, &copies[copies.len() - 1]);
        }
    });
    assert_eq!(result.unwrap().matches("brx.idx").count(), 3);
    assert_eq!([0, 1].map(|it| copies[it].name("%r1")), ["%ptxkit_0_r1", "%ptxkit_1_r1"]);
    assert_eq!(
        copies[0].to_string().replace("ptxkit_0", ""),
        "{
    .reg .b32 %_r<2>;
    .extern .func outside();
    $_T: .branchtargets $_L<2>, $_L0;
$_L0:
    ld.global.b32 %_r1, [g];
    {
        .reg .b32 $_g;
        mov.b32 $_g, x;
    }
$_L1:
    call outside;
    brx.idx %_r1, $_T;
}"
    );
}
