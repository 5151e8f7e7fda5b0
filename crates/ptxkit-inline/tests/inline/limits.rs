//! Input that is meant to make a lexer loop, blow up or panic.

use ptxkit_inline::Language;

use crate::check;

#[test]
fn macros_that_grow_without_bound_are_skipped() {
    let doubling: String = (1..40).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    let nested = format!("{}\"x\"{}", "F(".repeat(5_000), ")".repeat(5_000));
    for text in [
        format!("#define M0 \"ret;\"\n{doubling}void f() {{ asm(M39); }}"),
        format!("#define M0 asm(\"membar.gl;\");\n{doubling}void f() {{ M39 }}"),
        format!("#define F(x) x\nvoid f() {{ asm({nested}); }}"),
    ] {
        assert!(
            check(&text, Language::Cuda, "-").skipped.iter().any(|(_, why)| why.contains("limit"))
        );
    }
}

#[test]
fn deep_and_unclosed_nesting_ends() {
    for (language, unit) in [
        (Language::Cuda, "asm("),
        (Language::Cuda, "#if (((\nasm(\n"),
        (Language::Cuda, "#define A A asm\nA{"),
        (Language::Python, "inline_asm_elementwise(("),
        (Language::Rust, "asm!(/*"),
    ] {
        assert_eq!(check(&unit.repeat(20_000), language, "-").checked, 0, "{unit}");
    }
}

#[test]
fn damaged_files_give_places_inside_them() {
    let mut random = fastrand::Rng::with_seed(16);
    let all = [
        (Language::Cuda, include_str!("cuda.txt")),
        (Language::Python, include_str!("python.txt")),
        (Language::Rust, include_str!("rust.txt")),
    ];
    for (language, cases) in all {
        let cases: Vec<Vec<char>> =
            cases.split("\n\n").map(|case| case.chars().collect()).collect();
        for _ in 0..1_000 {
            let mut case = cases[random.usize(..cases.len())].clone();
            for _ in 0..3 {
                let at = random.usize(..case.len());
                case[at] =
                    random.choice("\"'\\%$#(){}:;,\né R\u{1}".chars().collect::<Vec<_>>()).unwrap();
            }
            let text: String = case[..random.usize(case.len() / 2..=case.len())].iter().collect();
            for found in check(&text, language, "sm_90").diagnostics {
                assert!(text.get(found.span.range()).is_some(), "{text}");
            }
        }
    }
}
