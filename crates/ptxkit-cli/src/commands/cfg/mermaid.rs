//! The notation of Mermaid.

use super::picture::{Edge, Group, Notation};

pub struct Mermaid;

impl Notation for Mermaid {
    fn begin(&self) -> &'static str {
        "---\nconfig:\n  flowchart:\n    wrappingWidth: 800\n---\nflowchart TD\n  \
         classDef default text-align:left,font-family:monospace,white-space:nowrap"
    }

    fn end(&self) -> &'static str {
        ""
    }

    fn begin_group(&self, id: &str, title: &str, _: Group) -> String {
        format!("  subgraph {id}[\"{}\"]", escape(title))
    }

    fn end_group(&self) -> &'static str {
        "  end"
    }

    fn node(&self, id: &str, lines: &[String], is_exit: bool) -> String {
        let lines: Vec<_> = lines.iter().map(|line| escape(line.trim_start())).collect();
        let (open, close) = if is_exit { ("[[", "]]") } else { ("[", "]") };
        format!("    {id}{open}\"{}\"{close}", lines.join("<br>"))
    }

    fn edge(&self, from: &str, to: &str, edge: Edge<'_>) -> String {
        let label = edge.guard.map(|guard| format!("|\"{}\"|", escape(guard))).unwrap_or_default();
        let arrow = if edge.is_divergent {
            "-.->"
        } else if edge.is_back {
            "==>"
        } else {
            "-->"
        };
        format!("    {from} {arrow}{label} {to}")
    }
}

/// A label is read as Markdown, HTML and TeX, so all that could be markup becomes an entity.
/// Even inside quotes, Mermaid takes `direction LR` for a statement, and `style` before a `:` for CSS.
fn escape(text: &str) -> String {
    let escape = |c: char| match c.is_alphanumeric() || " .,;()+-/@!…".contains(c) {
        true => c.to_string(),
        false => format!("#{};", u32::from(c)),
    };
    text.chars().map(escape).collect::<String>().replace("direction ", "direction#32;")
}
