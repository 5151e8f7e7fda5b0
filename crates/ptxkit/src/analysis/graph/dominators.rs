//! Dominators and post-dominators, by the algorithm of Lengauer and Tarjan.
//!
//! petgraph's `simple_fast` is quadratic where many blocks branch to one, as bounds checks do. The
//! tests compare the two.

use std::ops::Range;

use super::search::{NONE, Search, subtree_ranges};
use crate::analysis::Cfg;

/// The dominator tree, or the post-dominator tree, of a [`Cfg`].
///
/// ```
/// use ptxkit::analysis::{Cfg, Dominators};
///
/// let module = ptxkit::parse(
///     ".version 8.0
///      .target sm_80
///      .entry k() { .reg .pred %p; @%p bra JOIN; membar.gl; JOIN: ret; }",
/// )?;
/// let cfg = Cfg::new(module.function("k").unwrap());
/// assert_eq!(Dominators::new(&cfg).immediate(2), Some(0));
/// assert!(!Dominators::new(&cfg).dominates(1, 2));
/// // Threads that diverge in block 0 reconverge in block 2.
/// assert_eq!(Dominators::post(&cfg).immediate(0), Some(2));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Dominators {
    immediate: Vec<Option<usize>>,
    /// The place of each block's subtree in a preorder of the tree; empty if it is not in the tree.
    subtrees: Vec<Range<usize>>,
}

impl Dominators {
    /// A basic block dominates another if every path from the entry to the other passes through it. An
    /// unreachable block has no dominator but itself.
    pub fn new(cfg: &Cfg<'_>) -> Self {
        let blocks = cfg.blocks();
        let predecessors = |block: usize| blocks[block].predecessors();
        Self::from_starts(blocks.len(), &[0], &|block| blocks[block].successors(), &predecessors)
    }

    /// A block post-dominates another if every path from the other to an
    /// [exit](crate::analysis::Block::is_exit) passes through it. A block that reaches no exit has no
    /// post-dominator but itself.
    pub fn post(cfg: &Cfg<'_>) -> Self {
        let blocks = cfg.blocks();
        let exits: Vec<usize> = (0..blocks.len()).filter(|&at| blocks[at].is_exit()).collect();
        let successors = |block: usize| blocks[block].successors();
        Self::from_starts(blocks.len(), &exits, &|block| blocks[block].predecessors(), &successors)
    }

    /// The nearest dominator of a block other than itself.
    pub fn immediate(&self, block: usize) -> Option<usize> {
        *self.immediate.get(block)?
    }

    /// Whether `dominator` dominates `block`, in constant time. Every block dominates itself.
    pub fn dominates(&self, dominator: usize, block: usize) -> bool {
        let (Some(outer), Some(inner)) = (self.subtrees.get(dominator), self.subtrees.get(block))
        else {
            return false;
        };
        dominator == block || (!inner.is_empty() && outer.contains(&inner.start))
    }

    /// The tree's root is an extra node that leads to each start.
    fn from_starts<'g>(
        count: usize,
        starts: &'g [usize],
        forward: &dyn Fn(usize) -> &'g [usize],
        backward: &dyn Fn(usize) -> &'g [usize],
    ) -> Self {
        let root = count;
        let search = Search::new(count + 1, &[root], &|node| {
            if node == root { starts } else { forward(node) }
        });
        let sources = |number: usize| {
            let node = search.preorder[number];
            let reached = backward(node).iter().map(|&source| search.number[source]);
            reached
                .filter(|&source| source != NONE)
                .chain(starts.binary_search(&node).ok().and(Some(0)))
        };
        let parents = immediate_dominators(&search.parent, sources);
        let mut tree = Self { immediate: vec![None; count], subtrees: vec![0..0; count] };
        for (number, subtree) in subtree_ranges(&parents).into_iter().enumerate().skip(1) {
            let block = search.preorder[number];
            tree.immediate[block] = Some(search.preorder[parents[number]]).filter(|&b| b != root);
            tree.subtrees[block] = subtree;
        }
        tree
    }
}

/// Nodes are numbered in the preorder of a search, whose tree is `parents`.
fn immediate_dominators<I: Iterator<Item = usize>>(
    parents: &[usize],
    sources: impl Fn(usize) -> I,
) -> Vec<usize> {
    let count = parents.len();
    let mut forest = Forest {
        ancestor: vec![NONE; count],
        best: (0..count).collect(),
        semidominator: (0..count).collect(),
        path: Vec::new(),
    };
    let mut dominator = vec![NONE; count];
    // For each node, a linked list of those that it semidominates.
    let (mut first_waiting, mut next_waiting) = (vec![NONE; count], vec![NONE; count]);
    for node in (1..count).rev() {
        for source in sources(node) {
            let best = forest.best_above(source);
            forest.semidominator[node] = forest.semidominator[node].min(forest.semidominator[best]);
        }
        next_waiting[node] =
            std::mem::replace(&mut first_waiting[forest.semidominator[node]], node);
        let parent = parents[node];
        forest.ancestor[node] = parent;
        let mut waiting = std::mem::replace(&mut first_waiting[parent], NONE);
        while waiting != NONE {
            let best = forest.best_above(waiting);
            dominator[waiting] = if forest.semidominator[best] < parent { best } else { parent };
            waiting = next_waiting[waiting];
        }
    }
    for node in 1..count {
        if dominator[node] != forest.semidominator[node] {
            dominator[node] = dominator[dominator[node]];
        }
    }
    dominator
}

/// The part of the search tree that has been processed, with compressed paths.
struct Forest {
    ancestor: Vec<usize>,
    best: Vec<usize>,
    semidominator: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the least semidominator on the way from `node` up to, but without, its root.
    fn best_above(&mut self, node: usize) -> usize {
        let mut at = node;
        while self.ancestor[at] != NONE && self.ancestor[self.ancestor[at]] != NONE {
            self.path.push(at);
            at = self.ancestor[at];
        }
        while let Some(at) = self.path.pop() {
            let above = self.ancestor[at];
            if self.semidominator[self.best[above]] < self.semidominator[self.best[at]] {
                self.best[at] = self.best[above];
            }
            self.ancestor[at] = self.ancestor[above];
        }
        self.best[node]
    }
}
