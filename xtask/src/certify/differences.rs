//! The disagreements that `docs/ptxas-agreement.md` lists, under the same names.

use super::{Judged, Verdict};

pub struct Difference {
    pub name: &'static str,
    applies: fn(&Judged) -> bool,
}

pub static DIFFERENCES: [Difference; 3] = [
    Difference { name: "crash", applies: |judged| judged.ptxas == Verdict::Crashed },
    Difference { name: "failed expansion", applies: is_failed_expansion },
    Difference { name: "stray .pred", applies: has_stray_pred },
];

pub fn find(judged: &Judged) -> Option<&'static Difference> {
    DIFFERENCES.iter().find(|difference| (difference.applies)(judged))
}

/// ptxas complains of an instruction that it wrote itself.
fn is_failed_expansion(judged: &Judged) -> bool {
    let Verdict::Refused(message) = &judged.ptxas else { return false };
    let named =
        message.split_once("instruction '").and_then(|(_, rest)| rest.split(['\'', '.']).next());
    named.is_some_and(|head| judged.case.words().next() != Some(head))
}

fn has_stray_pred(judged: &Judged) -> bool {
    let mut slots = judged.case.form.iter().flat_map(|form| &form.slots);
    judged.ptxas == Verdict::Accepted
        && judged.case.words().any(|word| word == "pred")
        && slots.all(|slot| slot.value_of("pred").is_none())
}
