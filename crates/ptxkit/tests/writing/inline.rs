//! Inlining calls. The example `to_c` runs the results.

use ptxkit::edit::{EditError, EditErrorKind};

use crate::{HEADER, edited};

/// With the first call of the kernel `k` inlined.
fn inlined(text: &str) -> Result<String, EditError> {
    let mut was_possible = false;
    let result = edited(text, |module, edit| {
        let mut instructions = module.function("k").unwrap().instructions();
        let call = instructions.find(|it| it.call_site().is_some()).unwrap();
        was_possible = edit.can_inline(call);
        edit.inline_call(call);
    });
    assert_eq!(was_possible, result.is_ok(), "{result:?}");
    result.map(|text| text.replace("ptxkit_0", ""))
}

#[test]
fn params_become_registers_and_the_source_line_is_restored() {
    let callee = ".file 1 \"k.cu\"
.func (.param .b32 out) f(.param .b32 x)
{
    .reg .pred %p;
    .reg .b16 %h;
    .loc 1 2 3
    @!%p ret;
    ld.param.u8 %h, [x];
    st.param.f32 [out], 1.0;
    ret;
}
";
    let caller = ".entry k()
{
    .reg .b32 %r;
    .loc 1 9 1
    .param .b32 a;
    .param .b32 b;
    st.param.b32 [a], %r;
    call (b), f, (a);
    ld.param.b32 %r, [b];
}";
    let expected = ".entry k()
{
    .reg .b32 $$0_0;
    .reg .b32 $$1_0;
    .reg .b32 %r;
    .loc 1 9 1
    mov.b32 $$1_0, %r;
    {
        .reg .pred %_p;
        .reg .b16 %_h;
        .loc 1 2 3
        @!%_p bra $;
        cvt.u16.u8 %_h, $$1_0;
        mov.b32 $$0_0, 0x3f800000;
$:
    }
    .loc 1 9 1
    mov.b32 %r, $$0_0;
}";
    assert_eq!(inlined(&format!("{callee}{caller}")).unwrap(), format!("{callee}{expected}"));
}

#[test]
fn only_a_value_that_needs_memory_gets_it() {
    let module = ptxkit::parse(include_str!("passing.ptx")).unwrap();
    let in_memory = module.instructions().filter(|it| it.call_site().is_some()).filter(|&call| {
        let mut edit = module.edit();
        edit.inline_call(call);
        edit.finish().unwrap().source().text().contains(".local .align")
    });
    let names = in_memory.map(|call| call.operand("callee").unwrap().to_string());
    assert_eq!(Vec::from_iter(names), ["second_byte", "through_address"]);
}

#[test]
fn unusual_callees_give_valid_modules() {
    for (text, sign) in [
        (".func f() { .reg .b64 d; alloca.u64 d, 8; } .entry k() { call f; }", "stackrestore.u64"),
        (".func f() { call f; } .entry k() { call f; }", "call f;\n"),
        (".func f(); .entry k() { call f; } .func g() {} .func f() { call g; }", ".func g();"),
        (".func f() {} .func g(); .alias g, f; .entry k() { call g; }", "k() { {\n} }"),
        (
            ".func f(.reg .pred p) { @p exit; } .entry k() { .reg .pred q; call f, (q); }",
            "mov.pred $_p, q;",
        ),
        (".func f(.reg .b8 x) {} .entry k() { .reg .b8 y; call f, (y); }", "cvt.u8.u8 $_x,"),
        (".func f(.reg .v2 .b32 x) {} .entry k() { .reg .v2 .b32 y; call f, (y); }", "$$0_4, y.y;"),
        (".func f(.reg .v2 .b32 x) {} .entry k() { .reg .b64 y; call f, (y); }", "st.local.b64"),
        (".func (.reg .b32 x) f() {} .entry k() { call (_), f; }", ".reg .b32 $_x;"),
        (
            ".func f(.param .align 4 .b8 x[]) { .reg .b64 d; mov.b64 d, x; } .entry k() { call f, (); }",
            "mov.b64 $_d, $$0;",
        ),
    ] {
        let result = inlined(text).unwrap();
        assert!(result.contains(sign), "{sign} is not in {result}");
    }
}

#[test]
fn a_call_that_cannot_be_inlined_is_refused_with_the_cause() {
    use EditErrorKind::*;
    let with_f = |body: &str| {
        format!(
            ".func (.param .b32 out) f(.param .b32 x) {{ st.param.b32 [out], 1; }}
             .entry k() {{ .reg .b32 r; .param .b32 a, b, c; {body} }}"
        )
    };
    let store = "st.param.b32 [a], 1;";
    for (text, kind, cause) in [
        (".extern .func f(); .entry k() { call f; }".into(), InvalidArgument, "with a body"),
        (".entry k() { .reg .b64 d; P: .callprototype _(); call d, P; }".into(), InvalidArgument, "pointer"),
        (".func f() { newer; } .entry k() { call f; }".into(), InvalidArgument, "does not know at 4:13"),
        (".func f(.reg .b32 x) {} .entry k() { call f; }".into(), InvalidArgument, "does not match"),
        (".func f() { .shared .b32 s; } .entry k() { call f; }".into(), ChangesMeaning, "share `s`"),
        (
            ".func f() { .reg .b64 d; ld.param.b64 d, [d]; } .entry k() { call f; }".into(),
            ChangesMeaning,
            "through a register",
        ),
        (
            ".global .b32 g; .func f() { st.global.b32 [g], 1; } .entry k() { .reg .b64 g; call f; }".into(),
            NameConflict,
            "has its own `g`",
        ),
        (
            ".func f(); .entry k() { call f; } .global .b32 g; .func f() { st.global.b32 [g], 1; }".into(),
            InvalidArgument,
            "stands before `g`",
        ),
        (with_f(&format!("{store} call (b), f, (a); call (c), f, (a);")), ChangesMeaning, "`a` is also"),
        (with_f(&format!("{store} call (b), f, (a); call (c), f, (b);")), ChangesMeaning, "`b` is also"),
        (with_f(&format!("{store} call (a), f, (a);")), ChangesMeaning, "`a` is also"),
        (with_f("call (a), f, (a);"), ChangesMeaning, "twice"),
        (with_f("st.param.b32 [b], 0; call (b), f, (1);"), ChangesMeaning, "`b` is also"),
        (with_f(&format!("{store} L: call (b), f, (a); bra L;")), ChangesMeaning, "a label"),
    ] {
        let error = inlined(&text).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn only_a_call_of_this_module_can_be_inlined() {
    let text = format!("{HEADER}.func f() {{ ret; }} .entry k() {{ call f; }}");
    let [module, other] = [0, 1].map(|_| ptxkit::parse(text.as_str()).unwrap());
    let mut edit = module.edit();
    assert!(module.instructions().map(|it| edit.can_inline(it)).eq([false, true]));
    assert!(!other.instructions().any(|it| edit.can_inline(it)));
}
