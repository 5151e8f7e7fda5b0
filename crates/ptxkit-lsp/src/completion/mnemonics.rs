//! Opcodes and modifiers: only those that can still lead to a legal instruction on the platform.

use gen_lsp_types::CompletionItemKind;
use ptxkit_isa::{Opcode, Platform, Spelling, Word, next_words, split_words};

use super::{Candidate, Offer};
use crate::document::is_in_word;

/// The mnemonic starts at `start`. The whole word at the cursor is replaced, and the words after it count.
pub fn offer(text: &str, start: usize, cursor: usize, on: Platform) -> Offer {
    let rest = &text[cursor..];
    let rest = &rest[..rest.len() - rest.trim_start_matches(is_in_word).len()];
    let end = cursor + rest.find('.').unwrap_or(rest.len());
    let (first, candidates) = match text[start..cursor].rfind('.') {
        None => (start, opcodes(on)),
        Some(dot) => {
            let later: Vec<Word> = split_words(rest).filter_map(Word::find).collect();
            let words = next_words(&text[start..start + dot], &later, on);
            (start + dot, words.into_iter().map(modifier).collect())
        }
    };
    // After an opcode, a `.` must bring the modifiers and not narrow this list.
    Offer { replaced: first..end, candidates, is_incomplete: true }
}

fn opcodes(on: Platform) -> Vec<Candidate> {
    let candidate = |opcode: Opcode| {
        let example = opcode.completions(&[], &[], on).next()?;
        Some(Candidate {
            label: opcode.text().to_owned(),
            kind: CompletionItemKind::Keyword,
            detail: example.form_info().syntax.to_owned(),
            documentation: Some(example.family_info().summary),
        })
    };
    Opcode::all().filter_map(candidate).collect()
}

fn modifier((word, example): (Word, Spelling)) -> Candidate {
    Candidate {
        label: word.text().to_owned(),
        kind: CompletionItemKind::EnumMember,
        detail: format!("as in {}", example.text()),
        documentation: Some(example.family_info().summary),
    }
}
