//! Pragmas that the code generator does not know, or cannot follow.

use ptxkit_isa::Keyword;

use crate::check::prelude::*;
use crate::diagnostic::wording::closest;
use crate::syntax::{Directive, PropertyKind, StatementKind};

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

const BYTE_MASK: &str = "used_bytes_mask";
const SPILLING: &str = "enable_smem_spilling";
/// The pragmas that words follow.
const WITH_ARGUMENTS: [&str; 2] = [BYTE_MASK, "frequency"];

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let mut judge = |strings: &[String], span, function| {
        let strings = strings.iter().filter(|_| context.is_valid(span));
        findings.extend(strings.filter_map(|string| fault(context, string, span, function)));
    };
    for (statement, directive) in context.directives() {
        if let Directive::Pragma(strings) = directive {
            judge(strings, statement.span(), None);
        }
    }
    for function in context.module.definitions() {
        for property in
            function.signature().properties.iter().filter(|it| it.kind == PropertyKind::Pragma)
        {
            judge(&property.strings, property.span(), Some(function));
        }
        let has_any = function.directives().iter().any(|it| matches!(it, Directive::Pragma(_)));
        for statement in function.declarations().take_while(|_| has_any) {
            if let StatementKind::Directive(Directive::Pragma(strings)) = statement.kind() {
                judge(strings, statement.span(), Some(function));
            }
        }
    }
}

fn fault(
    context: &ModuleContext<'_>,
    string: &str,
    span: Span,
    function: Option<Function<'_>>,
) -> Option<Diagnostic> {
    let report = |message: String| Diagnostic::new(Code::InvalidPragma, span, message);
    let known =
        Keyword::pragma(string).filter(|it| it.text == string || WITH_ARGUMENTS.contains(&it.text));
    match (known.map(|pragma| pragma.text), function) {
        (None, _) => {
            let error = report(format!("ptxas does not know the pragma {}", quote(string)));
            let meant = closest(string, Keyword::pragmas().map(|pragma| pragma.text));
            let error = meant
                .into_iter()
                .fold(error, |it, meant| it.note(format!("did you mean `{meant}`?")));
            Some(if function.is_some() { error.with_severity(Severity::Warning) } else { error })
        }
        (Some(BYTE_MASK), Some(function)) if !is_one_integer(&string[BYTE_MASK.len()..]) => {
            let error = report(format!(
                "the pragma `{BYTE_MASK}` takes one integer, as in `{BYTE_MASK} 0xf`"
            ));
            Some(context.in_function(function, error))
        }
        (Some(SPILLING), Some(kernel)) if context.memory().of(kernel).has_dynamic_shared => {
            Some(report(
                "a kernel with dynamic shared memory cannot spill registers to shared memory"
                    .into(),
            ))
        }
        _ => None,
    }
}

fn is_one_integer(argument: &str) -> bool {
    let number = argument.trim();
    let (digits, radix) = match number.strip_prefix("0x").or(number.strip_prefix("0X")) {
        Some(digits) => (digits, 16),
        None => (number, if number.starts_with('0') { 8 } else { 10 }),
    };
    argument.starts_with(char::is_whitespace)
        && !digits.is_empty()
        && digits.chars().all(|c| c.is_digit(radix))
}
