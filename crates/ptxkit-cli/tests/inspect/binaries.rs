use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

use crate::fatbin::{CUBIN, PTX, entry, fatbin};
use crate::{HEADER, column, ptxkit};

fn good() -> String {
    format!("{HEADER}.entry good() {{ ret; }}\n")
}

fn faulty() -> String {
    format!("{HEADER}.entry faulty() {{ mov.u32 %r1, 0; }}\n")
}

fn library() -> Vec<u8> {
    fatbin(&[entry(CUBIN, 80, "code"), entry(PTX, 80, &good()), entry(PTX, 90, &faulty())])
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry.unwrap();
        (entry.file_name().into_string().unwrap(), std::fs::read_to_string(entry.path()).unwrap())
    };
    folder.read_dir().unwrap().map(read).collect()
}

#[test]
fn extract_names_files_after_the_argument_and_the_entry() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("libk.so"), folder.path().join("new/out"));
    std::fs::write(&input, library()).unwrap();
    let run =
        ptxkit(&["extract", input.to_str().unwrap(), "--output", output.to_str().unwrap()], "");
    assert_eq!((run.status, run.stderr.as_str()), (0, "extracted 2 PTX modules among 3 entries\n"));
    let expected =
        [("libk.2.sm_80.ptx".to_owned(), good()), ("libk.3.sm_90.ptx".to_owned(), faulty())];
    assert_eq!(files(&output), expected.into());
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn an_entry_that_cannot_be_written_is_counted_and_stops_no_other() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("stdin.2.sm_80.ptx")).unwrap();
    let run = ptxkit(&["extract", "-", "--output", folder.path().to_str().unwrap()], library());
    assert_eq!(run.status, 2);
    assert!(run.stderr.ends_with("extracted 1 PTX module among 3 entries\n"), "{}", run.stderr);
    assert!(run.stdout.ends_with("stdin.3.sm_90.ptx\n"), "{}", run.stdout);
}

#[test]
fn extract_replaces_other_contents_only_when_forced() {
    let folder = tempfile::tempdir().unwrap();
    let extract = |text: &str, flags: &[&str]| {
        let arguments = [&["extract", "-", "--output", folder.path().to_str().unwrap()], flags];
        let run = ptxkit(&arguments.concat(), fatbin(&[entry(PTX, 80, text)]));
        (run.status, run.stderr.contains("--force"), files(folder.path()).into_values().collect())
    };
    assert_eq!(extract(&good(), &[]), (0, false, vec![good()]));
    assert_eq!(extract(&good(), &[]), (0, false, vec![good()]));
    assert_eq!(extract(&faulty(), &[]), (2, true, vec![good()]));
    assert_eq!(extract(&faulty(), &["--force"]), (0, false, vec![faulty()]));
}

#[test]
fn the_output_of_cuobjdump_is_read_as_its_modules() {
    let head = "\nFatbin ptx code:\n================\narch = sm_80\ncode version = [8,0]\n\n";
    let listing = format!("{head}{}{head}{}", good(), faulty());
    let info = Value::from(ptxkit(&["info", "-", "--format", "json"], &listing).objects());
    assert_eq!(column(&info, "entry"), json!([1, 2]));
    let check = ptxkit(&["check", "-", "--format", "json"], &listing);
    assert_eq!((check.status, column(&check.objects().into(), "entry")), (1, json!([2])));
    assert!(ptxkit(&["fmt", "-"], &listing).stderr.contains("`ptxkit extract`"));
}

#[test]
fn the_list_has_machine_code_too_and_no_control_characters() {
    let entries =
        Value::from(ptxkit(&["extract", "-", "--list", "--format", "json"], library()).objects());
    assert_eq!(column(&entries, "kind"), json!(["cubin", "ptx", "ptx"]));
    assert_eq!(column(&entries, "target"), json!(["sm_80", "sm_80", "sm_90"]));
    let list = ptxkit(&["extract", "-", "--list"], library()).stdout;
    assert_eq!(list.matches(r"../../\u{1b}escape.cu").count(), 3, "{list}");
}

#[test]
fn fatbins_among_data_can_be_skipped() {
    let library = library();
    let member = [&[0; 8], &library[..]].concat();
    let header = format!("!<arch>\n{:48}{:<10}`\n", "data.bin/", member.len());
    let archive = [header.as_bytes(), &member].concat();
    let list = |options: &[&str]| {
        ptxkit(&[&["extract", "-", "--list", "--format", "json"], options].concat(), &archive)
            .objects()
    };
    assert_eq!(column(&list(&[]).into(), "in_data"), json!([true, true, true]));
    assert_eq!(list(&["--skip-data"]).len(), 0);
}

#[test]
fn check_info_and_cfg_take_each_entry() {
    let check = ptxkit(&["check", "-", "--format", "json"], library());
    let fault = &check.objects()[0];
    assert_eq!((check.status, &fault["file"], &fault["entry"]), (1, &json!("-"), &json!(3)));
    assert!(ptxkit(&["check", "-"], library()).stdout.contains("-(3):4:"));
    let info = Value::from(ptxkit(&["info", "-", "--format", "json"], library()).objects());
    assert_eq!(column(&info, "entry"), json!([2, 3]));
    assert!(
        ptxkit(&["info", "-"], library())
            .stdout
            .starts_with("-: 2 PTX modules for sm_80; 2 kernels")
    );
    assert_eq!(
        ptxkit(&["cfg", "-", "--kernel", "good", "--format", "json"], library()).object()["entry"],
        2
    );
}

#[test]
fn damage_is_an_error_and_what_is_whole_is_still_extracted() {
    let damaged = [fatbin(&[entry(PTX, 80, &good())]), library()[..100].to_vec()].concat();
    let folder = tempfile::tempdir().unwrap();
    for command in [
        &["extract", "-", "-o", folder.path().to_str().unwrap()][..],
        &["check", "-"],
        &["info", "-"],
    ] {
        let run = ptxkit(command, &damaged);
        assert_eq!(run.status, 1, "{command:?}");
        assert!(run.stderr.starts_with("error: -: at offset 0x"), "{}", run.stderr);
    }
    assert_eq!(files(folder.path()), [("stdin.1.sm_80.ptx".to_owned(), good())].into());
}

#[test]
fn the_wrong_kind_of_file_is_named() {
    let no_ptx = fatbin(&[entry(CUBIN, 80, "code")]);
    for (command, input, status, message) in [
        (&["extract", "-", "--list"][..], good().into_bytes(), 2, "is no fatbin"),
        (&["parse", "-"], library(), 2, "`ptxkit extract`"),
        (&["check", "-"], no_ptx, 2, "holds no PTX"),
    ] {
        let run = ptxkit(command, input);
        assert!(
            run.status == status && run.stderr.contains(message),
            "{command:?}: {}",
            run.stderr
        );
    }
}
