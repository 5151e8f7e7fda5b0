//! Names that are declared, and defined nowhere.

use crate::check::module::debug::section_names;
use crate::check::prelude::*;
use crate::syntax::{Directive, Linkage, Symbol, SymbolKind};

pub(super) const CHECKS: &[Check] = &[Check::Module(declarations), Check::Module(function_names)];

fn declarations(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    if !context.is_complete() {
        return;
    }
    let is_local = |symbol: Symbol<'_>| matches!(symbol.kind(), SymbolKind::Function(it) if it.signature().linkage != Some(Linkage::Extern));
    let missing = |symbol: Symbol<'_>| {
        let message = format!("{} is declared, but never defined", quote(symbol.name()));
        Diagnostic::new(Code::MissingDefinition, symbol.span(), message)
    };
    let local = context.module.undefined_symbols().into_iter().filter(|&it| is_local(it));
    findings
        .extend(local.map(|it| missing(it).note("a function of another module must be `.extern`")));
    if !context.options.standalone {
        return;
    }
    for undefined in context.module.undefined() {
        // `ptxas` makes a definition of an `.extern` variable whose size it knows.
        let is_needed = match undefined.symbol.variable() {
            Some(variable) => variable.is_unsized_extern(),
            None => undefined.first_use.is_some() && !undefined.is_system_call(),
        };
        if is_needed && !is_local(undefined.symbol) {
            let error =
                missing(undefined.symbol).note("with `--standalone`, nothing else is linked in");
            findings.push(
                undefined
                    .first_use
                    .into_iter()
                    .fold(error, |it, at| it.label(at, "it is used here")),
            );
        }
    }
}

fn function_names(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let module = context.module;
    let labels = std::cell::LazyCell::new(|| section_names(module));
    let names =
        module.definitions().flat_map(Function::directives).filter_map(
            |directive| match directive {
                Directive::Loc(loc) => Some(&loc.inlined_at.as_ref()?.function_name),
                _ => None,
            },
        );
    let missing =
        names.take_while(|_| context.is_complete()).filter(|it| !labels.contains_key(it.as_str()));
    findings.extend(missing.map(|name| {
        let message = format!("no `.section` defines {}", quote(name.as_str()));
        Diagnostic::new(Code::MissingDefinition, name.span(), message)
    }));
}
