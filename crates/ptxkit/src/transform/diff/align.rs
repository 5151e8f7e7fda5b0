//! Finds the unchanged lines of two listings.
//!
//! A line is unchanged if one renaming of the local names, the same for the whole function, turns it
//! into its partner. Lines are first paired by their shapes. The pairs then vote on the renaming, the
//! renaming gives better pairs, and so on. However well that goes, no change can be missed.

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hash};

use foldhash::HashMap;
use foldhash::quality::FixedState;
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::listing::Listing;

const MAX_ROUNDS: usize = 3;
/// Through how many earlier lines the origin of a value is followed, to tell like lines apart.
const DEPTH: usize = 3;
const UNPAIRED: u32 = u32::MAX;

/// Indices of old and new lines, both rising.
type Pairs = Vec<(usize, usize)>;

/// Local names are numbered by their first mention, so a renaming changes no number.
pub(super) fn are_same(old: &Listing, new: &Listing) -> bool {
    old.lines.len() == new.lines.len()
        && (0..old.lines.len()).all(|it| {
            old.lines[it].shape == new.lines[it].shape && old.locals(it) == new.locals(it)
        })
}

pub(super) fn unchanged(old: &Listing, new: &Listing) -> Pairs {
    let shapes = [old, new].map(|it| Vec::from_iter(it.lines.iter().map(|it| u64::from(it.shape))));
    let by_shape = fill_gaps(&[], &shapes);
    let (most, plain) = (by_shape.len(), refine(old, new, by_shape, &shapes));
    if plain.len() == most {
        return plain;
    }
    // Unrolled code repeats its shapes, and pairs one copy with another just as well.
    let origins = [with_origins(old, &shapes[0]), with_origins(new, &shapes[1])];
    let informed = refine(old, new, fill_gaps(&fill_gaps(&[], &origins), &shapes), &shapes);
    if informed.len() >= plain.len() { informed } else { plain }
}

fn refine(old: &Listing, new: &Listing, mut guess: Pairs, shapes: &[Vec<u64>; 2]) -> Pairs {
    let mut best = Pairs::new();
    for _ in 0..MAX_ROUNDS {
        let renaming = vote(old, new, &guess);
        let renamed = |line| old.locals(line).iter().map(|&local| renaming[local as usize]);
        let is_same = |&(a, b): &(usize, usize)| {
            shapes[0][a] == shapes[1][b] && renamed(a).eq(new.locals(b).iter().copied())
        };
        if guess.len() > best.len() && guess.iter().all(is_same) {
            return guess;
        }
        let keys = [
            Vec::from_iter((0..shapes[0].len()).map(|it| key(shapes[0][it], renamed(it)))),
            Vec::from_iter(
                (0..shapes[1].len()).map(|it| key(shapes[1][it], new.locals(it).iter().copied())),
            ),
        ];
        let mut exact = fill_gaps(&[], &keys);
        exact.retain(is_same);
        if exact.len() <= best.len() {
            break;
        }
        best = exact;
        let next = fill_gaps(&best, shapes);
        if std::mem::replace(&mut guess, next) == guess {
            break;
        }
    }
    best
}

/// For each old local name, the new one that it is paired with most often. A tie goes to the first
/// mention, which for a register is where it gets its value.
fn vote(old: &Listing, new: &Listing, pairs: &Pairs) -> Vec<u32> {
    let mut votes: HashMap<(u32, u32), (usize, usize)> = HashMap::default();
    for &(a, b) in pairs {
        for (&from, &to) in old.locals(a).iter().zip(new.locals(b)) {
            let order = votes.len();
            votes.entry((from, to)).or_insert((0, order)).0 += 1;
        }
    }
    let mut votes = Vec::from_iter(votes);
    votes.sort_unstable_by_key(|&(_, (count, order))| (Reverse(count), order));
    let (mut renaming, mut is_taken) =
        (vec![UNPAIRED; old.local_count], vec![false; new.local_count]);
    for ((from, to), _) in votes {
        if renaming[from as usize] == UNPAIRED && !is_taken[to as usize] {
            (renaming[from as usize], is_taken[to as usize]) = (to, true);
        }
    }
    renaming
}

/// Keys that also depend on the lines where the local names of each line were first mentioned.
fn with_origins(listing: &Listing, shapes: &[u64]) -> Vec<u64> {
    let mut first = vec![0; listing.local_count];
    for line in (0..shapes.len()).rev() {
        listing.locals(line).iter().for_each(|&local| first[local as usize] = line);
    }
    (0..DEPTH).fold(shapes.to_vec(), |keys, _| {
        let origins = |line| listing.locals(line).iter().map(|&local| keys[first[local as usize]]);
        (0..shapes.len()).map(|line| key(shapes[line], origins(line))).collect()
    })
}

fn key(shape: u64, parts: impl Iterator<Item: Hash>) -> u64 {
    parts.fold(shape, |key, part| FixedState::default().hash_one((key, part)))
}

/// Adds the lines with equal keys that lie between the given pairs.
fn fill_gaps(anchors: &[(usize, usize)], [old, new]: &[Vec<u64>; 2]) -> Pairs {
    let (mut pairs, mut from) = (Pairs::new(), (0, 0));
    for &(a, b) in anchors.iter().chain(&[(old.len(), new.len())]) {
        if from.0 < a && from.1 < b {
            for step in capture_diff_slices(Algorithm::Myers, &old[from.0..a], &new[from.1..b]) {
                if let DiffOp::Equal { old_index, new_index, len } = step {
                    pairs.extend((from.0 + old_index..).zip(from.1 + new_index..).take(len));
                }
            }
        }
        pairs.push((a, b));
        from = (a + 1, b + 1);
    }
    pairs.pop();
    pairs
}
