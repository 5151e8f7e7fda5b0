//! Levels and `allow` comments.

use ptxkit::{CheckOptions, Code, Diagnostic, Group, Level};

use crate::{check, codes};

const SINGLE: &str = ".global .f64 a = 0f3F800000;";

#[test]
fn a_code_wins_over_its_group_and_no_level_silences_an_error() {
    let mut options = CheckOptions::default();
    options.levels.set(Code::FloatBits, Level::Deny);
    Group::all().for_each(|group| options.levels.set(group, Level::Allow));
    let found = check(&format!("{SINGLE} .func f(); .entry k() .maxnreg 1 {{}}"), &options);
    let found: Vec<_> = found.iter().map(|found| (found.code, found.is_error())).collect();
    assert_eq!(found, [(Code::FloatBits, true), (Code::MissingDefinition, true)]);
}

#[test]
fn a_comment_covers_its_own_statement_or_the_next_or_the_file() {
    let other = SINGLE.replace(" a ", " b ");
    for (text, expected) in [
        (format!("{SINGLE} // ptxkit: allow(float-bits)\n{other}"), &[Code::FloatBits][..]),
        (format!("// ptxkit: allow(suspicious)\n{SINGLE}\n{other}"), &[Code::FloatBits]),
        (format!("{SINGLE}\n{other}\n/* ptxkit: allow-file(float-bits) */"), &[]),
        (format!("// ptxkit: allow(float-bits, short-row)\n{SINGLE}"), &[Code::UnusedAllow]),
        (format!("// ptxkit: allow(flaot-bits)\n{SINGLE}"), &[Code::InvalidAllow, Code::FloatBits]),
        (
            ".func f(); // ptxkit: allow(missing-definition)".into(),
            &[Code::MissingDefinition, Code::UnusedAllow],
        ),
    ] {
        assert_eq!(codes(&text, &CheckOptions::default()), expected, "{text}");
    }
}

#[test]
fn silenced_findings_do_not_count_towards_the_limit() {
    let flood = "mov.f64 d, 0f3F800000;".repeat(1_100);
    let text = format!(
        "// ptxkit: allow-file(float-bits)\n.entry k() {{ .reg .f64 d; {flood} }} .entry j() .maxnreg 1 {{}}"
    );
    assert_eq!(codes(&text, &CheckOptions::default()), [Code::Ignored]);
}

#[test]
fn the_worst_findings_that_are_not_allowed_are_shown_and_the_rest_counted() {
    let store = |stride: &u32| {
        let allow = if *stride == 128 { "// ptxkit: allow(bank-conflict)" } else { "" };
        format!("mad.lo.u32 a, t, {stride}, base; st.shared.u32 [a], t; {allow}\n")
    };
    let stores: String = [128, 128, 128, 8, 8, 16, 32, 64].iter().map(store).collect();
    let text = format!(
        ".entry k() .reqntid 32 {{ .shared .align 4 .b8 s[4096]; .reg .b32 a, t, base;
         mov.u32 t, %tid.x; mov.u32 base, s;\n{stores} }}"
    );
    let mut options = CheckOptions::default();
    options.levels.set(Group::Bug, Level::Allow);
    options.levels.set(Code::BankConflict, Level::Warn);
    let found = check(&text, &options);
    let degree = |it: &Diagnostic| {
        it.message.split(|c: char| !c.is_ascii_digit()).find_map(|it| it.parse().ok())
    };
    assert_eq!(Vec::from_iter(found.iter().map(degree)), [Some(4), Some(8), Some(16)]);
    assert!(found[2].notes.last().unwrap().contains("2 more findings"), "{found:?}");
}
