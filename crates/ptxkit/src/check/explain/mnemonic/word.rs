//! A word that no form of the opcode has.

use ptxkit_isa::{Modifier, Opcode, Type, Word, split_words};

use super::{Explanation, Fix, relatives};
use crate::Code;
use crate::diagnostic::wording::{closest, one_of, quote};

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
    match closest(word, &fitting)
        .or_else(|| closest(word, &known).filter(|_| Word::find(word).is_none()))
    {
        Some(meant) => fault.fix(Some(Fix::Replace((*meant).to_owned()))),
        None => fault.fix(respelt("").map(|()| Fix::Remove)),
    }
}
