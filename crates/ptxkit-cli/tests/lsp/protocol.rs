//! The life of a session, and messages that are wrong.

use ptxkit_machine::Check;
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
fn an_undecodable_message_gets_an_error_and_the_session_goes_on() {
    let mut client = Client::open(&kernel("r‸et;"));
    let nested = "[".repeat(100_000);
    let bodies = [
        (r#"{"jsonrpc":"2.0","id":1,"meth"#, Value::Null, -32700),
        (&nested, Value::Null, -32700),
        ("", Value::Null, -32700),
        ("[]", Value::Null, -32600),
        (r#"{"jsonrpc":"2.0","id":null,"method":"shutdown"}"#, Value::Null, -32600),
        (r#"{"jsonrpc":"2.0","id":"a","method":3}"#, json!("a"), -32600),
        (r#"{"jsonrpc":"2.0","id":4294967296,"method":"frob"}"#, json!(1_u64 << 32), -32601),
    ];
    for (body, id, expected) in bodies {
        client.send(body.as_bytes());
        let response = client.wait_for(|message| message.get("error").is_some());
        assert_eq!((response.get("id"), code(&response)), (Some(&id), expected));
        assert!(client.ask("hover", Value::Null).is_object());
    }
    let frames = [
        "Content-Type: text\r\n\r\n{}",
        "Content-Length: 99999999999999999\r\n\r\n{}",
        "Content-Length: -1\r\n\r\n",
    ];
    for frame in frames {
        client.write(frame.as_bytes());
        let response = client.wait_for(|message| message.get("error").is_some());
        assert!(response["error"]["message"].as_str().unwrap().contains("Content-Length"));
        assert!(client.ask("hover", Value::Null).is_object());
    }
}

#[test]
fn an_invalid_byte_or_a_lone_surrogate_is_one_character_that_no_edit_touches() {
    for raw in [&b"\xE2\x82"[..], br"\ud83d\ud83d", br"\ude00\ud83d"] {
        let mut client = Client::open("");
        client.text = kernel("ret;ret; /* \u{fffd}\u{fffd} \\ud83d */ frob;");
        let params = json!({
            "textDocument": { "uri": URI, "version": 2 },
            "contentChanges": [{ "text": client.text }],
        });
        let message = json!({ "method": "textDocument/didChange", "params": params }).to_string();
        let (before, after) = message.split_once("\u{fffd}\u{fffd}").unwrap();
        client.send(&[before.as_bytes(), raw, after.as_bytes()].concat());
        client.version = 2;
        let fault = client.diagnostics().remove(0);
        assert_eq!(client.slice(&fault["range"]), "frob");

        let options = json!({ "options": { "tabSize": 4, "insertSpaces": true } });
        let edits = client.ask("formatting", options);
        assert_eq!(client.edited(&edits).as_bytes(), ptxkit::format(&client.text).unwrap());
        assert!(!edits.to_string().contains('\u{fffd}'), "{edits}");
    }
}

#[test]
fn input_that_ends_inside_a_message_ends_the_server_with_the_cause() {
    let mut client = Client::spawn();
    client.write(b"Content-Length: 2000000000\r\n\r\n{}");
    let (status, errors) = client.finish();
    assert_eq!(status, Some(2));
    assert!(errors.contains("the input ends after 2 of the 2000000000 bytes"), "{errors}");
}

#[test]
fn a_request_that_is_cancelled_while_it_waits_is_dropped() {
    let mut client = Client::open(&kernel(&"add.f32 %f1, %f2, %f3;\n".repeat(20_000)));
    let frame =
        |message: Value| format!("Content-Length: {}\r\n\r\n{message}", message.to_string().len());
    let params = json!({ "textDocument": { "uri": URI } });
    let slow =
        |id| frame(json!({ "id": id, "method": "textDocument/foldingRange", "params": params }));
    let cancel = frame(json!({ "method": "$/cancelRequest", "params": { "id": 4 } }));
    client.write([slow(1), slow(2), slow(3), slow(4), cancel].concat().as_bytes());
    assert!(client.wait_for(|message| message["id"] == 3)["result"].is_array());
    assert_eq!(code(&client.wait_for(|message| message["id"] == 4)), -32800);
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
            ptxkit::Parser::new()
                .parse(&*client.text)
                .check_with(&Default::default())
                .diagnostics
                .len()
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
