use ptxkit::edit::EditErrorKind;
use ptxkit::syntax::{Operand, OperandKind};
use ptxkit::{Code, Version};

use crate::{HEADER, edited, statement};

#[test]
fn insertions_follow_the_indentation_and_keep_their_order() {
    let result = edited(".entry k()\n{\nL:\n\tmembar.gl; // why\n\tret;\n}\n", |module, edit| {
        edit.insert_before(statement(module, "ret"), "pmevent 3;\nM:\npmevent 4;");
        edit.insert_before(statement(module, "ret"), "pmevent 5;");
        edit.insert_after(statement(module, "membar"), "pmevent 2;");
        edit.insert_after(statement(module, "L:"), "pmevent 1;");
        edit.insert_before(statement(module, "L:"), "pmevent 0;");
    });
    let body = "\tpmevent 0;\nL:\n\tpmevent 1;\n\tmembar.gl; // why\n\tpmevent 2;\n\tpmevent 3;\nM:\n\tpmevent 4;\n\tpmevent 5;\n\tret;\n";
    assert_eq!(result.unwrap(), format!(".entry k()\n{{\n{body}}}\n"));
}

#[test]
fn crlf_a_bom_a_nul_and_stray_bytes_stay() {
    let file = |middle: &str| {
        [
            b"\xef\xbb\xbf.version 8.0\r\n.target sm_80 // \xe9\r\n.entry k()\r\n{\r\n  ret;\r\n",
            middle.as_bytes(),
            b"}\0",
        ]
        .concat()
    };
    let module = ptxkit::parse(file("")).unwrap();
    let mut edit = module.edit();
    edit.insert_after(statement(&module, "ret"), "exit;\ntrap;");
    assert_eq!(edit.finish().unwrap().source().bytes(), file("  exit;\r\n  trap;\r\n"));
}

#[test]
fn new_text_never_swallows_or_joins_its_neighbours() {
    let result =
        edited(".entry k(){.reg .b32 %r,x;.loc 1 2 3{mov.b32%r,1;}ret;exit;}", |module, edit| {
            edit.insert_before(statement(module, "{"), "trap;");
            edit.replace_operand(
                module.instructions().next().unwrap().operands().next().unwrap(),
                "x",
            );
            edit.replace(statement(module, "ret"), "brkpt; // stop");
        });
    assert_eq!(
        result.unwrap(),
        ".entry k(){.reg .b32 %r,x;.loc 1 2 3 trap; {mov.b32 x,1;}brkpt; // stop\nexit;}"
    );

    let open = edited(".entry k() { ret; /* */ }", |module, edit| {
        edit.insert_before(statement(module, "ret"), "/*")
    });
    assert_eq!(open.unwrap_err().kind(), EditErrorKind::InvalidArgument);
}

#[test]
fn removal_takes_an_empty_line_and_leaves_comments() {
    let result =
        edited(".entry k() {\n  trap;\n  brkpt; // why\n  exit; ret;\n}", |module, edit| {
            ["trap", "brkpt", "exit"]
                .into_iter()
                .for_each(|start| edit.remove(statement(module, start)));
            edit.insert_before(statement(module, "trap"), "pmevent 0;");
            edit.insert_after(statement(module, "trap"), "pmevent 1;");
        });
    assert_eq!(result.unwrap(), ".entry k() {\n  pmevent 0;\n  pmevent 1;\n   // why\n   ret;\n}");
}

#[test]
fn a_replacement_runs_only_where_the_old_guard_holds() {
    let replaced = |code: &str| {
        edited(".entry k() { .reg .pred p, q; @!p ret; }", |module, edit| {
            edit.replace(statement(module, "@!p"), code);
        })
    };
    let kernel = |body: &str| format!(".entry k() {{ .reg .pred p, q; {body} }}");
    assert_eq!(replaced("{ L: trap; @!p exit; }").unwrap(), kernel("{ L: @!p trap; @!p exit; }"));
    assert_eq!(
        replaced("trap; @q exit;").unwrap(),
        kernel("@p bra $ptxkit_0;\ntrap; @q exit;\n$ptxkit_0:")
    );
    assert_eq!(replaced("@p exit;").unwrap_err().kind(), EditErrorKind::ChangesMeaning);
}

#[test]
fn guards_elements_and_the_head_of_a_tuple_are_operands() {
    let module = ptxkit::parse_fragment("@!p tex.1d.v4.f32.s32 {a, b, c, d}, [t, {x}];").unwrap();
    let tex = module.instructions().next().unwrap();
    let OperandKind::Vector(mut elements) = tex.operands().next().unwrap().kind() else { panic!() };
    let mut edit = module.edit();
    edit.replace_operand(tex.guard().unwrap(), "q");
    edit.replace_operand(elements.nth(1).unwrap(), "e");
    edit.replace_operand(tex.operands().nth(1).unwrap(), Operand::address("u", 0));
    assert_eq!(
        edit.finish().unwrap().source().text(),
        "@q tex.1d.v4.f32.s32 {a, e, c, d}, [u, {x}];"
    );
}

#[test]
fn an_operand_stays_an_operand() {
    let error = edited(".entry k() { pmevent 1; }", |module, edit| {
        edit.replace_operand(
            module.instructions().next().unwrap().operands().next().unwrap(),
            "2; exit",
        );
    });
    assert_eq!(error.unwrap_err().kind(), EditErrorKind::InvalidArgument);
}

#[test]
fn an_overlap_names_both_edits() {
    let error = edited(".entry k() {\n  ret;\n}", |module, edit| {
        edit.insert_before(statement(module, "ret"), "exit;");
        edit.remove(module.function("k").unwrap().statement());
    })
    .unwrap_err();
    assert_eq!((error.kind(), error.edit()), (EditErrorKind::Overlap, 1));
    assert_eq!(
        error.to_string(),
        "edit 1 (`remove` at 4:1): it overlaps edit 0 (`insert_before` at 5:3)"
    );
}

#[test]
fn a_subject_from_elsewhere_is_refused() {
    let (module, other) = (ptxkit::parse(HEADER).unwrap(), ptxkit::parse_fragment("ret;").unwrap());
    let mut edit = module.edit();
    edit.remove(statement(&other, "ret"));
    edit.replace_operand("%r1".into(), "%r2");
    let error = edit.finish().unwrap_err();
    assert_eq!(error.to_string(), "edit 0 (`remove`): its subject is not part of this module");
}

#[test]
fn a_new_error_is_blamed_on_its_edit_wherever_it_shows() {
    for culprit in 0..5 {
        for removes in [false, true] {
            let error = edited(".entry k() { .reg .b32 r; mov.b32 r, 1; ret; }", |module, edit| {
                for index in 0..5 {
                    match (index == culprit, removes) {
                        (true, true) => edit.remove(statement(module, ".reg")),
                        (true, false) => {
                            edit.insert_before(statement(module, "ret"), "mov.b32 s, 1;")
                        }
                        _ => edit.insert_before(statement(module, "ret"), "membar.gl;"),
                    }
                }
            })
            .unwrap_err();
            assert_eq!((error.kind(), error.edit()), (EditErrorKind::InvalidResult, culprit));
            assert_eq!(error.diagnostics()[0].code, Code::UndeclaredName);
        }
    }
}

#[test]
fn old_errors_do_not_count_but_copies_of_them_do() {
    let text = ".entry k() { future.op 1; ret; }";
    let around = edited(text, |module, edit| {
        edit.insert_before(statement(module, "future"), "membar.gl;");
        edit.replace(statement(module, "future"), "future.op 2;");
    });
    assert_eq!(around.unwrap(), ".entry k() { membar.gl; future.op 2; ret; }");

    let copy = edited(text, |module, edit| {
        edit.insert_before(statement(module, "future"), "future.op 1;")
    });
    assert_eq!(copy.unwrap_err().diagnostics().len(), 1);
    let other = edited(text, |module, edit| edit.replace(statement(module, "future"), "typo 1;"));
    assert_eq!(other.unwrap_err().kind(), EditErrorKind::InvalidResult);
}

#[test]
fn a_module_with_too_many_errors_takes_only_edits_that_fix_them_all() {
    let text = format!(".entry k() {{ {} }}", "future.op; ".repeat(1_100));
    let removing = |count| {
        edited(&text, |module, edit| {
            module.instructions().take(count).for_each(|it| edit.remove(it))
        })
    };
    assert!(removing(20).unwrap_err().to_string().contains("over 1000 errors"));
    assert!(!removing(1_100).unwrap().contains("future"));
}

#[test]
fn a_hundred_thousand_insertions_on_one_line() {
    let result = edited(&format!(".entry k() {{{}}}", "ret;".repeat(100_000)), |module, edit| {
        module.instructions().for_each(|ret| edit.insert_before(ret, "exit;"));
    });
    assert!(result.unwrap() == format!(".entry k() {{{}}}", "exit; ret;".repeat(100_000)));
}

#[test]
fn the_header_changes_only_if_the_module_stays_valid() {
    let text = ".version  9.0 // new\n.target compute_90, texmode_unified\n.entry k() { .reg .b32 r; redux.sync.add.u32 r, r, -1; }";
    let module = ptxkit::parse(text).unwrap();
    let retarget = |target: &str| {
        let mut edit = module.edit();
        edit.set_version(Version::new(7, 0));
        edit.set_target(target.parse().unwrap());
        edit.finish()
    };
    assert_eq!(
        retarget("sm_80").unwrap().source().text(),
        text.replace("9.0", "7.0").replace("compute_90", "sm_80")
    );
    let error = retarget("sm_75").unwrap_err();
    assert_eq!(error.diagnostics()[0].code, Code::NeedsTarget);
    assert_eq!(module.try_min_version("sm_86".parse().ok()), Ok(Version::new(7, 1)));
}
