//! A client with one document. It counts positions by itself, so that it can judge those of the server.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

pub const URI: &str = "file:///kernel.ptx";
/// Marks the cursor in the text given to [`Client::open`].
const CURSOR: char = '‸';
/// Only keeps a server that hangs from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client {
    server: Child,
    inbox: Receiver<Value>,
    pub capabilities: Value,
    pub uri: String,
    pub text: String,
    cursor: usize,
    pub version: i64,
    /// Those that came while an answer was awaited.
    notifications: Vec<Value>,
}

impl Client {
    pub fn spawn() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ptxkit"));
        command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, inbox) = channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| read(&mut output)).try_for_each(|message| sender.send(message))
        });
        let (capabilities, text, notifications) = Default::default();
        Self {
            server,
            inbox,
            capabilities,
            uri: URI.into(),
            text,
            cursor: 0,
            version: 1,
            notifications,
        }
    }

    /// With all the capabilities that the server looks for.
    pub fn open(text: &str) -> Self {
        Self::open_at(URI, "ptx", text)
    }

    pub fn open_at(uri: &str, language: &str, text: &str) -> Self {
        let (formats, kinds) = (["markdown", "plaintext"], json!({ "valueSet": [1] }));
        let capabilities = json!({
            "codeAction": { "codeActionLiteralSupport": {}, "isPreferredSupport": true },
            "completion": { "completionItem": { "documentationFormat": formats }, "completionItemKind": kinds },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true, "symbolKind": kinds },
            "hover": { "contentFormat": formats },
            "publishDiagnostics": { "relatedInformation": true },
            "rename": { "prepareSupport": true },
        });
        Self::start(
            uri,
            language,
            text,
            json!({ "capabilities": { "textDocument": capabilities } }),
        )
    }

    pub fn open_with(text: &str, capabilities: Value) -> Self {
        Self::start(URI, "ptx", text, json!({ "capabilities": { "textDocument": capabilities } }))
    }

    /// `params` are those of `initialize`.
    pub fn start(uri: &str, language: &str, text: &str, params: Value) -> Self {
        let mut client = Self::spawn();
        client.uri = uri.into();
        let answer = client.request("initialize", params);
        client.capabilities = answer["result"]["capabilities"].clone();
        client.notify("initialized", json!({}));
        (client.cursor, client.text) = (text.find(CURSOR).unwrap_or(0), text.replace(CURSOR, ""));
        let item = json!({ "uri": uri, "languageId": language, "version": 1, "text": client.text });
        client.notify("textDocument/didOpen", json!({ "textDocument": item }));
        client
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &[u8]) {
        self.write(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        let message = json!({ "jsonrpc": "2.0", "method": method, "params": params });
        self.send(message.to_string().as_bytes());
    }

    /// The whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let message = json!({ "jsonrpc": "2.0", "id": 7, "method": method, "params": params });
        self.send(message.to_string().as_bytes());
        self.wait_for(|message| message["id"] == 7)
    }

    pub fn wait_for(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.notifications.iter().position(&is_it) {
                return self.notifications.remove(index);
            }
            self.notifications.push(self.inbox.recv_timeout(PATIENCE).unwrap());
        }
    }

    /// The whole response to a request about the document and the cursor, with more parameters.
    pub fn try_ask(&mut self, method: &str, more: Value) -> Value {
        let mut params =
            json!({ "textDocument": { "uri": self.uri }, "position": self.position(self.cursor) });
        params.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        self.request(&format!("textDocument/{method}"), params)
    }

    #[track_caller]
    pub fn ask(&mut self, method: &str, more: Value) -> Value {
        let response = self.try_ask(method, more);
        response.get("result").unwrap_or_else(|| panic!("{method}: {response}")).clone()
    }

    pub fn change(&mut self, changes: Value) {
        self.version += 1;
        let document = json!({ "uri": self.uri, "version": self.version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": changes }),
        );
    }

    /// Replaces the first `old` in the client's text, and returns the change that says so.
    pub fn replace(&mut self, old: &str, new: &str) -> Value {
        let start = self.text.find(old).unwrap();
        let range =
            json!({ "start": self.position(start), "end": self.position(start + old.len()) });
        self.text.replace_range(start..start + old.len(), new);
        json!({ "range": range, "text": new })
    }

    /// Those of the current version.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let version = self.version;
        let published = self.wait_for(|message| message["params"]["version"] == version);
        list(&published["params"]["diagnostics"])
    }

    /// The code and the severity of each.
    pub fn findings(&mut self) -> Value {
        self.diagnostics().iter().map(|it| json!([it["code"], it["severity"]])).collect()
    }

    /// The text after each quick fix of a line, and whether that fix is preferred.
    pub fn fixes(&mut self, line: u32) -> Vec<(String, bool)> {
        let at = json!({ "line": line, "character": 0 });
        let params =
            json!({ "range": { "start": at, "end": at }, "context": { "diagnostics": [] } });
        let actions = list(&self.ask("codeAction", params));
        let outcome = |it: &Value| {
            (self.edited(&it["edit"]["changes"][&self.uri]), it["isPreferred"] == true)
        };
        actions.iter().map(outcome).collect()
    }

    /// Closes the server's input, and returns its exit status and what it wrote to standard error.
    pub fn finish(mut self) -> (Option<i32>, String) {
        drop(self.server.stdin.take());
        let errors = std::io::read_to_string(self.server.stderr.take().unwrap()).unwrap();
        (self.server.wait().unwrap().code(), errors)
    }

    pub fn position(&self, offset: usize) -> Value {
        let before = self.text[..offset].replace("\r\n", "\n").replace('\r', "\n");
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        json!({ "line": before.matches('\n').count(), "character": character })
    }

    pub fn offset(&self, position: &Value) -> usize {
        let mut offsets = (0..=self.text.len()).filter(|&at| self.text.is_char_boundary(at));
        // Both sides of the LF in a CRLF count as the start of the next line, and only the later one is.
        offsets.rfind(|&at| self.position(at) == *position).unwrap()
    }

    pub fn slice(&self, range: &Value) -> &str {
        &self.text[self.offset(&range["start"])..self.offset(&range["end"])]
    }

    /// The client's text after these edits.
    pub fn edited(&self, edits: &Value) -> String {
        let mut text = self.text.clone();
        for edit in list(edits).iter().rev() {
            let bytes = self.offset(&edit["range"]["start"])..self.offset(&edit["range"]["end"]);
            text.replace_range(bytes, edit["newText"].as_str().unwrap());
        }
        text
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

/// Null counts as empty.
pub fn list(array: &Value) -> Vec<Value> {
    array.as_array().cloned().unwrap_or_default()
}

fn read(output: &mut impl BufRead) -> Option<Value> {
    let mut header = String::new();
    output.read_line(&mut header).ok()?;
    let mut body = vec![0; header.strip_prefix("Content-Length: ")?.trim().parse().ok()?];
    output.read_line(&mut header).ok()?;
    output.read_exact(&mut body).ok()?;
    serde_json::from_slice(&body).ok()
}
