//! What the command, the language server and the Python package share: finding and reading files,
//! configuration, and the output formats. It prints nothing itself.
//!
//! It is not a stable interface.

pub mod by_line;
pub mod check;
pub mod compare;
pub mod config;
pub mod facts;
pub mod files;
pub mod format;
pub mod headers;
pub mod input;
pub mod json;
pub mod loading;
pub mod names;
pub mod parallel;
pub mod save;
pub mod settings;
pub mod text;
