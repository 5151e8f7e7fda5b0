//! The stable surface of the command: flags, JSON formats and exit statuses.

mod behaviour;

use snapbox::cmd::{Command, cargo_bin};
use snapbox::{Assert, Data};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// Runs in the root of the repository.
fn ptxkit(arguments: &str) -> Command {
    Command::new(cargo_bin!("ptxkit"))
        .current_dir(format!("{HERE}/../.."))
        .args(arguments.split_whitespace())
}

fn stdout(command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn assert_snapshot(name: &str, text: String) {
    let expected =
        Data::read_from(format!("{HERE}/tests/interface/snapshots/{name}").as_ref(), None);
    Assert::new().action_env("SNAPSHOTS").normalize_paths(false).eq(text, expected.raw());
}

/// Each line must be one object of the present format. They are indented so that a change shows in a diff.
fn assert_json(name: &str, command: Command) {
    let objects = stdout(command)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect::<Vec<serde_json::Value>>();
    assert!(!objects.is_empty() && objects.iter().all(|object| object["format_version"] == 1));
    assert_snapshot(name, objects.iter().map(|object| format!("{object:#}\n")).collect());
}

#[test]
fn help() {
    let overview = stdout(ptxkit("--help"));
    let listed = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let pages = listed
        .filter(|name| *name != "help")
        .map(|name| format!("\n$ ptxkit {name} -h\n{}", stdout(ptxkit(&format!("{name} -h")))));
    assert_snapshot("help.txt", overview.clone() + &pages.collect::<String>());
}

#[test]
fn check_json() {
    assert_json("check.txt", ptxkit("check --format json samples/mistakes.ptx"));
}

#[test]
fn parse_json() {
    let source = include_str!("../../../ptxkit/tests/syntax/everything.ptx")
        .replace("brx.idx", "brx.future");
    assert_json("parse.txt", ptxkit("parse --format json -").stdin(source));
}

#[test]
fn info_json() {
    assert_json(
        "info.txt",
        ptxkit("info --format json --data crates/ptxkit/tests/syntax/everything.ptx"),
    );
}

#[test]
fn cfg_json() {
    assert_json("cfg.txt", ptxkit("cfg --format json --kernel warp_sum samples/reduce.ptx"));
}

#[test]
fn extract_json() {
    let ptx = b".version 8.0\n.target sm_80\n\0\0\0\0\0";
    let size = ptx.len() as u64;
    // The header of a fatbin, then that of one entry: PTX 8.0 for sm_80.
    let words = [
        0x0010_0001_BA55_ED50,
        64 + size,
        0x0000_0040_0101_0001,
        size,
        0,
        80 << 32 | 8 << 16,
        0,
        0,
        0,
        0,
    ];
    let fatbin = [words.map(u64::to_le_bytes).as_flattened(), ptx].concat();
    assert_json(
        "extract.txt",
        ptxkit("extract --list --format json -").stdin(Data::binary(fatbin)),
    );
}

#[test]
fn parse_tree() {
    assert_snapshot("tree.txt", stdout(ptxkit("parse samples/saxpy.ptx")));
}

#[test]
fn the_readme_shows_a_real_diagnostic() {
    let readme = include_str!("../../../../README.md");
    let shown = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(
        shown.starts_with("error[") && stdout(ptxkit("check samples/mistakes.ptx")).contains(shown)
    );
}
