//! The loop nesting forest, by Havlak's algorithm with Ramalingam's change that keeps it almost linear.

use std::ops::Range;

use super::search::{NONE, Search, subtree_ranges};
use crate::analysis::Cfg;

/// The loops among the reachable basic blocks of a [`Cfg`]. A loop is known by its index in [`Loops::all`].
///
/// ```
/// use ptxkit::analysis::{Cfg, Loops};
///
/// let module = ptxkit::parse(
///     ".version 8.0
///      .target sm_80
///      .entry k() {
///          .reg .pred %p;
///          ROWS: membar.gl;
///          COLUMNS: @%p bra COLUMNS;
///          @%p bra ROWS;
///          ret;
///      }",
/// )?;
/// let loops = Loops::new(&Cfg::new(module.function("k").unwrap()));
/// let [rows, columns] = loops.all() else { panic!() };
/// assert_eq!((rows.header, rows.depth), (0, 1));
/// assert_eq!((columns.header, columns.parent), (1, Some(0)));
/// assert_eq!(loops.blocks(0), [0, 1, 2]);
/// assert_eq!(loops.innermost(3), None);
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Loops {
    loops: Vec<Loop>,
    innermost: Vec<Option<usize>>,
    /// The reachable blocks, so ordered that each loop is one range.
    members: Vec<usize>,
}

/// A set of blocks that can all reach each other. Cycles through one header are one loop.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loop {
    /// The block where control enters it; if there are several, the first that a depth-first search meets.
    pub header: usize,
    /// Its blocks that lead back to the header, in ascending order.
    pub latches: Vec<usize>,
    /// The loop that it is nested in.
    pub parent: Option<usize>,
    /// 1 for an outermost loop.
    pub depth: usize,
    /// Whether control can enter it only at the header.
    pub is_reducible: bool,
    members: Range<usize>,
}

impl Loops {
    /// Finds the loops.
    pub fn new(cfg: &Cfg<'_>) -> Self {
        let blocks = cfg.blocks();
        let search = Search::new(blocks.len(), &[0], &|block| blocks[block].successors());
        let mut nodes = classify_edges(cfg, &search);
        let headers = collapse_loops(&mut nodes);
        let mut found = Self {
            loops: Vec::new(),
            innermost: vec![None; blocks.len()],
            members: vec![0; nodes.len()],
        };
        for (number, members) in subtree_ranges(&headers).into_iter().enumerate() {
            let (block, node) = (search.preorder[number], &nodes[number]);
            let parent = search.preorder.get(headers[number]).and_then(|&at| found.innermost[at]);
            found.members[members.start] = block;
            found.innermost[block] = parent;
            if !node.latches.is_empty() {
                let mut latches: Vec<_> =
                    node.latches.iter().map(|&n| search.preorder[n]).collect();
                latches.sort_unstable();
                let depth = parent.map_or(1, |parent| found.loops[parent].depth + 1);
                let is_reducible = !node.has_side_entry;
                found.innermost[block] = Some(found.loops.len());
                found.loops.push(Loop {
                    header: block,
                    latches,
                    parent,
                    depth,
                    is_reducible,
                    members,
                });
            }
        }
        found
    }

    /// Every loop, each before those nested in it.
    pub fn all(&self) -> &[Loop] {
        &self.loops
    }

    /// The blocks of the loop at this index, those of nested loops included. The header is first.
    pub fn blocks(&self, index: usize) -> &[usize] {
        self.loops.get(index).map_or(&[], |found| &self.members[found.members.clone()])
    }

    /// The innermost loop that holds a block.
    pub fn innermost(&self, block: usize) -> Option<usize> {
        *self.innermost.get(block)?
    }
}

/// A reachable block. Blocks are named here by their numbers in the search.
#[derive(Clone, Default)]
struct Node {
    latches: Vec<usize>,
    /// The edges other than back edges whose ends have this node as their nearest common ancestor.
    /// No loop with a later header can hold both ends.
    spanned: Vec<(usize, usize)>,
    /// The earliest such ancestor of an edge into this node, or into the loop that it heads.
    earliest_entry: usize,
    /// The sources of the edges met so far into this node, or into the loop that it heads.
    sources: Vec<usize>,
    has_side_entry: bool,
}

fn classify_edges(cfg: &Cfg<'_>, search: &Search) -> Vec<Node> {
    let mut nodes = vec![Node { earliest_entry: NONE, ..Node::default() }; search.preorder.len()];
    let mut ancestors: Vec<usize> = Vec::new();
    for (from, &block) in search.preorder.iter().enumerate() {
        while ancestors.pop_if(|last| *last != search.parent[from]).is_some() {}
        ancestors.push(from);
        for to in cfg.blocks()[block].successors().iter().map(|&to| search.number[to]) {
            let common = ancestors[ancestors.partition_point(|&ancestor| ancestor <= to) - 1];
            if common == to {
                nodes[to].latches.push(from);
            } else {
                nodes[common].spanned.push((from, to));
                nodes[to].earliest_entry = nodes[to].earliest_entry.min(common);
            }
        }
    }
    nodes
}

/// Merges each loop into its header, inner loops first. Returns the header that each node was merged into.
fn collapse_loops(nodes: &mut [Node]) -> Vec<usize> {
    let mut headers = vec![NONE; nodes.len()];
    let mut merged_into: Vec<usize> = (0..nodes.len()).collect();
    for header in (0..nodes.len()).rev() {
        for (from, to) in std::mem::take(&mut nodes[header].spanned) {
            nodes[outermost(&mut merged_into, to)].sources.push(from);
        }
        let mut pending = nodes[header].latches.clone();
        while let Some(node) = pending.pop() {
            let member = outermost(&mut merged_into, node);
            if member != header {
                merged_into[member] = header;
                headers[member] = header;
                pending.append(&mut nodes[member].sources);
                let entry = nodes[member].earliest_entry;
                nodes[header].has_side_entry |= entry < header;
                nodes[header].earliest_entry = nodes[header].earliest_entry.min(entry);
            }
        }
    }
    headers
}

/// The outermost header that `node` has been merged into so far. Halves the path to it.
fn outermost(merged_into: &mut [usize], mut node: usize) -> usize {
    while merged_into[node] != node {
        merged_into[node] = merged_into[merged_into[node]];
        node = merged_into[node];
    }
    node
}
