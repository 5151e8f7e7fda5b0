//! The names that all files see: sets, features, groups, enums and targets.

use std::collections::HashMap;

use super::Lowered;
use crate::spec::ast::{self, Member, Named, Words};
use crate::spec::mistake::Mistakes;
use crate::spec::model::{Gate, Spec, Target, TargetSet, Way};

/// How deep sets, features, groups, counts and families may refer to others of their kind.
const MAX_DEPTH: usize = 12;

pub struct Globals<'a> {
    pub written: &'a ast::Spec,
    /// What has been lowered so far.
    pub spec: Spec,
}

/// One word of a list whose sets and runs are expanded.
pub struct Entry<'a> {
    /// `None` for `-`.
    pub word: Option<&'a str>,
    pub member: &'a Member,
    pub gates: Vec<&'a ast::Gate>,
    pub from_set: bool,
}

/// Finds a declaration that is reached through `depth` others.
pub fn find<'a, T>(
    items: &'a [Named<T>],
    name: &str,
    what: &str,
    depth: usize,
) -> Lowered<&'a Named<T>> {
    check_depth(name, depth)?;
    items.iter().find(|item| item.name == name).ok_or_else(|| format!("unknown {what} `{name}`"))
}

pub fn check_depth(name: &str, depth: usize) -> Lowered<()> {
    if depth > MAX_DEPTH { Err(format!("`{name}` is defined in terms of itself")) } else { Ok(()) }
}

fn report_duplicates<T>(items: &[Named<T>], mistakes: &mut Mistakes) {
    let mut seen = HashMap::new();
    for Named { name, place, .. } in items {
        if let Some(first) = seen.insert(name, place) {
            mistakes.add(place, format!("`{name}` is already declared at {first}"));
        }
    }
}

impl<'a> Globals<'a> {
    pub fn new(written: &'a ast::Spec, mistakes: &mut Mistakes) -> Self {
        report_duplicates(&written.targets, mistakes);
        report_duplicates(&written.keywords, mistakes);
        report_duplicates(&written.types, mistakes);
        report_duplicates(&written.operations, mistakes);
        report_duplicates(&written.special_registers, mistakes);
        report_duplicates(&written.enums, mistakes);
        report_duplicates(&written.sets, mistakes);
        report_duplicates(&written.selectors, mistakes);
        report_duplicates(&written.features, mistakes);
        report_duplicates(&written.groups, mistakes);
        report_duplicates(&written.families, mistakes);
        Globals { written, spec: Spec::default() }
    }

    /// Checks that the enum has the word.
    pub fn word_of(&self, enum_name: &str, word: &str) -> Lowered<String> {
        self.spec.enum_named(enum_name).ok_or_else(|| format!("unknown enum `{enum_name}`"))?;
        match self.spec.variant(enum_name, word) {
            Some(_) => Ok(word.to_owned()),
            None => Err(format!("`.{word}` is not in the enum `{enum_name}`")),
        }
    }

    pub fn expand(&self, members: &'a [Member]) -> Lowered<Vec<Entry<'a>>> {
        self.expand_at(members, 0)
    }

    fn expand_at(&self, members: &'a [Member], depth: usize) -> Lowered<Vec<Entry<'a>>> {
        let mut entries = Vec::new();
        for member in members {
            let first = entries.len();
            let entry = |word| Entry { word, member, gates: Vec::new(), from_set: depth > 0 };
            match &member.words {
                Words::Absent => entries.push(entry(None)),
                Words::Listed(words) => entries.extend(words.iter().map(|word| entry(Some(word)))),
                Words::Set(name) => {
                    let set = find(&self.written.sets, name, "set", depth)?;
                    entries.extend(self.expand_at(&set.value, depth + 1)?);
                }
            }
            entries[first..].iter_mut().for_each(|entry| entry.gates.extend(&member.gates));
        }
        Ok(entries)
    }

    pub fn gates<'g>(&self, gates: impl IntoIterator<Item = &'g ast::Gate>) -> Lowered<Vec<Gate>> {
        let lower =
            |gate: &ast::Gate| Ok(Gate { text: gate.text.clone(), ways: self.ways(gate, 0)? });
        gates.into_iter().map(lower).collect()
    }

    fn ways(&self, gate: &ast::Gate, depth: usize) -> Lowered<Vec<Way>> {
        let mut all = Vec::new();
        for way in &gate.ways {
            let (targets, features): (Vec<_>, Vec<_>) =
                way.names.iter().partition(|name| name.starts_with("sm_"));
            let mut ways = vec![Way { since: self.since(way)?, targets: self.targets(&targets)? }];
            for name in features {
                for gate in &find(&self.written.features, name, "feature", depth)?.value {
                    ways = both(&ways, &self.ways(gate, depth + 1)?);
                }
            }
            all.extend(ways);
        }
        if all.is_empty() { Err(format!("no target passes `@ {}`", gate.text)) } else { Ok(all) }
    }

    fn since(&self, way: &ast::Way) -> Lowered<u16> {
        match way.since {
            Some(version) if !self.spec.versions.contains(&version) => {
                Err(format!("unknown version `{}.{}`", version / 10, version % 10))
            }
            since => Ok(since.unwrap_or(10)),
        }
    }

    /// The targets that any of the names stands for; all of them if there is no name.
    fn targets(&self, names: &[&String]) -> Lowered<TargetSet> {
        let targets = &self.spec.targets;
        let named = names.iter().map(|&name| {
            let target = targets.iter().find(|target| target.name == *name);
            target.ok_or_else(|| format!("unknown target `{name}`"))
        });
        let named = named.collect::<Lowered<Vec<_>>>()?;
        let passes = |target| named.is_empty() || named.iter().any(|gate| admits(gate, target));
        let passing = targets.iter().enumerate().filter(|&(_, target)| passes(target));
        Ok(passing.fold(0, |set, (index, _)| set | 1 << index))
    }
}

fn admits(gate: &Target, target: &Target) -> bool {
    if gate.name.ends_with('a') {
        return target.name == gate.name;
    }
    let in_family = target.family == gate.family && target.name.ends_with(['a', 'f']);
    target.number >= gate.number && (in_family || !gate.name.ends_with('f'))
}

/// The ways to pass two gates at once.
fn both(left: &[Way], right: &[Way]) -> Vec<Way> {
    let meet =
        |a: &Way, b: &Way| Way { since: a.since.max(b.since), targets: a.targets & b.targets };
    let ways = left.iter().flat_map(|a| right.iter().map(move |b| meet(a, b)));
    ways.filter(|way| way.targets != 0).collect()
}
