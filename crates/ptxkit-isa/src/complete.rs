//! Whether a part of a mnemonic can still become a legal one.

use crate::table::{Cond, Count, Gate, MAX_SLOTS, Row, Table, ValueSet};
use crate::{Opcode, Spelling, Target, Version, Word, gate};

/// The `.version` and `.target` that gates are held against. What is unknown shuts nothing out.
#[derive(Debug, Clone, Copy, Default)]
pub struct Platform {
    pub version: Option<Version>,
    pub target: Option<Target>,
}

impl Platform {
    pub fn passes(self, gate: Gate) -> bool {
        let since = self.target.map_or(Some(gate::oldest(gate)), |t| gate::since(gate, t));
        since.is_some_and(|since| self.version.is_none_or(|version| since <= version))
    }

    /// For a gate past which a feature is gone.
    fn is_past(self, gate: Gate) -> bool {
        self.version.is_some() && self.target.is_some() && self.passes(gate)
    }

    fn passes_row(self, row: &Row) -> bool {
        row.gates.iter().all(|gate| self.passes(gate))
    }
}

/// The values that each slot may still get.
type Domains = [ValueSet; MAX_SLOTS];

impl Spelling {
    /// A legal spelling of this form whose words start with `leading`, and have `later` in that order
    /// somewhere after them.
    pub fn complete(self, leading: &[Word], later: &[Word], on: Platform) -> Option<Spelling> {
        let found = std::cell::Cell::new(None);
        self.fill(leading, &|start| {
            let finish = |filled: &Spelling| {
                found.set(filled.search(filled.domains(start), on));
                found.get().is_some()
            };
            start.fill(later, &finish).is_some()
        });
        found.get()
    }

    /// An empty slot can get the words that could be written after those of `start`.
    fn domains(&self, start: &Spelling) -> Domains {
        let mut domains = [1; MAX_SLOTS];
        for (index, slot) in self.form_info().slots.iter().enumerate() {
            let words = slot.words.iter().zip(1..);
            let open = words.filter(|&(&word, _)| start.first_slot_for(word) <= index);
            domains[index] = match self.values[index] {
                0 => open.fold(slot.optional.into(), |set, (_, value)| set | 1 << value),
                value => 1 << value,
            };
        }
        domains
    }

    /// Tries the lowest value in each slot, then varies only a slot of what that breaks. Each level of
    /// recursion settles a slot, and slots that play no part in a fault are never varied.
    fn search(mut self, mut domains: Domains, on: Platform) -> Option<Spelling> {
        for table in self.form_info().tables {
            narrow(&mut domains, table, on);
        }
        for (value, domain) in self.values.iter_mut().zip(domains) {
            *value = (domain != 0).then(|| domain.trailing_zeros() as u8)?;
        }
        let Some(blamed) = self.blamed_slots(on) else { return Some(self) };
        let slot = (0..MAX_SLOTS)
            .filter(|&slot| blamed >> slot & 1 == 1 && domains[slot].count_ones() > 1)
            .min_by_key(|&slot| domains[slot].count_ones())?;
        (0..ValueSet::BITS).filter(|value| domains[slot] >> value & 1 == 1).find_map(|value| {
            let mut settled = domains;
            settled[slot] = 1 << value;
            self.search(settled, on)
        })
    }

    /// A bit for each slot of the first gate, constraint or table that refuses it.
    fn blamed_slots(&self, on: Platform) -> Option<u32> {
        let form = self.form_info();
        let gate = form.gates.iter().find(|clause| {
            self.holds(&clause.when)
                && if clause.closes { on.is_past(clause.gate) } else { !on.passes(clause.gate) }
        });
        let constraint = || {
            let broken = self.broken_constraint()?;
            Some(slots_of(&broken.when) | broken.then.as_ref().map_or(0, slots_of))
        };
        let table = || {
            let mut tables = form.tables.iter();
            let table = tables.find(|t| !self.row(t).is_some_and(|row| on.passes_row(row)))?;
            Some(table.slots.iter().fold(0, |set, slot| set | 1 << slot))
        };
        gate.map(|clause| slots_of(&clause.when)).or_else(constraint).or_else(table)
    }
}

/// Keeps the values that some row of `table` within reach has.
fn narrow(domains: &mut Domains, table: &Table, on: Platform) {
    let mut reachable = [0; MAX_SLOTS];
    for row in table.rows.iter().filter(|row| on.passes_row(row)) {
        let cells = || table.slots.iter().map(|&slot| usize::from(slot)).zip(row.cells);
        if cells().all(|(slot, cell)| domains[slot] & cell != 0) {
            cells().for_each(|(slot, cell)| reachable[slot] |= cell);
        }
    }
    for &slot in table.slots {
        domains[usize::from(slot)] &= reachable[usize::from(slot)];
    }
}

fn slots_of(cond: &Cond) -> u32 {
    match *cond {
        Cond::Always => 0,
        Cond::In(slot, _) => 1 << slot,
        Cond::Not(inner) => slots_of(inner),
        Cond::All(parts) | Cond::Any(parts) => parts.iter().fold(0, |set, c| set | slots_of(c)),
        Cond::Less(a, b) | Cond::Equal(a, b) => slots_of_count(a) | slots_of_count(b),
    }
}

fn slots_of_count(count: &Count) -> u32 {
    match *count {
        Count::Int(_) => 0,
        Count::Number(slot, _) | Count::Bits(slot) => 1 << slot,
        Count::Add(a, b)
        | Count::Sub(a, b)
        | Count::Mul(a, b)
        | Count::DivCeil(a, b)
        | Count::Max(a, b) => slots_of_count(a) | slots_of_count(b),
        Count::Choose(options) => options
            .iter()
            .fold(0, |set, (when, count)| set | slots_of(when) | slots_of_count(count)),
    }
}

impl Opcode {
    /// Whether it is `start`, or `start` and more words.
    pub fn starts_with(self, start: &str) -> bool {
        self.text().strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    /// For each of its forms that has one, a legal spelling as in [`Spelling::complete`].
    pub fn completions(
        self,
        leading: &[Word],
        later: &[Word],
        on: Platform,
    ) -> impl Iterator<Item = Spelling> {
        self.forms().filter_map(move |form| form.complete(leading, later, on))
    }
}

/// The words that can follow `start`, the first whole words of a mnemonic, on the way to a legal one
/// that also has the words `later`. Each comes with such a mnemonic.
pub fn next_words(start: &str, later: &[Word], on: Platform) -> Vec<(Word, Spelling)> {
    let mut next: Vec<(Word, Spelling)> = Vec::new();
    let is_new = |next: &[(Word, Spelling)], word| next.iter().all(|&(known, _)| known != word);
    for opcode in Opcode::all().filter(|opcode| opcode.starts_with(start)) {
        let own: Vec<Word> =
            crate::split_words(&opcode.text()[start.len()..]).filter_map(Word::find).collect();
        if let Some((&word, rest)) = own.split_first()
            && is_new(&next, word)
        {
            let later: Vec<Word> = later.iter().copied().filter(|w| !rest.contains(w)).collect();
            next.extend(opcode.completions(&[], &later, on).next().map(|found| (word, found)));
        }
    }
    if let Some(opcode) = Opcode::find(start)
        && let Some(written) = opcode.words_after(start)
    {
        for word in opcode.vocabulary() {
            let leading = [&written[..], &[word]].concat();
            if is_new(&next, word) {
                next.extend(opcode.completions(&leading, later, on).next().map(|s| (word, s)));
            }
        }
    }
    next
}

#[cfg(test)]
mod tests;
