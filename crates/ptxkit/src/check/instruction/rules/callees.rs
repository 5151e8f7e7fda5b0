//! The signatures that a call through a register must fit.

use crate::check::context::{Map, Set};
use crate::check::module::linkage::shape;
use crate::diagnostic::wording::quote;
use crate::limits::MAX_CHECKED_CALL_TARGETS;
use crate::syntax::{
    Datum, Directive, NameRef, Operand, Signature, Statement, StatementKind, Symbol, SymbolKind,
};
use crate::{Code, Diagnostic};

type Signatures<'a> = Result<Vec<&'a Signature>, Diagnostic>;

/// Reads each `.calltargets` once, however many calls name it.
#[derive(Default)]
pub(in crate::check) struct TargetLists<'a> {
    lists: Map<Symbol<'a>, Signatures<'a>>,
    lone: Option<&'a Signature>,
}

impl<'a> TargetLists<'a> {
    /// `symbol` is what the last operand of a call names.
    pub(super) fn signatures(
        &mut self,
        operand: Operand<'_>,
        symbol: Symbol<'a>,
    ) -> Result<&[&'a Signature], Diagnostic> {
        self.lone = Some(match symbol.kind() {
            SymbolKind::List(list) => match list.kind() {
                StatementKind::Directive(Directive::CallPrototype(signature)) => signature,
                _ => {
                    return self
                        .lists
                        .entry(symbol)
                        .or_insert_with(|| distinct(list))
                        .as_deref()
                        .map_err(Clone::clone);
                }
            },
            _ => first_of_table(operand, symbol)?,
        });
        Ok(self.lone.as_slice())
    }
}

/// One signature of each shape. Past the limit, the list is refused rather than checked in part.
fn distinct(list: Statement<'_>) -> Result<Vec<&Signature>, Diagnostic> {
    let (mut names, mut shapes) = (Set::default(), Set::default());
    let signatures = list.names().filter_map(signature_of);
    let found: Vec<_> =
        signatures.filter(|it| names.insert(it.name.span()) && shapes.insert(shape(it))).collect();
    if found.len() > MAX_CHECKED_CALL_TARGETS {
        let message = format!(
            "this list has {} different signatures; the limit is {MAX_CHECKED_CALL_TARGETS}",
            found.len()
        );
        return Err(Diagnostic::new(Code::LimitExceeded, list.span(), message));
    }
    Ok(found)
}

fn signature_of<'a>(name: NameRef<'a>) -> Option<&'a Signature> {
    match name.symbol()?.kind() {
        SymbolKind::Function(function) => Some(function.signature()),
        _ => None,
    }
}

/// `ptxas` takes the signature of a table of addresses from its first entry.
fn first_of_table<'a>(
    operand: Operand<'_>,
    table: Symbol<'a>,
) -> Result<&'a Signature, Diagnostic> {
    let first = || {
        let variable = table.variable().filter(|table| table.dimensions.len() == 1)?;
        let Datum::Address(address) = variable.initializer.as_ref()?.iter().nth(1)? else {
            return None;
        };
        signature_of(table.module().names_within(address.name.span()).next()?)
    };
    first().ok_or_else(|| {
        let message = format!(
            "{} is not an array that starts with the address of a function",
            quote(table.name())
        );
        Diagnostic::new(Code::CallMismatch, operand.span(), message)
            .label(table.span(), "declared here")
    })
}
