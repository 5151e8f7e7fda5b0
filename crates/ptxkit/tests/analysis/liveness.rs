use ptxkit::analysis::{Liveness, RegisterCount};

use crate::{cfg, joined, kernel, module, sorted};

fn live_at_entry(body: &str) -> String {
    sorted(Liveness::new(&cfg(&kernel(body))).live_in(0))
}

#[test]
fn only_a_whole_write_ends_a_life() {
    assert_eq!(live_at_entry("mov.u32 %r1, 0; st.u32 [%rd1], %r1;"), "%rd1");
    assert_eq!(live_at_entry("@%p1 mov.u32 %r1, 0; st.u32 [%rd1], %r1;"), "%p1 %r1 %rd1");
    assert_eq!(live_at_entry("@%p1 mov.u32 %r1, 0;"), "%p1");
    assert_eq!(live_at_entry("mov.b32 %v.x, 0; st.v2.u32 [%rd1], %v;"), "%rd1 %v");
    assert_eq!(live_at_entry("addc.cc.u32 %r1, 0, 0; addc.u32 %r2, 0, 0;"), "CC.CF");
}

#[test]
fn registers_of_one_name_in_two_blocks_are_distinct() {
    assert_eq!(live_at_entry("{ .reg .b32 %r1; mov.u32 %r1, 0; } add.u32 %r2, %r1, 1;"), "%r1");
}

#[test]
fn returning_reads_the_results_and_exiting_does_not() {
    let module = module(
        ".func (.reg .b32 a, .reg .b32 b) f(.reg .b32 x) {
             .reg .pred p; mov.u32 a, x; @p ret; mov.u32 a, 1; exit;
         }",
    );
    let liveness = Liveness::new(&cfg(&module));
    assert_eq!(sorted(liveness.live_in(0)), "b p x");
    assert_eq!(sorted(liveness.live_out(0)), "a b");
    assert_eq!(sorted(liveness.live_out(1)), "");
}

#[test]
fn counts_are_in_words_and_predicates() {
    let module = kernel(
        ".reg .b8 small; .reg .b128 wide; .reg .b64 %many<2000000000>;
         @%p1 st.b128 [%many1999999999], wide; @%p2 st.b8 [%rd1], small; st.v2.b32 [%rd1], %v;",
    );
    let peak = Liveness::new(&cfg(&module)).peak();
    assert_eq!((peak.words, peak.predicates), (2 + 4 + 2 + 1 + 2, 2));
    let declared = RegisterCount::declared(module.function("k").unwrap());
    assert_eq!((declared.words, declared.predicates), (8 + 8 + 2 + 1 + 4 + 4_000_000_000, 4));
}

#[test]
fn each_place_in_a_long_block_has_its_own_answer() {
    const LENGTH: usize = 300;
    let adds = (2..LENGTH).map(|it| format!("add.u32 %c{it}, %c{}, %c{};", it - 1, it - 2));
    let module = kernel(&format!(".reg .b32 %c<{LENGTH}>; {}", joined(adds)));
    let cfg = cfg(&module);
    let liveness = Liveness::new(&cfg);
    for (instruction, written) in cfg.function().instructions().zip(2..LENGTH - 1) {
        let expected = format!("%c{} %c{written}", written - 1);
        assert_eq!(joined(liveness.live_after(instruction)), expected);
    }
}
