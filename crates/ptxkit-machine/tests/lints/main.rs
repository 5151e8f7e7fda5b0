//! The lints: the examples of their explanations, and the cases beside this one.

mod launches;
mod levels;

use ptxkit::{CheckOptions, Code, Diagnostic, Group, Level, Parser, Selector};
use ptxkit_machine::Check;

const HEADER: &str = ".version 8.8\n.target sm_90\n.address_size 64\n";

const REGISTERS: &str = ".reg .pred %p<9>; .reg .b16 %h<9>; .reg .b32 %r<99>; .reg .b64 %rd<19>;
    .reg .f32 %f<99>; .reg .f64 %fd<19>;";

fn check(text: &str, options: &CheckOptions) -> Vec<Diagnostic> {
    let header = if text.contains(".version") { "" } else { HEADER };
    Parser::new().parse(format!("{header}{text}")).check_with(options).diagnostics
}

fn codes(text: &str, options: &CheckOptions) -> Vec<Code> {
    check(text, options).iter().map(|found| found.code).collect()
}

#[test]
fn a_bad_example_draws_its_lint_alone_and_a_good_one_nothing() {
    for (code, examples) in Code::all().filter_map(|code| Some((code, code.examples()?))) {
        let mut options = CheckOptions::default();
        // The others are too short to be worth running.
        if code.group() != Some(Group::Bug) {
            options.levels.set(Group::Bug, Level::Allow);
        }
        options.levels.set(code, Level::Warn);
        assert_eq!(codes(examples.bad, &options), [code]);
        assert_eq!(codes(examples.good, &options), [], "{code}");
    }
}

/// A line is what is found (`-` for nothing, `!` before an error), then the target and any options, then
/// a module in which `{{` opens a body with registers.
fn run_cases(cases: &str, groups: &[Selector]) {
    let lines = cases.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let wrong = lines.filter_map(|line| {
        let [expected, flags, text] = line.splitn(3, " | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (mut flags, mut options) = (flags.split(' '), CheckOptions::default());
        options.levels.set(Group::Bug, Level::Allow);
        groups.iter().for_each(|&group| options.levels.set(group, Level::Warn));
        let target = flags.next().unwrap();
        for flag in flags {
            match flag.split_once('=') {
                Some(("arch", arch)) => options.architectures.push(arch.parse().unwrap()),
                Some(("cuda", cuda)) => options.cuda = Some(cuda.parse().unwrap()),
                Some(("block", threads)) => options.block = Some([threads.parse().unwrap(), 1, 1]),
                _ => options.standalone = true,
            }
        }
        let text = text.replace("{{", &format!("{{ {REGISTERS}\n")).replace("; ", ";\n");
        let found =
            check(&format!(".version 9.0\n.target {target}\n.address_size 64\n{text}"), &options);
        let names =
            found.iter().map(|it| format!("{}{}", if it.is_error() { "!" } else { "" }, it.code));
        let names = names.collect::<Vec<_>>().join(" ");
        (names != expected.trim_start_matches('-'))
            .then(|| format!("{line}\n    but found {found:#?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_module_gets_the_verdict_of_the_whole_of_ptxas() {
    run_cases(include_str!("codegen.txt"), &[]);
}

#[test]
fn bugs_are_found_and_their_correct_twins_are_quiet() {
    run_cases(include_str!("bugs.txt"), &[Group::Bug.into()]);
}

#[test]
fn a_call_may_change_a_register_of_the_module() {
    let module = |outside, inside| {
        format!(
            ".version 2.3 .target sm_20 {outside} .shared .b32 t[4];
            .func reset() {{ {inside} mov.u32 g, t; ret; }}
            .entry k() {{ {inside} mov.u32 g, t; add.u32 g, g, 64; call reset; st.shared.u32 [g], 0; }}"
        )
    };
    let (register, options) = (".reg .b32 g;", CheckOptions::default());
    assert_eq!(codes(&module("", register), &options), [Code::OutOfBounds]);
    assert_eq!(codes(&module(register, ""), &options), []);
}
