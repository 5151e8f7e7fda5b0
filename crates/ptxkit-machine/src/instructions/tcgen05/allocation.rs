//! `tcgen05.alloc` and its kin. Each block has all 512 columns to itself, as if no other shared its multiprocessor.

use std::ops::Range;

use ptxkit::Code;
use ptxkit::inst::{Tcgen05Alloc, Tcgen05Dealloc};
use ptxkit_ops::tensor_memory::COLUMNS;

use super::memory::{Patch, fault, ranks};
use super::unsupported;
use crate::asynchronous::Operation;
use crate::code::{Await, Op, Site};
use crate::execute::{Access, Context, Fault, Reach};
use crate::instructions::address::operand_address;
use crate::instructions::described::uniform;
use crate::invented::Reliance;
use crate::lanes::{ALL_LANES, Register};
use crate::race::Done;
use crate::translate::{Builder, Translated};
use crate::undefined::Mark;

/// The columns that are allocated together at the least.
const UNIT: u32 = 32;

/// Those of one block.
#[derive(Default)]
pub struct Columns {
    pub allocated: Vec<(Range<u32>, Site)>,
    /// For each unit, the instruction that freed it last.
    freed: [Option<Site>; (COLUMNS / UNIT) as usize],
    /// The completion of all that, which a later allocation follows.
    cleared: Done,
    frees: u32,
    relinquished: Option<Site>,
    /// The size and the instruction of the last allocation, and whether it must be the only one.
    last: Option<(u32, Site)>,
    is_exclusive: bool,
    /// How many columns a warp waits for, and the first of those that it has been given.
    requested: Option<u32>,
    granted: Option<u32>,
}

impl Columns {
    fn has(&self, column: u32) -> bool {
        self.allocated.iter().any(|it| it.0.contains(&column))
    }

    /// What is wrong with a use of some columns, and the instruction that explains it.
    pub fn lack(&self, columns: Range<u32>) -> Option<(String, Option<(Site, &'static str)>)> {
        let mut units = columns.start / UNIT..columns.end.div_ceil(UNIT);
        let unit = units.find(|it| !self.has(it * UNIT))?;
        let first = columns.start.max(unit * UNIT);
        let nearest = self.allocated.iter().min_by_key(|it| it.0.end.abs_diff(first));
        Some(match (self.freed[unit as usize], nearest) {
            (Some(site), _) => {
                (format!("of which column {first} was freed"), Some((site, "it is freed here")))
            }
            (None, Some((Range { start, end }, site))) => (
                format!("but the allocation has the columns {start} to {}", end - 1),
                Some((*site, "they are allocated here")),
            ),
            (None, None) => ("but none are allocated".into(), None),
        })
    }
}

/// The number of columns in an operand.
fn count(context: &Context<'_, '_>, operand: Register, is_exclusive: bool) -> Result<u32, Fault> {
    let count = uniform(context, operand, "the number of columns")? as u32;
    let is_whole = if is_exclusive { count.is_multiple_of(UNIT) } else { count.is_power_of_two() };
    match count {
        UNIT..=COLUMNS if is_whole => Ok(count),
        _ if count > COLUMNS
            && is_exclusive
            && context.worker.grid.program.gpu.target().number() == 107 =>
        {
            Err(unsupported(0))
        }
        _ => {
            let kind = if is_exclusive { "a multiple of 32" } else { "a power of two" };
            let note = format!("the number must be {kind} from {UNIT} to {COLUMNS}");
            Err(fault(0, format!("names {count} columns of tensor memory")).note(note))
        }
    }
}

pub fn allocate(b: &mut Builder<'_>, it: &Tcgen05Alloc<'_>) -> Translated {
    b.converge();
    let (result, columns) = (operand_address(b, it.dst, it.space)?, b.source(it.columns)?);
    let (columns, group, is_exclusive) = (b.readable(columns), it.cta_group, it.exclusive);
    b.features.is_asynchronous = true;
    let attempt = move |context: &mut Context<'_, '_>| {
        let (count, ranks) = (count(context, columns, is_exclusive)?, ranks(context, 0, group)?);
        let Some(first) = request(context, ranks, count, is_exclusive)? else { return Ok(false) };
        let address = result.of_lane(context.registers, 0);
        let span = context.span(0, address, 4, Access::new(4, true, Reach::Block))?;
        context.block.shared[span.places()].copy_from_slice(&first.to_le_bytes());
        context.set_taint(span.places(), None);
        if context.worker.tracker.is_some() {
            context.block.fill(span.places(), Reliance::NONE);
        }
        let own = context.block.tensor_memory.columns(context.block.rank);
        let (cleared, last) = (own.cleared.clone(), own.last.replace((count, context.site)));
        if let Some((fewer, site)) = last.filter(|it| it.0 < count) {
            let predicate =
                format!("allocates {count} columns, after an allocation of only {fewer}");
            let note = "a block's allocations must not grow: make the largest first";
            let other = Some((site, "the earlier one is here"));
            context.report_here(Code::TensorMemory, &predicate, other, |it| it.note(note));
        }
        context.learn(&cleared);
        // As an operation, the store is known to the whole warp, and needs no proxy fence before a copy reuses its place.
        let store = Operation { writes: vec![span], is_generic: true, ..Operation::default() };
        let done = context.issue(ALL_LANES, store)?;
        context.learn(&done);
        Ok(true)
    };
    b.emit(Op::Await(Box::new(Await {
        attempt: Box::new(attempt),
        wanted: Box::new(|block, grid, warp, _| {
            let rank = warp / grid.thread_ids.len();
            let count = block.tensor_memory.columns_if_used(rank).and_then(|it| it.requested);
            let taken: usize = block.tensor_memory.allocations(rank).map(|it| it.0.len()).sum();
            match count.unwrap_or(0) {
                count if taken == 0 => {
                    format!("the other block of its pair to allocate {count} columns too")
                }
                count => format!(
                    "{count} columns of tensor memory, while its block holds {taken} of the {COLUMNS}"
                ),
            }
        }),
        code: None,
    })));
    Ok(())
}

/// The first of so many columns, once all the blocks have asked for them and have them free.
fn request(
    context: &mut Context<'_, '_>,
    ranks: Range<usize>,
    count: u32,
    is_exclusive: bool,
) -> Result<Option<u32>, Fault> {
    let (rank, memory) = (context.block.rank, &mut context.block.tensor_memory);
    let own = memory.columns(rank);
    if own.granted.is_some() {
        return Ok(own.granted.take());
    }
    if let Some(site) = own.relinquished {
        let line = context.worker.grid.program.sites.span(site).start();
        let line = context.worker.grid.program.module.source().location(line).line;
        let predicate = "allocates tensor memory after its block has given up the right to";
        return Err(fault(0, predicate.into())
            .note(format!("`tcgen05.relinquish_alloc_permit` ran in line {line} of the PTX")));
    }
    own.requested = Some(count);
    let mut starts = (0..=COLUMNS - count).step_by(count.next_power_of_two() as usize);
    let Some(first) = starts.find(|&first| {
        ranks.clone().all(|rank| {
            let it = memory.columns(rank);
            let mut units = (first..first + count).step_by(UNIT as usize);
            let may_share = it.allocated.is_empty() || !(is_exclusive || it.is_exclusive);
            it.requested == Some(count) && may_share && !units.any(|column| it.has(column))
        })
    }) else {
        return Ok(None);
    };
    for other in ranks {
        let it = memory.columns(other);
        it.allocated.push((first..first + count, context.site));
        it.is_exclusive = is_exclusive;
        (it.requested, it.granted) = (None, (other != rank).then_some(first));
    }
    Ok(Some(first))
}

pub fn free(b: &mut Builder<'_>, it: &Tcgen05Dealloc<'_>) -> Translated {
    b.converge();
    let (address, columns) = (b.source(it.taddr)?, b.source(it.columns)?);
    let (address, columns) = (b.readable(address), b.readable(columns));
    let (group, is_exclusive) = (it.cta_group, it.exclusive);
    b.asynchronous(move |context| {
        let (first, rank) = (uniform(context, address, "the address")? as u32, context.block.rank);
        release(context, rank, first, count(context, columns, is_exclusive)?)
    });
    // On a GPU, the first of a pair may wait for the second.
    b.emit(Op::Await(Box::new(Await {
        attempt: Box::new(move |context| {
            let (mut ranks, rank) = (ranks(context, 0, group)?, context.block.rank);
            let memory = &mut context.block.tensor_memory;
            let own = memory.columns(rank).frees;
            Ok(ranks.all(|other| memory.columns(other).frees >= own))
        }),
        wanted: Box::new(|_, _, _, _| "the other block of its pair to free its columns too".into()),
        code: None,
    })));
    Ok(())
}

fn release(
    context: &mut Context<'_, '_>,
    rank: usize,
    first: u32,
    count: u32,
) -> Result<(), Fault> {
    let allocated = &context.block.tensor_memory.columns(rank).allocated;
    let Some(index) = allocated.iter().position(|it| it.0.start == first) else {
        let predicate = format!("frees the address {first:#x}, at which no allocation starts");
        return Err(fault(0, predicate));
    };
    let (columns, site) = allocated[index].clone();
    if columns.len() != count as usize {
        let predicate = format!("frees {count} columns of an allocation of {}", columns.len());
        let other = Some((site, "they are allocated here"));
        context.report_here(Code::TensorMemory, &predicate, other, |it| it);
    }
    // To the checks it is a store, so that all uses must come before it.
    let mut store = Operation::default();
    let patch = Patch { lanes: u128::MAX, columns: columns.clone() };
    patch.add_spans(context, (0, rank), "frees", &mut store.writes)?;
    if context.worker.has_checks() {
        context.block.marks.set(store.writes[0].places(), Mark::UNWRITTEN);
    }
    let done = context.issue(ALL_LANES, store)?;
    let own = context.block.tensor_memory.columns(rank);
    own.allocated.remove(index);
    own.freed[(columns.start / UNIT) as usize..(columns.end / UNIT) as usize]
        .fill(Some(context.site));
    own.cleared.join(&done);
    own.frees = own.frees.saturating_add(1);
    Ok(())
}

pub fn relinquish(b: &mut Builder<'_>) -> Translated {
    b.converge();
    b.asynchronous(|context| {
        context.block.tensor_memory.columns(context.block.rank).relinquished = Some(context.site);
        Ok(())
    });
    Ok(())
}
