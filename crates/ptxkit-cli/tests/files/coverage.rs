//! Every file is checked, or counted as skipped, and the summary says what the lints did not cover.

use std::io::Write;
use std::process::Command;

use serde_json::Value;

use crate::fatbin::{CUBIN, PTX, entry, fatbin};
use crate::folder::{Folder, files};

const GOOD: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";
const BAD: &str =
    ".version 8.0\n.target sm_80\n.address_size 64\n.entry k() { add.u32 {0}, {1}; }\n";

#[test]
fn what_git_tracks_is_checked_and_what_it_ignores_is_counted() {
    let folder = Folder::with(&[
        (".gitignore", "{a\n*.{ptx,cu}\nbuild/\nmade*.ptx\n"),
        ("src/braces.ptx", BAD),
        ("src/made_by_hand.ptx", BAD),
        ("src/made.ptx", BAD),
        ("src/build/kept.ptx", BAD),
        ("src/build/other.ptx", BAD),
        ("src/notes.txt", ""),
        ("src/include/bare", "asm(\"ld.gloabl.u32 %0, [0];\" : \"=r\"(a));"),
    ]);
    let git = |arguments: &str| {
        Command::new("git").args(arguments.split(' ')).current_dir(&folder.0).output()
    };
    // Where there is no git, nothing is tracked.
    let has_git =
        git("init").is_ok() && git("add --force src/made_by_hand.ptx src/build/kept.ptx").is_ok();
    std::fs::create_dir_all(folder.0.path().join(".git")).unwrap();
    let (status, found, remarks) = folder.run("check src --verbose --format concise");
    let mut expected =
        vec!["src/braces.ptx", "src/build/kept.ptx", "src/include/bare", "src/made_by_hand.ptx"];
    expected.retain(|name| has_git || !(name.contains("kept") || name.contains("made")));
    assert_eq!((status, files(&found)), (1, expected.into_iter().map(String::from).collect()));
    for remark in [
        "made.ptx: skipped, since git ignores it",
        "notes.txt: skipped, since its extension",
        "skipped 3 paths",
    ] {
        assert!(!has_git || remarks.contains(remark), "{remarks}");
    }
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_searched_once_and_never_changed() {
    let typo = format!("{GOOD}.entry k() {{ st.gloabl.u32 [0], 1; }}");
    let folder = Folder::with(&[("real/a.ptx", &typo), ("src/own/b.ptx", BAD)]);
    for (target, link) in
        [("../real", "src/one"), ("../real", "src/two"), ("own", "src/alias"), ("..", "src/up")]
    {
        std::os::unix::fs::symlink(target, folder.0.path().join(link)).unwrap();
    }
    let (_, found, remarks) = folder.run("check src --fix --verbose --format concise");
    assert_eq!(files(&found), ["src/own/b.ptx", "src/one/a.ptx"]);
    assert!(remarks.contains("src/up: skipped"), "{remarks}");
    assert!(folder.run("fmt --write src").2.contains("1 left alone"));
    assert_eq!(folder.read("real/a.ptx"), typo);
}

fn wheel(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_wheel_is_read_and_one_with_no_ptx_fails() {
    let [good, bad, machine] =
        [entry(PTX, 80, GOOD), entry(PTX, 80, BAD), entry(CUBIN, 80, "")].map(|it| fatbin(&[it]));
    let folder = Folder::with(&[]);
    let whole = wheel(&[
        ("p/a.so", &good),
        ("p/b.so.1", &bad),
        ("p/k.ptx", BAD.as_bytes()),
        ("RECORD", b""),
    ]);
    folder.write("p.whl", &whole);
    let (status, found, summary) = folder.run("check p.whl --format concise");
    assert_eq!(
        (status, files(&found)),
        (1, vec!["p.whl/p/b.so.1(2)".into(), "p.whl/p/k.ptx".into()])
    );
    assert!(
        summary.contains("checked 3 modules") && summary.contains("skipped 1 path"),
        "{summary}"
    );
    assert!(
        folder
            .run("check p.whl --format json")
            .1
            .contains(r#""file":"p.whl","inner_file":"p/b.so.1","entry":2"#)
    );
    assert_eq!(folder.run("extract p.whl --output out").0, 0);
    assert_eq!(folder.read("out/p.2.sm_80.ptx"), BAD);

    folder.write("none.whl", wheel(&[("p/__init__.py", b""), ("p/a.so", &machine)]));
    folder.write("cut.whl", &whole[..whole.len() / 2]);
    for (name, cause) in [("none.whl", "nothing was checked"), ("cut.whl", "zip archive")] {
        let (status, _, errors) = folder.run(&format!("check {name}"));
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
    assert_eq!(folder.run("check none.whl --target sm_80").0, 0);
}

#[test]
fn machine_code_loads_only_up_to_the_major_release_of_the_driver() {
    // The header of an ELF file, where older cubins have their release.
    let cubin = |release: u8| {
        let mut header = [&b"\x7fELF\x02\x01\x01\x33\x07"[..], &[0; 55]].concat();
        header[20] = release;
        fatbin(&[entry(CUBIN, 80, &header)])
    };
    let folder = Folder::with(&[]);
    for (release, cuda, status) in
        [(128, "12.4", 0), (118, "12.4", 0), (130, "12.4", 1), (120, "11.8", 1)]
    {
        folder.write("a.fatbin", cubin(release));
        assert_eq!(
            folder.run(&format!("check a.fatbin --target sm_80 --cuda {cuda}")).0,
            status,
            "{release} on {cuda}"
        );
    }
}

#[test]
fn the_summary_says_where_the_bug_lints_did_not_look() {
    let kernel = |body: &str| {
        format!(
            "{GOOD}.shared .b32 s[64];\n.entry k() {{ .reg .b32 i; .reg .pred p; {body} st.shared.u32 [s], 1; }}"
        )
    };
    let long = "mov.u32 i, 0; L: add.u32 i, i, 1; setp.ne.u32 p, i, 5000; @p bra L;";
    let folder = Folder::with(&[
        ("plain.ptx", &kernel("")),
        ("long.ptx", &kernel(long)),
        ("data.ptx", &kernel("mov.u32 i, %smid; setp.ne.u32 p, i, 77; @p bra L; bar.sync 0; L:")),
        ("k.cu", "__global__ void k() {}"),
    ]);
    for (arguments, note) in [
        ("long.ptx --block 32 --verbose", "the lints did not cover all of `k`: a long loop"),
        ("data.ptx --block 32", "only for data or parameters that were not tried"),
        ("k.cu", "nvcc -ptx"),
    ] {
        let (status, _, summary) = folder.run(&format!("check {arguments}"));
        assert!(status == 0 && summary.contains(note), "{summary}");
        assert_eq!(folder.run(&format!("check {arguments} --allow bug")).2.lines().count(), 1);
    }
    assert_eq!(
        folder.run("check plain.ptx --block 32").2,
        "checked 1 module: 0 errors, 0 warnings\n"
    );
}

#[test]
fn sarif_keeps_the_rules_of_the_standard_and_of_github() {
    let folder = Folder::with(&[(
        "a.ptx",
        &BAD.replace("add.u32 {0}, {1};", ".reg .b32 r; add.u32 r, {0}, {1, 2};"),
    )]);
    folder.write("a.fatbin", fatbin(&[entry(PTX, 80, BAD)]));
    let log: Value =
        serde_json::from_str(&folder.run("check a.ptx a.fatbin --format sarif").1).unwrap();
    for rule in log["runs"][0]["tool"]["driver"]["rules"].as_array().unwrap() {
        assert!(
            (1..=1024).contains(&rule["fullDescription"]["text"].as_str().unwrap().len()),
            "{rule}"
        );
    }
    let results = log["runs"][0]["results"].as_array().unwrap();
    assert!(
        results
            .iter()
            .all(|it| it["locations"][0]["physicalLocation"]["region"]["startLine"].is_u64())
    );
    let message = results[0]["message"]["text"].as_str().unwrap();
    assert!(message.contains("{{0}}") && results.len() > 1, "{message}");
}

#[cfg(unix)]
#[test]
fn output_goes_through_a_link_whose_target_is_still_to_come() {
    let folder = Folder::with(&[("a.ptx", GOOD), ("build/keep", "")]);
    for (target, link) in [("build/real.ptx", "out.ptx"), ("loop.ptx", "loop.ptx")] {
        std::os::unix::fs::symlink(target, folder.0.path().join(link)).unwrap();
    }
    assert_eq!(
        [folder.run("link a.ptx -o out.ptx").0, folder.run("link a.ptx -o loop.ptx").0],
        [0, 2]
    );
    assert!(folder.0.path().join("out.ptx").is_symlink() && folder.read("build/real.ptx") == GOOD);
}
