//! The server takes its settings from where `ptxkit check` does.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::client::{Client, URI};
use crate::kernel;

const BUG: &str = "st.global.u32 [%rd1], 0;";

/// In a folder below `root`, whose name needs an escape.
fn open_below(root: &Path, name: &str, text: &str) -> Client {
    fs::create_dir_all(root.join("my kernels")).unwrap();
    let root = root.to_str().unwrap().replace('\\', "/");
    let uri = format!("file:///{}/my%20kernels/{name}", root.trim_start_matches('/'));
    Client::open_at(&uri, "ptx", text)
}

#[test]
fn the_default_lints_run_and_a_comment_allows_one() {
    assert_eq!(Client::open(&kernel(BUG)).findings(), json!([["unset-register", 2]]));
    let allowed = kernel(&format!("{BUG} // ptxkit: allow(unset-register)"));
    assert_eq!(Client::open(&allowed).findings(), json!([]));
}

#[test]
fn the_nearest_configuration_holds_and_changes_to_it_are_followed() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("pyproject.toml"), "[tool.ptxkit]\ndeny = ['bug']").unwrap();
    let mut client = open_below(root.path(), "k.ptx", &kernel(BUG));
    assert_eq!(client.findings(), json!([["unset-register", 1]]));

    let nearer = root.path().join("my kernels/ptxkit.toml");
    fs::write(&nearer, "allow = ['bug']").unwrap();
    client.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    assert_eq!(client.findings(), json!([]));

    fs::write(&nearer, "allow = ['bug']\ntarget = 'sm_75'").unwrap();
    client.change(json!([]));
    assert_eq!(client.findings(), json!([["wrong-target", 1]]));
}

#[test]
fn a_configured_extension_and_target_hold_for_inline_ptx() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("ptxkit.toml"), "extension = ['gpu:cuda']\ntarget = 'sm_75'")
        .unwrap();
    let mut client =
        open_below(root.path(), "k.gpu", r#"asm volatile("cp.async.wait_all;" ::: "memory");"#);
    assert_eq!(client.findings(), json!([["needs-target", 1]]));
}

#[test]
fn bad_configuration_is_shown_once_and_the_defaults_hold() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("ptxkit.toml"), "\nalow = ['bug']").unwrap();
    let mut client = open_below(root.path(), "k.ptx", &kernel(BUG));
    let shown = client.wait_for(|message| message["method"] == "window/showMessage");
    let message = shown["params"]["message"].as_str().unwrap();
    assert!(
        message.ends_with("ptxkit.toml:2:1: unknown key `alow`; did you mean `allow`?"),
        "{message}"
    );
    assert_eq!(client.findings(), json!([["unset-register", 2]]));
    client.change(json!([]));
    assert_eq!(client.wait_for(|_| true)["method"], "textDocument/publishDiagnostics");
}

#[test]
fn a_client_that_can_is_asked_to_watch_the_configuration() {
    let workspace = json!({ "didChangeWatchedFiles": { "dynamicRegistration": true } });
    let mut client =
        Client::start(URI, "ptx", "", json!({ "capabilities": { "workspace": workspace } }));
    let request = client.wait_for(|message| message["method"] == "client/registerCapability");
    let options = &request["params"]["registrations"][0]["registerOptions"];
    assert_eq!(options["watchers"][0]["globPattern"], "**/ptxkit.toml");
}
