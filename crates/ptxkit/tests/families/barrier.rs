//! `bar`, `barrier` and `mbarrier`.

use ptxkit::Code;
use ptxkit::inst::Inst;
use ptxkit::isa::Effect::{Barrier, Convergent, Fence, Reads, Writes};
use ptxkit::isa::Memory;
use ptxkit::isa::Role::{Read, Write};
use ptxkit::modifier::{BitOp, Scope, Sem, Space, Type};
use ptxkit::syntax::OperandKind;

use crate::{effects, errors, fields, roles, with};

/// Every start of a block barrier: its family's prefix, its opcode, its `.aligned`, and the fields these set.
const STARTS: [(&str, &str, &str, &str, &str); 6] = [
    ("Bar", "bar", "", "", ""),
    ("Bar", "bar.cta", "", "cta: .cta, ", ""),
    ("Barrier", "barrier", "", "", ""),
    ("Barrier", "barrier.cta", "", "cta: .cta, ", ""),
    ("Barrier", "barrier", ".aligned", "", "aligned: .aligned, "),
    ("Barrier", "barrier.cta", ".aligned", "cta: .cta, ", "aligned: .aligned, "),
];

#[test]
fn sync_has_a_barrier_and_may_have_a_count() {
    for (family, opcode, aligned, cta_field, aligned_field) in STARTS {
        for (operands, expected) in [("3", "a: 3"), ("%r1, 64", "a: %r1, b: 64")] {
            assert_eq!(
                fields("sm_90", &format!("{opcode}.sync{aligned} {operands};")),
                format!("{family}Sync {{ {cta_field}{aligned_field}{expected} }}")
            );
        }
    }
}

#[test]
fn arrive_needs_a_count() {
    for (family, opcode, aligned, cta_field, aligned_field) in STARTS {
        assert_eq!(
            fields("sm_90", &format!("{opcode}.arrive{aligned} 1, %r2;")),
            format!("{family}Arrive {{ {cta_field}{aligned_field}a: 1, b: %r2 }}")
        );
        assert_eq!(errors("sm_90", &format!("{opcode}.arrive{aligned} 1;")), [Code::OperandCount]);
    }
}

#[test]
fn red_finds_its_predicate_with_or_without_a_count() {
    let reductions = [(".popc", ".u32", "%r0"), (".and", ".pred", "%p0"), (".or", ".pred", "%p0")];
    let tails = [("%p1", "c: %p1"), ("!%p1", "c: !%p1"), ("96, !%p1", "b: 96, c: !%p1")];
    for (family, opcode, aligned, cta_field, aligned_field) in STARTS {
        for (op, ty, d) in reductions {
            for (tail, expected) in tails {
                assert_eq!(
                    fields("sm_90", &format!("{opcode}.red{op}{aligned}{ty} {d}, 2, {tail};")),
                    format!(
                        "{family}Red {{ {cta_field}op: {op}, {aligned_field}type: {ty}, d: {d}, a: 2, {expected} }}"
                    )
                );
            }
        }
    }
}

#[test]
fn red_has_typed_fields() {
    with("sm_90", "barrier.red.popc.aligned.u32 %r0, 5, !%p1;", |instruction| {
        let Inst::BarrierRed(red) = instruction.decode() else { panic!("not a BarrierRed") };
        assert_eq!((red.cta, red.op, red.aligned, red.ty), (false, BitOp::Popc, true, Type::U32));
        assert_eq!((red.a.integer(), red.b), (Some(5), None));
        assert!(matches!(red.c.kind(), OperandKind::Name(c) if c.name == "%p1" && c.inverted));
    });
}

#[test]
fn block_barriers_refuse_what_ptxas_refuses() {
    for (statement, code) in [
        ("bar.sync 16;", Code::OperandRange),
        ("bar.sync 0, 48;", Code::OperandRange),
        ("bar.arrive 0, 0;", Code::OperandRange),
        ("bar.sync.aligned 0;", Code::UnknownModifier),
        ("bar.red.popc.pred %p0, 0, %p1;", Code::IllegalModifiers),
        ("barrier.red.and.pred %r0, 0, %p1;", Code::OperandType),
    ] {
        assert_eq!(errors("sm_90", statement), [code], "{statement}");
    }
}

#[test]
fn barriers_order_memory_unless_relaxed() {
    assert_eq!(effects("sm_90", "bar.sync 0;"), [Barrier, Fence, Convergent]);
    assert_eq!(effects("sm_90", "barrier.cluster.arrive;"), [Barrier, Convergent, Fence]);
    assert_eq!(effects("sm_90", "barrier.cluster.arrive.relaxed;"), [Barrier, Convergent]);
    assert_eq!(
        roles("sm_90", "bar.red.or.pred %p0, %r1, %p1;"),
        [("d", Write), ("a", Read), ("c", Read)]
    );
}

#[test]
fn modifiers_say_what_follows_the_address_of_an_arrival() {
    let multicast = ".shared::cluster.multicast::cluster::32b";
    for (modifiers, tail, expected) in [
        ("", "", &[][..]),
        ("", ", %r1", &["count"]),
        (".noComplete", ", %r1", &["count"]),
        (".expect_tx", ", %r1", &["tx_count"]),
        (multicast, ", %r1", &["cta_mask"]),
        (multicast, ", %r1, %r2", &["count", "cta_mask"]),
    ] {
        for opcode in ["mbarrier.arrive", "mbarrier.arrive_drop"] {
            let statement = format!("{opcode}{modifiers}.b64 _, [%rd0]{tail};");
            let names: Vec<_> = roles("sm_107a", &statement).iter().map(|role| role.0).collect();
            assert_eq!(names[2..], *expected, "{statement}");
        }
    }
}

#[test]
fn an_arrival_releases_to_its_block_by_default() {
    let statement = "mbarrier.arrive.b64 %rd1, [%rd0];";
    with("sm_80", statement, |instruction| {
        let Inst::MbarrierArrive(arrive) = instruction.decode() else { panic!("not an arrival") };
        assert_eq!((arrive.sem, arrive.sem_or_default()), (None, Sem::Release));
        assert_eq!(arrive.scope_or_default(), Scope::Cta);
    });
    let shared = Memory::Space(Space::Shared);
    assert_eq!(effects("sm_80", statement), [Reads(shared), Writes(shared), Barrier, Fence]);
    assert_eq!(errors("sm_80", "mbarrier.arrive.b64 %rd1, [%rd0], 2;"), [Code::NeedsTarget]);
}

#[test]
fn a_wait_tells_its_report_from_its_time_hint() {
    let wait = "mbarrier.try_wait.parity.phase_type::primary.b64";
    assert_eq!(
        roles("sm_90", &format!("{wait} %p0|%p1, %c0, [%rd0], 1;")),
        [
            ("wait_complete", Write),
            ("report_predicate", Write),
            ("report_value", Write),
            ("mbar", Read),
            ("phase_parity", Read)
        ]
    );
    assert_eq!(
        roles("sm_90", &format!("{wait} %p0, [%rd0], 1, 100;")),
        [
            ("wait_complete", Write),
            ("mbar", Read),
            ("phase_parity", Read),
            ("suspend_time_hint", Read)
        ]
    );
}

#[test]
fn a_generic_address_names_only_a_shared_mbarrier() {
    let init = |address| errors("sm_80", &format!("mbarrier.init.b64 [{address}], 1;"));
    assert_eq!(init("svar"), []);
    assert_eq!(init("%rd0"), []);
    assert_eq!(init("gvar"), [Code::AddressSpace]);
}
