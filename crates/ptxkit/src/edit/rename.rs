//! Renaming. All symbols are renamed in one pass. The result is then resolved anew: a renamed symbol must
//! have exactly the mentions that it had, so no rule of scope is repeated here.

use foldhash::HashMap;

use super::error::Refusal;
use super::mentions::{Mention, Mentions};
use super::names::NameSet;
use super::splice::{Origin, Rank, Spliced, Splices};
use super::{Edit, EditErrorKind};
use crate::Module;
use crate::build::require_name;
use crate::diagnostic::wording::quote;
use crate::syntax::Symbol;

struct Rename<'a> {
    edit: usize,
    symbol: Symbol<'a>,
    name: String,
}

#[derive(Default)]
pub(super) struct Renames<'a>(Vec<Rename<'a>>);

/// What the module looked like to the renames, each of which is given by its index.
#[derive(Default)]
pub(super) struct Renamed {
    by_declaration: HashMap<usize, usize>,
    /// The offset of each mention of a renamed symbol, sorted.
    mentions: Vec<(usize, usize)>,
}

impl<'a> Edit<'a> {
    /// Renames a symbol in all its declarations and uses, those in debug sections and `.loc` included.
    ///
    /// For registers declared as `%r<8>`, `name` takes the place of `%r`. A `.branchtargets` that has the
    /// symbol in a run `L<N>` gets that run spelt out. Comments, strings and the text of other edits stay as they are.
    /// The name is refused if it would change what any name refers to.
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
        if !self.begin("rename", Some(symbol.place.module), symbol.span()) {
            return;
        }
        if let Err(reason) = require_name(name) {
            return self.refuse(EditErrorKind::InvalidArgument, reason);
        }
        if symbol.data().count.is_some() && name.ends_with(|last: char| last.is_ascii_digit()) {
            let reason =
                format!("{} ends in a digit, so it cannot name a run of registers", quote(name));
            return self.refuse(EditErrorKind::InvalidArgument, reason);
        }
        self.renames.0.push(Rename { edit: self.calls.len() - 1, symbol, name: name.to_owned() });
    }
}

impl<'a> Renames<'a> {
    /// Adds a splice for each mention of a renamed symbol.
    pub fn expand(&self, module: &'a Module, splices: &mut Splices) -> Result<Renamed, Refusal> {
        let mut renamed = Renamed::default();
        if self.0.is_empty() {
            return Ok(renamed);
        }
        let mentions = Mentions::new(module);
        for (index, rename) in self.0.iter().enumerate() {
            if let Some(earlier) =
                renamed.by_declaration.insert(mentions.declaration(rename.symbol), index)
            {
                return Err(Refusal::overlap(self.0[earlier].edit, rename.edit));
            }
        }
        let mut members = Vec::new();
        let old_names = self.0.iter().map(|rename| rename.symbol).collect();
        mentions.for_each(&old_names, &mut |mention| {
            let index = renamed.by_declaration.get(&mention.declaration).copied();
            renamed.mentions.extend(index.map(|index| (mention.span.start(), index)));
            let rename = index.map(|index| &self.0[index]);
            if mention.run.is_some() {
                members.push((mention, rename));
            } else if let Some(Rename { edit, symbol, name }) = rename {
                let number = &module.source().text()[mention.span.range()][symbol.name().len()..];
                splices.push(*edit, Rank::Renaming, mention.span, &format!("{name}{number}"));
            }
        });
        members
            .chunk_by(|a, b| a.0.span == b.0.span)
            .try_for_each(|run| spell_out(run, splices))?;
        sort_mentions(&mut renamed.mentions);
        Ok(renamed)
    }

    /// Refuses a rename whose symbol has lost or gained a mention.
    pub fn verify(
        &self,
        renamed: Renamed,
        result: &Module,
        spliced: &Spliced,
    ) -> Result<(), Refusal> {
        if self.0.is_empty() {
            return Ok(());
        }
        let old_offset = |offset| match spliced.origin_in_result(offset) {
            Origin::Kept(offset) => Some(offset),
            Origin::Changed(moved) => moved.is_renaming.then_some(moved.old.start),
        };
        let mut found = Vec::new();
        let mut names = NameSet::default();
        for Rename { symbol, name, .. } in &self.0 {
            names.insert(name, symbol.data().count);
        }
        Mentions::new(result).for_each(&names, &mut |mention| {
            let index = old_offset(mention.declaration)
                .and_then(|offset| renamed.by_declaration.get(&offset));
            found.extend(index.and_then(|&index| Some((old_offset(mention.span.start())?, index))));
        });
        sort_mentions(&mut found);
        let same = found.iter().zip(&renamed.mentions).take_while(|(new, old)| new == old).count();
        let differing = found.get(same).into_iter().chain(renamed.mentions.get(same)).min();
        let Some(&(offset, index)) = differing else { return Ok(()) };
        let Rename { edit, name, .. } = &self.0[index];
        let reason =
            format!("the name {} is taken: it would change the meaning of the name", quote(name));
        Err(Refusal::new(*edit, EditErrorKind::NameConflict, reason).at(offset))
    }
}

/// Replaces `L<N>` with the list of its members, if any of them is renamed.
fn spell_out(
    members: &[(Mention<'_>, Option<&Rename<'_>>)],
    splices: &mut Splices,
) -> Result<(), Refusal> {
    let first = members[0].0;
    let Some((rename, run)) = members.iter().find_map(|(_, rename)| *rename).zip(first.run) else {
        return Ok(());
    };
    if run.count != Some(members.len() as u32) {
        let reason = "the label is in a run that has undeclared members";
        return Err(Refusal::new(rename.edit, EditErrorKind::InvalidArgument, reason)
            .at(first.span.start()));
    }
    let names = members.iter().enumerate().map(|(index, (_, rename))| {
        rename.map_or_else(|| format!("{}{index}", run.label), |rename| rename.name.clone())
    });
    splices.push(rename.edit, Rank::Renaming, first.span, &names.collect::<Vec<_>>().join(", "));
    Ok(())
}

fn sort_mentions(mentions: &mut [(usize, usize)]) {
    mentions.sort_by_key(|&(offset, index)| (offset, index));
}
