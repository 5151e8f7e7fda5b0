//! Checks on whole families: what the tables, the structs and the matcher rely on.

use std::collections::BTreeSet;

use super::eval::Spelling;
use super::mistake::Mistakes;
use super::model::{Cond, Family, Form, Join, Kind, Operand, Spec};
use super::names::{is_keyword, struct_field};

// The limits in `ptxkit-isa/src/table.rs`.
const MAX_SLOTS: usize = 24;
const MAX_MODIFIER_FIELDS: usize = 20;
const MAX_OPERANDS: usize = 16;
const MAX_FORMS: usize = 256;

/// Names that every struct has for itself.
const RESERVED_FIELDS: [&str; 4] = ["span", "form", "new", "origin"];

pub fn run(spec: &Spec, mistakes: &mut Mistakes) {
    for family in &spec.families {
        for message in family_mistakes(family) {
            mistakes.add(&family.place, message);
        }
        for (index, form) in family.forms.iter().enumerate() {
            let twin = family.forms[..index].iter().find(|other| are_twins(family, form, other));
            let twin = twin.map(|twin| {
                let line = twin.place.line;
                format!(
                    "only fixed words tell this form from that on line {line}: make them a slot"
                )
            });
            let limits = [
                over_limit(form.slots.len(), MAX_SLOTS, "slots"),
                over_limit(form.operands.len(), MAX_OPERANDS, "operands"),
            ];
            let operands = (0..form.operands.len()).map(|index| operand_mistake(spec, form, index));
            for message in operands.chain(limits).chain([twin]).flatten() {
                mistakes.add(&form.place, message);
            }
        }
    }
}

fn over_limit(count: usize, limit: usize, what: &str) -> Option<String> {
    (count > limit).then(|| format!("{count} {what}, but the tables hold at most {limit}"))
}

fn family_mistakes(family: &Family) -> Vec<String> {
    let mut messages = Vec::new();
    messages.extend(family.forms.is_empty().then(|| "the family has no form".to_owned()));
    messages.extend(over_limit(family.forms.len(), MAX_FORMS, "forms"));
    messages.extend(over_limit(family.modifiers.len(), MAX_MODIFIER_FIELDS, "modifier fields"));
    let modifiers = family.modifiers.iter().map(|field| &field.name);
    let mut seen = BTreeSet::new();
    for name in modifiers.chain(family.operands.iter().map(|field| &field.name)) {
        let name = struct_field(name);
        let is_snake_case = name.starts_with(|c: char| c.is_ascii_lowercase())
            && !name.contains(|c: char| c.is_ascii_uppercase() || c == ':');
        if is_keyword(name) || RESERVED_FIELDS.contains(&name) || !is_snake_case {
            messages
                .push(format!("`{name}` cannot name a field; a flag is renamed by `.new = .old;`"));
        } else if !seen.insert(name) {
            messages.push(format!("`{name}` names both a modifier and an operand"));
        }
    }
    messages
}

/// Whether one value of the struct fits both forms, although they are spelt differently.
fn are_twins(family: &Family, a: &Form, b: &Form) -> bool {
    fn fixed_words(form: &Form) -> Vec<&String> {
        let fixed = form.slots.iter().filter(|slot| slot.field.is_none());
        let mut words: Vec<_> = fixed.map(|slot| &slot.words[0]).collect();
        words.sort();
        words.push(&form.head);
        words
    }
    fn values(form: &Form, field: usize) -> BTreeSet<Option<&str>> {
        match form.slots.iter().find(|slot| slot.field == Some(field)) {
            Some(slot) => slot.values().map(|value| slot.word(value)).collect(),
            None => BTreeSet::from([None]),
        }
    }
    let has_required_of = |form: &Form, other: &Form| {
        let mut required = other.operands.iter().filter(|operand| operand.required == Cond::Always);
        required.all(|operand| form.operands.iter().any(|own| own.field == operand.field))
    };
    fixed_words(a) != fixed_words(b)
        && (0..family.modifiers.len()).all(|field| !values(a, field).is_disjoint(&values(b, field)))
        && has_required_of(a, b)
        && has_required_of(b, a)
}

fn operand_mistake(spec: &Spec, form: &Form, index: usize) -> Option<String> {
    let operand = &form.operands[index];
    let name = &operand.name;
    if form.operands[..index].iter().any(|other| other.name == *name) {
        return Some(format!("the operand `{name}` is used twice"));
    }
    if operand.declarations.is_empty() {
        return Some(format!("the operand `{name}` has no declaration that fits this form"));
    }
    if operand.allowed == Cond::NEVER {
        return Some(format!("`has` never allows the operand `{name}` in this form"));
    }
    let before = form.operands[..=index].iter().rev();
    let mut optional = before.take_while(|operand| operand.required != Cond::Always).skip(1);
    let rival = optional.find(|other| are_ambiguous(spec, form, other, operand))?;
    Some(format!("neither `has` nor their kinds tell `{}` from `{name}`", rival.name))
}

/// Whether some spelling leaves both operands free, with a register that would fit either.
fn are_ambiguous(spec: &Spec, form: &Form, a: &Operand, b: &Operand) -> bool {
    if a.join != b.join || a.join == Join::Pipe || a.bracketed != b.bracketed {
        return false;
    }
    let mut slots = BTreeSet::new();
    for operand in [a, b] {
        let conds = operand.declarations.iter().map(|declaration| &declaration.when);
        conds
            .chain([&operand.required, &operand.allowed])
            .for_each(|c| c.collect_slots(&mut slots));
    }
    Spelling::first(spec, form).variations(slots).iter().any(|spelling| {
        let shapes = |operand: &Operand| -> BTreeSet<String> {
            let is_free = spelling.holds(&operand.allowed) && !spelling.holds(&operand.required);
            let declaration = spelling.declaration(operand).filter(|_| is_free);
            let choices = declaration.into_iter().flat_map(|declaration| &declaration.choices);
            choices.map(|choice| shape(spelling, &choice.kind)).collect()
        };
        !shapes(a).is_disjoint(&shapes(b))
    })
}

/// Equal for kinds that an operand's class and width do not tell apart.
fn shape(spelling: &Spelling, kind: &Kind) -> String {
    match kind {
        Kind::Value(value) | Kind::VectorIfFilled(value, _) => {
            format!("{} bits", spelling.ty(&value.ty).map_or(0, |ty| ty.bits))
        }
        Kind::Vector(..) | Kind::Fragment(..) | Kind::Tuple(_) => "vector".into(),
        Kind::AnyInteger | Kind::Constant(_) | Kind::IntegerRange { .. } | Kind::IntegerSet(_) => {
            "constant".into()
        }
        other => format!("{:?}", std::mem::discriminant(other)),
    }
}
