use ptxkit::Code;
use ptxkit::isa::Effect;

use crate::{effects, errors, fields};

fn assert_fences(cases: &[(&str, &str)]) {
    for &(statement, expected) in cases {
        assert_eq!(fields("sm_100", statement), expected);
        assert_eq!(effects("sm_100", statement), [Effect::Fence], "{statement}");
    }
}

#[test]
fn thread_fences_decode() {
    assert_fences(&[
        ("fence.gpu;", "Fence { scope: .gpu }"),
        ("fence.cta.sc;", "Fence { sem: .sc, scope: .cta }"),
        (
            "fence.acquire.sync_restrict::shared::cluster.cluster;",
            "Fence { sem: .acquire, sync_restrict: .sync_restrict::shared::cluster, scope: .cluster }",
        ),
        (
            "fence.release.sync_restrict::shared::cta.cluster;",
            "Fence { sem: .release, sync_restrict: .sync_restrict::shared::cta, scope: .cluster }",
        ),
        (
            "fence.mbarrier_init.release.cluster;",
            "Fence { mbarrier_init: .mbarrier_init, sem: .release, scope: .cluster }",
        ),
        (
            "fence.alias.sync_restrict::read.release.sys;",
            "Fence { proxy_kind: .alias, sem: .release, sync_restrict: .sync_restrict::read, scope: .sys }",
        ),
    ]);
}

#[test]
fn proxy_fences_in_both_directions_decode() {
    assert_fences(&[
        ("fence.proxy.alias;", "FenceProxy { proxy_kind: .alias }"),
        ("fence.proxy.async;", "FenceProxy { proxy_kind: .async }"),
        (
            "fence.proxy.async.shared::cta;",
            "FenceProxy { proxy_kind: .async, space: .shared::cta }",
        ),
    ]);
}

#[test]
fn proxy_fences_in_one_direction_decode() {
    assert_fences(&[
        (
            "fence.proxy.alias.acquire.sys;",
            "FenceProxy { proxy_kind: .alias, sem: .acquire, scope: .sys }",
        ),
        (
            "fence.proxy.tensormap::generic.release.gpu;",
            "FenceProxy { proxy_kind: .tensormap::generic, sem: .release, scope: .gpu }",
        ),
        (
            "fence.proxy.tensormap::generic.acquire.cta [%rd0+128], 128;",
            "FenceProxy { proxy_kind: .tensormap::generic, sem: .acquire, scope: .cta, a: [%rd0+128], size: 128 }",
        ),
        (
            "fence.proxy.async::generic.release.sync_restrict::shared::cta.cluster;",
            "FenceProxy { proxy_kind: .async::generic, sem: .release, sync_restrict: .sync_restrict::shared::cta, scope: .cluster }",
        ),
        (
            "fence.proxy.alias.fabric::generic.acquire.sys;",
            "FenceProxy { proxy_kind: .fabric::generic, sem: .acquire, scope: .sys }",
        ),
    ]);
}

#[test]
fn membars_decode() {
    assert_fences(&[
        ("membar.gl;", "Membar { level: .gl }"),
        ("membar.proxy.async;", "MembarProxy { proxy_kind: .async }"),
    ]);
}

#[test]
fn fences_are_held_to_their_combinations_operands_and_gates() {
    for (target, statement, code) in [
        ("sm_90", "fence.sc;", Code::MissingModifier),
        ("sm_90", "fence.mbarrier_init.release.gpu;", Code::IllegalModifiers),
        ("sm_90", "membar.gpu;", Code::UnknownModifier),
        ("sm_90", "fence.proxy.tensormap::generic.acquire.gpu;", Code::OperandCount),
        ("sm_90", "fence.proxy.tensormap::generic.acquire.gpu [%rd0], 64;", Code::OperandRange),
        ("sm_80", "fence.acquire.gpu;", Code::NeedsTarget),
        ("sm_80", "fence.proxy.async;", Code::NeedsTarget),
    ] {
        assert_eq!(errors(target, statement), [code], "{statement}");
    }
}
