//! `ptxkit run FILE.ptx`.

#[path = "../files/folder.rs"]
#[expect(dead_code)]
mod folder;

use serde_json::{Value, json};

use self::folder::Folder;

const SAXPY: &str = include_str!("../../../../samples/saxpy.ptx");
const OTHERS: &str = r#".version 8.0
.target sm_80
.address_size 64
.file 1 "main.cu"
.file 2 "util.h"
.extern .func (.param .b32 r) vprintf(.param .b64 f, .param .b64 a);
.global .b8 text[4] = {104, 105, 10, 0};
.entry greet() .reqntid 2 { .reg .b64 %a; .reg .b32 %r; cvta.global.u64 %a, text; call (%r), vprintf, (%a, 0); }
.entry endless() .reqntid 1 { .reg .b64 %a; .reg .pred %p; mov.u64 %a, 0; L: add.u64 %a, %a, 1; setp.ne.u64 %p, %a, 0; @%p bra L; }
.entry inlined() .reqntid 1 {
    .loc 1 20 3
    .loc 2 7 5, function_name name, inlined_at 1 20 3
    trap;
}
.entry unpack(.param .align 4 .b8 pair[8], .param .u64 out) .reqntid 1 {
    .reg .b64 %a; .reg .b32 %r; ld.param.u64 %a, [out]; ld.param.u32 %r, [pair+4]; st.u32 [%a], %r;
}
.section .debug_str { name: .b8 102, 0 }
"#;

fn folder() -> Folder {
    Folder::with(&[("k.ptx", SAXPY), ("others.ptx", OTHERS)])
}

fn npy(dictionary: &str, data: &[u8]) -> Vec<u8> {
    [
        b"\x93NUMPY\x01\x00",
        &(dictionary.len() as u16).to_le_bytes()[..],
        dictionary.as_bytes(),
        data,
    ]
    .concat()
}

fn matrix(descr: &str, fortran: &str, data: &[u8]) -> Vec<u8> {
    npy(&format!("{{'descr': {descr}, 'fortran_order': {fortran}, 'shape': (2, 2), }}"), data)
}

fn floats(values: [f32; 4]) -> Vec<u8> {
    values.map(f32::to_le_bytes).concat()
}

fn bytes(folder: &Folder, name: &str) -> Option<Vec<u8>> {
    std::fs::read(folder.0.path().join(name)).ok()
}

#[test]
fn what_changed_is_printed() {
    for (arguments, printed) in [
        ("k.ptx --block 2 2 -1.5 f32:2,4 zeros:f32:2", "y = [-3.0, -6.0]\n"),
        ("--grid 2 k.ptx 0x2 2 f32:1,2 --block 1,1,1 same:x", "x = [3.0, 6.0]\n"),
        ("k.ptx --block 1 -- 1 -inf f32:1 f32:1", "y = [-inf]\n"),
        ("k.ptx --block 1 0 1.0 f32:1 f32:1", ""),
        ("others.ptx -k gree", "hi\nhi\n"),
        ("others.ptx -k unpack bytes:00000000feff003c s16:1,1", "out = [-2, 15360]\n"),
        ("others.ptx -k unpack bytes:0000000000c0003c zeros:f16:2", "out = [-2.0, 1.0]\n"),
    ] {
        let (status, out, err) = folder().run(&format!("run {arguments}"));
        assert_eq!((status, out.as_str()), (0, printed), "{arguments}: {err}");
    }
    let (_, out, _) = folder().run("run k.ptx --block 1 1 1 f32:1 zeros:f32:10,100");
    assert!(out.len() < 200 && out.contains("1000 elements"), "{out}");
}

#[test]
fn wrong_usage_is_explained() {
    for (arguments, reason) in [
        ("k.ptx --block 1 1", "`saxpy(n, a, x, y)` takes 4 arguments, not 1"),
        ("k.ptx 1 1 0 0", "--block is needed"),
        ("k.ptx --block 1,1,1,1", "three dimensions"),
        ("k.ptx --block 2048 0 1 0 0", "1024"),
        ("k.ptx --block 1 1.5 1 0 0", "`n`"),
        ("k.ptx --block 1 1 1 u8:256 0", "`256` is no value of u8"),
        ("k.ptx --block 1 1 1 i32:1 0", "s32"),
        ("k.ptx --block 1 1 1 same:y f32:1", "not an earlier array"),
        ("k.ptx --block 1 1 1 zeros:f64:4294967296,4294967296 0", "not enough memory"),
        ("k.ptx --block 1 1 1 no.npy 0", "cannot read no.npy"),
        ("k.ptx --block 1 0 1 0 0 --save n=n.npy", "no array"),
        ("k.ptx --block 1 0 1 f32:1 f32:1 --save x=a.npy --save y=./a.npy", "two outputs"),
        ("k.ptx --block 1 0 1 f32:1 f32:1 --save x=no/a.npy", "cannot write no/a.npy"),
        ("k.ptx --block 1 0 1 0 0 --output k.ptx", "also an input"),
        ("others.ptx", "greet, endless"),
        ("others.ptx -k none", "no kernel matches"),
        ("--block 1 ./program", ".ptx file"),
    ] {
        let (status, _, err) = folder().run(&format!("run {arguments}"));
        assert!(status == 2 && err.contains(reason), "{arguments}: {status} {err}");
    }
}

#[test]
fn an_array_is_saved_only_after_success_and_over_an_input_only_by_force() {
    let (folder, input) = (folder(), matrix("'<f4'", "False", &floats([1.0, 2.0, 3.0, 4.0])));
    folder.write("x.npy", &input);
    let run = |rest: &str| folder.run(&format!("run k.ptx --block 8 {rest}")).0;
    assert_eq!(run("5 2 x.npy x.npy --save y=y.npy"), 1);
    assert_eq!(run("4 2 x.npy x.npy --save x=y.npy --save y=x.npy"), 2);
    assert_eq!((bytes(&folder, "x.npy"), bytes(&folder, "y.npy")), (Some(input), None));

    for _ in 0..2 {
        assert_eq!(run("4 2 x.npy x.npy --save 3=x.npy --force"), 0);
    }
    let saved = bytes(&folder, "x.npy").unwrap();
    assert!(saved.ends_with(&floats([9.0, 18.0, 27.0, 36.0])));
    assert!(String::from_utf8_lossy(&saved).contains("(2, 2"));
}

#[test]
fn a_file_that_a_kernel_would_misread_is_refused() {
    for (file, reason) in [
        (b"text".to_vec(), "magic"),
        (matrix("'<f4'", "False", &[0; 15]), "15 bytes"),
        (matrix("'>f4'", "False", &[0; 16]), "big-endian"),
        (matrix("'<f4'", "True", &[0; 16]), "Fortran"),
        (matrix("'|O'", "False", &[0; 32]), "objects"),
        (matrix("[('a', '<f4')]", "False", &[0; 16]), "records"),
        (npy(&"[".repeat(60_000), &[]), "records"),
    ] {
        let folder = folder();
        folder.write("x.npy", file);
        let (status, _, err) = folder.run("run k.ptx --block 1 1 1 x.npy f32:1");
        assert!(status == 2 && err.contains(reason), "{reason}: {err}");
    }
}

#[test]
fn a_finding_has_its_inlined_frames_and_an_explanation() {
    let folder = folder();
    let (status, out, _) = folder.run("run others.ptx -k inlined --format json --output found");
    let found: Value = serde_json::from_str(&folder.read("found")).unwrap();
    assert_eq!(
        (status, out.as_str(), &found["group"], &found["line"]),
        (1, "", &json!("bug"), &json!(13))
    );
    assert_eq!(
        found["source"],
        json!([{ "file": "util.h", "line": 7, "column": 5 }, { "file": "main.cu", "line": 20, "column": 3 }])
    );
    assert_eq!(folder.run(&format!("explain {}", found["code"].as_str().unwrap())).0, 0);

    assert_eq!(folder.run("run others.ptx -k greet --format json --output found").0, 0);
    assert_eq!(folder.read("found"), "");
}

#[test]
fn findings_come_in_every_format() {
    let run =
        |format: &str| folder().run(&format!("run others.ptx -k inlined --format {format}")).2;
    assert!(run("text").contains("util.h:7:5"), "{}", run("text"));
    assert!(run("concise").starts_with("util.h:7:5: error"));
    assert!(run("github").starts_with("::error"));
    let log: Value = serde_json::from_str(&run("sarif")).unwrap();
    let (rules, results) = (&log["runs"][0]["tool"]["driver"]["rules"], &log["runs"][0]["results"]);
    assert!(rules.as_array().unwrap().iter().any(|rule| rule["id"] == results[0]["ruleId"]));
}

#[test]
fn an_exhausted_budget_is_no_bug_and_no_success() {
    let (status, out, _) =
        folder().run("run others.ptx -k endless --budget 1000 --format json -o -");
    let found: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, &found["line"]), (2, &json!(9)));
    assert_ne!(found["group"], "bug");
}

#[test]
fn an_invalid_module_does_not_run() {
    for (from, to) in [("fma.rn", "fma"), ("ret;", "ret")] {
        let folder = Folder::with(&[("k.ptx", &SAXPY.replace(from, to))]);
        let (status, out, err) = folder.run("run k.ptx --block 1 1 1 f32:1 f32:1");
        assert!(status == 1 && out.is_empty() && err.contains("error["), "{err}");
    }
}
