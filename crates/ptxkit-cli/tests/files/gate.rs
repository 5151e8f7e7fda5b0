//! `ptxkit check` as a gate: configuration, excluded files, fixes and formats.

use serde_json::Value;

use crate::fatbin::{CUBIN, PTX, entry, fatbin};
use crate::folder::Folder;

const HEADER: &str = ".version 9.0\n.target sm_80\n.address_size 64\n";

fn module(rest: &str) -> String {
    format!("{HEADER}{rest}\n")
}

fn warned() -> String {
    module(".global .f64 a = 0f3F800000;")
}

#[test]
fn the_nearest_configuration_wins_and_flags_win_over_it() {
    let folder = Folder::with(&[
        ("pyproject.toml", "[tool.ptxkit]\ndeny-warnings = true\n"),
        ("a.ptx", &warned()),
        ("inner/ptxkit.toml", "\u{feff}allow = [\"suspicious\"]\r\n"),
        ("inner/deep/pyproject.toml", "[tool.other]\n"),
        ("inner/deep/b.ptx", &warned()),
    ]);
    assert_eq!(folder.run("check a.ptx").0, 1);
    assert_eq!(folder.run("check inner/../a.ptx --isolated").0, 0);
    assert_eq!(folder.run("check inner/deep").1, "");
    assert_eq!(folder.run("check inner/deep --deny float-bits").0, 1);
    assert_eq!(folder.run("check a.ptx --config inner/ptxkit.toml").1, "");
}

#[test]
fn bad_configuration_names_the_cause_and_the_place() {
    for (text, expected) in [
        (
            "\ndeny_warnings = true",
            "ptxkit.toml:2:1: unknown key `deny_warnings`; did you mean `deny-warnings`?",
        ),
        ("allow = [\"flaot-bits\"]", "float-bits"),
        ("target = \"sm_91\"", "ptxkit.toml:1:10"),
        ("standalone = ", "ptxkit.toml:1:14"),
    ] {
        let (status, _, errors) =
            Folder::with(&[("ptxkit.toml", text), ("a.ptx", HEADER)]).run("check .");
        assert!(status == 2 && errors.contains(expected), "{errors}");
    }
    assert_eq!(Folder::with(&[("a.ptx", HEADER)]).run("check a.ptx --allow operand-type").0, 2);
}

#[test]
fn a_search_passes_over_what_is_excluded_but_a_named_file_is_read() {
    let folder = Folder::with(&[
        (".git/HEAD", ""),
        (".gitignore", "build/\n"),
        ("ptxkit.toml", "exclude = [\"vendor\"]"),
        ("good.ptx", HEADER),
        ("build/bad.ptx", "bad"),
        ("src/vendor/bad.ptx", "bad"),
        ("src/old.ptx", "bad"),
    ]);
    assert_eq!(folder.run("check .").0, 1);
    assert_eq!(folder.run("check . --exclude old.*").0, 0);
    assert_eq!(folder.run("check build").0, 1);
    assert_eq!(folder.run("check src/vendor/bad.ptx").0, 1);
    assert_eq!(folder.run("fmt --check src --exclude old.ptx").0, 2);
}

#[test]
fn fix_applies_what_is_certain_and_diff_only_shows_it() {
    let right = module(".entry k() {\n.reg .b64 a;\nld.global.b64 a, [b];\n}");
    let wrong = right.replace("a;", "a").replace("global", "gloabl");
    let folder = Folder::with(&[("a.ptx", &wrong)]);
    let (status, diff, _) = folder.run("check --diff a.ptx");
    assert!(status == 1 && diff.contains("+ld.global.b64") && folder.read("a.ptx") == wrong);
    let (status, left, summary) = folder.run("check --fix a.ptx --format concise");
    assert_eq!(
        (status, left.as_str()),
        (1, "a.ptx:6:19: error: `b` is not declared [undeclared-name]\n")
    );
    assert!(summary.contains("applied 2 fixes") && folder.read("a.ptx") == right);
}

#[test]
fn names_stay_text_in_every_format() {
    let folder =
        Folder::with(&[("a,b%.ptx", &warned()), ("c.ptx", &warned().replace(".f64", ".f46"))]);
    let annotations = folder.run("check . --format github").1;
    assert!(
        annotations
            .starts_with("::warning title=ptxkit (float-bits),file=a%2Cb%25.ptx,line=4,col=18,")
    );
    let log: Value = serde_json::from_str(&folder.run("check . --format sarif").1).unwrap();
    let results = log["runs"][0]["results"].as_array().unwrap();
    assert_eq!(results.len(), 2);
    assert_eq!(
        results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "a%2Cb%25.ptx"
    );
}

#[test]
fn a_binary_needs_one_entry_that_loads() {
    let folder = Folder::with(&[]);
    let entries = [entry(PTX, 80, HEADER), entry(CUBIN, 86, "")];
    std::fs::write(folder.0.path().join("a.fatbin"), fatbin(&entries)).unwrap();
    assert!(folder.run("check a.fatbin --target sm_89").2.contains("machine code for sm_86"));
    let (status, _, remarks) = folder.run("check a.fatbin --target sm_120");
    assert!(status == 0 && remarks.contains("sm_120 loads PTX"), "{remarks}");
    assert!(
        folder
            .run("check a.fatbin --target sm_75")
            .1
            .contains("nothing in this binary loads on sm_75")
    );
    assert!(folder.run("check a.fatbin --target sm_90 --cuda 11.8").1.contains("needs-cuda"));
}

#[test]
fn info_refuses_a_gpu_that_the_module_cannot_run_on() {
    let folder = Folder::with(&[("a.ptx", &module(".extern .func f();"))]);
    assert_eq!(folder.run("info a.ptx --target sm_75").0, 1);
    let (status, view, _) = folder.run("info a.ptx --target sm_90");
    assert!(
        status == 0 && view.contains("with CUDA 13.0 or later\nleaves undefined: f\n"),
        "{view}"
    );
}
