//! The formatter. It copies the tokens of the source in order, and chooses only the blanks between them.
//!
//! - `layout`: where the lines of each kind of statement break
//! - `spacing`: whether a blank parts two tokens on a line
//! - `tidy`: which operands need no change
//! - `writer`: the output, with comments and the filling of long lines

mod layout;
mod spacing;
mod tidy;
mod writer;

use crate::{ParseError, Source};

/// Formats a module in the one style of `ptxkit fmt`.
///
/// Only blanks change: comments, `#line` markers, literals and the order of modifiers stay as they are.
/// Statements that share a line with an `allow` comment stay on it. Lines end in `\n`, and a BOM and trailing NULs are dropped. The result is bytes because comments need
/// not be UTF-8; it is UTF-8 if the source is.
///
/// # Errors
///
/// Only syntax errors make it fail.
///
/// # Examples
///
/// ```
/// let formatted = ptxkit::format(".entry k(){mov.u32 %r1,0x10;/* done */ret;}")?;
/// let expected = "\
/// .entry k()
/// {
///     mov.u32             %r1, 0x10; /* done */
///     ret;
/// }
/// ";
/// assert_eq!(formatted, expected.as_bytes());
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
pub fn format(source: impl Into<Source>) -> Result<Vec<u8>, ParseError> {
    crate::parse(source).map(|module| layout::module(&module))
}
