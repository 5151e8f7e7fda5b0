//! Shapes on which a recursive analysis overflows its stack and a quadratic one never ends.

use ptxkit::analysis::{CallGraph, Dominators, Liveness, Loops, SourceMap, StaticMemory};

use crate::{cfg, kernel, module};

const COUNT: usize = 20_000;

fn repeat(line: impl Fn(usize) -> String) -> String {
    (0..COUNT).map(line).collect()
}

/// The number of blocks, the depth of the deepest loop, and the peak of live words.
fn analyse(body: &str) -> (usize, usize, u64) {
    let module = kernel(&format!(".reg .b32 %x<2000000000>; {body}"));
    let cfg = cfg(&module);
    let last = cfg.blocks().len() - 1;
    assert!(Dominators::new(&cfg).dominates(0, last));
    assert!(Dominators::post(&cfg).dominates(last, last));
    let depth = Loops::new(&cfg).all().iter().map(|found| found.depth).max().unwrap_or(0);
    (cfg.blocks().len(), depth, Liveness::new(&cfg).peak().words)
}

#[test]
fn every_block_leaves_for_one_that_reads_every_register() {
    let checks = repeat(|at| format!("mov.u32 %x{at}, 0; @%p1 bra END;"));
    let reads = repeat(|at| format!("add.u32 %r1, %x{at}, 1;"));
    assert_eq!(analyse(&format!("{checks} END: {reads}")), (COUNT + 1, 0, COUNT as u64));
}

#[test]
fn loops_that_test_at_the_top_nest_deeply() {
    let heads = repeat(|at| format!("H{at}: add.u32 %r1, %x{at}, 1; @%p1 bra E{at};"));
    let tails = repeat(|at| format!("bra H{0}; E{0}:", COUNT - 1 - at));
    assert_eq!(analyse(&format!("{heads} {tails}")), (2 * COUNT + 1, COUNT, COUNT as u64));
}

#[test]
fn loops_that_test_at_the_bottom_nest_deeply_and_are_entered_from_the_side() {
    let heads = repeat(|at| format!("H{at}: add.u32 %r1, %x{at}, 1;"));
    let tails = repeat(|at| format!("@%p1 bra H{};", COUNT - 1 - at));
    let entries = repeat(|_| format!("@%p1 bra H{};", COUNT - 1));
    assert_eq!(analyse(&format!("{entries} {heads} {tails}")), (3 * COUNT, COUNT, COUNT as u64));
}

#[test]
fn every_block_branches_through_one_list_of_all() {
    let cases = repeat(|at| format!("L{at}: brx.idx %x{at}, T;"));
    let (blocks, _, peak) = analyse(&format!("T: .branchtargets L<{COUNT}>; {cases}"));
    assert_eq!((blocks, peak), (COUNT + 1, COUNT as u64));
}

#[test]
fn every_block_has_its_own_list_of_all() {
    let cases =
        repeat(|at| format!("T{at}: .branchtargets L<{COUNT}>; L{at}: brx.idx %r1, T{at};"));
    let module = kernel(&cases);
    let edges: usize = cfg(&module).blocks().iter().map(|block| block.successors().len()).sum();
    assert!(edges < 100 * COUNT, "{edges}");
}

#[test]
fn calls_chain_deeply() {
    let chain = repeat(|at| format!(".func f{}() {{ .local .b32 x; call f{at}; }}", at + 1));
    let module = module(&format!(".func f0() {{ .shared .b8 s[3]; }} {chain}"));
    let memory = StaticMemory::new(&CallGraph::new(&module));
    for (depth, function) in module.definitions().enumerate() {
        let sizes = memory.of(function);
        assert_eq!((sizes.shared, sizes.local), (3, 4 * depth as u64));
    }
}

#[test]
fn inlining_chains_deeply() {
    let locs = repeat(|at| format!(".loc 1 {} 0, function_name f, inlined_at 1 {at} 0\n", at + 1));
    let module = kernel(&format!("{locs} ret;"));
    let map = SourceMap::new(&module);
    let innermost = map.position(module.instructions().next().unwrap());
    assert_eq!(std::iter::successors(innermost, |at| at.inlined_at()).count(), COUNT + 1);
}
