use ptxkit::Code;
use ptxkit::isa::{Effect, Memory, Role};
use ptxkit::modifier::Space;

use crate::{effects, errors, fields, roles};

const GLOBAL: Memory = Memory::Space(Space::Global);

#[test]
fn scalar_atom_decodes() {
    for (statement, expected) in [
        ("atom.add.u32 %r0, [%rd0], 1;", "Atom { op: .add, type: .u32, d: %r0, a: [%rd0], b: 1 }"),
        (
            "atom.shared::cluster.max.s64.cluster.acq_rel _, [svar+8], %rd1;",
            "Atom { sem: .acq_rel, scope: .cluster, space: .shared::cluster, op: .max, type: .s64, d: _, a: [svar+8], b: %rd1 }",
        ),
        (
            "atom.cas.b16 %h0, [%rd0], %h1, %h2;",
            "Atom { op: .cas, type: .b16, d: %h0, a: [%rd0], b: %h1, c: %h2 }",
        ),
        (
            "atom.sys.cas.b128 %q0, [%rd0], %q1, %q2;",
            "Atom { scope: .sys, op: .cas, type: .b128, d: %q0, a: [%rd0], b: %q1, c: %q2 }",
        ),
        (
            "atom.exch.L2::cache_hint.b128 %q0, [%rd0], %q1, %rd1;",
            "Atom { op: .exch, cache_hint: .L2::cache_hint, type: .b128, d: %q0, a: [%rd0], b: %q1, cache_policy: %rd1 }",
        ),
        (
            "atom.global.add.noftz.bf16x2 %r0, [gvar], %r1;",
            "Atom { space: .global, op: .add, noftz: .noftz, type: .bf16x2, d: %r0, a: [gvar], b: %r1 }",
        ),
    ] {
        assert_eq!(fields("sm_90", statement), expected);
    }
}

#[test]
fn vector_atom_decodes() {
    for (statement, expected) in [
        (
            "atom.global.v2.f32.add {%f0, %f1}, [%rd0], {%f2, %f3};",
            "Atom { space: .global, op: .add, type: .f32, vec: .v2, d: {%f0, %f1}, a: [%rd0], b: {%f2, %f3} }",
        ),
        (
            "atom.min.noftz.L2::cache_hint.v4.f16x2 _, [%rd0], {%r0, %r1, %r2, %r3}, %rd1;",
            "Atom { op: .min, noftz: .noftz, cache_hint: .L2::cache_hint, type: .f16x2, vec: .v4, d: _, a: [%rd0], b: {%r0, %r1, %r2, %r3}, cache_policy: %rd1 }",
        ),
        (
            "atom.max.noftz.v8.bf16 _, [%rd0], {%h0, %h1, %h2, %h3, %h4, %h5, %h6, %h7};",
            "Atom { op: .max, noftz: .noftz, type: .bf16, vec: .v8, d: _, a: [%rd0], b: {%h0, %h1, %h2, %h3, %h4, %h5, %h6, %h7} }",
        ),
    ] {
        assert_eq!(fields("sm_90", statement), expected);
    }
}

#[test]
fn atom_is_held_to_its_combinations_operands_and_gates() {
    for (target, statement, code) in [
        ("sm_90", "atom.add.s64 %rd0, [%rd1], 1;", Code::IllegalModifiers),
        ("sm_90", "atom.add.f16 %h0, [%rd1], %h1;", Code::MissingModifier),
        ("sm_90", "atom.shared.add.v2.f32 _, [%r0], {%f0, %f1};", Code::IllegalModifiers),
        ("sm_90", "atom.cas.L2::cache_hint.b32 %r0, [%rd0], 1, 2, %rd1;", Code::IllegalModifiers),
        ("sm_90", "atom.cas.b32 %r0, [%rd0], 1;", Code::OperandCount),
        ("sm_90", "atom.add.u32 %rd0, [%rd0], 1;", Code::OperandType),
        ("sm_90", "atom.shared.add.u32 %r0, [gvar], 1;", Code::AddressSpace),
        ("sm_89", "atom.exch.b128 %q0, [%rd0], %q1;", Code::NeedsTarget),
    ] {
        assert_eq!(errors(target, statement), [code], "{statement}");
    }
}

#[test]
fn an_atomic_reads_and_writes_memory_and_orders_it_unless_relaxed() {
    let relaxed = "atom.relaxed.global.add.u32 %r0, [%rd0], %r1;";
    assert_eq!(roles("sm_80", relaxed), [("d", Role::Write), ("a", Role::Read), ("b", Role::Read)]);
    assert_eq!(effects("sm_80", relaxed), [Effect::Reads(GLOBAL), Effect::Writes(GLOBAL)]);
    assert_eq!(
        effects("sm_80", "red.release.add.u32 [%rd0], 1;"),
        [Effect::Reads(Memory::Generic), Effect::Writes(Memory::Generic), Effect::Fence]
    );
}

#[test]
fn an_asynchronous_reduction_arrives_at_its_mbarrier() {
    let statement = "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.inc.u32 [%r0], 7, [%r1];";
    let shared = Memory::Space(Space::Shared);
    assert_eq!(
        effects("sm_90", statement),
        [Effect::Reads(shared), Effect::Writes(shared), Effect::Async, Effect::Barrier]
    );
}
