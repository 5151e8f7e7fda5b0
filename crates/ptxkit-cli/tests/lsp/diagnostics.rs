//! Diagnostics, edits and quick fixes.

use serde_json::{Value, json};

use crate::client::Client;
use crate::kernel;

#[test]
fn positions_count_utf16_under_every_line_ending() {
    let text = kernel("/* é😀 */ ld.gloabl.f32 %f1, [%rd1];");
    for text in [text.clone(), text.replace('\n', "\r\n"), text.replace('\n', "\r")] {
        let diagnostics = Client::open(&text).diagnostics();
        let at = |character| json!({ "line": 7, "character": character });
        assert_eq!(diagnostics.len(), 1);
        assert_eq!(diagnostics[0]["range"], json!({ "start": at(12), "end": at(19) }));
        assert_eq!(diagnostics[0]["code"], "unknown-modifier");
        assert_eq!(diagnostics[0]["severity"], 1);
    }
}

#[test]
fn incremental_edits_are_followed() {
    let mut client = Client::open(&kernel("/* 😀 */ ret;\nexit;").replace('\n', "\r\n"));
    assert_eq!(client.diagnostics(), [] as [Value; 0]);

    // One batch that goes down, up and down again, and moves lines.
    let edits = [
        ("ret;", "\r\n\r\n/* 😀 */ frob;"),
        ("exit", "quit"),
        (".entry", "\r\n.entry"),
        ("frob", "grab"),
    ];
    let batch: Vec<Value> = edits.iter().map(|(old, new)| client.replace(old, new)).collect();
    client.change(batch.into());
    let diagnostics = client.diagnostics();
    let faults: Vec<&str> = diagnostics.iter().map(|fault| client.slice(&fault["range"])).collect();
    assert_eq!(faults, ["grab", "quit"]);

    let batch = [client.replace("quit", "exit"), client.replace("grab", "ret")];
    client.change(json!(batch));
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
}

#[test]
fn a_burst_of_edits_is_not_checked_one_by_one() {
    const EDITS: i64 = 200;
    let mut client = Client::open(&kernel(&"add.f32 %f1, %f2, %f3;\n".repeat(5_000)));
    client.diagnostics();
    let start = json!({ "line": 0, "character": 0 });
    for _ in 0..EDITS {
        client.change(json!([{ "range": { "start": start, "end": start }, "text": " " }]));
    }
    let last = client.version;
    let published =
        std::iter::repeat_with(|| client.wait_for(|_| true)["params"]["version"].clone());
    assert!(published.take_while(|version| *version != last).count() < EDITS as usize - 1);
}

#[test]
fn a_label_becomes_related_information() {
    let mut client = Client::open(&kernel("fence.acq_rel.cluster;"));
    let diagnostic = client.diagnostics().remove(0);
    assert_eq!(diagnostic["code"], "needs-target");
    assert!(
        client.slice(&diagnostic["relatedInformation"][0]["location"]["range"]).contains("sm_80")
    );
}

fn fixes(client: &mut Client, line: u32) -> Vec<String> {
    client.fixes(line).into_iter().map(|(text, _)| text).collect()
}

#[test]
fn a_quick_fix_repairs_the_fault_on_its_line() {
    let text =
        kernel("/* 😀 */ ld.gloabl.f32 %f1, [%rd1];\nret;\nld.param::entry.u64 %rd1, [input];");
    let mut client = Client::open(&text);
    assert_eq!(fixes(&mut client, 7), [text.replace("gloabl", "global")]);
    assert_eq!(fixes(&mut client, 8), [""; 0]);
    assert_eq!(fixes(&mut client, 9), [text.replace(".version 8.0", ".version 8.3")]);
}

#[test]
fn only_a_certain_fix_is_preferred() {
    let text = kernel("ld.gloabl.f32 %f1, [%rd1];\nmov.u32 %r4, 0;");
    let mut client = Client::open(&text);
    assert_eq!(client.fixes(7), [(text.replace("gloabl", "global"), true)]);
    assert_eq!(client.fixes(8), [(text.replace("%r<4>", "%r<5>"), false)]);
}

#[test]
fn a_fix_can_take_several_edits() {
    let text = kernel("ld.param.u64 %rd1, [input];\nld.global.f32.v2 {%f1, %f2}, [%rd1];");
    assert_eq!(Client::open(&text).fixes(8), [(text.replace(".f32.v2", ".v2.f32"), true)]);
}

#[test]
fn the_diagnostics_of_other_functions_move_with_an_edit() {
    let other = ".entry other()\n{\n.reg .b64 p;\nst.global.u32 [p], 0;\n}\n";
    let mut client = Client::open(&(kernel("ret;") + other));
    let line = client.diagnostics()[0]["range"]["start"]["line"].as_u64().unwrap();
    let change = client.replace("ret;", "frob;\n\nret;");
    client.change(json!([change]));
    let found = client.diagnostics();
    assert_eq!(client.slice(&found[0]["range"]), "frob");
    assert_eq!(found[1]["range"]["start"]["line"], line + 2);
    assert_eq!(found, Client::open(&client.text).diagnostics());
}
