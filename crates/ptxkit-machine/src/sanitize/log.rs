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
        sites: [Site; 2],
        threads: u32,
        describe: impl FnOnce() -> (Diagnostic, String),
    ) {
        self.report_ranked(code, sites, threads, 0, describe);
    }

    /// The same, but it is also described anew whenever it is met with a higher [rank](Finding::rank).
    pub fn report_ranked(
        &mut self,
        code: Code,
        mut sites: [Site; 2],
        threads: u32,
        rank: u8,
        describe: impl FnOnce() -> (Diagnostic, String),
    ) {
        sites.sort_unstable();
        let (grid, findings, mut describe) = (self.grid, &mut self.findings, Some(describe));
        let mut described = || {
            let (diagnostic, subject) = describe.take()?();
            let diagnostic =
                grid.program.sites.with_calls(diagnostic, sites[0]).note(grid.to_string());
            let diagnostic =
                unless_allowed(diagnostic, &grid.launch.levels, grid.program.sites.comments())?;
            Some(Finding {
                diagnostic,
                module: Arc::clone(&grid.program.module),
                count: 0,
                subject,
                rank,
            })
        };
        let known = self.known.entry((code, sites)).or_insert_with(|| {
            if grid.launch.levels.of(code) == Level::Allow {
                return None;
            }
            let is_alike = |it: &Finding| it.diagnostic.code == code;
            let last =
                (findings.len() >= MAX_FINDINGS).then(|| findings.iter().rposition(is_alike));
            last.flatten().or_else(|| {
                findings.push(described()?);
                Some(findings.len() - 1)
            })
        });
        let Some(finding) = known.map(|index| &mut findings[index]) else { return };
        if finding.rank < rank
            && let Some(better) = described()
        {
            *finding = Finding { count: finding.count, ..better };
        }
        finding.count += u64::from(threads);
    }
}

/// A finding at its level, unless that allows it, or a comment at any of its places does.
pub fn unless_allowed(
    found: Diagnostic,
    levels: &Levels,
    comments: &AllowComments,
) -> Option<Diagnostic> {
    let found = levels.apply(found)?;
    let mut spans = found.labels.iter().map(|label| label.span).chain([found.span]);
    (!spans.any(|span| comments.allows_at(&found, span.start()))).then_some(found)
}
