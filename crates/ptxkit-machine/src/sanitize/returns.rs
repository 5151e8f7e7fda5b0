//! Finds functions that return with nothing in their result.

use ptxkit::Code;

use super::local_index;
use crate::execute::Context;
use crate::lanes::{Mask, lanes};
use crate::undefined::{Mark, Marks, Sources};

/// Whether nothing stored a byte, or it is a copy of a register that nothing wrote.
fn is_missing(marks: &Marks, at: usize, sources: &Sources) -> bool {
    let is_unset = |(taint, _): (crate::undefined::Taint, _)| {
        !taint.is_computed() && sources.of(taint).code == Code::UnsetRegister
    };
    marks.get(at) == Mark::UNWRITTEN || marks.stored(marks.get(at)).is_some_and(is_unset)
}

impl Context<'_, '_> {
    /// The hook for a return. What is missing from the result is no fault until the caller uses it.
    pub fn check_results(&mut self, pc: usize) {
        let frame = &self.frames.0[self.frames.1 as usize];
        let areas = frame.code.frame.results.iter().map(|it| {
            let start = (frame.local_start + it.offset) as usize;
            start..start + it.bytes as usize
        });
        let rows = |it: std::ops::Range<usize>| {
            local_index(0, it.start)..local_index(0, it.end.next_multiple_of(4))
        };
        if areas.clone().all(|it| self.local_marks.is_defined(rows(it))) {
            return;
        }
        self.move_site_to(pc);
        let mut empty: Mask = 0;
        self.check(|context, sanitizer| {
            let (grid, site, marks) =
                (context.worker.grid, context.site, &mut *context.local_marks);
            for lane in lanes(context.mask) {
                let mut is_empty = true;
                for at in areas.clone().flatten().map(|offset| local_index(lane, offset)) {
                    if !is_missing(marks, at, &sanitizer.sources) {
                        is_empty = false;
                        continue;
                    }
                    let taint = sanitizer.sources.taint(&grid.program.sites, site, 0, || {
                        let code = grid.code_of(Code::MissingReturn, true);
                        (
                            code,
                            "the result".into(),
                            "returns without setting all of its result".into(),
                        )
                    });
                    let mark = marks.mark(taint, site, || None);
                    marks.set(at..at + 1, mark);
                }
                empty |= Mask::from(is_empty) << lane;
            }
        });
        // A function that was launched by itself has no caller, but no result is all padding.
        if empty != 0 && frame.caller.is_none() {
            self.report_here(
                Code::MissingReturn,
                "returns with nothing in its result",
                None,
                |it| it.note(super::uses::SET_THE_RESULT),
            );
        }
    }
}
