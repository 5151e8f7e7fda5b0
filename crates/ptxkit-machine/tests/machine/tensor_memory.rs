//! Allocating tensor memory, loads and stores, and their misuse.

use std::sync::Arc;

use ptxkit::Module;
use ptxkit_machine::{FailureKind, Launch};

use crate::launch;
use crate::tiles::*;

/// A kernel in which words stand for the instructions. `q` is true in the first warp, and `p` in the first thread.
/// After `ALLOC`, `a` is the address of 32 columns, and `d` that of the warp's lanes in them.
fn kernel(steps: &str) -> Arc<Module> {
    let steps = steps
        .replace(
            "ALLOC",
            "@q tcgen05.alloc.cta_group::1.sync.aligned.b32 [slot], 32;\nSYNC ADDRESS",
        )
        .replace(
            "ADDRESS",
            "ld.shared.u32 a, [slot]; and.b32 d, t, 96; mad.lo.u32 d, d, 65536, a;\n",
        )
        .replace("FREE", "@q tcgen05.dealloc.cta_group::1.sync.aligned.b32 a, 32;\n")
        .replace("SYNC", "bar.sync 0;\n")
        .replace("STORED", "tcgen05.wait::st.sync.aligned;\n")
        .replace("LOADED", "tcgen05.wait::ld.sync.aligned;\n")
        .replace("STORE", "tcgen05.st.sync.aligned.32x32b.x1.b32 [d], {t};\n")
        .replace("LOAD", "tcgen05.ld.sync.aligned.32x32b.x1.b32 {b}, [d];\n")
        .replace("USE", "st.u32 [own], b;\n")
        .replace("MMA", "@p tcgen05.mma.cta_group::1.kind::f16 [a], x, x, e, keeps;\n")
        .replace("COMMIT", "@p tcgen05.commit.cta_group::1.mbarrier::arrive::one.b64 [gate];\n")
        .replace(
            "WAIT",
            "{ .reg .pred r; wait: mbarrier.try_wait.parity.b64 r, [gate], 0; @!r bra wait; }\n",
        )
        .replace("FILL", "st.shared.v4.b32 [c], {0, 0, 0, 0};\n");
    let body = format!(
        ".reg .b32 s<32>; .reg .pred keeps; setp.eq.u32 keeps, t, 999; setp.lt.u32 q, t, 32; setp.eq.u32 p, t, 0;
        mov.u32 e, tile; mad.lo.u32 c, t, 16, e; bfe.u32 e, e, 4, 14; cvt.u64.u32 x, e; or.b64 x, x, 0x400800000000;
        mov.u32 e, 0x08020010; @p mbarrier.init.b64 [gate], 1; st.shared.v4.b32 [c], {{0, 0, 0, 0}}; fence.proxy.async;
        {steps}"
    );
    module_for(
        "sm_103a",
        ".shared .align 128 .b8 tile[2048]; .shared .b32 slot; .shared .b64 gate;",
        &body,
    )
}

/// Gives each word the value `256 * lane + column`.
fn numbered() -> String {
    let values: String = (0..32).map(|it| format!("mad.lo.u32 s{it}, t, 256, {it};")).collect();
    format!("{values} tcgen05.st.sync.aligned.32x32b.x32.b32 [d], {}; STORED", vector("s", 32))
}

#[test]
fn each_shape_loads_its_cells_and_stores_them_back() {
    type Place = fn(u32, u32) -> (u32, u32);
    let shapes: [(&str, &str, Place); 5] = [
        ("32x32b.x4", "", |t, r| (t, r)),
        ("16x64b.x4", "", |t, r| (t / 4 + t % 2 * 8, 2 * r + t / 2 % 2)),
        ("16x128b.x2", "", |t, r| (t / 4 + r % 2 * 8, r / 2 * 4 + t % 4)),
        ("16x256b.x1", "", |t, r| (t / 4 + r / 2 * 8, t % 4 * 2 + r % 2)),
        ("16x32bx2.x4", ", 8", |t, r| (t % 16, r)),
    ];
    for ((shape, split, place), is_packed) in
        shapes.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (four, top) = (vector("s", 4), if shape.starts_with("16") { 16 } else { 0 });
        let (pack, unpack) = if is_packed { (".pack::16b", ".unpack::16b") } else { ("", "") };
        let load = |column| {
            format!("tcgen05.ld.sync.aligned.{shape}{pack}.b32 {four}, [d+{column}]{split}; LOADED")
        };
        let steps = format!(
            "ALLOC {} add.u32 d, d, {}; {} mad.wide.u32 y, t, 32, out; st.v4.b32 [y], {four};
            tcgen05.st.sync.aligned.{shape}{unpack}.b32 [d+16]{split}, {four}; STORED {} st.v4.b32 [y+16], {four}; SYNC FREE",
            numbered(),
            top << 16,
            load(0),
            load(16),
        );
        let expected = (0..1024).map(|at| {
            let (thread, half) = (at / 8, if split.is_empty() { 0 } else { at / 8 % 32 / 16 * 8 });
            let (lane, column) = place(thread % 32, at % 4);
            let first = 256 * (thread / 32 * 32 + top + lane) + half;
            if is_packed { (first + 2 * column) * 0x1_0001 + 0x1_0000 } else { first + column }
        });
        let got = run_on(&kernel(&steps), Launch::new(1, 128), &[0; 1024]);
        assert!(got.into_iter().eq(expected), "{shape}{pack}");
    }
}

#[test]
fn a_load_can_reduce_what_it_reads() {
    let floats = [-8.0, 2.0, f32::NAN, -0.5].map(f32::to_bits);
    for (operation, expected) in [
        ("min.f32", floats[0]),
        ("max.f32", floats[1]),
        ("min.abs.f32", 0.5f32.to_bits()),
        ("max.NaN.f32", 0x7FFF_FFFF),
        ("max.u32", floats[0]),
        ("min.s32", floats[3]),
    ] {
        let steps = format!(
            "ALLOC {} tcgen05.st.sync.aligned.32x32b.x4.b32 [d], {four}; STORED
            tcgen05.ld.red.sync.aligned.32x32b.x4.{operation} {four}, b, [d]; LOADED USE SYNC FREE",
            [0, 1, 2, 3].map(|it| format!("mov.b32 s{it}, {};", floats[it])).concat(),
            four = vector("s", 4),
        );
        assert_eq!(
            run_on(&kernel(&steps), Launch::new(1, 128), &[0; 128]),
            [expected; 128],
            "{operation}"
        );
    }
}

#[test]
fn a_missing_wait_can_give_a_wrong_result() {
    let module = kernel("ALLOC STORE STORED SYNC MMA COMMIT LOAD LOADED USE WAIT SYNC FREE");
    let of_seed = |seed| {
        launch(&module, &Launch::new(1, 128).seed(seed).checks(false), vec![0; 128]).words[127]
    };
    let results: Vec<_> = (0..32).map(of_seed).collect();
    assert!(results.contains(&0) && results.contains(&127), "{results:?}");
}

#[test]
fn only_a_seed_makes_a_store_late() {
    let module = kernel("ALLOC STORE LOAD LOADED USE STORED SYNC FREE");
    let of_seed = |seed| {
        launch(&module, &Launch::new(1, 128).seed(seed).checks(false), vec![0; 128]).words[127]
    };
    assert_eq!(of_seed(0), 127);
    assert!((1..8).any(|seed| of_seed(seed) == 0));
}

#[test]
fn all_waiters_see_a_phase_before_an_mma_ends_the_next() {
    let second = "{ .reg .pred r; wait: mbarrier.try_wait.parity.b64 r, [gate], 1; @!r bra wait; }";
    let module = kernel(&format!("ALLOC MMA COMMIT WAIT MMA COMMIT {second} SYNC FREE"));
    launch(&module, &Launch::new(1, 128), vec![0; 128]).result.unwrap();
}

#[test]
fn a_wait_for_either_of_two_commits_in_a_row_serves_for_both() {
    let spare = "@p tcgen05.commit.cta_group::1.mbarrier::arrive::one.b64 [spare];";
    let with = |commits: &str| {
        kernel(&format!(
            ".shared .b64 spare; @p mbarrier.init.b64 [spare], 1; ALLOC MMA {} WAIT SYNC
            @p mbarrier.inval.b64 [spare]; @p mbarrier.inval.b64 [gate]; @p mbarrier.init.b64 [gate], 1;
            SYNC COMMIT WAIT SYNC FREE",
            commits.replace("SPARE", spare)
        ))
    };
    for commits in ["SPARE COMMIT", "COMMIT SPARE", "SPARE MMA COMMIT"] {
        assert_bug(&with(commits), Launch::new(1, 128), None);
    }
    let late = launch(&with("COMMIT MMA SPARE"), &Launch::new(1, 128), vec![0; 128]).result;
    assert_eq!(late.unwrap_err().findings()[0].diagnostic.code.as_str(), "mbarrier-misuse");
}

#[test]
fn uses_of_tensor_memory_are_ordered_and_within_an_allocation() {
    const CODE: &str = "tensor-memory";
    for (steps, expected) in [
        ("ALLOC MMA MMA COMMIT WAIT LOAD LOADED USE FILL SYNC FREE", None),
        // A load whose value is used is complete.
        ("ALLOC STORE STORED LOAD USE STORE STORED SYNC FREE", None),
        ("ALLOC STORE STORED SYNC FREE ALLOC STORE STORED SYNC FREE", None),
        ("ALLOC MMA SYNC setp.eq.u32 p, t, 32; MMA COMMIT WAIT SYNC FREE", None),
        (
            "ALLOC @p mbarrier.inval.b64 [gate]; @p mbarrier.init.b64 [gate], 2; and.b32 b, t, 95; setp.eq.u32 p, b, 0; SYNC MMA COMMIT WAIT SYNC FREE",
            Some((CODE, "tcgen05.mma")),
        ),
        ("ALLOC MMA setp.eq.u32 p, t, 1; COMMIT WAIT SYNC FREE", Some((CODE, "tcgen05.mma"))),
        (
            "ALLOC SYNC FREE @q tcgen05.alloc.cta_group::1.sync.aligned.b32 [slot], 64; @q tcgen05.dealloc.cta_group::1.sync.aligned.b32 a, 64;",
            Some((CODE, "must not grow")),
        ),
        (
            "@q tcgen05.alloc.cta_group::1.sync.aligned.b32 [slot], 32; ADDRESS SYNC FREE",
            Some(("shared-race", "let one warp allocate")),
        ),
        ("ALLOC", Some((CODE, "has not freed 32 columns"))),
        ("ALLOC STORE LOAD LOADED STORED SYNC FREE", Some((CODE, "column 0 of tensor memory"))),
        ("ALLOC STORE STORED LOAD STORE STORED LOADED SYNC FREE", Some((CODE, ""))),
        ("ALLOC MMA COMMIT LOAD LOADED WAIT SYNC FREE", Some((CODE, ""))),
        ("ALLOC STORE STORED FREE", Some((CODE, ""))),
        ("ALLOC SYNC FREE SYNC STORE STORED", Some((CODE, "was freed"))),
        ("ALLOC add.u32 d, d, 32; STORE STORED SYNC FREE", Some((CODE, "has the columns 0 to 31"))),
        ("ALLOC mov.u32 d, a; STORE STORED SYNC FREE", Some((CODE, "reaches only"))),
        (
            "ALLOC MMA COMMIT SYNC FILL WAIT SYNC FREE",
            Some(("async-copy-wait", "`tcgen05.commit`")),
        ),
        ("ALLOC LOAD LOADED USE SYNC FREE", Some(("uninitialized-memory", "tensor memory"))),
        (
            "ALLOC not.pred keeps, keeps; MMA COMMIT WAIT LOAD LOADED USE SYNC FREE",
            Some(("uninitialized-memory", "tcgen05.mma")),
        ),
    ] {
        assert_bug(&kernel(steps), Launch::new(1, 128), expected);
    }
}

#[test]
fn what_cannot_go_on_ends_the_launch() {
    use FailureKind::*;
    for (steps, kind, words) in [
        (
            "ALLOC @q tcgen05.alloc.cta_group::1.sync.aligned.b32 [slot], 512;",
            Deadlock,
            "holds 32 of the 512",
        ),
        (
            "@q tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned; ALLOC",
            IllegalOperation,
            "given up",
        ),
        (
            "add.u32 b, g, 48; sub.u32 b, b, t; @q tcgen05.alloc.cta_group::1.sync.aligned.b32 [slot], b;",
            IllegalOperation,
            "48 columns",
        ),
        (
            "@q tcgen05.alloc.cta_group::2.sync.aligned.b32 [slot], 32;",
            IllegalOperation,
            "pair of blocks",
        ),
        ("ALLOC FREE FREE", IllegalOperation, "no allocation starts"),
        ("ALLOC add.u32 d, d, 512; LOAD", IllegalOperation, "which has 512"),
        ("ALLOC add.u32 d, d, 0x100000; LOAD", IllegalOperation, "reaches only"),
        ("ALLOC add.u32 d, d, t; LOAD", IllegalOperation, "and lane 0 has"),
        ("ALLOC add.u32 a, a, 0x100000; MMA", IllegalOperation, "D at lane 16"),
        ("ALLOC xor.b32 e, e, 0x0A000000; MMA", IllegalOperation, "M is 32"),
        ("ALLOC xor.b32 e, e, 0x20000; MMA", IllegalOperation, "N is 0"),
        ("ALLOC or.b32 e, e, 0x100; MMA", IllegalOperation, "type of A"),
        ("ALLOC or.b32 e, e, 4; MMA", IllegalOperation, "A is sparse"),
        ("ALLOC or.b32 e, e, 0x40; MMA", IllegalOperation, "bit 6"),
        ("ALLOC or.b64 x, x, 0x6000000000000000; MMA", IllegalOperation, "swizzle"),
        ("ALLOC add.u64 x, x, 0x800000000; MMA", OutOfBounds, ""),
    ] {
        let failure =
            launch(&kernel(steps), &Launch::new(1, 128), vec![0; 128]).result.unwrap_err();
        assert!(
            failure.kind() == kind && failure.message().contains(words),
            "{steps}: {failure:?}"
        );
    }
}

#[test]
fn no_descriptor_makes_the_machine_panic() {
    let (mut rng, mut complete) = (fastrand::Rng::with_seed(1), 0);
    let forms = [
        (".cta_group::1.kind::f8f6f4 [a], x, y, e, p", 0x0802_0010),
        (".ws.cta_group::1.kind::f16 [a], [a+8], y, e, p, z", 0x0210_0010),
        (".sp.cta_group::2.kind::tf32 [a], x, y, [a+16], e, p", 0x0804_0914),
        (
            ".cta_group::2.kind::mxf4nvf4.block_scale.block16 [a], x, y, e, [a+8], [a+16], p",
            0x9004_0480,
        ),
        (
            ".sp.cta_group::1.kind::mxf8f6f4.block_scale [a], [a+8], y, [a+16], e, [a+20], [a+24], p",
            0x0882_0004,
        ),
    ];
    for (form, valid) in forms {
        let body = format!(
            "ld.global.v2.b64 {{x, y}}, [out]; ld.global.b64 z, [out+16]; ld.global.v2.b32 {{a, e}}, [out+24];
            setp.eq.u32 p, g, 0; @p tcgen05.mma{form}; barrier.cluster.arrive; barrier.cluster.wait;
            ld.shared.u32 a, [tile];"
        );
        let module = module_for("sm_103a", TILE, &body);
        for _ in 0..60 {
            let mut flips = || (0..rng.u32(..3)).fold(0, |all, _| all ^ 1 << rng.u32(..32));
            let words =
                [0x1_0040, 0x4008, 0x1_0040, 0x4008, 0, 0, 0, valid].map(|it: u32| it ^ flips());
            let outcome =
                launch(&module, &Launch::new(2, 1).cluster(2).checks(rng.bool()), words.into());
            complete +=
                u32::from(outcome.result.err().is_none_or(|it| it.kind() == FailureKind::Findings));
        }
    }
    assert!((20..280).contains(&complete), "{complete}");
}
