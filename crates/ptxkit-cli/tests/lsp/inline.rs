//! Inline PTX in CUDA C++, Python and Rust.

use serde_json::{Value, json};

use crate::client::{Client, list};

fn cuda(template: &str) -> Client {
    let text = format!(
        "__device__ int f(int x) {{\n  /* 😀 */ asm(\"{template}\" : \"+r\"(x));\n  return x;\n}}\n"
    );
    Client::open_at("file:///k.cu", "cuda", &text)
}

fn python(template: &str) -> Client {
    let text = format!(
        "y = tl.inline_asm_elementwise(\n    \"{template}\", \"=r,r\", [x], dtype=tl.int32, is_pure=True, pack=1)\n"
    );
    Client::open_at("file:///k.py", "python", &text)
}

/// It is not saved yet, so only the editor knows its language.
fn rust(template: &str) -> Client {
    let text = format!("unsafe {{\n    asm!(\"{template}\", x = inout(reg32) x);\n}}\n");
    Client::open_at("untitled:1", "rust", &text)
}

/// The text after the completion with this label, if it is offered.
fn completed(mut client: Client, label: &str) -> Option<String> {
    let items = list(&client.ask("completion", Value::Null)["items"]);
    let item = items.iter().find(|item| item["label"] == label)?;
    Some(client.edited(&json!([item["textEdit"]])))
}

#[test]
fn a_fault_in_a_template_is_shown_and_fixed() {
    for mut client in [
        cuda("ld.volatile.shraed.u32 %0, [%0];"),
        python("ld.volatile.shraed.u32 $0, [$1];"),
        rust("ld.volatile.shraed.u32 {x}, [{x}];"),
    ] {
        let found = client.diagnostics();
        assert_eq!((found.len(), client.slice(&found[0]["range"])), (1, ".shraed"));
        assert_eq!(client.fixes(1), [(client.text.replace("shraed", "shared"), true)]);
        let change = client.replace("shraed", "shared");
        client.change(json!([change]));
        assert!(client.diagnostics().iter().all(|it| it["severity"] != 1));
    }
}

#[test]
fn hover_explains_instructions_and_operands() {
    for (mut client, word, part) in [
        (cuda("po‸pc.b32 %0, %0;"), "popc.b32", "popc"),
        (python("po‸pc.b32 $0, $1;"), "popc.b32", "popc"),
        (rust("po‸pc.b32 {x}, {x};"), "popc.b32", "popc"),
        (cuda("popc.b32 %‸0, %0;"), "%0", "declared on line 2"),
        (cuda("mov.u32 %0, %%lane‸id;"), "%%laneid", "lane"),
    ] {
        let hover = client.ask("hover", Value::Null);
        assert_eq!(client.slice(&hover["range"]), word);
        assert!(hover["contents"]["value"].as_str().unwrap().contains(part), "{hover}");
    }
}

#[test]
fn completion_writes_names_as_the_template_must() {
    let text = |client: Client| Some(client.text.clone());
    assert_eq!(completed(cuda("p‸"), "popc"), text(cuda("popc")));
    assert_eq!(completed(cuda("popc.‸ %0, %0;"), ".b32"), text(cuda("popc.b32 %0, %0;")));
    assert_eq!(completed(cuda("wgmma.‸"), ".fence"), text(cuda("wgmma.fence")));
    assert_eq!(completed(cuda("popc.‸ %0, %7;"), ".b32"), text(cuda("popc.b32 %0, %7;")));
    for typed in ["", "%", "%%", "%%la", "%la"] {
        let client = cuda(&format!("mov.u32 %0, {typed}‸"));
        assert_eq!(completed(client, "%%laneid"), text(cuda("mov.u32 %0, %%laneid")), "{typed}");
    }
    assert_eq!(completed(cuda(r#"mov.u32 %0, " "‸;"#), "%0"), text(cuda(r#"mov.u32 %0, " "%0;"#)));
    assert_eq!(completed(python("mov.u32 $0, ‸;"), "$1"), text(python("mov.u32 $0, $1;")));
    assert_eq!(completed(rust("mov.u32 {x}, ‸;"), "{x}"), text(rust("mov.u32 {x}, {x};")));
    assert_eq!(completed(cuda("mov.u32 %0, ‸;"), "$ptxkit"), None);
}

#[test]
fn the_rest_of_a_source_file_is_left_to_another_server() {
    let text = "int ‸add(int x) {\n  asm(\"popc.b32 %0, %0;\" : \"+r\"(x));\n  return x;\n}\n";
    let mut client = Client::open_at("file:///k.cuh", "cpp", text);
    assert_eq!(client.findings(), json!([]));
    let params = json!({
        "context": { "includeDeclaration": true, "triggerKind": 1 },
        "newName": "sum",
        "options": { "tabSize": 2, "insertSpaces": true },
    });
    let methods = "hover completion definition references prepareRename rename formatting documentSymbol foldingRange semanticTokens/full";
    for method in methods.split(' ') {
        assert_eq!(client.ask(method, params.clone()), Value::Null, "{method}");
    }
}

#[test]
fn a_server_for_inline_ptx_offers_nothing_else() {
    let params = json!({ "capabilities": {}, "initializationOptions": { "inlineOnly": true } });
    let client = Client::start("file:///k.cu", "cuda", "", params);
    let names = client.capabilities.as_object().unwrap().keys();
    let providers: Vec<_> = names.filter_map(|name| name.strip_suffix("Provider")).collect();
    assert_eq!(providers, ["codeAction", "completion", "hover"]);
}
