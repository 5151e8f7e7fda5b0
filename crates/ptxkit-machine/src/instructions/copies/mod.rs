//! Asynchronous copies, and the waits for them.

mod bulk;
mod remote;
mod small;
mod tensor;

use ptxkit::inst::Inst;
use ptxkit::modifier::SyncRestrict;
use ptxkit::syntax::Operand;

use crate::asynchronous::Queue;
use crate::code::{Refusal, Role};
use crate::translate::{Builder, Translated};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match inst {
        Inst::CpAsync(it) => small::copy(b, it),
        Inst::CpAsyncMbarrierArrive(it) => small::arrive(b, it),
        Inst::CpAsyncCommitGroup(_) => commit(b, Queue::Copy),
        Inst::CpAsyncWaitGroup(it) => wait(b, Queue::Copy, Some(it.pending), false),
        Inst::CpAsyncWaitAll(_) => {
            commit(b, Queue::Copy).and_then(|()| wait(b, Queue::Copy, None, false))
        }
        Inst::CpAsyncBulk(it) => bulk::copy(b, it),
        Inst::CpReduceAsyncBulk(it) => bulk::reduce(b, it),
        Inst::CpAsyncBulkTensor(it) => tensor::copy(b, it),
        Inst::CpReduceAsyncBulkTensor(it) => tensor::reduce(b, it),
        Inst::CpAsyncBulkCommitGroup(_) => commit(b, Queue::Bulk),
        Inst::CpAsyncBulkWaitGroup(it) if it.sync_restrict == Some(SyncRestrict::ProxyAsync) => {
            Err(Refusal::new("a wait for the async proxy alone is not supported"))
        }
        Inst::CpAsyncBulkWaitGroup(it) => wait(b, Queue::Bulk, Some(it.pending), it.read),
        Inst::StAsync(it) => remote::store(b, it),
        Inst::RedAsync(it) => remote::reduce(b, it),
        // These are hints to caches, and the machine has none.
        Inst::CpAsyncBulkPrefetch(_)
        | Inst::CpAsyncBulkPrefetchTensor(_)
        | Inst::ApplypriorityAsyncBulk(_)
        | Inst::ApplypriorityAsyncBulkTensor(_) => Ok(()),
        _ => return None,
    })
}

fn commit(b: &mut Builder<'_>, queue: Queue) -> Translated {
    b.effect(Role::Produces, move |context| {
        context.commit_group(queue);
        Ok(())
    });
    Ok(())
}

fn wait(
    b: &mut Builder<'_>,
    queue: Queue,
    spared: Option<Operand<'_>>,
    only_reads: bool,
) -> Translated {
    let spared = spared.map(|it| b.source(it)).transpose()?.and_then(|it| it.known()).unwrap_or(0);
    let spared = u32::try_from(spared).unwrap_or(u32::MAX);
    b.effect(Role::Produces, move |context| context.wait_for_groups(queue, spared, only_reads));
    Ok(())
}
