//! Sets of the threads of a CTA.

use crate::analysis::Map;

/// A set that a [`ThreadSets`] holds. Two are equal if their members are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Threads(u32);

impl Threads {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(1);

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

const MAX_WARPS: usize = 32;
const RECENT: usize = 64;

/// The lanes of each warp.
pub(crate) type Lanes = [u32; MAX_WARPS];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operator {
    And,
    Or,
    Without,
}

pub(crate) struct ThreadSets {
    pub count: usize,
    all: Vec<Lanes>,
    known: Map<Box<[u32]>, Threads>,
    results: Map<(Operator, Threads, Threads), Threads>,
    /// A table in front of `results`: the same few questions come again and again.
    recent: [(Operator, Threads, Threads, Threads); RECENT],
}

impl ThreadSets {
    pub fn new(count: usize) -> Self {
        let mut sets = Self {
            count,
            all: Vec::new(),
            known: Map::default(),
            results: Map::default(),
            recent: [(Operator::And, Threads::NONE, Threads::NONE, Threads::NONE); RECENT],
        };
        sets.of(|_| false);
        sets.of(|_| true);
        sets
    }

    pub fn warps(&self) -> usize {
        self.count.div_ceil(32)
    }

    pub fn of(&mut self, is_member: impl Fn(usize) -> bool) -> Threads {
        let mut lanes = [0; MAX_WARPS];
        for (warp, word) in lanes[..self.warps()].iter_mut().enumerate() {
            let threads = (32 * warp..self.count.min(32 * warp + 32)).enumerate();
            *word =
                threads.fold(0, |word, (lane, thread)| word | u32::from(is_member(thread)) << lane);
        }
        self.intern(lanes)
    }

    pub fn intern(&mut self, lanes: Lanes) -> Threads {
        let used = &lanes[..self.warps()];
        self.known.get(used).copied().unwrap_or_else(|| {
            self.all.push(lanes);
            *self.known.entry(used.into()).or_insert(Threads(self.all.len() as u32 - 1))
        })
    }

    pub fn lanes(&self, set: Threads) -> &[u32] {
        &self.all[set.0 as usize][..self.warps()]
    }

    #[inline]
    pub fn has(&self, set: Threads, thread: usize) -> bool {
        self.all[set.0 as usize][thread / 32] >> (thread % 32) & 1 == 1
    }

    pub fn members(&self, set: Threads) -> impl Iterator<Item = usize> + Clone + use<> {
        let lanes = self.all[set.0 as usize];
        (0..self.count).filter(move |thread| lanes[thread / 32] >> (thread % 32) & 1 == 1)
    }

    #[inline]
    pub fn and(&mut self, a: Threads, b: Threads) -> Threads {
        match (a, b) {
            (Threads::ALL, only) | (only, Threads::ALL) => only,
            (Threads::NONE, _) | (_, Threads::NONE) => Threads::NONE,
            _ if a == b => a,
            _ => self.combine(Operator::And, a, b),
        }
    }

    #[inline]
    pub fn or(&mut self, a: Threads, b: Threads) -> Threads {
        match (a, b) {
            (Threads::NONE, only) | (only, Threads::NONE) => only,
            (Threads::ALL, _) | (_, Threads::ALL) => Threads::ALL,
            _ if a == b => a,
            _ => self.combine(Operator::Or, a, b),
        }
    }

    #[inline]
    pub fn without(&mut self, a: Threads, b: Threads) -> Threads {
        match (a, b) {
            (_, Threads::NONE) => a,
            (Threads::NONE, _) | (_, Threads::ALL) => Threads::NONE,
            _ if a == b => Threads::NONE,
            _ => self.combine(Operator::Without, a, b),
        }
    }

    #[inline]
    pub fn covers(&mut self, outer: Threads, inner: Threads) -> bool {
        self.without(inner, outer).is_empty()
    }

    #[inline(always)]
    fn combine(&mut self, operator: Operator, a: Threads, b: Threads) -> Threads {
        let slot = (a.0 as usize * 11 + b.0 as usize * 3 + operator as usize) % RECENT;
        let (asked, left, right, _) = self.recent[slot];
        if (asked, left, right) != (operator, a, b) {
            self.recent[slot] = (operator, a, b, self.work_out(operator, a, b));
        }
        self.recent[slot].3
    }

    #[inline(never)]
    fn work_out(&mut self, operator: Operator, a: Threads, b: Threads) -> Threads {
        if let Some(&known) = self.results.get(&(operator, a, b)) {
            return known;
        }
        let (left, right) = (&self.all[a.0 as usize], &self.all[b.0 as usize]);
        let result = self.intern(std::array::from_fn(|warp| match operator {
            Operator::And => left[warp] & right[warp],
            Operator::Or => left[warp] | right[warp],
            Operator::Without => left[warp] & !right[warp],
        }));
        self.results.insert((operator, a, b), result);
        result
    }

    /// As in "threads 0 to 15 and 32".
    pub fn describe(&self, set: Threads) -> String {
        const MAX_RANGES: usize = 3;
        let members: Vec<usize> = self.members(set).collect();
        let ranges = members.chunk_by(|a, b| a + 1 == *b).map(|range| match range {
            [first, .., last] => format!("{first} to {last}"),
            _ => range[0].to_string(),
        });
        let mut ranges: Vec<String> = ranges.take(MAX_RANGES + 1).collect();
        ranges.iter_mut().skip(MAX_RANGES).for_each(|rest| *rest = "others".into());
        let noun = if members.len() == 1 { "thread" } else { "threads" };
        match ranges.split_last() {
            Some((last, rest @ [_, ..])) => format!("{noun} {} and {last}", rest.join(", ")),
            _ => format!("{noun} {}", ranges.concat()),
        }
    }
}
