//! Completion.

use serde_json::{Value, json};

use crate::client::{Client, list};
use crate::kernel;

fn labels(text: &str) -> Vec<String> {
    let items = list(&Client::open(text).ask("completion", Value::Null)["items"]);
    items.iter().map(|item| item["label"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn assert_offers(text: &str, offered: &[&str], withheld: &[&str]) {
    let labels = labels(text);
    let has = |label: &&str| labels.iter().any(|known| known == label);
    assert!(offered.iter().all(has) && !withheld.iter().any(has), "{labels:?}\nin {text}");
}

#[test]
fn opcodes_are_those_of_the_target() {
    let places = [
        "‸",
        "l‸",
        "@%p1 l‸",
        "@!%p1 ‸",
        "L: l‸",
        "L:l‸",
        "ret; { l‸ }",
        "ret\nl‸\nret;",
        ".loc 1 2 3\n‸",
    ];
    for body in places {
        assert_offers(&kernel(body), &["ld", "ldmatrix", "mul.lo"], &["stmatrix", "%r1"]);
    }
    assert_offers(&kernel("‸").replace("sm_80", "sm_90"), &["stmatrix"], &[]);
}

#[test]
fn modifiers_can_all_lead_to_a_legal_form() {
    assert_offers(&kernel("ld.‸"), &[".global", ".acquire", ".v4", ".f32"], &[".rn"]);
    assert_offers(&kernel("ld.shared.‸\nret;"), &[".volatile"], &[".global", ".nc", ".L2::128B"]);
    assert_offers(&kernel("ld.global.L2::‸"), &[".L2::128B"], &[]);
    assert_offers(&kernel("mul.‸"), &[".wide", ".f32"], &[".s32"]);
    let mma = kernel("mma.sync.aligned.m16n8k16.row.col.f32.‸");
    assert_offers(&mma, &[".bf16", ".f16"], &[".f32", ".s8", ".e4m3", ".row", ".satfinite"]);
}

#[test]
fn modifiers_follow_the_version_and_the_target() {
    let text = kernel("ld.global.‸");
    let newer = text.replace("8.0", "8.8");
    assert_offers(&text, &[".gpu"], &[".cluster", ".b128", ".L2::evict_last"]);
    assert_offers(&newer, &[".b128"], &[".cluster", ".L2::evict_last"]);
    assert_offers(&newer.replace("sm_80", "sm_100"), &[".cluster", ".L2::evict_last"], &[]);
}

#[test]
fn the_words_after_the_cursor_count_and_stay() {
    let text = kernel("/* 😀 */ add.r‸x.f64 %rd1, %rd2, %rd3;");
    assert_offers(&text, &[".rn"], &[".ftz", ".f32"]);
    let mut client = Client::open(&text);
    let items = list(&client.ask("completion", Value::Null)["items"]);
    let item = items.iter().find(|item| item["label"] == ".rn").unwrap();
    assert_eq!(client.edited(&json!([item["textEdit"]])), text.replace("r‸x", "rn"));
}

#[test]
fn names_are_those_in_scope() {
    let text = kernel(
        "{ .reg .b32 gone; }\n{ .reg .b32 inner;\nmov.u32 %r1, ‸\n}\n.reg .b32 late;\nEND: ret;",
    );
    let text =
        text.replace(".entry", ".global .u32 counter;\n.func f() { .reg .b32 other; }\n.entry");
    let offered = ["%r0", "%r3", "inner", "input", "counter", "f", "END", "%tid.x"];
    assert_offers(&text, &offered, &["%r4", "gone", "late", "other", "%clusterid", "ld"]);
    assert_offers(&kernel("ld.global.v2.f32 {%f1,\n%‸"), &["%f2"], &["ld"]);
    assert_offers(&kernel("@‸"), &["%p1"], &["%r1"]);
}

#[test]
fn typing_digits_reaches_into_a_long_run() {
    let text = kernel(".reg .b32 %x<2000000000>;\nmov.u32 %x123456‸");
    assert_offers(&text, &["%x123456", "%x1234567"], &["%x1"]);
}

#[test]
fn a_body_that_is_still_open_gets_completions() {
    assert_offers(".version 8.0\n.target sm_80\n.entry k() {\nld.‸", &[".global"], &[]);
    assert_offers(".version 8.0\n.target sm_80\n.entry k() {\n{ ret; }\n‸", &["ld"], &[]);
}

#[test]
fn comments_strings_numbers_and_declarations_get_none() {
    for body in
        ["// ld.‸", "ret; /* ld.‸ */", ".pragma \"ld.‸\";", "mov.f32 %f1, 1.‸", ".reg .b32 x‸;"]
    {
        assert_eq!(labels(&kernel(body)), [""; 0], "{body}");
    }
}
