//! Splits a body into basic blocks, and joins them.

use super::labels::Labels;
use super::{Block, Edges};
use crate::analysis::Map;
use crate::analysis::graph::flow::{self, Flow, Transfer};
use crate::syntax::{Function, Instruction};

/// An instruction that ends a block.
struct Ending<'a> {
    instruction: Instruction<'a>,
    transfer: Transfer,
}

/// The labels of a `.branchtargets` list, as statements.
struct List {
    labels: Vec<usize>,
    branches: usize,
}

#[derive(Default)]
struct Lists {
    all: Vec<List>,
    by_statement: Map<usize, usize>,
    /// The list of every label, which stands in for those too long to expand.
    of_every_label: Option<usize>,
}

pub(super) fn blocks(function: Function<'_>) -> Vec<Block<'_>> {
    let mut flow = Flow::default();
    let ending = |instruction| Some(Ending { instruction, transfer: flow.transfer(instruction)? });
    let endings: Vec<Ending<'_>> = function.instructions().filter_map(ending).collect();
    let (targets, lists) = find_targets(function, &endings);
    let mut blocks = split(function, &endings, &targets);
    join(&mut blocks, &endings, &lists);
    blocks
}

/// The labels that something branches to, as statements, in order.
fn find_targets<'a>(function: Function<'a>, endings: &[Ending<'a>]) -> (Vec<usize>, Lists) {
    let mut targets = Vec::with_capacity(endings.len());
    let (mut lists, mut labels) = (Lists::default(), Labels::new(function));
    for destination in endings.iter().flat_map(|ending| flow::destinations(ending.instruction)) {
        if destination.is_label() {
            targets.push(destination.index());
            continue;
        }
        let mut add = |labels| {
            lists.all.push(List { labels, branches: 0 });
            lists.all.len() - 1
        };
        let list = *lists.by_statement.entry(destination.index()).or_insert_with(|| {
            match labels.in_list(destination) {
                Some(listed) => add(listed),
                None => *lists.of_every_label.get_or_insert_with(|| add(labels.all())),
            }
        });
        lists.all[list].branches += 1;
    }
    targets.extend(lists.all.iter().flat_map(|list| &list.labels));
    targets.sort_unstable();
    targets.dedup();
    (targets, lists)
}

/// Every statement goes to one block. Those between two blocks go to the second if the first has an ending.
fn split<'a>(function: Function<'a>, endings: &[Ending<'a>], targets: &[usize]) -> Vec<Block<'a>> {
    let mut blocks = Vec::with_capacity(endings.len() + targets.len() + 1);
    let mut close = |open: &mut Block<'a>, end: usize| {
        open.statements.end = end;
        blocks.push(std::mem::replace(open, Block::starting_at(function, end)));
    };
    let has_instructions = |statements| function.instructions_among(statements).next().is_some();
    let (mut open, count) = (Block::starting_at(function, 0), function.statements().len());
    let mut targets = targets.iter().copied().peekable();
    for ending in endings.iter().map(Some).chain([None]) {
        let end = ending.map_or(count, |ending| ending.statement() + 1);
        let mut after_label = open.statements.start;
        while let Some(label) = targets.next_if(|&label| label < end) {
            if has_instructions(after_label..label) {
                close(&mut open, label);
            }
            open.label.get_or_insert(label);
            after_label = label;
        }
        if ending.is_some()
            || open.label.is_some()
            || has_instructions(after_label..end)
            || endings.last().is_none_or(Ending::can_fall_through)
        {
            close(&mut open, end);
        }
    }
    blocks
}

fn join<'a>(blocks: &mut Vec<Block<'a>>, endings: &[Ending<'a>], lists: &Lists) {
    let ends: Vec<usize> = blocks.iter().map(|block| block.statements.end).collect();
    let block_at = |statement: usize| ends.partition_point(|&end| end <= statement);
    let (function, end) = (blocks[0].function, ends[ends.len() - 1]);
    let list_successors = |list: &List| {
        let successors = list.labels.iter().map(|&label| block_at(label)).collect();
        if list.branches == 1 {
            return successors;
        }
        blocks.push(Block { successors, ..Block::starting_at(function, end) });
        Edges::from_elem(blocks.len() - 1, 1)
    };
    let list_successors: Vec<Edges> = lists.all.iter().map(list_successors).collect();

    let mut endings = endings.iter().peekable();
    for (index, block) in blocks[..ends.len()].iter_mut().enumerate() {
        let ending = endings.next_if(|ending| ending.statement() < block.statements.end);
        for destination in ending.iter().flat_map(|ending| flow::destinations(ending.instruction)) {
            match lists.by_statement.get(&destination.index()) {
                Some(&list) => block.successors.extend_from_slice(&list_successors[list]),
                None => block.successors.push(block_at(destination.index())),
            }
        }
        let falls_through = ending.is_none_or(Ending::can_fall_through);
        let transfer = ending.map(|ending| ending.transfer);
        block.fallthrough = Some(index + 1).filter(|&next| falls_through && next < ends.len());
        block.successors.extend(block.fallthrough);
        block.returns =
            transfer == Some(Transfer::Return) || (falls_through && block.fallthrough.is_none());
        block.is_exit = block.returns || transfer == Some(Transfer::Exit);
    }
    add_predecessors(blocks);
}

fn add_predecessors(blocks: &mut [Block<'_>]) {
    for index in 0..blocks.len() {
        let mut successors = std::mem::take(&mut blocks[index].successors);
        successors.sort_unstable();
        successors.dedup();
        for &successor in &successors {
            blocks[successor].predecessors.push(index);
        }
        blocks[index].successors = successors;
    }
}

impl Ending<'_> {
    fn statement(&self) -> usize {
        self.instruction.statement().index()
    }

    fn can_fall_through(&self) -> bool {
        self.transfer == Transfer::MaybeBranch || self.instruction.guard().is_some()
    }
}

impl<'a> Block<'a> {
    fn starting_at(function: Function<'a>, statement: usize) -> Self {
        Self {
            function,
            statements: statement..statement,
            label: None,
            successors: Edges::new(),
            predecessors: Edges::new(),
            fallthrough: None,
            is_exit: false,
            returns: false,
        }
    }
}
