//! The runs of registers that inner runs of the same stem hide. A longer one still shows past their end.

use foldhash::HashMap;

use crate::syntax::store::SymbolData;

/// What lies behind one run. The jumps are those of a skew-binary list, so a search through
/// a thousand nested scopes takes some twenty steps.
#[derive(Clone, Copy)]
struct Behind {
    next: u32,
    depth: u32,
    jump: u32,
    /// The largest count among the runs that `jump` passes over.
    longest_passed: u32,
}

/// By symbol. A run that hides none has no entry.
#[derive(Default)]
pub(in crate::parse) struct ShadowedRanges(HashMap<u32, Behind>);

fn count(run: u32, symbols: &[SymbolData]) -> u32 {
    symbols[run as usize].count.unwrap_or(0)
}

impl ShadowedRanges {
    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn hide(&mut self, next: u32, by: u32, symbols: &[SymbolData]) {
        let depth = |run| self.0.get(&run).map_or(0, |behind| behind.depth);
        let mut behind = Behind { next, depth: depth(next) + 1, jump: next, longest_passed: 0 };
        if let Some(near) = self.0.get(&next)
            && let Some(far) = self.0.get(&near.jump)
            && near.depth - far.depth == far.depth - depth(far.jump)
        {
            let longest_end = count(next, symbols).max(count(near.jump, symbols));
            behind.jump = far.jump;
            behind.longest_passed = longest_end.max(near.longest_passed).max(far.longest_passed);
        }
        self.0.insert(by, behind);
    }

    /// The innermost run that has `index`, from `run` outwards.
    pub fn find(&self, mut run: u32, index: u32, symbols: &[SymbolData]) -> Option<u32> {
        while index >= count(run, symbols) {
            let behind = self.0.get(&run)?;
            run = if index < behind.longest_passed { behind.next } else { behind.jump };
        }
        Some(run)
    }
}
