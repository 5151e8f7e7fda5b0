//! What the declarations of an instruction's names add to its own rules.

use crate::check::explain::operand::with_declaration;
use crate::check::gate::{Feature, Gates};
use crate::diagnostic::wording::quote;
use crate::syntax::store::{Class, NodeKind};
use crate::syntax::{Instruction, NameRef, SymbolKind};
use crate::{Code, Diagnostic};

pub(in crate::check) const KERNEL_ADDRESS: Feature = Feature::since(3, 1).on(35);

/// For an instruction whose operands fit.
pub(in crate::check) fn check(
    instruction: Instruction<'_>,
    gates: &mut Gates,
) -> Option<Diagnostic> {
    let nodes = &instruction.0.place.arena.nodes;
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
    let tree = name.place.tree();
    let select =
        name.node.checked_sub(1).filter(|&node| tree.arena.nodes[node].kind == NodeKind::Select)?;
    let lane = tree.selector(select);
    (name.symbol()?.variable()?.lanes() == 2 && matches!(lane, ".z" | ".w" | ".b" | ".a")).then(
        || {
            let message = format!(
                "{} has two elements, so no `{lane}`; ptxas crashes on this",
                quote(name.as_str())
            );
            with_declaration(
                Diagnostic::new(Code::CrashesPtxas, tree.arena.node_span(select), message),
                name,
            )
        },
    )
}
