//! No input panics, overflows the stack, or gives a result that depends on the number of threads.

mod invariants;

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use ptxkit::analysis::{CallGraph, StaticMemory};
use ptxkit::limits::{MAX_BLOCK_DEPTH, MAX_DATA_BYTES, MAX_DIAGNOSTICS, MAX_EXPRESSION_DEPTH};
use ptxkit::{Code, Parser};

const HEADER: &str = ".version 9.0\n.target sm_90\n.address_size 64\n";
const TOUR: &str = include_str!("../diagnostics/cases/valid-tour.ptx");

fn cases() -> Vec<Vec<u8>> {
    let entries =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/diagnostics/cases"))
            .unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ptx"));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn samples() -> Vec<Vec<u8>> {
    let mut samples = cases();
    samples.retain(|sample| (1..2000).contains(&sample.len()));
    samples.extend(vec![TOUR.as_bytes().to_vec(); samples.len() / 2]);
    samples
}

fn codes(source: String) -> Vec<Code> {
    Parser::new().parse(source).check().iter().map(|found| found.code).collect()
}

/// Replaces, inserts or removes a byte.
fn mutate(sample: &mut Vec<u8>, (at, action, byte): (Index, u8, u8)) {
    let at = at.index(sample.len());
    match action {
        0 => sample[at] = byte,
        1 if sample.len() > 1 => _ = sample.remove(at),
        _ => sample.insert(at, byte),
    }
}

fn mutations() -> impl Strategy<Value = Vec<(Index, u8, u8)>> {
    let byte = prop_oneof![any::<u8>(), select(&b"{}[]()<>,;:.@!=+-_%\"/*#0 \n"[..])];
    prop::collection::vec((any::<Index>(), 0..3_u8, byte), 1..4)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(600))]
    #[test]
    fn mutated_samples_keep_the_invariants(mut sample in select(samples()), mutations in mutations()) {
        mutations.into_iter().for_each(|mutation| mutate(&mut sample, mutation));
        invariants::hold_for(&sample);
    }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn threads_do_not_change_the_diagnostics(mut sample in select(samples()), mutations in mutations()) {
        mutations.into_iter().for_each(|mutation| mutate(&mut sample, mutation));
        assert_same_for_any_jobs(sample);
    }
}

/// Threads start only for a large input, so a comment pads it.
fn assert_same_for_any_jobs(mut source: Vec<u8>) {
    source.extend(format!("\n//{}", "-".repeat(1 << 18)).bytes());
    let [one, many] = [1, 4].map(|jobs| Parser::new().jobs(jobs).parse(source.clone()));
    assert_eq!(one.check(), many.check());
    assert_eq!(one, many);
}

#[test]
fn threads_do_not_change_which_of_too_many_diagnostics_are_kept() {
    let body = ".reg .b32 x; .reg .b32 x; mov.u32 x, 1 / 0; add.u32 x, y; .reg .f64 d; mov.f64 d, 0f3F800000;".repeat(7);
    let kernels: String =
        (0..60).map(|number| format!(".entry k{number}() {{ {body} }}\n")).collect();
    let source = format!("{HEADER}{kernels}");
    let found = codes(source.clone());
    assert_eq!((found.len(), found[MAX_DIAGNOSTICS]), (MAX_DIAGNOSTICS + 1, Code::TooManyErrors));
    assert_same_for_any_jobs(source.into_bytes());
}

#[test]
fn every_prefix_keeps_the_invariants() {
    (0..=TOUR.len()).for_each(|length| invariants::hold_for(&TOUR.as_bytes()[..length]));
}

#[test]
fn nesting_is_taken_up_to_its_limit_and_refused_past_it() {
    let nested = |open: &str, inner: &str, close: &str, depth| {
        format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
    };
    let blocks = |depth| format!(".entry k() {{ {} }}", nested("{", "ret;", "}", depth));
    let parentheses = |depth| format!(".global .u32 x = {};", nested("(", "1", ")", depth));
    let signs = |depth| format!(".global .u32 x = {};", nested("~", "1", "", depth));
    let choices = |depth| format!(".global .u32 x = {};", nested("0?0:", "1", "", depth));
    let braces = |depth| {
        format!(".global .u32 x{} = {};", "[1]".repeat(depth), nested("{", "1", "}", depth))
    };
    let expressions: [&dyn Fn(usize) -> String; 4] = [&parentheses, &signs, &choices, &braces];
    let limits = expressions.map(|make| (make, MAX_EXPRESSION_DEPTH));
    for (make, limit) in limits.into_iter().chain([(&blocks as _, MAX_BLOCK_DEPTH)]) {
        let source = |depth| format!("{HEADER}{}", make(depth));
        assert_eq!(codes(source(limit)), []);
        invariants::hold_for(source(limit).as_bytes());
        assert_eq!(codes(source(limit + 1)), [Code::LimitExceeded]);
    }
}

#[test]
fn a_name_declared_as_any_two_things_keeps_the_invariants() {
    let anywhere = [
        ".shared .b8 x[8];",
        ".extern .shared .b8 x[];",
        ".const .b32 x = 1;",
        ".local .b32 x;",
        ".global .u64 x = x;",
        ".global .texref x;",
        ".reg .b32 x;",
        ".reg .b32 x<2>;",
        ".reg .v2 .b32 x;",
        ".param .b32 x;",
        ".func x();",
        ".extern .func x();",
    ];
    let at_top = [".func x() {}", ".entry x() {}", ".func f() {} .alias x, f;"];
    let in_body = ["x:", "x: .calltargets x;", "x: .branchtargets x;", "x: .callprototype _ ();"];
    let kernel = |declarations: &str| {
        let uses = "mov.u64 p, x; st.shared.b8 [x], 0; st.shared.b8 [last], 0; call x; bra x;";
        format!(".entry k() {{ .reg .b64 p; {declarations} .shared .b8 last; {uses} }}")
    };
    let pairs = |others: &[&str]| -> Vec<String> {
        let all = [&anywhere[..], others].concat();
        all.iter().flat_map(|a| all.iter().map(move |b| format!("{a} {b}"))).collect()
    };
    let of_top = pairs(&at_top).into_iter().map(|pair| pair + &kernel(""));
    for text in of_top.chain(pairs(&in_body).iter().map(|pair| kernel(pair))) {
        let source = format!("{HEADER}{text}");
        invariants::hold_for(source.as_bytes());
        let module = Parser::new().parse(source);
        let memory = StaticMemory::new(&CallGraph::new(&module));
        assert!(memory.of(module.function("k").unwrap()).shared >= 1, "{text}");
    }
}

#[test]
fn a_run_of_registers_is_never_expanded() {
    let body = ".reg .b32 %r<2000000000>; mov.b32 %r1999999999, %r2000000000;";
    assert_eq!(codes(format!("{HEADER}.entry k() {{ {body} }}")), [Code::UndeclaredName]);
}

#[test]
fn the_bytes_of_a_huge_variable_are_refused() {
    let module = ptxkit::parse(format!(".global .b8 a[{}];", MAX_DATA_BYTES + 1)).unwrap();
    assert_eq!(module.variables().next().unwrap().initial_bytes(), None);
}
