//! Follows the `inlined_at` of a `.loc`.

use ptxkit::analysis::{SourceMap, SourcePosition};
use ptxkit::{Module, Span};

/// Longer `inlined_at` chains are cut, so that the work stays linear.
const MAX_INLINING: usize = 64;

/// The calls that a position was inlined at, innermost first.
pub fn inlined_calls(
    position: SourcePosition<'_>,
) -> impl Iterator<Item = SourcePosition<'_>> + Clone {
    std::iter::successors(position.inlined_at(), |call| call.inlined_at()).take(MAX_INLINING)
}

/// Where the instruction at `span` was compiled from, and then the calls that this was inlined at.
pub fn frames<'m>(module: &Module, map: &'m SourceMap<'_>, span: Span) -> Vec<SourcePosition<'m>> {
    let instruction = module.statement_from(span.start()).and_then(|it| it.instruction());
    let instruction = instruction.filter(|it| it.span().range().contains(&span.start()));
    let innermost = instruction.and_then(|it| map.position(it));
    innermost.into_iter().flat_map(|it| std::iter::once(it).chain(inlined_calls(it))).collect()
}
