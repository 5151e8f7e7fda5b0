//! Tells the kernels in which no made-up launch could show a bug, without translating them.
//!
//! Most kernels of a library only map one pitched array to another. Their threads never meet, and
//! where their stores land depends on the sizes that the host passes.

use ptxkit::isa::{Effect, Memory, Operation, Role};
use ptxkit::modifier::Space;
use ptxkit::syntax::{Function, Instruction, SymbolKind};

use crate::translate::{may_read_unset, visit};

/// What a register holds, as far as a launch would make it up.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    #[default]
    Known,
    /// A pointer, unless it is multiplied.
    Wide,
    Guessed,
}

pub fn needs_launch(kernel: Function<'_>) -> bool {
    let is_variable = |kind| matches!(kind, SymbolKind::Variable(it) if it.space != Space::Reg);
    !kernel.is_kernel()
        || !kernel.instructions().all(is_solitary)
        || kernel.named_symbols().any(|it| is_variable(it.kind()))
        || !has_only_guessed_stores(kernel)
        || may_read_unset(kernel)
}

/// Whether it concerns no other thread, and no memory of a known size.
fn is_solitary(instruction: Instruction<'_>) -> bool {
    instruction.effects().iter().all(|effect| match effect {
        Effect::Reads(memory) | Effect::Writes(memory) => {
            matches!(memory, Memory::Generic | Memory::Space(Space::Global | Space::Param))
                && !instruction.does(Operation::Handshake)
        }
        Effect::Branch
        | Effect::Return
        | Effect::Exit
        | Effect::ReadsCarry
        | Effect::WritesCarry => true,
        _ => false,
    })
}

fn has_only_guessed_stores(kernel: Function<'_>) -> bool {
    use Operation::*;
    let (mut contents, mut has_store) = (vec![Content::Known; kernel.registers().len()], false);
    for instruction in kernel.instructions() {
        let (mut sources, mut last) = (Content::Known, Content::Known);
        instruction.for_each_register(|register, role| {
            if role != Role::Write && register.ty().bits() > 1 {
                (sources, last) = (sources.max(last), contents[register.id()]);
            }
        });
        let multiplied = |it| if it == Content::Wide { Content::Guessed } else { it };
        let result = match instruction.operation() {
            Some(Store) => {
                let mut address = Content::Known;
                instruction
                    .operands()
                    .take(1)
                    .for_each(|it| visit(it, &mut |it| address = contents[it.id()]));
                if address != Content::Guessed {
                    return false;
                }
                has_store = true;
                continue;
            }
            Some(Load)
                if instruction.effects().contains(&Effect::Reads(Memory::Space(Space::Param))) =>
            {
                None
            }
            Some(Load) => Some(Content::Guessed),
            Some(MultiplyLow | ShiftLeft) => Some(multiplied(sources.max(last))),
            Some(MultiplyAddLow) => Some(multiplied(sources).max(last)),
            _ => Some(sources.max(last)),
        };
        instruction.for_each_register(|register, role| {
            if role != Role::Read {
                let param =
                    if register.ty().bits() == 64 { Content::Wide } else { Content::Guessed };
                contents[register.id()] = contents[register.id()].max(result.unwrap_or(param));
            }
        });
    }
    has_store
}
