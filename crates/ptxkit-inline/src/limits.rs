//! The sizes past which a statement is skipped, with that as the reason.

/// The deepest nesting of macros, of `#if`s, and of the parentheses in a condition or a Python string.
pub const MAX_DEPTH: usize = 100;

/// The most tokens that macros may produce for one statement, one condition or one use of a macro.
pub const MAX_EXPANSION_TOKENS: usize = 100_000;

/// The most bytes of a template.
pub const MAX_TEMPLATE_BYTES: usize = 1 << 20;

/// How many readings of a statement are checked, if `#if`s that cannot be evaluated give it several.
pub const MAX_READINGS: usize = 4;

/// How many values are tried for the unknown constants inside the modifiers of a statement.
pub const MAX_GUESSES: usize = 256;

/// The steps of work that a file may take for each of its bytes, besides those for one full expansion
/// and template. Past that, its remaining statements are skipped.
pub const STEPS_PER_BYTE: usize = 64;
