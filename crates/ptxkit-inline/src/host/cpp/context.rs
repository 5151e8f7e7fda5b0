//! What expanding macros and evaluating conditions both go by.

use std::cell::Cell;

use super::macros::Macros;
use crate::host::scan::Build;

/// What reading a file needs, and does not change.
#[derive(Clone, Copy)]
pub(super) struct Context<'c, 't> {
    pub text: &'t str,
    pub macros: &'c Macros<'t>,
    pub build: Build,
    /// The steps that are left for the whole file.
    pub steps: &'c Cell<usize>,
}
