//! The texts of the group `suspicious`: text that does not mean what it seems to.

use super::Text;

pub(super) const FLOAT_BITS: Text = Text {
    about: "\
`ptxas` uses the bits of a floating-point literal without converting them.

A `0f` literal in the place of a double, or in an expression, becomes the low half of the double. A
float that initialises a narrower integer keeps only its low bits, and so does a double that stands for a
`.b32` in a vector or a call.",
    bad: "
.global .f64 one = 0f3F800000;",
    good: "
.global .f64 one = 0d3FF0000000000000;",
};

pub(super) const SHORT_ROW: Text = Text {
    about: "\
An inner row of an initialiser is short, and values follow it.

C fills such a row with zeros. `ptxas` does not: the later values move up into the gap.",
    bad: "
.global .u32 table[2][2] = {{1}, {3, 4}};",
    good: "
.global .u32 table[2][2] = {{1, 0}, {3, 4}};",
};
