//! Checks the masks of warp instructions, and carries undefined values from lane to lane.

use ptxkit::{Code, Diagnostic};

use super::Sanitizer;
use crate::code::Site;
use crate::execute::BlockState;
use crate::instructions::{Collective, CollectiveKind as Kind, Operands};
use crate::lanes::{ALL_LANES, LANES, Mask, Row, first_lane, has_lane, lanes, per_lane};
use crate::undefined::{Taints, UndefinedRegisters};

/// The lanes that take part in one warp instruction. They may stand at several ops.
pub struct Exchange<'a> {
    pub block: &'a BlockState,
    pub warp: usize,
    pub present: Mask,
    pub kind: Kind,
    pub operands: &'a Operands,
}

/// Those of the three sources, or of the value and the predicate that result.
pub type SourceTaints = [Taints; 3];
pub type ResultTaints = [Taints; 2];

impl Collective {
    /// Adds the undefined bits that some lanes bring.
    pub fn gather_taints(
        &self,
        undefined: &UndefinedRegisters,
        mask: Mask,
        all: &mut Option<Box<SourceTaints>>,
    ) {
        for (index, &slot) in self.sources.iter().enumerate().filter(|_| undefined.is_any()) {
            undefined
                .of(slot, mask)
                .inspect(|it| all.get_or_insert_default()[index].blend(it, mask));
        }
    }

    pub fn store_taints(
        &self,
        undefined: &mut UndefinedRegisters,
        mask: Mask,
        results: Option<&ResultTaints>,
    ) {
        for (index, slot) in [self.result, self.predicate].into_iter().enumerate() {
            match (slot, results) {
                (Some(slot), Some(results)) => undefined.assign(slot, mask, &results[index]),
                (Some(slot), None) => undefined.define(slot, mask),
                (None, _) => {}
            }
        }
    }
}

impl Sanitizer<'_> {
    /// The hook before a warp instruction whose lanes all stand at it.
    #[inline(never)]
    pub fn converged(
        &mut self,
        collective: &Collective,
        (registers, undefined): (&[Row], &mut UndefinedRegisters),
        (block, warp, present): (&BlockState, usize, Mask),
        site: Site,
    ) {
        let (mut operands, mut taints) = (collective.operands(registers), None);
        if collective.members.is_none() {
            operands.members = [present; LANES];
        }
        collective.gather_taints(undefined, present, &mut taints);
        let exchange =
            Exchange { block, warp, present, kind: collective.kind, operands: &operands };
        let results = self.exchange(&exchange, taints.as_deref(), site);
        collective.store_taints(undefined, present, results.as_deref());
    }

    /// The hook for any. It gives the undefined bits of the results, if there may be some.
    pub fn exchange(
        &mut self,
        it: &Exchange<'_>,
        taints: Option<&SourceTaints>,
        site: Site,
    ) -> Option<Box<ResultTaints>> {
        let mut rest = it.present;
        while rest != 0 {
            let members = it.operands.members[first_lane(rest)];
            let group = rest & it.operands.lanes_with(members);
            if group & !members != 0 || members & it.present & !group != 0 {
                self.wrong_mask(it, members, group, site);
            }
            let order = self.races.order(it.block.seat);
            match it.kind {
                // Lanes with a wrong mask are taken along, so that one bug is not also told as a race.
                Kind::Sync => order.sync_warp(it.warp, members | group),
                _ => order.exchange(it.warp, group),
            }
            rest &= !group;
        }
        let is_whole = it.present == ALL_LANES && it.operands.members[0] == ALL_LANES;
        match (it.kind, taints) {
            (Kind::Shuffle(_), _) if taints.is_some() || !is_whole => {
                self.shuffled(it, taints, site)
            }
            (_, taints) => taints.map(|taints| combined(it, taints)),
        }
    }

    #[cold]
    fn wrong_mask(&mut self, it: &Exchange<'_>, members: Mask, group: Mask, site: Site) {
        let (grid, outside) = (self.grid, group & !members);
        let culprits = if outside == 0 { group } else { outside };
        self.log.report(Code::WarpMask, [site; 2], culprits.count_ones(), || {
            let (lane, (span, name)) = (first_lane(culprits), grid.program.sites.named(site));
            let thread = grid.thread_name(it.block.index, it.warp * LANES + lane);
            let other = first_lane(members & it.present & !group);
            let fault = match outside {
                0 => format!("though lane {other} of it has the mask {:#010x}", it.operands.members[other]),
                _ => format!("which leaves out its own lane, {lane}"),
            };
            let message = format!("in {thread}, {name} has the mask {members:#010x}, {fault}");
            let advice = format!(
                "each lane must be in its own mask, and all in a mask must give that same one; the lanes {:#010x} are here",
                it.present
            );
            (Diagnostic::new(Code::WarpMask, span, message).note(advice), String::new())
        });
    }

    /// A lane that reads from an absent one gets an undefined value, which is no fault until it is used.
    fn shuffled(
        &mut self,
        it: &Exchange<'_>,
        taints: Option<&SourceTaints>,
        site: Site,
    ) -> Option<Box<ResultTaints>> {
        let mut numbered = it.operands.clone();
        numbered.sources[0] = per_lane(|lane| lane as u32);
        let (from, mut results) =
            (it.kind.compute(&numbered, ALL_LANES).values, None::<Box<ResultTaints>>);
        let mut absent = None;
        for lane in lanes(it.present) {
            let (source, members) = (from[lane] as usize, it.operands.members[lane]);
            let choice = taints.and_then(|[_, b, c]| b.get(lane).or(c.get(lane)));
            let (bits, taint) = match choice {
                Some((_, taint)) => (u32::MAX.into(), taint.computed()),
                None if has_lane(members, lane) && !has_lane(members & it.present, source) => {
                    let taint = *absent.get_or_insert_with(|| {
                        self.sources.taint(&self.grid.program.sites, site, 0, || {
                            let why = if has_lane(members, source) { "has exited or does not exist" } else { "is not in the mask" };
                            let predicate = format!("shuffles from a lane that {why}, as lane {lane} does from lane {source} with the mask {members:#010x}");
                            (self.grid.code_of(Code::WarpMask, true), String::new(), predicate)
                        })
                    });
                    (u32::MAX.into(), taint.computed())
                }
                None => taints.and_then(|[a, ..]| a.get(source)).unwrap_or_default(),
            };
            if bits != 0 {
                let result = &mut results.get_or_insert_default()[0];
                result.set(lane, bits, taint);
                let is_copy = choice.is_none() && Some(taint) != absent;
                result.signatures[lane] =
                    taints.filter(|_| is_copy).map_or(0, |[a, ..]| a.signatures[source]);
            }
        }
        results
    }
}

/// For a vote, a match or a reduction: the results that change with the undefined bits.
fn combined(it: &Exchange<'_>, taints: &SourceTaints) -> Box<ResultTaints> {
    let (mut flipped, mut taint) = (it.operands.clone(), Default::default());
    let is_vote = matches!(it.kind, Kind::Vote(_));
    for (values, taints) in flipped.sources.iter_mut().zip(taints) {
        for lane in lanes(taints.lanes & it.present) {
            values[lane] ^= if is_vote { u32::MAX } else { taints.bits[lane] as u32 };
            taint = taints.taints[lane].computed();
        }
    }
    let [plain, other] =
        [it.operands, &flipped].map(|operands| it.kind.compute(operands, it.present));
    let mut results = Box::<ResultTaints>::default();
    for lane in lanes(it.present) {
        let changed = plain.values[lane] ^ other.values[lane];
        let bits = if is_vote || changed == 0 { changed } else { u32::MAX };
        results[0].set(lane, bits.into(), taint);
        results[1].set(lane, has_lane(plain.predicate ^ other.predicate, lane).into(), taint);
    }
    results
}
