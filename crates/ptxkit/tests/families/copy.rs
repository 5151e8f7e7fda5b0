use ptxkit::Code;
use ptxkit::isa::{Effect, Memory};
use ptxkit::modifier::Space;

use crate::{effects, errors, roles};

const GLOBAL: Memory = Memory::Space(Space::Global);
const SHARED: Memory = Memory::Space(Space::Shared);

fn operand_names(statement: &str) -> String {
    let names: Vec<&str> = roles("sm_107a", statement).into_iter().map(|(name, _)| name).collect();
    names.join(" ")
}

#[test]
fn the_optional_operands_of_a_small_copy_land_in_their_fields() {
    for (hint, operands, expected) in [
        ("", "8", "src_size"),
        ("", "!%p0", "ignore_src"),
        (".L2::cache_hint", "8", "cache_policy"),
        (".L2::cache_hint", "%r1, %rd1", "src_size cache_policy"),
        (".L2::cache_hint", "%p0, %rd1", "ignore_src cache_policy"),
    ] {
        let statement = format!("cp.async.cg.shared.global{hint} [%r0], [%rd0], 16, {operands};");
        assert_eq!(operand_names(&statement), format!("dst src size {expected}"));
    }
}

#[test]
fn the_optional_operands_of_bulk_and_tensor_copies_land_in_their_fields() {
    for (statement, expected) in [
        (
            "cp.async.bulk.global.shared::cta.bulk_group.cp_mask [%rd0], [%r0], 16, 3;",
            "dst src size byte_mask",
        ),
        (
            "cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint [%rd0], [%r0], 16, 3;",
            "dst src size cache_policy",
        ),
        (
            "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster
                [%r0], [%rd0, {1, 2, 3}], [%r1], {%h0}, 3;",
            "dst tensor_map coords mbar im2col_info cta_mask",
        ),
        (
            "cp.async.bulk.prefetch.tensor.2d.L2.global.override::global_address.override::global_dim_stride
                [%rd0, %rd1, {%h0, %h1}, {%r0}, %h2, {0, 0}];",
            "tensor_map address sizes lower_strides upper_strides coords",
        ),
        (
            "fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.b128
                [%r0, %rd0, %rd1], [%r1], 16, [%r2];",
            "endpoint offset counter_offset src size mbar",
        ),
    ] {
        assert_eq!(operand_names(statement), expected);
    }
}

#[test]
fn constant_sizes_and_coordinates_are_bounded() {
    for statement in [
        "cp.async.cg.shared.global [%r0], [%rd0], 8;",
        "cp.async.ca.shared.global [%r0], [%rd0], 4, 5;",
        "cp.async.bulk.global.shared::cta.bulk_group [%rd0], [%r0], 24;",
        "cp.async.bulk.prefetch.tensor.1d.L2.global.override::global_address.override::global_dim
            [%rd0, %rd1, {%h0}, {1}];",
    ] {
        assert_eq!(errors("sm_107a", statement), [Code::OperandRange], "{statement}");
    }
}

#[test]
fn a_copy_reads_its_source_and_writes_its_destination_later() {
    assert_eq!(
        effects("sm_80", "cp.async.ca.shared.global [%r0], [%rd0], 4;"),
        [Effect::Writes(SHARED), Effect::Reads(GLOBAL), Effect::Async]
    );
    assert_eq!(effects("sm_80", "cp.async.wait_all;"), [Effect::Fence, Effect::Volatile]);
}

#[test]
fn a_tensor_store_reads_the_map_and_writes_the_tensor() {
    let statement = "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%rd0, {%r0}], [%r1];";
    assert_eq!(
        effects("sm_90", statement),
        [
            Effect::Reads(SHARED),
            Effect::Async,
            Effect::Reads(Memory::Generic),
            Effect::Writes(GLOBAL)
        ]
    );
}

#[test]
fn a_value_of_a_tensor_map_field_has_its_own_gate() {
    let statement = "tensormap.replace.tile.elemtype.b1024.b32 [%rd0], 13;";
    assert_eq!(errors("sm_100a", statement), []);
    assert_eq!(errors("sm_90a", statement), [Code::NeedsTarget]);
}
