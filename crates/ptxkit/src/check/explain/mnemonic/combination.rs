//! Words that all belong to the opcode, but together spell none of its forms.

use ptxkit_isa::table::MAX_SLOTS;
use ptxkit_isa::table::Slot;
use ptxkit_isa::{Opcode, Word};

use super::{Explanation, Fix, Loss, is_akin, is_legal, likely, list, sort_by_nearness};
use crate::Code;
use crate::diagnostic::wording::quote;

const MAX_SYNTAX_LINES: usize = 4;

/// `words` are those of `text` after its opcode.
pub(super) fn explain(
    text: &str,
    opcode: Opcode,
    vocabulary: Vec<Word>,
    words: Vec<Word>,
) -> Vec<Explanation> {
    if words.len() > MAX_SLOTS {
        let message = format!("`{}` cannot have so many modifiers", opcode.text());
        return vec![Explanation::new(Code::IllegalModifiers, None, message)];
    }
    let first = opcode.text().split('.').count();
    let attempt = Attempt { opcode, vocabulary, words, first };
    let all = [attempt.doubled(), attempt.missing(), attempt.clash(), attempt.swapped()];
    let mut all: Vec<_> = all.into_iter().flatten().collect();
    let help = opcode
        .forms()
        .find_map(|form| form.fill(&attempt.words, &|_| true)?.broken_constraint())
        .map(|c| c.help);
    if all.is_empty() {
        all.push(attempt.no_form(text));
    }
    let help = help.filter(|help| !help.is_empty());
    all.into_iter().map(|it| help.into_iter().fold(it, Explanation::note)).collect()
}

struct Attempt {
    opcode: Opcode,
    vocabulary: Vec<Word>,
    words: Vec<Word>,
    /// How many words of the mnemonic precede them.
    first: usize,
}

impl Attempt {
    fn is_legal_after(&self, change: impl FnOnce(&mut Vec<Word>)) -> bool {
        let mut words = self.words.clone();
        change(&mut words);
        is_legal(self.opcode, &words)
    }

    fn can_remove(&self, index: usize) -> bool {
        self.is_legal_after(|words| _ = words.remove(index))
    }

    /// The words of the same slot that would be legal in place of that at `index`.
    fn replacements(&self, index: usize) -> Vec<Word> {
        let mut slots = Vec::new();
        for form in self.opcode.forms() {
            slots.extend(form.form_info().slots);
        }
        let holds = |slot: &&Slot, word: &Word| slot.words.contains(word);
        let is_alike = |slot: &&Slot| {
            slots.iter().any(|own| own.name == slot.name && holds(own, &self.words[index]))
        };
        let mut found = self.vocabulary.to_vec();
        found.retain(|word| {
            slots.iter().any(|slot| holds(slot, word) && is_alike(slot))
                && self.is_legal_after(|words| words[index] = *word)
        });
        sort_by_nearness(&mut found, self.words[index].text());
        found
    }

    fn doubled(&self) -> Option<Explanation> {
        let index = (0..self.words.len()).rfind(|&index| {
            self.words[..index].contains(&self.words[index]) && self.can_remove(index)
        })?;
        let message = format!("`{}` is written once too often", self.words[index].text());
        Some(
            Explanation::new(Code::IllegalModifiers, Some(self.first + index), message)
                .fix(Some(Fix::Remove(Loss::Nothing))),
        )
    }

    fn missing(&self) -> Option<Explanation> {
        let fits_at = |word: Word, at: usize| self.is_legal_after(|words| words.insert(at, word));
        let end = self.words.len();
        let fits = |&word: &Word| {
            fits_at(word, end) || (word.info().order != 0 && (0..end).any(|at| fits_at(word, at)))
        };
        let additions: Vec<Word> = self.vocabulary.iter().copied().filter(fits).collect();
        let message = format!("`{}` needs {} here", self.opcode.text(), list(&additions));
        let fix = match additions[..] {
            [] => return None,
            [only] => fits_at(only, end).then_some(Fix::Append(only)),
            _ => None,
        };
        Some(Explanation::new(Code::MissingModifier, None, message).fix(fix))
    }

    fn swapped(&self) -> Option<Explanation> {
        let mut pairs =
            (0..self.words.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let (first, second) = pairs
            .find(|&(first, second)| self.is_legal_after(|words| words.swap(first, second)))?;
        let message = format!(
            "`{}` must come before `{}`",
            self.words[second].text(),
            self.words[first].text()
        );
        Some(
            Explanation::new(Code::IllegalModifiers, Some(self.first + second), message)
                .note("the order of these modifiers gives their roles"),
        )
    }

    /// Blames the last word that can be changed or dropped, and names the others that can.
    fn clash(&self) -> Option<Explanation> {
        let suspects = (0..self.words.len())
            .map(|index| (index, self.replacements(index), self.can_remove(index)));
        let mut suspects: Vec<_> =
            suspects.filter(|(_, others, can_remove)| *can_remove || !others.is_empty()).collect();
        let blamed = suspects
            .iter()
            .rposition(|&(_, _, can_remove)| can_remove)
            .or(suspects.len().checked_sub(1))?;
        let (index, others, can_remove) = suspects.remove(blamed);
        let word = self.words[index].text();
        let partners: Vec<&str> =
            suspects.iter().map(|&(index, ..)| self.words[index].text()).collect();
        let (message, taker) = match partners[..] {
            [] => (
                format!("`{}` does not take `{word}` here", self.opcode.text()),
                "here it".to_owned(),
            ),
            _ => (
                format!("`{word}` cannot be combined with `{}`", partners.join("` and `")),
                format!("`{}`", partners.concat()),
            ),
        };
        let fault = Explanation::new(Code::IllegalModifiers, Some(self.first + index), message);
        let fault = if others.is_empty() {
            fault
        } else {
            fault.note(format!("{taker} takes {}", list(&others)))
        };
        let for_partners =
            suspects.iter().filter(|(_, others, _)| !others.is_empty() && !can_remove);
        let fault = for_partners.fold(fault, |fault, (index, others, _)| {
            fault.note(format!(
                "in place of `{}`, `{word}` takes {}",
                self.words[*index].text(),
                list(others)
            ))
        });
        let is_akin = others.first().is_some_and(|other| is_akin(other.text(), word));
        let replacements = if is_akin || !can_remove { likely(&others, word) } else { Vec::new() };
        // Where a word of its own kind would do, dropping it would change the meaning.
        Some(
            fault
                .fix(replacements)
                .fix((can_remove && !is_akin).then_some(Fix::Remove(Loss::of(word)))),
        )
    }

    fn no_form(&self, text: &str) -> Explanation {
        let fault = Explanation::new(
            Code::IllegalModifiers,
            None,
            format!("{} is not a form of `{}`", quote(text), self.opcode.text()),
        );
        let mut forms: Vec<_> = self.opcode.forms().map(|form| form.form_info()).collect();
        forms.sort_by_key(|form| {
            self.words
                .iter()
                .filter(|word| !form.slots.iter().any(|slot| slot.words.contains(word)))
                .count() as u64
        });
        let lines: Vec<&str> =
            forms.iter().take(MAX_SYNTAX_LINES).map(|form| form.syntax).collect();
        fault
            .note(format!("the nearest forms are:\n{}", lines.join("\n")))
            .note(format!("`ptxkit explain {}` lists the legal combinations", self.opcode.text()))
    }
}
