//! The barrier of a cluster, multicast, and clusters that take over the work of others.

use ptxkit::inst::{ClusterlaunchcontrolQueryCancel, ClusterlaunchcontrolTryCancel, Inst};
use ptxkit::modifier::CancelQuery;
use ptxkit::syntax::Operand;
use smallvec::{SmallVec, smallvec};

use super::address::operand_address;
use super::ordering::semantics;
use crate::asynchronous::{Move, Operation, Signal, Source, Transform};
use crate::code::{Await, Op, Role};
use crate::execute::{Access, Context, Fault, Reach};
use crate::lanes::{Register, first_lane, lanes};
use crate::race::Gate;
use crate::translate::{Builder, Translated};

/// A request may fail at any time. After so many that did not, the next cluster gets its turn, so
/// that races between clusters still show.
const MAX_CANCELLED: u32 = 3;

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    match inst {
        Inst::BarrierClusterArrive(it) => arrive(b, semantics(it.sem_or_default()).releases),
        Inst::BarrierClusterWait(_) => wait(b),
        Inst::ClusterlaunchcontrolTryCancel(it) => return Some(cancel(b, it)),
        Inst::ClusterlaunchcontrolQueryCancel(it) => return Some(query(b, it)),
        _ => return None,
    }
    Some(Ok(()))
}

/// The blocks that an instruction reaches: those of a mask, or else the one of its address.
#[derive(Clone, Copy)]
pub struct Targets(Option<Register>);

impl Targets {
    pub fn new(b: &mut Builder<'_>, mask: Option<Operand<'_>>) -> Translated<Self> {
        Ok(Self(mask.map(|it| b.source_register(it)).transpose()?))
    }

    pub fn is_multicast(self) -> bool {
        self.0.is_some()
    }

    /// A place in the cluster's shared memory, in each of them.
    pub fn places(
        self,
        context: &Context<'_, '_>,
        lane: usize,
        place: usize,
    ) -> Result<SmallVec<[usize; 2]>, Fault> {
        let Some(mask) = self.0 else { return Ok(smallvec![place]) };
        let (grid, mask) = (context.worker.grid, mask.get(context.registers, lane) as u32);
        if mask >> grid.cluster_size != 0 {
            let size = grid.cluster_size;
            return Err(Fault::illegal(
                lane,
                format!("names the blocks {mask:#x} of a cluster of {size}"),
            ));
        }
        let (_, offset, _) = grid.owner(place);
        Ok(lanes(mask).map(|rank| grid.shared_place(rank, offset)).collect())
    }
}

fn arrive(b: &mut Builder<'_>, releases: bool) {
    b.features.has_cluster_barrier = true;
    b.effect(Role::Produces, move |context| {
        let again = context.block.barrier.arrived(context.warp_in_cluster(), context.mask);
        if again != 0 {
            let predicate = "arrives at the cluster's barrier a second time in one phase";
            return Err(
                Fault::illegal(first_lane(again), predicate).note("wait for it after each arrival")
            );
        }
        context.block.arrive_in_cluster((context.warp, context.mask), releases, context.worker);
        Ok(())
    });
}

fn wait(b: &mut Builder<'_>) {
    b.features.has_cluster_barrier = true;
    b.emit(Op::Await(Box::new(Await {
        attempt: Box::new(|context| {
            let warp = context.warp_in_cluster();
            let passes = context.block.barrier.pass(warp, context.mask);
            if let Some(sanitizer) = context.worker.sanitizer.as_mut().filter(|_| passes) {
                sanitizer.races.pass(
                    context.block.seat,
                    Gate::Cluster,
                    (context.warp, context.mask),
                    true,
                );
            }
            Ok(passes)
        }),
        wanted: Box::new(|block, _, warp, lanes| block.barrier.wanted(warp, lanes)),
        code: None,
    })));
}

/// The answer is four words: the position of the first block, and whether there is one.
fn cancel(b: &mut Builder<'_>, it: &ClusterlaunchcontrolTryCancel<'_>) -> Translated {
    let [response, mbarrier] = [it.response, it.mbar].map(|at| operand_address(b, at, it.space));
    let (response, mbarrier, is_multicast) = (response?, mbarrier?, it.multicast);
    b.features.cancels_clusters = true;
    b.asynchronous(move |context| {
        let grid = context.worker.grid;
        for lane in lanes(context.mask) {
            let [response, mbarrier] =
                [response, mbarrier].map(|it| it.of_lane(context.registers, lane));
            let response = context.span(lane, response, 16, Access::new(16, true, Reach::Block))?;
            let mbarrier = context.mbarrier_place(lane, mbarrier, Reach::Block)?;
            let mut answer = [0; 4];
            if context.worker.next_turn < grid.turns && context.block.cancelled < MAX_CANCELLED {
                let cluster = grid.cluster_in_turn(context.worker.next_turn);
                let [x, y, z] = grid.position(cluster * grid.cluster_size as u64).0;
                answer = [x, y, z, 1];
                context.worker.next_turn += 1;
                context.block.cancelled += 1;
            }
            let own = context.block.rank;
            for rank in if is_multicast { 0..grid.cluster_size } else { own..own + 1 } {
                let moved = |place| grid.shared_place(rank, grid.owner(place).1);
                let mut to = response;
                to.start = moved(to.start as usize) as u64;
                let moves = vec![Move {
                    to,
                    from: Source::Pattern(bytemuck::cast(answer.map(u32::to_le_bytes))),
                }];
                let signals = [Signal::bytes(moved(mbarrier), 16)].into();
                context.issue_moves(
                    1 << lane,
                    (moves, Transform::None),
                    Operation { signals, ..Operation::default() },
                )?;
            }
        }
        Ok(())
    });
    Ok(())
}

fn query(b: &mut Builder<'_>, it: &ClusterlaunchcontrolQueryCancel<'_>) -> Translated {
    let (results, response) = (b.destinations(it.d)?, b.source(it.response)?);
    let first = match it.query {
        CancelQuery::IsCanceled => 3,
        CancelQuery::GetFirstCtaidY => 1,
        CancelQuery::GetFirstCtaidZ => 2,
        _ => 0,
    };
    let pick = move |results: &mut [u64], halves: &[u64]| {
        for (result, word) in results.iter_mut().zip(first..4) {
            *result = u64::from((halves[word / 2] >> (word % 2 * 32)) as u32);
        }
    };
    b.each_of(&results, &response.halves(), Box::new(pick));
    Ok(())
}
