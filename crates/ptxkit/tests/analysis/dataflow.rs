//! Reaching definitions, uniformity, values, addresses and pending work.

use std::collections::BTreeSet;

use ptxkit::analysis::{
    Addresses, Cfg, Liveness, PendingWork, ReachingDefinitions, Storage, Uniformities, Values,
};
use ptxkit::syntax::Instruction;

use crate::{cfg, joined, kernel};

/// What `describe` says of the last register that the last instruction reads.
fn at_end(
    body: &str,
    describe: impl for<'a> Fn(&Cfg<'a>, Instruction<'a>, Storage<'a>) -> String,
) -> String {
    let module = kernel(body);
    let cfg = cfg(&module);
    let last = cfg.function().instructions().last().unwrap();
    describe(&cfg, last, last.uses().last().unwrap())
}

const SPLIT: &str = "mov.u32 %r0, %tid.x; setp.lt.u32 %p0, %r0, 5;";

#[test]
fn differences_between_threads_spread() {
    let cases = [
        ("grid", "mov.u32 %r1, %nctaid.x; add.u32 %r1, %r1, 1;"),
        ("cta", "mov.u32 %r1, %ctaid.x;"),
        ("thread", "add.u32 %r1, %r0, 1;"),
        ("unknown", "mov.u64 %rd0, 0; ld.global.u32 %r1, [%rd0];"),
        ("warp", "shfl.sync.idx.b32 %r1, %r0, 0, 31, -1;"),
        ("warp", "vote.sync.ballot.b32 %r1, %p0, -1;"),
        ("thread", "vote.sync.ballot.b32 %r1, %p0, %r0;"),
        ("thread", "redux.sync.add.u32 %r1, %r0, %r0;"),
        ("thread", "shfl.sync.idx.b32 %r1, %r0, 0, 31, %r0;"),
        ("cta", "bar.red.popc.u32 %r1, 0, %p0;"),
        ("warp", "bar.red.popc.u32 %r1, 0, 64, %p0;"),
        ("cta", "mov.u32 %r2, 0; getctarank.shared::cluster.u32 %r1, %r2;"),
        ("cta", ".shared .b32 s; mov.u32 %r1, s;"),
        ("unknown", "mov.u64 %rd0, 0; cvta.local.u64 %rd0, %rd0; cvt.u32.u64 %r1, %rd0;"),
        ("unknown", "activemask.b32 %r1;"),
        ("warp", "mov.u32 %r1, %smid;"),
        ("thread", "mov.u32 %r1, 1; @%p0 mov.u32 %r1, 2;"),
        ("thread", "mov.u32 %r1, 1; @%p0 bra L; mov.u32 %r1, 2; L:"),
        ("thread", "@%p0 bra A; mov.u32 %r1, 1; bra L; A: mov.u32 %r1, 2; L:"),
        ("grid", "mov.u32 %r1, 1; @%p0 bra L; mov.u32 %r2, 2; L:"),
        (
            "cta",
            "mov.u32 %r1, 1; setp.eq.u32 %p1, %r1, %r1; mov.u32 %r2, %ctaid.x; setp.eq.u32 %p1, %r2, 0; @%p1 bra L; @%p0 bra M; not.b32 %r2, %r2; M: mov.u32 %r1, 2; L:",
        ),
        (
            "thread",
            "mov.u32 %r1, 0; L: add.u32 %r1, %r1, 1; setp.lt.u32 %p1, %r1, %r0; @%p1 bra L;",
        ),
        ("grid", "mov.u32 %r1, 0; L: add.u32 %r1, %r1, 1; setp.lt.u32 %p1, %r1, 9; @%p1 bra L;"),
    ];
    for (expected, body) in cases {
        let found = at_end(&format!("{SPLIT} {body} not.b32 %r7, %r1;"), |cfg, it, storage| {
            Uniformities::new(cfg).unwrap().read(it, storage).unwrap().to_string()
        });
        assert_eq!(found, expected, "{body}");
    }
}

#[test]
fn values_are_narrowed_by_guards_and_branches() {
    let cases = [
        ("0..=1023 1", "not.b32 %r7, %r0;"),
        ("0..=4 1", "@%p0 not.b32 %r7, %r0;"),
        ("5..=1023 1", "@%p0 ret; not.b32 %r7, %r0;"),
        ("3..=35 8", "@!%p0 ret; shl.b32 %r1, %r0, 3; or.b32 %r1, %r1, 3; not.b32 %r7, %r1;"),
        ("0..=10", "popc.b32 %r1, %r0; not.b32 %r7, %r1;"),
        ("0..=4294967295", "clz.b32 %r1, %r0; not.b32 %r7, %r1;"),
        ("0..=4294967295", "clz.b32 %r1, 1; not.b32 %r7, %r1;"),
        ("0..=31", "and.b32 %r1, %r0, 31; not.b32 %r7, %r1;"),
        ("7..=7 0", "mov.u32 %r1, 3; mad.lo.u32 %r1, %r1, 2, 1; not.b32 %r7, %r1;"),
        (
            "100..=100 0",
            "mov.u32 %r1, 0; L: add.u32 %r1, %r1, 1; setp.lt.s32 %p1, %r1, 100; @%p1 bra L; not.b32 %r7, %r1;",
        ),
        ("1069547520..=1069547520 0", "mov.f32 %r1, 1.5; not.b32 %r7, %r1;"),
        ("0..=4092 4", "mul.wide.s32 %rd1, %r0, 4; not.b64 %rd0, %rd1;"),
        ("0..=1023", "mov.u32 %r0, %tid.y; @%p0 bra L; L: shr.u32 %r1, %r0, 0; not.b32 %r7, %r1;"),
    ];
    for (expected, body) in cases {
        let found = at_end(&format!("{SPLIT} {body}"), |cfg, it, storage| {
            let value = Values::new(cfg).unwrap().read(it, storage).unwrap();
            format!(
                "{}..={}{}",
                value.min,
                value.max,
                value.affine.map(|it| format!(" {}", it.tid[0])).unwrap_or_default()
            )
        });
        assert_eq!(found, expected, "{body}");
    }
}

#[test]
fn a_field_of_64_bits_does_not_wrap_at_256() {
    let cases = [
        ("0..=0", "bfe.u32 %r2, 77, 0, %r1;"),
        ("77..=77", "bfe.u64 %rd1, 77, 0, %r1; cvt.u32.u64 %r2, %rd1;"),
        ("0..=1023", "cvt.u64.u32 %rd1, %r0; bfe.u64 %rd1, %rd1, 0, %r1; cvt.u32.u64 %r2, %rd1;"),
        ("2..=2", "bfi.b64 %rd1, 1, 2, %r1, 8; cvt.u32.u64 %r2, %rd1;"),
    ];
    for (expected, body) in cases {
        let body = format!("{SPLIT} mov.u32 %r1, 256; {body} not.b32 %r7, %r2;");
        let found = at_end(&body, |cfg, it, storage| {
            let value = Values::new(cfg).unwrap().read(it, storage).unwrap();
            format!("{}..={}", value.min, value.max)
        });
        assert_eq!(found, expected, "{body}");
    }
}

#[test]
fn a_guarded_write_keeps_what_any_path_brings_though_nothing_reads_it() {
    let module = kernel(&format!(
        "{SPLIT} mov.u32 %r1, 1; @%p0 bra L; mov.u32 %r1, 9; L: mov.pred %p1, 0; @%p1 mov.u32 %r1, 2;"
    ));
    let cfg = cfg(&module);
    let last = cfg.function().instructions().last().unwrap();
    let storage = last.defs().next().unwrap().storage;
    let value = Values::new(&cfg).unwrap().written(last, storage).unwrap();
    assert_eq!((value.min, value.max), (1, 9));
    let uniformity = Uniformities::new(&cfg).unwrap().written(last, storage).unwrap();
    assert_eq!(uniformity.as_str(), "thread");
}

#[test]
fn addresses_keep_their_variable_and_space() {
    let cases = [
        ("a .shared false", "mov.u64 %rd1, a; add.u64 %rd1, %rd2, %rd1;"),
        ("a .shared true", "cvta.shared.u64 %rd1, a; L: add.u64 %rd1, %rd1, 4; @%p0 bra L;"),
        ("? .shared true", "cvta.shared.u64 %rd1, a; @%p0 cvta.shared.u64 %rd1, b;"),
        ("", "cvta.shared.u64 %rd1, a; @%p0 cvta.local.u64 %rd1, c;"),
        ("? .global false", "cvta.to.global.u64 %rd1, %rd2;"),
        ("", "mov.u64 %rd1, a; mov.u64 %rd2, b; sub.u64 %rd1, %rd1, %rd2;"),
        (
            "",
            "mov.u64 %rd1, a; mov.u64 %rd2, b; sub.u64 %rd2, %rd2, %rd1; add.u64 %rd1, %rd1, %rd2;",
        ),
        ("", "cvta.shared.u64 %rd1, a; cvt.u32.u64 %r1, %rd1; cvt.u64.u32 %rd1, %r1;"),
        ("", "cvta.shared.u64 %rd1, a; and.b64 %rd1, %rd1, 0xfffffff0;"),
        ("a .shared true", "cvta.shared.u64 %rd1, a; and.b64 %rd1, %rd1, -16;"),
    ];
    for (expected, body) in cases {
        let found = at_end(
            &format!(".shared .b32 a, b; .local .b32 c; {body} not.b64 %rd0, %rd1;"),
            |cfg, it, storage| {
                let pointee = Addresses::new(cfg).unwrap().read(it, storage);
                joined(pointee.iter().map(|it| {
                    format!(
                        "{} {} {}",
                        it.variable.map_or("?", |it| it.name()),
                        it.space,
                        it.is_generic
                    )
                }))
            },
        );
        assert_eq!(found, expected, "{body}");
    }
}

#[test]
fn a_call_may_change_a_register_of_the_module() {
    let module = ptxkit::parse(
        ".version 2.3 .target sm_20 .reg .b32 g;
         .func f() { mov.b32 g, 2; ret; }
         .entry k() { .reg .b32 r; mov.b32 g, 1; call f; not.b32 r, g; }",
    )
    .unwrap();
    let kernel = cfg(&module);
    let last = kernel.function().instructions().last().unwrap();
    let value = Values::new(&kernel).unwrap().read(last, last.uses().last().unwrap());
    assert!(value.is_none_or(|it| it.min != it.max), "{value:?}");

    let callee = Cfg::new(module.function("f").unwrap());
    let write = callee.function().instructions().next().unwrap();
    assert_eq!(joined(Liveness::new(&callee).live_after(write)), "g");
}

#[test]
fn a_wait_completes_all_but_the_newest_groups() {
    let cases = [
        ("None", "C"),
        ("None", "C cp.async.wait_group 0;"),
        ("", "C cp.async.wait_all;"),
        ("Some(1) Some(0)", "C G C G"),
        ("Some(0)", "C G C G cp.async.wait_group 1;"),
        ("Some(0)", "C G @%p0 cp.async.wait_group 0;"),
        ("Some(0)", "C G cp.async.bulk.wait_group 0;"),
        ("Some(0)", "L: C G cp.async.wait_group 2; @%p0 bra L;"),
    ];
    for (expected, body) in cases {
        let code = body
            .replace('C', "cp.async.ca.shared.global [%r0], [%rd0], 4;")
            .replace('G', "cp.async.commit_group;");
        let found = at_end(&format!("{code} not.b32 %r0, %r0;"), |cfg, it, _| {
            joined(
                PendingWork::new(cfg).before(it).iter().map(|it| format!("{:?}", it.newer_groups)),
            )
        });
        assert_eq!(found, expected, "{body}");
    }
}

/// Walks back from a read to every write that no full write hides.
fn search<'a>(cfg: &Cfg<'a>, reader: Instruction<'a>, storage: Storage<'a>) -> BTreeSet<usize> {
    let dominators = ptxkit::analysis::Dominators::new(cfg);
    let (mut found, mut seen) = (BTreeSet::new(), BTreeSet::new());
    let mut pending = vec![(cfg.block_of(reader).unwrap(), reader.span().start())];
    'paths: while let Some((block, end)) = pending.pop() {
        if !dominators.dominates(0, block) {
            continue;
        }
        for instruction in
            cfg.blocks()[block].instructions().rev().filter(|it| it.span().start() < end)
        {
            if let Some(def) = instruction.defs().find(|def| def.storage == storage) {
                found.insert(instruction.span().start());
                if !def.is_partial {
                    continue 'paths;
                }
            }
        }
        pending.extend(
            cfg.blocks()[block]
                .predecessors()
                .iter()
                .filter(|&&it| seen.insert(it))
                .map(|&it| (it, usize::MAX)),
        );
    }
    found
}

#[test]
fn definitions_are_those_that_a_search_finds() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let statement = |label| {
            let [a, b, to] = [3, 3, 12].map(|bound| random.usize(..bound));
            let code = [
                format!("add.u32 %r{a}, %r{b}, 1;"),
                format!("bra L{to};"),
                format!("setp.lt.u32 %p0, %r{a}, %r{b};"),
            ];
            format!("L{label}: {} {}", ["", "@%p0"][random.usize(..2)], code[random.usize(..3)])
        };
        let body: String = (0..12).map(statement).collect();
        let module = kernel(&body);
        let cfg = cfg(&module);
        let reaching = ReachingDefinitions::new(&cfg).unwrap();
        assert!(Values::new(&cfg).is_some() && Uniformities::new(&cfg).is_some());
        for (reader, storage) in
            cfg.function().instructions().flat_map(|it| it.uses().map(move |storage| (it, storage)))
        {
            let writers = reaching.definitions(reader, storage);
            assert_eq!(
                BTreeSet::from_iter(writers.iter().map(|it| it.span().start())),
                search(&cfg, reader, storage),
                "{body}"
            );
            assert!(writers.iter().all(|&writer| {
                reaching.uses(writer, storage).iter().any(|it| it.span() == reader.span())
            }));
        }
    }
}
