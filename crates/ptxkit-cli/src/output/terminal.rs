//! Writes to the terminal. Results go to standard output; errors, summaries and progress to standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use ptxkit::{Diagnostic, Module};
use ptxkit_driver::display::printable;
use ptxkit_driver::input::Origin;

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, std::io::stdout().lock())
}

/// Prints text of the input. A terminal gets its control characters escaped, and a file or a pipe the very bytes.
pub fn print_input(bytes: &[u8]) -> io::Result<()> {
    let mut out = stdout();
    if !io::stdout().is_terminal() {
        return out.write_all(bytes).and_then(|()| out.flush());
    }
    for piece in String::from_utf8_lossy(bytes).replace("\r\n", "\n").split_inclusive(['\n', '\t'])
    {
        let text = piece.trim_end_matches(['\n', '\t']);
        write!(out, "{}{}", printable(text), &piece[text.len()..])?;
    }
    out.flush()
}

/// Follows the terminal, `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn stdout_has_color() -> bool {
    AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
}

/// A closed standard error is no reason to fail.
pub fn status(line: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn warning(message: impl std::fmt::Display) {
    status(format_args!("warning: {}", printable(&message.to_string())));
}

pub fn error(error: &anyhow::Error) {
    status(format_args!("error: {}", printable(&format!("{error:#}"))));
}

/// Shows why a command other than `check` cannot go on.
pub fn diagnostics(origin: &Origin, module: &Module, diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        status(format_args!("{}\n", diagnostic.render_ansi(&origin.to_string(), module.source())));
    }
}
