//! What the declarations of an instruction's names add to its own rules.

use super::gate::{Feature, Gates};
use super::operand::with_declaration;
use crate::diagnostic::wording::quote;
use crate::syntax::store::{Class, NodeKind};
use crate::syntax::{Instruction, NameRef, SymbolKind};
use crate::{Code, Diagnostic};

pub(super) const KERNEL_ADDRESS: Feature = Feature::since(3, 1).on(35);

/// For an instruction whose operands fit.
pub(super) fn check(instruction: Instruction<'_>, gates: &mut Gates) -> Option<Diagnostic> {
    let nodes = &instruction.0.place.unit.nodes;
    instruction.0.names().find_map(|name| match nodes[name.node].class() {
        Class::VECTOR => missing_lane(name),
        Class::OTHER => match name.symbol()?.kind() {
            SymbolKind::Function(function) if function.is_kernel() => {
                gates.require_feature(KERNEL_ADDRESS, name.span(), &"the address of a kernel")
            }
            _ => None,
        },
        _ => None,
    })
}

fn missing_lane(name: NameRef<'_>) -> Option<Diagnostic> {
    let view = name.place.view();
    let select =
        name.node.checked_sub(1).filter(|&node| view.unit.nodes[node].kind == NodeKind::Select)?;
    let lane = view.selector(select);
    (name.symbol()?.variable()?.lanes() == 2 && matches!(lane, ".z" | ".w" | ".b" | ".a")).then(
        || {
            let message = format!(
                "{} has two elements, so no `{lane}`; ptxas crashes on this",
                quote(name.as_str())
            );
            with_declaration(
                Diagnostic::new(Code::CrashesPtxas, view.unit.node_span(select), message),
                name,
            )
        },
    )
}
