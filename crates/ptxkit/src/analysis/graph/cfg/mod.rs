//! Basic blocks and the control-flow graph.

mod build;
mod labels;

use std::fmt;
use std::ops::Range;

use crate::syntax::{Function, Instruction, StatementKind};

/// The control-flow graph of a kernel or function.
///
/// ```
/// use ptxkit::analysis::Cfg;
///
/// let module = ptxkit::parse(
///     ".version 8.0
///      .target sm_80
///      .entry k() { .reg .pred %p; @%p bra DONE; trap; DONE: ret; }",
/// )?;
/// let cfg = Cfg::new(module.function("k").unwrap());
/// let [first, trap, done] = cfg.blocks() else { panic!() };
/// assert_eq!(first.successors(), [1, 2]);
/// assert_eq!(first.fallthrough(), Some(1));
/// assert!(trap.is_exit() && !trap.returns());
/// assert_eq!(done.label(), Some("DONE"));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Cfg<'a> {
    function: Function<'a>,
    blocks: Vec<Block<'a>>,
}

/// Few blocks have more than two on either side.
type Edges = smallvec::SmallVec<[usize; 2]>;

/// A run of instructions that control enters only at the first and leaves only after the last.
#[derive(Clone)]
pub struct Block<'a> {
    function: Function<'a>,
    statements: Range<usize>,
    /// As a statement.
    label: Option<usize>,
    successors: Edges,
    predecessors: Edges,
    fallthrough: Option<usize>,
    is_exit: bool,
    returns: bool,
}

impl<'a> Cfg<'a> {
    /// The graph of a function. One with no instructions, or no body, has a single empty block.
    pub fn new(function: Function<'a>) -> Self {
        Self { function, blocks: build::blocks(function) }
    }

    /// The function that it describes.
    pub fn function(&self) -> Function<'a> {
        self.function
    }

    /// The blocks in the order of the text, unreachable ones included. Block 0 is the entry.
    ///
    /// A label starts a block only if something can branch to it. After the blocks of the text comes
    /// an empty block for each `.branchtargets` list that several branches share. They lead to it,
    /// and it leads to the targets, so that the edges do not multiply.
    pub fn blocks(&self) -> &[Block<'a>] {
        &self.blocks
    }

    /// The block that holds an instruction; `None` for one of another function.
    pub fn block_of(&self, instruction: Instruction<'_>) -> Option<usize> {
        let index = index_in(self.function, instruction)?;
        Some(self.blocks.partition_point(|block| block.statements.end <= index))
    }
}

/// The index of an instruction's statement, if it is in this function.
pub(in crate::analysis) fn index_in(
    function: Function<'_>,
    instruction: Instruction<'_>,
) -> Option<usize> {
    let statement = instruction.statement();
    statement.is_in(function).then_some(statement.index())
}

impl<'a> Block<'a> {
    /// The first label before its first instruction that something can branch to.
    pub fn label(&self) -> Option<&'a str> {
        match self.function.statement_at(self.label?)?.kind() {
            StatementKind::Label(name) => Some(name),
            _ => None,
        }
    }

    /// Its instructions.
    pub fn instructions(
        &self,
    ) -> impl DoubleEndedIterator<Item = Instruction<'a>> + Clone + use<'a> {
        self.function.instructions_among(self.statements())
    }

    /// The blocks that control can go to next, in ascending order.
    pub fn successors(&self) -> &[usize] {
        &self.successors
    }

    /// The blocks that control can come from, in ascending order.
    pub fn predecessors(&self) -> &[usize] {
        &self.predecessors
    }

    /// The successor that control reaches without a branch.
    pub fn fallthrough(&self) -> Option<usize> {
        self.fallthrough
    }

    /// Whether control can leave the function here: by returning, by `exit` or `trap`, or by a call
    /// to a `.noreturn` function. Under a guard, the block has a successor too.
    pub fn is_exit(&self) -> bool {
        self.is_exit
    }

    /// Whether the function can return here, by `ret` or by reaching its closing brace.
    pub fn returns(&self) -> bool {
        self.returns
    }

    pub(in crate::analysis) fn statements(&self) -> Range<usize> {
        self.statements.clone()
    }
}

impl fmt::Debug for Cfg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.function.name();
        f.debug_struct("Cfg").field("function", &name).field("blocks", &self.blocks).finish()
    }
}

impl fmt::Debug for Block<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Block")
            .field("label", &self.label())
            .field("instructions", &self.instructions().collect::<Vec<_>>())
            .field("successors", &self.successors)
            .field("is_exit", &self.is_exit)
            .finish()
    }
}
