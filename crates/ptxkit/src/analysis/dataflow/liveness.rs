//! Which registers hold a value that may still be read.

use std::fmt;
use std::ops::Range;

use ptxkit_isa::Space;

use super::registers::Weight;
use super::sets::{Change, Set, Sets, push_changes};
use super::solver::{Dataflow, Direction, solve};
use crate::analysis::Cfg;
use crate::analysis::Map;
use crate::analysis::RegisterCount;
use crate::analysis::RegisterIds;
use crate::analysis::Storage;
use crate::analysis::graph::cfg::{index_in, instructions_in};

use crate::syntax::{Function, Instruction, Register, Symbol, SymbolKind};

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
    storages: RegisterIds<'a>,
    sets: Sets,
    blocks: Vec<BlockFacts>,
    peak: RegisterCount,
}

#[derive(Clone)]
struct BlockFacts {
    statements: Range<usize>,
    live_in: Set,
    live_out: Set,
}

/// What a block does to the live set, going backwards: a storage, and whether it is live from there on.
type Step = (u32, bool);

/// One list for each block, in a single allocation.
struct PerBlock<T> {
    items: Vec<T>,
    ends: Vec<usize>,
}

impl<'a> Liveness<'a> {
    /// Analyses all blocks, reachable or not.
    pub fn new(cfg: &Cfg<'a>) -> Self {
        let mut storages = RegisterIds::empty(cfg.function());
        let steps = PerBlock::new(cfg.blocks().iter(), |block, steps| {
            for instruction in block.instructions().rev() {
                steps_of(instruction)
                    .for_each(|(storage, is_live)| steps.push((storages.number(storage), is_live)));
            }
        });
        let results = results(cfg.function(), &mut storages);
        let mut sets = Sets::new(storages.all().len());
        let (changes, crosses_blocks) = net_changes(&steps, storages.all().len(), &results);
        let results = sets.of(results.into_iter());
        let solution = solve(cfg, &mut Problem { cfg, sets: &mut sets, changes, results });
        let facts = cfg.blocks().iter().enumerate().map(|(index, block)| BlockFacts {
            statements: block.statements(),
            live_in: solution.outflow(index).copied().unwrap_or(Set::EMPTY),
            live_out: solution.inflow(index).copied().unwrap_or(Set::EMPTY),
        });
        let (function, blocks) = (cfg.function(), facts.collect());
        let mut liveness =
            Self { function, storages, sets, blocks, peak: RegisterCount::default() };
        liveness.peak = liveness.find_peak(&steps, &crosses_blocks);
        liveness
    }

    /// What is live at the start of a block, in no particular order.
    pub fn live_in(&self, block: usize) -> impl Iterator<Item = Storage<'a>> + Clone {
        self.members(self.blocks.get(block).map_or(Set::EMPTY, |block| block.live_in))
    }

    pub(super) fn is_live_in(&self, block: usize, storage: Storage<'a>) -> bool {
        self.storages
            .id(storage)
            .is_some_and(|id| self.sets.contains(self.blocks[block].live_in, id as u32))
    }

    /// What is live at the end of a block, in no particular order.
    pub fn live_out(&self, block: usize) -> impl Iterator<Item = Storage<'a>> + Clone {
        self.members(self.blocks.get(block).map_or(Set::EMPTY, |block| block.live_out))
    }

    /// What is live just after an instruction; nothing for one of another function.
    ///
    /// Each call walks back from the end of the block. To visit every instruction, start from
    /// [`Liveness::live_out`] and apply their [`defs`](Instruction::defs) and [`uses`](Instruction::uses).
    pub fn live_after(
        &self,
        instruction: Instruction<'_>,
    ) -> impl Iterator<Item = Storage<'a>> + Clone {
        let mut live = Set::EMPTY;
        let mut decided = Map::default();
        if let Some(index) = index_in(self.function, instruction) {
            let block = &self.blocks[self.blocks.partition_point(|b| b.statements.end <= index)];
            live = block.live_out;
            for later in instructions_in(self.function, index + 1..block.statements.end).rev() {
                for (storage, is_live) in steps_of(later) {
                    decided.insert(storage, is_live);
                }
            }
        }
        let mut live: Vec<_> =
            self.members(live).filter(|storage| !decided.contains_key(storage)).collect();
        live.extend(
            decided.into_iter().filter(|&(_, is_live)| is_live).map(|(storage, _)| storage),
        );
        live.sort_by_key(|storage| self.storages.id(*storage));
        live.into_iter()
    }

    /// The most words, and the most predicates, that are live between two instructions. It measures
    /// the PTX as written: `ptxas` reorders and rewrites it before it allocates registers.
    pub fn peak(&self) -> RegisterCount {
        self.peak
    }

    fn members(&self, set: Set) -> impl Iterator<Item = Storage<'a>> + Clone {
        self.sets.members(set).map(|number| self.storages.all()[number as usize])
    }

    fn find_peak(&self, steps: &PerBlock<Step>, crosses_blocks: &[bool]) -> RegisterCount {
        let weights: Vec<Weight> = Weight::of_each(self.storages.all());
        let mut weigh = self.sets.summing(|number| weights[number as usize]);
        // For each storage, the last block that touched it, and whether that left it live.
        let mut touched = vec![(usize::MAX, false); weights.len()];
        let mut peak = Weight::default();
        for (block, facts) in self.blocks.iter().enumerate() {
            let mut live = weigh(facts.live_out);
            peak = peak.max(live);
            for &(number, is_live) in steps.of(block) {
                let was_live =
                    match std::mem::replace(&mut touched[number as usize], (block, is_live)) {
                        (last, was_live) if last == block => was_live,
                        _ => {
                            crosses_blocks[number as usize]
                                && self.sets.contains(facts.live_out, number)
                        }
                    };
                match (was_live, is_live) {
                    (false, true) => live = live + weights[number as usize],
                    (true, false) => live = live - weights[number as usize],
                    _ => {}
                }
                peak = peak.max(live);
            }
        }
        peak.0
    }
}

struct Problem<'p, 'a> {
    cfg: &'p Cfg<'a>,
    sets: &'p mut Sets,
    changes: PerBlock<Change>,
    results: Set,
}

impl Dataflow for Problem<'_, '_> {
    type State = Set;
    const DIRECTION: Direction = Direction::Backward;

    fn start(&mut self, block: usize) -> Option<Set> {
        Some(if self.cfg.blocks()[block].returns() { self.results } else { Set::EMPTY })
    }

    fn transfer(&mut self, block: usize, live_out: &Set) -> Set {
        self.sets.apply(*live_out, self.changes.of(block))
    }

    fn join(&mut self, live: &mut Set, other: &Set) -> bool {
        std::mem::replace(live, self.sets.union(*live, *other)) != *live
    }
}

/// Going backwards, the whole writes end lives and then the reads begin them. A partial write is no step.
#[inline(always)]
fn steps_of(instruction: Instruction<'_>) -> impl Iterator<Item = (Storage<'_>, bool)> {
    let ended = instruction.defs().filter(|def| !def.is_partial).map(|def| (def.storage, false));
    ended.chain(instruction.uses().map(|storage| (storage, true)))
}

/// Of a block's steps for one storage, the last decides. Most registers live within one block, and are left out.
fn net_changes(
    steps: &PerBlock<Step>,
    storage_count: usize,
    results: &[u32],
) -> (PerBlock<Change>, Vec<bool>) {
    let (mut last_block, mut crosses_blocks) =
        (vec![usize::MAX; storage_count], vec![false; storage_count]);
    let decisive = PerBlock::new(0..steps.ends.len(), |block, decisive: &mut Vec<Step>| {
        let is_new = |&&(number, _): &&Step| {
            std::mem::replace(&mut last_block[number as usize], block) != block
        };
        decisive.extend(steps.of(block).iter().rev().filter(is_new));
    });
    let live_in = decisive.items.iter().filter(|step| step.1).map(|step| &step.0);
    live_in.chain(results).for_each(|&number| crosses_blocks[number as usize] = true);
    let mut sorted: Vec<Step> = Vec::new();
    let changes = PerBlock::new(0..steps.ends.len(), |block, changes| {
        sorted.extend(decisive.of(block).iter().filter(|step| crosses_blocks[step.0 as usize]));
        sorted.sort_unstable();
        push_changes(changes, sorted.drain(..));
    });
    (changes, crosses_blocks)
}

/// The `.reg` results, sorted. Of a range such as `r<4>`, only those that have a number already.
fn results<'a>(function: Function<'a>, ids: &mut RegisterIds<'a>) -> Vec<u32> {
    if function.signature().results.iter().all(|result| result.space != Space::Reg) {
        return Vec::new();
    }
    let result = |symbol: Symbol<'a>| match symbol.kind() {
        SymbolKind::Result(variable) if variable.space == Space::Reg => Some(variable),
        _ => None,
    };
    for symbol in
        function.symbols().filter(|&symbol| result(symbol).is_some_and(|it| it.count.is_none()))
    {
        ids.number(Storage::Register(Register { symbol, index: None }));
    }
    let is_result =
        |&id: &u32| ids.all()[id as usize].register().and_then(|it| result(it.symbol())).is_some();
    (0..ids.all().len() as u32).filter(is_result).collect()
}

impl<T> PerBlock<T> {
    fn new<B>(blocks: impl Iterator<Item = B>, mut fill: impl FnMut(B, &mut Vec<T>)) -> Self {
        let mut items = Vec::new();
        let end = |block| {
            fill(block, &mut items);
            items.len()
        };
        Self { ends: blocks.map(end).collect(), items }
    }

    fn of(&self, block: usize) -> &[T] {
        &self.items[block.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[block]]
    }
}

impl fmt::Debug for Liveness<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Liveness");
        fields.field("function", &self.function.name()).field("peak", &self.peak);
        fields.finish_non_exhaustive()
    }
}
