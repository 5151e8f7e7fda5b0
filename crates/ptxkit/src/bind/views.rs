//! What the checker and the resolved view ask of operands, answered in views of the tree and not in its nodes.

use ptxkit_isa::table::{Choice, Kind, MAX_OPERANDS};
use ptxkit_isa::{Expected, Spelling};

use super::{Classified, Mismatch, Mnemonic, ParamUse, address, choose, fit};
use crate::syntax::{Instruction, NameRef, Operand};

/// Why an operand does not fit its place.
pub(crate) struct Unfit<'a> {
    /// The operand, or the part of it that is at fault.
    pub part: Operand<'a>,
    pub fault: Mismatch,
}

impl<'a> Operand<'a> {
    /// The choice that it fits; `None` if nothing can be told, as of an undeclared name.
    #[inline]
    pub(crate) fn fit(
        self,
        spelling: &Spelling,
        expected: &Expected,
    ) -> Result<Option<&'static Choice>, Unfit<'a>> {
        let Some((place, root)) = self.stored() else { return Ok(None) };
        fit::fit(place.tree(), spelling, expected, root)
            .map_err(|it| Unfit { part: Operand::parsed(place, it.node), fault: it.fault })
    }

    /// Whether it fits one kind of a member of the tuple that is `expected`.
    pub(crate) fn fits_kind(self, spelling: &Spelling, expected: &Expected, kind: &Kind) -> bool {
        self.stored().zip(self.classified()).is_some_and(|((place, node), classified)| {
            let context = fit::OperandContext { tree: place.tree(), spelling, role: expected.role };
            context.fits(kind, classified, node).is_ok()
        })
    }

    /// What it is; `None` if its parts do not go together.
    pub(crate) fn classified(self) -> Option<Classified<'a>> {
        let (place, node) = self.stored()?;
        Classified::of(place.tree(), node).ok()
    }

    /// For an operand whose first name is a variable in `.param`.
    pub(crate) fn param_use(self) -> Option<ParamUse> {
        let (place, node) = self.stored()?;
        address::param_use(place.tree(), node)
    }
}

impl<'a> NameRef<'a> {
    /// What the name alone is.
    pub(crate) fn classified(self) -> Classified<'a> {
        Classified::named(self.place.tree(), self.node)
    }
}

/// Whether the operands of `instruction` would all fit if its mnemonic were `text`.
pub(crate) fn fits_mnemonic(instruction: Instruction<'_>, text: &str) -> bool {
    let (tree, candidates) =
        (instruction.statement().place.tree(), Mnemonic::new(text, text.len()).candidates);
    let roots: Vec<usize> =
        tree.arena.roots(instruction.operand_nodes()).take(MAX_OPERANDS + 1).collect();
    choose::choose(&candidates, tree, &roots).0.is_some_and(|choice| {
        let spelling = &candidates[usize::from(choice.candidate)].spelling;
        let mut operands = choice.operands(&candidates).zip(&roots);
        operands.all(|(expected, &root)| fit::fit(tree, spelling, expected, root).is_ok())
    })
}
