//! Rows of an initialiser that `ptxas` does not pad.

use crate::check::prelude::*;
use crate::syntax::{Data, Datum, Variable};

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    findings.extend(context.variables().filter(|it| it.dimensions.len() > 1).filter_map(
        |variable| {
            let data = variable
                .initializer
                .as_ref()
                .filter(|it| context.is_valid(variable.span().to(it.span())))?;
            let span =
                data.item_spans(context.module.source().text()).nth(short_row(variable, data)?)?;
            let message =
                "ptxas does not pad this short row: the values after it move up into the gap";
            Some(Diagnostic::new(Code::ShortRow, span, message).note("fill the row with zeros"))
        },
    ));
}

/// The index, among the items, of the `{` of the first short row that a value follows.
fn short_row(variable: &Variable, data: &Data) -> Option<usize> {
    // For each open brace, its index and how many items it has so far.
    let (mut open, mut short) = (Vec::<(usize, u64)>::new(), None);
    for (index, datum) in data.iter().enumerate() {
        if datum == Datum::Close {
            let (opening, length) = open.pop()?;
            let size = variable.dimensions.get(open.len()).copied().flatten();
            short = short.or(size.is_some_and(|size| length < size).then_some(opening));
            continue;
        }
        open.last_mut().into_iter().for_each(|(_, length)| *length += 1);
        match datum {
            Datum::Open => open.push((index, 0)),
            _ if short.is_some() => return short,
            _ => {}
        }
    }
    None
}
