use crate::{ZEROS, assert_threads, module, run};

#[test]
fn narrow_loads_extend_as_their_type_says() {
    let data = ".global .align 4 .b8 bytes[4] = {0x80, 0xFF, 0x7F, 0x01};";
    for (load, expected) in [
        ("ld.global.s8 a, [bytes];", 0xFFFF_FF80),
        ("ld.global.u8 a, [bytes];", 0x80),
        ("ld.s16 a, [bytes];", 0xFFFF_FF80),
        ("ld.global.u16 a, [bytes+2];", 0x017F),
        ("ld.global.s8 x, [bytes+1]; mov.b64 {b, a}, x;", u32::MAX),
        (".reg .b16 h; ld.global.s8 h, [bytes]; mov.b32 a, {h, h};", 0xFF80_FF80),
        ("ld.global.v4.u8 {b, c, a, _}, [bytes];", 0x7F),
    ] {
        assert_threads(data, load, 32, |_| expected);
    }
}

/// Every size, in every space, with lanes side by side, apart, and in reverse.
#[test]
fn what_is_stored_is_loaded() {
    for space in ["global", "shared", "local"] {
        for (ty, size) in [("u8", 1), ("u16", 2), ("u32", 4), ("u64", 8)] {
            for index in ["mov.u32 b, t;", "mul.lo.u32 b, t, 3;", "sub.u32 b, 63, t;"] {
                for qualifier in [format!(".{space}"), String::new()] {
                    let room = format!(".{space} .align 16 .b8 room[2048];");
                    let (outer, inner) = if space == "local" { ("", &*room) } else { (&*room, "") };
                    let convert =
                        if qualifier.is_empty() { format!("cvta.{space}") } else { "mov".into() };
                    let body = format!(
                        "{inner} {index} {convert}.u64 x, room; mad.wide.u32 x, b, {size}, x;
                        mad.wide.u32 y, t, 0x01010101, 0x7700000000; st{qualifier}.{ty} [x], y;
                        ld{qualifier}.{ty} z, [x]; mov.b64 {{a, c}}, z; add.u32 a, a, c;"
                    );
                    assert_threads(outer, &body, 45, |t| {
                        let value = (u64::from(t) * 0x0101_0101 + 0x77_0000_0000)
                            & u64::MAX >> (64 - 8 * size);
                        value as u32 + (value >> 32) as u32
                    });
                }
            }
        }
    }
}

#[test]
fn vectors_and_128_bits_lie_in_order() {
    let body = ".reg .b128 w; mov.u64 x, room; mad.wide.u32 x, t, 16, x;
        st.shared.v4.u32 [x], {t, 2, 3, 4}; ld.shared.b128 w, [x]; mov.b128 {y, z}, w;
        st.shared.v2.u64 [x], {z, y}; ld.shared.v4.u32 {b, c, d, e}, [x];
        mad.lo.u32 a, d, 10, e; mad.lo.u32 a, a, 10, b; mad.lo.u32 a, a, 10, c;";
    assert_threads(".shared .align 16 .b8 room[512];", body, 32, |t| t * 1000 + 234);
}

#[test]
fn one_generic_load_reaches_a_different_space_in_each_lane() {
    let data =
        ".global .u32 in_global = 1; .const .u32 in_const[2] = {0, 2}; .shared .u32 in_shared;
        .global .u64 to_const = generic(in_const)+4;";
    let body = ".local .u32 in_local; st.shared.u32 [in_shared], 3; st.local.u32 [in_local], 4;
        and.b32 b, t, 3; cvta.global.u64 x, in_global;
        setp.eq.u32 p, b, 1; @p ld.global.u64 x, [to_const];
        setp.eq.u32 p, b, 2; @p cvta.shared.u64 x, in_shared;
        setp.eq.u32 p, b, 3; @p cvta.local.u64 x, in_local;
        ld.u32 a, [x];
        isspacep.global p, x; @p add.u32 a, a, 10; isspacep.const p, x; @p add.u32 a, a, 20;
        isspacep.shared p, x; @p add.u32 a, a, 30; isspacep.local p, x; @p add.u32 a, a, 40;";
    assert_threads(data, body, 32, |t| (t % 4 + 1) * 11);
}

#[test]
fn constants_are_indexed_with_32_bits() {
    let body = "and.b32 b, t, 3; mov.u32 c, table; mad.lo.u32 c, b, 4, c; ld.const.u32 a, [c];";
    assert_threads(".const .u8 pad = 1; .const .u32 table[4] = {5, 6, 7, 8};", body, 32, |t| {
        5 + t % 4
    });
}

#[test]
fn an_address_can_be_split_over_bytes_in_an_initialiser() {
    let bytes: Vec<_> =
        (0..8).map(|byte| format!("{:#x}(generic(value))", 0xFFu64 << (8 * byte))).collect();
    let data = format!(
        ".global .u32 value = 42; .global .align 8 .u8 packed[8] = {{{}}};",
        bytes.join(", ")
    );
    assert_threads(&data, "ld.global.u64 x, [packed]; ld.u32 a, [x];", 1, |_| 42);
}

#[test]
fn each_block_has_its_own_shared_memory() {
    let body =
        "atom.shared.add.u32 a, [count], 1; bar.sync 0; ld.shared.u32 a, [count]; st.u32 [own], a;";
    assert_eq!(run(&module(&format!("{ZEROS}.shared .u32 count;"), body), 3, 50, 150), [50; 150]);
}

#[test]
fn atomics_lose_nothing() {
    let body =
        "red.global.add.u32 [out], g; atom.max.u32 a, [out+4], g; atom.inc.u32 a, [out+8], 99;
        red.add.f32 [out+12], 1.0; cvt.u64.u32 x, g; shl.b64 x, x, 31; red.add.u64 [out+16], x;
        again: ld.volatile.u32 a, [out+24]; add.u32 b, a, 2; atom.cas.b32 c, [out+24], a, b;
        setp.ne.u32 p, a, c; @p bra again;";
    let sum: u32 = (0..350).sum();
    let expected = [sum, 349, 50, 350f32.to_bits(), sum << 31, sum >> 1, 700];
    assert_eq!(run(&module("", body), 5, 70, 7), expected);
}

#[test]
fn vector_and_128_bit_atomics_change_each_part() {
    let body = ".reg .b128 old, new, back; mov.b128 old, {0, 0}; mov.b128 new, {1, 2};
        atom.cas.b128 back, [out], old, new; mov.b128 new, {3, 4}; atom.cas.b128 back, [out], old, new;
        red.global.add.v2.f32 [out+16], {1.0, 2.0};";
    let expected = [1, 0, 2, 0, 32f32.to_bits(), 64f32.to_bits()];
    assert_eq!(run(&module("", body), 1, 32, 6), expected);
}
