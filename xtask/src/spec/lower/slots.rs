//! Finds the definition of each slot in a syntax line.

use super::Lowered;
use super::globals::{Entry, Globals};
use super::scope::Scoped;
use crate::spec::ast::{self, Body, SlotUse};
use crate::spec::mistake::{Mistakes, Place};
use crate::spec::model::{Gate, Slot};

/// `MAX_SLOT_WORDS` in `table.rs`.
const MAX_SLOT_WORDS: usize = 63;

/// A slot with the gates that its definition gives, each for a set of its values.
pub struct DefinedSlot {
    pub slot: Slot,
    pub gates: Vec<(u64, Gate)>,
}

/// The clauses that define a slot: one that lists its words, or tables that name its enum.
pub fn definition<'a>(scope: &[Scoped<'a>], name: &str) -> Vec<Scoped<'a>> {
    let rank = |scoped: &Scoped| {
        let is_table = match &scoped.clause.body {
            Body::Slot(slot) if slot.name == name => false,
            Body::Table(table) if defining_column(table, name).is_some() => true,
            _ => return None,
        };
        Some((scoped.level, is_table, scoped.from_group && !is_table))
    };
    let best = scope.iter().filter_map(rank).min();
    scope.iter().filter(|scoped| best.is_some() && rank(scoped) == best).copied().collect()
}

fn defining_column(table: &ast::Table, name: &str) -> Option<usize> {
    table.columns.iter().position(|column| column.slot == name && column.enum_name.is_some())
}

pub fn lower<'a>(
    globals: &Globals<'a>,
    scope: &[Scoped<'a>],
    written: &SlotUse,
    mistakes: &mut Mistakes,
) -> DefinedSlot {
    let (name, optional) = (&written.name, written.optional);
    let slot = Slot { name: name.clone(), enum_name: None, field: None, optional, words: vec![] };
    let mut defined = DefinedSlot { slot, gates: Vec::new() };
    for (index, scoped) in definition(scope, name).into_iter().enumerate() {
        let place = &scoped.clause.place;
        match &scoped.clause.body {
            Body::Slot(_) if index > 0 => {
                mistakes.add(place, format!("`.{name}` is defined twice"))
            }
            Body::Slot(slot) => {
                defined.slot.enum_name = slot.enum_name.clone();
                defined.add_all(globals, &slot.members, place, mistakes);
                let gates = mistakes.ok(place, globals.gates(&slot.gates)).unwrap_or_default();
                defined.gates.splice(..0, gates.into_iter().map(|gate| (!1, gate)));
            }
            Body::Table(table) => {
                let column = defining_column(table, name).expect("the table defines the slot");
                defined.slot.enum_name = table.columns[column].enum_name.clone();
                for row in &table.rows {
                    defined.add_all(globals, &row.cells[column], &row.place, mistakes);
                }
            }
            _ => unreachable!("no other clause defines a slot"),
        }
    }
    if defined.slot.words.is_empty() {
        defined.slot.words.push(name.clone());
    }
    defined
}

impl DefinedSlot {
    fn add_all<'a>(
        &mut self,
        globals: &Globals<'a>,
        members: &'a [ast::Member],
        place: &Place,
        mistakes: &mut Mistakes,
    ) {
        for entry in mistakes.ok(place, globals.expand(members)).unwrap_or_default() {
            mistakes.ok(place, self.add(globals, entry));
        }
    }

    fn add(&mut self, globals: &Globals, entry: Entry) -> Lowered<()> {
        let slot = &mut self.slot;
        let Some(word) = entry.word.filter(|word| slot.value_of(word).is_none()) else {
            return Ok(());
        };
        if slot.words.len() == MAX_SLOT_WORDS {
            return Err(format!("`.{}` has more than {MAX_SLOT_WORDS} words", slot.name));
        }
        slot.words.push(word.to_owned());
        let value = 1 << slot.words.len();
        for gate in globals.gates(entry.gates)? {
            match self.gates.iter_mut().find(|(_, known)| *known == gate) {
                Some((values, _)) => *values |= value,
                None => self.gates.push((value, gate)),
            }
        }
        slot.enum_name.as_ref().map_or(Ok(()), |name| globals.word_of(name, word).map(drop))
    }
}
