//! The fields of any typed struct as plain lists, so that printing and comparing are written once.

use std::fmt;
use std::marker::PhantomData;

use ptxkit_isa::table::{FormInfo, Join, MAX_MODIFIER_FIELDS};
use ptxkit_isa::{FamilyId, Modifier, Spelling, Word};

use crate::Span;
use crate::isa::{Family, Form};
use crate::print::write_operands;
use crate::syntax::Link;
use crate::syntax::Operand;

/// Where a struct was decoded from.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin<'a> {
    pub span: Span,
    form: Option<u8>,
    module: PhantomData<&'a ()>,
}

impl Origin<'_> {
    #[inline]
    pub fn parsed(span: Span, form: u8) -> Self {
        Self { span, form: Some(form), module: PhantomData }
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
    pub operands: Vec<Option<Operand<'a>>>,
    pub span: Span,
    parsed_form: Option<u8>,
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
        let (mut words, mut operands) = ([None; MAX_MODIFIER_FIELDS], vec![None; given.len()]);
        for &(field, modifier) in modifiers {
            words[field] = modifier.write(family.info().modifiers[field].flag);
        }
        for &(field, operand) in given {
            operands[field] = operand.copied();
        }
        Self { family, words, operands, span: origin.span, parsed_form: origin.form }
    }

    /// With no field set.
    pub fn empty(family: Family) -> Self {
        let operands = vec![None; family.info().operands.len()];
        let words = [None; MAX_MODIFIER_FIELDS];
        Self { family, words, operands, span: Span::default(), parsed_form: None }
    }

    /// The form that its fields fit, if they are a legal combination.
    pub fn form(&self) -> Option<Form> {
        let (index, faults) = self.nearest_form();
        (faults == 0).then_some(Form { family: self.family, index })
    }

    /// The form with the fewest faults; among equals, the one that it was parsed as.
    fn nearest_form(&self) -> (u8, usize) {
        let forms = self.parsed_form.into_iter().chain(0..self.family.info().forms.len() as u8);
        let mut nearest = (0, usize::MAX);
        for form in forms {
            let faults = self.faults(form);
            if faults < nearest.1 {
                nearest = (form, faults);
            }
            if faults == 0 {
                break;
            }
        }
        nearest
    }

    /// A field with no place in the form weighs most.
    fn faults(&self, index: u8) -> usize {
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
        100 * (present - placed) + lacking
    }

    /// Writes every field, even one that the form has no place for: the checker then names the fault.
    fn write_as(&self, form: &FormInfo, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut words, mut operands) = (self.words, self.operands.clone());
        f.write_str(form.head)?;
        for slot in form.slots {
            let word =
                slot.field.map_or(Some(slot.words[0]), |field| words[usize::from(field)].take());
            f.write_str(word.map_or("", Word::text))?;
        }
        words.iter().flatten().try_for_each(|word| f.write_str(word.text()))?;
        let mut ordered: Vec<(Link, Operand<'a>)> = Vec::new();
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
        self.write_as(&self.family.info().forms[usize::from(self.nearest_form().0)], f)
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
