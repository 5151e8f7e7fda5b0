//! From the text of a mnemonic to the forms that it spells.

use crate::table::OpcodeInfo;
use crate::{FamilyId, OPCODES, Spelling, Word};

/// The dotted words of `text`, each with its dot. What precedes the first dot is skipped.
pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text.bytes().position(|byte| byte == b'.').map_or("", |dot| &text[dot..]);
    std::iter::from_fn(move || {
        let after_dot = rest.as_bytes().get(1..)?;
        let len = after_dot.iter().position(|&byte| byte == b'.').unwrap_or(after_dot.len());
        let (word, tail) = rest.split_at(len + 1);
        rest = tail;
        Some(word)
    })
}

/// The fixed start of a mnemonic, such as `ld` or `mul.lo`.
#[derive(Debug, Clone, Copy)]
pub struct Opcode(&'static OpcodeInfo);

impl Opcode {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        OPCODES.iter().map(Self)
    }

    /// The longest opcode that `mnemonic` starts with.
    pub fn find(mnemonic: &str) -> Option<Self> {
        let head =
            &mnemonic[..mnemonic.bytes().position(|byte| byte == b'.').unwrap_or(mnemonic.len())];
        // The texts differ early, so a loop over their bytes beats a call to `memcmp`.
        let first = OPCODES.partition_point(|opcode| opcode.text.bytes().lt(head.bytes()));
        let mut longest = None;
        for opcode in &OPCODES[first..] {
            let agreeing =
                opcode.text.bytes().zip(mnemonic.bytes()).take_while(|(a, b)| a == b).count();
            if agreeing < head.len() {
                break;
            }
            if agreeing == opcode.text.len()
                && matches!(mnemonic.as_bytes().get(agreeing), None | Some(b'.'))
            {
                longest = Some(Self(opcode));
            }
        }
        longest
    }

    pub fn text(self) -> &'static str {
        self.0.text
    }

    /// Each of its forms, with the slots of the opcode filled and no others.
    pub fn forms(self) -> impl Iterator<Item = Spelling> {
        self.0.forms.iter().map(move |&(family, form)| self.start(family, form))
    }

    fn start(self, family: FamilyId, form: u8) -> Spelling {
        let mut spelling = Spelling::empty(family, form);
        let form = spelling.form_info();
        if form.opcode_slots == 0 {
            return spelling;
        }
        let mut words = split_words(self.0.text).peekable();
        for (slot, value) in form.slots[..form.opcode_slots.into()].iter().zip(&mut spelling.values)
        {
            let Some(&text) = words.peek() else { break };
            if let Some(index) = slot.words.iter().position(|word| word.text() == text) {
                *value = index as u8 + 1;
                words.next();
            }
        }
        spelling
    }

    /// The words that follow it in `mnemonic`, if all are known.
    pub fn words_after(self, mnemonic: &str) -> Option<Vec<Word>> {
        split_words(mnemonic.strip_prefix(self.text())?).map(Word::find).collect()
    }

    /// The legal spellings that have exactly these words after the opcode.
    pub fn spellings(self, words: &[Word]) -> impl Iterator<Item = Spelling> {
        self.forms().filter_map(|form| form.fill(words, &Spelling::is_legal))
    }

    /// Every word that can follow the opcode, sorted.
    pub fn vocabulary(self) -> Vec<Word> {
        let slots =
            self.forms().map(|s| s.form_info()).flat_map(|f| &f.slots[f.opcode_slots.into()..]);
        let mut words: Vec<Word> = slots.flat_map(|slot| slot.words).copied().collect();
        words.sort_unstable();
        words.dedup();
        words
    }
}

impl Spelling {
    /// Puts each word into a free slot after the opcode, in the first way that `accept` takes.
    ///
    /// Each word fills a slot, so the recursion is no deeper than a form has slots.
    pub fn fill(self, words: &[Word], accept: &dyn Fn(&Spelling) -> bool) -> Option<Spelling> {
        let Some((&word, rest)) = words.split_first() else {
            return accept(&self).then_some(self);
        };
        let slots = self.form_info().slots;
        (self.first_slot_for(word)..slots.len()).filter(|&slot| self.values[slot] == 0).find_map(
            |slot| {
                let index = slots[slot].words.iter().position(|&candidate| candidate == word)?;
                let mut next = self;
                next.values[slot] = index as u8 + 1;
                next.fill(rest, accept)
            },
        )
    }

    /// An ordered word cannot go before a slot that holds another of its enum.
    pub(crate) fn first_slot_for(&self, word: Word) -> usize {
        let form = self.form_info();
        let order = word.info().order;
        let after_opcode = usize::from(form.opcode_slots);
        if order == 0 {
            return after_opcode;
        }
        (after_opcode..form.slots.len())
            .rfind(|&slot| self.word(slot as u8).is_some_and(|held| held.info().order == order))
            .map_or(after_opcode, |slot| slot + 1)
    }
}
