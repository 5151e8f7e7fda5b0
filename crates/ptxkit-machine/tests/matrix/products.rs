//! `mma` and `mma.sp` in every shape, with each element put in its place by formula.

use fastrand::Rng;
use ptxkit::modifier::Type;

use crate::{OWN, encode, get, on_registers, put, random_matrix, shape, types, vector};

/// The first words of the operands.
const A: usize = 0;
const B: usize = 16;
const C: usize = 24;
const D: usize = 32;
const METADATA: usize = 40;
const SCALES: [usize; 2] = [41, 42];

/// The bit of the buffer at which a lane has an element of an operand.
fn at(lane: usize, operand: usize, element: usize, bits: usize) -> usize {
    (lane * OWN + operand) * 32 + element * bits
}

/// Holds an instruction to a plain product. The selectors are the highest that there are.
fn assert_product(target: &str, mnemonic: &str, random: &mut Rng) {
    let ([m, n, k], all) = (shape(mnemonic), types(mnemonic));
    let [dtype, atype, btype, ctype] = all[..4] else { unreachable!() };
    let bits = if mnemonic.contains("f8f6f4") { 8 } else { atype.bits() as usize };
    let element = |ty, value| encode(ty, value) << (2 * usize::from(ty == Type::E2m1 && bits == 8));
    let (is_sparse, run) = (mnemonic.contains(".sp"), (32 / bits).max(1));
    let depth = if is_sparse { k / 2 } else { k };
    let (mut a, mut b) =
        (random_matrix(atype, m * depth, random), random_matrix(btype, n * k, random));
    let (c, mut words) = (random_matrix(ctype, m * n, random), vec![0; 32 * OWN]);
    words.fill_with(|| random.u32(..));
    for (index, &value) in a.iter().enumerate() {
        let (row, column) = (index / depth, index % depth);
        let register = column / (4 * run) * (m / 8) + row / 8;
        let place = at(row % 8 * 4 + column / run % 4, A, register * run + column % run, bits);
        put(&mut words, place, bits, element(atype, value));
    }
    for (index, &value) in b.iter().enumerate() {
        let (column, row) = (index / k, index % k);
        let place = at(column * 4 + row / run % 4, B, row / (4 * run) * run + row % run, bits);
        put(&mut words, place, bits, element(btype, value));
    }
    let sum_at = |operand, ty: Type, index: usize| {
        at(index / 2 % 32, operand, index / 64 * 2 + index % 2, ty.bits() as usize)
    };
    for (index, &value) in c.iter().enumerate() {
        put(&mut words, sum_at(C, ctype, index), ctype.bits() as usize, encode(ctype, value));
    }
    let sums = |ty: Type, first| vector(ty, first, m * n / 32 * ty.bits() as usize);
    let mut operands = vec![
        sums(dtype, D),
        vector(atype, A, m * depth / 32 * bits),
        vector(btype, B, n * k / 32 * bits),
        sums(ctype, C),
    ];
    if is_sparse {
        let selector;
        (a, selector) = spread_out(&a, bits, &mut words, random);
        operands.push(format!("r{METADATA}, {selector}"));
    }
    if let Some(&ty) = all.get(4) {
        let count = if mnemonic.contains("4X") { 4 } else { 8 / bits };
        for (matrix, word) in [&mut a, &mut b].into_iter().zip(SCALES) {
            let (thread, lines) = (if word == SCALES[0] { 1 } else { 3 }, matrix.len() / k);
            for (index, part) in matrix.chunks_mut(k / count).enumerate() {
                let (line, factor) = (index / count, 1 << random.u32(..3));
                let lane = line % 8 * 4 + if lines == 16 { 2 + line / 8 } else { 3 };
                put(
                    &mut words,
                    at(lane, word, 4 - count + index % count, 8),
                    8,
                    encode(ty, factor),
                );
                part.iter_mut().for_each(|it| *it *= factor);
            }
            operands.push(format!("r{word}, {{{}, {thread}}}", 4 - count));
        }
    }
    let body = format!("{mnemonic} {};", operands.join(", "));
    let words = on_registers(target, &body, words).unwrap_or_else(|it| panic!("{body}: {it}"));
    for (index, c) in c.iter().enumerate() {
        let pairs = a[index / n * k..][..k].iter().zip(&b[index % n * k..]);
        let terms = pairs.map(|(a, b)| if mnemonic.contains("xor") { a ^ b } else { a * b });
        let got = get(&words, sum_at(D, dtype, index), dtype.bits() as usize);
        assert_eq!(got, encode(dtype, c + terms.sum::<i32>()), "{body} at {index}");
    }
}

/// Picks metadata, and gives the dense matrix and the selector.
fn spread_out(kept: &[i32], bits: usize, words: &mut [u32], random: &mut Rng) -> (Vec<i32>, usize) {
    let per_chunk = if bits == 32 { 1 } else { 8 / bits.min(8) * 2 };
    let (chunks, mut dense) = (kept.len() / 16 / per_chunk, vec![0; 2 * kept.len()]);
    for (index, (kept, dense)) in
        kept.chunks(per_chunk).zip(dense.chunks_mut(2 * per_chunk)).enumerate()
    {
        let first = if bits == 32 { 2 * random.usize(..2) } else { random.usize(..3) };
        let second = if bits == 32 { first + 1 } else { random.usize(first + 1..4) };
        match *kept {
            [only] => dense[first / 2] = only,
            [x, y] => (dense[first], dense[second]) = (x, y),
            _ => {
                dense[2 * first..][..2].copy_from_slice(&kept[..2]);
                dense[2 * second..][..2].copy_from_slice(&kept[2..]);
            }
        }
        let (row, chunk) = (index / chunks, 16 - chunks + index % chunks);
        let (thread, nibble) = match bits {
            16.. => (chunk / 4, row / 8 * 4 + chunk % 4),
            _ => (chunk / 8 * 2 + row / 8, chunk % 8),
        };
        put(words, at(row % 8 * 4 + thread, METADATA, nibble, 4), 4, (second << 2 | first) as u64);
    }
    (dense, 16 / chunks - 1)
}

/// Each line has shapes, and then what follows the layouts.
fn assert_products(target: &str, opcode: &str, table: &str) {
    let mut random = Rng::with_seed(1);
    for (shapes, endings) in table.lines().filter_map(|it| it.split_once(':')) {
        for shape in shapes.split_whitespace() {
            for ending in endings.split_whitespace() {
                let mnemonic = format!("{opcode}.sync.aligned.{shape}.row.col.{ending}");
                assert_product(target, &mnemonic, &mut random);
            }
        }
    }
}

#[test]
fn dense() {
    let table = "
        m16n8k8 m16n8k16: f16.f16.f16.f16 f32.f16.f16.f32 f32.bf16.bf16.f32
        m16n8k4 m16n8k8: f32.tf32.tf32.f32
        m8n8k4 m16n8k4 m16n8k8 m16n8k16: f64.f64.f64.f64
        m16n8k16 m16n8k32: f32.e4m3.e5m2.f32 f16.e5m2.e4m3.f16
        m8n8k16 m16n8k16 m16n8k32: s32.s8.u8.s32 satfinite.s32.u8.s8.s32
        m8n8k32 m16n8k32 m16n8k64: s32.s4.u4.s32 s32.u4.s4.s32
        m8n8k128 m16n8k128 m16n8k256: s32.b1.b1.s32.xor.popc s32.b1.b1.s32.and.popc";
    assert_products("sm_90", "mma", table);
    let table = "
        m16n8k32: f32.e4m3.e5m2.f32 kind::f8f6f4.f32.e2m1.e3m2.f32 kind::f8f6f4.f16.e2m3.e2m1.f16
        m16n8k32: kind::mxf8f6f4.block_scale.f32.e2m1.e4m3.f32.ue8m0
        m16n8k64: kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0
        m16n8k64: kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3";
    assert_products("sm_120a", "mma", table);
}

#[test]
fn sparse() {
    let table = "
        m16n8k16 m16n8k32: f16.f16.f16.f16 f32.f16.f16.f32 f32.bf16.bf16.f32
        m16n8k8 m16n8k16: f32.tf32.tf32.f32
        m16n8k64: f32.e4m3.e5m2.f32
        m16n8k32 m16n8k64: s32.s8.u8.s32
        m16n8k64 m16n8k128: s32.s4.u4.s32";
    assert_products("sm_89", "mma.sp", table);
    assert_products("sm_90", "mma.sp::ordered_metadata", table);
    let table = "
        m16n8k64: kind::f8f6f4.f16.e2m1.e3m2.f16 kind::mxf8f6f4.block_scale.f32.e5m2.e2m3.f32.ue8m0
        m16n8k128: kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0
        m16n8k128: kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3";
    assert_products("sm_120a", "mma.sp::ordered_metadata", table);
}

#[test]
fn four_products_at_once() {
    use Type::{F16, F32};
    let mut random = Rng::with_seed(1);
    for (target, layouts, dtype, ctype) in [
        ("sm_75", ["row", "col"], F32, F32),
        ("sm_75", ["col", "row"], F16, F16),
        ("sm_80", ["row", "row"], F32, F16),
        ("sm_80", ["col", "col"], F16, F16),
    ] {
        let [a, b, c] = [128, 128, 256].map(|len| random_matrix(F16, len, &mut random));
        let mut words = vec![0; 32 * OWN];
        // Where an element of a lane is, among the rows of all four.
        let first = |lane: usize| lane / 4 % 4 * 8 + lane / 16 * 4;
        let sum = |ty, lane: usize, i: usize| match ty {
            F16 => (first(lane) + lane % 4) * 8 + i,
            _ => (first(lane) + (lane & 1) + (i & 2)) * 8 + (i & 4) + (lane & 2) + (i & 1),
        };
        for (lane, i) in (0..256).map(|it| (it / 8, it % 8)) {
            for (matrix, word, is_along_k) in
                [(&a, A, layouts[0] == "row"), (&b, B, layouts[1] == "col")]
            {
                let (line, k) = if is_along_k { (lane % 4, i % 4) } else { (i % 4, lane % 4) };
                let value = encode(F16, matrix[(first(lane) + line) * 4 + k]);
                put(&mut words, at(lane, word, i % 4, 16), 16, value);
            }
            let bits = ctype.bits() as usize;
            put(&mut words, at(lane, C, i, bits), bits, encode(ctype, c[sum(ctype, lane, i)]));
        }
        let [d, addend] =
            [(dtype, D), (ctype, C)].map(|(ty, it)| vector(ty, it, 8 * ty.bits() as usize));
        let body = format!(
            "mma.sync.aligned.m8n8k4.{}{dtype}.f16.f16{ctype} {d}, {{r0, r1}}, {{r16, r17}}, {addend};",
            layouts.join(".")
        );
        let (words, bits) = (on_registers(target, &body, words).unwrap(), dtype.bits() as usize);
        for (lane, i) in (0..256).map(|it| (it / 8, it % 8)) {
            let index = sum(dtype, lane, i);
            let (row, column) = (index / 8, index / 64 * 8 + index % 8);
            let expected =
                c[index] + (0..4).map(|k| a[row * 4 + k] * b[column * 4 + k]).sum::<i32>();
            assert_eq!(get(&words, at(lane, D, i, bits), bits), encode(dtype, expected), "{body}");
        }
    }
}
