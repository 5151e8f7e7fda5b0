//! The order of MMAs, copies and shifts, and `tcgen05.commit`.
//!
//! The manual promises an order only for some pairs of them. But a tensor core takes them all in turn, and CUTLASS
//! counts on that when it overwrites scale factors or reuses columns. So here each follows all that were
//! issued before it: by its own thread, or by one that has synchronised with it since.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ptxkit::inst::Tcgen05Commit;

use super::SM_107;
use super::memory::ranks;
use crate::asynchronous::{Operation, Signal};
use crate::code::Refusal;
use crate::execute::{Context, Fault, Reach};
use crate::instructions::address::operand_address;
use crate::lanes::{LANES, lanes};
use crate::memory::map;
use crate::race::{Done, Record};
use crate::translate::{Builder, Translated};

/// How many operations of a thread are told apart. Others' operations are taken to follow the older ones.
const REMEMBERED: usize = 64;

/// That of one block, or of a pair. Only the checks fill it.
#[derive(Default)]
pub struct Pipeline {
    /// By threads of the cluster, from the oldest: when each was issued, and its completion with all before it.
    issued: BTreeMap<usize, VecDeque<(Record, Done)>>,
    /// The threads that have issued nothing since their last commit.
    committed: BTreeSet<usize>,
}

fn thread_in_cluster(context: &Context<'_, '_>, lane: usize) -> usize {
    context.warp_in_cluster() * LANES + lane
}

/// A lane issues an operation for the blocks from `first_rank` on.
pub fn issue(
    context: &mut Context<'_, '_>,
    (lane, first_rank): (usize, usize),
    mut operation: Operation,
) -> Result<(), Fault> {
    let (thread, warp) = (thread_in_cluster(context, lane), context.warp);
    operation.is_ordered = true;
    let Some(sanitizer) = &mut context.worker.sanitizer else {
        return context.issue(1 << lane, operation).map(drop);
    };
    let order = sanitizer.races.order(context.block.seat);
    let seen = order.known(warp, 1 << lane);
    for (&other, all) in &context.block.tensor_memory.pipeline(first_rank).issued {
        let last = all.iter().rfind(|it| other == thread || order.is_executed_in(&seen, &it.0));
        let last = last.or(all.front().filter(|_| all.len() == REMEMBERED));
        last.inspect(|it| operation.after.join(&it.1));
    }
    let (when, mut done) =
        (order.as_agent(warp, lane, context.site).record(), operation.after.clone());
    done.join(&context.issue(1 << lane, operation)?);
    let pipeline = context.block.tensor_memory.pipeline(first_rank);
    pipeline.committed.remove(&thread);
    let own = pipeline.issued.entry(thread).or_default();
    own.drain(..own.len().saturating_sub(REMEMBERED - 1));
    own.push_back((when, done));
    Ok(())
}

pub fn commit(b: &mut Builder<'_>, it: &Tcgen05Commit<'_>) -> Translated {
    if it.sync_restrict {
        return Err(Refusal::new(SM_107));
    }
    let (mbarrier, group) = (operand_address(b, it.mbar, it.space)?, it.cta_group);
    let targets = it.cta_mask.map(|it| b.source_register(it)).transpose()?;
    b.asynchronous(move |context| {
        for lane in lanes(context.mask) {
            let address = mbarrier.of_lane(context.registers, lane);
            let mut operation =
                Operation { is_ordered: true, releases: true, ..Operation::default() };
            let named = targets.map(|it| it.get(context.registers, lane) as u32);
            for rank in lanes(named.unwrap_or(1)) {
                let address = if named.is_some() { map::in_block(address, rank) } else { address };
                let place = context.mbarrier_place(lane, address, Reach::Shared)?;
                operation.signals.push(Signal::arrivals(place, 1));
            }
            let (thread, blocks) = (thread_in_cluster(context, lane), ranks(context, lane, group)?);
            let pipeline = context.block.tensor_memory.pipeline(blocks.start);
            let last = pipeline.issued.get(&thread).and_then(VecDeque::back);
            operation.after = last.map(|it| it.1.clone()).unwrap_or_default();
            // Triton commits twice in a row, and waits for one before it invalidates both mbarriers.
            operation.is_prompt = !pipeline.committed.insert(thread);
            let done = context.issue(1 << lane, operation)?;
            let own = context.block.tensor_memory.pipeline(blocks.start).issued.get_mut(&thread);
            own.and_then(VecDeque::back_mut).into_iter().for_each(|last| last.1.join(&done));
        }
        Ok(())
    });
    Ok(())
}
