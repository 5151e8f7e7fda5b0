//! The stable surface of the command: flags, JSON formats and exit statuses.

mod behaviour;
#[path = "../support/fatbin.rs"]
mod fatbin;
mod json;
mod reference;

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
fn parse_tree() {
    assert_snapshot("tree.txt", stdout(ptxkit("parse samples/saxpy.ptx")));
}

/// A code block that starts with `$ ptxkit` goes on with all that the command prints. `SNAPSHOTS=overwrite` renews them.
#[test]
fn the_manual_shows_real_output() {
    const OPENING: &str = "```text\n$ ptxkit ";
    let guides =
        std::fs::read_dir(format!("{HERE}/../../docs")).unwrap().map(|page| page.unwrap().path());
    let mut shown = 0;
    for path in
        guides.filter(|path| path.is_file()).chain([format!("{HERE}/../../README.md").into()])
    {
        let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let mut parts = page.split(OPENING);
        let mut renewed = parts.next().unwrap().to_owned();
        for block in parts {
            let (arguments, rest) = block.split_once('\n').unwrap();
            let output = stdout(ptxkit(arguments));
            renewed += &format!(
                "{OPENING}{arguments}\n{}\n```{}",
                output.trim_end(),
                rest.split_once("```").unwrap().1
            );
            shown += 1;
        }
        Assert::new()
            .action_env("SNAPSHOTS")
            .normalize_paths(false)
            .eq(renewed, Data::read_from(&path, None).raw());
    }
    assert!(shown > 0);
}
