//! The basic blocks between a branch and the place where its arms reconverge.

use std::collections::{BTreeSet, HashSet};

use super::callees::Callees;
use super::program::{Behaviour, Program, Source};
use crate::analysis::Cfg;
use crate::analysis::graph::search::Search;
use crate::isa::{Operations, Role};

/// The basic blocks in an order where each comes after all that lead to it, but over a loop. Where the
/// graph leaves a choice, it follows the text.
pub(super) struct Order {
    pub blocks: Vec<usize>,
    pub ranks: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Region {
    /// The rank of the block where the threads go on; `None` if they all end.
    pub join: Option<usize>,
    /// Whether some threads may end inside it.
    pub has_exit: bool,
    pub written: Vec<u32>,
    pub operations: Operations,
    /// Whether it may store the function's result.
    pub has_variables: bool,
    pub steps: usize,
}

impl Order {
    pub fn new(cfg: &Cfg<'_>) -> Self {
        let (mut reversed, mut ends) = (Vec::new(), vec![0]);
        for block in cfg.blocks() {
            reversed.extend(block.successors().iter().rev());
            ends.push(reversed.len());
        }
        let mut blocks =
            Search::new(cfg.blocks().len(), &[0], &|block| &reversed[ends[block]..ends[block + 1]])
                .postorder;
        blocks.reverse();
        let mut ranks = vec![usize::MAX; cfg.blocks().len()];
        blocks.iter().enumerate().for_each(|(rank, &block)| ranks[block] = rank);
        Self { blocks, ranks }
    }
}

/// Whether a block does little but end the thread, as the far side of `if (i >= n) return;` does.
fn only_ends(cfg: &Cfg<'_>, mut block: usize) -> bool {
    const MAX_HOPS: usize = 3;
    for _ in 0..MAX_HOPS {
        let (here, mut instructions) = (&cfg.blocks()[block], cfg.blocks()[block].instructions());
        match here.successors() {
            [] => return instructions.nth(1).is_none() || !here.returns(),
            &[next] if instructions.nth(1).is_none() => block = next,
            _ => break,
        }
    }
    false
}

/// Walks the blocks that follow `from`, lowest rank first, until one is left that all paths pass.
/// `visit` is told each block on the way.
pub(super) fn walk(
    cfg: &Cfg<'_>,
    order: &Order,
    from: usize,
    starts: &[usize],
    mut visit: impl FnMut(usize),
) -> (Option<usize>, bool) {
    let (mut frontier, mut ends, mut seen) = (
        BTreeSet::new(),
        BTreeSet::new(),
        HashSet::<usize, foldhash::fast::RandomState>::default(),
    );
    let (mut next, mut has_exit) = (starts, false);
    loop {
        for &block in next.iter().filter(|&&block| seen.insert(block)) {
            if only_ends(cfg, block) { &mut ends } else { &mut frontier }
                .insert(order.ranks[block]);
        }
        let Some(rank) = frontier.pop_first() else {
            return (ends.pop_last(), has_exit || !ends.is_empty());
        };
        if frontier.is_empty() && rank > order.ranks[from] {
            return (Some(rank), has_exit || !ends.is_empty());
        }
        let block = &cfg.blocks()[order.blocks[rank]];
        visit(order.blocks[rank]);
        (next, has_exit) = (block.successors(), has_exit || block.is_exit());
    }
}

impl Region {
    pub fn new<'s, 'a: 's>(
        program: &mut Program<'_, 'a>,
        order: &Order,
        from: usize,
        starts: &[usize],
        callees: &dyn Fn() -> &'s Callees<'a>,
    ) -> Self {
        let mut region = Self::default();
        (region.join, region.has_exit) = walk(program.cfg, order, from, starts, |block| {
            let steps = program.block(block);
            region.steps += steps.len() + 1;
            for step in &program.steps[steps] {
                region.operations |= step.bound.operations;
                if matches!(step.behaviour, Behaviour::Calls) {
                    region.operations |= callees().of(step.instruction).operations;
                }
                for argument in program.arguments(step) {
                    match argument.source {
                        Source::Register(register) if argument.role != Role::Read => {
                            region.written.push(register)
                        }
                        Source::Variable(_) => region.has_variables = true,
                        _ => {}
                    }
                }
            }
        });
        region
    }
}
