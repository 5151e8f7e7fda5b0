//! Edits whose result would be valid, and yet another program.

use ptxkit::analysis::SourceMap;
use ptxkit::edit::EditErrorKind;

use crate::{HEADER, edited};

#[test]
fn a_replacement_cannot_change_the_predicate_that_guards_it() {
    let text = ".entry k() { .reg .pred p, q; .reg .b32 r; @p setp.eq.u32 p, r, 0; }";
    let replaced = |code| {
        edited(text, |module, edit| edit.replace(module.instructions().next().unwrap(), code))
    };
    for code in [
        "setp.eq.u32 p, r, 0; add.s32 r, r, 1;",
        "setp.eq.u32 q|p, r, 0; add.s32 r, r, 1;",
        "L: add.s32 r, r, 1; setp.eq.u32 p, r, 0; @q bra L;",
    ] {
        assert_eq!(replaced(code).unwrap_err().kind(), EditErrorKind::ChangesMeaning, "{code}");
    }
    assert!(replaced("add.s32 r, r, 1; setp.eq.u32 p, r, 0;").unwrap().contains("@p add"));
}

#[test]
fn an_added_function_keeps_its_own_source_file() {
    let other = format!(
        "{HEADER}.file 1 \"b.cu\"\n.file 2 \"a.cu\"\n.func f() {{ .loc 1 7 0\n trap; .loc 2 8 0\n ret; }}"
    );
    let other = ptxkit::parse(other).unwrap();
    let module = ptxkit::parse(format!("{HEADER}.file 1 \"a.cu\"\n")).unwrap();
    let positions = |code: &dyn std::fmt::Display| {
        let mut edit = module.edit();
        edit.add_function(code);
        let result = edit.finish().unwrap();
        let map = SourceMap::new(&result);
        result
            .instructions()
            .filter_map(|it| Some(map.position(it)?.to_string()))
            .collect::<Vec<_>>()
    };
    let function = other.function("f").unwrap();
    assert_eq!(positions(&function), ["b.cu:7:0", "a.cu:8:0"]);
    assert!(positions(&function.to_string()).is_empty());
}

#[test]
fn a_header_changes_only_if_the_meaning_stays() {
    let cases = [
        ("2.3 sm_13", "2.3 sm_20", "mul.f32 f, f, f;", false),
        ("2.3 sm_20", "2.3 sm_13", "setp.lt.f32 p, f, f;", false),
        ("2.3 sm_13", "2.3 sm_20", "cvt.rzi.s32.f32 r, f;", false),
        ("2.3 sm_13", "2.3 sm_20", "mad.ftz.f32 f, f, f, f;", false),
        ("2.3 sm_13", "2.3 sm_20", "mul.ftz.f32 f, f, f; mov.f32 f, f; add.s32 r, r, r;", true),
        ("2.3 sm_20", "7.0 sm_80", "mul.f32 f, f, f;", true),
        ("6.0 sm_70", "6.0 sm_60", "barrier.sync 0;", false),
        ("6.0 sm_70", "6.0 sm_60", "bar.warp.sync 1;", false),
        ("6.0 sm_60", "6.0 sm_70", "barrier.sync 0;", true),
        ("3.0 sm_20", "3.1 sm_20", ".global .u32 a; .global .u64 b = a;", false),
        ("3.0 sm_20", "3.1 sm_20", ".const .u32 a; .global .u64 b = a;", true),
        ("9.6 sm_130", "9.0 sm_90", "mul.f32 f, f, f;", true),
    ];
    for (old, new, body, is_kept) in cases {
        let old = old.replace(' ', "\n.target ");
        let registers = ".reg .pred p; .reg .b32 r; .reg .f32 f;";
        let module =
            ptxkit::parse(format!(".version {old}\n.entry k() {{ {registers} {body} }}")).unwrap();
        let (mut edit, (version, target)) = (module.edit(), new.split_once(' ').unwrap());
        edit.set_version(version.parse().unwrap());
        edit.set_target(target.parse().unwrap());
        let refusal = edit.finish().err().map(|error| error.kind());
        assert_eq!(refusal, (!is_kept).then_some(EditErrorKind::ChangesMeaning), "{body}");
    }
}
