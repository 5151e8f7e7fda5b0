//! What `tcgen05.mma`, `tcgen05.cp` and `tcgen05.shift` leave in tensor memory.

use fastrand::Rng;
use ptxkit::modifier::Type::{self, *};
use ptxkit_machine::Launch;

use crate::tiles::*;

/// The columns in use. D starts at the first.
const COLUMNS: usize = 128;
const A: usize = 96;
const METADATA: usize = 112;
const SCALES: [usize; 2] = [116, 120];

/// The words of a block: an image of its shared memory, and then its lanes of tensor memory.
const BLOCK: usize = IMAGE + 128 * COLUMNS;

fn cell(block: usize, lane: usize, column: usize) -> usize {
    block * BLOCK + IMAGE + lane * COLUMNS + column
}

/// Fills both memories of one or two blocks, lets one thread issue something, and reads tensor memory back.
#[track_caller]
fn run(words: &[u32], issue: &str) -> Vec<u32> {
    let blocks = words.len() / BLOCK;
    let sync = "barrier.cluster.arrive; barrier.cluster.wait;";
    let each_four = |label: &str, body: &str| {
        format!(
            "mov.u32 c, 0; {label}: add.u32 e, d, c; mad.wide.u32 y, c, 4, own; {body}
            add.u32 c, c, 4; setp.lt.u32 p, c, {COLUMNS}; @p bra {label};"
        )
    };
    let four = vector("s", 4);
    let body = format!(
        ".reg .b32 s<4>; mov.u32 a, %ctaid.x; mad.wide.u32 z, a, {}, out; {FILL}
        mad.wide.u32 own, t, {}, z; add.u64 own, own, {};
        setp.lt.u32 q, t, 32; @q tcgen05.alloc.cta_group::{blocks}.sync.aligned.b32 [slot], {COLUMNS};
        setp.eq.u32 p, t, 0; @p mbarrier.init.b64 [gate], 1; bar.sync 0;
        ld.shared.u32 a, [slot]; and.b32 d, t, 96; mad.lo.u32 d, d, 65536, a;
        {} tcgen05.wait::st.sync.aligned; fence.proxy.async; {sync}
        setp.ne.u32 p, g, 0; @p bra wait;
        {issue}
        tcgen05.commit.cta_group::{blocks}.mbarrier::arrive::one.multicast::cluster.b64 [gate], {};
        wait: mbarrier.try_wait.parity.b64 p, [gate], 0; @!p bra wait;
        {} {sync} @q tcgen05.dealloc.cta_group::{blocks}.sync.aligned.b32 a, {COLUMNS};",
        BLOCK * 4,
        COLUMNS * 4,
        IMAGE * 4,
        each_four("store", &format!("ld.global.v4.b32 {four}, [y]; tcgen05.st.sync.aligned.32x32b.x4.b32 [e], {four};")),
        2 * blocks - 1,
        each_four("load", &format!("tcgen05.ld.sync.aligned.32x32b.x4.b32 {four}, [e]; st.global.v4.b32 [y], {four};")),
    );
    let module =
        module_for("sm_100a", &format!("{TILE} .shared .b32 slot; .shared .b64 gate;"), &body);
    run_on(&module, Launch::new(blocks as u32, 128).cluster(blocks as u32), words)
}

#[derive(Debug, Clone, Copy)]
struct Case {
    kind: &'static str,
    /// Of A, B and D.
    types: [Type; 3],
    size: [usize; 2],
    blocks: usize,
    /// A is in tensor memory if it has none.
    layouts: (Option<Layout>, Layout),
    is_ws: bool,
    selector: Option<usize>,
    /// The type of the scale factors, how many a line has, and their first byte.
    scales: Option<(Type, usize, usize)>,
    /// The lane of the addresses.
    top: usize,
    /// Whether D is halved and its lanes 3 and 64 are disabled; with `.ws`, whether every third column is zero.
    has_extras: bool,
}

const PLAIN: Case = Case {
    kind: "f16",
    types: [F16, F16, F32],
    size: [128, 32],
    blocks: 1,
    layouts: (Some(k_major(32)), k_major(128)),
    is_ws: false,
    selector: None,
    scales: None,
    top: 0,
    has_extras: false,
};

impl Case {
    #[track_caller]
    fn check(self) {
        let Self { kind, types: [a, b, d], size: [m, n], blocks, selector, .. } = self;
        let (mut rng, padded) = (Rng::with_seed((m + n) as u64), kind.ends_with("f8f6f4"));
        let bits = if padded { 8 } else { a.bits() as usize };
        let (depth, rows) = (256 / bits, m / blocks);
        let k = if selector.is_some() { 2 * depth } else { depth };
        let is_folded = self.is_ws || blocks == 2 && selector.is_none();
        let parts = if is_folded { 128 / rows } else { 1 };
        let (right, mut words) = (random(&mut rng, b, n, k), vec![0; blocks * BLOCK]);
        let (scale_type, count, first_byte) = self.scales.unwrap_or((Ue8m0, 1, 0));
        let mut factors = |lines| -> Matrix {
            let top = if self.scales.is_some() { 2 } else { 0 };
            (0..lines).map(|_| (0..count).map(|_| 1 << rng.u32(..=top)).collect()).collect()
        };
        let (left_factors, right_factors) = (factors(m), factors(n));
        let scaled = |line: &[i32], factors: &[i32]| -> Vec<i32> {
            line.iter().enumerate().map(|(at, it)| it * factors[at * count / k]).collect()
        };
        let (mut descriptors, mut results) = ([0; 2], Vec::new());
        for block in 0..blocks {
            let (kept, image) = (random(&mut rng, a, rows, depth), &mut words[block * BLOCK..]);
            descriptors[0] = self.layouts.0.map_or(0, |it| it.place(image, 0, &kept, (a, padded)));
            let own = right[block * n / blocks..][..n / blocks].to_vec();
            descriptors[1] = self.layouts.1.place(image, B_START, &own, (b, padded));
            for (row, kept) in kept.iter().enumerate() {
                let (dense, groups) = selector
                    .map_or((kept.clone(), Vec::new()), |_| spread(&mut rng, kept, bits as u32));
                let own_factors = &left_factors[block * rows + row];
                for part in 0..parts {
                    let lane = if rows * parts == 64 {
                        row / 16 * 32 + row % 16 + self.top
                    } else {
                        part * rows + row
                    };
                    for (at, &value) in kept.iter().enumerate() {
                        let below = if padded && a == E2m1 { 2 } else { 0 };
                        words[cell(block, lane, A + at * bits / 32)] |=
                            encode(a, value.into()) << (at * bits % 32 + below);
                    }
                    for (group, four) in groups.iter().enumerate() {
                        let (lane, column, bit) = match groups.len() {
                            8 => (
                                lane / 16 * 16 + group / 4 * 8 + lane % 8,
                                selector.unwrap(),
                                lane / 8 % 2 * 16 + group % 4 * 4,
                            ),
                            _ => (lane, group / 8, group % 8 * 4),
                        };
                        words[cell(block, lane, METADATA + column)] |= four << bit;
                    }
                    let mut put_factors = |side: usize, line: usize, factors: &[i32]| {
                        for (byte, &it) in (first_byte..).zip(factors) {
                            let at =
                                cell(block, lane / 32 * 32 + line % 32, SCALES[side] + line / 32);
                            words[at] |= encode(scale_type, it.into()) << (8 * byte);
                        }
                    };
                    put_factors(0, row, own_factors);
                    for column in 0..n / parts {
                        let at = part * n / parts + column;
                        put_factors(1, column, &right_factors[at]);
                        let product = dot(
                            &scaled(&dense, own_factors),
                            &scaled(&right[at], &right_factors[at]),
                        );
                        let (old, product) =
                            (f64::from(rng.i32(-9..9)), if d == S32 { product } else { -product });
                        let new = match self.has_extras {
                            true if self.is_ws && column % 3 == 2 => old,
                            true if !self.is_ws && [3, 64].contains(&lane) => old,
                            true if !self.is_ws => old / 2.0 + product,
                            _ => old + product,
                        };
                        results.push((
                            cell(block, lane, column),
                            encode(d, old),
                            encode(d, new + 0.0),
                        ));
                    }
                }
            }
        }
        results.iter().for_each(|&(at, old, _)| words[at] = old);
        let mut expected = words.clone();
        results.iter().for_each(|&(at, _, new)| expected[at] = new);
        assert!(run(&words, &self.instruction(descriptors)) == expected, "{self:?}");
    }

    fn instruction(self, [left, right]: [u64; 2]) -> String {
        let Self { kind, types: [a, b, d], size: [m, n], blocks, selector, .. } = self;
        let code = |ty| match ty {
            E2m1 if kind.starts_with("mxf4") => 1,
            Bf16 | E5m2 | S8 | F32 | Ue8m0 => 1,
            Tf32 | S32 => 2,
            E2m3 => 3,
            E3m2 => 4,
            E2m1 => 5,
            _ => 0,
        };
        let transposes = [self.layouts.0, Some(self.layouts.1)]
            .map(|it| usize::from(it.is_some_and(|it| it.is_transposed)));
        let own = match self.scales {
            Some((ty, _, byte)) => code(ty) << 23 | byte << 29 | byte << 4,
            None => code(d) << 4 | selector.unwrap_or(0),
        };
        let bits = own
            | usize::from(selector.is_some()) << 2
            | code(a) << 7
            | code(b) << 10
            | usize::from(d != S32) << 13
            | transposes[0] << 15
            | transposes[1] << 16
            | (n / 8) << 17
            | (m / 16) << 24;
        let mut operands = vec![
            "[b]".into(),
            self.layouts.0.map_or(format!("[b+{A}]"), |_| "y".into()),
            "z".into(),
        ];
        operands.extend(selector.map(|_| format!("[b+{METADATA}]")));
        operands.push(bits.to_string());
        operands.extend(self.scales.map(|_| format!("[a+{}], [a+{}]", SCALES[0], SCALES[1])));
        operands.push(match self.has_extras {
            false => "q".into(),
            true if self.is_ws => format!("q, {}", 1u64 << 48 | 1 << 39),
            true => format!("{{{}}}, q, 1", vec!["s0, s1, s2, s1"; blocks].join(", ")),
        });
        format!(
            "add.u64 y, x, {left}; add.u64 z, x, {right}; add.u32 b, a, {};
            mov.b32 s0, 8; mov.b32 s1, 0; mov.b32 s2, 1;
            tcgen05.mma{}{}.cta_group::{blocks}.kind::{kind}{} {};",
            self.top << 16,
            if self.is_ws { ".ws" } else { "" },
            if selector.is_some() { ".sp" } else { "" },
            self.scales.map_or(String::new(), |it| format!(".block_scale.scale_vec::{}X", it.1)),
            operands.join(", "),
        )
    }

    /// With A in shared memory, and in tensor memory.
    #[track_caller]
    fn check_both(self) {
        self.check();
        Self { layouts: (None, self.layouts.1), ..self }.check();
    }
}

#[test]
fn every_kind_multiplies_dense_and_sparse_matrices() {
    for (kind, types, selector) in [
        ("f16", [F16, F16, F16], 1),
        ("tf32", [Tf32, Tf32, F32], 0),
        ("f8f6f4", [E2m1, E3m2, F32], 0),
        ("f8f6f4", [E2m3, E5m2, F16], 0),
        ("i8", [S8, U8, S32], 0),
    ] {
        Case { kind, types, ..PLAIN }.check_both();
        Case { kind, types, selector: Some(selector), ..PLAIN }.check();
    }
}

#[test]
fn operands_may_be_transposed() {
    for (kind, types, widths) in [
        ("f16", [Bf16, Bf16, F32], [128, 16]),
        ("tf32", [Tf32, Tf32, F32], [128, 128]),
        ("f8f6f4", [E4m3, E2m1, F32], [64, 32]),
    ] {
        Case {
            kind,
            types,
            layouts: (Some(transposed(widths[0])), transposed(widths[1])),
            ..PLAIN
        }
        .check();
    }
}

#[test]
fn each_data_path_puts_rows_in_its_own_lanes() {
    Case { size: [64, 24], top: 16, ..PLAIN }.check_both();
    Case { size: [256, 48], blocks: 2, has_extras: true, ..PLAIN }.check_both();
    Case { size: [128, 64], blocks: 2, ..PLAIN }.check_both();
    Case { size: [128, 32], blocks: 2, selector: Some(0), ..PLAIN }.check();
    Case { size: [32, 64], is_ws: true, has_extras: true, ..PLAIN }.check_both();
    Case { size: [64, 64], is_ws: true, selector: Some(1), ..PLAIN }.check();
}

#[test]
fn blocks_are_scaled_by_the_selected_bytes() {
    let scaled = |kind, a, scales| Case {
        kind,
        types: [a, E2m1, F32],
        size: [128, 64],
        scales: Some(scales),
        ..PLAIN
    };
    scaled("mxf8f6f4", E4m3, (Ue8m0, 1, 3)).check();
    scaled("mxf4", E2m1, (Ue8m0, 2, 2)).check_both();
    Case { selector: Some(0), ..scaled("mxf4nvf4", E2m1, (Ue4m3, 4, 0)) }.check();
    Case { blocks: 2, size: [128, 128], ..scaled("mxf4nvf4", E2m1, (Ue8m0, 4, 0)) }.check();
}

#[test]
fn a_copy_brings_each_row_to_its_lanes() {
    type Row = fn(usize) -> Option<usize>;
    let cases: [(&str, Type, usize, Row); 6] = [
        ("128x256b", S8, 8, Some),
        ("128x128b.b8x16.b6x16_p32", E3m2, 4, Some),
        ("4x256b", S8, 8, |lane| (lane % 32 == 0).then_some(lane / 32)),
        ("64x128b.warpx2::02_13.b8x16.b4x16_p64", E2m1, 4, |lane| Some(lane % 64)),
        ("64x128b.warpx2::01_23", S8, 4, |lane| Some(lane % 32 + lane / 64 * 32)),
        ("32x128b.warpx4", S8, 4, |lane| Some(lane % 32)),
    ];
    for (shape, ty, columns, row) in cases {
        let (rows, mut words) =
            (random(&mut Rng::with_seed(1), ty, 128, 4 * columns), vec![0; BLOCK]);
        let descriptor = k_major(16 * columns / 4).place(&mut words, 0, &rows, (ty, true));
        let mut expected = words.clone();
        for (lane, row) in (0..128).filter_map(|lane| Some((lane, row(lane)?))) {
            for (at, &value) in rows[row].iter().enumerate() {
                let below = if ty == E2m1 { 2 } else { 0 };
                expected[cell(0, lane, 8 + at / 4)] |=
                    encode(ty, value.into()) << (at % 4 * 8 + below);
            }
        }
        let issue =
            format!("add.u64 y, x, {descriptor}; tcgen05.cp.cta_group::1.{shape} [a+8], y;");
        assert!(run(&words, &issue) == expected, "{shape}");
    }
}

#[test]
fn a_shift_moves_each_quarter_by_one_lane() {
    let words: Vec<_> = (0..2 * BLOCK as u32).collect();
    let mut expected = words.clone();
    for (block, lane) in (0..256).map(|it| (it / 128, it % 128)).filter(|it| it.1 % 32 != 31) {
        (8..16).for_each(|column| {
            expected[cell(block, lane, column)] = words[cell(block, lane + 1, column)]
        });
    }
    assert!(run(&words, "tcgen05.shift.cta_group::2.down [a+8];") == expected);
    // An MMA whose lanes are all disabled does nothing but shift its A.
    let disabled = ["s0"; 8].join(", ");
    let mma = format!(
        "mov.b32 s0, -1; tcgen05.mma.cta_group::2.kind::i8.ashift [a+32], [a+8], x, 0x10080020, {{{disabled}}}, q;"
    );
    assert!(run(&words, &mma) == expected);
}
