//! Mistakes that `ptxas` does not notice, and then crashes on.

use ptxkit_isa::OperandName;

use crate::check::prelude::*;
use crate::isa::Effect;
use crate::syntax::{Operand, OperandKind};

pub(super) const CHECKS: &[Check] =
    &[Check::Module(missing_lanes), Check::Instruction(is_call, constant_result)];

fn missing_lanes(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let has_pairs = |function: &Function<'_>| {
        let signature = function.signature();
        function
            .variables()
            .chain(&signature.params)
            .chain(&signature.results)
            .any(|it| it.lanes() == 2)
    };
    let names = context.module.definitions().filter(has_pairs).flat_map(Function::other_names);
    findings.extend(names.filter_map(|name| {
        let (lane, span) =
            name.selector().filter(|(lane, _)| [".z", ".w", ".b", ".a"].contains(lane))?;
        let variable = name.symbol()?.variable().filter(|it| it.lanes() == 2)?;
        let message = format!(
            "{} has two elements, so no `{lane}`; ptxas crashes on this",
            quote(name.as_str())
        );
        let error = Diagnostic::new(Code::CrashesPtxas, span, message);
        context
            .is_valid(name.statement().span())
            .then(|| error.label(variable.name.span(), "declared here"))
    }));
}

fn is_call(bound: &Bound) -> bool {
    bound.effects().contains(&Effect::Call)
}

fn constant_result(
    context: &FunctionContext<'_, '_>,
    call: Instruction<'_>,
    findings: &mut Findings<'_>,
) {
    let Some(OperandKind::List(results)) = call.field(OperandName::Results).map(Operand::kind)
    else {
        return;
    };
    let constants = results.filter(|result| matches!(result.kind(), OperandKind::Constant(_)));
    findings.extend(constants.filter(|_| context.module.is_valid(call.span())).map(|constant| {
        let message = "a constant cannot receive a result; ptxas crashes on this";
        Diagnostic::new(Code::CrashesPtxas, constant.span(), message).did_you_mean(Some("_"))
    }));
}
