//! Diagnostics, edits and quick fixes.

use serde_json::{Value, json};

use crate::client::{Client, URI, list};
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
    let at = json!({ "line": line, "character": 0 });
    let params = json!({ "range": { "start": at, "end": at }, "context": { "diagnostics": [] } });
    let actions = list(&client.ask("codeAction", params));
    actions.iter().map(|action| client.edited(&action["edit"]["changes"][URI])).collect()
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
