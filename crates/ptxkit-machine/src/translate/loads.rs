//! What a loaded value is for, where that decides whether the load races.

use std::cell::OnceCell;

use ptxkit::analysis::{Cfg, Loops};
use ptxkit::inst::Inst;
use ptxkit::isa::{Effect, Operation, Role};
use ptxkit::modifier::AtomOp;
use ptxkit::resolve::{Callee, Resolved};
use ptxkit::syntax::{Instruction, Operand};

use super::registers::visit;

/// Each answer is for all registers, and is worked out when it is first needed.
pub struct Loads<'a> {
    cfg: &'a Cfg<'a>,
    loops: &'a Loops,
    data: OnceCell<Vec<bool>>,
    guesses: OnceCell<Option<Vec<bool>>>,
}

impl<'a> Loads<'a> {
    pub fn new(cfg: &'a Cfg<'a>, loops: &'a Loops) -> Self {
        Self { cfg, loops, data: OnceCell::new(), guesses: OnceCell::new() }
    }

    /// Whether a `volatile` load into an operand is of data, rather than of a flag.
    ///
    /// The memory model lets both race with `volatile` stores. But lanes that pass data this way count
    /// on lockstep, while a flag is read until it changes, or only decides a branch.
    pub fn is_data(&self, operand: Operand<'_>) -> bool {
        has_any(operand, self.data.get_or_init(|| data(self.cfg, self.loops)))
    }

    /// Whether a load into an operand gives a compare-and-swap its first guess, which may be stale.
    pub fn is_guess(&self, operand: Operand<'_>) -> bool {
        let guesses = self.guesses.get_or_init(|| guesses(self.cfg));
        guesses.as_ref().is_some_and(|guesses| has_any(operand, guesses))
    }
}

fn has_any(operand: Operand<'_>, set: &[bool]) -> bool {
    let mut has_any = false;
    visit(operand, &mut |register| has_any |= set[register.id()]);
    has_any
}

/// For each register: whether its value can reach memory or a call, and cannot end a loop.
fn data(cfg: &Cfg<'_>, loops: &Loops) -> Vec<bool> {
    let (mut stored, mut deciding) = (Vec::new(), Vec::new());
    for (index, block) in cfg.blocks().iter().enumerate() {
        for instruction in block.instructions() {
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
    let [stored, deciding] = [stored, deciding].map(|ends| origins(cfg, ends, |_| true));
    stored.into_iter().zip(deciding).map(|(is_stored, decides)| is_stored && !decides).collect()
}

/// For each register: whether a copy of it is what a compare-and-swap expects. `None` if there is no such thing.
fn guesses(cfg: &Cfg<'_>) -> Option<Vec<bool>> {
    let mut expected = Vec::new();
    let mut expect = |operand| visit(operand, &mut |it| expected.push(it.id()));
    // An atomic operation both reads and writes.
    let may_swap = |it: Instruction<'_>| matches!(it.effects(), [Effect::Call] | [_, _, ..]);
    for block in cfg.blocks().iter().filter(|block| block.instructions().any(may_swap)) {
        let mut stores = Vec::new();
        for instruction in block.instructions().filter(|it| !it.effects().is_empty()) {
            match instruction.decode() {
                Inst::Atom(it) if it.op == AtomOp::Cas => expect(it.b),
                Inst::St(it) => stores.push(it),
                Inst::Call(_) => {
                    let argument = expected_argument(instruction).and_then(Operand::symbol);
                    let passing = stores
                        .drain(..)
                        .filter(|it| base(it.a).and_then(Operand::symbol) == argument);
                    passing.filter(|_| argument.is_some()).for_each(|it| expect(it.b));
                }
                _ => {}
            }
        }
    }
    (!expected.is_empty()).then(|| origins(cfg, expected, |it| it.does(Operation::Move)))
}

/// Code that was not optimised calls `atomicCAS`.
fn expected_argument(instruction: Instruction<'_>) -> Option<Operand<'_>> {
    let site = instruction.call_site()?;
    let is_swap = matches!(site.callee(), Callee::Direct(it) if it.name().contains("atomicCAS"));
    site.arguments().nth(1).filter(|_| is_swap).map(|it| it.operand)
}

/// For each register: whether its value reaches one of `pending`, through instructions that `pass` it on.
fn origins(
    cfg: &Cfg<'_>,
    mut pending: Vec<usize>,
    pass: impl Fn(Instruction<'_>) -> bool,
) -> Vec<bool> {
    let mut is_reached = vec![false; cfg.function().registers().len()];
    if pending.is_empty() {
        return is_reached;
    }
    let mut writers = vec![Vec::new(); is_reached.len()];
    for instruction in cfg.blocks().iter().flat_map(|it| it.instructions()).filter(|&it| pass(it)) {
        registers(instruction, Role::Read, |it| writers[it].push(instruction));
    }
    while let Some(register) = pending.pop() {
        if !std::mem::replace(&mut is_reached[register], true) {
            for &writer in &writers[register] {
                registers(writer, Role::Write, |it| pending.push(it));
            }
        }
    }
    is_reached
}

/// Calls `each` for the registers of the operands that have any role but one.
fn registers(instruction: Instruction<'_>, except: Role, mut each: impl FnMut(usize)) {
    for operand in instruction.named_operands().filter(|it| it.role != except) {
        visit(operand.operand, &mut |register| each(register.id()));
    }
}

/// What a function returns may be a flag to its caller.
fn is_result(operand: Operand<'_>) -> bool {
    base(operand).is_some_and(|it| matches!(it.resolve(), Resolved::Result(..)))
}

fn base(address: Operand<'_>) -> Option<Operand<'_>> {
    match address.resolve() {
        Resolved::Address { base, .. } => base,
        _ => None,
    }
}
