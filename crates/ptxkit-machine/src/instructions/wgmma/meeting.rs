//! The four warps of a warpgroup meet at each MMA, as they share the reading of B on a GPU.
//!
//! That orders none of their own accesses. But a wait for the MMA covers the reads of all four.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::asynchronous::{Operation, Queue, Span};
use crate::code::{Await, Site};
use crate::execute::{Context, Fault};
use crate::instructions::described::{Described, undefined_lines};
use crate::lanes::{ALL_LANES, LANES, lanes};
use crate::race::{Done, Record};
use crate::undefined::Taint;

const WARPS: usize = 4;

/// The rows of A and D that one warp has.
pub const ROWS: usize = 16;

/// A, unless it is in registers, and B.
pub type Operands = [Option<Described>; 2];

/// What the last warp to come found in shared memory.
#[derive(Default)]
pub struct Fetched {
    pub matrices: [Vec<u32>; 2],
    /// For each line. It is empty if all are defined.
    pub undefined: [Vec<Option<Taint>>; 2],
    done: Done,
}

#[derive(Default)]
struct Warpgroup {
    /// A bit for each warp that has issued the next MMA.
    arrived: u32,
    site: Site,
    operands: Operands,
    /// Those of A, as far as its warps have come, and those of B.
    spans: [Vec<Span>; 2],
    done: Done,
    /// That of the last MMA, which every warp takes before it comes to the next.
    fetched: Rc<Fetched>,
}

/// Those of a cluster, each at the number of its first warp.
#[derive(Default)]
pub struct Warpgroups(Vec<Warpgroup>);

impl Hash for Warpgroups {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|it| it.arrived.hash(hasher));
    }
}

fn warpgroup<'a>(context: &'a mut Context<'_, '_>) -> &'a mut Warpgroup {
    let first = context.warp_in_cluster() - context.warp % WARPS;
    let all = &mut context.block.warpgroups.0;
    all.resize_with(all.len().max(first + 1), Warpgroup::default);
    &mut all[first]
}

/// A warp issues its part of an MMA.
pub fn arrive(context: &mut Context<'_, '_>, operands: Operands) -> Result<(), Fault> {
    let (own, threads) = (context.warp % WARPS, context.worker.grid.launch.block.count());
    if ((context.warp - own + WARPS) * LANES) as u64 > threads {
        let predicate = format!("needs a whole warpgroup, but the block has {threads} threads");
        return Err(Fault::illegal(0, predicate).note("a warpgroup is 128 threads in a row"));
    }
    let (mut group, place) = (std::mem::take(warpgroup(context)), (0, context.block.rank));
    if group.arrived == 0 {
        group.spans.iter_mut().for_each(Vec::clear);
        if let Some(b) = &operands[1] {
            b.add_spans(context, place, "B", &mut group.spans[1])?;
        }
        (group.site, group.operands) = (context.site, operands);
    } else if group.operands != operands {
        let other = context.warp - own + group.arrived.trailing_zeros() as usize;
        let predicate = format!("has other descriptors or another shape than warp {other}");
        return Err(Fault::illegal(0, predicate).note("the warps of a warpgroup start one MMA"));
    }
    let mut reads = group.spans[1].clone();
    if let Some(a) = &group.operands[0] {
        let lines = (own * ROWS) as u32..((own + 1) * ROWS) as u32;
        Described { lines, ..a.clone() }.add_spans(context, place, "A", &mut reads)?;
        group.spans[0].extend_from_slice(&reads[group.spans[1].len()..]);
    }
    let operation = Operation { reads, queue: Some(Queue::Wgmma), ..Operation::default() };
    group.done.join(&context.issue(ALL_LANES, operation)?);
    group.arrived |= 1 << own;
    if group.arrived.count_ones() == WARPS as u32 {
        let done = std::mem::take(&mut group.done);
        (group.arrived, group.fetched) = (0, Rc::new(Fetched { done, ..group.fetch(context) }));
    }
    *warpgroup(context) = group;
    Ok(())
}

impl Warpgroup {
    fn fetch(&self, context: &mut Context<'_, '_>) -> Fetched {
        let (rank, mut fetched) = (context.block.rank, Fetched::default());
        let first = context.worker.grid.shared_place(rank, 0);
        for (index, operand) in self.operands.iter().enumerate() {
            let Some(operand) = operand else { continue };
            fetched.matrices[index] = operand.read(&context.block.shared[first..]);
            if !context.are_defined(&self.spans[index]) {
                let unknowns = operand.unknowns(context, rank);
                fetched.undefined[index] = undefined_lines(&unknowns, operand.depth as usize);
            }
        }
        fetched
    }
}

impl Context<'_, '_> {
    /// Whether an access is of an MMA that this warp has yet to join.
    pub fn is_awaited_at_mma(&self, access: &Record) -> bool {
        let (first, other) = (self.warp - self.warp % WARPS, access.thread() / LANES);
        let group = self.block.warpgroups.0.get(self.block.first_warp + first);
        (u64::from(access.block), other - other % WARPS) == (self.block.index, first)
            && group
                .is_some_and(|it| it.arrived >> (other % WARPS) & 1 != 0 && it.site == access.site)
    }
}

/// Holds a warp that has arrived until the others have.
pub fn wait() -> Await {
    Await {
        attempt: Box::new(|context| {
            let own = context.warp % WARPS;
            Ok(warpgroup(context).arrived >> own & 1 == 0)
        }),
        wanted: Box::new(|block, grid, warp, _| {
            let in_block = warp % grid.thread_ids.len();
            let arrived = block.warpgroups.0[warp - in_block % WARPS].arrived;
            let absent =
                lanes(!arrived & 0xF).map(|it| (in_block / WARPS * WARPS + it).to_string());
            format!(
                "the rest of its warpgroup, the warps {}",
                absent.collect::<Vec<_>>().join(", ")
            )
        }),
        code: None,
    }
}

/// A warp goes on from the meeting.
pub fn leave(context: &mut Context<'_, '_>) -> (Rc<Fetched>, usize) {
    let fetched = Rc::clone(&warpgroup(context).fetched);
    context.widen_last(Queue::Wgmma, &fetched.done);
    (fetched, context.warp % WARPS * ROWS)
}
