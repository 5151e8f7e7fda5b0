//! The [`Fragment`] of each operand of a warp's matrix instructions.

use ptxkit_isa::modifiers::{Layout, Matrix, MmaKind, Shape};
use ptxkit_isa::{Modifier, Type};

use super::Fragment;
use super::fragment::Axis::{Column, Row};

/// M, N and K. The last is 0 for the shapes of moves.
pub fn dimensions(shape: Shape) -> [u32; 3] {
    let mut numbers = shape.as_str().split(['m', 'n', 'k']).skip(1);
    [(); 3].map(|()| numbers.next().and_then(|it| it.parse().ok()).unwrap_or(0))
}

/// The last number in a modifier, such as `.x4` or `.scale_vec::2X`.
pub fn count(modifier: impl Modifier) -> u32 {
    let mut numbers = modifier.word().name().rsplit(|it: char| !it.is_ascii_digit());
    numbers.find_map(|it| it.parse().ok()).unwrap_or(1)
}

/// The tile that nearly all fragments are made of: four lanes share a row, with `run` elements each.
fn quads(bits: u32, run: u32) -> Fragment {
    Fragment::new(bits).in_elements(Column, run).in_lanes(Column, 4).in_lanes(Row, 8)
}

/// A of `mma` and of one warp of `wgmma`. For a sparse one, `k` counts what is kept.
pub fn left(bits: u32, m: u32, k: u32) -> Fragment {
    quads(bits, 32 / bits).up_to(Row, m.min(16)).up_to(Column, k).up_to(Row, m)
}

/// B of `mma`.
pub fn right(bits: u32, k: u32, n: u32) -> Fragment {
    quads(bits, 32 / bits).up_to(Column, k).up_to(Row, n).transposed()
}

/// C and D of `mma` and of one warp of `wgmma`. `n` is rounded up to a power of two.
pub fn accumulator(bits: u32, m: u32, n: u32) -> Fragment {
    quads(bits, 2).up_to(Row, m).up_to(Column, n.next_power_of_two())
}

/// What an element of A or B takes of a register of `mma`, and how many of those bits lie below it.
pub fn container(ty: Type, kind: Option<MmaKind>) -> (u32, u32) {
    match kind {
        Some(MmaKind::F8f6f4 | MmaKind::Mxf8f6f4) => (8, if ty == Type::E2m1 { 2 } else { 0 }),
        _ => (ty.bits(), 0),
    }
}

/// Whether one `mma` computes four products, each in eight lanes.
pub fn has_four_products(shape: Shape, atype: Type) -> bool {
    (shape, atype) == (Shape::M8n8k4, Type::F16)
}

/// An operand of `mma` or `mma.sp`, whose elements take `bits`. Only A and B have a `layout`.
///
/// Of four products, the A, C and D lie below each other here, and the B side by side.
pub fn mma(
    matrix: Matrix,
    (shape, atype): (Shape, Type),
    bits: u32,
    layout: Layout,
    is_sparse: bool,
) -> Fragment {
    let [m, n, k] = dimensions(shape);
    if !has_four_products(shape, atype) {
        return match matrix {
            Matrix::A => left(bits, m, if is_sparse { k / 2 } else { k }),
            Matrix::B => right(bits, k, n),
            _ => accumulator(bits, m, n),
        };
    }
    let one = Fragment::new(bits);
    let quad = match (matrix, layout) {
        (Matrix::A, Layout::Row) | (Matrix::B, Layout::Col) => {
            one.up_to(Column, 4).in_lanes(Row, 4)
        }
        (Matrix::A | Matrix::B, _) => one.up_to(Row, 4).in_lanes(Column, 4),
        _ if bits == 16 => one.up_to(Column, 8).in_lanes(Row, 4),
        _ => {
            one.up_to(Column, 2).in_lanes(Row, 2).up_to(Row, 4).in_lanes(Column, 2).up_to(Column, 8)
        }
    };
    // The lanes from 16 on have the lower half of each product.
    let all = quad.in_lanes(Row, 8).with_lane_bits_swapped(2, 3).with_lane_bits_swapped(3, 4);
    if matrix == Matrix::B { all.transposed() } else { all }
}

/// A fragment of `wmma`. The manual leaves it open; this is what `ptxas` makes of it from `sm_80` on.
pub fn wmma(matrix: Matrix, shape: Shape, ty: Type) -> Fragment {
    let ([m, n, k], bits) = (dimensions(shape), ty.bits());
    // A wide result is computed as its transpose.
    let fragment = match matrix {
        Matrix::A => left(bits, m, k),
        Matrix::B if n == 32 => left(bits, n, k).transposed(),
        Matrix::B => right(bits, k, n),
        _ if n == 32 => return accumulator(bits, n, m).transposed(),
        _ => return accumulator(bits, m, n),
    };
    if ty == Type::F16 { fragment.copied_to(16) } else { fragment }
}

/// The rows of a matrix in memory, when each lane moves up to 16 bytes at a time. Lanes may lie past the last row.
pub fn in_memory(bits: u32, [rows, columns]: [u32; 2]) -> Fragment {
    let piece = columns.min(128 / bits);
    let row = Fragment::new(bits).up_to(Column, piece).in_lanes(Column, columns / piece);
    row.in_lanes(Row, 32 * piece / columns).up_to(Row, rows)
}

/// The registers of `ldmatrix`, `stmatrix` and `movmatrix`, for `count` matrices.
/// Row `r` is the one whose address lane `r` gives.
pub fn moved(shape: Shape, is_transposed: bool, count: u32) -> Fragment {
    let (bits, run, rows) = match shape {
        Shape::M8n8 => (16, 2, 8),
        Shape::M16n8 => (8, 2, 8),
        Shape::M8n16 => (8, 4, 8),
        _ => (8, 4, 16),
    };
    let tile = if is_transposed { quads(bits, run).transposed() } else { quads(bits, run) };
    tile.up_to(Column, 128 / bits).up_to(Row, rows * count)
}

/// The operand `e` of `mma.sp`, as 16 rows of 16 chunks. The selector picks as many of those as a row has.
pub fn metadata(element_bits: u32) -> Fragment {
    let chunks = Fragment::new(4);
    if element_bits > 8 {
        return chunks.up_to(Column, 4).in_lanes(Column, 4).in_lanes(Row, 8).up_to(Row, 16);
    }
    split_rows(chunks.up_to(Column, 8))
}

/// How many chunks a sparse row of `k` elements has.
pub fn chunks_per_row(element_bits: u32, k: u32) -> u32 {
    k / 2 / super::sparse::kept_per_chunk(element_bits) as u32
}

/// The scale factors of `mma`, with a row for each line of A or B. The selectors pick the column `4 * thread + byte`.
pub fn scales(matrix: Matrix) -> Fragment {
    if matrix == Matrix::A { split_rows(Fragment::new(8).up_to(Column, 4)) } else { quads(8, 4) }
}

/// Of four lanes, the odd ones have a row of the lower half, and the second pair has further columns.
fn split_rows(register: Fragment) -> Fragment {
    let in_order = register.in_lanes(Column, 2).in_lanes(Row, 16);
    (0..4).rev().fold(in_order, |it, bit| it.with_lane_bits_swapped(bit, bit + 1))
}
