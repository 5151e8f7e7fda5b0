//! Code at the entry and the exits, and parameters through calls.

use ptxkit::edit::EditErrorKind;
use ptxkit::modifier::{Space, Type};
use ptxkit::syntax::Variable;

use crate::edited;

fn around(body: &str, entry: &str, exit: &str) -> Result<String, ptxkit::edit::EditError> {
    let text = edited(&format!(".entry k() {{ .reg .pred p; {body} }}"), |module, edit| {
        let kernel = module.function("k").unwrap();
        edit.insert_at_exits(kernel, exit);
        edit.insert_at_entry(kernel, entry);
    })?;
    Ok(words(&text[".entry k() { .reg .pred p;".len()..text.len() - 1]))
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn code_runs_once_at_the_entry_and_at_each_exit() {
    for (body, expected) in [
        ("", "brkpt; membar.gl;"),
        ("ret;", "brkpt; membar.gl; ret;"),
        ("L: @p bra L;", "brkpt; L: @p bra L; membar.gl;"),
        ("{ L: bra L; }", "brkpt; { L: bra L; }"),
        ("@p bra E; exit; E:", "brkpt; @p bra E; membar.gl; exit; E: membar.gl;"),
        ("ret; UNUSED:", "brkpt; membar.gl; ret; UNUSED:"),
        ("@p trap; trap;", "brkpt; @p trap; trap;"),
        ("@p ret;", "brkpt; @!p bra $ptxkit_0; membar.gl; $ptxkit_0: @p ret; membar.gl;"),
        ("@!p exit;", "brkpt; @p bra $ptxkit_0; membar.gl; $ptxkit_0: @!p exit; membar.gl;"),
    ] {
        assert_eq!(around(body, "brkpt;", "membar.gl;").unwrap(), expected, "{body}");
    }
}

#[test]
fn each_copy_of_exit_code_has_its_own_names() {
    let text = around("@p bra E; ret; E: ret;", "", ".reg .b32 t; mov.b32 t, 0;").unwrap();
    assert_eq!(text.matches("{ .reg .b32 t; mov.b32 t, 0; }").count(), 2);
}

#[test]
fn exit_code_cannot_change_whether_the_thread_leaves() {
    let error = around("@p ret;", "", "not.pred p, p;").unwrap_err();
    assert_eq!(error.kind(), EditErrorKind::ChangesMeaning);
}

fn threaded(text: &str, names: &[&str]) -> Result<String, ptxkit::edit::EditError> {
    edited(text, |module, edit| {
        for name in names {
            let parameter = Variable::new(Space::Param, Type::U64, name);
            let _ = edit.add_param_to_call_tree(module.function("k"), &parameter);
        }
    })
}

#[test]
fn parameters_are_handed_down_every_call() {
    let text = ".extern .func e(); .func g(.reg .b32 n); .func f { call g, (1); call e; }
        .func g(.reg .b32 n) { call f, (); } .func apart() {} .entry k() { call f; }";
    let text = words(&threaded(text, &["a", "b"]).unwrap());
    for part in [
        ".func g(.reg .b32 n, .param .u64 a, .param .u64 b);",
        "call g, (1, %ptxkit_0, %ptxkit_1); call e;",
        ".func apart() {}",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    assert_eq!(text.matches("call f, (%ptxkit_0, %ptxkit_1);").count(), 2);
    assert_eq!(text.matches("ld.param.u64 %ptxkit_1, [b];").count(), 3);
}

#[test]
fn a_call_through_a_pointer_passes_them_to_all_that_it_may_reach() {
    let text = ".func f() {} .func apart() {} .global .u64 table[] = {f};
        .entry k() { .reg .b64 r; P: .callprototype _; Q: .callprototype (.reg .b64 _) _ ();
        T: .calltargets f; call r, P; call (r), r, (), Q; call r, T; }";
    let text = words(&threaded(text, &["a", "b"]).unwrap());
    assert!(text.starts_with(".func f(.param .u64 a, .param .u64 b)") && text.contains("apart()"));
    assert_eq!(text.matches("(.param .u64 _, .param .u64 _);").count(), 2, "{text}");
    assert_eq!(text.matches("r, (%ptxkit_0, %ptxkit_1), ").count(), 3, "{text}");
}

#[test]
fn a_call_that_cannot_be_changed_is_named() {
    for (text, reason) in [
        (".func f() {} .entry k() { call f; } .entry j() { call f; }", "`j` calls `f` too"),
        (".func f() {} .global .u64 t = f; .entry k() { call f; }", "address of `f` is taken"),
        (".func f() {} .func a(); .alias a, f; .entry k() { call a; }", "`f` has an alias"),
        (".extern .func e(); .global .u64 t = e; .entry k() { POINTER }", "lead to `e`"),
        (".entry j() { POINTER } .entry k() { POINTER }", "`j` calls through a pointer too"),
    ] {
        let text = text.replace("POINTER", ".reg .b64 r; P: .callprototype _(); call r, P;");
        let error = threaded(&text, &["log"]).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
