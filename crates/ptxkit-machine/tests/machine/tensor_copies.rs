//! Copies through tensor maps. The buffer holds the map at byte 2048, and a tensor of 20 rows of 40 words at byte 4096.

use ptxkit_machine::Launch;
use ptxkit_machine::tensor_map::{Element, Swizzle, TensorMap, Window};

use crate::protocol::{assert_protocol, input};

const TILE: &str = ".shared .align 1024 .b32 tile[256]; .shared .b64 gate;";

/// Thread 0 writes a map, with boxes of 8 rows of 32 words, for a tensor at an offset in the buffer.
fn make_map(swizzle: Swizzle, tensor: u32, rows: u64) -> String {
    let mut map =
        TensorMap::new(Element::U32, 0x1000, &[40, rows], &[160], Window::tile(&[32, 8])).unwrap();
    map.swizzle = swizzle;
    let bytes = map.to_bytes().unwrap();
    let stores = (2048..)
        .step_by(8)
        .zip(bytes.as_chunks().0)
        .map(|(at, &word)| format!("@p st.u64 [out+{at}], {};\n", u64::from_le_bytes(word)));
    format!(
        "setp.eq.u32 p, t, 0; add.u64 z, out, 2048; add.u64 y, out, {tensor};
        {} @p tensormap.replace.tile.global_address.global.b1024.b64 [z], y;
        fence.proxy.tensormap::generic.release.gpu; fence.proxy.tensormap::generic.acquire.gpu [z], 128;
        mov.u32 e, tile; mad.lo.u32 b, t, 4, e;",
        String::from_iter(stores)
    )
}

#[test]
fn a_box_is_swizzled_and_filled_where_it_leaves_the_tensor() {
    for (swizzle, rows_that_turn) in [(Swizzle::None, 0), (Swizzle::Bytes128, 7)] {
        let body = format!(
            "{} @p mbarrier.init.shared.b64 [gate], 1; bar.sync 0;
            @p mbarrier.arrive.expect_tx.shared.b64 _, [gate], 1024;
            @p cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [tile], [z, {{16, -2}}], [gate];
            WAIT(gate, 0) ld.shared.u32 a, [b]; st.u32 [own], a;",
            make_map(swizzle, 4096, 20)
        );
        let word = |t: u32| {
            let (row, column) = (t / 32, 16 + ((t % 32) ^ ((t / 32) & rows_that_turn) << 2));
            if row >= 2 && column < 40 { input((row - 2) * 40 + column) } else { 0 }
        };
        assert_protocol(
            TILE,
            &body,
            Launch::new(1, 256),
            (0..256).map(word),
            &[
                (
                    "fence.proxy.tensormap::generic.acquire.gpu [z], 128;",
                    "",
                    "proxy-fence",
                    "tensormap::generic.acquire",
                ),
                ("[tile], [z", "[tile+64], [z", "misaligned", "no multiple of 128"),
                ("out, 4096;", "out, 7680;", "out-of-bounds", "do not fit its memory"),
                ("[z, {16, -2}]", "[y, {16, -2}]", "illegal-operation", "is refused"),
                ("WAIT(gate, 0)", "", "async-copy-wait", ""),
            ],
        );
    }
}

#[test]
fn a_store_and_a_reduction_are_clipped_to_the_tensor() {
    let body = format!(
        "{} st.shared.u32 [b], t; fence.proxy.async; bar.sync 0; @!p ret;
        cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [z, {{16, 1}}], [tile];
        cp.async.bulk.commit_group; /*stored*/ cp.async.bulk.wait_group 0;
        cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group [z, {{0, 0}}], [tile];
        cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;",
        make_map(Swizzle::None, 0, 5)
    );
    let word = |word: u32| {
        let (row, column) = (word / 40, word % 40);
        let stored = if row >= 1 && column >= 16 { (row - 1) * 32 + column - 16 } else { 0 };
        if row < 5 { stored + if column < 32 { row * 32 + column } else { 0 } } else { 0 }
    };
    let slips = [(
        "/*stored*/ cp.async.bulk.wait_group 0",
        "cp.async.bulk.wait_group.read 0",
        "async-copy-wait",
        "",
    )];
    assert_protocol(TILE, &body, Launch::new(1, 256), (0..400).map(word), &slips);
}

#[test]
fn a_whole_warp_may_store_one_box() {
    let body = format!(
        "{} st.shared.u32 [b], t; fence.proxy.async; bar.sync 0; setp.ge.u32 p, t, 32; @p ret; mov.u32 a, 0;
        cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [z, {{0, a}}], [tile];
        cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;",
        make_map(Swizzle::None, 0, 5)
    );
    let word = |it: u32| if it < 200 && it % 40 < 32 { it / 40 * 32 + it % 40 } else { 0 };
    let slips = [("@p ret; mov.u32 a, 0;", "@p ret; and.b32 a, t, 1;", "async-copy-wait", "")];
    assert_protocol(TILE, &body, Launch::new(1, 256), (0..400).map(word), &slips);
}
