//! Which registers hold a value that may still be read.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashSet;

use super::registers::Weight;
use super::sets::{Change, Set, Sets};
use super::solver::{Dataflow, Direction, solve};
use super::steps::{Crossing, PerBlock, Step, Steps, steps_of};
use crate::analysis::graph::cfg::index_in;
use crate::analysis::{Cfg, RegisterCount, Storage};
use crate::syntax::{Function, Instruction, Register};

/// The live registers of a function. A register is live where some path reads it before any write
/// that is not [partial](crate::analysis::Def::is_partial). Returning reads the function's `.reg` results.
///
/// ```
/// use ptxkit::analysis::{Cfg, Liveness};
///
/// let module = ptxkit::parse(
///     ".version 8.0
///      .target sm_80
///      .func (.reg .b64 product) square(.reg .b32 x) {
///          .reg .b32 copy;
///          mov.b32 copy, x;
///          mul.wide.u32 product, x, copy;
///          ret;
///      }",
/// )?;
/// let liveness = Liveness::new(&Cfg::new(module.function("square").unwrap()));
/// assert_eq!(liveness.live_in(0).map(|live| live.to_string()).collect::<Vec<_>>(), ["x"]);
/// assert_eq!(liveness.live_after(module.instructions().next().unwrap()).count(), 2);
/// assert_eq!(liveness.peak().words, 2);
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Liveness<'a> {
    function: Function<'a>,
    /// The sets hold the numbers of these.
    crossing: Crossing<'a>,
    sets: Sets,
    blocks: Vec<BlockFacts>,
    peak: RegisterCount,
    /// For each block, once [`Liveness::live_after`] has asked about it.
    checkpoints: OnceLock<Vec<OnceLock<Vec<Checkpoint>>>>,
}

/// The index of a statement, and the slots of what is live before it. Those of a block go from its end to its start.
/// A `Storage` inside a `OnceLock` would make `Liveness` invariant in its lifetime.
type Checkpoint = (usize, Vec<usize>);

#[derive(Clone)]
struct BlockFacts {
    statements: Range<usize>,
    live_in: Set,
    live_out: Set,
}

impl<'a> Liveness<'a> {
    /// Analyses all basic blocks, reachable or not.
    pub fn new(cfg: &Cfg<'a>) -> Self {
        let Steps { by_block, crossing, results, shared } = Steps::new(cfg);
        let mut sets = Sets::new(crossing.all.len());

        let (changes, results) = (crossing.changes(&by_block), sets.of(results.into_iter()));
        let shared = sets.of(shared.into_iter());
        let results = sets.union(results, shared);
        let solution =
            solve(cfg, &mut Problem { cfg, sets: &mut sets, changes: &changes, results, shared });
        let facts = cfg.blocks().iter().enumerate().map(|(index, block)| BlockFacts {
            statements: block.statements(),
            live_in: solution.outflow(index).copied().unwrap_or(Set::EMPTY),
            live_out: solution.inflow(index).copied().unwrap_or(Set::EMPTY),
        });
        let (function, blocks) = (cfg.function(), facts.collect());
        let mut liveness = Self {
            function,
            crossing,
            sets,
            blocks,
            peak: RegisterCount::default(),
            checkpoints: OnceLock::new(),
        };
        liveness.peak = liveness.find_peak(&by_block, &changes);
        liveness
    }

    /// What is live at the start of a basic block, in no particular order.
    pub fn live_in(&self, block: usize) -> impl Iterator<Item = Storage<'a>> + Clone {
        self.members(self.blocks.get(block).map_or(Set::EMPTY, |block| block.live_in))
    }

    pub(super) fn is_live_in(&self, block: usize, storage: Storage<'a>) -> bool {
        self.crossing
            .number(storage)
            .is_some_and(|it| self.sets.contains(self.blocks[block].live_in, it))
    }

    /// What is live at the end of a basic block, in no particular order.
    pub fn live_out(&self, block: usize) -> impl Iterator<Item = Storage<'a>> + Clone {
        self.members(self.blocks.get(block).map_or(Set::EMPTY, |block| block.live_out))
    }

    /// What is live just after an instruction; nothing for one of another function.
    pub fn live_after(
        &self,
        instruction: Instruction<'_>,
    ) -> impl Iterator<Item = Storage<'a>> + Clone {
        let mut live = Vec::new();
        if let Some(index) = index_in(self.function, instruction) {
            let block = self.blocks.partition_point(|it| it.statements.end <= index);
            let all = self.checkpoints.get_or_init(|| vec![OnceLock::new(); self.blocks.len()]);
            let checkpoints = all[block].get_or_init(|| self.checkpoints_of(&self.blocks[block]));
            let (from, known) =
                &checkpoints[checkpoints.partition_point(|&(at, _)| at > index) - 1];
            let mut set: HashSet<_> = known
                .iter()
                .filter_map(|&slot| self.crossing.slots.storage(self.function, slot))
                .collect();
            self.function
                .instructions_among(index + 1..*from)
                .rev()
                .for_each(|later| _ = step_back(&mut set, later));
            live.extend(set);
        }
        live.sort_by_key(|storage| storage.register().map(|it| (it.symbol().span(), it.index())));
        live.into_iter()
    }

    /// The most words, and the most predicates, that are live between two instructions. It measures
    /// the PTX as written: `ptxas` reorders and rewrites it before it allocates registers.
    pub fn peak(&self) -> RegisterCount {
        self.peak
    }

    /// Between two of them lie about as many steps as the later one has members, so that they take no more
    /// memory than the block does, and a question costs little more than its answer.
    fn checkpoints_of(&self, block: &BlockFacts) -> Vec<Checkpoint> {
        const LEAST_STEPS: usize = 32;
        let mut live: HashSet<_> = self.members(block.live_out).collect();
        let slots = |live: &HashSet<Storage<'a>>| {
            live.iter().filter_map(|&it| self.crossing.slots.find(it)).collect()
        };
        let (mut all, mut steps) = (vec![(block.statements.end, slots(&live))], 0);
        for instruction in self.function.instructions_among(block.statements.clone()).rev() {
            steps += 1 + step_back(&mut live, instruction);
            if steps >= live.len().max(LEAST_STEPS) {
                all.push((instruction.statement().index(), slots(&live)));
                steps = 0;
            }
        }
        all
    }

    fn members(&self, set: Set) -> impl Iterator<Item = Storage<'a>> + Clone {
        self.sets.members(set).map(|number| self.crossing.all[number as usize].0)
    }

    fn find_peak(&self, steps: &PerBlock<Step>, changes: &PerBlock<Change>) -> RegisterCount {
        let all = &self.crossing.all;
        let weights: Vec<_> = all
            .iter()
            .map(|&(storage, _)| Weight::of_symbol(storage.register().map(Register::symbol)))
            .collect();
        let mut weigh = self.sets.summing(|number| weights[number as usize]);
        // What does not cross blocks is dead at both ends of each, so it needs no reset.
        let mut is_live = vec![false; self.crossing.slot_count()];
        let mut peak = RegisterCount::default();
        let mut note = |live: RegisterCount| {
            peak.words = peak.words.max(live.words);
            peak.predicates = peak.predicates.max(live.predicates);
        };
        for (block, facts) in self.blocks.iter().enumerate() {
            for &change in changes.of(block) {
                for (number, is_in) in self.sets.touched_by(change, facts.live_out) {
                    is_live[all[number as usize].1] = is_in;
                }
            }
            let Weight(mut live) = weigh(facts.live_out);
            note(live);
            for step in steps.of(block) {
                let was_live = std::mem::replace(&mut is_live[step.slot as usize], step.is_live);
                let sign = i64::from(step.is_live) - i64::from(was_live);
                live.words = live.words.wrapping_add_signed(sign * i64::from(step.words));
                live.predicates =
                    live.predicates.wrapping_add_signed(sign * i64::from(step.predicates));
                note(live);
            }
        }
        peak
    }
}

/// Makes what is live after an instruction what is live before it, and returns how many steps that took.
fn step_back<'a>(live: &mut HashSet<Storage<'a>>, instruction: Instruction<'a>) -> usize {
    steps_of(instruction).fold(0, |steps, (storage, is_live)| {
        let _ = if is_live { live.insert(storage) } else { live.remove(&storage) };
        steps + 1
    })
}

struct Problem<'p, 'a> {
    cfg: &'p Cfg<'a>,
    sets: &'p mut Sets,
    changes: &'p PerBlock<Change>,
    results: Set,
    shared: Set,
}

impl Dataflow for Problem<'_, '_> {
    type State = Set;
    const DIRECTION: Direction = Direction::Backward;

    fn start(&mut self, block: usize) -> Option<Set> {
        Some(if self.cfg.blocks()[block].returns() { self.results } else { self.shared })
    }

    fn transfer(&mut self, block: usize, live_out: &Set) -> Set {
        self.sets.apply(*live_out, self.changes.of(block))
    }

    fn join(&mut self, live: &mut Set, other: &Set) -> bool {
        std::mem::replace(live, self.sets.union(*live, *other)) != *live
    }
}

impl fmt::Debug for Liveness<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Liveness");
        fields.field("function", &self.function.name()).field("peak", &self.peak);
        fields.finish_non_exhaustive()
    }
}
