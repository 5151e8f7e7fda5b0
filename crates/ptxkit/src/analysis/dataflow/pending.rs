//! The asynchronous work that may not have finished yet.

use std::fmt;

use super::sets::{Set, Sets};
use crate::analysis::graph::cfg::index_in;
use crate::analysis::{Cfg, Dataflow, Direction, Solution, solve};
use crate::isa::Operation::{self, *};
use crate::syntax::Instruction;

/// What starts, commits and awaits each kind of work. Each kind has groups of its own.
const PROTOCOLS: [[Operation; 3]; 3] = [
    [CopyStart, CopyCommit, CopyWait],
    [BulkStart, BulkCommit, BulkWait],
    [WgmmaStart, WgmmaCommit, WgmmaWait],
];

/// Older groups than this are not told apart.
const AGES: usize = 16;

/// For each kind, the statements that started work, by the number of commits since.
type State = [[Set; AGES]; PROTOCOLS.len()];

/// An instruction whose work may still be going on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pending<'a> {
    /// The instruction that started it.
    pub start: Instruction<'a>,
    /// The fewest groups that may have been committed after its own, counted up to 14; `None` if it
    /// may not be committed at all. `wait_group N` is sure to complete it if this is at least N.
    pub newer_groups: Option<usize>,
}

/// The `cp.async`, bulk copies with groups and `wgmma` that are pending on some path. Calls are not followed.
///
/// ```
/// use ptxkit::analysis::{Cfg, PendingWork};
///
/// let module = ptxkit::parse(
///     ".entry k() { .reg .b64 s, g; cp.async.ca.shared.global [s], [g], 4; cp.async.commit_group;
///                   cp.async.wait_group 1; ret; }",
/// )?;
/// let kernel = module.function("k").unwrap();
/// let pending = PendingWork::new(&Cfg::new(kernel)).before(kernel.instructions().last().unwrap());
/// assert_eq!(pending[0].newer_groups, Some(0));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
pub struct PendingWork<'a> {
    function: crate::syntax::Function<'a>,
    sets: Sets,
    /// The state from each statement on, wherever it changes.
    states: Vec<(usize, State)>,
}

impl<'a> PendingWork<'a> {
    /// Analyses the basic blocks that can be reached.
    pub fn new(cfg: &Cfg<'a>) -> Self {
        let mut problem = Problem { cfg, sets: Sets::new(cfg.function().statements().len()) };
        let (solution, mut states): (Solution<State>, Vec<(usize, State)>) =
            (solve(cfg, &mut problem), Vec::new());
        for (index, block) in cfg.blocks().iter().enumerate() {
            let mut state = solution.inflow(index).copied().unwrap_or([[Set::EMPTY; AGES]; _]);
            for instruction in block.instructions() {
                if states.last().is_none_or(|last| last.1 != state) {
                    states.push((instruction.statement().index(), state));
                }
                problem.step(&mut state, instruction);
            }
        }
        Self { function: cfg.function(), sets: problem.sets, states }
    }

    /// What is pending just before an instruction, in the order of the text.
    pub fn before(&self, instruction: Instruction<'_>) -> Vec<Pending<'a>> {
        let Some(index) = index_in(self.function, instruction) else { return Vec::new() };
        let state = &self.states[self.states.partition_point(|it| it.0 <= index) - 1].1;
        let by_age = state.iter().flat_map(|ages| ages.iter().enumerate());
        let mut found: Vec<_> = by_age
            .flat_map(|(age, &set)| self.sets.members(set).map(move |start| (start as usize, age)))
            .collect();
        found.sort_unstable();
        found.dedup_by_key(|it| it.0);
        let pending = |(start, age): (usize, usize)| {
            Some(Pending {
                start: self.function.instructions_among(start..start + 1).next()?,
                newer_groups: age.checked_sub(1),
            })
        };
        found.into_iter().filter_map(pending).collect()
    }
}

struct Problem<'c, 'a> {
    cfg: &'c Cfg<'a>,
    sets: Sets,
}

impl Problem<'_, '_> {
    fn step(&mut self, state: &mut State, instruction: Instruction<'_>) {
        let before = *state;
        for (ages, [start, commit, wait]) in state.iter_mut().zip(PROTOCOLS) {
            if instruction.does(start) {
                let started = self.sets.of(std::iter::once(instruction.statement().index() as u32));
                ages[0] = self.sets.union(ages[0], started);
            }
            if instruction.does(commit) {
                ages.rotate_right(1);
                ages[AGES - 1] =
                    self.sets.union(ages[AGES - 1], std::mem::replace(&mut ages[0], Set::EMPTY));
            }
            if instruction.does(wait) {
                let spared = instruction.spared_groups() as usize;
                ages.iter_mut().skip(spared.saturating_add(1)).for_each(|set| *set = Set::EMPTY);
            }
        }
        if instruction.guard().is_some() && *state != before {
            self.join(state, &before);
        }
    }
}

impl Dataflow for Problem<'_, '_> {
    type State = State;
    const DIRECTION: Direction = Direction::Forward;

    fn start(&mut self, block: usize) -> Option<State> {
        (block == 0).then_some([[Set::EMPTY; AGES]; _])
    }

    fn transfer(&mut self, block: usize, inflow: &State) -> State {
        let mut state = *inflow;
        self.cfg.blocks()[block].instructions().for_each(|it| self.step(&mut state, it));
        state
    }

    fn join(&mut self, state: &mut State, other: &State) -> bool {
        let before = *state;
        state
            .as_flattened_mut()
            .iter_mut()
            .zip(other.as_flattened())
            .for_each(|(set, &more)| *set = self.sets.union(*set, more));
        *state != before
    }
}

impl fmt::Debug for PendingWork<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PendingWork").field(&self.function.name()).finish()
    }
}
