//! `ptxkit fmt` and `ptxkit retarget`.

use std::fs;

use crate::folder::Folder;

const UNTIDY: &str = ".version 8.0\n.entry k(){future.op x;}";
const TIDY: &str = ".version 8.0\n\n.entry k()\n{\n    future.op           x;\n}\n";
const MALFORMED: &str = ".entry k(){ret}";
const REDUX: &str = ".version 9.0 // new\n.target sm_90\n.entry k() { .reg .b32 r; redux.sync.add.u32 r, r, -1; }\n";

#[test]
fn fmt_prints_and_leaves_the_file() {
    let folder = Folder::with(&[("a.ptx", UNTIDY)]);
    assert_eq!(folder.run("fmt a.ptx"), (0, TIDY.to_owned(), String::new()));
    assert_eq!(folder.read("a.ptx"), UNTIDY);
}

#[test]
fn fmt_check_shows_a_diff() {
    let folder = Folder::with(&[("a.ptx", UNTIDY), ("b.ptx", TIDY)]);
    let (status, diff, summary) = folder.run("fmt --check a.ptx b.ptx");
    assert_eq!((status, &*summary), (1, "1 of 2 files would change\n"));
    assert!(
        diff.starts_with(
            "--- a.ptx\n+++ a.ptx\n@@ -1,2 +1,6 @@\n .version 8.0\n-.entry k(){future"
        )
    );
    assert_eq!(folder.read("a.ptx"), UNTIDY);
    assert_eq!(folder.run("fmt --check b.ptx").0, 0);
}

#[test]
fn fmt_write_goes_past_a_malformed_file_and_leaves_it() {
    let folder = Folder::with(&[("a.ptx", MALFORMED), ("b.ptx", UNTIDY), ("c.txt", UNTIDY)]);
    let (status, printed, errors) = folder.run("fmt --write .");
    assert_eq!((status, &*printed), (1, ""));
    assert!(
        errors.contains("a.ptx:1:15")
            && errors.ends_with("1 of 2 files changed; 1 with syntax errors\n")
    );
    assert_eq!(
        ["a.ptx", "b.ptx", "c.txt"].map(|name| folder.read(name)),
        [MALFORMED, TIDY, UNTIDY]
    );
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn fmt_write_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(&[("real.ptx", UNTIDY)]);
    let [real, link] = ["real.ptx", "link.ptx"].map(|name| folder.0.path().join(name));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o654)).unwrap();
    symlink("real.ptx", &link).unwrap();
    assert_eq!(folder.run("fmt --write link.ptx").0, 0);
    assert!(link.is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o654);
    assert_eq!(folder.read("real.ptx"), TIDY);
}

#[cfg(target_os = "linux")]
#[test]
fn fmt_write_keeps_extended_attributes() {
    let folder = Folder::with(&[("a.ptx", UNTIDY)]);
    let path = folder.0.path().join("a.ptx");
    if xattr::set(&path, "user.origin", b"here").is_err() {
        return eprintln!("this file system has no extended attributes");
    }
    assert_eq!((folder.run("fmt --write a.ptx").0, &*folder.read("a.ptx")), (0, TIDY));
    assert_eq!(xattr::get(&path, "user.origin").unwrap().unwrap(), b"here");
}

#[test]
fn a_gate_does_not_pass_on_input_that_it_missed() {
    for command in ["check .", "fmt --check ."] {
        let (status, _, errors) = Folder::with(&[("notes.txt", "")]).run(command);
        assert!(status == 2 && errors.contains("found no"), "{errors}");
        assert_eq!(Folder::with(&[("K.PTX", MALFORMED)]).run(command).0, 1);
        #[cfg(unix)]
        {
            let folder = Folder::with(&[]);
            std::os::unix::fs::symlink("gone", folder.0.path().join("x.ptx")).unwrap();
            let (status, _, errors) = folder.run(command);
            assert!(status == 2 && errors.contains("cannot read ./x.ptx"), "{errors}");
        }
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::with(&[("a.ptx", REDUX)]);
    let path = folder.0.path().join("a.ptx");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for arguments in ["fmt --write a.ptx", "retarget --write --ptx-version min a.ptx"] {
        let (status, _, errors) = folder.run(arguments);
        assert_eq!(status, 2);
        assert!(errors.starts_with("error: cannot write a.ptx: it is read-only"), "{errors}");
    }
    assert_eq!(folder.read("a.ptx"), REDUX);
}

#[test]
fn wrong_usage_and_missing_files_exit_with_2() {
    let folder = Folder::with(&[("a.ptx", REDUX)]);
    for arguments in [
        "fmt missing.ptx",
        "fmt --write -",
        "fmt --write --check a.ptx",
        "retarget a.ptx",
        "retarget a.ptx --ptx-version 7.9",
        "retarget a.ptx --target sm_1",
        "retarget - --write --ptx-version min",
    ] {
        assert_eq!(folder.run(arguments).0, 2, "{arguments}");
    }
}

#[test]
fn retarget_finds_the_oldest_version_for_the_new_target() {
    let folder = Folder::with(&[("a.ptx", REDUX)]);
    let (status, printed, _) = folder.run("retarget a.ptx --ptx-version min");
    assert_eq!((status, printed), (0, REDUX.replace("9.0", "7.8")));
    assert_eq!(folder.run("retarget a.ptx --ptx-version min --target sm_80 --write").0, 0);
    assert_eq!(folder.read("a.ptx"), REDUX.replace("9.0", "7.0").replace("sm_90", "sm_80"));
}

#[test]
fn retarget_keeps_a_module_linkable() {
    let folder = Folder::with(&[("a.ptx", ".version 6.0 .target sm_30")]);
    assert_eq!(folder.run("retarget a.ptx --ptx-version min").1, ".version 3.1 .target sm_30");
}

#[test]
fn retarget_lists_what_stands_in_the_way() {
    let folder = Folder::with(&[("a.ptx", REDUX), ("bare.ptx", ".entry k() { ret; }")]);
    let (status, printed, errors) = folder.run("retarget a.ptx --target sm_75 --write");
    assert_eq!((status, &*printed), (1, ""));
    assert!(errors.contains("needs-target") && errors.contains("a.ptx:3:27"), "{errors}");
    assert_eq!(folder.run("retarget a.ptx --ptx-version 7.0 --write").0, 1, "sm_90 needs 7.8");
    assert_eq!(folder.run("retarget bare.ptx --target sm_80").0, 1);
    assert_eq!(folder.read("a.ptx"), REDUX);
}

#[test]
fn retarget_keeps_how_a_file_was_saved_and_names_a_version_that_would_do() {
    let saved = format!("\u{feff}{REDUX}\0");
    let folder = Folder::with(&[("saved.ptx", &saved), ("old.ptx", &REDUX.replace("9.0", "7.8"))]);
    assert_eq!(folder.run("retarget saved.ptx --ptx-version min").1, saved.replace("9.0", "7.8"));
    let (status, _, errors) = folder.run("retarget old.ptx --target sm_100");
    assert!(status == 1 && errors.contains("`--ptx-version 8.6`"), "{errors}");
}

#[test]
fn retarget_moves_a_module_off_an_unknown_target_but_never_guesses() {
    let newer = REDUX.replace("9.0", "9.6").replace("sm_90", "sm_130");
    let folder = Folder::with(&[("newer.ptx", &newer)]);
    assert_eq!(folder.run("retarget newer.ptx --target sm_90 --ptx-version 9.0").1, REDUX);
    assert_eq!(folder.run("retarget newer.ptx --ptx-version min").0, 1);
    assert!(folder.run("info newer.ptx --format json").1.contains(r#""min_version":null"#));
}
