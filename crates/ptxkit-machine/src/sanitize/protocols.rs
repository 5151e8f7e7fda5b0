//! Tells which step of a protocol is missing, where a race involves asynchronous work or an mbarrier.

use ptxkit::Code;
use ptxkit::inst::Inst;
use ptxkit::isa::Operation;

use super::Sanitizer;
use crate::asynchronous::{Progress, Queue};
use crate::execute::Context;
use crate::lanes::LANES;
use crate::race::{Plane, Race, Record};

pub enum Verdict {
    /// A race between threads like any other.
    Plain,
    Harmless,
    /// A code, unless it is that of a plain race, and the cure.
    Lacks(Option<Code>, String),
}

impl Context<'_, '_> {
    /// `place` is in the cluster's shared or tensor memory, if the race is.
    pub(super) fn judge(
        &self,
        sanitizer: &mut Sanitizer<'_>,
        race: &Race,
        place: Option<usize>,
    ) -> Verdict {
        let (Race { earlier, later, .. }, grid) = (race, self.worker.grid);
        let is_plain = |it: &Record| it.plane() == Plane::Threads;
        let is_at_mbarrier = place.is_some_and(|it| self.block.has_had_mbarrier(it));
        if is_plain(earlier) && is_plain(later) && race.lacks_fence.is_none() && !is_at_mbarrier {
            return Verdict::Plain;
        }
        let instruction = |it: &Record| grid.program.sites.instruction(it.site);
        let [first, second] = [earlier, later].map(|it| instruction(it).map(|it| it.decode()));
        let lacks = |code, advice: &str| Verdict::Lacks(Some(code), advice.into());
        match (race.lacks_fence, first, second) {
            // The hardware makes these writes, and compilers reuse their memory with no fence.
            (Some(_), Some(Inst::MbarrierInit(_) | Inst::MbarrierInval(_)), _) => {
                Verdict::Harmless
            }
            (Some(Plane::FencedMaps), ..) => lacks(
                Code::ProxyFence,
                "after a tensor map is written, and before it is used, put `fence.proxy.tensormap::generic.acquire`",
            ),
            (Some(Plane::FencedGlobal), ..) => lacks(
                Code::ProxyFence,
                "put `fence.proxy.async` after the store; one for `.shared::cta` does not cover global memory",
            ),
            (Some(_), ..) => lacks(
                Code::ProxyFence,
                "put `fence.proxy.async` after the store, in the thread that stores, and before the barrier",
            ),
            (_, Some(Inst::MbarrierInit(_)), _) | (_, _, Some(Inst::MbarrierInit(_))) => lacks(
                Code::MbarrierMisuse,
                "let one thread set up an mbarrier, and put a barrier between that and its other uses: one of the cluster, if other blocks use it",
            ),
            (_, Some(Inst::MbarrierInval(_)), _) | (_, _, Some(Inst::MbarrierInval(_))) => lacks(
                Code::MbarrierMisuse,
                "invalidate an mbarrier only after all its uses, and before its memory is used again: put a barrier between them",
            ),
            (_, Some(Inst::Tcgen05Alloc(_)), _) | (_, _, Some(Inst::Tcgen05Alloc(_))) => Verdict::Lacks(
                None,
                "let one warp allocate, and put a barrier before the other warps read the address".into(),
            ),
            _ if place.is_some_and(|it| grid.owner(it).2) => lacks(
                Code::TensorMemory,
                "wait for the earlier one, with `tcgen05.wait` or at the mbarrier of a `tcgen05.commit`, and then tell the other thread with a barrier",
            ),
            // The thread is about to start the same product, so only a barrier is missing.
            _ if is_plain(later) && self.is_awaited_at_mma(earlier) => Verdict::Plain,
            _ if instruction(earlier).is_some_and(|it| is_of_tcgen05(&it.decode())) => lacks(
                Code::AsyncCopyWait,
                "it reads shared memory until a `tcgen05.commit` of its thread has arrived: wait at that mbarrier, for the right phase, before the stage is refilled",
            ),
            _ if instruction(earlier).is_some_and(|it| it.does(Operation::WgmmaStart)) => lacks(
                Code::WgmmaOrder,
                "the product reads its operands until a `wgmma.wait_group` covers it: release or refill the stage only after that",
            ),
            _ if !is_plain(earlier) => self.judge_unfinished(sanitizer, race),
            _ if !is_plain(later) && !earlier.kind.writes && place.is_some() => Verdict::Lacks(
                None,
                "the stage is refilled too early: let its readers finish first, and tell the thread that refills it with a barrier or an mbarrier".into(),
            ),
            _ => Verdict::Plain,
        }
    }

    /// An operation that the later access does not know to be complete.
    fn judge_unfinished(&self, sanitizer: &mut Sanitizer<'_>, race: &Race) -> Verdict {
        let (access, later) = (&race.earlier, &race.later);
        let (queue, name) = match access.plane() {
            Plane::Copies => (Queue::Copy, "cp.async"),
            _ => (Queue::Bulk, "cp.async.bulk"),
        };
        let grid = self.worker.grid;
        let rank = u64::from(access.block).checked_sub(self.block.first_block());
        let warp = rank.map(|it| it as usize * grid.thread_ids.len() + access.thread() / LANES);
        let advice = match warp.and_then(|warp| self.block.groups.progress(queue, warp, access)) {
            Some(Progress::Uncommitted) => format!(
                "the copy is in no group yet: commit it with `{name}.commit_group` and wait for that group, or wait for an mbarrier that tracks it"
            ),
            Some(Progress::Committed(newer)) => format!(
                "its thread has not waited for the copy: at this point that takes `{name}.wait_group {newer}` or less, and then a barrier for other threads"
            ),
            Some(Progress::Fenced)
                if later.block == access.block
                    && sanitizer.races.order(self.block.seat).follows(self.warp, self.mask, &access.of_reads()) =>
            {
                let advice = "by the manual, a wait with `.read` and a fence do not cover what the copy writes: wait without `.read`";
                return Verdict::Lacks(Some(Code::BenignRace), advice.into());
            }
            Some(Progress::Read | Progress::Fenced) if access.kind.writes => {
                "a wait with `.read` covers only the source of the copy: wait without it".into()
            }
            _ if queue == Queue::Bulk && grid.program.sites.instruction(access.site).is_some_and(|it| !it.does(Operation::BulkStart)) => {
                "wait at the mbarrier that tracks it, for the right phase, and check that this phase expects all its bytes".into()
            }
            _ => {
                let advice = "a wait for a group tells only its own thread: put a barrier after the wait, and before the other access";
                return Verdict::Lacks(None, advice.into());
            }
        };
        Verdict::Lacks(Some(Code::AsyncCopyWait), advice)
    }
}

fn is_of_tcgen05(inst: &Inst<'_>) -> bool {
    use Inst::*;
    matches!(
        inst,
        Tcgen05Mma(_) | Tcgen05MmaSp(_) | Tcgen05MmaWs(_) | Tcgen05MmaWsSp(_) | Tcgen05Cp(_)
    )
}
