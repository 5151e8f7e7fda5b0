//! Shows how a file would change.

use std::io;
use std::time::Duration;

use ptxkit_driver::display::printable;

/// The search for the shortest diff is quadratic. After this long it settles for a longer one.
const DIFF_TIME: Duration = Duration::from_millis(200);

/// Writes a change to the file `name` as a unified diff.
pub fn write_diff(out: impl io::Write, name: &str, old: &[u8], new: &[u8]) -> io::Result<()> {
    let diff = similar::TextDiff::configure().timeout(DIFF_TIME).diff_lines(old, new);
    diff.unified_diff().header(&printable(name), &printable(name)).to_writer(out)
}
