//! Resolves conditions and counts against the slots of one form.

use super::globals::{Globals, check_depth};
use super::scope::Scoped;
use super::{LACKS, Lowered};
use crate::spec::ast::{self, Body};
use crate::spec::eval::numbers;
use crate::spec::model::{Cond, Count, Slot, ValueSet};

/// What the names in one clause can refer to.
#[derive(Clone, Copy)]
pub struct Context<'a, 'f> {
    pub globals: &'f Globals<'a>,
    pub scope: &'f [Scoped<'a>],
    pub slots: &'f [Slot],
    /// The slots of all the family's forms; `None` in a clause that other families share.
    pub family_slots: Option<&'f [&'f Slot]>,
    /// How many `let`s are being expanded.
    pub depth: usize,
}

impl<'a> Context<'a, '_> {
    pub fn slot(&self, name: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot.name == name)
    }

    pub fn required_slot(&self, name: &str) -> Lowered<usize> {
        self.slot(name).ok_or_else(|| format!("{LACKS} slot `.{name}`"))
    }

    /// Like `slot`, but a name that no form of the family has is a mistake.
    pub fn known_slot(&self, name: &str) -> Lowered<Option<usize>> {
        if !self.family_has(|slot| slot.name == name) {
            return Err(format!("no form of the family has a slot `.{name}`"));
        }
        Ok(self.slot(name))
    }

    fn family_has(&self, test: impl Fn(&Slot) -> bool) -> bool {
        self.family_slots.is_none_or(|slots| slots.iter().any(|slot| test(slot)))
    }

    pub fn type_slot(&self, name: &str) -> Lowered<usize> {
        let slot = self.required_slot(name)?;
        for word in &self.slots[slot].words {
            self.globals.word_of("Type", word)?;
        }
        Ok(slot)
    }

    pub fn cond(&self, cond: &'a ast::Cond) -> Lowered<Cond> {
        let parts = |parts: &'a [ast::Cond]| -> Lowered<Vec<Cond>> {
            parts.iter().map(|part| self.cond(part)).collect()
        };
        Ok(match cond {
            ast::Cond::Always => Cond::Always,
            ast::Cond::Present(name) => self.present(name)?,
            ast::Cond::In(name, members) => {
                let values = self.values(name, members)?;
                match self.known_slot(name)? {
                    Some(slot) => Cond::among(self.slots, slot, values),
                    None => Cond::constant(values & 1 == 1),
                }
            }
            ast::Cond::Not(inner) => self.cond(inner)?.negated(),
            ast::Cond::All(all) => Cond::all(parts(all)?),
            ast::Cond::Any(any) => Cond::any(parts(any)?),
            ast::Cond::Less(left, right) => match (self.count(left)?, self.count(right)?) {
                (Count::Int(left), Count::Int(right)) => Cond::constant(left < right),
                (left, right) => Cond::Less(left, right),
            },
            ast::Cond::Equal(left, right) => match (self.count(left)?, self.count(right)?) {
                (Count::Int(left), Count::Int(right)) => Cond::constant(left == right),
                (left, right) => Cond::Equal(left, right),
            },
        })
    }

    fn present(&self, name: &str) -> Lowered<Cond> {
        if !self.family_has(|slot| slot.name == name || slot.value_of(name).is_some()) {
            return Err(format!("no form of the family has `.{name}`"));
        }
        if let Some(slot) = self.slot(name).filter(|&slot| self.slots[slot].words != [name]) {
            return Ok(Cond::filled(self.slots, slot));
        }
        let holders = self.slots.iter().enumerate().filter_map(|(index, slot)| {
            Some(Cond::among(self.slots, index, 1 << slot.value_of(name)?))
        });
        Ok(Cond::any(holders.collect()))
    }

    /// Those of the listed values that the slot can hold in this form.
    pub fn values(&self, name: &str, members: &'a [ast::Member]) -> Lowered<ValueSet> {
        // A flag may be listed under its name.
        let value = |slot: &Slot, word: &str| {
            slot.value_of(word).or((slot.enum_name.is_none() && slot.name == word).then_some(1))
        };
        let mut values = 0;
        for entry in self.globals.expand(members)? {
            let Some(word) = entry.word else {
                values |= 1;
                continue;
            };
            if !entry.from_set && !self.family_has(|s| s.name == name && value(s, word).is_some()) {
                return Err(format!("no form of the family takes `.{word}` in `.{name}`"));
            }
            let own = self.slot(name).and_then(|slot| value(&self.slots[slot], word));
            values |= own.map_or(0, |value| 1 << value);
        }
        Ok(values)
    }

    pub fn count(&self, count: &'a ast::Count) -> Lowered<Count> {
        Ok(match count {
            ast::Count::Int(value) => Count::Int(*value),
            ast::Count::Number(name, index) => {
                self.known_slot(name)?.map_or(Count::Int(1), |slot| self.number(slot, *index))
            }
            ast::Count::Bits(name) => Count::Bits(self.type_slot(name)?),
            ast::Count::Name(name) => self.named_count(name)?,
            ast::Count::Binary(operator, left, right) => {
                match (self.count(left)?, self.count(right)?) {
                    (Count::Int(left), Count::Int(right)) => {
                        Count::Int(operator.apply(left, right))
                    }
                    (left, right) => Count::Binary(*operator, Box::new(left), Box::new(right)),
                }
            }
        })
    }

    fn number(&self, slot: usize, index: usize) -> Count {
        match &self.slots[slot] {
            Slot { optional: false, words, .. } if words.len() == 1 => {
                Count::Int(numbers(&words[0])[index].into())
            }
            _ => Count::Number(slot, index),
        }
    }

    fn named_count(&self, wanted: &str) -> Lowered<Count> {
        check_depth(wanted, self.depth)?;
        let mut cases = Vec::new();
        let mut declared = false;
        for scoped in self.scope {
            let Body::Let { name, value, when } = &scoped.clause.body else { continue };
            if name != wanted {
                continue;
            }
            declared = true;
            let family_slots = self.family_slots.filter(|_| !scoped.from_group);
            let inner = Context { depth: self.depth + 1, family_slots, ..*self };
            match inner.cond(when)? {
                Cond::Always if cases.is_empty() => return inner.count(value),
                Cond::Always => {
                    cases.push((Cond::Always, inner.count(value)?));
                    return Ok(Count::Choose(cases));
                }
                when if when == Cond::NEVER => {}
                when => cases.push((when, inner.count(value)?)),
            }
        }
        match ["m", "n", "k"].iter().position(|dimension| *dimension == wanted) {
            _ if declared => Err(format!("the last `let {wanted}` must have no condition")),
            Some(index) => Ok(self.number(self.required_slot("shape")?, index)),
            None => Err(format!("unknown count `{wanted}`")),
        }
    }
}
