//! Document symbols and folding.

use std::ops::Range;

use gen_lsp_types::{self as lsp, DocumentSymbol, FoldingRange, FoldingRangeKind};
use ptxkit::modifier::Space;
use ptxkit::syntax::{Symbol, SymbolKind};
use ptxkit::token::{TokenKind, tokens};

use crate::document::Document;
use crate::names::declaration;

pub fn symbols(
    document: &Document,
    _: lsp::DocumentSymbolParams,
) -> Option<lsp::DocumentSymbolResponse> {
    let entries = entries(document, document.module().symbols());
    if document.client.nested_symbols {
        return Some(entries.into());
    }
    let mut flat = Vec::new();
    for entry in entries {
        flat.push(flat_entry(document, &entry, None));
        let children = entry.children.iter().flatten();
        flat.extend(children.map(|child| flat_entry(document, child, Some(&entry.name))));
    }
    Some(flat.into())
}

fn flat_entry(
    document: &Document,
    entry: &DocumentSymbol,
    container: Option<&String>,
) -> lsp::SymbolInformation {
    let (name, container_name) = (entry.name.clone(), container.cloned());
    #[expect(deprecated, reason = "the field has to be given")]
    lsp::SymbolInformation {
        location: lsp::Location::new(document.uri.clone(), entry.range),
        deprecated: None,
        base_symbol_information: lsp::BaseSymbolInformation {
            name,
            kind: entry.kind,
            tags: None,
            container_name,
        },
    }
}

/// Editors refuse an entry with no name, which broken text can have.
fn entries<'a>(
    document: &Document,
    symbols: impl Iterator<Item = Symbol<'a>>,
) -> Vec<DocumentSymbol> {
    symbols.filter(|symbol| !symbol.name().is_empty()).map(|s| entry(document, s)).collect()
}

fn entry(document: &Document, symbol: Symbol<'_>) -> DocumentSymbol {
    let name = symbol.span();
    let (kind, whole, children) = match symbol.kind() {
        SymbolKind::Function(function) => (
            lsp::SymbolKind::Function,
            function.span(),
            Some(entries(document, function.symbols())),
        ),
        SymbolKind::Label(statement) | SymbolKind::List(statement) => {
            let kind = if document.client.all_symbol_kinds {
                lsp::SymbolKind::Key
            } else {
                lsp::SymbolKind::Field
            };
            (kind, statement.span(), None)
        }
        SymbolKind::Variable(variable) if variable.space == Space::Const => {
            (lsp::SymbolKind::Constant, variable.span(), None)
        }
        _ => (lsp::SymbolKind::Variable, symbol.variable().map_or(name, |v| v.span()), None),
    };
    let detail = match symbol.kind() {
        SymbolKind::Function(f) => Some(if f.is_kernel() { ".entry" } else { ".func" }.to_owned()),
        _ => symbol.variable().map(|_| declaration(symbol)),
    };
    #[expect(deprecated, reason = "the field has to be given")]
    DocumentSymbol {
        name: symbol.name().to_owned(),
        detail,
        kind,
        tags: None,
        deprecated: None,
        range: document.range(whole.start().min(name.start())..whole.end().max(name.end())),
        selection_range: document.range(name.range()),
        children,
    }
}

/// Goes by tokens, so that folds stay put while the text is broken.
pub fn folds(document: &Document, _: lsp::FoldingRangeParams) -> Option<Vec<FoldingRange>> {
    let text = document.text();
    let lines = |bytes: Range<usize>| {
        (document.position(bytes.start).line, document.position(bytes.end).line)
    };
    let (mut open, mut brackets, mut comments) = (Vec::new(), Vec::new(), Vec::<(u32, u32)>::new());
    let mut follows_comment = false;
    for token in tokens(text) {
        match (token.kind, &text[token.span.range()]) {
            (TokenKind::Punctuation, bracket @ ("{" | "(")) => {
                open.push((bracket, token.span.start()))
            }
            (TokenKind::Punctuation, ")") => {
                let start = open.pop_if(|(bracket, _)| *bracket == "(");
                brackets.extend(start.map(|(_, start)| lines(start..token.span.start())));
            }
            (TokenKind::Punctuation, "}") => {
                let start = std::iter::from_fn(|| open.pop()).find(|(bracket, _)| *bracket == "{");
                brackets.extend(start.map(|(_, start)| lines(start..token.span.start())));
            }
            (TokenKind::Comment, _) => {
                let (first, last) = lines(token.span.range());
                match comments.last_mut() {
                    Some(run) if follows_comment && first <= run.1 + 1 => run.1 = last,
                    _ => comments.push((first, last)),
                }
            }
            _ => {}
        }
        follows_comment = token.kind == TokenKind::Comment;
    }
    // The line of a closing bracket stays visible.
    let brackets = brackets.into_iter().map(|(first, last)| (first, last.saturating_sub(1), None));
    let comments =
        comments.into_iter().map(|(first, last)| (first, last, Some(FoldingRangeKind::Comment)));
    let mut folds: Vec<FoldingRange> = brackets
        .chain(comments)
        .filter(|(first, last, _)| first < last)
        .map(|(start_line, end_line, kind)| FoldingRange {
            start_line,
            end_line,
            kind,
            ..Default::default()
        })
        .collect();
    if let Some(limit) = document.client.max_folds {
        folds.sort_by_key(|fold| std::cmp::Reverse(fold.end_line - fold.start_line));
        folds.truncate(limit);
    }
    folds.sort_by_key(|fold| fold.start_line);
    Some(folds)
}
