//! Turns a function into ops, once.

mod builder;
mod loads;
mod operands;
mod order;
mod registers;
mod scope;
mod shapes;
mod unset;
mod usage;

pub use builder::{Builder, Place, Translated};
use foldhash::HashMap;
use loads::Loads;
pub use operands::{Pointer, elements};
use ptxkit::analysis::{Cfg, Loops};
use ptxkit::inst::Inst;
use ptxkit::resolve::{RegisterRef, Resolved};
use ptxkit::syntax::{Function, Instruction};
use registers::Registers;
pub use registers::visit;
pub use scope::Home;
use scope::Scope;

use crate::code::{Code, Op, Site};
use crate::instructions::{Translator, call, control};
use crate::program::{FunctionId, Loaded};
use crate::undefined::Spread;

/// It gives `None` for an instruction that is not of its kind.
pub type Translate = fn(&mut Builder<'_>, &Inst<'_>) -> Option<Translated>;

/// Whether some way through a function reads a register before it writes it.
pub fn may_read_unset(function: Function<'_>) -> bool {
    let cfg = Cfg::new(function);
    let loops = Loops::new(&cfg);
    usage::usage(&cfg, &loops, &order::blocks(&cfg, &loops)).iter().any(|it| it.may_be_unset)
}

pub fn translate<'a>(program: &'a Loaded, function: Function<'a>, id: FunctionId) -> Code {
    let cfg = Cfg::new(function);
    let loops = Loops::new(&cfg);
    let order = order::blocks(&cfg, &loops);
    let registers = Registers::new(&cfg, usage::usage(&cfg, &loops, &order));
    let mut b = Builder::new(Scope::new(program, &cfg), registers, Loads::new(&cfg, &loops));
    let mut recipes = Recipes::with_capacity_and_hasher(56, Default::default());
    #[cfg(feature = "audit")]
    let mut audit = crate::audit::Audit::new(&mut b, &cfg, &loops);
    let own_site = b.site;
    call::receive_params(&mut b);
    b.registers.end(None);

    // Until all are placed, an op that leaves its block names a block as its target.
    let mut leaving = Vec::new();
    let mut starts = vec![0; cfg.blocks().len() + 1];
    for (position, &index) in order.iter().enumerate() {
        let block = &cfg.blocks()[index];
        starts[index] = b.ops.len() as u32;
        #[cfg(feature = "audit")]
        audit.enter(&mut b, index);
        for instruction in block.instructions() {
            b.site = instruction.span().start() as Site;
            #[cfg(feature = "audit")]
            audit.before(&mut b, instruction);
            leaving.extend(b.instruction(instruction, &mut recipes));
            #[cfg(feature = "audit")]
            audit.after(&mut b, instruction);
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

/// What depends only on a mnemonic, which is known by the address of its text.
type Recipes = HashMap<*const u8, (Spread, Translator)>;

impl Builder<'_> {
    /// Gives the op that leaves the basic block, if there is one.
    fn instruction(
        &mut self,
        instruction: Instruction<'_>,
        recipes: &mut Recipes,
    ) -> Option<usize> {
        let inst = instruction.decode();
        let (spread, translator) = recipes
            .entry(instruction.mnemonic().as_ptr())
            .or_insert_with(|| (Spread::of(instruction, &inst), Translator::default()));
        self.spread = *spread;
        if let Inst::Call(_) = inst {
            // Its types are those of its arguments.
            self.spread = Spread::of(instruction, &inst);
        }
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
            if let Inst::Bra(bra) = &inst
                && let Ok(target) = control::target(self, bra.target)
            {
                self.emit(Op::Branch { predicate, when, target });
                return Some(first);
            }
            self.emit(Op::Branch { predicate, when: !when, target: 0 });
        }

        let body = self.ops.len();
        if let Err(refusal) = translator.translate(self, &inst) {
            self.discard_from(body);
            // A made-up launch may go on, and make up the results.
            for it in instruction.named_operands().filter(|it| it.role != ptxkit::isa::Role::Read) {
                visit(it.operand, &mut |register| {
                    let place = self.register(register);
                    self.writable(place);
                });
            }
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

    /// A register that each call starts at zero. It must be asked for before any other.
    #[cfg(feature = "audit")]
    pub fn lasting(&mut self, bits: u32) -> crate::lanes::Register {
        let register = self.registers.new_rows(bits);
        self.registers.lasting_rows = self.registers.rows;
        register
    }

    /// Whether any instruction reads a register.
    pub fn is_read(&self, register: RegisterRef<'_>) -> bool {
        self.registers.is_read(register)
    }
}
