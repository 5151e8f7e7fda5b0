//! The order of MMAs, copies and shifts, and `tcgen05.commit`.
//!
//! The manual promises an order only for some pairs of them. But a tensor core takes them all in turn, and CUTLASS
//! counts on that when it overwrites scale factors or reuses columns. So here each follows all before it.

use foldhash::HashMap;
use ptxkit::inst::Tcgen05Commit;

use super::SM_107;
use crate::asynchronous::{Operation, Signal};
use crate::code::Refusal;
use crate::execute::{Context, Fault, Reach};
use crate::instructions::address::operand_address;
use crate::lanes::lanes;
use crate::memory::map;
use crate::race::Done;
use crate::translate::{Builder, Translated};

/// That of one block.
#[derive(Default)]
pub struct Pipeline {
    /// The completion of all that has entered it. The first block of a pair has this for both.
    all: Done,
    /// The same up to the last operation of each thread.
    of_threads: HashMap<usize, Done>,
}

/// A lane issues an operation for the blocks from `first_rank` on.
pub fn issue(
    context: &mut Context<'_, '_>,
    (lane, first_rank): (usize, usize),
    operation: Operation,
) -> Result<(), Fault> {
    let mut all = std::mem::take(&mut context.block.tensor_memory.pipeline(first_rank).all);
    let after = all.clone();
    all.join(&context.issue(1 << lane, Operation { after, is_ordered: true, ..operation })?);
    let (thread, rank) = (context.thread(lane), context.block.rank);
    context.block.tensor_memory.pipeline(rank).of_threads.insert(thread, all.clone());
    context.block.tensor_memory.pipeline(first_rank).all = all;
    Ok(())
}

pub fn commit(b: &mut Builder<'_>, it: &Tcgen05Commit<'_>) -> Translated {
    if it.sync_restrict {
        return Err(Refusal::new(SM_107));
    }
    let mbarrier = operand_address(b, it.mbar, it.space)?;
    let targets = it.cta_mask.map(|it| b.source(it)).transpose()?.map(|it| b.readable(it));
    b.asynchronous(move |context| {
        for lane in lanes(context.mask) {
            let address = mbarrier.of_lane(context.registers, lane);
            let mut operation =
                Operation { is_ordered: true, releases: true, ..Operation::default() };
            let ranks = targets.map(|it| it.get(context.registers, lane) as u32);
            for rank in lanes(ranks.unwrap_or(1)) {
                let address = if ranks.is_some() { map::in_block(address, rank) } else { address };
                let place = context.mbarrier_place(lane, address, Reach::Shared)?;
                operation.signals.push(Signal::arrivals(place, 1));
            }
            let (thread, rank) = (context.thread(lane), context.block.rank);
            let own = context.block.tensor_memory.pipeline(rank).of_threads.get(&thread);
            operation.after = own.cloned().unwrap_or_default();
            context.issue(1 << lane, operation)?;
        }
        Ok(())
    });
    Ok(())
}
