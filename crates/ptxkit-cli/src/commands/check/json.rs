//! The JSON object of a diagnostic.

use ptxkit::{Diagnostic, Module, Span};
use serde_json::{Value, json};

use crate::input::Origin;
use crate::output;

pub fn object(origin: &Origin, module: &Module, diagnostic: &Diagnostic) -> Value {
    let located = |span: Span, mut object: Value| {
        let (start, end) =
            (module.source().location(span.start()), module.source().location(span.end()));
        for (key, number) in [
            ("line", start.line),
            ("column", start.column),
            ("end_line", end.line),
            ("end_column", end.column),
        ] {
            object[key] = number.into();
        }
        object["span"] = json!(span);
        object
    };
    let labels = diagnostic
        .labels
        .iter()
        .map(|label| located(label.span, json!({ "message": label.message })));
    let suggestions = diagnostic.suggestions.iter().map(|fix| {
        located(fix.span, json!({ "message": fix.message, "replacement": fix.replacement }))
    });
    let mut object = located(
        diagnostic.span,
        json!({
            "format_version": output::FORMAT_VERSION,
            "file": origin.file,
            "severity": diagnostic.severity().as_str(),
            "code": diagnostic.code.as_str(),
            "message": diagnostic.message,
            "labels": labels.collect::<Value>(),
            "notes": diagnostic.notes,
            "suggestions": suggestions.collect::<Value>(),
        }),
    );
    origin.add_to(&mut object);
    object
}
