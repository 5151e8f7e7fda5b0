//! The default view: a table of the kernels of a file, which fits a screen.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::{self, Write};

use anyhow::Result;
use ptxkit::Target;
use ptxkit_driver::display::{abbreviate, printable, short_name};
use ptxkit_driver::input::Origin;

use super::details;
use crate::analysis::function_stats::{Analyses, Facts};
use crate::analysis::gpu_support;
use crate::output::phrases::{list, plural};

/// With the lines around the table, this fills a terminal of 24 lines.
const MAX_ROWS: usize = 14;
const WIDTH: usize = 100;

#[derive(Default)]
pub struct Overview {
    /// Of the last module.
    origin: Option<Origin>,
    header: String,
    fits: Option<String>,
    undefined: BTreeSet<String>,
    modules: usize,
    targets: BTreeSet<(u16, &'static str)>,
    variables: usize,
    rows: Vec<Row>,
    /// Shown in place of the table if the file has just one kernel or function.
    first_details: Option<String>,
}

struct Row {
    name: String,
    is_kernel: bool,
    instructions: usize,
    cells: String,
}

impl Overview {
    pub fn add(&mut self, origin: &Origin, analyses: &Analyses<'_>) -> Result<()> {
        let module = analyses.module;
        for function in module.definitions() {
            let facts = analyses.facts(function);
            if self.rows.is_empty() {
                self.first_details = Some(details::render(origin, &facts)?);
            }
            self.rows.push(Row::new(origin, &facts));
        }
        if origin.entry.is_none() {
            let version = module.version().map_or("?".to_owned(), |version| version.to_string());
            let target = module.target().map_or("an unknown target", Target::as_str);
            let needs = module
                .try_min_version(None)
                .map_or("an unknown version".into(), |it| it.to_string());
            self.header = format!("PTX {version} for {target} (needs {needs})");
            let gpus = gpu_support::gpus(module).map(|gpus| {
                match (&gpus[..], module.target().and_then(Target::suffix)) {
                    ([first, _, ..], None) => format!("{first} and later"),
                    ([], _) => "no GPU of the current toolkit".into(),
                    _ => list(gpus),
                }
            });
            let cuda = gpu_support::oldest_cuda(module)
                .map_or("an unknown CUDA release".into(), |it| format!("CUDA {it} or later"));
            self.fits = Some(format!("{}, with {cuda}", gpus.unwrap_or("unknown GPUs".into())));
        }
        self.undefined.extend(module.undefined().iter().map(|it| short_name(it.symbol.name())));
        self.origin = Some(origin.clone());
        self.modules += 1;
        self.targets.extend(module.target().map(|target| (target.number(), target.as_str())));
        self.variables += module.variables().count();
        Ok(())
    }

    pub fn write(mut self, out: &mut impl Write, all: bool) -> io::Result<()> {
        let Some(origin) = &self.origin else { return Ok(()) };
        writeln!(out, "{}: {}", printable(&origin.file), self.summary(origin))?;
        self.fits.iter().try_for_each(|fits| writeln!(out, "fits {fits}"))?;
        if !self.undefined.is_empty() {
            writeln!(out, "leaves undefined: {}", printable(&list(&self.undefined)))?;
        }
        match (&self.first_details, self.rows.len()) {
            (None, _) => return Ok(()),
            (Some(details), 1) if !all => return write!(out, "\n{details}"),
            _ => {}
        }
        let entry = if origin.entry.is_some() { "entry  target   " } else { "" };
        writeln!(out, "\n{entry}instrs   live  params  shared   local  name")?;
        self.rows.sort_by_key(|row| Reverse((row.is_kernel, row.instructions)));
        let shown = if all { self.rows.len() } else { self.rows.len().min(MAX_ROWS) };
        for row in &self.rows[..shown] {
            let width =
                if all { usize::MAX } else { WIDTH.saturating_sub(row.cells.len()).max(20) };
            let kind = if row.is_kernel { "" } else { ".func " };
            let name = printable(&format!("{kind}{}", short_name(&row.name)));
            writeln!(out, "{}{}", row.cells, abbreviate(&name, width))?;
        }
        match self.rows.len() - shown {
            0 => writeln!(out, "\n--kernel PATTERN shows details."),
            more => {
                writeln!(out, "\n{more} more: --all lists them, --kernel PATTERN shows details.")
            }
        }
    }

    fn summary(&self, origin: &Origin) -> String {
        let targets: Vec<&str> = self.targets.iter().map(|&(_, name)| name).collect();
        let header = match origin.entry {
            Some(_) => format!("{} for {}", plural(self.modules, "PTX module"), targets.join(", ")),
            None => self.header.clone(),
        };
        let kernels = self.rows.iter().filter(|row| row.is_kernel).count();
        let counts = [
            (kernels, "kernel"),
            (self.rows.len() - kernels, "function"),
            (self.variables, "variable"),
        ];
        format!("{header}; {}", counts.map(|(count, noun)| plural(count, noun)).join(", "))
    }
}

impl Row {
    fn new(origin: &Origin, facts: &Facts<'_, '_>) -> Self {
        let Facts { function, instructions, memory, peak, .. } = *facts;
        let target = function.module().target().map_or("?", Target::as_str);
        let entry =
            origin.entry.map(|entry| format!("{entry:5}  {target:7}  ")).unwrap_or_default();
        let params = facts.layout.as_ref().map_or("-".to_owned(), |layout| layout.size.to_string());
        let dynamic = if memory.has_dynamic_shared { '+' } else { ' ' };
        let (live, shared, local) = (peak.words, memory.shared, memory.local);
        Self {
            name: function.name().to_owned(),
            is_kernel: function.is_kernel(),
            instructions,
            cells: format!(
                "{entry}{instructions:6}  {live:5}  {params:>6}  {shared:6}{dynamic} {local:6}  "
            ),
        }
    }
}
