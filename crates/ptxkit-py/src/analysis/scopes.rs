//! The body of a function and the scopes nested in it.

use ptxkit::Span;
use ptxkit::syntax::StatementKind;
use pyo3::prelude::*;

use crate::convert::{Object, list, offsets, record};
use crate::tree::function::Function;
use crate::tree::symbol::Symbol;

pub fn scopes<'py>(py: Python<'py>, function: &Function) -> PyResult<Vec<Object<'py>>> {
    let Some(body) = function.get().body_span() else { return Ok(Vec::new()) };
    let (mut scopes, mut current) = (vec![(None, body, Vec::new())], 0);
    for statement in function.get().statements() {
        match statement.kind() {
            StatementKind::Open => {
                scopes.push((Some(current), statement.span().to(body), Vec::new()));
                current = scopes.len() - 1;
            }
            StatementKind::Close => {
                let (parent, span, _) = &mut scopes[current];
                (*span, current) = (Span::to(*span, statement.span()), parent.unwrap_or(0));
            }
            _ => {}
        }
    }
    for symbol in function.get().symbols() {
        if let Some((_, _, symbols)) = scopes.get_mut(symbol.scope() as usize) {
            symbols.push(symbol);
        }
    }
    list(scopes.into_iter().map(|(parent, span, symbols)| {
        let symbols = Symbol::distinct(function.shared(), symbols.into_iter());
        record(py, "Scope", (parent, offsets(span), symbols))
    }))
}
