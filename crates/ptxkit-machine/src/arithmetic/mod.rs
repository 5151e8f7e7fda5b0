//! Instructions that compute a register from registers. What they compute is in `ptxkit-ops`.
//!
//! The forms that compilers emit often are vectorised over the warp. The others run lane by lane.

mod carry;
mod compare;
mod convert;
mod emit;
mod float;
mod functions;
mod integer;
mod logic;
mod magnitude;
mod video;

use crate::translate::Translate;

/// Each takes only what those before it have left.
pub const TRANSLATORS: &[Translate] = &[
    carry::translate,
    float::translate,
    functions::translate,
    magnitude::translate,
    integer::translate,
    logic::translate,
    compare::translate,
    convert::translate,
    video::translate,
];
