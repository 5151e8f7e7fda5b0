//! The stable surface of the command: flags, JSON formats and exit statuses.

mod behaviour;
#[path = "../support/fatbin.rs"]
mod fatbin;
mod json;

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

#[test]
fn help() {
    let overview = stdout(ptxkit("--help"));
    let listed = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let pages = listed.filter(|name| *name != "help").map(|name| {
        format!("\n$ ptxkit {name} --help\n{}", stdout(ptxkit(&format!("{name} --help"))))
    });
    assert_snapshot("help.txt", overview.clone() + &pages.collect::<String>());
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

/// A block that starts with `$ ptxkit` goes on with all that the command prints.
#[test]
fn the_manual_shows_real_output() {
    let mut shown = 0;
    for page in std::fs::read_dir(format!("{HERE}/../../docs")).unwrap() {
        let page = std::fs::read_to_string(page.unwrap().path()).unwrap().replace("\r\n", "\n");
        for block in page.split("```text\n$ ptxkit ").skip(1) {
            let (arguments, rest) = block.split_once('\n').unwrap();
            assert_eq!(stdout(ptxkit(arguments)), rest.split_once("```").unwrap().0);
            shown += 1;
        }
    }
    assert!(shown > 0);
}
