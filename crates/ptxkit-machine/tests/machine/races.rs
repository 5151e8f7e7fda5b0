use ptxkit_machine::{Launch, Report, Run};

use crate::{assert_bugs, bugs, launch, module};

const TILE: &str = ".shared .align 16 .u32 tile[256]; .shared .u32 flag; .shared .b64 gate;";

/// Gives `c` the address of a thread's word of the tile, and `d` that of thread `t ^ other`.
fn slots(other: u32) -> String {
    format!("mov.u32 b, tile; mad.lo.u32 c, t, 4, b; xor.b32 d, t, {other}; mad.lo.u32 d, d, 4, b;")
}

/// Each thread stores to the tile, and then loads what another stored.
fn swap(other: u32, between: &str) -> String {
    format!(
        "{} st.shared.u32 [c], t; {between} ld.shared.u32 a, [d]; st.u32 [own], a;",
        slots(other)
    )
}

#[test]
fn only_a_barrier_that_both_threads_take_orders_them() {
    let halves = "and.b32 e, t, 16; shl.b32 e, 0xffff, e; bar.warp.sync e;";
    let pairs = "shr.u32 e, t, 6; add.u32 e, e, 1; bar.sync e, 64;";
    for (between, reach) in [
        ("", 0),
        ("membar.gl;", 0),
        ("shfl.sync.bfly.b32 e, t, 1, 31, -1;", 0),
        (halves, 15),
        ("bar.warp.sync -1;", 31),
        (pairs, 63),
        ("bar.sync 0;", 127),
    ] {
        for other in [1, 16, 32, 64] {
            let codes: &[_] = if other > reach { &["shared-race"] } else { &[] };
            assert_bugs(TILE, &swap(other, between), (2, 128), codes);
        }
    }
}

#[test]
fn a_race_names_both_sides_and_the_cure_for_the_farthest_threads() {
    let body = swap(1, "ld.shared.u32 e, [tile+160];\n").replace("; ld", ";\nld");
    snapbox::assert_data_eq!(
        assert_bugs(TILE, &body, (1, 64), &["shared-race"]),
        snapbox::str![[r#"
warning[shared-race]: thread (40, 0, 0) of block (0, 0, 0) writes byte 160 of `tile` (1024 bytes), and thread (0, 0, 0) of block (0, 0, 0) reads it, with nothing to order them
  --> k.ptx:15:93
   |
15 |             mov.u32 b, tile; mad.lo.u32 c, t, 4, b; xor.b32 d, t, 1; mad.lo.u32 d, d, 4, b; st.shared.u32 [c], t;
   |                                                                                             ^^^^^^^^^^^^^^^^^^^^^
   |                                                                                             |
   |                                                                                             thread (40, 0, 0) of block (0, 0, 0) writes here
   |
  ::: k.ptx:16:1
   |
16 | ld.shared.u32 e, [tile+160];
   | ---------------------------- thread (0, 0, 0) of block (0, 0, 0) reads here
   |
  ::: k.ptx:17:2
   |
17 |  ld.shared.u32 a, [d]; st.u32 [own], a;
   |  --------------------- this is involved too
   |
   = note: put a barrier, such as `__syncthreads` (`bar.sync`), between the two, or make both atomic
   = note: in launch 1, of `k`, with the grid (1, 1, 1) and the block (64, 1, 1)
   = note: this happened 96 times
"#]]
    );
}

#[test]
fn a_barrier_does_not_order_those_that_only_arrive() {
    let (store, load) = ("st.shared.u32 [c], t;", "ld.shared.u32 a, [d]; st.u32 [own], a;");
    let body = |arriver, waiter| {
        format!("{} setp.lt.u32 p, t, 32; @p bra first; {waiter} exit; first: {arriver}", slots(32))
    };
    let forward = body(format!("{store} bar.arrive 1, 64;"), format!("bar.sync 1, 64; {load}"));
    assert_bugs(TILE, &forward, (1, 64), &[]);
    let backward = body(format!("bar.arrive 1, 64; {load}"), format!("{store} bar.sync 1, 64;"));
    assert_bugs(TILE, &backward, (1, 64), &["shared-race"]);
}

#[test]
fn an_mbarrier_orders_its_arrivals_before_its_waits() {
    for (arrive, wait, codes) in [
        ("", "", &[][..]),
        (".relaxed.cta", "", &["shared-race"]),
        ("", ".relaxed.cta", &["shared-race"]),
    ] {
        let between = format!(
            "mbarrier.arrive{arrive}.shared.b64 x, [gate]; wait: mbarrier.test_wait{wait}.shared.b64 q, [gate], x; @!q bra wait;"
        );
        let init = "setp.eq.u32 p, t, 0; @p mbarrier.init.shared.b64 [gate], 64; bar.sync 0;";
        assert_bugs(TILE, &format!("{init} {}", swap(32, &between)), (1, 64), codes);
    }
}

/// Block 0 stores to a word and raises a flag. Block 1 waits for that, and loads the word.
fn hand_over(raise: &str, look: &str, after: &str) -> String {
    format!(
        "setp.eq.u32 p, g, 0; @p bra writer;
        wait: {look} a, [out+8]; setp.eq.u32 q, a, 0; @q bra wait; {after} ld.u32 a, [out]; st.u32 [out+4], a; exit;
        writer: st.u32 [out], 7; {raise} [out+8], 1;"
    )
}

#[test]
fn a_flag_orders_blocks_with_a_release_and_an_acquire_of_the_device() {
    for (raise, look, after, advice) in [
        ("membar.gl; st.volatile.u32", "ld.volatile.u32", "membar.gl;", ""),
        ("st.release.gpu.u32", "ld.acquire.sys.u32", "", ""),
        ("fence.release.gpu; red.add.u32", "ld.relaxed.gpu.u32", "fence.acquire.gpu;", ""),
        ("st.volatile.u32", "ld.volatile.u32", "membar.gl;", "before it is written"),
        ("fence.acquire.gpu; st.volatile.u32", "ld.acquire.gpu.u32", "", "before it is written"),
        ("membar.gl; st.volatile.u32", "ld.volatile.u32", "", "has not acquired"),
        ("membar.gl; st.volatile.u32", "ld.volatile.u32", "membar.cta;", "has not acquired"),
        ("membar.cta; st.volatile.u32", "ld.volatile.u32", "membar.gl;", "scope of the device"),
        ("st.release.cta.u32", "ld.acquire.gpu.u32", "", "scope of the device"),
    ] {
        let codes: &[_] = if advice.is_empty() { &[] } else { &["global-race"] };
        let text = assert_bugs("", &hand_over(raise, look, after), (2, 1), codes);
        assert!(text.contains(advice), "{text}");
    }
}

/// The last block to count itself reads what all stored, and resets the count with a plain store.
fn last_block(fence: &str, count: &str) -> String {
    format!(
        "st.u32 [own+4], g; {fence} setp.ne.u32 p, t, 0; @p exit; {count} setp.ne.u32 p, a, 9; @p exit;
        membar.gl; ld.u32 b, [out+8]; ld.u32 c, [out+2000]; add.u32 b, b, c; st.u32 [out], b;"
    )
}

#[test]
fn one_thread_can_release_for_its_block_after_a_barrier() {
    let count = "atom.add.u32 a, [out], 1;";
    for fence in ["bar.sync 0; membar.gl;", "membar.gl; bar.sync 0;"] {
        assert_bugs("", &last_block(fence, count), (10, 64), &[]);
    }
    assert_bugs("", &last_block("membar.gl;", count), (10, 64), &["global-race"]);
}

#[test]
fn a_reduction_never_acquires() {
    let body = |probe: &str| {
        format!(
            "setp.eq.u32 p, g, 0; @p st.u32 [out], 7; @p st.release.gpu.u32 [out+8], 1; @p exit;
            {probe} membar.gl; ld.u32 a, [out]; st.u32 [out+4], a;"
        )
    };
    let races = |probe| bugs(&module("", &body(probe)), Launch::new(2, 1)).len();
    assert_eq!([races("atom.add.u32 b, [out+8], 0;"), races("red.add.u32 [out+8], 0;")], [0, 1]);
}

#[test]
fn atomics_race_with_plain_accesses_and_beyond_their_scope() {
    assert_bugs("", "red.add.u32 [out], 1;", (3, 64), &[]);
    assert_bugs("", "red.cta.add.u32 [out], 1;", (1, 64), &[]);
    assert_bugs("", "red.cta.add.u32 [out], 1;", (2, 1), &["global-race"]);
    assert_bugs(
        "",
        "red.add.u32 [out], 1; ld.u32 a, [out]; st.u32 [own+4], a;",
        (2, 1),
        &["global-race"],
    );
}

#[test]
fn lanes_may_pass_a_volatile_flag_but_not_volatile_data() {
    let data = swap(1, "").replace(".shared.u32", ".volatile.shared.u32");
    assert!(assert_bugs(TILE, &data, (1, 32), &["shared-race"]).contains("lockstep"));
    let flag = "st.volatile.shared.u32 [flag], 0; bar.sync 0; setp.eq.u32 p, t, 9; @p st.volatile.shared.u32 [flag], 3;
        wait: ld.volatile.shared.u32 a, [flag]; setp.eq.u32 q, a, 0; @q bra wait; st.u32 [own], a;";
    assert_bugs(TILE, flag, (1, 32), &[]);
}

#[test]
fn stores_of_one_value_are_only_pedantic() {
    assert_bugs("", "st.u32 [out], 5;", (3, 64), &["benign-race"]);
    assert_bugs(
        "",
        "st.u32 [out], 5; ld.u32 a, [out]; st.u32 [own+4], a;",
        (3, 64),
        &["benign-race"],
    );
    assert!(
        assert_bugs(
            "",
            "shr.u32 a, g, 6; st.u32 [out], a;",
            (3, 64),
            &["benign-race", "global-race"]
        )
        .contains("guard")
    );
    // Data that is all zeros must not hide a lost update.
    let update = "ld.u32 a, [out]; ld.u32 b, [own+4]; add.u32 a, a, b; st.u32 [out], a;";
    assert!(
        bugs(&module("", update), Launch::new(2, 1))
            .iter()
            .any(|it| it.code.as_str() == "global-race")
    );
    assert!(launch(&module("", "st.u32 [out], 5;"), &Launch::new(3, 64), vec![0]).result.is_ok());
}

#[test]
fn a_read_before_a_shuffle_and_a_write_after_it_are_only_pedantic() {
    let body = swap(1, "bar.sync 0;")
        + "shfl.sync.bfly.b32 a, a, 2, 31, -1; add.u32 a, a, 99; st.shared.u32 [c], a;";
    assert_bugs(TILE, &body, (1, 32), &["benign-race"]);
}

#[test]
fn neighbouring_bytes_do_not_race() {
    let byte = "cvt.u64.u32 x, g; add.u64 x, x, out; add.u32 a, g, 1; st.u8 [x], a;";
    assert_bugs("", byte, (3, 50), &[]);
    assert_bugs(
        "",
        &format!("{byte} ld.u32 a, [out+148]; st.u32 [own+256], a;"),
        (3, 50),
        &["global-race"],
    );
}

#[test]
fn a_read_is_not_forgotten_among_many() {
    // All but thread 40 tell thread 0 that they have read.
    let body = "ld.u32 a, [out]; st.u32 [own+8], a; setp.eq.u32 p, g, WHO; @p exit; red.release.gpu.add.u32 [out+4], 1;
        setp.ne.u32 p, g, 0; @p exit; wait: ld.acquire.gpu.u32 a, [out+4]; setp.lt.u32 q, a, COUNT; @q bra wait; st.u32 [out], 9;";
    assert_bugs("", &body.replace("WHO", "40").replace("COUNT", "959"), (15, 64), &["global-race"]);
    assert_bugs("", &body.replace("WHO", "-1").replace("COUNT", "960"), (15, 64), &[]);
}

#[test]
fn the_shadow_takes_few_bytes_for_each_byte() {
    const WORDS: u32 = 1 << 20;
    for (address, size) in [
        ("mov.u64 x, own;", 4),
        ("cvt.u64.u32 x, g; add.u64 x, x, out;", 1),
        ("mul.lo.u32 a, g, 40503; and.b32 a, a, 0xfffff; mad.wide.u32 x, a, 4, out;", 4),
    ] {
        let body = format!("{address} ld.u{0} a, [x]; add.u32 a, a, 1; st.u{0} [x], a;", size * 8);
        let outcome =
            launch(&module("", &body), &Launch::new(WORDS / 256, 256), vec![0; WORDS as usize]);
        let Report { shadow_bytes, .. } = outcome.result.unwrap();
        assert!(
            (1..=6 * u64::from(WORDS) * size).contains(&shadow_bytes),
            "{shadow_bytes}: {body}"
        );
    }
}

#[test]
fn a_race_in_the_shared_memory_of_a_library_kernel_is_only_pedantic() {
    for (name, is_quiet) in [("_ZN3cub4scanEv", true), ("_Z4cubev", false)] {
        let text = format!(
            ".version 8.0 .target sm_80 .address_size 64
            .entry {name}() {{ .shared .u32 spare; .reg .u32 t; mov.u32 t, %tid.x; st.shared.u32 [spare], t; }}"
        );
        let module = ptxkit::parse(text).unwrap();
        assert_eq!(
            module.function(name).unwrap().run(&Launch::new(1, 32), &mut []).is_ok(),
            is_quiet
        );
    }
}

#[test]
fn the_first_guess_of_a_compare_and_swap_may_be_stale() {
    let swap = ".func (.param .u32 old) atomicCAS(.param .u64 at, .param .u32 from, .param .u32 to) {
        .reg .u32 a, b; .reg .u64 x; ld.param.u64 x, [at]; ld.param.u32 a, [from]; ld.param.u32 b, [to];
        atom.cas.b32 a, [x], a, b; st.param.u32 [old], a; }";
    let inline = "atom.cas.b32 a, [out], EXPECTED, c;";
    let call = "{ .param .u32 r, p1, p2; .param .u64 p0; st.param.u64 [p0], out; st.param.u32 [p1], EXPECTED;
        st.param.u32 [p2], c; call (r), atomicCAS, (p0, p1, p2); ld.param.u32 a, [r]; }";
    for step in [inline, call] {
        let body = format!(
            "ld.u32 a, [out]; again: mov.u32 b, a; add.u32 c, b, 1; {step} setp.ne.u32 p, a, b; @p bra AGAIN; done:"
        );
        assert_bugs(swap, &body.replace("EXPECTED", "b").replace("AGAIN", "again"), (2, 64), &[]);
        let unchecked = body.replace("EXPECTED", "0").replace("AGAIN", "done");
        assert_bugs(swap, &unchecked, (2, 64), &["global-race"]);
    }
}

#[test]
fn a_racing_load_is_harmless_if_its_thread_throws_the_value_away() {
    let body = |uses: &str| {
        format!(
            "setp.eq.u32 p, t, 0; setp.eq.u32 q, t, 70; ld.u32 a, [out]; add.u32 a, a, 1; @p st.u32 [out], a; {uses}"
        )
    };
    assert_bugs("", &body(""), (1, 96), &["benign-race"]);
    for uses in
        ["@q st.u32 [own], a;", "st.u32 [own+4], a;", "setp.eq.u32 q, a, 9; @q st.u32 [own], t;"]
    {
        assert_bugs("", &body(uses), (1, 96), &["global-race"]);
    }
    assert_bugs("", &body(""), (2, 1), &["global-race"]);
}
