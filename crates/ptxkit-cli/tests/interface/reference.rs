//! Writes the generated pages of the manual, with `SNAPSHOTS=overwrite`, and else holds them to the code.

use std::fmt::Write;

use ptxkit::{Group, Level};
use snapbox::{Assert, Data};

use crate::{HERE, ptxkit, stdout};

fn assert_page(name: &str, title: &str, text: &str) {
    let mark =
        "<!-- Generated: `SNAPSHOTS=overwrite cargo test -p ptxkit-cli --test interface` -->";
    let page = Data::read_from(format!("{HERE}/../../docs/reference/{name}.md").as_ref(), None);
    Assert::new()
        .action_env("SNAPSHOTS")
        .normalize_paths(false)
        .eq(format!("{mark}\n\n# {title}\n\n{text}"), page.raw());
}

fn help(command: &str) -> String {
    stdout(ptxkit(&format!("{command} --help")))
}

/// The name and the summary of each command.
fn listed(overview: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    lines.map_while(|line| line.trim().split_once(' ')).filter(|(name, _)| *name != "help")
}

#[test]
fn commands() {
    let overview = help("");
    let mut text = format!("```text\n{overview}```\n");
    for (name, summary) in listed(&overview) {
        let help = help(name);
        assert!(help.starts_with(summary.trim()), "{help}");
        write!(text, "\n## ptxkit {name}\n\n```text\n{help}```\n").unwrap();
    }
    assert_page("commands", "Commands and flags", &text);
}

#[test]
fn configuration() {
    let mut text = String::from(
        "These are the keys of `ptxkit.toml`, and of `[tool.ptxkit]` in `pyproject.toml`. Each is also a flag of\n\
         `ptxkit check`. A key that takes several values takes a list.\n\n| Key | Value | Meaning |\n|---|---|---|\n",
    );
    let flags =
        <ptxkit_driver::config::Settings as clap::Args>::augment_args(clap::Command::new("check"));
    for flag in flags.get_arguments() {
        let value = flag.get_value_names().filter(|_| flag.get_action().takes_values());
        let value = value.map_or("true", |names| names[0].as_str());
        writeln!(
            text,
            "| `{}` | `{value}` | {}. |",
            flag.get_long().unwrap(),
            flag.get_help().unwrap()
        )
        .unwrap();
    }
    assert_page("configuration", "Configuration keys", &text);
}

#[test]
fn diagnostics() {
    let mut text = String::from(
        "`ptxkit explain CODE` describes a code with an example. A code keeps its name and meaning in every release.\n",
    );
    for group in [None].into_iter().chain(Group::all().map(Some)) {
        let title = group.map_or("Errors that cannot be silenced".into(), |group| {
            format!("The group `{group}`")
        });
        write!(text, "\n## {title}\n\n| Code | Default | Meaning |\n|---|---|---|\n").unwrap();
        for code in ptxkit_driver::check::codes().filter(|code| code.group() == group) {
            let level =
                if code.default_level() == Level::Allow { "off" } else { code.severity().as_str() };
            writeln!(text, "| `{code}` | {level} | {} |", code.summary().replace('|', "\\|"))
                .unwrap();
        }
    }
    assert_page("diagnostics", "Diagnostic codes", &text);
}
