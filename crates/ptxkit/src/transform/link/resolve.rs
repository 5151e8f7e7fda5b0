//! Decides which definition each name of each module stands for.

use foldhash::{HashMap, HashSet};

use super::{Conflict, LinkError, Place, Renamed};
use crate::diagnostic::wording::quote;
use crate::syntax::{Linkage, Variable};
use crate::transform::diff::are_identical;
use crate::transform::items::{Declaration, Item, Items};

const MAX_CONFLICTS: usize = 20;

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
}

impl<'r, 'a> Resolution<'r, 'a> {
    pub fn new(modules: &'r [Items<'a>]) -> Result<Self, LinkError> {
        let (public, merged, new_names) = Default::default();
        let mut resolution = Self { modules, public, merged, new_names };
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
        if earlier == id {
            return Ok(());
        }
        let conflict = |what: &str, labels: [String; 2]| {
            let place = |(id, label): (Id, String)| {
                let span = self.modules[id.module].all[id.item].main.name().span();
                Place { module: id.module, span, label }
            };
            let places = [earlier, id].into_iter().zip(labels).map(place).collect();
            Conflict { message: format!("{} {what}", quote(new.name)), places }
        };
        if !agree(old, new) {
            return Err(conflict("is declared in two ways", [old, new].map(describe)));
        }
        let labels =
            ["one definition", "another, which differs or uses private things that differ"];
        let twice = conflict("is defined twice", labels.map(Into::into));
        if strength(old).0 == STRONG && strength(new).0 == STRONG {
            return if self.merge_identical(earlier, id) { Ok(()) } else { Err(twice) };
        }
        if strength(new) > strength(old) {
            self.public.insert(new.name, id);
        }
        Ok(())
    }

    /// Two definitions are only identical if the private items that they reach are. Those merge too,
    /// or else the rest of the second module would no longer share its variables with the definition.
    fn merge_identical(&mut self, first: Id, second: Id) -> bool {
        let (mut pairs, mut seen, mut next) = (vec![(first, second)], HashSet::default(), 0);
        while let Some(&(a, b)) = pairs.get(next) {
            next += 1;
            if !are_identical(self.item(a), self.item(b)) {
                return false;
            }
            for name in self.item(b).needs().filter(|&name| seen.insert(name)) {
                let Some((a, b)) = self.id(a.module, name).zip(self.id(b.module, name)) else {
                    return false;
                };
                match [a, b].map(|id| self.item(id).linkage.is_some()) {
                    [true, true] => {}
                    [false, false] if self.kept(a) == self.kept(b) => {}
                    [false, false] => pairs.push((a, b)),
                    _ => return false,
                }
            }
        }
        for &(a, b) in &pairs[1..] {
            let (a, b) = (self.kept(a), self.kept(b));
            self.merged.insert(a.max(b), a.min(b));
        }
        true
    }

    fn add_private(&mut self, mut ids: Vec<Id>) {
        // A function is mostly defined after those that it calls, which must merge before it can.
        ids.sort_by_key(|&id| (id.module, self.item(id).main.name().span()));
        let mut owners = self.public.clone();
        let mut clashing = Vec::new();
        for id in ids {
            if self.merged.contains_key(&id) {
                continue;
            }
            match *owners.entry(self.item(id).name).or_insert(id) {
                owner if owner == id => {}
                owner if self.is_same_function(owner, id) => _ = self.merged.insert(id, owner),
                _ => clashing.push(id),
            }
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

    /// Whether two private functions have the same code, use the same items, and hold no state.
    fn is_same_function(&self, first: Id, second: Id) -> bool {
        use crate::modifier::Space;
        let (a, b) = (self.item(first), self.item(second));
        let Declaration::Function(function) = b.main else { return false };
        let is_state =
            |it: &Variable| !matches!(it.space, Space::Reg | Space::Param | Space::Local);
        let is_shared = |name| self.chosen(first.module, name) == self.chosen(second.module, name);
        a.linkage.is_none()
            && !function.variables().any(is_state)
            && are_identical(a, b)
            && b.needs().all(|name| name == b.name || is_shared(name))
    }
}

const STRONG: u8 = 3;

/// Of several items of one name, the first with the greatest strength is chosen.
fn strength(item: &Item<'_>) -> (u8, u64, u64) {
    let (size, align) = match item.main {
        Declaration::Variable(_, variable) => (variable.size(), variable.alignment()),
        Declaration::Function(_) => (0, 0),
    };
    match item.linkage {
        _ if !item.is_defined() => (0, size, align),
        Some(Linkage::Weak) => (1, 0, 0),
        Some(Linkage::Common) => (2, size, align),
        _ => (STRONG, 0, 0),
    }
}

/// Whether code that was written for either declaration works with the other.
fn agree(a: &Item<'_>, b: &Item<'_>) -> bool {
    match (a.main, b.main) {
        (Declaration::Function(a), Declaration::Function(b)) => {
            let layout = |it: &Variable| (it.space, it.size(), it.alignment());
            let same =
                |a: &[Variable], b: &[Variable]| a.iter().map(layout).eq(b.iter().map(layout));
            let (a, b) = (a.signature(), b.signature());
            a.is_kernel == b.is_kernel && same(&a.params, &b.params) && same(&a.results, &b.results)
        }
        (Declaration::Variable(_, a), Declaration::Variable(_, b)) => {
            let fits_in = |small: &Variable, large: &Variable| {
                let may_grow = small.linkage == Some(Linkage::Common)
                    && large.linkage != Some(Linkage::Weak)
                    && small.size() <= large.size();
                small.is_unsized_extern() || may_grow
            };
            a.space == b.space && (a.size() == b.size() || fits_in(a, b) || fits_in(b, a))
        }
        _ => false,
    }
}

fn describe(item: &Item<'_>) -> String {
    match item.main {
        Declaration::Variable(_, it) => format!("a `{}` variable of {} bytes", it.space, it.size()),
        Declaration::Function(function) => {
            let list = |variables: &[Variable]| {
                let one = |it: &Variable| match it.dimensions.is_empty() {
                    true => format!("{} {}", it.space, it.ty),
                    false => format!("{} bytes aligned to {}", it.size(), it.alignment()),
                };
                variables.iter().map(one).collect::<Vec<_>>().join(", ")
            };
            let (params, results) = (list(function.params()), list(&function.signature().results));
            match function.is_kernel() {
                true => format!("a kernel that takes ({params})"),
                false => format!("a function that takes ({params}) and returns ({results})"),
            }
        }
    }
}
