//! A number for each thread of a CTA. Most are never looked at, so they are worked out on demand.

use std::rc::Rc;

use super::threads::{ThreadSets, Threads};
use crate::analysis::Map;
use crate::isa::Computation;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Number {
    /// The same in every thread.
    Same(u64),
    /// An index into [`Numbers`].
    Varying(u32),
}

#[derive(Clone)]
enum Recipe {
    Table(Rc<[u64]>),
    Computed(Computation, [Number; 4]),
    /// The first number for these threads, and the second for the others.
    Blend(Threads, [Number; 4]),
}

#[derive(Default)]
pub(crate) struct Numbers {
    recipes: Vec<Recipe>,
    extremes: Map<Number, (i32, i32, u64)>,
    /// How many numbers of single threads have been worked out.
    pub work: usize,
}

/// One number for all threads, or one for each.
#[derive(Clone)]
pub(crate) enum Table {
    Same(u64),
    Each(Rc<[u64]>),
}

impl Table {
    #[inline]
    pub fn of(&self, thread: usize) -> u64 {
        match self {
            Self::Same(number) => *number,
            Self::Each(numbers) => numbers[thread],
        }
    }
}

/// One copy of the arithmetic serves all callers, and takes its operands in registers.
#[inline(never)]
fn apply(computation: Computation, a: u64, b: u64, c: u64, d: u64) -> u64 {
    computation.apply([a, b, c, d])
}

impl Numbers {
    #[inline(always)]
    fn add(&mut self, recipe: Recipe) -> Number {
        self.recipes.push(recipe);
        Number::Varying(self.recipes.len() as u32 - 1)
    }

    pub fn each(&mut self, numbers: impl Iterator<Item = u64>) -> Number {
        let numbers: Rc<[u64]> = numbers.collect();
        self.work += numbers.len();
        if numbers.iter().all(|&it| it == numbers[0]) {
            Number::Same(numbers[0])
        } else {
            self.add(Recipe::Table(numbers))
        }
    }

    #[inline(always)]
    pub fn compute(&mut self, computation: Computation, operands: [Number; 4]) -> Number {
        match operands {
            [Number::Same(a), Number::Same(b), Number::Same(c), Number::Same(d)] => {
                Number::Same(apply(computation, a, b, c, d))
            }
            _ => self.add(Recipe::Computed(computation, operands)),
        }
    }

    pub fn blend(&mut self, threads: Threads, inside: Number, outside: Number) -> Number {
        if inside == outside {
            inside
        } else {
            self.add(Recipe::Blend(threads, [inside, outside, inside, inside]))
        }
    }

    pub fn table(&mut self, number: Number, sets: &ThreadSets) -> Table {
        let mut pending = Vec::new();
        let mut next = self.missing(number);
        while let Some(index) = next {
            let (Recipe::Computed(_, operands) | Recipe::Blend(_, operands)) = self.recipes[index]
            else {
                break;
            };
            next = operands.into_iter().find_map(|operand| self.missing(operand));
            if next.is_some() {
                pending.push(index);
                continue;
            }
            let [a, b, c, d] = operands.map(|operand| self.ready(operand));
            let threads = 0..sets.count;
            self.work += sets.count;
            self.recipes[index] = Recipe::Table(match self.recipes[index] {
                Recipe::Computed(computation, _) => computation
                    .apply_each(threads.map(|it| [a.of(it), b.of(it), c.of(it), d.of(it)])),
                Recipe::Blend(inside, _) => threads
                    .map(|it| if sets.has(inside, it) { a.of(it) } else { b.of(it) })
                    .collect(),
                Recipe::Table(ref done) => done.clone(),
            });
            next = pending.pop();
        }
        self.ready(number)
    }

    /// The least and the greatest of their low 32 bits, and the bits in which any two differ.
    pub fn extremes(&mut self, number: Number, sets: &ThreadSets) -> (i32, i32, u64) {
        if let Some(&known) = self.extremes.get(&number) {
            return known;
        }
        let numbers = match self.table(number, sets) {
            Table::Same(only) => return (only as i32, only as i32, 0),
            Table::Each(numbers) => numbers,
        };
        let widen = |(lowest, highest, differing): (i32, i32, u64), &it: &u64| {
            (lowest.min(it as i32), highest.max(it as i32), differing | (it ^ numbers[0]))
        };
        *self.extremes.entry(number).or_insert(numbers.iter().fold((i32::MAX, i32::MIN, 0), widen))
    }

    fn missing(&self, number: Number) -> Option<usize> {
        let Number::Varying(index) = number else { return None };
        Some(index as usize).filter(|&index| !matches!(self.recipes[index], Recipe::Table(_)))
    }

    fn ready(&self, number: Number) -> Table {
        match number {
            Number::Varying(index)
                if let Recipe::Table(numbers) = &self.recipes[index as usize] =>
            {
                Table::Each(numbers.clone())
            }
            Number::Same(number) => Table::Same(number),
            Number::Varying(_) => Table::Same(0),
        }
    }
}
