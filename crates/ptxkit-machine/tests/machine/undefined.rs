use ptxkit_machine::{Device, FailureKind, Kernel, Launch, Stdout};

use crate::{assert_bugs, load, module};

const TILE: &str = ".shared .align 16 .u32 tile[64];";
const MEMORY: &[&str] = &["uninitialized-memory"];

/// Gives `a` a word whose low byte is 5, and whose others nothing has written.
const PARTLY: &str = "st.shared.u8 [tile], 5; ld.shared.u32 a, [tile];";

#[test]
fn a_value_is_reported_only_where_it_matters() {
    for (used, words) in [
        ("add.u32 a, a, 1; st.shared.u32 [tile+4], a;", ""),
        ("setp.eq.u32 p, a, 77; @p exit;", "`exit` depends on"),
        (
            "and.b32 a, a, 4; cvt.u64.u32 x, a; add.u64 x, x, out; st.u32 [x], 1;",
            "takes its address",
        ),
        ("add.u32 a, a, 1; st.u32 [out], a;", "the host gets 4 undefined bytes"),
        ("st.u32 [out+400], a;", "from byte 400"),
        ("max.s32 a, a, 9; red.add.u32 [out], a;", "the host gets"),
    ] {
        let codes = if words.is_empty() { &[] } else { MEMORY };
        let text = assert_bugs(TILE, &format!("ld.shared.u32 a, [tile]; {used}"), (1, 1), codes);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn undefined_bits_are_followed_one_by_one() {
    for (work, is_defined) in [
        ("and.b32 a, a, 255;", true),
        ("and.b32 a, a, 511;", false),
        ("or.b32 a, a, -256;", true),
        ("shl.b32 a, a, 24;", true),
        ("shr.u32 a, a, 24;", false),
        ("prmt.b32 a, a, t, 0x4400;", true),
        ("bfe.u32 a, a, 1, 7;", true),
        ("shf.l.wrap.b32 a, t, a, 24;", true),
        ("add.u32 a, a, 300; cvt.u32.u8 a, a;", true),
        ("mul.lo.u32 a, a, t;", true),
        ("xor.b32 a, a, a;", true),
        ("add.u32 b, a, 7; shfl.sync.idx.b32 b, b, 0, 31, 1; mov.u32 c, b; sub.u32 a, c, a;", true),
        ("ld.shared.u32 b, [tile+4]; add.u32 c, a, 7; sub.u32 a, c, b;", false),
        (
            "{ .local .u32 spill; st.local.u32 [spill], a; ld.local.u32 b, [spill]; } sub.u32 a, b, a;",
            true,
        ),
        (
            "{ .local .u32 spill; ld.shared.u32 b, [tile+4]; st.local.u32 [spill], b; ld.local.u32 b, [spill]; } sub.u32 a, b, a;",
            false,
        ),
        ("ld.relaxed.cta.shared.u32 a, [tile];", true),
        ("ld.shared.u32 b, [tile+4]; ld.shared.u32 c, [tile+8]; xor.b32 a, b, c;", false),
        ("setp.eq.u32 q, t, 0; selp.u32 a, 3, a, q;", true),
        ("setp.eq.u32 q, t, 1; selp.u32 a, 3, a, q;", false),
        ("setp.eq.u32 q, a, 0; selp.u32 a, 1, 2, q;", true),
        ("setp.eq.u32 q, a, 0x105; selp.u32 a, 1, 2, q;", false),
        (
            "ld.shared.u32 b, [tile+4]; setp.eq.u32 p, b, 8; setp.eq.u32 q, t, 1; and.pred q, p, q; selp.u32 a, 1, 2, q;",
            true,
        ),
        (
            "ld.shared.u32 b, [tile+4]; setp.eq.u32 p, t, 1; setp.eq.and.u32 q, b, 8, p; selp.u32 a, 1, 2, q;",
            true,
        ),
        ("ld.shared.u32 b, [tile+4]; mul.f32 a, b, 0f00000000;", false),
        ("ld.shared.u32 b, [tile+4]; mov.b64 x, {t, b}; mov.b64 {a, c}, x;", true),
        (
            "ld.shared.u32 b, [tile+4]; cvt.rn.f16x2.f32 a, b, t; add.f16x2 a, a, a; and.b32 a, a, 65535;",
            true,
        ),
        (
            "ld.shared.u32 b, [tile+4]; bfi.b32 b, 1, b, 0, 3; st.shared.u32 [tile+4], b; ld.shared.u32 a, [tile+4]; and.b32 a, a, 7;",
            true,
        ),
    ] {
        let body = format!(
            "{PARTLY} {work} setp.gt.u32 p, a, 200; @p exit; setp.eq.u32 p, a, 1; @p exit;"
        );
        assert_bugs(TILE, &body, (1, 1), if is_defined { &[] } else { MEMORY });
    }
}

#[test]
fn a_register_is_undefined_in_the_lanes_that_did_not_write_it() {
    let body = |lanes| {
        format!(
            "setp.lt.u32 p, t, 9; @p mov.u32 e, 4; setp.lt.u32 q, t, {lanes}; @q st.u32 [own], e; add.u32 e, e, 1; @q st.u32 [own], e;"
        )
    };
    assert_bugs("", &body(9), (1, 64), &[]);
    assert!(assert_bugs("", &body(10), (1, 64), &["unset-register"]).contains("reads `e`"));
}

#[test]
fn each_call_has_fresh_local_memory_and_passes_undefined_values_on() {
    let functions = ".func (.reg .b32 r) f(.reg .b32 v) { .local .u32 kept; .reg .pred is_new;
        setp.ne.u32 is_new, v, 0; @is_new st.local.u32 [kept], v; ld.local.u32 r, [kept]; }";
    let body = |second| {
        format!("call (a), f, (3); call (a), f, ({second}); add.u32 a, a, 1; st.u32 [own], a;")
    };
    for threads in [32, 7] {
        assert_bugs(functions, &body(4), (1, threads), &[]);
        assert!(assert_bugs(functions, &body(0), (1, threads), MEMORY).contains("`kept`"));
    }
}

#[test]
fn lanes_pass_undefined_values_to_each_other() {
    let half = "setp.lt.u32 p, t, 16; mov.u32 b, tile; mad.lo.u32 b, t, 4, b; @p st.shared.u32 [b], t; ld.shared.u32 a, [b];";
    for (work, is_defined) in [
        ("shfl.sync.idx.b32 a, a, 3, 31, -1;", true),
        ("shfl.sync.idx.b32 a, a, 20, 31, -1;", false),
        ("setp.eq.u32 q, a, 5; vote.sync.ballot.b32 a, q, -1; and.b32 a, a, 65535;", true),
        ("setp.eq.u32 q, a, 5; vote.sync.ballot.b32 a, q, -1;", false),
        ("redux.sync.add.u32 a, a, -1;", false),
    ] {
        let body = format!("{half} {work} add.u32 a, a, 1; st.u32 [own], a;");
        assert_bugs(TILE, &body, (1, 32), if is_defined { &[] } else { MEMORY });
    }
}

#[test]
fn the_padding_of_records_may_reach_the_host() {
    let body = "mov.u32 b, tile; mad.lo.u32 b, t, 8, b; st.shared.u8 [b], t; st.shared.u32 [b+4], t; ld.shared.u64 x, [b];
        mov.u32 e, 0; next: mad.lo.u32 c, e, 32, t; mad.wide.u32 y, c, 8, out; st.u64 [y], x; add.u32 e, e, 1; setp.lt.u32 p, e, 16; @p bra next;";
    assert_bugs(TILE, body, (1, 32), &[]);
    assert_bugs(TILE, &body.replace("st.shared.u8 [b], t;", ""), (1, 32), MEMORY);
}

/// A device with a kernel that adds one to each of 32 words, and an allocation of as many.
fn adder() -> (Device, Kernel, u64) {
    let (mut device, kernel) =
        load(&module("", "ld.u32 a, [own]; add.u32 a, a, 1; st.u32 [own], a;"));
    let address = device.allocate(128).unwrap();
    (device, kernel, address)
}

fn add(device: &mut Device, kernel: Kernel, address: u64, has_checks: bool) {
    device
        .launch(kernel, &Launch::new(1, 32).checks(has_checks), &mut [address.into()], &mut Stdout)
        .unwrap();
}

#[test]
fn undefined_results_are_followed_through_copies_until_the_host_reads_them() {
    let (mut device, kernel, address) = adder();
    device.fill(address, 100, &[0]).unwrap();
    device.read(address, &mut [0; 128]).unwrap();
    add(&mut device, kernel, address, true);
    let (other, mut bytes) = (device.allocate(128).unwrap(), [0; 128]);
    device.copy(other, address, 128).unwrap();
    device.free(address).unwrap();
    device.read(other, &mut bytes[..100]).unwrap();
    let failure = device.read(other, &mut bytes).unwrap_err();
    assert_eq!((failure.kind(), bytes[124]), (FailureKind::Findings, 1));
    assert!(failure.message().contains("28 undefined bytes, from byte 100"), "{failure}");
    device.write(other + 100, &[0; 28]).unwrap();
    device.read(other, &mut bytes).unwrap();
    device.close().unwrap();
}

#[test]
fn a_result_that_nothing_reads_is_reported_at_its_end() {
    for is_freed in [true, false] {
        let (mut device, kernel, address) = adder();
        add(&mut device, kernel, address, true);
        let outcome = if is_freed { device.free(address) } else { device.close() };
        assert!(outcome.unwrap_err().message().contains("leaves 128 undefined bytes"));
    }
}

#[test]
fn what_a_launch_without_checks_wrote_is_defined() {
    let (mut device, kernel, address) = adder();
    add(&mut device, kernel, address, false);
    add(&mut device, kernel, address, true);
    device.read(address, &mut [0; 128]).unwrap();
}

#[test]
fn printing_is_a_use() {
    let print = ".extern .func (.param .b32 r) vprintf(.param .b64 f, .param .b64 a); .global .b8 format[3] = {37, 100, 0};";
    let body =
        ".local .u32 value; cvta.local.u64 y, value; mov.u64 x, format; call (b), vprintf, (x, y);";
    assert_bugs(print, body, (1, 1), MEMORY);
}
