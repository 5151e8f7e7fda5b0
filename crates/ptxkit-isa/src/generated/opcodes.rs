// Written by `cargo xtask codegen` from `isa/`. Do not edit.

use crate::table::OpcodeInfo;

/// Sorted by text.
pub static OPCODES: [OpcodeInfo; 0] = [];
