//! `cp.async` and bulk copies, and the waits for them.

use ptxkit_machine::Launch;

use crate::protocol::{assert_protocol, input, outcome};

const TILE: &str = ".shared .align 128 .b32 tile[256]; .shared .b64 gate;";

/// `b` is the address of the thread's word of the tile, and `c` that of its opposite in 64.
const SLOTS: &str = "mov.u32 e, tile; mad.lo.u32 b, t, 4, e; xor.b32 c, t, 63; mad.lo.u32 c, c, 4, e; setp.eq.u32 p, t, 0;";

const TWO_GROUPS: &str = "
    cp.async.ca.shared.global [b], [own+4096], 4; cp.async.commit_group;
    cp.async.ca.shared.global [b+256], [own+4352], 4; /*second*/ cp.async.commit_group;
    cp.async.wait_group 1; /*first*/ bar.sync 0; ld.shared.u32 a, [c];
    cp.async.wait_group 0; ld.shared.u32 d, [b+256];
    add.u32 a, a, d; st.u32 [own], a;";

#[test]
fn a_wait_covers_all_but_the_newest_groups() {
    let expected = (0..64).map(|t| input(t ^ 63) + input(64 + t));
    assert_protocol(
        TILE,
        &format!("{SLOTS}{TWO_GROUPS}"),
        Launch::new(1, 64),
        expected,
        &[
            ("wait_group 1", "wait_group 2", "async-copy-wait", "`cp.async.wait_group 1` or less"),
            (
                "cp.async.commit_group;\n    cp.async.wait_group 1",
                "cp.async.wait_group 0",
                "async-copy-wait",
                "in no group yet",
            ),
            ("/*first*/ bar.sync 0;", "", "shared-race", ""),
            ("d, [b+256]", "d, [c+256]", "shared-race", "tells only its own thread"),
            ("/*second*/", "st.u32 [own+4352], t;", "async-copy-wait", "reads it"),
            ("[b+256], [own+4352]", "[b+1024], [own+4352]", "out-of-bounds", "of `tile`"),
            ("[own+4096], 4;", "[own+4098], 4;", "misaligned", "no multiple of 4"),
        ],
    );
}

#[test]
fn lanes_of_one_warp_do_not_see_each_others_copies_by_waiting() {
    let body = "mov.u32 e, tile; mad.lo.u32 b, t, 4, e; xor.b32 c, b, 4;
        cp.async.ca.shared.global [b], [own+4096], 4; cp.async.wait_all;
        bar.warp.sync -1; ld.shared.u32 a, [c]; st.u32 [own], a;";
    let slips = [("bar.warp.sync -1;", "", "shared-race", "tells only its own thread")];
    assert_protocol(TILE, body, Launch::new(1, 32), (0..32).map(|t| input(t ^ 1)), &slips);
}

#[test]
fn the_seed_decides_whether_a_missing_wait_gives_a_wrong_result() {
    let body = format!(
        "{SLOTS} cp.async.ca.shared.global [b], [own+4100], 4; ld.shared.u32 a, [b]; st.u32 [own], a;"
    );
    let mut results: Vec<_> = (0..40)
        .map(|seed| outcome(TILE, &body, &Launch::new(1, 1).seed(seed).checks(false)).0[0])
        .collect();
    assert_eq!(results[0], 0);
    results.sort_unstable();
    results.dedup();
    assert_eq!(results, [0, input(1)]);
}

#[test]
fn a_short_source_is_filled_with_zeros_and_an_empty_one_may_be_anywhere() {
    let body = "mov.u32 e, tile; mad.lo.u32 b, t, 16, e; setp.eq.u32 p, t, 0; selp.b64 x, 0, out, p;
        cp.async.cg.shared.global [b], [x+4112], 16, t; cp.async.wait_all;
        ld.shared.v4.u32 {a, c, d, e}, [b]; mad.wide.u32 x, t, 16, out; st.v4.u32 [x], {a, c, d, e};";
    let word = |word: u32| {
        let bytes = (word / 4).saturating_sub(word % 4 * 4).min(4);
        (u64::from(input(4 + word % 4)) & ((1 << (8 * bytes)) - 1)) as u32
    };
    let slips = [("16, t;", "16, e;", "illegal-operation", "of the 16 bytes")];
    assert_protocol(TILE, body, Launch::new(1, 17), (0..68).map(word), &slips);
}

#[test]
fn an_mbarrier_tracks_small_copies() {
    for (count, arrival) in [
        (64, ".noinc.shared.b64 [gate];"),
        (64, ".shared.b64 [gate]; mbarrier.arrive.shared.b64 _, [gate];"),
    ] {
        let body = format!(
            "{SLOTS} @p mbarrier.init.shared.b64 [gate], {count}; bar.sync 0;
            cp.async.ca.shared.global [b], [own+4096], 4; cp.async.mbarrier.arrive{arrival}
            WAIT(gate, 0) ld.shared.u32 a, [c]; st.u32 [own], a;"
        );
        let tracked = format!("cp.async.mbarrier.arrive{arrival}");
        assert_protocol(
            TILE,
            &body,
            Launch::new(1, 64),
            (0..64).map(|t| input(t ^ 63)),
            &[
                (&tracked, "mbarrier.arrive.shared.b64 _, [gate];", "async-copy-wait", ""),
                ("bar.sync 0;", "", "mbarrier-misuse", "set up an mbarrier"),
            ],
        );
    }
}

/// Loads 64 words, adds one to each, and stores them, twice over with one tile.
const ROUND_TRIP: &str = "
    @p mbarrier.init.shared.b64 [gate], 1; /*init*/ bar.sync 0;
    mov.u32 d, 0; mov.u64 x, out;
round:
    @p mbarrier.arrive.expect_tx.shared.b64 _, [gate], 256;
    @p cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [tile], [x+4096], 256, [gate];
    WAIT(gate, d)
    ld.shared.u32 a, [b]; add.u32 a, a, 1; st.shared.u32 [b], a;
    fence.proxy.async.shared::cta; /*stored*/ bar.sync 0;
    @p cp.async.bulk.global.shared::cta.bulk_group [x], [tile], 256;
    cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;
    add.u64 x, x, 256; add.u32 d, d, 1; setp.lt.u32 q, d, 2; @q bra round;";

#[test]
fn bulk_copies_go_in_and_out() {
    assert_protocol(
        TILE,
        &format!("{SLOTS}{ROUND_TRIP}"),
        Launch::new(1, 64),
        (0..128).map(|it| input(it) + 1),
        &[
            ("WAIT(gate, d)", "", "async-copy-wait", ""),
            ("WAIT(gate, d)", "WAIT(gate, 0)", "async-copy-wait", "for the right phase"),
            ("fence.proxy.async.shared::cta;", "", "proxy-fence", "no proxy fence between"),
            ("async.shared::cta;", "async.global;", "proxy-fence", ""),
            ("/*stored*/ bar.sync 0;", "", "shared-race", ""),
            ("cp.async.bulk.commit_group;", "", "async-copy-wait", "in no group yet"),
            (
                "wait_group.read 0",
                "wait_group.read 1",
                "async-copy-wait",
                "`cp.async.bulk.wait_group 0` or less",
            ),
            (
                "add.u64 x, x, 256;",
                "@p ld.u32 a, [x]; add.u64 x, x, 256;",
                "async-copy-wait",
                "covers only the source",
            ),
            (
                "[gate], 256;",
                "[gate], 768;",
                "deadlock",
                "is in phase 0, has 1 of 1 arrivals, and waits for 512 bytes that no copy will bring",
            ),
            ("[gate], 256;", "[gate], 240;", "deadlock", "has got 16 bytes more than it expects"),
            ("[gate], 1;", "[gate], 2;", "deadlock", "is in phase 0 and has 1 of 2 arrivals"),
            ("@p mbarrier.arrive", "mbarrier.arrive", "mbarrier-misuse", "has all its 1 arrivals"),
            ("/*init*/ bar.sync 0;", "", "mbarrier-misuse", ""),
            ("[x], [tile], 256", "[x], [tile], d", "misaligned", "no multiple of 16"),
            ("[x+4096], 256", "[x+8064], 256", "out-of-bounds", "byte 8192"),
            (
                "round:",
                "@p st.u32 [x+4096], t; fence.proxy.async.shared::cta; round:",
                "proxy-fence",
                "global memory",
            ),
        ],
    );
}

#[test]
fn a_block_must_outlast_its_bulk_copies() {
    let body = format!(
        "{SLOTS} st.shared.u32 [b], t; fence.proxy.async; bar.sync 0; @!p ret;
        cp.async.bulk.global.shared::cta.bulk_group [out], [tile], 256;
        cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;
        mbarrier.init.shared.b64 [gate], 1; mbarrier.arrive.expect_tx.shared.b64 _, [gate], 16;
        cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [tile+512], [out+4096], 16, [gate];
        WAIT(gate, 0)"
    );
    assert_protocol(
        TILE,
        &body,
        Launch::new(1, 64),
        0..64,
        &[
            ("cp.async.bulk.wait_group.read 0;", "", "async-copy-wait", "may exit"),
            ("WAIT(gate, 0)", "", "async-copy-wait", "may exit"),
        ],
    );
}

#[test]
fn a_fence_for_the_device_serves_within_a_block_as_nvidias_tests_have_it() {
    let body = format!(
        "{SLOTS} st.u32 [own+4096], t; @p mbarrier.init.shared.b64 [gate], 1; /*in*/ membar.gl; bar.sync 0;
        @p mbarrier.arrive.expect_tx.shared.b64 _, [gate], 256;
        @p cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [tile], [out+4096], 256, [gate];
        WAIT(gate, 0) @p cp.async.bulk.global.shared::cta.bulk_group [out+512], [tile], 256;
        cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0; /*out*/ membar.gl; bar.sync 0;
        ld.u32 a, [own+512]; st.u32 [own], a;"
    );
    assert_protocol(
        TILE,
        &body,
        Launch::new(1, 64),
        0..64,
        &[
            ("/*in*/ membar.gl", "membar.cta", "proxy-fence", ""),
            ("/*out*/ membar.gl;", "", "async-copy-wait", "covers only the source"),
        ],
    );
}

#[test]
fn an_mbarrier_that_is_set_up_anew_under_its_waiters_is_a_race_and_no_hang() {
    let round = "@p mbarrier.init.shared.b64 [gate], 96; bar.sync 0; mbarrier.arrive.shared.b64 _, [gate]; WAIT(gate, 0)";
    let (words, report) =
        outcome(TILE, &format!("{SLOTS}{round}{round} st.u32 [own], 1;"), &Launch::new(1, 96));
    assert!(
        report.starts_with("warning[mbarrier-misuse]") && !report.contains("deadlock"),
        "{report}"
    );
    assert_eq!(words[..96], [1; 96]);
}

#[test]
fn one_lane_of_each_warp_counts_its_warp_out_before_an_mbarrier_is_invalidated() {
    let body = format!(
        "{SLOTS} @p mbarrier.init.shared.b64 [gate], 64; @p st.shared.u32 [tile], 64; bar.sync 0;
        mbarrier.arrive.shared.b64 _, [gate]; WAIT(gate, 0)
        elect.sync _|p, -1; @!p ret; atom.acq_rel.cta.shared.add.u32 a, [tile], -32;
        setp.eq.u32 q, a, 32; @q mbarrier.inval.shared.b64 [gate];"
    );
    let slips = [(
        "elect.sync _|p, -1;",
        "and.b32 a, t, 31; setp.eq.u32 p, a, 0;",
        "mbarrier-misuse",
        "invalidate",
    )];
    assert_protocol(TILE, &body, Launch::new(1, 64), [], &slips);
}

#[test]
fn bulk_reductions_of_many_blocks_do_not_race() {
    let body = format!(
        "{SLOTS} st.shared.u32 [b], g; fence.proxy.async; bar.sync 0; @!p ret;
        cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [out], [tile], 256;
        cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;"
    );
    assert_protocol(
        TILE,
        &body,
        Launch::new(40, 64).jobs(3),
        (0..64).map(|t| 40 * t + 64 * 780),
        &[
            (
                "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32",
                "cp.async.bulk.global.shared::cta.bulk_group",
                "global-race",
                "",
            ),
            ("[tile], 256", "[tile], 512", "uninitialized-memory", "`tile`"),
        ],
    );
}

#[test]
fn a_wait_that_watches_the_clock_ends_by_its_timeout_or_is_a_deadlock() {
    let body = "mbarrier.init.shared.b64 [gate], 1; mov.u64 x, %globaltimer;
        again: mbarrier.test_wait.parity.shared.b64 p, [gate], 0; @p trap;
        mov.u64 y, %globaltimer; sub.u64 y, y, x; setp.lt.u64 q, y, 5000000000; @q bra again;
        st.u32 [own], 7;";
    let slips =
        [("@q bra again;", "@q nanosleep.u32 100; bra again;", "deadlock", "has 0 of 1 arrivals")];
    assert_protocol(TILE, body, Launch::new(1, 1), [7], &slips);
}
