//! Compares two modules by what their code does, and not by how it is spelt.

mod align;
mod listing;

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use self::listing::{Listing, Literals, Shapes};
use super::items::{Declaration, Item, Items};
use crate::{Module, Span};

/// How the header, one function or one variable differs.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// What has changed.
    pub kind: ItemKind,
    /// Its name in the old module; `None` if it was added, and for the header.
    pub old_name: Option<String>,
    /// Its name in the new module; `None` if it was removed, and for the header.
    pub new_name: Option<String>,
    /// The runs of changed lines, each with the unchanged lines around it.
    pub hunks: Vec<Vec<DiffLine>>,
}

/// What a [`Change`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ItemKind {
    /// `.version`, `.target`, `.address_size`, and any `.pragma` of the top level.
    Header,
    /// An `.entry`.
    Kernel,
    /// A `.func`.
    Function,
    /// A variable of the top level.
    Variable,
}

/// A statement, a parameter or a row of an initialiser. It is unchanged if it has both line numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiffLine {
    /// Its line in the old module; `None` if it was added.
    pub old_line: Option<usize>,
    /// Its line in the new module; `None` if it was removed.
    pub new_line: Option<usize>,
    /// Its text on one line and without comments, from the new module unless it was removed.
    pub text: String,
}

impl ItemKind {
    /// Its name in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Header => "header",
            Self::Kernel => "kernel",
            Self::Function => "function",
            Self::Variable => "variable",
        }
    }

    fn of(item: &Item<'_>) -> Self {
        match item.main {
            Declaration::Function(function) if function.is_kernel() => Self::Kernel,
            Declaration::Function(_) => Self::Function,
            Declaration::Variable(..) => Self::Variable,
        }
    }
}

/// The differences between two modules, with `context` unchanged lines around each.
///
/// The names of registers, labels, parameters and local variables do not count, and nor do comments,
/// layout, debug information and the order of the top level. Which value an instruction reads does.
/// Functions and variables are paired by name; if just one kernel or one function is left on each
/// side, it counts as renamed. String literals, which compilers number, are paired by their bytes.
pub fn diff(old: &Module, new: &Module, context: usize) -> Vec<Change> {
    let (old, new) = (Items::new(old), Items::new(new));
    compare([&old, &new], [&old, &new].map(|items| items.all.iter().collect()), context)
}

/// Like [`diff`], for only the functions of these names in each module, and all that they reach.
pub fn diff_reached(
    old: (&Module, &[&str]),
    new: (&Module, &[&str]),
    context: usize,
) -> Vec<Change> {
    let sides = [(Items::new(old.0), old.1), (Items::new(new.0), new.1)];
    let reached = sides.each_ref().map(|(items, names)| {
        let reached = items.reached_from(names);
        items.all.iter().filter(|item| reached.contains(item.name)).collect()
    });
    compare([&sides[0].0, &sides[1].0], reached, context)
}

/// Whether [`diff`] would find no change between two items.
pub(super) fn are_identical(a: &Item<'_>, b: &Item<'_>) -> bool {
    let (mut shapes, literals) = (Shapes::default(), Literals::default());
    let [a, b] = [a, b].map(|item| Listing::of_item(item, &literals, &mut shapes));
    align::are_same(&a, &b)
}

fn compare(sides: [&Items<'_>; 2], items: [Vec<&Item<'_>>; 2], context: usize) -> Vec<Change> {
    let (modules, mut shapes) = (sides.map(|side| side.module), Shapes::default());
    let headers = modules.map(|module| Listing::of_header(module, &mut shapes));
    let hunks_of = |listings| hunks(modules, &listings, context);
    let header =
        Change { kind: ItemKind::Header, old_name: None, new_name: None, hunks: hunks_of(headers) };
    let pairs = pairs(items);
    let literals = [0, 1].map(|side| -> Literals<'_> {
        let of_literals = pairs
            .iter()
            .enumerate()
            .filter(|(_, pair)| pair.iter().flatten().all(|it| it.is_literal()));
        of_literals.filter_map(|(number, pair)| Some((pair[side]?.name, number))).collect()
    });
    let changes = pairs.into_iter().filter_map(|pair| {
        let listings = [0, 1].map(|side| {
            pair[side]
                .map(|it| Listing::of_item(it, &literals[side], &mut shapes))
                .unwrap_or_default()
        });
        let [old_name, new_name] = pair.map(|item| item.map(|item| item.name.to_owned()));
        let kind = ItemKind::of(pair[1].or(pair[0])?);
        Some(Change { kind, old_name, new_name, hunks: hunks_of(listings) })
    });
    std::iter::once(header).chain(changes).filter(|change| !change.hunks.is_empty()).collect()
}

/// The removed items, and then the others in their new order.
fn pairs<'i, 'a>([old, new]: [Vec<&'i Item<'a>>; 2]) -> Vec<[Option<&'i Item<'a>>; 2]> {
    let mut by_name: HashMap<_, _> = old.iter().map(|&item| (item.name, item)).collect();
    let new_names: HashSet<_> = new.iter().map(|item| item.name).collect();
    for kind in [ItemKind::Kernel, ItemKind::Function] {
        let is_candidate = |item: &&&Item<'_>| ItemKind::of(item) == kind && item.is_defined();
        let removed = old.iter().filter(is_candidate).filter(|it| !new_names.contains(it.name));
        let added = new.iter().filter(is_candidate).filter(|it| !by_name.contains_key(it.name));
        if let ([removed], [added]) = (&*Vec::from_iter(removed), &*Vec::from_iter(added)) {
            by_name.remove(removed.name);
            by_name.insert(added.name, removed);
        }
    }
    let mut moved = moved_literals(&old, &new);
    moved.values().for_each(|item| _ = by_name.remove(item.name));
    let mut partner = |name| moved.remove(name).or_else(|| by_name.remove(name));
    let kept: Vec<_> = new.iter().map(|&item| [partner(item.name), Some(item)]).collect();
    let removed = old.iter().filter(|item| by_name.contains_key(item.name));
    removed.map(|&item| [Some(item), None]).chain(kept).collect()
}

/// For each new literal whose bytes the old module has under another name, that old one.
fn moved_literals<'i, 'a>(
    old: &[&'i Item<'a>],
    new: &[&'i Item<'a>],
) -> HashMap<&'a str, &'i Item<'a>> {
    let [mut old, mut new] = [old, new].map(|items| {
        let literals = items.iter().filter(|it| it.is_literal());
        literals
            .filter_map(|&it| Some(((it.name, it.variable()?.initial_bytes()?), it)))
            .collect::<BTreeMap<_, _>>()
    });
    new.retain(|key, _| old.remove(key).is_none());
    let mut by_bytes = HashMap::<_, Vec<_>>::default();
    old.into_iter()
        .rev()
        .for_each(|((_, bytes), item)| by_bytes.entry(bytes).or_default().push(item));
    new.into_keys()
        .filter_map(|(name, bytes)| Some((name, by_bytes.get_mut(&bytes)?.pop()?)))
        .collect()
}

fn hunks(modules: [&Module; 2], [old, new]: &[Listing; 2], context: usize) -> Vec<Vec<DiffLine>> {
    if align::are_same(old, new) {
        return Vec::new();
    }
    let (mut rows, mut next) = (Vec::new(), (0, 0));
    let end = (old.lines.len(), new.lines.len());
    for (a, b) in align::unchanged(old, new).into_iter().chain([end]) {
        rows.extend(old.lines[next.0..a].iter().map(|line| [Some(line.span), None]));
        rows.extend(new.lines[next.1..b].iter().map(|line| [None, Some(line.span)]));
        let both = old.lines.get(a).zip(new.lines.get(b));
        rows.extend(both.map(|(a, b)| [Some(a.span), Some(b.span)]));
        next = (a + 1, b + 1);
    }
    let mut ranges: Vec<std::ops::Range<usize>> = Vec::new();
    for changed in (0..rows.len()).filter(|&row| rows[row].contains(&None)) {
        let start = changed.saturating_sub(context);
        let end = (changed + 1).saturating_add(context).min(rows.len());
        match ranges.last_mut() {
            Some(last) if last.end >= start => last.end = end,
            _ => ranges.push(start..end),
        }
    }
    let line = |row: &[Option<Span>; 2]| {
        let number = |side: usize| Some(modules[side].source().location(row[side]?.start()).line);
        let side = usize::from(row[1].is_some());
        let text = &modules[side].source().text()[row[side].unwrap_or_default().range()];
        DiffLine { old_line: number(0), new_line: number(1), text: on_one_line(text) }
    };
    ranges.into_iter().map(|range| rows[range].iter().map(line).collect()).collect()
}

fn on_one_line(text: &str) -> String {
    use crate::token::{TokenKind, tokens};
    let (mut line, mut end) = (String::new(), 0);
    for token in tokens(text).filter(|token| token.kind != TokenKind::Comment) {
        let gap = if token.span.start() > end && !line.is_empty() { " " } else { "" };
        line.extend([gap, &text[token.span.range()]]);
        end = token.span.end();
    }
    line
}
