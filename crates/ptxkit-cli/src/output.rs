//! Writes to the terminal. Results go to standard output; errors, summaries and progress to standard error.

use std::io::{BufWriter, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use ptxkit::{Diagnostic, Module};

/// The `format_version` of every JSON object that a command prints.
pub const FORMAT_VERSION: u32 = 1;

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, std::io::stdout().lock())
}

/// Follows the terminal, `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn stdout_has_color() -> bool {
    AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
}

/// Text from the input or from a file name, with control characters escaped.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_debug().collect() } else { String::from(c) };
    text.chars().map(escape).collect()
}

/// A closed standard error is no reason to fail.
pub fn status(line: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn error(error: &anyhow::Error) {
    status(format_args!("error: {}", printable(&format!("{error:#}"))));
}

/// Shows why a command other than `check` cannot go on.
pub fn diagnostics(name: &str, module: &Module, diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        status(format_args!("{}\n", diagnostic.render_ansi(&printable(name), module.source())));
    }
}

/// "1 file", "2 files".
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
