//! One way to fill the slots of a form, and what the spec says of it.

use crate::table::{
    Cond, Constraint, Count, FamilyInfo, FormInfo, GateClause, MAX_SLOTS, Row, SpaceRef, Table,
    TypeRef,
};
use crate::{FAMILIES, FamilyId, Modifier, Space, Type, TypeExt, Word};

/// A form with a word, or none, in each slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spelling {
    pub family: FamilyId,
    /// An index into the family's forms.
    pub form: u8,
    /// For each slot, 0 if it is empty, or one more than the index of its word.
    pub values: [u8; MAX_SLOTS],
}

impl Spelling {
    pub fn empty(family: FamilyId, form: u8) -> Self {
        Self { family, form, values: [0; MAX_SLOTS] }
    }

    pub fn family_info(&self) -> &'static FamilyInfo {
        FAMILIES[self.family as usize]
    }

    pub fn form_info(&self) -> &'static FormInfo {
        &self.family_info().forms[usize::from(self.form)]
    }

    pub fn word(&self, slot: u8) -> Option<Word> {
        let index = self.values[usize::from(slot)].checked_sub(1)?;
        Some(self.form_info().slots[usize::from(slot)].words[usize::from(index)])
    }

    /// Its words, in the order of the syntax line.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        (0..self.form_info().slots.len() as u8).filter_map(|slot| self.word(slot))
    }

    /// The mnemonic, with the words in the order of the syntax line.
    pub fn text(&self) -> String {
        std::iter::once(self.form_info().head).chain(self.words().map(Word::text)).collect()
    }

    /// Whether every required slot is filled, every table has a row for it, and no constraint forbids it.
    pub fn is_legal(&self) -> bool {
        let form = self.form_info();
        form.slots.iter().zip(self.values).all(|(slot, value)| slot.optional || value != 0)
            && form.tables.iter().all(|table| self.row(table).is_some())
            && self.broken_constraint().is_none()
    }

    pub fn row(&self, table: &'static Table) -> Option<&'static Row> {
        let has = |(&slot, cell): (&u8, &u64)| cell >> self.values[usize::from(slot)] & 1 == 1;
        table.rows.iter().find(|row| table.slots.iter().zip(row.cells).all(has))
    }

    pub fn broken_constraint(&self) -> Option<&'static Constraint> {
        self.form_info().constraints.iter().find(|constraint| {
            self.holds(&constraint.when) && !constraint.then.as_ref().is_some_and(|c| self.holds(c))
        })
    }

    /// Calls `visit` with each gate that applies: its clause, or `None` for that of a table row.
    pub fn gates(&self, mut visit: impl FnMut(crate::table::Gate, Option<&'static GateClause>)) {
        let form = self.form_info();
        for clause in form.gates.iter().filter(|clause| self.holds(&clause.when)) {
            visit(clause.gate, Some(clause));
        }
        for row in form.tables.iter().filter_map(|table| self.row(table)) {
            row.gates.iter().for_each(|gate| visit(gate, None));
        }
    }

    pub fn holds(&self, cond: &Cond) -> bool {
        match *cond {
            Cond::Always => true,
            Cond::In(slot, set) => set >> self.values[usize::from(slot)] & 1 == 1,
            Cond::Not(inner) => !self.holds(inner),
            Cond::All(parts) => parts.iter().all(|part| self.holds(part)),
            Cond::Any(parts) => parts.iter().any(|part| self.holds(part)),
            Cond::Less(a, b) => self.count(a) < self.count(b),
            Cond::Equal(a, b) => self.count(a) == self.count(b),
        }
    }

    /// The words that make `cond` hold.
    pub fn causes(&self, cond: &Cond) -> Vec<Word> {
        match *cond {
            Cond::In(slot, _) if self.holds(cond) => self.word(slot).into_iter().collect(),
            Cond::All(parts) | Cond::Any(parts) if self.holds(cond) => {
                parts.iter().flat_map(|part| self.causes(part)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn count(&self, count: &Count) -> i64 {
        match *count {
            Count::Int(value) => value,
            Count::Number(slot, which) => {
                self.word(slot).map_or(1, |word| word.info().numbers[usize::from(which)].into())
            }
            Count::Bits(slot) => self.slot_type(slot).map_or(0, |ty| ty.bits().into()),
            Count::Add(a, b) => self.count(a) + self.count(b),
            Count::Sub(a, b) => self.count(a) - self.count(b),
            Count::Mul(a, b) => self.count(a) * self.count(b),
            Count::DivCeil(a, b) => {
                let divisor = self.count(b).max(1);
                (self.count(a) + divisor - 1) / divisor
            }
            Count::Max(a, b) => self.count(a).max(self.count(b)),
            Count::Choose(options) => {
                options.iter().find(|(when, _)| self.holds(when)).map_or(0, |(_, c)| self.count(c))
            }
        }
    }

    fn slot_type(&self, slot: u8) -> Option<Type> {
        self.word(slot).and_then(Type::from_word)
    }

    /// An empty slot counts as `.b32`.
    pub fn ty(&self, ty: TypeRef) -> Type {
        let of = |slot| self.slot_type(slot).unwrap_or(Type::B32);
        match ty {
            TypeRef::Fixed(ty) => ty,
            TypeRef::Slot(slot) => of(slot),
            TypeRef::Double(slot) => of(slot).with_bits(of(slot).bits() * 2),
            TypeRef::Half(slot) => of(slot).with_bits(of(slot).bits() / 2),
            TypeRef::Quarter(slot) => of(slot).with_bits(of(slot).bits() / 4),
        }
    }

    /// `None` for a generic address, and for tensor memory.
    pub fn space(&self, space: SpaceRef) -> Option<Space> {
        match space {
            SpaceRef::Generic | SpaceRef::TensorMemory => None,
            SpaceRef::Fixed(space) => Some(space),
            SpaceRef::Slot(slot) => self.word(slot).and_then(Space::from_word),
        }
    }
}
