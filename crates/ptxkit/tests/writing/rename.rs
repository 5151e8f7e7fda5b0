use ptxkit::edit::{EditError, EditErrorKind};
use ptxkit::syntax::Function;

use crate::edited;

/// Renames the first symbol that has each old name.
fn renamed(text: &str, names: &[(&str, &str)]) -> Result<String, EditError> {
    edited(text, |module, edit| {
        for (old, new) in names {
            let mut symbols =
                module.symbols().chain(module.definitions().flat_map(Function::symbols));
            edit.rename(symbols.find(|symbol| symbol.name() == *old).unwrap(), new);
        }
    })
}

/// `text` has a `§` wherever the name stands that must change.
fn assert_renames(text: &str, old: &str, new: &str) {
    assert_eq!(renamed(&text.replace('§', old), &[(old, new)]).unwrap(), text.replace('§', new));
}

#[test]
fn a_function_changes_in_prototypes_calls_aliases_and_tables() {
    let text = ".func §(); .func §() { ret; } .func g(); .alias g, §; .global .u64 t[1] = {§};
        .entry k() { T: .calltargets §; call §; // f
        }";
    assert_renames(text, "f", "other");
    assert_renames(".extern .func §(); .entry k() { .extern .func §(); call §; }", "f", "other");
}

#[test]
fn only_the_uses_of_that_declaration_change() {
    assert_renames(
        ".entry k() { .reg .b32 §; { .reg .b32 x; mov.b32 x, 1; } mov.b32 §, 2; }",
        "x",
        "y",
    );
    assert_renames(".entry k() { .reg .b32 §<12>, %rd; add.u32 §01, §11, %rd; }", "%r", "value");
}

#[test]
fn debug_information_follows() {
    let text = ".file 1 \"a\" .entry k() { .loc 1 1 1 .loc 1 2 3, function_name §+1, inlined_at 1 1 1 §: ret; E: }
        .section .debug_info { .b64 § .b64 §+4 .b32 E-§ .b64 k }";
    assert_renames(text, "B", "begin");
}

#[test]
fn a_run_of_labels_is_spelt_out() {
    let text = ".entry k() { .reg .b32 i; L0: L1: L2: M0: T: .branchtargets L < 3 >, M<1>; brx.idx i, T; }";
    let result = renamed(text, &[("L1", "middle"), ("L2", "last")]).unwrap();
    assert_eq!(
        result,
        text.replace("L1: L2", "middle: last").replace("L < 3 >", "L0, middle, last")
    );
}

#[test]
fn names_can_be_swapped() {
    let result = renamed(".entry k() { .reg .b32 a, b; mov.b32 a, b; }", &[("a", "b"), ("b", "a")]);
    assert_eq!(result.unwrap(), ".entry k() { .reg .b32 b, a; mov.b32 b, a; }");
}

#[test]
fn a_name_that_captures_or_is_captured_is_refused() {
    let nested = ".entry k() { .reg .b32 outer; { .reg .b32 inner; mov.b32 inner, outer; } }";
    for (text, old, new) in [
        (nested, "outer", "inner"),
        (nested, "inner", "outer"),
        (".entry k() { .reg .b32 a, b; }", "a", "b"),
        (".entry k() { .reg .b32 a, b; }", "b", "a"),
        (".entry k() { .reg .b32 a; mov.u32 a, %laneid; }", "a", "%laneid"),
        (".entry k() { .reg .b32 a; { .reg .b32 r<4>; mov.b32 r0, a; } }", "a", "r2"),
        (".entry k() { .reg .b32 r2; { .reg .b32 s<4>; mov.b32 s0, r2; } }", "s", "r"),
        (".entry k() { .reg .b32 a; mov.b32 a, missing; }", "a", "missing"),
        (".entry k() { L0: { M: T: .branchtargets L<1>; } }", "M", "L0"),
        (".entry k() { B: ret; } .section .debug_str { S: .b64 B }", "B", "S"),
        (".func f() { ret; } .func g() { ret; }", "g", "f"),
    ] {
        let error = renamed(text, &[(old, new)]).unwrap_err();
        assert_eq!(error.kind(), EditErrorKind::NameConflict, "{old} to {new} in {text}");
    }
}

#[test]
fn a_bad_name_or_a_second_rename_is_refused() {
    let text = ".entry k() { .reg .b32 r<2>; }";
    assert_eq!(
        renamed(text, &[("k", "a() {} .entry b")]).unwrap_err().kind(),
        EditErrorKind::InvalidArgument
    );
    assert_eq!(renamed(text, &[("r", "s1")]).unwrap_err().kind(), EditErrorKind::InvalidArgument);
    assert_eq!(
        renamed(text, &[("k", "a"), ("k", "b")]).unwrap_err().kind(),
        EditErrorKind::Overlap
    );
    assert_eq!(
        renamed(text, &[("k", "WARP_SZ")]).unwrap_err().kind(),
        EditErrorKind::InvalidResult
    );
}

#[test]
fn a_name_in_a_statement_with_a_syntax_error_is_refused() {
    let text = ".version 8.0 .target sm_80
        .entry k() { .reg .b32 r<2>, s; add.u32 r0, r1 1; } .entry other() { .reg .b32 r<2>; }";
    let module = ptxkit::Parser::new().parse(text);
    let outcomes = module.definitions().flat_map(Function::symbols).map(|symbol| {
        let mut edit = module.edit();
        edit.rename(symbol, "x");
        edit.finish().err().map(|error| error.kind())
    });
    assert_eq!(outcomes.collect::<Vec<_>>(), [Some(EditErrorKind::InvalidArgument), None, None]);
}
