//! `diff`, `slice` and `link`.

use serde_json::{Value, json};

use crate::fatbin::{PTX, entry, fatbin};
use crate::folder::Folder;

const SAXPY: &str = include_str!("../../../../samples/saxpy.ptx");
const SAXPY_ABS: &str = include_str!("../../../../samples/saxpy_abs.ptx");

fn module(arch: u32, text: &str) -> String {
    format!(".version 8.0\n.target sm_{arch}\n.address_size 64\n{text}\n")
}

fn add_fatbin(folder: &Folder, name: &str, modules: &[(u32, &str)]) {
    let entries = modules.iter().map(|&(arch, text)| entry(PTX, arch, &module(arch, text)));
    std::fs::write(folder.0.path().join(name), fatbin(&Vec::from_iter(entries))).unwrap();
}

#[test]
fn diff_has_the_statuses_of_the_system_command() {
    let renumbered = SAXPY.replace("%rd", "%address");
    let folder =
        Folder::with(&[("a", SAXPY), ("b", &renumbered), ("c", SAXPY_ABS), ("d", "}"), ("e", "")]);
    assert_eq!(folder.run("diff a b"), (0, String::new(), String::new()));
    let (status, text, _) = folder.run("diff a c");
    assert_eq!(status, 1);
    assert!(
        text.contains("\n+   abs.f32 %f3, %f2;\n") && text.contains("(+1 arithmetic)"),
        "{text}"
    );
    assert!(folder.run("diff e a").1.contains("kernel saxpy, added"));
    for wrong in ["diff a d", "diff a missing", "diff a c --kernel other", "diff - -"] {
        assert_eq!(folder.run(wrong).0, 2, "{wrong}");
    }
}

#[test]
fn diff_as_json() {
    let folder = Folder::with(&[("a", SAXPY), ("b", SAXPY_ABS)]);
    let change: Value = serde_json::from_str(&folder.run("diff a b --format json -U0").1).unwrap();
    assert_eq!((&change["kind"], &change["old"]["name"]), (&json!("kernel"), &json!("saxpy")));
    assert_eq!([&change["old"]["instructions"], &change["new"]["instructions"]], [20, 21]);
    let added = json!([{"old_line": null, "new_line": 35, "text": "abs.f32 %f3, %f2;"}]);
    assert_eq!(change["hunks"][0], added);
}

#[test]
fn diff_pairs_the_modules_of_binaries_by_target_and_names() {
    let (folder, a, b) = (Folder::with(&[]), ".entry a() { ret; }", ".entry b() { ret; }");
    add_fatbin(&folder, "old", &[(80, a), (90, a), (80, b)]);
    add_fatbin(&folder, "new", &[(80, b), (90, ".entry a() { trap; }"), (80, a)]);
    let (status, text, _) = folder.run("diff old new");
    assert_eq!((status, text.matches("--- ").count()), (1, 1));
    assert!(text.starts_with("--- old(2)\n+++ new(2)\n"), "{text}");
    assert_eq!(folder.run("diff old new --kernel b").0, 0);
}

#[test]
fn slice_takes_patterns_and_asks_which_entry() {
    let text = ".entry _Z3onev() { ret; }\n.entry two() { ret; }\n.entry three() { ret; }";
    let folder = Folder::with(&[("m", &module(80, text))]);
    let wanted = module(80, ".entry _Z3onev() { ret; }\n.entry three() { ret; }");
    assert_eq!(folder.run("slice m -k one() -k t*ee").1, wanted);
    let (status, _, error) = folder.run("slice m -k two -k four");
    assert!(status == 2 && error.contains("`four`"), "{error}");

    add_fatbin(&folder, "bin", &[(80, text), (90, text)]);
    let (status, _, error) = folder.run("slice bin -k two");
    assert!(status == 2 && error.contains("--entry: 1 for sm_80, 2 for sm_90"), "{error}");
    assert_eq!(folder.run("slice bin -k two --entry 2").1, module(90, ".entry two() { ret; }"));
    assert_eq!(folder.run("slice bin -k two --entry 3").0, 2);
}

#[test]
fn an_input_is_replaced_only_by_force() {
    let whole = module(80, ".entry a() { ret; }\n.entry b() { ret; }");
    let folder = Folder::with(&[("m", &whole), ("n", SAXPY)]);
    assert_eq!(folder.run("slice m -k a -o ./m").0, 2);
    assert_eq!(folder.run("link n m -o m").0, 2);
    assert_eq!(folder.read("m"), whole);
    assert_eq!(folder.run("slice m -k a -o m --force").0, 0);
    assert_eq!(folder.run("link m n -o out").0, 0);
    assert_eq!(folder.read("out").matches(".entry").count(), 2);
}

#[test]
fn a_link_conflict_shows_both_files_and_writes_nothing() {
    let folder = Folder::with(&[("a.ptx", SAXPY), ("b.ptx", SAXPY_ABS)]);
    let (status, _, error) = folder.run("link a.ptx b.ptx -o out");
    assert!(status == 1 && error.contains("a.ptx:6:17") && error.contains("b.ptx:6:17"), "{error}");
    assert!(!folder.0.path().join("out").exists());
}

#[cfg(unix)]
#[test]
fn the_recipe_for_git_survives_a_merge_a_new_file_and_a_rename() {
    let manual = include_str!("../../../../docs/modules.md");
    let recipe =
        manual.lines().filter(|it| it.contains("diff=ptx") || it.starts_with("git config"));
    let kernel = |end| format!(".version 8.0\n.target sm_80\n.entry k() {{\n{end};\n}}\n");
    let [base, ours, theirs] = ["ret", "trap", "exit"].map(kernel);
    let folder = Folder::with(&[("k.ptx", &base), ("ours", &ours), ("theirs", &theirs)]);
    let script = format!(
        r#"command -v git || exit 77
        PATH=$(dirname "$0"):$PATH; export GIT_CONFIG_GLOBAL=/dev/null
        git init -q; git config user.name n; git config user.email n@example.com
        {}
        git add k.ptx; git commit -qm base; git branch other
        cp ours k.ptx; git diff; git commit -qam ours; git tag ours
        git checkout -q other; cp theirs k.ptx; git commit -qam theirs
        git merge ours || true
        git diff --cached; git diff HEAD; git merge --abort
        cp ours ./-new.ptx; git add ./-new.ptx; git mv k.ptx l.ptx; git diff --cached"#,
        Vec::from_iter(recipe).join("\n")
    );
    let arguments = ["-ec", &script, env!("CARGO_BIN_EXE_ptxkit")];
    let output =
        std::process::Command::new("sh").args(arguments).current_dir(&folder.0).output().unwrap();
    if output.status.code() == Some(77) {
        return;
    }
    let shown = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    for part in ["+   trap;", "+<<<<<<<", "-new.ptx"] {
        assert!(shown.contains(part), "{part}\n{shown}");
    }
}
