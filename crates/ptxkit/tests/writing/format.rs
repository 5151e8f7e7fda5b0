use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ptxkit::token::{TokenKind, tokens};

const UNTIDY: &str = include_str!("untidy.ptx");
const TIDY: &str = include_str!("tidy.ptx");

fn format(text: &str) -> String {
    String::from_utf8(ptxkit::format(text).unwrap()).unwrap()
}

/// Comments included, each without the blanks that end its lines.
fn spellings(text: &str) -> Vec<String> {
    let trimmed = |token: &str| token.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    tokens(text).map(|token| trimmed(&text[token.span.range()])).collect()
}

#[test]
fn every_construct_has_its_layout() {
    assert_eq!(format(UNTIDY), TIDY);
    assert_eq!(format(TIDY), TIDY);
}

#[test]
fn crlf_a_bom_and_trailing_nuls_give_the_clean_result() {
    assert_eq!(format(&format!("\u{feff}{}\0\0", UNTIDY.replace('\n', "\r\n"))), TIDY);
}

#[test]
fn bytes_in_comments_and_strings_stay() {
    assert_eq!(
        ptxkit::format(&b"// caf\xe9 \n.pragma \"a \r\n b\";"[..]).unwrap(),
        b"// caf\xe9\n.pragma \"a \r\n b\";\n"
    );
}

#[test]
fn text_with_no_statements() {
    assert_eq!(format(" \n\n"), "");
    assert_eq!(
        format("\n\n  /* only */  // comments"),
        format!("{:56}// comments\n", "/* only */")
    );
}

#[test]
fn a_dwarf_line_stays_whole() {
    assert_eq!(
        format(".version 1.4 @@DWARF .byte  1,2 // x \r\n.target sm_10"),
        ".version 1.4\n@@DWARF .byte  1,2 // x\n.target sm_10\n"
    );
}

#[test]
fn operands_come_out_the_same_however_they_were_spaced() {
    let wide = |letters: usize| format!("a, {}", "b".repeat(letters));
    let lists =
        ["a, [b+-4], {c.x, _}, -1, 1.5", "a+1+2", "1+2", "WARP_SZ+1", "[a, {b}]", "a+1-2", "1e+3"];
    for operands in lists.map(String::from).into_iter().chain((70..75).map(wide)) {
        let kernel = |end: &str| format(&format!(".entry k() {{ op {operands}{end} }}"));
        assert_eq!(kernel(";"), kernel("\t;"));
    }
}

#[test]
fn a_syntax_error_is_refused() {
    let error = ptxkit::format(".entry k() { ret }").unwrap_err();
    assert_eq!(error.diagnostics()[0].code, ptxkit::Code::MissingSemicolon);
}

#[test]
fn deep_and_long_input_gives_output_of_like_size() {
    let deep = format!(
        ".entry k() {{{}{}{}}}",
        "{".repeat(1_600),
        "ret;".repeat(1_000),
        "}".repeat(1_600)
    );
    assert!(format(&deep).lines().all(|line| line.len() <= 52));

    let table = format(&format!(".global .u8 t[] = {{{}0}};", "255,".repeat(50_000)));
    assert!(table.lines().all(|line| line.len() <= 100));
    assert_eq!(table.lines().count(), 2 + 50_001_usize.div_ceil(19));
}

const GAPS: [&str; 14] = [
    " ",
    " ",
    "\t",
    "\n",
    "\r\n\r\n",
    "\n\n\n  ",
    " /* a */ ",
    " /**/",
    "\n/* b \n\n c */\n",
    " // d \n",
    "\n\n//:e\n\n",
    "\n#line 3 \"f\"\n",
    " # 4 \"g\"\n\n",
    " /* a comment that is long enough to push its line past the width */ ",
];

/// Puts one or two of `GAPS` between the tokens of `text`, or leaves the gap as it is.
fn scatter(text: &str, choices: &[usize]) -> String {
    let (mut out, mut end, mut last) = (String::new(), 0, "");
    for (token, choice) in tokens(text).zip(choices.chunks(2).cycle()) {
        out += &text[end..token.span.start()];
        // A line break there would be a syntax error.
        if last != ".version" && token.kind != TokenKind::Word {
            out.extend(choice.iter().filter_map(|&gap| GAPS.get(gap).copied()));
        }
        (last, end) = (&text[token.span.range()], token.span.end());
        out += last;
    }
    out
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn only_blanks_change_and_only_once(
        choices in (1..12_usize).prop_flat_map(|rarity| prop::collection::vec(0..GAPS.len() * rarity, 2..400)),
        text in prop::sample::select(vec![UNTIDY, include_str!("../../../../samples/reduce.ptx")]),
    ) {
        let scattered = scatter(text, &choices);
        let once = format(&scattered);
        prop_assert_eq!(&format(&once), &once);
        prop_assert_eq!(spellings(&once), spellings(&scattered));
        prop_assert_eq!(ptxkit::parse(once).unwrap(), ptxkit::parse(text).unwrap());

        let module = ptxkit::parse(scattered.as_str()).unwrap();
        let unedited = module.edit().finish().unwrap();
        prop_assert_eq!(unedited.source().text(), scattered);
    }
}

#[test]
fn statements_that_share_an_allow_comment_stay_on_its_line() {
    let line = "trap; exit; // ptxkit: allow(bug)";
    let formatted = format(&format!(".entry k() {{\n{line}\nbrkpt; ret;\n}}"));
    let lines = formatted.lines().map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
    assert_eq!(Vec::from_iter(lines)[2..5], [line, "brkpt;", "ret;"]);
}
