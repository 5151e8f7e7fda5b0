//! Conflicts between the banks of shared memory.

use std::collections::BTreeSet;

use crate::lint::watch::prelude::*;

const BANKS: u64 = 32;
const BANK_WIDTH: u64 = 4;

pub(super) fn watcher<'a>(_: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    Some(Box::new(Banks))
}

struct Banks;

impl<'a> Watcher<'a> for Banks {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let Some((access, size)) = scene.plain_access(event) else { return };
        if !reports.takes(scene.span()) || scene.in_shared(access).is_none() {
            return;
        }
        let Some(lanes) = scene.addresses_in_warp(access) else { return };
        // Wide accesses go in phases of as many lanes as fill all the banks once.
        let lanes_per_phase = (BANKS * BANK_WIDTH / size.max(BANK_WIDTH)) as usize;
        let words = lanes.iter().map(|&(lane, address)| {
            (lane / lanes_per_phase, address / BANK_WIDTH % BANKS, address / BANK_WIDTH)
        });
        let words = Vec::from_iter(words.collect::<BTreeSet<_>>());
        let degree =
            words.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).map(<[_]>::len).max().unwrap_or(0);
        if degree > 1 {
            let warning = Diagnostic::new(
                Code::BankConflict,
                scene.span(),
                format!("this access has a {degree}-way bank conflict"),
            );
            reports.add_weighed(
                degree as u64,
                scene.span(),
                scene.cta,
                warning.note("pad the rows by one element, or swizzle the column with the row"),
            );
        }
    }
}
