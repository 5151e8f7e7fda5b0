//! A word that no form of the opcode has.

use ptxkit_isa::{Modifier, Opcode, Type, Word, split_words};

use super::{Explanation, Fix, Loss, is_akin, likely, list, relatives, sort_by_nearness};
use crate::Code;
use crate::diagnostic::wording::{closest, one_of, quote};
use crate::modifier::Sem;

/// With its dot. One slip in a word as short as `.rnd` leaves too little to be sure of.
const MAX_SHORT_WORD: usize = 4;

/// `index` is the place of `word` in `text`.
pub(super) fn unknown(
    text: &str,
    opcode: Opcode,
    vocabulary: &[Word],
    index: usize,
    word: &str,
) -> Explanation {
    let respelt = |other: &str| -> Option<()> {
        let mut respelt = text.split('.').next().unwrap_or_default().to_owned();
        for (known, at) in split_words(text).zip(1..) {
            respelt += if at == index { other } else { known };
        }
        crate::bind::Mnemonic::new(&respelt, respelt.len()).candidates.first().map(drop)
    };
    let mut known: Vec<&str> = vocabulary.iter().map(|word| word.text()).collect();
    for relative in relatives(text) {
        split_words(relative.text()).for_each(|word| known.push(word));
    }
    known.sort_unstable();
    known.dedup();
    let mut fitting = known.clone();
    fitting.retain(|other| respelt(other).is_some());
    let fault = Explanation::new(
        Code::UnknownModifier,
        Some(index),
        format!("`{}` has no modifier {}", opcode.text(), quote(word)),
    );
    let is_type = |word: &str| Word::find(word).and_then(Type::from_word).is_some();
    if is_type(word) && fitting.iter().any(|other| is_type(other)) {
        return fault.note(format!(
            "here it takes {}",
            one_of(fitting.iter().filter(|other| is_type(other)))
        ));
    }
    let is_real = Word::find(word).is_some();
    let mut others: Vec<Word> = fitting.iter().filter_map(|other| Word::find(other)).collect();
    sort_by_nearness(&mut others, word);
    let has_kin = others.first().is_some_and(|other| is_akin(other.text(), word));
    let slip = closest(word, &fitting).or_else(|| closest(word, &known).filter(|_| !is_real));
    match slip.filter(|_| !has_kin) {
        Some(meant) => {
            let rival = closest(word, fitting.iter().filter(|other| *other != meant));
            let is_certain = !is_real
                && rival.is_none()
                && fitting.contains(meant)
                && word.len() > MAX_SHORT_WORD;
            fault.fix([Fix::Respell((*meant).to_owned(), is_certain)])
        }
        None if has_kin => fault.fix(likely(&others, word)),
        None => {
            let (loss, is_order) = (Loss::of(word), |it: &Word| Sem::from_word(*it).is_some());
            let orders: Vec<Word> = others.into_iter().filter(is_order).collect();
            let mut fault = fault.fix(respelt("").map(|()| Fix::Remove(loss)));
            if matches!(loss, Loss::Order) && !orders.is_empty() {
                fault = fault.note(format!("its order can be {}", list(&orders)));
            }
            if word == ".seq_cst" {
                fault = fault.note("for sequential consistency, run `fence.sc` before it");
            }
            fault
        }
    }
}
