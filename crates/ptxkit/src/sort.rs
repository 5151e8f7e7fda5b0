//! Sorting by a number. The standard sorts are compiled anew for each type and key, and the two dozen
//! uses in this crate made up an eighth of its machine code; these share one.

/// Stable.
pub(crate) fn by_key<T>(items: &mut [T], key: impl Fn(&T) -> u64) {
    for (a, b) in swaps(items.len(), &|index| key(&items[index])) {
        items.swap(a, b);
    }
}

/// The swaps that put `len` items in order.
fn swaps(len: usize, key: &dyn Fn(usize) -> u64) -> Vec<(usize, usize)> {
    let mut sources: Vec<(u64, usize)> = (0..len).map(|index| (key(index), index)).collect();
    sources.sort_unstable();
    let mut swaps = Vec::new();
    for start in 0..len {
        // Follows one cycle of the permutation, and marks each place on it as settled.
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at].1, at);
            if source == start {
                break;
            }
            swaps.push((at, source));
            at = source;
        }
    }
    swaps
}

/// The key that orders by `first`, and then by `second`.
pub(crate) fn pair(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for len in 0..200 {
            let mut items: Vec<(u64, usize)> = (0..len).map(|at| (random.u64(..20), at)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| key);
            super::by_key(&mut items, |&(key, _)| key);
            assert_eq!(items, expected);
        }
    }
}
