//! Picks the form, and its optional operands, that the operands of an instruction fit best.

use ptxkit_isa::Expected;
use ptxkit_isa::table::Kind;

use super::{Candidate, Shape, fit};
use crate::syntax::store::TreeRef;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Choice {
    pub candidate: u8,
    /// A bit for each of the candidate's operands.
    present: u32,
}

impl Choice {
    pub fn operands(self, candidates: &[Candidate]) -> impl Iterator<Item = &Expected> {
        let operands = candidates[usize::from(self.candidate)].operands.iter().enumerate();
        operands
            .filter(move |(index, _)| self.present >> index & 1 == 1)
            .map(|(_, operand)| operand)
    }
}

/// Also says whether any operands of the same shapes would get the same answer.
pub(super) fn choose(
    candidates: &[Candidate],
    tree: TreeRef<'_>,
    roots: &[usize],
) -> (Option<Choice>, bool) {
    let mut choices = Vec::new();
    for (candidate, Candidate { operands, .. }) in candidates.iter().enumerate() {
        place(
            tree,
            operands,
            roots,
            0,
            Choice { candidate: candidate as u8, present: 0 },
            &mut choices,
        );
    }
    let wrong_shapes = |choice: &Choice| {
        let pairs = choice.operands(candidates).zip(roots);
        pairs
            .filter(|&(expected, &root)| !takes_shape(expected, Shape::of(tree.arena.nodes[root])))
            .count()
    };
    if choices.len() > 1 {
        let fewest = choices.iter().map(wrong_shapes).min();
        choices.retain(|choice| Some(wrong_shapes(choice)) == fewest);
    }
    if choices.len() <= 1 {
        return (choices.pop(), true);
    }
    let distance = |choice: &Choice| -> u32 {
        let spelling = &candidates[usize::from(choice.candidate)].spelling;
        let fits = choice
            .operands(candidates)
            .zip(roots)
            .map(|(expected, &root)| fit::fit(tree, spelling, expected, root));
        fits.filter_map(Result::err).map(|misfit| misfit.distance()).sum()
    };
    (choices.into_iter().min_by_key(distance), false)
}

/// Every way to give the operands at `roots` to the slots from `index` on. Earlier slots are filled first.
fn place(
    tree: TreeRef<'_>,
    slots: &[Expected],
    roots: &[usize],
    index: usize,
    choice: Choice,
    choices: &mut Vec<Choice>,
) {
    let Some(slot) = slots.get(index) else {
        choices.extend(roots.is_empty().then_some(choice));
        return;
    };
    if let Some((&root, rest)) = roots.split_first()
        && tree.arena.nodes[root].link() == slot.slot.join.into()
    {
        place(
            tree,
            slots,
            rest,
            index + 1,
            Choice { present: choice.present | 1 << index, ..choice },
            choices,
        );
    }
    if !slot.required {
        place(tree, slots, roots, index + 1, choice, choices);
    }
}

/// Errs on the side of yes.
fn takes_shape(expected: &Expected, shape: Shape) -> bool {
    if expected.slot.bracketed {
        return matches!(shape, Shape::Address | Shape::Scalar);
    }
    expected.choices.iter().any(|choice| match choice.kind {
        Kind::Vector(..) | Kind::Fragment(..) | Kind::Tuple(_) => shape == Shape::Vector,
        Kind::VectorIfFilled(..) | Kind::SpecialRegister(_) => {
            matches!(shape, Shape::Scalar | Shape::Vector)
        }
        Kind::Address(..) => matches!(shape, Shape::Address | Shape::Scalar),
        Kind::List => shape == Shape::List,
        _ => shape == Shape::Scalar,
    })
}
