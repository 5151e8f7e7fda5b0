//! Which threads agree on a value, and at which branches they diverge.

use std::fmt;

use ptxkit_isa::{Modifier, ModifierName, OperandName, Space};

use super::operands::{self, Origin, Scalar};
use super::ssa::{Node, Ssa};
use crate::analysis::{Cfg, Dominators, Loops, Storage};
use crate::isa::{Effect, Memory, Operation, Uniformity};
use crate::modifier::ShflMode;
use crate::syntax::{Instruction, SymbolKind};

/// For each register that an instruction reads or writes, the threads that are sure to agree on it.
///
/// A difference spreads through operands and guards, through joins after a divergent branch, and
/// out of loops that threads leave at different times. What comes from memory, from a caller or
/// from a callee is [`Uniformity::Unknown`], unless its address depends on the thread.
///
/// ```
/// use ptxkit::analysis::{Cfg, Uniformities};
/// use ptxkit::isa::Uniformity;
///
/// let module = ptxkit::parse(
///     ".entry k() { .reg .pred p; .reg .b32 t; mov.u32 t, %tid.x; setp.eq.u32 p, t, 0; @p bra L; L: ret; }",
/// )?;
/// let uniformities = Uniformities::new(&Cfg::new(module.function("k").unwrap())).unwrap();
/// assert_eq!(uniformities.branch(0), Some(Uniformity::Thread));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
pub struct Uniformities<'a> {
    ssa: Ssa<'a>,
    /// For the vertices of [`Spread`].
    levels: Vec<Uniformity>,
    is_branch: Vec<bool>,
}

impl<'a> Uniformities<'a> {
    /// `None` where [`ReachingDefinitions::new`](crate::analysis::ReachingDefinitions::new) gives up.
    pub fn new(cfg: &Cfg<'a>) -> Option<Self> {
        let (dominators, loops) = (Dominators::new(cfg), Loops::new(cfg));
        let ssa = Ssa::new(cfg, &dominators)?;
        let count = ssa.nodes.len() + ssa.reads.len() + 2 * cfg.blocks().len() + loops.all().len();
        let mut spread = Spread {
            ssa: &ssa,
            cfg,
            post_dominators: Dominators::post(cfg),
            dominators,
            loops,
            levels: vec![Uniformity::Grid; count],
            edges: Vec::new(),
            budget: 64 * (count + 4096),
        };
        spread.add_data_flow()?;
        spread.add_control_flow()?;
        let levels = spread.flood();
        let is_branch =
            (0..cfg.blocks().len()).map(|block| decision(cfg, block).is_some()).collect();
        Some(Self { ssa, levels, is_branch })
    }

    /// That of a register as an instruction reads it; `None` if it does not, or cannot be reached.
    pub fn read(&self, instruction: Instruction<'_>, storage: Storage<'a>) -> Option<Uniformity> {
        Some(self.levels[self.ssa.nodes.len() + self.ssa.read_index(instruction, storage)?])
    }

    /// That of a register just after an instruction has written it.
    pub fn written(
        &self,
        instruction: Instruction<'_>,
        storage: Storage<'a>,
    ) -> Option<Uniformity> {
        Some(self.levels[self.ssa.written(instruction, storage)?])
    }

    /// That of the way out of a basic block; `None` if it has only one.
    pub fn branch(&self, block: usize) -> Option<Uniformity> {
        self.is_branch
            .get(block)?
            .then(|| self.levels[self.ssa.nodes.len() + self.ssa.reads.len() + block])
    }
}

/// The instruction that picks the way out of a basic block.
fn decision<'a>(cfg: &Cfg<'a>, block: usize) -> Option<Instruction<'a>> {
    let block = &cfg.blocks()[block];
    let has_choice = |last: &Instruction<'_>| {
        block.successors().len() + usize::from(block.is_exit()) > 1
            || (last.guard().is_some() && last.effects().contains(&Effect::Branch))
    };
    block.instructions().next_back().filter(has_choice)
}

/// A graph in which a vertex is no more uniform than any that leads to it. The vertices are the nodes,
/// the reads, the way out of each basic block, the way into each, and the time at which each loop is left.
struct Spread<'s, 'a> {
    ssa: &'s Ssa<'a>,
    cfg: &'s Cfg<'a>,
    dominators: Dominators,
    post_dominators: Dominators,
    loops: Loops,
    levels: Vec<Uniformity>,
    edges: Vec<(usize, usize)>,
    budget: usize,
}

impl Spread<'_, '_> {
    fn way_out(&self, block: usize) -> usize {
        self.ssa.nodes.len() + self.ssa.reads.len() + block
    }

    fn way_in(&self, block: usize) -> usize {
        self.way_out(self.cfg.blocks().len() + block)
    }

    fn leaving(&self, index: usize) -> usize {
        self.way_in(self.cfg.blocks().len() + index)
    }

    fn link(&mut self, from: usize, to: usize) -> Option<()> {
        self.edges.push((from, to));
        self.budget = self.budget.checked_sub(1)?;
        Some(())
    }

    /// The loops around `from` that `to` is not in.
    fn loops_left(&mut self, from: usize, to: usize) -> Option<Vec<usize>> {
        let (all, mut left) = (self.loops.all(), Vec::new());
        let (mut inner, mut outer) = (self.loops.innermost(from), self.loops.innermost(to));
        while let Some(index) = inner.filter(|_| inner != outer) {
            self.budget = self.budget.checked_sub(1)?;
            match outer.filter(|&other| all[other].depth > all[index].depth) {
                Some(deeper) => outer = all[deeper].parent,
                None => {
                    left.push(index);
                    inner = all[index].parent;
                }
            }
        }
        Some(left)
    }

    fn pass(&mut self, node: usize, block: usize, to: usize) -> Option<()> {
        self.loops_left(self.ssa.homes[node].1, block)?
            .into_iter()
            .try_for_each(|index| self.link(self.leaving(index), to))?;
        self.link(node, to)
    }

    fn add_data_flow(&mut self) -> Option<()> {
        let (ssa, first_read) = (self.ssa, self.ssa.nodes.len());
        for (index, block) in self.cfg.blocks().iter().enumerate() {
            for read in block.instructions().flat_map(|it| ssa.reads_of(it)) {
                self.pass(ssa.reads[read], index, first_read + read)?;
            }
            for read in decision(self.cfg, index).into_iter().flat_map(|it| ssa.reads_of(it)) {
                self.link(first_read + read, self.way_out(index))?;
            }
        }
        for (node, &(storage, block)) in ssa.homes.iter().enumerate() {
            ssa.handed_on(node).iter().try_for_each(|&input| self.pass(input, block, node))?;
            match ssa.nodes[node] {
                Node::Entry
                    if storage.register().is_some_and(|it| {
                        storage.is_of_module() || matches!(it.symbol().kind(), SymbolKind::Param(_))
                    }) =>
                {
                    self.levels[node] = Uniformity::Unknown;
                }
                Node::Phi(_) => self.link(self.way_in(block), node)?,
                // The results of one instruction are alike, and a matrix has hundreds.
                Node::Write(instruction, _) if matches!(ssa.nodes[node - 1], Node::Write(before, _) if before.span() == instruction.span()) =>
                {
                    self.link(node - 1, node)?;
                }
                Node::Write(instruction, _) => {
                    let (level, counted) = match collective(instruction) {
                        Some((level, group)) => (
                            level,
                            Some([operands::guard(instruction), group].map(|it| it?.storage())),
                        ),
                        None => (self.own(instruction), None),
                    };
                    self.levels[node] = level;
                    let counts = |&read: &usize| {
                        counted.is_none_or(|it| it.contains(&Some(ssa.homes[ssa.reads[read]].0)))
                    };
                    ssa.reads_of(instruction)
                        .filter(counts)
                        .try_for_each(|read| self.link(first_read + read, node))?;
                }
                _ => {}
            }
        }
        Some(())
    }

    /// What an instruction adds to the differences in its registers.
    fn own(&self, instruction: Instruction<'_>) -> Uniformity {
        let is_kernel = self.ssa.function.is_kernel();
        let operations = instruction.bound().into_iter().flat_map(|it| it.spelling.operations());
        let mut level =
            operations.filter_map(Operation::uniformity).max().unwrap_or(Uniformity::Grid);
        let mut names_argument = false;
        instruction.for_each_leaf(|leaf| match Scalar::of(leaf).origin {
            Origin::Special(special, _) => level = level.max(special.uniformity()),
            Origin::Variable(symbol) => {
                let is_argument = is_kernel && matches!(symbol.kind(), SymbolKind::Param(_));
                names_argument |= is_argument;
                level = level.max(match symbol.variable().map(|it| it.space) {
                    // In a cluster, the address tells which CTA has the variable.
                    Some(Space::Shared) => Uniformity::Cta,
                    Some(Space::Local | Space::Param) if !is_argument => Uniformity::Unknown,
                    _ => Uniformity::Grid,
                });
            }
            _ => {}
        });
        let reads_constant = |access: crate::isa::Access<'_>| {
            access.memory == Memory::Space(Space::Const) || names_argument
        };
        let is_followed = match instruction.operation() {
            Some(Operation::Load) => instruction.accesses().all(reads_constant),
            Some(Operation::Move) => true,
            _ => {
                instruction.bound().is_some()
                    && instruction
                        .effects()
                        .iter()
                        .all(|it| matches!(it, Effect::ReadsCarry | Effect::WritesCarry))
            }
        };
        if is_followed { level } else { level.max(Uniformity::Unknown) }
    }

    fn add_control_flow(&mut self) -> Option<()> {
        let mut seen = vec![usize::MAX; self.cfg.blocks().len()];
        for (to, block) in self.cfg.blocks().iter().enumerate() {
            let is_forward = |&from: &usize| {
                self.dominators.dominates(0, from) && !self.dominators.dominates(to, from)
            };
            let (forward, back): (Vec<_>, Vec<_>) =
                block.predecessors().iter().copied().partition(is_forward);
            for (sources, top) in [(&forward, self.dominators.immediate(to)), (&back, Some(to))] {
                for &from in sources.iter().filter(|_| sources.len() > 1) {
                    self.link_decisions(from, top, self.way_in(to), &mut seen)?;
                }
            }
            for &from in block.predecessors() {
                for index in self.loops_left(from, to)? {
                    self.link_decisions(
                        from,
                        Some(self.loops.all()[index].header),
                        self.leaving(index),
                        &mut seen,
                    )?;
                }
            }
        }
        Some(())
    }

    /// Links the branches that lead from `top` to the end of `block`, apart from those whose sides have reconverged.
    fn link_decisions(
        &mut self,
        mut block: usize,
        top: Option<usize>,
        to: usize,
        seen: &mut [usize],
    ) -> Option<()> {
        self.link(self.way_out(block), to)?;
        while Some(block) != top
            && std::mem::replace(&mut seen[block], to) != to
            && let Some(parent) = self.dominators.immediate(block)
        {
            self.budget = self.budget.checked_sub(1)?;
            let has_met = self.post_dominators.dominates(block, parent)
                && self.cfg.blocks()[block].predecessors().len() > 1;
            if !has_met {
                self.link(self.way_out(parent), to)?;
                self.link(self.way_in(block), to)?;
            }
            block = parent;
        }
        Some(())
    }

    fn flood(self) -> Vec<Uniformity> {
        let (mut levels, mut edges) = (self.levels, self.edges);
        edges.sort_unstable();
        let mut pending: Vec<_> =
            (0..levels.len()).filter(|&it| levels[it] > Uniformity::Grid).collect();
        while let Some(from) = pending.pop() {
            for &(_, to) in edges[edges.partition_point(|edge| edge.0 < from)..]
                .iter()
                .take_while(|edge| edge.0 == from)
            {
                if levels[to] < levels[from] {
                    levels[to] = levels[from];
                    pending.push(to);
                }
            }
        }
        levels
    }
}

/// For a result that threads work out together, whatever each brings: those that can agree on it, and
/// the operand that says which of them take part. They agree only as far as they do on that.
fn collective(instruction: Instruction<'_>) -> Option<(Uniformity, Option<Scalar<'_>>)> {
    let bound = instruction.bound()?;
    let operand = |name| operands::first_of(instruction, Some(bound.position(name)?));
    let constant = |name| match operand(name)?.origin {
        Origin::Constant(value) => Some(value as u32),
        _ => None,
    };
    let (level, group) = match bound.operation? {
        // With a count, one barrier can serve several groups of warps in turn.
        Operation::BlockReduce if operand(OperandName::B).is_some() => {
            (Uniformity::Warp, OperandName::A)
        }
        operation @ Operation::BlockReduce => (operation.uniformity()?, OperandName::A),
        operation @ Operation::WarpReduce => (operation.uniformity()?, OperandName::Membermask),
        // A shuffle of the whole warp from one lane is how compilers declare a value uniform.
        Operation::Shuffle
            if bound.word(ModifierName::Mode).and_then(ShflMode::from_word)
                == Some(ShflMode::Idx)
                && constant(OperandName::B).is_some()
                && constant(OperandName::C) == Some(31) =>
        {
            (Uniformity::Warp, OperandName::Membermask)
        }
        _ => return None,
    };
    // A special register such as `%lanemask_le` can be the mask itself.
    let is_plain =
        |it: &Scalar<'_>| matches!(it.origin, Origin::Constant(_)) || it.storage().is_some();
    operand(group).as_ref().is_none_or(is_plain).then(|| (level, operand(group)))
}

impl fmt::Debug for Uniformities<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Uniformities").field(&self.ssa.function.name()).finish()
    }
}
