//! What the checks do for the instructions of `wgmma` and `tcgen05`.

use std::ops::Range;

use ptxkit::{Code, Diagnostic};

use super::Sanitizer;
use crate::asynchronous::Span;
use crate::code::Site;
use crate::execute::{BlockState, Context, TENSOR_MEMORY};
use crate::lanes::first_lane;
use crate::undefined::{Mark, Taint};

/// The subject of a finding on the registers of an MMA.
pub const REGISTERS: &str = "registers";

impl Context<'_, '_> {
    /// Whether all of some shared or tensor memory is. Without checks, everything is.
    pub fn are_defined(&self, spans: &[Span]) -> bool {
        !self.worker.has_checks() || spans.iter().all(|it| self.block.marks.is_defined(it.places()))
    }

    /// Why the first of some bytes of shared or tensor memory that is undefined is so.
    pub fn taint_in(&mut self, places: Range<usize>) -> Option<Taint> {
        let (marks, grid) = (&self.block.marks, self.worker.grid);
        let place = places.into_iter().find(|&it| marks.get(it) != Mark::DEFINED)?;
        if let Some((taint, _)) = marks.stored(marks.get(place)) {
            return Some(taint);
        }
        let (mut taint, (.., is_tensor)) = (None, grid.owner(place));
        self.check(|context, sanitizer| {
            let subject = || grid.place_in_cluster(place).subject;
            taint = Some(context.unwritten(sanitizer, (is_tensor.into(), true), subject));
        });
        taint
    }

    /// This instruction writes some bytes of shared or tensor memory, with a value that may be undefined.
    pub fn set_taint(&mut self, places: Range<usize>, taint: Option<Taint>) {
        if self.worker.has_checks() {
            let marks = &mut self.block.marks;
            let mark = taint.map_or(Mark::DEFINED, |it| marks.mark(it, self.site, || None));
            marks.set(places, mark);
        }
    }

    /// A finding on this instruction, which may concern one other.
    #[cold]
    pub fn report_here(
        &mut self,
        code: Code,
        predicate: &str,
        other: Option<(Site, &str)>,
        finish: impl FnOnce(Diagnostic) -> Diagnostic,
    ) {
        let (grid, site, thread) =
            (self.worker.grid, self.site, self.thread(first_lane(self.mask)));
        let Some(sanitizer) = &mut self.worker.sanitizer else { return };
        let both = [other.map_or(site, |it| it.0), site];
        sanitizer.log.report(code, both, self.mask.count_ones(), || {
            let (sites, thread) = (&grid.program.sites, grid.thread_name(self.block.index, thread));
            let (span, name) = sites.named(site);
            let diagnostic =
                Diagnostic::new(code, span, format!("in {thread}, {name} {predicate}"));
            let diagnostic = sites.label(diagnostic, site, format!("{thread} is here"));
            let labelled = other
                .into_iter()
                .fold(diagnostic, |it, (site, text)| sites.label(it, site, text.into()));
            let subject = if code == Code::TensorMemory { TENSOR_MEMORY } else { REGISTERS };
            (finish(labelled), subject.into())
        });
    }
}

impl Sanitizer<'_> {
    /// The last thread of a block has exited, at a site.
    pub(super) fn check_tensor_memory_is_freed(&mut self, block: &BlockState, exit: Site) {
        let sites = &self.grid.program.sites;
        for (columns, site) in block.tensor_memory.allocations(block.rank) {
            self.log.report(Code::TensorMemory, [site, exit], 1, || {
                let message = format!(
                    "block {} exits, and has not freed {} columns of tensor memory",
                    block.position,
                    columns.len()
                );
                let diagnostic = Diagnostic::new(Code::TensorMemory, sites.span(site), message);
                let diagnostic = sites.label(diagnostic, site, "they are allocated here".into());
                let diagnostic = sites.label(diagnostic, exit, "its last thread exits here".into());
                let note = "run `tcgen05.dealloc` in one warp, once all are done with the columns";
                (diagnostic.note(note), TENSOR_MEMORY.into())
            });
        }
    }
}
