//! The descriptor with which `tcgen05.mma.ws` shifts the columns of B, and takes some as zero.

use super::{Field, Meaning, NO_OR_YES};

const START_COUNTS: [Field; 4] = [
    Field::new("start count 0", 0, 8, Meaning::Times(1)),
    Field::new("start count 1", 8, 8, Meaning::Times(1)),
    Field::new("start count 2", 16, 8, Meaning::Times(1)),
    Field::new("start count 3", 24, 8, Meaning::Times(1)),
];
const SPAN: Meaning = Meaning::Words(&["used", "zero"]);
const FIRST_SPANS: [Field; 4] = [
    Field::new("first span 0", 32, 1, SPAN),
    Field::new("first span 1", 33, 1, SPAN),
    Field::new("first span 2", 34, 1, SPAN),
    Field::new("first span 3", 35, 1, SPAN),
];
const HAS_ZEROS: Field = Field::new("has zero columns", 39, 1, NO_OR_YES);
const ZERO_SPAN: Field = Field::new("columns of a zero span", 40, 8, Meaning::PlusOne);
const USED_SPAN: Field = Field::new("columns of a used span", 48, 8, Meaning::PlusOne);
const SHIFT: Field = Field::new("column shift", 56, 6, Meaning::Times(1));

/// The fields of a zero-column mask descriptor.
pub const ZERO_COLUMNS: &[Field] = {
    let ([a, b, c, d], [e, f, g, h]) = (START_COUNTS, FIRST_SPANS);
    &[a, b, c, d, e, f, g, h, HAS_ZEROS, ZERO_SPAN, USED_SPAN, SHIFT]
};

/// A zero-column mask descriptor. Spans of used and of zero columns take turns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ZeroColumns(pub u64);

impl ZeroColumns {
    /// The column of shared memory that is the first of B.
    pub fn shift(self) -> u32 {
        SHIFT.number(self.0)
    }

    /// Whether a column of one of the up to four [parts](crate::tensor_memory::DataPath::parts) of B is zero.
    pub fn is_zero(self, part: usize, column: u32) -> bool {
        let (zero, used) = (ZERO_SPAN.number(self.0), USED_SPAN.number(self.0));
        let first = if FIRST_SPANS[part].is_set(self.0) { 0 } else { zero };
        let position = first + START_COUNTS[part].number(self.0) + column;
        HAS_ZEROS.is_set(self.0) && position % (zero + used) < zero
    }
}

#[test]
fn spans_take_turns() {
    // Two zero columns and then three used ones. Part 0 starts with zeros, and part 1 one column into a used span.
    let columns = ZeroColumns(2 << 48 | 1 << 40 | 1 << 39 | 1 << 32 | 1 << 8);
    let zeros = |part| (0..9).filter(|&it| columns.is_zero(part, it)).collect::<Vec<_>>();
    assert_eq!((zeros(0), zeros(1)), (vec![0, 1, 5, 6], vec![2, 3, 7, 8]));
}
