//! Loads of a call's result before the call.

use ptxkit_isa::{Construct, OperandName, Space, gate};

use crate::check::prelude::*;
use crate::syntax::SymbolKind;

pub(super) const CHECKS: &[Check] = &[Check::Function(check)];

fn check(context: &FunctionContext<'_, '_>, findings: &mut Findings<'_>) {
    let function = context.function;
    let old_inputs = Construct::KernelParameterInBody.keyword().until.map(gate::oldest);
    let holds_inputs =
        function.is_kernel() && old_inputs.is_some_and(|until| context.module.version < until);
    if holds_inputs || !function.variables().any(|variable| variable.space == Space::Param) {
        return;
    }
    let mut returned = foldhash::HashSet::default();
    for name in function.other_names() {
        let Some(symbol) = name.symbol() else { continue };
        if !matches!(symbol.kind(), SymbolKind::Variable(variable) if variable.space == Space::Param)
        {
            continue;
        }
        let Some(instruction) = name.statement().instruction() else { continue };
        let results = instruction.field(OperandName::Results);
        if results.is_some_and(|results| results.span().range().contains(&name.span().start())) {
            returned.insert((symbol, name.as_str()));
        } else if instruction.does(Operation::Load) && returned.insert((symbol, name.as_str())) {
            let message =
                format!("{} is read, but no call before this returns it", quote(name.as_str()));
            let error = Diagnostic::new(Code::CallSequence, name.span(), message);
            findings.push(
                context.module.in_function(function, error.label(symbol.span(), "declared here")),
            );
        }
    }
}
