//! Explains a mnemonic that spells no form, by the smallest changes that would make it spell one.

mod combination;
mod opcode;
mod word;

use foldhash::HashMap;

use ptxkit_isa::{Opcode, Spelling, Word, split_words};

use crate::diagnostic::wording::{one_of, quote};
use crate::syntax::Instruction;
use crate::{Code, Diagnostic, Span};

/// What is wrong with each mnemonic met so far. Finding out tries hundreds of spellings.
#[derive(Default)]
pub(in crate::check) struct Explanations<'a>(HashMap<(&'a str, usize), Explanation>);

struct Explanation {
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

impl Explanation {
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

impl<'a> Explanations<'a> {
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

fn find(text: &str, opcode: Option<Opcode>) -> Explanation {
    if let Some(fault) = opcode::scattered(text) {
        return fault;
    }
    let Some(opcode) = opcode else { return opcode::unknown(text) };
    if let Some(fault) = opcode::too_short(text, opcode) {
        return fault;
    }
    let first = opcode.text().split('.').count();
    let vocabulary = opcode.vocabulary();
    let mut words = Vec::new();
    for (index, word) in split_words(&text[opcode.text().len()..]).enumerate() {
        match Word::find(word).filter(|word| vocabulary.contains(word)) {
            Some(word) => words.push(word),
            None => return word::unknown(text, opcode, &vocabulary, first + index, word),
        }
    }
    combination::explain(text, opcode, vocabulary, words)
}

/// For a spelling that is no longer legal: says which one more word would give one that `is_open`.
pub(in crate::check) fn way_out(
    removed: &Spelling,
    is_open: impl Fn(&Spelling) -> bool,
) -> Option<String> {
    let text = removed.text();
    let opcode = Opcode::find(&text)?;
    let mut words = opcode.words_after(&text)?;
    let mut additions = opcode.vocabulary();
    additions.retain(|&word| {
        words.push(word);
        let helps = opcode.spellings(&words).any(|spelling| is_open(&spelling));
        words.pop();
        helps
    });
    (!additions.is_empty()).then(|| format!("it now needs {}", list(&additions)))
}

fn is_legal(opcode: Opcode, words: &[Word]) -> bool {
    opcode.spellings(words).next().is_some()
}

/// Opcodes with the same first word as `text`.
fn relatives(text: &str) -> impl Iterator<Item = Opcode> + Clone {
    let head = text.split('.').next();
    Opcode::all().filter(move |opcode| opcode.text().split('.').next() == head)
}

fn list(words: &[Word]) -> String {
    one_of(words.iter().map(|word| format!("`{}`", word.text())))
}
