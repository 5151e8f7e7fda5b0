//! Puts source names in the place of the mangled ones that a diagnostic quotes.

use ptxkit::{Diagnostic, Module, Span};

use crate::display::{abbreviate, printable, source_name};

/// Past this, a name loses its template arguments.
const MAX_WIDTH: usize = 120;

pub(super) fn demangle_all(module: &Module, diagnostic: &mut Diagnostic) {
    let Diagnostic { span, message, labels, notes, .. } = diagnostic;
    let labels = labels.iter_mut().map(|label| &mut label.message);
    for text in std::iter::once(message).chain(labels).chain(notes) {
        let parts = text.split('`').enumerate().map(|(index, part)| {
            let name = (index % 2 == 1).then(|| source_name(whole(module, *span, part)?)).flatten();
            name.map_or_else(|| part.to_owned(), |it| printable(&abbreviate(&it, MAX_WIDTH)))
        });
        *text = parts.collect::<Vec<_>>().join("`");
    }
}

/// The name that `quoted` stands for. A lint leaves out the middle of a long one.
fn whole<'m>(module: &'m Module, span: Span, quoted: &'m str) -> Option<&'m str> {
    let Some((head, tail)) = quoted.split_once('…') else { return Some(quoted) };
    let function = module.statement_from(span.start()).and_then(|statement| {
        statement.function().or_else(|| module.functions().find(|it| it.span() == statement.span()))
    });
    let variables = function.into_iter().flat_map(|it| it.variables()).chain(module.variables());
    let mut names =
        function.map(|it| it.name()).into_iter().chain(variables.map(|it| it.name.as_str()));
    names.find(|name| !tail.is_empty() && name.starts_with(head) && name.ends_with(tail))
}
