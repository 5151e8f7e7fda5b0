//! Completion in the body of a function.
//!
//! - `context`: what is being written at the cursor
//! - `mnemonics`: opcodes and modifiers
//! - `scope`: names

mod context;
mod mnemonics;
mod scope;

use std::ops::Range;

use gen_lsp_types::{self as lsp, CompletionItem, CompletionItemKind, CompletionList};
use ptxkit::syntax::{Directive, Function, StatementKind};
use ptxkit_isa::{CudaRelease, Platform};

use crate::capabilities::markup;
use crate::cursor::Cursor;
use crate::document::Document;
use context::Context;

struct Candidate {
    label: String,
    kind: CompletionItemKind,
    detail: String,
    documentation: Option<&'static str>,
}

struct Offer {
    /// The text that a candidate replaces.
    replaced: Range<usize>,
    candidates: Vec<Candidate>,
    /// Typing on may bring others.
    is_incomplete: bool,
}

pub fn complete(
    document: &Document,
    params: lsp::CompletionParams,
) -> Option<lsp::CompletionResponse> {
    let cursor = Cursor::new(document, params.text_document_position_params.position)?;
    let (function, text, at) = (cursor.body()?, cursor.text(), cursor.offset);
    let on = if cursor.is_inline() { inline_platform(document) } else { platform(function, at) };
    let mut offer = match Context::at(text, function, at)? {
        Context::Mnemonic(start) => mnemonics::offer(text, start, at, on),
        Context::Guard(start) => scope::offer(text, function, start..at, on, true),
        Context::Operand(start) => scope::offer(text, function, start..at, on, false),
    };
    if cursor.is_inline() {
        // The kernel around a template is made up.
        offer.candidates.retain(|candidate| candidate.label != function.name());
        offer.candidates.iter_mut().for_each(|it| it.label = cursor.spell(&it.label));
    }
    let replaced = cursor.replaced(offer.replaced);
    let item = |candidate: Candidate| CompletionItem {
        text_edit: Some(lsp::TextEdit::new(replaced, candidate.label.clone()).into()),
        label: candidate.label,
        kind: Some(match candidate.kind {
            CompletionItemKind::EnumMember | CompletionItemKind::Constant
                if !document.client.all_completion_kinds =>
            {
                CompletionItemKind::Value
            }
            kind => kind,
        }),
        detail: Some(candidate.detail),
        documentation: candidate
            .documentation
            .map(|text| markup(document.client.markdown_completion, text.to_owned()).into()),
        ..Default::default()
    };
    let items = offer.candidates.into_iter().map(item).collect();
    Some(CompletionList { is_incomplete: offer.is_incomplete, items, ..Default::default() }.into())
}

/// A template has no header. Unless the configuration names one target, it may be for any.
fn inline_platform(document: &Document) -> Platform {
    let options = &document.setup().options;
    Platform {
        version: options.cuda.map(CudaRelease::ptx_version),
        target: options.architectures.first().copied().filter(|_| options.architectures.len() == 1),
    }
}

/// A `.target` in a body holds from there on.
fn platform(function: Function<'_>, cursor: usize) -> Platform {
    let before = function.statements().take_while(|statement| statement.span().end() <= cursor);
    let targets = before.filter_map(|statement| match statement.kind() {
        StatementKind::Directive(Directive::Target(names)) => Some(names),
        _ => None,
    });
    let target = targets.flatten().filter_map(|name| name.as_str().parse().ok()).last();
    Platform { version: function.module().version(), target: target.or(function.module().target()) }
}
