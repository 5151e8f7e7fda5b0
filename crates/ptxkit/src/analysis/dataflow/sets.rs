//! Immutable sets of small integers that share their common parts.
//!
//! A bit set for each basic block would take blocks × registers of time and memory. Here a set is a binary
//! trie over 64-bit words in which equal subtrees are one node, so an operation costs only as much
//! as its operands differ. Recursion follows the height of the trie, which is below 32.

use crate::analysis::Map;

/// Two sets of one [`Sets`] are equal if their members are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::analysis) struct Set(u32);

impl Set {
    pub const EMPTY: Self = Self(0);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Leaf { word: u32, bits: u64 },
    Branch(Set, Set),
}

/// What to remove from, and then add to, the members that share a word.
#[derive(Clone, Copy)]
pub(in crate::analysis) struct Change {
    word: u32,
    remove: u64,
    add: u64,
}

/// Gathers changes in any order. The last for a member counts.
pub(in crate::analysis) struct Changes {
    by_word: Vec<Change>,
    touched: Vec<u32>,
}

impl Changes {
    /// For members below `bound`.
    pub fn new(bound: usize) -> Self {
        let words = (0..bound.div_ceil(64) as u32).map(|word| Change { word, remove: 0, add: 0 });
        Self { by_word: words.collect(), touched: Vec::new() }
    }

    #[inline]
    pub fn set(&mut self, member: u32, is_in: bool) {
        let (change, shift) = (&mut self.by_word[member as usize / 64], member % 64);
        if change.remove == 0 {
            self.touched.push(change.word);
        }
        change.remove |= 1 << shift;
        change.add = change.add & !(1 << shift) | u64::from(is_in) << shift;
    }

    /// Appends them as [`Sets::apply`] takes them, and starts anew.
    pub fn drain_into(&mut self, list: &mut Vec<Change>) {
        self.touched.sort_unstable();
        list.extend(self.touched.drain(..).map(|word| {
            std::mem::replace(&mut self.by_word[word as usize], Change { word, remove: 0, add: 0 })
        }));
    }
}

#[derive(Clone)]
pub(in crate::analysis) struct Sets {
    height: u32,
    nodes: Vec<Node>,
    known: Map<Node, Set>,
    unions: Map<(Set, Set), Set>,
}

impl Sets {
    /// For members below `bound`.
    pub fn new(bound: usize) -> Self {
        let empty = Node::Branch(Set::EMPTY, Set::EMPTY);
        Self {
            height: bound.div_ceil(64).next_power_of_two().ilog2(),
            nodes: vec![empty],
            known: Map::from_iter([(empty, Set::EMPTY)]),
            unions: Map::default(),
        }
    }

    /// The members must be sorted.
    pub fn of(&mut self, members: impl Iterator<Item = u32>) -> Set {
        let mut changes: Vec<Change> = Vec::new();
        for member in members {
            let (word, add) = (member / 64, 1 << (member % 64));
            match changes.last_mut().filter(|last| last.word == word) {
                Some(last) => last.add |= add,
                None => changes.push(Change { word, remove: 0, add }),
            }
        }
        self.apply(Set::EMPTY, &changes)
    }

    pub fn apply(&mut self, set: Set, changes: &[Change]) -> Set {
        self.apply_at(self.height, set, changes)
    }

    fn apply_at(&mut self, height: u32, set: Set, changes: &[Change]) -> Set {
        let Some(&Change { word, remove, add }) = changes.first() else { return set };
        let changed = if height == 0 {
            Node::Leaf { word, bits: self.bits(set) & !remove | add }
        } else {
            let (low, high) = self.halves(set);
            let middle = changes.partition_point(|change| change.word >> (height - 1) & 1 == 0);
            let low = self.apply_at(height - 1, low, &changes[..middle]);
            Node::Branch(low, self.apply_at(height - 1, high, &changes[middle..]))
        };
        if changed == self.node(set) { set } else { self.intern(changed) }
    }

    pub fn union(&mut self, a: Set, b: Set) -> Set {
        let (a, b) = (a.min(b), a.max(b));
        if a == Set::EMPTY || a == b {
            return b;
        }
        if let Node::Leaf { word, bits } = self.node(a) {
            return self.intern(Node::Leaf { word, bits: bits | self.bits(b) });
        }
        if let Some(&union) = self.unions.get(&(a, b)) {
            return union;
        }
        let ((a_low, a_high), (b_low, b_high)) = (self.halves(a), self.halves(b));
        let node = Node::Branch(self.union(a_low, b_low), self.union(a_high, b_high));
        let union = self.intern(node);
        self.unions.insert((a, b), union);
        union
    }

    pub fn contains(&self, set: Set, member: u32) -> bool {
        self.word(set, member / 64) >> (member % 64) & 1 == 1
    }

    /// The members that a change decides, and whether each is in `set`.
    pub fn touched_by(&self, change: Change, set: Set) -> impl Iterator<Item = (u32, bool)> {
        let bits = self.word(set, change.word);
        leaf_members(change.word, change.remove)
            .map(move |member| (member, bits >> (member % 64) & 1 == 1))
    }

    fn word(&self, set: Set, word: u32) -> u64 {
        self.bits((0..self.height).rev().fold(set, |set, level| {
            let (low, high) = self.halves(set);
            if word >> level & 1 == 0 { low } else { high }
        }))
    }

    /// In ascending order.
    pub fn members(&self, set: Set) -> impl Iterator<Item = u32> + Clone {
        let mut pending = vec![set];
        let leaves = std::iter::from_fn(move || {
            loop {
                match self.node(pending.pop()?) {
                    Node::Leaf { word, bits } => return Some(leaf_members(word, bits)),
                    Node::Branch(low, high) => {
                        pending.extend([high, low].into_iter().filter(|&half| half != Set::EMPTY));
                    }
                }
            }
        });
        leaves.flatten()
    }

    /// A function that sums `weight` over the members of a set, visiting each shared part once.
    pub fn summing<W>(&self, weight: impl Fn(u32) -> W) -> impl FnMut(Set) -> W
    where
        W: Copy + Default + std::ops::Add<Output = W>,
    {
        let mut sums = vec![None; self.nodes.len()];
        sums[0] = Some(W::default());
        move |set| self.sum(set, &weight, &mut sums)
    }

    fn sum<W>(&self, set: Set, weight: &impl Fn(u32) -> W, sums: &mut [Option<W>]) -> W
    where
        W: Copy + Default + std::ops::Add<Output = W>,
    {
        let sum = sums[set.0 as usize].unwrap_or_else(|| match self.node(set) {
            Node::Leaf { word, bits } => {
                leaf_members(word, bits).map(weight).fold(W::default(), W::add)
            }
            Node::Branch(low, high) => self.sum(low, weight, sums) + self.sum(high, weight, sums),
        });
        *sums[set.0 as usize].insert(sum)
    }

    fn node(&self, set: Set) -> Node {
        self.nodes[set.0 as usize]
    }

    fn bits(&self, leaf: Set) -> u64 {
        if let Node::Leaf { bits, .. } = self.node(leaf) { bits } else { 0 }
    }

    fn halves(&self, branch: Set) -> (Set, Set) {
        match self.node(branch) {
            Node::Branch(low, high) => (low, high),
            Node::Leaf { .. } => (Set::EMPTY, Set::EMPTY),
        }
    }

    fn intern(&mut self, node: Node) -> Set {
        if let Node::Leaf { bits: 0, .. } = node {
            return Set::EMPTY;
        }
        *self.known.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            Set(self.nodes.len() as u32 - 1)
        })
    }
}

fn leaf_members(word: u32, mut bits: u64) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| word * 64 + bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
