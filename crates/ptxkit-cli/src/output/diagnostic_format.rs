//! The ways to write a diagnostic.

use std::io::{self, Write};

use ptxkit::{Diagnostic, Source};
use ptxkit_driver::display::printable;
use ptxkit_driver::input::Origin;

use super::full_message::full_message;
use super::json;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// With the source line, for people
    Text,
    /// One line each, as file:line:column: message, for editors and logs
    Concise,
    /// One object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// One SARIF 2.1.0 log, for code scanning
    Sarif,
}

impl Format {
    /// What comes before the first diagnostic of a run.
    pub fn begin(self, out: impl Write) -> io::Result<()> {
        if self == Self::Sarif { json::sarif::begin(out) } else { Ok(()) }
    }

    /// What stands between two diagnostics.
    pub fn separator(self) -> &'static str {
        if self == Self::Sarif { "," } else { "" }
    }

    pub fn end(self, out: impl Write) -> io::Result<()> {
        if self == Self::Sarif { json::sarif::end(out) } else { Ok(()) }
    }

    pub fn write(
        self,
        mut out: impl Write,
        origin: &Origin,
        source: &Source,
        diagnostic: &Diagnostic,
        color: bool,
    ) -> io::Result<()> {
        let (severity, code, message) =
            (diagnostic.severity(), diagnostic.code, &diagnostic.message);
        match self {
            Self::Text if color => {
                writeln!(out, "{}\n", diagnostic.render_ansi(&origin.to_string(), source))
            }
            Self::Text => writeln!(out, "{}\n", diagnostic.render(&origin.to_string(), source)),
            Self::Concise => {
                let place = source.location(diagnostic.span.start());
                writeln!(out, "{origin}:{place}: {severity}: {} [{code}]", printable(message))
            }
            Self::Json => json::write_line(out, &json::diagnostic(origin, source, diagnostic)),
            Self::Github => annotate(out, origin, source, diagnostic),
            Self::Sarif => json::write_line(out, &json::sarif::result(origin, source, diagnostic)),
        }
    }
}

fn annotate(
    mut out: impl Write,
    origin: &Origin,
    source: &Source,
    diagnostic: &Diagnostic,
) -> io::Result<()> {
    // The escapes of GitHub's workflow commands.
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let [start, end] =
        [diagnostic.span.start(), diagnostic.span.end()].map(|at| source.location(at));
    let file = property(origin.file.strip_prefix("./").unwrap_or(&origin.file));
    write!(out, "::{} title=ptxkit ({}),file={file}", diagnostic.severity(), diagnostic.code)?;
    match origin.is_whole_file() {
        false => {}
        true if start.line == end.line => {
            write!(out, ",line={},col={},endColumn={}", start.line, start.column, end.column)?
        }
        true => write!(out, ",line={},endLine={}", start.line, end.line)?,
    }
    writeln!(out, "::{}", data(&format!("{origin}:{start}: {}", full_message(source, diagnostic))))
}
