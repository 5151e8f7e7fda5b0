//! The findings of one launch: one for each code and pair of instructions.

use std::sync::Arc;

use foldhash::HashMap;
use ptxkit::{AllowComments, Code, Diagnostic, Level, Levels};

use crate::Finding;
use crate::code::Site;
use crate::grid::Grid;
use crate::limits::MAX_FINDINGS;

pub struct Log<'m> {
    grid: &'m Grid<'m>,
    /// `None` for what is allowed.
    known: HashMap<(Code, [Site; 2]), Option<usize>>,
    pub findings: Vec<Finding>,
}

impl<'m> Log<'m> {
    pub fn new(grid: &'m Grid<'m>) -> Self {
        Self { grid, known: HashMap::default(), findings: Vec::new() }
    }

    /// So many threads meet a bug. `describe` gives its diagnostic and its subject, the first time.
    pub fn report(
        &mut self,
        code: Code,
        mut sites: [Site; 2],
        threads: u32,
        describe: impl FnOnce() -> (Diagnostic, String),
    ) {
        sites.sort_unstable();
        let (grid, findings) = (self.grid, &mut self.findings);
        let index = self.known.entry((code, sites)).or_insert_with(|| {
            let levels = &grid.launch.levels;
            if levels.of(code) == Level::Allow {
                return None;
            }
            if findings.len() >= MAX_FINDINGS
                && let Some(last) = findings.iter().rposition(|it| it.diagnostic.code == code)
            {
                return Some(last);
            }
            let ((diagnostic, subject), module) = (describe(), Arc::clone(&grid.program.module));
            let diagnostic = unless_allowed(diagnostic.note(grid.to_string()), levels, grid.program.comments())?;
            findings.push(Finding { diagnostic, module, count: 0, subject });
            Some(findings.len() - 1)
        });
        index.inspect(|&index| findings[index].count += u64::from(threads));
    }
}

/// A finding at its level, unless that allows it, or a comment at any of its places does.
pub fn unless_allowed(found: Diagnostic, levels: &Levels, comments: &AllowComments) -> Option<Diagnostic> {
    let found = levels.apply(found)?;
    let mut spans = found.labels.iter().map(|label| label.span).chain([found.span]);
    (!spans.any(|span| comments.allows_at(&found, span.start()))).then_some(found)
}
