//! Decides which definition each name of each module stands for.

use foldhash::{HashMap, HashSet};

use super::rules::{Strength, agree, describe, strength};
use super::{Conflict, LinkError, Place, Renamed};
use crate::diagnostic::wording::quote;
use crate::modifier::Space;
use crate::syntax::Variable;
use crate::transform::diff::are_identical;
use crate::transform::items::{Declaration, Item, Items};
use crate::transform::slice::whole;

pub(super) const MAX_CONFLICTS: usize = 20;

/// An item of one of the inputs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id {
    pub module: usize,
    item: usize,
}

pub(super) struct Resolution<'r, 'a> {
    modules: &'r [Items<'a>],
    /// The item that each public name stands for.
    public: HashMap<&'a str, Id>,
    /// For a private item, an identical one of an earlier module that takes its place.
    merged: HashMap<Id, Id>,
    new_names: HashMap<Id, String>,
    /// The greatest that any module gives each public variable.
    alignments: HashMap<&'a str, u64>,
    /// For each module that is a slice, what it was cut from.
    wholes: Vec<Option<u64>>,
}

impl<'r, 'a> Resolution<'r, 'a> {
    pub fn new(modules: &'r [Items<'a>]) -> Result<Self, LinkError> {
        let (public, merged, new_names, alignments) = Default::default();
        let wholes = modules.iter().map(|items| whole(items.module)).collect();
        let mut resolution = Self { modules, public, merged, new_names, alignments, wholes };
        let ids = (0..modules.len())
            .flat_map(|module| (0..modules[module].all.len()).map(move |item| Id { module, item }));
        let (public, private): (Vec<_>, Vec<_>) =
            ids.partition(|&id| resolution.item(id).linkage.is_some());
        let conflicts = public.into_iter().filter_map(|id| resolution.add_public(id).err());
        let conflicts: Vec<_> = conflicts.take(MAX_CONFLICTS).collect();
        if !conflicts.is_empty() {
            return Err(LinkError { conflicts });
        }
        resolution.add_private(private);
        Ok(resolution)
    }

    pub fn item(&self, id: Id) -> &'r Item<'a> {
        &self.modules[id.module].all[id.item]
    }

    pub fn text(&self, id: Id) -> &'a str {
        self.modules[id.module].module.source().text()
    }

    /// The item of the result that a name in a module stands for.
    pub fn chosen(&self, module: usize, name: &str) -> Option<Id> {
        let id = self.id(module, name)?;
        match self.item(id).linkage {
            Some(_) => self.public.get(name).copied(),
            None => Some(self.kept(id)),
        }
    }

    pub fn new_name(&self, id: Id) -> Option<&str> {
        self.new_names.get(&id).map(String::as_str)
    }

    /// The alignment that a chosen variable must have, if its own declaration gives it less.
    pub fn raised_alignment(&self, id: Id) -> Option<u64> {
        let item = self.item(id);
        let own = item.variable().filter(|_| item.linkage.is_some())?.alignment();
        self.alignments.get(item.name).copied().filter(|&needed| needed > own)
    }

    pub fn place(&self, id: Id, label: String) -> Place {
        Place { module: id.module, span: self.item(id).main.name().span(), label }
    }

    /// Whether both were cut from one module, so that their variables of one name are one.
    fn are_siblings(&self, a: Id, b: Id) -> bool {
        self.wholes[a.module].is_some() && self.wholes[a.module] == self.wholes[b.module]
    }

    pub fn renamed(&self) -> Vec<Renamed> {
        let mut all: Vec<_> = self.new_names.iter().collect();
        all.sort();
        let describe = |(&id, new): (&Id, &String)| Renamed {
            module: id.module,
            old: self.item(id).name.to_owned(),
            new: new.clone(),
        };
        all.into_iter().map(describe).collect()
    }

    fn id(&self, module: usize, name: &str) -> Option<Id> {
        self.modules[module].index(name).map(|item| Id { module, item })
    }

    fn kept(&self, id: Id) -> Id {
        std::iter::successors(Some(id), |id| self.merged.get(id).copied()).last().unwrap_or(id)
    }

    fn add_public(&mut self, id: Id) -> Result<(), Conflict> {
        let new = self.item(id);
        let earlier = *self.public.entry(new.name).or_insert(id);
        let old = self.item(earlier);
        if let Some(variable) = new.variable() {
            let alignment = self.alignments.entry(new.name).or_default();
            *alignment = variable.alignment().max(*alignment);
        }
        if earlier == id {
            return Ok(());
        }
        let is_twice = [old, new].iter().all(|it| strength(it).0 == Strength::Strong);
        let (what, [first, second]) = match () {
            () if !agree(old, new) => ("is declared in two ways", [old, new].map(describe)),
            () if is_twice && let Err(other) = self.merge_identical(earlier, id) => {
                ("is defined twice", ["one definition".into(), other])
            }
            () => {
                if strength(new) > strength(old) {
                    self.public.insert(new.name, id);
                }
                return Ok(());
            }
        };
        let places = vec![self.place(earlier, first), self.place(id, second)];
        Err(Conflict { message: format!("{} {what}", quote(new.name)), places })
    }

    /// Two definitions merge only if the private items that they reach are identical too, and hold no state
    /// that each module has its own of. The error describes the second.
    fn merge_identical(&mut self, first: Id, second: Id) -> Result<(), String> {
        let differs = || Err("another, which differs or uses private things that differ".into());
        let (mut pairs, mut seen, mut next) = (vec![(first, second)], HashSet::default(), 0);
        while let Some(&(a, b)) = pairs.get(next) {
            next += 1;
            if !are_identical(self.item(a), self.item(b)) {
                return differs();
            }
            let item = self.item(b);
            let is_state = item
                .variable()
                .is_some_and(|it| b == second || !(it.space == Space::Shared || item.is_literal()));
            if is_state && !self.are_siblings(a, b) {
                return Err(if b == second {
                    "another".into()
                } else {
                    format!("another, which uses its own private {}", quote(item.name))
                });
            }
            for name in self.item(b).needs().filter(|&name| seen.insert(name)) {
                let Some((a, b)) = self.id(a.module, name).zip(self.id(b.module, name)) else {
                    return differs();
                };
                match [a, b].map(|id| self.item(id).linkage.is_some()) {
                    [true, true] => {}
                    [false, false] if self.kept(a) == self.kept(b) => {}
                    [false, false] => pairs.push((a, b)),
                    _ => return differs(),
                }
            }
        }
        for &(a, b) in &pairs[1..] {
            let (a, b) = (self.kept(a), self.kept(b));
            if a != b {
                self.merged.insert(a.max(b), a.min(b));
            }
        }
        Ok(())
    }

    fn add_private(&mut self, mut ids: Vec<Id>) {
        // A function is mostly defined after those that it calls, which must merge before it can.
        ids.sort_by_key(|&id| (id.module, self.item(id).main.name().span()));
        let mut owners = self.public.clone();
        let (mut clashing, mut in_wholes) = (Vec::new(), HashMap::default());
        for id in ids {
            if self.merged.contains_key(&id) {
                continue;
            }
            let name = self.item(id).name;
            let owner = *owners.entry(name).or_insert(id);
            let sibling =
                self.wholes[id.module].map(|whole| *in_wholes.entry((whole, name)).or_insert(id));
            match sibling
                .into_iter()
                .chain([owner])
                .find(|&other| other != id && self.is_same(other, id))
            {
                Some(other) => _ = self.merged.insert(id, other),
                None => clashing.extend((owner != id).then_some(id)),
            }
        }
        if clashing.is_empty() {
            return;
        }
        let symbols = self.modules.iter().flat_map(|items| items.module.all_symbols());
        let taken: HashSet<_> = symbols.map(|symbol| symbol.name()).collect();
        let mut last_numbers = HashMap::default();
        for id in clashing {
            let item = self.item(id);
            // The name of a range such as `a<4>` cannot end in a digit, nor can a member be declared.
            let is_range = matches!(item.main, Declaration::Variable(_, it) if it.count.is_some());
            let end =
                if is_range || taken.contains(&*format!("{}_", item.name)) { "_" } else { "" };
            let number = last_numbers.entry(item.name).or_insert(1_usize);
            let name = loop {
                *number += 1;
                let name = format!("{}_{number}{end}", item.name);
                if !taken.contains(name.as_str()) {
                    break name;
                }
            };
            self.new_names.insert(id, name);
        }
    }

    /// Whether two private items are identical, use the same items, and hold no state of their own.
    fn is_same(&self, first: Id, second: Id) -> bool {
        let (a, b) = (self.item(first), self.item(second));
        let is_state =
            |it: &Variable| !matches!(it.space, Space::Reg | Space::Param | Space::Local);
        let is_shared = |name| self.chosen(first.module, name) == self.chosen(second.module, name);
        let is_stateless =
            matches!(b.main, Declaration::Function(it) if !it.variables().any(is_state));
        a.linkage.is_none()
            && (is_stateless || self.are_siblings(first, second))
            && are_identical(a, b)
            && b.needs().all(|name| name == b.name || is_shared(name))
    }
}
