//! Builds conditions in their simplest shape, and evaluates them for one spelling.

use std::collections::BTreeSet;

use super::model::{
    Cond, Count, Declaration, Enum, Form, Operand, Operator, Scale, Slot, Spec, Type, TypeRef,
    ValueSet,
};

/// The first three numbers in a word; 1 where there are fewer.
pub fn numbers(word: &str) -> [u16; 3] {
    let mut found = word.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok());
    [(); 3].map(|()| found.next().unwrap_or(1))
}

impl Spec {
    pub fn type_named(&self, word: &str) -> Option<&Type> {
        self.types.iter().find(|ty| ty.word == word)
    }

    pub fn enum_named(&self, name: &str) -> Option<&Enum> {
        self.enums.iter().find(|candidate| candidate.name == name)
    }

    /// The name of the variant that stands for `word`.
    pub fn variant(&self, enum_name: &str, word: &str) -> Option<&str> {
        let variants = &self.enum_named(enum_name)?.variants;
        variants.iter().find(|variant| variant.word == word).map(|variant| variant.name.as_str())
    }
}

impl Slot {
    /// 0 is the empty slot, and `i + 1` its word `i`.
    pub fn values(&self) -> std::ops::RangeInclusive<usize> {
        usize::from(!self.optional)..=self.words.len()
    }

    pub fn value_set(&self) -> ValueSet {
        self.values().fold(0, |set, value| set | 1 << value)
    }

    pub fn value_of(&self, word: &str) -> Option<usize> {
        self.words.iter().position(|own| own == word).map(|index| index + 1)
    }

    pub fn word(&self, value: usize) -> Option<&str> {
        Some(&self.words[value.checked_sub(1)?])
    }
}

impl Operator {
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Operator::Add => left.saturating_add(right),
            Operator::Sub => left.saturating_sub(right),
            Operator::Mul => left.saturating_mul(right),
            Operator::DivCeil => (left + right - 1).checked_div(right).unwrap_or(0),
            Operator::Max => left.max(right),
        }
    }
}

impl Cond {
    pub const NEVER: Cond = Cond::Any(Vec::new());

    pub fn constant(holds: bool) -> Cond {
        if holds { Cond::Always } else { Cond::NEVER }
    }

    pub fn among(slots: &[Slot], slot: usize, values: ValueSet) -> Cond {
        let possible = slots[slot].value_set();
        match values & possible {
            0 => Cond::NEVER,
            values if values == possible => Cond::Always,
            values => Cond::In(slot, values),
        }
    }

    pub fn filled(slots: &[Slot], slot: usize) -> Cond {
        Cond::among(slots, slot, !1)
    }

    pub fn negated(self) -> Cond {
        match self {
            Cond::Always => Cond::NEVER,
            Cond::Not(inner) => *inner,
            never if never == Cond::NEVER => Cond::Always,
            other => Cond::Not(Box::new(other)),
        }
    }

    pub fn all(parts: Vec<Cond>) -> Cond {
        Cond::combine(parts, Cond::Always, Cond::All)
    }

    /// Parts about the same slot become one.
    pub fn any(parts: Vec<Cond>) -> Cond {
        let mut merged: Vec<Cond> = Vec::new();
        for part in parts {
            match (merged.last_mut(), part) {
                (Some(Cond::In(last, set)), Cond::In(slot, more)) if *last == slot => *set |= more,
                (_, part) => merged.push(part),
            }
        }
        Cond::combine(merged, Cond::NEVER, Cond::Any)
    }

    fn combine(mut parts: Vec<Cond>, neutral: Cond, wrap: fn(Vec<Cond>) -> Cond) -> Cond {
        let decisive = neutral.clone().negated();
        parts.retain(|part| *part != neutral);
        match parts.len() {
            _ if parts.contains(&decisive) => decisive,
            0 => neutral,
            1 => parts.remove(0),
            _ => wrap(parts),
        }
    }

    /// Adds the slots that the condition depends on.
    pub fn collect_slots(&self, slots: &mut BTreeSet<usize>) {
        match self {
            Cond::Always => {}
            Cond::In(slot, _) => slots.extend([slot]),
            Cond::Not(inner) => inner.collect_slots(slots),
            Cond::All(parts) | Cond::Any(parts) => {
                parts.iter().for_each(|part| part.collect_slots(slots));
            }
            Cond::Less(left, right) | Cond::Equal(left, right) => {
                left.collect_slots(slots);
                right.collect_slots(slots);
            }
        }
    }
}

impl Count {
    fn collect_slots(&self, slots: &mut BTreeSet<usize>) {
        match self {
            Count::Int(_) => {}
            Count::Number(slot, _) | Count::Bits(slot) => slots.extend([slot]),
            Count::Binary(_, left, right) => {
                left.collect_slots(slots);
                right.collect_slots(slots);
            }
            Count::Choose(cases) => {
                for (when, count) in cases {
                    when.collect_slots(slots);
                    count.collect_slots(slots);
                }
            }
        }
    }
}

/// A form with a value in each slot.
#[derive(Clone)]
pub struct Spelling<'a> {
    pub spec: &'a Spec,
    pub form: &'a Form,
    pub values: Vec<usize>,
}

impl<'a> Spelling<'a> {
    /// With each slot at its first value.
    pub fn first(spec: &'a Spec, form: &'a Form) -> Self {
        let values = form.slots.iter().map(|slot| *slot.values().start()).collect();
        Spelling { spec, form, values }
    }

    /// Every spelling that differs from this one in `slots` alone, and this one.
    pub fn variations(self, slots: impl IntoIterator<Item = usize>) -> Vec<Self> {
        slots.into_iter().fold(vec![self], |spellings, slot| {
            let vary = |base: Self| base.form.slots[slot].values().map(move |v| base.with(slot, v));
            spellings.into_iter().flat_map(vary).collect()
        })
    }

    pub fn with(&self, slot: usize, value: usize) -> Self {
        let mut changed = self.clone();
        changed.values[slot] = value;
        changed
    }

    pub fn word(&self, slot: usize) -> Option<&'a str> {
        self.form.slots[slot].word(self.values[slot])
    }

    /// The head with the words of the first `slots` slots.
    pub fn prefix(&self, slots: usize) -> String {
        let words = (0..slots).filter_map(|slot| self.word(slot));
        words.fold(self.form.head.clone(), |text, word| text + "." + word)
    }

    pub fn holds(&self, cond: &Cond) -> bool {
        match cond {
            Cond::Always => true,
            Cond::In(slot, values) => values >> self.values[*slot] & 1 == 1,
            Cond::Not(inner) => !self.holds(inner),
            Cond::All(parts) => parts.iter().all(|part| self.holds(part)),
            Cond::Any(parts) => parts.iter().any(|part| self.holds(part)),
            Cond::Less(left, right) => self.count(left) < self.count(right),
            Cond::Equal(left, right) => self.count(left) == self.count(right),
        }
    }

    pub fn count(&self, count: &Count) -> i64 {
        match count {
            Count::Int(value) => *value,
            Count::Number(slot, index) => self.word(*slot).map_or(1, |w| numbers(w)[*index].into()),
            Count::Bits(slot) => self.ty(&TypeRef::Slot(*slot)).map_or(0, |ty| ty.bits),
            Count::Binary(operator, left, right) => {
                operator.apply(self.count(left), self.count(right))
            }
            Count::Choose(cases) => {
                let case = cases.iter().find(|(when, _)| self.holds(when));
                case.map_or(0, |(_, count)| self.count(count))
            }
        }
    }

    pub fn ty(&self, ty: &TypeRef) -> Option<&'a Type> {
        match ty {
            TypeRef::Fixed(word) => self.spec.type_named(word),
            TypeRef::Slot(slot) => self.spec.type_named(self.word(*slot)?),
            TypeRef::Scaled(scale, slot) => {
                let base = self.ty(&TypeRef::Slot(*slot))?;
                let bits = match scale {
                    Scale::Double => base.bits * 2,
                    Scale::Half => base.bits / 2,
                    Scale::Quarter => base.bits / 4,
                };
                self.spec.types.iter().find(|ty| ty.kind == base.kind && ty.bits == bits)
            }
        }
    }

    pub fn declaration(&self, operand: &'a Operand) -> Option<&'a Declaration> {
        operand.declarations.iter().find(|declaration| self.holds(&declaration.when))
    }
}
