//! Hover, definition, references and rename.

use serde_json::{Value, json};

use crate::client::{Client, URI, list};
use crate::kernel;

#[track_caller]
fn assert_hover(body: &str, subject: &str, parts: &[&str]) {
    let mut client = Client::open(&kernel(body));
    let hover = client.ask("hover", Value::Null);
    let text = hover["contents"]["value"].as_str().unwrap();
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    assert_eq!(client.slice(&hover["range"]), subject);
}

#[test]
fn hover_on_an_instruction_has_its_form_roles_gates_and_link() {
    let parts =
        ["redux.sync", "| `d` | written |", "sm_80 or higher", "](https://docs.nvidia.com/"];
    assert_hover("/* 😀 */ @%p1 redux.sy‸nc.add.u32 %r1, %r2, -1;", "redux.sync.add.u32", &parts);
    assert_hover("l‸d.gloabl.f32 %f1, [%rd1];", "ld.gloabl.f32", &["Loads a value"]);
    assert_hover("ld.glo‸bal.f32 %f1, [;", "ld.global.f32", &["| `d` | written |"]);
}

#[test]
fn hover_on_a_name_has_its_declaration_and_role() {
    let parts = [".reg .b32 %r<4>", "line 6", "Operand `d` of `mov`: written"];
    assert_hover("mov.u32 %r‸1, %tid.x;", "%r1", &parts);
    assert_hover("mov.u32 %r1, %t‸id.x;", "%tid", &["index in its CTA", "`.u32`"]);
    assert_hover("ld.param.u64 %rd1, [in‸put];", "input", &[".param .u64 input", "A parameter"]);
    assert_eq!(Client::open(&kernel("// r‸et")).ask("hover", Value::Null), Value::Null);
}

fn place(client: &Client, location: &Value) -> String {
    format!("{}:{}", location["range"]["start"]["line"], client.slice(&location["range"]))
}

fn definition(text: &str) -> String {
    let mut client = Client::open(text);
    let location = client.ask("definition", Value::Null);
    place(&client, &location)
}

#[test]
fn definition_follows_scope_even_in_broken_text() {
    assert_eq!(definition(&kernel("mov.u32 %r1‸, 0;")), "5:%r");
    assert_eq!(definition(&kernel("{ .reg .b32 %r1;\nmov.u32 ‸%r1, 0; }")), "7:%r1");
    assert_eq!(definition(&kernel("bra E‸ND;\n) broken ];\nEND: ret;")), "9:END");
    assert_eq!(definition(".func f;\n.entry k() { call ‸f; }\n.func f() { ret; }"), "2:f");
}

fn references(text: &str, with_declaration: bool) -> Vec<String> {
    let mut client = Client::open(text);
    let found =
        client.ask("references", json!({ "context": { "includeDeclaration": with_declaration } }));
    list(&found).iter().map(|location| place(&client, location)).collect()
}

#[test]
fn references_are_to_one_register_or_to_its_whole_run() {
    let text =
        kernel("mov.u32 %r1, %r2;\n{ .reg .b32 %r1; mov.u32 %r1, 0; }\n/* 😀 */ mov.u32 %r3, %r1;");
    let on_use = text.replacen("%r1", "%r‸1", 1);
    assert_eq!(references(&on_use, true), ["5:%r", "7:%r1", "9:%r1"]);
    assert_eq!(references(&on_use, false), ["7:%r1", "9:%r1"]);
    assert_eq!(
        references(&text.replace("%r<", "%‸r<"), false),
        ["7:%r1", "7:%r2", "9:%r3", "9:%r1"]
    );
}

#[test]
fn rename_changes_the_symbol_and_nothing_else() {
    let text = kernel("/* 😀 L */ L‸: add.u32 %r1, %r2, 1;\n@%p1 bra L; frob;\n{ L: bra L; }")
        .replace('\n', "\r\n");
    let mut client = Client::open(&text);
    let edit = client.ask("rename", json!({ "newName": "again" }));
    let expected = text.replace("L‸", "again").replace("%p1 bra L", "%p1 bra again");
    assert_eq!(client.edited(&edit["changes"][URI]), expected);
}

#[test]
fn renaming_a_register_renames_its_run() {
    let mut client = Client::open(&kernel("add.u32 %r‸1, %r2, 1; ) broken;"));
    assert_eq!(client.ask("prepareRename", Value::Null)["placeholder"], "%r");
    let edit = client.ask("rename", json!({ "newName": "%i" }));
    let expected = kernel("add.u32 %i1, %i2, 1; ) broken;").replace("%r<", "%i<");
    assert_eq!(client.edited(&edit["changes"][URI]), expected);
}

#[test]
fn a_bad_rename_is_refused_with_its_reason() {
    let mut client = Client::open(&kernel("A‸: bra B;\nB: bra A;"));
    for (name, reason) in [("B", "`B` is taken"), ("a b", "`a b`")] {
        let error = client.try_ask("rename", json!({ "newName": name }))["error"].clone();
        assert!(error["message"].as_str().unwrap().contains(reason), "{error}");
    }
    assert_eq!(
        Client::open(&kernel("mov.u32 %r1, %t‸id.x;")).ask("prepareRename", Value::Null),
        Value::Null
    );
}
