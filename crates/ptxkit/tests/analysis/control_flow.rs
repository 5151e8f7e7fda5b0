use ptxkit::analysis::{Cfg, Dominators, Loops};

use crate::{cfg, joined, kernel, module};

/// For each block its label, its number of instructions, its successors and how it leaves.
fn shape(body: &str) -> String {
    let module = kernel(body);
    let cfg = cfg(&module);
    let blocks = cfg.blocks().iter().map(|block| {
        let label = block.label().map(|label| format!("{label}:")).unwrap_or_default();
        let end = if block.returns() {
            "r"
        } else if block.is_exit() {
            "x"
        } else {
            ""
        };
        format!("{label}{}{:?}{end}", block.instructions().count(), block.successors())
    });
    joined(blocks).replace(", ", ",")
}

#[test]
fn branches_and_exits_end_blocks() {
    for (body, expected) in [
        ("", "0[]r"),
        ("membar.gl;", "1[]r"),
        ("ret; UNUSED: { }", "1[]r"),
        ("membar.gl; UNUSED: membar.gl; ret;", "3[]r"),
        ("@%p1 bra A; membar.gl; A: ret;", "1[1,2] 1[2] A:1[]r"),
        ("@%p1 bra A; A: ret;", "1[1] A:1[]r"),
        ("bra B; bra A; A: B:", "1[2] 1[2] A:0[]r"),
        ("A: @%p1 bra A;", "A:1[0,1] 0[]r"),
        ("@%p1 ret; @%p2 exit; trap; ret;", "1[1]r 1[2]x 1[]x 1[]r"),
        ("{ bra A; A: trap; } { A: bra A; }", "1[1] A:1[]x A:1[2]"),
        ("bra MISSING; ret;", "1[] 1[]r"),
    ] {
        assert_eq!(shape(body), expected, "{body}");
    }
}

#[test]
fn only_calls_that_never_return_end_blocks() {
    for (body, expected) in [
        ("call go; ret;", "2[]r"),
        ("call stop; ret;", "1[]x 1[]r"),
        ("@%p1 call stop, (); ret;", "1[1]x 1[]r"),
        ("P: .callprototype _ () .noreturn; call %rd1, (), P; ret;", "1[]x 1[]r"),
        ("T: .calltargets stop; call %rd1, T; ret;", "1[]x 1[]r"),
        ("T: .calltargets stop, go; call %rd1, T; ret;", "2[]r"),
    ] {
        assert_eq!(shape(body), expected, "{body}");
    }
}

#[test]
fn an_indirect_branch_reaches_each_label_of_its_list() {
    let cases = "L0: ret; L1: exit; L2: trap;";
    let shape = |start: &str| shape(&format!("{start} {cases}"));
    assert_eq!(
        shape("T: .branchtargets L2, L0, L2; brx.idx %r1, T;"),
        "1[1,3] L0:1[]r 1[]x L2:1[]x"
    );
    assert_eq!(shape("T: .branchtargets L<2>; brx.idx %r1, T;"), "1[1,2] L0:1[]r L1:1[]x 1[]x");
    assert_eq!(
        shape("T: .branchtargets L1, L2; @%p1 brx.idx %r1, T; brx.idx %r2, T;"),
        "1[1,5] 1[5] 1[]r L1:1[]x L2:1[]x 0[3,4]"
    );
    assert_eq!(
        shape("T: .branchtargets L<2000000000>; brx.idx %r1, T;"),
        "1[1,2,3] L0:1[]r L1:1[]x L2:1[]x"
    );
}

#[test]
fn an_unknown_instruction_may_branch_to_a_label_that_it_names() {
    assert_eq!(shape("novel %r1; novel A; trap; A: ret;"), "2[1,2] 1[]x A:1[]r");
}

#[test]
fn a_prototype_has_one_empty_block_and_no_instruction_of_another() {
    let module = module(".func f(); .entry k() { ret; }");
    let ptxkit::syntax::SymbolKind::Function(prototype) = module.symbols().next().unwrap().kind()
    else {
        panic!("the first symbol is f");
    };
    let ret = module.instructions().next().unwrap();
    assert_eq!(Cfg::new(prototype).blocks().len(), 1);
    assert_eq!(Cfg::new(prototype).block_of(ret), None);
    assert_eq!(cfg(&module).block_of(ret), Some(0));
}

#[test]
fn blocks_off_every_path_have_no_dominators() {
    let module = kernel("@%p1 bra SPIN; ret; membar.gl; SPIN: bra SPIN;");
    let cfg = cfg(&module);
    let (dominators, post) = (Dominators::new(&cfg), Dominators::post(&cfg));
    assert_eq!(
        [0, 1, 2, 3, 9].map(|at| dominators.immediate(at)),
        [None, Some(0), None, Some(0), None]
    );
    assert_eq!([0, 1, 2, 3].map(|at| post.immediate(at)), [Some(1), None, None, None]);
    assert!(
        dominators.dominates(2, 2) && !dominators.dominates(0, 2) && !dominators.dominates(0, 9)
    );
}

#[test]
fn a_loop_with_two_entries_is_irreducible() {
    let module = kernel("@%p1 bra B; A: membar.gl; B: @%p2 bra A; ret;");
    let loops = Loops::new(&cfg(&module));
    let [found] = loops.all() else { panic!("{loops:?}") };
    assert_eq!((found.header, &found.latches[..], found.is_reducible), (1, &[2][..], false));
    assert_eq!(loops.blocks(0), [1, 2]);
}
