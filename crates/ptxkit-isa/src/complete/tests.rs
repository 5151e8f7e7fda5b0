use super::*;

fn platform(version: &str, target: &str) -> Platform {
    Platform { version: version.parse().ok(), target: target.parse().ok() }
}

fn is_available(spelling: &Spelling, on: Platform) -> bool {
    let (version, target) = (on.version.unwrap(), on.target.unwrap());
    let mut all_hold = spelling.is_legal();
    spelling.gates(|gate, clause| {
        all_hold &= gate::holds(gate, version, target) != clause.is_some_and(|c| c.closes);
    });
    all_hold
}

/// Every way to fill the slots after the opcode, unless there are too many to try.
fn all_fillings(start: Spelling) -> Option<Vec<Spelling>> {
    let form = start.form_info();
    let mut all = vec![start];
    for (index, slot) in form.slots.iter().enumerate().skip(form.opcode_slots.into()) {
        let with = |mut spelling: Spelling, value| {
            spelling.values[index] = value;
            spelling
        };
        let values = u8::from(!slot.optional)..=slot.words.len() as u8;
        all = all.iter().flat_map(|&s| values.clone().map(move |value| with(s, value))).collect();
        if all.len() > 2_000 {
            return None;
        }
    }
    Some(all)
}

#[test]
fn the_search_agrees_with_trying_every_spelling() {
    let mut compared = 0;
    for on in [platform("7.0", "sm_80"), platform("9.0", "sm_100a")] {
        for start in Opcode::all().flat_map(Opcode::forms) {
            let Some(mut legal) = all_fillings(start) else { continue };
            legal.retain(|spelling| is_available(spelling, on));
            let form = start.form_info();
            let skipped = usize::from(form.opcode_slots);
            for &word in form.slots[skipped..].iter().flat_map(|slot| slot.words) {
                let has = |s: &Spelling| {
                    (skipped..form.slots.len()).any(|slot| s.word(slot as u8) == Some(word))
                };
                let found = start.complete(&[], &[word], on);
                assert_eq!(found.is_some(), legal.iter().any(has), "{word:?} in {}", form.syntax);
                assert!(found.is_none_or(|found| legal.contains(&found) && has(&found)));
                compared += 1;
            }
        }
    }
    assert!(compared > 2_000, "{compared}");
}

fn next(start: &str, on: Platform) -> Vec<&'static str> {
    next_words(start, &[], on).into_iter().map(|(word, _)| word.text()).collect()
}

#[test]
fn types_are_offered_in_the_order_of_their_slots() {
    let on = platform("7.0", "sm_80");
    assert_eq!(next("mma.sync.aligned.m16n8k16.row.col.f32", on), [".bf16", ".f16"]);
    assert_eq!(next("mma.sync.aligned.m16n8k16.row.col.f32.bf16", on), [".bf16"]);
}

#[test]
fn the_words_of_longer_opcodes_are_offered_too() {
    let words = next("mul", platform("7.0", "sm_80"));
    assert!(words.contains(&".wide") && words.contains(&".f32") && !words.contains(&".s32"));
}

#[test]
fn every_form_can_be_reached_word_by_word() {
    let on = Platform::default();
    for start in Opcode::all().flat_map(Opcode::forms) {
        let Some(goal) = start.complete(&[], &[], on).map(|goal| goal.text()) else { continue };
        for (dot, _) in goal.match_indices('.') {
            let word = crate::split_words(&goal[dot..]).next().unwrap();
            assert!(next(&goal[..dot], on).contains(&word), "{word} in {goal}");
        }
    }
}
