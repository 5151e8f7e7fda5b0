//! Explains a mnemonic that spells no form, by the smallest changes that would make it spell one.

mod combination;
mod opcode;
mod word;

use foldhash::HashMap;

use ptxkit_isa::{Modifier, Opcode, Spelling, Word, split_words};

use crate::bind::fits_mnemonic;
use crate::diagnostic::wording::{one_of, quote};
use crate::modifier::{Scope, Sem};
use crate::syntax::Instruction;
use crate::{Code, Diagnostic, Span};

/// What is wrong with each mnemonic met so far. Finding out tries hundreds of spellings.
#[derive(Default)]
pub(in crate::check) struct Explanations<'a>(HashMap<(&'a str, usize), Vec<Explanation>>);

struct Explanation {
    code: Code,
    /// Which word is at fault, counting the first as 0; `None` for the whole mnemonic.
    word: Option<usize>,
    message: String,
    notes: Vec<String>,
    /// The best first.
    fixes: Vec<Fix>,
}

enum Fix {
    /// The word is a slip of the fingers for this, and whether nothing else is as near.
    Respell(String, bool),
    /// The word is real, but another is needed here.
    Replace(Word),
    /// The mnemonic is legal without the word.
    Remove(Loss),
    Append(Word),
    Rewrite(String),
}

/// What goes with a word that is removed.
#[derive(Clone, Copy)]
enum Loss {
    Nothing,
    Detail,
    /// How it is ordered against other accesses, or with which threads.
    Order,
    Unknown,
}

impl Loss {
    fn of(text: &str) -> Self {
        match Word::find(text) {
            Some(word) if Sem::from_word(word).is_some() || Scope::from_word(word).is_some() => {
                Self::Order
            }
            Some(_) => Self::Detail,
            // These are orders of C++ and LLVM.
            None if matches!(text, ".seq_cst" | ".consume" | ".monotonic" | ".acqrel") => {
                Self::Order
            }
            None => Self::Unknown,
        }
    }
}

impl Explanation {
    fn new(code: Code, word: Option<usize>, message: String) -> Self {
        Self { code, word, message, notes: Vec::new(), fixes: Vec::new() }
    }

    fn fix(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.fixes.extend(fixes);
        self
    }

    fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}

impl Explanation {
    fn with_word(&self, mnemonic: &str, new: &str) -> String {
        let words = split_words(mnemonic).zip(1..);
        let words = words.map(|(word, at)| if Some(at) == self.word { new } else { word });
        mnemonic.split('.').take(1).chain(words).collect()
    }

    /// Whether what seems an operand on the next line may be the rest of a word that a line break split.
    fn may_be_split(&self, instruction: Instruction<'_>, new: &str) -> bool {
        let text = instruction.function().module().source().text();
        let rest = text[instruction.mnemonic_span().end()..].trim_start_matches([' ', '\t', '\r']);
        rest.starts_with('\n')
            && instruction.operands().next().is_some()
            && !fits_mnemonic(instruction, &self.with_word(instruction.mnemonic(), new))
    }

    /// Its fixes that make the whole statement valid. A slip of the fingers is one whatever else is wrong.
    fn valid_fixes(&self, instruction: Instruction<'_>) -> impl Iterator<Item = &Fix> {
        let mnemonic = instruction.mnemonic();
        let with_word = move |new: &str| self.with_word(mnemonic, new);
        self.fixes.iter().filter(move |fix| match fix {
            Fix::Respell(..) | Fix::Rewrite(_) => true,
            Fix::Replace(word) => fits_mnemonic(instruction, &with_word(word.text())),
            Fix::Remove(_) => fits_mnemonic(instruction, &with_word("")),
            Fix::Append(word) => fits_mnemonic(instruction, &format!("{mnemonic}{}", word.text())),
        })
    }
}

impl<'a> Explanations<'a> {
    pub fn explain(&mut self, instruction: Instruction<'a>) -> Diagnostic {
        let spelt = instruction.spelt();
        let all = self
            .0
            .entry((&spelt.text, spelt.unbroken))
            .or_insert_with(|| find(&spelt.text, spelt.opcode));
        // The operands tell which of the explanations is the true one.
        let is_borne_out =
            |it: &&Explanation| it.fixes.is_empty() || it.valid_fixes(instruction).next().is_some();
        let best = all.iter().find(is_borne_out).unwrap_or(&all[0]);
        let whole = instruction.mnemonic_span();
        let span = best.word.and_then(|word| instruction.word_spans().nth(word)).unwrap_or(whole);
        let mut error = Diagnostic::new(best.code, span, &best.message);
        error.notes.clone_from(&best.notes);
        let mut fixes: Vec<_> = best.valid_fixes(instruction).collect();
        fixes.dedup_by_key(|fix| std::mem::discriminant(*fix));
        fixes.into_iter().fold(error, |error, fix| match fix {
            Fix::Respell(text, is_certain) => error
                .did_you_mean(Some(text))
                .certain(*is_certain && !best.may_be_split(instruction, text)),
            Fix::Replace(word) => error.did_you_mean(Some(word.text())),
            Fix::Remove(Loss::Nothing) => error.suggest(span, "", "remove it"),
            Fix::Remove(Loss::Detail) => {
                error.suggest(span, "", "remove it, if what it asks for is not needed")
            }
            Fix::Remove(Loss::Order) => {
                error.note("do not just drop it: that assembles, but may order memory more weakly")
            }
            Fix::Remove(Loss::Unknown) => {
                error.note("it assembles without this word, but may then not do what is meant")
            }
            Fix::Append(word) => error.suggest(
                Span::new(whole.end(), whole.end()),
                word.text(),
                format!("add `{}`", word.text()),
            ),
            Fix::Rewrite(text) => error.suggest(whole, text, format!("write {}", quote(text))),
        })
    }
}

/// Puts the words that are most like `written` first: those of its stem, then those with the nearest numbers.
fn sort_by_nearness(words: &mut [Word], written: &str) {
    let numbers = |text: &str| -> Vec<u64> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    };
    let own = numbers(written);
    words.sort_by_cached_key(|word| {
        let gaps: Vec<u64> =
            own.iter().zip(numbers(word.text())).map(|(own, other)| own.abs_diff(other)).collect();
        let differing = gaps.iter().filter(|&&gap| gap > 0).count();
        let gap = gaps.into_iter().fold(0, u64::saturating_add);
        (!is_akin(word.text(), written), differing, gap, word.text().len())
    });
}

/// Whether two words differ only in what follows a `::`, or only in their numbers.
fn is_akin(one: &str, other: &str) -> bool {
    let stem = |text: &str| {
        text.split("::").next().unwrap_or_default().replace(|c: char| c.is_ascii_digit(), "")
    };
    stem(one) == stem(other)
}

/// The words that could stand for `written`, if any is clearly meant: those akin to it, or the only one.
fn likely(sorted: &[Word], written: &str) -> Vec<Fix> {
    let is_likely = |word: &&Word| sorted.len() == 1 || is_akin(word.text(), written);
    sorted.iter().take_while(is_likely).map(|&word| Fix::Replace(word)).collect()
}

/// The ways to read the mistake, the likeliest first. There is at least one.
fn find(text: &str, opcode: Option<Opcode>) -> Vec<Explanation> {
    if let Some(fault) = opcode::scattered(text) {
        return vec![fault];
    }
    let Some(opcode) = opcode else { return vec![opcode::unknown(text)] };
    if let Some(fault) = opcode::too_short(text, opcode) {
        return vec![fault];
    }
    let first = opcode.text().split('.').count();
    let vocabulary = opcode.vocabulary();
    let mut words = Vec::new();
    for (index, word) in split_words(&text[opcode.text().len()..]).enumerate() {
        match Word::find(word).filter(|word| vocabulary.contains(word)) {
            Some(word) => words.push(word),
            None if index == 0 && continues_opcode(opcode, word) => {
                let fault = opcode::unknown(text);
                return vec![Explanation { code: Code::UnknownModifier, ..fault }];
            }
            None => return vec![word::unknown(text, opcode, &vocabulary, first + index, word)],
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

/// Whether `word` leads on to a longer opcode, as `.cluster` does from `barrier` to `barrier.cluster.wait`.
fn continues_opcode(opcode: Opcode, word: &str) -> bool {
    let start = format!("{}{word}.", opcode.text());
    Opcode::all().any(|other| other.text().starts_with(&start))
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
