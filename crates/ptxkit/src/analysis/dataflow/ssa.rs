//! The registers of a function in static single assignment form: a node for each value that one can hold.
//! A fact is then kept once for each value, and not once for each register in each basic block.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::analysis::graph::cfg::index_in;
use crate::analysis::{Cfg, Dominators, Liveness, RegisterIds, Storage};
use crate::isa::{Computation, Effect, Operation};
use crate::syntax::{Function, Instruction};

/// How many entries of dominance frontiers are looked at for each statement, before it gives up.
const WORK_PER_STATEMENT: usize = 64;

pub(super) enum Node<'a> {
    /// What a register holds when the function starts.
    Entry,
    /// With the value that may survive it.
    Write(Instruction<'a>, Option<usize>),
    /// Where paths meet: the value that each brings.
    Phi(Vec<usize>),
    /// A value again, where the outcome of a comparison of it is known.
    Narrowed { value: usize, comparison: Instruction<'a>, is_left: bool, holds: bool },
}

pub(super) struct Ssa<'a> {
    pub function: Function<'a>,
    pub nodes: Vec<Node<'a>>,
    /// The register and the block of each node.
    pub homes: Vec<(Storage<'a>, usize)>,
    /// The node that each use of a register reads.
    pub reads: Vec<usize>,
    /// For each statement, its part of `reads`, and the nodes that it writes.
    statements: Vec<(Range<usize>, Range<usize>)>,
}

impl<'a> Ssa<'a> {
    /// Blocks that cannot be reached are left out. `None` if the control flow is too tangled.
    pub fn new(cfg: &Cfg<'a>, dominators: &Dominators) -> Option<Self> {
        let (function, ids) = (cfg.function(), RegisterIds::new(cfg.function()));
        let mut ssa = Self {
            function,
            nodes: ids.all().iter().map(|_| Node::Entry).collect(),
            homes: ids.all().iter().map(|&storage| (storage, 0)).collect(),
            reads: Vec::new(),
            statements: vec![(0..0, 0..0); function.statements().len()],
        };
        let mut phis = vec![Vec::new(); cfg.blocks().len()];
        let shared: Vec<_> =
            (0..ids.all().len()).filter(|&id| ids.all()[id].is_of_module()).collect();
        for (block, id) in place_phis(cfg, dominators, &ids, &shared)? {
            // The start of the function is one more way into its first block.
            let inputs = (block == 0).then_some(id).into_iter().collect();
            phis[block].push((id, ssa.add(Node::Phi(inputs), ids.all()[id], block)));
        }
        let current = (0..ids.all().len()).collect();
        Renaming { ssa: &mut ssa, cfg, ids, shared, current, undo: Vec::new() }
            .run(dominators, &phis);
        Some(ssa)
    }

    fn add(&mut self, node: Node<'a>, storage: Storage<'a>, block: usize) -> usize {
        self.nodes.push(node);
        self.homes.push((storage, block));
        self.nodes.len() - 1
    }

    /// Indices into `reads`.
    pub fn reads_of(&self, instruction: Instruction<'_>) -> Range<usize> {
        index_in(self.function, instruction).map_or(0..0, |index| self.statements[index].0.clone())
    }

    pub fn read_index(&self, instruction: Instruction<'_>, storage: Storage<'a>) -> Option<usize> {
        self.reads_of(instruction).find(|&read| self.homes[self.reads[read]].0 == storage)
    }

    pub fn read(&self, instruction: Instruction<'_>, storage: Storage<'a>) -> Option<usize> {
        Some(self.reads[self.read_index(instruction, storage)?])
    }

    pub fn written(&self, instruction: Instruction<'_>, storage: Storage<'a>) -> Option<usize> {
        self.statements[index_in(self.function, instruction)?]
            .1
            .clone()
            .find(|&node| self.homes[node].0 == storage)
    }

    /// The nodes whose value a node may hand on as it is.
    pub fn handed_on(&self, node: usize) -> &[usize] {
        match &self.nodes[node] {
            Node::Entry => &[],
            Node::Write(_, previous) => previous.as_slice(),
            Node::Phi(inputs) => inputs,
            Node::Narrowed { value, .. } => std::slice::from_ref(value),
        }
    }

    /// Gives each node the fact that `evaluate` makes of the facts so far, until none changes.
    pub fn propagate<T: Clone + PartialEq>(
        &self,
        mut evaluate: impl FnMut(usize, &[Option<T>]) -> Option<T>,
    ) -> Vec<Option<T>> {
        let mut users = vec![Vec::new(); self.nodes.len()];
        for (user, node) in self.nodes.iter().enumerate() {
            let operands = match *node {
                Node::Write(instruction, _) | Node::Narrowed { comparison: instruction, .. }
                    if instruction.operation().is_some() =>
                {
                    &self.reads[self.reads_of(instruction)]
                }
                _ => &[],
            };
            operands.iter().chain(self.handed_on(user)).for_each(|&input| users[input].push(user));
        }
        let mut facts = vec![None; self.nodes.len()];
        // Whole sweeps, so that a phi with many inputs is not visited once for each.
        let (mut sweep, mut next): (BTreeSet<_>, _) =
            ((0..self.nodes.len()).collect(), BTreeSet::new());
        while let Some(node) = sweep.pop_first() {
            let fact = evaluate(node, &facts);
            if fact != facts[node] {
                facts[node] = fact;
                for &user in &users[node] {
                    if user > node { &mut sweep } else { &mut next }.insert(user);
                }
            }
            if sweep.is_empty() {
                std::mem::swap(&mut sweep, &mut next);
            }
        }
        facts
    }
}

fn may_call(instruction: Instruction<'_>) -> bool {
    instruction.effects().iter().any(|it| matches!(it, Effect::Call | Effect::Unknown))
}

/// The blocks in the iterated dominance frontier of each register's writes, where it is live or a write may keep it.
fn place_phis<'a>(
    cfg: &Cfg<'a>,
    dominators: &Dominators,
    ids: &RegisterIds<'a>,
    shared: &[usize],
) -> Option<Vec<(usize, usize)>> {
    let (blocks, liveness) = (cfg.blocks(), Liveness::new(cfg));
    let mut budget = WORK_PER_STATEMENT * (cfg.function().statements().len() + 4096);
    let (mut frontiers, mut writers) =
        (vec![Vec::new(); blocks.len()], vec![Vec::new(); ids.all().len()]);
    let mut may_be_kept = vec![false; writers.len()];
    for (index, block) in
        blocks.iter().enumerate().filter(|&(index, _)| dominators.dominates(0, index))
    {
        for &predecessor in block.predecessors().iter().filter(|&&it| dominators.dominates(0, it)) {
            let mut runner = Some(predecessor);
            while let Some(at) = runner.filter(|&at| {
                runner != dominators.immediate(index) && frontiers[at].last() != Some(&index)
            }) {
                frontiers[at].push(index);
                (budget, runner) = (budget.checked_sub(1)?, dominators.immediate(at));
            }
        }
        for def in block.instructions().flat_map(Instruction::defs) {
            let id = ids.id(def.storage)?;
            writers[id].push(index);
            may_be_kept[id] |= def.is_partial;
        }
        for _ in block.instructions().take_while(|_| !shared.is_empty()).filter(|&it| may_call(it))
        {
            budget = budget.checked_sub(shared.len())?;
            shared.iter().for_each(|&id| writers[id].push(index));
        }
    }
    let (mut phis, mut last_register) = (Vec::new(), vec![usize::MAX; blocks.len()]);
    for (id, mut pending) in writers.into_iter().enumerate() {
        pending.dedup();
        while let Some(block) = pending.pop() {
            budget = budget.checked_sub(frontiers[block].len())?;
            for &join in &frontiers[block] {
                if std::mem::replace(&mut last_register[join], id) != id
                    && (may_be_kept[id] || liveness.is_live_in(join, ids.all()[id]))
                {
                    phis.push((join, id));
                    pending.push(join);
                }
            }
        }
    }
    Some(phis)
}

/// A walk down the dominator tree, which knows the node that each register holds.
struct Renaming<'r, 'a> {
    ssa: &'r mut Ssa<'a>,
    cfg: &'r Cfg<'a>,
    ids: RegisterIds<'a>,
    /// The registers of the module, which any call may read and write.
    shared: Vec<usize>,
    current: Vec<usize>,
    undo: Vec<(usize, usize)>,
}

impl<'a> Renaming<'_, 'a> {
    fn run(mut self, dominators: &Dominators, phis: &[Vec<(usize, usize)>]) {
        let blocks = self.cfg.blocks();
        let mut children = vec![Vec::new(); blocks.len()];
        (0..blocks.len()).rev().for_each(|block| {
            dominators.immediate(block).into_iter().for_each(|parent| children[parent].push(block))
        });
        let mut pending = vec![(0, 0)];
        while let Some((block, depth)) = pending.pop().filter(|_| !blocks.is_empty()) {
            self.rewind(depth);
            if let (&[from], 1..) = (blocks[block].predecessors(), block) {
                self.follow_edge(from, block);
            }
            phis[block].iter().for_each(|&(id, node)| self.set(id, node));
            blocks[block].instructions().for_each(|instruction| self.step(instruction, block));
            let depth = self.undo.len();
            for &to in blocks[block].successors().iter().filter(|&&to| !phis[to].is_empty()) {
                self.follow_edge(block, to);
                for &(id, phi) in &phis[to] {
                    if let Node::Phi(inputs) = &mut self.ssa.nodes[phi] {
                        inputs.push(self.current[id]);
                    }
                }
                self.rewind(depth);
            }
            pending.extend(children[block].iter().map(|&child| (child, depth)));
        }
    }

    fn set(&mut self, id: usize, node: usize) {
        self.undo.push((id, std::mem::replace(&mut self.current[id], node)));
    }

    fn rewind(&mut self, depth: usize) {
        self.undo.drain(depth..).rev().for_each(|(id, node)| self.current[id] = node);
    }

    fn step(&mut self, instruction: Instruction<'a>, block: usize) {
        let (depth, first_read) = (self.undo.len(), self.ssa.reads.len());
        self.assume_guard(instruction, true, block);
        let ids = instruction.uses().filter_map(|storage| self.ids.id(storage));
        self.ssa.reads.extend(ids.map(|id| self.current[id]));
        let shared = if !self.shared.is_empty() && may_call(instruction) {
            self.shared.clone()
        } else {
            Vec::new()
        };
        self.ssa.reads.extend(shared.iter().map(|&id| self.current[id]));
        self.rewind(depth);
        let first_node = self.ssa.nodes.len();
        for id in shared {
            let node = self.ssa.add(
                Node::Write(instruction, Some(self.current[id])),
                self.ids.all()[id],
                block,
            );
            self.set(id, node);
        }
        for def in instruction.defs() {
            let Some(id) = self.ids.id(def.storage) else { continue };
            let node = self.ssa.add(
                Node::Write(instruction, def.is_partial.then(|| self.current[id])),
                def.storage,
                block,
            );
            self.set(id, node);
        }
        self.ssa.statements[instruction.statement().index()] =
            (first_read..self.ssa.reads.len(), first_node..self.ssa.nodes.len());
    }

    fn follow_edge(&mut self, from: usize, to: usize) {
        let block = &self.cfg.blocks()[from];
        let Some(last) = block.instructions().next_back() else { return };
        let leaves = || last.effects().iter().any(|it| matches!(it, Effect::Return | Effect::Exit));
        if block.fallthrough() != Some(to) {
            self.assume_guard(last, true, from);
        } else if (block.successors().len() == 2 && last.operands().count() == 1) || leaves() {
            self.assume_guard(last, false, from);
        }
    }

    /// Narrows the registers that the guard compared, if they still hold what it compared.
    fn assume_guard(
        &mut self,
        instruction: Instruction<'a>,
        passes: bool,
        block: usize,
    ) -> Option<()> {
        let guard = super::operands::guard(instruction)?;
        let Node::Write(comparison, None) =
            self.ssa.nodes[self.original(self.current[self.ids.id(guard.storage()?)?])]
        else {
            return None;
        };
        Computation::of(comparison.bound()?).filter(|it| it.operation == Operation::Compare)?;
        let [_, left, right] = super::operands::scalars(comparison)?[..] else { return None };
        for (operand, is_left) in [(left, true), (right, false)] {
            let Some(storage) = operand.storage() else { continue };
            let (id, compared) = (self.ids.id(storage)?, self.ssa.read(comparison, storage)?);
            if self.original(self.current[id]) == self.original(compared) {
                let narrowed = Node::Narrowed {
                    value: self.current[id],
                    comparison,
                    is_left,
                    holds: passes != guard.is_inverted,
                };
                let node = self.ssa.add(narrowed, storage, block);
                self.set(id, node);
            }
        }
        None
    }

    /// Looks through a few narrowings; a register that has more is narrowed no further.
    fn original(&self, node: usize) -> usize {
        (0..16).fold(node, |node, _| match self.ssa.nodes[node] {
            Node::Narrowed { value, .. } => value,
            _ => node,
        })
    }
}
