//! The notation of Graphviz.

use super::picture::{Edge, Group, Notation};

const LOOP_COLOR: &str = "#b45309";

pub struct Dot;

impl Notation for Dot {
    fn begin(&self) -> &'static str {
        "digraph cfg {\n  graph [fontname=\"monospace\", fontsize=12, labeljust=l];\n  \
         node [shape=box, style=filled, fillcolor=white, fontname=\"monospace\", fontsize=10];\n  \
         edge [fontname=\"monospace\", fontsize=10];"
    }

    fn end(&self) -> &'static str {
        "}\n"
    }

    fn begin_group(&self, id: &str, title: &str, group: Group) -> String {
        let style = match group {
            Group::Function => "color=gray".to_owned(),
            Group::Loop => format!("color=\"{LOOP_COLOR}\"; bgcolor=\"#fef3c7\""),
        };
        format!("  subgraph cluster_{id} {{ label=\"{}\"; {style};", escape(title))
    }

    fn end_group(&self) -> &'static str {
        "  }"
    }

    fn node(&self, id: &str, lines: &[String], is_exit: bool) -> String {
        // Graphviz limits the length of one quoted string, but not of a sum.
        let lines: Vec<_> = lines.iter().map(|line| format!("\"{}\\l\"", escape(line))).collect();
        let border = if is_exit { ", peripheries=2" } else { "" };
        format!("    {id} [label={}{border}];", lines.join("\n      + "))
    }

    fn edge(&self, from: &str, to: &str, edge: Edge<'_>) -> String {
        let label = edge.guard.map(|guard| format!("label=\" {}\"", escape(guard)));
        let style = edge.is_back.then(|| format!("color=\"{LOOP_COLOR}\", penwidth=2"));
        let attributes: Vec<String> = label
            .into_iter()
            .chain(style)
            .chain(edge.is_divergent.then(|| "style=dashed".into()))
            .collect();
        match attributes.is_empty() {
            true => format!("    {from} -> {to};"),
            false => format!("    {from} -> {to} [{}];", attributes.join(", ")),
        }
    }
}

/// Graphviz reads HTML entities even in quoted strings.
fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
