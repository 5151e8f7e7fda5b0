//! The metadata of a sparse A, which keeps half the elements of each row.
//!
//! A row is cut into chunks of four units. Four bits of metadata name the two units that a chunk keeps.

use ptxkit_isa::Type;

/// How many elements a chunk keeps, when they take `element_bits` each.
pub fn kept_per_chunk(element_bits: u32) -> usize {
    match element_bits {
        32 => 1,
        4 => 4,
        _ => 2,
    }
}

/// The column in the dense row of each element that a sparse row keeps. `metadata` has the row's first chunk lowest.
pub fn columns(element_bits: u32, metadata: u64, columns: &mut [u8]) {
    let kept = kept_per_chunk(element_bits);
    for (chunk, columns) in columns.chunks_mut(kept).enumerate() {
        let indices = metadata.unbounded_shr(4 * chunk as u32) as usize;
        for (element, column) in columns.iter_mut().enumerate() {
            let within = match kept {
                // A unit is half an element, one element, or a pair.
                1 => indices >> 1 & 1,
                2 => indices >> (2 * element) & 3,
                _ => 2 * (indices >> (element & 2) & 3) + element % 2,
            };
            *column = (2 * kept * chunk + within) as u8;
        }
    }
}

/// Whether the four bits of a chunk mean anything.
pub fn is_valid(ty: Type, must_ascend: bool, indices: u8) -> bool {
    let (first, second) = (indices & 3, indices >> 2 & 3);
    match ty {
        Type::Tf32 => first % 2 == 0 && second == first + 1,
        _ if must_ascend => first < second,
        _ => first != second,
    }
}
