//! A client gets only what it says that it understands.

use serde_json::{Value, json};

use crate::client::{Client, list};
use crate::kernel;

#[test]
fn a_client_without_capabilities_gets_the_basic_protocol() {
    let mut client =
        Client::open_with(&kernel("L: fence.‸acq_rel.gpu; fence.acq_rel.cluster;"), json!({}));
    assert_eq!(client.capabilities["codeActionProvider"], false);
    assert_eq!(client.capabilities["renameProvider"], true);
    assert_eq!(client.diagnostics()[0].get("relatedInformation"), None);

    let hover = client.ask("hover", Value::Null);
    assert_eq!(hover["contents"]["kind"], "plaintext");
    assert!(!hover["contents"]["value"].as_str().unwrap().contains("```"));

    let is_basic = |entry: &Value| entry["kind"].as_u64().unwrap() <= 18;
    let items = list(&client.ask("completion", Value::Null)["items"]);
    assert!(items.iter().all(is_basic));
    assert_eq!(items[0]["documentation"]["kind"], "plaintext");

    let symbols = list(&client.ask("documentSymbol", Value::Null));
    assert!(symbols.iter().all(is_basic));
    let label = symbols.last().unwrap();
    assert_eq!((&label["name"], &label["containerName"]), (&json!("L"), &json!("k")));
    assert_eq!(client.slice(&label["location"]["range"]), "L:");
}

#[test]
fn a_limit_on_folds_keeps_the_largest() {
    let limit = json!({ "foldingRange": { "rangeLimit": 1 } });
    let mut client = Client::open_with(&kernel("{\nret;\n}"), limit);
    assert_eq!(client.ask("foldingRange", Value::Null), json!([{ "startLine": 4, "endLine": 9 }]));
}
