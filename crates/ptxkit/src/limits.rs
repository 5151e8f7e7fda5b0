//! The sizes past which ptxkit refuses an input. Below them, time and memory grow linearly.
//!
//! A later release may raise them.

/// The largest module, in bytes.
pub const MAX_SOURCE_BYTES: usize = 1 << 30;

/// The deepest nesting of `{ }` scopes inside a function body, as in `ptxas`.
pub const MAX_BLOCK_DEPTH: usize = 1_663;

/// The deepest nesting of parentheses and operators in a constant expression, and of braces in an initialiser.
pub const MAX_EXPRESSION_DEPTH: usize = 10_000;

/// The most diagnostics reported for one module. One more says that there are others.
pub const MAX_DIAGNOSTICS: usize = 1_000;

/// The largest variable whose bytes [`Variable::initial_bytes`](crate::syntax::Variable::initial_bytes) produces.
pub const MAX_DATA_BYTES: usize = 64 << 20;

/// The most different signatures in a `.calltargets` list that a call names.
pub const MAX_CHECKED_CALL_TARGETS: usize = 256;

/// How often [`fix`](crate::fix) checks and fixes a text. One fix can uncover the next.
pub const MAX_FIX_ROUNDS: usize = 100;
