//! The changes, for people.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use ptxkit::transform::{Change, DiffLine};
use ptxkit_driver::display::{abbreviate, printable, short_name};
use ptxkit_driver::input::Origin;

use crate::analysis::function_stats::Facts;

const NAME_WIDTH: usize = 160;

#[derive(Default)]
pub struct Printer {
    title: Style,
    place: Style,
    removed: Style,
    added: Style,
}

impl Printer {
    pub fn new(has_color: bool) -> Self {
        let colored = Self {
            title: Style::new().bold(),
            place: AnsiColor::Cyan.on_default(),
            removed: AnsiColor::Red.on_default(),
            added: AnsiColor::Green.on_default(),
        };
        if has_color { colored } else { Self::default() }
    }

    pub fn files(&self, out: &mut impl Write, [old, new]: [&Origin; 2]) -> io::Result<()> {
        let title = self.title;
        writeln!(out, "{title}--- {old}{title:#}\n{title}+++ {new}{title:#}")
    }

    pub fn change(
        &self,
        out: &mut impl Write,
        change: &Change,
        facts: &[Option<Facts<'_, '_>>; 2],
    ) -> io::Result<()> {
        let Self { title, place, .. } = self;
        let shown = |name: &str| printable(&abbreviate(&short_name(name), NAME_WIDTH));
        let name = match (&change.old_name, &change.new_name) {
            (None, None) => String::new(),
            (Some(old), None) => format!(" {}, removed", shown(old)),
            (None, Some(new)) => format!(" {}, added", shown(new)),
            (Some(_), Some(new)) => format!(" {}", shown(new)),
        };
        writeln!(out, "\n{title}{}{name}{title:#}", change.kind.as_str())?;
        if let [Some(old), Some(new)] = facts {
            movements(old, new).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        for hunk in &change.hunks {
            let start = |sign, line: Option<usize>| line.map(|line| format!(" {sign}{line}"));
            let old = start('-', hunk.iter().find_map(|line| line.old_line)).unwrap_or_default();
            let new = start('+', hunk.iter().find_map(|line| line.new_line)).unwrap_or_default();
            writeln!(out, "{place}@@{old}{new} @@{place:#}")?;
            hunk.iter().try_for_each(|line| self.line(out, line))?;
        }
        Ok(())
    }

    fn line(&self, out: &mut impl Write, line: &DiffLine) -> io::Result<()> {
        let (sign, style) = match (line.old_line, line.new_line) {
            (_, None) => ('-', self.removed),
            (None, _) => ('+', self.added),
            _ => (' ', Style::new()),
        };
        let indent = if line.text.ends_with(':') { " " } else { "   " };
        writeln!(out, "{style}{sign}{indent}{}{style:#}", printable(&line.text))
    }
}

/// A line for each of the figures that differ.
fn movements(old: &Facts<'_, '_>, new: &Facts<'_, '_>) -> Vec<String> {
    let mut mix: BTreeMap<_, i64> = BTreeMap::new();
    for (facts, sign) in [(old, -1), (new, 1)] {
        for (class, count) in facts.mix() {
            *mix.entry(class).or_default() += sign * count as i64;
        }
    }
    mix.retain(|_, change| *change != 0);
    let mix: Vec<_> = mix.iter().map(|(class, change)| format!("{change:+} {class}")).collect();
    let instructions = (!mix.is_empty()).then(|| {
        format!("instructions: {} -> {} ({})", old.instructions, new.instructions, mix.join(", "))
    });
    let figures = [
        ("live registers", old.peak.words, new.peak.words),
        ("live predicates", old.peak.predicates, new.peak.predicates),
        ("shared bytes", old.memory.shared, new.memory.shared),
        ("local bytes", old.memory.local, new.memory.local),
        ("constant bytes", old.memory.constant, new.memory.constant),
    ];
    let moved = figures.into_iter().filter(|(_, old, new)| old != new);
    instructions
        .into_iter()
        .chain(moved.map(|(what, old, new)| format!("{what}: {old} -> {new}")))
        .collect()
}
