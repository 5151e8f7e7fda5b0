//! A SARIF 2.1.0 log, written one result at a time.

use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ptxkit::{Source, Span};
use ptxkit_driver::input::Origin;
use ptxkit_driver::report::{Finding, SourceLine};
use serde::Serialize;

use super::object::{List, object};
use crate::output::full_message::{full_message, ptx_place};

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
const ESCAPED_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn begin(mut out: impl Write) -> io::Result<()> {
    let rules = ptxkit_driver::check::codes().map(|code| {
        let explanation = code.explanation();
        object! {
            "id": code.as_str(),
            "shortDescription": message(&code.summary()),
            "fullDescription": message(description(&explanation)),
            "help": object! { "text": escaped(&explanation), "markdown": escaped(&explanation) },
            "defaultConfiguration": object! { "level": code.severity().as_str() },
        }
    });
    let driver =
        object! { "name": "ptxkit", "version": env!("CARGO_PKG_VERSION"), "rules": List(rules) };
    write!(
        out,
        r#"{{"$schema":"{SCHEMA}","version":"2.1.0","runs":[{{"columnKind":"unicodeCodePoints","tool":"#
    )?;
    serde_json::to_writer(&mut out, &object! { "driver": driver })?;
    writeln!(out, r#","results":["#)
}

pub fn end(mut out: impl Write) -> io::Result<()> {
    writeln!(out, "]}}]}}")
}

pub fn result(origin: &Origin, source: &Source, finding: &Finding) -> impl Serialize {
    let (diagnostic, own) = (&finding.diagnostic, finding.place.own.as_ref());
    // The lines of a module in a binary are not lines of the file, but GitHub needs a region: its start.
    let is_text = origin.is_whole_file();
    let artifact = move || object! { "uri": uri(&origin.file) };
    let location = move |span, own: Option<&SourceLine>| {
        let (file, extent) = match own {
            Some(own) => (&*own.path, (own.line, own.column, own.line, own.end_column())),
            None => (&*origin.file, extent(source, if is_text { span } else { Span::default() })),
        };
        object! { "artifactLocation": object! { "uri": uri(file) }, "region": region(extent) }
    };
    let labels = finding.labels().map(|(it, place)| (it.span, place.own.as_ref(), &*it.message));
    let ptx = own.filter(|_| is_text).map(|_| (diagnostic.span, None, "the PTX of this line"));
    let related = labels.chain(ptx).enumerate().map(move |(id, (span, own, text))| {
        object! { "id": id, "physicalLocation": location(span, own), "message": message(text) }
    });
    let fixes = diagnostic.certain_fix().filter(|_| is_text).map(|fix| {
        let replacements = fix.edits().map(|(span, text)| {
            object! { "deletedRegion": region(extent(source, span)), "insertedContent": object! { "text": text } }
        });
        let change = object! { "artifactLocation": artifact(), "replacements": List(replacements) };
        [object! { "description": message(&fix.message), "artifactChanges": [change] }]
    });
    let place =
        (!is_text && own.is_none()).then(|| ptx_place(origin, source, diagnostic.span) + ": ");
    object! {
        "ruleId": diagnostic.code.as_str(),
        "level": diagnostic.severity().as_str(),
        "message": message(&(place.unwrap_or_default() + &full_message(origin, source, finding))),
        "locations": [object! { "physicalLocation": location(diagnostic.span, own) }],
        "relatedLocations": List(related),
        "fixes"?: fixes,
    }
}

/// A single brace would start a placeholder.
fn escaped(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn message(text: &str) -> impl Serialize + use<> {
    object! { "text": escaped(text) }
}

/// The first two paragraphs, since GitHub takes at most 1,024 characters.
fn description(explanation: &str) -> &str {
    explanation.match_indices("\n\n").nth(1).map_or(explanation, |(end, _)| &explanation[..end])
}

fn uri(file: &str) -> String {
    let path = file.replace(std::path::MAIN_SEPARATOR, "/");
    let encoded =
        utf8_percent_encode(path.strip_prefix("./").unwrap_or(&path), ESCAPED_IN_PATH).to_string();
    if Path::new(file).is_absolute() {
        format!("file:///{}", encoded.trim_start_matches('/'))
    } else {
        encoded
    }
}

/// The line and column of a start, and of an end. Without its column, that is the end of the line.
type Extent = (usize, usize, usize, Option<usize>);

fn extent(source: &Source, span: Span) -> Extent {
    let (start, end) = (source.location(span.start()), source.location(span.end()));
    (start.line, start.column, end.line, Some(end.column))
}

fn region((line, column, end_line, end_column): Extent) -> impl Serialize {
    object! { "startLine": line, "startColumn": column, "endLine": end_line, "endColumn"?: end_column }
}
