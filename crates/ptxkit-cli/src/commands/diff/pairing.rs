//! Pairs the modules of two binaries for `diff`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, VecDeque};

use ptxkit::Module;

/// A name that more modules define says little about which of them belong together.
const MAX_DEFINERS: usize = 64;

/// The indices of old and new modules that belong together, with `None` for one that has no partner.
///
/// Modules that define the same functions come first, those for the same target before the others.
/// The rest are paired in their order, if their targets are the same or nothing else is left.
pub fn pair_modules(old: &[&Module], new: &[&Module]) -> Vec<[Option<usize>; 2]> {
    let (mut partners, mut is_taken) = (vec![None; old.len()], vec![false; new.len()]);
    for needs_same_target in [true, false] {
        let target = |module: &Module| module.target().filter(|_| needs_same_target);
        let mut definers: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, module) in new.iter().enumerate().filter(|&(index, _)| !is_taken[index]) {
            for function in module.definitions() {
                definers.entry((target(module), function.name())).or_default().push(index);
            }
        }
        let mut shared: BTreeMap<_, usize> = BTreeMap::new();
        for (a, module) in old.iter().enumerate().filter(|&(index, _)| partners[index].is_none()) {
            let lists =
                module.definitions().filter_map(|it| definers.get(&(target(module), it.name())));
            for &b in lists.filter(|list| list.len() <= MAX_DEFINERS).flatten() {
                *shared.entry((a, b)).or_default() += 1;
            }
        }
        let mut shared = Vec::from_iter(shared);
        shared.sort_by_key(|&(_, count)| Reverse(count));
        for ((a, b), _) in shared {
            if partners[a].is_none() && !is_taken[b] {
                (partners[a], is_taken[b]) = (Some(b), true);
            }
        }
    }
    let is_one_each = old.len() == 1 && new.len() == 1;
    let target = |module: &Module| module.target().filter(|_| !is_one_each);
    let mut left: HashMap<_, VecDeque<usize>> = HashMap::new();
    for index in (0..new.len()).filter(|&index| !is_taken[index]) {
        left.entry(target(new[index])).or_default().push_back(index);
    }
    for (module, partner) in old.iter().zip(&mut partners) {
        *partner = partner.or_else(|| left.get_mut(&target(module))?.pop_front());
    }
    let mut added: Vec<_> = left.into_values().flatten().map(|index| [None, Some(index)]).collect();
    added.sort_unstable();
    partners.into_iter().enumerate().map(|(a, b)| [Some(a), b]).chain(added).collect()
}
