//! Diagnostics and their quick fixes.

use gen_lsp_types::{self as lsp, CodeAction, CodeActionKind, CodeActionResponse};
use ptxkit::{Diagnostic, Label, Suggestion};

use crate::document::Document;

pub fn all(document: &Document) -> Vec<lsp::Diagnostic> {
    document.diagnostics().iter().map(|diagnostic| convert(document, diagnostic)).collect()
}

fn convert(document: &Document, diagnostic: &Diagnostic) -> lsp::Diagnostic {
    let notes = diagnostic.notes.iter().map(|note| format!("\nnote: {note}"));
    let helps = diagnostic.suggestions.iter().map(|fix| format!("\nhelp: {}", fix.message));
    let related = |label: &Label| lsp::DiagnosticRelatedInformation {
        location: document.location(label.span.range()),
        message: label.message.clone(),
    };
    lsp::Diagnostic {
        range: document.range(diagnostic.span.range()),
        severity: Some(match diagnostic.is_error() {
            true => lsp::DiagnosticSeverity::Error,
            false => lsp::DiagnosticSeverity::Warning,
        }),
        code: Some(diagnostic.code.to_string().into()),
        code_description: None,
        source: Some("ptxkit".to_owned()),
        message: (diagnostic.message.clone() + &notes.chain(helps).collect::<String>()).into(),
        tags: None,
        related_information: (document.client.related_information)
            .then(|| diagnostic.labels.iter().map(related).collect()),
        data: None,
    }
}

fn edits(document: &Document, fix: &Suggestion) -> Vec<lsp::TextEdit> {
    let mut edits: Vec<_> = fix.edits().collect();
    edits.sort_by_key(|&(span, _)| span);
    edits.into_iter().map(|(span, text)| document.edit(span.range(), text)).collect()
}

/// The fixes for the diagnostics on the lines of the range, so that the cursor need not be on the fault.
pub fn quick_fixes(
    document: &Document,
    params: lsp::CodeActionParams,
) -> Option<Vec<CodeActionResponse>> {
    let is_wanted = |kind: &_| matches!(kind, CodeActionKind::QuickFix | CodeActionKind::Empty);
    if params.context.only.is_some_and(|kinds| !kinds.iter().any(is_wanted)) {
        return None;
    }
    let is_near = |diagnostic: &&Diagnostic| {
        let range = document.range(diagnostic.span.range());
        range.start.line <= params.range.end.line && params.range.start.line <= range.end.line
    };
    let action = |diagnostic: &Diagnostic, fix: &Suggestion| CodeAction {
        title: fix.message.clone(),
        kind: Some(CodeActionKind::QuickFix),
        diagnostics: Some(vec![convert(document, diagnostic)]),
        is_preferred: document.client.preferred_actions.then_some(fix.is_certain),
        edit: Some(document.workspace_edit(edits(document, fix))),
        ..Default::default()
    };
    let near = document.diagnostics().iter().filter(is_near);
    Some(near.flat_map(|d| d.suggestions.iter().map(move |fix| action(d, fix).into())).collect())
}
