//! Draws spellings of a form.

use fastrand::Rng;

use super::platform::Gates;
use crate::spec::eval::Spelling;
use crate::spec::model::{Constraint, Form, Row, Spec, Table, ValueSet};

/// How many draws to make before a goal counts as out of reach.
const ATTEMPTS: usize = 150;

/// A slot, and the values that it may be given.
pub type Pin = (usize, ValueSet);

pub fn row_pins(table: &Table, row: &Row) -> Vec<Pin> {
    table.slots.iter().copied().zip(row.cells.iter().copied()).collect()
}

/// A spelling that matches a row of each table, has the pinned values, and meets the goal.
pub fn find<'a>(
    spec: &'a Spec,
    form: &'a Form,
    pins: &[Pin],
    rng: &mut Rng,
    goal: impl Fn(&Spelling<'a>) -> bool,
) -> Option<Spelling<'a>> {
    (0..ATTEMPTS).filter_map(|_| draw(spec, form, pins, rng)).find(goal)
}

fn draw<'a>(spec: &'a Spec, form: &'a Form, pins: &[Pin], rng: &mut Rng) -> Option<Spelling<'a>> {
    let mut domains: Vec<_> = form.slots.iter().map(|slot| slot.value_set()).collect();
    pins.iter().for_each(|&(slot, values)| domains[slot] &= values);
    for table in &form.tables {
        let fits =
            |row: &&Row| table.slots.iter().zip(&row.cells).all(|(&s, c)| domains[s] & c != 0);
        let row = rng.choice(table.rows.iter().filter(fits).collect::<Vec<_>>())?;
        row_pins(table, row).into_iter().for_each(|(slot, values)| domains[slot] &= values);
    }
    // Constraints favour short spellings in some forms and long ones in others.
    let emptiness = rng.f32();
    let values = domains.into_iter().map(|domain| match domain {
        _ if domain & 1 == 1 && (domain == 1 || rng.f32() < emptiness) => Some(0),
        _ => rng.choice((1..64).filter(|value| domain >> value & 1 == 1).collect::<Vec<_>>()),
    });
    Some(Spelling { spec, form, values: values.collect::<Option<_>>()? })
}

impl<'a> Spelling<'a> {
    fn row(&self, table: &'a Table) -> Option<&'a Row> {
        let holds = |(&slot, cell): (&usize, &ValueSet)| cell >> self.values[slot] & 1 == 1;
        table.rows.iter().find(|row| table.slots.iter().zip(&row.cells).all(holds))
    }

    pub fn breaks(&self, Constraint { when, then, .. }: &Constraint) -> bool {
        self.holds(when) && !then.as_ref().is_some_and(|then| self.holds(then))
    }

    pub fn broken_constraints(&self) -> usize {
        self.form.constraints.iter().filter(|constraint| self.breaks(constraint)).count()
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
