//! The expected shared sizes are those of `ptxas -v`.

use ptxkit::analysis::{CallGraph, MemorySizes, StaticMemory};

use crate::module;

fn sizes(text: &str) -> Vec<MemorySizes> {
    let module = module(text);
    let memory = StaticMemory::new(&CallGraph::new(&module));
    module.kernels().map(|kernel| memory.of(kernel)).collect()
}

fn shared(text: &str) -> Vec<u64> {
    sizes(text).iter().map(|sizes| sizes.shared).collect()
}

const SHARED: &str = "
    .shared .b8 g1[3];
    .shared .align 16 .b8 g2[20];
    .shared .b8 unused[1000];
    .shared .align 2 .b8 g3[6];
    .func f() { .shared .align 8 .b8 own[9]; st.shared.u8 [own], 1; st.shared.u8 [g3], 1; }
    .entry unused_last() {
        .shared .align 4 .b8 idle[100]; .shared .b8 a; .shared .align 8 .b8 b[9]; .shared .b8 c;
        st.shared.u8 [b], 1; st.shared.u8 [a], 1; st.shared.u8 [c], 1;
    }
    .entry in_order() { st.shared.u8 [g2], 1; st.shared.u8 [g1], 1; }
    .entry calls() { .shared .b8 a; st.shared.u8 [a], 1; call f; call f; }
    .entry none() { }";

#[test]
fn shared_variables_lie_in_the_order_of_their_declarations() {
    assert_eq!(shared(SHARED), [120, 36, 18, 0]);
}

#[test]
fn linked_variables_come_first_and_the_unused_ones_of_callees_last() {
    let text = "
        .func f() { .shared .align 4 .b8 idle[10]; .shared .b8 own[3]; st.shared.u8 [own], 1; }
        .shared .align 8 .b8 plain[9];
        .visible .shared .align 32 .b8 linked[5];
        .entry k() {
            .shared .align 16 .b8 spare[1];
            st.shared.u8 [plain], 1; st.shared.u8 [linked], 1; call f;
        }";
    assert_eq!(shared(text), [46]);
}

#[test]
fn any_function_pointer_brings_in_every_function_whose_address_is_taken() {
    let text = "
        .func f() { .shared .b8 s[100]; st.shared.u8 [s], 1; }
        .func g() { .shared .b8 s[1000]; st.shared.u8 [s], 1; }
        .global .u64 table[1] = { f };
        .entry takes() { .reg .b64 p; mov.u64 p, g; st.u64 [p], p; }
        .entry listed() { .reg .b64 p; T: .calltargets f; call p, (), T; }
        .entry direct() { call f; }";
    assert_eq!(shared(text), [1100, 1100, 100]);
}

#[test]
fn a_dynamic_array_pads_every_kernel() {
    let text = format!(
        "{SHARED} .extern .shared .align 64 .b8 rest[]; .entry d() {{ st.shared.u8 [rest], 1; }}"
    );
    assert_eq!(shared(&text), [128, 64, 64, 0, 0]);
    let is_dynamic: Vec<_> = sizes(&text).iter().map(|sizes| sizes.has_dynamic_shared).collect();
    assert_eq!(is_dynamic, [false, false, false, false, true]);
}

#[test]
fn local_memory_follows_the_deepest_chain_and_constants_count_once() {
    let sizes = sizes(
        ".const .f32 used[4]; .const .f32 unused[4];
         .func small() { .local .b8 a[8]; .reg .f32 x; ld.const.f32 x, [used]; call small; }
         .func big() { .local .b8 a[100]; .reg .f32 x; ld.const.f32 x, [used]; }
         .entry k() { .local .b8 a; .local .b32 b; call small; call big; }",
    );
    assert_eq!((sizes[0].local, sizes[0].constant), (108, 16));
}
