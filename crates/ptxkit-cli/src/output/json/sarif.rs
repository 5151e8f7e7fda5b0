//! A SARIF 2.1.0 log, written one result at a time.

use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ptxkit::{Diagnostic, Source, Span};
use ptxkit_driver::input::Origin;
use serde::Serialize;

use super::object::{List, object};
use crate::output::full_message::full_message;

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

pub fn result(origin: &Origin, source: &Source, diagnostic: &Diagnostic) -> impl Serialize {
    // The lines of a module in a binary are not lines of the file, but GitHub needs a region: its start.
    let is_text = origin.is_whole_file();
    let artifact = move || object! { "uri": uri(&origin.file) };
    let location = move |span| object! { "artifactLocation": artifact(), "region": region(source, if is_text { span } else { Span::default() }) };
    let related = diagnostic.labels.iter().enumerate().map(move |(id, label)| {
        object! { "id": id, "physicalLocation": location(label.span), "message": message(&label.message) }
    });
    let fixes = diagnostic.certain_fix().filter(|_| is_text).map(|fix| {
        let replacements = fix.edits().map(|(span, text)| {
            object! { "deletedRegion": region(source, span), "insertedContent": object! { "text": text } }
        });
        let change = object! { "artifactLocation": artifact(), "replacements": List(replacements) };
        [object! { "description": message(&fix.message), "artifactChanges": [change] }]
    });
    let place =
        (!is_text).then(|| format!("{origin}:{}: ", source.location(diagnostic.span.start())));
    object! {
        "ruleId": diagnostic.code.as_str(),
        "level": diagnostic.severity().as_str(),
        "message": message(&(place.unwrap_or_default() + &full_message(source, diagnostic))),
        "locations": [object! { "physicalLocation": location(diagnostic.span) }],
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

fn region(source: &Source, span: Span) -> impl Serialize + use<> {
    let (start, end) = (source.location(span.start()), source.location(span.end()));
    object! { "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column }
}
