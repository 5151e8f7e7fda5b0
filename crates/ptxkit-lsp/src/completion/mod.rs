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
use ptxkit_isa::Platform;

use crate::capabilities::markup;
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
    let cursor = document.offset(params.text_document_position_params.position);
    let function = document.body_at(cursor)?;
    let (text, on) = (document.text(), platform(function, cursor));
    let offer = match Context::at(text, function, cursor)? {
        Context::Mnemonic(start) => mnemonics::offer(text, start, cursor, on),
        Context::Guard(start) => scope::offer(text, function, start..cursor, on, true),
        Context::Operand(start) => scope::offer(text, function, start..cursor, on, false),
    };
    let item = |candidate: Candidate| CompletionItem {
        text_edit: Some(document.edit(offer.replaced.clone(), &candidate.label).into()),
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
