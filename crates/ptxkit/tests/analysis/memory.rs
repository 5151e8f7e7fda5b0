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
