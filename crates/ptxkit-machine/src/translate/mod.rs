//! Turns a function into ops, once.

mod builder;
mod loads;
mod operands;
mod order;
mod registers;
mod scope;

pub use builder::{Builder, Place, Translated};
use loads::Loads;
pub use operands::{Pointer, elements};
use ptxkit::analysis::Cfg;
use ptxkit::inst::Inst;
use ptxkit::resolve::{RegisterRef, Resolved};
use ptxkit::syntax::{Function, Instruction};
use registers::Registers;
pub use registers::visit;
pub use scope::Home;
use scope::Scope;

use crate::code::{Code, Op, Site};
use crate::instructions::{self, call, control};
use crate::program::{FunctionId, Loaded};
use crate::undefined::Spread;

pub fn translate<'a>(program: &'a Loaded, function: Function<'a>, id: FunctionId) -> Code {
    let cfg = Cfg::new(function);
    let mut b = Builder::new(Scope::new(program, &cfg), Registers::new(&cfg), Loads::new(&cfg));
    let own_site = b.site;
    call::receive_params(&mut b);
    b.registers.end(None);

    // Until all are placed, an op that leaves its block names a block as its target.
    let mut leaving = Vec::new();
    let mut starts = vec![0; cfg.blocks().len() + 1];
    let order = order::blocks(&cfg);
    for (position, &index) in order.iter().enumerate() {
        let block = &cfg.blocks()[index];
        starts[index] = b.ops.len() as u32;
        for instruction in block.instructions() {
            leaving.extend(b.instruction(instruction));
            b.registers.end(Some(instruction.statement().index()));
            b.reads.clear();
        }
        match block.fallthrough() {
            Some(next) if order.get(position + 1) == Some(&next) => {}
            None if !block.returns() => control::unreachable(&mut b),
            next => {
                leaving.push(b.ops.len());
                b.emit(Op::Jump(next.map_or(b.scope.end, |next| next as u32)));
            }
        }
    }
    starts[b.scope.end as usize] = b.ops.len() as u32;
    b.site = own_site;
    call::end(&mut b);

    for index in leaving {
        if let Op::Branch { target, .. } | Op::Jump(target) = &mut b.ops[index] {
            *target = starts[*target as usize];
        }
    }
    b.scope.tables.iter_mut().flatten().for_each(|target| *target = starts[*target as usize]);
    let Builder { scope, registers, ops, flows, features, .. } = b;
    Code {
        id,
        ops,
        flows,
        unset: registers.unset,
        tables: scope.tables,
        rows: registers.rows,
        lasting_rows: registers.lasting_rows,
        constants: registers.constants,
        frame: scope.frame,
        callees: scope.callees,
        calls_through_pointer: scope.calls_through_pointer,
        features,
    }
}

impl Builder<'_> {
    /// Gives the op that leaves the basic block, if there is one.
    fn instruction(&mut self, instruction: Instruction<'_>) -> Option<usize> {
        let inst = instruction.decode();
        (self.site, self.spread) =
            (instruction.span().start() as Site, Spread::of(instruction, &inst));
        let branch = instruction.guard().map(|guard| {
            let (operand, when) = match guard.resolve() {
                Resolved::Not(operand) => (operand, false),
                _ => (guard, true),
            };
            let place = self.source(operand).expect("the guard of a checked module is a predicate");
            (self.input(place, 1), when)
        });
        let first = self.ops.len();
        self.is_guarded = branch.is_some();
        if let Some((predicate, when)) = branch {
            if let Inst::Bra(bra) = inst
                && let Ok(target) = control::target(self, bra.target)
            {
                self.emit(Op::Branch { predicate, when, target });
                return Some(first);
            }
            self.emit(Op::Branch { predicate, when: !when, target: 0 });
        }

        let body = self.ops.len();
        if let Err(refusal) = instructions::translate(self, &inst) {
            self.discard_from(body);
            self.emit(Op::Refused(Box::new(refusal)));
        }
        let end = self.ops.len();
        if let (Some(_), Op::Branch { target, .. }) = (branch, self.ops.get_mut(first)?) {
            *target = end as u32;
        }
        let leaves = end > body && matches!(self.ops[end - 1], Op::Jump(_));
        leaves.then_some(end - 1)
    }

    pub fn register(&mut self, register: RegisterRef<'_>) -> Place {
        self.registers.place(register)
    }

    /// Whether any instruction reads a register.
    pub fn is_read(&self, register: RegisterRef<'_>) -> bool {
        self.registers.is_read(register)
    }
}
