//! What the client says that it understands, and what the server offers in return.

use gen_lsp_types::{self as lsp, MarkupKind};
use serde_json::{Value, json};

use crate::highlight;

/// By default it has only what the first version of the protocol had.
#[derive(Clone, Copy, Default)]
pub struct Client {
    pub markdown_hover: bool,
    pub markdown_completion: bool,
    pub nested_symbols: bool,
    /// A client that lists its kinds promises to cope with any kind.
    pub all_symbol_kinds: bool,
    pub all_completion_kinds: bool,
    pub related_information: bool,
    pub preferred_actions: bool,
    pub max_folds: Option<usize>,
    pub watches_files: bool,
    /// It runs this server beside that of another language, which must keep the other features.
    inline_only: bool,
    code_actions: bool,
    prepare_rename: bool,
}

impl Client {
    /// From the parameters of `initialize`. What is malformed counts as absent.
    pub fn new(params: &Value) -> Self {
        let all = &params["capabilities"]["textDocument"];
        let has_markdown = |formats: &Value| {
            formats.as_array().is_some_and(|formats| formats.iter().any(|it| it == "markdown"))
        };
        let completion = &all["completion"];
        Self {
            markdown_hover: has_markdown(&all["hover"]["contentFormat"]),
            markdown_completion: has_markdown(&completion["completionItem"]["documentationFormat"]),
            nested_symbols: all["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            all_symbol_kinds: all["documentSymbol"]["symbolKind"]["valueSet"].is_array(),
            all_completion_kinds: completion["completionItemKind"]["valueSet"].is_array(),
            related_information: all["publishDiagnostics"]["relatedInformation"] == true,
            preferred_actions: all["codeAction"]["isPreferredSupport"] == true,
            max_folds: all["foldingRange"]["rangeLimit"].as_u64().map(|limit| limit as usize),
            watches_files: params["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"]
                == true,
            inline_only: params["initializationOptions"]["inlineOnly"] == true,
            code_actions: all["codeAction"]["codeActionLiteralSupport"].is_object(),
            prepare_rename: all["rename"]["prepareSupport"] == true,
        }
    }

    /// The answer to `initialize`.
    pub fn introduction(self) -> Value {
        let code_actions = match self.code_actions {
            true => json!({ "codeActionKinds": [lsp::CodeActionKind::QuickFix] }),
            false => json!(false),
        };
        let rename =
            if self.prepare_rename { json!({ "prepareProvider": true }) } else { json!(true) };
        let mut capabilities = json!({
            "positionEncoding": lsp::PositionEncodingKind::UTF16,
            "textDocumentSync": { "openClose": true, "change": lsp::TextDocumentSyncKind::Incremental, "save": true },
            "codeActionProvider": code_actions,
            "completionProvider": { "triggerCharacters": [".", "%"] },
            "hoverProvider": true,
        });
        let for_modules = [
            ("definitionProvider", json!(true)),
            ("documentFormattingProvider", json!(true)),
            ("documentSymbolProvider", json!(true)),
            ("foldingRangeProvider", json!(true)),
            ("referencesProvider", json!(true)),
            ("renameProvider", rename),
            (
                "semanticTokensProvider",
                json!({ "legend": highlight::legend(), "full": true, "range": true }),
            ),
        ];
        for (name, value) in for_modules.into_iter().filter(|_| !self.inline_only) {
            capabilities[name] = value;
        }
        json!({
            "serverInfo": { "name": "ptxkit", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": capabilities,
        })
    }
}

/// The parameters of a request that the client tell of changes to configuration files.
pub fn watch_configuration() -> Value {
    let watchers = ptxkit_driver::config::FILE_NAMES
        .map(|name| json!({ "globPattern": format!("**/{name}") }));
    json!({ "registrations": [{
        "id": "configuration",
        "method": "workspace/didChangeWatchedFiles",
        "registerOptions": { "watchers": watchers },
    }] })
}

pub fn markup(is_markdown: bool, value: String) -> lsp::MarkupContent {
    let kind = if is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    lsp::MarkupContent { kind, value }
}
