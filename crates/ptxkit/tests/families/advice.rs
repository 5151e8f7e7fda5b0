//! A suggestion makes the whole statement valid, and keeps its meaning where it can.

use crate::{errors, module, registers};

/// The statement after the first suggestion of its first error, and whether that is certain.
fn fixed(target: &str, statement: &str) -> Option<(String, bool)> {
    let module = module(target, statement);
    let suggestion = module.check()[0].suggestions.first()?.clone();
    let start = module.source().text().find(statement).unwrap();
    let mut text = statement.to_owned();
    text.replace_range(
        suggestion.span.start() - start..suggestion.span.end() - start,
        &suggestion.replacement,
    );
    assert_eq!(errors(target, &text), [], "{text}");
    Some((text, suggestion.is_certain))
}

#[test]
fn the_nearest_replacement_comes_first() {
    let mma = |n: usize, k| {
        let accumulators = registers("%f", n / 2);
        format!(
            "wgmma.mma_async.sync.aligned.m64n{n}k{k}.f32.f16.f16 {accumulators}, %rd1, %rd2, 1, 1, 1, 0, 0;"
        )
    };
    let commit = "tcgen05.commit.cta_group::1.mbarrier::arrive::one";
    for (target, wrong, right) in [
        ("sm_90a", mma(8, 32), mma(8, 16)),
        ("sm_90a", mma(256, 8), mma(256, 16)),
        ("sm_90a", "fence.proxy.async.shared;".into(), "fence.proxy.async.shared::cta;".into()),
        (
            "sm_100a",
            format!("{commit}.shared::cta.b64 [%r1];"),
            format!("{commit}.shared::cluster.b64 [%r1];"),
        ),
        ("sm_80", "mov.f32 %f2992, 0.0;".into(), "mov.f32 %f299, 0.0;".into()),
    ] {
        assert_eq!(fixed(target, &wrong), Some((right, false)));
    }
}

#[test]
fn only_a_slip_with_one_reading_is_certain() {
    assert_eq!(
        fixed("sm_80", "ld.gloabl.u32 %r1, [%rd1];"),
        Some(("ld.global.u32 %r1, [%rd1];".into(), true))
    );
    for doubtful in ["ld.global.u31 %r1, [%rd1];", "add.rx.f32 %f1, %f1, %f1;"] {
        assert!(module("sm_80", doubtful).check()[0].certain_fix().is_none(), "{doubtful}");
    }
    let is_certain = |body: &str| {
        let module = ptxkit::Parser::new().parse_fragment(body);
        module.syntax_errors()[0].certain_fix().is_some()
    };
    assert!(is_certain("mov.b32 a, b\n ret;") && is_certain("mov.b32 a, b\n L: ret;"));
    assert!(!is_certain("add.s32 a, b\n c;") && !is_certain("mov.b64 a\n {%r1, %r2};"));
}

#[test]
fn a_name_from_another_language_is_called_that() {
    for (text, why) in [
        (".extern .func llvm.nvvm.x();", "`llvm.nvvm.x` cannot be a name: it has a dot"),
        (".global .u32 a.b;", "`a.b` cannot be a name: it has a dot"),
        (".entry 07_add() {}", "`07_add` cannot be a name: it starts with a digit"),
        (".global .u32 2d;", "`2d` cannot be a name: it starts with a digit"),
    ] {
        let error = ptxkit::parse(format!(".version 8.0 .target sm_80 {text}")).unwrap_err();
        assert_eq!(error.diagnostics()[0].message, why);
    }
}

#[test]
fn half_of_a_word_that_a_line_break_split_is_not_fixed() {
    let is_certain = |body| module("sm_80", body).check()[0].certain_fix().is_some();
    assert!(!is_certain("cp.async.commit_gro\nup;"));
    assert!(is_certain("cp.async.commit_gro;"));
    assert!(is_certain("cp.async.wait_gruop\n0;"));
}

#[test]
fn no_advice_weakens_the_order_of_memory() {
    for statement in [
        "atom.seq_cst.global.add.u32 %r1, [%rd1], 1;",
        "ld.release.gpu.global.u32 %r1, [%rd1];",
        "red.acquire.gpu.global.add.u32 [%rd1], 1;",
    ] {
        let error = module("sm_80", statement).check().remove(0);
        assert!(error.suggestions.iter().all(|it| !it.replacement.is_empty()), "{error:?}");
    }
    let error = module("sm_80", "atom.seq_cst.global.add.u32 %r1, [%rd1], 1;").check().remove(0);
    assert!(error.notes.iter().any(|it| it.contains("`fence.sc`")), "{error:?}");
}

#[test]
fn a_statement_may_go_on_with_a_dotted_word_on_the_next_line() {
    assert_eq!(errors("sm_90", "ld.global.u32 %r1, [%rd1]\n.unified;"), []);
}

#[test]
fn what_assemblers_for_cpus_allow_is_explained() {
    for (text, note) in [
        (".loc 1 2 3 is_stmt 0\n ret;", "takes a file, a line and a column"),
        ("ld.u32 a, [b + c*4];", "compute the rest first"),
    ] {
        let module = ptxkit::Parser::new().parse_fragment(text);
        let [error] = module.syntax_errors() else { panic!("{:?}", module.syntax_errors()) };
        assert!(error.certain_fix().is_none() && error.notes.concat().contains(note), "{error:?}");
    }
}
