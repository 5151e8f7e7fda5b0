//! Each JSON format has a snapshot, whose keys are those that `docs/json.md` lists.

use std::collections::BTreeSet;

use serde_json::Value;
use snapbox::Data;
use snapbox::cmd::Command;

use crate::fatbin::{CUBIN, PTX, entry, fatbin};
use crate::{assert_snapshot, ptxkit, stdout};

const MANUAL: &str = include_str!("../../../../docs/json.md");
const EVERYTHING: &str = "crates/ptxkit/tests/syntax/everything.ptx";
/// The keys inside these are names from PTX or from the spec.
const TABLES: [&str; 4] = ["modifiers", "operands", "mix", "properties"];

/// What the samples lack: a mangled name, inlined code, and a place in a binary.
const EMBEDDED: &str = r#".version 8.0
.target sm_80
.file 1 "k.cu"
.entry _Z1kv() {
    .loc 1 3 1
    .loc 1 9 5, function_name NAME, inlined_at 1 3 1
    bra nowhere;
}
.section .debug_str { NAME: .b8 102, 0 }
"#;

fn on_binary(arguments: &str) -> Command {
    let binary = fatbin(&[entry(CUBIN, 80, "code"), entry(PTX, 80, EMBEDDED)]);
    ptxkit(&format!("{arguments} --format json -")).stdin(Data::binary(binary))
}

#[derive(Default)]
struct Words<'a> {
    keys: BTreeSet<&'a str>,
    kinds: BTreeSet<&'a str>,
}

impl<'a> Words<'a> {
    fn add(&mut self, value: &'a Value, parent: &str) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.add(item, "")),
            Value::Object(object) => object.iter().for_each(|(key, value)| {
                self.keys.extend((!TABLES.contains(&parent)).then_some(key.as_str()));
                self.add(value, key);
            }),
            Value::String(kind) if parent == "kind" => drop(self.kinds.insert(kind)),
            _ => {}
        }
    }
}

/// The bare words in code spans. The manual quotes values other than kinds.
fn documented(command: &str) -> BTreeSet<&'static str> {
    let (_, rest) = MANUAL.split_once(&format!("\n## `{command}`")).unwrap();
    let spans = rest.split("\n## ").next().unwrap().split('`').skip(1).step_by(2);
    let is_word = |span: &&str| span.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    spans.filter(is_word).filter(|&word| word != "null").chain(["format_version"]).collect()
}

/// The snapshot is indented so that a change shows in a diff.
fn assert_format(name: &str, commands: impl IntoIterator<Item = Command>) {
    let printed: String = commands.into_iter().map(stdout).collect();
    let objects: Vec<Value> = printed.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(objects.iter().all(|object| object["format_version"] == 1));
    let indented = objects.iter().map(|object| format!("{object:#}\n"));
    assert_snapshot(&format!("{name}.txt"), indented.collect());

    let (mut written, documented) = (Words::default(), documented(name));
    objects.iter().for_each(|object| written.add(object, ""));
    let missing: Vec<_> = written.keys.difference(&documented).collect();
    assert!(missing.is_empty(), "docs/json.md lacks {missing:?}");
    let unseen: Vec<_> =
        documented.difference(&written.keys).filter(|it| !written.kinds.contains(*it)).collect();
    assert!(unseen.is_empty(), "docs/json.md has {unseen:?}, and the snapshot does not");
}

#[test]
fn check() {
    assert_format(
        "check",
        [ptxkit("check --format json samples/mistakes.ptx"), on_binary("check")],
    );
}

#[test]
fn parse() {
    let everything =
        std::fs::read_to_string(format!("{}/../../{EVERYTHING}", crate::HERE)).unwrap();
    let rare = ".global .attribute(.unified(1, 2)) .u8 shared;\n@@DWARF .byte 1\n";
    let sources = [everything.replace("brx.idx", "brx.future"), rare.to_owned()];
    assert_format("parse", sources.map(|source| ptxkit("parse --format json -").stdin(source)));
}

#[test]
fn info() {
    let everything = ptxkit(&format!("info --format json --data {EVERYTHING}"));
    assert_format(
        "info",
        [everything, on_binary("info"), ptxkit("info --format json samples/inline.cu")],
    );
}

#[test]
fn cfg() {
    let sample = ptxkit("cfg --format json --kernel warp_sum samples/reduce.ptx");
    assert_format("cfg", [sample, on_binary("cfg")]);
}

#[test]
fn extract() {
    let (nvvm, tile_ir, other) = (0x8, 0x80, 0x4000);
    let every_kind = fatbin(&[PTX, CUBIN, nvvm, tile_ir, other].map(|kind| entry(kind, 80, "")));
    let list = ptxkit("extract --list --format json -").stdin(Data::binary(every_kind));
    let folder = tempfile::tempdir().unwrap();
    assert_format("extract", [list, on_binary("extract --output out").current_dir(&folder)]);
}
