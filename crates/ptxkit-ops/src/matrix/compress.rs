//! `spcompress` and `spdecompress`, on vectors that are packed into words from the low bits of the first.

use crate::bits::mask;
use crate::float::Format;

/// The bits of an element, and of the index that says where it belongs.
#[derive(Debug, Clone, Copy)]
pub struct Packing {
    pub element_bits: u32,
    pub index_bits: u32,
}

/// Which two of four elements are kept.
#[derive(Debug, Clone, Copy)]
pub struct Selection {
    pub keeps_least: bool,
    pub by_magnitude: bool,
    /// `None` for integers.
    pub format: Option<Format>,
    pub is_signed: bool,
}

impl Selection {
    /// `None` if `descriptor` names no type of that size, or has a reserved bit.
    pub fn decode(element_bits: u32, descriptor: u32) -> Option<Self> {
        let format = match (descriptor >> 2, element_bits) {
            (0, 16) => Some(Format::F16),
            (1, 16) => Some(Format::BF16),
            (0 | 1, 8) => None,
            (2, 8) => Some(Format::E5M2),
            (3, 8) => Some(Format::E4M3),
            (4, 8) => Some(Format::E3M2),
            (5, 8) => Some(Format::E2M3),
            _ => return None,
        };
        let (keeps_least, by_magnitude) = (descriptor & 2 != 0, descriptor & 1 != 0);
        Some(Self { keeps_least, by_magnitude, format, is_signed: descriptor >> 2 == 1 })
    }

    /// The positions of those that are kept, in order. NaN always is, and a tie goes to the first.
    pub fn choose(self, elements: [u32; 4]) -> [usize; 2] {
        let ranks = elements.map(|bits| {
            let value = match self.format {
                Some(format) => format.decode(bits.into()),
                None if self.is_signed => (bits as i8).into(),
                None => bits.into(),
            };
            let value = if self.by_magnitude { value.abs() } else { value };
            let rank = if self.keeps_least { value } else { -value };
            if value.is_nan() { -f64::NAN.abs() } else { rank }
        });
        let mut order = [0, 1, 2, 3];
        order.sort_by(|&a, &b| ranks[a].total_cmp(&ranks[b]));
        [order[0].min(order[1]), order[0].max(order[1])]
    }
}

impl Packing {
    /// Fills `indices` and `kept`, which start as zeros.
    pub fn compress(
        self,
        selection: Selection,
        dense: &[u64],
        indices: &mut [u64],
        kept: &mut [u64],
    ) {
        for group in 0..dense.len() * 8 / self.element_bits as usize {
            let elements = [0, 1, 2, 3].map(|it| get(dense, self.element_bits, 4 * group + it));
            for (at, position) in (2 * group..).zip(selection.choose(elements)) {
                set(indices, self.index_bits, at, position as u32);
                set(kept, self.element_bits, at, elements[position]);
            }
        }
    }

    /// Fills `dense`, which starts as zeros, with `count` of each `width` elements. An index past its group puts nothing.
    pub fn decompress(
        self,
        [count, width]: [usize; 2],
        indices: &[u64],
        kept: &[u64],
        dense: &mut [u64],
    ) {
        for at in 0..dense.len() * 32 / self.element_bits as usize / width * count {
            let position = get(indices, self.index_bits, at) as usize;
            if position < width {
                let element = get(kept, self.element_bits, at);
                set(dense, self.element_bits, at / count * width + position, element);
            }
        }
    }
}

fn get(words: &[u64], bits: u32, index: usize) -> u32 {
    let first = index * bits as usize;
    (words[first / 32] >> (first % 32) & mask(bits)) as u32
}

fn set(words: &mut [u64], bits: u32, index: usize, value: u32) {
    let first = index * bits as usize;
    let (word, shift) = (&mut words[first / 32], first % 32);
    *word = *word & !(mask(bits) << shift) | u64::from(value) << shift;
}
