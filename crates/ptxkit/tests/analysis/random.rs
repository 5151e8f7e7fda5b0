//! Seeded random programs, against versions that follow the definitions.

use std::collections::BTreeSet;

use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ptxkit::Module;
use ptxkit::analysis::{Cfg, Dominators, Liveness, Loops};

use crate::{cfg, module};

const REGISTERS: usize = 160;
/// Stands for `%p` among the registers.
const GUARD: usize = REGISTERS;

#[derive(Debug, Clone)]
enum Action {
    Add(usize, usize, usize),
    /// Reads a run of registers, so that the sets span several words.
    Read(usize),
    Branch(usize),
    /// Through the one list of the program.
    Switch,
    Return,
}

/// Each instruction has a label, and perhaps a guard. The last label is at the closing brace.
#[derive(Debug, Clone)]
struct Program {
    code: Vec<(bool, Action)>,
    list: Vec<usize>,
}

const RUN: usize = 24;

fn programs() -> impl Strategy<Value = Program> {
    (1..40_usize).prop_flat_map(|length| {
        let register = || prop_oneof![0..4_usize, 0..REGISTERS];
        let action = prop_oneof![
            6 => (register(), register(), register()).prop_map(|(d, a, b)| Action::Add(d, a, b)),
            2 => (0..REGISTERS - RUN).prop_map(Action::Read),
            8 => (0..=length).prop_map(Action::Branch),
            1 => Just(Action::Switch),
            1 => Just(Action::Return),
        ];
        let code = prop::collection::vec((prop::bool::weighted(0.6), action), length);
        (code, prop::collection::vec(0..=length, 1..4))
            .prop_map(|(code, list)| Program { code, list })
    })
}

impl Program {
    fn module(&self) -> Module {
        let list = |prefix, numbers: &[usize]| {
            numbers.iter().map(|number| format!("{prefix}{number}")).collect::<Vec<_>>().join(", ")
        };
        let lines = self.code.iter().enumerate().map(|(at, (is_guarded, action))| {
            let text = match *action {
                Action::Add(d, a, b) => format!("add.u32 %r{d}, %r{a}, %r{b}"),
                Action::Read(first) => {
                    format!("call sink, ({})", list("%r", &Vec::from_iter(first..first + RUN)))
                }
                Action::Branch(target) => format!("bra L{target}"),
                Action::Switch => "brx.idx %r0, T".to_owned(),
                Action::Return => "ret".to_owned(),
            };
            format!("L{at}: {} {text};\n", if *is_guarded { "@%p" } else { "" })
        });
        module(&format!(
            ".func sink(); .entry k() {{ .reg .pred %p; .reg .b32 %r<{REGISTERS}>; T: .branchtargets {}; {} L{}: }}",
            list("L", &self.list),
            lines.collect::<String>(),
            self.code.len(),
        ))
    }

    fn successors(&self, at: usize) -> Vec<usize> {
        let (is_guarded, action) = &self.code[at];
        let mut next = match action {
            Action::Branch(target) => vec![*target],
            Action::Switch => self.list.clone(),
            Action::Return => vec![],
            _ => vec![at + 1],
        };
        next.extend(is_guarded.then_some(at + 1));
        next
    }

    /// Before and after each instruction, with no blocks: iterates until nothing changes.
    fn liveness(&self) -> Vec<[BTreeSet<usize>; 2]> {
        let mut live = vec![[BTreeSet::new(), BTreeSet::new()]; self.code.len() + 1];
        loop {
            let old = live.clone();
            for (at, (is_guarded, action)) in self.code.iter().enumerate().rev() {
                let after: BTreeSet<usize> = self
                    .successors(at)
                    .into_iter()
                    .flat_map(|next| live[next][0].clone())
                    .collect();
                let mut before = after.clone();
                match *action {
                    Action::Add(d, a, b) => {
                        before.retain(|&register| *is_guarded || register != d);
                        before.extend([a, b]);
                    }
                    Action::Read(first) => before.extend(first..first + RUN),
                    Action::Switch => before.extend([0]),
                    _ => {}
                }
                before.extend(is_guarded.then_some(GUARD));
                live[at] = [before, after];
            }
            if live == old {
                return live;
            }
        }
    }
}

/// The blocks that can be reached from `starts` through blocks that are allowed.
fn reach(cfg: &Cfg<'_>, starts: &[usize], is_allowed: impl Fn(usize) -> bool) -> BTreeSet<usize> {
    let (mut seen, mut pending) = (BTreeSet::new(), starts.to_vec());
    while let Some(block) = pending.pop() {
        if is_allowed(block) && seen.insert(block) {
            pending.extend(cfg.blocks()[block].successors());
        }
    }
    seen
}

/// The loops among some blocks are their cycles' components; those within come of removing the header.
fn assert_loops(cfg: &Cfg<'_>, loops: &Loops, parent: Option<usize>, among: &BTreeSet<usize>) {
    let after =
        |block: usize| reach(cfg, cfg.blocks()[block].successors(), |at| among.contains(&at));
    let component =
        |block| after(block).into_iter().filter(|&at| after(at).contains(&block)).collect();
    let expected: BTreeSet<BTreeSet<usize>> = among.iter().copied().map(component).collect();
    let (reachable, mut found) = (reach(cfg, &[0], |_| true), BTreeSet::new());
    for (index, inner) in loops.all().iter().enumerate().filter(|(_, inner)| inner.parent == parent)
    {
        let mut blocks: BTreeSet<usize> = loops.blocks(index).iter().copied().collect();
        let sources = |block: usize| cfg.blocks()[block].predecessors().iter().copied();
        let is_outside = |source| reachable.contains(&source) && !blocks.contains(&source);
        let entries: Vec<_> =
            blocks.iter().filter(|&&at| at == 0 || sources(at).any(is_outside)).collect();
        assert!(entries.contains(&&inner.header));
        assert_eq!(inner.is_reducible, entries.len() == 1);
        assert!(sources(inner.header).filter(|at| blocks.contains(at)).eq(inner.latches.clone()));
        assert_eq!(inner.depth, parent.map_or(1, |parent| loops.all()[parent].depth + 1));
        assert_eq!(loops.innermost(inner.header), Some(index));
        found.insert(blocks.clone());
        blocks.remove(&inner.header);
        assert_loops(cfg, loops, Some(index), &blocks);
    }
    for &block in among.iter().filter(|block| !found.iter().any(|inner| inner.contains(block))) {
        assert_eq!(loops.innermost(block), parent);
    }
    assert_eq!(found, expected.into_iter().filter(|blocks| !blocks.is_empty()).collect());
}

proptest! {
    #![proptest_config(Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn liveness_agrees_with_iteration_over_instructions(program in programs()) {
        let (module, expected) = (program.module(), program.liveness());
        let cfg = cfg(&module);
        let liveness = Liveness::new(&cfg);
        let number = |live: ptxkit::analysis::Storage<'_>| {
            live.register().unwrap().index().map_or(GUARD, |index| index as usize)
        };
        let mut last_block = None;
        for (instruction, [before, after]) in module.instructions().zip(&expected) {
            prop_assert_eq!(&liveness.live_after(instruction).map(number).collect::<BTreeSet<_>>(), after);
            let block = cfg.block_of(instruction).unwrap();
            if last_block.replace(block) != Some(block) {
                prop_assert_eq!(&liveness.live_in(block).map(number).collect::<BTreeSet<_>>(), before);
            }
        }
        let words = expected.iter().flatten().map(|live| live.range(..GUARD).count() as u64);
        prop_assert_eq!(Some(liveness.peak().words), words.max());
    }

    #[test]
    fn dominators_are_the_blocks_whose_removal_cuts_every_path(program in programs()) {
        let module = program.module();
        let cfg = cfg(&module);
        let (dominators, post) = (Dominators::new(&cfg), Dominators::post(&cfg));
        let is_reached = |block, without| reach(&cfg, &[0], |at| Some(at) != without).contains(&block);
        let exits = |block, without| {
            reach(&cfg, &[block], |at| Some(at) != without).iter().any(|&at| cfg.blocks()[at].is_exit())
        };
        for b in 0..cfg.blocks().len() {
            for a in 0..cfg.blocks().len() {
                let cuts = |holds: &dyn Fn(usize, Option<usize>) -> bool| holds(b, None) && !holds(b, Some(a));
                prop_assert_eq!(dominators.dominates(a, b), a == b || cuts(&is_reached));
                prop_assert_eq!(post.dominates(a, b), a == b || cuts(&exits));
                let is_above = post.immediate(b).is_some_and(|nearest| post.dominates(a, nearest));
                prop_assert_eq!(is_above, a != b && post.dominates(a, b));
            }
        }
    }

    #[test]
    fn immediate_dominators_agree_with_petgraph(program in programs()) {
        let module = program.module();
        let cfg = cfg(&module);
        let mut graph = DiGraph::<(), (), usize>::default();
        graph.add_node(());
        for (from, block) in cfg.blocks().iter().enumerate() {
            graph.extend_with_edges(block.successors().iter().map(|&to| (from, to)));
        }
        let (dominators, expected) = (Dominators::new(&cfg), simple_fast(&graph, 0.into()));
        for block in 0..cfg.blocks().len() {
            let nearest = expected.immediate_dominator(block.into()).map(NodeIndex::index);
            prop_assert_eq!(dominators.immediate(block), nearest);
        }
    }

    #[test]
    fn loops_are_nested_strongly_connected_components(program in programs()) {
        let module = program.module();
        let cfg = cfg(&module);
        assert_loops(&cfg, &Loops::new(&cfg), None, &reach(&cfg, &[0], |_| true));
    }
}
