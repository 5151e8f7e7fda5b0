//! What the command, the language server and the Python package share. It prints nothing itself, and
//! is not a stable interface.
//!
//! The folders import in one direction: [`check`], then [`config`], then [`report`], then [`input`],
//! then [`display`].

pub mod check;
pub mod config;
pub mod display;
pub mod input;
pub mod report;
