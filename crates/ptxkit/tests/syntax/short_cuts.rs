//! The parser's short cuts and the checker's memory must change nothing.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use ptxkit::syntax::Instruction;
use ptxkit::token::tokens;
use ptxkit::{Code, Module, Parser};

const DECLARATIONS: &str =
    ".reg .pred %p<3>; .reg .b16 %h<3>; .reg .b32 %r<120>; .reg .b64 %rd<12345678>;
    .reg .f32 %f<3>; .reg .v2 .b32 %v<2>; .shared .b32 s[4]; L:";

const OPERANDS: &[&str] = &[
    "%p1",
    "!%p2",
    "%h1",
    "%r1",
    "%r07",
    "%r119",
    "%r120",
    "%r1x",
    "%rd1",
    "%rd12345677",
    "%rd12345678",
    "%f1",
    "%v1",
    "%v1.x",
    "%tid.x",
    "%r1+4",
    "0",
    "7",
    "010",
    "08",
    "16",
    "-3",
    "1234567",
    "12345678",
    "1U",
    "1.5",
    "1e3",
    "0x1F",
    "2*3",
    "0f3F800000",
    "0f3F8000001",
    "[%rd1]",
    "[%r1+8]",
    "[%r1+0]",
    "[%rd1+010]",
    "[%rd1+1234567]",
    "[%rd1+12345678]",
    "[%rd1+4*2]",
    "[%rd1+-4]",
    "[%rd1x]",
    "[%rd1].unified",
    "[%v1]",
    "[%f1]",
    "[s]",
    "{%r1, %r2}",
    "{%f1, %f2}",
    "{%r1, %f1}",
    "{%r1}",
    "_",
    "L",
    "s",
];

/// Each with its usual number of operands.
const MNEMONICS: &[(&str, usize)] = &[
    ("add.s32", 3),
    ("add.f32", 3),
    ("mov.b32", 2),
    ("mov.b64", 2),
    ("ld.global.v2.b32", 2),
    ("st.shared.b32", 2),
    ("bar.sync", 1),
    ("bra", 1),
    ("setp.lt.s32", 3),
    ("cvta.to.global.u64", 2),
    ("ld.global.v2.b32.nc", 2),
    ("ld.global.nc.L1::evict_last.b32", 2),
    ("ld.global.nc.L1::evict_last.b64", 2),
    ("ld.global.nc.L1::evict_first.b32", 2),
    ("add.s33", 3),
];

fn statement() -> impl Strategy<Value = String> {
    let guard = select(&["", "", "", "@%p1 ", "@!%p1 ", "@%r1 "]);
    (guard, select(MNEMONICS), prop::collection::vec(select(OPERANDS), 3)).prop_map(
        |(guard, (mnemonic, count), operands)| {
            format!("{guard}{mnemonic} {};", operands[..count].join(", "))
        },
    )
}

fn module(statements: &[String]) -> String {
    format!(
        ".version 9.0\n.target sm_90 .address_size 64 .entry k() {{ {DECLARATIONS}\n{}\n}}{:40}",
        statements.join("\n"),
        ""
    )
}

/// The same tokens on the same lines, with comments between them that no short cut takes.
fn spread(text: &str) -> String {
    let mut spread = text.to_owned();
    let ends: Vec<usize> = tokens(text).skip(2).map(|token| token.span.end()).collect();
    for end in ends.into_iter().rev().filter(|&end| !text[end..].starts_with('.')) {
        spread.insert_str(end, "/**/");
    }
    spread
}

fn verdicts(module: &Module) -> Vec<(usize, Code)> {
    module
        .check()
        .iter()
        .map(|found| (module.source().location(found.span.start()).line, found.code))
        .collect()
}

fn registers(module: &Module) -> Vec<[Vec<String>; 2]> {
    let both = |it: Instruction<'_>| {
        let defs = it.defs().map(|def| def.storage.to_string());
        [defs.collect(), it.uses().map(|storage| storage.to_string()).collect()]
    };
    module.instructions().map(both).collect()
}

#[test]
fn a_register_is_found_after_very_many_declarations() {
    let declarations: String = (0..3000).map(|n| format!(".reg .b32 a{n}_<2000000>;")).collect();
    let text = module(&[declarations, "add.s32 a2999_1, a0_1999999, a1024_07;".into()]);
    let found = registers(&ptxkit::parse(text).unwrap());
    assert_eq!(found, [[vec!["a2999_1"], vec!["a0_1999999", "a1024_7"]]]);
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn dense_text_reads_as_spread_text_does(statements in prop::collection::vec(statement(), 100)) {
        let text = module(&statements);
        let (dense, spread) = (Parser::new().parse(text.as_str()), Parser::new().parse(spread(&text)));
        prop_assert!(dense.instructions().eq(spread.instructions()));
        prop_assert_eq!(registers(&dense), registers(&spread));
        prop_assert_eq!(verdicts(&dense), verdicts(&spread));
    }

    #[test]
    fn a_verdict_does_not_depend_on_what_came_before(statements in prop::collection::vec(statement(), 100)) {
        let is_fault = |(_, code): &(usize, Code)| ![Code::UndeclaredName].contains(code) && code.severity() == ptxkit::Severity::Error;
        let alone = statements.iter().enumerate().flat_map(|(index, statement)| {
            let found = verdicts(&Parser::new().parse(module(std::slice::from_ref(statement))));
            found.into_iter().map(move |(line, code)| (line + index, code))
        });
        let together = verdicts(&Parser::new().parse(module(&statements)));
        prop_assert_eq!(together.into_iter().filter(is_fault).collect::<Vec<_>>(), alone.filter(is_fault).collect::<Vec<_>>());
    }

    #[test]
    fn dense_data_reads_as_spread_data_does(values in prop::collection::vec(select(&["0", "9", "010", "239", "240", "255", "256", "9999999", "-1", "0x10"]), 40)) {
        let text = format!(".version 9.0 .global .b32 a[] = {{{}}}; .section .s {{\n.b8 {}\n}}", values.join(", "), values.join("\n.b8 ") + "\n.b32 " + &values.join(","));
        let (dense, spread) = (ptxkit::parse(&text).unwrap(), ptxkit::parse(spread(&text)).unwrap());
        prop_assert_eq!(verdicts(&dense), verdicts(&spread));
        prop_assert_eq!(dense, spread);
    }
}
