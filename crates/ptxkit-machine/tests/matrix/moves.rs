//! `ldmatrix`, `stmatrix`, `movmatrix`, and the packing of sparse vectors.

use ptxkit::modifier::Type;

use crate::{OWN, get, on_registers, vector};

/// Each lane's row is the one that another would have in order.
const ROW: &str = "xor.b32 s, t, 5; shl.b32 s, s, 4; mov.u32 r63, tile; add.u32 s, s, r63;";

/// The row and the column of an element of a lane.
type Formula = fn(usize, usize) -> (usize, usize);

const PLAIN: Formula = |lane, i| (i / 2 * 8 + lane / 4, lane % 4 * 2 + i % 2);
const TRANSPOSED: Formula = |lane, i| (i / 2 * 8 + lane % 4 * 2 + i % 2, lane / 4);
const BYTES: Formula = |lane, i| (i / 4 * 8 + lane / 4, lane % 4 * 4 + i % 4);
const SQUARE: Formula = |lane, i| (i / 8 * 16 + lane % 4 * 4 + i % 4, i / 4 % 2 * 8 + lane / 4);
const NARROW: Formula = |lane, i| (i / 4 * 8 + lane % 4 * 2 + i % 2, i / 2 % 2 * 8 + lane / 4);

fn random_words() -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..32 * OWN).map(|_| random.u32(..)).collect()
}

#[test]
fn loads() {
    for (form, registers, [packed, bits], formula) in [
        ("m8n8.x1.shared.b16", 1, [16, 16], PLAIN),
        ("m8n8.x4.shared.b16", 4, [16, 16], PLAIN),
        ("m8n8.x2.trans.shared.b16", 2, [16, 16], TRANSPOSED),
        ("m16n16.x1.trans.shared.b8", 2, [8, 8], SQUARE),
        ("m16n16.x2.trans.shared.b8x16.b6x16_p32", 4, [6, 8], SQUARE),
        ("m8n16.x4.shared.b8x16.b4x16_p64", 4, [4, 8], BYTES),
        ("m8n16.x2.shared.s8.s4", 2, [4, 8], BYTES),
    ] {
        // Lanes that name no row have a wild address.
        let body = format!(
            "{ROW} st.shared.v4.b32 [s], {{r0, r1, r2, r3}}; bar.warp.sync -1;
            setp.ge.u32 p, t, {}; @p mov.u32 s, -1; ldmatrix.sync.aligned.{form} {}, [s];",
            8 * registers,
            vector(Type::B32, 8, 32 * registers)
        );
        let words = on_registers("sm_100a", &body, random_words()).unwrap();
        for (lane, i) in (0..32 * 32 * registers / bits).map(|it| (it % 32, it / 32)) {
            let (row, column) = formula(lane, i);
            let value = get(&words[row * OWN..], column * packed, packed);
            let sign = if form.ends_with(".s4") && value >= 8 { 0xF0 } else { 0 };
            assert_eq!(get(&words[lane * OWN + 8..], i * bits, bits), value | sign, "{form}");
        }
    }
}

#[test]
fn stores() {
    for (form, registers, bits, formula) in [
        ("m8n8.x2.shared.b16", 2, 16, PLAIN),
        ("m8n8.x4.trans.shared.b16", 4, 16, TRANSPOSED),
        ("m16n8.x1.trans.shared.b8", 1, 8, NARROW),
        ("m16n8.x4.trans.shared.b8", 4, 8, NARROW),
    ] {
        let body = format!(
            "{ROW} st.shared.v4.b32 [s], {{0, 0, 0, 0}}; stmatrix.sync.aligned.{form} [s], {};
            bar.warp.sync -1; ld.shared.v4.b32 {{r8, r9, r10, r11}}, [s];",
            vector(Type::B32, 0, 32 * registers)
        );
        let words = on_registers("sm_100a", &body, random_words()).unwrap();
        for (lane, i) in (0..32 * 32 * registers / bits).map(|it| (it % 32, it / 32)) {
            let (row, column) = formula(lane, i);
            let stored = get(&words[row * OWN + 8..], column * bits, bits);
            assert_eq!(stored, get(&words[lane * OWN..], i * bits, bits), "{form}");
        }
        assert!((8 * registers..32).all(|row| words[row * OWN + 8] == 0), "{form}");
    }
}

#[test]
fn transposes_in_place() {
    let body = "mov.b32 r1, r0; movmatrix.sync.aligned.m8n8.trans.b16 r1, r1;";
    let words = on_registers("sm_80", body, random_words()).unwrap();
    let element = |register, row: usize, column: usize| {
        get(&words[(row * 4 + column / 2) * OWN + register..], column % 2 * 16, 16)
    };
    assert!((0..64).all(|it| element(1, it / 8, it % 8) == element(0, it % 8, it / 8)));
}

#[test]
fn compresses_and_expands() {
    let run = |ty, descriptor, data: [u32; 2]| {
        let body = format!(
            "mov.b32 s, {descriptor}; spcompress.{ty}.b4.sp::2:4.x1 {{r2}}, {{r3}}, {{r0, r1}}, s;
            spdecompress.{ty}.b4.sp::2:4.x{} {{r4, r5}}, {{r2}}, {{r3}};",
            if ty == "b8" { 2 } else { 1 }
        );
        on_registers("sm_107a", &body, data.into()).map(|words| words[2..6].to_vec())
    };
    // The greatest magnitudes of signed bytes, and the least halves, of which one is NaN.
    let bytes = run("b8", 5, [0x01_80_7F_02, 0x05_05_00_05]).unwrap();
    assert_eq!(bytes, [0x2021, 0x0505_807F, 0x0080_7F00, 0x0005_0005]);
    let halves = run("b16", 2, [0x8000_0000, 0x7E00_3C00]).unwrap();
    assert_eq!(halves, [0x31, 0x7E00_8000, 0x8000_0000, 0x7E00_0000]);
    assert!(run("b16", 8, [0; 2]).unwrap_err().message().contains("names no type of 16 bits"));
}
