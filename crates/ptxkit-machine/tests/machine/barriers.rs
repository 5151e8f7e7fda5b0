use ptxkit_machine::FailureKind;

use crate::{ZEROS, assert_fails, assert_threads, module, run};

const ROOM: &str = ".shared .u32 room[256]; .shared .b64 gate;";

#[test]
fn a_barrier_orders_the_warps() {
    let body = "mov.u32 b, room; mad.lo.u32 c, t, 4, b; st.shared.u32 [c], t; bar.sync 0;
        sub.u32 c, 199, t; mad.lo.u32 c, c, 4, b; ld.shared.u32 a, [c];";
    assert_threads(ROOM, body, 200, |t| 199 - t);
}

#[test]
fn a_barrier_counts_predicates() {
    let some = "setp.lt.u32 p, t, 41;";
    assert_threads("", &format!("{some} bar.red.popc.u32 a, 0, p;"), 100, |_| 41);
    assert_threads(
        "",
        &format!("{some} bar.red.and.pred q, 1, p; selp.u32 a, 1, 0, q;"),
        100,
        |_| 0,
    );
    assert_threads(
        "",
        &format!("{some} bar.red.or.pred q, 1, !p; selp.u32 a, 1, 0, q;"),
        100,
        |_| 1,
    );
}

#[test]
fn lanes_can_come_to_a_barrier_at_different_places() {
    let body = "and.b32 b, t, 1; setp.eq.u32 p, b, 0; @p bra even;
        red.shared.add.u32 [room], 1; barrier.sync 0; bra end;
        even: barrier.sync 0; end: ld.shared.u32 a, [room];";
    assert_threads(&format!("{ZEROS}{ROOM}"), body, 64, |_| 32);
}

#[test]
fn a_producer_arrives_and_goes_on() {
    let body = "mov.u32 a, 0; mov.u32 b, 1; setp.lt.u32 p, t, 32; @p bra consume;
        produce: st.shared.u32 [room], b; bar.arrive 1, 64; bar.sync 2, 64;
        add.u32 b, b, 1; setp.le.u32 q, b, 10; @q bra produce; bra end;
        consume: bar.sync 1, 64; ld.shared.u32 c, [room]; bar.arrive 2, 64; add.u32 a, a, c;
        setp.lt.u32 q, c, 10; @q bra consume; end:";
    assert_threads(ROOM, body, 64, |t| if t < 32 { 55 } else { 0 });
}

#[test]
fn threads_that_have_exited_are_not_waited_for() {
    let module = module("", "setp.ge.u32 p, t, 2; @p ret; bar.sync 0; st.u32 [own], 1;");
    assert_eq!(run(&module, 1, 128, 3), [1, 1, 0]);
}

#[test]
fn warps_at_different_barriers_are_a_deadlock() {
    let body = "setp.lt.u32 p, t, 32; @p bar.sync 0;\n@!p bar.sync 1;";
    let failure =
        assert_fails("", body, 96, FailureKind::Deadlock, "thread (0, 0, 0) of block (0, 0, 0)");
    let labels: Vec<_> = failure.diagnostics()[0].labels.iter().map(|it| &*it.message).collect();
    assert_eq!(
        labels,
        [
            "thread (0, 0, 0) of block (0, 0, 0) and 31 more wait here for barrier 0, which has 32 of 96 threads",
            "thread (32, 0, 0) of block (0, 0, 0) and 63 more wait here for barrier 1, which has 64 of 96 threads"
        ]
    );
}

#[test]
fn a_barrier_must_exist_and_count_whole_warps() {
    assert_fails(
        "",
        "add.u32 a, t, 16; bar.sync a;",
        1,
        FailureKind::IllegalOperation,
        "barrier 16",
    );
    assert_fails(
        "",
        "add.u32 a, t, 40; bar.sync 0, a;",
        1,
        FailureKind::IllegalOperation,
        "40 threads",
    );
}

const INIT: &str = "setp.eq.u32 p, t, 0; @p mbarrier.init.shared.b64 [gate], 96; bar.sync 0;";

#[test]
fn an_mbarrier_goes_through_its_phases() {
    for wait in ["test_wait.shared.b64 q, [gate], x", "try_wait.parity.shared.b64 q, [gate], c"] {
        let body = format!(
            "{INIT} mov.u32 a, 0; mov.u32 b, 0;
            phase: mov.u32 d, room; mad.lo.u32 d, b, 4, d; red.shared.add.u32 [d], 1;
            mbarrier.arrive.shared.b64 x, [gate]; and.b32 c, b, 1;
            wait: mbarrier.{wait}; @!q bra wait;
            ld.shared.u32 e, [d]; add.u32 a, a, e; add.u32 b, b, 1; setp.lt.u32 q, b, 5; @q bra phase;"
        );
        assert_threads(&format!("{ZEROS}{ROOM}"), &body, 96, |_| 5 * 96);
    }
}

#[test]
fn a_phase_waits_for_its_transactions() {
    let done =
        "mbarrier.test_wait.parity.shared.b64 p, [gate], 0; shl.b32 a, a, 1; @p add.u32 a, a, 1;";
    let body = format!(
        "mov.u32 a, 1; mbarrier.init.shared.b64 [gate], 1;
        mbarrier.test_wait.parity.shared.b64 p, [gate], 1; @!p trap;
        mbarrier.arrive.expect_tx.shared.b64 _, [gate], 512; {done}
        mbarrier.complete_tx.shared.b64 [gate], 500; {done}
        mbarrier.complete_tx.shared.b64 [gate], 12; {done}"
    );
    assert_threads(ROOM, &body, 1, |_| 0b1001);
}

#[test]
fn a_dropped_arrival_is_not_expected_again() {
    let body = "mbarrier.init.shared.b64 [gate], 5;
        mbarrier.arrive_drop.noComplete.shared.b64 x, [gate], 2; mbarrier.arrive.shared.b64 _, [gate], 3;
        mbarrier.arrive.noComplete.shared.b64 x, [gate], 1; mbarrier.pending_count.b64 a, x;";
    assert_threads(ROOM, body, 1, |_| 3);
}

#[test]
fn a_wait_for_arrivals_that_never_come_is_a_deadlock() {
    let body = format!(
        "{INIT} mbarrier.arrive.shared.b64 x, [gate];
        wait: mbarrier.try_wait.shared.b64 q, [gate], x; @!q bra wait;"
    );
    assert_fails(ROOM, &body, 64, FailureKind::Deadlock, "has 64 of 96 arrivals");
}

#[test]
fn an_mbarrier_must_be_initialised() {
    let body = "mbarrier.arrive.shared.b64 x, [gate];";
    assert_fails(ROOM, body, 1, FailureKind::IllegalOperation, "not initialised");
}
