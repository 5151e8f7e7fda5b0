//! Explanations in the words that name the instruction.

use ptxkit_isa::table::MAX_SLOTS;
use ptxkit_isa::{Opcode, Word, split_words};

use super::{Explanation, Fix, is_legal, list, relatives};
use crate::Code;
use crate::diagnostic::wording::{closest, one_of, quote};

pub(super) fn unknown(text: &str) -> Explanation {
    let head = text.split('.').next().unwrap_or_default();
    if relatives(text).next().is_none() {
        let heads = Opcode::all().filter_map(|opcode| opcode.text().split('.').next());
        let fix = closest(head, heads).map(|head| Fix::Respell(head.to_owned(), false));
        return Explanation::new(
            Code::UnknownInstruction,
            Some(0),
            format!("no instruction is called {}", quote(head)),
        )
        .fix(fix);
    }
    let written: Vec<&str> = text.split('.').collect();
    let agreeing = |opcode: &Opcode| {
        opcode.text().split('.').zip(&written).take_while(|(a, b)| a == *b).count()
    };
    let known = relatives(text).map(|opcode| agreeing(&opcode)).max().unwrap_or(1);
    let mut next: Vec<&str> = relatives(text)
        .filter(|o| agreeing(o) == known)
        .filter_map(|o| split_words(o.text()).nth(known - 1))
        .collect();
    next.dedup();
    let fix = split_words(text)
        .nth(known - 1)
        .and_then(|word| closest(word, &next))
        .map(|word| Fix::Respell((*word).to_owned(), false));
    let message = format!(
        "`{}` must be followed by {}",
        written[..known].join("."),
        one_of(next.iter().map(|word| quote(word)))
    );
    Explanation::new(Code::UnknownInstruction, fix.is_some().then_some(known), message).fix(fix)
}

/// For a mnemonic whose words are legal in another order, as those of `mul.s32.lo` are in `mul.lo.s32`.
pub(super) fn scattered(text: &str) -> Option<Explanation> {
    let all: Vec<Word> =
        split_words(text).take(MAX_SLOTS + 1).map(Word::find).collect::<Option<_>>()?;
    relatives(text).find_map(|opcode| {
        let mut rest = all.clone();
        for own in split_words(opcode.text()) {
            rest.remove(rest.iter().position(|word| word.text() == own)?);
        }
        let fix = Fix::Rewrite(opcode.spellings(&rest).next()?.text());
        let message =
            format!("the words of the opcode `{}` must come first, with no blanks", opcode.text());
        Some(Explanation::new(Code::IllegalModifiers, None, message).fix(Some(fix)))
    })
}

/// For a mnemonic that only a longer opcode would make legal, as `mul.lo` does `mul.s32`.
pub(super) fn too_short(text: &str, opcode: Opcode) -> Option<Explanation> {
    let words: Vec<Word> =
        split_words(&text[opcode.text().len()..]).map(Word::find).collect::<Option<_>>()?;
    let vocabulary = opcode.vocabulary();
    let longer = relatives(text).filter(|other| is_legal(*other, &words));
    let additions: Vec<Word> =
        longer.filter_map(|other| Word::find(other.text().strip_prefix(opcode.text())?)).collect();
    let message = format!("`{}` must be followed by {} here", opcode.text(), list(&additions));
    let is_foreign = words.iter().any(|word| !vocabulary.contains(word));
    (is_foreign && !additions.is_empty())
        .then(|| Explanation::new(Code::MissingModifier, None, message))
}
