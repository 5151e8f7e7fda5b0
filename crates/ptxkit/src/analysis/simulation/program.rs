//! The instructions of a function, in a form that is quick to run again and again.

use std::ops::Range;

use ptxkit_isa::Space;

use crate::analysis::{Cfg, Map, RegisterIds, Storage};
use crate::bind::Bound;
use crate::isa::{Computation, Effect, Role, SpecialRegister};
use crate::resolve::{Leaf, Resolved, VariableRef};
use crate::syntax::{BindingMap, Instruction, Module, Symbol, SymbolKind, Variable};

/// What running an instruction takes, for all those of one binding.
#[derive(Clone, Copy)]
pub(crate) enum Behaviour {
    Computes(Computation),
    /// Its results depend on its operands alone, in a way that is not followed.
    Pure,
    /// It branches, returns or ends the thread.
    Leaves(Effect),
    Calls,
    Other,
}

pub(crate) fn behaviours(module: &Module) -> BindingMap<Behaviour> {
    module.map_bindings(|bound| {
        let Some(bound) = bound else { return Behaviour::Other };
        let leaves = bound
            .effects()
            .iter()
            .find(|it| matches!(it, Effect::Branch | Effect::Return | Effect::Exit));
        match (Computation::of(bound), leaves) {
            (Some(computation), _) => Behaviour::Computes(computation),
            (_, Some(&effect)) => Behaviour::Leaves(effect),
            _ if bound.effects().contains(&Effect::Call) => Behaviour::Calls,
            _ if bound.effects().is_empty()
                && bound.operation.is_none_or(|it| it == crate::isa::Operation::Compare) =>
            {
                Behaviour::Pure
            }
            _ => Behaviour::Other,
        }
    })
}

#[derive(Clone, Copy)]
pub(crate) enum Source {
    Register(u32),
    Constant(u64),
    Variable(u32),
    /// With its element: 0 for `.x`.
    Special(SpecialRegister, u8),
    /// A label, a function or `_`.
    Other,
}

/// A name or a constant among the operands.
#[derive(Clone, Copy)]
pub(crate) struct Argument {
    pub source: Source,
    pub offset: i64,
    pub position: u8,
    pub role: Role,
    pub is_inverted: bool,
    /// Whether it stands for only part of its source, or for something that is not followed.
    pub is_opaque: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    pub instruction: Instruction<'a>,
    pub bound: &'a Bound,
    pub behaviour: Behaviour,
    pub has_guard: bool,
    /// Into the arguments of the program. The guard comes first.
    first: u32,
    end: u32,
}

/// A variable that the function names.
#[derive(Clone, Copy)]
pub(crate) struct Named<'a> {
    pub variable: &'a Variable,
    pub symbol: Symbol<'a>,
}

pub(crate) struct Program<'c, 'a> {
    pub cfg: &'c Cfg<'a>,
    behaviours: &'c BindingMap<Behaviour>,
    pub registers: RegisterIds<'a>,
    pub variables: Vec<Named<'a>>,
    variable_numbers: Map<Symbol<'a>, u32>,
    pub steps: Vec<Step<'a>>,
    arguments: Vec<Argument>,
    /// The steps of each basic block that has been decoded.
    blocks: Vec<Option<Range<usize>>>,
}

impl Step<'_> {
    pub fn statement(&self) -> u32 {
        self.instruction.statement().index() as u32
    }
}

impl Named<'_> {
    /// Whether the caller or the launch gives it its value.
    pub fn is_input(&self) -> bool {
        matches!(self.symbol.kind(), SymbolKind::Param(it) if it.space == Space::Param)
    }
}

impl<'c, 'a> Program<'c, 'a> {
    pub fn new(cfg: &'c Cfg<'a>, behaviours: &'c BindingMap<Behaviour>) -> Self {
        let count = cfg.function().statements().len();
        Self {
            cfg,
            behaviours,
            registers: RegisterIds::empty(cfg.function()),
            variables: Vec::new(),
            variable_numbers: Map::default(),
            steps: Vec::with_capacity(count),
            arguments: Vec::with_capacity(4 * count),
            blocks: vec![None; cfg.blocks().len()],
        }
    }

    pub fn guard(&self, step: &Step<'a>) -> Option<Argument> {
        step.has_guard.then(|| self.arguments[step.first as usize])
    }

    #[inline]
    pub fn arguments(&self, step: &Step<'a>) -> &[Argument] {
        &self.arguments[step.first as usize + usize::from(step.has_guard)..step.end as usize]
    }

    /// The first argument of the operand at `position`.
    pub fn argument(&self, step: &Step<'a>, position: Option<usize>) -> Option<Argument> {
        self.arguments(step).iter().find(|it| Some(it.position.into()) == position).copied()
    }

    /// The steps of a basic block, which is decoded the first time.
    pub fn block(&mut self, block: usize) -> Range<usize> {
        if let Some(steps) = &self.blocks[block] {
            return steps.clone();
        }
        let start = self.steps.len();
        for instruction in self.cfg.blocks()[block].instructions() {
            let Some(bound) = instruction.bound() else { continue };
            let (first, mut has_guard) = (self.arguments.len() as u32, false);
            instruction.for_each_leaf(
                #[inline(always)]
                |leaf| {
                    has_guard |= leaf.position.is_none();
                    let argument = self.number(leaf);
                    self.arguments.push(argument);
                },
            );
            let behaviour = *self.behaviours.get(instruction);
            self.steps.push(Step {
                instruction,
                bound,
                behaviour,
                has_guard,
                first,
                end: self.arguments.len() as u32,
            });
        }
        self.blocks[block].insert(start..self.steps.len()).clone()
    }

    #[inline(always)]
    fn number(&mut self, leaf: Leaf<'a>) -> Argument {
        let mut is_opaque = leaf.is_modified;
        let source = match leaf.value {
            Resolved::Register(register) => {
                let storage = Storage::Register(register.register());
                // Any call may change a register of the module.
                is_opaque |= register.component().is_some() || storage.is_of_module();
                Source::Register(self.registers.number(storage))
            }
            Resolved::Special(id, component) if let Some(special) = SpecialRegister::of(id) => {
                Source::Special(special, component.map_or(0, |component| component as u8))
            }
            Resolved::Variable(it) | Resolved::Param(_, it) | Resolved::Result(_, it) => {
                let VariableRef { symbol, variable, member } = it;
                is_opaque |= member.is_some();
                Source::Variable(*self.variable_numbers.entry(symbol).or_insert_with(|| {
                    self.variables.push(Named { variable, symbol });
                    self.variables.len() as u32 - 1
                }))
            }
            Resolved::Constant { bits, .. } => Source::Constant(bits),
            _ => Source::Other,
        };
        let (position, offset) = (leaf.position.unwrap_or(0) as u8, leaf.offset);
        Argument {
            source,
            offset,
            position,
            role: leaf.role,
            is_inverted: leaf.is_inverted,
            is_opaque,
        }
    }
}
