//! The state of a session, and the dispatch of messages.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use gen_lsp_types::{self as lsp, LspNotificationMethod, LspRequestMethod, Uri};
use lsp_server::{ErrorCode, Message, Response, ResponseError};
use serde_json::{Value, from_value, json};

use crate::document::Document;
use crate::transport::Outbox;
use crate::{completion, diagnostics, highlight, hover, names, outline, rewrite};

type Answer<T = Value> = Result<T, ResponseError>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

pub struct Server<W: Write> {
    outbox: Outbox<W>,
    phase: Phase,
    documents: HashMap<Uri, Document>,
    /// The documents whose diagnostics the client does not have yet.
    unpublished: HashSet<Uri>,
}

impl<W: Write> Server<W> {
    pub fn new(outbox: Outbox<W>) -> Self {
        let (documents, unpublished) = Default::default();
        Self { outbox, phase: Phase::Starting, documents, unpublished }
    }

    pub fn is_shut_down(&self) -> bool {
        self.phase == Phase::ShutDown
    }

    pub fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Request(request) => {
                let response_result = guarded(|| self.answer(&request.method, request.params));
                self.outbox.send(Response { id: request.id, response_result })
            }
            Message::Notification(note) if self.phase == Phase::Running => {
                match guarded(|| self.take_note(&note.method, note.params)) {
                    Ok(()) => Ok(()),
                    Err(error) => self.log(&note.method, &error),
                }
            }
            Message::Notification(_) | Message::Response(_) => Ok(()),
        }
    }

    /// A closed document gets an empty list, which clears what the editor shows.
    pub fn publish_diagnostics(&mut self) -> io::Result<()> {
        for uri in std::mem::take(&mut self.unpublished) {
            let document = self.documents.get(&uri);
            let version = document.map(|document| document.version);
            match guarded(|| Ok(document.map(diagnostics::all).unwrap_or_default())) {
                Ok(diagnostics) => self.outbox.notify::<lsp::PublishDiagnosticsNotification>(
                    lsp::PublishDiagnosticsParams { uri, version, diagnostics },
                )?,
                Err(error) => self.log("textDocument/publishDiagnostics", &error)?,
            }
        }
        Ok(())
    }

    fn log(&mut self, method: &str, error: &ResponseError) -> io::Result<()> {
        let message = format!("{method}: {}", error.message);
        let params = lsp::LogMessageParams { kind: lsp::MessageType::Error, message };
        self.outbox.notify::<lsp::LogMessageNotification>(params)
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer {
        match (self.phase, method.into()) {
            (Phase::Starting, LspRequestMethod::Initialize) => {
                self.phase = Phase::Running;
                Ok(introduction())
            }
            (Phase::Starting, _) => {
                Err(error(ErrorCode::ServerNotInitialized, "`initialize` must come first"))
            }
            (Phase::ShutDown, _) => {
                Err(error(ErrorCode::InvalidRequest, "the server is shut down"))
            }
            (Phase::Running, LspRequestMethod::Initialize) => {
                Err(error(ErrorCode::InvalidRequest, "the server is initialized already"))
            }
            (Phase::Running, LspRequestMethod::Shutdown) => {
                self.phase = Phase::ShutDown;
                self.unpublished.clear();
                Ok(Value::Null)
            }
            (Phase::Running, method) => self.answer_about_document(method, params),
        }
    }

    fn answer_about_document(&self, method: LspRequestMethod<'_>, params: Value) -> Answer {
        use LspRequestMethod as Method;
        macro_rules! run {
            ($request:ident, $handler:path) => {
                self.run::<lsp::$request>(params, |document, params| Ok($handler(document, params)))
            };
        }
        match method {
            Method::TextDocumentCodeAction => run!(CodeActionRequest, diagnostics::quick_fixes),
            Method::TextDocumentCompletion => run!(CompletionRequest, completion::complete),
            Method::TextDocumentDefinition => run!(DefinitionRequest, names::definition),
            Method::TextDocumentDocumentSymbol => run!(DocumentSymbolRequest, outline::symbols),
            Method::TextDocumentFoldingRange => run!(FoldingRangeRequest, outline::folds),
            Method::TextDocumentHover => run!(HoverRequest, hover::hover),
            Method::TextDocumentPrepareRename => {
                run!(PrepareRenameRequest, rewrite::prepare_rename)
            }
            Method::TextDocumentReferences => run!(ReferencesRequest, names::references),
            Method::TextDocumentSemanticTokensFull => run!(SemanticTokensRequest, highlight::full),
            Method::TextDocumentSemanticTokensRange => {
                run!(SemanticTokensRangeRequest, highlight::range)
            }
            Method::TextDocumentFormatting => {
                run!(DocumentFormattingRequest, rewrite::format)
            }
            Method::TextDocumentRename => self.run::<lsp::RenameRequest>(params, rewrite::rename),
            _ => Err(error(ErrorCode::MethodNotFound, format!("no method is called {method}"))),
        }
    }

    fn run<R: lsp::Request>(
        &self,
        params: Value,
        handler: impl FnOnce(&Document, R::Params) -> Result<R::Result, String>,
    ) -> Answer {
        let uri = params["textDocument"]["uri"].clone();
        let params = from_value(params).map_err(invalid)?;
        let uri = from_value(uri).map_err(invalid)?;
        let document = self.documents.get(&uri).ok_or_else(|| not_open(&uri))?;
        let result =
            handler(document, params).map_err(|why| error(ErrorCode::RequestFailed, why))?;
        serde_json::to_value(result).map_err(|why| error(ErrorCode::InternalError, why))
    }

    fn take_note(&mut self, method: &str, params: Value) -> Answer<()> {
        let uri = match method.into() {
            LspNotificationMethod::TextDocumentDidOpen => {
                let params: lsp::DidOpenTextDocumentParams = from_value(params).map_err(invalid)?;
                let lsp::TextDocumentItem { uri, version, text, .. } = params.text_document;
                self.documents.insert(uri.clone(), Document::new(uri.clone(), version, text));
                uri
            }
            LspNotificationMethod::TextDocumentDidChange => {
                require_readable_ranges(&params)?;
                let params: lsp::DidChangeTextDocumentParams =
                    from_value(params).map_err(invalid)?;
                let uri = params.text_document.text_document_identifier.uri;
                let document = self.documents.get_mut(&uri).ok_or_else(|| not_open(&uri))?;
                document.change(params.text_document.version, params.content_changes);
                uri
            }
            LspNotificationMethod::TextDocumentDidClose => {
                let params: lsp::DidCloseTextDocumentParams =
                    from_value(params).map_err(invalid)?;
                self.documents.remove(&params.text_document.uri);
                params.text_document.uri
            }
            _ => return Ok(()),
        };
        self.unpublished.insert(uri);
        Ok(())
    }
}

fn introduction() -> Value {
    json!({
        "serverInfo": { "name": "ptxkit", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": lsp::PositionEncodingKind::UTF16,
            "textDocumentSync": { "openClose": true, "change": lsp::TextDocumentSyncKind::Incremental },
            "codeActionProvider": { "codeActionKinds": [lsp::CodeActionKind::QuickFix] },
            "completionProvider": { "triggerCharacters": [".", "%"] },
            "definitionProvider": true,
            "documentFormattingProvider": true,
            "documentSymbolProvider": true,
            "foldingRangeProvider": true,
            "hoverProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
            "semanticTokensProvider": { "legend": highlight::legend(), "full": true, "range": true },
        },
    })
}

/// A change with a malformed range would otherwise decode as the whole new text.
fn require_readable_ranges(params: &Value) -> Answer<()> {
    let changes = params["contentChanges"].as_array().into_iter().flatten();
    let mut ranges =
        changes.map(|change| from_value::<Option<lsp::Range>>(change["range"].clone()));
    ranges.try_for_each(|range| range.map(drop).map_err(invalid))
}

/// A bug in one feature must not take the editor's session with it.
fn guarded<T>(work: impl FnOnce() -> Answer<T>) -> Answer<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(error(ErrorCode::InternalError, "this is a bug in ptxkit")))
}

fn error(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

fn invalid(cause: serde_json::Error) -> ResponseError {
    error(ErrorCode::InvalidParams, format!("invalid parameters: {cause}"))
}

fn not_open(uri: &Uri) -> ResponseError {
    error(ErrorCode::InvalidParams, format!("{uri} is not open"))
}
