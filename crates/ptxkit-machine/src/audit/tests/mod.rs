//! That the audit fails on false claims, and counts the true ones.

use std::cell::Cell;

use ptxkit::isa::Uniformity;
use ptxkit::resolve::RegisterRef;

use super::{Facts, log};
use crate::{Failure, Launch, Run};

mod random;

type Falsify = fn(&mut Facts);

thread_local! {
    static FALSIFY: Cell<Falsify> = const { Cell::new(|_| ()) };
}

/// Lets a test change what is claimed of the register `wrong`.
pub fn falsified(register: RegisterRef<'_>, mut facts: Facts) -> Facts {
    if register.to_string() == "wrong" {
        FALSIFY.get()(&mut facts);
    }
    facts
}

fn run(body: &str, launch: Launch) -> Result<(), Failure> {
    let text = format!(
        ".version 8.8 .target sm_90 .address_size 64
        .entry k() {{ .reg .b16 h<4>; .reg .b32 r<4>, i, wrong; .reg .b64 d<4>; 
            .reg .pred p<4>; .reg .v2 .b32 v; {body} }}"
    );
    let module = ptxkit::parse(text).unwrap();
    module.function("k").unwrap().run(&launch.checks(false), &mut []).map(drop)
}

#[test]
fn each_kind_of_false_claim_ends_the_launch() {
    fn uniform<const LEVEL: usize>(facts: &mut Facts) {
        facts.1 = Some([Uniformity::Grid, Uniformity::Cta, Uniformity::Warp][LEVEL]);
    }
    let tid = "mov.u32 wrong, %tid.x;";
    let in_loop = "mov.u32 i, 0; L: mad.lo.u32 wrong, i, r0, 1; add.u32 i, i, 1; setp.lt.u32 p0, i, 3; @p0 bra L;";
    let cases: [(&str, Falsify, &str); 8] = [
        (tid, |it| it.0.as_mut().unwrap().max = 62, "has 63 in `wrong`"),
        (tid, |it| it.0.as_mut().unwrap().min = 1, "has 0 in `wrong`"),
        (tid, |it| it.0.as_mut().unwrap().unknown &= !4, "has 4 in `wrong`"),
        (tid, |it| it.0.as_mut().unwrap().affine.as_mut().unwrap().lane = 1, "has 1 in `wrong`"),
        (tid, uniform::<2>, "the warp agrees"),
        ("mov.u32 wrong, %warpid;", uniform::<1>, "the cta agrees"),
        ("mov.u32 wrong, %ctaid.x;", uniform::<0>, "the grid agrees"),
        (&format!("mov.u32 r0, %warpid; {in_loop}"), uniform::<1>, "has 2 in `wrong`"),
    ];
    for (body, falsify, words) in cases {
        FALSIFY.set(|_| ());
        run(body, Launch::new(2, 64).jobs(1)).unwrap();
        FALSIFY.set(falsify);
        let failure = run(body, Launch::new(2, 64).jobs(1)).unwrap_err();
        assert!(failure.message().contains(words), "{body}: {failure}");
    }
}

#[test]
fn each_comparison_is_counted() {
    let before = log::counts();
    let body = "mov.u32 r0, 7; mov.u32 r1, %tid.x; mov.u32 r2, %ctaid.x; add.u32 r3, r1, r2;";
    run(body, Launch::new(2, 64).jobs(1)).unwrap();
    let counted: Vec<_> = log::counts().iter().zip(before).map(|(now, then)| now - then).collect();
    // Of four warps, three can be held to an earlier one of the grid, and two to one of their block.
    assert_eq!(counted, [4, 4, 4, 8, 2, 3]);
}
