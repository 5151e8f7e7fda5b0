//! Shuffles, votes and reductions within a warp.

use ptxkit::Code;
use ptxkit::inst::Inst;
use ptxkit::isa::Effect;
use ptxkit::isa::Role::{Read, Write};
use ptxkit::modifier::ShflMode;

use crate::{effects, errors, fields, roles, with};

#[test]
fn shfl_sync_has_four_modes_and_may_write_a_predicate() {
    let modes = [
        (".up", ShflMode::Up),
        (".down", ShflMode::Down),
        (".bfly", ShflMode::Bfly),
        (".idx", ShflMode::Idx),
    ];
    for (word, mode) in modes {
        for (results, expected) in [("%r0", "d: %r0"), ("%r0|%p0", "d: %r0, p: %p0")] {
            let statement = format!("shfl.sync{word}.b32 {results}, %r1, 2, 31, %r3;");
            assert_eq!(
                fields("sm_80", &statement),
                format!(
                    "ShflSync {{ mode: {word}, {expected}, a: %r1, b: 2, c: 31, membermask: %r3 }}"
                )
            );
            with("sm_80", &statement, |instruction| {
                assert!(matches!(instruction.decode(), Inst::ShflSync(shfl) if shfl.mode == mode));
            });
        }
    }
}

#[test]
fn sync_may_stand_anywhere() {
    assert_eq!(
        fields("sm_80", "shfl.up.b32.sync %r0, %r1, 1, 0, -1;"),
        fields("sm_80", "shfl.sync.up.b32 %r0, %r1, 1, 0, -1;")
    );
}

#[test]
fn a_shuffle_writes_both_results_and_is_convergent() {
    let statement = "shfl.sync.idx.b32 %r0|%p0, %r1, %r2, 31, -1;";
    assert_eq!(
        roles("sm_80", statement),
        [("d", Write), ("p", Write), ("a", Read), ("b", Read), ("c", Read), ("membermask", Read)]
    );
    assert_eq!(effects("sm_80", statement), [Effect::Convergent]);
}

#[test]
fn forms_without_sync_end_with_sm_70() {
    for (statement, expected) in [
        ("shfl.up.b32 %r0, %r1, 1, 0;", "Shfl { mode: .up, d: %r0, a: %r1, b: 1, c: 0 }"),
        ("vote.any.pred %p0, !%p1;", "Vote { mode: .any, type: .pred, d: %p0, a: !%p1 }"),
    ] {
        let module = |target| {
            format!(
                ".version 7.0\n.target {target}\n.entry k {{ .reg .pred %p<2>; .reg .b32 %r<2>; {statement} }}"
            )
        };
        let old = ptxkit::parse(module("sm_60")).unwrap();
        assert!(old.check().iter().map(|found| found.code).eq([Code::Deprecated]));
        assert_eq!(format!("{:?}", old.instructions().next().unwrap().decode()), expected);
        assert_eq!(errors("sm_70", statement), [Code::Removed]);
    }
}

#[test]
fn only_match_all_writes_a_predicate() {
    assert_eq!(
        fields("sm_80", "match.all.sync.b64 %r0|%p0, %rd1, -1;"),
        "MatchSync { mode: .all, type: .b64, d: %r0, p: %p0, a: %rd1, membermask: -1 }"
    );
    assert_eq!(errors("sm_80", "match.any.sync.b64 %r0|%p0, %rd1, -1;"), [Code::OperandCount]);
}

#[test]
fn redux_of_floats_belongs_to_one_family_of_targets() {
    let statement = "redux.sync.min.abs.NaN.f32 %f0, %f1, -1;";
    assert_eq!(
        fields("sm_103f", statement),
        "ReduxSync { op: .min, abs: .abs, nan: .NaN, type: .f32, d: %f0, a: %f1, membermask: -1 }"
    );
    assert_eq!(errors("sm_120a", statement), [Code::NeedsTarget]);
}
