//! The view of a source file: each `asm` statement, and what it needs.

use std::io::{self, Write};

use ptxkit::Source;
use ptxkit_driver::display::printable;
use ptxkit_driver::input::Origin;
use ptxkit_inline::Requirements;

use crate::output::phrases::{list, plural};

pub fn write(
    mut out: impl Write,
    origin: &Origin,
    source: &Source,
    statements: &[Requirements],
) -> io::Result<()> {
    writeln!(out, "{origin}: {}", plural(statements.len(), "asm statement"))?;
    if !statements.is_empty() {
        writeln!(out, "\n  line  target    PTX  instructions")?;
    }
    for Requirements { span, mnemonics, oldest, .. } in statements {
        let (target, version) = oldest
            .map_or(("?", "?".into()), |(target, version)| (target.as_str(), version.to_string()));
        let line = source.location(span.start()).line;
        writeln!(out, "{line:6}  {target:8}  {version:3}  {}", printable(&list(mnemonics)))?;
    }
    Ok(())
}
