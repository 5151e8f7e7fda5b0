//! Changes one thing in a legal statement. The result may be legal too: ptxas decides.

use fastrand::Rng;

use super::operands::{Argument, Statement, braces, register};
use crate::spec::model::{Family, Join, Kind};

const REGISTER_TYPES: [&str; 15] = [
    "pred", "b8", "b16", "u16", "f16", "b32", "u32", "s32", "f32", "f16x2", "b64", "u64", "s64",
    "f64", "b128",
];
const OTHER_CLASSES: [&str; 10] =
    ["0", "1", "-1", "0f3F800000", "1.5", "_", "in_global", "%laneid", "%v2_b32", "%v4_f32"];
const ELEMENTS: [&str; 8] = ["1", "0f3F800000", "1.5", "_", "%b16_9", "%u32_9", "%f32_9", "%b64_9"];
const ADDRESSES: [&str; 10] = [
    "in_global",
    "in_shared",
    "in_const",
    "in_local",
    "in_param",
    "%b16_9",
    "%b32_9",
    "%u64_9+8",
    "%f32_9",
    "64",
];
/// Words that many instructions take, and so are easily tried on one that does not.
const COMMON_WORDS: [&str; 18] = [
    "ftz", "sat", "rn", "rz", "approx", "relu", "sync", "aligned", "global", "shared", "relaxed",
    "cta", "gpu", "v2", "b32", "u32", "f32", "volatile",
];

/// Swaps, drops, adds or moves one modifier. `None` if the change drawn does not apply.
pub fn modifier<'a>(
    base: &Statement<'a>,
    family: &'a Family,
    rng: &mut Rng,
) -> Option<Statement<'a>> {
    let spelling = &base.spelling;
    let mut changed = base.clone();
    let words = &mut changed.words;
    match rng.u8(..8) {
        // Another value of a slot, with the operands that it would take.
        0..3 => {
            let slot = rng.choice(0..spelling.values.len())?;
            let values = spelling.form.slots[slot].values();
            let other = spelling.with(slot, rng.usize(values));
            return Some(Statement {
                gates: changed.gates,
                ..Statement::new(other, None, false, rng)
            });
        }
        3 => {
            let slot = rng.choice(0..spelling.values.len())?;
            let known = spelling.spec.enum_named(spelling.form.slots[slot].enum_name.as_ref()?)?;
            let position = words.iter().rposition(|&word| Some(word) == spelling.word(slot))?;
            words[position] = &rng.choice(&known.variants)?.word;
        }
        4 => drop(words.remove(rng.choice(1..words.len())?)),
        5 | 6 => {
            let slots = family.forms.iter().flat_map(|form| &form.slots);
            let slot = rng.choice(slots.collect::<Vec<_>>())?;
            let own = rng.choice(&slot.words)?;
            let word = if rng.bool() { own } else { rng.choice(COMMON_WORDS)? };
            (!words.contains(&word)).then(|| words.insert(rng.usize(1..=words.len()), word))?;
            changed.added = Some(word);
        }
        _ => {
            let word = words.remove(rng.choice(1..words.len())?);
            words.insert(rng.usize(1..=words.len()), word);
        }
    }
    Some(changed)
}

/// Drops the operand at `index`, adds one after it, or changes its type, class, length or value.
pub fn operand<'a>(base: &Statement<'a>, index: usize, rng: &mut Rng) -> Option<Statement<'a>> {
    let mut changed = base.clone();
    let Argument { operand, kind, text } = base.arguments.get(index)?;
    let stands_alone = operand.join == Join::Comma && !operand.bracketed;
    let is_joined =
        base.arguments.get(index + 1).is_some_and(|next| next.operand.join != Join::Comma);
    let replacement = match rng.u8(..10) {
        0 if !is_joined => {
            changed.arguments.remove(index);
            return Some(changed);
        }
        1 if stands_alone && !is_joined => {
            changed.arguments.insert(index, base.arguments[index].clone());
            return Some(changed);
        }
        _ if matches!(kind, Kind::Address(..)) => rng.choice(ADDRESSES)?.to_owned(),
        2 | 3 if stands_alone && !is_joined => rng.choice(OTHER_CLASSES)?.to_owned(),
        4 => register(rng.choice(REGISTER_TYPES)?, 9),
        _ if text.starts_with('{') => vector(text, rng)?,
        _ => match outside_range(base, kind, rng) {
            Some(value) => value.to_string(),
            None => register(rng.choice(REGISTER_TYPES)?, 9),
        },
    };
    changed.arguments[index].text = replacement;
    Some(changed)
}

/// Another length, another type for all elements, one odd element, or a vector register.
fn vector(text: &str, rng: &mut Rng) -> Option<String> {
    let mut elements: Vec<_> =
        text.trim_matches(['{', '}']).split(',').map(str::to_owned).collect();
    let length = elements.len();
    match rng.u8(..6) {
        0 | 1 => {
            let ty = rng.choice(REGISTER_TYPES)?;
            elements = (0..length).map(|index| register(ty, index)).collect();
        }
        2 => elements[rng.usize(..length)] = rng.choice(ELEMENTS)?.to_owned(),
        3 if matches!(length, 2 | 4) => {
            return Some(format!("%v{length}_{}", rng.choice(["b32", "f32"])?));
        }
        _ => {
            let other = rng.choice([length - 1, length + 1, length / 2, length * 2]);
            elements.resize(other.filter(|&n| n > 0)?, elements[length - 1].clone());
        }
    }
    Some(braces(elements))
}

fn outside_range(base: &Statement, kind: &Kind, rng: &mut Rng) -> Option<i64> {
    match kind {
        Kind::IntegerRange { min, max, step, .. } => {
            let (min, max) = (base.spelling.count(min), base.spelling.count(max));
            rng.choice([min - step, max.saturating_add(*step), min + 1])
        }
        Kind::IntegerSet(values) => {
            let value = *rng.choice(values)?;
            rng.choice([value - 1, value + 1, value * 2, 0])
        }
        _ => None,
    }
}
