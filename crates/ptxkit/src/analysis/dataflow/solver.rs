//! The one solver of dataflow problems.

use super::worklist::Worklist;
use crate::analysis::Cfg;
use crate::analysis::graph::search::Search;

/// Which way facts flow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[expect(clippy::exhaustive_enums, reason = "there is no third way")]
pub enum Direction {
    /// With the flow of control.
    Forward,
    /// Against it.
    Backward,
}

/// A problem for [`solve`]. A basic block has a state that flows into it, and one that flows out.
///
/// `join` may change a state only so often, or the solver does not end.
///
/// ```
/// use ptxkit::analysis::{Cfg, Dataflow, Direction, solve};
/// use ptxkit::isa::Effect;
///
/// /// Whether every path so far has passed a barrier.
/// struct Synchronised<'c>(&'c Cfg<'c>);
///
/// impl Dataflow for Synchronised<'_> {
///     type State = bool;
///     const DIRECTION: Direction = Direction::Forward;
///
///     fn start(&mut self, block: usize) -> Option<bool> {
///         (block == 0).then_some(false)
///     }
///
///     fn transfer(&mut self, block: usize, inflow: &bool) -> bool {
///         let mut instructions = self.0.blocks()[block].instructions();
///         *inflow || instructions.any(|it| it.effects().contains(&Effect::Barrier))
///     }
///
///     fn join(&mut self, state: &mut bool, other: &bool) -> bool {
///         std::mem::replace(state, *state && *other) != *state
///     }
/// }
///
/// let module = ptxkit::parse(".entry k() { .reg .pred p; @p bra L; bar.sync 0; L: ret; }")?;
/// let cfg = Cfg::new(module.function("k").unwrap());
/// let solution = solve(&cfg, &mut Synchronised(&cfg));
/// assert_eq!((solution.outflow(1), solution.inflow(2)), (Some(&true), Some(&false)));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
pub trait Dataflow {
    /// What is known at one place.
    type State: Clone + PartialEq;

    /// Which way it flows.
    const DIRECTION: Direction;

    /// What flows into a block from outside the graph. A block that nothing flows into is not visited.
    fn start(&mut self, block: usize) -> Option<Self::State>;

    /// What flows out of a block.
    fn transfer(&mut self, block: usize, inflow: &Self::State) -> Self::State;

    /// Merges `other` into `state`, and returns whether that changed it.
    fn join(&mut self, state: &mut Self::State, other: &Self::State) -> bool;

    /// What arrives in the block `to` of the outflow of `from`; `None` if nothing takes that edge.
    fn along(&mut self, from: usize, to: usize, outflow: &Self::State) -> Option<Self::State> {
        let _ = (from, to);
        Some(outflow.clone())
    }
}

/// The states of all blocks, once nothing changes any more.
#[derive(Debug, Clone)]
pub struct Solution<S> {
    inflows: Vec<Option<S>>,
    outflows: Vec<Option<S>>,
}

impl<S> Solution<S> {
    /// The state at the start of a block, or at its end for a backward problem; `None` if nothing flows there.
    pub fn inflow(&self, block: usize) -> Option<&S> {
        self.inflows.get(block)?.as_ref()
    }

    /// The state at its other end.
    pub fn outflow(&self, block: usize) -> Option<&S> {
        self.outflows.get(block)?.as_ref()
    }
}

/// Solves a dataflow problem. For the usual problems, the time is near-linear in the blocks.
pub fn solve<D: Dataflow>(cfg: &Cfg<'_>, problem: &mut D) -> Solution<D::State> {
    let (blocks, is_forward) = (cfg.blocks(), D::DIRECTION == Direction::Forward);
    let count = blocks.len();
    // The block that is ranked highest is visited first.
    let all: Vec<usize> = (0..count).collect();
    let mut order = Search::new(count, &all, &|block| blocks[block].successors()).postorder;
    if !is_forward {
        order.reverse();
    }
    let mut ranks = vec![0; count];
    order.iter().enumerate().for_each(|(rank, &block)| ranks[block] = rank);

    let inflows: Vec<_> = all.iter().map(|&block| problem.start(block)).collect();
    let mut solution = Solution { inflows, outflows: vec![None; count] };
    // What flows over a back edge waits until the sweep is done, and then the outermost loop goes
    // first: any other order revisits a deep nest once for each of its levels.
    let (mut sweep, mut over_back_edges) = (Worklist::new(count), Worklist::new(count));
    (0..count)
        .filter(|&rank| solution.inflows[order[rank]].is_some())
        .for_each(|rank| sweep.insert(rank));
    loop {
        let (rank, is_deferred) = match sweep.pop_highest() {
            Some(rank) if solution.update(order[rank], problem) => (rank, false),
            Some(_) => continue,
            None => match over_back_edges.pop_highest() {
                Some(complement) => (count - 1 - complement, true),
                None => return solution,
            },
        };
        let from = order[rank];
        for &to in if is_forward { blocks[from].successors() } else { blocks[from].predecessors() }
        {
            if ranks[to] >= rank && !is_deferred {
                over_back_edges.insert(count - 1 - rank);
            } else if solution.pass_on(from, to, problem) {
                sweep.insert(ranks[to]);
            }
        }
    }
}

impl<S: Clone + PartialEq> Solution<S> {
    /// Returns whether the outflow changed.
    fn update(&mut self, block: usize, problem: &mut impl Dataflow<State = S>) -> bool {
        let outflow = self.inflows[block].as_ref().map(|inflow| problem.transfer(block, inflow));
        std::mem::replace(&mut self.outflows[block], outflow) != self.outflows[block]
    }

    /// Returns whether the inflow of `to` changed.
    fn pass_on(&mut self, from: usize, to: usize, problem: &mut impl Dataflow<State = S>) -> bool {
        let arriving =
            self.outflows[from].as_ref().and_then(|outflow| problem.along(from, to, outflow));
        match (&mut self.inflows[to], arriving) {
            (_, None) => false,
            (Some(inflow), Some(arriving)) => problem.join(inflow, &arriving),
            (inflow, arriving) => std::mem::replace(inflow, arriving).is_none(),
        }
    }
}
