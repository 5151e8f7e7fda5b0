//! Which bytes of some memory are defined.

use std::ops::Range;
use std::sync::Arc;

use super::Taint;
use crate::code::Site;
use crate::program::Sites;

/// What is known of one byte. Any but the two constants is a number in the table of its [`Marks`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark(u8);

impl Mark {
    pub const UNWRITTEN: Self = Self(0);
    pub const DEFINED: Self = Self(u8::MAX);
}

/// The first store of an instruction that put some undefined value in global memory.
pub struct Store {
    pub sites: Arc<Sites>,
    pub site: Site,
    pub thread: String,
    pub launch: String,
}

#[derive(Default)]
pub struct Marks {
    len: usize,
    /// Empty as long as the first `prefix` bytes are defined, and the others unwritten.
    bytes: Vec<u8>,
    prefix: usize,
    undefined: usize,
    table: Vec<(Taint, Option<Arc<Store>>)>,
    /// Those of the undefined values that were stored, by their first byte. Global memory keeps none.
    pub signatures: foldhash::HashMap<usize, u64>,
}

impl Marks {
    pub fn defined(len: usize) -> Self {
        Self { len, prefix: len, ..Self::default() }
    }

    pub fn unwritten(len: usize) -> Self {
        Self { len, undefined: len, ..Self::default() }
    }

    /// Adds unwritten bytes.
    pub fn grow(&mut self, len: usize) {
        if len > self.len {
            self.undefined += len - std::mem::replace(&mut self.len, len);
            if !self.bytes.is_empty() {
                self.bytes.resize(len, Mark::UNWRITTEN.0);
            }
        }
    }

    /// Frees what it no longer needs.
    pub fn settle(&mut self) {
        if self.undefined == 0 {
            *self = Self::defined(self.len);
        }
    }

    #[inline(always)]
    pub fn is_all_defined(&self) -> bool {
        self.undefined == 0
    }

    /// Whether any undefined value was ever stored.
    #[inline(always)]
    pub fn has_taints(&self) -> bool {
        !self.table.is_empty()
    }

    #[inline(always)]
    pub fn is_defined(&self, range: Range<usize>) -> bool {
        match self.bytes.get(range.clone()) {
            Some(marks) => {
                marks.iter().fold(Mark::DEFINED.0, |all, it| all & it) == Mark::DEFINED.0
            }
            None => range.end <= self.prefix,
        }
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> Mark {
        let plain = if at < self.prefix { Mark::DEFINED } else { Mark::UNWRITTEN };
        self.bytes.get(at).map_or(plain, |&it| Mark(it))
    }

    #[inline(always)]
    pub fn set(&mut self, range: Range<usize>, mark: Mark) {
        if self.bytes.is_empty() {
            match mark {
                Mark::DEFINED if range.start <= self.prefix => {
                    self.prefix = self.prefix.max(range.end);
                    return self.undefined = self.len - self.prefix;
                }
                Mark::UNWRITTEN if range.start >= self.prefix => return,
                _ => self.spell_out(),
            }
        }
        let marks = &mut self.bytes[range];
        let count =
            |marks: &[u8]| marks.iter().map(|&it| u8::from(it != Mark::DEFINED.0)).sum::<u8>();
        self.undefined -= marks.chunks(128).map(|it| usize::from(count(it))).sum::<usize>();
        self.undefined += if mark == Mark::DEFINED { 0 } else { marks.len() };
        marks.fill(mark.0);
    }

    #[cold]
    fn spell_out(&mut self) {
        self.bytes = vec![Mark::UNWRITTEN.0; self.len];
        self.bytes[..self.prefix].fill(Mark::DEFINED.0);
    }

    /// The mark for a value that `site` stores. When the table is full, its last entry stands for all others.
    pub fn mark(
        &mut self,
        taint: Taint,
        site: Site,
        store: impl FnOnce() -> Option<Arc<Store>>,
    ) -> Mark {
        let is_same = |(other, store): &(Taint, Option<Arc<Store>>)| {
            *other == taint && store.as_ref().is_none_or(|it| it.site == site)
        };
        let index = self.table.iter().position(is_same).unwrap_or_else(|| {
            if self.table.len() < usize::from(Mark::DEFINED.0 - 1) {
                self.table.push((taint, store()));
            }
            self.table.len() - 1
        });
        Mark(index as u8 + 1)
    }

    /// What was stored, unless the mark is one of the constants.
    pub fn stored(&self, mark: Mark) -> Option<(Taint, Option<&Arc<Store>>)> {
        let (taint, store) = self.table.get(usize::from(mark.0).checked_sub(1)?)?;
        Some((*taint, store.as_ref()))
    }

    /// The runs of equal marks among some bytes.
    pub fn runs(&self, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, Mark)> {
        let mut start = range.start;
        std::iter::from_fn(move || {
            let mark = (start < range.end).then(|| self.get(start))?;
            let end = match self.bytes.get(start..range.end) {
                Some(rest) => start + rest.iter().take_while(|&&it| it == mark.0).count(),
                None if mark == Mark::DEFINED => self.prefix.min(range.end),
                None => range.end,
            };
            Some((std::mem::replace(&mut start, end)..end, mark))
        })
    }

    /// The marks of some bytes, to be [pasted](Self::paste).
    pub fn copy(&self, range: Range<usize>) -> Self {
        let mut copy = Self::unwritten(range.len());
        copy.table.clone_from(&self.table);
        for (run, mark) in self.runs(range.clone()) {
            copy.set(run.start - range.start..run.end - range.start, mark);
        }
        copy
    }

    pub fn paste(&mut self, at: usize, copy: &Self) {
        for (run, mark) in copy.runs(0..copy.len) {
            let own = copy.stored(mark).map_or(mark, |(taint, store)| {
                self.mark(taint, store.map_or(0, |it| it.site), || store.cloned())
            });
            self.set(at + run.start..at + run.end, own);
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }
}
