//! Checks that the threads at a barrier agree on it.

use foldhash::HashMap;
use ptxkit::{Code, Diagnostic};

use super::Sanitizer;
use crate::code::{Code as Ops, Op, Site};
use crate::execute::{BlockState, Path, State};
use crate::instructions::{Arrival, BARRIERS};
use crate::lanes::{LANES, Mask, first_lane, lanes};

const MOVE_IT_OUT: &str = "all threads must decide the conditions around a barrier alike: move it out of the branch or the loop, and guard only the work";

/// What the barriers of one block have seen.
#[derive(Default)]
pub struct BarrierWatch {
    /// The lanes of each warp that have been at each aligned barrier.
    visitors: HashMap<(Site, u8), Mask>,
    /// For each barrier, the warps that are there now, with their arrivals.
    arrivals: [Vec<(usize, Arrival)>; BARRIERS],
    /// For a warp and a barrier instruction: the one that it stood at while another warp stood at this.
    missed: HashMap<(Site, u8), (Site, usize)>,
    /// Whether each op of a function lies on every way from a barrier to the end. It holds for all blocks.
    rejoins: HashMap<(Site, u32), bool>,
}

impl BarrierWatch {
    pub fn clear(&mut self) {
        self.visitors.clear();
        self.arrivals.iter_mut().for_each(Vec::clear);
        self.missed.clear();
    }
}

/// A thread, and the instruction that it stands at.
type Stand = (usize, Site);

impl Sanitizer<'_> {
    /// The hook for lanes that get to a barrier. `others` are the rest of their warp, and `earlier` those at barriers.
    pub fn reach_barrier(
        &mut self,
        (block, warp): (&BlockState, usize),
        (code, path): (&Ops, Path),
        arrival: &Arrival,
        (others, earlier): (&[Path], Option<Arrival>),
    ) {
        let (site, thread) = (arrival.site, |lanes| warp * LANES + first_lane(lanes));
        let (own, count) = ((thread(path.mask), site), path.mask.count_ones());
        if let Some(earlier) =
            earlier.filter(|it| it.site != site && (it.is_aligned || arrival.is_aligned))
        {
            let waiting =
                others.iter().find(|it| it.state == State::AtBarrier).map_or(0, |it| it.mask);
            self.apart(
                Code::DivergentBarrier,
                block,
                [(thread(waiting), earlier.site), own],
                count,
            );
        }
        if !arrival.is_aligned {
            return;
        }
        let watch = &mut self.barriers[block.seat];
        let visitors = watch.visitors.entry((site, warp as u8)).or_default();
        *visitors |= path.mask;
        // Lanes that leave for good need not come. These were here before, and wait where the others will go on.
        let is_ahead =
            |it: &&Path| it.frame == path.frame && it.pc > path.pc && it.state == State::Ready;
        let skipping =
            others.iter().filter(is_ahead).filter(|it| it.mask & *visitors != 0).find(|it| {
                *watch.rejoins.entry((site, it.pc)).or_insert_with(|| rejoins(code, path.pc, it.pc))
            });
        let skipping = skipping.map(|it| it.mask & *visitors);
        let missed =
            (!watch.missed.is_empty()).then(|| watch.missed.get(&(site, warp as u8)).copied());
        if let Some((stood_at, other)) = missed.flatten() {
            self.apart(
                Code::DivergentBarrier,
                block,
                [(own.0, stood_at), (other * LANES, site)],
                count,
            );
        }
        if let Some(lanes) = skipping {
            let grid = self.grid;
            self.log.report(Code::DivergentBarrier, [site; 2], lanes.count_ones(), || {
                let [waits, skips] =
                    [own.0, thread(lanes)].map(|it| grid.thread_name(block.index, it));
                let message = format!(
                    "{waits} waits at a barrier that {skips}, of the same warp, skips this time"
                );
                let diagnostic =
                    Diagnostic::new(Code::DivergentBarrier, grid.program.sites.span(site), message);
                (diagnostic.note(MOVE_IT_OUT), String::new())
            });
        }
    }

    /// The hook for a whole warp that arrives.
    pub fn arrive(&mut self, block: &BlockState, warp: usize, arrival: Arrival) {
        if !arrival.waits {
            self.races.order(block.seat).arrive(arrival.barrier, warp);
        }
        let (grid, all) = (self.grid, self.grid.thread_ids.len() as u32);
        let arrivals = &mut self.barriers[block.seat].arrivals[arrival.barrier];
        arrivals.push((warp, arrival));
        let both = [arrivals[0], (warp, arrival)];
        let counts = both.map(|(_, it)| it.warps.unwrap_or(all) * LANES as u32);
        if counts[0] == counts[1] {
            return;
        }
        self.log.report(Code::DivergentBarrier, both.map(|it| it.1.site), LANES as u32, || {
            let ([first, second], number) = (counts, arrival.barrier);
            let message = format!(
                "barrier {number} is told to wait for {first} threads, and also for {second}"
            );
            let diagnostic = Diagnostic::new(
                Code::DivergentBarrier,
                grid.program.sites.span(arrival.site),
                message,
            );
            let diagnostic =
                both.iter().zip(counts).fold(diagnostic, |diagnostic, (&(warp, it), count)| {
                    let thread = grid.thread_name(block.index, warp * LANES);
                    grid.program.sites.label(
                        diagnostic,
                        it.site,
                        format!("{thread} counts {count} here"),
                    )
                });
            (
                diagnostic.note(
                    "give each use of a barrier one count, and different groups different barriers",
                ),
                String::new(),
            )
        });
    }

    /// The hook for a barrier that opens for the `waiting` warps, of which `alive` have not exited.
    pub fn open_barrier(&mut self, block: &BlockState, barrier: usize, waiting: u32, alive: u32) {
        let mut arrivals = std::mem::take(&mut self.barriers[block.seat].arrivals[barrier]);
        let (arrived, (warp, last)) = (arrivals.len() as u32, arrivals[arrivals.len() - 1]);
        let is_for_all = last.warps.is_none_or(|it| it as usize == self.grid.thread_ids.len());
        if is_for_all && waiting == alive && arrived == waiting.count_ones() {
            self.races.sync_block(block.seat);
        } else {
            self.races.order(block.seat).open(barrier, waiting);
        }
        if let Some(expected) = last.warps.filter(|&expected| arrived < expected) {
            let grid = self.grid;
            self.log.report(Code::DivergentBarrier, [last.site; 2], arrived * LANES as u32, || {
                let [arrived, expected] = [arrived, expected].map(|warps| warps * LANES as u32);
                let thread = grid.thread_name(block.index, warp * LANES);
                let message = format!(
                    "{thread} waits at barrier {barrier} for {expected} threads, but {arrived} arrive and the others have exited"
                );
                let diagnostic = Diagnostic::new(Code::DivergentBarrier, grid.program.sites.span(last.site), message);
                (diagnostic.note("count only the threads that arrive, or let the others arrive before they exit"), String::new())
            });
        }
        if arrivals.iter().any(|(_, it)| it.site != last.site) {
            self.compare_sites(block, &arrivals);
        }
        arrivals.clear();
        self.barriers[block.seat].arrivals[barrier] = arrivals;
    }

    /// Warps with roles of their own can meet at different instructions. But one that stands at the
    /// other's instruction at another time has skipped a barrier.
    #[cold]
    fn compare_sites(&mut self, block: &BlockState, arrivals: &[(usize, Arrival)]) {
        let mut groups: Vec<(Site, u32)> = Vec::new();
        for (warp, it) in arrivals.iter().filter(|(_, it)| it.is_aligned && it.warps.is_none()) {
            match groups.iter_mut().find(|group| group.0 == it.site) {
                Some(group) => group.1 |= 1 << warp,
                None => groups.push((it.site, 1 << warp)),
            }
        }
        for &(site, warps) in &groups {
            for &(other_site, others) in groups.iter().filter(|other| other.0 != site) {
                for (warp, other) in lanes(warps).map(|warp| (warp, first_lane(others))) {
                    let (watch, key) = (&mut self.barriers[block.seat], (other_site, warp as u8));
                    watch.missed.insert(key, (site, other));
                    let code = if watch.visitors.contains_key(&key) {
                        Code::DivergentBarrier
                    } else {
                        Code::SplitBarrier
                    };
                    self.apart(
                        code,
                        block,
                        [(warp * LANES, site), (other * LANES, other_site)],
                        LANES as u32,
                    );
                }
            }
        }
    }

    #[cold]
    fn apart(&mut self, code: Code, block: &BlockState, stands: [Stand; 2], threads: u32) {
        let grid = self.grid;
        self.log.report(code, stands.map(|it| it.1), threads, || {
            let [one, other] = stands.map(|(thread, site)| (grid.thread_name(block.index, thread), site));
            let message = format!("{} waits at one barrier, and {} at another", one.0, other.0);
            let diagnostic = [one.clone(), other].into_iter().fold(
                Diagnostic::new(code, grid.program.sites.span(one.1), message),
                |diagnostic, (thread, site)| grid.program.sites.label(diagnostic, site, format!("{thread} waits here")),
            );
            let advice = match code {
                Code::SplitBarrier => "`barrier.sync` without `.aligned` is the barrier for warps that go different ways",
                _ => MOVE_IT_OUT,
            };
            (diagnostic.note(advice), String::new())
        });
    }
}

/// Whether every way from a barrier to the end of its function leads through `point`, and there is work after that.
fn rejoins(code: &Ops, barrier: u32, point: u32) -> bool {
    let is_end = |pc: u32| matches!(code.ops[pc as usize], Op::Exit | Op::Return);
    let landing = if let Op::Jump(target) = code.ops[point as usize] { target } else { point };
    let (mut is_seen, mut pending) = (vec![false; code.ops.len()], vec![barrier]);
    is_seen[point as usize] = true;
    while let Some(pc) = pending.pop() {
        if std::mem::replace(&mut is_seen[pc as usize], true) {
            continue;
        }
        match code.ops[pc as usize] {
            Op::Exit | Op::Return => return false,
            Op::Jump(target) => pending.push(target),
            Op::Branch { target, .. } => pending.extend([target, pc + 1]),
            Op::Switch { table, .. } => pending.extend(&code.tables[table as usize]),
            _ => pending.push(pc + 1),
        }
    }
    !is_end(landing)
}
