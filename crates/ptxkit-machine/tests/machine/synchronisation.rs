use ptxkit_machine::{FailureKind, Launch};

use crate::{assert_bugs, assert_fails, launch, module};

const DIVERGENT: &[&str] = &["divergent-barrier"];

#[test]
fn the_lanes_of_a_warp_must_be_at_one_aligned_barrier() {
    let arms = "setp.lt.u32 p, t, 9; @p bra other; bar.sync 0; exit; other: bar.sync 0;";
    assert_bugs("", arms, (1, 32), DIVERGENT);
    assert_bugs("", &arms.replace("bar.", "barrier."), (1, 32), &[]);
}

#[test]
fn warps_may_have_roles_but_may_not_skip_a_barrier() {
    let roles = "setp.lt.u32 p, t, 32; @p bra other; bar.sync 0; exit; other: bar.sync 0;";
    assert_bugs("", roles, (1, 64), &["split-barrier"]);
    assert_bugs("", &roles.replace("sync 0", "sync 0, 64"), (1, 64), &[]);
    let skipped = "setp.lt.u32 p, t, 32; @p bar.sync 0;\nbar.sync 0;";
    assert_bugs("", skipped, (1, 64), &["split-barrier", "divergent-barrier"]);
}

#[test]
fn threads_may_exit_but_may_not_go_on_without_the_others() {
    let rounds = |leave: &str| {
        format!(
            "mov.u32 e, 0; next: mad.lo.u32 a, e, 8, t; setp.ge.u32 p, a, 40; @p {leave}; bar.sync 0;
            after: add.u32 e, e, 1; setp.lt.u32 q, e, 3; @q bra next; st.u32 [own], e; end:"
        )
    };
    assert_bugs("", &rounds("exit"), (1, 32), &[]);
    assert_bugs("", &rounds("bra end"), (1, 32), &[]);
    assert!(assert_bugs("", &rounds("bra after"), (1, 32), DIVERGENT).contains("skips"));
}

#[test]
fn a_count_must_be_agreed_on_and_be_reached() {
    let counts = "setp.lt.u32 p, t, 32; selp.u32 a, 64, 96, p; bar.sync 1, a;";
    let failure = launch(&module("", counts), &Launch::new(1, 96), Vec::new()).result.unwrap_err();
    assert!(failure.message().contains("for 64 threads, and also for 96"), "{failure}");
    let text =
        assert_bugs("", "setp.ge.u32 p, t, 32; @p exit; bar.sync 1, 64;", (1, 64), DIVERGENT);
    assert!(text.contains("32 arrive and the others have exited"), "{text}");
}

#[test]
fn a_mask_must_hold_its_lane_and_be_that_of_all_in_it() {
    for op in ["bar.warp.sync", "shfl.sync.idx.b32 a, t, 0, 31,", "vote.sync.any.pred q, 1,"] {
        assert_bugs("", &format!("{op} 31;"), (1, 5), &[]);
        assert!(
            assert_bugs("", &format!("{op} 31;"), (1, 6), &["warp-mask"]).contains("own lane, 5")
        );
        assert_bugs(
            "",
            &format!("setp.eq.u32 p, t, 0; selp.u32 b, 1, 3, p; {op} b;"),
            (1, 2),
            &["warp-mask"],
        );
    }
}

#[test]
fn what_an_absent_lane_gives_may_be_dropped_but_not_used() {
    for (leave, mask, why) in
        [("@p exit;", "-1", "has exited"), ("@p bra end;", "0xfffff", "not in the mask")]
    {
        let body = |users| {
            format!(
                "setp.ge.u32 p, t, 20; {leave} shfl.sync.down.b32 a, t, 4, 31, {mask};
                setp.lt.u32 q, t, {users}; @q st.u32 [own], a; end: mov.u32 b, 0;"
            )
        };
        assert_bugs("", &body(16), (1, 32), &[]);
        assert!(assert_bugs("", &body(17), (1, 32), &["warp-mask"]).contains(why));
    }
}

#[test]
fn a_hang_tells_who_waits_for_what_and_who_had_it() {
    let body = "setp.eq.u32 p, t, 5; @p exit; mov.u32 e, 0;
        wait: atom.cas.b32 a, [out+4], 0, 1;
        add.u32 e, e, 1; setp.ne.u32 q, a, 0; @q bra wait;
        st.u32 [out], e;";
    let module = module("", body);
    let failure = launch(&module, &Launch::new(2, 8), vec![0; 2]).result.unwrap_err();
    snapbox::assert_data_eq!(
        failure.diagnostics()[0].render("k.ptx", module.source()),
        snapbox::str![[r#"
error[deadlock]: threads go round a loop in which nothing changes: thread (1, 0, 0) of block (0, 0, 0) is at `atom.cas.b32`
  --> k.ptx:16:15
   |
16 |         wait: atom.cas.b32 a, [out+4], 0, 1;
   |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
   |               |
   |               thread (1, 0, 0) of block (0, 0, 0) and 12 more wait here for a change of byte 4 of the buffer for `buffer` (8 bytes)
   |               thread (0, 0, 0) of block (0, 0, 0) was the last to write it, here
   |
   = note: thread (0, 0, 0) of block (0, 0, 0) and 2 more of these blocks have exited
   = note: in launch 1, of `k`, with the grid (2, 1, 1) and the block (8, 1, 1)
"#]]
    );
}

#[test]
fn a_wait_that_stores_the_same_each_time_is_a_hang() {
    let body = "wait: st.volatile.u32 [own+4], 1; ld.volatile.u32 a, [out]; setp.eq.u32 q, a, 0; @q bra wait;";
    assert_fails("", body, 3, FailureKind::Deadlock, "nothing changes");
}

#[test]
fn a_wait_that_gives_up_after_a_count_is_no_hang() {
    let body = "mov.u32 e, 0; wait: ld.volatile.u32 a, [out]; add.u32 b, e, 1; mov.u32 e, b; shr.u32 c, e, 18; or.b32 a, a, c;
        setp.eq.u32 q, a, 0; @q bra wait; st.u32 [out+4], e;";
    assert_eq!(launch(&module("", body), &Launch::new(1, 1), vec![0; 2]).words, [0, 1 << 18]);
}

#[test]
fn a_shuffle_that_lacks_lanes_names_them() {
    let body = "setp.lt.u32 p, t, 8; @p bra other; bar.sync 0; exit; other: shfl.sync.idx.b32 a, t, 0, 31, 0xfff;";
    let failure = assert_fails("", body, 32, FailureKind::Deadlock, "no thread");
    let labels = &failure.diagnostics()[0].labels;
    assert!(
        labels.iter().any(|it| it.message.contains("the lanes 0x00000f00 of its mask")),
        "{labels:?}"
    );
}
