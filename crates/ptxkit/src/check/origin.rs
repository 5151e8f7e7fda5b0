//! Notes the line of CUDA, Python or other source that a faulty instruction was compiled from.

use super::context::Map;
use crate::diagnostic::wording::printable;
use crate::syntax::store::{Arena, Tag};
use crate::syntax::{Directive, Loc};
use crate::{Diagnostic, Module};

/// `diagnostics` are in source order.
pub(super) fn add_notes(module: &Module, mut diagnostics: &mut [Diagnostic]) {
    if diagnostics.is_empty() {
        return;
    }
    let named = module.top.directives.iter().filter_map(|directive| match directive {
        Directive::File(file) => Some((file.index, file.name.as_str())),
        _ => None,
    });
    let files: Map<u32, &str> = named.collect();
    for body in &module.bodies {
        let count = diagnostics.partition_point(|diagnostic| diagnostic.span.start < body.span.end);
        let (earlier, later) = diagnostics.split_at_mut(count);
        add_notes_in(body, earlier, &files);
        diagnostics = later;
    }
}

fn add_notes_in(body: &Arena, diagnostics: &mut [Diagnostic], files: &Map<u32, &str>) {
    let mut statements = body.statements.iter().peekable();
    let (mut current, mut loc) = (None, None);
    for diagnostic in diagnostics {
        while let Some(stored) = statements.next_if(|next| next.span.start <= diagnostic.span.start)
        {
            current = Some(stored.tag());
            if stored.tag() == Tag::Directive
                && let Directive::Loc(found) = &body.directives[stored.index()]
                && !found.is_intermediate
            {
                loc = Some(found);
            }
        }
        if matches!(current, Some(Tag::Instruction | Tag::Invalid)) {
            diagnostic.notes.extend(loc.and_then(|loc| describe(loc, files)));
        }
    }
}

fn describe(loc: &Loc, files: &Map<u32, &str>) -> Option<String> {
    let position = |file: u32, line: u32, column: u32| {
        let name = printable(files.get(&file).filter(|_| line > 0)?);
        Some(if column > 0 { format!("{name}:{line}:{column}") } else { format!("{name}:{line}") })
    };
    let note = format!("compiled from {}", position(loc.file, loc.line, loc.column)?);
    let call = loc.inlined_at.as_ref().and_then(|call| position(call.file, call.line, call.column));
    Some(call.map_or(note.clone(), |call| format!("{note}, inlined at {call}")))
}
