//! Shared memory that is handed to the async proxy with no fence.

use ptxkit_isa::Space;

use crate::analysis::simulation::Footprint;
use crate::isa::Memory;
use crate::lint::watch::prelude::*;

pub(super) fn watcher<'a>(context: &FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>> {
    (context.function.is_kernel() && context.operations().has(Operation::AsyncProxy))
        .then(|| Box::new(Stores::default()) as _)
}

/// The first and the latest stores are kept, which is enough to show a fault.
const MAX_STORES: usize = 16;

/// A descriptor holds an address, without its low bits, in its own low bits.
const DESCRIPTOR_SHIFT: u32 = 4;
const DESCRIPTOR_BITS: u32 = 14;

/// The stores since the last fence.
#[derive(Default)]
struct Stores(Vec<(Footprint, Span)>);

impl<'a> Watcher<'a> for Stores {
    fn begin(&mut self) {
        self.0.clear();
    }

    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    ) {
        let bound = scene.step.bound;
        match event {
            Event::Effect if bound.does(Operation::AsyncProxyFence) => self.0.clear(),
            Event::Unseen(operations)
                if operations.has_any([Operation::AsyncProxyFence, Operation::AsyncProxy]) =>
            {
                self.0.clear()
            }
            Event::Effect if bound.does(Operation::AsyncProxy) && !self.0.is_empty() => {
                for position in 0..bound.operands.len() {
                    let descriptor = scene.cta.operand(scene.step, Some(position));
                    let read = descriptor.and_then(|it| {
                        scene.cta.described(&it, scene.threads, DESCRIPTOR_SHIFT, DESCRIPTOR_BITS)
                    });
                    read.into_iter().for_each(|read| self.check(scene, &read, reports));
                }
            }
            Event::Access(access) if bound.does(Operation::AsyncProxy) => {
                match (access.form.reads, access.form.writes) {
                    // What a bulk copy writes needs no fence, and may well replace what was stored.
                    (false, true) if access.form.memory != Memory::Space(Space::Global) => {
                        self.0.clear()
                    }
                    (true, false) => scene
                        .in_shared(access)
                        .into_iter()
                        .for_each(|read| self.check(scene, &read, reports)),
                    _ => {}
                }
            }
            Event::Access(access)
                if bound.does(Operation::Store)
                    && let Some(written) = scene.in_shared(access) =>
            {
                if self.0.len() == MAX_STORES {
                    self.0.remove(MAX_STORES / 2);
                }
                self.0.push((written, scene.span()));
            }
            _ => {}
        }
    }
}

impl Stores {
    fn check(&self, scene: &mut Scene<'_, '_, '_>, read: &Footprint, reports: &mut Reports) {
        let overlap = self.0.iter().find_map(|(written, span)| {
            Some((scene.cta.overlap(written, read, |_, _| true)?.2, *span))
        });
        if let Some((offset, store)) = overlap {
            let message = format!(
                "this reads byte {offset} of {} through the async proxy, which may not see a store to it",
                quote_name(scene.cta.name(read))
            );
            let warning = Diagnostic::new(Code::ProxyFence, scene.span(), message)
                .label(store, "it is stored here");
            reports.add(store, scene.cta, warning.note("run `fence.proxy.async` between the two"));
        }
    }
}
