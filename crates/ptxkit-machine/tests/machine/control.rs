use crate::{assert_threads, module, run};

#[test]
fn guards_leave_other_lanes_as_they_were() {
    let body = "mov.u32 a, 7; setp.lt.u32 p, t, 5; @p add.u32 a, a, t; @!p mul.lo.u32 a, a, 2;";
    assert_threads("", body, 40, |t| if t < 5 { 7 + t } else { 14 });
}

#[test]
fn an_instruction_can_write_its_own_guard() {
    let body = "mov.pred q, 0; setp.lt.u32 p, t, 9; @p setp.lt.u32 p|q, t, 4; selp.u32 a, 1, 0, p; @q add.u32 a, a, 2;";
    assert_threads("", body, 32, |t| [1, 2, 0][(t >= 4) as usize + (t >= 9) as usize]);
}

#[test]
fn each_lane_goes_round_a_loop_its_own_number_of_times() {
    let body = "mov.u32 a, 0; add.u32 b, t, 1;
        again: setp.eq.u32 p, b, 1; @p bra done;
        add.u32 a, a, 1; and.b32 c, b, 1; setp.eq.u32 q, c, 0; @q bra even;
        mad.lo.u32 b, b, 3, 1; bra again;
        even: shr.u32 b, b, 1; bra again;
        done:";
    let collatz = |n: &u32| (*n > 1).then(|| if n.is_multiple_of(2) { n / 2 } else { 3 * n + 1 });
    assert_threads("", body, 70, |t| {
        std::iter::successors(Some(t + 1), collatz).count() as u32 - 1
    });
}

#[test]
fn lanes_come_together_wherever_the_text_has_the_blocks() {
    let cold_block_last = "setp.lt.u32 p, t, 3; @p bra cold; join: activemask.b32 a; bra end;
        cold: add.u32 b, b, 1; bra join; end:";
    let exit_before_the_latch = "mov.u32 b, 0;
        head: and.b32 c, b, 1; setp.eq.u32 q, c, 0; @q bra latch;
        setp.lt.u32 p, b, t; @p bra latch; activemask.b32 a; bra end;
        latch: add.u32 b, b, 1; bra head; end:";
    for body in [cold_block_last, exit_before_the_latch] {
        assert_threads("", body, 32, |_| u32::MAX);
    }
}

#[test]
fn a_loop_with_two_entries_runs() {
    let body = "mov.u32 a, 0; mov.u32 b, t; and.b32 c, t, 1; setp.eq.u32 p, c, 1; @p bra second;
        first: add.u32 a, a, 100;
        second: add.u32 a, a, 1; setp.gt.u32 p, b, 0; sub.u32 b, b, 1; @p bra first;";
    assert_threads("", body, 32, |t| t * 101 + 1 + if t % 2 == 0 { 100 } else { 0 });
}

#[test]
fn a_branch_table_sends_each_lane_its_own_way() {
    for list in ["L0, L1, L2, L1", "L<3>, L1"] {
        let body = format!(
            "and.b32 b, t, 3; table: .branchtargets {list}; brx.idx b, table;
            L0: mov.u32 a, 10; bra end; L1: mov.u32 a, 11; bra end; L2: mov.u32 a, 12; end:"
        );
        assert_threads("", &body, 32, |t| [10, 11, 12, 11][t as usize % 4]);
    }
}

#[test]
fn a_label_can_be_the_last_statement() {
    let module = module("", "setp.eq.u32 p, t, 1; @p bra end; st.u32 [own], 5; end:");
    assert_eq!(run(&module, 1, 3, 3), [5, 0, 5]);
}

#[test]
fn a_register_that_is_written_once_in_a_loop_keeps_its_value_for_the_next_round() {
    let body = "mov.u32 a, 0; mov.u32 b, 0;
        again: setp.gt.u32 q, b, 0; @q add.u32 a, a, c; add.u32 c, t, b; add.u32 d, b, 9;
        add.u32 b, b, 1; setp.lt.u32 p, b, 3; @p bra again;";
    assert_threads("", body, 32, |t| 2 * t + 1);
}

#[test]
fn positions_count_along_x_first() {
    let body = "mov.u32 a, %ctaid.z; mad.lo.u32 a, a, 3, 0; mov.u32 b, %ctaid.y; add.u32 a, a, b;
        mov.u32 b, %ctaid.x; mad.lo.u32 a, a, 2, b;
        mov.u32 b, %tid.z; mad.lo.u32 a, a, 3, b; mov.u32 b, %tid.y; mad.lo.u32 a, a, 5, b;
        mad.lo.u32 a, a, 3, t; mad.wide.u32 x, a, 4, out;
        mov.u32 b, %warpid; mov.u32 c, %laneid; mad.lo.u32 b, b, 32, c; st.u32 [x], b;";
    let expected: Vec<_> = (0..12 * 45).map(|index| index % 45).collect();
    assert_eq!(run(&module("", body), (2, 3, 2), (3, 5, 3), 12 * 45), expected);
}

#[test]
fn vectors_are_packed_from_the_low_end_and_can_be_swapped() {
    let body = ".reg .b16 h<4>; .reg .b128 w;
        mov.b64 x, {t, 0x04030201}; mov.b64 {h0, h1, h2, h3}, x; mov.b32 b, {h3, h0};
        mov.b128 w, {7, x}; mov.b128 {y, z}, w; mov.b64 {c, _}, z; cvt.u32.u64 d, y;
        mov.v2.b32 {c, d}, {d, c}; mad.lo.u32 a, d, 256, c; add.u32 a, a, b;";
    assert_threads("", body, 32, |t| (t << 16 | 0x0403) + t * 256 + 7);
}

#[test]
fn a_wait_for_the_clock_ends() {
    let body = "mov.u64 x, %clock64; again: mov.u64 y, %clock64; sub.u64 y, y, x;
        setp.lt.u64 p, y, 1000000; @p bra again; mov.u32 a, 1;";
    assert_threads("", body, 64, |_| 1);
}
