//! The ways to write a diagnostic.

use std::io::{self, Write};

use ptxkit::Source;
use ptxkit_driver::display::printable;
use ptxkit_driver::input::Origin;
use ptxkit_driver::report::Finding;

use super::full_message::{full_message, ptx_place};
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
        finding: &Finding,
        color: bool,
    ) -> io::Result<()> {
        match self {
            Self::Text => writeln!(out, "{}\n", finding.render(&origin.to_string(), source, color)),
            Self::Concise => one_line(out, origin, source, finding),
            Self::Json => json::write_line(out, &json::finding(origin, source, finding)),
            Self::Github => annotate(out, origin, source, finding),
            Self::Sarif => json::write_line(out, &json::sarif::result(origin, source, finding)),
        }
    }
}

fn one_line(
    mut out: impl Write,
    origin: &Origin,
    source: &Source,
    finding: &Finding,
) -> io::Result<()> {
    let Finding { diagnostic, place, .. } = finding;
    let ptx = ptx_place(origin, source, diagnostic.span);
    let labels = finding.labels().filter_map(|(label, place)| {
        Some(format!("{}: {}", place.own.as_ref()?, printable(&label.message)))
    });
    let more: Vec<_> = labels.chain(place.own.iter().map(|_| format!("PTX at {ptx}"))).collect();
    let more = if more.is_empty() { String::new() } else { format!(" ({})", more.join("; ")) };
    let place = place.own.as_ref().map_or(ptx, ToString::to_string);
    let (severity, message) = (diagnostic.severity(), printable(&diagnostic.message));
    writeln!(out, "{place}: {severity}: {message}{more} [{}]", diagnostic.code)
}

fn annotate(
    mut out: impl Write,
    origin: &Origin,
    source: &Source,
    finding: &Finding,
) -> io::Result<()> {
    // The escapes of GitHub's workflow commands.
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let (diagnostic, own) = (&finding.diagnostic, finding.place.own.as_ref());
    let [start, end] =
        [diagnostic.span.start(), diagnostic.span.end()].map(|at| source.location(at));
    let file = own.map_or_else(|| origin.file.clone(), |own| printable(&own.path));
    let file = property(file.strip_prefix("./").unwrap_or(&file));
    write!(out, "::{} title=ptxkit ({}),file={file}", diagnostic.severity(), diagnostic.code)?;
    match own {
        Some(own) => {
            write!(out, ",line={},col={}", own.line, own.column)?;
            own.end_column().map_or(Ok(()), |end| write!(out, ",endColumn={end}"))?
        }
        None if !origin.is_whole_file() => {}
        None if start.line == end.line => {
            write!(out, ",line={},col={},endColumn={}", start.line, start.column, end.column)?
        }
        None => write!(out, ",line={},endLine={}", start.line, end.line)?,
    }
    let place = own.map_or_else(|| ptx_place(origin, source, diagnostic.span), ToString::to_string);
    writeln!(out, "::{}", data(&format!("{place}: {}", full_message(origin, source, finding))))
}
