//! The `tcgen05` instructions.

use ptxkit::Code;
use ptxkit::isa::Effect::{Async, Convergent, Reads, Writes};
use ptxkit::isa::Memory::{self, Tensor};
use ptxkit::isa::Role::{Read, Write};
use ptxkit::modifier::Space;

use crate::{effects, errors, fields, module, registers, roles};

const MMA: &str = "tcgen05.mma.cta_group::1.kind::f16";

#[test]
fn an_mma_sorts_its_optional_operands() {
    let mask = "disable_output_lane";
    for (tail, expected) in [
        ("%p0", &["enable_input_d"][..]),
        ("%p0, 3", &["enable_input_d", "scale_input_d"]),
        ("{%r4, %r5, %r6, %r7}, %p0", &[mask, "enable_input_d"]),
        ("{%r4, %r5, %r6, %r7}, 1, 3", &[mask, "enable_input_d", "scale_input_d"]),
    ] {
        for (a, field) in [("%rd0", "a_desc"), ("[%r1]", "a_tmem")] {
            let statement = format!("{MMA} [%r0], {a}, %rd1, %r2, {tail};");
            let names: Vec<_> = roles("sm_100a", &statement).iter().map(|role| role.0).collect();
            assert_eq!(names, [&["d_tmem", field, "b_desc", "idesc"], expected].concat());
        }
    }
}

#[test]
fn an_mma_accumulates_in_tensor_memory() {
    assert_eq!(
        effects("sm_100a", &format!("{MMA} [%r0], %rd0, %rd1, %r2, %p0;")),
        [Reads(Tensor), Writes(Tensor), Async, Reads(Memory::Space(Space::Shared))]
    );
}

#[test]
fn only_an_mma_needs_untyped_addresses() {
    let load = ".reg .u32 t; tcgen05.ld.sync.aligned.32x32b.x1.b32 {%r0}, [t];";
    assert_eq!(errors("sm_100a", load), []);
    let found =
        module("sm_100a", &format!(".reg .u32 t; {MMA} [t], %rd0, %rd1, %r2, %p0;")).check();
    let messages: Vec<&str> = found.iter().map(|error| error.message.as_str()).collect();
    assert_eq!(messages, ["`t` has the type `.u32`, but this address needs `.b32`"]);
}

#[test]
fn a_load_fills_registers_by_shape_and_repeat() {
    for (shape, count) in [("32x32b", 4), ("16x64b", 4), ("16x128b", 8), ("16x256b", 16)] {
        let statement =
            format!("tcgen05.ld.sync.aligned.{shape}.x4.b32 {}, [%r0];", registers("%r", count));
        assert_eq!(roles("sm_100a", &statement), [("r", Write), ("taddr", Read)]);
        assert_eq!(effects("sm_100a", &statement), [Reads(Tensor), Convergent, Async]);
    }
}

#[test]
fn a_split_store_has_its_offset_before_its_data() {
    assert_eq!(
        fields("sm_100a", "tcgen05.st.sync.aligned.16x32bx2.x1.b32 [%r0], 16, {%r1};"),
        "Tcgen05St { shape: .16x32bx2, num: .x1, taddr: [%r0], half_split_offset: 16, r: {%r1} }"
    );
}

#[test]
fn only_an_exclusive_allocation_may_be_no_power_of_two() {
    let alloc =
        |modifier| format!("tcgen05.alloc{modifier}.cta_group::1.sync.aligned.b32 [svar], 96;");
    assert_eq!(errors("sm_100a", &alloc("")), [Code::OperandRange]);
    assert_eq!(errors("sm_100a", &alloc(".exclusive")), []);
}
