//! The state of a session, and the dispatch of messages.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use gen_lsp_types::{self as lsp, LspNotificationMethod, LspRequestMethod, Uri};
use serde_json::{Value, from_value};

use crate::capabilities::{Client, watch_configuration};
use crate::document::Document;
use crate::message::{Answer, Error, ErrorCode, Message, result};
use crate::transport::{Inbox, Outbox};
use crate::{completion, diagnostics, highlight, hover, names, outline, rewrite};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

pub struct Server<W: Write> {
    inbox: Inbox,
    outbox: Outbox<W>,
    client: Client,
    phase: Phase,
    documents: HashMap<Uri, Document>,
    /// The documents whose diagnostics the client does not have yet.
    unpublished: HashSet<Uri>,
    /// The faults of configuration that the user has been told of, and that are still there.
    shown_faults: HashSet<String>,
}

impl<W: Write> Server<W> {
    pub fn new(inbox: Inbox, outbox: Outbox<W>) -> Self {
        let (client, documents, unpublished, shown_faults) = Default::default();
        Self { inbox, outbox, client, phase: Phase::Starting, documents, unpublished, shown_faults }
    }

    /// Returns whether the client asked for `shutdown` before its messages ended.
    pub fn run(mut self) -> io::Result<bool> {
        loop {
            // Checking waits until the queue is empty, so a burst of edits is checked once.
            if self.inbox.waiting().next().is_none() {
                self.publish_diagnostics()?;
            }
            match self.inbox.next()? {
                Some(message) => self.handle(message)?,
                None => return Ok(self.phase == Phase::ShutDown),
            }
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Request { id, method, params } => {
                let answer = match self.is_cancelled(&id) {
                    true => Err(Error::new(ErrorCode::RequestCancelled, "it was cancelled")),
                    false => guarded(|| self.answer(&method, params)),
                };
                self.outbox.respond(&id, answer)
            }
            Message::Notification { method, params } if self.phase == Phase::Running => {
                if method == "initialized" && std::mem::take(&mut self.client.watches_files) {
                    self.outbox.request("client/registerCapability", &watch_configuration())?;
                }
                match guarded(|| self.take_note(&method, params)) {
                    Ok(()) => self.show_faults(),
                    Err(error) => self.log(&method, &error),
                }
            }
            Message::Invalid(id, error) => self.outbox.respond(&id, Err(error)),
            Message::Notification { .. } | Message::Response => Ok(()),
        }
    }

    fn is_cancelled(&mut self, id: &Value) -> bool {
        let mut cancellations = self.inbox.waiting().filter_map(|m| m.notifies("$/cancelRequest"));
        cancellations.any(|params| params["id"] == *id)
    }

    /// A closed document gets an empty list, which clears what the editor shows. One that is edited in the
    /// meantime waits for its next turn.
    fn publish_diagnostics(&mut self) -> io::Result<()> {
        for uri in std::mem::take(&mut self.unpublished) {
            let version = self.documents.get(&uri).map(|document| document.version);
            match guarded(|| Ok(self.current_diagnostics(&uri))) {
                Ok(Some(diagnostics)) => {
                    self.outbox.notify::<lsp::PublishDiagnosticsNotification>(
                        lsp::PublishDiagnosticsParams { uri, version, diagnostics },
                    )?
                }
                Ok(None) => drop(self.unpublished.insert(uri)),
                Err(error) => self.log("textDocument/publishDiagnostics", &error)?,
            }
        }
        Ok(())
    }

    /// It gives up between the stages of a check as soon as a newer edit waits.
    fn current_diagnostics(&mut self, uri: &Uri) -> Option<Vec<lsp::Diagnostic>> {
        let Some(document) = self.documents.get(uri) else { return Some(Vec::new()) };
        let mut go_on = || {
            let mut edits =
                self.inbox.waiting().filter_map(|m| m.notifies("textDocument/didChange"));
            edits.all(|params| params["textDocument"]["uri"] != uri.to_string()).then_some(())
        };
        go_on()?;
        if !document.check_quickly() && document.setup().language.is_none() {
            go_on()?;
            document.module();
            go_on()?;
        }
        let diagnostics = diagnostics::all(document);
        go_on().map(|()| diagnostics)
    }

    fn show_faults(&mut self) -> io::Result<()> {
        let faults: HashSet<String> =
            self.documents.values().filter_map(|document| document.setup().fault.clone()).collect();
        for fault in faults.difference(&self.shown_faults) {
            let message = format!("ptxkit is using its default settings: {fault}");
            let params = lsp::ShowMessageParams { kind: lsp::MessageType::Error, message };
            self.outbox.notify::<lsp::ShowMessageNotification>(params)?;
        }
        self.shown_faults = faults;
        Ok(())
    }

    fn log(&mut self, method: &str, error: &Error) -> io::Result<()> {
        let message = format!("{method}: {}", error.message);
        let params = lsp::LogMessageParams { kind: lsp::MessageType::Error, message };
        self.outbox.notify::<lsp::LogMessageNotification>(params)
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer {
        match (self.phase, method.into()) {
            (Phase::Starting, LspRequestMethod::Initialize) => {
                (self.phase, self.client) = (Phase::Running, Client::new(&params));
                result(&self.client.introduction())
            }
            (Phase::Starting, _) => {
                Err(Error::new(ErrorCode::ServerNotInitialized, "`initialize` must come first"))
            }
            (Phase::ShutDown, _) => {
                Err(Error::new(ErrorCode::InvalidRequest, "the server is shut down"))
            }
            (Phase::Running, LspRequestMethod::Initialize) => {
                Err(Error::new(ErrorCode::InvalidRequest, "the server is initialized already"))
            }
            (Phase::Running, LspRequestMethod::Shutdown) => {
                self.phase = Phase::ShutDown;
                self.unpublished.clear();
                result(&Value::Null)
            }
            (Phase::Running, method) => self.answer_about_document(method, params),
        }
    }

    fn answer_about_document(&self, method: LspRequestMethod<'_>, params: Value) -> Answer {
        use LspRequestMethod as Method;
        macro_rules! run {
            ($request:ident, $handler:path) => {
                self.dispatch::<lsp::$request>(params, |document, params| {
                    Ok($handler(document, params))
                })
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
            Method::TextDocumentRename => {
                self.dispatch::<lsp::RenameRequest>(params, rewrite::rename)
            }
            _ => {
                Err(Error::new(ErrorCode::MethodNotFound, format!("no method is called {method}")))
            }
        }
    }

    fn dispatch<R: lsp::Request>(
        &self,
        params: Value,
        handler: impl FnOnce(&Document, R::Params) -> Result<R::Result, String>,
    ) -> Answer {
        let uri = params["textDocument"]["uri"].clone();
        let params = from_value(params).map_err(Error::invalid_params)?;
        let uri = from_value(uri).map_err(Error::invalid_params)?;
        let document = self.documents.get(&uri).ok_or_else(|| not_open(&uri))?;
        // The rest of a source file belongs to the server of its own language.
        let is_for_inline_ptx = matches!(
            R::METHOD,
            LspRequestMethod::TextDocumentCodeAction
                | LspRequestMethod::TextDocumentCompletion
                | LspRequestMethod::TextDocumentHover
        );
        if document.setup().language.is_some() && !is_for_inline_ptx {
            return result(&Value::Null);
        }
        result(&handler(document, params).map_err(|why| Error::new(ErrorCode::RequestFailed, why))?)
    }

    fn take_note(&mut self, method: &str, params: Value) -> Answer<()> {
        let uri = match method.into() {
            LspNotificationMethod::TextDocumentDidOpen => {
                let params: lsp::DidOpenTextDocumentParams =
                    from_value(params).map_err(Error::invalid_params)?;
                let mut document = Document::new(params.text_document, self.client);
                document.configure();
                let uri = document.uri.clone();
                self.documents.insert(uri.clone(), document);
                uri
            }
            LspNotificationMethod::TextDocumentDidChange => {
                require_readable_ranges(&params)?;
                let params: lsp::DidChangeTextDocumentParams =
                    from_value(params).map_err(Error::invalid_params)?;
                let uri = params.text_document.text_document_identifier.uri;
                let document = self.documents.get_mut(&uri).ok_or_else(|| not_open(&uri))?;
                document.change(params.text_document.version, params.content_changes);
                // Not every editor watches files.
                document.configure();
                uri
            }
            LspNotificationMethod::TextDocumentDidClose => {
                let params: lsp::DidCloseTextDocumentParams =
                    from_value(params).map_err(Error::invalid_params)?;
                self.documents.remove(&params.text_document.uri);
                params.text_document.uri
            }
            LspNotificationMethod::TextDocumentDidSave
            | LspNotificationMethod::WorkspaceDidChangeConfiguration
            | LspNotificationMethod::WorkspaceDidChangeWatchedFiles => {
                let changed = self
                    .documents
                    .values_mut()
                    .filter_map(|it| it.configure().then(|| it.uri.clone()));
                self.unpublished.extend(changed);
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.unpublished.insert(uri);
        Ok(())
    }
}

/// A change with a malformed range would otherwise decode as the whole new text.
fn require_readable_ranges(params: &Value) -> Answer<()> {
    let changes = params["contentChanges"].as_array().into_iter().flatten();
    let mut ranges =
        changes.map(|change| from_value::<Option<lsp::Range>>(change["range"].clone()));
    ranges.try_for_each(|range| range.map(drop).map_err(Error::invalid_params))
}

/// A bug in one feature must not take the editor's session with it.
fn guarded<T>(work: impl FnOnce() -> Answer<T>) -> Answer<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Error::new(ErrorCode::Internal, "this is a bug in ptxkit")))
}

fn not_open(uri: &Uri) -> Error {
    Error::new(ErrorCode::InvalidParams, format!("{uri} is not open"))
}
