//! Symbols, folding, semantic tokens and formatting.

use serde_json::{Value, json};

use crate::client::{Client, list};
use crate::kernel;

#[test]
fn symbols_nest_in_their_function() {
    let mut client =
        Client::open(&(kernel("L: ret; ) broken;") + ".const .u32 table[2] = {1, 2};"));
    let symbols = client.ask("documentSymbol", Value::Null);
    let names = |symbols: &Value| -> Vec<String> {
        list(symbols).iter().map(|s| client.slice(&s["selectionRange"]).to_owned()).collect()
    };
    assert_eq!(names(&symbols), ["k", "table"]);
    assert_eq!(names(&symbols[0]["children"]), ["input", "%p", "%r", "%f", "%rd", "L"]);
    assert!(client.slice(&symbols[0]["range"]).ends_with("broken;\n}"));
    assert_eq!(symbols[1]["detail"], ".const .u32 table[2]");
}

#[test]
fn scopes_and_comments_fold() {
    let mut client = Client::open(&kernel("// one\n// two\n{\nret; (\n}\n/* a\nb */\nexit;"));
    let folds = list(&client.ask("foldingRange", Value::Null));
    let folds: Vec<Value> =
        folds.iter().map(|f| json!([f["startLine"], f["endLine"], f["kind"]])).collect();
    assert_eq!(
        json!(folds),
        json!([[4, 14, null], [7, 8, "comment"], [9, 10, null], [12, 13, "comment"]])
    );
}

/// Each token as `text=type`, with `+` if it has modifiers.
fn decode(client: &Client, tokens: &Value) -> String {
    let types = &client.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"];
    let numbers: Vec<u64> = list(&tokens["data"]).iter().filter_map(Value::as_u64).collect();
    let (mut line, mut start) = (0, 0);
    let token = |token: &[u64]| {
        (line, start) = (line + token[0], if token[0] == 0 { start } else { 0 } + token[1]);
        let at = |character| json!({ "line": line, "character": character });
        let text = client.slice(&json!({ "start": at(start), "end": at(start + token[2]) }));
        let kind = types[token[3] as usize].as_str().unwrap();
        format!("{text}={kind}{}", if token[4] == 0 { "" } else { "+" })
    };
    numbers.chunks(5).map(token).collect::<Vec<_>>().join(" ")
}

#[test]
fn semantic_tokens_tell_words_apart() {
    let body = "/*a\n😀*/ L: mov.u32 %r1, %tid.x;\nld.param.u64 %rd1, [input+0]; bra L;\nst.global.f32 [%rd1";
    let mut client = Client::open(&kernel(body).replace('\n', "\r\n"));
    let expected = "/*a=comment 😀*/=comment L=label+ mov=keyword .u32=type %r1=variable %tid=variable+ \
        .x=property ld=keyword .param=modifier .u64=type %rd1=variable input=parameter 0=number \
        bra=keyword L=label st=keyword .global=modifier .f32=type %rd1=variable";
    let at = |line| json!({ "line": line, "character": 0 });
    let part =
        client.ask("semanticTokens/range", json!({ "range": { "start": at(7), "end": at(11) } }));
    assert_eq!(decode(&client, &part), expected);

    let whole = client.ask("semanticTokens/full", Value::Null);
    let whole = decode(&client, &whole);
    assert!(whole.starts_with(".version=macro 8.0=number") && whole.ends_with(expected), "{whole}");
    assert!(whole.contains("k=function+ .param=macro .u64=type input=parameter+"), "{whole}");
}

fn formatted(text: &str) -> String {
    let mut client = Client::open(text);
    let edits =
        client.ask("formatting", json!({ "options": { "tabSize": 2, "insertSpaces": false } }));
    client.edited(&edits)
}

#[test]
fn formatting_is_that_of_the_library_and_keeps_crlf() {
    let text = kernel("/* é😀 */ add.u32 %r1,%r2,1;ret;");
    let expected = String::from_utf8(ptxkit::format(&*text).unwrap()).unwrap();
    assert_ne!(text, expected);
    assert_eq!(formatted(&text), expected);
    assert_eq!(formatted(&expected.replace(", ", ",")), expected);
    assert_eq!(formatted(&text.replace('\n', "\r\n")), expected.replace('\n', "\r\n"));
}

#[test]
fn broken_text_is_not_formatted() {
    assert_eq!(formatted(&kernel("ret ) ;")), kernel("ret ) ;"));
}
