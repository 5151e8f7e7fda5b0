//! Which names are taken, or sure to be free.

use foldhash::{HashMap, HashSet};

use crate::lex::scan::split_index;
use crate::syntax::Symbol;

/// Declared names. A range such as `%r<8>` is never expanded.
#[derive(Default)]
pub(super) struct NameSet<'a> {
    singles: HashSet<&'a str>,
    /// The largest count of the ranges with each stem.
    ranges: HashMap<&'a [u8], u32>,
    /// The smallest number that ends a single name with each stem.
    numbered: HashMap<&'a [u8], u32>,
}

impl<'a> FromIterator<Symbol<'a>> for NameSet<'a> {
    fn from_iter<I: IntoIterator<Item = Symbol<'a>>>(symbols: I) -> Self {
        let mut set = Self::default();
        symbols.into_iter().for_each(|symbol| set.insert(symbol.name(), symbol.count()));
        set
    }
}

impl<'a> NameSet<'a> {
    pub fn insert(&mut self, name: &'a str, count: Option<u32>) {
        if let Some(count) = count {
            let most = self.ranges.entry(name.as_bytes()).or_default();
            *most = count.max(*most);
        } else if self.singles.insert(name)
            && let Some((stem, index)) = split_index(name.as_bytes())
        {
            let least = self.numbered.entry(stem).or_insert(index);
            *least = index.min(*least);
        }
    }

    /// Whether it has `name`, or with a `count`, any member of `name<count>`.
    pub fn has(&self, name: &str, count: Option<u32>) -> bool {
        let bytes = name.as_bytes();
        match count {
            Some(count) => {
                self.ranges.contains_key(bytes)
                    || self.numbered.get(bytes).is_some_and(|&least| least < count)
            }
            None => {
                let is_in_range =
                    |(stem, index)| self.ranges.get(stem).is_some_and(|&count| index < count);
                self.singles.contains(name) || split_index(bytes).is_some_and(is_in_range)
            }
        }
    }
}

/// Makes names around a word that stands nowhere in the source, so that no scope can have them.
pub(super) struct FreshNames {
    word: String,
    count: usize,
}

impl FreshNames {
    pub fn new(source: &[u8]) -> Self {
        const STEM: &str = "ptxkit";
        let digits_at = |start: usize| {
            let rest = &source[start + STEM.len()..];
            &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()]
        };
        let mut taken = HashSet::default();
        for start in memchr::memmem::find_iter(source, STEM) {
            taken.insert(digits_at(start));
        }
        let (mut suffix, mut number) = (String::new(), 1_usize);
        while taken.contains(suffix.as_bytes()) {
            number += 1;
            suffix = number.to_string();
        }
        Self { word: format!("{STEM}{suffix}"), count: 0 }
    }

    pub fn next(&mut self, sigil: char) -> String {
        self.count += 1;
        format!("{sigil}{}_{}", self.word, self.count - 1)
    }
}
