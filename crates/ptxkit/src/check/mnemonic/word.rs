//! A word that no form of the opcode has.

use ptxkit_isa::{Modifier, Opcode, Type, Word, split_words};

use super::{Fault, Fix, relatives};
use crate::Code;
use crate::diagnostic::wording::{closest, one_of, quote};

/// `index` is the place of `word` in `text`.
pub(super) fn unknown(
    text: &str,
    opcode: Opcode,
    vocabulary: &[Word],
    index: usize,
    word: &str,
) -> Fault {
    let respelt = |other: &str| -> Option<()> {
        let words = split_words(text)
            .enumerate()
            .map(|(at, known)| if at + 1 == index { other } else { known });
        let text: String = text.split('.').take(1).chain(words).collect();
        crate::bind::Mnemonic::new(&text, text.len()).candidates.first().map(drop)
    };
    let opcode_words = relatives(text).flat_map(|opcode| split_words(opcode.text()));
    let mut known: Vec<&str> =
        vocabulary.iter().map(|word| word.text()).chain(opcode_words).collect();
    known.sort_unstable();
    known.dedup();
    let fitting: Vec<&str> =
        known.iter().copied().filter(|other| respelt(other).is_some()).collect();
    let fault = Fault::new(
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
