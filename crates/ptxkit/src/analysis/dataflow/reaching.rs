//! Which writes of a register each read may see.

use std::fmt;

use super::ssa::{Node, Ssa};
use crate::analysis::{Cfg, Dominators, Storage};
use crate::syntax::Instruction;

/// Reaching definitions and def-use chains. A guarded or partial write does not hide the ones before it.
///
/// ```
/// use ptxkit::analysis::{Cfg, ReachingDefinitions};
///
/// let module = ptxkit::parse(
///     ".entry k() { .reg .pred p; .reg .b32 a, b; mov.b32 a, 1; @p mov.b32 a, 2; not.b32 b, a; }",
/// )?;
/// let kernel = module.function("k").unwrap();
/// let reaching = ReachingDefinitions::new(&Cfg::new(kernel)).unwrap();
/// let last = kernel.instructions().last().unwrap();
/// assert_eq!(reaching.definitions(last, last.uses().next().unwrap()).len(), 2);
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
pub struct ReachingDefinitions<'a> {
    ssa: Ssa<'a>,
    /// For each node, those that may hand its value on, and the instructions that read it.
    users: Vec<(Vec<usize>, Vec<Instruction<'a>>)>,
}

impl<'a> ReachingDefinitions<'a> {
    /// `None` for control flow so tangled that it would take more than near-linear time, such as
    /// loops nested thousands deep. Code that cannot be reached reads and writes nothing.
    pub fn new(cfg: &Cfg<'a>) -> Option<Self> {
        let ssa = Ssa::new(cfg, &Dominators::new(cfg))?;
        let mut users = vec![(Vec::new(), Vec::new()); ssa.nodes.len()];
        for node in 0..ssa.nodes.len() {
            ssa.handed_on(node).iter().for_each(|&input| users[input].0.push(node));
        }
        for instruction in cfg.function().instructions() {
            ssa.reads_of(instruction).for_each(|read| users[ssa.reads[read]].1.push(instruction));
        }
        Some(Self { ssa, users })
    }

    /// The instructions whose write of `storage` an instruction may read, in the order of the text.
    pub fn definitions(
        &self,
        reader: Instruction<'_>,
        storage: Storage<'a>,
    ) -> Vec<Instruction<'a>> {
        in_order(self.sources(reader, storage).filter_map(|node| match *node {
            Node::Write(instruction, _) => Some(instruction),
            _ => None,
        }))
    }

    /// Whether it may read what `storage` held at the start: an argument, or nothing that was ever written.
    pub fn may_read_initial_value(&self, reader: Instruction<'_>, storage: Storage<'a>) -> bool {
        self.sources(reader, storage).any(|node| matches!(node, Node::Entry))
    }

    /// The instructions that may read what an instruction writes to `storage`, in the order of the text.
    pub fn uses(&self, writer: Instruction<'_>, storage: Storage<'a>) -> Vec<Instruction<'a>> {
        let nodes = closure(self.ssa.written(writer, storage), |node| &self.users[node].0);
        in_order(nodes.into_iter().flat_map(|node| self.users[node].1.iter().copied()))
    }

    fn sources(
        &self,
        reader: Instruction<'_>,
        storage: Storage<'a>,
    ) -> impl Iterator<Item = &Node<'a>> {
        closure(self.ssa.read(reader, storage), |node| self.ssa.handed_on(node))
            .into_iter()
            .map(|node| &self.ssa.nodes[node])
    }
}

fn closure<'e>(
    start: Option<usize>,
    edges: impl Fn(usize) -> &'e [usize],
) -> foldhash::HashSet<usize> {
    let (mut found, mut pending) = (foldhash::HashSet::default(), Vec::from_iter(start));
    while let Some(node) = pending.pop() {
        if found.insert(node) {
            pending.extend(edges(node));
        }
    }
    found
}

fn in_order<'a>(instructions: impl Iterator<Item = Instruction<'a>>) -> Vec<Instruction<'a>> {
    let mut all: Vec<_> = instructions.collect();
    all.sort_by_key(|it| it.span().start());
    all.dedup_by_key(|it| it.span());
    all
}

impl fmt::Debug for ReachingDefinitions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ReachingDefinitions").field(&self.ssa.function.name()).finish()
    }
}
