//! Lists the diagnostic codes of this crate.

use crate::{constraint, lint, template};

/// The codes that only inline PTX can draw.
pub const CODES: &[ptxkit::Code] = &[
    template::OPERAND,
    template::ESCAPE,
    constraint::CODE,
    lint::uninitialized_output::CODE,
    lint::written_input::CODE,
    lint::unscoped_name::CODE,
    lint::swallowed_text::CODE,
    lint::removable::CODE,
    lint::carry::CODE,
    lint::operand_shift::CODE,
    lint::wait_clobber::CODE,
    lint::narrow_output::CODE,
];
