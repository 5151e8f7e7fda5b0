//! Lints for text that does not mean what it seems to.

mod float_bits;
mod short_row;

use crate::Code;
use crate::check::Check;

pub(super) fn checks(code: Code) -> &'static [Check] {
    match code {
        Code::FloatBits => float_bits::CHECKS,
        Code::ShortRow => short_row::CHECKS,
        _ => &[],
    }
}
