//! What is reported of matrix instructions, and what is not.

use ptxkit_machine::FailureKind;

use crate::{launch, on_registers};

const MMA: &str = "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {r0, r1, r2, r3}, {r4, r5}, {r6}, {r0, r1, r2, r3};";
const ROW: &str = "mov.u32 s, tile; mad.lo.u32 s, t, 16, s;";

#[track_caller]
fn assert_fails(body: &str, kind: FailureKind, words: &str) {
    let failure = on_registers("sm_120a", body, Vec::new()).unwrap_err();
    assert_eq!(failure.kind(), kind, "{failure}");
    assert!(failure.to_string().contains(words), "{failure}");
}

/// The codes of a body's findings.
#[track_caller]
fn codes(body: &str) -> Vec<&'static str> {
    let Err(failure) = launch("sm_90", body, Vec::new()) else { return Vec::new() };
    assert_eq!(failure.kind(), FailureKind::Findings, "{failure}");
    failure.findings().iter().map(|it| it.diagnostic.code.as_str()).collect()
}

#[test]
fn waits_for_lanes_that_spin() {
    // Lane 0 waits for a flag, which lane 1 raises on its way.
    let body = format!(
        "st.volatile.shared.u32 [tile], 0; bar.warp.sync -1;
        setp.ne.u32 p, t, 0; @p bra others;
        spin: ld.volatile.shared.u32 s, [tile]; setp.eq.u32 p, s, 0; @p bra spin;
        others: setp.eq.u32 p, t, 1; @p st.volatile.shared.u32 [tile], 1;
        mov.b32 r4, 0x3C003C00; mov.b32 r6, r4; {MMA}"
    );
    assert_eq!(
        on_registers("sm_80", &body, Vec::new()).unwrap()[..4],
        [8f32, 8.0, 0.0, 0.0].map(f32::to_bits)
    );
}

#[test]
fn lanes_that_never_come() {
    let gone = "the lanes 0xffff0000 have exited";
    assert_fails(
        &format!("setp.ge.u32 p, t, 16; @p exit; {MMA}"),
        FailureKind::IllegalOperation,
        gone,
    );
    assert_fails(&format!("setp.lt.u32 p, t, 16; @p {MMA}"), FailureKind::IllegalOperation, gone);
    let body = format!("setp.lt.u32 p, t, 16; @p {MMA} @!p {MMA}");
    assert_fails(&body, FailureKind::Deadlock, "waits at `mma.sync");
}

#[test]
fn wrong_addresses() {
    let load =
        |rest| format!("wmma.load.a.sync.aligned.row.m16n16k8.tf32 {{r0, r1, r2, r3}}, {rest};");
    assert_fails(&load("[own]"), FailureKind::IllegalOperation, "another address or stride");
    assert_fails(&load("[all], 10"), FailureKind::Misaligned, "16");
    assert_fails(&load("[all], -4"), FailureKind::OutOfBounds, "");
    let body = format!("{ROW} stmatrix.sync.aligned.m8n8.x1.shared.b16 [s+1936], {{r0}};");
    assert_fails(&body, FailureKind::OutOfBounds, "thread (7, 0, 0)");
}

#[test]
fn wrong_metadata_and_selectors() {
    let sparse = "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16
        {r0, r1}, {r2, r3}, {r4, r5}, {r0, r1}, r6, 0;";
    on_registers("sm_80", sparse, Vec::new()).expect("zeros may go anywhere");
    let body = format!("mov.b32 r3, 1; mov.b32 r6, 0x44144444; {sparse}");
    assert_fails(
        &body,
        FailureKind::IllegalOperation,
        "0b0001, which means nothing, for chunk 1 of row 8",
    );
    let body = "{ .reg .b16 h; mov.b16 h, 2;
        mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0
        {r0, r1, r2, r3}, {r4, r5, r6, r7}, {r8, r9}, {r0, r1, r2, r3}, r10, {0, h}, r11, {0, h}; }";
    assert_fails(body, FailureKind::IllegalOperation, "the selector {0, 2}");
}

#[test]
fn only_the_results_of_unwritten_rows_are_undefined() {
    let product = |kept: &str| {
        codes(&format!(
            "{ROW} setp.lt.u32 p, t, 10; @p st.shared.v4.b32 [s], {{0, 0, 0, 0}}; bar.warp.sync -1;
            ldmatrix.sync.aligned.m8n8.x2.shared.b16 {{r4, r5}}, [s];
            ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {{r6}}, [s];
            mov.b32 r0, 0; mov.b32 r1, 0; mov.b32 r2, 0; mov.b32 r3, 0; {MMA}
            st.v2.b32 [own], {{r0, r1}}; setp.lt.u32 p, t, {kept}; @p st.v2.b32 [own+8], {{r2, r3}};"
        ))
    };
    assert_eq!(product("8"), [""; 0]);
    assert_eq!(product("9"), ["uninitialized-memory"]);
}

#[test]
fn only_the_lanes_that_name_a_row_need_an_address() {
    let body = format!(
        "{ROW} st.shared.v4.b32 [s], {{0, 0, 0, 0}}; setp.lt.u32 p, t, 8; @p mov.b32 r1, s;
        bar.warp.sync -1; ldmatrix.sync.aligned.m8n8.x1.shared.b16 {{r0}}, [r1];"
    );
    assert_eq!(codes(&body), [""; 0]);
}

#[test]
fn an_integer_zero_hides_what_is_undefined() {
    let product = |b| {
        codes(&format!(
            "mov.b32 r3, {b}; mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {{r0, r1}}, {{r2}}, {{r3}}, {{0, 0}};
            st.b32 [own], r0;"
        ))
    };
    assert_eq!((product(0), product(1)), (vec![], vec!["unset-register"]));
}

#[test]
fn a_load_needs_a_barrier_before_it_and_none_after() {
    let exchange = |barrier| {
        codes(&format!(
            "{ROW} st.shared.v4.b32 [s], {{t, t, t, t}}; {barrier} xor.b32 r1, s, 16;
            ldmatrix.sync.aligned.m8n8.x1.shared.b16 {{r0}}, [r1]; st.shared.b32 [s], r0;"
        ))
    };
    assert_eq!(exchange("bar.warp.sync -1;"), [""; 0]);
    assert_eq!(exchange(""), ["shared-race"]);
}
