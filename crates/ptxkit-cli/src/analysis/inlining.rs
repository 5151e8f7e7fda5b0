//! Follows the `inlined_at` of a `.loc`.

use ptxkit::analysis::SourcePosition;

/// Longer `inlined_at` chains are cut, so that the work stays linear.
const MAX_INLINING: usize = 64;

/// The calls that a position was inlined at, innermost first.
pub fn inlined_calls(
    position: SourcePosition<'_>,
) -> impl Iterator<Item = SourcePosition<'_>> + Clone {
    std::iter::successors(position.inlined_at(), |call| call.inlined_at()).take(MAX_INLINING)
}
