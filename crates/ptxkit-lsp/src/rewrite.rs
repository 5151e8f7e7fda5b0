//! Renaming and formatting: the library makes the new text, and this turns it into edits.

use gen_lsp_types::{self as lsp, TextEdit};

use crate::document::Document;
use crate::names::Mention;

/// Of `%r1` in a run `%r<8>`, only `%r` can be renamed.
pub fn prepare_rename(
    document: &Document,
    params: lsp::PrepareRenameParams,
) -> Option<lsp::PrepareRenameResult> {
    let mention = Mention::at(
        document.module(),
        document.offset(params.text_document_position_params.position),
    )?;
    let name = mention.symbol.name();
    let range = document.range(mention.span.range());
    Some(lsp::PrepareRenamePlaceholder { range, placeholder: name.to_owned() }.into())
}

pub fn rename(
    document: &Document,
    params: lsp::RenameParams,
) -> Result<Option<lsp::WorkspaceEdit>, String> {
    let mention = Mention::at(
        document.module(),
        document.offset(params.text_document_position_params.position),
    )
    .ok_or("there is no declared name here")?;
    let mut edit = document.module().edit();
    edit.rename(mention.symbol, &params.new_name);
    let renamed = edit.finish().map_err(|error| error.to_string())?;
    Ok(Some(document.workspace_edit(edits(document, renamed.source().text()))))
}

/// Text with a syntax error stays as it is. The editor owns the line endings, so CRLF stays too.
pub fn format(document: &Document, _: lsp::DocumentFormattingParams) -> Option<Vec<TextEdit>> {
    let mut formatted = String::from_utf8(ptxkit::format(document.text()).ok()?).ok()?;
    if document.text().contains("\r\n") {
        formatted = formatted.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    Some(edits(document, &formatted))
}

/// No edit covers a U+FFFD: in the editor it may be a byte that is not UTF-8, which must stay.
fn edits(document: &Document, new: &str) -> Vec<TextEdit> {
    let (whole, mut edits) = ((0, document.text(), new), Vec::new());
    for part in split_alike(whole, char::REPLACEMENT_CHARACTER) {
        let changed = split_alike(part, '\n').into_iter().filter(|(_, old, new)| old != new);
        edits.extend(changed.map(|(start, old, new)| trimmed_edit(document, start, old, new)));
    }
    edits
}

/// An offset, the old text there, and the new text.
type Change<'a> = (usize, &'a str, &'a str);

/// Splits both texts, if they have the separator equally often.
fn split_alike((mut start, old, new): Change<'_>, separator: char) -> Vec<Change<'_>> {
    if old.matches(separator).count() != new.matches(separator).count() {
        return vec![(start, old, new)];
    }
    let parts = old.split(separator).zip(new.split(separator)).map(|(old, new)| {
        let part = (start, old, new);
        start += old.len() + separator.len_utf8();
        part
    });
    parts.collect()
}

/// Replaces `old`, which stands at `start`, but for what `new` has too at either end.
fn trimmed_edit(document: &Document, start: usize, old: &str, new: &str) -> TextEdit {
    // No position lies between CR and LF.
    let is_position = |at: usize| {
        old.is_char_boundary(at) && !(old[..at].ends_with('\r') && old[at..].starts_with('\n'))
    };
    let same = |(a, b): &(u8, u8)| a == b;
    let head = old.bytes().zip(new.bytes()).take_while(same).count();
    let head = (0..=head).rfind(|&at| is_position(at)).unwrap_or(0);
    let tail = old[head..].bytes().rev().zip(new[head..].bytes().rev()).take_while(same).count();
    let tail = (0..=tail).rfind(|&tail| is_position(old.len() - tail)).unwrap_or(0);
    document.edit(start + head..start + old.len() - tail, &new[head..new.len() - tail])
}
