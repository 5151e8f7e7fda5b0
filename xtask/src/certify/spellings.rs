//! Draws spellings of a form.

use fastrand::Rng;

use super::platform::Gates;
use crate::spec::eval::Spelling;
use crate::spec::model::{Constraint, Form, Row, Spec, Table, ValueSet};

/// How many draws to make before a goal counts as out of reach.
const ATTEMPTS: usize = 150;
const REPAIRS_PER_SLOT: usize = 6;

/// A slot, and the values that it may be given.
pub type Pin = (usize, ValueSet);

pub fn row_pins(table: &Table, row: &Row) -> Vec<Pin> {
    table.slots.iter().copied().zip(row.cells.iter().copied()).collect()
}

/// A spelling that matches a row of each table, has the pinned values, and meets the goal. It breaks
/// the constraint `broken` and no other.
pub fn find<'a>(
    spec: &'a Spec,
    form: &'a Form,
    pins: &[Pin],
    broken: Option<&Constraint>,
    rng: &mut Rng,
    goal: impl Fn(&Spelling<'a>) -> bool,
) -> Option<Spelling<'a>> {
    let faults = |spelling: &Spelling| {
        let is_wanted = |constraint| broken.is_some_and(|broken| std::ptr::eq(broken, constraint));
        form.constraints.iter().filter(|&each| spelling.breaks(each) != is_wanted(each)).count()
    };
    (0..ATTEMPTS).find_map(|_| {
        let domains = domains(form, pins, rng)?;
        let values = domains.iter().map(|&domain| draw(domain, rng)).collect::<Option<_>>()?;
        let mut spelling = Spelling { spec, form, values };
        // Few random spellings of `ld` are legal, so walk towards one that is.
        let mut remaining = faults(&spelling);
        for _ in 0..REPAIRS_PER_SLOT * domains.len() {
            if remaining == 0 {
                break;
            }
            let slot = rng.usize(..domains.len());
            let next = spelling.with(slot, draw(domains[slot], rng)?);
            if faults(&next) <= remaining {
                (remaining, spelling) = (faults(&next), next);
            }
        }
        (remaining == 0 && goal(&spelling)).then_some(spelling)
    })
}

/// The values left to each slot by the pins and one row of each table.
fn domains(form: &Form, pins: &[Pin], rng: &mut Rng) -> Option<Vec<ValueSet>> {
    let mut domains: Vec<_> = form.slots.iter().map(|slot| slot.value_set()).collect();
    pins.iter().for_each(|&(slot, values)| domains[slot] &= values);
    for table in &form.tables {
        let fits =
            |row: &&Row| table.slots.iter().zip(&row.cells).all(|(&s, c)| domains[s] & c != 0);
        let row = rng.choice(table.rows.iter().filter(fits).collect::<Vec<_>>())?;
        row_pins(table, row).into_iter().for_each(|(slot, values)| domains[slot] &= values);
    }
    Some(domains)
}

/// A slot that may be empty is so half of the time.
fn draw(domain: ValueSet, rng: &mut Rng) -> Option<usize> {
    if domain & 1 == 1 && (domain == 1 || rng.bool()) {
        return Some(0);
    }
    let words = domain & !1;
    let skipped = rng.choice(0..words.count_ones())?;
    Some((0..skipped).fold(words, |rest, _| rest & (rest - 1)).trailing_zeros() as usize)
}

impl<'a> Spelling<'a> {
    fn row(&self, table: &'a Table) -> Option<&'a Row> {
        let holds = |(&slot, cell): (&usize, &ValueSet)| cell >> self.values[slot] & 1 == 1;
        table.rows.iter().find(|row| table.slots.iter().zip(&row.cells).all(holds))
    }

    fn breaks(&self, Constraint { when, then, .. }: &Constraint) -> bool {
        self.holds(when) && !then.as_ref().is_some_and(|then| self.holds(then))
    }

    pub fn gates(&self) -> Gates<'a> {
        let clauses = self.form.gates.iter().filter(|clause| self.holds(&clause.when));
        let mut gates = Gates(clauses.map(|clause| (&clause.gate, clause.closes)).collect());
        let rows = self.form.tables.iter().filter_map(|table| self.row(table));
        rows.for_each(|row| gates.require(&row.gates));
        gates
    }

    /// The head, then each word.
    pub fn words(&self) -> Vec<&'a str> {
        let words = (0..self.values.len()).filter_map(|slot| self.word(slot));
        std::iter::once(self.form.head.as_str()).chain(words).collect()
    }
}
