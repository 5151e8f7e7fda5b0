use fastrand::Rng;
use ptxkit::modifier::Type::{self, *};
use ptxkit_machine::{FailureKind, Launch};

use crate::launch;
use crate::tiles::*;

/// After the image, each thread has four words of A, one of metadata, and then its accumulators.
const OWN: usize = 136;

/// Holds one MMA to the host's. A is in registers if it has no layout, and sparse if there is a selector.
#[track_caller]
fn assert_product(
    [a, b, d]: [Type; 3],
    n: usize,
    layouts: (Option<Layout>, Layout),
    selector: Option<usize>,
) {
    let (mut rng, bits) = (Rng::with_seed(n as u64), a.bits() as usize);
    let (depth, per_word) = (256 / bits, 32 / bits);
    let k = if selector.is_some() { 2 * depth } else { depth };
    let (kept, right, sums) =
        (random(&mut rng, a, 64, depth), random(&mut rng, b, n, k), random(&mut rng, S8, 64, n));
    let mut words = vec![0; IMAGE + 128 * OWN];
    let (rows, metadata): (Matrix, Vec<_>) = match selector {
        Some(_) => kept.iter().map(|row| spread(&mut rng, row, a.bits())).unzip(),
        None => (kept.clone(), Vec::new()),
    };
    let mut descriptor = |layout: Layout, start, matrix, ty| {
        layout.place(&mut words, start, matrix, (ty, false)) ^ 1 << 46
    };
    let left_descriptor = layouts.0.map_or(0, |it| descriptor(it, 0, &kept, a));
    let right_descriptor = descriptor(layouts.1, B_START, &right, b);
    let is_float = d != S32;
    let (mut expected, per_sum) = (words.clone(), 32 / d.bits() as usize);
    for thread in 0..128 {
        let (top, quad, own) =
            (thread / 32 * 16 + thread % 32 / 4, thread % 4, IMAGE + thread * OWN);
        for (register, element) in
            (0..4).flat_map(|it| (0..per_word).map(move |element| (it, element)))
        {
            let value =
                kept[top + register % 2 * 8][(quad + register / 2 * 4) * per_word + element];
            words[own + register] |= encode(a, value.into()) << (element * bits);
        }
        for group in 0..selector.map_or(0, |_| 8) {
            let (row, of_row) = match bits {
                8 => (top + quad % 2 * 8, quad / 2 * 8 + group),
                _ if Some(quad / 2) == selector => (top + group / 4 * 8, quad % 2 * 4 + group % 4),
                _ => continue,
            };
            words[own + 4] |= metadata[row][of_row] << (4 * group);
        }
        expected[own..own + 5].copy_from_slice(&words[own..own + 5]);
        for element in 0..n / 2 {
            let (row, column) =
                (top + element / 2 % 2 * 8, element / 4 * 8 + quad * 2 + element % 2);
            let (old, product) = (f64::from(sums[row][column]), dot(&rows[row], &right[column]));
            let (at, shift) = (own + 5 + element / per_sum, element % per_sum * 16);
            words[at] |= encode(d, old) << shift;
            expected[at] |=
                encode(d, if is_float { old - product + 0.0 } else { old + product }) << shift;
        }
    }

    let count = n / 2 / per_sum;
    let each = |text: &str| {
        (0..count)
            .map(|it| text.replace('#', &it.to_string()).replace('@', &(20 + 4 * it).to_string()))
            .collect::<String>()
    };
    let mut operands = vec![
        vector("s", count),
        if layouts.0.is_some() { "y".into() } else { vector("f", 4) },
        "z".into(),
    ];
    operands.extend(selector.map(|it| format!("e, {it}")));
    operands.push(if is_float { "1, 1, -1" } else { "1" }.into());
    let transposes = layouts.0.into_iter().chain([layouts.1]).filter(|_| bits == 16);
    operands.extend(transposes.map(|it| u8::from(it.is_transposed).to_string()));
    let body = format!(
        ".reg .b32 f<4>, s<128>; mov.u64 z, out; {FILL} fence.proxy.async; bar.sync 0;
        mad.wide.u32 own, t, {}, out; add.u64 own, own, {};
        ld.global.v4.b32 {{f0, f1, f2, f3}}, [own]; ld.global.b32 e, [own+16]; {}
        add.u64 y, x, {left_descriptor}; add.u64 z, x, {right_descriptor};
        wgmma.fence.sync.aligned;
        wgmma.mma_async{}.sync.aligned.m64n{n}k{k}{d}{a}{b}{} {};
        wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0; {}",
        OWN * 4,
        IMAGE * 4,
        each("ld.global.b32 s#, [own+@];"),
        if selector.is_some() { ".sp" } else { "" },
        if a == B1 { ".and.popc" } else { "" },
        operands.join(", "),
        each("st.global.b32 [own+@], s#;"),
    );
    let got = run_on(&module_for("sm_90a", TILE, &body), Launch::new(1, 128), &words);
    assert!(got == expected, "{a} {b} {d} n = {n}, {layouts:?}, {selector:?}");
}

#[test]
fn every_type_multiplies_from_registers_and_from_shared_memory() {
    for (types, n) in [
        ([F16, F16, F16], 24),
        ([F16, F16, F32], 256),
        ([Bf16, Bf16, F32], 8),
        ([Tf32, Tf32, F32], 40),
        ([E4m3, E5m2, F32], 16),
        ([E5m2, E4m3, F16], 56),
        ([S8, U8, S32], 48),
        ([B1, B1, S32], 24),
    ] {
        assert_product(types, n, (None, k_major(32)), None);
        assert_product(types, n, (Some(k_major(128)), k_major(16)), None);
    }
}

#[test]
fn every_swizzle_works_in_both_majors() {
    for width in [16, 32, 64, 128] {
        assert_product([F16, F16, F32], 64, (Some(k_major(width)), transposed(width)), None);
        assert_product([Bf16, Bf16, F32], 56, (Some(transposed(width)), k_major(width)), None);
    }
}

#[test]
fn sparse_rows_take_their_metadata_from_the_selected_lanes() {
    for (types, selectors) in
        [([F16, F16, F32], 2), ([Tf32, Tf32, F32], 2), ([E4m3, E4m3, F32], 1), ([U8, S8, S32], 1)]
    {
        for selector in 0..selectors {
            assert_product(types, 16, (None, k_major(64)), Some(selector));
            assert_product(types, 24, (Some(k_major(32)), k_major(16)), Some(selector));
        }
    }
}

/// A kernel of zeros, in which words stand for the instructions. Each thread writes 16 bytes of `tile`, at `c`.
fn kernel(steps: &str) -> std::sync::Arc<ptxkit::Module> {
    let steps = steps
        .replace("FILL", "st.shared.v4.b32 [c], {0, 0, 0, 0};\n")
        .replace("PROXY", "fence.proxy.async;\n")
        .replace("SYNC", "bar.sync 0;\n")
        .replace("FENCE", "wgmma.fence.sync.aligned;\n")
        .replace("FROM_A", "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {a, b}, {f0, f1, f2, f3}, x, 1, 1, 1, 0;\n")
        .replace("MMA", "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {a, b}, x, x, 1, 1, 1, 0, 0;\n")
        .replace("COMMIT", "wgmma.commit_group.sync.aligned;\n")
        .replace("WAIT", "wgmma.wait_group.sync.aligned")
        .replace("USE", "st.u32 [own], a;\n");
    let body = format!(
        ".reg .b32 f<4>; ld.global.v4.b32 {{f0, f1, f2, f3}}, [out+2048]; mov.b32 a, f0; mov.b32 b, f1;
        mov.u32 e, tile; mad.lo.u32 c, t, 16, e; bfe.u32 e, e, 4, 14; cvt.u64.u32 x, e; or.b64 x, x, 0x1000080000;
        {steps}"
    );
    module_for("sm_90a", ".shared .align 128 .b8 tile[2048];", &body)
}

#[test]
fn registers_are_left_alone_between_the_fence_and_the_wait() {
    for (steps, words) in [
        ("FENCE MMA MMA COMMIT WAIT 0; USE", None),
        ("FENCE MMA COMMIT COMMIT WAIT 1; MMA COMMIT WAIT 0; USE", None),
        (
            "FENCE mov.b32 a, 0; MMA mov.b32 d, a; mov.b32 a, d; MMA COMMIT mov.b32 d, a; WAIT 0; st.u32 [own], d;",
            None,
        ),
        (
            "FENCE FROM_A COMMIT st.u32 [own], f0; WAIT 0; add.u32 f0, f0, 1; FENCE FROM_A COMMIT WAIT 0;",
            None,
        ),
        ("FENCE MMA COMMIT USE WAIT 0;", Some("a count of at most 0")),
        ("FENCE MMA COMMIT WAIT 1; USE WAIT 0;", Some("reads an accumulator")),
        ("FENCE MMA WAIT 0; USE COMMIT WAIT 0;", Some("in no group yet")),
        ("FENCE MMA COMMIT mov.b32 d, a; st.u32 [own], d; WAIT 0;", Some("reads an accumulator")),
        ("FENCE MMA COMMIT ld.u32 a, [own]; WAIT 0;", Some("writes an accumulator")),
        ("FENCE FROM_A COMMIT ld.u32 f2, [own]; WAIT 0;", Some("writes a register of matrix A")),
        ("MMA COMMIT WAIT 0;", Some("has no `wgmma.fence`")),
        ("FENCE add.u32 d, a, 1; mov.b32 a, d; MMA COMMIT WAIT 0;", Some("has changed since")),
    ] {
        let module = kernel(&format!("FILL PROXY SYNC {steps}"));
        assert_bug(&module, Launch::new(1, 128), words.map(|it| ("wgmma-order", it)));
    }
}

#[test]
fn shared_memory_is_fenced_before_an_mma_and_left_alone_until_the_wait() {
    for (steps, expected) in [
        // One warp's wait covers the reads of all four.
        ("FILL PROXY SYNC FENCE MMA COMMIT WAIT 0; FILL", None),
        ("FILL SYNC FENCE MMA COMMIT WAIT 0;", Some(("proxy-fence", "`tile`"))),
        ("FILL PROXY FENCE MMA COMMIT WAIT 0;", Some(("shared-race", "`tile`"))),
        ("FILL PROXY SYNC FENCE MMA COMMIT SYNC FILL WAIT 0;", Some(("wgmma-order", "`tile`"))),
        ("FENCE MMA COMMIT WAIT 0; USE", Some(("uninitialized-memory", "`tile`"))),
        // Only the rows of the first warp are written, and only it stores.
        ("setp.lt.u32 p, t, 32; @p FILL PROXY SYNC FENCE MMA COMMIT WAIT 0; @p USE", None),
    ] {
        assert_bug(&kernel(steps), Launch::new(1, 128), expected);
    }
}

#[test]
fn an_mma_needs_one_descriptor_in_bounds_and_a_whole_warpgroup() {
    use FailureKind::*;
    for (steps, threads, kind, words) in [
        ("add.u64 x, x, 8; FENCE MMA", 128, OutOfBounds, "`tile`"),
        ("mov.u64 x, -1; FENCE MMA", 128, OutOfBounds, ""),
        ("mad.wide.u32 x, t, 1, x; FENCE MMA", 128, IllegalOperation, "and lane 0 has"),
        (
            "setp.ge.u32 p, t, 64; @p or.b64 x, x, 0x2000000000000; FENCE MMA",
            128,
            IllegalOperation,
            "other descriptors",
        ),
        ("FENCE MMA", 96, IllegalOperation, "whole warpgroup"),
        ("setp.ge.u32 p, t, 96; @p exit; FENCE MMA", 128, Deadlock, "the rest of its warpgroup"),
    ] {
        let failure =
            launch(&kernel(steps), &Launch::new(1, threads), vec![0; 1024]).result.unwrap_err();
        assert!(
            failure.kind() == kind && failure.message().contains(words),
            "{steps}: {failure:?}"
        );
    }
}
