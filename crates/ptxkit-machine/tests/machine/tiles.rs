//! Matrices of small integers for the tests of `wgmma` and `tcgen05`, and their images in shared memory.

use std::sync::Arc;

use fastrand::Rng;
use ptxkit::modifier::Type;
use ptxkit::{Diagnostic, Module};
use ptxkit_machine::Launch;
use ptxkit_ops::float::{Direction, Format};

use crate::{bugs, launch, module};

/// The words of an image of shared memory. A lies at its start, and B in its second half.
pub const IMAGE: usize = 4096;
pub const B_START: usize = IMAGE * 2;

pub const TILE: &str = ".shared .align 1024 .b8 tile[16384];";

/// Copies the image at `z` to `tile`, with 128 threads, and leaves in `x` the start address of a descriptor.
pub const FILL: &str = "
    mov.u32 b, tile; mad.lo.u32 c, t, 16, b; mad.wide.u32 y, t, 16, z; add.u32 e, b, 16384;
    { .reg .b32 w<4>;
      fill: ld.global.v4.b32 {w0, w1, w2, w3}, [y]; st.shared.v4.b32 [c], {w0, w1, w2, w3};
      add.u32 c, c, 2048; add.u64 y, y, 2048; setp.lt.u32 p, c, e; @p bra fill; }
    bfe.u32 b, b, 4, 14; cvt.u64.u32 x, b;";

pub type Matrix = Vec<Vec<i32>>;

pub fn module_for(target: &str, declarations: &str, body: &str) -> Arc<Module> {
    let text = module(declarations, body).source().text().replace("sm_90a", target);
    Arc::new(ptxkit::parse(text).unwrap())
}

/// The buffer after a launch, which is the same with checks and without, and under another seed.
#[track_caller]
pub fn run_on(module: &Arc<Module>, shape: Launch, words: &[u32]) -> Vec<u32> {
    let [first, second] = [(0, true), (1, false)].map(|(seed, checks)| {
        let outcome = launch(module, &shape.clone().seed(seed).checks(checks), words.to_vec());
        outcome.result.map(|_| outcome.words).unwrap()
    });
    assert!(first == second, "the seed or the checks changed the result");
    first
}

/// Holds the codes of a module's bugs to one or none, under several seeds, and its message to some words.
#[track_caller]
pub fn assert_bug(module: &Arc<Module>, shape: Launch, expected: Option<(&str, &str)>) {
    for seed in 0..3 {
        let found = bugs(module, shape.clone().seed(seed));
        let render = |it: &Diagnostic| it.render("k.ptx", module.source());
        let (text, (code, words)) =
            (found.iter().map(render).collect::<String>(), expected.unwrap_or_default());
        assert_eq!(found.is_empty(), expected.is_none(), "{expected:?} under seed {seed}\n{text}");
        assert!(found.iter().all(|it| it.code.as_str() == code), "not {code}:\n{text}");
        assert!(text.contains(words), "no \"{words}\" in:\n{text}");
    }
}

/// Values that a type holds exactly.
pub fn random(rng: &mut Rng, ty: Type, lines: usize, depth: usize) -> Matrix {
    let range = match ty {
        Type::B1 => 0..=1,
        Type::U8 => 126..=130,
        _ => -3..=3,
    };
    (0..lines).map(|_| (0..depth).map(|_| rng.i32(range.clone())).collect()).collect()
}

pub fn encode(ty: Type, value: f64) -> u32 {
    match Format::of(if ty == Type::Tf32 { Type::F32 } else { ty }) {
        Some(format) => format.encode(value, Direction::NEAREST_EVEN, false) as u32,
        None => value as i32 as u32 & u32::MAX >> (32 - ty.bits()),
    }
}

pub fn dot(row: &[i32], column: &[i32]) -> f64 {
    row.iter().zip(column).map(|(a, b)| f64::from(a * b)).sum()
}

/// Spreads the elements of a row at random. It gives the dense row, and four bits of metadata for each group.
pub fn spread(rng: &mut Rng, row: &[i32], bits: u32) -> (Vec<i32>, Vec<u32>) {
    let (mut dense, mut metadata) = (Vec::new(), Vec::new());
    let unit = if bits == 4 { 2 } else { 1 };
    for kept in row.chunks(if bits == 32 { 1 } else { 2 * unit }) {
        let mut group = vec![0; 2 * kept.len()];
        if bits == 32 {
            let at = rng.usize(..2);
            group[at] = kept[0];
            metadata.push([0b0100, 0b1110][at]);
        } else {
            let first = rng.usize(..3);
            let second = rng.usize(first + 1..4);
            group[first * unit..][..unit].copy_from_slice(&kept[..unit]);
            group[second * unit..][..unit].copy_from_slice(&kept[unit..]);
            metadata.push((first | second << 2) as u32);
        }
        dense.extend(group);
    }
    (dense, metadata)
}

/// How a matrix lies in shared memory.
#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub is_transposed: bool,
    /// The bytes of a swizzled row, or 16.
    pub width: usize,
}

pub const fn k_major(width: usize) -> Layout {
    Layout { is_transposed: false, width }
}

pub const fn transposed(width: usize) -> Layout {
    Layout { is_transposed: true, width }
}

impl Layout {
    /// Writes a matrix from byte `start` of an image on, and gives its descriptor for `tcgen05`, from which that for
    /// `wgmma` differs only in bit 46. 16 elements take 16 bytes if they are `padded`.
    pub fn place(
        self,
        image: &mut [u32],
        start: usize,
        matrix: &Matrix,
        (ty, padded): (Type, bool),
    ) -> u64 {
        let (Self { is_transposed, width }, bits) = (self, ty.bits() as usize);
        let per_chunk = if padded { 16 } else { 128 / bits };
        let has_wide_pieces = is_transposed && bits == 32;
        let height = if has_wide_pieces { 4 } else { 8 };
        let outer = if is_transposed { matrix[0].len() } else { matrix.len() };
        let (down, across) = (height * width, outer * width);
        for (line, k) in
            (0..matrix.len()).flat_map(|line| (0..matrix[0].len()).map(move |k| (line, k)))
        {
            let (slow, fast) = if is_transposed { (k, line) } else { (line, k) };
            let byte = fast / per_chunk * 16;
            let plain = start + slow * width + byte / width * across + byte % width;
            let turn = if has_wide_pieces {
                plain / 128 % 4 * 32
            } else {
                plain / 128 % (width / 16) * 16
            };
            let (first, value) =
                ((plain ^ turn) * 8 + fast % per_chunk * bits, encode(ty, matrix[line][k].into()));
            (0..bits).for_each(|bit| {
                image[(first + bit) / 32] |= (value >> bit & 1) << ((first + bit) % 32)
            });
        }
        let (leading, stride) =
            if is_transposed && width == 16 { (down, across) } else { (across, down) };
        let mode = match width {
            _ if has_wide_pieces => 1,
            128 => 2,
            64 => 4,
            32 => 6,
            _ => 0,
        };
        (start / 16 + ((leading / 16) << 16) + ((stride / 16) << 32)) as u64 | 1 << 46 | mode << 61
    }
}

/// `{name0, name1, ...}`.
pub fn vector(name: &str, count: usize) -> String {
    format!("{{{}}}", (0..count).map(|it| format!("{name}{it}")).collect::<Vec<_>>().join(", "))
}
