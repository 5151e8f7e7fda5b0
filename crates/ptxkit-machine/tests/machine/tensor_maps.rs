//! Tensor maps that a kernel makes.

use ptxkit_machine::FailureKind;
use ptxkit_machine::tensor_map::{Element, TensorMap, Window};

use crate::{assert_bugs, assert_fails, module, run};

const MAP: &str = ".shared .align 128 .b8 map[192];";

const BUILD: &str = "mov.u32 a, map;
    mad.lo.u32 a, t, 4, a;
    st.shared.u32 [a], 0;
    bar.warp.sync -1;
    setp.eq.u32 p, t, 5;
    @p tensormap.replace.tile.global_address.shared::cta.b1024.b64 [map], 4096;
    @p tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [map], 0, t;
    @p tensormap.replace.tile.box_dim.shared::cta.b1024.b32 [map], 0, 8;
    @p tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [map], 10;
    tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [out], [map], 128;
    fence.proxy.tensormap::generic.acquire.gpu [out], 128;";

#[test]
fn a_kernel_builds_the_map_that_the_host_would() {
    let map = TensorMap::new(Element::Bf16, 4096, &[5], &[], Window::tile(&[8])).unwrap();
    let words = run(&module(MAP, BUILD), 1, 32, 32);
    assert_eq!(bytemuck::cast_slice::<_, u8>(&words), map.to_bytes().unwrap());
}

#[test]
fn blocks_that_change_one_map_race() {
    let body = "tensormap.replace.tile.rank.global.b1024.b32 [out], g;";
    assert_bugs(MAP, body, (2, 1), &["global-race"]);
}

#[test]
fn a_map_is_aligned_and_whole() {
    let replace = |at| format!("tensormap.replace.tile.rank.shared::cta.b1024.b32 [map+{at}], 1;");
    assert_fails(MAP, &replace(32), 1, FailureKind::Misaligned, "multiple of 64");
    assert_fails(MAP, &replace(128), 1, FailureKind::OutOfBounds, "map");
}
