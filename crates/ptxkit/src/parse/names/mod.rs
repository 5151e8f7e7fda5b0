//! The names in scope while an arena is parsed.

mod shadowed;

use foldhash::{HashMap, HashSet};

use super::fast::swar::Swar;
use super::names::shadowed::ShadowedRanges;
use crate::lex::scan::{self, split_index};
use crate::syntax::store::{Class, Node, SymbolData};

type Table<'s> = HashMap<&'s [u8], u32>;

/// A declaration in an open scope, and the one of that name that it hides.
struct Live<'s> {
    name: &'s [u8],
    is_run: bool,
    hidden: Option<u32>,
}

#[derive(Clone, Copy)]
struct Scope {
    id: u32,
    first_live: usize,
    first_node: usize,
}

/// A run of scalar registers such as `%r<8>` that no other declaration overlaps, found by its stem without hashing.
#[derive(Clone, Copy)]
pub(super) struct Recent {
    pub stem: u64,
    pub count: u32,
    /// The node of its first member.
    pub node: Node,
}

const NO_RECENT: Recent = Recent { stem: 0, count: 0, node: Node::ZERO };
const RECENT_SLOTS: usize = 64;
const MAX_RECENT_STEM: usize = 7;

/// Marks the end of a chain of uses that await a label.
pub(super) const NO_NODE: u32 = u32::MAX;

pub(super) struct Names<'s> {
    single: Table<'s>,
    /// By stem. A run is never expanded.
    runs: Table<'s>,
    /// A bit for the first byte of each stem so far. It spares most labels a search among the runs.
    run_initials: u128,
    outer_runs: ShadowedRanges,
    /// The short stems of single names that end in digits, which may hide members of a run.
    numbered: HashSet<&'s [u8]>,
    recent: [Recent; RECENT_SLOTS],
    /// The last node that uses a name with no declaration yet. Its `data` is the one before.
    pub awaited: Table<'s>,
    live: Vec<Live<'s>>,
    scopes: Vec<Scope>,
    scope_count: u32,
}

impl Default for Names<'_> {
    fn default() -> Self {
        Self {
            single: Table::default(),
            runs: Table::default(),
            run_initials: 0,
            outer_runs: ShadowedRanges::default(),
            numbered: HashSet::default(),
            recent: [NO_RECENT; RECENT_SLOTS],
            awaited: Table::default(),
            live: Vec::new(),
            scopes: Vec::new(),
            scope_count: 0,
        }
    }
}

fn initial(name: &[u8]) -> u128 {
    1 << (scan::byte_at(name, 0) & 0x7F)
}

/// The bytes of a short stem as a number.
fn stem_key(stem: &[u8]) -> Option<u64> {
    (stem.len() <= MAX_RECENT_STEM).then(|| Swar::padded(stem).0)
}

#[inline(always)]
fn recent_slot(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT_SLOTS.ilog2())) as usize
}

impl<'s> Names<'s> {
    /// Forgets everything. A table with far more room than the last body needed is dropped: clearing it
    /// for each small body would be quadratic.
    pub fn reset(&mut self) {
        const MAX_ALWAYS_KEPT: usize = 4096;
        let needed = 8 * (self.single.len() + self.awaited.len());
        let capacities = [
            self.single.capacity(),
            self.runs.capacity(),
            self.outer_runs.capacity(),
            self.numbered.capacity(),
            self.awaited.capacity(),
        ];
        if capacities.into_iter().any(|capacity| capacity > needed.max(MAX_ALWAYS_KEPT)) {
            *self = Self::default();
        }
        self.single.clear();
        self.runs.clear();
        self.run_initials = 0;
        self.outer_runs.clear();
        self.numbered.clear();
        self.awaited.clear();
        self.live.clear();
        self.scopes.clear();
        self.recent = [NO_RECENT; RECENT_SLOTS];
        self.scope_count = 0;
    }

    pub fn depth(&self) -> usize {
        self.scopes.len()
    }

    pub fn scope(&self) -> u32 {
        self.scopes.last().map_or(0, |scope| scope.id)
    }

    /// The first node of the innermost scope.
    pub fn first_node(&self) -> usize {
        self.scopes.last().map_or(0, |scope| scope.first_node)
    }

    pub fn open(&mut self, first_node: usize) {
        self.scope_count += 1;
        self.scopes.push(Scope { id: self.scope_count, first_live: self.live.len(), first_node });
    }

    pub fn close(&mut self) {
        let Some(scope) = self.scopes.pop() else { return };
        while self.live.len() > scope.first_live
            && let Some(Live { name, is_run, hidden }) = self.live.pop()
        {
            if is_run {
                self.forget_recent(name);
            }
            let table = if is_run { &mut self.runs } else { &mut self.single };
            match hidden {
                Some(hidden) => table.insert(name, hidden),
                None => table.remove(name),
            };
        }
    }

    /// Brings the next symbol into scope, unless this scope has the name already: then it returns that symbol.
    pub fn declare(&mut self, name: &'s [u8], is_run: bool, symbols: &[SymbolData]) -> Option<u32> {
        let (symbol, scope) = (symbols.len() as u32, self.scope());
        let table = if is_run { &mut self.runs } else { &mut self.single };
        let entry = table.entry(name).or_insert(symbol);
        let hidden = Some(*entry).filter(|&existing| existing != symbol);
        if hidden.is_some_and(|hidden| symbols[hidden as usize].scope == scope) {
            return hidden;
        }
        *entry = symbol;
        if !self.scopes.is_empty() {
            self.live.push(Live { name, is_run, hidden });
        }
        if is_run {
            self.run_initials |= initial(name);
            if let Some(hidden) = hidden {
                self.outer_runs.hide(hidden, symbol, symbols);
            }
            self.forget_recent(name);
        } else if let Some((stem, _)) = split_index(name)
            && stem.len() <= MAX_RECENT_STEM
            && self.numbered.insert(stem)
        {
            self.forget_recent(stem);
        }
        None
    }

    fn forget_recent(&mut self, stem: &[u8]) {
        if let Some(key) = stem_key(stem) {
            self.recent[recent_slot(key)] = NO_RECENT;
        }
    }

    /// The run whose stem has the bytes of `key` if it was used lately, and else another.
    #[inline(always)]
    pub fn recent(&self, key: u64) -> &Recent {
        &self.recent[recent_slot(key)]
    }

    /// The innermost declaration of `name` that starts before the offset `before`.
    pub fn find(&self, name: &[u8], symbols: &[SymbolData], before: usize) -> Option<u32> {
        let is_visible = |symbol: &u32| symbols[*symbol as usize].name.start() < before;
        let single = self.single.get(name).copied().filter(is_visible);
        let run = if self.run_initials & initial(name) == 0 {
            None
        } else {
            self.find_run(name, symbols).filter(is_visible)
        };
        // A label may have the name of a register of a run in its scope, and then loses to it.
        let is_hidden = |single: u32, run: u32| {
            let (single, run) = (&symbols[single as usize], &symbols[run as usize]);
            single.class == Class::LABEL && single.scope == run.scope
        };
        single.filter(|&single| !run.is_some_and(|run| is_hidden(single, run))).max(run)
    }

    fn find_run(&self, name: &[u8], symbols: &[SymbolData]) -> Option<u32> {
        let (stem, index) = split_index(name)?;
        self.outer_runs.find(*self.runs.get(stem)?, index, symbols)
    }

    /// Makes the run that `name` belongs to quick to find next time, if that is safe.
    pub fn remember(&mut self, name: &[u8], symbol: u32, symbols: &[SymbolData]) {
        let SymbolData { count: Some(count), class, .. } = symbols[symbol as usize] else { return };
        if class.is_register()
            && let Some(node) = Node::first_member(symbol, class)
            && let Some((stem, _)) = split_index(name)
            && let Some(key) = stem_key(stem)
            && self.runs.get(stem) == Some(&symbol)
            && !self.numbered.contains(stem)
        {
            self.recent[recent_slot(key)] =
                Recent { stem: key, count: count.min(Node::MAX_MEMBERS), node };
        }
    }
}
