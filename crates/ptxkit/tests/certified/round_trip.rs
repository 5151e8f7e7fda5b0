//! Any legal instruction prints from its struct, parses again, and decodes to an equal value.

use std::collections::HashSet;

use fastrand::Rng;
use ptxkit::isa::Family;
use ptxkit::syntax::Instruction;
use ptxkit_isa::FAMILIES;
use ptxkit_isa::table::Slot;

use crate::{Batch, batches, verdicts};

/// How many variations are drawn of each accepted statement in the sample.
const VARIATIONS: usize = 6;

fn slots(instruction: Instruction) -> &'static [Slot] {
    let form = instruction.form().unwrap();
    let family = FAMILIES.iter().find(|family| family.name == form.family().name()).unwrap();
    family.forms[form.family().forms().position(|each| each == form).unwrap()].slots
}

/// Gives up to three slots another of the values that the spec has for them, and may swap two words.
fn vary(statement: &str, slots: &[Slot], rng: &mut Rng) -> String {
    let (mnemonic, operands) = statement.split_at(statement.find([' ', ';']).unwrap());
    let mut words: Vec<_> = mnemonic.split('.').collect();
    for _ in 0..rng.usize(1..=3) {
        let Some(slot) = rng.choice(slots) else { break };
        let choices: Vec<_> = slot.words.iter().map(|word| &word.text()[1..]).collect();
        let new = rng.choice(&choices).copied().filter(|_| !slot.optional || rng.bool());
        let old = words.iter().skip(1).position(|word| choices.contains(word));
        words.splice(old.map_or(words.len()..words.len(), |at| at + 1..at + 2), new);
    }
    if words.len() > 2 && rng.bool() {
        let at = rng.usize(2..words.len());
        words.swap(at - 1, at);
    }
    words.join(".") + operands
}

#[test]
fn a_decoded_instruction_prints_and_decodes_to_an_equal_value() {
    let mut rng = Rng::with_seed(1);
    let mut forms = HashSet::new();
    for verdicts in batches(verdicts().filter(|verdict| verdict.accepted)) {
        let (platform, sample) = (verdicts[0].platform, Batch::of(&verdicts));
        for round in 0..=VARIATIONS {
            let statements = sample.valid().map(|(index, instruction)| match round {
                0 => verdicts[index].statement.to_owned(),
                _ => vary(verdicts[index].statement, slots(instruction), &mut rng),
            });
            let first = Batch::new(platform, &statements.collect::<Vec<_>>());
            let decoded: Vec<_> = first.valid().map(|(_, each)| each.decode()).collect();
            let printed: Vec<_> = decoded.iter().map(ToString::to_string).collect();
            let second = Batch::new(platform, &printed);
            for (text, error) in printed.iter().zip(&second.errors) {
                assert_eq!(*error, None, "{text}");
            }
            assert_eq!(second.valid().count(), decoded.len());
            for (index, again) in second.valid() {
                assert_eq!(again.decode(), decoded[index], "{}", printed[index]);
                forms.extend(again.form());
            }
        }
    }
    assert_eq!(forms.len(), Family::all().flat_map(Family::forms).count());
}
