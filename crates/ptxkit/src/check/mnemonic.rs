//! Explains a mnemonic that spells no form, by the smallest changes that would make it spell one.

use std::collections::HashMap;

use ptxkit_isa::{Modifier, Opcode, Spelling, Type, Word, split_words};

use crate::diagnostic::wording::{closest, one_of, quote};
use crate::syntax::Instruction;
use crate::{Code, Diagnostic, Span};

const MAX_SYNTAX_LINES: usize = 4;

/// What is wrong with each mnemonic met so far. Finding out tries hundreds of spellings.
#[derive(Default)]
pub(super) struct Faults<'a>(HashMap<(&'a str, usize), Fault>);

struct Fault {
    code: Code,
    /// Which word is at fault, counting the first as 0; `None` for the whole mnemonic.
    word: Option<usize>,
    message: String,
    notes: Vec<String>,
    fix: Option<Fix>,
}

enum Fix {
    Replace(String),
    Remove,
    Append(Word),
    Rewrite(String),
}

impl Fault {
    fn new(code: Code, word: Option<usize>, message: String) -> Self {
        Self { code, word, message, notes: Vec::new(), fix: None }
    }

    fn fix(self, fix: Option<Fix>) -> Self {
        Self { fix, ..self }
    }

    fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}

impl<'a> Faults<'a> {
    pub fn explain(&mut self, instruction: Instruction<'a>) -> Diagnostic {
        let spelt = instruction.spelt();
        let fault = self
            .0
            .entry((&spelt.text, spelt.unbroken))
            .or_insert_with(|| find(&spelt.text, spelt.opcode));
        let whole = instruction.mnemonic_span();
        let span = fault.word.and_then(|word| instruction.word_spans().nth(word)).unwrap_or(whole);
        let mut error = Diagnostic::new(fault.code, span, &fault.message);
        error.notes.clone_from(&fault.notes);
        match &fault.fix {
            None => error,
            Some(Fix::Replace(text)) => error.did_you_mean(Some(text)),
            Some(Fix::Remove) => error.suggest(span, "", "remove it"),
            Some(Fix::Append(word)) => error.suggest(
                Span::new(whole.end(), whole.end()),
                word.text(),
                format!("add `{}`", word.text()),
            ),
            Some(Fix::Rewrite(text)) => {
                error.suggest(whole, text, format!("write {}", quote(text)))
            }
        }
    }
}

fn find(text: &str, opcode: Option<Opcode>) -> Fault {
    if let Some(rewritten) = with_opcode_first(text) {
        let message = format!(
            "the words of the opcode `{}` must come first, with no blanks",
            rewritten.0.text()
        );
        return Fault::new(Code::IllegalModifiers, None, message)
            .fix(Some(Fix::Rewrite(rewritten.1)));
    }
    let Some(opcode) = opcode else { return unknown_opcode(text) };
    if let Some(fault) = short_opcode(text, opcode) {
        return fault;
    }
    let first = opcode.text().split('.').count();
    let vocabulary = opcode.vocabulary();
    let mut words = Vec::new();
    for (index, word) in split_words(&text[opcode.text().len()..]).enumerate() {
        match Word::find(word).filter(|word| vocabulary.contains(word)) {
            Some(word) => words.push(word),
            None => return unknown_word(text, opcode, &vocabulary, first + index, word),
        }
    }
    if words.len() > ptxkit_isa::table::MAX_SLOTS {
        return Fault::new(
            Code::IllegalModifiers,
            None,
            format!("`{}` cannot have so many modifiers", opcode.text()),
        );
    }
    let attempt = Attempt { opcode, vocabulary, words, first };
    let fault = attempt
        .doubled()
        .or_else(|| attempt.missing())
        .or_else(|| attempt.clash())
        .or_else(|| attempt.swapped());
    let help = opcode
        .forms()
        .find_map(|form| form.fill(&attempt.words, &|_| true)?.broken_constraint())
        .map(|c| c.help);
    let fault = fault.unwrap_or_else(|| attempt.no_form(text));
    help.filter(|help| !help.is_empty()).into_iter().fold(fault, Fault::note)
}

fn is_legal(opcode: Opcode, words: &[Word]) -> bool {
    opcode.spellings(words).next().is_some()
}

/// Opcodes with the same first word as `text`.
fn relatives(text: &str) -> impl Iterator<Item = Opcode> + Clone {
    let head = text.split('.').next();
    Opcode::all().filter(move |opcode| opcode.text().split('.').next() == head)
}

/// A legal mnemonic made of the same words, such as `mul.lo.s32` for `mul.s32.lo`.
fn with_opcode_first(text: &str) -> Option<(Opcode, String)> {
    let all: Vec<Word> = split_words(text)
        .take(ptxkit_isa::table::MAX_SLOTS + 1)
        .map(Word::find)
        .collect::<Option<_>>()?;
    relatives(text).find_map(|opcode| {
        let mut rest = all.clone();
        for own in split_words(opcode.text()) {
            rest.remove(rest.iter().position(|word| word.text() == own)?);
        }
        let spelling = opcode.spellings(&rest).next()?;
        Some((opcode, spelling.text()))
    })
}

/// For a mnemonic that only a longer opcode would make legal, as `mul.lo` does `mul.s32`.
fn short_opcode(text: &str, opcode: Opcode) -> Option<Fault> {
    let words: Vec<Word> =
        split_words(&text[opcode.text().len()..]).map(Word::find).collect::<Option<_>>()?;
    let vocabulary = opcode.vocabulary();
    let longer = relatives(text).filter(|other| is_legal(*other, &words));
    let additions: Vec<Word> =
        longer.filter_map(|other| Word::find(other.text().strip_prefix(opcode.text())?)).collect();
    let message = format!("`{}` must be followed by {} here", opcode.text(), list(&additions));
    let is_foreign = words.iter().any(|word| !vocabulary.contains(word));
    (is_foreign && !additions.is_empty()).then(|| Fault::new(Code::MissingModifier, None, message))
}

/// For a spelling that is no longer legal: says which one more word would give one that `is_open`.
pub(super) fn way_out(removed: &Spelling, is_open: impl Fn(&Spelling) -> bool) -> Option<String> {
    let text = removed.text();
    let opcode = Opcode::find(&text)?;
    let words: Vec<Word> =
        split_words(&text[opcode.text().len()..]).filter_map(Word::find).collect();
    let helps = |word: &Word| {
        opcode.spellings(&[&words[..], &[*word]].concat()).any(|spelling| is_open(&spelling))
    };
    let additions: Vec<Word> = opcode.vocabulary().into_iter().filter(helps).collect();
    (!additions.is_empty()).then(|| format!("it now needs {}", list(&additions)))
}

fn unknown_opcode(text: &str) -> Fault {
    let head = text.split('.').next().unwrap_or_default();
    if relatives(text).next().is_none() {
        let heads = Opcode::all().filter_map(|opcode| opcode.text().split('.').next());
        let fix = closest(head, heads).map(|head| Fix::Replace(head.to_owned()));
        return Fault::new(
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
        .map(|word| Fix::Replace((*word).to_owned()));
    let message = format!(
        "`{}` must be followed by {}",
        written[..known].join("."),
        one_of(next.iter().map(|word| quote(word)))
    );
    Fault::new(Code::UnknownInstruction, fix.is_some().then_some(known), message).fix(fix)
}

fn unknown_word(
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

/// Words that all belong to the opcode, but spell none of its forms.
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
        let slots = || self.opcode.forms().flat_map(|form| form.form_info().slots);
        let names: Vec<&str> = slots()
            .filter(|slot| slot.words.contains(&self.words[index]))
            .map(|slot| slot.name)
            .collect();
        let is_sibling = |word: &Word| {
            slots().any(|slot| names.contains(&slot.name) && slot.words.contains(word))
        };
        self.vocabulary
            .iter()
            .copied()
            .filter(is_sibling)
            .filter(|&word| self.is_legal_after(|words| words[index] = word))
            .collect()
    }

    fn doubled(&self) -> Option<Fault> {
        let index = (0..self.words.len()).rfind(|&index| {
            self.words[..index].contains(&self.words[index]) && self.can_remove(index)
        })?;
        let message = format!("`{}` is written once too often", self.words[index].text());
        Some(
            Fault::new(Code::IllegalModifiers, Some(self.first + index), message)
                .fix(Some(Fix::Remove)),
        )
    }

    fn missing(&self) -> Option<Fault> {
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
        Some(Fault::new(Code::MissingModifier, None, message).fix(fix))
    }

    fn swapped(&self) -> Option<Fault> {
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
            Fault::new(Code::IllegalModifiers, Some(self.first + second), message)
                .note("the order of these modifiers gives their roles"),
        )
    }

    /// Blames the last word that can be changed or dropped, and names the others that can.
    fn clash(&self) -> Option<Fault> {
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
        let fault = Fault::new(Code::IllegalModifiers, Some(self.first + index), message);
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
        Some(match others[..] {
            _ if can_remove => fault.fix(Some(Fix::Remove)),
            [only] => fault.fix(Some(Fix::Replace(only.text().to_owned()))),
            _ => fault,
        })
    }

    fn no_form(&self, text: &str) -> Fault {
        let fault = Fault::new(
            Code::IllegalModifiers,
            None,
            format!("{} is not a form of `{}`", quote(text), self.opcode.text()),
        );
        let mut forms: Vec<_> = self.opcode.forms().map(|form| form.form_info()).collect();
        forms.sort_by_key(|form| {
            self.words
                .iter()
                .filter(|word| !form.slots.iter().any(|slot| slot.words.contains(word)))
                .count()
        });
        let lines: Vec<&str> =
            forms.iter().take(MAX_SYNTAX_LINES).map(|form| form.syntax).collect();
        fault
            .note(format!("the nearest forms are:\n{}", lines.join("\n")))
            .note(format!("`ptxkit explain {}` lists the legal combinations", self.opcode.text()))
    }
}

fn list(words: &[Word]) -> String {
    one_of(words.iter().map(|word| format!("`{}`", word.text())))
}
