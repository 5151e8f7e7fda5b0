//! Spellings that `ptxas` still takes, with a warning.

use ptxkit_isa::table::WarningKind;
use ptxkit_isa::{Modifier, ModifierName, Type, Word};

use crate::Suggestion;
use crate::check::prelude::*;

pub(super) const CHECKS: &[Check] = &[Check::Module(declared), Check::Module(vector_after_type)];

fn declared(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    findings.extend(context.declared_warnings(WarningKind::Deprecated, Code::Deprecated));
}

fn vector_after_type(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let misplaced = context.module.map_mnemonics(|mnemonic, bound| {
        let words: Vec<_> = mnemonic.split('.').collect();
        let position = |word: Word| words.iter().position(|it| *it == word.name());
        let vector = position(bound?.word(ModifierName::Vec)?)?;
        let ty = bound?
            .spelling
            .words()
            .filter(|&it| Type::from_word(it).is_some())
            .filter_map(position)
            .min()?;
        (ty < vector).then_some((ty, vector))
    });
    let functions =
        context.module.definitions().take_while(|_| misplaced.values().any(Option::is_some));
    let found = functions.flat_map(|function| misplaced.in_body(function));
    findings.extend(found.filter_map(|(instruction, positions)| {
        let (ty, vector) = positions.filter(|_| context.is_valid(instruction.span()))?;
        let [ty, vector] = [ty, vector].map(|position| instruction.word_spans().nth(position));
        let (ty, vector) = (ty?, vector?);
        let [ty_text, vector_text] = [ty, vector].map(|span| context.text(span));
        let message = format!("`{vector_text}` belongs before `{ty_text}`");
        let swap = Suggestion::new(ty, format!("{vector_text}{ty_text}"), "move it there")
            .edit(vector, "");
        Some(Diagnostic::new(Code::Deprecated, vector, message).suggestion(swap.certain(true)))
    }));
}
