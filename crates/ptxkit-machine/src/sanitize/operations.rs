//! The hooks for asynchronous operations.

use std::ops::Range;

use super::Sanitizer;
use super::access::exhausted;
use crate::asynchronous::{Move, Operation, Source, Span};
use crate::execute::{Context, Fault, Zone};
use crate::invented::Reliance;
use crate::lanes::{self, Mask, first_lane};
use crate::memory::Extent;
use crate::race::{Agent, Kind, Plane, Scope, Stretch};
use crate::undefined::{Mark, Taint};

fn stretch(span: Span, writes: bool, is_strong: bool, needs: Option<Plane>) -> Stretch {
    let kind = Kind { writes, scope: is_strong.then_some(Scope::Device), needs_lockstep: false };
    let bytes = span.start..span.start + span.len;
    Stretch { is_shared: span.is_shared, bytes, kind, needs, is_mbarrier: false }
}

impl<'m> Context<'_, 'm> {
    pub(crate) fn check_operation(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        lanes: Mask,
        it: &Operation,
    ) -> Result<Agent, Fault> {
        let (seat, order) = (self.block.seat, sanitizer.races.order(self.block.seat));
        let agent = order.start_operation(self.warp, lanes, self.site, &it.after);
        let needs = |span: Span| match span.is_shared {
            _ if it.is_generic => None,
            true => Some(Plane::FencedShared),
            false => Some(Plane::FencedGlobal),
        };
        let reads = it.reads.iter().map(|&span| stretch(span, false, it.is_strong, needs(span)));
        let writes = it
            .writes
            .iter()
            .map(|&span| stretch(span, true, it.is_strong || it.reduces, needs(span)));
        let mbarriers = it.signals.iter().map(|signal| {
            let span = Span { is_shared: true, start: signal.place as u64, len: 8 };
            Stretch { is_mbarrier: true, ..stretch(span, false, true, None) }
        });
        let mut stretches: Vec<_> = mbarriers.chain(reads).chain(writes).collect();
        // Where such an operation lands in global memory tells nothing.
        if self.has_guessed_operand() {
            stretches.retain(|it| it.is_shared);
        }
        let mut visited: Mask = 0;
        for own in stretches.iter().filter(|it| it.is_shared) {
            let (rank, _, is_tensor) = self.worker.grid.owner(own.bytes.start as usize);
            // What the block's own threads must wait for before they exit.
            let lands = own.kind.writes && !is_tensor && it.queue.is_none();
            visited |= Mask::from(rank != self.block.rank || lands) << rank;
        }
        for rank in lanes::lanes(visited) {
            sanitizer.visit_block(self.block, rank, (self.warp, lanes), agent.record());
        }
        let (prompt, rest) = stretches.split_at(if it.is_prompt { it.signals.len() } else { 0 });
        if !prompt.is_empty() {
            let own = sanitizer.races.order(seat).as_agent(self.warp, first_lane(lanes), self.site);
            sanitizer.races.access_all(seat, &own, prompt);
        }
        sanitizer.races.access_all(seat, &agent, rest);
        self.report_agent_races(sanitizer);
        match sanitizer.races.is_exhausted(seat, self.warp) {
            true => Err(exhausted(first_lane(lanes))),
            false => Ok(agent),
        }
    }

    /// The hook for a lane that reads a tensor map, through the proxy of tensor maps.
    pub fn check_tensor_map(&mut self, lane: usize, map: Span) {
        self.check(|context, sanitizer| {
            let Some((_, extent, _)) = context.extent_of(map) else { return };
            if !map.is_shared && !context.worker.global.shadow(extent).is_constant {
                let (seat, site) = (context.block.seat, context.site);
                let agent = sanitizer.races.order(seat).as_agent(context.warp, lane, site);
                let read = stretch(map, false, false, Some(Plane::FencedMaps));
                sanitizer.races.access_all(seat, &agent, &[read]);
                context.report_agent_races(sanitizer);
            }
        });
    }

    /// `fence.proxy`.
    pub fn fence_proxy(&mut self, planes: &[Plane]) {
        if let Some(sanitizer) = &mut self.worker.sanitizer {
            sanitizer.races.order(self.block.seat).fence_proxy(self.warp, self.mask, planes);
        }
    }

    /// The marks that hold a span, and where it is in them.
    #[inline]
    fn extent_of(&mut self, span: Span) -> Option<(Zone, Extent, Range<usize>)> {
        if span.is_shared {
            return Some((Zone::Shared, Extent::window(0, span.len, span.start), span.places()));
        }
        let extent = self.worker.global.find(span.start, false).ok()?;
        let first = span.start - extent.start;
        Some((Zone::Global, extent, first as usize..extent.len.min(first + span.len) as usize))
    }

    /// Carries undefined bytes along. Where nothing races, it makes no difference that this is done at once.
    pub(crate) fn follow_moves(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        moves: &[Move],
        combines: bool,
    ) {
        for &Move { to, from } in moves {
            let Some((zone, extent, range)) = self.extent_of(to) else { continue };
            if to.is_shared && self.worker.tracker.is_some() {
                self.block.fill(to.places(), Reliance::DATA);
            }
            let mut undefined = Vec::new();
            if let Source::Memory(from) = from {
                self.find_undefined(sanitizer, from, &mut undefined);
            }
            if combines {
                self.find_undefined(sanitizer, to, &mut undefined);
            }
            let marks = self.marks(zone, extent);
            if matches!(from, Source::Nothing) {
                marks.set(range.clone(), Mark::UNWRITTEN);
            } else if !marks.is_all_defined() {
                marks.set(range.clone(), Mark::DEFINED);
            }
            for (run, taint) in undefined {
                let taint = if combines { taint.computed() } else { taint };
                let mark = self.mark(zone, extent, first_lane(self.mask), taint);
                let [start, end] = [run.start, run.end].map(|it| range.end.min(range.start + it));
                self.marks(zone, extent).set(start..end, mark);
            }
        }
    }

    /// Adds the runs of undefined bytes, by their offsets in a span.
    #[inline]
    fn find_undefined(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        span: Span,
        found: &mut Vec<(Range<usize>, Taint)>,
    ) {
        let Some((zone, extent, range)) = self.extent_of(span) else { return };
        let marks = self.marks(zone, extent);
        if marks.is_all_defined() {
            return;
        }
        let runs = (!marks.is_defined(range.clone())).then(|| marks.runs(range.clone()));
        let runs = runs.into_iter().flatten().filter(|it| it.1 != Mark::DEFINED);
        let runs: Vec<_> =
            runs.map(|(run, mark)| (run, marks.stored(mark).map(|it| it.0))).collect();
        self.note_read(zone, extent);
        for (run, taint) in runs {
            let taint = taint.unwrap_or_else(|| {
                let memory = if span.is_shared { (0, true) } else { (extent.len, false) };
                self.unwritten(sanitizer, memory, || {
                    self.place_of_span(span.is_shared, span.start).subject
                })
            });
            found.push((run.start - range.start..run.end - range.start, taint));
        }
    }
}
