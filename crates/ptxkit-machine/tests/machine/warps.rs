use ptxkit_machine::FailureKind;

use crate::{ZEROS, assert_fails, assert_threads, module, run};

#[test]
fn shuffles_stay_in_their_segment() {
    type Source = fn(u32) -> Option<u32>;
    let cases: [(&str, Source); 5] = [
        ("up.b32 a|p, t, 3, 0x1800", |t| (t % 8 >= 3).then(|| t - 3)),
        ("down.b32 a|p, t, 3, 0x181F", |t| (t % 8 < 5).then_some(t + 3)),
        ("bfly.b32 a|p, t, 5, 0x1F", |t| Some(t ^ 5)),
        ("bfly.b32 a|p, t, 8, 0x181F", |t| (t & 8 != 0).then_some(t ^ 8)),
        ("idx.b32 a|p, t, 11, 0x181F", |t| Some(t & !7 | 3)),
    ];
    for (shuffle, source) in cases {
        let body = format!("shfl.sync.{shuffle}, -1; @p add.u32 a, a, 1000;");
        assert_threads("", &body, 64, |t| source(t).map_or(t, |source| source + 1000));
    }
}

#[test]
fn votes_count_the_lanes_of_their_own_mask() {
    let halves = "setp.lt.u32 q, t, 16; selp.b32 e, 0xFFFF, 0xFFFF0000, q; setp.lt.u32 p, t, 20;";
    let cases: [(&str, [u32; 2]); 5] = [
        ("vote.sync.ballot.b32 a, p, e;", [0xFFFF, 0xF_0000]),
        ("vote.sync.all.pred q, p, e; selp.u32 a, 1, 0, q;", [1, 0]),
        ("vote.sync.any.pred q, !p, e; selp.u32 a, 1, 0, q;", [0, 1]),
        ("vote.sync.uni.pred q, !p, e; selp.u32 a, 1, 0, q;", [1, 0]),
        ("redux.sync.add.u32 a, t, e;", [120, 376]),
    ];
    for (vote, expected) in cases {
        assert_threads("", &format!("{halves} {vote}"), 32, |t| expected[t as usize / 16]);
    }
}

#[test]
fn a_match_compares_all_64_bits() {
    let body = "and.b32 b, t, 1; mov.b64 x, {7, b}; match.any.sync.b64 a, x, -1;";
    assert_threads("", body, 32, |t| 0x5555_5555 << (t % 2));
    assert_threads("", "match.all.sync.b32 a|p, 7, -1; @!p trap;", 20, |_| (1 << 20) - 1);
}

#[test]
fn one_lane_is_elected() {
    assert_threads("", "elect.sync b|p, -1; selp.u32 a, 1, 0, p;", 64, |t| (t % 32 == 0).into());
}

#[test]
fn lanes_at_two_instructions_take_part_in_one_shuffle() {
    let body = "and.b32 b, t, 1; setp.eq.u32 p, b, 0; @p bra even;
        add.u32 c, t, 100; shfl.sync.bfly.b32 a, c, 1, 31, -1; bra end;
        even: add.u32 d, t, 200; shfl.sync.bfly.b32 a, d, 1, 31, -1; end:";
    assert_threads("", body, 32, |t| (t ^ 1) + if t % 2 == 0 { 100 } else { 200 });
}

#[test]
fn a_shuffle_waits_for_lanes_that_are_held_up_in_a_loop() {
    let body = "setp.eq.u32 p, t, 0; @!p bra others;
        again: ld.volatile.shared.u32 b, [flag]; setp.eq.u32 q, b, 0; @q bra again; bra meet;
        others: st.volatile.shared.u32 [flag], 5; mov.u32 b, 0;
        meet: shfl.sync.idx.b32 a, b, 0, 31, -1;";
    assert_threads(&format!("{ZEROS}.shared .u32 flag;"), body, 32, |_| 5);
}

#[test]
fn lanes_that_have_exited_are_not_waited_for() {
    let body =
        "setp.ge.u32 p, t, 3; @p bra late; vote.sync.ballot.b32 a, !p, -1; st.u32 [own], a; late:";
    assert_eq!(run(&module("", body), 1, 32, 4), [7, 7, 7, 0]);
}

#[test]
fn a_lock_passes_from_lane_to_lane() {
    let body = "again: atom.acquire.gpu.cas.b32 a, [out], 0, 1; setp.ne.u32 p, a, 0; @p bra again;
        ld.u32 b, [out+4]; add.u32 b, b, 1; st.u32 [out+4], b; st.release.gpu.u32 [out], 0;";
    assert_eq!(run(&module("", body), 3, 70, 2), [0, 210]);
}

#[test]
fn a_lane_that_spins_on_a_plain_load_lets_the_others_run() {
    let body = "setp.eq.u32 p, t, 0; @!p bra others;
        again: ld.shared.u32 a, [flag]; setp.eq.u32 q, a, 0; @q bra again; bra end;
        others: mov.u32 a, 5; st.shared.u32 [flag], a; end:";
    assert_threads(".shared .u32 flag; // ptxkit: allow-file(bug)", body, 32, |_| 5);
}

#[test]
fn lanes_that_wait_with_different_masks_are_a_deadlock() {
    let body = "setp.eq.u32 p, t, 0; @p bra first; bar.warp.sync 0xF; ret; first: bar.warp.sync 3;";
    assert_fails("", body, 4, FailureKind::Deadlock, "waits at `bar.warp.sync`");
}
