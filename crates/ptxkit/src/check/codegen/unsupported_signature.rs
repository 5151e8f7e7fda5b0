//! Signatures that the calling convention has no place for.

use ptxkit_isa::{Construct, Modifier, Type, gate};

use crate::check::prelude::*;
use crate::syntax::{Directive, Linkage, PropertyKind, Signature, StatementKind, SymbolKind};

pub(super) const CHECKS: &[Check] =
    &[Check::Module(parameters), Check::Module(preserved_registers)];

/// The first count that leaves no register for the return address.
const TOO_MANY_PRESERVED: u64 = 240;
const FEWEST_PRESERVED: u64 = 2;

fn functions<'a>(
    context: &ModuleContext<'a>,
) -> impl Iterator<Item = Function<'a>> + Clone + use<'a> {
    let hosts = context.module.definitions().filter(|function| !function.prototypes().is_empty());
    let statements = context.module.statements().chain(hosts.flat_map(Function::declarations));
    statements.filter_map(|statement| match statement.kind() {
        StatementKind::Function(function) => Some(function).filter(|it| !it.is_kernel()),
        _ => None,
    })
}

fn parameters(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let convention = Construct::CallingConvention.keyword().gates;
    if convention.iter().any(|&gate| gate::oldest(gate) > context.version) {
        return;
    }
    let seconds = functions(context).filter_map(|function| function.signature().results.get(1));
    let mut seconds = seconds.filter(|second| context.is_valid(second.span())).peekable();
    if seconds.peek().is_some() {
        // Without the convention, anything can be passed.
        return findings.extend(seconds.map(|second| {
            let message =
                "with several results, ptxas cannot compile this module separately (`-c`)";
            let warning = Diagnostic::new(Code::UnsupportedSignature, second.span(), message);
            warning.with_severity(Severity::Warning).note("return one `.param` array of bytes")
        }));
    }
    for function in functions(context) {
        let Some(error) = narrow(context, function.signature()) else { continue };
        if function.has_body() {
            findings.push(context.in_function(function, error));
        } else if function.signature().linkage == Some(Linkage::Extern)
            && context.is_reachable(function)
        {
            findings.push(error);
        }
    }
    let is_narrow = |it: &Directive| matches!(it, Directive::CallPrototype(it) if narrow(context, it).is_some());
    for function in context.module.definitions().filter(|it| it.directives().iter().any(is_narrow))
    {
        let mut seen = foldhash::HashSet::default();
        for symbol in function.named_symbols().filter(|&symbol| seen.insert(symbol)) {
            if let SymbolKind::List(list) = symbol.kind()
                && let StatementKind::Directive(Directive::CallPrototype(signature)) = list.kind()
            {
                findings
                    .extend(narrow(context, signature).map(|it| context.in_function(function, it)));
            }
        }
    }
}

fn narrow(context: &ModuleContext<'_>, signature: &Signature) -> Option<Diagnostic> {
    let param = signature.results.iter().chain(&signature.params).find(|param| {
        matches!(param.ty, Type::Pred | Type::U8 | Type::S8 | Type::U16 | Type::S16)
            && param.dimensions.is_empty()
            && param.vec.is_none()
            && context.is_valid(param.span())
    })?;
    let ty = param.ty.word().text();
    let message = format!("ptxas generates no code for a function that passes a `{ty}`");
    let error =
        Diagnostic::new(Code::UnsupportedSignature, context.token_in(param.span(), ty), message);
    Some(error.note("pass it as a `.b32`"))
}

fn preserved_registers(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let mut first_declarations = foldhash::HashMap::default();
    for signature in functions(context).map(Function::signature) {
        let report =
            |span, message: String| Diagnostic::new(Code::UnsupportedSignature, span, message);
        let first = *first_declarations.entry(signature.name.as_str()).or_insert(signature);
        let kinds = [PropertyKind::AbiPreserve, PropertyKind::AbiPreserveControl];
        if let Some(kind) =
            kinds.into_iter().find(|&kind| first.property(kind) != signature.property(kind))
        {
            let message =
                format!("`.{}` differs between the declarations of this function", kind.as_str());
            findings.push(
                report(signature.name.span(), message)
                    .label(first.name.span(), "the first is here"),
            );
        }
        let Some(property) = signature.property(PropertyKind::AbiPreserve) else { continue };
        match property.values[..] {
            [count] if count >= TOO_MANY_PRESERVED => {
                let message =
                    format!("preserving {count} registers leaves none for the return address");
                findings.push(report(property.span(), message));
            }
            [count] if count < FEWEST_PRESERVED => {
                let message = format!(
                    "the return address needs {FEWEST_PRESERVED} preserved registers, not {count}"
                );
                findings.push(report(property.span(), message).with_severity(Severity::Warning));
            }
            _ => {}
        }
    }
}
