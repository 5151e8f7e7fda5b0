//! The fields of any typed struct as plain lists, so that printing and comparing are written once.

use std::fmt;

use ptxkit_isa::table::{Join, MAX_MODIFIER_FIELDS};
use ptxkit_isa::{FamilyId, Modifier, Spelling, Word};
use smallvec::{SmallVec, smallvec};

use super::constants;
use crate::Span;
use crate::isa::{Family, Form};
use crate::print::write_operands;
use crate::syntax::{Instruction, Link, Operand, OperandKind};

/// The instruction that a struct was decoded from.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin<'a>(pub Option<Instruction<'a>>);

impl Origin<'_> {
    #[inline]
    pub fn span(self) -> Span {
        self.0.map_or_else(Span::default, Instruction::span)
    }
}

/// A modifier field that can be left out: a `bool` or an `Option`.
pub(super) trait OptionalModifier {
    fn read(word: Option<Word>) -> Self;
}

impl OptionalModifier for bool {
    #[inline]
    fn read(word: Option<Word>) -> Self {
        word.is_some()
    }
}

impl<M: Modifier> OptionalModifier for Option<M> {
    #[inline]
    fn read(word: Option<Word>) -> Self {
        M::from_word(word?)
    }
}

/// Any modifier field. It is used as a trait object, which keeps the code of each struct small.
pub(super) trait AnyModifier {
    /// `flag` is the word of a `bool` field.
    fn write(&self, flag: Option<Word>) -> Option<Word>;
}

impl<M: Modifier> AnyModifier for Option<M> {
    fn write(&self, _: Option<Word>) -> Option<Word> {
        self.map(Modifier::word)
    }
}

impl AnyModifier for bool {
    fn write(&self, flag: Option<Word>) -> Option<Word> {
        flag.filter(|_| *self)
    }
}

pub(crate) struct Fields<'a> {
    pub family: Family,
    pub words: [Option<Word>; MAX_MODIFIER_FIELDS],
    pub operands: SmallVec<[Option<Operand<'a>>; 8]>,
    pub origin: Origin<'a>,
}

impl<'a> Fields<'a> {
    /// Each field comes with its index in the family.
    #[inline(never)]
    pub(super) fn new(
        family: FamilyId,
        origin: Origin<'a>,
        modifiers: &[(usize, &dyn AnyModifier)],
        given: &[(usize, Option<&Operand<'a>>)],
    ) -> Self {
        let family = Family(family);
        let (mut words, mut operands): (_, SmallVec<_>) =
            ([None; MAX_MODIFIER_FIELDS], smallvec![None; given.len()]);
        for &(field, modifier) in modifiers {
            words[field] = modifier.write(family.info().modifiers[field].flag);
        }
        for &(field, operand) in given {
            operands[field] = operand.copied();
        }
        Self { family, words, operands, origin }
    }

    /// With no field set.
    pub fn empty(family: Family) -> Self {
        let operands = smallvec![None; family.info().operands.len()];
        let words = [None; MAX_MODIFIER_FIELDS];
        Self { family, words, operands, origin: Origin::default() }
    }

    /// The form that its fields fit, if they are a legal combination.
    pub fn form(&self) -> Option<Form> {
        let (spelling, faults) = self.nearest_spelling();
        (faults == 0).then(|| Form::of(&spelling))
    }

    /// What stands for a modifier that is left out.
    pub(super) fn default<M: Modifier>(&self, field: usize) -> Option<M> {
        M::from_word(self.nearest_spelling().0.default(&self.family.info().modifiers[field])?)
    }

    /// The form with the fewest faults. Among equals, one that takes its vectors, and then the one that it was parsed as.
    fn nearest_spelling(&self) -> (Spelling, usize) {
        let parsed = self.origin.0.and_then(Instruction::form).map(|form| form.index);
        let forms = parsed.into_iter().chain(0..self.family.info().forms.len() as u8);
        let mut nearest = (Spelling::empty(self.family.0, 0), (usize::MAX, true));
        for form in forms {
            let (spelling, faults) = self.spelling(form);
            let misfit = (faults, faults == 0 && !self.has_room_for_vectors(&spelling));
            if misfit < nearest.1 {
                nearest = (spelling, misfit);
            }
            if misfit == (0, false) {
                break;
            }
        }
        (nearest.0, nearest.1.0)
    }

    /// Some forms, such as those of `mov`, differ in nothing else.
    fn has_room_for_vectors(&self, spelling: &Spelling) -> bool {
        let has_none = self.operands.iter().flatten().all(|it| constants::length(*it).is_none());
        has_none
            || spelling.operands().all(|expected| {
                let length =
                    self.operands[usize::from(expected.slot.field)].and_then(constants::length);
                let mut kinds = expected.choices.iter().map(|choice| &choice.kind);
                length.is_none() || kinds.any(|kind| constants::has_length(spelling, kind, length))
            })
    }

    /// Its words in a form, and the faults of that. A field with no place in the form weighs most.
    fn spelling(&self, index: u8) -> (Spelling, usize) {
        let mut spelling = Spelling::empty(self.family.0, index);
        let form = spelling.form_info();
        let mut placed = 0;
        for (slot, value) in form.slots.iter().zip(&mut spelling.values) {
            let word =
                slot.field.map_or(Some(slot.words[0]), |field| self.words[usize::from(field)]);
            if let Some(position) = slot.words.iter().position(|&known| Some(known) == word) {
                *value = position as u8 + 1;
                placed += usize::from(slot.field.is_some());
            }
        }
        let mut lacking = usize::from(!spelling.is_legal());
        for slot in form.operands {
            let is_present = self.operands[usize::from(slot.field)].is_some();
            placed += usize::from(is_present);
            lacking += usize::from(if is_present {
                !spelling.holds(&slot.allowed)
            } else {
                spelling.holds(&slot.required)
            });
        }
        let present = self.words.iter().flatten().count() + self.operands.iter().flatten().count();
        (spelling, 100 * (present - placed) + lacking)
    }

    /// Writes every field, even one that the form has no place for: the checker then names the fault.
    fn write_as(&self, spelling: &Spelling, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut retyped = SmallVec::<[(usize, SmallVec<[_; 1]>); 2]>::new();
        if self.operands.iter().flatten().any(|&operand| constants::has_constant(operand)) {
            retyped.extend(spelling.operands().filter_map(|expected| {
                let field = usize::from(expected.slot.field);
                let operand = self.operands[field].filter(|&it| constants::has_constant(it))?;
                Some((field, constants::retyped(spelling, &expected, operand).collect()))
            }));
        }
        let mut operands: SmallVec<[_; 8]> = SmallVec::from_slice(&self.operands);
        for (field, elements) in &retyped {
            operands[*field] = operands[*field].map(|operand| match operand.kind() {
                OperandKind::Vector(_) => Operand::vector(elements),
                OperandKind::List(_) => operand,
                _ => elements[0],
            });
        }
        let (mut words, form) = (self.words, spelling.form_info());
        f.write_str(form.head)?;
        for slot in form.slots {
            let word =
                slot.field.map_or(Some(slot.words[0]), |field| words[usize::from(field)].take());
            f.write_str(word.map_or("", Word::text))?;
        }
        words.iter().flatten().try_for_each(|word| f.write_str(word.text()))?;
        let mut ordered = SmallVec::<[(Link, Operand<'_>); 8]>::new();
        for slot in form.operands {
            ordered.extend(
                operands[usize::from(slot.field)].take().map(|operand| (slot.join.into(), operand)),
            );
        }
        ordered.extend(operands.into_iter().flatten().map(|operand| (Join::Comma.into(), operand)));
        write_operands(f, ordered.into_iter())
    }
}

impl PartialEq for Fields<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.family == other.family && self.words == other.words && self.operands == other.operands
    }
}

impl fmt::Display for Fields<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_as(&self.nearest_spelling().0, f)
    }
}

/// Shows the fields that are set.
impl fmt::Debug for Fields<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let info = self.family.info();
        let mut out = f.debug_struct(info.name);
        for (field, word) in info.modifiers.iter().zip(self.words) {
            if let Some(word) = word {
                out.field(field.name, &format_args!("{}", word.text()));
            }
        }
        for ((_, name), operand) in info.operands.iter().zip(&self.operands) {
            if let Some(operand) = operand {
                out.field(name, operand);
            }
        }
        out.finish()
    }
}
