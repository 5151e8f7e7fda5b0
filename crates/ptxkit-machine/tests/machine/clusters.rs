//! Clusters: their shape, their barrier, and the shared memory of their blocks.

use std::sync::Arc;

use ptxkit_machine::{FailureKind, Launch};

use crate::protocol::{assert_protocol, expand, input};
use crate::{launch, module, module_for};

const BOX: &str = ".shared .align 16 .b32 inbox[64]; .shared .b64 gate;";
const SYNC: &str = "barrier.cluster.arrive; barrier.cluster.wait;";

/// `b` is the address of the thread's word, `c` that in the next block, and `e` that block's rank.
const NEXT: &str =
    "mov.u32 e, %cluster_ctarank; add.u32 e, e, 1; rem.u32 e, e, 4; mov.u32 b, inbox;
    mad.lo.u32 b, t, 4, b; mapa.shared::cluster.u32 c, b, e; setp.eq.u32 p, t, 0;";

/// What each thread gets from the one before it, in two clusters of four blocks of 64.
fn passed_on() -> impl Iterator<Item = u32> {
    (0..512).map(|g| g / 256 * 256 + (g + 192) % 256)
}

#[test]
fn special_registers_tell_where_a_block_is() {
    let digits = [
        "%clusterid.x",
        "%clusterid.y",
        "%cluster_ctaid.x",
        "%cluster_ctaid.y",
        "%cluster_ctarank",
        "%nclusterid.y",
        "%cluster_nctarank",
    ];
    let digits = digits.map(|it| format!("mov.u32 b, {it}; mad.lo.u32 a, a, 10, b;")).concat();
    let body = format!(
        "mov.pred p, %is_explicit_cluster; selp.u32 a, 1, 0, p; {digits}
        mov.u32 b, %ctaid.y; mad.wide.u32 own, b, 16, own; st.u32 [own], a;"
    );
    let word = |block: u32| {
        let (x, y) = (block % 4, block / 4);
        [1, x / 2, y / 3, x % 2, y % 3, x % 2 + y % 3 * 2, 2, 6]
            .iter()
            .fold(0, |all, it| all * 10 + it)
    };
    assert_protocol("", &body, Launch::new((4, 6), 1).cluster((2, 3)), (0..24).map(word), &[]);
}

#[test]
fn a_cluster_must_fit_its_grid_and_the_gpu() {
    for (target, grid, cluster, words) in [
        ("sm_90", 6, 4, "no multiple"),
        ("sm_90", 32, 32, "1 to 16"),
        ("sm_90", 1, 0, "1 to 16"),
        ("sm_80", 2, 2, "1 to 1 "),
    ] {
        let failure =
            launch(&module_for(target, "", ""), &Launch::new(grid, 1).cluster(cluster), vec![0])
                .result
                .unwrap_err();
        assert_eq!(failure.kind(), FailureKind::InvalidLaunch);
        assert!(failure.message().contains(words), "{failure}");
    }
}

#[test]
fn an_address_tells_its_block() {
    let body = format!(
        "{NEXT} getctarank.shared::cluster.u32 a, c; cvt.u64.u32 x, c; cvta.shared::cluster.u64 x, x;
        isspacep.shared::cta p, x; @p trap; isspacep.shared::cluster p, x; @!p trap;
        cvta.shared.u64 x, inbox; isspacep.shared::cta p, x; @!p trap;
        getctarank.u64 d, x; mad.lo.u32 a, d, 10, a; st.u32 [own], a;"
    );
    assert_protocol(BOX, &body, Launch::new(4, 1).cluster(4), [1, 12, 23, 30], &[]);
}

#[test]
fn blocks_reach_each_other_between_two_barriers() {
    let body = format!(
        "{NEXT} /*start*/{SYNC} st.shared::cluster.u32 [c], g;
        /*sent*/barrier.cluster.arrive; barrier.cluster.wait; ld.shared.u32 a, [b]; st.u32 [own], a;
        ld.shared::cluster.u32 d, [c]; /*end*/{SYNC}"
    );
    let [start, sent, end] = ["start", "sent", "end"].map(|it| format!("/*{it}*/{SYNC}"));
    assert_protocol(
        BOX,
        &body,
        Launch::new(8, 64).cluster(4),
        passed_on(),
        &[
            (&start, "", "cluster-exit", "may not have started"),
            (&sent, "bar.sync 0;", "shared-race", "put one of the cluster"),
            ("/*sent*/barrier.cluster.arrive", "barrier.cluster.arrive.relaxed", "shared-race", ""),
            (&end, "", "cluster-exit", "may exit while"),
            ("/*sent*/barrier.cluster.arrive;", "", "deadlock", "without having arrived"),
            ("/*sent*/", "@p barrier.cluster.arrive;", "illegal-operation", "a second time"),
            ("st.shared::cluster", "st.shared::cta", "wrong-space", "of another block"),
            ("rem.u32 e, e, 4;", "", "out-of-bounds", "in block 4 of a cluster of 4"),
        ],
    );
}

#[test]
fn a_relaxed_barrier_is_enough_for_mbarriers_and_for_the_end() {
    let relaxed = "barrier.cluster.arrive.relaxed; barrier.cluster.wait;";
    let body = format!(
        "{NEXT} @p mbarrier.init.shared.b64 [gate], 1; /*start*/{relaxed}
        mov.u32 d, gate; mapa.shared::cluster.u32 d, d, e; @p mbarrier.arrive.expect_tx.shared.b64 _, [gate], 256;
        st.async.shared::cluster.mbarrier::complete_tx::bytes.u32 [c], g, [d];
        WAIT(gate, 0) ld.shared.u32 a, [b]; st.u32 [own], a;"
    );
    assert_protocol(
        BOX,
        &body,
        Launch::new(8, 64).cluster(4),
        passed_on(),
        &[
            (&format!("/*start*/{relaxed}"), "bar.sync 0;", "mbarrier-misuse", ""),
            ("WAIT(gate, 0)", "", "async-copy-wait", ""),
            ("st.async", "@!p st.async", "deadlock", "waits for 4 bytes"),
            ("g, [d]", "g, [gate]", "mbarrier-misuse", "where the data goes"),
        ],
    );
}

#[test]
fn a_block_may_exit_once_it_has_seen_a_peers_last_write() {
    for (raise, watch) in [
        ("st.release", "ld.acquire"),
        ("st.relaxed", "ld.relaxed"),
        ("red.relaxed.add", "ld.acquire"),
    ] {
        let watch = format!(
            "again: {watch}.cluster.shared.u32 a, [b]; setp.eq.u32 q, a, 0; @q bra again; st.u32 [own], a;"
        );
        let body = format!(
            "{NEXT} st.shared.u32 [b], 0; {SYNC} {raise}.cluster.shared::cluster.u32 [c], 7; {watch}"
        );
        assert_protocol(
            BOX,
            &body,
            Launch::new(4, 2).cluster(4),
            [7; 8],
            &[(&watch, "", "cluster-exit", "may exit")],
        );
    }
}

#[test]
fn a_multicast_reaches_each_block_of_its_mask() {
    let body = format!(
        "{NEXT} @p mbarrier.init.shared.b64 [gate], 1; {SYNC}
        @p mbarrier.arrive.expect_tx.shared.b64 _, [gate], 256;
        setp.eq.and.u32 p, e, 2, p;
        @p cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [inbox], [out+4096], 256, [gate], 15;
        WAIT(gate, 0) ld.shared.u32 a, [b]; st.u32 [own], a;"
    );
    assert_protocol(
        BOX,
        &body,
        Launch::new(4, 64).cluster(4),
        (0..256).map(|g| input(g % 64)),
        &[
            ("[gate], 15", "[gate], 7", "deadlock", "block (3, 0, 0) waits for ever"),
            ("[gate], 15", "[gate], 31", "illegal-operation", "of a cluster of 4"),
        ],
    );
}

#[test]
fn the_scope_of_a_cluster_reaches_its_blocks_and_no_others() {
    let body = "mov.u32 b, %clusterid.x; mad.wide.u32 x, b, 4, out; red.cluster.add.u32 [x], 1;";
    assert_protocol(
        "",
        body,
        Launch::new(4, 32).cluster(2),
        [64, 64],
        &[
            ("red.cluster", "red.cta", "global-race", "the scope of the cluster"),
            ("[x]", "[out]", "global-race", "the scope of the device"),
        ],
    );
}

#[test]
fn clusters_take_over_the_work_of_those_that_they_cancel() {
    let body = "mbarrier.init.shared.b64 [gate], 1; mov.u32 b, 0; mov.u32 c, %ctaid.x;
        work: mad.wide.u32 x, c, 4, out; red.add.u32 [x], 1;
        mbarrier.arrive.expect_tx.shared.b64 _, [gate], 16;
        clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [inbox], [gate];
        WAIT(gate, b) xor.b32 b, b, 1;
        { .reg .b128 answer; ld.shared.b128 answer, [inbox];
        clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 p, answer;
        clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128 c, answer; }
        @p bra work; red.add.u32 [out+120], 1;";
    for seed in 0..3 {
        let outcome = launch(
            &module_for("sm_100a", BOX, &expand(body)),
            &Launch::new(30, 1).seed(seed),
            vec![0; 31],
        );
        outcome.result.unwrap();
        assert_eq!(outcome.words[..30], [1; 30]);
        assert!((2..30).contains(&outcome.words[30]), "{} clusters started", outcome.words[30]);
    }
}

#[test]
fn a_warpgroup_gets_only_the_registers_that_others_give_up() {
    let with_count = |count: u32| {
        let body = format!(
            "setp.lt.u32 p, t, 128; @p setmaxnreg.inc.sync.aligned.u32 {count};
            @!p setmaxnreg.dec.sync.aligned.u32 40;"
        );
        let text = module("", &body).source().text().replace("buffer) {", "buffer) .maxnreg 128 {");
        launch(&Arc::new(ptxkit::parse(text).unwrap()), &Launch::new(2, 256), vec![0]).result
    };
    with_count(216).unwrap();
    let failure = with_count(224).unwrap_err();
    assert_eq!(failure.diagnostics()[0].code.as_str(), "register-budget");
    assert!(failure.message().ends_with("the other warps leave it 192"), "{failure}");
}
