//! Reports undefined values that kernels leave for the host.

use std::ops::Range;
use std::sync::Arc;

use ptxkit::{Code, Levels};

use super::log::unless_allowed;
use super::uses::undefined_value;
use crate::Finding;
use crate::memory::Region;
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
    /// It is of a made-up launch, and only a part of what a real one would write.
    MadeUp,
}

/// The findings on some bytes of a region. Bytes that no kernel has written are the host's own affair.
pub fn check(
    region: &Region<'_>,
    range: Range<usize>,
    fate: Fate,
    sources: &Sources,
    levels: &Levels,
) -> Vec<Finding> {
    let marks = &region.shadow.marks;
    if !marks.has_taints() {
        return Vec::new();
    }
    let is_copy = |mark| marks.stored(mark).is_none_or(|(taint, _)| !taint.is_computed());
    // It follows a field, and ends where a field that is larger than it can start.
    let is_padding = |run: &Range<usize>| {
        let mut undefined = run.clone();
        while undefined.len() < MAX_ALIGN
            && undefined.end < region.len as usize
            && marks.stored(marks.get(undefined.end)).is_some()
        {
            undefined.end += 1;
        }
        undefined.len() < MAX_ALIGN
            && undefined.end.is_multiple_of((undefined.len() + 1).next_power_of_two())
    };
    let runs = || marks.runs(range.clone()).filter(|&(_, mark)| marks.stored(mark).is_some());
    let padded = runs().filter(|(run, mark)| is_copy(*mark) && is_padding(run)).count();
    let has_records = (padded + 1) * MAX_RECORD > range.len();

    // For each mark: its first byte, and how many have it.
    let mut found: Vec<(Mark, usize, usize)> = Vec::new();
    for (run, mark) in runs() {
        // Nothing tells whether a made-up launch copies memory for the host, or only parks it.
        let code = marks.stored(mark).map(|it| sources.of(it.0).code);
        let is_harmless = match fate {
            Fate::Read => has_records && is_padding(&run),
            Fate::Unread => true,
            Fate::MadeUp => {
                code == Some(Code::UninitializedMemory)
                    || code != Some(Code::UnsetRegister) && is_padding(&run)
            }
        };
        if is_copy(mark) && is_harmless {
            continue;
        }
        match found.iter_mut().find(|it| it.0 == mark) {
            Some((.., count)) => *count += run.len(),
            None => found.push((mark, run.start, run.len())),
        }
    }
    let describe = |(mark, first, count): (Mark, usize, usize)| {
        let (taint, store) = marks.stored(mark)?;
        let (source, store) = (sources.of(taint), store?);
        let bytes = format!("{count} undefined byte{}", if count == 1 { "" } else { "s" });
        let message = match fate {
            Fate::Read => {
                format!("the host gets {bytes}, from byte {first} of {}", region.subject())
            }
            Fate::MadeUp => "the kernel stores an undefined value to global memory".into(),
            Fate::Unread => format!(
                "a kernel leaves {bytes} as its result, from byte {first} of {}",
                region.subject()
            ),
        };
        let module = Arc::clone(&store.sites.module);
        let stored = (store.site, format!("{} stores such a value here", store.thread));
        let diagnostic = undefined_value(source, &store.sites, message, stored).note(&store.launch);
        let diagnostic = unless_allowed(diagnostic, levels, store.sites.comments())?;
        Some(Finding { diagnostic, module, count: 1, subject: source.subject.clone(), rank: 0 })
    };
    found.into_iter().filter_map(describe).collect()
}
