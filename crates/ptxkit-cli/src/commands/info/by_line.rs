//! `info --by-line`: a table of what each source line costs.

use std::io::Write;

use anyhow::Result;
use ptxkit::Module;
use ptxkit::analysis::SourceMap;
use ptxkit::syntax::Function;
use ptxkit_driver::display::{abbreviate, printable, short_name};
use ptxkit_driver::input::Origin;

use super::Format;
use crate::analysis::line_costs::{Accesses, Cost, SourceLine, Traffic};
use crate::output;
use crate::output::json;

const NAME_WIDTH: usize = 80;

/// The reads or the writes of one space.
struct Column {
    space: &'static str,
    is_write: bool,
}

/// `gap` separates this output from that of the module before.
pub fn write(
    out: &mut impl Write,
    origin: &Origin,
    module: &Module,
    functions: &[Function<'_>],
    format: Format,
    gap: &mut &str,
) -> Result<()> {
    if module.files().next().is_none() {
        output::warning(format_args!("{origin} has no source lines; compile it with -lineinfo"));
    }
    let map = SourceMap::new(module);
    for &function in functions {
        let cost = Cost::of(function, &map);
        if format == Format::Json {
            json::write_line(&mut *out, &json::by_line(origin, function, &cost))?;
            continue;
        }
        let kind = if function.is_kernel() { "kernel" } else { "function" };
        let entry = origin.entry.map(|_| format!(" in {origin}")).unwrap_or_default();
        writeln!(out, "{}{kind} {}{entry}", std::mem::replace(gap, "\n"), shown(function.name()))?;
        table(out, &cost)?;
    }
    Ok(())
}

fn table(out: &mut impl Write, total: &Cost<'_>) -> Result<()> {
    let columns = total
        .memory
        .keys()
        .flat_map(|&space| [false, true].map(|is_write| Column { space, is_write }));
    let columns: Vec<_> = columns.filter(|column| column.of(total).count > 0).collect();
    let titles = columns
        .iter()
        .map(|it| format!("{} {}", it.space, if it.is_write { "write" } else { "read" }));
    let mut rows = vec![(
        Vec::from_iter(["instructions".into()].into_iter().chain(titles)),
        "line".to_owned(),
    )];
    add_rows(&mut rows, &columns, total, 0);
    rows.push((cells(&columns, total), "total".into()));
    let width =
        |column: usize| rows.iter().map(|(cells, _)| cells[column].len()).max().unwrap_or(0);
    let widths: Vec<_> = (0..=columns.len()).map(width).collect();
    for (cells, place) in &rows {
        for (cell, &width) in cells.iter().zip(&widths) {
            write!(out, "  {cell:>width$}")?;
        }
        writeln!(out, "  {place}")?;
    }
    Ok(())
}

fn add_rows(
    rows: &mut Vec<(Vec<String>, String)>,
    columns: &[Column],
    outer: &Cost<'_>,
    depth: usize,
) {
    for (&SourceLine { file, line, function }, cost) in &outer.lines {
        let place = match line {
            0 => "(no line)".to_owned(),
            _ => format!("{}:{line}", printable(file.unwrap_or("?"))),
        };
        let function = function.map(|name| format!(" in {}", shown(name))).unwrap_or_default();
        rows.push((cells(columns, cost), format!("{}{place}{function}", "  ".repeat(depth))));
        add_rows(rows, columns, cost, depth + 1);
    }
}

fn cells(columns: &[Column], cost: &Cost<'_>) -> Vec<String> {
    let bytes = columns.iter().map(|column| match column.of(cost) {
        Accesses { count: 0, .. } => String::new(),
        Accesses { bytes, of_unknown_size: 0, .. } => format!("{bytes} B"),
        Accesses { bytes: 0, .. } => "? B".to_owned(),
        Accesses { bytes, .. } => format!("{bytes}+? B"),
    });
    std::iter::once(cost.instructions.to_string()).chain(bytes).collect()
}

impl Column {
    fn of(&self, cost: &Cost<'_>) -> Accesses {
        let Traffic { reads, writes } = cost.memory.get(self.space).copied().unwrap_or_default();
        if self.is_write { writes } else { reads }
    }
}

fn shown(name: &str) -> String {
    printable(&abbreviate(&short_name(name), NAME_WIDTH))
}
