//! The launches that are made up: their shapes and arguments, and what may be told from them.

use ptxkit::{CheckOptions, Checked, Code};
use ptxkit_machine::Check;

use crate::{HEADER, REGISTERS};

/// `%r1` is the thread's index, `%r2` its word of `tile`, `%rd1` the pointer, `%rd2` the thread's word there, and `%r9` the number.
fn kernel(outside: &str, bounds: &str, body: &str) -> Checked {
    let text = format!(
        "{HEADER}.shared .align 128 .b32 tile[128]; {outside}
        .entry k(.param .u64 data, .param .u32 n) {bounds} {{ {REGISTERS}
        ld.param.u64 %rd1, [data]; ld.param.u32 %r9, [n]; mov.u32 %r1, %tid.x;
        mov.u32 %r2, tile; mad.lo.u32 %r2, %r1, 4, %r2; mad.wide.u32 %rd2, %r1, 4, %rd1;
        {body} }}"
    );
    ptxkit::parse(text).unwrap().check_with(&CheckOptions::default())
}

fn codes(bounds: &str, body: &str) -> Vec<Code> {
    kernel("", bounds, body).diagnostics.iter().map(|it| it.code).collect()
}

fn reasons(checked: &Checked) -> String {
    format!("{:?}", checked.incomplete)
}

/// Each thread stores its word of `tile`, and reads another thread's.
fn exchange(between: &str) -> String {
    format!(
        "st.shared.u32 [%r2], %r1; {between}
        xor.b32 %r3, %r2, 132; ld.shared.u32 %r4, [%r3]; add.u32 %r4, %r4, 1; st.global.u32 [%rd2], %r4;"
    )
}

#[test]
fn the_block_is_inferred_and_the_warning_names_the_launch() {
    let checked = kernel("", "", &exchange(""));
    let [found] = &checked.diagnostics[..] else { panic!("{checked:?}") };
    assert_eq!(found.code, Code::SharedRace);
    let note = found.notes.iter().find(|it| it.contains("made-up")).unwrap();
    assert!(note.contains("the block (128, 1, 1)") && note.contains("arguments"), "{note}");
    assert_eq!(codes("", &exchange("bar.sync 0;")), []);
}

#[test]
fn a_block_that_is_too_large_is_a_bug_only_if_it_is_declared() {
    assert_eq!(codes(".reqntid 256", "st.shared.u32 [%r2], 0;"), [Code::OutOfBounds]);
    assert_eq!(codes("", "st.shared.u32 [%r2], 0;"), []);
}

#[test]
fn a_long_loop_does_not_hide_what_follows_it() {
    for end in ["%r9", "1000000000"] {
        let spin = format!(
            "mov.u32 %r5, 0; L: add.u32 %r5, %r5, 1; setp.lt.u32 %p1, %r5, {end}; @%p1 bra L;"
        );
        let checked = kernel("", ".reqntid 128", &format!("{spin} {}", exchange("")));
        assert_eq!(
            Vec::from_iter(checked.diagnostics.iter().map(|it| it.code)),
            [Code::SharedRace]
        );
        assert_eq!(codes(".reqntid 128", &format!("{spin} {}", exchange("bar.sync 0;"))), []);
    }
}

#[test]
fn a_race_between_rounds_of_a_loop_is_found() {
    let rounds = |end| {
        let round = exchange("bar.sync 0;");
        format!(
            "mov.u32 %r5, 0; L: {round} {end} add.u32 %r5, %r5, 1; setp.lt.u32 %p1, %r5, %r9; @%p1 bra L;"
        )
    };
    assert_eq!(codes(".reqntid 128", &rounds("")), [Code::SharedRace]);
    assert_eq!(codes(".reqntid 128", &rounds("bar.sync 0;")), []);
}

#[test]
fn what_only_a_made_up_value_brings_about_is_not_reported_and_counts_as_unchecked() {
    for index in ["ld.global.u32 %r3, [%rd2];", "add.u32 %r3, %r1, %r9;"] {
        let body = format!(
            "{index} mov.u32 %r4, tile; mad.lo.u32 %r4, %r3, 4, %r4; st.shared.u32 [%r4], %r1;"
        );
        let checked = kernel("", ".reqntid 128", &body);
        assert_eq!(checked.diagnostics, [], "{index}");
        assert!(!checked.incomplete.is_empty(), "{index}");
    }
}

#[test]
fn a_barrier_under_each_threads_data_may_be_reached_by_all() {
    let skip =
        |value| format!("{value} setp.gt.u32 %p1, %r3, 40; @%p1 bra L; bar.sync 0; L: bar.sync 1;");
    assert_eq!(codes(".reqntid 128", &skip("ld.global.u32 %r3, [%rd2];")), []);
    assert_eq!(codes(".reqntid 128", &skip("mov.u32 %r3, %r1;")), [Code::DivergentBarrier]);
}

#[test]
fn calls_are_followed() {
    let found = |inside| {
        let outside = format!(".func between() {{ {inside} ret; }}");
        kernel(&outside, ".reqntid 128", &exchange("call between;")).diagnostics.len()
    };
    assert_eq!((found(""), found("bar.sync 0;")), (1, 0));
}

#[test]
fn nothing_is_reported_that_a_function_of_another_module_might_prevent() {
    let checked = kernel(".extern .func between();", ".reqntid 128", &exchange("call between;"));
    assert_eq!(checked.diagnostics, []);
    assert!(reasons(&checked).contains("another module"), "{checked:?}");
}

#[test]
fn a_kernel_that_runs_to_its_end_has_no_gap() {
    assert_eq!(reasons(&kernel("", ".reqntid 128", &exchange("bar.sync 0;"))), "[]");
}

#[test]
fn a_second_block_runs_where_blocks_can_meet() {
    let shift = |words| {
        format!(
            "mov.u32 %r3, %ctaid.x; mad.wide.u32 %rd2, %r3, 512, %rd2;
            ld.global.u32 %r4, [%rd2+{}]; add.u32 %r4, %r4, 1; bar.sync 0; st.global.u32 [%rd2], %r4;",
            words * 4
        )
    };
    assert_eq!(codes(".reqntid 128", &shift(1)), [Code::GlobalRace]);
    assert_eq!(codes(".reqntid 128", &shift(0)), []);
}

#[test]
fn a_tensor_map_is_made_up() {
    let copy = |wait| {
        let body = format!(
            "mbarrier.init.shared.b64 [full], 1; fence.proxy.async;
            mbarrier.arrive.expect_tx.shared.b64 _, [full], 512;
            cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [tile], [%rd1, {{0}}], [full];
            {wait} ld.shared.u32 %r4, [tile]; st.global.u32 [result], %r4;
            M: mbarrier.try_wait.parity.shared.b64 %p1, [full], 0; @!%p1 bra M;"
        );
        let checked = kernel(".shared .b64 full; .global .b32 result;", ".reqntid 1", &body);
        Vec::from_iter(checked.diagnostics.iter().map(|it| it.code))
    };
    assert_eq!(copy(""), [Code::AsyncCopyWait]);
    assert_eq!(copy("L: mbarrier.try_wait.parity.shared.b64 %p1, [full], 0; @!%p1 bra L;"), []);
}

#[test]
fn stores_of_two_widths_race_only_by_the_bytes_that_they_share() {
    let stores = |narrow| {
        format!(
            "setp.eq.u32 %p1, %r1, 0; @%p1 st.shared.u32 [tile+8], {narrow};
            setp.eq.u32 %p1, %r1, 32; @%p1 st.shared.v4.u32 [tile], {{1, 2, 3, 4}};"
        )
    };
    assert_eq!(codes(".reqntid 64", &stores(3)), []);
    assert_eq!(codes(".reqntid 64", &stores(2)), [Code::SharedRace]);
}

#[test]
fn a_function_that_no_kernel_calls_is_checked_for_its_own_faults() {
    let checked = kernel(".visible .func lone() { st.shared.u32 [tile+512], 0; ret; }", "", "");
    assert_eq!(Vec::from_iter(checked.diagnostics.iter().map(|it| it.code)), [Code::OutOfBounds]);
    assert!(reasons(&checked).contains("no kernel calls"), "{checked:?}");
}

#[test]
fn a_kernel_that_cannot_tell_its_threads_apart_may_be_for_one() {
    let check = |bounds| {
        let body = "{ .reg .b32 r; ld.shared.u32 r, [s]; add.u32 r, r, 1; st.shared.u32 [s], r; }";
        let text = format!("{HEADER}.shared .b32 s; .entry k() {bounds} {body}");
        let checked = ptxkit::parse(text).unwrap().check_with(&CheckOptions::default());
        checked.diagnostics.iter().any(|it| it.code == Code::SharedRace)
    };
    assert_eq!((check(""), check(".reqntid 64")), (false, true));
}
