//! Tells a `volatile` load of data from one of a flag.
//!
//! The memory model lets both race with `volatile` stores. But lanes that pass data this way count
//! on lockstep, while a flag is read until it changes, or only decides a branch.

use ptxkit::analysis::{Cfg, Loops};
use ptxkit::isa::{Effect, Role};
use ptxkit::resolve::Resolved;
use ptxkit::syntax::{Instruction, Operand};

use super::registers::visit;

/// For each register: whether its value can reach memory or a call, and cannot end a loop.
pub fn data_registers(cfg: &Cfg<'_>) -> Vec<bool> {
    let (count, loops) = (cfg.function().registers().len(), Loops::new(cfg));
    let (mut writers, mut stored, mut deciding) = (vec![Vec::new(); count], Vec::new(), Vec::new());
    for (index, block) in cfg.blocks().iter().enumerate() {
        for instruction in block.instructions() {
            registers(instruction, Role::Read, |it| writers[it].push(instruction));
            let passes_on = |it: &Effect| matches!(it, Effect::Writes(_) | Effect::Call);
            if instruction.effects().iter().any(passes_on)
                && !instruction.operands().into_iter().any(is_result)
            {
                registers(instruction, Role::Write, |it| stored.push(it));
            }
        }
        let own = loops.innermost(index);
        if own.is_some() && block.successors().iter().any(|&next| loops.innermost(next) != own) {
            let guard = block.instructions().last().and_then(Instruction::guard);
            guard.inspect(|&guard| visit(guard, &mut |it| deciding.push(it.id())));
        }
    }
    let [stored, deciding] = [stored, deciding].map(|mut pending| {
        let mut is_reached = vec![false; count];
        while let Some(register) = pending.pop() {
            if !std::mem::replace(&mut is_reached[register], true) {
                writers[register]
                    .iter()
                    .for_each(|&it| registers(it, Role::Write, |it| pending.push(it)));
            }
        }
        is_reached
    });
    stored.into_iter().zip(deciding).map(|(is_stored, decides)| is_stored && !decides).collect()
}

/// Calls `each` for the registers of the operands that have any role but one.
fn registers(instruction: Instruction<'_>, except: Role, mut each: impl FnMut(usize)) {
    for operand in instruction.named_operands().filter(|it| it.role != except) {
        visit(operand.operand, &mut |register| each(register.id()));
    }
}

/// What a function returns may be a flag to its caller.
fn is_result(operand: Operand<'_>) -> bool {
    matches!(operand.resolve(), Resolved::Address { base: Some(base), .. } if matches!(base.resolve(), Resolved::Result(..)))
}
