//! Renaming. All symbols are renamed in one pass. The result is then resolved anew: a renamed symbol must
//! have exactly the references that it had, so no rule of scope is repeated here.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use super::error::Refusal;
use super::splice::{Origin, Rank, Spliced, Splices};
use super::{Edit, EditErrorKind};
use crate::analysis::{ReferenceKind, References};
use crate::build::require_name;
use crate::diagnostic::wording::quote;
use crate::lex::scan::split_index;
use crate::lex::token::{TokenKind, tokens_from};
use crate::syntax::Symbol;
use crate::{Module, Span};

struct Rename<'a> {
    edit: usize,
    symbol: Symbol<'a>,
    name: String,
}

#[derive(Default)]
pub(super) struct Renames<'a>(Vec<Rename<'a>>);

/// For each rename, the offsets of its symbol's definition and of all its references in the module.
pub(super) type Renamed = Vec<(usize, Vec<usize>)>;

impl<'a> Edit<'a> {
    /// Renames a symbol in all its declarations and uses, those in debug sections and `.loc` included.
    ///
    /// For registers declared as `%r<8>`, `name` takes the place of `%r`. A `.branchtargets` that has the
    /// symbol in a range `L<N>` gets that range spelt out. Comments, strings and the text of other edits stay as they are.
    /// The name is refused if it would change what any name refers to, and so is a rename whose old name
    /// stands in a statement with a syntax error.
    ///
    /// ```
    /// let module = ptxkit::parse(".version 8.0 .target sm_80 .entry k() { L: bra L; }")?;
    /// let label = module.kernels().next().unwrap().symbols().next().unwrap();
    /// let mut edit = module.edit();
    /// edit.rename(label, "spin");
    /// assert!(edit.finish()?.source().text().ends_with("{ spin: bra spin; }"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rename(&mut self, symbol: Symbol<'a>, name: &str) {
        if !self.begin("rename", Some(symbol.module()), symbol.span()) {
            return;
        }
        if let Err(reason) = require_name(name) {
            return self.refuse(EditErrorKind::InvalidArgument, reason);
        }
        if symbol.count().is_some() && name.ends_with(|last: char| last.is_ascii_digit()) {
            let reason =
                format!("{} ends in a digit, so it cannot name a range of registers", quote(name));
            return self.refuse(EditErrorKind::InvalidArgument, reason);
        }
        self.renames.0.push(Rename { edit: self.calls.len() - 1, symbol, name: name.to_owned() });
    }
}

impl<'a> Renames<'a> {
    /// Adds a splice for each reference to a renamed symbol.
    pub fn expand(&self, module: &'a Module, splices: &mut Splices) -> Result<Renamed, Refusal> {
        if self.0.is_empty() {
            return Ok(Renamed::new());
        }
        self.require_readable(module)?;
        let references = References::new(module);
        let mut by_symbol = HashMap::default();
        for rename in &self.0 {
            if let Some(earlier) = by_symbol.insert(references.definition(rename.symbol), rename) {
                return Err(Refusal::overlap(earlier.edit, rename.edit));
            }
        }
        let (mut renamed, mut spelt_out) = (Renamed::new(), HashSet::default());
        for Rename { edit, symbol, name } in &self.0 {
            let mut offsets = Vec::new();
            for reference in references.of(*symbol) {
                let span = reference.span;
                offsets.push(span.start());
                if reference.kind != ReferenceKind::LabelRange {
                    let number = &module.source().text()[span.range()][symbol.name().len()..];
                    splices.push(*edit, Rank::Renaming, span, &format!("{name}{number}"));
                } else if spelt_out.insert(span) {
                    let list = spell_out(span, &references, &by_symbol, *edit)?;
                    splices.push(*edit, Rank::Renaming, span, &list);
                }
            }
            renamed.push((references.definition(*symbol).span().start(), offsets));
        }
        Ok(renamed)
    }

    /// Refuses a rename whose name stands in a statement with a syntax error, where it is not resolved.
    fn require_readable(&self, module: &Module) -> Result<(), Refusal> {
        let text = module.source().text();
        let tokens =
            module.damaged.iter().flat_map(|it| tokens_from(&text[..it.end()], it.start()));
        let mut unresolved = BTreeSet::new();
        for token in tokens.filter(|token| token.kind == TokenKind::Name) {
            let name = &text.as_bytes()[token.span.range()];
            unresolved.insert((name, false, token.span.start()));
            unresolved.extend(split_index(name).map(|(stem, _)| (stem, true, token.span.start())));
        }
        for Rename { edit, symbol, .. } in &self.0 {
            let scope = symbol.function().map_or(0..text.len(), |it| it.span().range());
            let at = |offset| (symbol.name().as_bytes(), symbol.count().is_some(), offset);
            if let Some(&(.., offset)) = unresolved.range(at(scope.start)..at(scope.end)).next() {
                let reason = "a statement with a syntax error has the name; correct that first";
                return Err(Refusal::new(*edit, EditErrorKind::InvalidArgument, reason).at(offset));
            }
        }
        Ok(())
    }

    /// Refuses a rename whose symbol has lost or gained a reference.
    pub fn verify(
        &self,
        renamed: &Renamed,
        result: &Module,
        spliced: &Spliced,
    ) -> Result<(), Refusal> {
        if self.0.is_empty() {
            return Ok(());
        }
        let old_offset = |span: Span| match spliced.origin_in_result(span.start()) {
            Origin::Kept(offset) => Some(offset),
            Origin::Changed(moved) => moved.is_renaming.then_some(moved.old.start),
        };
        let references = References::new(result);
        let symbols: HashMap<usize, Symbol<'_>> = result
            .all_symbols()
            .filter_map(|symbol| Some((old_offset(symbol.span())?, symbol)))
            .collect();
        for (Rename { edit, name, .. }, (definition, old)) in self.0.iter().zip(renamed) {
            let found = symbols.get(definition).into_iter().flat_map(|&it| references.of(it));
            let new: Vec<usize> = found.filter_map(|it| old_offset(it.span)).collect();
            let same = new.iter().zip(old).take_while(|(new, old)| new == old).count();
            if let Some(&offset) = new.get(same).into_iter().chain(old.get(same)).min() {
                let reason = format!(
                    "the name {} is taken: it would change the meaning of the name",
                    quote(name)
                );
                return Err(Refusal::new(*edit, EditErrorKind::NameConflict, reason).at(offset));
            }
        }
        Ok(())
    }
}

/// The list of the members of `L<N>`, under their new names.
fn spell_out<'a>(
    range: Span,
    references: &References<'a>,
    renames: &HashMap<Symbol<'a>, &Rename<'a>>,
    edit: usize,
) -> Result<String, Refusal> {
    let labels = references.labels_in_range(range).ok_or_else(|| {
        let reason = "the label is in a range that has undeclared members";
        Refusal::new(edit, EditErrorKind::InvalidArgument, reason).at(range.start())
    })?;
    let name = |label: &Symbol<'a>| renames.get(label).map_or(label.name(), |rename| &rename.name);
    Ok(labels.iter().map(name).collect::<Vec<_>>().join(", "))
}
