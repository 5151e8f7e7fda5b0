//! Global accesses that are spread out across a warp.

use std::collections::BTreeSet;

use ptxkit_isa::Space;

use crate::isa::Memory;
use crate::lint::watch::prelude::*;

const SECTOR: u64 = 32;

pub(super) fn watcher<'a>(_: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    Some(Box::new(Strides))
}

struct Strides;

impl<'a> Watcher<'a> for Strides {
    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let Some((access, size)) = scene.plain_access(event) else { return };
        if access.form.memory != Memory::Space(Space::Global) || !reports.takes(scene.span()) {
            return;
        }
        let Some(lanes) = scene.addresses_in_warp(access) else { return };
        let sectors: BTreeSet<_> = lanes.iter().map(|(_, address)| address / SECTOR).collect();
        // One more is allowed, since the pointer's own alignment is not known.
        let needed = (lanes.len() as u64 * size).div_ceil(SECTOR);
        if sectors.len() as u64 >= (2 * needed).max(needed + 2) {
            let message = format!(
                "a warp touches {} sectors of {SECTOR} bytes here, where {needed} would do",
                sectors.len()
            );
            let stride = lanes[1].1.wrapping_sub(lanes[0].1) as i64;
            let warning = Diagnostic::new(Code::StridedAccess, scene.span(), message)
                .note(format!("its first two threads are {stride} bytes apart"));
            reports.add_weighed(sectors.len() as u64 - needed, scene.span(), scene.cta, warning);
        }
    }
}
