//! `check --compile`, with a script in the place of nvcc.

use std::process::Command;

use serde_json::{Value, json};

use crate::folder::{Folder, files};
use crate::{PTX, SOURCE};

/// It logs its arguments, and gives the text of `SOURCE.out` for the PTX.
const NVCC: &str = r#"#!/bin/sh
echo "$@" >> log
for last; do :; done
touch "$TMPDIR/litter"
[ -e interrupt ] && kill -TERM $PPID
[ -e silent ] && exit 0
[ -e "$1.out" ] || { printf 'no \033good\n' >&2; exit 2; }
cp "$1.out" "$last""#;

const BAD_ASM: &str = "__device__ void f() { asm volatile(\"frob.u32;\"); }\n";

fn project(ptx: &str, source: &str) -> Folder {
    let folder = Folder::with(&[("reverse.cu", source), ("reverse.cu.out", ptx)]);
    // Another test's child could inherit the file while it is open here, and make it busy.
    let install = r#"mkdir bin tmp && printf %s "$0" > bin/nvcc && chmod +x bin/nvcc"#;
    let status = Command::new("sh").args(["-c", install, NVCC]).current_dir(&folder.0).status();
    assert!(status.unwrap().success());
    folder
}

/// The status, which a signal leaves none of, and both outputs. No run may leave a temporary file or name one.
fn check(folder: &Folder, arguments: &str) -> (Option<i32>, String, String) {
    let (root, mut command) = (folder.0.path(), Command::new(env!("CARGO_BIN_EXE_ptxkit")));
    let path = format!("{}/bin:{}", root.display(), std::env::var("PATH").unwrap());
    command.arg("check").args(arguments.split(' ')).current_dir(root);
    let output = command.env("PATH", path).env("TMPDIR", root.join("tmp")).output().unwrap();
    let [found, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(root.join("tmp").read_dir().unwrap().count(), 0);
    assert!(!found.contains("tmp/ptxkit-"), "{found}");
    (output.status.code(), found, said)
}

/// The arguments of each call of nvcc, up to those that every call has.
fn calls(folder: &Folder) -> Vec<String> {
    let own = |line: &str| line.split_once(" -ptx -lineinfo -o ").unwrap().0.to_owned();
    folder.read("log").lines().map(own).collect()
}

fn with_asm(statement: &str) -> String {
    PTX.replace("ret;", &format!("// begin inline asm\n{statement}\n// end inline asm\nret;"))
}

#[test]
fn every_format_leads_to_the_source_line() {
    let folder = project(PTX, SOURCE);
    for (format, place) in [
        ("text", "--> reverse.cu:2:5"),
        ("concise", "reverse.cu:2:5: warning"),
        ("github", "file=reverse.cu,line=2,"),
        ("json", r#""file":"reverse.cu","inner_file":"sm_80.ptx""#),
        ("sarif", r#"{"uri":"reverse.cu"},"region":{"startLine":2,"#),
    ] {
        let (status, found, said) =
            check(&folder, &format!("--compile reverse.cu --format {format}"));
        assert!(found.contains(place) && found.contains("shared-race"), "{found}");
        assert!(status == Some(0) && !said.contains("were not checked"), "{said}");
    }
}

#[test]
fn a_comment_in_the_source_allows_a_race() {
    let run = |source: &str| check(&project(PTX, source), "--compile --deny-warnings reverse.cu").0;
    assert_eq!(run(SOURCE), Some(1));
    assert_eq!(run(&SOURCE.replace("= value;", "= value; // ptxkit: allow(shared-race)")), Some(0));
}

#[test]
fn each_target_is_compiled_and_a_race_is_told_once() {
    let folder = project(PTX, SOURCE);
    let (_, found, said) =
        check(&folder, "--compile . --format concise --target sm_80,sm_90 -- -DA=$B -I x");
    let expected = ["sm_80", "sm_90"].map(|it| format!("./reverse.cu -arch={it} -DA=$B -I x"));
    assert_eq!(calls(&folder), expected);
    assert!(found.lines().count() == 1 && said.contains("2 modules"), "{found}{said}");
}

#[test]
fn an_architecture_among_the_flags_wins() {
    for flags in ["-arch=sm_80", "--gpu-architecture sm_80", "-gencode arch=compute_80,code=sm_80"]
    {
        let folder = project(PTX, SOURCE);
        let (status, ..) =
            check(&folder, &format!("--compile reverse.cu --target sm_75,sm_90 -- {flags}"));
        assert_eq!((status, calls(&folder)), (Some(0), vec![format!("reverse.cu {flags}")]));
    }
}

#[test]
fn without_the_flag_paths_follow_the_dashes() {
    let folder = project(PTX, SOURCE);
    folder.write("-odd.ptx", PTX);
    for (arguments, expected, words) in [
        ("-- -odd.ptx", 0, "checked 1 module"),
        ("./-odd.ptx -- reverse.cu.out", 0, "checked 2 modules"),
        ("reverse.cu", 0, "--compile checks them"),
        ("reverse.cu -- -I include", 2, "need --compile"),
        ("--compile -- reverse.cu", 2, "paths go before"),
        ("--compile ./-odd.ptx", 0, "no .cu file to compile"),
        ("--", 2, "<PATH>"),
    ] {
        let (status, _, said) = check(&folder, arguments);
        assert!(status == Some(expected) && said.contains(words), "{arguments}: {said}");
    }
    assert!(!folder.0.path().join("log").exists());
}

#[test]
fn headers_are_not_compiled_and_the_unused_ones_are_noted() {
    let folder = project(&PTX.replace("\"reverse.cu\"", "\"used.cuh\""), SOURCE);
    folder.write("used.cuh", SOURCE);
    assert!(!check(&folder, "--compile .").2.contains("were not checked"));
    folder.write("unused.cuh", SOURCE);
    assert!(check(&folder, "--compile .").2.contains("that no compiled .cu file uses"));
    assert_eq!(calls(&folder), ["./reverse.cu"; 2]);
}

#[test]
fn a_file_that_does_not_compile_fails_and_the_others_are_checked() {
    let folder = project(PTX, SOURCE);
    folder.write("bad.cu", SOURCE);
    let (status, found, said) = check(&folder, "--compile bad.cu reverse.cu");
    assert!(said.contains("no \\u{1b}good\nerror: nvcc cannot compile bad.cu"), "{said}");
    assert!(status == Some(1) && found.contains("shared-race"), "{found}");
}

#[test]
fn no_nvcc_and_no_ptx_are_failures_to_run() {
    let folder = project(PTX, SOURCE);
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptxkit"));
    command.args(["check", "--compile", "reverse.cu"]).current_dir(&folder.0);
    let output = command.env("PATH", folder.0.path().join("tmp")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs nvcc on the PATH"));
    assert_eq!(output.status.code(), Some(2));

    folder.write("silent", "");
    let (status, _, said) = check(&folder, "--compile reverse.cu");
    assert!(status == Some(2) && said.contains("nvcc wrote no PTX"), "{said}");
}

#[test]
fn a_signal_ends_the_run_once_the_folder_is_gone() {
    let folder = project(PTX, SOURCE);
    folder.write("interrupt", "");
    assert_eq!(check(&folder, "--compile reverse.cu").0, None);
}

#[test]
fn an_error_in_inline_asm_is_told_once() {
    let run = |folder| {
        let (status, found, _) = check(&folder, "--compile reverse.cu --format concise -A bug");
        assert!(status == Some(1) && found.lines().count() == 1, "{found}");
        found
    };
    let ptx = with_asm("frob.u32;");
    assert!(run(project(&ptx, &format!("{BAD_ASM}{SOURCE}"))).starts_with("reverse.cu:1:"));
    // Only the compiler has seen this one.
    assert!(run(project(&ptx, SOURCE)).starts_with("reverse.cu:8:"));

    let folder = project(&ptx.replace("reverse.cu", "a.cuh"), "#include \"a.cuh\"\n");
    folder.write("a.cuh", BAD_ASM);
    assert_eq!(files(&run(folder)), ["a.cuh"]);
}

#[test]
fn the_compiled_module_is_never_fixed() {
    let ptx = PTX.replace("ret;", "ret");
    let folder = project(&ptx, SOURCE);
    assert!(check(&folder, "reverse.cu.out").2.contains("fixable"));
    let (status, found, said) = check(&folder, "--compile --fix reverse.cu --format json");
    assert!(status == Some(1) && !said.contains("fix"), "{said}");
    assert_eq!(serde_json::from_str::<Value>(&found).unwrap()["suggestions"], json!([]));
    assert_eq!(folder.read("reverse.cu"), SOURCE);
}

#[test]
fn a_name_is_never_taken_for_a_flag_or_a_command() {
    let folder = project(PTX, SOURCE);
    for name in ["@a.cu", "$HOME.cu"] {
        folder.write(name, SOURCE);
    }
    std::os::unix::fs::symlink("$HOME.cu", folder.0.path().join("link.cu")).unwrap();
    let (status, _, said) = check(&folder, "--compile @a.cu $HOME.cu link.cu");
    assert_eq!(said.matches("nvcc cannot take a path").count(), 2, "{said}");
    assert_eq!((status, calls(&folder)), (Some(2), vec!["./@a.cu".to_owned()]));
}
