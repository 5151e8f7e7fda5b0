//! The sizes past which a statement is skipped, with that as the reason.

/// The deepest nesting of macros, of `#if`s, of `#include`s, and of the parentheses in a condition or a Python string.
pub const MAX_DEPTH: usize = 100;

/// The most tokens that macros may produce for one statement, one condition or one use of a macro.
pub const MAX_EXPANSION_TOKENS: usize = 100_000;

/// The most bytes of directives that are read from the headers of one file. The macros of further
/// headers stay unknown.
pub const MAX_INCLUDED_BYTES: usize = 16 << 20;

/// The most bytes of a template.
pub const MAX_TEMPLATE_BYTES: usize = 1 << 20;

/// How many readings of a statement are checked, if `#if`s that cannot be evaluated give it several.
pub const MAX_READINGS: usize = 4;

/// How many values are tried for the unknown constants inside the modifiers of a statement.
pub const MAX_GUESSES: usize = 256;

/// The steps of work that a file may take for each of its bytes, besides those for one full expansion
/// and template. Past that, its remaining statements are skipped.
pub const STEPS_PER_BYTE: usize = 64;

/// The greatest `pack` of Triton whose constraints are counted, and the most operands that are searched
/// for a number that is off by one.
pub const MAX_OPERANDS: usize = 1024;
