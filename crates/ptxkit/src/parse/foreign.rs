//! Input that is not PTX, or not in its encoding.

use memchr::memmem;

use crate::lex::token::{TokenKind, tokens};
use crate::{Code, Diagnostic, Source, Span};

const EXTRACT: &str = "`ptxkit extract` writes out any PTX that it embeds";
const SAVE_AS_UTF8: &str = "save it as UTF-8 or ASCII";

/// What a file is, by how it starts, and what to do about it.
const MAGIC: [(&[u8], &str, &str); 7] = [
    (b"\xFF\xFE", "UTF-16 text", SAVE_AS_UTF8),
    (b"\xFE\xFF", "UTF-16 text", SAVE_AS_UTF8),
    (b"\x7FELF", "an ELF file: a cubin, an object or a library", EXTRACT),
    (b"\x50\xED\x55\xBA", "a fatbin", EXTRACT),
    (b"!<arch>\n", "a static library", EXTRACT),
    (b"BC\xC0\xDE", "LLVM bitcode", "`llc -march=nvptx64` compiles it to PTX"),
    (b"\x1F\x8B", "compressed with gzip", "decompress it first"),
];

/// The same by a telling piece of text, for a file with no `.version`.
const MARKERS: [(&[&str], &str, &str); 2] = [
    (&["__global__", "__device__", "#include"], "CUDA C++", "`nvcc -ptx` compiles it to PTX"),
    (&["target triple", "; ModuleID"], "LLVM IR", "`llc -march=nvptx64` compiles it to PTX"),
];

/// Replaces the syntax errors of a foreign file with one, and names the bytes that are not UTF-8.
pub(super) fn explain(source: &Source, starts_as_ptx: bool, errors: &mut Vec<Diagnostic>) {
    let by_text = || if starts_as_ptx { None } else { by_text(source) };
    if let Some(error) = by_start(source.bytes()).or_else(by_text) {
        *errors = vec![error];
        return;
    }
    for error in errors {
        let at = error.span.start();
        if let Some(byte) =
            source.bytes().get(at).filter(|&&byte| byte != source.text().as_bytes()[at])
        {
            let message = format!("the byte {byte:#04X} is not a character of PTX");
            *error = Diagnostic::new(Code::InvalidCharacter, Span::new(at, at + 1), message);
        }
    }
}

/// Only LF ends a `//` comment, so in a file whose lines end in CR, the first swallows all the rest.
pub(super) fn bare_returns(source: &Source) -> Option<Diagnostic> {
    let text = source.text().trim_end_matches(['\r', '\n', '\0']);
    if text.contains('\n') || !text.contains('\r') {
        return None;
    }
    let comment =
        tokens(text).last().filter(|last| text[last.span.range()].starts_with("//"))?.span;
    let line = Span::new(comment.start(), comment.start() + text[comment.range()].find('\r')?);
    let message = "this comment runs to the end of the file, whose lines end in a bare CR";
    Some(
        Diagnostic::new(Code::NotPtx, line, message)
            .note("only LF ends a `//` comment; save the file with LF or CRLF"),
    )
}

fn foreign(span: Span, what: &str, advice: &str) -> Diagnostic {
    Diagnostic::new(Code::NotPtx, span, format!("this is not PTX: it seems to be {what}"))
        .note(advice)
}

fn by_start(bytes: &[u8]) -> Option<Diagnostic> {
    let (what, advice) = match bytes {
        [1..=0x7F, 0, 1..=0x7F, 0, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => {
            ("UTF-16 text", SAVE_AS_UTF8)
        }
        _ if bytes.trim_ascii_start().starts_with(b"Fatbin ") => {
            ("the output of cuobjdump", EXTRACT)
        }
        _ => MAGIC
            .iter()
            .find(|(magic, ..)| bytes.starts_with(magic))
            .map(|&(_, what, advice)| (what, advice))?,
    };
    Some(foreign(Span::default(), what, advice))
}

/// A file that starts with a directive is broken PTX, which its own errors describe best.
fn by_text(source: &Source) -> Option<Diagnostic> {
    let first = tokens(source.text())
        .find(|token| token.kind != TokenKind::Comment)
        .filter(|token| token.kind != TokenKind::Word)?;
    let has = |marker: &&str| memmem::find(source.bytes(), marker.as_bytes()).is_some();
    match MARKERS.iter().find(|(markers, ..)| markers.iter().any(has)) {
        Some((_, what, advice)) => Some(foreign(first.span, what, advice)),
        None if has(&".version") || has(&".entry") || has(&".func") => None,
        None => Some(Diagnostic::new(
            Code::NotPtx,
            first.span,
            "this is not a module of PTX: it has no `.version` and no function",
        )),
    }
}
