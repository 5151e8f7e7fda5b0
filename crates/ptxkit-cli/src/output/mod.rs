//! Writes results: to the terminal or to files, for people or for programs.

pub mod destination;
pub mod diagnostic_format;
mod full_message;
pub mod json;
pub mod phrases;
pub mod progress;
pub mod save;
mod terminal;
pub mod unified_diff;

pub use self::terminal::{
    diagnostics, error, print_input, status, stdout, stdout_has_color, warning,
};
