//! Makes the statements to be judged: first those that cover the spec, then random ones.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use regex_lite::Regex;

use super::module::missing_names;
use super::near_miss;
use super::operands::{Statement, register};
use super::platform::{Gates, Platform, Platforms};
use super::spellings::{self, Pin, row_pins};
use crate::spec::eval::Spelling;
use crate::spec::model::{Choice, Family, Form, Spec, SpecialRegister};

const SPECIAL_REGISTERS: &str = "SpecialRegisters";
/// How many near misses each operand of a form gets, at the least.
const MISSES_PER_OPERAND: usize = 4;

/// How a statement was made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Legal,
    Gate,
    Modifier,
    Operand,
}

pub struct Case<'a> {
    pub family: &'a str,
    /// `None` for a special register.
    pub form: Option<&'a Form>,
    pub origin: Origin,
    pub platform: Platform<'a>,
    pub statement: String,
    /// The word that a near miss has added.
    pub added: Option<&'a str>,
}

impl Case<'_> {
    /// The head, then each word.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.statement.split([' ', ';']).take(1).flat_map(|mnemonic| mnemonic.split('.'))
    }
}

pub struct Selection<'a> {
    pub only: Option<Regex>,
    pub files: &'a [PathBuf],
}

impl Selection<'_> {
    fn has(&self, name: &str, file: &str) -> bool {
        let is_named = |path: &PathBuf| path.file_stem() == Path::new(file).file_stem();
        self.only.as_ref().is_none_or(|only| only.is_match(name))
            && (self.files.is_empty() || self.files.iter().any(is_named))
    }
}

pub fn generate<'a>(
    spec: &'a Spec,
    selection: &Selection,
    count: usize,
    seed: u64,
) -> Vec<Case<'a>> {
    let platforms = Platforms::new(spec);
    let mut cases = Cases::default();
    if selection.has(SPECIAL_REGISTERS, "special_registers") {
        spec.special_registers
            .iter()
            .for_each(|each| special_register(&platforms, each, &mut cases));
    }
    let families = spec.families.iter().filter(|f| selection.has(&f.name, &f.place.file));
    let forms = families.flat_map(|family| family.forms.iter().map(move |form| (family, form)));
    let mut generators: Vec<_> = forms
        .map(|(family, form)| {
            // A seed of its own keeps a form's statements, and their stored verdicts, when others change.
            let seed =
                form.syntax.bytes().fold(seed, |sum, byte| sum.rotate_left(7) ^ u64::from(byte));
            Generator { spec, platforms: &platforms, family, form, rng: Rng::with_seed(seed) }
        })
        .collect();
    generators.iter_mut().for_each(|generator| generator.cover(&mut cases));
    // A small selection may not have `count` statements to give.
    for _ in 0..count.checked_div(generators.len()).map_or(0, |rounds| rounds * 4 + 1) {
        if cases.list.len() < count {
            generators.iter_mut().for_each(|generator| generator.add_random(&mut cases));
        }
    }
    cases.list
}

#[derive(Default)]
struct Cases<'a> {
    list: Vec<Case<'a>>,
    seen: HashSet<(Platform<'a>, String)>,
    /// A statement that uses one of these would test the template, not the instruction.
    missing: HashMap<Platform<'a>, Vec<&'static str>>,
}

impl<'a> Cases<'a> {
    fn add(&mut self, case: Case<'a>) {
        let missing =
            self.missing.entry(case.platform).or_insert_with(|| missing_names(case.platform));
        let is_declared = !missing.iter().any(|name| case.statement.contains(name));
        if is_declared && self.seen.insert((case.platform, case.statement.clone())) {
            self.list.push(case);
        }
    }
}

fn special_register<'a>(
    platforms: &Platforms<'a>,
    special: &'a SpecialRegister,
    cases: &mut Cases<'a>,
) {
    let mut gates = Gates::default();
    gates.require(&special.gates);
    let mut add = |origin, platform, ty: &str, lane: &str| {
        let statement = format!("mov.{ty} {}, {}{lane};", register(ty, 0), special.name);
        cases.add(Case {
            family: SPECIAL_REGISTERS,
            form: None,
            origin,
            platform,
            statement,
            added: None,
        });
    };
    let (lane, other_lane) = if special.lanes > 1 { (".x", "") } else { ("", ".x") };
    for platform in platforms.edges(&gates).into_iter().chain(platforms.oldest(&gates)) {
        add(Origin::Gate, platform, &special.ty, lane);
    }
    if let Some(platform) = platforms.usual(&gates) {
        add(Origin::Legal, platform, &special.ty, lane);
        add(Origin::Operand, platform, &special.ty, other_lane);
        for ty in ["pred", "u16", "b32", "s32", "f32", "u64"] {
            add(Origin::Operand, platform, ty, lane);
        }
    }
}

struct Generator<'a, 'p> {
    spec: &'a Spec,
    platforms: &'p Platforms<'a>,
    family: &'a Family,
    form: &'a Form,
    rng: Rng,
}

impl<'a> Generator<'a, '_> {
    fn legal(
        &mut self,
        pins: &[Pin],
        goal: impl Fn(&Spelling<'a>) -> bool,
    ) -> Option<Spelling<'a>> {
        spellings::find(self.spec, self.form, pins, None, &mut self.rng, |spelling| {
            goal(spelling) && self.platforms.usual(&spelling.gates()).is_some()
        })
    }

    fn statement(&mut self, pins: &[Pin], vary: bool) -> Option<Statement<'a>> {
        Some(Statement::new(self.legal(pins, |_| true)?, None, vary, &mut self.rng))
    }

    fn add_at(
        &self,
        cases: &mut Cases<'a>,
        origin: Origin,
        statement: &Statement<'a>,
        at: Platform<'a>,
    ) {
        let (family, form) = (self.family.name.as_str(), Some(self.form));
        cases.add(Case {
            family,
            form,
            origin,
            platform: at,
            statement: statement.text(),
            added: statement.added,
        });
    }

    fn add(&self, cases: &mut Cases<'a>, origin: Origin, statement: Option<Statement<'a>>) {
        let Some(statement) = statement else { return };
        if let Some(platform) = self.platforms.usual(&statement.gates) {
            self.add_at(cases, origin, &statement, platform);
        }
    }

    fn cover(&mut self, cases: &mut Cases<'a>) {
        let mut edges_tried = HashSet::new();
        let legal = self.covering_statements();
        for statement in &legal {
            self.add(cases, Origin::Legal, Some(statement.clone()));
            let mut edges = self.platforms.edges(&statement.gates);
            if !edges_tried.insert(edges.clone()) {
                edges.clear();
            }
            for platform in edges.into_iter().chain(self.platforms.oldest(&statement.gates)) {
                self.add_at(cases, Origin::Gate, statement, platform);
            }
            let miss = near_miss::modifier(statement, self.family, &mut self.rng);
            self.add(cases, Origin::Modifier, miss);
        }
        for index in (0..self.form.operands.len()).flat_map(|index| [index; MISSES_PER_OPERAND]) {
            let miss =
                self.rng.choice(&legal).and_then(|s| near_miss::operand(s, index, &mut self.rng));
            self.add(cases, Origin::Operand, miss);
        }
        for constraint in &self.form.constraints {
            let spelling =
                spellings::find(self.spec, self.form, &[], Some(constraint), &mut self.rng, |_| {
                    true
                });
            let miss =
                spelling.map(|spelling| Statement::new(spelling, None, false, &mut self.rng));
            self.add(cases, Origin::Modifier, miss);
        }
    }

    /// A legal statement for each row, each value of a slot, each gate and each kind of an operand.
    fn covering_statements(&mut self) -> Vec<Statement<'a>> {
        let form = self.form;
        let mut found = vec![self.statement(&[], false), self.statement(&[], true)];
        for table in &form.tables {
            found.extend(table.rows.iter().map(|row| self.statement(&row_pins(table, row), false)));
        }
        for (index, slot) in form.slots.iter().enumerate().filter(|(_, s)| s.values().count() > 1) {
            found.extend(slot.values().map(|value| self.statement(&[(index, 1 << value)], false)));
        }
        for clause in &form.gates {
            found.push(self.statement_where(None, |spelling| spelling.holds(&clause.when)));
        }
        for operand in &form.operands {
            for declaration in &operand.declarations {
                let goal = |spelling: &Spelling<'a>| {
                    let applies = spelling.declaration(operand);
                    spelling.holds(&operand.allowed)
                        && applies.is_some_and(|d| std::ptr::eq(d, declaration))
                };
                found.extend(
                    declaration.choices.iter().map(|c| self.statement_where(Some(c), goal)),
                );
            }
        }
        found.into_iter().flatten().collect()
    }

    fn statement_where(
        &mut self,
        wanted: Option<&Choice>,
        goal: impl Fn(&Spelling<'a>) -> bool,
    ) -> Option<Statement<'a>> {
        Some(Statement::new(self.legal(&[], goal)?, wanted, false, &mut self.rng))
    }

    fn add_random(&mut self, cases: &mut Cases<'a>) {
        let origins =
            [Origin::Legal, Origin::Gate, Origin::Modifier, Origin::Modifier, Origin::Operand];
        let origin = origins[self.rng.usize(..origins.len())];
        let Some(base) = self.statement(&[], origin == Origin::Legal) else { return };
        let rng = &mut self.rng;
        let statement = match origin {
            Origin::Legal => Some(base),
            Origin::Modifier => near_miss::modifier(&base, self.family, rng),
            Origin::Operand => rng
                .choice(0..base.arguments.len())
                .and_then(|at| near_miss::operand(&base, at, rng)),
            Origin::Gate => {
                let platform = self.platforms.random(rng);
                return self.add_at(cases, origin, &base, platform);
            }
        };
        self.add(cases, origin, statement);
    }
}
