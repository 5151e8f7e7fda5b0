//! Lays variables out one after another, each at a multiple of its alignment.

use super::layout::align_up;
use crate::syntax::Variable;

/// Where some variables end, for any place where they start: add `before`, round up to `align`, and
/// add `after`. Alignments are powers of two, so two of these in a row are again one.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Packing {
    before: u64,
    align: u64,
    after: u64,
}

impl Default for Packing {
    fn default() -> Self {
        Self { before: 0, align: 1, after: 0 }
    }
}

impl Packing {
    pub fn of(variable: &Variable) -> Self {
        let (size, align) = (variable.size(), variable.alignment());
        let before_last = u64::from(variable.count.unwrap_or(1).saturating_sub(1));
        let after = align_up(size, align).saturating_mul(before_last).saturating_add(size);
        Self { before: 0, align, after }
    }

    pub fn all<'a>(variables: impl IntoIterator<Item = &'a Variable>) -> Self {
        variables.into_iter().map(Self::of).fold(Self::default(), Self::then)
    }

    pub fn then(self, next: Self) -> Self {
        let between = self.after.saturating_add(next.before);
        if next.align <= self.align {
            Self { after: align_up(between, next.align).saturating_add(next.after), ..self }
        } else {
            Self { before: self.before.saturating_add(align_up(between, self.align)), ..next }
        }
    }

    /// The bytes that they take from address 0.
    pub fn size(self) -> u64 {
        align_up(self.before, self.align).saturating_add(self.after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_grouping_gives_the_size_of_a_plain_layout() {
        let shapes =
            [1, 2, 8, 16].into_iter().flat_map(|align| [1, 3, 8, 17].map(|size| (align, size)));
        let all: Vec<_> =
            shapes.map(|(align, after)| Packing { before: 0, align, after }).collect();
        for number in 0..all.len().pow(4) {
            let [a, b, c, d] = std::array::from_fn(|at| all[number >> (4 * at) & 15]);
            let plain = [a, b, c, d]
                .iter()
                .fold(0, |end: u64, it| end.next_multiple_of(it.align) + it.after);
            assert_eq!(a.then(b).then(c.then(d)).size(), plain);
            assert_eq!(a.then(b.then(c.then(d))).size(), plain);
        }
    }
}
