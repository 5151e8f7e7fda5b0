//! Hover on an instruction, an operand or a declaration.

use std::ops::Range;

use gen_lsp_types::{self as lsp, Hover};
use ptxkit::isa::Role;
use ptxkit::modifier::Space;
use ptxkit::syntax::{Instruction, StatementKind, Symbol, SymbolKind};

use crate::capabilities::markup;
use crate::cursor::Cursor;
use crate::document::{Document, is_in_word, touches};
use crate::names::{Mention, declaration, use_at};

pub fn hover(document: &Document, params: lsp::HoverParams) -> Option<Hover> {
    let cursor = &Cursor::new(document, params.text_document_position_params.position)?;
    let (module, offset) = (cursor.module(), cursor.offset);
    let mut instructions = cursor.body().into_iter().flat_map(|f| f.instructions());
    let instruction = instructions.rfind(|instruction| touches(instruction.span(), offset));

    let of_mnemonic =
        || mnemonic(document, instruction.filter(|i| touches(i.mnemonic_span(), offset))?);
    let of_name = || match Mention::at(module, offset) {
        Some(mention) => Some((mention.span.range(), symbol(cursor, mention.symbol))),
        None => {
            let name = use_at(module, offset)?;
            let explanation = ptxkit::explain(name.special_register()?.name()).ok()?;
            Some((name.span().range(), page(document, &explanation)))
        }
    };
    let role = instruction.and_then(|instruction| role(instruction, offset));
    let (span, value) = match (of_name(), role) {
        (Some((span, name)), Some((_, role))) => (span, format!("{name}\n\n{role}")),
        (name, role) => name.or(role).or_else(of_mnemonic).or_else(|| in_broken_text(cursor))?,
    };
    let contents = markup(document.client.markdown_hover, value).into();
    Some(Hover { contents, range: Some(cursor.range(span)) })
}

fn page(document: &Document, explanation: &ptxkit::Explanation) -> String {
    if document.client.markdown_hover { explanation.to_markdown() } else { explanation.to_string() }
}

/// An instruction that matches no form gets what is known of its mnemonic, or else of its opcode.
fn mnemonic(document: &Document, instruction: Instruction<'_>) -> Option<(Range<usize>, String)> {
    let fallbacks = [instruction.mnemonic(), instruction.opcode()];
    let fallback = || fallbacks.into_iter().find_map(|query| ptxkit::explain(query).ok());
    Some((
        instruction.mnemonic_span().range(),
        page(document, &instruction.explain().or_else(fallback)?),
    ))
}

/// A statement with a syntax error has no parts in the tree, so this goes by the word at the cursor.
fn in_broken_text(cursor: &Cursor<'_>) -> Option<(Range<usize>, String)> {
    let (document, text, offset) = (cursor.document, cursor.text(), cursor.offset);
    let mut statements = cursor.body()?.statements();
    statements
        .find(|s| touches(s.span(), offset) && matches!(s.kind(), StatementKind::Invalid(_)))?;
    let (before, after) = text.split_at(offset);
    let start = before.trim_end_matches(is_in_word).len();
    let word = start..text.len() - after.trim_start_matches(is_in_word).len();
    let query = text[word.clone()].trim_end_matches('.');
    Some((word, page(document, &ptxkit::explain(query).ok()?)))
}

fn role(instruction: Instruction<'_>, offset: usize) -> Option<(Range<usize>, String)> {
    let named = instruction.named_operands().find(|named| touches(named.operand.span(), offset))?;
    let role = match named.role {
        Role::Read => "read",
        Role::Write => "written",
        _ => "read and written",
    };
    let text = format!("Operand `{}` of `{}`: {role}", named.name, instruction.opcode());
    Some((named.operand.span().range(), text))
}

fn symbol(cursor: &Cursor<'_>, symbol: Symbol<'_>) -> String {
    let what = match symbol.kind() {
        SymbolKind::Variable(variable) if variable.space == Space::Reg => "A register".to_owned(),
        SymbolKind::Variable(variable) => match variable.size() {
            0 => "A variable".to_owned(),
            size => format!("A {size}-byte variable"),
        },
        SymbolKind::Param(_) => "A parameter".to_owned(),
        SymbolKind::Result(_) => "A result".to_owned(),
        SymbolKind::Function(function) if function.is_kernel() => "A kernel".to_owned(),
        SymbolKind::Function(_) => "A function".to_owned(),
        _ => "A label".to_owned(),
    };
    let line = cursor.range(symbol.span().range()).start.line + 1;
    let code = match cursor.document.client.markdown_hover {
        // A string in the declaration must not be able to end the code block.
        true => format!("```ptx\n{}\n```", declaration(symbol).replace("```", "'''")),
        false => declaration(symbol),
    };
    format!("{code}\n\n{what}, declared on line {line}")
}
