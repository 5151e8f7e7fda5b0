//! Inline PTX through the public API.

mod limits;
mod preprocessor;

use ptxkit::{CheckOptions, Source};
use ptxkit_inline::{CODES, Checked, Checker, Embedded, Language, requirements};

fn check(text: &str, language: Language, target: &str) -> Checked {
    let mut options = CheckOptions::default();
    options
        .architectures
        .extend(target.split(',').filter_map(|it| it.parse::<ptxkit::Target>().ok()));
    Checker::new().check(&text.into(), language, &options)
}

/// Cases are separated by blank lines. The first line of one is `## TARGET` or `## -`, then what is found:
/// `code«text»` for a diagnostic on that text, and `skipped` for a statement that is.
fn run_cases(cases: &str, language: Language) {
    let wrong = cases.split("\n\n").filter_map(|case| {
        let (heading, text) = case.split_once('\n').unwrap();
        let (target, expected) = heading[3..].split_once(' ').unwrap_or((&heading[3..], ""));
        let describe = |text: &str| {
            let checked = check(text, language, target);
            let found = checked
                .diagnostics
                .iter()
                .map(|it| format!("{}«{}»", it.code, &text[it.span.range()]));
            found
                .chain(checked.skipped.iter().map(|_| "skipped".into()))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let saved = format!("\u{feff}{}\0", text.replace('\n', "\r\n"));
        [describe(text), describe(&saved)]
            .into_iter()
            .find(|it| it != expected)
            .map(|it| format!("{case}\n  but found {it}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn cuda() {
    run_cases(include_str!("cuda.txt"), Language::Cuda);
}

#[test]
fn python() {
    run_cases(include_str!("python.txt"), Language::Python);
}

#[test]
fn rust() {
    run_cases(include_str!("rust.txt"), Language::Rust);
}

#[test]
fn a_bad_example_draws_its_code_alone_and_a_good_one_nothing() {
    for code in CODES {
        let examples = code.examples().unwrap();
        let codes = |body: &str| -> Vec<_> {
            let checked = match examples.language.parse().unwrap() {
                Language::Cuda => {
                    check(&format!("__device__ void f() {{ {body} }}"), Language::Cuda, "-")
                }
                other => check(body, other, "-"),
            };
            assert_eq!(checked.checked, body.matches("asm").count());
            checked.diagnostics.iter().map(|found| found.code).collect()
        };
        assert!(
            !codes(examples.bad).is_empty() && codes(examples.bad).iter().all(|it| it == code),
            "{code}"
        );
        assert_eq!(codes(examples.good), [], "{code}");
    }
}

#[test]
fn a_type_error_points_at_its_constraint() {
    let text = r#"asm("add.s64 %0, %1, 1;" : "=l"(a) : "r"(b));"#;
    let label = &check(text, Language::Cuda, "-").diagnostics[0].labels[0];
    assert_eq!(&text[label.span.range()], r#""r""#);
}

#[test]
fn fixes_change_the_literal_but_never_a_shared_macro() {
    let fixed = |text: &str| {
        let check = |source: &Source| check(source.text(), Language::Cuda, "-").diagnostics;
        ptxkit::fix(text.into(), check).source.text().to_owned()
    };
    let right = r#"asm("ld.global.u32 %0, [%1];\n\tneg.s32 %0, %0;" : "=r"(a) : "l"(b));"#;
    assert_eq!(
        fixed(&right.replace("global", "gloabl").replace("];", "]").replace("%0;", "%0")),
        right
    );
    let shared = "#define LOAD \"ld.global.u32 %0, [%1]\"\nasm(LOAD : \"=r\"(a) : \"l\"(b));";
    assert_eq!(fixed(shared), shared);
}

#[test]
fn each_statement_has_its_oldest_target_and_version() {
    let source = r#"asm("redux.sync.add.s32 %0, %1, -1;" : "=r"(a) : "r"(b)); asm("wgmma.fence.sync.aligned;"); asm("rep; nop");"#;
    let found = requirements(&source.into(), Language::Cuda, &Default::default());
    let found: Vec<_> = found
        .iter()
        .map(|it| format!("{} {:?}", it.mnemonics[0], it.oldest.map(|(a, b)| format!("{a} {b}"))))
        .collect();
    assert_eq!(
        found,
        [
            r#"redux.sync.add.s32 Some("sm_80 7.0")"#,
            r#"wgmma.fence.sync.aligned Some("sm_90a 8.0")"#
        ]
    );
}

#[test]
fn a_cursor_in_a_literal_has_a_place_in_a_module() {
    let text = r#"asm("neg" ".s32 %0, %1;" : "=r"(a) : "r"(b));"#;
    let at = |needle| Embedded::at(&text.into(), Language::Cuda, text.find(needle).unwrap(), None);
    let embedded = at("s32").unwrap();
    let instruction = embedded.module.statement_from(embedded.offset).unwrap();
    assert_eq!(&text[embedded.to_host(instruction.span()).range()], r#"neg" ".s32 %0, %1;"#);
    assert!(at("=r").is_none() && at("asm").is_none());
}

#[test]
fn a_comment_ends_at_a_carriage_return() {
    let source = ptxkit::Source::from(
        "// a load\rasm(\"ld.gloabl.u32 %0, [%1];\" : \"=r\"(a) : \"l\"(b));\r",
    );
    let checked = ptxkit_inline::Checker::new().check(
        &source,
        ptxkit_inline::Language::Cuda,
        &Default::default(),
    );
    assert_eq!(checked.diagnostics[0].code, ptxkit::Code::UnknownModifier);
}

#[test]
fn a_span_never_splits_a_character() {
    let text = r#"asm("e;.3{ .reg .pred p; x.é"(b));"#;
    let found = check(text, Language::Cuda, "-").diagnostics;
    let labels = found.iter().flat_map(|it| &it.labels);
    assert_eq!(labels.map(|it| text.get(it.span.range())).collect::<Vec<_>>(), [Some("é")]);

    let cases = [
        (include_str!("cuda.txt"), Language::Cuda),
        (include_str!("python.txt"), Language::Python),
        (include_str!("rust.txt"), Language::Rust),
    ];
    for (cases, language) in cases {
        for case in cases.split("\n\n").map(|case| case.split_once('\n').unwrap().1) {
            for at in case.match_indices('"').flat_map(|(quote, _)| [quote, quote + 1]) {
                let text = format!("{}é{}", &case[..at], &case[at..]);
                for found in check(&text, language, "sm_90").diagnostics {
                    let mut spans = found.labels.iter().map(|it| it.span).chain([found.span]);
                    assert!(spans.all(|span| text.get(span.range()).is_some()), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_pointer_in_32_bits_is_told_its_constraint() {
    let text = r#"asm("ld.global.b32 %0, [%1];" : "=r"(a) : "r"(p));"#;
    let found = &check(text, Language::Cuda, "-").diagnostics[0];
    assert!(
        found.notes[0].contains(r#""l""#)
            && found.labels[0].span.start() == text.rfind("\"r").unwrap()
    );
}

#[test]
fn a_character_that_ends_in_the_byte_of_a_backslash_ends_no_string() {
    for (coding, character) in [
        ("shift_jis", b"\x95\x5c"),
        ("cp932", b"\x83\x5c"),
        ("gbk", b"\x81\x5c"),
        ("cp950", b"\xb3\x5c"),
    ] {
        let head = format!("# -*- coding: {coding} -*-\nx = \"");
        let call = b"\", tl.inline_asm_elementwise(\"ld.gloabl.u32 $0, [$1];\", \"=r,l\", [x], tl.int32, False, 1)";
        let bytes = [head.as_bytes(), character, call].concat();
        let check = |source: &Source| {
            Checker::new().check(source, Language::Python, &Default::default()).diagnostics
        };
        let fixed = ptxkit::fix(bytes.clone().into(), check);
        assert!(
            fixed.count == 1 && fixed.source.bytes()[..head.len() + 3] == bytes[..head.len() + 3],
            "{coding}"
        );
    }
}
