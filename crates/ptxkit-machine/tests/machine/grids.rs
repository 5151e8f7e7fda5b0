use std::collections::HashSet;
use std::ops::ControlFlow;

use ptxkit_machine::{FailureKind, Launch, Monitor};

use crate::{launch, load, module, run};

/// Each block adds 1 to what a neighbour has published.
fn chain(step: i32, first: &str) -> String {
    format!(
        "mov.u32 a, 0; setp.eq.u32 p, g, {first}; @p bra publish;
        wait: ld.acquire.gpu.u32 a, [own+{}]; setp.eq.u32 p, a, 0; @p bra wait;
        publish: add.u32 a, a, 1; st.release.gpu.u32 [own], a;",
        4 * step
    )
}

#[test]
fn blocks_that_look_back_need_one_resident() {
    let module = module("", &chain(-1, "0"));
    assert_eq!(run(&module, 100, 1, 100), (1..=100).collect::<Vec<_>>());
    assert_eq!(
        launch(&module, &Launch::new(100, 1), vec![0; 100]).result.unwrap().resident_blocks,
        1
    );
}

#[test]
fn blocks_that_wait_for_later_ones_get_them() {
    assert_eq!(run(&module("", &chain(1, "39")), 40, 1, 40), (1..=40).rev().collect::<Vec<_>>());
}

#[test]
fn a_wait_is_seen_whatever_else_its_loop_does() {
    for busy in [
        "mov.u64 x, %globaltimer; nanosleep.u32 100;",
        "red.add.u32 [out+12], 1;",
        "st.u32 [out+12], e; add.u32 e, e, 1;",
        "mov.u32 e, 0; delay: add.u32 e, e, 1; setp.lt.u32 q, e, 30000; @q bra delay; add.u64 x, x, 1;",
    ] {
        let module = module("", &chain(1, "2").replace("wait:", &format!("wait: {busy}")));
        let outcome =
            launch(&module, &Launch::new(3, 1).checks(false).budget(10_000_000), vec![0; 4]);
        assert_eq!((outcome.result.unwrap().blocks, &outcome.words[..3]), (3, &[3, 2, 1][..]));
    }
}

#[test]
fn a_wait_for_a_block_that_cannot_be_resident_is_a_deadlock() {
    let shape = Launch::new(200, 1).shared_bytes(200 << 10);
    let failure = launch(&module("", &chain(1, "199")), &shape, vec![0; 200]).result.unwrap_err();
    assert_eq!(failure.kind(), FailureKind::Deadlock);
    assert!(
        failure.diagnostics()[0].labels[0].message.contains("131 more"),
        "{:?}",
        failure.diagnostics()
    );
}

#[test]
fn a_cooperative_grid_meets_in_its_workspace() {
    let body = "mov.u32 a, %envreg2; mov.u32 b, %envreg1; mov.b64 x, {a, b};
        red.add.u32 [out], 1; bar.sync 0; setp.ne.u32 p, t, 0; @p bra rest;
        atom.add.release.gpu.u32 a, [x+4], 1;
        wait: ld.acquire.gpu.u32 a, [x+4]; setp.lt.u32 q, a, 20; @q bra wait;
        rest: bar.sync 0; ld.u32 a, [out]; st.u32 [own+4], a;";
    let outcome = launch(&module("", body), &Launch::new(20, 40).cooperative(true), vec![0; 801]);
    assert_eq!((outcome.result.unwrap().resident_blocks, outcome.words), (20, vec![800; 801]));
}

#[test]
fn a_seed_picks_a_schedule_and_repeats_it() {
    let module = module("", "atom.add.u32 a, [out], 1; st.u32 [own+4], a;");
    let order = |seed| launch(&module, &Launch::new(16, 96).seed(seed), vec![0; 1537]).words;
    assert_eq!(order(0)[1..], (0..1536).collect::<Vec<_>>());
    assert_eq!(order(7), order(7));
    assert_eq!((0..5).map(order).collect::<HashSet<_>>().len(), 5);
}

/// Each takes long enough for other host threads to start.
#[test]
fn the_number_of_jobs_makes_no_difference() {
    let work = "mov.u32 e, 0; mov.u32 d, g; spin: mad.lo.u32 d, d, 1664525, 1013904223;
        add.u32 e, e, 1; setp.lt.u32 p, e, 60; @p bra spin; mov.u32 c, %ctaid.x;";
    let print = ".extern .func (.param .b32 r) vprintf(.param .b64 f, .param .b64 a);
        .global .b8 format[4] = {37, 100, 32, 0};";
    let bodies = [
        // Independent, and sharing pages.
        "ld.u32 a, [own]; add.u32 a, a, d; st.u32 [own], a;",
        // Sharing words.
        "cvt.u64.u32 x, t; mad.wide.u32 x, t, 299, x; cvt.u64.u32 y, c; add.u64 x, x, y; add.u64 x, x, out; st.u8 [x], d;",
        // Each reads what the block before wrote.
        "setp.gt.u32 p, c, 0; mov.u32 a, 1; @p ld.u32 a, [own+-128]; add.u32 a, a, d; st.u32 [own], a;",
        // A few do.
        "rem.u32 b, c, 41; setp.eq.u32 p, b, 40; mov.u32 a, 1; @p ld.u32 a, [own+-128]; xor.b32 a, a, d; st.u32 [own], a;",
        // The order of the sums, and of the stores, shows in the result.
        "cvt.rn.f32.u32 a, d; red.add.f32 [out], a; st.u32 [out+4], d; atom.exch.b32 b, [out+8], d; st.u32 [own+12], b;",
        "cvt.rn.f32.u32 a, d; and.b32 b, d, 60; cvt.u64.u32 x, b; add.u64 x, x, out; red.add.f32 [x], a;",
        "cvt.rn.f32.u32 a, d; red.add.f32 [out], a; rem.u32 b, c, 29; setp.eq.u32 p, b, 28; @p ld.u32 a, [out]; st.u32 [own+4], a;",
        "red.add.u32 [out], d; rem.u32 b, c, 7; setp.eq.u32 p, b, 6; @p st.u32 [out], c; red.xor.b32 [out], g;",
        // What the later blocks do is never seen.
        "st.u32 [own], d; setp.ge.u32 p, c, 200; @p trap;",
        "mov.u32 a, %clock; st.u32 [own], a; setp.eq.u32 p, t, 0; mov.u64 x, format; @p call (b), vprintf, (x, own);",
    ];
    for body in bodies {
        let module = module(print, &format!("{work} {body}"));
        let outcome = |jobs| {
            let outcome = launch(
                &module,
                &Launch::new(300, 32).checks(false).seed(3).jobs(jobs),
                vec![1; 300 * 32 + 3],
            );
            (outcome.words, outcome.printed, outcome.result.map_err(|failure| failure.to_string()))
        };
        let alone = outcome(1);
        assert_eq!(alone.2.is_err(), body.contains("trap"), "{:?}", alone.2);
        assert!(outcome(2) == alone && outcome(5) == alone, "{body}");
    }
}

#[test]
fn a_monitor_can_stop_a_launch() {
    struct Stop;
    impl Monitor for Stop {
        fn print(&mut self, _: &[u8]) {}

        fn progress(&mut self, done: u64, total: u64) -> ControlFlow<()> {
            assert!(done < total);
            ControlFlow::Break(())
        }
    }
    for (body, jobs) in [("again: add.u64 x, x, 1; bra again;", 1), ("", 1), ("", 3)] {
        let (mut device, kernel) = load(&module("", body));
        let shape = Launch::new((1 << 30, 1000), 32).jobs(jobs).budget(u64::MAX);
        let failure = device.launch(kernel, &shape, &mut [0.into()], &mut Stop).unwrap_err();
        assert_eq!(failure.kind(), FailureKind::Interrupted);
    }
}
