use ptxkit::Code;
use ptxkit::isa::{Effect, Memory, Role};
use ptxkit::modifier::Space;

use crate::{effects, errors, fields, roles};

const GLOBAL: Memory = Memory::Space(Space::Global);

#[test]
fn a_non_coherent_load_is_a_load() {
    assert_eq!(
        fields("sm_80", "ld.nc.v2.f32.global.L1::evict_last.L2::128B {%f0, _}, [gvar+8];"),
        "Ld { space: .global, nc: .nc, l1_eviction: .L1::evict_last, prefetch_size: .L2::128B, vec: .v2, type: .f32, d: {%f0, _}, a: [gvar+8] }"
    );
}

#[test]
fn a_store_writes_memory_but_no_register() {
    let statement = "st.global.L2::cache_hint.u8 [%rd0], %r0, %rd1;";
    assert_eq!(
        roles("sm_80", statement),
        [("a", Role::Read), ("b", Role::Read), ("cache_policy", Role::Read)]
    );
    assert_eq!(effects("sm_80", statement), [Effect::Writes(GLOBAL)]);
}

#[test]
fn the_effects_of_a_load_follow_its_modifiers() {
    for (mnemonic, expected) in [
        ("ld", &[Effect::Reads(Memory::Generic)][..]),
        ("ldu.global", &[Effect::Reads(GLOBAL)]),
        ("ld.volatile.global", &[Effect::Reads(GLOBAL), Effect::Volatile]),
        ("ld.mmio.relaxed.sys.global", &[Effect::Reads(GLOBAL), Effect::Volatile]),
        ("ld.acquire.gpu.global", &[Effect::Reads(GLOBAL), Effect::Fence]),
        ("multimem.ld_reduce.global.add", &[Effect::Reads(GLOBAL)]),
    ] {
        assert_eq!(
            effects("sm_90", &format!("{mnemonic}.u32 %r0, [%rd0];")),
            expected,
            "{mnemonic}"
        );
    }
}

#[test]
fn only_a_256_bit_store_may_skip_elements() {
    assert_eq!(errors("sm_100", "st.v4.b64 [%rd0], {%rd1, _, %rd2, _};"), []);
    assert_eq!(errors("sm_90", "st.v4.b64 [%rd0], {%rd1, _, %rd2, _};"), [Code::NeedsTarget]);
    assert_eq!(errors("sm_100", "st.v4.b64 [%rd0], {%rd1, %q0, %rd2, %rd3};"), [Code::OperandType]);
    assert_eq!(errors("sm_100", "st.v4.b32 [%rd0], {%r1, _, %r2, %r3};"), [Code::OperandKind]);
}

#[test]
fn a_prefetch_accesses_no_memory_yet_must_stay() {
    assert_eq!(effects("sm_80", "prefetch.global.L2 [%rd0];"), [Effect::Volatile]);
}

#[test]
fn the_priorities_of_a_policy_go_by_position() {
    assert_eq!(
        fields("sm_80", "createpolicy.fractional.L2::evict_unchanged.L2::evict_first.b64 %rd0;"),
        "Createpolicy { mode: .fractional, primary: .L2::evict_unchanged, secondary: .L2::evict_first, type: .b64, cache_policy: %rd0 }"
    );
    assert_eq!(
        errors("sm_80", "createpolicy.fractional.L2::evict_first.L2::evict_last.b64 %rd0;"),
        [Code::IllegalModifiers]
    );
}

#[test]
fn the_constants_of_a_policy_are_bounded() {
    for (mode, operands, expected) in [
        ("fractional", "1.0", &[][..]),
        ("fractional", "0.0", &[Code::OperandRange]),
        ("fractional", "0f40000000", &[Code::OperandRange]),
        ("range", "[%rd1], 64, 64", &[]),
        ("range", "[%rd1], 128, 64", &[Code::OperandRange]),
    ] {
        let statement = format!("createpolicy.{mode}.L2::evict_last.b64 %rd0, {operands};");
        assert_eq!(errors("sm_80", &statement), expected, "{statement}");
    }
}

#[test]
fn an_address_has_the_shapes_that_its_instruction_takes() {
    for (statement, expected) in [
        ("ld.global.u32 %r0, gvar[%r1+1];", &[][..]),
        ("st.shared.v2.u32 svar[2], {%r0, %r1};", &[]),
        ("ld.global.u32 %r0, gvar+4;", &[Code::OperandKind]),
        ("atom.global.add.u32 %r0, gvar[1], 1;", &[Code::OperandKind]),
        ("prefetchu.L1 [%clock64];", &[Code::OperandKind]),
        ("ld.u32 %r0, [%rd0+4].unified;", &[]),
        ("ld.shared.u32 %r0, [%r1].unified;", &[Code::OperandKind]),
        ("ld.global.u32 %r0, [gvar].unified;", &[Code::OperandKind]),
        ("mbarrier.inval.b64 [svar];", &[]),
        ("mbarrier.inval.b64 [gvar];", &[Code::AddressSpace]),
    ] {
        assert_eq!(errors("sm_90", statement), expected, "{statement}");
    }
}
