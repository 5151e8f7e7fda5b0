//! Reports undefined values that kernels leave for the host.

use std::ops::Range;
use std::sync::Arc;

use ptxkit::Levels;

use super::log::unless_allowed;
use super::uses::undefined_value;
use crate::Finding;
use crate::memory::Region;
use crate::program::span_at;
use crate::undefined::{Mark, Sources};

/// The most that a field is aligned to, and so a bound on the padding before it.
const MAX_ALIGN: usize = 16;

/// Padding comes back with each record, and records are seldom larger than this.
const MAX_RECORD: usize = 256;

/// What becomes of some memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// The host reads it.
    Read,
    /// It is given up, and nothing has read it since the launch that wrote it.
    Unread,
}

/// The findings on some bytes of a region. Bytes that no kernel has written are the host's own affair.
pub fn check(region: &Region<'_>, range: Range<usize>, fate: Fate, sources: &Sources, levels: &Levels) -> Vec<Finding> {
    let marks = &region.shadow.marks;
    if !marks.has_taints() {
        return Vec::new();
    }
    let is_copy = |mark| marks.stored(mark).is_none_or(|(taint, _)| !taint.is_computed());
    // It follows a field, and ends where a field that is larger than it can start.
    let is_padding = |run: &Range<usize>| {
        let mut undefined = run.clone();
        while undefined.len() < MAX_ALIGN && undefined.end < region.len as usize && marks.get(undefined.end) != Mark::DEFINED {
            undefined.end += 1;
        }
        undefined.len() < MAX_ALIGN && undefined.end.is_multiple_of((undefined.len() + 1).next_power_of_two())
    };
    let runs = || marks.runs(range.clone()).filter(|&(_, mark)| marks.stored(mark).is_some());
    let padded = runs().filter(|(run, mark)| is_copy(*mark) && is_padding(run)).count();
    let has_records = (padded + 1) * MAX_RECORD > range.len();

    let mut found: Vec<(Mark, Option<Finding>)> = Vec::new();
    for (run, mark) in runs() {
        let Some((taint, Some(store))) = marks.stored(mark) else { continue };
        if !taint.is_computed() && (fate == Fate::Unread || has_records && is_padding(&run)) {
            continue;
        }
        if let Some((_, finding)) = found.iter_mut().find(|it| it.0 == mark) {
            finding.iter_mut().for_each(|it| it.count += 1);
            continue;
        }
        let (source, module) = (sources.of(taint), Arc::clone(&store.module));
        let place = format!("byte {} of {}", run.start, region.subject());
        let message = match fate {
            Fate::Read => format!("the host gets an undefined value at {place}"),
            Fate::Unread => format!("a kernel's result at {place} is an undefined value"),
        };
        let stored = (span_at(&module, store.site), format!("{} stores it here", store.thread));
        let diagnostic = undefined_value(source, &module, message, stored).note(&store.launch);
        let diagnostic = unless_allowed(diagnostic, levels, &module.allow_comments());
        let subject = source.subject.clone();
        found.push((mark, diagnostic.map(|diagnostic| Finding { diagnostic, module, count: 1, subject })));
    }
    found.into_iter().filter_map(|it| it.1).collect()
}
