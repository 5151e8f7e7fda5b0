//! The life of a session, and messages that are wrong.

use serde_json::{Value, json};

use crate::client::{Client, URI};
use crate::kernel;

fn code(response: &Value) -> i64 {
    response["error"]["code"].as_i64().unwrap_or_else(|| panic!("no error: {response}"))
}

#[test]
fn the_exit_status_says_whether_the_client_shut_down() {
    let mut client = Client::open("");
    assert_eq!(client.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
    assert_eq!(code(&client.try_ask("hover", Value::Null)), -32600);
    client.notify("exit", Value::Null);
    assert_eq!(client.finish(), (Some(0), String::new()));

    assert_eq!(Client::open("").finish(), (Some(1), String::new()));
}

#[test]
fn initialize_comes_first_and_once() {
    assert_eq!(code(&Client::spawn().try_ask("hover", Value::Null)), -32002);
    assert_eq!(
        code(&Client::open("").request("initialize", json!({ "capabilities": {} }))),
        -32600
    );
}

#[test]
fn a_malformed_request_gets_an_error_and_the_session_goes_on() {
    let mut client = Client::open(&kernel("r‸et;"));
    assert_eq!(code(&client.request("textDocument/frobnicate", json!({}))), -32601);
    assert_eq!(code(&client.request("textDocument/hover", json!([1, 2]))), -32602);
    assert_eq!(code(&client.request("textDocument/hover", Value::Null)), -32602);
    let negative = json!({ "position": { "line": -1, "character": 0 } });
    assert_eq!(code(&client.try_ask("hover", negative)), -32602);
    let elsewhere = json!({ "textDocument": { "uri": "file:///other.ptx" } });
    assert_eq!(code(&client.try_ask("hover", elsewhere)), -32602);
    assert!(client.ask("hover", Value::Null).is_object());
}

#[test]
fn a_malformed_notification_is_logged_and_changes_nothing() {
    let mut client = Client::open(&kernel("r‸et;"));
    client.change(json!([{ "range": { "start": 3 }, "text": "" }]));
    let logged = client.wait_for(|message| message["method"] == "window/logMessage");
    assert!(
        logged["params"]["message"].as_str().unwrap().contains("didChange: invalid parameters")
    );
    client.notify("$/cancelRequest", json!({ "id": 99 }));
    assert!(client.ask("hover", Value::Null).is_object());
}

#[test]
fn a_broken_stream_ends_the_server_with_its_cause() {
    let nested = format!("Content-Length: 100000\r\n\r\n{}", "[".repeat(100_000));
    let cases = [
        ("hello\n", "malformed header"),
        ("Content-Type: text\r\n\r\n", "no Content-Length"),
        ("Content-Length: 9\r\n\r\n{}", "failed to fill whole buffer"),
        ("Content-Length: 2\r\n\r\n[]", "malformed LSP payload"),
        (&nested, "malformed LSP payload"),
    ];
    for (input, cause) in cases {
        let mut client = Client::spawn();
        client.write(input.as_bytes());
        let (status, errors) = client.finish();
        assert_eq!(status, Some(2));
        let expected = format!(
            "error: the language server stopped: cannot read a message from the client: {cause}"
        );
        assert!(errors.starts_with(&expected) && errors.len() < 300, "{errors}");
    }
}

#[test]
fn every_feature_answers_on_every_prefix_of_a_module() {
    let body =
        "L: /* é😀 */ @!%p1 ld.global.v2.f32 {%f1, %f2}, [%rd1+8];\r\n{ .pragma \"x\"; bra L; }";
    let text = kernel(body) + ".global .u8 a[] = {1};";
    let mut client = Client::open("");
    for (end, _) in text.char_indices().filter(|(_, c)| !c.is_ascii_alphabetic()) {
        client.text = text[..end].to_owned();
        client.change(json!([{ "text": client.text }]));
        let (start, end) = (client.position(0), client.position(end));
        let params = json!({
            "position": end,
            "range": { "start": start, "end": end },
            "context": { "includeDeclaration": true, "diagnostics": [], "triggerKind": 1 },
            "options": { "tabSize": 4, "insertSpaces": true },
        });
        let methods = "codeAction completion definition documentSymbol foldingRange formatting hover \
                       prepareRename references semanticTokens/full semanticTokens/range";
        for method in methods.split(' ') {
            let response = client.try_ask(method, params.clone());
            assert!(response.get("result").is_some(), "{method} on {:?}: {response}", client.text);
        }
        assert_eq!(
            client.diagnostics().len(),
            ptxkit::Parser::new().parse(&*client.text).check().len()
        );
    }
}

#[test]
fn a_position_past_the_end_means_the_end() {
    let mut client = Client::open(&kernel("ret").replace('\n', "\r\n"));
    let (far, beyond) =
        (json!({ "line": 7, "character": u32::MAX }), json!({ "line": 99, "character": 9 }));
    client.change(json!([
        { "range": { "start": far, "end": far }, "text": ";" },
        { "range": { "start": beyond, "end": beyond }, "text": ".global .u8 a;" },
    ]));
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
    assert_eq!(client.ask("documentSymbol", Value::Null)[1]["name"], "a");
}

#[test]
fn closing_clears_the_diagnostics() {
    let mut client = Client::open(&kernel("frob;"));
    assert_eq!(client.diagnostics().len(), 1);
    client.notify("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
    let published =
        client.wait_for(|message| message["method"] == "textDocument/publishDiagnostics");
    assert_eq!(published["params"]["diagnostics"], json!([]));
}
