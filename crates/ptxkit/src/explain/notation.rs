//! Conditions and gates in words.

use ptxkit_isa::table::{Cond, Count, FormInfo, Gate, Slot, ValueSet};
use ptxkit_isa::{Target, Version, gate};

use super::page::join;

/// The words of `slot` that are in `set`, each as code.
pub(super) fn words(slot: &Slot, set: ValueSet) -> impl Iterator<Item = String> {
    let chosen = slot.words.iter().zip(1..).filter(move |(_, value)| set >> value & 1 == 1);
    chosen.map(|(word, _)| format!("`{}`", word.text()))
}

/// As in the syntax line; a flag goes by its word.
fn slot_name(slot: &Slot) -> String {
    match slot.words {
        [only] => format!("`{}`", only.text()),
        _ => format!("`.{}`", slot.name),
    }
}

pub(super) fn condition(form: &FormInfo, cond: &Cond) -> String {
    phrase(form, cond, false).text
}

struct Phrase {
    text: String,
    /// The word that joins its parts, if it has several.
    joint: Option<&'static str>,
}

impl Phrase {
    fn simple(text: String) -> Self {
        Self { text, joint: None }
    }

    fn joined(mut parts: Vec<Phrase>, joint: &'static str) -> Self {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let texts = parts.into_iter().map(|part| match part.joint {
            Some(inner) if inner != joint => format!("({})", part.text),
            _ => part.text,
        });
        Self { text: join(texts, joint), joint: Some(joint) }
    }
}

fn phrase(form: &FormInfo, cond: &Cond, is_negated: bool) -> Phrase {
    let all = |parts: &[Cond], is_conjunction: bool| {
        let parts = parts.iter().map(|part| phrase(form, part, is_negated)).collect();
        Phrase::joined(parts, if is_conjunction { " and " } else { " or " })
    };
    let compare = |a, signs: [&str; 2], b| {
        let sign = signs[usize::from(is_negated)];
        Phrase::simple(format!("`{} {sign} {}`", count(form, a), count(form, b)))
    };
    match *cond {
        Cond::Always => Phrase::simple(if is_negated { "never" } else { "always" }.to_owned()),
        Cond::Any([]) => phrase(form, &Cond::Always, !is_negated),
        Cond::Not(inner) => phrase(form, inner, !is_negated),
        Cond::All(parts) => all(parts, !is_negated),
        Cond::Any(parts) => all(parts, is_negated),
        Cond::Less(a, b) => compare(a, ["<", ">="], b),
        Cond::Equal(a, b) => compare(a, ["==", "!="], b),
        Cond::In(slot, set) => {
            values(form, &form.slots[usize::from(slot)], if is_negated { !set } else { set })
        }
    }
}

/// Words that another slot takes too come with the name of theirs.
fn values(form: &FormInfo, slot: &Slot, set: ValueSet) -> Phrase {
    let is_shared = |word| form.slots.iter().filter(|slot| slot.words.contains(word)).count() > 1;
    let mut options: Vec<String> = words(slot, set).collect();
    let others: Vec<String> = words(slot, !set).collect();
    let may_be_empty = slot.optional && set & 1 == 1;
    if others.is_empty() {
        options = vec![slot_name(slot)];
    } else if others.len() * 2 < options.len() {
        options = vec![format!("a {} other than {}", slot_name(slot), others.join(", "))];
    } else if !options.is_empty() && slot.words.iter().any(is_shared) {
        options = vec![format!("{} as `.{}`", options.join("/"), slot.name)];
    }
    options.extend(may_be_empty.then(|| format!("no {}", slot_name(slot))));
    Phrase::joined(options.into_iter().map(Phrase::simple).collect(), " or ")
}

fn count(form: &FormInfo, number: &Count) -> String {
    let name = |slot: u8| form.slots[usize::from(slot)].name;
    let factor = |number: &Count| match number {
        Count::Add(..) | Count::Sub(..) | Count::DivCeil(..) => {
            format!("({})", count(form, number))
        }
        _ => count(form, number),
    };
    match *number {
        Count::Int(value) => value.to_string(),
        Count::Number(slot, 0) => format!("num(.{})", name(slot)),
        Count::Number(slot, which) => format!("num(.{}, {})", name(slot), which + 1),
        Count::Bits(slot) => format!("bits(.{})", name(slot)),
        Count::Add(a, b) => format!("{} + {}", count(form, a), count(form, b)),
        Count::Sub(a, b) => format!("{} - {}", count(form, a), factor(b)),
        Count::Mul(a, b) => format!("{} * {}", factor(a), factor(b)),
        Count::DivCeil(a, b) => format!("{} / {}", factor(a), factor(b)),
        Count::Max(a, b) => format!("max({}, {})", count(form, a), count(form, b)),
        Count::Choose([(_, only)]) => factor(only),
        Count::Choose(options) => {
            let option = |(when, number): &(Cond, Count)| match when {
                Cond::Always => count(form, number),
                _ => {
                    format!("{} if {}", count(form, number), condition(form, when).replace('`', ""))
                }
            };
            format!("({})", join(options.iter().map(option), ", else "))
        }
    }
}

/// The oldest version from which all of `gates` hold on `target`.
fn since(gates: &[Gate], target: Target) -> Option<Version> {
    let later = |oldest: Version, gate: &Gate| Some(oldest.max(gate::since(gate, target)?));
    gates.iter().try_fold(Version::new(1, 0), later).map(gate::released)
}

/// The versions that any target gives, oldest first.
fn distinct_versions(of_target: &dyn Fn(Target) -> Option<Version>) -> Vec<Version> {
    let mut versions: Vec<Version> = Target::all().filter_map(of_target).collect();
    versions.sort_by_key(|it| (it.major(), it.minor()));
    versions.dedup();
    versions
}

/// Where all of `gates` hold: "PTX 8.1, sm_90 or higher; PTX 8.4, sm_89". Empty for everywhere.
pub(super) fn gates(gates: &[Gate]) -> String {
    let versions = distinct_versions(&|target| since(gates, target));
    let way = |version: Version| {
        let takes = |target| since(gates, target) == Some(version);
        let targets = (!Target::all().all(takes)).then(|| gate::describe_targets(takes));
        let version = (version > Version::new(1, 0)).then(|| format!("PTX {version}"));
        join(version.into_iter().chain(targets), ", ")
    };
    join(versions.into_iter().map(way), "; ")
}

/// The oldest version and the targets of something that has these gates.
pub(super) fn availability(opening: &[Gate], closing: &[Gate]) -> Vec<String> {
    let first =
        |target: Target| Some(gate::released(since(opening, target)?.max(target.min_version())));
    let Some(oldest) = Target::all().filter_map(first).min() else {
        return vec!["Targets: none".to_owned()];
    };
    let takes = |target| first(target).is_some();
    let targets =
        if Target::all().all(takes) { "all".to_owned() } else { gate::describe_targets(takes) };
    let mut facts = vec![format!("Oldest version: PTX {oldest}"), format!("Targets: {targets}")];
    // That a target needs the version that brought it goes without saying.
    let delayed = |target: Target| {
        first(target).filter(|&v| v > oldest.max(gate::released(target.min_version())))
    };
    for version in distinct_versions(&delayed) {
        let targets = gate::describe_targets(|target| delayed(target) == Some(version));
        facts.push(format!("On {targets}: PTX {version}"));
    }
    facts.extend(closing.iter().map(|gate| format!("Removed in: {}", gates(&[gate]))));
    facts
}
