//! Each `cases/NAME.ptx` is checked, and its rendered diagnostics are compared with `cases/NAME.txt`.
//!
//! To add a case, add a `.ptx` file. `SNAPSHOTS=overwrite cargo test --test diagnostics` writes the output.

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Failed, Trial};
use ptxkit::limits::MAX_DIAGNOSTICS;
use ptxkit::{Code, Diagnostic, Parser};
use snapbox::{Assert, Data};

const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";

fn main() {
    let snapshots =
        cases().into_iter().map(|path| Trial::test(file_name(&path), move || compare(&path)));
    let others = [
        Trial::test("every_code_has_a_case", every_code_has_a_case),
        Trial::test("every_example_has_its_code_alone", every_example_has_its_code_alone),
    ];
    libtest_mimic::run(&Arguments::from_args(), snapshots.chain(others).collect()).exit();
}

fn cases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/diagnostics/cases");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ptx"));
    paths.sort();
    paths
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into_owned()
}

fn check(source: impl Into<ptxkit::Source>) -> Vec<Diagnostic> {
    Parser::new().parse(source).check()
}

/// Of a flood of diagnostics, only the last two are kept.
fn compare(path: &Path) -> Result<(), Failed> {
    let module = Parser::new().parse(fs::read(path)?);
    let diagnostics = module.check();
    let skipped = if diagnostics.len() > MAX_DIAGNOSTICS { diagnostics.len() - 2 } else { 0 };
    let rendered = diagnostics[skipped..]
        .iter()
        .map(|found| found.render(&file_name(path), module.source()) + "\n");
    let expected = Data::read_from(&path.with_extension("txt"), None).raw();
    Assert::new().action_env("SNAPSHOTS").eq(rendered.collect::<Vec<_>>().join("\n"), expected);
    Ok(())
}

fn expect_none(codes: impl Iterator<Item = Code>, what: &str) -> Result<(), Failed> {
    let codes: Vec<Code> = codes.collect();
    if codes.is_empty() { Ok(()) } else { Err(format!("{what}: {codes:?}").into()) }
}

fn every_code_has_a_case() -> Result<(), Failed> {
    let found: Vec<Code> = cases()
        .iter()
        .flat_map(|path| check(fs::read(path).unwrap()))
        .map(|found| found.code)
        .collect();
    // The lints have their own tests, and only an edit can change a meaning.
    let errors = Code::all().filter(|&code| code.group().is_none() && code != Code::ChangesMeaning);
    expect_none(errors.filter(|code| !found.contains(code)), "no case has")
}

/// An example that is not about the header leaves it out.
fn every_example_has_its_code_alone() -> Result<(), Failed> {
    let is_wrong = |&code: &Code| {
        let explanation = code.explanation();
        let Some((_, example)) = explanation.split_once("```ptx\n") else { return false };
        let header = if code == Code::NotPtx || example.contains(".version") { "" } else { HEADER };
        let found = check(format!("{header}{}", example.trim_end_matches('`')));
        !found.iter().map(|found| found.code).eq([code])
    };
    expect_none(
        Code::all().filter(|code| code.group().is_none()).filter(is_wrong),
        "wrong examples",
    )
}
