//! `wmma`, from memory to memory.

use fastrand::Rng;
use ptxkit::modifier::Type::{self, *};

use crate::{encode, get, launch, put, random_matrix, shape, vector};

/// The bits from one matrix to the next, and the padding after each line.
const PAGE: usize = 8 * 2048;
const PADDING: usize = 128;

fn assert_product(
    size: &str,
    [input, ctype, dtype]: [Type; 3],
    layouts: [&str; 4],
    random: &mut Rng,
) {
    let ([m, n, k], mut words) = (shape(size), vec![0; 4 * PAGE / 32]);
    let matrices = [("a", input, m, k), ("b", input, k, n), ("c", ctype, m, n), ("d", dtype, m, n)];
    let (mut body, mut values, mut operands) = (Vec::new(), Vec::new(), Vec::new());
    let stride = |page: usize| {
        let (_, ty, rows, columns) = matrices[page];
        let (length, bits) =
            (if layouts[page] == "row" { columns } else { rows }, ty.bits() as usize);
        (length * bits + PADDING).next_multiple_of(PADDING) / bits
    };
    let at = |page: usize, index: usize| {
        let (_, ty, _, columns) = matrices[page];
        let (row, column) = (index / columns, index % columns);
        let (line, element) = if layouts[page] == "row" { (row, column) } else { (column, row) };
        page * PAGE + (line * stride(page) + element) * ty.bits() as usize
    };
    for (page, (name, ty, rows, columns)) in matrices.into_iter().enumerate() {
        let bits = ty.bits() as usize;
        values.push(random_matrix(ty, rows * columns, random));
        for (index, &value) in values[page].iter().enumerate() {
            put(&mut words, at(page, index), bits, encode(ty, value));
        }
        let count = if page < 2 && ty == F16 { 16 } else { rows * columns / 32 };
        operands.push(vector(ty, 8 * page, count * bits));
        let (form, address) =
            (format!("sync.aligned.{}.{size}{ty}", layouts[page]), page * PAGE / 8);
        body.push(match name {
            "d" => format!("wmma.store.d.{form} [all+{address}], {}, {};", operands[3], stride(3)),
            _ => format!(
                "wmma.load.{name}.{form} {}, [all+{address}], {};",
                operands[page],
                stride(page)
            ),
        });
    }
    let types = if input == F16 {
        format!("{dtype}{ctype}")
    } else {
        format!("{dtype}{input}{input}{ctype}")
    };
    let ([a, b, c, d], op) =
        (&operands.try_into().unwrap(), if input == B1 { ".xor.popc" } else { "" });
    let form = format!("sync.aligned.{}.{}.{size}{types}", layouts[0], layouts[1]);
    body.insert(3, format!("wmma.mma{op}.{form} {d}, {a}, {b}, {c};"));
    let body = body.join("\n");
    let words = launch("sm_80", &body, words).unwrap_or_else(|it| panic!("{body}: {it}"));
    for index in 0..m * n {
        let pairs = (0..k).map(|it| (values[0][index / n * k + it], values[1][it * n + index % n]));
        let sum: i32 = pairs.map(|(a, b)| if input == B1 { a ^ b } else { a * b }).sum();
        let got = get(&words, at(3, index), dtype.bits() as usize);
        assert_eq!(got, encode(dtype, sum + values[2][index]), "{body} at {index}");
    }
}

#[test]
fn every_shape_type_and_layout() {
    let mut random = Rng::with_seed(1);
    let common = [
        [F16; 3],
        [F16, F32, F16],
        [F16, F16, F32],
        [Bf16, F32, F32],
        [S8, S32, S32],
        [U8, S32, S32],
    ];
    let common =
        ["m16n16k16", "m8n32k16", "m32n8k16"].map(|size| common.map(|types| (size, types)));
    for &(size, types) in
        common.as_flattened().iter().chain(&[("m16n16k8", [Tf32, F32, F32]), ("m8n8k4", [F64; 3])])
    {
        for layouts in [["row", "col", "col", "row"], ["col", "row", "row", "col"]] {
            assert_product(size, types, layouts, &mut random);
        }
    }
    for (size, input) in [("m8n8k32", S4), ("m8n8k32", U4), ("m8n8k128", B1)] {
        assert_product(size, [input, S32, S32], ["row", "col", "col", "row"], &mut random);
    }
}

/// Kernels count on this, though the manual does not promise it.
#[test]
fn an_accumulator_is_two_of_mma() {
    let body = "wmma.load.c.sync.aligned.row.m16n16k16.s32 {r0, r1, r2, r3, r4, r5, r6, r7}, [all];
        bar.warp.sync -1;
        st.v4.b32 [own], {r0, r1, r2, r3};
        st.v4.b32 [own+16], {r4, r5, r6, r7};";
    let words = launch("sm_80", body, (0..256).collect()).unwrap();
    assert_eq!(words[5 * crate::OWN..][..8], [18, 19, 146, 147, 26, 27, 154, 155]);
}
