//! Finds the registers that can be read before they are written.

use foldhash::HashSet;
use ptxkit::analysis::{Cfg, Liveness, Loops};

/// Past so many words of bits for each statement, [`Liveness`] is the quicker way.
const WORDS_PER_STATEMENT: usize = 32;

/// How values pass between basic blocks. Registers are known by their ids.
pub struct Crossings {
    /// Block by block, those that are read where the block may not have written them yet.
    pub reads: Vec<u32>,
    /// Block by block, those that are sure to be written.
    pub writes: Vec<u32>,
    /// Those that a return reads.
    pub results: Vec<u32>,
    /// Where each block starts among the reads and the writes, and where the last one ends.
    starts: Vec<(usize, usize)>,
    registers: usize,
}

impl Crossings {
    pub fn with_capacity(blocks: usize, registers: usize) -> Self {
        let [reads, writes] = [(); 2].map(|()| Vec::with_capacity(registers));
        let mut starts = Vec::with_capacity(blocks + 1);
        starts.push((0, 0));
        Self { reads, writes, results: Vec::new(), starts, registers }
    }

    pub fn end_block(&mut self) {
        self.starts.push((self.reads.len(), self.writes.len()));
    }

    fn of(&self, block: usize) -> (&[u32], &[u32]) {
        let (start, end) = (self.starts[block], self.starts[block + 1]);
        (&self.reads[start.0..end.0], &self.writes[start.1..end.1])
    }
}

/// Their ids, some of them several times. `order` has each block after all that lead to it, apart from back edges.
pub fn unset(cfg: &Cfg<'_>, loops: &Loops, order: &[usize], crossings: &Crossings) -> Vec<usize> {
    // Only those that cross get a bit of their own. The others share the first.
    let (mut bits, mut count) = (vec![0_u32; crossings.registers], 1);
    for &id in crossings.reads.iter().chain(&crossings.results) {
        let is_new = bits[id as usize] == 0;
        bits[id as usize] |= if is_new { count } else { 0 };
        count += u32::from(is_new);
    }
    let (blocks, words) = (cfg.blocks(), count.div_ceil(64) as usize);
    let most = WORDS_PER_STATEMENT * cfg.function().statements().len();
    if blocks.len().saturating_mul(words + crossings.results.len()) > most
        || loops.all().iter().any(|it| !it.is_reducible)
    {
        return live_at_entry(cfg);
    }

    // One sweep is enough, since all that is set at the header of a loop is still set at its back edges.
    let (mut set_after, mut set) = (vec![u64::MAX; blocks.len() * words], vec![0; words]);
    let bit = |id: u32| (bits[id as usize] as usize / 64, 1 << (bits[id as usize] % 64));
    let mut unset = Vec::new();
    for &block in order {
        set.fill(if block == 0 { 0 } else { u64::MAX });
        for &from in blocks[block].predecessors() {
            set.iter_mut().zip(&set_after[from * words..]).for_each(|(set, other)| *set &= other);
        }
        let mut read = |ids: &[u32], set: &[u64]| {
            let missing = ids.iter().filter(|&&id| set[bit(id).0] & bit(id).1 == 0);
            unset.extend(missing.map(|&id| id as usize));
        };
        let (reads, writes) = crossings.of(block);
        read(reads, &set);
        writes.iter().for_each(|&id| set[bit(id).0] |= bit(id).1);
        if blocks[block].returns() {
            read(&crossings.results, &set);
        }
        set_after[block * words..][..words].copy_from_slice(&set);
    }
    unset
}

fn live_at_entry(cfg: &Cfg<'_>) -> Vec<usize> {
    let live: HashSet<_> = Liveness::new(cfg).live_in(0).filter_map(|it| it.register()).collect();
    cfg.function()
        .registers()
        .filter(|it| live.contains(&it.register()))
        .map(|it| it.id())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::{order, usage::usage};
    use super::*;

    #[test]
    fn one_sweep_finds_what_liveness_does() {
        let (mut random, mut outcomes) = (fastrand::Rng::with_seed(1), [0; 2]);
        for _ in 0..2000 {
            let statement = |label| {
                let [a, b, to] = [6, 6, 12].map(|bound| random.usize(..bound));
                let code = match random.usize(..9) {
                    0 => "ret;".into(),
                    1 => "mov.b32 result, 1;".into(),
                    2 | 3 => format!("bra L{to};"),
                    4 | 5 => format!("not.b32 r{a}, r{b};"),
                    _ => format!("mov.b32 r{a}, 1;"),
                };
                format!("L{label}: {} {code}", ["", "", "@p"][random.usize(..3)])
            };
            let body: String = (0..12).map(statement).collect();
            let text =
                format!(".func (.reg .b32 result) f() {{ .reg .b32 r<6>; .reg .pred p; {body} }}");
            let module = ptxkit::parse(text).unwrap();
            let cfg = Cfg::new(module.function("f").unwrap());
            let (loops, live) = (Loops::new(&cfg), live_at_entry(&cfg));
            for (id, it) in usage(&cfg, &loops, &order::blocks(&cfg, &loops)).iter().enumerate() {
                assert_eq!(it.may_be_unset, live.contains(&id), "register {id} of {body}");
                outcomes[usize::from(it.may_be_unset)] += 1;
            }
        }
        assert!(outcomes.iter().all(|&count| count > 1000), "{outcomes:?}");
    }
}
